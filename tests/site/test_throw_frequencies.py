"""Thrown dice come up as often as the engine's exact odds say. The source is seeded, so the counts never vary."""

import json
import math
from collections import Counter

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from generator.dice import Band, DiceError, Mechanic, roll_odds
from generator.dice.export import exported
from tests.dice import brute_force as numbered
from tests.dice import brute_force_pieces as custom
from tests.dice.brute_force import SEEDED
from tests.dice.custom_game import FILES
from tests.load.helpers import loaded
from tests.site.making import made
from tests.site.modules import load_dice
from tests.site.throwing import SEEDED_SOURCE
from tests.support import write_game

MORE = {
    "tables.yaml": """
        duel:
          name: Duel
          rows:
            fumble: {name: Fumble, tone: bad}
            lose: {range: 0 or less, name: Lose}
            win: {range: 1+, name: Win, tone: good}
    """,
    "rolls.yaml": FILES["rolls.yaml"]
    + """
        duel:
          inputs: {mine: {type: dice, default: 3d6}, theirs: {type: dice, default: 2d8ro1}}
          let: {hits: count(reroll(mine < 3) >= 5)}
          score: hits - count(theirs >= 5)
          first: [{when: hits == 0 and lowest(mine) == 1, outcome: fumble}]
          table: duel
        siege:
          inputs: {rolls: {type: integer, min: 1, max: 9, default: 5}}
          repeat: duel
          start: 2
          steps: {win: -1, fumble: 1}
    """,
}
EXPOSE = f"""{{
{SEEDED_SOURCE}
const dice = (name) => rulepress.require(`js/dice/${{name}}.js`);
const times = (count, make) => ((state = 1), Array.from({{ length: count }}, make));
globalThis.thrown = (roll, count) =>
  JSON.stringify(times(count, () => dice("throw-roll").throwOnce(roll, {{}})).map((one) => [one.score, one.outcome]));
globalThis.outcomes = (id, values, count) => {{
  const roll = dice("answers").rollCalled(id);
  const {{ inputs }} = dice("answers").inputTerms(roll, values);
  const {{ throwOnce, throwRepeatedly }} = dice("throw-roll");
  const one = () =>
    roll.repeat ? Number(throwRepeatedly(roll, roll.repeat, inputs).isCleared) : throwOnce(roll, inputs).outcome;
  return times(count, one).map((outcome) => roll.outcomes[outcome].id).join();
}};
}}"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return write_game(tmp_path_factory.mktemp("games") / "wild", FILES | MORE)


@pytest.fixture(scope="module")
def game(folder):
    return loaded(folder)


@pytest.fixture(scope="module")
def page(browser, folder, game):
    page = browser.new_page()
    load_dice(page, game)
    page.add_script_tag(content=made(folder)[0]["assets/throwing.js"].decode() + EXPOSE)
    yield page
    page.close()


def assert_as_often(seen, chances):
    """Nothing impossible comes up, and no count is more than 4.5 standard deviations and two throws from its mean."""
    counts = Counter(seen)
    assert [one for one in counts if not chances.get(one)] == []
    for one, chance in chances.items():
        mean = len(seen) * chance
        assert abs(counts[one] - mean) <= 4.5 * math.sqrt(mean * (1 - chance)) + 2, (one, counts[one], float(mean))


def assert_thrown_as_worked_out(page, mechanic, count):
    odds = roll_odds(mechanic, {})
    found = json.loads(page.evaluate("([roll, count]) => thrown(roll, count)", [exported(mechanic), count]))
    assert_as_often([score for score, _ in found], odds.scores)
    if mechanic.outcomes:
        assert_as_often([mechanic.outcomes[outcome] for _, outcome in found], odds.outcomes)


@pytest.mark.parametrize(
    "score",
    [
        *("d6", "2d6 - d4", "d%", "d66", "d(66)", "4dF", "(1d4)d6", "2d(1d4)", "-7 / d3", "highest(0d6)"),
        *("4d6kh3", "3d6kl1", "(2d6 + d8)dh1", "4d4dl(1d3)", "2d6ro<3", "2d6rr<4", "d6ro<(1d6)"),
        *("2d4!", "3d4!cs>=4", "3d4!!kh1", "size(explode(2d6 >= 5))", "3d4ro1!kh2"),
        *("count(2d10 < d6 + 1)", "nth(4d6, 2)", "matches(5d6)", "sets(5d4, 2)", "run(5d6)", "paired(3d6 > 2d6)"),
        *("size(cancel(4d4, 3d4))", "count(3d[battle], blade)", "count(reroll(2d[battle], blade), blade)"),
        *("2d[wild-card]", "matches(4d[battle])", "count(3d[Wild_Card]kh2, skull)", "lowest(d[1, x, 3] + d[y, 2])"),
        *("count(draw(5, units), flier)", "matches(draw(4, units))", "draw(3, units).rank", "size(draw(20, units))"),
        *("size(draw(3, units).hit_points)", "run(draw(4, units).rank)", "draw(4, units).rank kh2"),
    ],
)
def test_each_part_of_the_language(page, game, score):
    assert_thrown_as_worked_out(page, Mechanic(score, pieces=game.pieces), 4000)


def assert_generated_roll(page, a, b, score, condition):
    bands = (Band("low", None, 2), Band("high", 3, None))
    lets, first = (("a", a[0]), ("b", b[0])), ((condition[0], "caught"),)
    try:
        assert_thrown_as_worked_out(page, Mechanic(score[0], lets, first, ("caught", "low", "high"), bands), 600)
    except DiceError:
        assume(False)


@settings(SEEDED, max_examples=30)
@given(
    numbered.fresh,
    numbered.loose_pools(st.just(numbered.name("a"))),
    numbered.arithmetic(numbered.questions(numbered.pools(numbered.loose_pools(numbered.named)), numbered.constants)),
    numbered.questions(numbered.named, numbered.questions(numbered.named)),
)
def test_a_name_is_thrown_once_in_generated_rolls(page, a, b, score, condition):
    assert_generated_roll(page, a, b, score, condition)


@settings(SEEDED, max_examples=30)
@given(custom.numbered, custom.numbered, custom.about_numbers, custom.about_numbers)
def test_generated_pool_functions(page, a, b, score, condition):
    assert_generated_roll(page, a, b, score, condition)


@pytest.mark.parametrize(
    ("roll", "values"),
    [("duel", {"mine": "2d6+d8"}), ("duel", {"theirs": "2d8ro1+d6"}), ("siege", {}), ("siege", {"rolls": 2})],
)
def test_opposed_and_repeated_rolls(page, game, roll, values):
    typed = {name: str(value) for name, value in game.rolls[roll].with_defaults(values).items()}
    seen = page.evaluate("([id, values]) => outcomes(id, values, 4000)", [roll, typed])
    assert_as_often(seen.split(","), game.rolls[roll].odds(values).outcomes)


def test_the_values_that_would_favour_low_numbers_are_drawn_again(page):
    # 2 ** 32 is 4 more than a multiple of 6.
    script = """(values) => {
      const seeded = crypto.getRandomValues;
      crypto.getRandomValues = (drawn) => drawn.fill(values.shift());
      const side = rulepress.require("js/random.js").randomBelow(6);
      crypto.getRandomValues = seeded;
      return [side, values.length];
    }"""
    assert page.evaluate(script, [2**32 - 1, 2**32 - 4, 2**32 - 5, 0]) == [5, 1]


@pytest.mark.parametrize("score", ["1d1!", "d6rr<7", "6 / (d1 - 1)", "(0 - 1)d6", "1d0", "2d[battle]", "9999d6"])
def test_dice_that_cannot_be_thrown_are_refused(page, game, score):
    script = "(roll) => { try { thrown(roll, 1) } catch (error) { return error.message } }"
    assert page.evaluate(script, exported(Mechanic(score, pieces=game.pieces))) in ("throw-not-here", "throw-too-many")
