"""Notation as people type it: the same result as the clean form, or an error at the right character."""

import pickle
import re
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.dice import (
    DiceError,
    Mechanic,
    check_expression,
    check_mechanic,
    expression_odds,
    pool_shape,
    roll_odds,
)
from generator.dice.reduce import cache


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("5D20", "5d20"),
        ("4D6KH3", "4d6kh3"),
        (" 4 d6 kh 3\n", "4d6kh3"),
        ("2d6\u00a0−\u202f1", "2d6-1"),
        ("2 × 1d6 ÷ 3 – 1", "2*1d6/3-1"),
        ("5d10cs≥8 ≤ 2", "5d10cs>=8 <= 2"),
        ("2d6 = 7", "2d6==7"),
        ("2d6 ≠ 7", "not 2d6==7"),
        ("2d6!=7", "not 2d6==7"),
        ("1d6!==7", "(1d6!) == 7"),
        ("2d20kh", "highest(2d20)"),
        ("2d6ro1", "reroll(2d6 == 1)"),
        ("4dfkhcs>-1", "highest(4dF) >= 0"),
        ("3d6cs>=5+1", "count(3d6 >= 5) + 1"),
        ("-7 / 2 + 2 * 3", "2"),
        ("1 or 0 and 0", "1"),
        ("2d6kh5", "2d6"),
        ("highest(0d6) + 0d6", "0"),
    ],
)
def test_spellings(typed, clean):
    assert expression_odds(typed).scores == expression_odds(clean).scores


def refusal(expression):
    with pytest.raises(DiceError) as caught:
        expression_odds(expression)
    assert caught.value.source == expression
    return caught.value


@pytest.mark.parametrize(
    ("marked", "words"),
    [
        ("→", "empty"),
        ("4d6→k3", "4d6kh3 to keep the highest, or 4d6kl3"),
        ("max(4d6→k3, 1)", "Write 4d6kh3"),
        ("1 + 2d6→r1", "Write 2d6ro1 to reroll once, or 2d6rr1"),
        ("4d6→d1", "4d6dl1"),
        ("1d1→!", "never stop"),
        ("1d6→rr<7", "never stop"),
        ("→1d0", "at least 1 side"),
        ("1d6→/0", "divides by zero"),
        ("6 →/ (1d6 - 1)", "can divide by zero"),
        ("→(1d4 - 2)d6", "roll -1 dice"),
        ("4d6→kh(0 - 1)", "keep or drop -1"),
        ("2d→", "number of sides"),
        ("2d6 +→", "ends"),
        ("→(2d6 + 1", "never closed"),
        ("2d6→)", "closes nothing"),
        ("2d6 →1d8", "operator is missing"),
        ("2d6 * 1→.5", "whole numbers"),
        ("2d6 →x 2", "Multiply with *"),
        ("2d6 →=> 7", "not a comparison"),
        ("2d6→\0", "U+0000"),
        ("2 < 1d6 →< 5", "cannot be chained"),
        ("5d6cs→5", "needs a comparison"),
        ("5d6cs>=→1d6", "in brackets"),
        ("2d6 + →nerve", "Nothing is called “nerve”"),
        ("→floor(1d6)", "no function"),
        ("→max(3d6)", "highest(2d6)"),
        ("highest(1d6, →1d8)", "max(2d6, 1d8)"),
        ("count(→3d6)", "count(5d6 >= 4)"),
        ("highest(3d6 + →2 + 1d8)", "“2” is a number"),
        ("4d6kh3→!", "then explode, then keep"),
        ("→999999d999999", "1,000 dice"),
        ("→1d10001", "10,000 sides"),
        ("→" + "9" * 400, "at most 1,000,000,000,000,000"),
        ("d6 * 999999999 →* 999999999", "largest number"),
        (" " * 500 + "→1", "500 characters"),
        ("(" * 20 + "→(1" + ")" * 21, "nested at most 20"),
        ("1" + "+1" * 100 + "→+1", "100 operations"),
        ("d6" + "+d6" * 49 + "→+d6", "50 groups"),
        ("→1000d1000", "too much work"),
        ("→1000d2!", "4,000 digits"),
        ("→d200 * 200 + d200", "20,000 different scores"),
    ],
)
def test_errors_point_at_the_character(marked, words):
    error = refusal(marked.replace("→", ""))
    assert words in f"{error.message} {error.hint}"
    assert (error.position, error.part) == (marked.index("→"), "")


@pytest.mark.parametrize(
    "expression",
    ["1000d6", "100d100", "46d20kh23", "highest(500d1000)", "20d6!", "abs(" * 20 + "d6" + ")" * 20,
     "d2" + "-d2" * 95, "-" * 95 + "d6", "9d6" + "dl0" * 95, "d6" + "ro1" * 95],
)  # fmt: skip
def test_results_near_the_limits_can_be_printed(expression):
    odds = expression_odds(expression)
    assert sum(odds.scores.values()) == 1
    assert str(min(odds.scores.values())) != "0"


