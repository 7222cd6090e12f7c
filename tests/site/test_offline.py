"""The service worker and the single file."""

import shutil
from urllib.parse import quote

from playwright.sync_api import expect

from tests.site import awkward
from tests.site.conftest import serving
from tests.support import edit, rulepress


def wait_until_kept(page):
    page.wait_for_function("navigator.serviceWorker.controller?.state === 'activated'")


def test_a_visited_site_works_with_no_server_and_a_new_build_replaces_it(visit, sites, lighthouse, tmp_path):
    output = tmp_path / "host" / "games"
    for name in ("lighthouse", awkward.ID):
        shutil.copytree(sites / name, output / name)
    with serving(output.parent) as host:
        other, game = f"{host}games/{quote(awkward.ID)}/", f"{host}games/lighthouse/"
        page = visit(other, service_workers="allow")
        wait_until_kept(page)
        page.goto(game)
        wait_until_kept(page)
        expect(page.locator(".updated")).to_have_count(0)
        assert page.context.new_cdp_session(page).send("Page.getAppManifest")["errors"] == []

        edit(lighthouse / "game.yaml", "oil: 6", "oil: 77")
        rulepress("build", lighthouse, "--only", "site", "-o", tmp_path / "newer")
        shutil.copytree(tmp_path / "newer/lighthouse", output / "lighthouse", dirs_exist_ok=True)
        page.goto(f"{game}rules/the-night.html")
        page.get_by_role("button", name="Reload").click()
        expect(page.locator("main")).to_contain_text("77 measures")
        wait_until_kept(page)
        assert len(page.evaluate("caches.keys()")) == 2

    page.goto(f"{game}rolls/watch.html?nerve=3")
    expect(page.locator(".mean")).to_have_text("10")
    page.keyboard.type("/foghorn\n")
    expect(page.locator("h1")).to_have_text("Sound the Horn")
    page.goto(f"{other}entries/épée/éclair.html")
    expect(page.locator(".card img")).to_have_js_property("naturalWidth", 720)


def test_the_single_file_needs_nothing_else(visit, sites, tmp_path):
    alone = shutil.copy(sites / "lighthouse/lighthouse-offline.html", tmp_path / "sent.html")
    page = visit(alone.as_uri())
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.reload()
    heading = page.locator("h1:visible")
    expect(heading).to_have_text("Last Light")
    page.keyboard.type("/spending oil\n")
    expect(page.get_by_role("heading", name="Spending oil")).to_be_in_viewport()
    expect(page).to_have_title("The Night · Last Light")
    page.locator("a.ref:visible", has_text="trimming").click()
    expect(heading).to_have_text("Trim the Wick")
    page.go_back()
    expect(heading).to_have_text("The Night")
    assert {address for address in requests if not address.startswith("data:")} == {alone.as_uri()}


def test_the_single_file_reads_without_javascript(visit, disk):
    page = visit(f"{disk}lighthouse/lighthouse-offline.html", java_script_enabled=False)
    expect(page.locator("h1:visible")).to_have_text("Last Light")
    page.locator(".side").get_by_text("The Boat").click()
    page.locator("a.ref:visible", has_text="Standing watch").click()
    expect(page.locator("h1:visible")).to_have_text("The Night")
