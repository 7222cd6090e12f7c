"""Custom dice, cards and the pool functions, against a model that throws every die and deals every card."""

from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from generator.dice import Mechanic, limits, roll_odds
from tests.dice.brute_force import SEEDED, every_roll
from tests.dice.brute_force_pieces import (
    BY_SYMBOL,
    BY_VALUE,
    PIECES,
    a_or_b,
    about_anything,
    about_cards,
    about_numbers,
    asked,
    draw,
    few,
    loose,
    low_rerolled,
    mixed,
    name,
    numbered,
    only_symbols,
    ranked,
    rerolls,
    shaped,
)


def check(lets, *questions):
    def play(throw):
        names = {}
        for key, (_, part) in lets.items():
            names[key] = part(throw, names)
        return sum(
            (-1 if place else 1) * 100**place * question(throw, names) for place, (_, question) in enumerate(questions)
        )

    score = " - ".join(f"{100**place} * {text}" for place, (text, _) in enumerate(questions))
    written = tuple((key, text) for key, (text, _) in lets.items())
    expected = every_roll(play)
    assert roll_odds(Mechanic(score, written, pieces=PIECES), {}).scores == expected


@settings(SEEDED, max_examples=150)
@given(numbered, numbered | low_rerolled(st.just(name("a"))), about_numbers, about_numbers)
def test_pool_functions(a, b, first, second):
    check({"a": a, "b": b}, first, second)


@settings(SEEDED, max_examples=80)
@given(ranked, ranked | rerolls(st.just(name("a"))), asked(BY_SYMBOL, shaped(a_or_b)), about_numbers)
def test_symbols_on_dice_that_are_kept_by_number(a, b, first, second):
    check({"a": a, "b": b}, first, second)


@settings(SEEDED, max_examples=120)
@given(mixed, mixed | rerolls(st.just(name("a"))), about_anything, about_anything)
def test_faces_without_numbers(a, b, first, second):
    check({"a": a, "b": b}, first, second)


@settings(SEEDED, max_examples=50)
@given(only_symbols, only_symbols, st.lists(asked(BY_VALUE | BY_SYMBOL, loose), min_size=1, max_size=3))
def test_dice_with_only_symbols(a, b, questions):
    check({"a": a, "b": b}, *questions)


@settings(SEEDED, max_examples=150)
@given(few.map(draw), st.sampled_from([1, 0]).map(draw), st.lists(about_cards, min_size=1, max_size=3))
def test_cards(a, b, questions):
    check({"a": a, "b": b}, *questions)


def test_sets_of_exploding_dice_and_a_rolled_place(monkeypatch):
    monkeypatch.setattr(limits, "EXPLOSION_ODDS", 4)

    def play(throw):
        dice = []
        for _ in range(2):
            dice.append(throw([1, 2, 2, 1]))
            if dice[-1] == 2:
                dice.append(throw([1, 2, 2, 1]))
        place = throw([1, 2, 3])
        return 10 * max(Counter(dice).values()) + [*sorted(dice, reverse=True), 0][place - 1]

    roll = Mechanic("10 * matches(pool) + nth(pool, 1d3)", (("pool", "2d[1,2,2,1]!"),))
    assert roll_odds(roll, {}).scores == every_roll(play)
