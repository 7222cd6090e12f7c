"""Rolls too large for brute force, against Icepool."""

from fractions import Fraction

import icepool
import pytest
from icepool import Die, Pool, d

from generator.dice import Mechanic, expression_odds, roll_odds


def successes(*sides):
    return sum(5 @ (d(side) >= 5) for side in sides)


CASES = {
    "100d6": lambda: 100 @ d(6),
    "12d100": lambda: 12 @ d(100),
    "20d10kh10": lambda: d(10).highest(20, 10),
    "12d8kl5": lambda: d(8).lowest(12, 5),
    "9d6dh2": lambda: d(6).lowest(9, 7),
    "9d12dl2dh3": lambda: d(12).pool(9)[2:6].sum(),
    "10dFkh4": lambda: Die([-1, 0, 1]).highest(10, 4),
    "3d66": lambda: 3 @ (10 * d(6) + d(6)),
    "(4d6 + 3d8 + 2d12)kh4": lambda: Pool({d(6): 4, d(8): 3, d(12): 2}).highest(4).sum(),
    "lowest(9d20 + 4d12)": lambda: icepool.lowest(*[d(20)] * 9, *[d(12)] * 4),
    "30d10cs>=8": lambda: 30 @ (d(10) >= 8),
    "8d6ro<3": lambda: 8 @ d(6).reroll([1, 2], depth=1),
    "8d6rr<3kh3": lambda: d(6).reroll([1, 2], depth="inf").highest(8, 3),
    "3d6!": lambda: 3 @ d(6).explode(depth=11),
    "6d10!!kh3": lambda: d(10).explode(depth=8).highest(6, 3),
    "(2d6)d8": lambda: (2 @ d(6)) @ d(8),
    "1d(2d10)": lambda: (2 @ d(10)).map(d, star=False),
    "(3d20 - 4d12) / 1d4": lambda: (3 @ d(20) - 4 @ d(12)) // d(4),
    "count(5d6 + 5d8 + 5d12 + 5d20 >= 5)": lambda: successes(6, 8, 12, 20),
}


def chances(die):
    return {score: Fraction(ways, die.denominator()) for score, ways in die.items() if ways}


@pytest.mark.parametrize("expression", CASES)
def test_expression(expression):
    assert expression_odds(expression).scores == chances(CASES[expression]())


def test_several_questions_about_one_pool():
    rolls = Pool({d(6): 3, d(8): 2}).expand()
    expected = rolls.map(lambda roll: 1000 * sum(roll[-3:]) + 10 * roll.count(max(roll)) + min(roll), star=False)
    score = "1000 * (pool)kh3 + 10 * count(pool == highest(pool)) + lowest(pool)"
    assert roll_odds(Mechanic(score), {"pool": "3d6+2d8"}).scores == chances(expected)
