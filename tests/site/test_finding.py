"""Search, previews and cards, in a browser."""

import json
import re
from urllib.parse import quote

import pytest
import yaml
from playwright.sync_api import expect

from tests.site import awkward
from tests.support import ROOT

AWKWARD = quote(awkward.ID)


def best(page, query):
    """The address of the first result."""
    page.get_by_role("combobox").first.fill("")
    expect(page.locator(".results")).to_be_hidden()
    page.get_by_role("combobox").first.fill(query)
    return page.locator(".results a").first.get_attribute("href")


def test_slash_type_enter_opens_the_entry_and_the_index_loads_on_first_use(visit, anywhere):
    page = visit(f"{anywhere}lighthouse/rules/the-boat.html")
    assert page.evaluate("typeof MiniSearch") == "undefined"
    page.keyboard.type("/sound the horn\n")
    expect(page).to_have_url(f"{anywhere}lighthouse/entries/move/sound-the-horn.html")


@pytest.mark.parametrize("name", ["power-grab", "super-action-now"])
def test_every_entry_is_the_best_result_for_its_name(visit, disk, sites, name):
    game = json.loads((sites / name / "game.json").read_text("utf-8"))
    kinds = yaml.safe_load((ROOT / "content" / name / "kinds.yaml").read_text("utf-8"))
    listed = (entries for kind, entries in game["entries"].items() if kinds[kind].get("listed", True))
    names = {entry["page"]: entry["name"] for entries in listed for entry in entries.values()}
    found = visit(f"{disk}{name}/index.html").evaluate(
        """async (names) => {
          const input = document.querySelector(".search input"), found = [];
          const list = document.querySelector("[role=listbox]");
          for (const name of names) {
            const shown = new Promise((done) => new MutationObserver(done).observe(list, { childList: true }));
            input.value = name;
            input.dispatchEvent(new Event("input"));
            await shown;
            found.push(list.firstChild.href);
          }
          return found;
        }""",
        list(names.values()),
    )
    assert [names.get(address.removeprefix(f"{disk}{name}/")) for address in found] == list(names.values())


def test_search_forgives_typos_and_punctuation_and_finds_dice(visit, disk):
    page = visit(f"{disk}super-action-now/index.html")
    assert best(page, "tilt").endswith("entries/term/tilt.html")
    for typo in ("twsit", "twisst", "twst", "TWIST"):
        assert best(page, typo).endswith("entries/move/twist.html")
    assert best(page, "inconveniance").endswith("entries/term/inconvenience.html")
    assert best(page, "reroll") == best(page, "Re-roll")
    best(page, "5d20")
    assert set(page.locator(".results mark").all_inner_texts()) == {"5d20"}


def test_searching_keeps_the_readers_place(visit, disk):
    page = visit(f"{disk}power-grab/rules/know-the-odds.html", width=360)
    page.evaluate("scrollTo(0, 900)")
    page.keyboard.type("/obstacle")
    expect(page.locator(".results")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.locator(".results")).to_be_hidden()
    assert page.evaluate("scrollY") == 900


def test_arrow_keys_choose_a_result(visit, disk):
    page = visit(f"{disk}lighthouse/index.html")
    best(page, "landed")
    expect(page.locator(".results")).to_contain_text("1+ · Landed")
    best(page, "oil")
    second = page.locator(".results a").nth(1).get_attribute("href")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page).to_have_url(second)


@pytest.mark.parametrize("start", ["rules/debut.html", f"{AWKWARD}-offline.html#rules/debut"])
def test_awkward_text_is_found_and_previewed_as_text(visit, disk, start):
    page = visit(f"{disk}{AWKWARD}/{start}")
    assert "/%C3%A9clair" in best(page, "eclair")
    best(page, "trap")
    expect(page.locator(".results b").first).to_have_text(f"Trap {awkward.MARKUP}")
    page.get_by_placeholder("Chercher").fill(awkward.SECRETS[0])
    expect(page.locator(".results")).to_have_text(f"Rien {awkward.MARKUP}")
    page.keyboard.press("Escape")
    links = page.locator(".prose a.ref:visible").all()
    for link in links:
        link.focus()
        expect(page.locator(".preview-title")).to_have_text(link.inner_text())
        assert page.locator(".preview img, .results img").count() == 0
    assert len(links) == 7
    expect(page.locator("footer")).to_have_css("letter-spacing", "3px")


def test_a_link_previews_on_hover_and_a_figure_gives_its_fraction(visit, anywhere):
    page = visit(f"{anywhere}lighthouse/rules/the-night.html")
    page.locator("a.ref", has_text="trimming").hover()
    expect(page.get_by_role("tooltip")).to_contain_text("Add +1 to your next Keep Watch roll.")
    page.keyboard.press("Escape")
    expect(page.get_by_role("tooltip")).to_be_hidden()
    page.locator("data.number").first.focus()
    expect(page.get_by_role("tooltip")).to_contain_text("13/18")


def test_a_tap_previews_and_the_preview_opens(visit, disk):
    page = visit(f"{disk}lighthouse/rules/the-night.html", width=320, has_touch=True, is_mobile=True)
    page.locator("a.ref", has_text="Sound the Horn").tap()
    expect(page.get_by_role("dialog")).to_contain_text("Once a night.")
    page.get_by_role("dialog").get_by_text("Open").tap()
    expect(page).to_have_url(re.compile("sound-the-horn.html$"))


def test_cards_are_filtered_and_the_address_keeps_the_filter(visit, disk, sites):
    moves = json.loads((sites / "super-action-now/game.json").read_text("utf-8"))["entries"]["move"].values()
    cheap = [move["name"] for move in moves if move["fields"]["cost"] == 1]
    page = visit(f"{disk}super-action-now/kinds/move.html")
    page.get_by_label("Cost").select_option("1")
    page.reload()
    expect(page.locator(".card-title:visible")).to_have_text(cheap)
    page.get_by_text("Show all").click()
    expect(page.locator(".card:visible")).to_have_count(len(moves))


def test_drawing_goes_through_every_copy_before_it_repeats(visit, disk):
    page = visit(f"{disk}{AWKWARD}/kinds/%C3%A9p%C3%A9e.html")
    for _ in range(2):
        drawn = []
        for _ in range(3):
            page.locator(".draw").click()
            drawn.append(page.locator(".card-title:visible").inner_text())
        assert sorted(drawn) == [f"Trap {awkward.MARKUP}", "Éclair", "Éclair"]
