"""Splits prose between words, or between the rows of a table, so that it can go on to another card."""

import re
from dataclasses import replace

from generator.model.entries import EntriesBlock
from generator.model.tables import TableBlock
from generator.model.text import Element, Node, Nodes

# A word with the space after it. A very long one, or a script with no spaces, is taken in short runs.
_STEP = re.compile(r"\s*\S{1,24}\s*|\s+")


def _is_whole(node: Node) -> bool:
    return not node.children or (isinstance(node, Element) and node.tag in ("tr", "label"))


def _is_table_head(node: Node | str) -> bool:
    return isinstance(node, Element) and node.tag == "thead"


def steps(nodes: Nodes) -> int:
    """How many pieces the prose can be split into."""
    return sum(map(_steps, nodes))


def _steps(node: Node | str) -> int:
    if isinstance(node, str):
        return len(_STEP.findall(node))
    if isinstance(node, TableBlock | EntriesBlock):
        return len(node.table.rows if isinstance(node, TableBlock) else node.entries)
    return 0 if _is_table_head(node) else 1 if _is_whole(node) else steps(node.children)


def split(nodes: Nodes, count: int) -> tuple[Nodes, Nodes]:
    """The first `count` pieces, and the rest. Emphasis, lists and table headings carry on across the break."""
    for number, node in enumerate(nodes):
        if count <= 0:
            return nodes[:number], nodes[number:]
        if count < (size := _steps(node)):
            head, tail = _split(node, count)
            return (*nodes[:number], head), (tail, *nodes[number + 1 :])
        count -= size
    return nodes, ()


def _split(node: Node | str, count: int) -> tuple[Node | str, Node | str]:
    if isinstance(node, str):
        pieces = _STEP.findall(node)
        return "".join(pieces[:count]), "".join(pieces[count:])
    if isinstance(node, EntriesBlock):
        return replace(node, entries=node.entries[:count]), replace(node, entries=node.entries[count:])
    if isinstance(node, TableBlock):
        first, rest = (replace(node.table, rows=rows) for rows in (node.table.rows[:count], node.table.rows[count:]))
        return replace(node, table=first), replace(node, table=rest)
    head, tail = split(node.children, count)
    later = replace(node, children=(*filter(_is_table_head, head), *tail))
    if isinstance(later, Element) and later.tag == "ol":
        start = int(dict(later.attributes).get("start", 1)) + len(node.children) - len(tail)
        later = replace(later, attributes=(("start", str(start)),))
    return replace(node, children=head), later
