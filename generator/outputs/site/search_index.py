"""The search index: each place that can be found, as plain text."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from typing import Any, Literal, NamedTuple

from generator import bundled
from generator.model.entries import EntriesBlock, Entry, Kind
from generator.model.game import Game
from generator.model.languages import base_code, language
from generator.model.prints import Deck, Handout
from generator.model.rolls import Roll
from generator.model.tables import Table, TableBlock
from generator.model.text import Address, Link, Nodes, walk
from generator.outputs import credits
from generator.outputs.html.style import Style
from generator.outputs.site import paths, structure
from generator.outputs.site.navigation import Navigation
from generator.outputs.site.passages import WITH_DICE, Passage, Scores, read_passages, table_passages
from generator.outputs.site.scripts import data_module, module, modules
from generator.outputs.site.sheets import sheets_of

_STEMMERS = bundled.TEMPLATES / "site" / "vendor" / "stemmers"
_MODULES = ("thesaurus", "vocabulary", "question", "signals", "answers", "ranking", "results")
# The `likelihood` of the rows of a game's first roll, of its other rolls, and of rolls that count successes.
_FIRST_ROLL, _OTHER_ROLL, _COUNTED = 1.0, 0.85, 0.3

Sort = Literal["term", "entry", "card", "section", "table", "row", "roll", "kind", "handout", "page"]


class Place(NamedTuple):
    """Something that search can find. `facts`, such as a cost, are always shown. `questions` are never shown.

    Nor are `headings`: those that a section is under, or those of the sections that show a row's table.

    An entry's `sort` is `term` if it is in the glossary, and `card` if it is in a deck and no rule links to it.
    """

    sort: Sort
    address: str
    title: str
    context: str
    passages: Sequence[Passage]
    aliases: Sequence[str] = ()
    facts: Sequence[str] = ()
    questions: Sequence[str] = ()
    headings: Sequence[str] = ()


def search_script(game: Game, style: Style) -> str:
    """The script that is loaded when the search box is first used."""
    stemmer = f"vendor/stemmers/{base_code(game.language)}.js" if _has_stemmer(game.language) else "js/no-stemmer.js"
    places = [_as_data(place) for place in _with_questions(_places(game), game)]
    return "".join(
        (
            module("vendor/minisearch.js", style.source("site/vendor/minisearch.js")),
            module("stemmer", style.source(f"site/{stemmer}")),
            modules(style, *_MODULES),
            data_module("search", {"language": asdict(language(game.language)), "places": places}),
        )
    )


def _has_stemmer(code: str) -> bool:
    return (_STEMMERS / f"{base_code(code)}.js").is_file()


def _as_data(place: Place) -> dict[str, Any]:
    """The place as js/types.d.ts describes it. A passage leaves out its empty keys, which are most of them."""
    given = [one._asdict() | {"scores": one.scores and one.scores._asdict()} for one in place.passages]
    return place._asdict() | {"passages": [{key: value for key, value in one.items() if value} for one in given]}


def _with_questions(places: Iterator[Place], game: Game) -> Iterator[Place]:
    listed: dict[str, list[str]] = {}
    for question in game.questions:
        target = question.answer if isinstance(question.answer, Address) else paths.handout_page(question.answer)
        listed.setdefault(paths.url(target), []).append(question.text)
    return (place._replace(questions=listed.get(place.address, ())) for place in places)


def _places(game: Game) -> Iterator[Place]:
    cards, headings = _unlinked_cards(game), _headings_above(game)
    for address, nodes in structure.texts(game):
        one = structure.pointer(game, address)
        if address.type == "entry":
            yield _entry(game.entries[address.group][address.id], game.kinds[address.group], address in cards)
        elif address.type == "table":
            yield from _table(game.tables[address.id], one.context, headings.get(address, []), game)
        elif address.type == "roll":
            yield _roll(game.rolls[address.id], one.context, game)
        else:
            text = read_passages(nodes) or _listed_names(nodes)
            yield Place("section", paths.url(address), one.label, one.context, text, headings=headings[address])
    for kind in (kind for kind in game.kinds.values() if kind.listed):
        page = paths.url(paths.kind_page(kind.id))
        yield Place("kind", page, kind.plural, game.words("cards"), read_passages(kind.text.nodes), (kind.name,))
    for handout in game.prints.values():
        if isinstance(handout, Handout):
            page = paths.url(paths.handout_page(handout.id))
            yield Place("handout", page, handout.name, game.words("reference"), read_passages(handout.prose.nodes))
    yield from _pages(game)


def _listed_names(nodes: Nodes) -> list[Passage]:
    """The names in a section's `entries` blocks, for one that has no words of its own to show."""
    names = [entry.name for node in walk(nodes) if isinstance(node, EntriesBlock) for entry in node.entries]
    return [Passage(shortened(", ".join(names)), is_aside=True)] if names else []


def _headings_above(game: Game) -> dict[Address, list[str]]:
    """For each section, the headings that it is under in its chapter. For each table, the sections that show it."""
    found: dict[Address, list[str]] = {}
    for chapter in game.chapters:
        above: list[structure.Section] = []
        for section in structure.sections(chapter):
            above = [one for one in above if one.level < section.level]
            found[section.address] = [one.title for one in above[1:]]
            above.append(section)
            for block in (node for node in walk(section.nodes) if isinstance(node, TableBlock)):
                found.setdefault(block.table.address, []).append(section.title)
    return found


def _unlinked_cards(game: Game) -> set[Address]:
    """The entries that are in a deck and that no chapter links to. They seldom answer a question about the rules."""
    dealt = {entry.address for deck in game.prints.values() if isinstance(deck, Deck) for entry in deck.entries}
    nodes = (node for chapter in game.chapters for node in walk(chapter.prose.nodes))
    return dealt - {node.target for node in nodes if isinstance(node, Link)}


