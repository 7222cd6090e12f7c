"""Moves each footnote to its mark, so that it goes wherever that text goes."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from generator.model.text import CITED_AGAIN, Element, Heading, Node, Nodes, Sidebar, is_inline, walk
from generator.prose.arranging import joined
from generator.prose.marks import Mark, Mistake, Note

# How many other notes one note may bring with it. Notes that cite one another could otherwise multiply without end.
_MOST_NESTED = 20


@dataclass(frozen=True, kw_only=True, eq=False)
class Call(Mark):
    """`[^1]`."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Definition(Mark):
    """`[^1]: The note.`"""


def attached(nodes: Nodes) -> Nodes:
    """Replace each call with its note. A note that the text never reaches stays where it is, as a paragraph."""
    notes = _Notes(nodes)
    return notes.without_definitions(notes.with_notes(nodes))


class _Notes:
    """The footnotes of one text, by label."""

    def __init__(self, nodes: Nodes) -> None:
        self._definitions: dict[str, Definition] = {}
        for node in walk(nodes):
            if isinstance(node, Definition):
                self._definitions.setdefault(node.typed, node)
        gm_blocks = (node for node in walk(nodes) if isinstance(node, Sidebar) and node.is_secret)
        self._secret = {id(node) for block in gm_blocks for node in walk(block.children)}
        self._lines: dict[str, Nodes] = {}
        self._cited: set[str] = set()
        self._nested = 0

    def with_notes(self, nodes: Nodes, within: tuple[str, ...] = ()) -> Nodes:
        """Replace the calls outside definitions. `within` has the labels of the notes that these nodes are part of."""
        return joined(self._with_note(node, within) for node in nodes)

    def _with_note(self, node: Node | str, within: tuple[str, ...]) -> Node | str:
        if isinstance(node, Call):
            return self._note(node, within)
        if isinstance(node, str | Definition) or not node.children:
            return node
        return replace(node, children=self.with_notes(node.children, within))

    def _note(self, call: Call, within: tuple[str, ...]) -> Node | str:
        label = call.typed
        if label not in self._definitions or label in within:
            return label
        definition = self._definitions[label]
        if id(definition) in self._secret and id(call) not in self._secret:
            message, hint = "this footnote's text is in a GM block", "Move the mark into the block, or the text out."
            return Mistake(typed=label, line=call.line, message=message, hint=hint)
        self._nested = self._nested + 1 if within else 0
        if self._nested > _MOST_NESTED:
            message = f"a footnote leads to more than {_MOST_NESTED} others"
            return Mistake(typed=label, line=call.line, message=message, hint="Cite some of them from the main text.")
        lines = None if within else self._lines.get(label)
        if lines is None:
            lines = _as_lines(self.with_notes(definition.children, (*within, label)))
        if not within:
            self._lines[label] = lines
        note = Note(lines, typed=label, line=call.line)
        if label in self._cited:
            return Element((note,), tag="span", attributes=(("class", CITED_AGAIN),))
        self._cited.add(label)
        return note

    def without_definitions(self, nodes: Nodes) -> Nodes:
        """Remove the definitions that were cited, and turn the others into paragraphs."""
        return joined(one for node in nodes for one in self._without_definition(node))

    def _without_definition(self, node: Node | str) -> Iterator[Node | str]:
        if isinstance(node, Call):
            yield node.typed
        elif isinstance(node, str) or not (node.children or isinstance(node, Definition)):
            yield node
        elif not isinstance(node, Definition):
            yield replace(node, children=self.without_definitions(node.children))
        elif node.typed not in self._cited or self._definitions[node.typed] is not node:
            yield Element((f"{node.typed}: ", *_as_lines(self.without_definitions(node.children))), tag="p")


def _as_lines(blocks: Nodes, number: int | None = None) -> Nodes:
    """A note stands inside a paragraph, so its own paragraphs and items become lines.

    `number` is that of the first item, if the blocks are the items of a numbered list.
    """
    lines: list[Node | str] = []
    for node in blocks:
        if isinstance(node, Heading) or (isinstance(node, Element) and not is_inline(node) and node.tag != "br"):
            tag = getattr(node, "tag", "")
            lines += [" " if tag in ("td", "th") else Element(tag="br")] if lines else []
            if tag == "li":
                lines.append("• " if number is None else f"{number}. ")
                number = None if number is None else number + 1
            start = int(dict(getattr(node, "attributes", ())).get("start", 1)) if tag == "ol" else None
            lines += _as_lines(node.children, start)
        else:
            lines.append(node)
    return joined(lines)
