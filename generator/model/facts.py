"""An entry's fields as readers see them, and the parts of a stat block that hold them."""

from dataclasses import dataclass, field

from generator.model.text import Element, Node, Nodes, Prose


@dataclass(frozen=True)
class Fact:
    """One field of an entry, ready to show. `parts` are a record's.

    Where no `stats` places it, one that `is_brief` suits a table, and one that `is_passage` gets a heading.
    """

    label: str
    prose: Prose
    tick: bool = False
    note: Prose = field(default_factory=Prose)
    is_brief: bool = False
    is_passage: bool = False
    parts: "tuple[Fact, ...]" = ()

    @property
    def labelled(self) -> Prose:
        """The prose, with the box and label run into its first paragraph and the note into its last."""
        lead: Nodes = (Element(tag="tick"),) if self.tick else ()
        lead += (Element((self.label,), tag="label"), " ") if self.label else ()
        nodes = list(self.prose.nodes)
        if lead:
            first = _paragraph(nodes.pop(0)) if nodes and _paragraph(nodes[0]) else ()
            nodes.insert(0, Element((*lead, *first), tag="p"))
        if self.note:
            last = (*_paragraph(nodes.pop()), " ") if nodes and _paragraph(nodes[-1]) else ()
            nodes.append(Element((*last, Element(self.note.inline, tag="note")), tag="p"))
        return Prose(tuple(nodes))


def _paragraph(node: Node | str) -> Nodes:
    return node.children if isinstance(node, Element) and node.tag == "p" else ()


@dataclass(frozen=True)
class StatPart:
    """One part of a stat block. `style` is `line`, `table`, `facts` or `section`."""

    style: str
    fields: tuple[str, ...]
