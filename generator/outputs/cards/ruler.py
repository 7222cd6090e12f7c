"""Works out how high plain text will be on a built-in card, from the widths of its letters.

That is far quicker than laying it out, and nearly always gives the same lines. Whatever it chooses is laid out once
all the same, and is searched for again by layouts if it does not fit.
"""

import re
from collections.abc import Iterator

from generator.model.text import Element, Link, Node, Nodes, Number, is_inline, walk
from generator.outputs.cards.proportions import POINT
from generator.outputs.html import measurements as css
from generator.outputs.html.style import Style
from generator.pdf.typesetting.metrics import Metrics, metrics

# Whether a text is bold, and whether it is italic.
_Face = tuple[bool, bool]
_BOLD, _LISTS = ("strong", "label"), ("ul", "ol")
_KNOWN_TAGS = (*_BOLD, *_LISTS, "p", "li", "em", "br")
# A line can end after a space, or after a hyphen or dash between letters.
_PIECE = re.compile(r"[ \n]+|[^ \n]+?(?:(?<=\w[-–—])(?=[^\W\d])|(?=[ \n])|$)")


def _font(style: Style, weight_and_slant: _Face = (False, False)) -> Metrics:
    return metrics(style.font(style.theme.body_font, *weight_and_slant))


def can_measure(nodes: Nodes, style: Style) -> bool:
    """Whether it is only paragraphs and lists, all in the body font, with no CSS or template of the author's."""
    letters = {ord(letter) for node in walk(nodes) if isinstance(node, str) for letter in node if letter != "\n"}
    return not style.is_restyled and all(map(_is_known, walk(nodes))) and letters <= _font(style).advances.keys()


class Ruler:
    """`width` is that of the text, and `spacing` what the theme adds between words, both in millimetres."""

    def __init__(self, style: Style, width: float, spacing: float) -> None:
        self._style, self._width, self._spacing = style, width, spacing
        self._words: dict[Nodes, list[tuple[float, float]]] = {}

    def height(self, nodes: Nodes, size: float, is_tight: bool) -> float:
        """In millimetres, at a type size in points."""
        em = size * POINT
        lines, gaps = self._lines_and_gaps(nodes, self._width / em, self._spacing / em)
        leading = css.TIGHT_LEADING if is_tight else css.LEADING
        return css.TEXT_PADDING_TOP + em * (lines * leading + gaps * css.PARAGRAPH_GAP)

    def _lines_and_gaps(self, nodes: Nodes, room: float, spacing: float) -> tuple[int, int]:
        """Lengths are in ems. The gap after a list is one with that after its last paragraph."""
        inline = tuple(node for node in nodes if is_inline(node) or _tag(node) == "br")
        lines, gaps = self._lines(inline, room, spacing), 0
        for node in (node for node in nodes if isinstance(node, Element) and node not in inline):
            inner = self._lines_and_gaps(node.children, room - css.LIST_INDENT * (node.tag in _LISTS), spacing)
            lines, gaps = lines + inner[0], gaps + (inner[1] or node.tag != "li")
        return lines, gaps

    def _lines(self, nodes: Nodes, room: float, spacing: float) -> int:
        if nodes not in self._words:
            self._words[nodes] = self._measured(nodes)
        lines, used = 0, room
        for space, width in self._words[nodes]:
            longer = used + (space and space + spacing) + width
            if not lines or longer > room:
                whole, used = divmod(width, room)
                lines += 1 + int(whole)
            else:
                used = longer
        return lines

    def _measured(self, nodes: Nodes) -> list[tuple[float, float]]:
        """The width of the space before each word, and of the word. A word can be part bold."""
        words: list[tuple[float, float]] = []
        space: float | None = 0.0
        for text, face in _runs(nodes):
            if text is None:
                space = float("inf")
                continue
            font = _font(self._style, face)
            for piece in _PIECE.findall(text):
                width = font.word_width(piece.strip(" \n") or " ")
                if piece[0] in " \n":
                    space = space or width
                    continue
                if space is None:
                    space, earlier = words.pop()
                    width += earlier
                words.append((space, width))
                space = 0.0 if piece[-1] in "-–—" else None
        return words


def _tag(node: Node | str) -> str:
    return node.tag if isinstance(node, Element) else ""


def _is_known(node: Node | str) -> bool:
    return isinstance(node, str | Link | Number) or _tag(node) in _KNOWN_TAGS


def _runs(nodes: Nodes, face: _Face = (False, False)) -> Iterator[tuple[str | None, _Face]]:
    """Each text, with its face. None is a line break."""
    for node in nodes:
        if isinstance(node, str):
            yield node, face
        elif _tag(node) == "br":
            yield None, face
        else:
            yield from _runs(node.children, (face[0] or _tag(node) in _BOLD, face[1] or _tag(node) == "em"))
