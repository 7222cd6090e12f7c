"""What people read: meanings, notes and rounded numbers."""

from fractions import Fraction

import pytest

from generator.dice import Mechanic, decimal, expression_odds, percent, roll_odds

MEANINGS = {
    "d20": "Roll one twenty-sided die",
    "4d6kh3": "Roll 4 six-sided dice and add the highest 3",
    "4d6dl1": "Roll 4 six-sided dice, drop the lowest, and add the rest",
    "2d20kl + 5": "Roll 2 twenty-sided dice and take the lowest, then add 5",
    "4dF": "Roll 4 Fudge dice and add them up",
    "5d20cs>=5": "Roll 5 twenty-sided dice and count those showing 5 or more",
    "2d6ro<3": "Roll 2 six-sided dice, reroll any showing less than 3 once, and add them up",
    "highest(2d6+1d8)": "Roll 2 six-sided dice and one eight-sided die, and take the highest",
    "3d6 / 2": "Roll 3 six-sided dice and add them up, then divide by 2, rounding down",
    "10 - (1d4 - 1)": "The score is 10 minus (one four-sided die minus 1)",
}


@pytest.mark.parametrize("expression", MEANINGS)
def test_meaning(expression):
    assert expression_odds(expression).meaning == MEANINGS[expression]


def test_meaning_of_a_roll_with_named_parts():
    roll = Mechanic("strokes - swell", (("strokes", "count(crew >= 4)"),), (("strokes == 0", "swamped"),))
    assert roll_odds(roll, {"crew": "3d6", "swell": 2}).meaning == (
        "Roll 3 six-sided dice as crew. Strokes is the number of dice showing 4 or more in crew. "
        "The score is strokes minus swell (2). If strokes equals 0, the outcome is swamped"
    )


def test_comparing_a_total_says_so_and_hints_at_counting():
    (note,) = expression_odds("5d20>=5").notes
    assert "compares the total" in note
    assert "5d20cs>=5" in note
    assert expression_odds("1d20>=5").notes == expression_odds("5d20cs>=5").notes == ()


@pytest.mark.parametrize(
    ("chance", "places", "text"),
    [
        ("0", 0, "0%"),
        ("1", 0, "100%"),
        ("7/12", 0, "58%"),
        ("1/8", 0, "13%"),
        ("1/200", 0, "0.5%"),
        ("199/200", 0, "99.5%"),
        ("999/100000", 0, "1%"),
        ("1/1000", 0, "0.1%"),
        ("1/3125", 0, "<0.1%"),
        ("3124/3125", 0, ">99.9%"),
        ("1/3125", 2, "0.03%"),
        ("1/2", 2, "50.00%"),
        ("1/46656", 2, "<0.01%"),
        ("46655/46656", 2, ">99.99%"),
    ],
)
def test_percent(chance, places, text):
    assert percent(Fraction(chance), places) == text


@pytest.mark.parametrize(
    ("value", "places", "text"),
    [("7", 2, "7"), ("100", 0, "100"), ("100", 2, "100"), ("21/2", 2, "10.5"), ("1/8", 2, "0.13"),
     ("-1/8", 2, "-0.13"), ("-1/1000", 2, "0"), ("1999/1000", 2, "2")],
)  # fmt: skip
def test_decimal(value, places, text):
    assert decimal(Fraction(value), places) == text
