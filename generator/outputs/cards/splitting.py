"""Splits prose between words, or between the rows of a table, so that it can go on to another card."""

import re
from dataclasses import replace

from generator.model.entries import EntriesBlock
from generator.model.joined_icons import is_joined
from generator.model.tables import TableBlock
from generator.model.text import Element, Heading, Node, Nodes, is_inline

# A word with the space after it. A very long one, or a script with no spaces, is taken in short runs.
# A number that starts a line stays with the word after it.
_STEP = re.compile(r"\s*(?:^\d+[.)] )?\S{1,24}\s*|\s+")
_SENTENCE_END = re.compile(r"[.!?。！？][\"”’)]*\s*$")


def _is_table_head(node: Node | str) -> bool:
    return isinstance(node, Element) and node.tag == "thead"


def steps(nodes: Nodes) -> int:
    """How many pieces the prose can be split into."""
    return sum(map(_steps, nodes))


def _steps(node: Node | str) -> int:
    match node:
        case str():
            return len(_STEP.findall(node))
        case TableBlock():
            return len(node.table.rows)
        case EntriesBlock():
            return len(node.entries)
        case Element(tag="thead"):
            return 0
        case Element(tag="tr" | "label"):
            return 1
    return steps(node.children) if node.children and not is_joined(node) else 1


def pauses(nodes: Nodes) -> list[bool]:
    """For each piece, whether it ends a sentence, a paragraph or a row, and so is a good place to end a card."""
    return [pause for node in nodes for pause in _pauses(node)]


def _pauses(node: Node | str) -> list[bool]:
    if isinstance(node, str):
        return [bool(_SENTENCE_END.search(step)) for step in _STEP.findall(node)]
    if isinstance(node, Heading) or (isinstance(node, Element) and node.tag in ("label", "strong")):
        return [False] * _steps(node)
    if not node.children or is_joined(node) or (isinstance(node, Element) and node.tag in ("thead", "tr")):
        return [not is_inline(node)] * _steps(node)
    inner = pauses(node.children)
    return [*inner[:-1], True] if inner and not is_inline(node) else inner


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
    match node:
        case str():
            pieces = _STEP.findall(node)
            return "".join(pieces[:count]), "".join(pieces[count:])
        case EntriesBlock(entries=entries):
            return replace(node, entries=entries[:count]), replace(node, entries=entries[count:])
        case TableBlock(table=table):
            first, rest = (replace(table, rows=rows) for rows in (table.rows[:count], table.rows[count:]))
            return replace(node, table=first), replace(node, table=rest)
    head, tail = split(node.children, count)
    later = replace(node, children=(*filter(_is_table_head, head), *tail))
    if isinstance(later, Element) and later.tag == "ol":
        start = int(dict(later.attributes).get("start", 1)) + len(node.children) - len(tail)
        later = replace(later, attributes=(("start", str(start)),))
    return replace(node, children=head), later
