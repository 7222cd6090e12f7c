"""One PDF for a print shop: a page for each side of each card, back first."""

from dataclasses import replace

from generator.model.prints import Back, Deck, Tokens
from generator.model.text import Element
from generator.outputs.addresses import file_stem
from generator.outputs.cards.deck import Card, CardSet
from generator.outputs.cards.faces import Faces
from generator.outputs.cards.views import CardView
from generator.outputs.context import Artifact, BuildContext
from generator.outputs.exports.images import alone
from generator.outputs.exports.labels import card_name, credit_lines, notice_file, quantities
from generator.pdf.jobs import Imposition
from generator.pdf.pages import PdfInfo, Side


def shop_files(context: BuildContext, source: Deck | Tokens, cards: CardSet) -> list[Artifact]:
    game = context.game
    if isinstance(source, Deck):
        cards = _with_credits(context, source, cards)
    # A card with no back still takes a page for it, or every later card would be paired wrongly.
    blank = Side(cards.size.grown(cards.bleed), (), trim=cards.bleed)
    faces = (face for card in cards.cards for face in (card.back, card.front) * cards.quantity(card))
    sides = tuple(alone(face, trim=cards.bleed) if face else blank for face in faces)
    job = Imposition(sides, PdfInfo(game.titled(cards.name), "", " ".join(credit_lines(game, cards)), game.language))
    rows, page = [], 1
    for card in cards.cards:
        quantity = cards.quantity(card)
        rows.append((card_name(card), quantity, page, page + 2 * quantity - 1))
        page += 2 * quantity
    return [
        Artifact(f"{file_stem(source.id)}.pdf", context.runner.run_here(job)),
        quantities(("name", "quantity", "first page", "last page"), rows),
        notice_file(game, cards),
    ]


def _with_credits(context: BuildContext, deck: Deck, cards: CardSet) -> CardSet:
    """Add a credits card at the end, since these pages have no margin to print the game's notice in."""
    game, theme, name = context.game, context.game.theme, context.game.words("credits")
    if cards.shape != "rectangle":
        message = f"the game's notice is not set on a {cards.shape}, so “{deck.name}” has no credits card"
        context.report.warning(message, deck.place, "Hand out NOTICE.txt with the printed cards.")
        return cards
    cards = replace(cards, icons=cards.icons | {theme.icon})
    body = tuple(Element((line,), tag="p") for line in credit_lines(game, cards))
    view = CardView("credits", cards.name, name, theme.icon, theme.colour, theme.pattern, body)
    look = Back("", "", theme.icon, theme.colour, theme.pattern)
    (fitted,) = context.runner.run(Faces(context.style, cards.size, cards.bleed, 8, game.title, look, (view,)))
    if not fitted.parts:
        message = f"cards of {cards.size} are too small for the game's notice, so “{deck.name}” has no credits card"
        context.report.warning(message, deck.place, "Hand out NOTICE.txt with the printed cards.")
    several = len(fitted.parts) > 1
    added = (Card(name, front, None, 1, part=n if several else 0) for n, (front, _) in enumerate(fitted.parts, 1))
    return replace(cards, cards=(*cards.cards, *added))
