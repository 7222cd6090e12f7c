"""Writes the HTML of one PDF, and collects the pictures and ornaments that it refers to."""

import hashlib
import math
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import Any

from markupsafe import Markup

from generator.diagnostics import Diagnostic
from generator.model.look import LEAST_DPI, Picture
from generator.model.outlines import shares
from generator.model.sizes import INCH, SMALLEST_TYPE, Size
from generator.model.text import Address, Block, Figure, Footnote, Image, Node, Nodes, plain, walk
from generator.outputs.html.colours import INK
from generator.outputs.html.fragments import Tag, parsed
from generator.outputs.html.imprints import picture_face
from generator.outputs.html.meaning import passages
from generator.outputs.html.prose import USUAL_FLOAT, ProseHtml
from generator.outputs.html.style import Style
from generator.outputs.pictures import Reduced, pixels, too_coarse
from generator.outputs.typesetting import Resources
from generator.pdf.finishing.drawing import Imprint, Layer, Ornament, Stroke
from generator.pdf.pages import SourcePage
from generator.pdf.proofreading.words import Meant
from generator.pdf.typesetting.measuring import Page
from generator.pdf.typesetting.metrics import metrics

# In the alphabets from Latin to Arabic, which put spaces between words.
_LONG_WORD = re.compile(r"[!-\u06ff]{21}")
# A table this short is kept on one page of the book.
_FEW_ROWS = 7
# About the square millimetres that a letter takes in a table.
_AREA_OF_LETTER = 12
# A picture used as an icon has enough pixels for this many millimetres.
_ICON_WIDTH = 20
# A shown card's type is at least `_READABLE` points. If it then takes over `_WIDEST_FLOAT` of the column, it
# does not float.
_READABLE, _WIDEST_FLOAT = 4.5, 0.6
_CARD_GAP = 2
_PAPER = (Layer("M0 0H100V100H0Z", "#ffffff", fit="cover"),)
# A game's own icon is typeset once at this size, and scaled for each use.
_OWN_ICON, _OWN_ICON_PIXELS = Size(50, 50), 1024


@dataclass(frozen=True, kw_only=True)
class PrintedCard(Block):
    """A `CardBlock` that has been typeset. It has several faces if its text continues."""

    faces: tuple[SourcePage, ...]
    shape: str
    words: Nodes

    def parts(self) -> Nodes:
        return self.words

    def shows(self) -> tuple[Address, ...]:
        """It is made from one audience's copy, after the secrets have been taken out."""
        return ()

    def type_size(self) -> float:
        """The size of its type in points, at the card's real size."""
        from generator.pdf.finishing.type_size import type_size

        return type_size(self.faces[0], " ".join(plain((one,)) for one in self.words))

    def least_scale(self) -> float:
        """The smallest scale at which its words can still be read."""
        return min(1, _READABLE / points) if (points := self.type_size()) else 0


