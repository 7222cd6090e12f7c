"""What the book shows of a game: its chapters, and at the back whatever they leave out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from generator.model.charts import Chart
from generator.model.entries import EntriesBlock, Entry
from generator.model.game import Chapter, Game
from generator.model.names import filing_key
from generator.model.rolls import Roll
from generator.model.tables import TableBlock
from generator.model.text import Address, Block, Heading, Link, Node, Nodes, Prose, walk


@dataclass(frozen=True)
class Listing:
    """A part of the reference at the back. One with no `id` goes on from the one before, and has no heading."""

    id: str
    title: str
    nodes: Nodes


def chapters(game: Game) -> list[Chapter]:
    """The game's chapters, without their heat maps if the book omits those."""
    if "heat-maps" not in game.book.omit:
        return list(game.chapters)
    return [replace(one, prose=Prose(_without_heat_maps(one.prose.nodes))) for one in game.chapters]


def _without_heat_maps(nodes: Nodes) -> Nodes:
    """Remove heat maps, and any heading or container that held nothing else."""
    kept: list[Node | str] = []
    emptied = False
    for node in reversed(nodes):
        if isinstance(node, Chart) and node.shape == "grid":
            emptied = True
        elif isinstance(node, Heading):
            if not (emptied and (not kept or (isinstance(kept[-1], Heading) and kept[-1].level <= node.level))):
                kept.append(node)
                emptied = False
        elif isinstance(node, str | Block):
            kept.append(node)
            emptied = False
        elif (inner := _without_heat_maps(node.children)) or not node.children:
            kept.append(replace(node, children=inner))
            emptied = False
        else:
            emptied = True
    return tuple(reversed(kept))


def shown_in(nodes: Nodes, chapter: str = "") -> Iterator[Address]:
    """The addresses of the entries, tables and headings that some prose shows in full."""
    for node in walk(nodes):
        if isinstance(node, EntriesBlock):
            yield from (entry.address for entry in node.entries)
        elif isinstance(node, TableBlock):
            yield node.table.address
        elif isinstance(node, Heading) and node.id:
            yield Address("heading", node.id, chapter)


def glossary(game: Game) -> list[Entry]:
    kinds = {kind.id for kind in game.kinds.values() if kind.glossary and kind.listed}
    terms = (entry for entry in game.glossary if entry.kind in kinds and "glossary" not in game.book.omit)
    return sorted(terms, key=lambda entry: filing_key(entry.name, game.language))


def listings(game: Game, terms: Sequence[Entry]) -> Iterator[Listing]:
    """The entries and tables that no chapter shows, so that the book is complete and every link leads somewhere."""
    if "reference" in game.book.omit:
        return
    shown = {address for chapter in game.chapters for address in shown_in(chapter.prose.nodes)}
    shown |= {entry.address for entry in terms if game.kinds[entry.kind].fields_of(entry) in ([], ["text"])}
    for kind in (kind for kind in game.kinds.values() if kind.listed):
        if entries := tuple(entry for entry in game.entries[kind.id].values() if entry.address not in shown):
            fields = tuple(kind.fields[name] for name in kind.listed_fields)
            style = "stats" if kind.style == "stats" else "list"
            block = EntriesBlock(kind_name=kind.name, entries=entries, fields=fields, style=style, stats=kind.stats)
            yield Listing(f"kind.{kind.id}", kind.plural, (*kind.text.nodes, block))
    if tables := tuple(TableBlock(table=table) for table in game.tables.values() if table.address not in shown):
        yield Listing("tables", game.words("tables"), tables)


def as_nodes(listed: Sequence[Listing]) -> Nodes:
    """The listings as if they were one chapter, with a heading for each title."""
    nodes: list[Node | str] = []
    for one in listed:
        nodes += [Heading((one.title,), level=2, id=one.id), *one.nodes] if one.id else one.nodes
    return tuple(nodes)


def as_listings(nodes: Nodes, whole: Sequence[Listing]) -> list[Listing]:
    """Turn a stretch of `as_nodes(whole)` back into listings."""
    titles = {one.id: one.title for one in whole if one.id}
    found: list[Listing] = []
    for node in nodes:
        if isinstance(node, Heading) and node.id in titles:
            found.append(Listing(node.id, titles[node.id], ()))
        else:
            last = found.pop() if found else Listing("", "", ())
            found.append(replace(last, nodes=(*last.nodes, node)))
    return found


def rolls(game: Game) -> list[Roll]:
    """The rolls for the reference: those that players make, and any other that something links to."""
    if {"rolls", "reference"} & {*game.book.omit} or not game.rolls:
        return []
    texts = [game.pitch, *(one.text for group in (game.kinds, game.rolls) for one in group.values())]
    texts += [chapter.prose for chapter in game.chapters]
    texts += [Prose((TableBlock(table=table),)) for table in game.tables.values()]
    texts += [fact.labelled for kind in game.entries.values() for one in kind.values() for fact in one.facts.values()]
    nodes = walk((node for text in texts for node in text.nodes), into_blocks=True)
    linked = {node.target for node in nodes if isinstance(node, Link)}
    return [roll for roll in game.rolls.values() if roll.explorer or roll.address in linked]
