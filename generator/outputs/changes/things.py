"""Turns each entry, section, table, roll and so on into a `Thing`, so that all are compared in the same way."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from generator.model.dice import as_written
from generator.model.entries import Entry, Field, Kind, Value
from generator.model.game import Game, Words
from generator.model.prints import Handout
from generator.model.rolls import Input, Roll
from generator.model.tables import Table
from generator.model.text import Heading, Link, Node, Nodes, Prose, plain
from generator.outputs.changes.wording import paragraphs, pictures, said

_LABELS = {"subtitle": "changes-subtitle", "back": "changes-back", "aliases": "changes-aliases", "tags": "tags"}


@dataclass(frozen=True)
class Thing:
    """A named part of a game, as plain text.

    `fields` has a label and a value for each field's name. `lines` are its paragraphs, and `pictures` has each
    picture's digest by its name. `home` is its kind or its chapter, and `group` the heading that it is listed under.
    """

    type: str
    id: str
    group: str
    name: str
    fields: Mapping[str, tuple[str, str]] = field(default_factory=dict)
    lines: tuple[str, ...] = ()
    pictures: Mapping[str, str] = field(default_factory=dict)
    home: str = ""
    is_secret: bool = False


def things(game: Game) -> dict[str, list[Thing]]:
    """The game's things by type, in the order that changes are listed."""
    words, secrets = game.words, game.secrets
    return {
        "entry": [
            _entry(one, game.kinds[kind], game) for kind, found in game.entries.items() for one in found.values()
        ],
        "passage": list(_passages(game)),
        "table": [_table(table, words, table.address in secrets) for table in game.tables.values()],
        "roll": [_roll(roll, words, roll.address in secrets) for roll in game.rolls.values()],
        "die": [
            Thing("die", die.id, words("changes-dice"), die.name, {"faces": ("", faces)})
            for die in game.dice.values()
            for faces in [", ".join("+".join(map(as_written, face)) or "–" for face in die.faces)]
        ],
        "value": [
            Thing(
                "value",
                name,
                words("changes-values"),
                name.replace("-", " ").replace("_", " ").capitalize(),
                {"value": ("", text)},
            )
            for name, text in game.values.items()
        ],
        "kind": [_kind(kind, words, kind.id in secrets.kinds) for kind in game.kinds.values()],
        "game": [_game(game)],
    }


def _game(game: Game) -> Thing:
    players = game.words("players", count=game.players) if game.players else ""
    fields = {"players": ("", players), "length": ("", game.length)}
    return Thing("game", "game", game.words("changes-game"), game.title, fields, tuple(paragraphs(game.pitch.nodes)))


def _kind(kind: Kind, words: Words, is_secret: bool) -> Thing:
    notes = tuple(paragraphs(kind.text.nodes))
    return Thing("kind", kind.id, words("changes-game"), kind.name, lines=notes, is_secret=is_secret)


def _entry(entry: Entry, kind: Kind, game: Game) -> Thing:
    words = game.words
    fields = {
        name: (
            kind.fields[name].label or (words(_LABELS[name]) if name in _LABELS else ""),
            _value(value, kind.fields[name], words),
        )
        for name, value in entry.values.items()
        if name != "name"
    }
    fields["copies"] = words("changes-copies"), str(entry.copies)
    shown = pictures(tuple(node for fact in entry.facts.values() for node in fact.prose.nodes))
    if entry.image:
        fields["image"] = words("changes-picture"), f"[{entry.image.name}]"
        shown[entry.image.name] = entry.image.digest
    if entry.icon != kind.icon:
        fields["icon"] = words("changes-icon"), f":{entry.icon}:"
    if entry.colour != kind.colour:
        fields["colour"] = words("changes-colour"), entry.colour
    is_secret = entry.address in game.secrets
    return Thing("entry", str(entry.address), kind.plural, entry.name, fields, (), shown, kind.id, is_secret)


def _value(value: Value, declared: Field, words: Words) -> str:
    match value:
        case Prose():
            return said(value.nodes)
        case Link():
            return said(value.children)
        case bool():
            return words("yes" if value else "no")
        case int():
            return as_written(value)
        case str():
            return value
        case tuple():
            return ", ".join(_value(item, declared.of or declared, words) for item in value)
    parts = (part for part in declared.fields if part.name in value)
    return ", ".join(f"{part.label} {_value(value[part.name], part, words)}".strip() for part in parts)


def _passages(game: Game) -> Iterator[Thing]:
    """Each section of the chapters and handouts."""
    group = game.words("changes-rules")
    texts = [(one.id, one.title, one.prose, one.address in game.secrets) for one in game.chapters]
    handouts = [*game.prints.values(), game.kit and game.kit.zine]
    texts += [
        (f"handouts/{one.id}", one.title, one.prose, one.id in game.secrets.prints)
        for one in handouts
        if isinstance(one, Handout)
    ]
    for home, title, prose, is_secret in texts:
        for heading, nodes in _sections(prose.nodes):
            name = f"{title}: {plain(heading.children)}" if heading else title
            own = f"{home}.{heading.id}" if heading else home
            yield Thing("passage", own, group, name, {}, tuple(paragraphs(nodes)), pictures(nodes), home, is_secret)


def _sections(nodes: Nodes) -> list[tuple[Heading | None, Nodes]]:
    found: list[tuple[Heading | None, list[Node | str]]] = [(None, [])]
    for node in nodes:
        if isinstance(node, Heading):
            found.append((node, []))
        else:
            found[-1][1].append(node)
    return [(heading, tuple(inside)) for heading, inside in found]


def _table(table: Table, words: Words, is_secret: bool) -> Thing:
    fields = {"dice": (words("roll"), table.dice), "text": ("", said(table.text.nodes))}
    for row in table.rows:
        fields[f"rows.{row.id}"] = "", " · ".join(filter(None, (str(row.range or ""), row.name, said(row.text.nodes))))
    shown = pictures((*table.text.nodes, *(node for row in table.rows for node in row.text.nodes)))
    return Thing("table", str(table.address), words("tables"), table.name, fields, (), shown, is_secret=is_secret)


def _roll(roll: Roll, words: Words, is_secret: bool) -> Thing:
    mechanic, names = roll.mechanic, {row.id: row.name for row in roll.outcomes}
    fields = {"text": ("", said(roll.text.nodes)), "score": (words("score"), mechanic.score)}
    fields |= {f"let.{name}": (name, text) for name, text in mechanic.lets}
    fields["first"] = "", "; ".join(f"{when}: {names.get(outcome, outcome)}" for when, outcome in mechanic.first)
    fields |= {f"inputs.{name}": (one.label, _offered(one)) for name, one in roll.inputs.items()}
    if roll.repeat:
        steps = ", ".join(f"{outcome} {step:+}" for outcome, step in roll.repeat.steps.items())
        fields["repeat"] = "", f"{roll.repeat.start}; {steps}"
    return Thing("roll", str(roll.address), words("rolls"), roll.name, fields, is_secret=is_secret)


def _offered(given: Input) -> str:
    """An input's choices, as text."""
    if isinstance(given.choices, range):
        return f"{given.show(given.choices[0])} … {given.show(given.choices[-1])}"
    return ", ".join(map(given.show, given.choices))
