"""Keeps a PDF's tags few. WeasyPrint would tag each box that is only there for layout, and each line of text."""

from collections.abc import Iterator
from typing import Any

from generator.pdf.system import import_weasyprint

import_weasyprint()

import pydyf  # noqa: E402
from weasyprint.formatting_structure.boxes import LineBox, ReplacedBox, TextBox  # noqa: E402
from weasyprint.pdf import tags  # noqa: E402

# A box's element can be left out only under these. In a list or a table, WeasyPrint chooses a tag by its parent's.
_GROUPS = ("/Document", "/Sect", "/Div")
_LAYOUT_ONLY = ("div", "span", "input::before")
_HOLDS_TEXT = {"p", "h1", "h2", "h3", "h4", "h5", "h6", "span", "strong", "em"}


def tagged(box: Any, parent: Any, *rest: Any, usual: Any = tags._build_box_tree) -> Iterator[Any]:
    """Wraps WeasyPrint's `_build_box_tree`, which yields the PDF structure elements for a box.

    A box with no text, link or field of its own gets no element, and its children's are yielded instead.
    """
    if box.link_annotation or box.widget_annotation or isinstance(getattr(box, "_box", box), ReplacedBox):
        yield from usual(box, parent, *rest)
        return
    children = [one for child in box.children for one in (child.children if isinstance(child, LineBox) else [child])]
    has_text = any(isinstance(child, TextBox) for child in children)
    if box.element_tag in _LAYOUT_ONLY and not (children and (has_text or parent["S"] not in _GROUPS)):
        for child in children:
            yield from tagged(child, parent, *rest)
    elif box.element_tag in _HOLDS_TEXT:
        yield _text_element(box.element_tag, children, parent, *rest)
    else:
        yield from usual(box, parent, *rest)


def _text_element(tag: str, children: list[Any], parent: Any, *rest: Any) -> Any:
    """A structure element that holds its text directly, with no element for each line."""
    pdf, page, owners, _, marks = rest
    kind = "Span" if tag in ("strong", "em") else tags._get_pdf_tag(tag)
    place = {"Pg": pdf.page_references[page], "P": parent.reference}
    pdf.add_object(element := pydyf.Dictionary({"Type": "/StructElem", "S": f"/{kind}", "K": pydyf.Array(), **place}))
    for child in children:
        if isinstance(child, TextBox):
            element["K"].append(mark := marks.pop(child)["mcid"])
            owners[mark] = element.reference
        else:
            element["K"].extend([one.reference for one in tagged(child, element, *rest)])
    return element
