"""Where the cells of a grid are."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from generator.model.designs import Rect

# A regular hexagon's length from point to point, for each unit from side to side.
_POINTS = 2 / math.sqrt(3)


@dataclass(frozen=True)
class Cell:
    """`number`, `row` and `column` count from 1."""

    number: int
    row: int
    column: int
    at: Rect


def cells(room: Rect, lengths: Sequence[int], shape: str, gap: float, in_columns: bool = False) -> list[Cell]:
    """The cells of a grid whose rows have those `lengths`, or whose columns do if `in_columns`.

    Short lines are centred. The list is empty if the gaps leave no room.
    """
    if in_columns:
        across = cells(_transposed(room), lengths, shape, gap)
        return [Cell(one.number, one.column, one.row, _transposed(one.at)) for one in across]
    places = [(row, column) for row, length in enumerate(lengths, 1) for column in range(1, length + 1)]
    rects = list(_hexagons(room, lengths, gap) if shape == "hexagon" else _slots(room, lengths, gap))
    if min(rects[0].width, rects[0].height) <= 0:
        return []
    rects = list(map(_squared, rects)) if shape == "circle" else rects
    return [Cell(number, *place, at) for number, (place, at) in enumerate(zip(places, rects, strict=True), 1)]


def _transposed(rect: Rect) -> Rect:
    return Rect(rect.top, rect.left, rect.height, rect.width)


def _squared(rect: Rect) -> Rect:
    (x, y), side = rect.centre, min(rect.width, rect.height)
    return Rect(x - side / 2, y - side / 2, side, side)


def _slots(room: Rect, lengths: Sequence[int], gap: float) -> Iterator[Rect]:
    """Equal rectangles that fill the room."""
    across, down = (room.width + gap) / max(lengths), (room.height + gap) / len(lengths)
    for row, length in enumerate(lengths):
        left = room.left + (max(lengths) - length) / 2 * across
        for column in range(length):
            yield Rect(left + column * across, room.top + row * down, across - gap, down - gap)


def _hexagons(room: Rect, lengths: Sequence[int], gap: float) -> Iterator[Rect]:
    """Regular hexagons with a point up, as large as the room allows, in its middle."""
    # Where each row starts, in cells. It moves half a cell if it would not otherwise interlock with the row above.
    starts = [(-length + (length - lengths[0] + row) % 2) / 2 for row, length in enumerate(lengths)]
    wide = max(start + length for start, length in zip(starts, lengths, strict=True)) - min(starts)
    tall = _POINTS * (1 + 0.75 * (len(lengths) - 1))
    pitch = min((room.width + gap) / wide, (room.height + gap * _POINTS) / tall)
    left, top = room.centre[0] - (wide * pitch - gap) / 2, room.centre[1] - (tall * pitch - gap * _POINTS) / 2
    for row, (start, length) in enumerate(zip(starts, lengths, strict=True)):
        for column in range(length):
            x, y = left + (start - min(starts) + column) * pitch, top + row * 0.75 * _POINTS * pitch
            yield Rect(x, y, pitch - gap, (pitch - gap) * _POINTS)
