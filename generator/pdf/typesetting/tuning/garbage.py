"""Lets go of a document's working data once it is laid out.

That data refers to itself, so it would wait for the garbage collector, which is several times slower at freeing it.
"""

from collections.abc import Iterator
from typing import Any

from weasyprint import layout

# All of the context that drawing an SVG reads.
_FOR_DRAWING = {"dictionaries", "font_config", "get_image_from_uri"}


def _pages(source: Any, root: Any, context: Any, *rest: Any, usual: Any = layout.layout_document) -> Iterator[Any]:
    yield from usual(source, root, context, *rest)
    for name in vars(context).keys() - _FOR_DRAWING:
        delattr(context, name)


QUICKER = ((layout, "layout_document", _pages),)
