"""Rectangles that may have been turned, in CSS pixels from a page's top left."""

from collections.abc import Iterator
from typing import Any, NamedTuple

Point = tuple[float, float]


class Shape(NamedTuple):
    """A rectangle's `corners`, and the upright rectangle round them."""

    left: float
    top: float
    right: float
    bottom: float
    corners: tuple[Point, ...]

    @staticmethod
    def of(left: float, top: float, right: float, bottom: float, matrix: Any = None) -> "Shape":
        """The rectangle after WeasyPrint's `matrix`, if there is one, has moved it."""
        corners: tuple[Point, ...] = ((left, top), (right, top), (right, bottom), (left, bottom))
        if matrix is None:
            return Shape(left, top, right, bottom, corners)
        corners = tuple(tuple(matrix.transform_point(*corner)) for corner in corners)
        across, down = zip(*corners, strict=True)
        return Shape(min(across), min(down), max(across), max(down), corners)

    def is_inside(self, other: "Shape") -> bool:
        """Whether it is inside the upright rectangle round `other`."""
        is_across = other.left <= self.left and self.right <= other.right
        return is_across and other.top <= self.top and self.bottom <= other.bottom

    def overlaps(self, other: "Shape") -> bool:
        """Two rectangles are apart if, seen along a side of either, there is a gap between them."""
        if self.right <= other.left or other.right <= self.left or self.bottom <= other.top or other.bottom <= self.top:
            return False
        for across, down in (*self._normals(), *other._normals()):
            own, theirs = ([x * across + y * down for x, y in shape.corners] for shape in (self, other))
            if max(own) <= min(theirs) or max(theirs) <= min(own):
                return False
        return True

    def _normals(self) -> Iterator[Point]:
        for (x, y), (next_x, next_y) in zip(self.corners[:2], self.corners[1:3], strict=True):
            yield y - next_y, next_x - x
