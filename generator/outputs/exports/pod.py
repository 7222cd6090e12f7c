"""The rulebook for a print-on-demand service, to Lulu's figures for a paperback."""

from dataclasses import dataclass, replace

from generator.diagnostics import Diagnostic, Problem, counted
from generator.model.sizes import INCH, Size
from generator.outputs import typesetting
from generator.outputs.book.breaks import Adjustments
from generator.outputs.book.html import BookHtml
from generator.outputs.book.jobs import BookLook
from generator.outputs.book.layout import BLEED, NARROWEST_SAFE
from generator.outputs.book.plan import Passage
from generator.outputs.book.rulebook import laid_out
from generator.outputs.context import Artifact, BuildContext
from generator.pdf.jobs import Imposition
from generator.pdf.pages import Placement, Side, SourcePage, SourcePdf, Spot

FEWEST_PAGES, MOST_PAGES = 32, 800
# Up to this many blank pages are added to reach FEWEST_PAGES.
_MOST_BLANKS = 4
# A thinner spine has no room for words that may drift when the cover is folded.
_LETTERED_SPINE = INCH / 4


def spine(pages: int) -> float:
    """The width in millimetres of the spine of a book with that many pages."""
    return (pages / 444 + 0.06) * INCH


@dataclass(frozen=True)
class Jacket:
    """The back, the spine and the front in one piece, with bleed all round."""

    look: BookLook
    spine: float

    @property
    def size(self) -> Size:
        page = self.look.layout.size
        return Size(2 * page.width + self.spine, page.height).grown(BLEED)

    def run(self) -> tuple[SourcePdf, list[Diagnostic]]:
        html = BookHtml(self.look.sheet.style, self.look.layout, {}, (), Adjustments(1))
        view = {"size": self.size, "bleed": BLEED, "spine": self.spine, "lettered": self.spine >= _LETTERED_SPINE}
        pages = self.look.lay_out(html, "print/book/jacket.html", **view)
        return typesetting.source_pdf(pages, html.resources), html.resources.warnings


def pod_files(context: BuildContext) -> list[Artifact]:
    """cover.pdf and interior.pdf.

    The interior has a title page in place of the front cover, so its pages are numbered as in rulebook.pdf.
    """
    game, trim = context.game, context.game.book.size
    if not trim:
        raise Problem(f"the book of “{game.title}” has no size", "Add `book: {size: a5}` to prints.yaml.", game.place)
    if min(trim.width, trim.height) < NARROWEST_SAFE:
        hint = f"Give the `book` in prints.yaml a size of at least {NARROWEST_SAFE} mm each way."
        raise Problem(f"a page of {trim} is too small for a printer's safe margins", hint, game.place)
    book = laid_out(context, trim)
    _, *inside, _ = book.sections
    book = replace(book, sections=(book.section(Passage("title-page", "cover")), *inside), has_back=False)
    count = _page_count(book.pages, context)
    size, source = trim.grown(BLEED), book.bound(BLEED).source
    pages = [_side(size, SourcePage(source, number, size) if number < book.pages else None) for number in range(count)]
    jacket = Jacket(book.look, spine(count))
    cover = [_side(jacket.size, SourcePage(context.run(jacket, game.place), 0, jacket.size))]
    info = context.pdf_info(game.words("rulebook"))
    made = context.runner.run_all([Imposition(tuple(sides), info) for sides in (pages, cover)])
    return [Artifact(name, data) for name, data in zip(("interior.pdf", "cover.pdf"), made, strict=True)]


def _side(size: Size, face: SourcePage | None) -> Side:
    return Side(size, (Placement(face, Spot(size.width / 2, size.height / 2)),) if face else (), trim=BLEED)


def _page_count(pages: int, context: BuildContext) -> int:
    """The number of pages to print: an even number, and at least the printer's minimum."""
    game = context.game
    if not FEWEST_PAGES - _MOST_BLANKS <= pages <= MOST_PAGES:
        message = f"the book has {counted(pages, 'page')}, and a paperback needs {FEWEST_PAGES} to {MOST_PAGES}"
        few = "Use a smaller `size` or add to the book. Or print rulebook-booklet-a4.pdf, which any length suits."
        many = "Use a larger `size` with `columns: 2`, or make it two books."
        raise Problem(message, few if pages < FEWEST_PAGES else many, game.place)
    count = max(FEWEST_PAGES, pages + pages % 2)
    if count - pages > 1:
        message = f"the book ends with {count - pages} blank pages, since a paperback needs {FEWEST_PAGES}"
        context.report.warning(message, game.place, "Add to the book to fill them.")
    return count
