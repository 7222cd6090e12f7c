"""Rows of cards and small pictures of pieces in an EPUB, where each is a picture of what is printed."""

from dataclasses import dataclass, replace
from typing import ClassVar

from markupsafe import Markup

from generator.model.card_rows import CardRow
from generator.model.components import Thumbnail
from generator.model.text import Address, Block, Nodes, plain
from generator.outputs.cards.in_prose import PrintedThumbnail, with_printed_cards
from generator.outputs.context import BuildContext
from generator.outputs.epub.pictures import card_picture
from generator.outputs.html.print_html import PrintedCard
from generator.outputs.site.prose import SiteHtml


@dataclass(frozen=True, kw_only=True)
class PiecePicture(Block):
    """`sources` has the address of a picture of each face. The first is described by `alt`."""

    template: ClassVar[str] = "epub/piece.html"
    sources: tuple[str, ...]
    classes: str
    style: str
    alt: str = ""

    def parts(self) -> Nodes:
        return ()

    def shows(self) -> tuple[Address, ...]:
        return ()


def card_row(context: BuildContext, html: SiteHtml, row: CardRow) -> Markup:
    cards = []
    for one in with_printed_cards(context, row).cards:
        assert isinstance(one.card, PrintedCard)
        sources = tuple(html.assets.add("card", *card_picture(context, face)) for face in one.card.faces)
        style = f"display:block;width:{one.size.width / 5:.1f}em;max-width:100%"
        picture = PiecePicture(sources=sources, classes=one.card.shape, style=style, alt=plain(one.card.words))
        cards.append(replace(one, card=picture))
    return html.style.render(row.template, block=replace(row, cards=tuple(cards)), html=html)


def thumbnail(context: BuildContext, html: SiteHtml, block: Thumbnail) -> Markup:
    printed: tuple[Block, ...] = with_printed_cards(context, (block,))
    return html(
        PiecePicture(
            sources=(html.assets.add("card", *card_picture(context, one.face)),),
            classes=f"thumbnail printed-thumbnail {one.shape}",
            style=one.style,
        )
        for one in printed
        if isinstance(one, PrintedThumbnail)
    )
