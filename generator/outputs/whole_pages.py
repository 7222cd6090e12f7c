"""Puts the finished pages of a handout or sheet on paper, and says how they are then cut and folded."""

from collections.abc import Sequence

from generator.model.prints import Form, Handout
from generator.model.sizes import Paper
from generator.outputs.context import BuildContext
from generator.pdf.imposing.spreads import PageGrid, Piece, flip_edge
from generator.pdf.jobs import Collation
from generator.pdf.pages import Leaf, SourcePdf

# The pages of one copy of a handout, a sheet or a book.
Document = tuple[Leaf, ...]


def document(data: bytes) -> Document:
    from generator.pdf.imposing.merging import page_count

    source = SourcePdf.of(data)
    return tuple(Leaf(source, index) for index in range(page_count(data)))


def _fold(source: Handout | Form) -> str:
    return source.fold if isinstance(source, Handout) else ""


def page_grid(source: Handout | Form, paper: Paper) -> PageGrid | None:
    """How the print's pages share a sheet. None if each is the size of the paper."""
    page = source.shape.on(paper.size)
    return None if page in (paper.size, paper.size.turned) else PageGrid.on(paper.size, page)


def pieces_of(source: Handout | Form, copies: Sequence[Document], is_two_sided: bool) -> list[Piece]:
    """The pages that go back to back. A copy never shares with the next, and a screen's panels have no backs."""
    sides = 2 if is_two_sided and _fold(source) != "screen" else 1
    return [copy[start : start + sides] for copy in copies for start in range(0, len(copy), sides)]


def on_paper(context: BuildContext, source: Handout | Form, copies: Sequence[Document], paper: Paper) -> bytes:
    """The print's own PDF. `copies` share one source. If they leave room on one sheet, they are repeated to fill it."""
    if not (grid := page_grid(source, paper)):
        return copies[0][0].source.data
    pieces = pieces_of(source, copies, context.options.layout == "duplex")
    sheets = grid.sheets(pieces * max(1, grid.holds // len(pieces)))
    has_backs = any(back.placed for _, back in sheets)
    sides = tuple(side for sheet in sheets for side in (sheet if has_backs else sheet[:1]))
    info = context.pdf_info(source.name, flip_edge(grid.sheet) if has_backs else "")
    return context.runner.run(Collation(grid.sheet, sides, (), info))


def finishing_steps(source: Handout | Form, paper: Paper, is_two_sided: bool) -> list[str]:
    """What to do with the printed sheets, in order. Each step is the end of a word's key, after `finish-`."""
    grid, fold = page_grid(source, paper), _fold(source)
    steps = {
        "pages": bool(grid and grid.cuts(grid.holds)),
        "back-to-back": isinstance(source, Handout) and source.is_leaflet and not is_two_sided,
        fold: bool(fold),
    }
    return [step for step, is_needed in steps.items() if is_needed]
