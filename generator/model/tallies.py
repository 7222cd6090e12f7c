"""Counts cards by a field, with their copies, for `stats`, the `tally` block and the studio."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from generator.diagnostics import Problem, suggest
from generator.model.entries import Field, Kind, Traits, Value, as_shown, as_text
from generator.model.game import Game, Words
from generator.model.names import sort_key
from generator.model.prints import Deck
from generator.model.text import Link

_Key = int | bool | str | None
NO_VALUE = "—"
_KIND = Field("kind", "text", Traits(is_line=True), "Kind")
# A curve shows the numbers that no card has, unless it would be longer than this.
_LONGEST_CURVE = 30
# Free text with more values than this is counted only on request.
_FEW = 12


class Card(NamedTuple):
    """An entry, as it is counted. `values` needs only the fields that it is counted by."""

    kind: Kind
    copies: int
    values: Mapping[str, Value | None]


@dataclass(frozen=True)
class Group:
    """The cards that have one value. `value` is None for those that have none."""

    value: _Key
    label: str
    cards: tuple[Card, ...]

    @property
    def count(self) -> int:
        return total(self.cards)


@dataclass(frozen=True)
class Tally:
    """`path` names the field. A card with a list is in the group of each of its items."""

    path: str
    field: Field
    groups: tuple[Group, ...]

    @property
    def label(self) -> str:
        return self.field.label or self.path.replace("-", " ").replace("_", " ").capitalize()

    @property
    def mean(self) -> Fraction | None:
        """The average of a number, over the copies that have one."""
        numbers = {group.value: group.count for group in self.groups if type(group.value) is int}
        copies = sum(numbers.values())
        return Fraction(sum(value * count for value, count in numbers.items()), copies) if copies else None


@dataclass(frozen=True)
class Pile:
    """The cards of one deck, or of a kind. None has 0 copies."""

    id: str
    name: str
    kinds: tuple[Kind, ...]
    cards: tuple[Card, ...]

    @property
    def fields(self) -> dict[str, Field]:
        """What it can be counted by, by path. For a list, the field is that of its items."""
        found: dict[str, Field] = {}
        for kind in self.kinds:
            found |= {path: one for path, one in _countable(kind.fields.values()) if path not in found}
        return found | ({} if "kind" in found else {"kind": _KIND})

    def path(self, typed: str) -> str:
        """A field's path, however its letters and spaces were typed."""
        paths = {_plain(path): path for path in self.fields}
        if typed not in self.fields and _plain(typed) not in paths:
            hint = f"{suggest(typed, self.fields)} Prose, pictures and secret fields cannot be counted."
            raise Problem(f"these cards have no field `{typed}` to count by", hint)
        return typed if typed in self.fields else paths[_plain(typed)]

    def tally(self, path: str, words: Words) -> Tally:
        """Numbers are in order, choices as they were declared, and other words as in an index."""
        field = self.fields[path]
        public = {kind.id for kind in self.kinds if path in dict(_countable(kind.fields.values()))}
        held: dict[_Key, list[Card]] = defaultdict(list)
        labels: dict[_Key, str] = {}
        for card in self.cards:
            items = _values_at(card.values, path.split(".")) if card.kind.id in public else ()
            own: dict[_Key, str] = {_key(item): _label(item, words) for item in items}
            if field is _KIND:
                own = {card.kind.id: card.kind.name}
            for key, label in (own or {None: NO_VALUE}).items():
                held[key].append(card)
                labels.setdefault(key, label)
        numbers = [key for key in held if type(key) is int]
        if numbers and max(numbers) - min(numbers) < _LONGEST_CURVE:
            for number in range(min(numbers), max(numbers)):
                labels.setdefault(number, _label(number, words))

        def order(key: _Key) -> tuple[float, str]:
            if isinstance(key, int) or key in field.choices:
                return key if isinstance(key, int) else field.choices.index(key), ""
            padded = re.sub(r"\d{1,12}", lambda digits: digits[0].zfill(12), labels[key])
            return float("inf"), sort_key(padded, words.language)

        keys = [*sorted((key for key in labels if key is not None), key=order), *([None] if None in held else [])]
        return Tally(path, field, tuple(Group(key, labels[key], tuple(held.get(key, ()))) for key in keys))

    def usual_tallies(self, words: Words) -> list[Tally]:
        """Those worth showing unasked: the cost, other numbers, then each field that sorts the cards into groups."""
        tallies = (self.tally(path, words) for path in self.fields if path not in ("name", "aliases"))
        return sorted(filter(self._is_telling, tallies), key=lambda one: (one.path != "cost", one.mean is None))

    def _is_telling(self, tally: Tally) -> bool:
        valued = [group for group in tally.groups if group.value is not None]
        if tally.field is _KIND:
            return len(valued) > 1
        if tally.field.traits.is_free_text and tally.path != "tags":
            return len(valued) <= _FEW and any(len(group.cards) > 1 for group in valued)
        return bool(valued)


def total(cards: Iterable[Card]) -> int:
    return sum(card.copies for card in cards)


def piles(game: Game) -> dict[str, Pile]:
    """The game's decks, or its kinds if it has none. Give it an audience's copy, which has no secrets to count."""
    decks = {one.id: (one.name, one.entries) for one in game.prints.values() if isinstance(one, Deck)}
    kinds = {kind: (game.kinds[kind].plural, tuple(entries.values())) for kind, entries in game.entries.items()}
    found = {}
    for key, (name, entries) in (decks or kinds).items():
        cards = tuple(Card(game.kinds[one.kind], one.copies, one.values) for one in entries if one.copies)
        found[key] = Pile(key, name, tuple({card.kind.id: card.kind for card in cards}.values()), cards)
    return {key: pile for key, pile in found.items() if pile.cards}


def as_json(pile: Pile, tallies: Sequence[Tally]) -> dict[str, object]:
    fields = [
        {
            "field": tally.path,
            "label": tally.label,
            "mean": None if tally.mean is None else float(tally.mean),
            "counts": [{"value": one.value, "label": one.label, "count": one.count} for one in tally.groups],
        }
        for tally in tallies
    ]
    return {"id": pile.id, "name": pile.name, "cards": total(pile.cards), "entries": len(pile.cards), "fields": fields}


def _plain(path: str) -> str:
    return re.sub(r"[\s_-]", "", path.lower())


def _countable(fields: Iterable[Field], start: str = "") -> Iterator[tuple[str, Field]]:
    for field in fields:
        item = field
        while item.of and not item.secret:
            item = item.of
        if item.secret or item.traits.is_prose or item.traits.is_picture:
            continue
        if item.fields:
            yield from _countable(item.fields, f"{start}{field.name}.")
        else:
            yield start + field.name, replace(item, label=field.label)


def _values_at(value: Value | Mapping[str, Value | None] | None, steps: Sequence[str]) -> Iterator[Value]:
    if isinstance(value, tuple):
        for item in value:
            yield from _values_at(item, steps)
    elif isinstance(value, Mapping):
        yield from _values_at(value.get(steps[0]), steps[1:])
    elif value is not None and value != "":
        yield value


def _key(value: Value) -> int | bool | str:
    """What tells a value from others, in every language."""
    return value if isinstance(value, int) else value.target.id if isinstance(value, Link) else as_text(value)


def _label(value: Value, words: Words) -> str:
    if isinstance(value, bool):
        return words("yes" if value else "no")
    return str(value).replace("-", "−") if isinstance(value, int) else as_shown(value)
