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
    """`boxes` has each element with an id, and the first of each class in `_MEASURED`.

    What cannot be wrapped, such as a table, has an id that starts `wide`. `too_wide` is the first of those that pokes
    out of whatever holds it, and would print over its neighbour or off the paper. `poking` has the ids of them all.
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
    """`root` is the element that the document was made from."""
    wanted: set[Any] = {None}
    for element in reversed(list(root.iter())):
        is_own = element.get("id", "").startswith("wide") or not _MEASURED.isdisjoint(element.get("class", "").split())
        if is_own or not wanted.isdisjoint(element):
            wanted.add(element)
    return [_measured(document, page, wanted) for page in document.pages]


def _measured(document: Any, page: Any, wanted: set[Any]) -> Page:
    """Only the boxes of `wanted` elements are looked into."""
    boxes = {name: _in_millimetres(*corners) for name, corners in page.anchors.items()}
    too_wide: dict[str, Rectangle] = {}
    waiting = [(page._page_box, page.width)]
    while waiting:
        box, edge = waiting.pop()
        if box.element is not None:
            # Classes, since an element with an id shares its computed style with no other, which is slower.
            for name in _MEASURED.intersection(box.element.get("class", "").split()).difference(boxes):
                boxes[name] = _area(box)
            if box.element.get("id", "").startswith("wide"):
                if box.border_box_x() + box.border_width() > edge + _SPARE_PIXELS:
                    too_wide.setdefault(box.element.get("id"), _area(box))
            elif box.style["display"][0] != "inline" and type(box).__name__ != "LineBox":
                edge = box.content_box_x() + box.width
        waiting += [(child, edge) for child in reversed(box.children) if child.element in wanted]
    return Page(document, page, boxes, next(iter(too_wide.values()), None), frozenset(too_wide))
