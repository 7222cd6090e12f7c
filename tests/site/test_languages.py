"""The language switch, numbers in the browser, and a site that runs from right to left."""

import pytest
from playwright.sync_api import expect

from tests.languages.translating import HEBREW, ferry, spelled_in, translate
from tests.load.helpers import loaded
from tests.site.accessibility import AXE
from tests.site.conftest import serving
from tests.site.modules import load_dice
from tests.support import DATA, rulepress


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("languages")
    game = ferry(folder)
    translate(game, "he", lambda text: "" if text.startswith("Take the") else spelled_in(HEBREW)(text))
    rulepress("build", game, "--only", "site", "-o", folder / "output")
    return folder / "output"


def switch(page, name):
    page.locator(".languages summary").click()
    page.get_by_role("link", name=name).click()


def test_the_switch_keeps_the_page_and_the_anchor(built, visit):
    start = f"{built.as_uri()}/ferry/"
    page = visit(f"{start}rules/river.html#low-water", width=320)
    switch(page, "Français")
    expect(page).to_have_url(f"{start}lang/fr/rules/river.html#low-water")
    expect(page.locator(":target")).to_have_text("Basses eaux")
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    page.locator(".languages summary").click()
    page.evaluate(AXE)
    assert page.evaluate("axe.run('.top')")["violations"] == []
    page.keyboard.press("Escape")
    switch(page, "עברית")
    expect(page).to_have_url(f"{start}lang/he/rules/river.html#low-water")
    switch(page, "English")
    expect(page).to_have_url(f"{start}rules/river.html#low-water")
    assert (
        page.locator("link[hreflang=fr]").get_attribute("href") == "https://example.org/ferry/lang/fr/rules/river.html"
    )


def test_numbers_in_the_browser(built, visit):
    page = visit(f"{built.as_uri()}/ferry/rolls/cross.html?crew=3")
    expect(page.locator(".mean b")).to_have_text("4.96")
    switch(page, "Français")
    expect(page.locator(".mean b")).to_have_text("4,96")
    expect(page.locator(".by-score .measure b").first).to_have_text("0,5\xa0%")
    expect(page.locator(".pitch")).to_contain_text("Lancez 2 dés à six faces")


def test_one_visit_stores_every_language(built, visit):
    with serving(built) as address:
        page = visit(f"{address}ferry/lang/fr/index.html", service_workers="allow")
        expect(page.locator("footer .stored")).to_contain_text("Enregistré sur cet appareil", timeout=60_000)
        page.evaluate("""async () => {
          const ready = async () => (await navigator.serviceWorker.getRegistrations()).filter((one) => one.active);
          for (let n = 0; n < 600 && (await ready()).length < 3; n++) await new Promise((go) => setTimeout(go, 100));
        }""")
    page.goto(f"{address}ferry/lang/fr/rules/river.html")
    expect(page.locator("h1")).to_have_text("Le Fleuve")
    switch(page, "English")
    expect(page.locator("h1")).to_have_text("The River")
    switch(page, "עברית")
    expect(page.locator("h1")).to_have_text(spelled_in(HEBREW)("The River"))


def test_right_to_left(built, visit):
    page = visit(f"{built.as_uri()}/ferry/lang/he/rules/river.html")

    def lefts(selector):
        return page.locator(selector).evaluate_all("(all) => all.map((one) => one.getBoundingClientRect().left)")

    for selector in (".tabs a", "main table:not(.chart *) thead th"):
        assert len(lefts(selector)) > 1
        assert lefts(selector) == sorted(lefts(selector), reverse=True)
    assert lefts(".side") > lefts("main")
    expect(page.locator("main p", has_text="Take the")).to_have_attribute("dir", "ltr")
    assert page.locator("main ul:not(nav *)").first.evaluate("(list) => getComputedStyle(list).paddingLeft") == "0px"


def test_a_gain_is_as_fine_as_the_chances_beside_it(visit):
    page = visit("data:,")
    load_dice(page, loaded(DATA / "lighthouse"))
    gains = """(pairs) => {
      const { difference } = rulepress.require("js/dice/figures.js");
      const share = (ways) => ({ above: BigInt(ways), below: 1000n });
      return pairs.map(([one, other]) => difference(share(one), share(other), true));
    }"""
    assert page.evaluate(gains, [[6, 4], [992, 996], [506, 404]]) == ["+0.2", "−0.4", "+11"]
