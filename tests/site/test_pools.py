"""Any pool on a roll's page, rolls side by side, and ticking an entry's dice."""

from fractions import Fraction

import pytest
from playwright.sync_api import expect

from generator import bundled, dice
from tests.dice.custom_game import FILES
from tests.load.helpers import loaded
from tests.site.accessibility import violations
from tests.site.explorer import outcome
from tests.support import Deadline, rulepress, write_game

GAME = "super-action-now"


@pytest.fixture(scope="module")
def rolls():
    return loaded(bundled.GAMES / GAME).rolls


def wins(roll, **pools):
    return dice.percent(sum(roll.odds(pools).outcomes[name] for name in roll.good))


def headline(page):
    return page.locator(".headline b:visible")


def test_a_pool_can_be_linked_to_built_and_typed(visit, anywhere, rolls):
    address, roll = f"{anywhere}{GAME}/rolls/successes.html", rolls["successes"]
    page = visit(f"{address}?pool=4d6+3d8", width=360)
    box = page.get_by_label("Your dice", exact=True)
    expect(box).to_have_value("4d6+3d8")
    expect(outcome(page, "Total Failure")).to_have_text("2% 2/81")
    page.get_by_label("one more d20").click()
    page.get_by_label("one fewer d6").click()
    expect(page).to_have_url(f"{address}?pool=3d6%2B3d8%2B1d20")
    page.reload()
    expect(headline(page)).to_have_text(wins(roll, pool="3d6+3d8+1d20"))
    box.fill("2D6, d10")
    box.press("Enter")
    expect(headline(page)).to_have_text(wins(roll, pool="2d6+1d10"))
    page.locator(".usual").select_option("1d8")
    expect(box).to_have_value("1d8")
    expect(headline(page)).to_have_text("50%")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


@pytest.mark.parametrize(
    ("pool", "said"),
    [("4d6%2B", "cannot read"), ("<b>x", "“<b>x”"), ("2d6%2B1", "cannot work out"), ("999d9999", "too many dice")],
)
def test_a_pool_with_no_answer_shows_no_figures(visit, disk, pool, said):
    page = visit(f"{disk}{GAME}/rolls/successes.html?pool={pool}")
    expect(page.locator(".problem")).to_contain_text(said)
    expect(page.locator(".answer")).to_be_hidden()


def test_a_number_that_the_page_does_not_offer_shows_no_figures(visit, disk):
    page = visit(f"{disk}{GAME}/rolls/one-trait.html?magnitude=5")
    expect(page.locator(".problem")).to_contain_text("“5”")
    expect(page.locator(".answer")).to_be_hidden()


def test_no_figures_show_while_the_scripts_are_loading_or_if_they_fail(visit, served):
    page, held = visit(f"{served}{GAME}/index.html"), []
    page.route("**/assets/dice-*.js", lambda route: held.append(route))
    page.goto(f"{served}{GAME}/rolls/successes.html?pool=9d6", wait_until="domcontentloaded")
    expect(page.get_by_label("Your dice", exact=True)).to_have_value("9d6")
    expect(page.locator(".answer")).to_be_hidden()
    deadline = Deadline("the request for the script")
    while not held:
        deadline.check()
        page.wait_for_timeout(20)
    held[0].abort()
    expect(page.locator(".problem")).to_contain_text("could not be loaded")
    expect(page.locator(".answer")).to_be_hidden()
    page.route("**/assets/site.js", lambda route: route.abort())
    page.reload()
    expect(page.locator(".answer")).to_be_hidden()


def test_bars_are_as_long_as_their_figures(visit, disk, rolls):
    for query, pools in (("", {}), ("?mine=5d20&theirs=7d6", {"mine": "5d20", "theirs": "7d6"})):
        page = visit(f"{disk}{GAME}/rolls/clash.html{query}", reduced_motion="reduce")
        expect(page.locator(".by-roll")).to_be_visible()
        odds = rolls["clash"].odds(pools)
        scores = [chance / max(odds.scores.values()) for chance in odds.scores.values()]
        for table, shares in ((".by-outcome", odds.outcomes.values()), (".by-score", scores)):
            share = "(meters) => meters.map((one) => one.firstChild.offsetWidth / one.offsetWidth)"
            drawn = page.locator(f"{table} .meter").evaluate_all(share)
            assert drawn == pytest.approx([float(one) for one in shares], abs=0.02)


def test_the_good_outcomes_are_added_up(visit, disk):
    page = visit(f"{disk}power-grab/rolls/action.html", java_script_enabled=False)
    expect(page.locator(".headline")).to_have_text("Succeeds 50%")
    expect(page.locator(".headline")).to_be_visible()
    expect(visit(f"{disk}power-grab/rolls/action.html?broad=1").locator(".headline")).to_have_text("Succeeds 75%")


