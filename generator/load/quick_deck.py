"""`deck`: makes up a game of one deck, round a spreadsheet that has no game folder."""

import os
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from generator.diagnostics import AlreadyReported, Place, Problem, Report
from generator.load import limits
from generator.load.content.kinds import ENTRY_KEYS
from generator.load.content.theme import bundled_theme
from generator.load.context import Context, run
from generator.load.deck_layout import DeckLayout, read_layout
from generator.load.deck_plan import Plan, plan
from generator.load.fields import glyphs, pictures
from generator.load.files.made_up import MadeUp, as_node, fonts_at
from generator.load.files.nodes import Mapping, Scalar
from generator.load.game import read_game
from generator.load.group_looks import group_looks
from generator.model import gm_words
from generator.model.audience import for_audience
from generator.model.entries import Entry, Kind
from generator.model.facts import Fact
from generator.model.game import FORMAT, Game, Words
from generator.model.look import Theme
from generator.model.prints import Deck
from generator.model.rewriting import rewritten
from generator.model.secrets import PLAYERS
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
    audience: str = PLAYERS
    sheets: Sequence[str] = ()


@dataclass(frozen=True)
class QuickDeck:
    """`game` is the audience's copy of `whole`. `used` and the rest are as in `Plan`."""

    whole: Game
    game: Game
    deck: Deck
    used: dict[str, str]
    unused: list[str]
    unused_parts: list[str]
    tabs: list[str]


def load_deck(request: DeckRequest, report: Report) -> QuickDeck | None:
    if request.path.is_symlink():
        request = replace(request, path=Path(os.path.realpath(request.path)))
    return run(lambda context: _load(request, context), request.path.parent, Place(str(request.path)), report)


def _load(request: DeckRequest, context: Context) -> QuickDeck | None:
    context.folder.encoding = request.encoding
    try:
        layout = read_layout(request.layout, context) if request.layout else None
    except AlreadyReported:
        return None
    planned = plan(request.path.name, request.mapped, context, layout.fields if layout else None, request.sheets)
    if context.report.failed:
        return None
    _check_count(planned.rows, request.path.name)
    for row in planned.rows:
        _show_picture_on_back(row)
    patterns = _tell_groups_apart(planned.rows, bundled_theme(request.theme))
    context.made_up = _made_up(request, planned, layout)
    whole = read_game(context, audience=request.audience)
    if context.report.failed:
        return None
    whole = _adjusted(whole, planned.details, patterns)
    game = for_audience(whole)
    if not isinstance(deck := game.prints.get("deck"), Deck):
        raise Problem("every card is for the GM, so there is nothing to print", "Add --audience gm.")
    used, unused = planned.used, planned.unused
    if layout:
        shown = {*layout.fields, "name", "copies", "layout", "back", "audience"}
        shown |= {name for sides in deck.designs for side in (sides.front, sides.back) if side for name in side.shown}
        unused = [*(column for column, name in used.items() if name not in shown), *unused]
        used = {column: name for column, name in used.items() if name in shown}
    return QuickDeck(whole, game, deck, used, unused, list(dict.fromkeys(planned.unused_parts)), planned.tabs)


def _check_count(rows: list[Mapping], file: str) -> None:
    if len(rows) > limits.CARDS:
        raise Problem(f"this file has {len(rows):,} cards, over the limit of {limits.CARDS:,}", "Split it.")
    if all(_text(row, "copies") == "0" for row in rows):
        hint = "Every card has 0 copies." if rows else "It needs a row of headings, then a row for each card."
        raise Problem(f"there are no cards to print in {file}", hint)


