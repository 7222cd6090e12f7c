"""Makes each print that a kit uses once, and picks out the pages or pieces for each of the kit's items."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle, groupby, islice, repeat

from generator.diagnostics import at, counted
from generator.model.prints import Deck, Form, Handout, KitItem, Print, Slips, Tokens, TuckBox
from generator.outputs.book import book_pdf
from generator.outputs.cards.cutouts import Cutout
from generator.outputs.cards.deck import Card, CardSet, card_set
from generator.outputs.context import BuildContext
from generator.outputs.forms import form_copies
from generator.outputs.handouts import handout_pages
from generator.outputs.kit.order import Hand, Order
from generator.outputs.slips import slip_set
from generator.outputs.tuck_boxes import tuck_box
from generator.outputs.whole_pages import Document, document


class Materials:
    """The finished prints of one audience's game. `make` may be called for several prints at once."""

    def __init__(self, context: BuildContext, order: Order, hands: Sequence[Hand]) -> None:
        self.context, self.order, self._hands = context, order, hands
        self.sets: dict[str, CardSet] = {}
        self._documents: dict[str, Document] = {}
        self._filled: dict[tuple[str, str], Document] = {}

    def source(self, name: str) -> Print | None:
        """The print with that id, or None for the rulebook."""
        return self.context.game.prints.get(name)

    def name(self, item: KitItem) -> str:
        return source.name if (source := self.source(item.print)) else self.context.game.words("rulebook")

    def make(self, name: str) -> None:
        with at((self.source(name) or self.context.game).place):
            self._make(name)

    def _make(self, name: str) -> None:
        context, source, paper = self.context, self.source(name), self.context.options.papers[0]
        if isinstance(source, Deck | Tokens):
            self.sets[name] = card_set(context, source)
        elif isinstance(source, TuckBox):
            net, icons = tuck_box(context, source) or (None, frozenset())
            cards = (Card(source.name, net.front, None, 1),) if net else ()
            self.sets[name] = CardSet(source.name, net.size if net else paper.size, 0, cards, icons, "", True, True)
        elif isinstance(source, Slips):
            # A blank is needed for any player left without an entry, even if the game prints none.
            self.sets[name] = slip_set(context, replace(source, blanks=max(1, source.blanks)))
        elif isinstance(source, Handout):
            self._documents[name] = handout_pages(context, source, paper)
        elif isinstance(source, Form):
            (self._documents[name],) = form_copies(context, source, paper)
            dealt = {hand[name].id for hand in self._hands if name in hand}
            if filled := [pair for pair in source.filled if pair[0].id in dealt]:
                copies = form_copies(context, source, paper, filled)
                self._filled |= {(name, entry.id): copy for (entry, _), copy in zip(filled, copies, strict=True)}
        else:
            self._documents[name] = document(book_pdf(context, paper)[0])

    def documents(self, item: KitItem, hand: Hand) -> list[Document]:
        """The full-page documents that one holder of the item gets. Empty if the item is cut out."""
        if item.print in self.sets:
            return []
        if item.deal and item.print in hand:
            return [self._filled[item.print, hand[item.print].id]] * item.copies
        return [self._documents[item.print]] * item.copies

    def picked(self, item: KitItem) -> CardSet:
        """The item's print, with only the cards that it names, if it names any."""
        made = self.sets[item.print]
        named = tuple(card for card in made.cards if card.entry and card.entry.address in item.entries)
        return replace(made, cards=named) if item.entries else made

    def cutouts(self, item: KitItem, table: int, hands: Sequence[Hand]) -> list[Cutout]:
        """The item's pieces for all its holders at one table, one holder after another."""
        if item.print not in self.sets:
            return []
        source, made, hands = self.source(item.print), self.picked(item), hands[:: item.every]
        if item.deal:
            own = {card.entry.address: card for card in made.cards if card.entry}
            cards = [own[hand[item.print].address] if item.print in hand else made.cards[-1] for hand in hands]
        elif item.cards:
            cards = self._drawn(item, made, table, item.cards * len(hands))
        else:
            unwanted = isinstance(source, Slips) and not source.blanks
            cards = [card for card in made.dealt() if card.entry or not unwanted] * len(hands)
        return [Cutout.of(card, made) for card in cards * item.copies]

    def _drawn(self, item: KitItem, made: CardSet, table: int, count: int) -> list[Card]:
        """Draw `count` entries from the shuffled deck. If it runs out, add its blanks, or else repeat cards."""
        written = (card for card in made.cards if card.entry)
        # An entry that continues over several cards is drawn as one.
        entries = [list(parts) for _, parts in groupby(written, lambda card: card.entry and card.entry.address)]
        copies = [(f"{parts[0].name} {copy}", parts) for parts in entries for copy in range(made.quantity(parts[0]))]
        deck = [parts for _, parts in self.order.shuffled(copies, table, lambda pair: pair[0])]
        blanks = [card for card in made.cards if not card.entry]
        if deck and count > len(deck):
            rest = "the rest are blanks" if blanks else "some are repeated"
            message = f"“{made.name}” has {counted(len(deck), 'written card')} and {count} are needed, so {rest}"
            self.context.report.warning(message, item.place, "Add entries, or lower `cards`.")
        spares = islice(repeat(blanks) if blanks else cycle(deck), max(0, count - len(deck)))
        return [card for parts in (*deck[:count], *spares) for card in parts]
