"""The odds explorer shows what the engine computes."""

import json
from fractions import Fraction
from itertools import product
from urllib.parse import quote

from playwright.sync_api import expect

from generator import dice
from generator.diagnostics import Report
from generator.load.game import load_game
from generator.outputs.site.explorer import exploration
from tests.site import awkward
from tests.site.explorer import outcome
from tests.site.modules import data_in
from tests.support import DATA, edit, rulepress, write_game


def test_the_chart_follows_the_inputs_and_the_address_keeps_them(visit, anywhere):
    page = visit(f"{anywhere}lighthouse/rolls/watch.html")
    expect(outcome(page, "No")).to_have_text("42% 5/12")
    page.get_by_label("+2").check()
    expect(outcome(page, "No")).to_have_text("17% 1/6")
    expect(page).to_have_url(f"{anywhere}lighthouse/rolls/watch.html?nerve=2")
    page.reload()
    expect(outcome(page, "Yes")).to_have_text("42% 5/12")
    expect(page.locator(".mean")).to_have_text("9")
    expect(page.locator(".by-score tbody tr").last.locator("> *")).to_have_text(["14", "3% 1/36", "3% 1/36"])
    page.goto(f"{anywhere}lighthouse/rolls/watch.html?nerve=99&other=1")
    expect(page.locator(".problem")).to_contain_text("99")
    expect(page.locator(".answer")).to_be_hidden()
    expect(page.locator(".inputs :checked")).to_have_count(0)
    page.get_by_label("0", exact=True).check()
    expect(outcome(page, "No")).to_have_text("42% 5/12")


def test_a_repeat_roll_agrees_with_the_command(visit, disk):
    page = visit(f"{disk}power-grab/rolls/scene.html?obstacles=3&rolls=4&broad=1&modifier=-1")
    page.get_by_label("Next: Rolls").click()
    command = ("odds", "--game", "power-grab", "scene", "obstacles=3", "rolls=5", "broad=1", "modifier=-1")
    odds = json.loads(rulepress(*command, "--json").stdout)["outcomes"]
    for name, key in (("Cleared", "cleared"), ("Not cleared", "not-cleared")):
        expect(outcome(page, name)).to_have_text(f"{dice.percent(Fraction(odds[key]))} {odds[key]}")
    expect(page.locator(".chosen b")).to_have_text(dice.percent(Fraction(odds["cleared"])))


def test_dice_choices_work_in_the_single_file(visit, disk):
    start = f"{disk}{quote(awkward.ID)}/{quote(awkward.ID)}-offline.html#rolls/d%C3%A9"
    page = visit(f"{start}?pool=1d6+1d8")
    expect(page.locator(".current .mean")).to_have_text("8")
    page.get_by_label("1d6!").check()
    expect(page.locator(".current .cut-off")).to_contain_text("<0,1\xa0%")
    expect(page).to_have_url(f"{start}?pool=1d6%21")


def answers(roll):
    job = exploration(roll)
    data = data_in(job.run().script)
    combinations = product(*(one.choices for one in job.roll.inputs.values()))
    for values, number in zip(combinations, data["order"], strict=True):
        yield dict(zip(roll.inputs, values, strict=True)), data["answers"][number]


def assert_agrees(roll):
    for inputs, answer in answers(roll):
        odds = roll.odds(inputs).outcomes
        for row, figure in zip(roll.outcomes, answer.get("outcomes", ()), strict=True):
            assert figure["text"] == dice.percent(odds[row.id])
            assert figure["exact"] == (str(odds[row.id]) if odds[row.id].denominator < 10**9 else "")


def test_every_answer_is_the_engines():
    for roll in load_game(DATA / "lighthouse", Report()).rolls.values():
        assert_agrees(roll)


def test_a_counter_that_starts_from_the_number_of_rolls(lighthouse):
    edit(lighthouse / "rolls.yaml", "start: ships", "start: rolls - ships")
    assert_agrees(load_game(lighthouse, Report()).rolls["until-dawn"])


def test_a_combination_beyond_the_engine_warns_and_says_so_on_the_page(visit, tmp_path):
    files = {
        "tables.yaml": "t: {name: T, rows: {miss: {range: 1-, name: Miss}, hit: {range: 2+, name: Hit}}}",
        "rolls.yaml": """
            once: {name: Once, score: lowest(60d10), table: t}
            often:
              name: Often
              inputs: {rolls: {type: integer, choices: [2, 200], default: 2}}
              repeat: once
              start: 1
              steps: {hit: -1}
        """,
    }
    done = rulepress("build", write_game(tmp_path / "deep", files), "--only", "site", "-o", tmp_path / "out")
    assert "has no odds for some inputs, such as rolls=200" in done.stderr
    page = visit((tmp_path / "out/deep/rolls/often.html").as_uri())
    expect(outcome(page, "Cleared")).to_have_text("0.4%")
    page.get_by_label("200").check()
    expect(page.locator(".problem")).to_contain_text("There are no odds for these inputs")
    expect(page.locator(".answer")).to_be_hidden()
