"""The rulebook for a print-on-demand service, as a paperback."""

from dataclasses import dataclass, replace
from itertools import cycle

from generator.diagnostics import Diagnostic, Problem, Report, counted
from generator.model.sizes import INCH, Size
from generator.outputs import typesetting
from generator.outputs.book.breaks import Adjustments
from generator.outputs.book.html import BookHtml
from generator.outputs.book.jobs import BookLook
from generator.outputs.book.layout import BLEED, GUTTER, NARROWEST_SAFE
from generator.outputs.book.plan import Passage
from generator.outputs.book.rulebook import Rulebook, laid_out
from generator.outputs.context import Artifact, BuildContext
from generator.outputs.exports.printers import LULU, Printer
from generator.pdf.jobs import Imposition
from generator.pdf.pages import Placement, Side, SourcePage, SourcePdf, Spot

# A book may be this many pages short of the printer's minimum, and is filled with blank ones.
_MOST_BLANKS = 4
# A thinner spine has no room for words that may drift when the cover is folded.
_LETTERED_SPINE = INCH / 4
# A gutter is widened by this many millimetres more than it lacks, since letters can overhang their line.
_SPARE_MARGIN = 0.8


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


def pod_files(context: BuildContext, printer: Printer = LULU, spine: float | None = None) -> list[Artifact]:
    """cover.pdf and interior.pdf. `spine` is the spine's width in millimetres, in place of the printer's own figure."""
    game, trim = context.game, context.game.book.size
    if not trim:
        raise Problem(f"the book of “{game.title}” has no size", "Add `book: {size: a5}` to prints.yaml.", game.place)
    if min(trim.width, trim.height) < NARROWEST_SAFE:
        hint = f"Give the `book` in prints.yaml a size of at least {NARROWEST_SAFE} mm each way."
        raise Problem(f"a page of {trim} is too small for a printer's safe margins", hint, game.place)
    book = _interior(context, printer, trim)
    count = _page_count(book.pages, printer, trim)
    _check_length(book.pages, count, printer, context)
    jacket = Jacket(book.look, spine or _spine(count, printer, trim))
    size, source = trim.grown(BLEED), book.bound(BLEED).source
    faces = [SourcePage(source, number, size) if number < book.pages else None for number in range(count)]
    edges = cycle(("right", "left") if context.style.is_mirrored else ("left", "right"))
    pages = [_page(size, face, edge, printer) for face, edge in zip(faces, edges, strict=False)]
    cover = [_side(jacket.size, SourcePage(context.run(jacket, game.place), 0, jacket.size))]
    info = context.pdf_info(game.words("rulebook"))
    made = context.runner.run_all([Imposition(tuple(sides), info) for sides in (pages, cover)])
    return [Artifact(name, data) for name, data in zip(("interior.pdf", "cover.pdf"), made, strict=True)]


def _interior(context: BuildContext, printer: Printer, trim: Size) -> Rulebook:
    """The book with a title page in place of its covers, and a gutter that is wide enough for its length.

    A wider gutter can add pages, which can call for a wider one still, so it may be laid out several times.
    Each try has its own report, so that only the warnings about the last are given.
    """
    gutter = GUTTER
    while True:
        book = laid_out(replace(context, report=(found := Report())), trim, gutter)
        _, *inside, _ = book.sections
        book = replace(book, sections=(book.section(Passage("title-page", "cover")), *inside), has_back=False)
        layout = book.look.layout
        lacking = printer.inside_margin(_page_count(book.pages, printer, trim)) - (layout.side + layout.shift)
        if lacking <= 0:
            break
        gutter += lacking + _SPARE_MARGIN
    for note in found:
        context.report.add(note)
    return replace(book, context=replace(book.context, report=context.report))


def _side(size: Size, face: SourcePage | None) -> Side:
    return Side(size, (Placement(face, Spot(size.width / 2, size.height / 2)),) if face else (), trim=BLEED)


def _page(size: Size, face: SourcePage | None, spine: str, printer: Printer) -> Side:
    """A page of the interior. `size` has bleed all round, and `spine` is the edge that is bound: `left` or `right`."""
    if not printer.glue_strip:
        return _side(size, face)
    across, up = size.width / 2, size.height / 2
    outwards = 1 if spine == "left" else -1
    inner, outer = -outwards * (across - BLEED - printer.glue_strip), outwards * across
    spot = Spot(across - BLEED if spine == "left" else across, up)
    placed = (Placement(face, spot, clip=((inner, -up), (outer, -up), (outer, up), (inner, up))),) if face else ()
    return Side(Size(size.width - BLEED, size.height), placed, trim=BLEED, spine=spine)


def _page_count(pages: int, printer: Printer, trim: Size) -> int:
    """The number of pages to print, with the blank ones that the printer needs."""
    needed = max(printer.fewest_pages, pages + printer.last_page_is_blank)
    return needed + -needed % printer.page_multiple(trim)


def _check_length(pages: int, count: int, printer: Printer, context: BuildContext) -> None:
    """Raise if a book of `pages` is too short or too long to print, and warn if `count` adds several blank ones."""
    place, fewest, most = context.game.place, printer.fewest_pages, printer.most_pages
    if pages < fewest - _MOST_BLANKS or (most and count > most):
        allowed = f"{fewest} to {most}" if most else f"at least {fewest}"
        message = f"the book has {counted(pages, 'page')}, and a paperback needs {allowed}"
        few = "Use a smaller `size` or add to the book. Or print rulebook-booklet-a4.pdf, which any length suits."
        many = "Use a larger `size` with `columns: 2`, or make it two books."
        raise Problem(message, few if pages < fewest else many, place)
    if count - pages > 1 + printer.last_page_is_blank:
        message = f"the book ends with {count - pages} blank pages, since a paperback needs {count}"
        context.report.warning(message, place, "Add to the book to fill them.")


def _spine(count: int, printer: Printer, trim: Size) -> float:
    if printer.spine:
        return printer.spine(count)
    hint = (
        f"Get {printer.name}'s cover template for {count} pages of {trim}, "
        "and export again with the width that it shows, such as --spine 0.25in."
    )
    raise Problem(f"a cover for {printer.name} needs --spine, since the spine's width depends on the paper", hint)
