"""What is wrong with a design before it is typeset: boxes off the card, text near the cut, and coarse pictures."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from generator.diagnostics import Diagnostic, Severity
from generator.load.files.pictures import open_picture
from generator.model.designs import FULL_BLEED, Box, Design, Rect
from generator.model.look import Picture
from generator.model.outlines import Point, grown, is_inside, outline, turned
from generator.model.scaling import scaled
from generator.model.sizes import INCH, Size, safe_inset
from generator.model.text import Icon, plain, walk

# The keys of the faults in where a box is.
MISPLACED, OVERPAINTED = "place", "covered"
# A letter's width and a line's height in ems. They are overestimates, for warning of text that might reach an edge.
_LETTER, _LINE = 0.58, 1.2
# An underestimate of a letter's width, for faults that are reported only when they are certain.
_NARROW_LETTER = 0.42
_OVERLAP = 1.5
_SEE_THE_LINES = "The studio and `--proof` draw the lines."
# How far in from its sides a shape surely covers, as a share of its size.
_UNCOVERED = {"rectangle": 0, "diamond": 0.25}
_SLACK = 0.05
_SHARES = {"centre": 0.5, "middle": 0.5, "right": 1, "bottom": 1}
_SIDES = ("left", "top", "right", "bottom")


def faults(design: Design, size: Size) -> Iterator[tuple[str, Diagnostic]]:
    """The faults of a design that is printed at `size`.

    Each has `{card}` in its message, and comes with a key that tells it from other faults at the same place.
    """
    for box in design.boxes:
        if not box.rotate % 180 and _is_well_inside(box.at, design.shape, design.size):
            continue
        if fault := _off_card(box, design.size) or _text_near_cut(box, design):
            yield MISPLACED, fault
    yield from ((OVERPAINTED, fault) for fault in _overpainted_text(design))
    for box in (one for top in scaled(design, size).boxes for one in top.boxes()):
        where = f" in the box `{box.name}` of {{card}}"
        if box.image and (fault := box.image.too_coarse(box.at.width, box.at.height, box.crop, where)):
            yield box.image.name, replace(fault, place=box.place)


@lru_cache(maxsize=1024)
def _is_well_inside(rect: Rect, shape: str, size: Size) -> bool:
    return _is_safe([(x, y) for x in (rect.left, rect.right) for y in (rect.top, rect.bottom)], shape, size)


def _is_safe(points: list[Point], shape: str, size: Size) -> bool:
    safe = outline(shape, grown(shape, size, -safe_inset(size)))
    return all(is_inside((x - size.width / 2, y - size.height / 2), safe) for x, y in points)


def _corners(rect: Rect, box: Box) -> list[Point]:
    """The corners of a rectangle inside a box, after the box is rotated."""
    x, y = box.at.centre
    points = ((across - x, down - y) for across in (rect.left, rect.right) for down in (rect.top, rect.bottom))
    return [(x + across, y + down) for across, down in (turned(point, box.rotate) for point in points)]


def _off_card(box: Box, size: Size) -> Diagnostic | None:
    """A fault if the box lies wholly or partly off the card."""
    xs, ys = zip(*_corners(box.at, box), strict=True)
    over = dict(zip(_SIDES, (-min(xs), -min(ys), max(xs) - size.width, max(ys) - size.height), strict=True))
    side = max(over, key=over.__getitem__)
    hint = f"`at` is [left, top, width, height] in millimetres, on a card of {size}."
    if max(xs) <= 0 or max(ys) <= 0 or min(xs) >= size.width or min(ys) >= size.height:
        return Diagnostic(
            "error", f"the box `{box.name}` is off the card, so it is lost from {{card}}", box.place, hint
        )
    # A slanted ribbon or a round ornament is often meant to run over the edge.
    is_square = box.rotate % 90 == 0 and (box.shape == "rectangle" or bool(box.children))
    if is_square and over[side] > (_SLACK if box.icon and not box.fill else FULL_BLEED + _SLACK):
        severity: Severity = "error" if box.children else "warning"
        message = f"the box `{box.name}` runs {over[side]:.1f} mm off the {side} of {{card}}"
        return Diagnostic(severity, message, box.place, hint)
    return None


def _text_rect(box: Box, letter: float = _LETTER) -> Rect:
    """Roughly where the box's words fall, so that a short title in a wide banner causes no warning."""
    inside, width, height = box.inside, 0.0, 0.0
    for part in (one for one in box.boxes() if one.holds != "stack"):
        em = part.size * INCH / 72
        for block in part.children:
            length = (len(plain((block,))) * letter + 1.2 * sum(isinstance(n, Icon) for n in walk((block,)))) * em
            is_one_line = part.holds == "text" and part.align == box.align
            width = max(width, length if is_one_line else inside.width)
            height += (
                math.ceil(length / max(1, inside.width))
                * em
                * (part.line_height or _LINE)
                * (1 + (part.holds == "facts"))
            )
        height += 0 if part.children else part.at.height
    width, height = min(width, inside.width), min(height, inside.height)
    left = inside.left + (inside.width - width) * _SHARES.get(box.align, 0)
    return Rect(left, inside.top + (inside.height - height) * _SHARES.get(box.valign, 0), width, height)


