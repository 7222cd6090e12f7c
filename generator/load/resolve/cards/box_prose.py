"""Arranges the contents of a layout's box, once its look-ups are filled in, as paragraphs and rows of facts."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from generator.model.facts import Fact
from generator.model.stat_blocks import styled
from generator.model.text import Element, Node, Nodes, Prose, is_inline, plain, walk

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
    """A stat block for a box of facts, in which each of its tables is a row of cells."""
    for node in block:
        match node:
            case Element(tag="table", children=(Element(children=(Element() as head,)), Element() as body)) if (
                len(body.children) == 1
            ):
                values = (one for one in walk(body.children) if isinstance(one, Element) and one.tag == "td")
                pairs = zip(head.children, values, strict=True)
                yield Element(tuple(_cell(Fact(plain((th,)), Prose(td.children))) for th, td in pairs), tag="tr")
            case _:
                yield node


def _cell(fact: Fact) -> Element:
    tick = (Element(tag="tick"),) if fact.tick else ()
    label = (Element((*tick, fact.label), tag="label"), " ") if fact.label else tick
    return Element((*label, *fact.prose.inline), tag="td")
