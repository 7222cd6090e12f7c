"""Generated rolls against a model that throws every die, and shares no code with the engine."""

from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from generator.dice import Band, Mechanic, expression_odds, limits, roll_odds
from tests.dice.brute_force import (
    SEEDED,
    about_named,
    arithmetic,
    dice,
    every_roll,
    explode,
    fresh,
    join,
    loose_pools,
    name,
    named,
    pools,
    questions,
    random_numbers,
    sides,
    small,
)


def check(lets, score, condition):
    def play(throw):
        names = {"cut": False}
        for key, (_, part) in lets.items():
            names[key] = part(throw, names)
        return score[1](throw, names), condition[1](throw, names), names["cut"]

    scores, outcomes, cut = Counter(), {"caught": 0, "low": 0, "high": 0}, 0
    for (value, caught, stopped), chance in every_roll(play).items():
        scores[value] += chance
        outcomes["caught" if caught else "low" if value <= 2 else "high"] += chance
        cut += chance * stopped
    written = tuple((key, text) for key, (text, _) in reversed(lets.items()))
    bands = (Band("low", None, 2), Band("high", 3, None))
    odds = roll_odds(Mechanic(score[0], written, ((condition[0], "caught"),), tuple(outcomes), bands), {})
    assert (odds.scores, odds.outcomes) == (dict(scores), outcomes)
    return odds, cut


@settings(SEEDED, max_examples=100)
@given(arithmetic(questions(pools(loose_pools(fresh)))))
def test_expressions(expression):
    expected = every_roll(lambda throw: expression[1](throw, {}))
    odds = expression_odds(expression[0])
    assert list(odds.scores.items()) == sorted(expected.items())
    assert odds.mean == sum(score * chance for score, chance in expected.items())


@settings(SEEDED, max_examples=100)
@given(
    fresh | st.builds(join, fresh, fresh),
    loose_pools(st.just(name("a"))) | fresh,
    arithmetic(about_named),
    about_named,
)
def test_questions_about_named_pools_stay_correlated(a, b, score, condition):
    check({"a": a, "b": b}, score, condition)


@settings(SEEDED, max_examples=100)
@given(
    fresh,
    questions(pools(st.just(name("a")))),
    st.builds(dice, st.just(small(name("n"))), sides) | loose_pools(st.just(name("a")), st.just(name("n"))),
    questions(pools(loose_pools(named, random_numbers), random_numbers.map(small)), arithmetic(random_numbers)),
    random_numbers,
)
def test_counts_and_targets_that_are_rolled(a, n, b, score, condition):
    check({"a": a, "n": n, "b": b}, score, condition)


@settings(SEEDED, max_examples=100)
@given(loose_pools(fresh), st.sampled_from(["!", "!!"]), questions(pools(st.just(name("b")))), st.data())
def test_explosions(monkeypatch, a, sign, score, data):
    monkeypatch.setattr(limits, "EXPLOSION_ODDS", 10)
    monkeypatch.setattr(limits, "LONG_EXPLOSION", 2)
    b = explode(name("a"), sign, {2: 4, 3: 3, 4: 2}.get)
    odds, cut = check({"a": a, "b": b}, score, data.draw(questions(pools(named))))
    assert odds.truncated == cut
