"""A handout that is not folded."""

from dataclasses import dataclass

from generator.diagnostics import Diagnostic, Problem
from generator.model.prints import Handout
from generator.outputs import typesetting
from generator.outputs.handouts.markup import HandoutHtml, has_wide_table, proofread
from generator.outputs.handouts.type_sizes import TYPE_SIZES, Setting, TypeSearch, too_long_by
from generator.outputs.page_frame import PageFrame
from generator.pdf.typesetting.fitting import Attempt
from generator.pdf.typesetting.measuring import Page

# For a handout that may take any number of pages. The smaller is for the sake of a wide table.
_UNLIMITED_SIZES = (TYPE_SIZES[0], 10)


@dataclass(frozen=True)
class HandoutPdf:
    """The job that typesets a handout, in the largest type that keeps it within its `pages`."""

    sheet: PageFrame
    handout: Handout

    def run(self) -> tuple[bytes, list[Diagnostic]]:
        printed = proofread(self.handout, self.sheet, self._typeset)
        return printed.pdf, printed.notes

    def _typeset(self, html: HandoutHtml) -> list[Page]:
        limit, height = self.handout.pages, self.sheet.height

        def attempt(size: float) -> Setting:
            pages = self._lay_out(html, size)
            is_short_enough = not limit or len(pages) <= limit
            return Attempt(size, pages, is_short_enough and not has_wide_table(pages))

        search = TypeSearch(TYPE_SIZES if limit else _UNLIMITED_SIZES, limit * height, height, self._length)
        best = search.run(attempt)
        while not best.fits and html.make_room(best.result):
            best = search.run(attempt)
        if limit and len(best.result) > limit:
            raise self._too_long(best.result, limit)
        return best.result

    def _lay_out(self, html: HandoutHtml, size: float) -> list[Page]:
        document = html.document(
            "print/handout.html",
            sheet=self.sheet,
            title=self.handout.title,
            icon=self.handout.icon or self.sheet.style.theme.icon,
            bands=html.bands(self.handout.prose.nodes, size),
            type_size=size,
        )
        return typesetting.lay_out(document, html.resources)

    def _length(self, pages: list[Page]) -> float:
        """The text's length in millimetres, as if it were on one long page."""
        end = pages[-1].boxes.get("end")
        return (len(pages) - 1) * self.sheet.height + (end.top - self.sheet.margin if end else self.sheet.height)

    def _too_long(self, pages: list[Page], limit: int) -> Problem:
        """The error for a handout that does not fit in the smallest type."""
        handout = self.handout
        columns = "use `columns: 2`, " if handout.columns == 1 else ""
        return Problem(
            f"“{handout.name}” takes {len(pages)} pages of {self.sheet.paper} even at {TYPE_SIZES[0]} pt, and `pages` "
            f"allows {limit}: it is {too_long_by(self._length(pages) - limit * self.sheet.height)}",
            f"Cut some text from handouts/{handout.id}.md, {columns}or raise `pages` in prints.yaml.",
        )
