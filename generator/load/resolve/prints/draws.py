"""The decks of prints.yaml as cards for `draw`."""

from collections import Counter, defaultdict
from dataclasses import replace

from generator import dice
from generator.load.content.kinds import name_of
from generator.load.resolve.catalogue import Catalogue
from generator.model.languages import untranslated
from generator.model.secrets import GM


def add_decks(catalogue: Catalogue) -> None:
    """Completes `context.pieces`. A deck that is split can be drawn from whole, as well as by its parts.

    A deck holds the cards that this copy of the game prints, so its odds tell the players nothing of the GM's.
    """
    guard = catalogue.guard
    held: dict[str, Counter[tuple[str, str]]] = defaultdict(Counter)
    names: dict[str, str] = {}
    for name, deck in catalogue.decks.items():
        names |= {deck.source: name_of(deck.given, deck.source, catalogue.context), name: deck.name}
        held[name] = Counter(key for key in deck.keys if guard.shows_entry(key) or name in guard.decks)
        if guard.audience == GM or deck.source in guard.decks or name not in guard.decks:
            held[deck.source] |= held[name]
    cards = {key: _card(catalogue, *key) for deck in catalogue.decks.values() for key in deck.keys}
    decks = tuple(
        dice.Piece(
            name,
            names[name],
            tuple(replace(cards[key], copies=n * cards[key].copies) for key, n in keys.items() if cards[key].copies),
            tuple({field: None for kind in dict(iter(keys)) for field in _integer_fields(catalogue, kind)}),
        )
        for name, keys in held.items()
    )
    symbols = tuple(sorted({symbol for card in cards.values() for symbol in card.symbols}))
    public = {key for name, deck in catalogue.decks.items() if name not in guard.decks for key in deck.keys}
    faces = [cards[key] for key in public if not guard.keeps_entry(key)]
    faces += (face for die in catalogue.context.pieces.dice for face in die.faces)
    guard.symbols |= set(symbols).difference(*(face.symbols for face in faces))
    catalogue.context.pieces = replace(catalogue.context.pieces, decks=decks, symbols=symbols)


def _integer_fields(catalogue: Catalogue, kind: str) -> list[str]:
    fields = catalogue.kinds[kind].kind.fields.values()
    return [field.name for field in fields if field.traits.is_number and not field.secret]


def _card(catalogue: Catalogue, kind: str, name: str) -> dice.Face:
    given = catalogue.read[kind][name]
    symbols = dict.fromkeys(map(dice.symbol_name, (*map(untranslated, given.get("tags", ())), kind, name)))
    fields = tuple((field, given[field]) for field in _integer_fields(catalogue, kind) if field in given)
    return dice.Face(None, tuple(symbols), fields, given.get("copies", 1))
