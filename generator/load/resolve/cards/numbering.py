"""The number that each card carries, and what that is out of."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import count

from generator.load.resolve.catalogue import DeckList
from generator.load.resolve.guard import Guard

EntryKey = tuple[str, str]
Number = tuple[int, int]


def deck_numbers(
    deck: DeckList, decks: Iterable[DeckList], printed: Callable[[DeckList], list[EntryKey]], guard: Guard
) -> list[Number]:
    """In a reprint, each card keeps its number in the largest deck that has it."""
    keys = printed(deck)
    own = in_order(keys, guard)
    if not _is_reprint(deck):
        return own
    kept: dict[EntryKey, Number] = {}
    for other, held in sorted(((one, printed(one)) for one in decks), key=lambda pair: -len(pair[1])):
        is_whole = not _is_reprint(other)
        if is_whole and other.given.get("numbered", True):
            kept = dict(zip(held, in_order(held, guard), strict=True)) | kept
    # A deck with a card of its own is no reprint.
    return [kept[key] for key in keys] if kept.keys() >= set(keys) else own


def in_order(keys: Sequence[EntryKey], guard: Guard) -> list[Number]:
    """The GM's cards are numbered apart, so that the others leave no gaps, and are the same in both copies."""
    sorts = list(map(guard.keeps_entry, keys))
    counts, counters = Counter(sorts), {sort: count(1) for sort in sorts}
    return [(next(counters[sort]), counts[sort]) for sort in sorts]


def _is_reprint(deck: DeckList) -> bool:
    """A deck that names just one entry is one, unless it says otherwise."""
    named = deck.given.get("entries", ())
    return bool(deck.given.get("reprint", len(named) == 1 and "." in named[0].text))
