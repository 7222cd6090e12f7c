"""Small screens, dark screens, keyboards, screen readers, printers and slow connections."""

import gzip
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit

import pytest
from playwright.sync_api import expect

from tests.site import awkward
from tests.site.accessibility import violations

SHARED = ["index", "contents", "cards", "odds", "a-z", "glossary", "downloads", "credits"]
CLASSIC = "rules/the-night kinds/move entries/move/sound-the-horn tables/night rolls/row-out rolls/until-dawn"
COMIC = "rules/debut kinds/épée entries/épée/éclair entries/épée/plain tables/fate rolls/dé"
PAGES = {
    "classic": [f"lighthouse/{page}" for page in (*SHARED, *CLASSIC.split(), "reference/quick-reference")],
    # Its colours are the wrong way round: a pale theme colour and a dark accent.
    "comic": [f"{awkward.ID}/{page}" for page in (*SHARED, *COMIC.split())],
    "shipped": [
        "index",
        "power-grab/index",
        "power-grab/rules/know-the-odds",
        "power-grab/reference/quick-reference",
        "super-action-now/kinds/move",
        "super-action-now/rules/spending-tilt",
        "super-action-now/rolls/clash",
    ],
}


def scrolls_sideways(page):
    return page.evaluate("document.fonts.ready.then(() => document.documentElement.scrollWidth > innerWidth)")


@pytest.mark.parametrize("group", PAGES)
def test_every_kind_of_page_passes_axe_and_fits_the_screen(visit, disk, group):
    page, found = visit("data:,"), []
    for name in PAGES[group]:
        page.emulate_media(color_scheme="light")
        page.set_viewport_size({"width": 320, "height": 640})
        page.goto(f"{disk}{quote(name)}.html")
        found += violations(page) + [(name, 320)] * scrolls_sideways(page)
        page.emulate_media(color_scheme="dark")
        page.set_viewport_size({"width": 960, "height": 640})
        found += violations(page, runOnly=["color-contrast", "link-in-text-block", "landmark-unique"])
        found += [(name, 960)] * scrolls_sideways(page)
    assert found == []


@pytest.mark.parametrize("start", ["rules/the-night.html", "lighthouse-offline.html#rules/the-night"])
def test_search_results_and_previews_pass_axe(visit, disk, start):
    page = visit(f"{disk}lighthouse/{start}", width=360, has_touch=True)
    page.locator("a.ref:visible").first.tap()
    expect(page.get_by_role("dialog")).to_be_visible()
    assert violations(page) == []
    page.get_by_role("button", name="Close").tap()
    page.keyboard.type("/oil")
    expect(page.locator(".results")).to_be_visible()
    assert violations(page) == []


@pytest.mark.parametrize("name", ["power-grab/rules/know-the-odds", "super-action-now/rules/what-are-the-odds"])
def test_no_figure_overflows_its_bar_on_a_small_phone(visit, disk, name):
    page = visit(f"{disk}{name}.html", width=320)
    assert not scrolls_sideways(page)
    widths = page.locator(".segment").evaluate_all("(all) => all.map((one) => one.scrollWidth - one.clientWidth)")
    assert max(widths) <= 1


def test_pages_read_without_javascript(visit, disk):
    page = visit(f"{disk}lighthouse/index.html", width=320, java_script_enabled=False)
    expect(page.locator(".search")).to_be_hidden()
    page.locator(".tabs").get_by_text("Odds").click()
    page.get_by_role("link", name="Keep Watch").click()
    expect(page.locator(".by-outcome")).to_contain_text("5/12")
    expect(page.get_by_label("+1")).to_be_disabled()


def test_the_first_tab_skips_to_the_content(visit, disk):
    page = visit(f"{disk}lighthouse/rules/the-night.html")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("main")).to_be_focused()


def test_print_is_dark_on_white_without_the_furniture(visit, disk):
    page = visit(f"{disk}power-grab/rules/roll-for-it.html", color_scheme="dark")
    expect(page.locator("body")).to_have_css("color", "rgb(241, 239, 245)")
    page.emulate_media(media="print")
    expect(page.locator("body")).to_have_css("color", "rgb(23, 21, 31)")
    expect(page.locator(".top:visible, .side:visible")).to_have_count(0)
    expect(page.locator("footer")).to_be_visible()


@pytest.mark.parametrize("game", ["power-grab", "super-action-now", "lighthouse"])
def test_any_first_page_weighs_at_most_100_kb(visit, disk, sites, game):
    def weight(path):
        return len(gzip.compress(path.read_bytes()))

    pages = sorted((path for path in (sites / game).rglob("*.html") if "-offline" not in path.name), key=weight)
    page, loaded = visit("data:,"), set()
    page.on("request", lambda request: loaded.add(request.url))
    # These load the scripts for odds as well.
    patterns = ("rolls/scene.html", "rolls/clash.html", "entries/character/doreen.html")
    with_odds = [path for pattern in patterns for path in (sites / game).glob(pattern)]
    for path in (sites / game / "index.html", *pages[-3:], *with_odds):
        loaded.clear()
        page.goto(path.as_uri())
        expect(page.locator(".explorer.waiting, .own:disabled")).to_have_count(0)
        page.evaluate("document.fonts.ready")
        files = {Path(unquote(urlsplit(address).path)) for address in loaded if address.startswith("file:")}
        assert any(file.suffix == ".woff2" for file in files)
        assert sum(map(weight, {*files, *(sites / game).glob("assets/icon-*")})) <= 100_000, path


def test_on_a_phone_a_table_of_entries_gives_its_prose_the_whole_width(visit, disk):
    page = visit(f"{disk}super-action-now/reference/quick-reference.html", width=320)
    limit = page.locator('table.entries td[data-label="Limit"]').first
    assert limit.bounding_box()["width"] > 240
    assert "Limit" in limit.evaluate("cell => getComputedStyle(cell, '::before').content")
