"""Puts paragraphs in order once their look-ups are filled in."""

from collections.abc import Iterator
from itertools import groupby

from generator.model.text import Element, Node, Nodes, is_inline, walk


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
