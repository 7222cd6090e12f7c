"""Arranges the contents of a layout's box, once its look-ups are filled in, as paragraphs and rows of facts."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from generator.model.facts import Fact
from generator.model.stat_blocks import styled
from generator.model.text import Element, Heading, Node, Nodes, Prose, is_inline, plain, walk

# A fact that is longer takes a line of its own.
_LONGEST_CELL = 44


def fact_rows(facts: Sequence[Fact], columns: int) -> Iterator[Node | str]:
    """Short facts in rows of `columns` cells, and each long fact between them as an uncentred paragraph."""

    def is_short(fact: Fact) -> bool:
        is_line = all(map(is_inline, fact.prose.inline))
        return columns > 1 and is_line and len(fact.prose.plain) <= _LONGEST_CELL and not fact.note

    for short, group in groupby(facts, is_short):
        run = list(group)
        if not short:
            nodes = (node for fact in run for node in fact.labelled.nodes)
            yield from (styled(node, "stat-text") if columns > 1 else node for node in nodes)
            continue
        for start in range(0, len(run), columns):
            yield Element(tuple(map(_cell, run[start : start + columns])), tag="tr")


def stat_rows(block: Nodes) -> Iterator[Node | str]:
    """A stat block for a box of facts. Its tables become rows of cells, and its headings ones that no card ends on."""
    for node in block:
        match node:
            case Element(tag="table", attributes=(("class", "stat-table"),), children=(Node() as head, Node() as body)):
                pairs = zip(_cells(head), _cells(body), strict=True)
                yield Element(tuple(_cell(Fact(plain(label), Prose(value))) for label, value in pairs), tag="tr")
            case Element(attributes=(("class", "stat-heading"),)):
                yield Heading(node.children, level=4)
            case _:
                yield node


def _cells(rows: Node) -> list[Nodes]:
    return [one.children for one in walk(rows.children) if isinstance(one, Element) and one.tag in ("th", "td")]


def _cell(fact: Fact) -> Element:
    tick = (Element(tag="tick"),) if fact.tick else ()
    label = (Element((*tick, fact.label), tag="label"), " ") if fact.label else tick
    return Element((*label, *fact.prose.inline), tag="td")
