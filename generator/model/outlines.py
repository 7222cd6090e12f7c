"""The shapes that cards and boxes are cut to, as polygons in millimetres."""

import math
from collections.abc import Sequence
from itertools import pairwise

from generator.model.sizes import Size

SHAPES = ("rectangle", "circle", "hexagon")
Point = tuple[float, float]
_CIRCLE_SIDES = 120
_SLACK = 0.03


def outline(shape: str, size: Size) -> tuple[Point, ...]:
    """The corners in order, measured from the middle. A hexagon has a flat side up if it is wider than tall."""
    corners: Sequence[Point] = ((-1, -1), (1, -1), (1, 1), (-1, 1))
    if shape == "circle":
        angles = (math.tau * number / _CIRCLE_SIDES for number in range(_CIRCLE_SIDES))
        corners = [(math.cos(angle), math.sin(angle)) for angle in angles]
    elif shape == "hexagon":
        corners = ((-1, 0), (-0.5, -1), (0.5, -1), (1, 0), (0.5, 1), (-0.5, 1))
        corners = corners if size.is_landscape else [(-y, x) for x, y in corners]
    return tuple((x * size.width / 2, y * size.height / 2) for x, y in corners)


def shares(shape: str, size: Size) -> tuple[Point, ...]:
    """The corners of `outline`, as fractions of the width and height from the top left."""
    return tuple((0.5 + x / size.width, 0.5 + y / size.height) for x, y in outline(shape, size))


def grown(shape: str, size: Size, margin: float) -> Size:
    """The size of the shape with each side moved out. A hexagon's points move further than its sides."""
    if shape != "hexagon":
        return size.grown(margin)
    scale = 1 + 2 * margin / min(size.width, size.height)
    return Size(size.width * scale, size.height * scale)


def is_inside(point: Point, corners: Sequence[Point]) -> bool:
    """Whether a point is inside a convex polygon whose corners are in the order that `outline` gives."""
    x, y = point
    return all(
        (x2 - x1) * (y - y1) - (y2 - y1) * (x - x1) >= -_SLACK * math.hypot(x2 - x1, y2 - y1)
        for (x1, y1), (x2, y2) in pairwise((*corners, corners[0]))
    )


def turned(point: Point, degrees: float) -> Point:
    """The point rotated about the origin, from the x axis towards the y axis."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return point[0] * cos - point[1] * sin, point[0] * sin + point[1] * cos
