"""Roll buttons, ticking, comparisons and a drawn hand, as a player with a phone uses them."""

import json
from fractions import Fraction

import pytest
from playwright.sync_api import expect

from generator import dice
from tests.load.helpers import loaded
from tests.site.accessibility import violations
from tests.site.conftest import serving
from tests.site.making import made
from tests.site.throwing import dice_shown, load_sides
from tests.support import rulepress, write_game

FILES = {
    "dice.yaml": "omen: {name: Omen die, colour: navy, faces: [[], skull, [skull, luck]]}",
    "kinds.yaml": """
        skill:
          fields:
            dice: {type: dice, brings: stat}
            stat: {type: choice, choices: [Might, Sharp Wits]}
        trap:
          pool: {rolls: [damage]}
          fields: {dice: dice}
        hero:
          pool: {text: Tick one stat.}
          fields:
            might: dice
            wits: {type: dice, label: Sharp Wits}
            climbing: {type: dice, brings: might}
            skills: {type: list, of: {type: ref, kind: skill}}
    """,
    "entries/skill.yaml": """
        lore: {name: Lore, dice: 2d8, stat: Sharp Wits, tags: [old]}
        lying: {name: Lying, dice: 1d12, stat: Sharp Wits}
        lifting: {name: Lifting, dice: 1d8ro1, stat: Might}
    """,
    "entries/trap.yaml": "pit: {name: Pit, dice: 3d4}\nnet: {name: Net, dice: 'max(1d2, 1d2)'}",
    "entries/hero.yaml": "ana: {name: Ana, might: 4d6, wits: 1d6, climbing: 1d10, skills: [lore, lying, lifting]}",
    "prints.yaml": "decks: {skills: {entries: [skill]}}",
    "tables.yaml": """
        contest:
          name: Contest
          rows:
            botch: {name: Botch, tone: bad, text: "Roll on [[table.mishap]]."}
            lose: {range: 0 or less, name: Lose, tone: bad}
            win: {range: 1+, name: Win, tone: good, text: You get your way.}
        mishap:
          name: Mishap
          dice: d4
          rows:
            hush: {range: 4, text: Silence, hidden: true}
            trip: {range: 1-2, text: You trip <b>x</b> & fall}
            worse: {range: 3, text: "Worse: [[table.mishap]]"}
        plot:
          name: Plot
          dice: d2
          audience: gm
          rows: {one: {range: 1-2, text: zqsecret}}
    """,
    "rolls.yaml": """
        pushed:
          like: contest
          name: Push
          cost: "{{ values.push }} Luck"
          let: {hits: count(reroll(mine < 5) >= 5)}
        contest:
          inputs:
            mine: {type: dice, default: 2d6, label: Your dice}
            theirs: {type: dice, default: 1d6, label: Their dice}
          let: {hits: count(mine >= 5)}
          score: hits - count(theirs >= 5)
          first: [{when: hits == 0, outcome: botch}]
          table: contest
          compare: {name: What Luck buys, text: Spend it after the roll., label: Spend nothing}
        damage:
          inputs: {pool: {type: dice, default: 1d6}}
          score: pool
        fortune:
          score: count(2d[omen], skull) + 2d4!kh1 + count(draw(2, skills), old)
    """,
    "game.yaml": "format: 1\ntitle: Wilds\nvalues: {push: 2}\n",
    "rules/01-travel.md": """
        # Travel

        | Roll (2d6) | Meet |
        |---|---|
        | 2-6 | Nobody |
        | 7+ | A pedlar with [wares](02-gear.md#wares) |

        > [!GM]
        > | d2 | Truth |
        > |---|---|
        > | 1 | zqsecret |
        > | 2 | zqsecret |
    """,
    "rules/02-gear.md": """
        # Gear

        ## Wares

        | d% | Look | Thing |
        |---|---|---|
        | 01-99 | Rusty | Pan |
        | 00 | Golden | Harp |
    """,
}
BOTH_FORMS = pytest.mark.parametrize("form", ["{}.html", "wilds-offline.html#{}"])


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return write_game(tmp_path_factory.mktemp("games") / "wilds", FILES)


