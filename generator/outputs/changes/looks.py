"""What a card or a print looks like, as a value that is equal for two that would print alike."""

from collections.abc import Hashable, Mapping
from dataclasses import fields, is_dataclass, replace
from functools import cache
from itertools import groupby

from generator.model.designs import Box, Design, Sides
from generator.model.entries import Entry
from generator.model.game import Game
from generator.model.icons import OwnIcon
from generator.model.look import Picture
from generator.model.numbers_and_versions import is_running
from generator.model.prints import Deck, Print, Token, Tokens
from generator.model.text import Heading, Image, Link, Number
from generator.outputs.cards.deck import built_in_view
from generator.outputs.cards.views import CardView, blank_view

# Fields that say what something is called or how many there are, and are not printed on it.
_NOT_PRINTED: dict[type, tuple[str, ...]] = {
    Box: ("name", "shows_name"),
    Design: ("name", "layout"),
    CardView: ("kind", "number", "badge_label"),
    Entry: ("id", "values", "copies", "aliases", "tags"),
    Token: ("copies", "back"),
    Image: ("alt",),
    Heading: ("id",),
    Print: ("id", "text"),
}


def look(part: object) -> Hashable:
    """A hashable form of any part of a game, without what makes no difference in print.

    That leaves out link targets, pictures' file names, card numbers and the version.
    """
    match part:
        case OwnIcon():
            return look(part.picture)
        case str() | int() | float() | None:
            return part
        case Picture():
            return "picture", part.digest
        case tuple() | list():
            opened = [one for item in part for one in _unwrapped(item)]
            # Join neighbouring strings, since adding or removing a link splits the same words differently.
            runs = groupby(opened, lambda one: type(one) is str)
            return tuple("".join(map(str, run)) if is_words else tuple(map(look, run)) for is_words, run in runs)
        case Mapping():
            return tuple((key, look(value)) for key, value in part.items())
    if is_running(part):
        return "running"
    kind: type = type(part)
    return (kind, *(look(getattr(part, name)) for name in _printed_fields(kind))) if is_dataclass(kind) else part


def _unwrapped(item: object) -> tuple[object, ...]:
    """The words inside a link or a computed number. Anything else is returned as it is."""
    return item.children if isinstance(item, Link | Number) else (item,)


@cache
def _printed_fields(kind: type) -> tuple[str, ...]:
    """The names of the fields of a dataclass that affect how it prints."""
    unseen = {name for base in kind.__mro__ for name in _NOT_PRINTED.get(base, ())}
    return tuple(one.name for one in fields(kind) if one.repr and one.name not in unseen)


class CardLooks:
    """The looks of the cards of one deck or set of tokens, front and back.

    `known` gives a number to each look that cards share, such as their back, so that it is compared only once.
    """

    def __init__(self, game: Game, source: Deck | Tokens, known: dict[Hashable, int]) -> None:
        theme = game.theme

        def numbered(*parts: object) -> int:
            return known.setdefault(tuple(map(look, parts)), len(known))

        self._game = game
        fonts = theme.base, theme.heading_font, theme.body_font, theme.fonts, theme.own_css("print")
        self._size_and_fonts = numbered(source.size, source.shape, *fonts)
        self._colours = numbered(theme.colour, theme.accent, theme.full_ink)
        back = source.back if isinstance(source, Deck) else None
        self._back = numbered(back.design) if back and back.design else numbered(back, back and self._colours)

    def card(self, entry: Entry, sides: Sides) -> Hashable:
        view = built_in_view(self._game, entry, sides)
        front = look(sides.front) if sides.front else (look(view), self._colours, self._game.title)
        own_text = view and view.back and (look(view.back), self._colours)
        back = look(sides.back) if sides.back else (self._back, own_text or None)
        return self._size_and_fonts, front, back, entry.address in self._game.secrets

    def blank(self, deck: Deck) -> Hashable:
        view = replace(blank_view(deck.blank, self._game.theme.colour, self._game.words), number="")
        front = look(deck.blank_design) if deck.blank_design else (view, self._colours, self._game.title)
        return self._size_and_fonts, front, self._back

    def token(self, token: Token) -> Hashable:
        sides = (look(side.design) if side.design else (look(side), self._colours) for side in token.sides)
        return self._size_and_fonts, *sides
