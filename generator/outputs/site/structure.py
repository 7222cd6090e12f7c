"""A game's text by address: its sections, and which places mention each entry, table and roll."""

from collections.abc import Iterator
from dataclasses import dataclass

from generator.model.charts import Chart
from generator.model.game import Chapter, Game
from generator.model.tables import TableBlock
from generator.model.text import Address, Heading, Link, Node, Nodes, plain, walk
from generator.outputs.site import paths


@dataclass(frozen=True)
class Section:
    """A heading and what follows it, up to the next. A chapter's opening has level 1."""

    address: Address
    title: str
    level: int
    nodes: Nodes


@dataclass(frozen=True)
class Pointer:
    """A link in a list. `context` says what sort of thing it leads to, or which chapter that is in."""

    label: str
    href: str
    context: str = ""


def sections(chapter: Chapter) -> list[Section]:
    parts: list[tuple[Address, str, int, list[Node | str]]] = [(chapter.address, chapter.title, 1, [])]
    for node in chapter.prose.nodes:
        if isinstance(node, Heading) and node.id:
            parts.append((Address("heading", node.id, chapter.id), plain(node.children) or node.id, node.level, []))
        else:
            parts[-1][3].append(node)
    return [Section(address, title, level, tuple(nodes)) for address, title, level, nodes in parts]


def context(game: Game, address: Address) -> str:
    """What to show beside a link to this address: an entry's kind, a heading's chapter, a row's table or a type."""
    match address.type:
        case "entry":
            return game.kinds[address.group].name
        case "heading":
            return game.names[Address("chapter", address.group)]
        case "row":
            return game.tables[address.group].name
    return game.words(f"a-{address.type}")


def pointer(game: Game, address: Address) -> Pointer:
    return Pointer(game.names.get(address) or address.id, paths.href(address), context(game, address))


def texts(game: Game) -> Iterator[tuple[Address, Nodes]]:
    """The address and text of each section, table, roll and listed entry, in that order."""
    for chapter in game.chapters:
        yield from ((section.address, section.nodes) for section in sections(chapter))
    for table in game.tables.values():
        rows = (node for row in table.rows for node in (f" {row.name} ", *row.text.nodes))
        yield table.address, (*table.text.nodes, *rows)
    for roll in game.rolls.values():
        if roll.explorer:
            yield roll.address, roll.text.nodes
    for kind in (kind for kind in game.kinds.values() if kind.listed):
        shown = kind.listed_fields
        for entry in game.entries[kind.id].values():
            facts = (entry.facts[name] for name in shown if name in entry.facts)
            yield entry.address, tuple(node for fact in facts for node in fact.labelled.nodes)


def mentions(game: Game) -> dict[Address, list[Address]]:
    """For each entry, table and roll, the places that link to it or show it."""
    found: dict[Address, dict[Address, None]] = {}
    uses = ((roll.address, Address("table", roll.table)) for roll in game.rolls.values() if roll.explorer)
    links = ((source, target) for source, nodes in texts(game) for target in _targets(nodes))
    for source, target in (*links, *uses):
        if target != source:
            found.setdefault(target, {})[source] = None
    return {target: list(sources) for target, sources in found.items()}


def _targets(nodes: Nodes) -> Iterator[Address]:
    """The addresses that this text links to or shows. A link to a row counts as one to its table."""
    for node in walk(nodes, into_blocks=True):
        match node:
            case Link(target=target):
                yield Address("table", target.group) if target.type == "row" else target
            case TableBlock():
                yield node.table.address
            case Chart() if node.roll:
                yield Address("roll", node.roll)