@pytest.fixture(scope="module")
def site(folder):
    rulepress("build", folder, "--only", "site", "-o", folder.parent / "out")
    return folder.parent / "out/wilds"


@pytest.fixture(scope="module")
def chance(folder):
    rolls = loaded(folder).rolls
    return lambda roll, outcome="win", **pools: dice.percent(rolls[roll].odds(pools).outcomes[outcome])


def press(tab, selector, *sides):
    """Presses a button once the page has started it."""
    shown = f"[...document.querySelectorAll('{selector}')].find((one) => one.checkVisibility())"
    tab.until(f"Boolean({shown}.onclick) && !{shown}.disabled")
    load_sides(tab, *sides)
    tab.click(selector)


@BOTH_FORMS
def test_a_markdown_table_rolls_on_into_another_chapter_and_keeps_its_result(phone, site, form):
    tab = phone(f"{site.as_uri()}/{form.format('rules/travel')}")
    press(tab, ".table-roll button", 3, 4, 100)

    def assert_shown():
        tab.shows(".tray .result-text > div > div", "A pedlar with wares", "Golden", "Harp")
        assert dice_shown(tab) == ["d6: 3", "d6: 4", "d100: 100"]
        assert tab.texts(".rolled-on") == ["7+", "A pedlar with wares"]

    assert_shown()
    tab.reload()
    assert_shown()
    tab.click(".further-name a")
    tab.shows("main h1", "Gear")
    tab.back()
    assert_shown()
    tab.click(".modifier input")
    tab.type("-1")
    press(tab, ".table-roll button", 3, 4)
    tab.shows(".tray .sum, .tray .result-text", "− 1 = 6", "Nobody")


def test_columns_can_be_rolled_one_by_one(phone, site):
    tab = phone(f"{site.as_uri()}/rules/gear.html")
    press(tab, "[data-by-column]", 100, 7)
    tab.shows(".rolled-on", "Pan", "Golden")


def test_tables_that_lead_round_in_a_circle_stop(visit, site):
    page = visit(f"{site.as_uri()}/tables/mishap.html")
    load_sides(page, 3)
    page.get_by_role("button", name="Roll d4").click()
    expect(page.locator(".further")).to_have_count(20)
    expect(page.locator(".tray .note")).to_contain_text("still more tables")
    expect(page.locator("#worse .rolled-on")).to_have_count(3)


@BOTH_FORMS
def test_a_roll_shows_its_dice_and_outcome_until_an_input_changes(phone, site, form):
    tab = phone(f"{site.as_uri()}/{form.format('rolls/pushed')}")
    press(tab, ".throw", 6, 2, 5, 1)
    tab.shows(".verdict, .tray .result-text", "Win", "You get your way.")
    assert dice_shown(tab) == ["d6: 6, counts", "d6: 2, rolled again", "d6: 5, counts", "d6: 1"]
    assert tab.texts(".workings span") == ["hits 2", "Score 2"]
    press(tab, ".throw", 1)
    tab.reload()
    tab.shows(".verdict, .further .result-text", "Botch", "You trip x & fall")
    for button in ("one more d6", "one fewer d6"):
        tab.click(f"[aria-label='Your dice: {button}']")
        tab.shows(".verdict")


def test_symbols_explosions_and_cards_are_shown(phone, site):
    tab = phone(f"{site.as_uri()}/rolls/fortune.html")
    press(tab, ".throw", 3, 1, 4, 2, 3, 1, 2)
    tab.shows(".verdict", "Score 6")
    assert dice_shown(tab) == [
        *("Omen die: skull, luck, counts", "Omen die: blank"),
        *("d4: 4, explodes", "d4: 3, dropped", "d4: 2, dropped"),
    ]
    assert tab.texts(".tray a") == ["Lore, counts", "Lifting"]


