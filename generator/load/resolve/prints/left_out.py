"""Warns of cards that are in no deck because a value or tag is a misspelling of what a deck's filter asks for."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache

from generator.diagnostics import Place, counted, is_typo
from generator.load.fields.shapes import Fields
from generator.load.resolve.cards.conditions import holds, values_at
from generator.load.resolve.catalogue import Catalogue
from generator.load.resolve.prints.decks import EntryKey, named_entries
from generator.load.resolve.values import UnknownField
from generator.model.entries import as_text
from generator.model.languages import untranslated

# The number or letter in `act 2`, `tier-b` or `Age III`. Values that differ only there are not misspellings.
_SERIAL = re.compile(r"\d+|\b(?:[^\W\d_]|[ivx]{2,4})$")


@dataclass(frozen=True)
class _Typo:
    """An entry has `typed` at `path`, where a deck asks for `wanted`."""

    path: str
    typed: str
    wanted: str
    place: Place = field(compare=False)


def warn_of_left_out(catalogue: Catalogue) -> None:
    """One warning for each misspelling, at its first cell. It quotes no words of a card or deck that is the GM's."""
    if catalogue.context.report.failed:
        return
    in_a_deck = {key for deck in catalogue.decks.values() for key in deck.keys}
    left_out: dict[_Typo, set[EntryKey]] = {}
    secret: set[_Typo] = set()
    for source, deck in {deck.source: deck.given for deck in catalogue.decks.values()}.items():
        for key in named_entries(deck, catalogue)[0]:
            if key in in_a_deck or not catalogue.read[key[0]][key[1]].get("copies", 1):
                continue
            found = list(_failed_filters(key, deck, catalogue))
            for typo in filter(None, found if all(found) else ()):
                left_out.setdefault(typo, set()).add(key)
                if catalogue.guard.keeps_entry(key) or source in catalogue.guard.decks:
                    secret.add(typo)
    for typo, keys in left_out.items():
        cause = "this looks misspelt" if typo in secret else f"`{typo.path}` has `{typo.typed}`"
        question = "Compare it with the decks' filters." if typo in secret else f"Did you mean `{typo.wanted}`?"
        message = f"{cause}, so {counted(len(keys), 'card is', 'cards are')} in no deck"
        hint = f"{question} For a card that is not to be printed, write `copies: 0`."
        catalogue.context.report.warning(message, replace(typo.place, source=""), hint)


def _failed_filters(key: EntryKey, deck: Fields, catalogue: Catalogue) -> Iterator[_Typo | None]:
    """For each of the deck's filters that the entry fails: the typo that explains it, or None if there is none."""
    entry, subject = catalogue.read[key[0]][key[1]], catalogue.subject(*key)
    tags = [untranslated(tag).lower() for tag in entry.get("tags", ())]
    if (wanted := [tag.lower() for tag in deck.get("tags", ())]) and set(tags).isdisjoint(wanted):
        yield _typo("tags", tags, wanted, entry)
    for test in deck.get("where", ()):
        try:
            if holds(test, subject, catalogue):
                continue
            declared, items = values_at(catalogue, subject, test.path)
        except UnknownField:
            yield None
            continue
        # A choice or a ref has been checked against its list already, and an id or a name is meant to be unique.
        is_free = (declared.traits.is_free_text or declared.traits.is_prose) and test.path not in ("id", "name", "kind")
        yield _typo(test.path, map(as_text, items), test.wanted, entry) if is_free else None


def _typo(path: str, values: Iterable[str], wanted: Iterable[str], entry: Fields) -> _Typo | None:
    pairs = ((typed, one) for typed in values for one in wanted if _is_misspelling(typed.lower(), one.lower()))
    return next((_Typo(path, typed, one, entry.at(path.partition(".")[0])) for typed, one in pairs), None)


@lru_cache(maxsize=4096)
def _is_misspelling(typed: str, wanted: str) -> bool:
    return _SERIAL.findall(typed) == _SERIAL.findall(wanted) and is_typo(typed, wanted)
