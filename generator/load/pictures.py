"""Checks a game's pictures, without decoding them."""

import hashlib
import io
import re
import warnings
from dataclasses import replace
from xml.etree import ElementTree

from generator.diagnostics import Place, Problem
from generator.load import limits
from generator.load.context import Context
from generator.model.look import Picture

SUFFIXES = (".png", ".jpg", ".jpeg", ".svg")
_EXIF_ORIENTATION = 0x0112
_SELF_CONTAINED = re.compile(r"\s*(#|data:image/(png|jpe?g)[;,])", re.IGNORECASE)
_ACTIVE = frozenset({"script", "foreignobject", "iframe", "set", "animate", "handler"})
_PLAIN_SVG = "Save it as plain SVG, with any pictures embedded, or as PNG."


def read_picture(name: str, place: Place, context: Context) -> Picture:
    name = name.replace("\\", "/")
    if "/" not in name and not context.folder.has(name) and context.folder.has(f"art/{name}"):
        name = f"art/{name}"
    if name not in context.pictures:
        path = context.folder.locate(name)
        is_svg = name.lower().endswith(".svg")
        data = context.folder.read_bytes(name, limits.SVG_BYTES if is_svg else limits.PICTURE_BYTES)
        if is_svg:
            _check_svg(name, data)
        width, height = (0, 0) if is_svg else _upright_size(name, data)
        relative = path.relative_to(context.folder.root).as_posix()
        context.pictures[name] = Picture(relative, hashlib.sha256(data).hexdigest(), width, height, path)
    return replace(context.pictures[name], place=place)


def _upright_size(name: str, data: bytes) -> tuple[int, int]:
    from PIL import Image

    too_large = Problem(f"`{name}` is over the limit of {limits.PICTURE_PIXELS // 10**6} megapixels", "Scale it down.")
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(io.BytesIO(data), formats=["PNG", "JPEG"]) as image,
        ):
            if image.width * image.height > limits.PICTURE_PIXELS:
                raise too_large
            # The base class reads only the header; PNG's own method would decode the whole picture.
            on_its_side = Image.Image.getexif(image).get(_EXIF_ORIENTATION) in (5, 6, 7, 8)
            return (image.height, image.width) if on_its_side else image.size
    except Image.DecompressionBombError as error:
        raise too_large from error
    except (OSError, ValueError, SyntaxError) as error:
        raise Problem(f"`{name}` is not a PNG, JPEG or SVG picture", "Export it again as one of those.") from error


def _check_svg(name: str, data: bytes) -> None:
    """An SVG is published as it is, so it must hold no script and fetch nothing."""
    try:
        parser = ElementTree.XMLParser(target=ElementTree.TreeBuilder(insert_pis=True))
        root = ElementTree.fromstring(data, parser)
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise Problem(f"`{name}` is not a readable SVG: {error}", _PLAIN_SVG) from error
    if _local(root.tag) != "svg" or b"xml-stylesheet" in data.replace(b"\0", b""):
        raise Problem(f"`{name}` is not a plain SVG picture", _PLAIN_SVG)
    for element in root.iter():
        attributes = {_local(key): value for key, value in element.attrib.items()}
        if _local(element.tag) in _ACTIVE or any(key.startswith("on") for key in attributes):
            raise Problem(f"`{name}` holds a script or other active content", _PLAIN_SVG)
        style = "".join(element.itertext()) if _local(element.tag) == "style" else ""
        styles = " ".join((style, *attributes.values()))
        links = [value for key, value in element.attrib.items() if _local(key) in ("href", "src")]
        links += re.findall(r"url\(\s*['\"]?([^)]*)", styles, re.IGNORECASE)
        links += re.findall(r"@import[^;]*|image-set\(|\\", style + attributes.get("style", ""), re.IGNORECASE)
        if outside := next((link for link in links if not _SELF_CONTAINED.match(link)), None):
            raise Problem(f"`{name}` refers to something outside itself: {outside[:80]}", _PLAIN_SVG)
    by_id = {element.get("id"): element for element in root.iter()}
    _drawn(name, root, by_id, {}, 0)


def _drawn(
    name: str,
    element: ElementTree.Element,
    by_id: dict[str | None, ElementTree.Element],
    known: dict[ElementTree.Element, int],
    depth: int,
) -> int:
    """How many elements this one draws. `use` of `use` can multiply a small file without end."""
    if element not in known:
        targets = (by_id.get(value.strip()[1:]) for key, value in element.attrib.items() if _local(key) == "href")
        parts = [*element, *(target for target in targets if target is not None)]
        too_deep = depth > 2 * limits.NESTING
        known[element] = 0 if too_deep else 1 + sum(_drawn(name, part, by_id, known, depth + 1) for part in parts)
        if too_deep or known[element] > limits.SVG_ELEMENTS:
            limit = f"{limits.SVG_ELEMENTS:,} elements or {2 * limits.NESTING} levels"
            raise Problem(f"`{name}` is over the limit of {limit}", "Save it as PNG.")
    return known[element]


def _local(tag: object) -> str:
    return str(tag).rpartition("}")[2].lower()
