"""The decks of prints.yaml as cards for `draw`."""

from collections import Counter, defaultdict
from collections.abc import Container
from dataclasses import replace

from generator import dice
from generator.load.content.kinds import name_of
from generator.load.resolve.catalogue import Catalogue
from generator.model.entries import as_text
from generator.model.languages import untranslated
from generator.model.secrets import GM
from generator.model.text import Link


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
    chosen = {key: _field_symbols(catalogue, *key) for key in cards}
    sources = {name: deck.source for name, deck in catalogue.decks.items()}

    def piece(name: str) -> dice.Piece:
        # A tag, kind or id wins over a field's value, or a card that refers to `knight` would count as one.
        taken = {symbol for key in held[sources.get(name, name)] for symbol in cards[key].symbols}
        faces = tuple(
            replace(_with_symbols(cards[key], chosen[key], taken), copies=times * cards[key].copies)
            for key, times in held[name].items()
            if cards[key].copies
        )
        is_empty = name in catalogue.empty_prints
        kinds = dict.fromkeys(catalogue.decks[name].kinds if is_empty else (kind for kind, _ in held[name]))
        fields = dict.fromkeys(field for kind in kinds for field in _integer_fields(catalogue, kind))
        return dice.Piece(name, names[name], faces, tuple(fields), is_empty)

    decks = tuple(map(piece, held))
    cards = {key: _with_symbols(card, chosen[key], ()) for key, card in cards.items()}
    symbols = tuple(sorted({symbol for card in cards.values() for symbol in card.symbols}))
    public = {key for name, deck in catalogue.decks.items() if name not in guard.decks for key in deck.keys}
    faces = [cards[key] for key in public if not guard.keeps_entry(key)]
    faces += (face for die in catalogue.context.pieces.dice for face in die.faces)
    guard.symbols |= set(symbols).difference(*(face.symbols for face in faces))
    catalogue.context.pieces = replace(catalogue.context.pieces, decks=decks, symbols=symbols)


def _integer_fields(catalogue: Catalogue, kind: str) -> list[str]:
    fields = catalogue.kinds[kind].kind.fields.values()
    return [field.name for field in fields if field.traits.is_number and not field.secret]


def _field_symbols(catalogue: Catalogue, kind: str, name: str) -> list[str]:
    """The values of a card's choices and refs, each both alone and after its field: `guild` and `faction-guild`."""
    symbols = []
    for field in catalogue.kinds[kind].kind.fields.values():
        item = field.of or field
        if (item.choices or item.kind) and not (field.secret or item.secret):
            value = catalogue.value(kind, name, field.name, as_typed=True)
            for one in value if isinstance(value, tuple) else () if value is None else (value,):
                text = one.target.id if isinstance(one, Link) else as_text(one)
                symbols += [f"{field.name}-{text}"] if text.isdecimal() else [text, f"{field.name}-{text}"]
    return list(map(dice.symbol_name, symbols))


def _with_symbols(card: dice.Face, symbols: list[str], taken: Container[str]) -> dice.Face:
    return replace(card, symbols=tuple(dict.fromkeys((*card.symbols, *(one for one in symbols if one not in taken)))))


def _card(catalogue: Catalogue, kind: str, name: str) -> dice.Face:
    given = catalogue.read[kind][name]
    symbols = dict.fromkeys(map(dice.symbol_name, (*map(untranslated, given.get("tags", ())), kind, name)))
    fields = tuple((field, given[field]) for field in _integer_fields(catalogue, kind) if field in given)
    return dice.Face(None, tuple(symbols), fields, given.get("copies", 1), (kind, name))