def test_a_refusal_does_not_depend_on_the_cache():
    cache.clear()
    expression_odds("46d20kh23")
    assert "too much work" in refusal("(46d20kh23 > 400) + (46d20kh23 > 400)").message


def mistakes(score, inputs=(), first=(), **lets):
    errors = check_mechanic(Mechanic(score, tuple(lets.items()), tuple((c, "x") for c in first)), inputs)
    return [(error.part, error.position, f"{error.message}. {error.hint}") for error in errors]


def test_each_mistake_of_a_roll_is_reported_once():
    found = mistakes("a + nerv + nerv", ["Nerve"], ["a >", "b"], a="2d6k1", b="1 + c", c="b", e="b + a")
    assert [place for *place, _ in found] == [["let.a", 3], ["score", 4], ["first.0", 3], ["let.b", 4]]
    assert "Did you mean “nerve”?" in found[1][2]
    assert "b uses c, which uses b" in found[3][2]


@pytest.mark.parametrize("name", ["d6", "max", "dF", "d", "and", "my-pool", "2nd", "sea state"])
def test_a_name_that_the_notation_cannot_read(name):
    assert [part for part, *_ in mistakes(f"{name} + 1", [name])] == [f"input.{name}"]


@pytest.mark.parametrize("name", ["dex", "defence", "dl", "order", "notes", "rolls", "x", "größe", "d_6"])
def test_a_name_that_only_looks_like_notation(name):
    assert roll_odds(Mechanic(f"({name})d1 + {name.upper()} + 1d9cs<{name}"), {name: 1}).scores == {2: 1}


def test_a_name_defined_twice():
    assert [part for part, *_ in mistakes("pool", ["pool"], POOL="pool + 1")] == ["let.POOL"]


def test_a_name_run_into_its_dice():
    assert "(skill)d6" in mistakes("skilld6", ["skill"])[0][2]


@pytest.mark.parametrize(
    ("lets", "values", "part"),
    [
        ({"n": "count(pool > 1)"}, {"pool": 3}, "let.n"),
        ({"n": "pool"}, {"pool": "3d0"}, "input.pool"),
        ({"n": "pool"}, {"pool": "n"}, "input.pool"),
        ({"n": "pool"}, {"pool": 10**5000}, "input.pool"),
        ({"n": "pool"}, {"pool": "1000d1000"}, "score"),
        ({"n": "n0", **{f"n{i}": f"n{i + 1} * 1 * 1 * 1" for i in range(33)}, "n33": "d6"}, {}, "let.n0"),
    ],
    ids=range(6),
)
def test_an_error_names_its_part_of_the_roll(lets, values, part):
    with pytest.raises(DiceError) as caught:
        roll_odds(Mechanic("n", tuple(lets.items())), values)
    assert pickle.loads(pickle.dumps(caught.value)).part == part


def test_plain_pools():
    assert pool_shape("3D6 + 2d12+d8") == ((3, 6), (2, 12), (1, 8))
    for text in ("3d6 + 1", "4d6kh3", "4dF", "d66", "3", "1d0", "1001d6", "pool", ""):
        with pytest.raises(DiceError):
            pool_shape(text)


def test_checking_an_expression_calculates_nothing():
    assert check_expression("1000d1000") is None
    with pytest.raises(DiceError, match="nerve"):
        check_expression("2d6 + nerve")


PIECES = "2d4 d3 dF d 0 1 2 p n ( ) + - * / , ! kh dl cs ro rr >= < = max( count( reroll( size( not and"


@settings(derandomize=True, deadline=None, database=None, max_examples=400)
@given(st.lists(st.sampled_from([*PIECES.split(), " "]), max_size=7).map("".join) | st.text(max_size=6))
def test_nothing_but_a_dice_error_is_raised(text):
    with suppress(DiceError):
        assert sum(roll_odds(Mechanic(f"p {text}"), {"p": "2d3", "n": 2}).scores.values()) == 1
    with suppress(DiceError):
        assert sum(expression_odds(text).scores.values()) == 1


def test_the_manual_is_right_about_the_limit_on_work():
    manual = (Path(__file__).parents[2] / "docs/reference/dice.md").read_text(encoding="utf-8")
    within, beyond = re.search(r"works on all\.(.*?)are within(.*?)are not", manual, re.DOTALL).groups()
    assert [bool(expression_odds(text).scores) for text in re.findall("`(.*?)`", within)] == [True] * 4
    assert ["too much work" in refusal(text).message for text in re.findall("`(.*?)`", beyond)] == [True] * 3
