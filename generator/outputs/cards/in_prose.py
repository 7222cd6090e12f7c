"""Typesets the cards and pieces that `card` and `components` blocks show in the rulebook and handouts."""

from dataclasses import dataclass, replace
from typing import ClassVar, TypeVar

from generator.diagnostics import Report
from generator.model.card_rows import CardRow
from generator.model.components import Thumbnail
from generator.model.designs import CardBlock, Design, Sides
from generator.model.outlines import shares
from generator.model.prints import Deck, Tokens
from generator.model.rewriting import rewritten
from generator.model.text import Address, Block, Nodes
from generator.outputs.cards.deck import CardSet, card_set
from generator.outputs.context import BuildContext
from generator.outputs.html.print_html import PrintedCard
from generator.pdf.finishing.drawing import Imprint, Layer
from generator.pdf.pages import SourcePage

T = TypeVar("T")
_PAPER = (Layer("M0 0H100V100H0Z", "#ffffff", fit="cover"),)


@dataclass(frozen=True, kw_only=True)
class PrintedThumbnail(Block):
    """A `Thumbnail` that has been typeset. `style` is its size in CSS."""

    template: ClassVar[str] = "blocks/thumbnail.html"
    face: SourcePage
    shape: str
    style: str

    @property
    def drawing(self) -> tuple[Layer | Imprint, ...]:
        edge = shares(self.shape, self.face.size) if self.shape != "rectangle" else ()
        return (*(() if edge else _PAPER), Imprint(self.face, clip=edge))

    def parts(self) -> Nodes:
        return ()

    def shows(self) -> tuple[Address, ...]:
        return ()


def with_printed_cards(context: BuildContext, part: T) -> T:
    """A copy of any part of a game, with each `CardBlock` and `Thumbnail` in its prose typeset."""

    def printed(block: object) -> object:
        if isinstance(block, Thumbnail):
            return _thumbnail(context, block)
        if isinstance(block, CardRow):
            return _row(context, block)
        return _card(context, block) if isinstance(block, CardBlock) else block

    return rewritten(part, printed, skipping=Design)


def _typeset(context: BuildContext, source: Deck | Tokens) -> CardSet:
    """Only errors are passed on. Warnings are reported when the piece's own print is built."""
    options = replace(context.options, size=None, orientation=None, bleed=0)
    cards = card_set(replace(context, options=options, report=(found := Report())), source)
    for error in (one for one in found if one.severity == "error"):
        context.report.add(error)
    return cards


def _card(context: BuildContext, block: CardBlock) -> PrintedCard:
    shape = block.design.shape if block.design else "rectangle"
    entries, designs = (replace(block.entry, copies=1),), (Sides(block.design),)
    deck = Deck(
        id="", name="", entries=entries, designs=designs, size=block.size, shape=shape, back=None, numbered=False
    )
    faces = tuple(card.front for card in _typeset(context, deck).cards)
    return PrintedCard(faces=faces, shape=shape, words=block.parts())


def _row(context: BuildContext, row: CardRow) -> CardRow:
    """The row with its cards typeset. They shrink only as far as their words can still be read."""
    cards = with_printed_cards(context, row.cards)
    readable = (one.card.least_scale() for one in cards if isinstance(one.card, PrintedCard) and one.card.faces)
    return replace(row, cards=cards, least_scale=max((row.least_scale, *readable)))


def _thumbnail(context: BuildContext, block: Thumbnail) -> PrintedThumbnail | None:
    """None if the piece has an error."""
    made = _typeset(context, block.piece)
    if not made.cards:
        return None
    style = block.style(made.size.width, made.size.height)
    return PrintedThumbnail(face=made.cards[0].front, shape=made.shape, style=style)
