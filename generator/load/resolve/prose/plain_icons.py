"""Icons in text that is otherwise plain Markdown, as a spreadsheet's cells are under `deck --card-layout`."""

import re
from collections.abc import Iterator
from dataclasses import replace

from generator.load.fields.scalars import icon_name, is_icon
from generator.load.files.nodes import Scalar
from generator.load.resolve.catalogue import Catalogue
from generator.load.resolve.prose.resolver import resolve
from generator.model.text import Icon, Node, Nodes

_ICON = re.compile(r"(?<![^\W\d]):([a-z0-9]*[a-z][a-z0-9-]{0,60}):(?!\w)")


def resolve_with_icons(catalogue: Catalogue, source: Scalar, nodes: Nodes, chapter: str = "") -> Nodes:
    """`:name:` is an icon, where there is one of that name."""
    context = catalogue.context

    def with_icons(node: Node | str) -> Iterator[Node | str]:
        if not isinstance(node, str):
            yield replace(node, children=tuple(one for child in node.children for one in with_icons(child)))
            return
        for number, part in enumerate(_ICON.split(node)):
            if number % 2:
                yield Icon(name=icon_name(part, context)) if is_icon(part, context) else f":{part}:"
            elif part:
                yield part

    return tuple(one for node in resolve(catalogue, source, nodes, chapter) for one in with_icons(node))
