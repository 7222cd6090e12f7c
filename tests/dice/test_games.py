"""Mechanics of real games, against values worked out apart from the engine."""

import json
import pickle
from fractions import Fraction
from pathlib import Path

import pytest

from generator.dice import Band, Mechanic, expression_odds, repeat_odds, roll_odds

CASES = json.loads((Path(__file__).parents[1] / "data" / "odds.json").read_text(encoding="utf-8"))

RESULTS = ("no-and", "no", "no-but", "yes-but", "yes", "yes-and")
ACTION = (
    Band("no-and", None, 1),
    *(Band(outcome, score, score) for score, outcome in enumerate(RESULTS[1:5], 2)),
    Band("yes-and", 6, None),
)
FOCUSED = (Band("yes-but", None, 3), Band("yes", 4, 5), Band("yes-and", 6, None))
STEPS = {"no-and": 1, "no-but": -1, "yes": -1, "yes-and": -2}
MINE, THEIRS = "count(mine >= 5)", "count(theirs >= 5)"


def attempt(score):
    bands = (Band("total-failure", 0, 0), Band("success", 1, None))
    return Mechanic(score, outcomes=("total-failure", "success"), bands=bands)


def clash(hits=MINE, blocks=THEIRS):
    return Mechanic(
        "hits - blocks",
        (("hits", hits), ("blocks", blocks)),
        (("hits == 0", "total-failure"),),
        ("win", "tie", "lose", "total-failure"),
        (Band("win", 1, None), Band("tie", 0, 0), Band("lose", None, -1)),
    )


ROLLS = {
    "action": Mechanic("(1 + broad)d6kh1 + modifier", outcomes=RESULTS, bands=ACTION),
    "focused": Mechanic("1d6 + modifier", outcomes=RESULTS, bands=FOCUSED),
    "successes": attempt("count(pool >= 5)"),
    "knack": attempt("count(2d10 == 1) < 2"),
    "shortcoming": attempt("count(2d10 == 10) == 2"),
    "clash": clash(),
    "clash-reroll-mine": clash(hits="count(reroll(mine < 5) >= 5)"),
    "clash-reroll-theirs": clash(blocks="count(reroll(theirs >= 5) >= 5)"),
    "clash-fudge-mine": clash(hits=f"min({MINE} + ({MINE} > 0), size(mine))"),
    "clash-fudge-theirs": clash(blocks=f"{THEIRS} - ({THEIRS} > 1)"),
}


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['roll']}{list(case['inputs'].values())}")
def test_shipped_games(case):
    inputs = case["inputs"]
    if case["roll"] == "scene":
        step = roll_odds(ROLLS["action"], {"broad": inputs["broad"], "modifier": 0})
        odds = repeat_odds(step, STEPS, inputs["obstacles"], inputs["rolls"])
    else:
        odds = roll_odds(ROLLS[case["roll"]], inputs)
    assert [(outcome, str(chance)) for outcome, chance in odds.outcomes.items()] == [*case["outcomes"].items()]
    assert odds.uncovered == ()


def chances(mechanic, **values):
    return [str(chance) for chance in roll_odds(mechanic, values).outcomes.values()]


def test_two_dice_plus_a_stat():
    bands = (Band("miss", None, 6), Band("weak", 7, 9), Band("strong", 10, None))
    move = Mechanic("2d6 + Stat", outcomes=("miss", "weak", "strong"), bands=bands)
    assert chances(move, STAT=1) == ["5/18", "4/9", "5/18"]


def test_highest_of_a_pool_with_a_critical_on_two_sixes():
    action = Mechanic(
        "highest(pool)",
        (("pool", "(rating)d6"),),
        (("count(pool == 6) >= 2", "critical"),),
        ("bad", "partial", "full", "critical"),
        (Band("bad", 1, 3), Band("partial", 4, 5), Band("full", 6, 6)),
    )
    assert chances(action, rating=3) == ["1/8", "49/108", "25/72", "2/27"]
    assert roll_odds(action, {"rating": 0}).uncovered == (0,)


def test_one_action_die_against_two_challenge_dice():
    bands = (Band("miss", 0, 0), Band("weak", 1, 1), Band("strong", 2, 2))
    move = Mechanic("count(2d10 < min(10, 1d6 + stat))", outcomes=("miss", "weak", "strong"), bands=bands)
    assert chances(move, stat=2) == ["199/600", "131/300", "139/600"]


def test_advantage_against_a_target():
    assert roll_odds(Mechanic("2d20kh1 >= target"), {"target": 11}).mean == Fraction(3, 4)


def test_special_dice():
    assert [chance * 81 for chance in expression_odds("4dF").scores.values()] == [
        1,
        4,
        10,
        16,
        19,
        16,
        10,
        4,
        1,
    ]
    assert list(expression_odds("d66").scores)[5:8] == [16, 21, 22]
    assert list(expression_odds("d(66)").scores) == list(range(1, 67))
    assert list(expression_odds("d%").scores) == list(range(1, 101))


def test_a_name_is_rolled_once_and_written_dice_every_time():
    lets = (("again", "reroll(pool < 4)"), ("pool", "2d6"))
    assert roll_odds(Mechanic("again - again", lets), {}).scores == {0: 1}
    assert roll_odds(Mechanic("given - given"), {"given": "3d6+2d12"}).scores == {0: 1}
    assert len(roll_odds(Mechanic("reroll(pool < 4) - reroll(pool < 4)", lets), {}).scores) == 21


def test_uncovered_leaves_out_scores_that_a_condition_always_catches():
    roll = Mechanic("die", (("die", "d6"),), (("die == 1", "low"),), ("low", "high"), (Band("high", 4, 9),))
    assert roll_odds(roll, {}).uncovered == (2, 3)


def test_an_explosion_is_cut_off_and_says_so():
    odds = expression_odds("3d6!")
    assert odds.truncated == 1 - (1 - Fraction(1, 6**12)) ** 3
    assert (sum(odds.scores.values()), odds.scores[3]) == (1, Fraction(1, 216))
    assert "1 roll in 725 million" in odds.notes[0]


def test_a_distant_target_is_not_impossible_for_an_exploding_die():
    assert expression_odds("1d6! > 120").scores[1] == Fraction(1, 6**20)
    roll = Mechanic("d6!", outcomes=("near", "far"), bands=(Band("near", 1, 120), Band("far", 121, None)))
    assert roll_odds(roll, {}).outcomes["far"] == Fraction(1, 6**20)


def test_mechanics_and_odds_can_go_to_a_worker():
    odds = roll_odds(clash(), {"mine": "3d6", "theirs": "2d8"})
    assert pickle.loads(pickle.dumps(odds)) == odds
    assert {pickle.loads(pickle.dumps(clash()))} == {clash()}
