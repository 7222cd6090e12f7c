"""The search for the largest setting of some text that fits. WeasyPrint would drop or overprint what does not.

A setting is whatever a product can vary: a type size, the height of a card's art, how many words go on one card.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from generator.diagnostics import Problem
from generator.model.sizes import SMALLEST_TYPE
from generator.pdf.typesetting.measuring import Page

_TOLERANCE = 0.05

S = TypeVar("S")
R = TypeVar("R")


@dataclass(frozen=True)
class Attempt(Generic[S, R]):
    """A setting, the result of laying it out, and whether that fits."""

    setting: S
    result: R
    fits: bool


def largest_that_fit(
    firsts: Sequence[S],
    attempt_all: Callable[[Sequence[S]], Sequence[Attempt[S, R]]],
    next_setting: Callable[[Sequence[Attempt[S, R]]], S | None],
) -> list[Attempt[S, R]]:
    """Search from each of `firsts`. Each search gives its last attempt that fits, or its very last if none does.

    `next_setting` is given one search's attempts so far, and returns None to end it. After an attempt that fits, it
    must offer only larger settings. The searches run side by side, so that `attempt_all` can lay out a whole round as
    one document, which is much quicker than one each.
    """
    histories: list[list[Attempt[S, R]]] = [[] for _ in firsts]
    waiting = dict(enumerate(firsts))
    while waiting:
        for number, attempt in zip(waiting, attempt_all(list(waiting.values())), strict=True):
            histories[number].append(attempt)
        following = {number: next_setting(histories[number]) for number in waiting}
        waiting = {number: setting for number, setting in following.items() if setting is not None}
    return [best_of(attempts) for attempts in histories]


def largest_that_fits(
    first: S, attempt: Callable[[S], Attempt[S, R]], next_setting: Callable[[Sequence[Attempt[S, R]]], S | None]
) -> Attempt[S, R]:
    """`largest_that_fit` for a single search."""
    return largest_that_fit([first], lambda settings: [attempt(settings[0])], next_setting)[0]


def best_of(attempts: Sequence[Attempt[S, R]]) -> Attempt[S, R]:
    """The last attempt that fits, or the very last if none does."""
    return next((attempt for attempt in reversed(attempts) if attempt.fits), attempts[-1])


def still_open(choices: Sequence[S], attempts: Sequence[Attempt[S, R]]) -> Sequence[S]:
    """The `choices` between the largest that fitted and the smallest that did not. They run from small to large."""
    start = max((choices.index(one.setting) + 1 for one in attempts if one.fits), default=0)
    end = min((choices.index(one.setting) for one in attempts if not one.fits), default=len(choices))
    return choices[start:end]


def slot_attempts(settings: Sequence[S], pages: Sequence[Page]) -> list[Attempt[S, Page]]:
    """Judge a page for each setting. Each has a fixed element of the class `slot`, holding an inline block `flow`."""
    if len(pages) != len(settings) or any("flow" not in page.boxes or "slot" not in page.boxes for page in pages):
        hint = "Check any changed templates or CSS: each needs one page, with the classes `slot` and `flow`."
        raise Problem("the text of a card cannot be measured", hint)
    return [
        Attempt(setting, page, overflow(page) <= _TOLERANCE and not page.too_wide)
        for setting, page in zip(settings, pages, strict=True)
    ]


def overflow(page: Page) -> float:
    """How many millimetres taller the page's `flow` is than its `slot`. Negative when there is room to spare."""
    return page.boxes["flow"].height - page.boxes["slot"].height


def smaller_type(size: float, height: float, excess: float, smallest: float = SMALLEST_TYPE) -> float | None:
    """The type size to try next for text of that `height`, which is too tall by `excess`. None if it is the smallest.

    Text's area goes with the square of its size, which gives a better guess than bisecting would.
    """
    if size <= smallest:
        return None
    predicted = size * math.sqrt(min(1, max(0, height - excess) / height)) if height > 0 else size
    return max(smallest, math.floor(min(predicted, size - 0.2) * 10 + 1e-6) / 10)
