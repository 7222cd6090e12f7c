"""The files that go with every export: NOTICE.txt, and quantities.csv, which says how many of each card to order."""

import csv
import io
from collections.abc import Iterable, Sequence

from generator.model.game import Game
from generator.outputs.cards.deck import Card, CardSet
from generator.outputs.context import Artifact
from generator.outputs.credits import icon_credit, notice

_FORMULA_STARTS = ("=", "+", "-", "@")


def credit_lines(game: Game, cards: CardSet) -> list[str]:
    return list(filter(None, (notice(game), icon_credit(cards.icons, game.words))))


def notice_file(game: Game, cards: CardSet) -> Artifact:
    return Artifact("NOTICE.txt", ("\n\n".join((game.titled(cards.name), *credit_lines(game, cards))) + "\n").encode())


def card_name(card: Card) -> str:
    """The card's name, with the number of its part if its text continues over several cards."""
    return f"{card.name} ({card.part})" if card.part else card.name


def quantities(headings: Sequence[str], rows: Iterable[Sequence[str | int]]) -> Artifact:
    """quantities.csv. It starts with a byte-order mark, without which Excel misreads UTF-8."""
    buffer = io.StringIO()
    # Quoted, so that a spreadsheet that splits at semicolons cannot find a formula in the middle of a name.
    csv.writer(buffer, quoting=csv.QUOTE_NONNUMERIC).writerows(
        [headings, *([*map(_not_a_formula, row)] for row in rows)]
    )
    return Artifact("quantities.csv", buffer.getvalue().encode("utf-8-sig"))


def _not_a_formula(cell: str | int) -> str | int:
    """Put an apostrophe before text that a spreadsheet would run as a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(_FORMULA_STARTS) else cell
