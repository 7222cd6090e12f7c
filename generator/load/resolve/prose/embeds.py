"""Finds the text that `![[Note]]`, `![[Note#Section]]` or `![[Note#^block]]` stands for."""

from dataclasses import replace

from generator.diagnostics import Problem
from generator.load.resolve.links import LinkedFile
from generator.model.text import Address, Element, Heading, Node, Nodes, Sidebar, is_inline
from generator.prose.arranging import as_bold_line
from generator.prose.marks import Anchor


def embedded_nodes(file: LinkedFile, target: Address, block: str) -> Nodes:
    """The unresolved nodes. Their headings become bold lines, so that the contents and links keep to the original."""
    nodes = file.nodes
    if block:
        if not (nodes := _block(nodes, block.lower())):
            raise Problem(f"{file.path} has no block `{block}`", f"End one of its paragraphs with `{block}`.")
    elif target.type == "heading":
        nodes = _section(nodes, target.id)
    return tuple(map(as_bold_line, nodes))


def _section(nodes: Nodes, heading: str) -> Nodes:
    headings = [(number, node) for number, node in enumerate(nodes) if isinstance(node, Heading)]
    start, first = next((number, node) for number, node in headings if node.id == heading)
    end = next((number for number, node in headings if number > start and node.level <= first.level), len(nodes))
    return nodes[start:end]


def _block(nodes: Nodes, name: str) -> Nodes:
    """The paragraph or item that ends with an id, or the block above it. One from a GM block is still in one."""
    for number, node in enumerate(nodes):
        if _is_id(node, name):
            return nodes[max(0, number - 1) : number]
        if isinstance(node, str):
            continue
        if (isinstance(node, Heading) or getattr(node, "tag", "") in ("p", "li")) and _ends_line(node, name):
            is_item = isinstance(node, Element) and node.tag == "li"
            return (Element((node,), tag="ul") if is_item else node,)
        if not is_inline(node) and (found := _block(node.children, name)):
            return (replace(node, children=found),) if isinstance(node, Sidebar) and node.is_secret else found
    return ()


def _is_id(node: Node | str, name: str) -> bool:
    return isinstance(node, Anchor) and node.name.lower() == name


def _ends_line(node: Node, name: str) -> bool:
    return any(_is_id(child, name) for child in node.children)
