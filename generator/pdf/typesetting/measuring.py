"""Where things fell on a laid-out page."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

_MM_PER_PIXEL = 25.4 / 96
_MEASURED = frozenset({"slot", "flow", "text"})
_SPARE_PIXELS = 1


@dataclass(frozen=True)
class Rectangle:
    """Millimetres from the page's top left."""

    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top


@dataclass(frozen=True)
class Page:
    """One of WeasyPrint's laid-out pages, with our measurements of it.

    `boxes` has the rectangle of each element with an id, and of the first element of each class in `_MEASURED`.

    An element that cannot be wrapped, such as a table, is given an id that starts with `wide`. `poking` has the ids of
    those that are wider than their container, and would print over a neighbour or off the paper. `too_wide` is the
    rectangle of the first.
    """

    document: Any
    page: Any
    boxes: Mapping[str, Rectangle]
    too_wide: Rectangle | None
    poking: frozenset[str] = frozenset()


def _in_millimetres(x: float, y: float, right: float, bottom: float) -> Rectangle:
    return Rectangle(*(pixels * _MM_PER_PIXEL for pixels in (x, y, right, bottom)))


def _area(box: Any) -> Rectangle:
    x, y, width, height = box.hit_area()
    return _in_millimetres(x, y, x + width, y + height)


def measured(document: Any, root: Any) -> list[Page]:
    """Measure each page of a laid-out document. `root` is the HTML element that it was made from."""
    wanted: set[Any] = {None}
    for element in reversed(list(root.iter())):
        is_own = element.get("id", "").startswith("wide") or not _MEASURED.isdisjoint(element.get("class", "").split())
        if is_own or not wanted.isdisjoint(element):
            wanted.add(element)
    return [_measure_page(document, page, wanted) for page in document.pages]


def _measure_page(document: Any, page: Any, wanted: set[Any]) -> Page:
    """Measure one page. `wanted` has the elements to measure and their ancestors; other boxes are skipped."""
    boxes = {name: _in_millimetres(*corners) for name, corners in page.anchors.items()}
    too_wide: dict[str, Rectangle] = {}
    waiting = [(page._page_box, 0, page.width)]
    while waiting:
        box, left, edge = waiting.pop()
        if box.element is not None:
            # These are found by class, not id: WeasyPrint cannot share the style of an element that has an id.
            for name in _MEASURED.intersection(box.element.get("class", "").split()).difference(boxes):
                boxes[name] = _area(box)
            if box.element.get("id", "").startswith("wide"):
                pokes_left = box.style["direction"] == "rtl" and box.border_box_x() < left - _SPARE_PIXELS
                if pokes_left or box.border_box_x() + box.border_width() > edge + _SPARE_PIXELS:
                    too_wide.setdefault(box.element.get("id"), _area(box))
            elif box.style["display"][0] != "inline" and type(box).__name__ != "LineBox":
                left, edge = box.content_box_x(), box.content_box_x() + box.width
        waiting += [(child, left, edge) for child in reversed(box.children) if child.element in wanted]
    return Page(document, page, boxes, next(iter(too_wide.values()), None), frozenset(too_wide))
