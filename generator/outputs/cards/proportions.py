"""The measurements of a card's layout, and a first guess at what will fit in it."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from generator.model.sizes import INCH, SAFE_INSET, SMALLEST_TYPE, Size
from generator.model.text import Block, Element, Node, Nodes, is_inline, plain
from generator.outputs.cards.views import CardView
from generator.outputs.html import measurements as css
from generator.outputs.html.style import Style
from generator.pdf.typesetting.metrics import Metrics, metrics

POINT = INCH / 72
LEAST_ART = 10
# Themes draw their own frame and rules, so these are allowances for the heaviest: at each side, and down the card.
_THEME_FRAME, _THEME_LINES = 0.65, 3.5
# The height inside the safe area that is not kicker, title, art or text.
_SPACING = css.HEAD_PADDING_TOP + css.HEAD_PADDING_BOTTOM + css.TEXT_PADDING_TOP + css.FOOT + _THEME_LINES
# The art's height is a multiple of this, so that many cards share one drawing.
_ART_STEP = 2
# A word, in the scripts that put spaces between words.
_WORD = re.compile(r"[^\s/\u0e00-\u2018\u201a-\U0010ffff-]+")


@dataclass(frozen=True)
class Proportions:
    """The sizes that depend on the size of a card. Lengths are in millimetres and type sizes in points."""

    size: Size
    # The width of the small icon beside the title, on a card that has no room for art.
    beside_title: float = 0

    @property
    def scale(self) -> float:
        """How large the card is beside a poker card, within limits."""
        return round(min(1.6, max(0.6, min(self.size.width / 63.5, self.size.height / 63.5))), 2)

    @property
    def text_width(self) -> float:
        return max(1, self.size.width - 2 * (SAFE_INSET + css.CARD_PADDING + _THEME_FRAME))

    @property
    def badge(self) -> float:
        return round(12.5 * self.scale, 1)

    @property
    def type_size(self) -> float:
        return 8 if self.scale < 0.85 else 8.4 if self.scale < 1.08 else 9 if self.scale < 1.4 else 11

    def title_size(self, view: CardView, style: Style) -> tuple[float, int]:
        """The title's type size and number of lines. It takes one line unless that would make it too small."""
        font = metrics(style.heading_font)
        # Narrow display faces need more points than wide ones to look as large.
        largest = min(18, 7.6 / max(0.3, font.width("Name of a card") / 14)) * self.scale
        room, single = self._title_room(view), self._size_to_fill_line(view.title, view, font)
        if single >= max(8, largest * 0.72):
            return round(min(single, largest) - 0.05, 1), 1
        size = font.size_for(view.title, room, largest * 1.9, round(largest * 0.75, 1), 8)
        # Use smaller type if that keeps a long word whole.
        if SMALLEST_TYPE <= (unbroken := self.unbroken_title_size(view, style)) < size:
            size = unbroken
        return size, font.lines(view.title, room / size)

    def unbroken_title_size(self, view: CardView, style: Style) -> float:
        """The largest size at which each word of the title fits a line."""
        sizes = (self._size_to_fill_line(word, view, metrics(style.heading_font)) for word in _WORD.findall(view.title))
        return round(min(sizes, default=math.inf) - 0.05, 1)

    def _title_room(self, view: CardView) -> float:
        return max(1, self.text_width - (self.badge - 1.5 if view.badge else 0) - self.beside_title - 1) / POINT

    def _size_to_fill_line(self, text: str, view: CardView, font: Metrics) -> float:
        """The type size at which the text exactly fills the title's line."""
        return self._title_room(view) / max(0.1, font.width(text) + 0.02 * len(text))

    def deck_type_size(self, views: Sequence[CardView]) -> float:
        """One size for a whole deck, larger if nearly all its cards have little to say."""
        lengths = sorted(len(plain(view.body)) for view in views) or [0]
        crowding = lengths[len(lengths) * 9 // 10] * self.type_size**2 / (self.size.width * self.size.height)
        return self.type_size + (2 if crowding < 1.4 else 1 if crowding < 2.1 else 0)

    def first_fit(self, view: CardView, size: float, style: Style) -> tuple[float, float]:
        """A guess at the title's size and the art's height, with the text at `size`. That can be under 0."""
        title, title_lines = self.title_size(view, style)
        font = metrics(style.font(style.theme.body_font))
        kicker = font.lines(view.kicker.upper(), self.text_width / POINT / 7.6) * css.KICKER_LINE if view.kicker else 0
        room = self.size.height - 2 * SAFE_INSET - _SPACING - kicker - title * POINT * css.TITLE_LEADING * title_lines
        tallest = self.size.height * 0.42 if view.body else room + 2
        if view.image and not view.image.is_vector:
            tallest = max(tallest, (self.size.width - 2 * SAFE_INSET) * view.image.height / view.image.width)
        art = room - text_lines(view.body, font, self.text_width / POINT / size * 0.96) * size * POINT * css.LEADING
        if art < LEAST_ART:
            title, _ = replace(self, beside_title=css.SMALL_ICON + css.SMALL_ICON_GAP).title_size(view, style)
        return title, round(min(tallest, art // _ART_STEP * _ART_STEP), 1)


def text_lines(nodes: Nodes, font: Metrics, room: float) -> float:
    """Roughly how many lines the prose takes, in a column that is `room` ems wide."""
    if all(is_inline(node) or _is_break(node) for node in nodes):
        starts = [n for n, node in enumerate(nodes) if isinstance(node, Element) and node.tag in ("br", "note")]
        runs = (nodes[start:end] for start, end in pairwise((0, *starts, len(nodes))))
        return sum(font.lines(plain(run), room) for run in runs if run)
    return sum(_block_lines(node, font, room) for node in nodes)


def _is_break(node: Node | str) -> bool:
    return isinstance(node, Element) and node.tag == "br"


def _block_lines(node: Node | str, font: Metrics, room: float) -> float:
    if isinstance(node, str | Block):
        return font.lines(plain((node,)), room)
    tag = node.tag if isinstance(node, Element) else ""
    indent, spacing = {"li": (1.2, 0), "callout": (1.2, 0.5), "p": (0, 0.3), "ul": (0, 0.3)}.get(tag, (0, 0))
    return text_lines(node.children, font, max(1, room - indent)) + spacing
