"""Prose as HTML for an EPUB: the site's markup, without whatever needs a script or a recent browser."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from markupsafe import Markup, escape

from generator.model.card_rows import CardRow
from generator.model.components import Thumbnail
from generator.model.designs import CardBlock
from generator.model.entries import EntriesBlock
from generator.model.icons import OwnIcon
from generator.model.look import Picture
from generator.model.scenes import Scene
from generator.model.text import Address, Figure, Footnote, Heading, Image, Link, Number, Sidebar
from generator.outputs.book.html import shown_as
from generator.outputs.cards.in_prose import with_printed_cards
from generator.outputs.context import BuildContext
from generator.outputs.epub import pieces
from generator.outputs.epub.pictures import Rasterised, card_picture
from generator.outputs.html.print_html import PrintedCard
from generator.outputs.html.prose import ProseHtml
from generator.outputs.pictures import Reduced
from generator.outputs.site.assets import Assets
from generator.outputs.site.prose import PICTURE_WIDTH, SiteHtml


@dataclass(frozen=True)
class Note:
    """A footnote, as it is shown at the end of its document."""

    id: str
    number: int
    text: Markup


class EpubHtml(SiteHtml):
    """Writes one document after another. Call `start` before each.

    Every link is written as `#anchor`, and an id may be written twice: `xhtml.link_documents` corrects both.
    """

    exact = False

    def __init__(self, context: BuildContext, assets: Assets) -> None:
        super().__init__(context, assets)
        self._context = context
        self.blocks[CardBlock] = self._card
        self.blocks[CardRow] = partial(pieces.card_row, context, self)
        self.blocks[Thumbnail] = partial(pieces.thumbnail, context, self)
        # The pictures that the game gives no description of. The accessibility metadata depends on these.
        self.undescribed: list[Picture] = []
        self._document = self._chapter = ""
        self._notes: list[Footnote] = []

    def start(self, document: str, chapter: str = "") -> None:
        """Begin the document of that name. `chapter` is the id of the chapter whose headings it holds."""
        self._document, self._chapter, self._notes = document, chapter, []

    def narrowest(self) -> float:
        return 20  # The percentage of a bar that its figure needs, beside a label on a phone.

    def link(self, node: Link, label: Markup) -> Markup:
        classes = "automatic" if node.automatic else "ref"
        return Markup('<a class="{}" href="#{}">{}</a>').format(classes, shown_as(node.target).anchor, label)

    def link_to(self, address: Address, label: str) -> Markup:
        return escape(label)

    def anchor(self, address: Address) -> Markup:
        return Markup(' id="{}"').format(address.anchor)

    def heading(self, node: Heading, text: Markup) -> Markup:
        if not node.id:
            return super().heading(node, text)
        anchor = self.anchor(Address("heading", node.id, self._chapter))
        return Markup("<h{0}{1}>{2}</h{0}>").format(node.level, anchor, text)

    def number(self, node: Number, text: Markup) -> Markup:
        return text

    def sidebar(self, node: Sidebar) -> Markup:
        """No sidebar is folded, since many e-readers could not open it."""
        return ProseHtml.sidebar(self, node)

    def can_float(self, node: Figure) -> bool:
        """Only a picture floats. Words would be too narrow to read on a small screen."""
        return node.picture is not None

    def icon(self, name: str, colour: str = "") -> Markup:
        """An icon takes the colour of the text, which the reader chooses.

        One in a sentence stands for a word, so it is named. One with a `colour` only decorates a name or a die.
        """
        drawn = super().icon(name)
        return drawn if colour or isinstance(name, OwnIcon) else self.described(name.replace("-", " "), "sign", drawn)

    def picture(self, picture: Picture, width: int, aspect: float = 0, focus: tuple[float, float] = (0.5, 0.5)) -> str:
        job = Reduced(picture, width, max(1, round(width / aspect)), True, focus) if aspect else Reduced(picture, width)
        return self.assets.add("picture", *self._context.runner.run_here(Rasterised(job)))

    def image(self, node: Image) -> Markup:
        if not node.alt:
            self.undescribed.append(node.picture)
        if node.is_icon:
            return super().image(node)
        source = self.picture(node.picture, PICTURE_WIDTH)
        return Markup('<img class="picture" src="{}" alt="{}">').format(source, node.alt or self.style.words("picture"))

    def scene(self, scene: Scene, aspect: float, ground: bool = True, top: float = 0) -> Markup:
        if scene.picture and not scene.alt:
            self.undescribed.append(scene.picture)
        return super().scene(scene, aspect, ground, top)

    def footnote(self, node: Footnote) -> Markup:
        """A link to the note, which e-readers may show as a pop-up. A note that is cited again keeps its number."""
        if node not in self._notes:
            self._notes.append(node)
        number = self._notes.index(node) + 1
        call = Markup('<a class="noteref" epub:type="noteref" role="doc-noteref" id="{0}.call" href="#{0}">{1}</a>')
        return call.format(self._note_id(number), number)

    def notes(self) -> Iterator[Note]:
        """The footnotes of this document. Rendering one adds those inside it to the end of the list."""
        for number, node in enumerate(self._notes, 1):
            yield Note(self._note_id(number), number, self(node.children))

    def _note_id(self, number: int) -> str:
        return f"note.{self._document}.{number}"

    def _card(self, block: CardBlock) -> Markup:
        """A picture of the card, followed by its entry as text that can be enlarged or read aloud."""
        (printed,) = with_printed_cards(self._context, (block,))
        assert isinstance(printed, PrintedCard)
        sources = [self.assets.add("card", *card_picture(self._context, face)) for face in printed.faces]
        fields = tuple(block.kind.fields[name] for name in block.kind.listed_fields)
        entry = EntriesBlock(kind_name=block.kind.name, entries=(block.entry,), fields=fields, style="notes")
        view = {"sources": sources, "shape": printed.shape, "name": block.entry.name, "entry": self((entry,))}
        return self.style.render("epub/card.html", **view)
