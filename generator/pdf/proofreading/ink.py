"""Reads a page that has been painted: each piece of text, where it fell, and the room that it had."""

import math
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from generator.pdf.finishing.drawing import MARKER_RED
from generator.pdf.proofreading.shapes import Shape
from generator.pdf.typesetting.measuring import Page
from generator.pdf.typesetting.painting import Glyphs, Painting
from generator.pdf.typesetting.sections import NUMBER_OF

# In ems: how far above the baseline the body of a line reaches, and how much of it a neighbour may touch.
_BODY, _TOUCH = 0.7, 0.12
# Text may hang this many pixels out of a column, as a list's number does.
_HANGING = 10
# A rounded corner cuts this share of its radius off the largest rectangle inside it.
_CORNER = 0.3
# The classes of an element whose edges will be cut, and of one that an author has placed by hand.
_TRIMMED, _PLACED = "piece", "fitted"
_OWN_PSEUDO_ELEMENTS = ("", "first-letter", "first-line")
_TABLE_PARTS = ("TableRowBox", "TableRowGroupBox")
# The class of a copy of some words that is their shadow. It may fall on other lines, or outside its box.
_SHADOW = "text-shadow"


class Limit(NamedTuple):
    """An area that text must stay inside. A `soft` one does not bind text that is positioned absolutely."""

    name: str
    shape: Shape
    soft: bool = False


class Setting(NamedTuple):
    """What a box has from the boxes round it.

    `layer` is the box placed by hand that it is in: one in a layout, or a stamp that CSS lays over the page.
    With `is_solid`, nothing fades or crops it.
    """

    limits: tuple[Limit, ...]
    layer: Any = None
    matrix: Any = None
    is_solid: bool = True


class Text(NamedTuple):
    """Text on one line, in one style. `generated` names the pseudo-element that made it, if its words are not in HTML.

    `shape` is the body of its letters, without the ascenders, tails and swashes that may reach over its neighbours.
    """

    words: str
    element: Any
    generated: str
    page: int
    turn: int
    size: float
    shape: Shape | None
    setting: Setting


class Cover(NamedTuple):
    """An opaque background or picture."""

    turn: int
    shape: Shape
    layer: Any


@dataclass
class Ink:
    """What was painted on a page. `texts` are in reading order. `number` counts from 0."""

    number: int
    texts: list[Text] = field(default_factory=list)
    covers: list[Cover] = field(default_factory=list)


def read(page: Page, number: int, painting: Painting) -> Ink:
    """Go through a page's boxes, and keep those that `painting` says were painted."""
    ink, sheet = Ink(number), page.page._page_box
    paper = Limit("page", Shape.of(0, 0, page.page.width, page.page.height))
    # Text that reaches far into a margin meets the running foot, or the edge that a printer leaves white.
    left, top, right, bottom = (getattr(sheet, f"margin_{side}") / 2 for side in ("left", "top", "right", "bottom"))
    margins = Limit("page's margins", Shape.of(left, top, page.page.width - right, page.page.height - bottom), True)
    for part in sheet.children:
        limits = (paper,) if type(part).__name__ == "MarginBox" else (paper, margins)
        _read_box(part, Setting(limits), ink, painting)
    return ink


def _read_box(box: Any, setting: Setting, ink: Ink, painting: Painting) -> None:
    box = getattr(box, "_box", box)  # WeasyPrint wraps a box that is positioned absolutely.
    kind = type(box).__name__
    if kind == "TextBox":
        if glyphs := painting.glyphs.get(id(box)):
            ink.texts.append(_text(box, glyphs, setting, ink.number))
        return
    if kind != "LineBox":
        is_solid = setting.is_solid and box.style["opacity"] == 1
        setting = _inside(box, kind, setting)
        if is_solid and kind not in _TABLE_PARTS and (cover := _cover(box, setting, painting)):
            ink.covers.append(cover)
    for child in getattr(box, "children", ()):
        _read_box(child, setting, ink, painting)


def _text(box: Any, glyphs: Glyphs, setting: Setting, page: int) -> Text:
    size, (left, top, right, bottom) = box.style["font_size"], glyphs.ink
    x, y, touch = box.position_x, box.position_y + box.baseline, _TOUCH * size
    left, right = max(left, 0) + touch, min(right, box.width) - touch
    top, bottom = max(top, -_BODY * size) + touch, min(bottom, 0) - touch
    # A blank for a page number holds all ten digits until the book is bound.
    is_blank = box.element is not None and box.element.get("href", "").startswith(f"#{NUMBER_OF}")
    has_body = left < right and top < bottom and box.style["color"].alpha and not is_blank
    shape = Shape.of(x + left, y + top, x + right, y + bottom, setting.matrix) if has_body else None
    generated = next((name for name in str(box.element_tag).split("::")[1:] if name not in _OWN_PSEUDO_ELEMENTS), "")
    return Text(glyphs.text, box.element, generated, page, glyphs.turn, size, shape, setting)


def _inside(box: Any, kind: str, setting: Setting) -> Setting:
    """The setting of whatever is in a box."""
    limits, layer, matrix, is_solid = setting
    style = box.style
    if box.transformation_matrix:
        matrix = box.transformation_matrix @ matrix if matrix else box.transformation_matrix
    if box.is_absolutely_positioned():
        limits = tuple(limit for limit in limits if not limit.soft)
    if box.is_column:
        left, right = box.position_x - _HANGING, box.position_x + box.width + _HANGING
        limits += (Limit("column", Shape.of(left, -math.inf, right, math.inf), True),) if matrix is None else ()
    elif kind == "BlockBox" and box.element is not None and type(style).__name__ != "AnonymousStyle":
        classes = box.element.get("class", "").split() if "::" not in box.element_tag else ()
        is_stamp = box.element_tag.endswith(("::before", "::after")) and box.is_absolutely_positioned()
        if _TRIMMED in classes:
            limits += (Limit("trim", _border_shape(box, matrix)),)
        if _PLACED in classes:
            layer, limits = box, (Limit("box", _border_shape(box, matrix, -_HANGING)),)
        elif is_stamp or _SHADOW in classes:
            layer, limits = box, ()
    if style["overflow"] != "visible" and kind != "InlineBox":
        limits += (Limit("box", _border_shape(box, matrix)),)
        is_solid = False
    return Setting(limits, layer, matrix, is_solid and style["opacity"] == 1)


def _border_shape(box: Any, matrix: Any, inset: float = 0) -> Shape:
    x, y = box.border_box_x(), box.border_box_y()
    return Shape.of(x + inset, y + inset, x + box.border_width() - inset, y + box.border_height() - inset, matrix)


def _cover(box: Any, setting: Setting, painting: Painting) -> Cover | None:
    """The box as a cover, if it was painted in a solid colour or filled with a picture that has no clear parts.

    A marker colour stands for an ornament, which may be mostly clear.
    """
    background = box.background
    if background and background.color.alpha == 1 and round(background.color.coordinates[0] or 0, 6) != MARKER_RED:
        turn = painting.fills.get(id(background))
    elif getattr(getattr(box, "replacement", None), "mode", "") in ("RGB", "L", "CMYK"):
        turn = painting.fills.get(id(box)) if box.style["object_fit"] in ("fill", "cover") else None
    else:
        return None
    *_, width, height, first, second, third, fourth = box.rounded_border_box()
    inset = _CORNER * max(*first, *second, *third, *fourth)
    if turn is None or min(width, height) <= 2 * inset:
        return None
    return Cover(turn, _border_shape(box, setting.matrix, inset), setting.layer)
