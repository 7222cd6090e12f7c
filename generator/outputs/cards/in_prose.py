"""Typesets the cards that `card` blocks show in the rulebook and handouts."""

from dataclasses import replace
from typing import TypeVar

from generator.diagnostics import Report
from generator.model.designs import CardBlock, Design, Sides
from generator.model.prints import Deck
from generator.model.rewriting import rewritten
from generator.outputs.cards.deck import card_set
from generator.outputs.context import BuildContext
from generator.outputs.html.print_html import PrintedCard

T = TypeVar("T")


def with_printed_cards(context: BuildContext, part: T) -> T:
    """A copy of any part of a game, with each `CardBlock` in its prose replaced by a `PrintedCard`."""

    def printed(block: object) -> object:
        if not isinstance(block, CardBlock):
            return block
        shape = block.design.shape if block.design else "rectangle"
        entries, designs = (replace(block.entry, copies=1),), (Sides(block.design),)
        deck = Deck(
            id="", name="", entries=entries, designs=designs, size=block.size, shape=shape, back=None, numbered=False
        )
        options = replace(context.options, size=None, orientation=None, bleed=0)
        # Only errors are passed on. Warnings are reported when the card's own deck is built.
        cards = card_set(replace(context, options=options, report=(found := Report())), deck).cards
        for error in (one for one in found if one.severity == "error"):
            context.report.add(error)
        return PrintedCard(faces=tuple(card.front for card in cards), shape=shape, words=block.parts())

    return rewritten(part, printed, skipping=Design)
