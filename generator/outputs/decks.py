"""Decks and tokens, as sheets to print and cut."""

from generator.diagnostics import counted
from generator.model.prints import Deck, Tokens
from generator.outputs.cards.deck import card_set
from generator.outputs.cards.sheets import imposed
from generator.outputs.workshop import Workshop
from generator.pdf.geometry import plan


def deck_pdfs(shop: Workshop, source: Deck | Tokens) -> tuple[list[bytes], int]:
    """A PDF for each paper, and how many cards each holds. The faces are made once, and imposed for each."""
    options = shop.options
    size = (options.size or source.size) if isinstance(source, Deck) else source.size
    for paper in options.papers:
        plan(size, paper.size, "fronts", options.flip, options.bleed)  # Refuse before the slow work.
    cards = card_set(shop, source)
    if options.layout == "fronts" and isinstance(source, Deck):
        _warn_of_own_backs(shop, source)
    return [imposed(shop, cards, paper) if cards.cards else b"" for paper in options.papers], len(cards.dealt())


def _warn_of_own_backs(shop: Workshop, deck: Deck) -> None:
    if backed := [entry for entry in deck.entries if shop.game.kinds[entry.kind].slots.back in entry.facts]:
        message = f"`--layout fronts` leaves out the own backs of {counted(len(backed), 'card')} in “{deck.name}”"
        shop.report.warning(message, backed[0].place, "`--layout fold` prints them on one side of the paper.")
