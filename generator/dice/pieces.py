"""A game's own dice and decks, as the engine sees them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace


def symbol_name(text: str) -> str:
    """Give a symbol's standard spelling: lower case, with `-` in place of spaces and `_`."""
    return re.sub(r"[\s_-]+", "-", text.strip().casefold())


@dataclass(frozen=True)
class Face:
    """A side of a die, or a card. A card has `fields`, the kind and id of its `entry`, and no `number`."""

    number: int | None = None
    symbols: tuple[str, ...] = ()
    fields: tuple[tuple[str, int], ...] = ()
    copies: int = 1
    entry: tuple[str, str] | None = None

    @staticmethod
    def showing(marks: Iterable[int | str]) -> "Face":
        """Make a face from the numbers and symbols on it. Its numbers are added up."""
        marks = list(marks)
        numbers = [mark for mark in marks if isinstance(mark, int)]
        symbols = tuple(symbol_name(mark) for mark in marks if isinstance(mark, str))
        return Face(sum(numbers) if numbers else None, symbols)


@dataclass(frozen=True)
class Piece:
    """A die or a deck. `fields` are the integer fields that a deck's cards can have.

    A draw from a deck that `is_empty` deals nothing. The game's loader has warned of such a deck.
    """

    id: str
    name: str
    faces: tuple[Face, ...]
    fields: tuple[str, ...] = ()
    is_empty: bool = False


@dataclass(frozen=True)
class Pieces:
    """A game's dice and decks. `symbols` are all its symbols, which may be counted even in a pool that lacks them."""

    dice: tuple[Piece, ...] = ()
    decks: tuple[Piece, ...] = ()
    symbols: tuple[str, ...] = ()

    def used_by(self, texts: Iterable[str]) -> "Pieces":
        """Leave out the decks and symbols that these expressions do not name.

        A roll is cached by its contents, so an edit to another deck then does not make it be calculated again.
        """
        written = symbol_name(" ".join(texts))
        decks = tuple(deck for deck in self.decks if "draw" in written and symbol_name(deck.id) in written)
        return replace(self, decks=decks, symbols=tuple(symbol for symbol in self.symbols if symbol in written))


def find_piece(pieces: Iterable[Piece], name: str) -> Piece | None:
    alike = [piece for piece in pieces if symbol_name(piece.id) == symbol_name(name)]
    return next((piece for piece in alike if piece.id == name), alike[0] if alike else None)
