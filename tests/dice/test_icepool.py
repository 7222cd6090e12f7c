"""Rolls too large for brute force, against Icepool."""

from fractions import Fraction

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from icepool import Deck, Die, Pool, d

from generator.dice import Face, Mechanic, Piece, Pieces, expression_odds, roll_odds
from tests.dice.brute_force import SEEDED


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
    "matches(12d10)": lambda: d(10).pool(12).largest_count(),
    "run(4d6 + 3d8 + 2d12)": lambda: Pool({d(6): 4, d(8): 3, d(12): 2}).largest_straight(),
    "paired(8d6 > 7d6)": lambda: d(6).pool(8).sort_pair(">", d(6).pool(7)).size(),
    "cancel(7d6, 6d6)": lambda: d(6).pool(7).difference(d(6).pool(6)).sum(),
    "3d[1,2,4,4]!": lambda: 3 @ Die([1, 2, 4, 4]).explode(depth=29),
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


# What to ask of a pool, and of a second one of the same size.
QUESTIONS = {
    "{} + 0": lambda pool, _: pool.sum(),
    "({})kh3": lambda pool, _: pool.highest(3).sum(),
    "({})dl1": lambda pool, _: pool[1:].sum(),
    "nth({}, 2)": lambda pool, _: pool.highest(1, 1).sum(),
    "matches({})": lambda pool, _: pool.largest_count(),
    "sets({}, 2)": lambda pool, _: pool.keep_counts(">=", 2).unique().size(),
    "run({})": lambda pool, _: pool.largest_straight(),
    "paired({} > {}d6)": lambda pool, other: pool.sort_pair(">", other).size(),
    "cancel({}, {}d6)": lambda pool, other: pool.difference(other).sum(),
}
asked = st.sampled_from(list(QUESTIONS))


@settings(SEEDED, max_examples=60)
@given(st.lists(st.integers(0, 7), min_size=2, max_size=10), st.integers(2, 8), asked)
def test_generated_dice(faces, count, question):
    expected = QUESTIONS[question](Die(faces).pool(count), d(6).pool(count))
    assert expression_odds(question.format(f"{count}d{faces}", count)).scores == chances(expected)


@settings(SEEDED, max_examples=60)
@given(st.lists(st.tuples(st.integers(1, 13), st.integers(1, 4)), min_size=7, max_size=20), st.integers(2, 6), asked)
def test_generated_decks(sorts, count, question):
    cards = tuple(Face(None, (f"c{n}",), (("rank", rank),), copies) for n, (rank, copies) in enumerate(sorts))
    pieces = Pieces(decks=(Piece("deck", "Deck", cards, ("rank",)),))
    hand = Deck([rank for rank, copies in sorts for _ in range(copies)]).deal(count)
    expected = QUESTIONS[question](hand, d(6).pool(count))
    assert expression_odds(question.format(f"draw({count}, deck).rank", count), pieces).scores == chances(expected)
