"""Distributions as whole-number weights, and the ways of combining them."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from math import comb, gcd, lcm
from operator import mul
from typing import Any, NamedTuple

from .limits import Budget, check_bits

# One answer for each question asked: a number or, inside a reduction, the faces of some dice.
Row = tuple[Any, ...]
Merge = Callable[[Row, Row], Row]


class Weights(NamedTuple):
    """A distribution: the chance of a row is its weight over `total`. These are cached, so never change `rows`."""

    rows: dict[Row, int]
    total: int

    @property
    def bits(self) -> int:
        return self.total.bit_length()


def certain(row: Row) -> Weights:
    return Weights({row: 1}, 1)


def lowest_terms(weights: Weights) -> Weights:
    common = gcd(*weights.rows.values())
    return Weights({row: weight // common for row, weight in weights.rows.items()}, weights.total // common)


def combine(left: Weights, right: Weights, merge: Merge, budget: Budget, cost: int = 1) -> Weights:
    """Give the distribution of `merge(a, b)`, for independent rows a from `left` and b from `right`."""
    check_bits(left.bits + right.bits)
    budget.spend(len(left.rows) * len(right.rows) * cost, left.bits, right.bits)
    rows: dict[Row, int] = defaultdict(int)
    for row, weight in left.rows.items():
        for other, other_weight in right.rows.items():
            rows[merge(row, other)] += weight * other_weight
    return Weights(rows, left.total * right.total)


def transform(weights: Weights, change: Callable[[Row], Row], budget: Budget, cost: int = 2) -> Weights:
    """Give the distribution of `change(row)`."""
    budget.spend(len(weights.rows) * cost, weights.bits)
    rows: dict[Row, int] = defaultdict(int)
    for row, weight in weights.rows.items():
        rows[change(row)] += weight
    return Weights(rows, weights.total)


def add_cases(cases: Sequence[Weights], budget: Budget) -> Weights:
    """Add up cases that exclude each other. The weights in each case are already scaled by that case's chance."""
    total = lcm(*(case.total for case in cases))
    check_bits(total.bit_length())
    rows: dict[Row, int] = defaultdict(int)
    for case in cases:
        scale = total // case.total
        budget.spend(len(case.rows), case.bits, scale.bit_length())
        for row, weight in case.rows.items():
            rows[row] += weight * scale
    return Weights(rows, total)


def handfuls(
    one_die: dict[Row, int], most: int, dealt: bool, nothing: Row, merge: Merge, budget: Budget, cost: int = 1
) -> list[dict[Row, int]]:
    """Give the weights of the merged rows of 0, 1, ... up to `most` dice, where `one_die` has one die's rows.

    If `dealt` is true they are cards, dealt without replacement, and a row's weight is its number of copies.
    """
    hands = [{nothing: 1}]
    for die_row, weight in one_die.items():
        alike = [nothing]
        for _ in range(min(most, weight) if dealt else most):
            alike.append(merge(alike[-1], die_row))
        grown: list[dict[Row, int]] = [defaultdict(int) for _ in range(min(most + 1, len(hands) + len(alike) - 1))]
        for held, rows in enumerate(hands):
            more = alike[: most - held + 1]
            budget.spend(len(more) * (2 + len(rows) * cost), most * weight.bit_length(), most * weight.bit_length())
            for number, added in enumerate(more):
                ways = comb(weight, number) if dealt else comb(held + number, number) * weight**number
                into = grown[held + number]
                for row, before in rows.items():
                    into[merge(row, added) if number else row] += before * ways
        hands = grown
    return hands


def sum_of(die: Weights, count: int, budget: Budget) -> Weights:
    """The sum of `count` like dice, as the coefficients of a polynomial's power.

    If Q = P**n then P Q' = n P' Q, which gives each coefficient of Q from those before it.
    """
    (low,), (high,) = min(die.rows), max(die.rows)
    width, bits = high - low, die.bits * count
    if len(die.rows) == die.total == width + 1:
        budget.spend(4 * width * count, bits)
        power = _power_of_fair_die(width + 1, count)
    else:
        budget.spend(width * count * (width // 2 + 4), bits, die.bits)
        power = _power([die.rows.get((value,), 0) for value in range(low, high + 1)], count)
    rows: dict[Row, int] = {(value,): weight for value, weight in enumerate(power, low * count) if weight}
    return Weights(rows, die.total**count)


def _power(polynomial: list[int], count: int) -> list[int]:
    """Give the coefficients of `polynomial` to the power `count`, by the recurrence in `sum_of`."""
    first, *rest = polynomial
    power = [first**count]
    for index in range(1, len(rest) * count + 1):
        factors = range(count + 1 - index, (count + 1) * (len(rest) + 1) - index, count + 1)
        power.append(sum(map(mul, map(mul, factors, rest), reversed(power))) // (index * first))
    return power


def _power_of_fair_die(sides: int, count: int) -> list[int]:
    """Do as `_power` for a fair die. P = (1 - x**sides) / (1 - x), so the recurrence has only three terms."""
    power = [0] * sides + [1]
    for index in range((sides - 1) * count):
        ways = (index + count) * power[-1]
        ways += (index + 1 - sides - count * sides) * power[-sides]
        ways += (count * (sides - 1) + sides - index) * power[-sides - 1]
        power.append(ways // (index + 1))
    return power[sides:]


def extreme_of(die: Weights, count: int, highest: bool, budget: Budget) -> Weights:
    """Give the distribution of the highest or lowest of `count` like dice.

    The highest is a given face if no die is above it, unless every die is below it.
    """
    bits = die.bits * count
    budget.spend(2 * len(die.rows), bits // 2, bits // 2)
    rows = {}
    reached = before = 0
    for row in sorted(die.rows, reverse=not highest):
        reached += die.rows[row]
        ways = reached**count
        rows[row], before = ways - before, ways
    return Weights(rows, die.total**count)
