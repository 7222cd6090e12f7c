"""The browser's evaluator gives the answers that the engine does, or none."""

from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from generator import bundled
from generator.dice import Band, DiceError, Mechanic, expression_odds, roll_odds
from generator.dice.export import exported
from generator.outputs.site.explorer import exploration
from tests.dice import brute_force as numbered
from tests.dice import brute_force_pieces as custom
from tests.dice.brute_force import SEEDED
from tests.dice.custom_game import FILES
from tests.load.helpers import loaded
from tests.site.modules import data_in, load_dice
from tests.support import DATA

EXPOSE = """
const dice = (name) => rulepress.require(`js/dice/${name}.js`);
globalThis.weights = (roll, typed) => {
  try {
    const inputs = typed === null ? {} : { pool: dice("pools").parsePool(typed) };
    const { total, scores, outcomes } = dice("evaluate").odds(roll, inputs);
    return { total: `${total}`, scores: [...scores].map(([a, b]) => [a, `${b}`]), outcomes: outcomes.map(String) };
  } catch (error) {
    if (error instanceof dice("limits").Refusal) return null;
    throw error;
  }
};
globalThis.answers = (id, cases) =>
  cases.map((values) => {
    const [{ merit, ...shown }] = dice("answers").answersFor(dice("answers").rollCalled(id), values);
    return shown;
  });
"""


def load(page, game):
    load_dice(page, game)
    page.add_script_tag(content=EXPOSE)


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return loaded(tmp_path_factory.mktemp("game"), FILES)


@pytest.fixture(scope="module")
def page(browser, game):
    page = browser.new_page()
    load(page, game)
    yield page
    page.close()


def in_browser(page, mechanic, typed=None):
    found = page.evaluate("([roll, typed]) => weights(roll, typed)", [exported(mechanic), typed])
    if found is None:
        return None
    total = int(found["total"])
    scores = {score: Fraction(int(ways), total) for score, ways in found["scores"]}
    return scores, [Fraction(int(ways), total) for ways in found["outcomes"]]


def assert_agrees(page, lets, score, condition):
    written = tuple((name, text) for name, (text, _) in lets.items())
    bands = (Band("low", None, 2), Band("high", 3, None))
    mechanic = Mechanic(score[0], written, ((condition[0], "caught"),), ("caught", "low", "high"), bands)
    try:
        odds = roll_odds(mechanic, {})
    except DiceError:
        assume(False)
    assert in_browser(page, mechanic) == (odds.scores, list(odds.outcomes.values()))


@settings(SEEDED, max_examples=100)
@given(
    numbered.fresh | st.builds(numbered.join, numbered.fresh, numbered.fresh),
    numbered.loose_pools(st.just(numbered.name("a"))) | numbered.fresh,
    numbered.arithmetic(numbered.questions(numbered.pools(numbered.loose_pools(numbered.named)), numbered.constants)),
    numbered.questions(numbered.named, numbered.questions(numbered.named)),
)
def test_generated_rolls(page, a, b, score, condition):
    assert_agrees(page, {"a": a, "b": b}, score, condition)


@settings(SEEDED, max_examples=80)
@given(custom.numbered, custom.numbered, custom.about_numbers, custom.about_numbers)
def test_generated_pool_functions(page, a, b, score, condition):
    assert_agrees(page, {"a": a, "b": b}, score, condition)


loose = custom.a_or_b | st.builds(custom.join, custom.a_or_b, custom.a_or_b)
about_symbols = custom.asked(custom.BY_SYMBOL, loose) | custom.asked(custom.BY_NUMBER | custom.BY_VALUE, custom.loose)


@settings(SEEDED, max_examples=80)
@given(custom.mixed, custom.mixed | custom.rerolls(st.just(custom.name("a"))), about_symbols, about_symbols)
def test_generated_symbol_dice(page, a, b, score, condition):
    assert_agrees(page, {"a": a, "b": b}, score, condition)


groups = st.lists(st.tuples(st.integers(0, 4), st.sampled_from([4, 6, 8, 10, "F"])), min_size=1, max_size=3)


@settings(SEEDED, max_examples=60)
@given(groups, st.sampled_from(["kh", "kl", "dh", "dl"]), st.integers(0, 5), st.sampled_from(["{}", "count({} > 3)"]))
def test_generated_keeps(page, groups, mode, number, form):
    pool, mechanic = "+".join(f"{n}d{sides}" for n, sides in groups), Mechanic(form.format(f"(pool){mode}{number}"))
    assert in_browser(page, mechanic, pool)[0] == roll_odds(mechanic, {"pool": pool}).scores


@pytest.mark.parametrize(
    ("score", "typed"),
    [
        *(("pool", typed) for typed in ("20d20", "2D6 + 1", "d20−1d4-2", "4d6kh3+d%", "2d66", "-d4+4dF", "3d6!", "7")),
        ("pool", "2d[0,1,1]+2d[wild-card]"),
        ("(pool)kh10", "20d10"),
        ("(pool)dl1", "20d6"),
        ("(pool)kh3", "5d6+5d8+5d12+5d20"),
        ("(pool)!!kh2", "3d10"),
        ("count((pool)! >= 5)", "12d6"),
        ("pool > 120", "d6!"),
        ("matches(pool)", "7d10"),
        ("count(pool, blade) - count(pool, wave)", "20d[battle]"),
        ("count(pool == highest(pool))", "8d6"),
    ],
)
def test_typed_pools(page, game, score, typed):
    mechanic = Mechanic(score, pieces=game.pieces)
    assert in_browser(page, mechanic, typed)[0] == roll_odds(mechanic, {"pool": typed}).scores


@pytest.mark.parametrize(
    "score",
    [
        "(1d4)d6",
        "size(draw(2, units))",
        "1000d1000",
        "6 / (1d2 - 1)",
        "1d0",
        "2d[battle]",
        "1d6rr<7",
        "1d1!",
        "sets(40d20, 2)",
    ],
)
def test_no_answer_is_better_than_a_wrong_one(page, game, score):
    assert in_browser(page, Mechanic(score, pieces=game.pieces)) is None


def test_a_rare_score_has_a_short_bar(game):
    roll = replace(game.rolls["fliers"], mechanic=Mechanic("5d6"))
    lengths = [chance.length for _, chance, _ in exploration(roll).run().first.scores]
    chances = expression_odds("5d6").scores.values()
    assert [repr(length) for length in lengths] == [str(max(1, round(100 * one / max(chances)))) for one in chances]


@pytest.mark.parametrize(
    "folder", [bundled.GAMES / "power-grab", bundled.GAMES / "super-action-now", DATA / "lighthouse"]
)
def test_every_roll_of_a_game_reads_the_same_as_when_it_was_built(browser, folder):
    game, page = loaded(folder), browser.new_page()
    load(page, game)
    for roll in game.rolls.values():
        job = exploration(roll)
        built = data_in(job.run().script)
        combinations = list(product(*(one.choices for one in job.roll.inputs.values())))
        step = len(combinations) // 25 + 1
        cases = [dict(zip(roll.inputs, map(str, values), strict=True)) for values in combinations[::step]]
        found = page.evaluate("([id, cases]) => answers(id, cases)", [roll.id, cases])
        for answer in found if roll.repeat else ():
            assert answer.pop("good") == answer["outcomes"][1]  # The built answers do not repeat it.
        assert found == [built["answers"][number] for number in built["order"][::step]], roll.id
    page.close()


def test_exploding_on_a_comparison_is_left_to_the_build(page):
    assert in_browser(page, Mechanic("explode(pool >= 5)"), "2d6") is None
