"""Decks, tokens and boards, as sheets to print and cut."""

from generator.diagnostics import counted
from generator.model.prints import Deck, Tokens
from generator.outputs.cards.deck import card_set
from generator.outputs.cards.sheets import imposed
from generator.outputs.context import BuildContext
from generator.pdf.imposing.geometry import grid


def deck_pdfs(context: BuildContext, source: Deck | Tokens) -> tuple[list[bytes], int]:
    """A PDF for each paper, and how many cards each holds. The faces are made once, and imposed for each."""
    options = context.options
    size = (options.size or source.size) if isinstance(source, Deck) else source.size
    for paper in options.papers if isinstance(source, Deck) and not source.has_layouts else ():
        grid([size.grown(options.bleed)], paper.portrait, folded=False)  # Refuse before the slow work.
    cards = card_set(context, source)
    if options.layout == "fronts":
        _warn_of_own_backs(context, source)
    return [imposed(context, cards, paper) if cards.cards else b"" for paper in options.papers], len(cards.dealt())


def _warn_of_own_backs(context: BuildContext, source: Deck | Tokens) -> None:
    hint, kinds = "`--layout fold` prints them on one side of the paper.", context.game.kinds
    if isinstance(source, Tokens):
        if any(face.back for face in source.faces):
            context.report.warning(f"`--layout fronts` leaves out the backs of “{source.name}”", source.place, hint)
    elif backed := [one for one, sides in source.sides if sides.back or kinds[one.kind].slots.back in one.facts]:
        message = f"`--layout fronts` leaves out the own backs of {counted(len(backed), 'card')} in “{source.name}”"
        context.report.warning(message, backed[0].place, hint)
