"""Guesses, from the fonts' widths alone, how small a box's type must be for its text to fit."""

from generator.model.designs import Box
from generator.model.sizes import INCH, SMALLEST_TYPE
from generator.model.text import DieFace, Element, Icon, Image, Node, Nodes, plain, walk
from generator.outputs.cards.continuing import Fit
from generator.outputs.cards.proportions import text_lines
from generator.outputs.html.measurements import LEADING, TIGHT_LEADING
from generator.outputs.html.style import Style
from generator.pdf.typesetting.metrics import Metrics, metrics

POINT = INCH / 72
_STEP = 0.97


def type_size(box: Box, fit: Fit) -> float:
    """The size of the box's type at that fit, in points."""
    return round(max(box.size * fit.scale, min(box.size, SMALLEST_TYPE)), 2)


def leading(box: Box, fit: Fit) -> float:
    """The box's line height at that fit, in ems."""
    asked = box.line_height or LEADING
    return min(asked, TIGHT_LEADING) if fit.tight else asked


def least_scale(box: Box) -> float:
    """The scale at which all the type in the box has reached the smallest size allowed."""
    return min((min(1, SMALLEST_TYPE / one.size) for one in box.boxes() if one.holds in ("text", "facts")), default=1)


def _font(box: Box, style: Style) -> Metrics:
    family = style.theme.body_font if box.font == "body" else box.font
    return metrics(style.heading_font if box.font == "heading" else style.font(family))


def height(box: Box, nodes: Nodes, fit: Fit, style: Style) -> float:
    """Roughly how many millimetres high these nodes would be inside the box."""
    em, font = type_size(box, fit) * POINT, _font(box, style)
    room, line = max(1, box.inside.width / em), em * leading(box, fit)

    def of(node: Node | str) -> float:
        if isinstance(node, Box):
            inner = height(node, node.children, fit, style) + node.insets[1] + node.insets[3]
            return (inner if node.children else node.at.height) + box.gap
        if isinstance(node, Element) and node.tag == "tr":
            cells = (plain(cell.children[1:]) for cell in node.children if isinstance(cell, Element))
            return (1.35 + max(font.lines(cell, max(1, room / len(node.children) - 0.8)) for cell in cells)) * line
        icons = sum(isinstance(one, Icon | Image | DieFace) for one in walk((node,)))
        return max(text_lines((node,), font, room), -(-icons * 1.15 // room) + 0.3) * line

    return sum(map(of, nodes)) - (box.gap if box.holds == "stack" else 0.3 * line)


def widest(box: Box, fit: Fit, style: Style) -> float:
    """The width of the longest word, as a share of the width of its box."""
    shares = [0.0]
    for one in (one for one in box.boxes() if one.holds == "text"):
        words = plain(one.children).replace("-", "- ").split()
        longest = _font(one, style).width(max((word for word in words if word < "\u2e80"), key=len, default=""))
        shares.append(longest * type_size(one, fit) * POINT / max(0.1, one.inside.width))
    return max(shares)


def guessed_fit(box: Box, style: Style, share: float) -> Fit:
    """The largest fit at which the box's text seems to take no more than that share of its room."""
    if not box.children:
        return Fit()
    fit, least = Fit(), least_scale(box)
    while height(box, box.children, fit, style) > share * box.inside.height or widest(box, fit, style) > share:
        if fit.scale <= least:
            return Fit(least, tight=share < 1, broken=share < 1)
        fit = Fit(max(least, round(fit.scale * _STEP, 3)))
    return fit
