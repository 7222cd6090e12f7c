"""Refuses an SVG that holds a script, refers to another file, or is too large when drawn."""

import base64
import re
from urllib.parse import unquote_to_bytes
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from generator.diagnostics import Problem
from generator.load import limits

_EMBEDDED = re.compile(r"\s*data:image/(?:png|jpe?g)(;base64)?,", re.IGNORECASE)
_URL = re.compile(r"url\(\s*+['\"]?\s*+", re.IGNORECASE)
_LOCAL_URL = re.compile(r"url\(\s*+['\"]?#([^)'\"\s]{1,200})")
_ACTIVE = frozenset({"script", "foreignobject", "iframe", "set", "animate", "handler"})
# Inkscape's path effects have settings such as `only_selected`.
_EVENT = re.compile("on[a-z]*")
_DRAWN_FOR_EACH_USE = frozenset({"pattern", "marker", "mask", "clippath"})
_PLAIN_SVG = "Save it as plain SVG, with any pictures embedded, or as PNG."
_DEEPEST = 2 * limits.NESTING


def check(name: str, data: bytes) -> tuple[list[bytes], str]:
    """Returns the pictures embedded in it and the words that it sets, which need checking in their turn."""
    root = _safely_parsed(name, data)
    embedded = []
    for element in root.iter():
        is_html = "/xhtml}" in str(element.tag)
        if (
            is_html
            or local_name(element.tag) in _ACTIVE
            or any(_EVENT.fullmatch(local_name(key)) for key in element.attrib)
        ):
            raise Problem(f"`{name}` holds a script or other active content", _PLAIN_SVG)
        for link in _links(element):
            if (picture := embedded_picture(link)) is not None:
                embedded.append(picture)
            elif not link.lstrip().startswith("#"):
                raise Problem(f"`{name}` refers to something outside itself: {link[:80]}", _PLAIN_SVG)
    _count_drawn(name, root, elements_by_id(root), {}, 0)
    return embedded, "".join(
        text for one in root.iter() if local_name(one.tag) in ("text", "flowroot") for text in one.itertext()
    )


def parse(data: bytes) -> Element:
    """Parses an SVG, and drops Illustrator's own copy of the drawing, which no other program draws."""
    root = ElementTree.fromstring(data)
    for switch in [one for one in root.iter() if local_name(one.tag) == "switch"]:
        switch[:] = [child for child in switch if not child.get("requiredExtensions")]
    return root


def _safely_parsed(name: str, data: bytes) -> Element:
    narrow = data.replace(b"\0", b"")
    if narrow.count(b"<") - narrow.count(b"</") > limits.SVG_ELEMENTS:
        raise _too_large(name)
    # Some drawing programs name their namespaces with entities. Any other entity could multiply the file.
    harmless = re.findall(rb'<!ENTITY \w+ "[^"&%<]{0,100}">', narrow)
    if b"xml-stylesheet" in narrow or narrow.count(b"<!ENTITY") > len(harmless) or b"<!ATTLIST" in narrow:
        raise Problem(f"`{name}` is not a plain SVG picture", _PLAIN_SVG)
    try:
        root = parse(data)
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise Problem(f"`{name}` is not a readable SVG: {error}", _PLAIN_SVG) from error
    if local_name(root.tag) != "svg":
        raise Problem(f"`{name}` is not a plain SVG picture", _PLAIN_SVG)
    return root


def _links(element: Element) -> list[str]:
    """Every address in an element, and anything in its CSS that could hide one."""
    links = [value for key, value in element.attrib.items() if local_name(key) in ("href", "src", "base")]
    styles = [value for key, value in element.attrib.items() if not key.startswith(("{", "data-"))]
    if local_name(element.tag) == "style":
        styles.append("".join(element.itertext()))
    for style in styles:
        links += [re.split(r"['\")]", rest, maxsplit=1)[0] for rest in _URL.split(style)[1:]]
        links += re.findall(r"@import[^;]*|image-set\(|\\", style, re.IGNORECASE)
    return links


def elements_by_id(root: Element) -> dict[str, Element]:
    """Of several with one id, the first counts."""
    return {element.attrib["id"]: element for element in reversed(list(root.iter())) if element.get("id")}


def href_of(element: Element) -> str:
    return element.get("href", element.get("{http://www.w3.org/1999/xlink}href", "")).strip()


def embedded_picture(link: str) -> bytes | None:
    """The bytes of a PNG or JPEG that is written into a link, or None for any other link."""
    if not (found := _EMBEDDED.match(link)):
        return None
    data = unquote_to_bytes(link[found.end() :])
    try:
        return base64.b64decode(data + b"==") if found[1] else data
    except ValueError:
        return b""


def _count_drawn(name: str, element: Element, by_id: dict[str, Element], known: dict[Element, int], depth: int) -> int:
    """How many elements this one draws. `use` of `use` can multiply a small file without end."""
    if element not in known:
        if depth > _DEEPEST:
            raise _too_large(name)
        used = [by_id.get(href_of(element).removeprefix("#"))]
        paints = (by_id.get(found) for value in element.attrib.values() for found in _LOCAL_URL.findall(value))
        parts = [*element, *(one for one in used if one is not None)]
        parts += [one for one in paints if one is not None and local_name(one.tag) in _DRAWN_FOR_EACH_USE]
        known[element] = 1 + sum(_count_drawn(name, part, by_id, known, depth + 1) for part in parts)
        if known[element] > limits.SVG_ELEMENTS:
            raise _too_large(name)
    return known[element]


def _too_large(name: str) -> Problem:
    limit = f"{limits.SVG_ELEMENTS:,} elements or {_DEEPEST} levels"
    return Problem(f"`{name}` is over the limit of {limit}", "Save it as PNG.")


def local_name(tag: object) -> str:
    return str(tag).rpartition("}")[2].lower()
