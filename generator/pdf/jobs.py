"""The jobs that put pages together into a PDF. They import pikepdf only when they run."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from generator.model.sizes import Size
from generator.pdf.pages import Area, Leaf, PdfInfo, Side, SourcePdf, Spread
from generator.pdf.proofreading.sheets import bound_area, check_sides
from generator.pdf.typesetting.sections import Bound, Section


@dataclass(frozen=True)
class Imposition:
    """A PDF of faces placed on sheets."""

    sides: tuple[Side, ...]
    info: PdfInfo = field(default_factory=PdfInfo)

    def run(self) -> bytes:
        from generator.pdf.imposing.compose import compose

        check_sides(self.sides)
        return compose(self.sides, self.info)


@dataclass(frozen=True)
class Collation:
    """A PDF made of other PDFs' pages. None in `leaves` is a blank page. `bookmarks` count pages from 0."""

    paper: Size
    leaves: tuple[Leaf | Spread | None, ...]
    bookmarks: tuple[tuple[str, int], ...]
    info: PdfInfo

    def run(self) -> bytes:
        from generator.pdf.imposing.merging import merge

        return merge(self.paper, self.leaves, self.bookmarks, self.info)


@dataclass(frozen=True)
class Binding:
    """One tagged PDF of sections that were laid out apart.

    `margins` has each page's head and foot. Text is moved `shift` mm away from the spine, and pages grow by `bleed`.
    In a book that is bound on the right, `shift` is negative.
    """

    sections: tuple[Section, ...]
    margins: SourcePdf
    shift: float
    bleed: float = 0

    def run(self) -> Bound:
        from generator.pdf.imposing.binding import bind

        bound = bind(self.sections, self.margins, self.shift, self.bleed)
        return replace(bound, source=replace(bound.source, worded=tuple(self._worded())))

    def _worded(self) -> Iterator[Area | None]:
        """Where the words are on each bound page."""
        pages = (pair for one in self.sections for pair in zip(one.pages, one.source.worded, strict=True))
        for number, (page, text) in enumerate(pages):
            shift = 0 if page.whole else -self.shift if number % 2 else self.shift
            yield bound_area(text, None if page.whole else self.margins.worded[number], shift, self.bleed)
