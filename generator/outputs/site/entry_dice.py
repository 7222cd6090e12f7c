"""The dice that an entry can bring to a roll: those in its own fields, and in the entries that it refers to."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from generator.model.entries import Entry, Field, Value
from generator.model.game import Game
from generator.model.text import Link


class Item(NamedTuple):
    """A pool of dice that can be ticked. `key` stands for it in the page's address."""

    key: str
    label: str
    dice: str


class Group(NamedTuple):
    label: str
    items: list[Item]


def entry_dice(game: Game, entry: Entry) -> list[Group]:
    """An entry's dice in groups: first the fields that hold a single pool, then each list or record that has dice."""
    lone, groups = [], []
    for name, value in entry.values.items():
        field = game.kinds[entry.kind].fields[name]
        label = field.label or entry.name
        items = list(_items(game, field, value, name, label, follow=True))
        if field.traits.is_dice:
            lone += items
        elif items:
            groups.append(Group(label, items))
    if len(lone) == 1 and lone[0].label == game.words("odds-dice"):
        lone = [lone[0]._replace(label=entry.name)]
    return [Group(game.words("odds-dice"), lone), *groups] if lone else groups


def _items(game: Game, field: Field, value: Value, key: str, label: str, follow: bool) -> Iterator[Item]:
    """The pools in one value. With `follow`, a ref gives the pools of the entry that it refers to."""
    match value:
        case str() if field.traits.is_dice:
            yield Item(key, label, value)
        case tuple() if field.of:
            for number, item in enumerate(value, 1):
                # A ref is known by its id, so that an address still holds when the list is put in another order.
                is_known = isinstance(item, Link) and value.index(item) == number - 1
                yield from _items(
                    game, field.of, item, key if is_known else f"{key}.{number}", f"{label} {number}", follow
                )
        case Mapping():
            words = (value.get(part.name) for part in field.fields if part.traits.is_line and not part.traits.is_dice)
            name = next((word for word in words if isinstance(word, str)), label)
            yield from _items_in_fields(game, {part.name: part for part in field.fields}, value, key, name, follow)
        case Link() if follow and value.target.type == "entry":
            if other := game.entries.get(value.target.group, {}).get(value.target.id):
                fields = game.kinds[other.kind].fields
                yield from _items_in_fields(game, fields, other.values, f"{key}.{other.id}", other.name, follow=False)


def _items_in_fields(
    game: Game, fields: Mapping[str, Field], values: Mapping[str, Value], key: str, name: str, follow: bool
) -> list[Item]:
    """The pools in a record or an entry called `name`. A lone pool takes that name, and several add their labels."""
    found = [
        item
        for part, value in values.items()
        for item in _items(game, fields[part], value, f"{key}.{part}", f"{name}: {fields[part].label}", follow)
    ]
    is_named = len(found) == 1 and found[0].label.startswith(f"{name}: ")
    return [Item(key, name, found[0].dice)] if is_named else found