def test_rolls_that_share_inputs_are_ranked(visit, disk, rolls):
    page = visit(f"{disk}{GAME}/odds.html")
    page.get_by_role("link", name="Re-roll your failures · ").click()
    pools = {"mine": "4d6+3d8", "theirs": "3d6+4d8"}
    page.get_by_label("Your dice", exact=True).fill(pools["mine"])
    page.get_by_label("Their dice", exact=True).fill(pools["theirs"])
    moves = [roll for name, roll in rolls.items() if name.startswith("clash-")]
    moves.sort(key=lambda roll: -roll.odds(pools).outcomes["win"])
    names = ["Spend nothing", *(f"{roll.name} Costs 1 ¡TILT!" for roll in moves)]
    expect(page.locator(".by-roll tbody th")).to_have_text(names)
    expect(page.locator(".by-roll b")).to_have_text([wins(roll, **pools) for roll in (rolls["clash"], *moves)])
    expect(page.locator(".other-outcomes")).to_contain_text(["Total Failure"] * 5)
    gains = ["", "+37", "+35", "+21", "+20"]
    expect(page.locator(".by-roll td.amount")).to_have_text(gains)
    page.locator(".by-roll th > a").first.click()
    expect(headline(page)).to_have_text(wins(moves[0], **pools))
    expect(page.locator(".by-roll td.amount")).to_have_text(gains)
    page.go_back()
    expect(headline(page)).to_have_text(wins(rolls["clash"], **pools))


@pytest.mark.parametrize("start", ["entries/character/doreen.html", f"{GAME}-offline.html#entries/character/doreen"])
def test_ticking_a_characters_dice(visit, disk, rolls, start):
    page = visit(f"{disk}{GAME}/{start}", width=360)
    section = page.locator(".ticking:visible")
    section.locator(".own").get_by_label("Sales-Day Elbows 3d8").check()
    expect(headline(page)).to_have_text(wins(rolls["clash"], mine="4d6+3d8", theirs="3d6"))
    section.get_by_role("combobox", name="Against", exact=True).select_option(label="Bjorn Yesterday")
    section.locator(".others").get_by_role("checkbox", name="Outdoor Voice").check()
    section.get_by_label("Other dice", exact=True).fill("d6")
    section.locator(".which select").select_option("clash-fudge-mine")
    chance = wins(rolls["clash-fudge-mine"], mine="5d6+3d8", theirs="3d6+4d8")
    for move in (page.reload, section.get_by_role("link", name="with these dice").click, page.go_back):
        move()
        expect(headline(page)).to_have_text(chance)
    expect(section.locator(".rolled")).to_have_text("5d6+3d8 against 3d6+4d8")
    assert "Spring-Loaded" not in section.locator(".own").inner_text()  # Her secret field.
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_a_gotcha_is_rolled_unopposed(visit, disk):
    page = visit(f"{disk}{GAME}/entries/gotcha/glitter.html")
    expect(page.locator(".headline")).to_have_text("5d8 Average 2.5")
    expect(page.locator(".pool-panel select")).to_have_count(0)


def test_an_address_that_ticks_something_unknown_gives_no_figures(visit, disk):
    page = visit(f"{disk}{GAME}/entries/character/doreen.html?tick=brawn,wings")
    expect(page.locator(".problem")).to_contain_text("wings")
    expect(page.locator(".ticking table, .headline b")).to_have_count(0)


@pytest.mark.parametrize(
    "path",
    ["entries/character/doreen.html?tick=brawn&against=character.bjorn&their-tick=brawn", "rolls/clash.html?mine=9d6"],
)
def test_the_pages_pass_axe(visit, disk, path):
    page = visit(f"{disk}{GAME}/{path}", width=320, color_scheme="dark")
    expect(page.locator(".by-roll")).to_be_visible()
    assert violations(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= 320


def test_a_new_pool_needs_no_network(visit, served, rolls):
    page = visit(f"{served}{GAME}/index.html", service_workers="allow")
    page.wait_for_function("navigator.serviceWorker.controller", timeout=120_000)
    page.context.set_offline(True)
    page.goto(f"{served}{GAME}/entries/character/doreen.html?tick=talent&their-dice=7d4")
    expect(headline(page)).to_have_text(wins(rolls["clash"], mine="1d6", theirs="7d4"))


def test_another_games_dice(visit, tmp_path):
    files = FILES | {
        "kinds.yaml": FILES["kinds.yaml"]
        + """
        beast:
          fields:
            attacks: {type: list, of: {type: record, fields: {name: text, damage: dice}}}
        """,
        "entries/beast.yaml": "owlbear: {name: O, attacks: [{name: Beak, damage: 1d10+5}, {name: Claws, damage: 2d8}]}",
        "rolls.yaml": FILES["rolls.yaml"]
        + """
        skirmish:
          inputs: {pool: {type: dice, default: "2d[battle]"}}
          score: count(pool, blade)
        """,
    }
    rulepress("build", write_game(tmp_path / "wild", files), "--only", "site", "-o", tmp_path / "out")
    page = visit((tmp_path / "out/wild/rolls/skirmish.html").as_uri())
    page.get_by_label("one more Battle die").click()
    expect(page.locator(".mean b")).to_have_text(dice.decimal(Fraction(5, 2)))
    page = visit((tmp_path / "out/wild/entries/beast/owlbear.html").as_uri())
    page.get_by_label("Beak 1d10+5").check()
    page.get_by_label("Claws 2d8").check()
    expect(page.locator(".headline")).to_have_text("1d10+2d8+5 Average 19.5")