@BOTH_FORMS
def test_ticking_brings_the_dice_that_go_with_it(phone, site, chance, form):
    tab = phone(f"{site.as_uri()}/{form.format('entries/hero/ana')}")
    tab.shows(".pool-bar .headline", "Tick what you roll.")
    assert tab.texts(".own > legend") == ["Tick one stat."]

    def tick(name, pool):
        tab.click(".own .option", name)
        tab.shows(".pool-bar .rolled", f"{pool} against 1d6" if pool else "Tick what you roll.")

    tick("Lore", "1d6+2d8")
    assert tab.texts(".pool-bar b") == [chance("contest", mine="1d6+2d8")]
    tick("Lying", "1d6+2d8+1d12")
    tick("Lore", "1d6+1d12")
    tab.reload()
    tab.shows(".pool-bar .rolled", "1d6+1d12 against 1d6")
    tick("Lying", "")
    tick("Climbing", "4d6+1d10")
    tick("Might", "")
    tick("Might", "4d6")
    tick("Lifting", "4d6+1d8ro1")
    assert tab.texts(".pool-bar b") == [chance("contest", mine="4d6+1d8ro1")]
    press(tab, ".throw", 2, 2, 2, 2, 1, 8, 3)
    tab.shows(".verdict", "Win")
    assert dice_shown(tab)[4:] == ["d8: 1, rolled again", "d8: 8, counts", "d6: 3"]
    tick("Lifting", "4d6")


def test_a_kind_makes_only_its_own_rolls_and_opposes_nobody(visit, site):
    page = visit(f"{site.as_uri()}/entries/trap/pit.html")
    expect(page.locator(".headline")).to_have_text("3d4 Average 7.5")
    expect(page.locator(".pool-panel select")).to_have_count(0)
    page.goto(f"{site.as_uri()}/entries/trap/net.html")
    expect(page.locator(".headline")).to_have_text("max(1d2, 1d2) Average 1.75")
    page.goto(f"{site.as_uri()}/entries/hero/ana.html?tick=might&against=hero.ana")
    expect(page.locator(".others option")).to_have_text(["Any pool", "Ana", "Lore", "Lying", "Lifting"])
    expect(page.locator(".headline")).to_have_text("Tick what they roll.")
    expect(page.locator(".throw")).to_be_disabled()
    page.locator(".others").get_by_role("checkbox", name="Lore").check()
    expect(page.locator(".rolled")).to_have_text("4d6 against 1d6+2d8")


@BOTH_FORMS
@pytest.mark.parametrize(("path", "query"), [("entries/hero/ana", "tick=might"), ("rolls/contest", "mine=4d6")])
def test_a_shared_address_opens_at_its_figures(phone, site, chance, form, path, query):
    tab = phone(f"{site.as_uri()}/{form.format(path)}?{query}")
    tab.shows(".headline b", chance("contest", mine="4d6"))
    tab.until(
        """[...document.querySelectorAll('.headline, .by-outcome')].filter((one) => one.checkVisibility()).map(
      (one) => one.getBoundingClientRect()).map((box) => box.top > 0 && box.bottom < innerHeight).join()""",
        "true,true",
    )


def test_a_comparison_says_what_it_is_and_keeps_its_baseline(visit, site, chance):
    page = visit(f"{site.as_uri()}/odds.html", width=360)
    page.get_by_role("link", name="What Luck buys").click()
    gain = int(chance("pushed")[:-1]) - int(chance("contest")[:-1])
    for own, other in (("Spend nothing", "Push"), ("Push", "Spend nothing")):
        expect(page.locator(".by-roll .chosen th > span")).to_have_text(own)
        expect(page.locator(".comparison :is(h2, p)")).to_have_text(
            ["What Luck buys", "Spend it after the roll.", "Each gain is over “Spend nothing”, in percentage points."]
        )
        expect(page.locator(".by-roll tbody th")).to_have_text(["Spend nothing", "Push 2 Luck"])
        expect(page.locator(".by-roll td.amount")).to_have_text(["", f"+{gain}"])
        expect(page.locator(".other-outcomes")).to_have_text(
            [f"Botch {chance(roll, 'botch')} Lose {chance(roll, 'lose')}" for roll in ("contest", "pushed")]
        )
        page.locator(".by-roll").get_by_role("link", name=other).click()


