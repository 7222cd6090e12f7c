from collections import Counter
from fractions import Fraction
from itertools import accumulate, product

import pytest

from generator.dice import Band, DiceError, Mechanic, cleared_by, repeat_odds, roll_odds, rolls_needed

BANDS = (Band("miss", 1, 1), Band("stall", 2, 2), Band("hit", 3, 4), Band("critical", 5, 5))
STEP = roll_odds(Mechanic("d5", outcomes=tuple(band.outcome for band in BANDS), bands=BANDS), {})
STEPS = {"miss": 1, "hit": -1, "critical": -3}


@pytest.mark.parametrize(("start", "rolls"), [(1, 1), (2, 5), (7, 4), (20, 3), (0, 3), (-1, 2), (2, 0)])
def test_against_every_sequence_of_rolls(start, rolls):
    made, cleared = Counter(), 0
    for moves in product((1, 0, -1, -1, -3), repeat=rolls):
        ends = [index for index, counter in enumerate(accumulate(moves, initial=start)) if counter <= 0]
        made[min(ends, default=rolls)] += Fraction(1, 5**rolls)
        cleared += Fraction(bool(ends), 5**rolls)
    odds = repeat_odds(STEP, STEPS, start, rolls)
    assert list(odds.scores.items()) == sorted(made.items())
    assert odds.outcomes == {"cleared": cleared, "not-cleared": 1 - cleared}
    assert odds.mean == sum(number * chance for number, chance in made.items())


def test_cleared_by_gives_every_length_at_once():
    expected = [repeat_odds(STEP, STEPS, 5, rolls).outcomes["cleared"] for rolls in range(1, 13)]
    assert list(cleared_by(STEP, STEPS, 5, 12)) == expected


def test_rolls_needed():
    exactly = cleared_by(STEP, STEPS, 5, 9)[-1]
    assert rolls_needed(STEP, STEPS, 5, exactly) == 9
    assert rolls_needed(STEP, STEPS, 5, exactly + Fraction(1, 10**20)) == 10
    assert rolls_needed(STEP, STEPS, 0, Fraction(1)) == 0
    assert rolls_needed(STEP, STEPS, 5, Fraction(1)) is None
    assert rolls_needed(STEP, {"hit": 1}, 5, Fraction(1, 2)) is None


@pytest.mark.parametrize(
    ("steps", "start", "rolls", "message"),
    [
        (STEPS, 3, 201, "0 to 200 times"),
        (STEPS, 3, -1, "0 to 200 times"),
        (STEPS, 10**16, 3, "can start at most"),
        ({"hot": -1}, 3, 3, "no outcome called “hot”"),
        ({"miss": 1009, "stall": 10**6, "hit": -1, "critical": -(10**9)}, 10**10, 200, "too much work"),
    ],
)
def test_refusals(steps, start, rolls, message):
    with pytest.raises(DiceError, match=message):
        repeat_odds(STEP, steps, start, rolls)