class PrintHtml(ProseHtml):
    """Writes HTML for print, and collects in `resources` what the typesetter will need with it.

    `product` names the style sheets. `room` is the width and height that a picture in prose may take, in millimetres.
    """

    def __init__(self, style: Style, product: str, room: tuple[float, float]) -> None:
        super().__init__(style)
        self.room = room
        self._tallest = room[1] * 1.5
        # The colour of the text being set, for the icons in it.
        self.ink = ""
        self._has_foot = product.startswith(("book", "pages"))
        self.resources = Resources(style.print_css(product), style.theme.fonts, is_restyled=style.is_restyled)
        self.pictures: dict[str, Picture] = {}
        self.blocks |= {PrintedCard: self._card}
        self.serial = count(1).__next__

    def document(self, template: str, **view: Any) -> Markup:
        """A whole HTML document, ready for `typesetting.lay_out`."""
        return self.style.render(template, html=self, draw=self.draw, art=self.style.art, **view)

    def means(self, nodes: Iterable[Node | str], pages: Sequence[Page]) -> None:
        """Tell the proofreader that these `pages`, which will be kept, must hold all the words of that prose."""
        if pages:
            self.resources.meant += [Meant(words, tuple(pages)) for words in passages(nodes, self.is_wordless)]

    def is_wordless(self, node: Node) -> bool:
        """Whether the proofreader should expect none of the node's words. A card is shown as a picture."""
        return isinstance(node, PrintedCard)

    def narrowest(self) -> float:
        return min(25, 1100 / self.room[0])

    def draw(self, ornament: Sequence[Layer | Imprint]) -> str:
        """A CSS declaration that paints the ornament as an element's background."""
        return self.resources.ornaments.background(tuple(map(self._drawable, ornament)))

    def _drawable(self, layer: Layer | Imprint) -> Layer | Imprint:
        if isinstance(layer, Imprint) or not layer.picture:
            return layer
        return Imprint(self.picture_face(Reduced(layer.picture, _OWN_ICON_PIXELS), _OWN_ICON, "contain"), layer)

    def picture_face(self, job: Reduced, size: Size, fit: str) -> SourcePage:
        """A picture as a page of its own, which can be drawn any number of times."""
        face, warnings = picture_face(job, size, fit, self.style.theme.fonts)
        self.resources.warnings += warnings
        return face

    def can_float(self, node: Figure) -> bool:
        """An entry of several cards cannot float: WeasyPrint would lose the later ones, or print them over the text."""
        cards = (one for one in walk(node.content) if isinstance(one, PrintedCard))
        return all(len(card.faces) == 1 for card in cards) and super().can_float(node)

    def figure(self, node: Figure) -> Markup:
        """A figure that shows a card is widened, if its words would otherwise be too small to read."""
        if len(node.content) != 1 or not isinstance(card := node.content[0], PrintedCard):
            return super().figure(node)
        at_side = node.place in ("left", "right")
        needed = math.ceil(card.faces[0].size.width * card.least_scale() / self.room[0] * 100) / 100
        if at_side and needed > _WIDEST_FLOAT and needed > node.share:
            node = replace(node, place="", share=min(1, needed))
        elif needed > (node.share or (USUAL_FLOAT if at_side else 1)):
            node = replace(node, share=min(1, needed))
        return super().figure(node)

    def figure_contents(self, node: Figure, share: float) -> Markup:
        """A single card and its caption are kept in one piece, so that the end of a column cannot part them."""
        contents = super().figure_contents(node, share)
        match node.content:
            case (PrintedCard(faces=(_,)),):
                return Markup('<div class="unbroken">{}</div>').format(contents)
        return contents

    def _card(self, card: PrintedCard) -> Markup:
        """A card in prose, at its real size if there is room. Several faces stand as many to a row as can be read."""
        size, least, (width, height) = card.faces[0].size, card.least_scale(), self.room
        across = max(1, min(len(card.faces), int((width + _CARD_GAP) / (size.width * max(least, 0.6) + _CARD_GAP))))
        height = max(height, 60, min(size.height * least, self._tallest))
        scale = min(1, (width - _CARD_GAP * (across - 1)) / across / size.width, height / size.height)
        if scale < least * 0.98:
            name, points = plain(card.words[:1]), card.type_size() * scale
            hint = "Give it more room with `{: wide}` or `{: page}`, or show its words with an `entries` block."
            message = f"the card “{name}” is shown so small that its words are {points:.1f} pt"
            self.resources.warnings.append(Diagnostic("warning", message, None, hint))
        edge = shares("hexagon", size) if card.shape == "hexagon" else ()
        css = f"width:{size.width * scale - 0.01:.2f}mm;height:{size.height * scale:.2f}mm;"
        drawn = []
        for face in card.faces:
            self.resources.shown_cards[anchor := f"shown-card-{self.serial()}"] = plain(card.words[:1])
            art = self.draw((*(() if edge else _PAPER), Imprint(face, clip=edge)))
            drawn.append(
                Markup('<div id="{}" class="printed-card {}" style="{}"></div>').format(anchor, card.shape, css + art)
            )
        drawn[-1] += self.spoken(plain(card.words))
        rows = (Markup().join(drawn[at : at + across]) for at in range(0, len(drawn), across))
        shown = Markup().join(Markup('<div class="card-row">{}</div>').format(row) for row in rows)
        return Markup('<div class="shown-card">{}</div>').format(shown)

    def stroked(self, colour: str, width: float) -> str:
        """A CSS declaration that draws text with a line of that many millimetres round its letters."""
        return self.resources.ornaments.stroked(Stroke(colour, 2 * width / INCH * 96))

    def painted(self, ornament: Ornament, classes: str, style: str = "", inner: Markup | str = "") -> Markup:
        return Markup('<span class="{}" style="{};{}">{}</span>').format(classes, self.draw(ornament), style, inner)

    def footnote(self, node: Footnote) -> Markup:
        if not self._has_foot:
            return super().footnote(node)
        return Markup('<span class="footnote">{}</span>').format(self(node.children))

    def covering(self, picture: Picture, aspect: float) -> Markup:
        source = self.picture(picture, self.room[0], self.room[0] / aspect)
        return Markup('<span class="scene-ground" style="background:url({}) center/cover"></span>').format(source)

    def column_ems(self) -> float:
        return self.room[0] / 2.95

    def within(self, share: float, render: Callable[[], Markup]) -> Markup:
        room, self.room = self.room, (self.room[0] * share, self.room[1])
        rendered, self.room = render(), room
        return rendered

    def heading_size(self, text: str, width: float, height: float, largest: float) -> float:
        """The size in points at which text in the heading font fills a box of millimetres, with no word broken."""
        points = 72 / INCH
        return metrics(self.style.heading_font).size_for(text, width * points, height * points, largest, SMALLEST_TYPE)

    def spoken(self, text: str) -> Markup:
        # A PDF cannot hide text from the eye alone, so the words become the description of an empty picture.
        empty = "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' width='1' height='1'/%3E"
        return Markup('<img class="described" src="{}" alt="{}">').format(empty, text)

    def text_width(self, text: str, size: float) -> float:
        """The millimetres that one line takes in the body font, at that many points."""
        return metrics(self.style.font(self.style.theme.body_font)).width(text) * size * INCH / 72

    def plain_text(self, text: str) -> Markup:
        """Text with a very long word is marked, so that base.css lets that word break wherever it stands."""
        escaped = super().plain_text(text)
        return Markup('<span class="long-word">{}</span>').format(escaped) if _LONG_WORD.search(text) else escaped

    def icon(self, name: str, colour: str = "") -> Markup:
        return Markup('<span class="icon" style="{}"></span>').format(
            self.draw(self.style.art.icon(name, colour or self.ink or INK))
        )

    def picture(self, picture: Picture, width: float, height: float, crop: bool = True) -> str:
        """The address of a picture that has been cut and reduced for a slot of that many millimetres."""
        job = Reduced(picture, pixels(width), pixels(height), crop)
        address = f"picture:{hashlib.sha256(repr(job).encode()).hexdigest()[:24]}"
        if address not in self.resources.files:
            self.resources.files[address] = job.run()
            self.pictures[address] = picture
        return address

    def _printed_width(self, picture: Picture) -> float:
        """A picture's width in millimetres.

        A small one is not enlarged to fill the column, or made smaller than on screen.
        """
        natural = max(picture.width / LEAST_DPI * INCH, min(picture.width / 96 * INCH, 25))
        return min(self.room[0], self.room[1] * picture.width / picture.height, natural)

    def coarse(self, node: Image) -> Diagnostic | None:
        """A warning if the picture has too few pixels for its printed size."""
        return (
            None
            if node.is_icon or node.picture.is_vector
            else too_coarse(node.picture, self._printed_width(node.picture))
        )

    def image(self, node: Image) -> Markup:
        picture, (width, height) = node.picture, self.room
        size = f"max-height:{height:.1f}mm"
        if node.is_icon:
            width, size = _ICON_WIDTH, "display:inline;height:1.15em;vertical-align:-0.22em"
        elif not picture.is_vector:
            width = self._printed_width(picture)
            size = f"width:{width:.2f}mm"
        if warning := self.coarse(node):
            self.resources.warnings.append(warning)
        source, alt = self.picture(picture, width, 0, crop=False), node.alt or self.style.words("picture")
        return Markup('<img src="{}" alt="{}" style="{}">').format(source, alt, size)

    def wide(self, label: str, table: Markup) -> Markup:
        """Give the table an id by which its width is measured, and mark where a page may break it."""
        fragment = parsed(table)
        if element := next(fragment.find_all("table"), None):
            element.attributes["id"] = f"wide-{self.serial()}"
        rows = list(fragment.find_all("tr"))
        # A very tall row may be split. Kept whole, it would leave a hole and lose the table's head.
        most_letters = self.room[0] * self.room[1] / _AREA_OF_LETTER if self._has_foot else math.inf
        tall_rows = [row for row in rows if len(row.text) > most_letters]
        for row in tall_rows:
            row.attributes["data-tall"] = ""
        if len(rows) <= _FEW_ROWS and not tall_rows:
            fragment = Tag("div", {"class": "few-rows"}, [fragment])
        return self.arranged_table(fragment).markup()

    def arranged_table(self, table: Tag) -> Tag:
        """For a subclass to set a long table in columns."""
        return table