def test_a_plus_button_keeps_what_is_half_typed(visit, site):
    page = visit(f"{site.as_uri()}/rolls/contest.html")
    box = page.get_by_label("Your dice", exact=True)
    for typed, after in (("4d6+", "4d6+1d8"), ("4d6 3d", "4d6+1d8+3d"), ("2d8+1+3d[om", "3d8+1+3d[om")):
        box.fill(typed)
        page.get_by_label("Your dice: one more d8").click()
        expect(box).to_have_value(after)


def test_only_the_authors_preview_offers_a_command_and_it_runs(visit, site, folder, tmp_path):
    assert "rulepress odds" not in (site / "rolls/contest.html").read_text("utf-8")
    for path, data in made(folder)[0].items():
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_bytes(data)
    page = visit(f"{tmp_path.as_uri()}/rolls/contest.html")
    page.get_by_label("Your dice", exact=True).fill("4d6 3d8")
    expect(page.locator(".command code")).to_have_text("rulepress odds --game wilds contest mine=4d6+3d8 theirs=1d6")
    settings = page.locator(".command code").inner_text().split()[4:]
    wins = json.loads(rulepress("odds", "--game", folder, *settings, "--json").stdout)["outcomes"]["win"]
    expect(page.locator(".headline b")).to_have_text(dice.percent(Fraction(wins)))


@BOTH_FORMS
def test_a_hand_is_kept_until_it_is_put_back(phone, site, form):
    tab = phone(f"{site.as_uri()}/{form.format('kinds/skill')}")
    for name in ("Lore", "Lying"):
        press(tab, ".draw", 1)
        tab.shows(".cards .card-title", name)
    for links in ((".card-title a", ".crumb a"), (".tabs [data-tab=cards]", ".tiles [href*=skill]")):
        for link in links:
            tab.click(link)
        tab.shows(".earlier a, .cards .card-title", "Lying", "Lore")
    tab.click(".show-all")
    tab.reload()
    tab.shows(".earlier .kicker, .earlier a", "Drawn so far", "Lying", "Lore")
    press(tab, ".draw", 1)
    tab.shows(".draw, .cards .card-title", "Shuffle and draw again", "Lifting")
    tab.click(".put-back")
    tab.shows(".earlier a, .cards .card-title", "Lore", "Lying", "Lifting")


def test_rolling_needs_no_network_and_says_so_if_it_cannot_load(visit, site):
    with serving(site) as address:
        page = visit(f"{address}rules/travel.html")
        page.route("**/throwing.js", lambda route: route.abort())
        page.get_by_role("button", name="Roll 2d6").click()
        expect(page.locator(".tray")).to_contain_text("could not be loaded")
        page = visit(f"{address}index.html", service_workers="allow")
        page.wait_for_function("navigator.serviceWorker.controller", timeout=120_000)
    page.context.set_offline(True)
    page.goto(f"{address}rules/travel.html")
    load_sides(page, 6)
    page.get_by_role("button", name="Roll 2d6").click()
    expect(page.locator(".further")).to_contain_text("Rusty")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_throws_pass_axe_and_fit_a_small_phone(visit, site, scheme):
    page = visit("data:,", width=320, color_scheme=scheme, reduced_motion="reduce")
    for path in ("rules/travel.html", "tables/mishap.html", "rolls/fortune.html", "entries/hero/ana.html?tick=might"):
        page.goto(f"{site.as_uri()}/{path}")
        load_sides(page, 4, 5, 1)
        page.locator(".throw, .table-roll button").click()
        expect(page.locator(".thrown")).to_be_visible()
        assert violations(page) == []
        assert page.evaluate("document.documentElement.scrollWidth") <= 320


def test_no_secret_table_is_published(site):
    assert [path.name for path in site.rglob("*") if path.is_file() and b"zqsecret" in path.read_bytes()] == []
