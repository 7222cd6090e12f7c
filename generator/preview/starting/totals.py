"""Finds the rows of a table that add up its cards, so that the start screen can offer to leave them out."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from generator.load.tabular.columns import TOTAL_NAMES
from generator.load.tabular.paths import simplified

_LABELS = (*TOTAL_NAMES, "subtotal", "totalcards", "average", "mean", "summe", "gesamt", "totale", "totaal")
_NUMBER = re.compile(r"-?\d{1,12}(?:[.,]\d{1,12})?")


@dataclass(frozen=True)
class TotalRow:
    """A row that may be no card. `number` counts from 0. One that `adds_up` has a figure that no card would have."""

    number: int
    adds_up: bool


def total_rows(rows: Sequence[Sequence[str]], name_column: int, text_column: int | None) -> list[TotalRow]:
    """The rows that are called something like "Total", and those at the foot that have numbers and no name.

    A named row that has rules text is taken for a card, whatever its numbers are.
    """
    named = [number for number, row in enumerate(rows) if row[name_column].strip()]
    last_named = max(named, default=len(rows))
    found: list[TotalRow] = []
    cards: list[Sequence[str]] = []
    group_start = 0
    for number, row in enumerate(rows):
        words = [simplified(cell) for cell in row if any(letter.isalpha() for letter in cell)]
        name = simplified(row[name_column])
        has_worded_name = any(letter.isalpha() for letter in name)
        is_nameless_total = not has_worded_name and (words[0] in _LABELS if words else number > last_named)
        if name in _LABELS or is_nameless_total:
            follows_one = bool(found) and found[-1] == TotalRow(number - 1, True)
            adds_up = follows_one or not words or _adds_up(row, cards) or _adds_up(row, cards[group_start:])
            has_text = has_worded_name and text_column is not None and bool(row[text_column].strip())
            found.append(TotalRow(number, adds_up and not has_text))
            group_start = len(cards)
        else:
            cards.append(row)
    return found


def _adds_up(row: Sequence[str], above: Sequence[Sequence[str]]) -> bool:
    """Whether a cell is the sum of its column, or the number of cards in a column that has no numbers."""
    for column, cell in enumerate(row):
        if above and (figure := _number(cell)) is not None:
            numbers = [value for card in above if (value := _number(card[column])) is not None]
            if abs(figure - (sum(numbers) if numbers else len(above))) < 0.01:
                return True
    return False


def _number(cell: str) -> float | None:
    return float(cell.replace(",", ".")) if _NUMBER.fullmatch(cell.strip()) else None
