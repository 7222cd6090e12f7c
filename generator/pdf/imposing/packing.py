"""Packs pieces of mixed sizes on shared sheets, so that straight cuts from edge to edge can part them all."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product

from generator.model.sizes import Size
from generator.pdf.imposing.geometry import STRIP_GAP, UNPRINTABLE, Packing, margin_strips, room_on, too_large
from generator.pdf.pages import Spot

# Between pieces of different sizes, so that the cut guides of one do not mark the other.
_GAP = 3.2
_SLACK = 1e-6


@dataclass(frozen=True)
class _Space:
    """A rectangle, measured from the top left of the part of the sheet that can be used."""

    left: float
    top: float
    size: Size

    def grid(self, cell: Size) -> tuple[int, int]:
        across, down = self.size.width / cell.width, self.size.height / cell.height
        return max(0, int(across + _SLACK)), max(0, int(down + _SLACK))

    def holds(self, cell: Size) -> int:
        columns, rows = self.grid(cell)
        return columns * rows

    def beside(self, width: float, top: float, bottom: float) -> "_Space":
        return _Space(self.left + width + _GAP, self.top + top, Size(self.size.width - width - _GAP, bottom - top))


def pack(cells: Sequence[Size], paper: Size, folded: bool, strip: float) -> Packing:
    """The arrangement with fewest sheets. Pieces of one size keep their order. Sizes include any bleed."""
    options = product(("long", "short") if folded else ("",), (False, True))
    packings = [found for option in options if (found := _packed(cells, paper, strip, *option))]
    if not packings:
        raise too_large(max(cells, key=lambda cell: max(cell.width, cell.height)), paper, folded)
    return min(packings, key=lambda packing: len(packing.sheets))


def _packed(cells: Sequence[Size], paper: Size, strip: float, fold: str, text_at_sides: bool) -> Packing | None:
    """The packing for one choice of fold and margins, or None if a piece does not fit."""
    roomy = UNPRINTABLE + STRIP_GAP + strip
    side, top = (roomy, UNPRINTABLE) if text_at_sides else (UNPRINTABLE, roomy)
    room = room_on(paper, strip, fold, text_at_sides)
    if not (sheets := _filled(cells, _Space(0, 0, room))):
        return None
    # Every sheet is moved alike, so that a stack of them can be cut together: to the middle, or up to the fold.
    placed = [space for sheet in sheets for space in sheet.values()]
    side += (room.width - max(one.left + one.size.width for one in placed)) / (1 if fold == "long" else 2)
    top += (room.height - max(one.top + one.size.height for one in placed)) / (1 if fold == "short" else 2)

    def spot(space: _Space, cell: Size) -> Spot:
        x, y = side + space.left + space.size.width / 2, top + space.top + space.size.height / 2
        return Spot(x, paper.height - y, 0 if space.size == cell else 90)

    middle, centre = paper.width / 2, paper.height / 2
    creases = {"long": (middle, top, middle, paper.height - top), "short": (side, centre, paper.width - side, centre)}
    spots = tuple({number: spot(space, cells[number]) for number, space in sheet.items()} for sheet in sheets)
    return Packing(spots, margin_strips(paper, side if text_at_sides else top, text_at_sides), fold, creases.get(fold))


def _filled(cells: Sequence[Size], whole: _Space) -> list[dict[int, _Space]]:
    """Place large pieces first, and smaller ones in the spaces that those leave. Empty if any piece is too large."""
    sheets: list[dict[int, _Space]] = []
    free: list[tuple[int, _Space]] = []
    for cell in sorted(dict.fromkeys(cells), key=lambda cell: -cell.width * cell.height):
        if not whole.holds(cell) and not whole.holds(cell.turned):
            return []
        waiting = [number for number, size in enumerate(cells) if size == cell]
        passed = []
        while waiting:
            if not free:
                free.append((len(sheets), whole))
                sheets.append({})
            sheet, space = free.pop(0)
            way = cell.turned if min(space.holds(cell.turned), len(waiting)) > space.holds(cell) else cell
            if not (count := min(space.holds(way), len(waiting))):
                passed.append((sheet, space))
                continue
            columns = space.grid(way)[0]
            for place, number in enumerate(waiting[:count]):
                row, column = divmod(place, columns)
                sheets[sheet][number] = _Space(space.left + column * way.width, space.top + row * way.height, way)
            waiting = waiting[count:]
            free[:0] = [(sheet, rest) for rest in _left_over(space, way, count)]
        free = passed + free
    return sheets


def _left_over(space: _Space, cell: Size, count: int) -> Iterator[_Space]:
    """The spaces beside the full rows, beside a last short row, and underneath."""
    columns = space.grid(cell)[0]
    rows, short = divmod(count, columns)
    bottom = rows * cell.height
    if rows:
        yield space.beside(columns * cell.width, 0, bottom)
    if short:
        yield space.beside(short * cell.width, bottom + _GAP * bool(rows), bottom + cell.height)
        bottom += cell.height
    yield _Space(space.left, space.top + bottom + _GAP, Size(space.size.width, space.size.height - bottom - _GAP))
