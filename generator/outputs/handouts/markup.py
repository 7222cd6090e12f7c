"""The HTML of a handout's prose, and the remedies for a table that is too wide."""

from collections.abc import Callable

from markupsafe import Markup

from generator.diagnostics import Problem
from generator.model.charts import Chart
from generator.model.prints import Handout
from generator.model.sizes import INCH
from generator.model.text import Node, Nodes
from generator.outputs import typesetting
from generator.outputs.book.plates import is_plate
from generator.outputs.handouts.bands import Band, bands
from generator.outputs.html.fragments import Tag, parsed
from generator.outputs.html.long_tables import in_columns
from generator.outputs.html.paged import PagedHtml, mark_tall_boxes
from generator.outputs.html.remedies import Plainness, Printed, without_misprints
from generator.outputs.html.wide_tables import as_labelled_lines
from generator.outputs.page_frame import PageFrame
from generator.pdf.typesetting.measuring import Page
from generator.pdf.typesetting.survey import too_wide_blocks

# In millimetres: the gap between columns, and the least width of one.
_GUTTER, _NARROWEST = 6, 20


class HandoutHtml(PagedHtml):
    """Renders a handout for pages with that `frame`.

    `numbered` has the blocks rendered so far. Those in `spanning` run across the page, and those in `as_lines` have
    their tables turned into labelled lines.
    """

    def __init__(self, frame: PageFrame, columns: int, plainness: Plainness) -> None:
        super().__init__(frame.style, "pages", (frame.width, frame.height * 0.6), frame.width)
        self.frame, self.plainness = frame, plainness
        self.columns = 1 if plainness.one_column else columns
        self._is_in_columns = False
        self.numbered: list[Node | str] = []
        self.spanning: list[Node | str] = []
        self.as_lines: list[Node | str] = []

    def column_width(self, columns: int) -> float:
        return (self.frame.width - _GUTTER * (columns - 1)) / columns

    def bands(self, nodes: Nodes, type_size: float) -> list[tuple[Band, list[Markup]]]:
        """The bands of some prose, each with the HTML of its columns."""
        return [
            (band, [self.column(column, band.across, type_size) for column in band.columns])
            for band in bands(nodes, self.columns, self.spanning)
        ]

    def column(self, nodes: Nodes, across: int, type_size: float) -> Markup:
        """Render blocks for one of that many columns `across` the page, each with its number in `data-block`."""
        self._is_in_columns = across > 1
        self.room = self.column_width(across), self.frame.height * (0.85 if any(map(is_plate, nodes)) else 0.6)
        em, rendered = type_size * INCH / 72, []
        for node in nodes:
            fragment = parsed(self((node,)))
            if node in self.as_lines and not isinstance(node, Chart):
                as_labelled_lines(fragment)
            mark_tall_boxes(fragment, self.room[0] / em, self.frame.height / em)
            for element in fragment.children:
                if isinstance(element, Tag):
                    element.attributes["data-block"] = str(len(self.numbered))
            self.numbered.append(node)
            rendered.append(fragment.markup())
        return Markup().join(rendered)

    def make_room(self, pages: list[Page]) -> bool:
        """Give each table that is too wide on these pages its next remedy. False if there was none to give."""
        wide = [self.numbered[number] for page in pages for number in too_wide_blocks(page)]
        narrow = [node for node in wide if node not in self.spanning]
        spanned = [node for node in wide if node in self.spanning and node not in self.as_lines]
        self.spanning += narrow
        self.as_lines += spanned
        return bool(narrow or spanned)

    def arranged_table(self, table: Tag) -> Tag:
        """A long table is set in columns of its own, unless the text is in columns already."""
        return table if self._is_in_columns else in_columns(table, lambda text: self.text_width(text, 72 / INCH))


def has_wide_table(pages: list[Page]) -> bool:
    return any(page.too_wide or too_wide_blocks(page) for page in pages)


def proofread(handout: Handout, frame: PageFrame, typeset: Callable[[HandoutHtml], list[Page]]) -> Printed[bytes]:
    """The PDF of the pages that `typeset` gives. If they have a misprint, it is asked again for plainer ones."""

    def printed(plainness: Plainness) -> Printed[bytes]:
        html = HandoutHtml(frame, handout.columns, plainness)
        if (width := html.column_width(html.columns)) < _NARROWEST:
            message = f"“{handout.name}” would have columns only {max(0, width):.0f} mm wide"
            raise Problem(message, "Give it fewer `columns`, or a larger page.")
        pages = typeset(html)
        html.means(handout.prose.nodes, pages)
        return html.printed(typesetting.document_pdf(pages, html.resources), pages)

    return without_misprints(printed, has_columns=handout.columns > 1)
