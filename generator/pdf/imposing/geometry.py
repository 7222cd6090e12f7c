"""Where cards go on a sheet. Pure arithmetic, in millimetres from the bottom left of portrait paper."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import product

from generator.diagnostics import Problem
from generator.model.outlines import Point, outline, turned
from generator.model.sizes import Size
from generator.pdf.pages import Line, Spot

# Home printers leave up to a quarter of an inch unprinted.
UNPRINTABLE = 6.35
# The margin keeps this much for two lines of small type, and a little more between them and the cards.
STRIP_DEPTH = 4.8
STRIP_GAP = 1.5
FOLD_GAP = 3.0
_CROSS_ARM = 1.5
_SLACK = 1e-6
# How far apart nested columns are, as a share of their width.
_PITCHES = {"circle": 0.8661, "hexagon": 0.75}


@dataclass(frozen=True)
class Strip:
    """A band of the margin that can hold text."""

    spot: Spot
    size: Size


@dataclass(frozen=True)
class Packing:
    """Where pieces go. Each sheet gives a spot for each piece on it, by the piece's number.

    `crease` is a line to fold the sheet on. If backs go beyond it, `fold` is the edge that it runs beside.
    """

    sheets: tuple[dict[int, Spot], ...]
    strips: tuple[Strip, Strip]
    fold: str = ""
    crease: Line | None = None


def behind(spot: Spot, paper: Size, edge: str) -> Spot:
    """The same spot seen from the other side, after turning the paper over its `long` or `short` edge.

    The top of the face stays at the same physical edge, so the cut card reads upright on both sides.
    """
    if edge == "long":
        return Spot(paper.width - spot.x, spot.y, -spot.turn % 360)
    return Spot(spot.x, paper.height - spot.y, (180 - spot.turn) % 360)


def grid(
    cells: Sequence[Size], paper: Size, folded: bool, strip: float = STRIP_DEPTH, shape: str = "rectangle"
) -> Packing:
    """Pieces of one size, in the rows and columns that hold most. Every sheet is alike, so a stack can be cut at once.

    Sizes include any bleed. One pair of margins is left `strip` deep, for text. Circles and hexagons are nested.
    """

    def merit(option: Packing) -> tuple[int, bool, float]:
        spots = option.sheets[0]
        return len(spots), not spots[0].turn, min(option.strips[0].size.height, 7)

    options = product((False, True), ("long", "short") if folded else ("",), (False, True))
    if not (full := [found for option in options if (found := _full_sheet(cells[0], paper, strip, shape, *option))]):
        raise too_large(cells[0], paper, folded)
    best = max(full, key=merit)
    spots, numbers = best.sheets[0].values(), range(len(cells))
    sheets = (dict(zip(numbers[start:], spots, strict=False)) for start in numbers[:: len(spots)])
    return replace(best, sheets=tuple(sheets))


def folding_column(cells: Sequence[Size], paper: Size, strip: float, flap: float) -> Packing:
    """Pieces of one size in a single column, with one crease that runs `flap` in from the right edge of them all.

    The column stands as far right as a printer reaches, so that little blank paper folds over with the flaps.
    """
    cell = cells[0]
    is_sideways = cell.width > paper.width - 2 * UNPRINTABLE
    page = paper.turned if is_sideways else paper
    room = room_on(page, strip, "", text_at_sides=False)
    rows = int(room.height / cell.height + _SLACK)
    if cell.width > room.width or rows < 1:
        raise too_large(cell, paper, folded=False)
    right, margin = page.width - UNPRINTABLE, (page.height - rows * cell.height) / 2

    def spot(x: float, down: float) -> Spot:
        return Spot(down, x, 90) if is_sideways else Spot(x, page.height - down)

    spots = [spot(right - cell.width / 2, margin + (row + 0.5) * cell.height) for row in range(rows)]
    numbers = range(len(cells))
    sheets = tuple(dict(zip(numbers[start:], spots, strict=False)) for start in numbers[::rows])
    top, bottom = spot(right - flap, margin - STRIP_GAP), spot(right - flap, page.height - margin + STRIP_GAP)
    return Packing(sheets, margin_strips(paper, margin, is_sideways), crease=(top.x, top.y, bottom.x, bottom.y))


def too_large(cell: Size, paper: Size, folded: bool) -> Problem:
    beside = ", beside its back," if folded else ""
    message = f"a piece of {cell}{beside} does not fit on paper of {paper}"
    hint = "Use a larger --paper, a smaller size or less bleed. A piece that has a layout is printed in parts."
    return Problem(f"{message}, inside its printable margins", hint)


def room_on(paper: Size, strip: float, fold: str, text_at_sides: bool) -> Size:
    """The size of the part of the paper that pieces can use: inside the margins, and on one side of any fold."""
    roomy = UNPRINTABLE + STRIP_GAP + strip
    side, top = (roomy, UNPRINTABLE) if text_at_sides else (UNPRINTABLE, roomy)
    return Size(
        paper.width / 2 - side - FOLD_GAP if fold == "long" else paper.width - 2 * side,
        paper.height / 2 - top - FOLD_GAP if fold == "short" else paper.height - 2 * top,
    )


def _columns(cell: Size, room: Size, pitch: float) -> list[Point]:
    """The centres of cells, from the room's top left. With a `pitch` under 1, each column nests in the last."""
    if cell.width > room.width + _SLACK:
        return []
    found = []
    for column in range(1 + int((room.width - cell.width) / (cell.width * pitch) + _SLACK)):
        drop = cell.height / 2 if column % 2 and pitch < 1 else 0
        rows = range(max(0, int((room.height - drop) / cell.height + _SLACK)))
        found += [(cell.width * (0.5 + column * pitch), drop + cell.height * (0.5 + row)) for row in rows]
    return found


