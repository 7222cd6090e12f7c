"""Matches the things in two editions with each other, when ids and names may both have changed."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")
# The share of their traits that two things must have in common.
_LEAST_LIKENESS = 0.6
# Two things can share fewer traits than this by chance.
_FEWEST_TRAITS = 3


def paired(
    old: Sequence[T], new: Sequence[T], keys: Sequence[Callable[[T], Hashable]], traits: Callable[[T], set[str]]
) -> list[tuple[T | None, T | None]]:
    """Pairs of (old, new): each new thing in order, with its match or None, and then each unmatched old thing.

    Things match if one of `keys`, tried in turn, gives the same value. Those left match if they share most `traits`.
    """
    found: dict[int, int] = {}
    left = dict(enumerate(old))
    for key in keys:
        waiting = defaultdict(list)
        for number, one in reversed(left.items()):
            waiting[key(one)].append(number)
        for number, one in enumerate(new):
            if number not in found and (same := waiting.get(key(one))):
                found[number] = same.pop()
                del left[found[number]]
    unpaired = {number: traits(one) for number, one in enumerate(new) if number not in found} if left else {}
    for _, number, other in sorted(_likenesses({n: traits(one) for n, one in left.items()}, unpaired)):
        if number not in found and other in left:
            found[number] = other
            del left[other]
    pairs: list[tuple[T | None, T | None]] = [(old[found[n]] if n in found else None, one) for n, one in enumerate(new)]
    return [*pairs, *((one, None) for one in left.values())]


def _likenesses(old: dict[int, set[str]], new: dict[int, set[str]]) -> Iterable[tuple[float, int, int]]:
    """(−likeness, new position, old position) for each pair that is alike enough, so that the best sorts first."""
    holders = defaultdict(list)
    for number, traits in old.items():
        for trait in traits:
            holders[trait].append(number)
    for number, traits in new.items():
        for other, shared in Counter(one for trait in traits for one in holders.get(trait, ())).most_common(5):
            share = shared / (len(traits) + len(old[other]) - shared)
            if shared >= _FEWEST_TRAITS and share >= _LEAST_LIKENESS:
                yield -share, number, other


def words_in(*texts: str) -> set[str]:
    return {word for text in texts for word in re.findall(r"\w+", text.casefold())}
