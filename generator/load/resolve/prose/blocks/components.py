"""The `components` block: what is in the box, with counts and small pictures."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from generator.diagnostics import Problem, suggest
from generator.load import limits
from generator.load.content.theme_file import LOOK
from generator.load.fields.scalars import Id, Integer, Text
from generator.load.fields.shapes import Key, ListOf, Record, is_sound
from generator.load.resolve.catalogue import Catalogue
from generator.load.resolve.prose.blocks.base import BlockType, Fenced
from generator.model.components import Component, Components, Thumbnail
from generator.model.designs import Design
from generator.model.die_prints import DiePrint
from generator.model.game import Game
from generator.model.prints import Board, Deck, Handout, Print, Tokens
from generator.model.rewriting import rewritten
from generator.model.secrets import GM
from generator.model.text import Block, DieFace, Icon, Nodes, walk

_MOST_LISTED, _MOST_PICTURES = 100, 3
_OUR_KEY = re.compile(r"^(only|also):", re.MULTILINE)
_SUPPLY = Record(
    {"name": Key(Text(), required=True), "count": Key(Integer(1, limits.COPIES)), "icon": LOOK["icon"]},
    shorthand="name",
)
_KEYS = Record(
    {
        "only": Key(ListOf(Id(), 1, _MOST_LISTED), "Only these prints, in this order."),
        "also": Key(ListOf(_SUPPLY, most=_MOST_LISTED), "What is needed and is not printed, such as dice."),
    }
)


def _make(block: Fenced) -> Components | None:
    """The list, still without its prints. A block that has words and none of our keys is printed as typed."""
    catalogue = block.catalogue
    if block.body.strip() and not _OUR_KEY.search(block.body):
        return None
    # On a card, the list would hold a picture of itself.
    if not block.chapter and not Path(block.place.file).is_relative_to(catalogue.context.folder.shown("handouts")):
        message = "a `components` block works only in a chapter or a handout, so this prints as typed"
        catalogue.context.report.warning(message, block.place, "Move it to one.")
        return None
    given = block.keys()
    supplies = (one for one in given.get("also", ()) if is_sound(one))
    return Components(
        items=tuple(
            Component(one["name"], one.get("count", 1), (Icon(name=one["icon"]),) if "icon" in one else ())
            for one in supplies
        ),
        wanted=tuple((name, given.item_at("only", number)) for number, name in enumerate(given.get("only", ()))),
        is_for_gm=catalogue.guard.is_inside,
    )


def with_components(game: Game, catalogue: Catalogue) -> Game:
    """The game with its prints added to each `components` block."""
    pieces = {name: one for name, one in game.prints.items() if isinstance(one, Deck | Tokens)}
    handouts = (one for one in (*game.prints.values(), game.kit and game.kit.zine) if isinstance(one, Handout))
    texts = (*(one.prose for one in game.chapters), *(one.prose for one in handouts))
    has_block = any(isinstance(node, Components) for text in texts for node in walk(text.nodes))

    def filled(block: object) -> object:
        if not isinstance(block, Components):
            return block
        items = (_component(pieces[name], block, catalogue) for name in _chosen(block, pieces, catalogue))
        return replace(block, items=(*items, *block.items), wanted=())

    # After an error, some prints may be missing.
    return rewritten(game, filled, skipping=Design) if has_block and not catalogue.context.report.failed else game


def _chosen(block: Components, pieces: Mapping[str, Print], catalogue: Catalogue) -> Iterator[str]:
    """The ids of the prints that a block lists. A split deck's own id stands for all of its decks."""
    guard, sources = catalogue.guard, {name: deck.source for name, deck in catalogue.decks.items()}
    shown = [name for name in pieces if block.is_for_gm or name not in guard.prints]
    if not block.wanted:
        yield from shown
    for wanted, place in (pair for pair in block.wanted if pair[0] not in catalogue.empty_prints):
        with catalogue.context.report.catching(place):
            if not (named := [name for name in pieces if wanted in (name, sources.get(name))]):
                hint = suggest(wanted, pieces, "Name something in prints.yaml that is cut out.")
                raise Problem(f"there is no deck, board, die or set of tokens `{wanted}`", hint)
            if set(named).isdisjoint(shown):
                raise Problem(f"`{wanted}` is for the GM, and everyone sees this", "Move it into a `> [!GM]` block.")
            yield from (name for name in named if name in shown)


def _component(piece: Deck | Tokens, block: Components, catalogue: Catalogue) -> Component:
    if isinstance(piece, DiePrint):
        return Component(piece.name, piece.copies, _die_picture(piece, catalogue))
    if isinstance(piece, Tokens):
        return Component(piece.name, piece.count, tuple(_token_pictures(piece)))
    guard = catalogue.guard
    public = [(entry, sides) for entry, sides in piece.sides if not guard.keeps(entry.address)]
    counts_all = guard.audience == GM or piece.id in guard.prints
    count = (piece if counts_all else replace(piece, entries=tuple(entry for entry, _ in public))).count
    pictures = []
    for entry, sides in (piece.sides if block.is_for_gm else public)[:1]:
        card = replace(
            piece,
            entries=(replace(entry, copies=1),),
            designs=(replace(sides, back=None),),
            numbers=(),
            numbered=False,
            back=None,
            copies=1,
            blanks=0,
            blank=None,
            blank_design=None,
        )
        pictures.append(Thumbnail(piece=card, icons=icons_on(sides.front, entry.icon)))
    return Component(piece.name, count, tuple(pictures))


def _token_pictures(tokens: Tokens) -> Iterator[Block]:
    """The first few faces. Tokens that are all alike show both their sides."""
    faces = tokens.faces[:_MOST_PICTURES]
    if len(faces) == 1 and not isinstance(tokens, Board):
        faces = faces[0].sides
    for face in faces:
        piece = replace(tokens, faces=(replace(face, copies=1, back=None),))
        yield Thumbnail(piece=piece, icons=icons_on(face.design, "" if face.value else face.icon), among=len(faces))


def _die_picture(dice: DiePrint, catalogue: Catalogue) -> Nodes:
    sides = len(dice.die.faces)
    return (DieFace((str(sides),), label=dice.name, sides=sides, colour=dice.die.colour),)


def icons_on(design: Design | None, otherwise: str) -> tuple[Icon, ...]:
    """The icons on a card or token, for their credit. `otherwise` is the icon of one that has no layout."""
    return tuple(Icon(name=name) for name in sorted(design.icons if design else {otherwise}) if name)


COMPONENTS = BlockType("components", _make, _KEYS, is_common=True)