def _lattice(cell: Size, room: Size, shape: str, turned: bool) -> list[Point]:
    """The centres of as many cells as the room holds, nested if their shape allows."""
    way = cell.turned if turned else cell
    options = [_columns(way, room, 1)]
    is_flat_topped = cell.is_landscape != turned
    if shape == "circle" or (shape == "hexagon" and is_flat_topped):
        options.append(_columns(way, room, _PITCHES[shape]))
    if shape == "circle" or (shape == "hexagon" and not is_flat_topped):
        options.append([(x, y) for y, x in _columns(way.turned, room.turned, _PITCHES[shape])])
    return max(reversed(options) if shape == "hexagon" else options, key=len)


def _full_sheet(
    cell: Size, paper: Size, strip: float, shape: str, turned: bool, fold: str, text_at_sides: bool
) -> Packing | None:
    """One full sheet for these choices, or None if not even one piece fits."""
    if not (centres := _lattice(cell, room_on(paper, strip, fold, text_at_sides), shape, turned)):
        return None
    cell = cell.turned if turned else cell
    width, height = max(x for x, _ in centres) + cell.width / 2, max(y for _, y in centres) + cell.height / 2
    middle, centre = paper.width / 2, paper.height / 2
    left = middle - FOLD_GAP - width if fold == "long" else middle - width / 2
    top = centre - FOLD_GAP - height if fold == "short" else centre - height / 2
    # In reading order, once the sheet is turned so that the pieces stand upright.
    if turned:
        fronts = tuple(Spot(left + x, top + y, 90) for x, y in sorted(centres))
    else:
        fronts = tuple(Spot(left + x, paper.height - top - y) for x, y in sorted(centres, key=lambda at: at[::-1]))
    creases = {"long": (middle, top, middle, top + height), "short": (left, centre, left + width, centre)}
    strips = margin_strips(paper, left if text_at_sides else top, text_at_sides)
    return Packing((dict(enumerate(fronts)),), strips, fold, creases.get(fold))


def margin_strips(paper: Size, margin: float, at_sides: bool) -> tuple[Strip, Strip]:
    """The bands above and below what is printed (as it is read), given the margin that it leaves."""
    depth = round(min(margin - UNPRINTABLE - STRIP_GAP, 25), 3)
    inset = UNPRINTABLE + depth / 2
    if at_sides:
        size, y = Size(paper.height - 2 * UNPRINTABLE, depth), paper.height / 2
        return Strip(Spot(inset, y, 90), size), Strip(Spot(paper.width - inset, y, 90), size)
    size, x = Size(paper.width - 2 * UNPRINTABLE, depth), paper.width / 2
    return Strip(Spot(x, paper.height - inset), size), Strip(Spot(x, inset), size)


def corners(spot: Spot, card: Size, shape: str = "rectangle") -> list[Point]:
    """The card's corners, in order round it.

    A rectangle's start at its lower left on the paper, however it is turned.
    """
    if shape == "rectangle" and spot.turn % 90 == 0:
        spot, card = replace(spot, turn=0), card.turned if spot.turn % 180 else card
    points = (turned(point, spot.turn) for point in outline(shape, card))
    return [(round(spot.x + x, 3), round(spot.y + y, 3)) for x, y in points]


def cut_guides(spots: Iterable[Spot], card: Size) -> tuple[Line, ...]:
    """A small cross at every corner. Marks in the margin would be lost to the first cut, or to the printer."""
    points = dict.fromkeys(corner for spot in spots for corner in corners(spot, card))
    arm = _CROSS_ARM
    return tuple(line for x, y in points for line in ((x - arm, y, x + arm, y), (x, y - arm, x, y + arm)))


def outlines(spots: Iterable[Spot], card: Size, shape: str = "rectangle") -> tuple[Line, ...]:
    rings = (corners(spot, card, shape) for spot in spots)
    return tuple((*ring[n - 1], *ring[n]) for ring in rings for n in range(len(ring)))


def booklet_order(pages: int) -> list[tuple[int | None, int | None]]:
    """The left and right page of each side of a folded booklet, from 0. None is a blank at the end."""
    padded = -(-pages // 4) * 4
    pairs = ((padded - 1 - n, n) if n % 2 == 0 else (n, padded - 1 - n) for n in range(padded // 2))
    return [(left if left < pages else None, right if right < pages else None) for left, right in pairs]