def _made_up(request: DeckRequest, planned: Plan, layout: DeckLayout | None) -> MadeUp:
    fonts = fonts_at(request.fonts)
    title = request.title or unicodedata.normalize("NFC", request.path.stem).replace("_", " ").replace("-", " ")
    if glyphs.missing(title, fonts):
        raise Problem(f"no font has every character of the title “{title}”", "Use --title or --font.")
    deck = {"name": title, "entries": "card", "numbered": request.numbered, "continues": request.continues}
    files = {
        "game": {"format": FORMAT, "title": title.strip() or "Cards", "theme": request.theme},
        "kinds": {"card": _kind(planned, layout)},
        "layouts": layout.file if layout else "",
        "prints": {"decks": {"deck": deck}},
    }
    nodes = {stem: as_node(value, Place(str(request.path))) for stem, value in files.items()}
    return MadeUp(nodes, fonts, {"card": planned.rows}, is_plain=True, with_icons=bool(layout))


def _kind(planned: Plan, layout: DeckLayout | None) -> dict[str, object]:
    """The built-in card's badge holds plain words. Under a layout, a cost may be icons."""
    labels = {"cost": planned.cost_label} | {key: one for key, one in planned.labels.items() if key not in ENTRY_KEYS}
    types = dict.fromkeys(labels, "prose") | {"cost": "prose" if layout else "text"}
    fields = {key: {"type": types[key], "label": labels[key], "required": False, "secret": False} for key in labels}
    body = [*planned.details[:1], "text", *(key for key in labels if key not in ("cost", *planned.details))]
    card = {"badge": "cost", "body": body, "omit": planned.details[1:]}
    return {"fields": fields, "card": card, "autolink": False, **(layout.chosen if layout else {})}


def _text(row: Mapping, key: str) -> str:
    cell = row.pairs.get(key, (None, None))[1]
    return " ".join(cell.text.split()) if isinstance(cell, Scalar) else ""


def _show_picture_on_back(row: Mapping) -> None:
    if (path := _text(row, "back")).lower().endswith(pictures.SUFFIXES):
        key, cell = row.pairs["back"]
        row.pairs["back"] = key, Scalar(f"![](<{path}>)", cell.place)


def _tell_groups_apart(rows: list[Mapping], theme: Theme) -> dict[str, str]:
    """Give cards with no colour of their own a colour and an icon by their subtitle. Returns their patterns, by id.

    The players' groups choose first, so that their cards look the same in both copies.
    """
    groups = {n: _text(row, "subtitle").lower() for n, row in enumerate(rows) if not _text(row, "colour")}
    groups = {number: group for number, group in groups.items() if group}
    public = [group for number, group in groups.items() if not _is_for_gm(rows[number])]
    looks = group_looks(list(dict.fromkeys(groups.values())), theme) | group_looks(list(dict.fromkeys(public)), theme)
    for number, group in groups.items():
        for key, value in (("colour", looks[group].colour), ("icon", looks[group].icon)):
            if not _text(row := rows[number], key):
                row.pairs[key] = Scalar(key, row.place), Scalar(value, row.place)
    return {str(number): looks[group].pattern for number, group in groups.items()}


def _is_for_gm(row: Mapping) -> bool:
    return gm_words.of_audience(_text(row, "audience")) is gm_words.Marking.GM


def _adjusted(game: Game, details: list[str], patterns: dict[str, str]) -> Game:
    """Hides the kind's name, sets each card's pattern, and joins its details. A game's files cannot ask for these."""

    def adjusted(part: object) -> object:
        match part:
            case Kind():
                return replace(part, name="", plural="")
            case Entry():
                return replace(_with_details(part, details, game.words), pattern=patterns.get(part.id, ""))
        return part

    return rewritten(replace(game, id="deck"), adjusted)


def _with_details(entry: Entry, details: list[str], words: Words) -> Entry:
    """Joins the short facts into one paragraph, stored under the first one's name. A `false` one is left out."""
    facts = [entry.facts[name] for name in details if name in entry.facts and entry.facts[name].prose.plain != "false"]
    said = (replace(fact, prose=Prose.of(words("yes"))) if fact.prose.plain == "true" else fact for fact in facts)
    line = [node for fact in said for node in ("\xa0· ", *fact.labelled.inline)][1:]
    others = {name: fact for name, fact in entry.facts.items() if name not in details}
    return (
        replace(entry, facts=others | ({details[0]: Fact("", Prose.of(*line))} if line else {})) if details else entry
    )
