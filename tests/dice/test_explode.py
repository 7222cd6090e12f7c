"""`explode(POOL >= 5)`, and the forms that other dice rollers use for it."""

from fractions import Fraction

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from generator.diagnostics import Report
from generator.dice import DiceError, Mechanic, expression_odds, limits, roll_odds
from generator.load.game import load_game
from tests.dice.brute_force import SEEDED, TESTS, every_roll, fresh, loose_pools, name, pools, questions
from tests.support import rulepress, write_game

ODDS = 4


def rolls_followed(faces, exploding):
    return next(rolls for rolls in range(2, 99) if Fraction(len(exploding), len(faces)) ** rolls <= Fraction(1, ODDS))


@settings(SEEDED, max_examples=60)
@given(
    loose_pools(fresh),
    st.sampled_from([(">=", 2), (">=", 3), (">", 2), ("==", 1), ("<", 2), ("<=", 1), ("!=", 1), ("==", 9)]),
    questions(pools(st.just(name("b")))),
    questions(pools(st.just(name("a")))),
)
def test_against_brute_force(monkeypatch, a, comparison, about_after, about_before):
    monkeypatch.setattr(limits, "EXPLOSION_ODDS", ODDS)
    monkeypatch.setattr(limits, "LONG_EXPLOSION", 2)
    test, target = comparison

    def play(throw):
        names, was_cut = {"a": a[1](throw, {}), "b": []}, False
        for face, faces in names["a"]:
            exploding = [one for one in faces if TESTS[test](one, target)]
            assume(len(exploding) < len(faces))
            chain = [face]
            while chain[-1] in exploding and len(chain) < rolls_followed(faces, exploding):
                chain.append(throw(faces))
            was_cut |= chain[-1] in exploding
            names["b"] += [(one, faces) for one in chain]
        return 1000 * about_after[1](throw, names) + about_before[1](throw, names), was_cut

    assume("(0)d" not in a[0])
    expected = every_roll(play)
    lets = ("a", a[0]), ("b", f"explode(a {test} {target})")
    odds = roll_odds(Mechanic(f"1000 * {about_after[0]} + {about_before[0]}", lets), {})
    assert odds.scores == {score: sum(expected.get((score, cut), 0) for cut in (False, True)) for score, _ in expected}
    assert odds.truncated == sum(chance for (_, was_cut), chance in expected.items() if was_cut)


def test_the_highest_face_alone_is_the_usual_explosion():
    ours, usual = expression_odds("explode(3d6 >= 6)kh2"), expression_odds("3d6!kh2")
    assert (ours.scores, ours.truncated) == (usual.scores, usual.truncated)


@pytest.mark.parametrize(
    ("text", "mean"),
    [
        ("explode(3d6 > 4)", 3 * Fraction(7, 2) / Fraction(4, 6)),
        ("explode(3d6 >= 4)", 3 * Fraction(7, 2) / Fraction(3, 6)),
        ("explode(1d100 >= 96)", Fraction(101, 2) / Fraction(95, 100)),
        ("count(explode(6d10 >= 9) >= 8)", 6 * Fraction(3, 10) / Fraction(8, 10)),
        ("count(explode(10d10 >= 8) >= 8)", 10 * Fraction(3, 10) / Fraction(7, 10)),
        ("explode(2d[1, 1, 2, 5, 5] == 1)", 2 * Fraction(14, 5) / Fraction(3, 5)),
        ("explode(1d6 > 4 + 1d2)", (Fraction(7, 2) / Fraction(5, 6) + Fraction(7, 2)) / 2),
    ],
)
def test_the_mean_is_that_of_a_geometric_series(text, mean):
    assert 0 <= mean - expression_odds(text).mean < Fraction(1, 10**6)


def test_its_meaning():
    assert expression_odds("explode(3d6 >= 5)").meaning == (
        "Roll 3 six-sided dice, roll an extra die whenever one shows 5 or more, and add them up"
    )


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("3d6!>4", ["explode(3d6 > 4)", "or 3d6! > 4,"]),
        ("1 + 5d10!!>= 8", ["explode(5d10 >= 8)", "or 1 + 5d10!! >= 8,"]),
        ("(2d6 + 1d8)!≤(1 + 1)", ["explode((2d6 + 1d8) <= (1 + 1))"]),
        ("6d10!9", ["explode(6d10 >= 9)", "explode(6d10 == 9)", "6d10! >= 9"]),
        ("explode(3d6)", ["explode(6d10 >= 9)"]),
        ("explode(3d6 >= 1)", ["never stop"]),
        ("explode(3d6kh2 >= 5)", ["then explode"]),
        ("explode(3d[hit, 2] >= 2)", ["nothing else on every face"]),
    ],
)
def test_what_is_refused(text, said):
    with pytest.raises(DiceError) as caught:
        expression_odds(text)
    assert [words for words in said if words not in f"{caught.value.message} {caught.value.hint}"] == []


@pytest.mark.parametrize("text", ["3d6! > 4", "3d6! >4", "count(3d6!>4)", "5d10!cs>=8", "3d6!=10"])
def test_forms_with_one_meaning_are_taken(text):
    assert sum(expression_odds(text).scores.values()) == 1


def test_the_command_refuses_it():
    assert "explode(3d6 > 4)" in rulepress("odds", "3d6!>4", status=1).stderr


def test_a_game_that_has_it_keeps_its_odds_and_is_warned(tmp_path):
    game = load_game(write_game(tmp_path, {"rolls.yaml": "hit: {score: 1d6!>4}"}), report := Report())
    assert game.rolls["hit"].odds({}).scores == {0: Fraction(2, 3), 1: Fraction(1, 3)}
    (warning,) = report
    assert (warning.severity, warning.place.line) == ("warning", 1)
    assert "explode(1d6 > 4)" in warning.hint and "1d6! > 4" in warning.hint
