"""Hebrew and Arabic in their right order.

WeasyPrint orders each piece of text by itself, so a line with a bold word or a number in it comes out scrambled. Here
every run of one direction gets an element of its own, with a `dir`, which WeasyPrint does know how to place.
"""

import copy
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from generator.model.languages import RIGHT_TO_LEFT_LETTER
from generator.model.numerals import LEFT_TO_RIGHT_NUMERALS
from generator.pdf.system import import_weasyprint

weasyprint = import_weasyprint()

from weasyprint.formatting_structure.boxes import InlineBox  # noqa: E402
from weasyprint.text.ffi import ffi, pango  # noqa: E402

_INLINE = {"a", "b", "br", "code", "em", "i", "img", "input", "mark", "s", "small", "span", "strong", "sub", "sup"}
# The classes of inline elements whose words are no part of the sentence round them.
_APART = frozenset({"footnote", "note", "face"})
_NOT_PROSE = frozenset({"head", "style", "textarea", "select"})
_EMBEDDINGS = re.compile("[\u202a-\u202e\u2066-\u2069]")

ffi.cdef("unsigned char *pango_log2vis_get_embedding_levels(const char *text, int length, PangoDirection *base);")


class _Piece(NamedTuple):
    """Some text, or an element that is placed whole, with the inline elements that it is `inside`.

    `level` is its embedding level in the Unicode bidirectional algorithm. Odd levels run from right to left.
    """

    content: str | Element
    inside: tuple[Element, ...]
    level: int = 0


def set_directions(block: Element, inherited: str = "ltr", is_item: bool = False) -> None:
    """Set `dir` on each paragraph, list and table from its words. An element that has a `dir` is left alone."""
    if block.tag in _NOT_PROSE or block.get("dir") or "}" in str(block.tag) or not isinstance(block.tag, str):
        return
    parts: list[str | Element] = [block.text or "", *(part for child in block for part in (child, child.tail or ""))]
    runs = [(is_block, list(run)) for is_block, run in groupby(parts, key=_is_block)]
    pieces = [piece for is_block, run in runs if not is_block for piece in _pieces(run)]
    own = "".join(map(_text, pieces))
    is_whole = block.tag in ("ul", "ol") or (block.tag == "table" and not block.get("class"))
    is_item = block.tag == "li" or (is_item and block.tag == "p")  # Its words start beside its number.
    direction = inherited if is_item else _direction(" ".join(block.itertext()) if is_whole else own, inherited)
    if direction != inherited or direction == "rtl" or _is_apart(block):
        block.set("dir", direction)
    if direction == "rtl" or RIGHT_TO_LEFT_LETTER.search(own):
        base = int(direction == "rtl")
        _fill(block, [part for is_block, run in runs for part in (run if is_block else _ordered(run, base))])
    for child in (*filter(_is_block, block), *(piece.content for piece in pieces)):
        if not isinstance(child, str) and (child.text or len(child)):
            set_directions(child, direction, is_item)


def _is_apart(element: Element) -> bool:
    """Whether an inline element, such as a footnote, is ordered separately from the sentence round it."""
    return "dir" in element.attrib or not _APART.isdisjoint(element.get("class", "").split())


def _is_block(part: str | Element) -> bool:
    return not isinstance(part, str) and any(inner.tag not in _INLINE for inner in part.iter())


def _direction(text: str, otherwise: str) -> str:
    """The direction of the first and last words if they agree, or else that of most words.

    The first word alone would mislead, since it may be a label or a name in English.
    """
    words = ["rtl" if RIGHT_TO_LEFT_LETTER.search(word) else "ltr" for word in text.split() if _has_direction(word)]
    if not words:
        return otherwise
    return words[0] if words[0] == words[-1] else Counter(words).most_common(1)[0][0]


def _has_direction(word: str) -> bool:
    """Whether a word's letters show a direction. Dice, such as `2d6`, do not count as left to right."""
    kinds = set(map(unicodedata.bidirectional, word))
    return bool(kinds & {"R", "AL"}) or ("L" in kinds and "EN" not in kinds)


def _pieces(parts: list[str | Element], inside: tuple[Element, ...] = ()) -> Iterator[_Piece]:
    """Flatten text and inline elements into pieces."""
    for part in parts:
        if isinstance(part, str) or _is_apart(part) or not (part.text or len(part)):
            yield _Piece(part, inside)
        else:
            inner = [part.text or "", *(one for child in part for one in (child, child.tail or ""))]
            yield from _pieces(inner, (*inside, part))


