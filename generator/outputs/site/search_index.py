"""The search index: each place that can be found, as plain text."""

from collections.abc import Iterator
from dataclasses import asdict, replace
from itertools import groupby
from typing import NamedTuple

from generator import bundled
from generator.model.entries import EntriesBlock, Entry, Kind
from generator.model.game import Game
from generator.model.languages import base_code, language
from generator.model.prints import Handout
from generator.model.tables import Row, Table, TableBlock
from generator.model.text import Block, Element, Node, Nodes, is_inline, plain
from generator.outputs.html.style import Style
from generator.outputs.site import paths, structure
from generator.outputs.site.scripts import data_module, module, modules

_STEMMERS = bundled.TEMPLATES / "site" / "vendor" / "stemmers"


class Document(NamedTuple):
    """A place that search can find. `text` has a line for each passage. `facts`, such as a cost, are always shown.

    `weight` settles near ties, and only an entry has more than 1.
    """

    address: str
    title: str
    context: str
    aliases: tuple[str, ...]
    text: str
    weight: float
    facts: tuple[str, ...] = ()


def search_script(game: Game, style: Style) -> str:
    """The script that is loaded when the search box is first used."""
    stemmer = f"vendor/stemmers/{base_code(game.language)}.js" if _has_stemmer(game.language) else "js/no-stemmer.js"
    places = [document._asdict() for document in _documents(game)]
    return "".join(
        (
            module("vendor/minisearch.js", style.source("site/vendor/minisearch.js")),
            module("stemmer", style.source(f"site/{stemmer}")),
            modules(style, "vocabulary", "ranking", "results"),
            data_module("search", {"language": asdict(language(game.language)), "places": places}),
        )
    )


def _has_stemmer(code: str) -> bool:
    return (_STEMMERS / f"{base_code(code)}.js").is_file()


def _documents(game: Game) -> Iterator[Document]:
    for address, nodes in structure.texts(game):
        one = structure.pointer(game, address)
        if address.type == "entry":
            yield _entry(game.entries[address.group][address.id], game.kinds[address.group])
        elif address.type == "table":
            yield from _table(game.tables[address.id], one.context)
        else:
            yield Document(
                paths.url(address), one.label, one.context, (), _lines(nodes), 0.8 if address.type == "roll" else 1
            )
    for kind in (kind for kind in game.kinds.values() if kind.listed):
        page = paths.url(paths.kind_page(kind.id))
        yield Document(page, kind.plural, game.words("cards"), (kind.name,), _lines(kind.text.nodes), 0.7)
    for handout in game.prints.values():
        if isinstance(handout, Handout):
            page = paths.url(paths.handout_page(handout.id))
            yield Document(page, handout.name, game.words("reference"), (), _lines(handout.prose.nodes), 0.6)
    yield Document(paths.HOME, game.title, game.words("home"), (), _lines((game.tagline, *game.pitch.nodes)), 0.6)


def _entry(entry: Entry, kind: Kind) -> Document:
    facts: list[str] = []
    lines: list[str] = []
    for name in kind.fields_of(entry):
        fact = entry.facts[name]
        if fact.label and kind.fields[name].is_brief:
            facts.append(fact.labelled.plain)
        else:  # On the page a label is bold. Here it needs a colon.
            lines += passages(replace(fact, label=fact.label and f"{fact.label}:").labelled.nodes)
    tags = ", ".join(tag for tag in entry.tags if tag.casefold() != entry.subtitle.casefold())
    text, weight = "\n".join(filter(None, (*lines, entry.subtitle, tags))), 1.3 if kind.glossary else 1.02
    return Document(paths.url(entry.address), entry.name, kind.name, entry.aliases, text, weight, tuple(facts))


def _table(table: Table, context: str) -> Iterator[Document]:
    """The table, and each row that has a name to be asked for by."""
    facts = (table.dice,) if table.dice else ()
    yield Document(paths.url(table.address), table.name, context, (), _lines((TableBlock(table=table),)), 1, facts)
    for row in table.rows:
        if row.name and not row.hidden:
            facts = (f"{table.dice} → {row.range}" if table.dice else str(row.range),) if row.range else ()
            yield Document(
                paths.url(table.row_address(row)), row.name, table.name, (), _lines(row.text.nodes), 0.9, facts
            )


def _lines(nodes: Nodes) -> str:
    """The text with a line for each passage."""
    return "\n".join(passages(nodes))


def passages(nodes: Nodes) -> Iterator[str]:
    """Each paragraph, list item and table row, as plain text."""
    for is_run, group in groupby(nodes, is_inline):
        run = tuple(group)
        found = [plain(run)] if is_run else (text for node in run for text in _passages_in(node))
        yield from filter(None, found)


def _passages_in(node: Node | str) -> Iterator[str]:
    match node:
        case EntriesBlock():  # A listed entry is found on its own page.
            return
        case TableBlock(table=table):
            yield from passages(table.text.nodes)
            yield from (_row(row) for row in table.rows if not row.hidden)
        case Block():
            yield plain((node,))
        case Element(tag="tr"):
            yield " · ".join(filter(None, (plain((cell,)) for cell in node.children)))
        case Node():
            yield from passages(node.children)


def _row(row: Row) -> str:
    return " · ".join(filter(None, (str(row.range or ""), row.name, row.text.plain)))


def shortened(text: str, length: int = 160) -> str:
    return text if len(text) <= length else f"{text[:length].rsplit(' ', 1)[0]}…"


def software_licences(code: str) -> list[tuple[str, str]]:
    """The stemmer that a site in this language carries, if any, with its licence."""
    if not _has_stemmer(code):
        return []
    names = ("porter2",) if base_code(code) == "en" else ("Orama", "Snowball")
    return [(name, (_STEMMERS / f"{name.lower()}-LICENSE.txt").read_text("utf-8")) for name in names]
