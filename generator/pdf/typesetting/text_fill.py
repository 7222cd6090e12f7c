"""Measures how much of each fitted box its text takes, on a laid-out page."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from generator.model.sizes import Size
from generator.pdf.typesetting.measuring import Page

_MM_PER_PIXEL = 25.4 / 96
_TOLERANCE = 0.05


@dataclass(frozen=True)
class TextFill:
    """How full a box is. `height` is that of the text and `room` that of the box, in millimetres.

    `widest` is the width of the widest line or table as a share of its room, so it is over 1 for one that pokes out.
    """

    height: float
    room: float
    widest: float = 0

    @property
    def is_too_wide(self) -> bool:
        return self.widest > 1.005

    @property
    def fits(self) -> bool:
        return self.height <= self.room + _TOLERANCE and not self.is_too_wide


def _has_class(box: Any, name: str) -> bool:
    return box.element is not None and name in box.element.get("class", "").split()


def _outermost(box: Any, name: str) -> Iterator[Any]:
    for child in getattr(box, "children", ()):
        # A line has the element of the block that holds it.
        if _has_class(child, name) and child.element is not box.element:
            yield child
        else:
            yield from _outermost(child, name)


def _widest(box: Any, room: float) -> float:
    kind = type(box).__name__
    if kind == "LineBox":
        return float(box.width / max(room, 0.01))
    own = box.border_width() / max(room, 0.01) if kind == "TableBox" or getattr(box, "is_table_wrapper", False) else 0
    return max([own, *(_widest(child, box.width) for child in getattr(box, "children", ()))])


def text_fills(page: Page) -> list[TextFill]:
    """Measure each element of the class `fitted`, in order. Each holds an inline block of the class `laid-words`."""
    found = []
    for slot in _outermost(page.page._page_box, "fitted"):
        if words := next(_outermost(slot, "laid-words"), None):
            found.append(
                TextFill(words.margin_height() * _MM_PER_PIXEL, slot.height * _MM_PER_PIXEL, _widest(words, slot.width))
            )
    return found


def word_spacing(page: Page) -> float:
    """The millimetres that the CSS adds between the words of the page's `text`."""
    return float(next(_outermost(page.page._page_box, "text")).style["word_spacing"] * _MM_PER_PIXEL)


def drawn_pictures(page: Page) -> dict[str, Size]:
    """The room that each `img` was given, by its address."""

    def within(box: Any) -> Iterator[tuple[str, Size]]:
        if hasattr(box, "replacement") and box.width and box.height:
            yield box.element.get("src", ""), Size(box.width * _MM_PER_PIXEL, box.height * _MM_PER_PIXEL)
        for child in getattr(box, "children", ()):
            yield from within(child)

    return dict(within(page.page._page_box))
