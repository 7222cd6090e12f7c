"""The shapes that cards and boxes are cut to, as polygons in millimetres."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

from generator.model.sizes import Size

SHAPES = ("rectangle", "circle", "hexagon")
# A card cannot be cut to the further shapes that a box may have.
BOX_SHAPES = (*SHAPES, "diamond", "shield")
# The shapes that CSS cannot give an element, and that are drawn as paths.
POLYGONS = ("hexagon", "diamond", "shield")
Point = tuple[float, float]
_CIRCLE_SIDES = 120
_SLACK = 0.03
_SHIELD_STEPS = 16


def outline(shape: str, size: Size) -> tuple[Point, ...]:
    """The corners in order, measured from the middle. A hexagon has a flat side up if it is wider than tall."""
    corners: Sequence[Point] = ((-1, -1), (1, -1), (1, 1), (-1, 1))
    if shape == "circle":
        angles = (math.tau * number / _CIRCLE_SIDES for number in range(_CIRCLE_SIDES))
        corners = [(math.cos(angle), math.sin(angle)) for angle in angles]
    elif shape == "hexagon":
        corners = ((-1, 0), (-0.5, -1), (0.5, -1), (1, 0), (0.5, 1), (-0.5, 1))
        corners = corners if size.is_landscape else [(-y, x) for x, y in corners]
    elif shape == "diamond":
        corners = ((-1, 0), (0, -1), (1, 0), (0, 1))
    elif shape == "shield":
        # Each side is straight down to the middle, and then an arc of 60 degrees to the point.
        angles = (math.pi / 3 * step / _SHIELD_STEPS for step in range(_SHIELD_STEPS))
        side = [(2 * math.cos(angle) - 1, math.sin(angle) / math.sin(math.pi / 3)) for angle in angles]
        corners = [(-1, -1), (1, -1), *side, (0, 1), *((-x, y) for x, y in reversed(side))]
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


def inset(corners: Sequence[Point], distance: float) -> Iterator[Point]:
    """The corners of a convex polygon from `outline`, after each side has moved inwards by that distance."""
    sides = [(x2 - x1, y2 - y1) for (x1, y1), (x2, y2) in pairwise((corners[-1], *corners, corners[0]))]
    normals = [(-y / math.hypot(x, y), x / math.hypot(x, y)) for x, y in sides]
    for (x, y), ((x1, y1), (x2, y2)) in zip(corners, pairwise(normals), strict=True):
        reach = distance / (1 + x1 * x2 + y1 * y2)
        yield x + (x1 + x2) * reach, y + (y1 + y2) * reach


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
