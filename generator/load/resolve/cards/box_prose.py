"""Arranges the contents of a layout's box, once its look-ups are filled in, as paragraphs and rows of facts."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from generator.model.entries import Fact
from generator.model.text import Element, Node, Nodes, is_inline, walk

# A fact that is longer takes a line of its own.
_LONGEST_CELL = 44


def tidied(nodes: Nodes) -> Iterator[Node | str]:
    """Drop paragraphs that empty fields have left blank, and unwrap any that a look-up has filled with blocks."""
    for node in nodes:
        if not (isinstance(node, Element) and node.tag == "p"):
            yield node
        elif not _is_words(node.children):
            yield from _unwrapped(node.children)
        elif not _is_empty(node.children):
            yield node


def _is_words(nodes: Nodes) -> bool:
    """Whether the nodes are only inline text and line breaks."""
    return all(is_inline(one) or (isinstance(one, Element) and one.tag == "br") for one in walk(nodes))


def _is_empty(nodes: Nodes) -> bool:
    """Whether nothing would be printed. Empty emphasis counts as empty; an icon or a tick box does not."""
    return all(
        not one.strip() if isinstance(one, str) else isinstance(one, Element) and one.tag != "tick"
        for one in walk(nodes)
    )


def _unwrapped(children: Nodes) -> Iterator[Node | str]:
    """A paragraph's children as siblings: each run of inline text becomes a paragraph, and blocks stand alone."""
    for is_words, run in groupby(children, lambda node: _is_words((node,))):
        parts = tuple(run)
        if not is_words:
            yield from (Element((one,), tag="div") if is_inline(one) else one for one in parts)
        elif not _is_empty(parts):
            yield Element(parts, tag="p")


def fact_rows(facts: Sequence[Fact], columns: int) -> Iterator[Node | str]:
    """Short facts in rows of `columns` cells, and each long fact as a labelled paragraph."""

    def is_short(fact: Fact) -> bool:
        is_line = all(map(is_inline, fact.prose.inline))
        return columns > 1 and is_line and len(fact.prose.plain) <= _LONGEST_CELL and not fact.note

    for short, group in groupby(facts, is_short):
        run = list(group)
        if not short:
            yield from (node for fact in run for node in fact.labelled.nodes)
            continue
        for start in range(0, len(run), columns):
            yield Element(tuple(map(_cell, run[start : start + columns])), tag="tr")


def _cell(fact: Fact) -> Element:
    tick = (Element(tag="tick"),) if fact.tick else ()
    label = (Element((*tick, fact.label), tag="label"), " ") if fact.label else tick
    return Element((*label, *fact.prose.inline), tag="td")
