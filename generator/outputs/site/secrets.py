"""Secret fields are taken out before anything else is done, so that no page, index or export can show one."""

from collections.abc import Mapping
from dataclasses import replace

from generator.model.entries import Entry, Field, Kind, Value
from generator.model.game import Game


def without_secrets(game: Game) -> Game:
    kinds = {name: _kind(kind) for name, kind in game.kinds.items()}
    entries = {
        name: {key: _entry(entry, kind) for key, entry in game.entries.get(name, {}).items()}
        for name, kind in kinds.items()
    }
    return replace(game, kinds=kinds, entries=entries)


def _is_secret(field: Field) -> bool:
    return field.secret or (field.of is not None and _is_secret(field.of))


def _kind(kind: Kind) -> Kind:
    return replace(kind, fields={name: replace(one, secret=_is_secret(one)) for name, one in kind.fields.items()})


def _entry(entry: Entry, kind: Kind) -> Entry:
    facts = {name: fact for name, fact in entry.facts.items() if not kind.fields[name].secret}
    return replace(entry, values=_record(entry.values, kind.fields), facts=facts)


def _record(values: Mapping[str, Value], fields: Mapping[str, Field]) -> dict[str, Value]:
    return {name: _value(values[name], one) for name, one in fields.items() if name in values and not _is_secret(one)}


def _value(value: Value, field: Field) -> Value:
    if isinstance(value, tuple):
        return tuple(_value(item, field.of or field) for item in value)
    return _record(value, {part.name: part for part in field.fields}) if isinstance(value, Mapping) else value
