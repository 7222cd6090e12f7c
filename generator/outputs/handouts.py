"""Handouts: prose set as large as fits its pages."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import groupby

from markupsafe import Markup

from generator.diagnostics import Diagnostic, Problem, counted
from generator.model.charts import Chart
from generator.model.designs import CardBlock
from generator.model.entries import icons_in
from generator.model.prints import Handout
from generator.model.sizes import INCH, Paper
from generator.model.text import Element, Figure, Node, Nodes, walk
from generator.outputs import typesetting
from generator.outputs.book.plates import is_plate
from generator.outputs.cards.in_prose import with_printed_cards
from generator.outputs.context import BuildContext
from generator.outputs.html.fragments import Tag, parsed
from generator.outputs.html.long_tables import in_columns
from generator.outputs.html.paged import PagedHtml, mark_tall_boxes
from generator.outputs.html.remedies import Plainness, Printed, without_misprints
from generator.outputs.html.wide_tables import as_labelled_lines
from generator.outputs.page_frame import MARGIN, PageFrame, page_frame
from generator.pdf.typesetting.fitting import Attempt, largest_that_fits, still_open
from generator.pdf.typesetting.measuring import Page
from generator.pdf.typesetting.survey import too_wide_blocks

_TYPE_SIZES = (8, 8.3, 8.6, 9, 9.4, 9.8, 10.3, 10.8, 11.3, 11.8, 12.3)
_UNLIMITED_SIZE = 10
_GUTTER = 6
# A handout's length goes with about this power of its type size, which says what size to try next.
_GROWTH = 1.5
# With more than this share of the last page free, the next size is always tried.
_ROOMY = 0.05


@dataclass(frozen=True)
class Band:
    """A horizontal stretch of a page, with one column or two. With `flowing`, one run of text fills two."""

    columns: tuple[Nodes, ...]
    flowing: bool = False
    new_page: bool = False


def _split_at(nodes: Nodes, tag: str) -> list[Nodes]:
    """Split the nodes at each element with that tag."""
    parts: list[list[Node | str]] = [[]]
    for node in nodes:
        if isinstance(node, Element) and node.tag == tag:
            parts.append([])
        else:
            parts[-1].append(node)
    return [tuple(part) for part in parts]


def _spans(node: Node | str, widened: Sequence[Node | str]) -> bool:
    """Whether the node runs across all columns."""
    return node in widened or (isinstance(node, Figure) and node.place in ("wide", "page", "bleed"))


def _in_columns(nodes: Nodes, columns: int) -> list[Band]:
    """Bands for some prose. Column breaks give a left column, a right one, a full-width band, and so on round."""
    parts = _split_at(nodes, "column-break")
    if columns == 1 or len(parts) == 1:
        return [Band((nodes,), flowing=columns == 2)]
    spans = (span for n in range(0, len(parts), 3) for span in (parts[n : n + 2], parts[n + 2 : n + 3]))
    return [Band(tuple(span)) for span in spans if any(span)]


def bands(handout: Handout, spanning: Sequence[Node | str] = ()) -> list[Band]:
    """The handout's prose, divided at its page breaks, column breaks, wide figures and `spanning` blocks."""
    found, page_break = [], Element(tag="page-break")
    nodes = (
        one for node in handout.prose.nodes for one in ((page_break, node, page_break) if is_plate(node) else (node,))
    )
    for number, page in enumerate(filter(None, _split_at(tuple(nodes), "page-break"))):
        # Columns that were divided by hand stay as they are.
        widened = () if Element(tag="column-break") in page else spanning
        runs = groupby(page, partial(_spans, widened=widened))
        on_page = [band for spans, run in runs for band in _in_columns(tuple(run), 1 if spans else handout.columns)]
        found += [replace(band, new_page=bool(number) and not n) for n, band in enumerate(on_page)]
    return found


class _HandoutHtml(PagedHtml):
    """Sets long tables in columns, except while `is_halved` says that the text is in columns already.

    `numbered` has the blocks rendered so far. Those in `spanning` run across the page, and those in `as_lines` have
    their tables turned into labelled lines.
    """

    def __init__(self, sheet: PageFrame) -> None:
        super().__init__(sheet.style, "pages", (sheet.width, sheet.height * 0.6), sheet.width)
        self._height = sheet.height
        self.is_halved = False
        self.numbered: list[Node | str] = []
        self.spanning: list[Node | str] = []
        self.as_lines: list[Node | str] = []

    def column(self, nodes: Nodes, type_size: float) -> Markup:
        """Render blocks, each with its number in `data-block`."""
        em, rendered = type_size * INCH / 72, []
        for node in nodes:
            fragment = parsed(self((node,)))
            if node in self.as_lines and not isinstance(node, Chart):
                as_labelled_lines(fragment)
            mark_tall_boxes(fragment, self.room[0] / em, self._height / em)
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
        return table if self.is_halved else in_columns(table, lambda text: self.text_width(text, 72 / INCH))


def _has_wide_table(pages: list[Page]) -> bool:
    return any(page.too_wide or too_wide_blocks(page) for page in pages)


