"""Fits the text of a leaflet or a screen to its panels. Each panel is typeset as a page, all in one size of type."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from generator.diagnostics import Problem
from generator.model.prints import Handout
from generator.model.text import plain
from generator.outputs.handouts.markup import HandoutHtml, has_wide_table
from generator.outputs.handouts.type_sizes import TYPE_SIZES, Setting, TypeSearch, too_long_by
from generator.pdf.typesetting.fitting import Attempt
from generator.pdf.typesetting.measuring import Page
from generator.pdf.typesetting.survey import fill, survey

# Text is not set smaller than these sizes while there is another way to fit it.
EASY_SIZES = tuple(size for size in TYPE_SIZES if size >= 9)
# A page that is more than this full has something on it that could not be broken, and runs off its foot.
_OVERFULL = 1.002


@dataclass(frozen=True)
class PanelFitter:
    """`lay_out` typesets the handout at a type size. It has room for `most` panels.

    Its template starts each text of `Handout.panels` on a new page, and marks its end with the id `text-end-NUMBER`.
    """

    handout: Handout
    html: HandoutHtml
    most: int
    lay_out: Callable[[float], list[Page]]

    def fitted(self) -> Setting:
        """Each text in a panel of its own, or failing that, running on into the spare ones."""
        written = len(self.handout.panels)
        while True:
            best = self.each_in_one_panel(EASY_SIZES if written < self.most else TYPE_SIZES)
            if not best.fits and written < self.most:
                best = self._search(TYPE_SIZES, self.most, self.most, lambda pages: sum(self._lengths(pages)))
            if best.fits or not self.html.make_room(best.result):
                break
        if len(best.result) > self.most:
            raise self._too_long(best.result)
        return best

    def each_in_one_panel(self, sizes: Sequence[float]) -> Setting:
        return self._search(sizes, len(self.handout.panels), 1, lambda pages: max(self._lengths(pages)))

    def _search(self, sizes: Sequence[float], most: int, room: int, length: Callable[[list[Page]], float]) -> Setting:
        """The largest type that takes at most `most` pages. It is guessed from a `length` that has `room` pages."""

        def attempt(size: float) -> Setting:
            pages = self.lay_out(size)
            is_sound = not has_wide_table(pages) and all(fill(page) <= _OVERFULL for page in pages)
            return Attempt(size, pages, len(pages) <= most and is_sound)

        height = self.html.frame.height
        return TypeSearch(sizes, room * height, height, length).run(attempt)

    def _spans(self, pages: list[Page]) -> list[range]:
        """The numbers of the pages that each text is on."""
        names = [f"text-end-{number}" for number in range(len(self.handout.panels))]
        ends = [next((n + 1 for n, page in enumerate(pages) if name in page.boxes), len(pages)) for name in names]
        return list(map(range, [0, *ends], ends))

    def _lengths(self, pages: list[Page]) -> list[float]:
        """Each text's length in millimetres, as if it were on one long page."""
        return [(len(span) - 1 + fill(pages[span.stop - 1])) * self.html.frame.height for span in self._spans(pages)]

    def _too_long(self, pages: list[Page]) -> Problem:
        """The error for text that does not fit in the smallest type. It points at the first block that is left over."""
        handout, height = self.handout, self.html.frame.height
        start = f"even at {TYPE_SIZES[0]} pt on {handout.shape.size or self.html.frame.paper}"
        if len(handout.panels) < self.most:
            over, excess = self.most, (len(pages) - self.most - 1 + fill(pages[-1])) * height
            message = f"“{handout.name}” does not fit its {self.most} panels: it is {too_long_by(excess)}, {start}"
            hint = "Cut some text, or take out a `---`, so that the text fills every panel."
        else:
            number, span = next((n, span) for n, span in enumerate(self._spans(pages)) if len(span) > 1)
            over, excess = span[1], self._lengths(pages)[number] - height
            message = f"panel {number + 1} of “{handout.name}” is {too_long_by(excess)}, {start}"
            hint = "Cut some text, or move the `---` that ends this panel."
        hint += "" if handout.is_leaflet else " A screen can also have more `columns`, or more `pages`."
        blocks = (
            block for page in (over, over - 1) for frame in survey([pages[page]]).frames for block in frame.blocks
        )
        words = next(filter(None, (plain((self.html.numbered[block],)) for block in blocks)), "")
        return Problem(message, hint, words=words)