def _entry(entry: Entry, kind: Kind, is_card: bool) -> Place:
    facts: list[str] = []
    found: list[Passage] = []
    for name in kind.fields_of(entry):
        fact = entry.facts[name]
        if fact.label and kind.fields[name].is_brief:
            facts.append(fact.labelled.plain)
        else:  # On the page a label is bold. Here it needs a colon.
            found += read_passages(replace(fact, label=fact.label and f"{fact.label}:").labelled.nodes)
    tags = ", ".join(tag for tag in entry.tags if tag.casefold() != entry.subtitle.casefold())
    found += _lines(entry.subtitle, tags)
    sort: Sort = "term" if kind.glossary else "card" if is_card else "entry"
    return Place(sort, paths.url(entry.address), entry.name, kind.name, found, entry.aliases, facts)


def _table(table: Table, context: str, headings: Sequence[str], game: Game) -> Iterator[Place]:
    """The table, and each of its rows. A row with no name is called by its scores."""
    dice = (table.dice,) if table.dice else ()
    yield Place("table", paths.url(table.address), table.name, context, table_passages(table), facts=dice)
    likelihood = _likelihood(table, game)
    for row in (row for row in table.rows if not row.hidden):
        shown = f"{table.dice} → {row.range}" if table.dice else f"{game.words('score')} {row.range}"
        scores = Scores(row.range.low, row.range.high, likelihood) if row.range else None
        text = [Passage(row.text.plain or row.name, scores=scores)]
        title, facts = row.name or (shown if row.range else table.name), (shown,) if row.name and row.range else ()
        yield Place("row", paths.url(table.row_address(row)), title, table.name, text, facts=facts, headings=headings)


def _likelihood(table: Table, game: Game) -> float:
    """How likely "I rolled a 3" is to mean this table. The number is what the dice show, more often than a count."""
    rolls = [roll for roll in game.rolls.values() if roll.table and not roll.repeat]
    own = next((roll for roll in rolls if roll.table == table.id), None)
    if not own:
        return WITH_DICE
    if _counts(own) == 1:
        return _COUNTED
    # Nobody says that they rolled the difference of two counts, or the 1 that stands for true.
    if _counts(own) or re.search("[<=>]", own.mechanic.score):
        return 0
    return _FIRST_ROLL if own is rolls[0] else _OTHER_ROLL


def _counts(roll: Roll) -> int:
    """How many times the roll's score counts dice."""
    parts = roll.mechanic.score, *(text for _, text in roll.mechanic.lets)
    return len(re.findall(r"\bcount *\(", " ".join(parts), re.IGNORECASE))


def _roll(roll: Roll, context: str, game: Game) -> Place:
    """If a game's first roll counts successes, no row is for one die's face. The roll's text says which faces count."""
    found = read_passages(roll.text.nodes)
    if found and roll is next(iter(game.rolls.values())) and _counts(roll):
        found[0] = found[0]._replace(scores=Scores(1, None, _FIRST_ROLL))
    return Place("roll", paths.url(roll.address), roll.name, context, found)


def _pages(game: Game) -> Iterator[Place]:
    """The pages that rulepress adds, each with the names of the first things on it."""
    words, tabs = game.words, {tab.id for tab in Navigation(game, has_downloads=True).tabs}

    def page(path: str, title: str, names: Sequence[str], *aliases: str) -> Place:
        text = [Passage(shortened(", ".join(names)), is_aside=True)] if names else []
        return Place("page", paths.url(path), title, game.title, text, aliases)

    pitch = [*_lines(game.tagline), *read_passages(game.pitch.nodes)]
    facts = [fact for fact in (game.players and words("players", count=game.players), game.length) if fact]
    yield Place("page", paths.HOME, game.title, words("home"), pitch, (words("home"),), facts)
    if "rules" in tabs:
        yield page(paths.CONTENTS, words("contents"), [one.title for one in game.chapters], words("rules"))
    if "cards" in tabs:
        yield page(paths.CARDS, words("cards"), [kind.plural for kind in game.kinds.values() if kind.listed])
    if "odds" in tabs:
        yield page(paths.ODDS, words("odds"), [roll.name for roll in game.rolls.values() if roll.explorer])
    if "a-z" in tabs:
        yield page(paths.INDEX, words("a-z"), (), words("index"))
    if terms := [entry.name for entry in game.glossary if game.kinds[entry.kind].listed]:
        yield page(paths.GLOSSARY, words("glossary"), terms)
    if sheets := sheets_of(game):
        yield page(paths.SHEETS, words("play-tab"), [one.name for one in sheets])
    for sheet in sheets:
        yield Place("page", paths.url(paths.sheet_page(sheet.id)), sheet.name, words("play-tab"), _lines(sheet.text))
    printed = [Passage(one.name, is_aside=True) for one in game.prints.values()]
    yield Place("page", paths.DOWNLOADS, words("downloads"), game.title, printed, ("PDF",))
    yield Place("page", paths.CREDITS, words("credits"), game.title, _lines(credits.notice(game)))


def _lines(*texts: str) -> list[Passage]:
    return [Passage(text) for text in texts if text]


def shortened(text: str, length: int = 160) -> str:
    return text if len(text) <= length else f"{text[:length].rsplit(' ', 1)[0]}…"


def software_licences(code: str) -> list[tuple[str, str]]:
    """The stemmer that a site in this language carries, if any, with its licence."""
    if not _has_stemmer(code):
        return []
    names = ("porter2",) if base_code(code) == "en" else ("Orama", "Snowball")
    return [(name, (_STEMMERS / f"{name.lower()}-LICENSE.txt").read_text("utf-8")) for name in names]
