"""Fits text to a fixed box by measuring it. A typesetter would drop or overprint what does not fit."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from generator.diagnostics import Problem
from generator.model.sizes import SMALLEST_TYPE
from generator.pdf.typesetting.measuring import Page

_TOLERANCE = 0.05

T = TypeVar("T")


@dataclass(frozen=True)
class Fitted(Generic[T]):
    """One attempt. Its template has a fixed element of the class `slot`, and inside it an inline block `flow`."""

    item: T
    page: Page

    @property
    def excess(self) -> float:
        """How many millimetres too tall the text is. Negative when there is room to spare."""
        return self.page.boxes["flow"].height - self.page.boxes["slot"].height

    @property
    def fits(self) -> bool:
        return self.excess <= _TOLERANCE and not self.page.too_wide


def measure(items: Sequence[T], lay_out: Callable[[Sequence[T]], list[Page]]) -> list[Fitted[T]]:
    pages = lay_out(items)
    if len(pages) != len(items) or any("flow" not in page.boxes or "slot" not in page.boxes for page in pages):
        hint = "Check any changed templates or CSS: each needs one page, with the classes `slot` and `flow`."
        raise Problem("the text of a card cannot be measured", hint)
    return [Fitted(item, page) for item, page in zip(items, pages, strict=True)]


def settle(
    items: Sequence[T], lay_out: Callable[[Sequence[T]], list[Page]], tighten: Callable[[Fitted[T]], T | None]
) -> list[Fitted[T]]:
    """Lay everything out, then again just what overflowed, until each fits or `tighten` gives up on it."""
    settled: dict[int, Fitted[T]] = {}
    waiting = dict(enumerate(items))
    while waiting:
        attempts = dict(zip(waiting, measure(list(waiting.values()), lay_out), strict=True))
        settled |= attempts
        tighter = {number: tighten(attempt) for number, attempt in attempts.items() if not attempt.fits}
        waiting = {number: item for number, item in tighter.items() if item is not None}
    return [settled[number] for number in range(len(items))]


def smaller_type(size: float, height: float, excess: float, smallest: float = SMALLEST_TYPE) -> float | None:
    """The next size to try. Text's area goes with the square of its size, which saves bisecting."""
    if size <= smallest:
        return None
    predicted = size * math.sqrt(min(1, max(0, height - excess) / height)) if height > 0 else size
    return max(smallest, math.floor(min(predicted, size - 0.2) * 10 + 1e-6) / 10)