def _text(piece: _Piece) -> str:
    """What stands for a piece in the bidirectional algorithm: a newline for `<br>`, a neutral mark for an icon."""
    if isinstance(piece.content, str):
        return piece.content.replace("\n", " ")
    return "\n" if piece.content.tag == "br" else "\ufffc"


def _ordered(parts: list[str | Element], base: int) -> list[str | Element]:
    """The same text and elements, with each run that goes against the `base` level in a `<span dir>`."""
    pieces = list(_pieces(parts))
    levels = iter([n for line in "".join(map(_text, pieces)).split("\n") for n in (*_levels(line, base), base)])
    split = []
    for piece in pieces:
        if isinstance(piece.content, str):
            for level, run in groupby(zip(piece.content, levels, strict=False), key=lambda pair: pair[1]):
                split.append(_Piece(_EMBEDDINGS.sub("", "".join(letter for letter, _ in run)), piece.inside, level))
        else:
            split.append(piece._replace(level=next(levels)))
    return list(_nested(split, base))


def _levels(text: str, base: int) -> list[int]:
    """Each character's level, by the Unicode bidirectional algorithm."""
    data = LEFT_TO_RIGHT_NUMERALS.sub(lambda number: "0" * len(number[0]), text).encode()
    direction = ffi.new("PangoDirection *", pango.PANGO_DIRECTION_RTL if base else pango.PANGO_DIRECTION_LTR)
    return list(pango.pango_log2vis_get_embedding_levels(data, len(data), direction)[0 : len(text)]) if text else []


def _nested(pieces: list[_Piece], level: int) -> Iterator[str | Element]:
    """Rebuild elements from pieces, wrapping each run above `level` in a `<span dir>`.

    A run that lies within one element is wrapped inside it, so that the element need not be cut in two.
    """
    keys: list[tuple[bool, Element | None]] = []
    for is_deeper, found in groupby(pieces, key=lambda piece: piece.level > level):
        holders = [piece.inside[0] if piece.inside else None for piece in found]
        wraps = is_deeper and (None in holders or len(set(holders)) > 1)
        keys += [(wraps, None if wraps else holder) for holder in holders]
    for (wraps, holder), pairs in groupby(zip(keys, pieces, strict=True), key=lambda pair: pair[0]):
        run = [piece for _, piece in pairs]
        if wraps:
            yield _fill(Element("span", dir="ltr" if level % 2 else "rtl"), list(_nested(run, level + 1)))
        elif holder is None:
            yield from (piece.content for piece in run)
        else:
            inner = [piece._replace(inside=piece.inside[1:]) for piece in run]
            yield _fill(Element(holder.tag, dict(holder.attrib)), list(_nested(inner, level)))
            holder.attrib.pop("id", None)


def _fill(element: Element, parts: list[str | Element]) -> Element:
    """Replace an element's content with `parts`, and return it."""
    element.text, element[:] = "", []
    for part in parts:
        if not isinstance(part, str):
            part.tail = ""
            element.append(part)
        elif len(element):
            element[-1].tail = f"{element[-1].tail}{part}"
        else:
            element.text += part
    return element


def remove_last_whitespace(
    context: Any, line: Any, usual: Any = weasyprint.layout.inline.remove_last_whitespace
) -> None:
    """Wraps WeasyPrint's function of this name, which leaves right-to-left words out of place, to move them back."""
    last, has_rtl = line, False
    while children := getattr(last, "children", ()) if last is line or isinstance(last, InlineBox) else ():
        last = children[-1]
        has_rtl |= last.style["direction"] == "rtl"
    has_rtl |= line.style["direction"] == "rtl"
    left = min((box.position_x for box in line.children if box.is_in_normal_flow()), default=0) if has_rtl else 0
    before = getattr(last, "text", None)
    usual(context, line)
    if has_rtl and before is not None and last.text != before:
        # The space would still be drawn, at the left, and push the words over the space on their right.
        last.pango_layout = copy.copy(last.pango_layout)
        last.pango_layout.text = last.text
    if has_rtl:
        _pack(line, left)


def _pack(box: Any, left: float) -> None:
    """Place a box's children side by side from `left`, in the order of its direction."""
    for child in box.children[:: -1 if box.style["direction"] == "rtl" else 1]:
        if child.is_in_normal_flow():
            child.translate(dx=left - child.position_x, ignore_floats=True)
            if isinstance(child, InlineBox):
                _pack(child, child.content_box_x())
            left += child.margin_width()
