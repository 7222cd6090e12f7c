"""Turns parsed HTML into an EPUB's XHTML, with links that lead from one document to another."""

from collections.abc import Mapping
from urllib.parse import quote
from xml.etree import ElementTree

from generator.outputs.html.fragments import Tag

_NAMESPACES = {
    "html": {"xmlns": "http://www.w3.org/1999/xhtml", "xmlns:epub": "http://www.idpf.org/2007/ops"},
    "svg": {"xmlns": "http://www.w3.org/2000/svg", "xmlns:xlink": "http://www.w3.org/1999/xlink"},
}
# The HTML parser puts names in lower case, and EPUB 3.2 has SVG 1.1, whose links are XLinks.
_SVG_NAMES = {"viewbox": "viewBox", "preserveaspectratio": "preserveAspectRatio", "href": "xlink:href"}
# XML cannot hold these characters, even when they are escaped.
_NOT_XML = dict.fromkeys({*range(32), 0xFFFE, 0xFFFF} - {*b"\t\n\r"}, " ")


def link_documents(documents: Mapping[str, Tag]) -> None:
    """Point each `#anchor` link at the document that has that id, in place. `documents` are keyed by their paths.

    Only the first use of an id is kept. A link to something that the book leaves out becomes plain text.
    """
    paths: dict[str, str] = {}
    for path, document in documents.items():
        for tag in document.find_all():
            if "id" not in tag.attributes or tag.name == "path":  # Each document defines its own shapes.
                continue
            if tag.attributes["id"] in paths:
                del tag.attributes["id"]
            else:
                paths[tag.attributes["id"]] = path
    for document in documents.values():
        _move_links_out_of_links(document)
        for link in document.find_all("a"):
            if not (target := link.attributes.get("href", "")).startswith("#"):
                continue
            if (anchor := target[1:]) in paths:
                link.attributes["href"] = f"{paths[anchor]}#{quote(anchor)}"
            else:
                link.name, link.attributes = "span", {}


def _move_links_out_of_links(parent: Tag, moved: list[Tag] | None = None) -> None:
    """Put a link that is inside another, such as a footnote's mark, after it. Inside a link, `moved` collects them."""
    children, parent.children = parent.children, []
    for child in children:
        if isinstance(child, str):
            parent.children.append(child)
        elif child.name != "a":
            _move_links_out_of_links(child, moved)
            parent.children.append(child)
        elif moved is not None:
            moved.append(child)
        else:
            inner: list[Tag] = []
            _move_links_out_of_links(child, inner)
            parent.children += [child, *inner]


def xhtml(document: Tag) -> bytes:
    """The file of a parsed document that has an `html` element."""
    root = _element(next(document.find_all("html")), in_svg=False)
    return xml_file(f"<!DOCTYPE html>\n{ElementTree.tostring(root, 'unicode')}")


def xml_file(text: str) -> bytes:
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{text.translate(_NOT_XML)}\n'.encode()


def _element(tag: Tag, in_svg: bool) -> ElementTree.Element:
    element = ElementTree.Element(tag.name, {} if in_svg else _NAMESPACES.get(tag.name, {}))
    in_svg = in_svg or tag.name == "svg"
    for name, value in tag.attributes.items():
        if in_svg:  # In XML, a shape's id cannot have a colon.
            element.set(_SVG_NAMES.get(name, name), value.replace(":", "-") if name in ("id", "href") else value)
        else:
            element.set(name, value)
    for child in tag.children:
        if isinstance(child, Tag):
            element.append(_element(child, in_svg))
        elif len(element):
            element[-1].tail = (element[-1].tail or "") + child
        else:
            element.text = (element.text or "") + child
    return element
