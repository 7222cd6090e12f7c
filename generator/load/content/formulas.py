"""A field's `formula`: a whole number worked out from the fields beside it, in the dice language without dice."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from graphlib import CycleError, TopologicalSorter
from typing import Any

from generator import dice
from generator.diagnostics import Place, Problem
from generator.load import limits
from generator.load.context import Context
from generator.load.fields.shapes import Fields
from generator.model.entries import Field

_NAME = re.compile(r"(?<![\w.])[^\W\d][\w.]*+(?! *\()")
_DICE = re.compile(r"(?<!\w)\d*d(?:\d+|f\b|%| *[(\[{])|\bdraw *\(")
_OPERATORS = ("and", "or", "not", "if", "then", "else")


@dataclass(frozen=True)
class Formula:
    """`pieces` is its text, split so that every second piece is the path of a field."""

    name: str
    pieces: tuple[str, ...]
    place: Place
    is_flag: bool

    @property
    def inputs(self) -> set[str]:
        return {path.partition(".")[0] for path in self.pieces[1::2]}

    def with_numbers(self, numbers: Sequence[int]) -> str:
        pieces = list(self.pieces)
        pieces[1::2] = [f"({number:d})" for number in numbers]
        return "".join(pieces)

    def result(self, given: Fields, context: Context) -> int | None:
        """None if the entry lacks a value that it needs."""
        numbers = [_value_at(given, path) for path in self.pieces[1::2]]
        if None in numbers:
            return None
        try:
            result, work = _worked_out(self.with_numbers(numbers))
        except dice.DiceError as error:
            message = f"the formula of `{self.name}` fails here: {error.message}"
            raise Problem(message, "Change this entry's numbers, or the formula in kinds.yaml.", given.place) from None
        context.allowances.odds.spend(work + len(self.pieces), self.place)
        return bool(result) if self.is_flag else result


def inputs_of(formulas: Sequence[Formula], names: Iterable[str]) -> set[str]:
    """The fields from which those `names` are worked out, directly or not."""
    wanted, found = set(names), set[str]()
    for formula in reversed(formulas):
        if formula.name in wanted or formula.name in found:
            found |= formula.inputs
    return found


@lru_cache(maxsize=4096)
def _worked_out(text: str) -> tuple[int, int]:
    odds = dice.expression_odds(text)
    if len(odds.scores) > 1:
        raise dice.DiceError("it has more than one result")
    return next(iter(odds.scores)), odds.work


def _value_at(given: Any, path: str) -> Any:
    for step in path.split("."):
        given = given.get(step) if isinstance(given, Fields) else None
    return given


def _numbers(fields: Sequence[Field], start: str = "", is_secret: bool = False) -> Iterator[tuple[str, bool]]:
    """The path of each number and flag, and whether it is secret."""
    for one in fields:
        if one.traits.is_number or one.traits.is_flag:
            yield start + one.name, is_secret or one.secret
        yield from _numbers(one.fields, f"{start}{one.name}.", is_secret or one.secret)


def read_formulas(specs: Fields, fields: Sequence[Field], is_sound: bool, context: Context) -> list[Formula]:
    """The formulas of a kind's or a record's fields, each after those that it needs.

    Unless every field `is_sound`, none is read, since it may name one that has an error already.
    """
    formulas = {}
    for one in fields if is_sound else ():
        if "formula" in specs[one.name]:
            with context.report.catching(specs[one.name].at("formula")):
                formulas[one.name] = _formula(one, specs[one.name], dict(_numbers(fields)), context)
    try:
        order = list(TopologicalSorter({name: sorted(one.inputs) for name, one in formulas.items()}).static_order())
    except CycleError as error:
        name = error.args[1][0]
        hint = f"Take one step out of the circle: {', '.join(error.args[1][:10])}."
        context.report.error(f"the formula of `{name}` needs its own result", formulas[name].place, hint)
        return []
    return [formulas[name] for name in order if name in formulas]


def _formula(declared: Field, spec: Fields, numbers: dict[str, bool], context: Context) -> Formula:
    text = spec["formula"].lower()
    if len(text) > limits.FORMULA_CHARACTERS:
        message = f"this formula is over the limit of {limits.FORMULA_CHARACTERS} characters"
        raise Problem(message, "Work it out in several fields.")
    spellings = {path.replace("-", "_"): path for path in numbers} | {path: path for path in numbers}
    names = "|".join(map(re.escape, sorted((one for one in spellings if not one.isdecimal()), key=len, reverse=True)))
    pieces = re.split(rf"(?<![\w.])({names})(?![\w.]| *\()", text) if names else [text]
    pieces[1::2] = [spellings[name] for name in pieces[1::2]]
    formula = Formula(declared.name, tuple(pieces), spec.at("formula"), declared.traits.is_flag)
    trial = formula.with_numbers([1] * (len(pieces) // 2))
    if _DICE.search(trial):
        raise Problem("a formula cannot roll dice", "Use numbers and other fields, or make this a `dice` field.")
    if unknown := next((name for name in _NAME.findall(trial) if name not in _OPERATORS), None):
        hint = context.suggest(unknown, numbers, "A formula can use the `integer` and `boolean` fields beside it.")
        raise Problem(f"there is no number `{unknown}` for this formula", hint)
    if not declared.secret and (secret := next((path for path in pieces[1::2] if numbers[path]), None)):
        hint = f"Give `{declared.name}` `secret: true` too, or leave `{secret}` out."
        raise Problem(f"`{secret}` is a secret field, and this formula would give it away", hint)
    try:
        dice.check_expression(trial)
    except dice.DiceError as error:
        raise Problem(error.message, error.hint or "Write it like (might - 10) / 2.") from None
    return formula
