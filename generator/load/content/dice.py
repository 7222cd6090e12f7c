"""dice.yaml: dice with faces of their own."""

import re
from collections.abc import Iterable

from generator import dice
from generator.diagnostics import AlreadyReported, Place, Problem, suggest
from generator.dice.limits import FACE_NUMBER, SIDES
from generator.load.content.kinds import name_of
from generator.load.context import YAML_SUFFIXES, Context, Part
from generator.load.fields.scalars import Colour, IconName, Text, icon_name, is_icon
from generator.load.fields.shapes import Fields, Key, Keyed, ListOf, Record, Schema, is_sound
from generator.load.files.nodes import Node, is_empty
from generator.model.dice import Die, Marks

_MOST_MARKS = 12


class _Mark(Text):
    def parse(self, text: str, node: Node, context: Context) -> int | str:
        number = re.sub("^[−–]", "-", text)
        if re.fullmatch(r"[+-]?[0-9]+([.,/][0-9]+)?", number):
            if not re.fullmatch(r"[+-]?[0-9]{1,7}", number) or abs(int(number)) > FACE_NUMBER:
                raise Problem(f"`{text}` cannot be on a die", f"Use a whole number, up to {FACE_NUMBER:,} from zero.")
            return int(number)
        if "," in text:
            raise Problem("a list needs square brackets", f"Write [{text}].")
        return text


class _Face(ListOf):
    def convert(self, node: Node, context: Context) -> Marks | None:
        marks = () if is_empty(node) else super().convert(node, context)
        return None if marks is None else tuple(mark for mark in marks if mark != "")

    def schema(self) -> Schema:
        return {"anyOf": [*super().schema()["anyOf"], {"type": "null"}]}


DICE = Keyed(
    Record(
        {
            "name": Key(Text(), "What the die is called."),
            "faces": Key(
                ListOf(_Face(_Mark(), most=_MOST_MARKS), 1, SIDES),
                "Each is a number, a symbol, or a list of those. [] is blank.",
                required=True,
            ),
            "colour": Key(Colour(), "The colour of its faces."),
            "icons": Key(Keyed(IconName()), "The icon for each symbol, where that is not the icon of the same name."),
        }
    )
)


def read_dice(context: Context) -> None:
    """Fills in `context.dice`, and the dice of `context.pieces`."""
    names = context.folder.named("dice", YAML_SUFFIXES)
    if not names:
        return
    # A game may keep notes of its own under this name.
    if (source := context.source(names[0])) and source.text.strip() and "faces" not in source.text.lower():
        hint = "Give each die its `faces`: see docs/reference/dice.md."
        context.report.warning("this file is not read", Place(context.folder.shown(names[0])), hint)
        return
    declared: Fields | None = DICE.read(context.yaml("dice"), context)
    if declared is None or not is_sound(declared):
        context.faulty.add(Part.DICE)
        return
    context.dice = {name: _die(name, given, context) for name, given in declared.items()}
    context.pieces = dice.Pieces(tuple(die.piece for die in context.dice.values()))


def _die(name: str, given: Fields, context: Context) -> Die:
    symbols = {dice.symbol_name(mark): mark for face in given["faces"] for mark in face if isinstance(mark, str)}
    for typed in symbols.values():
        words = [dice.symbol_name(word) for word in re.split(r"[ +&]+", typed) if word]
        if words[1:] and all(
            {word, word.removesuffix("s")} & symbols.keys() or word.strip("x×").isdigit() for word in words
        ):
            hint = "For several symbols on one face, list each of them: [hit, hit]."
            context.report.warning(f"`{typed}` is read as one symbol", given.at("faces"), hint)
    icons = {}
    for symbol, icon in given.get("icons", {}).items():
        if dice.symbol_name(symbol) not in symbols:
            hint = suggest(symbol, symbols, "Remove it, or put it on a face.")
            context.report.error(f"no face of this die has `{symbol}`", given["icons"].at(symbol), hint)
        icons[dice.symbol_name(symbol)] = icon
    with context.report.catching(given.at("faces")):
        icons |= {one: icon_name(one, context) for one in symbols if one not in icons and is_icon(one, context)}
    return Die(name, name_of(given, name, context), given["faces"], given.get("colour", ""), icons, given.place)


def pieces_for(texts: Iterable[str], context: Context) -> dice.Pieces:
    """The dice and decks that some expressions use. Raises `AlreadyReported` if those could not be read."""
    written = " ".join(texts).lower()
    unsound_decks = context.faulty & {Part.DECKS, Part.ENTRIES, Part.KINDS}
    if ("[" in written and Part.DICE in context.faulty) or (unsound_decks and re.search(r"\bdraw\s*\(", written)):
        raise AlreadyReported
    return context.pieces.used_by([written])
