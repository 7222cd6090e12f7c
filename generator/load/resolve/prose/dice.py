"""A game's own dice in prose and in prints.yaml."""

from typing import Any

from generator import dice
from generator.diagnostics import AlreadyReported, Problem, at, suggest
from generator.load.context import Context, Part
from generator.load.fields.scalars import Choice, Id, Integer, Length
from generator.load.fields.shapes import Fields, Key
from generator.model.dice import Die, Marks, as_written
from generator.model.die_prints import SOLIDS, DiePrint
from generator.model.game import Words
from generator.model.sizes import Size
from generator.model.text import DieFace, Icon, Node, Nodes

DIE_PRINT = {
    "die": Key(Id(), "A die in dice.yaml, if it is not the one with this print's id."),
    "form": Key(Choice(("stickers", "fold-up")), "Stickers for blank dice, or dice to cut out and glue."),
    "size": Key(Length(6, 60), "The edge of one face, such as 14mm."),
    "copies": Key(Integer(1, 100), "How many dice."),
}
# By the number of sides: an edge that fits on the usual blank die, and one that is large enough to fold and glue.
_STICKER_EDGES = {4: 15.0, 6: 14.0, 8: 13.0, 10: 12.0, 12: 7.0, 20: 10.0}
_FOLDED_EDGES = {6: 22.0, 8: 28.0, 10: 30.0, 12: 17.0, 20: 22.0}
_MOST_FACES_SHOWN = 100


def find_die(name: str, context: Context) -> Die:
    if name in context.dice:
        return context.dice[name]
    if Part.DICE in context.faulty:
        raise AlreadyReported
    raise Problem(f"there is no die `{name}`", context.suggest(name, context.dice, "Add it to dice.yaml."))


def look_up_die(path: str, words: Words, context: Context) -> Nodes:
    """What `{{ dice.ID }}` shows: every face. After it may come a face's number, a symbol, or `name`."""
    name, _, part = path.partition(".")
    die = find_die(name, context)
    symbols = {dice.symbol_name(mark): mark for face in die.faces for mark in face if isinstance(mark, str)}
    if not part:
        if len(die.faces) > _MOST_FACES_SHOWN:
            hint = f"Show one at a time, as in {{{{ dice.{name}.1 }}}}."
            raise Problem(f"this die has more than {_MOST_FACES_SHOWN} faces to show", hint)
        return tuple(node for face in die.faces for node in (" ", _face(die, face, words)))[1:]
    if part == "name":
        return (die.name,)
    if dice.symbol_name(part) in symbols:
        return (_face(die, (symbols[dice.symbol_name(part)],), words),)
    if part in map(str, range(1, len(die.faces) + 1)):
        return (_face(die, die.faces[int(part) - 1], words),)
    hint = f"Give `name`, a symbol, or a face's place from 1 to {len(die.faces)}."
    raise Problem(f"the die `{name}` has no `{part}`", suggest(part, ["name", *symbols], hint) if symbols else hint)


def _face(die: Die, marks: Marks, words: Words) -> DieFace:
    shown: list[Node | str] = []
    for mark in marks:
        if icon := die.icon(mark):
            shown.append(Icon(name=icon))
        else:
            shown.append(f" {as_written(mark)}" if shown and isinstance(shown[-1], str) else as_written(mark))
    label = ", ".join(map(as_written, marks)) or words("die-blank")
    return DieFace(
        tuple(shown), label=words("own-die-face", die=die.name, face=label), sides=len(die.faces), colour=die.colour
    )


def read_die_print(given: Fields, common: dict[str, Any], context: Context) -> DiePrint:
    with at(given.at("die")):
        die = find_die(given.get("die", common["id"]), context)
    folds = given.get("form") == "fold-up"
    if folds and all(solid % len(die.faces) for solid in SOLIDS):
        hint = "Use `form: stickers`, or give it 2, 3, 4, 5, 6, 8, 10, 12 or 20 faces."
        raise Problem(f"no fold-up die has {len(die.faces)} equal faces", hint, given.at("form"))
    common |= {"name": given.get("name", die.name), "die": die, "folds": folds, "copies": given.get("copies", 1)}
    sides = len(DiePrint(**common, faces=(), size=Size(1, 1), shape="square").sides)
    edge = given.get("size", (_FOLDED_EDGES if folds else _STICKER_EDGES).get(sides, _STICKER_EDGES[6]))
    return DiePrint(**common, faces=(), size=Size(edge, edge), shape="square")
