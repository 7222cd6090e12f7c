"""The HTML of a section of the book: its links, its page references and the art of its openers."""

import textwrap
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace

from markupsafe import Markup

from generator.model.game import Chapter
from generator.model.look import Picture
from generator.model.scenes import Scene
from generator.model.sizes import INCH
from generator.model.text import Address, Element, Heading, Link, Node, Prose, plain
from generator.outputs.book.breaks import Adjustments
from generator.outputs.book.flow import FlowHtml
from generator.outputs.book.layout import PageLayout
from generator.outputs.html.scenes import SceneView
from generator.outputs.html.style import Style
from generator.outputs.pictures import too_coarse
from generator.pdf.finishing.drawing import Ornament
from generator.pdf.typesetting.metrics import metrics
from generator.pdf.typesetting.sections import DIGITS, NUMBER_OF

_RADIAL = ("rays", "rings")


def shown_as(address: Address) -> Address:
    """The address that a link leads to in the book. For a table's row, that is the table."""
    return Address("table", address.group) if address.type == "row" else address


class BookHtml(FlowHtml):
    """Writes one section's HTML.

    `digits` guesses the length of each anchor's page number. Links to `absent` addresses become plain text.
    """

    def __init__(
        self,
        style: Style,
        layout: PageLayout,
        digits: Mapping[str, int],
        absent: Collection[Address],
        adjustments: Adjustments,
    ) -> None:
        super().__init__(style, layout, adjustments)
        self._digits, self._absent = digits, absent
        self._shown: set[Address] = set()
        self._cited: set[Address] = set()

    def in_chapter(self, chapter: str, prose: Prose, lead: bool = False) -> Markup:
        """Render a chapter's prose, with page references after its links."""
        self._chapter, self._cited = chapter, set()
        rendered = self.flow(prose.nodes, lead)
        self._chapter = ""
        return rendered

    def run_on(self, chapters: Iterable[Chapter]) -> Markup:
        """Render chapters in one run of columns, each under a heading. `held_plates` must have been called."""
        assert self._held is not None
        first, blocks = len(self.roles), []
        for chapter in chapters:
            self._chapter, self._cited = chapter.id, set()
            icon = self.icon(chapter.icon, self.style.variables["--deep"]) + Markup(" ") if chapter.icon else ""
            title = Markup('<h1 id="{}">{}{}</h1>').format(chapter.address.anchor, icon, chapter.title)
            blocks += self._numbered((title, *chapter.prose.nodes[chapter.starts_page :]), self._held)
        self._chapter = ""
        return Markup(self._arranged(blocks, first))

    def filling(self, picture: Picture, width: float, height: float) -> str:
        """The address of a picture that is cut to fill that many millimetres."""
        if warning := too_coarse(picture, width, height):
            self.resources.warnings.append(warning)
        return self.picture(picture, width, height)

    def ground(self, scene: Scene | None, aspect: float, centre: float = 0.5) -> Ornament:
        """The background of a scene, or else the theme's pattern. Rays spread from `centre`, a share of the width."""
        scene, art = scene or Scene(), self.style.art
        pattern = scene.pattern or art.theme.pattern
        field = art.ground(scene.colour or art.theme.colour, pattern)
        horizon = SceneView(scene, aspect, art, self.style.words, True).ground[len(field) :]
        scale = 2 * max(centre, 1 - centre) if pattern in _RADIAL else 1
        shift = (centre - 0.5) / scale * (pattern in _RADIAL), 0
        return *(replace(layer, scale=scale, shift=shift) for layer in field), *horizon

    def fitting_size(self, paragraphs: Sequence[Node | str], width: float, height: float) -> float:
        """The type size at which the paragraphs should fit a padded box of millimetres, or 0 if they will not."""
        for size in (half / 2 for half in range(25, 14, -1)):
            em = size * INCH / 72
            lines = sum(self.text_width(plain((one,)), size) * 1.1 // (width - 3 * em) + 1.5 for one in paragraphs)
            if (lines + 2) * em * 1.32 < height:
                return size
        return 0

    def longest_line(self, title: str, size: float, width: float) -> float:
        """The width in millimetres of the title's longest line once wrapped. CSS cannot shrink a box to that."""
        font, em, lines = metrics(self.style.heading_font), size * INCH / 72, [""]
        for word in title.split():
            if font.width(longer := f"{lines[-1]} {word}".strip()) * em <= width:
                lines[-1] = longer
            else:
                lines.append(word)
        return max(map(font.width, lines)) * em if len(lines) > 1 else width

    def shortened(self, text: str, size: float, width: float) -> str:
        """As many words as fit on a line of that many millimetres."""
        share = width / max(self.text_width(text, size), 1)
        return (
            text
            if share >= 1
            else textwrap.shorten(text, int(len(text) * share), placeholder="…", break_on_hyphens=False)
        )

    def anchor(self, address: Address) -> Markup:
        if address in self._shown:
            return Markup()
        self._shown.add(address)
        return Markup(' id="{}"').format(address.anchor)

    def heading(self, node: Heading, text: Markup) -> Markup:
        self._cited = set()
        if not node.id:  # A heading inside an entry or a quote is no part of the book's outline.
            return Markup('<p class="block-title">{}</p>').format(text)
        anchor = self.anchor(Address("heading", node.id, self._chapter))
        return Markup("<h{0}{1}>{2}</h{0}>").format(node.level, anchor, text)

    def _element(self, node: Element) -> str:
        match node:
            case Element(tag="label", children=(str(label),)) if label[-1:].isalnum():  # Or it runs into its text.
                node = replace(node, children=(f"{label}:",))
        return super()._element(node)

    def page_of(self, anchor: str, digits: int = 0) -> Markup:
        """A blank for the number of an anchor's page, which is filled in when the book is bound."""
        width = self.text_width("0" * (digits or self._digits.get(anchor, 2)), 72 / INCH) * 0.92
        blank = Markup('<a class="page-number" dir="ltr" href="#{}{}" style="width:{:.2f}em">{}</a>')
        return blank.format(NUMBER_OF, anchor, width, DIGITS)

    def see(self, address: Address) -> Markup:
        """The words "see p. 12"."""
        return Markup("{}&nbsp;{}").format(self.style.words("see-page"), self.page_of(address.anchor))

    def link(self, node: Link, label: Markup) -> Markup:
        target = shown_as(node.target)
        if target in self._absent:
            return label
        link = Markup('<a href="#{}">{}</a>').format(target.anchor, label)
        # Automatic links are many, and a page number after each would bury the text.
        if node.automatic or not self._chapter or target in self._cited:
            return link
        self._cited.add(target)
        return link + Markup(' <span class="see">({})</span>').format(self.see(target))
