"""Links that readers have saved or printed still lead to the same place."""

import pytest
from playwright.sync_api import expect

from tests.released.frozen import SINGLE_FILE, Page, each_release, promised

PATHS = promised("paths.yaml")
PAGES = [
    path.removeprefix("moth-post/")
    for path in PATHS["build"]
    if path.startswith("moth-post/") and path.endswith(".html") and not path.endswith(SINGLE_FILE)
]


@each_release
def test_pages_keep_their_anchors(release, output):
    places = [address.split("#") for address in release.promised("paths.yaml")["anchors"]]
    assert [(page, anchor) for page, anchor in places if anchor not in Page(output / page).values("id")] == []


def test_the_single_file_keeps_its_anchors(built):
    wanted = {address.replace(".html#", ":").removesuffix(".html") for address in PAGES + PATHS["anchors"]}
    assert wanted - Page(built / SINGLE_FILE).values("id") == set()


def test_links_in_prose_lead_where_they_did(built):
    assert Page(built / "rules/the-round.html").values("href") >= {
        "../entries/trick/spiral.html",
        "../entries/card/number.html",
        "../tables/weather.html",
        "../tables/delivery.html#prompt",
        "../rolls/flight.html",
        "https://example.org/",
        "mailto:post@example.org",
    }


def test_the_single_file_opens_at_a_heading(built, tab):
    tab.goto(f"{(built / SINGLE_FILE).as_uri()}#rules/the-ledger:likelihoods")
    expect(tab.locator('[id="rules/the-ledger:likelihoods"]')).to_be_in_viewport(timeout=30_000)


@pytest.mark.parametrize("address", ["rolls/flight.html?draw=0", f"{SINGLE_FILE}#rolls/flight?draw=0"])
def test_an_address_sets_a_rolls_inputs(built, tab, address):
    """Only with `draw` at 0 has an outcome the chance 7/18."""
    tab.goto(f"{built.as_uri()}/{address}")
    expect(tab.locator("body")).to_contain_text("7/18", use_inner_text=True, timeout=30_000)


@pytest.mark.parametrize("address", ["kinds/card.html?audience=Beetles", f"{SINGLE_FILE}#kinds/card?audience=Beetles"])
def test_an_address_filters_a_kinds_cards(built, tab, address):
    tab.goto(f"{built.as_uri()}/{address}")
    shown = tab.locator(".card:visible")
    expect(shown.filter(has_text="Forwarding instructions")).to_be_visible(timeout=30_000)
    expect(shown.filter(has_text="Nobody remembers")).to_have_count(0, timeout=30_000)
