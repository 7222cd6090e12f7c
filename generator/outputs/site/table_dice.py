"""Reads the dice in a table's headings and the ranges in its cells, as published games write them."""

import re
from functools import lru_cache
from typing import NamedTuple

from generator import dice
from generator.diagnostics import Problem
from generator.model.languages import base_code
from generator.model.tables import Range

# The letters that some languages write in place of the `d` of `2d6`.
_DIE_LETTERS = {"de": "w", "sv": "t", "pl": "k", "cs": "k", "hu": "k", "ru": "кд", "uk": "кд"}
_BOUND = re.compile(r"([<>]=?|[≤≥]) ?(-?[0-9]{1,9})")


class NamedDice(NamedTuple):
    """`label` is how the table writes them, and `adds_more` says that a word is added, as in `2d6 + Wits`."""

    label: str
    expression: str
    adds_more: bool = False


def dice_named_in(text: str, language: str) -> list[NamedDice]:
    """The dice in a heading or a sentence: one for `Roll (1d8)`, and two for `d6 or d8`."""
    letters = "d" + _DIE_LETTERS.get(base_code(language), "")
    die = rf"[0-9]{{0,2}}[{letters}](?:[0-9]{{1,4}}|%|f)(?![0-9a-z])"
    whole = rf"(?<![0-9a-z])({die}(?: ?[+−-] ?(?:{die}|[0-9]{{1,3}}(?![0-9a-z])))*)( ?\+)?"
    found: dict[str, NamedDice] = {}
    for label, plus in re.findall(whole, text, re.IGNORECASE):
        expression = re.sub(f"[{letters}]", "d", label.lower())
        expression = re.sub(r"d(%|00)(?![0-9])", "d100", re.sub(r"(?<![0-9])1d", "d", expression))
        found.setdefault(expression, NamedDice(label, expression, bool(plus)))
    return list(found.values())


def as_rolled(expression: str, rows: list[list[Range]]) -> str:
    """Read dice such as d66, d88 or d666 as one die for each digit, if the rows start at 11 or 111."""
    digits = re.fullmatch(r"d([2-9]{2,3})", expression)
    if not digits:
        return expression
    lowest = min((one.low for ranges in rows for one in ranges if one.low is not None), default=0)
    if lowest < int("1" * len(digits[1])):
        return f"d({digits[1]})"
    places = ("100 * ", "10 * ", "")[-len(digits[1]) :]
    return " + ".join(f"{place}d{sides}" for place, sides in zip(places, digits[1], strict=True))


@lru_cache(maxsize=256)
def scores_of(expression: str) -> frozenset[int]:
    """Every score that the dice can give, or none if the engine cannot roll them."""
    try:
        return frozenset(dice.expression_odds(expression).scores)
    except dice.DiceError:
        return frozenset()


def ranges_in(text: str) -> list[Range]:
    """The scores that a cell stands for, such as `3`, `01-25`, `99-00`, `4/5` or `≥10`. Empty for anything else."""
    if len(text) > 40:
        return []
    try:
        return [_range(part.strip()) for part in re.split(r"[,/]| or (?=[0-9])", text.lower().removesuffix("."))]
    except Problem:
        return []


def _range(text: str) -> Range:
    if bound := _BOUND.fullmatch(text.replace("−", "-")):
        number, strict = int(bound[2]), int(bound[1] in "<>")
        return Range(None, number - strict) if bound[1][0] in "<≤" else Range(number + strict, None)
    # A range that ends in zeros, as `9-0` and `99-00` do, ends on the die's highest face.
    return Range.parse(re.sub(r"^(0*[1-9][0-9]*) ?[-–—] ?(0+)$", r"\1-1\2", text))


def with_zero_on_top(rows: list[list[Range]], expression: str) -> list[list[Range]]:
    """The highest face of a d10 or d100 is marked 0 or 00. So a row for 0 is that face's, unless it has another."""
    if expression not in ("d10", "d100", "d1000"):
        return rows
    top = int(expression[1:])
    if any(top in one for ranges in rows for one in ranges):
        return rows

    def moved(one: Range) -> list[Range]:
        if one.low != 0:
            return [one]
        return [Range(top, top), Range(1, one.high)] if one.high else [Range(top, top)]

    return [[part for one in ranges for part in moved(one)] for ranges in rows]
