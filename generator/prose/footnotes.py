"""Moves each footnote to its mark, so that it goes wherever that text goes."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from generator.model.text import Element, Heading, Node, Nodes, Sidebar, is_inline, walk
from generator.prose.arranging import joined
from generator.prose.marks import Mark, Mistake, Note


@dataclass(frozen=True, kw_only=True, eq=False)
class Call(Mark):
    """`[^1]`."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Definition(Mark):
    """`[^1]: The note.`"""


def attached(nodes: Nodes) -> Nodes:
    """A note that nothing calls stays where it is, as does one called only by another note."""
    notes: dict[str, Definition] = {}
    for node in walk(nodes):
        if isinstance(node, Definition):
            notes.setdefault(node.typed, node)
    within = {id(node) for note in notes.values() for node in walk(note.children)}
    called = {node.typed for node in walk(nodes) if isinstance(node, Call) and id(node) not in within}
    secret = {
        id(one) for node in walk(nodes) if isinstance(node, Sidebar) and node.is_secret for one in walk(node.children)
    }
    lines: dict[str, Nodes] = {}

    def rebuilt(node: Node | str) -> Iterator[Node | str]:
        if isinstance(node, str):
            yield node
        elif isinstance(node, Call) and (id(node) in within or node.typed not in notes):
            yield node.typed
        elif isinstance(node, Call) and id(notes[node.typed]) in secret and id(node) not in secret:
            message, hint = "this footnote's text is in a GM block", "Move the mark into the block, or the text out."
            yield Mistake(typed=node.typed, line=node.line, message=message, hint=hint)
        elif isinstance(node, Call):
            if node.typed not in lines:
                lines[node.typed] = _as_lines(inside(notes[node.typed]))
            yield Note(lines[node.typed], typed=node.typed, line=node.line)
        elif not isinstance(node, Definition):
            yield replace(node, children=inside(node)) if node.children else node
        elif node.typed not in called or notes[node.typed] is not node:
            yield Element((f"{node.typed}: ", *_as_lines(inside(node))), tag="p")

    def inside(node: Node) -> Nodes:
        return joined(one for child in node.children for one in rebuilt(child))

    return inside(Node(nodes))


def _as_lines(blocks: Nodes) -> Nodes:
    """A note stands inside a paragraph, so its own paragraphs and items become lines."""
    lines: list[Node | str] = []
    for node in blocks:
        if isinstance(node, Heading) or (isinstance(node, Element) and not is_inline(node) and node.tag != "br"):
            tag = getattr(node, "tag", "")
            lines += [" " if tag in ("td", "th") else Element(tag="br")] if lines else []
            lines += ["• ", *_as_lines(node.children)] if tag == "li" else _as_lines(node.children)
        else:
            lines.append(node)
    return joined(lines)
