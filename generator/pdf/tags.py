"""Leaves out of a PDF's tags the boxes that are only there for layout. A form has thousands of them."""

from collections.abc import Iterator
from typing import Any

from generator.pdf.system import import_weasyprint

import_weasyprint()

from weasyprint.formatting_structure.boxes import LineBox, ReplacedBox, TextBox  # noqa: E402
from weasyprint.pdf import tags  # noqa: E402

# In a list or a table, WeasyPrint chooses a tag by its parent's.
_GROUPS = ("/Document", "/Sect", "/Div")
_SAYS_NOTHING = ("div", "span", "input::before")


def tagged(box: Any, parent: Any, *rest: Any, usual: Any = tags._build_box_tree) -> Iterator[Any]:
    """The elements for a box, which are those of its children if it has no text, link or field of its own."""
    is_bare = box.element_tag in _SAYS_NOTHING and not (box.link_annotation or box.widget_annotation)
    if not is_bare or isinstance(getattr(box, "_box", box), ReplacedBox):
        yield from usual(box, parent, *rest)
        return
    children = [one for child in box.children for one in (child.children if isinstance(child, LineBox) else [child])]
    if children and (parent["S"] not in _GROUPS or any(isinstance(child, TextBox) for child in children)):
        yield from usual(box, parent, *rest)
        return
    for child in children:
        yield from tagged(child, parent, *rest)
