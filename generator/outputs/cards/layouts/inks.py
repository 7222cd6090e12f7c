"""Chooses the text colours that a design leaves open, and changes its colours for `--ink low`."""

import math
from collections.abc import Sequence
from dataclasses import replace

from generator.model.designs import Box, Design, Line
from generator.model.keywords import colour_of, in_colour
from generator.model.look import Mix
from generator.model.outlines import Point
from generator.model.text import Node
from generator.outputs.html.colours import INK, WHITE, contrast, legible, mix, text_on

_HAIRLINE = 0.2
# How strong a picture is under text, in low ink.
_FAINT = 0.14


def hex_of(paint: Mix) -> str:
    return mix(paint.colour, paint.other, paint.share) if paint.other else paint.colour


def inked(design: Design, low_ink: bool) -> Design:
    """The design with a text `colour` for every box, and with less ink if `low_ink`."""
    boxes = design.boxes
    if low_ink:
        boxes = tuple(_in_low_ink(box, _is_under_text(box, boxes[number:])) for number, box in enumerate(boxes))
    return replace(design, boxes=tuple(_coloured(box, _ground(box, boxes[:n])) for n, box in enumerate(boxes)))


def _ground(box: Box, below: Sequence[Box]) -> str:
    """The colour of the topmost fill or gradient under the box's centre, or white. Pictures are ignored."""
    under = (one for one in reversed(below) if one.at.holds(box.at.centre) and one.opacity >= 0.5)
    return next(filter(None, (_colour_at(one, box.at.centre) for one in under)), WHITE)


def _colour_at(box: Box, point: Point) -> str:
    """The colour of the box's gradient or fill at a point on the card. It is empty where the box is mostly clear."""
    fill = hex_of(box.fill) if box.fill else ""
    if not box.gradient:
        return fill
    colours = [hex_of(one) if one else fill for one in box.gradient.colours]
    steps = box.gradient.progress(box.at, point) * (len(colours) - 1)
    before, after = colours[math.floor(steps)], colours[math.ceil(steps)]
    return mix(before, after, steps % 1) if before and after else colours[round(steps)]


def _coloured(box: Box, ground: str) -> Box:
    """The box and its children, each with a text colour that can be read on its ground unless it has its own."""
    ground = (box.opacity >= 0.5 and _colour_at(box, box.at.centre)) or ground
    children = tuple(_coloured(one, ground) if isinstance(one, Box) else one for one in box.children)
    return box.but(children=children, colour=box.colour or Mix(text_on(ground, 3.6)))


def _is_under_text(box: Box, above: Sequence[Box]) -> bool:
    return any((one.children or one.icon or one.holds) and box.at.holds(one.at.centre) for one in above)


def _in_low_ink(box: Box, is_under_text: bool) -> Box:
    """The box in low ink: fills become hairlines, shadows go, pale colours darken, and a picture under text fades."""

    def dark(paint: Mix) -> Mix:
        return Mix(INK if contrast(hex_of(paint), WHITE) < 1.25 else legible(hex_of(paint)))

    def child(node: Node | str) -> Node | str:
        if isinstance(node, Box):
            return _in_low_ink(node, False)
        if isinstance(node, str) or not node.children:
            return node
        if colour := colour_of(node):
            return in_colour(node, dark(Mix(colour)).colour)
        return replace(node, children=tuple(map(child, node.children)))

    if box.gradient and box.is_filled:
        box = box.but(fill=Mix(_colour_at(box, box.at.centre)))
    edge = box.border.colour if box.border else box.fill if box.opacity >= 0.5 else None
    is_faded = box.image and is_under_text and not box.holds and not box.icon
    return replace(
        box,
        children=tuple(map(child, box.children)),
        fill=Mix(WHITE) if box.fill and box.opacity >= 0.5 else None,
        pattern="",
        border=Line(dark(box.fill or edge), _HAIRLINE) if (edge and box.at.left > 0) or (box.border and edge) else None,
        colour=box.colour and dark(box.colour),
        outline=None,
        gradient=None,
        shadow=None,
        text_shadow=None,
        opacity=min(box.opacity, _FAINT) if is_faded else box.opacity,
    )
