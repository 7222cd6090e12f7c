"""Numbers the cards of a deck, as in "7 of 54"."""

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
    """The number and count of each card. In a reprint, a card keeps those of the largest deck that has it."""
    keys = printed(deck)
    own = in_order(keys, guard)
    if not _is_reprint(deck):
        return own
    kept: dict[EntryKey, Number] = {}
    for other, held in sorted(((one, printed(one)) for one in decks), key=lambda pair: -len(pair[1])):
        is_whole = not _is_reprint(other)
        if is_whole and other.given.get("numbered", True):
            kept = dict(zip(held, in_order(held, guard), strict=True)) | kept
    # If any card is in no other deck, this deck is numbered afresh.
    return [kept[key] for key in keys] if kept.keys() >= set(keys) else own


def in_order(keys: Sequence[EntryKey], guard: Guard) -> list[Number]:
    """Number the cards from 1. The GM's are counted separately, so the others are the same in both copies."""
    are_secret = list(map(guard.keeps_entry, keys))
    counts, counters = Counter(are_secret), {is_secret: count(1) for is_secret in are_secret}
    return [(next(counters[is_secret]), counts[is_secret]) for is_secret in are_secret]


def _is_reprint(deck: DeckList) -> bool:
    """The deck's `reprint`, which by default is true if it names exactly one entry."""
    named = deck.given.get("entries", ())
    return bool(deck.given.get("reprint", len(named) == 1 and "." in named[0].text))
