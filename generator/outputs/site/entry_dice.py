"""The dice that an entry can bring to a roll: those in its own fields, and in the entries that it refers to."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from generator.dice import symbol_name
from generator.model.entries import Entry, Field, Value, as_text
from generator.model.game import Game
from generator.model.languages import untranslated
from generator.model.text import Link


@dataclass(frozen=True)
class Item:
    """A pool of dice that can be ticked. `key` stands for it in the page's address.

    `names` are what another field may call it, and `goes_with` are the names in the field that its own `brings`.
    `brings` has the keys of the items that are ticked along with it.
    """

    key: str
    label: str
    dice: str
    names: tuple[str, ...] = ()
    goes_with: tuple[str, ...] = ()
    brings: tuple[str, ...] = ()


@dataclass(frozen=True)
class Group:
    label: str
    items: list[Item]


def entry_dice(game: Game, entry: Entry) -> list[Group]:
    """An entry's dice in groups: first the fields that hold a single pool, then each list or record that has dice."""
    fields = game.kinds[entry.kind].fields
    found = {
        name: list(_items(game, fields[name], value, name, fields[name].label or entry.name, follow=True))
        for name, value in entry.values.items()
    }
    found = _with_neighbours(found, fields, entry.values)
    every = [item for items in found.values() for item in items]
    lone, groups = [], []
    for name, unlinked in found.items():
        items = [_with_named_dice(item, every) for item in unlinked]
        if fields[name].traits.is_dice:
            lone += items
        elif items:
            groups.append(Group(fields[name].label or entry.name, items))
    if len(lone) == 1 and lone[0].label == game.words("odds-dice"):
        lone = [replace(lone[0], label=entry.name)]
    return [Group(game.words("odds-dice"), lone), *groups] if lone else groups


def _items(game: Game, field: Field, value: Value, key: str, label: str, follow: bool) -> Iterator[Item]:
    """The pools in one value. With `follow`, a ref gives the pools of the entry that it refers to."""
    match value:
        case str() if field.traits.is_dice:
            yield Item(key, label, value, _spellings(field.name, field.label))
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
    by_field = {
        part: list(_items(game, fields[part], value, f"{key}.{part}", f"{name}: {fields[part].label}", follow))
        for part, value in values.items()
    }
    found = [item for items in _with_neighbours(by_field, fields, values).values() for item in items]
    if len(found) == 1 and found[0].label.startswith(f"{name}: "):
        return [replace(found[0], key=key, label=name, names=_spellings(name))]
    return found


def _with_neighbours(
    found: Mapping[str, list[Item]], fields: Mapping[str, Field], values: Mapping[str, Value]
) -> dict[str, list[Item]]:
    """Follow each `brings` to the field beside it. Take that field's dice if it has any, or else the names in it."""

    def linked(item: Item, neighbour: str) -> Item:
        if neighbour not in values:
            return item
        if found[neighbour]:
            return replace(item, brings=tuple(other.key for other in found[neighbour]))
        return replace(item, goes_with=_names_in(values[neighbour]))

    return {name: [linked(item, fields[name].brings) for item in items] for name, items in found.items()}


def _with_named_dice(item: Item, every: list[Item]) -> Item:
    named = (other.key for other in every if other is not item and set(other.names) & set(item.goes_with))
    return replace(item, brings=(*item.brings, *named)) if item.goes_with else item


def _names_in(value: Value) -> tuple[str, ...]:
    if isinstance(value, tuple):
        return tuple(name for one in value for name in _names_in(one))
    return _spellings(value.target.id if isinstance(value, Link) else "", as_text(value))


def _spellings(*names: str) -> tuple[str, ...]:
    """The names as they are compared: untranslated, in lower case, and with hyphens for spaces."""
    return tuple(dict.fromkeys(symbol_name(untranslated(name)) for name in names if name))
