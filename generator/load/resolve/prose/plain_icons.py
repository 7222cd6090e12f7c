"""Icons in text that is otherwise plain Markdown, as a spreadsheet's cells are under `deck --card-layout`."""

from collections.abc import Iterator
from dataclasses import replace

from generator.load.files.nodes import Scalar
from generator.load.resolve.catalogue import Catalogue
from generator.load.resolve.prose.inline_icons import inline_icon
from generator.load.resolve.prose.resolver import resolve
from generator.model.text import Node, Nodes
from generator.prose.icons import with_icons


def resolve_with_icons(catalogue: Catalogue, source: Scalar, nodes: Nodes, chapter: str = "") -> Nodes:
    """`:name:` is an icon, where there is one of that name."""

    def icon_for(name: str, number: str | None) -> Node | None:
        return inline_icon(name, number, catalogue.context)

    def replaced(node: Node | str) -> Iterator[Node | str]:
        if isinstance(node, str):
            yield from with_icons(node, icon_for)
        else:
            yield replace(node, children=tuple(one for child in node.children for one in replaced(child)))

    return tuple(one for node in resolve(catalogue, source, nodes, chapter) for one in replaced(node))
