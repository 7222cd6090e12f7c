"""Which cards must be cut again, and which old ones they replace."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass

from generator.model.designs import Sides
from generator.model.game import Game
from generator.model.numbers_and_versions import NUMBER, is_running
from generator.model.prints import Deck, Print, Tokens
from generator.model.text import Address, walk
from generator.outputs.changes.found import Pile, Recut
from generator.outputs.changes.looks import CardLooks, look
from generator.outputs.changes.pairing import paired

# Whether the players may no longer be told of an old card, given its entry and its name.
IsWithheld = Callable[[Address | None, str], bool]


@dataclass(frozen=True)
class _Card:
    look: Hashable
    name: str
    number: str
    copies: int
    address: Address | None = None


def recuts(old: Game, new: Game, is_withheld: IsWithheld) -> Iterator[Recut]:
    """A `Recut` for each deck that changed. Cards are matched by how they print, not by their ids."""
    known: dict[Hashable, int] = {}
    decks = [[one for one in game.prints.values() if isinstance(one, Deck | Tokens)] for game in (old, new)]
    for was, now in paired(decks[0], decks[1], (lambda one: one.id, lambda one: one.name), _entry_names):
        before, after = _cards(old, was, known), _cards(new, now, known)
        wanted, spare = _unmatched_copies(after, before), _unmatched_copies(before, after)
        if (deck := now or was) and (any(wanted) or any(spare)):
            put_in = [Pile(one.name, one.number, n, n < one.copies) for one, n in zip(after, wanted, strict=True) if n]
            take_out = (
                Pile(
                    new.words("changes-withdrawn") if is_withheld(one.address, one.name) else one.name,
                    one.number,
                    n,
                    n < one.copies,
                )
                for one, n in zip(before, spare, strict=True)
                if n
            )
            is_all_new = wanted == [one.copies for one in after]
            blanks = wanted.pop() if isinstance(now, Deck) else 0
            is_hidden = not now and is_withheld(None, deck.name)
            yield Recut(
                "" if is_hidden else deck.id,
                new.words("changes-withdrawn") if is_hidden else deck.name,
                now,
                tuple(wanted),
                blanks,
                tuple(put_in),
                tuple(take_out),
                is_all_new,
                is_all_gone=spare == [one.copies for one in before],
            )


def _entry_names(source: Print) -> set[str]:
    """The names of a deck's entries, by which it can be recognised after both its id and its name have changed."""
    return {entry.name for entry in source.entries} if isinstance(source, Deck) else set()


def _cards(game: Game, source: Deck | Tokens | None, known: dict[Hashable, int]) -> list[_Card]:
    """Each card or token. A deck's list always ends with its blank card, even if that has no copies."""
    if source is None:
        return []
    looks, words = CardLooks(game, source, known), game.words
    if isinstance(source, Tokens):
        # A die's stickers have no faces of their own, and are made again as a whole.
        return [_Card(looks.token(one), one.label, "", one.copies) for one in source.faces] or [
            _Card(look(source), source.name, "", 1)
        ]
    cards = []
    for position, (entry, sides) in enumerate(source.sides):
        number, count = source.number(position)
        label = words("card-number", number=number, count=count) if source.numbered and _shows_number(sides) else ""
        cards.append(_Card(looks.card(entry, sides), entry.name, label, entry.copies * source.copies, entry.address))
    return [*cards, _Card(looks.blank(source), words("blank-card"), "", source.blanks * source.copies)]


def _shows_number(sides: Sides) -> bool:
    return not sides.front or any(is_running(node, NUMBER) for node in walk(sides.front.boxes))


def _unmatched_copies(cards: Sequence[_Card], others: Sequence[_Card]) -> list[int]:
    """For each of `cards`, how many of its copies have no identical card among `others`."""
    there: Counter[Hashable] = Counter()
    for other in others:
        there[other.look] += other.copies
    lacking = []
    for card in cards:
        matched = min(card.copies, there[card.look])
        there[card.look] -= matched
        lacking.append(card.copies - matched)
    return lacking
