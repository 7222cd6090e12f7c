"""HTML for prose that runs from page to page, as in a book or a handout."""

import hashlib
import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from markupsafe import Markup

from generator.model.scenes import Scene, Strip
from generator.model.text import Figure, Footnote, Node
from generator.outputs.html.footnotes import Footnotes
from generator.outputs.html.fragments import Tag, parsed
from generator.outputs.html.print_html import PrintHtml
from generator.outputs.html.prose import USUAL_FLOAT
from generator.outputs.html.remedies import Plainness, Printed
from generator.outputs.html.style import Style
from generator.pdf.typesetting.measuring import Page

T = TypeVar("T")
# The width of an average letter in a footnote, in millimetres.
_NOTE_LETTER = 1.3
# An average letter's width and a line's height, in ems.
_LETTER, _LINE = 0.5, 1.3
_BOXES = frozenset({"sidebar-stats", "entry", "entry-note"})
# A box that takes more of its column than this would leave a hole if it were kept whole.
_TALL = 0.2
# In a drawing narrower than this many millimetres, the words that are spoken would be broken.
_NARROWEST_LETTERING = 30


class PagedHtml(PrintHtml):
    """Sets footnotes at the foot of pages whose text is `page_width` millimetres wide."""

    def __init__(self, style: Style, product: str, room: tuple[float, float], page_width: float) -> None:
        super().__init__(style, product, room)
        self._page_width = page_width
        self._has_notes = False
        # The `data-note` of footnotes, by number: those that an earlier document printed, and those plus this one's.
        self.earlier_footnotes: Mapping[int, str] = {}
        self.footnotes: dict[int, str] = {}
        self.plainness = Plainness()
        # The figures rendered so far that take a side or a share of their column.
        self.figures: list[Figure] = []

    def figure(self, node: Figure) -> Markup:
        """A figure at a side, or with a share of its column, is numbered so that a remedy can take that away."""
        is_at_side = node.place in ("left", "right")
        width = self.room[0] * (node.share or (USUAL_FLOAT if is_at_side else 1))
        is_cramped = width < _NARROWEST_LETTERING and any(map(_is_lettered, node.content))
        if is_cramped or node in self.plainness.figures:
            return super().figure(replace(node, place="" if is_at_side else node.place, share=0))
        if not (is_at_side or node.share):
            return super().figure(node)
        fragment = parsed(super().figure(node))
        next(fragment.find_all("div")).attributes["data-figure"] = str(len(self.figures))
        self.figures.append(node)
        return fragment.markup()

    def printed(self, pdf: T, pages: Sequence[Page]) -> Printed[T]:
        """The PDF that was made of this HTML's pages, with what `without_misprints` needs to know of it."""
        return Printed(pdf, pages, self.resources.warnings, self.figures)

    def footnote(self, node: Footnote) -> Markup:
        self._has_notes = True
        return Markup('<span class="footnote" data-note="{}">{}</span>').format(_key(node), self(node.children))

    def is_wordless(self, node: Node) -> bool:
        """A footnote that an earlier document printed has only its mark here."""
        is_repeat = isinstance(node, Footnote) and _key(node) in self.earlier_footnotes.values()
        return is_repeat or super().is_wordless(node)

    def document(self, template: str, **view: Any) -> Markup:
        html = super().document(template, **view)
        self.footnotes = dict(self.earlier_footnotes)
        if not self._has_notes:
            return html
        tree = parsed(html)
        Footnotes(round(self._page_width / _NOTE_LETTER), self.footnotes).arrange(tree)
        return Markup("<!doctype html>") + tree.markup()


def _key(note: Footnote) -> str:
    return hashlib.sha256(repr(note).encode()).hexdigest()[:24]


def _is_lettered(node: Node | str) -> bool:
    """Whether it is a drawing with words inside it."""
    if isinstance(node, Strip):
        return any(map(_is_lettered, node.panels))
    return isinstance(node, Scene) and bool(node.caption or node.speech or any(thing.label for thing in node.things))


def mark_tall_boxes(fragment: Tag, width: float, height: float) -> None:
    """Set `data-tall` on each box that should run from column to column. The column is measured in ems."""
    for box in fragment.find_all("div", "blockquote"):
        if box.name == "blockquote" or _BOXES.intersection(box.classes):
            paragraphs = (" ".join(one.text.split()) for one in box.find_all("p", "li", "tr"))
            lines = sum(math.ceil(len(text) * _LETTER / width) + 0.3 for text in paragraphs)
            if lines * _LINE > height * _TALL:
                box.attributes["data-tall"] = ""
