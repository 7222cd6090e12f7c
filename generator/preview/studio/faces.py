"""One card's printed faces, made without the rest of its deck."""

import base64
from collections.abc import Sequence
from dataclasses import dataclass, replace

from generator.model.designs import Design, Sides
from generator.model.entries import Entry
from generator.model.game import Game
from generator.model.prints import Deck
from generator.model.sizes import CARDS
from generator.outputs.cards.deck import card_set
from generator.outputs.cards.layouts.faces import DesignFaces, FittedSide
from generator.outputs.cards.views import CardView, card_view
from generator.outputs.context import BuildContext
from generator.preview.proofs import FacePicture, Figure, card_figures
from generator.preview.typesetting import Fitted, OnlyChangedCards

CLOSE_DPI = 300


@dataclass(frozen=True)
class CloseUp:
    figures: Sequence[Figure]
    fitted: Fitted


def deck_holding(game: Game, entry: Entry) -> tuple[Deck, Entry, Sides]:
    """The first deck that holds an entry, or else a deck made for it alone."""
    for deck in (one for one in game.prints.values() if isinstance(one, Deck)):
        for held, sides in deck.sides:
            if held.address == entry.address:
                return deck, held, sides
    design = game.designs.get(entry.address)
    size, shape = (design.size, design.shape) if design else (CARDS["poker"], "rectangle")
    sides = Sides(design)
    return Deck(id="", name="", entries=(entry,), size=size, back=None, shape=shape, designs=(sides,)), entry, sides


def printed_card(game: Game, kind: str, name: str) -> tuple[Entry, Sides] | None:
    """All that goes on an entry's card, if there is such an entry."""
    entry = game.entries.get(kind, {}).get(name)
    return deck_holding(game, entry)[1:] if entry else None


def close_up(context: BuildContext, deck: Deck, entry: Entry, sides: Sides, earlier: Fitted) -> CloseUp:
    """One card's faces. A built-in card takes its number and type size from its deck, whose others are skipped."""
    own = card_view(entry, context.game.kinds[entry.kind])

    def is_own(view: CardView) -> bool:
        return (view.kind, view.subtitle) == (own.kind, own.subtitle) and view.title in (own.title, "")

    deck = replace(deck, entries=(entry,), designs=(sides,), blanks=0) if sides.front else replace(deck, blanks=0)
    runner = OnlyChangedCards(context.runner, earlier, is_own)
    cards = card_set(replace(context, runner=runner), deck)
    cards = replace(cards, cards=tuple(card for card in cards.cards if card.entry is entry))
    figures = card_figures(cards, context.options.proof, dpi=CLOSE_DPI)
    if not figures and sides.front:
        face = design_picture(context, sides.front, 0)[0]
        figures = [Figure(entry.name, sides.front.size, face, shape=sides.front.shape)] if face else []
    return CloseUp(figures, runner.fitted)


def design_picture(context: BuildContext, design: Design, bleed: float) -> tuple[FacePicture | None, FittedSide]:
    """A design's first face. Text that does not fit is left out, so that there is still a card to work on."""
    shown = side = context.runner.run(DesignFaces(context.style, bleed, (design,)))[0]
    if not side.faces:
        unfit = {number for number, note in side.notes if note.severity == "error"}
        boxes = tuple(replace(box, children=()) if n in unfit else box for n, box in enumerate(design.boxes))
        shown = context.runner.run(DesignFaces(context.style, bleed, (replace(design, boxes=boxes),)))[0]
    return FacePicture.of(shown.faces[0], CLOSE_DPI) if shown.faces else None, side


def inline_picture(png: bytes) -> str:
    """A data URL, which saves the browser a second request."""
    return f"data:image/png;base64,{base64.b64encode(png).decode()}"
