"""The Write screen, in a real browser."""

import codecs
import re

import pytest
from playwright.sync_api import expect

from tests.authoring.previews import save, serve
from tests.studio.pages import SLOW, holds, open_studio, violations
from tests.support import tree, write_game

FILES = {
    "game.yaml": "format: 1\ntitle: Trial\nvalues: {hand: 5}\n",
    "kinds.yaml": "beast: {}",
    "entries/beast.yaml": "wolf: {name: Grey Wolf, text: It howls.}",
    "prints.yaml": "# What to print.\ndecks: {beasts: {entries: beast}}\n",
    "rules/01-play.md": codecs.BOM_UTF8 + "# Play\r\n\r\nCafé rules.\r\n".encode(),
    "rules/02-notes.md": "# Notes\n\nFirst.\n",
}


@pytest.fixture(scope="module")
def running(tmp_path_factory, private_cache):
    with serve(folder := write_game(tmp_path_factory.mktemp("written"), FILES), "--edit", "--paper", "a4") as preview:
        preview.game = folder
        yield preview


def text_of(page, name):
    box = page.get_by_label(f"Text of {name}")
    box.press("Control+End")
    return box


def test_a_chapter_is_written_with_completion_beside_its_pages_and_keeps_its_encoding(running, visit):
    page = open_studio(visit, running, "write/")
    picture = page.get_by_alt_text("Page 1")
    before = picture.get_attribute("src")
    text_of(page, "rules/01-play.md")
    for typed, offered in (("See [[grey", "Grey Wolf"), (" and {{ han", "hand"), (" :wolf-hea", "wolf-head")):
        page.keyboard.type(typed)
        expect(page.get_by_role("option", selected=True)).to_contain_text(offered, **SLOW)
        if offered == "hand":
            assert not violations(page)
        page.keyboard.press("Enter")
    page.keyboard.type(" at 10:ab")
    page.keyboard.press("Enter")
    page.keyboard.press("Control+b")
    page.keyboard.type("Loud")
    added = b"See [[wolf]] and {{ values.hand }} :wolf-head: at 10:ab\r\n**Loud**"
    holds(page, running.game / "rules/01-play.md", added)
    assert (running.game / "rules/01-play.md").read_bytes() == FILES["rules/01-play.md"] + added
    expect(picture).not_to_have_attribute("src", before, **SLOW)

    page.keyboard.type(" [[nowhere]]")
    expect(page.locator(".text-notes")).to_contain_text("Nothing has the id nowhere", **SLOW)
    expect(page.locator(".text-copy > .error")).to_contain_text("Loud")
    expect(page.get_by_text("Out of date.")).to_be_visible(**SLOW)
    expect(picture).to_be_visible()
    for _ in " [[nowhere]]":
        page.keyboard.press("Backspace")
    expect(page.get_by_text("Out of date.")).to_be_hidden(**SLOW)
    holds(page, running.game / "rules/01-play.md", added)


def test_a_change_from_outside_is_followed_and_is_written_over_only_by_choice(running, visit):
    page, notes = open_studio(visit, running, "write/?file=rules/02-notes.md"), running.game / "rules/02-notes.md"
    box = text_of(page, "rules/02-notes.md")
    save(notes, "First.", "Second.")
    expect(box).to_have_value("# Notes\n\nSecond.\n", **SLOW)

    def change_it_first(route):
        save(notes, "Second.", "Theirs.")
        route.continue_()

    page.route("**/api/set-file", change_it_first, times=1)
    box.fill("# Notes\n\nMine.\n")
    expect(page.get_by_role("alert")).to_contain_text("has been changed meanwhile", **SLOW)
    expect(page.locator(".text-notes pre")).to_contain_text("Theirs.", **SLOW)
    assert "Theirs." in notes.read_text()
    page.get_by_role("button", name="Keep mine").click()
    holds(page, notes, b"Mine.")


def test_a_handout_is_added_and_its_removal_is_undone_without_a_later_edit(running, visit):
    page, before = open_studio(visit, running, "write/", width=390, color_scheme="dark"), tree(running.game)
    page.get_by_role("button", name="New handout").click()
    page.get_by_label("Title").fill("Turn: *order*")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Text of handouts/turn-order.md")).to_be_focused(**SLOW)
    page.keyboard.type("Draw first.")
    holds(page, handout := running.game / "handouts/turn-order.md", b"# Turn: \\*order\\*\n\nDraw first.")
    expect(page.get_by_alt_text("Page 1")).to_be_visible(**SLOW)
    assert not violations(page) and page.evaluate("document.documentElement.scrollWidth") <= 390

    page.get_by_role("button", name="Remove this handout").click()
    expect(page.locator(".toast")).to_contain_text("Removed", **SLOW)
    assert tree(running.game) == before
    text_of(page, "rules/01-play.md")
    page.keyboard.type(" Later.")
    holds(page, running.game / "rules/01-play.md", b" Later.")
    page.locator(".toast").get_by_role("button", name="Undo").click()
    holds(page, handout, b"Draw first.")
    assert b" Later." in (running.game / "rules/01-play.md").read_bytes()
    assert "turn-order" in (running.game / "prints.yaml").read_text()


def test_a_game_that_has_never_loaded_is_mended_where_its_problem_points(tmp_path, visit):
    comments = "# A comment.\n" * 80
    game = write_game(tmp_path, FILES | {"game.yaml": f"{comments}format: one\ntitle: Trial\n"})
    with serve(game, "--edit", "--paper", "a4") as preview:
        page = open_studio(visit, preview)
        page.get_by_role("link", name="game.yaml, line 81").click()
        expect(page.get_by_label("Text of game.yaml")).to_be_focused(**SLOW)
        expect(page.locator(".text-copy > .error")).to_be_in_viewport()
        page.keyboard.press("Shift+End")
        page.keyboard.type("1")
        holds(page, game / "game.yaml", f"{comments}format: 1\ntitle".encode())
        expect(page.locator(".problems-button")).to_have_text(re.compile("No problems|Checking"), **SLOW)
        expect(page.get_by_role("complementary", name="Problems")).to_be_hidden()
        page.goto("about:blank")