@dataclass(frozen=True)
class HandoutPdf:
    """The job that typesets a handout, in the largest type that keeps it within its `pages`."""

    sheet: PageFrame
    handout: Handout

    def run(self) -> tuple[bytes, list[Diagnostic]]:
        printed = without_misprints(self._printed, has_columns=self.handout.columns > 1)
        return printed.pdf, printed.notes

    def _printed(self, plainness: Plainness) -> Printed[bytes]:
        html = _HandoutHtml(self.sheet)
        html.plainness = plainness
        limit = self.handout.pages

        def attempt(size: float) -> Attempt[float, list[Page]]:
            pages = self._lay_out(html, size)
            is_short_enough = not limit or len(pages) <= limit
            return Attempt(size, pages, is_short_enough and not _has_wide_table(pages))

        best = largest_that_fits(self._sizes[len(self._sizes) // 2], attempt, self._next_size)
        while not best.fits and html.make_room(best.result):
            best = largest_that_fits(self._sizes[len(self._sizes) // 2], attempt, self._next_size)
        if limit and len(best.result) > limit:
            raise self._too_long(best.result, limit)
        html.means(self.handout.prose.nodes, best.result)
        return html.printed(typesetting.document_pdf(best.result, html.resources), best.result)

    @property
    def _sizes(self) -> Sequence[float]:
        return _TYPE_SIZES if self.handout.pages else (_TYPE_SIZES[0], _UNLIMITED_SIZE)

    def _next_size(self, attempts: Sequence[Attempt[float, list[Page]]]) -> float | None:
        """The size that the last attempt's length suggests would just fill the pages, of those still open."""
        limit, last = self.handout.pages, attempts[-1]
        if not (sizes := still_open(self._sizes, attempts)):
            return None
        if not limit or _has_wide_table(last.result):
            return sizes[len(sizes) // 2]
        lengths = {one.setting: self._length(one.result) for one in attempts if one.fits}
        if last.fits and self._is_full(lengths, sizes[0], limit):
            return None
        filling = last.setting * (limit * self.sheet.height / max(1, self._length(last.result))) ** (1 / _GROWTH)
        return sizes[max(0, bisect_right(sizes, filling) - 1)]

    def _lay_out(self, html: _HandoutHtml, size: float) -> list[Page]:
        rendered = []
        handout = replace(self.handout, columns=1) if html.plainness.one_column else self.handout
        for band in bands(handout, html.spanning):
            halved = band.flowing or len(band.columns) > 1
            html.is_halved = halved
            tallest = self.sheet.height * (0.85 if any(map(is_plate, band.columns[0])) else 0.6)
            html.room = (self.sheet.width - _GUTTER) / 2 if halved else self.sheet.width, tallest
            rendered.append((band, [html.column(column, size) for column in band.columns]))
        document = html.document(
            "print/handout.html",
            sheet=self.sheet,
            title=self.handout.title,
            icon=self.handout.icon or self.sheet.style.theme.icon,
            bands=rendered,
            type_size=size,
        )
        return typesetting.lay_out(document, html.resources)

    def _is_full(self, lengths: dict[float, float], larger: float, limit: int) -> bool:
        """Whether larger type would clearly run over, going by the lengths at the sizes that have fitted."""
        least, most = min(lengths), max(lengths)
        growth = (lengths[most] - lengths[least]) * (larger - most) / (most - least or 1)
        return growth > 0 and limit * self.sheet.height - lengths[most] < min(growth * 0.75, _ROOMY * self.sheet.height)

    def _length(self, pages: list[Page]) -> float:
        """The text's length in millimetres, as if it were on one long page."""
        end = pages[-1].boxes.get("end")
        return (len(pages) - 1) * self.sheet.height + (end.top - MARGIN if end else self.sheet.height)

    def _too_long(self, pages: list[Page], limit: int) -> Problem:
        """The error for a handout that does not fit in the smallest type."""
        handout, smallest = self.handout, _TYPE_SIZES[0]
        over = self._length(pages) - limit * self.sheet.height
        lines = counted(max(1, round(over / (smallest * 1.27 * INCH / 72))), "line")
        return Problem(
            f"“{handout.name}” takes {len(pages)} pages of {self.sheet.paper} even at {smallest} pt, and `pages` "
            f"allows {limit}: it is {max(1, over):.0f} mm (about {lines}) too long",
            f"Cut some text from handouts/{handout.id}.md, use `columns: 2`, or raise `pages` in prints.yaml.",
        )


def handout_pdf(context: BuildContext, handout: Handout, paper: Paper) -> bytes:
    icons = icons_in(handout.prose.nodes) | {handout.icon}
    for card in (node for node in walk(handout.prose.nodes) if isinstance(node, CardBlock)):
        icons |= set(card.design.icons) if card.design else {card.entry.icon}
    sheet = page_frame(context, paper, icons - {""}, handout.link)
    return context.run(HandoutPdf(sheet, with_printed_cards(context, handout)), handout.place)