def _text_near_cut(box: Box, design: Design) -> Diagnostic | None:
    """An error if the box's text would be cut off, or a warning if it is outside the safe area."""
    if not box.children or _is_safe(_corners(_text_rect(box), box), design.shape, design.size):
        return None
    words = _text_rect(box, _NARROW_LETTER).grown(-0.5, -0.5, -0.5, -0.5)
    edge, size = outline(design.shape, design.size), design.size
    if not all(is_inside((x - size.width / 2, y - size.height / 2), edge) for x, y in _corners(words, box)):
        message = f"the text of `{box.name}` is outside the safe area of {{card}}, and some would be cut off"
        return Diagnostic("error", message, box.place, f"Keep it inside the {design.shape}. {_SEE_THE_LINES}")
    message = f"the text of `{box.name}` is outside the safe area of {{card}}, where a cut could reach it"
    inset = safe_inset(design.size)
    hint = f"Keep it {inset:.1f} mm from the edge: move the box, or give it `padding`. {_SEE_THE_LINES}"
    return Diagnostic("warning", message, box.place, hint)


def _overpainted_text(design: Design) -> Iterator[Diagnostic]:
    """Warnings for text that a later box hides or overprints. The same text twice is taken for a drop shadow."""
    upright = [box for box in design.boxes if not box.rotate % 180]
    for number, box in ((n, one) for n, one in enumerate(upright) if one.children):
        for later in (one for one in upright[number + 1 :] if _overlap(box.inside, one.at) and one.opacity > 0.8):
            if is_solid(later):
                corner = min(later.at.width, later.at.height) * _UNCOVERED.get(later.shape, 0.15)
                cover = later.at.grown(-corner, -corner, -corner, -corner)
            elif later.children and later.children != box.children:
                cover = _text_rect(later, _NARROW_LETTER)
            else:
                continue
            if _overlap(_text_rect(box, _NARROW_LETTER), cover):
                message = f"the box `{later.name}` is painted over the text of `{box.name}`, on {{card}}"
                yield Diagnostic("warning", message, later.place, "Move one of them. Boxes are painted in order.")


def _overlap(first: Rect, second: Rect) -> bool:
    across = min(first.right, second.right) - max(first.left, second.left)
    return min(across, min(first.bottom, second.bottom) - max(first.top, second.top)) > _OVERLAP


def is_solid(box: Box) -> bool:
    """Whether a fill, a gradient or a picture covers the whole box."""
    return box.is_filled or bool(box.image and box.crop and _is_opaque(box.image))


@lru_cache(maxsize=256)
def _is_opaque(picture: Picture) -> bool:
    if picture.is_vector:
        return False
    with open_picture(picture.path) as image:
        return not image.has_transparency_data
