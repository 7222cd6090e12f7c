"""A game of one deck, made from a spreadsheet with no configuration."""

import os
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from generator.diagnostics import AlreadyReported, Place, Problem, Report
from generator.load import limits
from generator.load.content.kinds import BUILT_IN_FIELDS, ENTRY_KEYS, KindDraft
from generator.load.content.theme import bundled_theme
from generator.load.content.words import english
from generator.load.context import Context, run
from generator.load.deck_layout import fields_named, read_choice, resolve_with_icons
from generator.load.deck_plan import plan
from generator.load.fields import glyphs, pictures
from generator.load.fields.scalars import Markdown, Text
from generator.load.fields.shapes import Fields, Key, Record
from generator.load.files.folder import Folder
from generator.load.files.fonts import nearest_weights, read_fonts
from generator.load.files.nodes import Mapping, Scalar
from generator.load.group_looks import group_looks
from generator.load.resolve.cards.maker import CardMaker
from generator.load.resolve.catalogue import Catalogue, DeckList
from generator.load.resolve.prints.pieces import PieceReader, check_count
from generator.load.resolve.prose.resolver import resolve
from generator.model.entries import Entry, Fact, Field, Kind, Slots
from generator.model.game import Game, Words
from generator.model.look import Theme
from generator.model.prints import Back, Deck
from generator.model.sizes import CARDS
from generator.model.text import Prose


@dataclass(frozen=True)
class DeckRequest:
    """`mapped` pairs fields with columns. Mapping `text` again adds a further, labelled paragraph."""

    path: Path
    mapped: Sequence[tuple[str, str]] = ()
    title: str = ""
    theme: str = "comic"
    fonts: Sequence[Path] = ()
    numbered: bool = False
    encoding: str = ""
    layout: str = ""
    continues: str = "cards"


@dataclass(frozen=True)
class QuickDeck:
    """`used` gives the field that each column fills."""

    game: Game
    deck: Deck
    used: dict[str, str]
    unused: list[str]


def load_deck(request: DeckRequest, report: Report) -> QuickDeck | None:
    if request.path.is_symlink():
        request = replace(request, path=Path(os.path.realpath(request.path)))
    return run(lambda context: _load(request, context), request.path.parent, Place(str(request.path)), report)


def _load(request: DeckRequest, context: Context) -> QuickDeck | None:
    context.folder.encoding = request.encoding
    files = [path.resolve() for path in request.fonts]
    fonts = nearest_weights([font for path in files for font in read_fonts(Folder(path.parent), path.name)])
    theme = replace(bundled_theme(request.theme), fonts=fonts)
    layouts, chosen, named = None, None, None
    if request.layout:
        with suppress(AlreadyReported):
            layouts, chosen = read_choice(request.layout, context)
            named = [
                name
                for one in dict.fromkeys((*chosen.values(), *layouts.own))
                for name in fields_named(layouts.find(one, None))
            ]
        if context.report.failed:
            return None
    planned = plan(request.path.name, request.mapped, context, named)
    rows, extra = planned.rows, [Field(name, "prose", label) for name, label in planned.labels.items()]
    # The built-in card's badge holds plain words. Under a layout, a cost may be icons.
    cost = Field("cost", "prose" if layouts else "text", planned.cost_label)
    fields = BUILT_IN_FIELDS | {one.name: one for one in (cost, *extra)}
    body = (*planned.details[:1], "text", *(name for name in planned.labels if name not in planned.details))
    slots = Slots("name", "subtitle", "cost", body, "", "back")
    kind = Kind("card", "", "", fields, slots, theme.colour, theme.icon, theme.pattern)
    shape = Record(
        ENTRY_KEYS | {one.name: Key(Markdown() if one.type == "prose" else Text()) for one in (cost, *extra)}
    )

    if len(rows) > limits.CARDS:
        raise Problem(f"this file has {len(rows):,} cards, over the limit of {limits.CARDS:,}", "Split it.")
    read = {str(number): card for number, row in enumerate(rows) if (card := _card(row, shape, context)) is not None}
    glyphs.check(
        context,
        fonts,
        "Give a font that has it with --font FILE.ttf, or under `fonts` in a game's game.yaml.",
    )
    words = Words(english())
    kinds = {"card": KindDraft(kind, shape, given=chosen)}
    catalogue = Catalogue(
        context, words, kinds, {"card": read}, resolve_with_icons if layouts else resolve, marks=False
    )
    entries = {name: _with_details(catalogue.entry("card", name), planned.details, words) for name in read}
    _tell_groups_apart(entries, read, theme)
    if context.report.failed:
        return None
    title = request.title or unicodedata.normalize("NFC", request.path.stem).replace("_", " ").replace("-", " ")
    if glyphs.missing(title, fonts):
        raise Problem(f"no font has every character of the title “{title}”", "Use --title or --font.")
    deck = Deck(
        id="deck",
        name=title,
        entries=tuple(entry for entry in entries.values() if entry.copies),
        size=CARDS["poker"],
        back=Back(title, "", theme.icon, theme.colour, theme.pattern),
        numbered=request.numbered,
        continues=request.continues,
        place=Place(str(request.path)),
    )
    if not deck.count:
        hint = "Every card has 0 copies." if rows else "It needs a row of headings, then a row for each card."
        raise Problem(f"there are no cards to print in {request.path.name}", hint)
    check_count(deck.count, title)
    icons = frozenset({theme.icon, *(entry.icon for entry in deck.entries)})
    game = Game(id="deck", title=title, theme=theme, words=words, kinds={"card": kind}, icons=icons)
    game = replace(game, entries={"card": entries})
    used, unused = planned.used, planned.unused
    if layouts and named is not None:
        deck = _laid_out(deck, game, CardMaker(catalogue, layouts, theme))
        shown = {*named, "name", "copies", "layout", "back"}
        shown |= {name for sides in deck.designs for side in (sides.front, sides.back) if side for name in side.shown}
        unused = [*(column for column, name in used.items() if name not in shown), *unused]
        used = {column: name for column, name in used.items() if name in shown}
    return QuickDeck(replace(game, prints={"deck": deck}), deck, used, unused)


