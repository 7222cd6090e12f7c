"""Arranges an entry's facts as a stat block, in ordinary prose nodes."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from math import ceil

from generator.model.facts import Fact, StatPart
from generator.model.text import Element, Node, Nodes, is_inline

# A table that is not asked for by name holds values up to this long.
_LONGEST_FIGURE = 14
_MOST_COLUMNS = 6
_LONGEST_LINE = 160


def stat_block(parts: Sequence[StatPart], facts: Mapping[str, Fact]) -> Nodes:
    """The `facts` as the `parts` arrange them. Any that no part names follow, so that none is lost.

    A rule ends a section, unless another heading does.
    """
    named = {name for part in parts for name in part.fields}
    others = {name: fact for name, fact in facts.items() if name not in named}
    nodes: list[Node | str] = []
    is_under_heading = False
    for part in (*parts, *_usual_parts(others)):
        if shown := [facts[name] for name in part.fields if name in facts]:
            if is_under_heading and not (part.style == "section" and shown[0].label):
                nodes.append(Element(tag="div", attributes=(("class", "stat-rule"),)))
            is_under_heading = part.style == "section" and bool(shown[-1].label)
            nodes += _SETTERS[part.style](shown)
    return tuple(nodes)


def _usual_parts(facts: Mapping[str, Fact]) -> Iterator[StatPart]:
    """The subtitle, a table of figures, other short facts, unlabelled text, and then sections."""

    def rank(name: str) -> int:
        fact = facts[name]
        if name == "subtitle" and not fact.label and _is_line(fact):
            return 0
        if not fact.label:
            return 3
        if fact.is_passage or not _is_line(fact) or len(fact.prose.plain) > _LONGEST_LINE:
            return 4
        return 1 if fact.is_brief and len(fact.prose.plain) <= _LONGEST_FIGURE else 2

    for number, group in groupby(sorted(facts, key=rank), rank):
        names = tuple(group)
        if number == 0:
            yield StatPart("line", names)
        elif number == 1:
            width = ceil(len(names) / ceil(len(names) / _MOST_COLUMNS))
            yield from (StatPart("table", names[start : start + width]) for start in range(0, len(names), width))
        elif number == 2:
            yield StatPart("facts", names)
        else:
            yield from (StatPart("section", (name,)) for name in names)


def _is_line(fact: Fact) -> bool:
    return all(map(is_inline, fact.prose.inline))


def _with_note(fact: Fact) -> Nodes:
    tick = (Element(tag="tick"),) if fact.tick else ()
    return *tick, *fact.prose.inline, *((" ", Element(fact.note.inline, tag="note")) if fact.note else ())


def styled(node: Node | str, name: str) -> Node | str:
    """A paragraph or list with a CSS class. Any other node stays as it is."""
    if isinstance(node, Element) and node.tag in ("p", "ul", "ol") and not node.attributes:
        return replace(node, attributes=(("class", name),))
    return node


def _line(facts: Sequence[Fact]) -> Iterator[Node | str]:
    if words := [node for fact in facts if _is_line(fact) for node in (", ", *_with_note(fact))][1:]:
        yield styled(Element((Element(tuple(words), tag="em"),), tag="p"), "stat-line")
    yield from _facts([fact for fact in facts if not _is_line(fact)])


def _table(facts: Sequence[Fact]) -> Iterator[Node | str]:
    """A record gives a column for each of its parts."""
    columns = [column for fact in facts for column in (fact.parts if fact.parts and not fact.note else (fact,))]
    if cells := list(filter(_is_line, columns)):
        head = tuple(Element((fact.label,), tag="th", attributes=(("scope", "col"),)) for fact in cells)
        body = tuple(Element(_with_note(fact), tag="td") for fact in cells)
        rows = Element((Element(head, tag="tr"),), tag="thead"), Element((Element(body, tag="tr"),), tag="tbody")
        yield Element(rows, tag="table", attributes=(("class", "stat-table"),))
    yield from _facts([fact for fact in columns if not _is_line(fact)])


def _facts(facts: Sequence[Fact]) -> Iterator[Node | str]:
    for fact in facts:
        first, *rest = fact.labelled.nodes
        if isinstance(first, Element):
            first = replace(first, children=tuple(map(_without_colon, first.children)))
        yield styled(first, "stat-fact")
        yield from (styled(node, "stat-text") for node in rest)


def _without_colon(node: Node | str) -> Node | str:
    """The book puts a colon after a `label`. A stat block sets its labels off by colour."""
    if isinstance(node, Element) and node.tag == "label":
        return Element(node.children, tag="strong", attributes=(("class", "label"),))
    return node


def _section(facts: Sequence[Fact]) -> Iterator[Node | str]:
    for fact in facts:
        if fact.label:
            yield styled(Element((fact.label,), tag="p"), "stat-heading")
        yield from (styled(node, "stat-text") for node in replace(fact, label="").labelled.nodes)


_SETTERS = {"line": _line, "table": _table, "facts": _facts, "section": _section}
