"""Extends a box that reaches the edge of its card, so that it fills the bleed however it is rotated."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from generator.model.designs import Rect
from generator.model.outlines import Point, turned
from generator.model.sizes import Size

# An edge that is this near the cut counts as touching it.
_TOUCHING = 0.05


@lru_cache(maxsize=1024)
def spill(at: Rect, rotate: float, card: Size, bleed: float) -> tuple[float, ...]:
    """How far to move the box's own left, top, right and bottom edges outwards.

    An edge moves only if none of the trimmed card lies beyond it, so nothing changes inside the cut.
    """
    found = []
    for quarter, (depth, length) in enumerate(((at.width, at.height), (at.height, at.width)) * 2):
        outwards = rotate + 180 + 90 * quarter
        cut = _reach(_corners(card, 0, at.centre, outwards), length / 2) - depth / 2
        # The strip is wider here, to take in the corners that the neighbouring edges add.
        paper = _reach(_corners(card, bleed, at.centre, outwards), length / 2 + 2 * bleed) - depth / 2
        found.append(round(max(0, paper), 4) if cut <= _TOUCHING else 0)
    return tuple(found)


def spilled(at: Rect, rotate: float, edges: tuple[float, ...]) -> Rect:
    """The rectangle grown by `edges`, and moved so that rotating it about its new centre leaves `at` where it was."""
    left, top, right, bottom = edges
    x, y = (right - left) / 2, (bottom - top) / 2
    across, down = turned((x, y), rotate)
    return at.grown(*edges).grown(x - across, y - down, across - x, down - y) if rotate % 360 else at.grown(*edges)


def _corners(card: Size, margin: float, origin: Point, degrees: float) -> list[Point]:
    """The corners of the card with that margin, seen from `origin` with the x axis pointing along `degrees`."""
    left, top, right, bottom = -margin, -margin, card.width + margin, card.height + margin
    corners = ((left, top), (right, top), (right, bottom), (left, bottom))
    return [turned((x - origin[0], y - origin[1]), -degrees) for x, y in corners]


def _reach(corners: list[Point], half_width: float) -> float:
    """The greatest x of the part of a polygon that is within `half_width` of the x axis, or 0 if no part is."""

    def candidates() -> Iterator[float]:
        for (x1, y1), (x2, y2) in pairwise((*corners, corners[0])):
            if abs(y1) <= half_width:
                yield x1
            for limit in (-half_width, half_width):
                if min(y1, y2) < limit < max(y1, y2):
                    yield x1 + (x2 - x1) * (limit - y1) / (y2 - y1)

    return max(candidates(), default=0)
