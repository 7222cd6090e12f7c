"""Pieces as they are cut from a sheet, and the parts that one is printed in when it is larger than the paper."""

import math
from dataclasses import dataclass
from itertools import product

from generator.diagnostics import Problem
from generator.model.outlines import Point, grown, outline
from generator.model.sizes import Size
from generator.outputs.cards.deck import Card, CardSet
from generator.outputs.cards.turning import drawn
from generator.outputs.context import BuildContext
from generator.outputs.fixed_pages import FixedPage, FixedPages
from generator.pdf.imposing.geometry import cut_guides, outlines, room_on
from generator.pdf.pages import Line, Placement, Rules, Side, SourcePage, Spot

OVERLAP = 10.0
MOST_TILES = 100
# Round each part, for its marks and its name.
_BORDER = 5.0
_MARK = 3.5
# Between circles, so that scissors can pass.
_CIRCLE_GAP = 0.5


@dataclass(frozen=True)
class Cutout:
    """One piece to cut out. `size` is its trimmed size; the faces may also have bleed.

    An empty `shape` means that the cut lines are drawn on its face. `tiled_as` is the name printed on its parts, if it
    may be printed in parts.
    """

    front: SourcePage
    back: SourcePage | None
    size: Size
    shape: str = "rectangle"
    tiled_as: str = ""

    @staticmethod
    def of(card: Card, cards: CardSet) -> "Cutout":
        shape = cards.shape if cards.is_nested else "rectangle"
        return Cutout(card.front, card.back, cards.size, shape, card.name if cards.may_tile else "")

    @property
    def _printed(self) -> Size:
        """The size of its shape, with the bleed."""
        return grown(self.shape, self.size, (self.front.size.width - self.size.width) / 2)

    @property
    def cell(self) -> Size:
        """The room that it takes on a sheet."""
        if self.shape == "hexagon":
            return self._printed
        return self.front.size.grown(_CIRCLE_GAP) if self.shape == "circle" else self.front.size

    @property
    def clip(self) -> tuple[Point, ...]:
        return outline(self.shape, self._printed) if self.shape in ("circle", "hexagon") else ()

    def guides(self, spot: Spot) -> tuple[Line, ...]:
        if self.shape == "rectangle":
            return cut_guides([spot], self.size)
        return outlines([spot], self.size, self.shape) if self.shape else ()


def tiles(context: BuildContext, piece: Cutout, paper: Size, folded: bool, strip: float) -> list[Cutout]:
    """Divide a piece that is too large for the paper into overlapping parts, row by row.

    A piece that fits, or has no `tiled_as`, is returned alone.
    """
    ways = product(("long", "short") if folded else ("",), (False, True))
    rooms = [way for room in (room_on(paper, strip, *one) for one in ways) for way in (room, room.turned)]
    if not piece.tiled_as or any(piece.cell.width <= room.width and piece.cell.height <= room.height for room in rooms):
        return [piece]
    size = piece.size
    counts = ((_parts_needed(size.width, room.width), _parts_needed(size.height, room.height)) for room in rooms)
    columns, rows = min(counts, key=lambda pair: pair[0] * pair[1])
    if columns * rows > MOST_TILES:
        message = f"“{piece.tiled_as}”, at {size}, would take more than {MOST_TILES} sheets of {paper}"
        raise Problem(message, "Use a larger --paper, or a smaller size.")
    step = Size((size.width - OVERLAP) / columns, (size.height - OVERLAP) / rows)
    window = Size(step.width + OVERLAP, step.height + OVERLAP)
    places = list(product(range(rows), range(columns)))
    captions = _captions(context, piece, window, places)
    middle, whole = Spot(size.width / 2, size.height / 2), window.grown(_BORDER)
    edge = (Rules(outlines([middle], size, piece.shape)),) if piece.clip else ()
    finished = drawn(
        context,
        [Side(size, (Placement(face, middle, clip=piece.clip),), edge) for face in (piece.front, piece.back) if face],
    )

    def part(face: SourcePage, row: int, column: int) -> Placement:
        x, y = (column - (columns - 1) / 2) * step.width, ((rows - 1) / 2 - row) * step.height
        clip = tuple((x + across, y + up) for across, up in outline("rectangle", window))
        return Placement(face, Spot(whole.width / 2 - x, whole.height / 2 - y), clip=clip)

    sides = []
    for (row, column), caption in zip(places, captions, strict=True):
        joins = _joins(window, column < columns - 1, row < rows - 1)
        label = Placement(caption, Spot(whole.width / 2, whole.height - _BORDER / 2))
        sides.append(Side(whole, (part(finished[0], row, column), label), joins))
        sides += [Side(whole, (part(back, row, columns - 1 - column),)) for back in finished[1:]]
    faces = drawn(context, sides)
    pairs = zip(faces[::2], faces[1::2], strict=True) if piece.back else ((face, None) for face in faces)
    return [Cutout(front, back, whole, "") for front, back in pairs]


def _parts_needed(length: float, room: float) -> int:
    """How many overlapping parts cover that length."""
    return max(1, math.ceil((length - OVERLAP) / max(1, room - 2 * _BORDER - OVERLAP - 0.01)))


def _captions(
    context: BuildContext, piece: Cutout, window: Size, places: list[tuple[int, int]]
) -> tuple[SourcePage, ...]:
    """A line for each part, which gives its row and column and says how to join the parts."""
    words, (rows, columns) = context.game.words, (last + 1 for last in places[-1])
    names = (
        words("tile", name=piece.tiled_as[:40], row=row + 1, rows=rows, column=column + 1, columns=columns)
        for row, column in places
    )
    pages = (
        FixedPage("print/margin.html", {"part": "notice", "text": f"{name}. {words('tile-steps')}"}, 6.5, 4)
        for name in names
    )
    size = Size(round(window.width - 2 * OVERLAP - 4, 1), _BORDER - 1)
    return context.runner.run(FixedPages(context.style, "cards", size, tuple(pages))).faces


def _joins(window: Size, has_right: bool, has_below: bool) -> tuple[Rules, Rules]:
    """Marks in the border where the part is cut, and a dashed line just inside what the next part covers."""
    left, bottom, right, top = _BORDER, _BORDER, _BORDER + window.width, _BORDER + window.height
    across = [left, right, *([right - OVERLAP] if has_right else [])]
    up = [bottom, top, *([bottom + OVERLAP] if has_below else [])]
    marks = [line for x in across for line in ((x, bottom - _MARK, x, bottom), (x, top, x, top + _MARK))]
    marks += [line for y in up for line in ((left - _MARK, y, left, y), (right, y, right + _MARK, y))]
    covered = [(x + 0.3, bottom, x + 0.3, top) for x in across[2:]] + [(left, y - 0.3, right, y - 0.3) for y in up[2:]]
    return Rules(tuple(marks), (0, 0, 0), 0.2), Rules(tuple(covered), width=0.25, dashed=True)
