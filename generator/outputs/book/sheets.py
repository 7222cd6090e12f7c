"""The rulebook on a home printer's paper: a page to a side, or as a folded booklet."""

from generator.model.sizes import Size
from generator.outputs.book.rulebook import Rulebook
from generator.pdf.imposing.geometry import booklet_order
from generator.pdf.jobs import Imposition
from generator.pdf.pages import Line, Placement, Rules, Side, SourcePage, Spot
from generator.pdf.typesetting.sections import Bound

# A booklet of full-sized pages drops this much of each side margin, so that its type is as large as can be.
_BOOKLET_CROP = 4
# Crop marks start and end this far from a corner.
_MARK = 2, 7


def on_paper(book: Rulebook, bound: Bound, paper: Size) -> bytes:
    """Each page in the middle of a side: at its true size with crop marks, or reduced if it does not fit."""
    size, source = book.look.layout.size, bound.source
    if abs(size.width - paper.width) + abs(size.height - paper.height) < 1:
        return bound.pdf
    sideways = size.lying_like(paper) != size and (size.width > paper.width or size.height > paper.height)
    shown = size.turned if sideways else size
    scale = round(min(1, paper.width / shown.width, paper.height / shown.height), 4)
    spot = Spot(paper.width / 2, paper.height / 2, 90 if sideways else 0)
    marks = (Rules(_crop_marks(shown, paper)),) if scale == 1 else ()
    sides = (Side(paper, (Placement(SourcePage(source, n, size), spot, scale),), marks) for n in range(book.pages))
    flip = "short" if sideways != paper.is_landscape else "long"
    info = book.context.pdf_info(book.context.game.words("rulebook"), flip)
    return book.context.runner.run(Imposition(tuple(sides), info))


def _crop_marks(page: Size, paper: Size) -> tuple[Line, ...]:
    lines: list[Line] = []
    for across, up in ((-1, -1), (-1, 1), (1, -1), (1, 1)):
        x, y = (paper.width + across * page.width) / 2, (paper.height + up * page.height) / 2
        lines += [(x + across * _MARK[0], y, x + across * _MARK[1], y), (x, y + up * _MARK[0], x, y + up * _MARK[1])]
    return tuple(lines)


def as_booklet(book: Rulebook, bound: Bound, paper: Size) -> bytes:
    """Two pages to a side, in the order that makes a booklet when printed flipping on the short edge."""
    layout, source, paper = book.look.layout, bound.source, paper.oriented("portrait")
    size, half = layout.size, Size(paper.height / 2, paper.width)
    if layout.trimmed:  # The pages meet at the fold.
        scale = round(min(1, half.width / size.width, half.height / size.height), 4)
        from_fold = size.width * scale / 2
    else:
        scale = round(min(half.width / (size.width - 2 * _BOOKLET_CROP), half.height / size.height) * 0.985, 4)
        from_fold = half.width / 2
    spots = [Spot(paper.width / 2, half.width + side * from_fold, 90) for side in (-1, 1)]
    if book.context.style.is_mirrored:
        spots.reverse()
    pages: list[int | None] = list(range(book.pages))
    at = len(pages) - book.has_back
    pages[at:at] = [None] * (-len(pages) % 4)
    spread = Size(size.height * scale, 2 * size.width * scale)
    marks = (Rules(_crop_marks(spread, paper)),) if layout.trimmed and scale == 1 else ()
    sides = []
    for pair in booklet_order(len(pages)):
        placed = ((pages[n], spot) for n, spot in zip(pair, spots, strict=True) if n is not None)
        faces = tuple(Placement(SourcePage(source, n, size), spot, scale) for n, spot in placed if n is not None)
        sides.append(Side(paper, faces, marks, sideways=True))
    info = book.context.pdf_info(book.context.game.words("booklet"), "short")
    return book.context.runner.run(Imposition(tuple(sides), info))