def _laid_out(deck: Deck, game: Game, cards: CardMaker) -> Deck:
    catalogue, given = cards.catalogue, Fields(deck.place or Place(""))
    given.update(continues=deck.continues, numbered=deck.numbered)
    for name, entry in game.entries["card"].items():
        catalogue.read["card"][name].update(colour=entry.colour, icon=entry.icon)
    catalogue.about = {"title": game.title}
    catalogue.decks = {
        deck.id: DeckList(deck.id, deck.name, tuple(("card", name) for name in game.entries["card"]), ("card",), given)
    }
    with catalogue.context.report.catching(deck.place):
        deck = PieceReader(game, cards, {}).deck(given, {"id": deck.id, "name": deck.name, "place": deck.place})
    cards.tell()
    return deck


def _card(row: Mapping, shape: Record, context: Context) -> Fields | None:
    name, back = (row.pairs.get(key, (None, None))[1] for key in ("name", "back"))
    if isinstance(back, Scalar) and back.text.strip().lower().endswith(pictures.SUFFIXES):
        row.pairs["back"] = row.pairs["back"][0], Scalar(f"![](<{back.text.strip()}>)", back.place)
    context.owner = " ".join(name.text.split())[:80] if isinstance(name, Scalar) else ""
    card: Fields | None = shape.read(row, context)
    return card


def _with_details(entry: Entry, details: list[str], words: Words) -> Entry:
    """The short facts run on in one paragraph, which takes the place of the first. One that is false is not said."""
    facts = [entry.facts[name] for name in details if name in entry.facts and entry.facts[name].prose.plain != "false"]
    said = (replace(fact, prose=Prose.of(words("yes"))) if fact.prose.plain == "true" else fact for fact in facts)
    line = [node for fact in said for node in ("\xa0· ", *fact.labelled.inline)][1:]
    others = {name: fact for name, fact in entry.facts.items() if name not in details}
    return (
        replace(entry, facts=others | ({details[0]: Fact("", Prose.of(*line))} if line else {})) if details else entry
    )


def _tell_groups_apart(entries: dict[str, Entry], read: dict[str, Fields], theme: Theme) -> None:
    """Cards with no colour of their own take a look by their subtitle."""
    groups = {
        name: card["subtitle"].lower() for name, card in read.items() if "subtitle" in card and "colour" not in card
    }
    looks = group_looks(list(dict.fromkeys(groups.values())), theme)
    for name, group in groups.items():
        colour, icon, pattern = looks[group]
        entries[name] = replace(entries[name], colour=colour, icon=read[name].get("icon", icon), pattern=pattern)
