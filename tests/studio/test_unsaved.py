"""What has been typed is never dropped, in a real browser."""

import contextlib
import re

import pytest
from playwright.sync_api import expect

from tests.authoring.previews import save, serve
from tests.studio.pages import SLOW, holds, open_studio, violations
from tests.support import write_game

FILES = {
    "kinds.yaml": "beast: {fields: {might: integer}}",
    "entries/beast.csv": "name,might,text\nWolf,2,It howls.\nBear,5,It sleeps.\nHare,1,It runs.\n",
    "rules/01-play.md": "# Play\n\n",
}


@pytest.fixture
def game(tmp_path, private_cache):
    return write_game(tmp_path / "game", FILES)


@contextlib.contextmanager
def editing(game, port=0):
    with serve(game, "--edit", "--paper", "a4", port=("--port", port)) as preview:
        yield preview


def field(page, label):
    return page.get_by_label(label, exact=True)


def reopened(page, address):
    """A new page in place of this one. Reloading would ask first, which `visit` counts as a fault."""
    new = page.context.new_page()
    page.close()
    new.set_default_timeout(SLOW["timeout"])
    new.goto(address)
    return new


def test_refused_text_outlasts_other_cards_other_saves_and_the_page(game, visit):
    sheet = game / "entries/beast.csv"
    with editing(game) as preview:
        page = open_studio(visit, preview, "cards/beast?entry=wolf")
        field(page, "Might").fill("lots")
        expect(page.get_by_role("alert")).to_contain_text("Not saved.", **SLOW)
        page.get_by_role("link", name="Bear").click()
        expect(field(page, "Might")).to_have_value("5", **SLOW)
        with page.expect_response("**/api/set-field"):
            field(page, "Might").fill("6")
        expect(page.locator(".saved")).to_have_text("Not saved")

        page = reopened(page, page.url)
        page.get_by_role("button", name="Not saved").click()
        expect(page.get_by_label("What you typed in Wolf: Might")).to_have_value("lots")
        assert not violations(page)
        page.get_by_role("link", name="Wolf: Might").click()
        expect(field(page, "Might")).to_have_value("lots", **SLOW)
        field(page, "Might").fill("9")
        holds(page, sheet, b"Wolf,9,It howls.\nBear,6")
        assert page.evaluate("localStorage.length") == 1  # Only the key is left.

        # The cursor stays in its field, and its card is the one that is written to.
        field(page, "Text").press("End")
        save(sheet, "Wolf,", "Dire Wolf,")
        expect(field(page, "Name")).to_have_value("Dire Wolf", **SLOW)
        page.keyboard.type(" Twice.")
        holds(page, sheet, b"Dire Wolf,9,It howls. Twice.\n")

        field(page, "Might").fill("more")
        expect(page.get_by_role("alert")).to_be_visible(**SLOW)
        save(sheet, "Dire Wolf,9,It howls. Twice.\n", "")
        expect(field(page, "Name")).to_have_value("Bear", **SLOW)
        page.get_by_role("button", name="Not saved").click()
        expect(page.get_by_label("What you typed in Dire Wolf: Might")).to_have_value("more")
        page.get_by_role("button", name="Discard").click()
        expect(page.locator(".saved")).to_have_text("Saved")

        field(page, "Text").focus()
        save(game / "kinds.yaml", "integer}}", "integer}")
        expect(page.get_by_role("complementary", name="Problems")).to_contain_text("kinds.yaml", **SLOW)


def test_text_typed_while_the_server_is_stopped_is_saved_by_the_next_but_not_into_another_game(game, visit):
    with editing(game) as preview:
        page = open_studio(visit, preview, "write/")
        page.get_by_label("Text of rules/01-play.md").press("Control+End")
    page.keyboard.type("Typed in the dark.")
    expect(page.get_by_role("alert")).to_contain_text("The studio has stopped", **SLOW)
    expect(page.locator(".saved")).to_have_text("Not saved")

    with editing(write_game(game.with_name("other"), FILES), preview.port) as other:
        tab = page.context.new_page()
        tab.goto(f"{other.address}/_preview/write/#key={other.key}")
        expect(tab.get_by_label("Text of rules/01-play.md")).to_have_value("# Play\n\n", **SLOW)
        expect(page.get_by_label("Text of rules/01-play.md")).to_have_value("# Play\n\n", **SLOW)
        tab.close()

    with editing(game, preview.port) as again:
        expect(page.get_by_text("This page cannot save")).to_be_visible(**SLOW)
        expect(page.locator(".saved")).to_have_text("Not saved")
        tab = page.context.new_page()
        tab.goto(f"{again.address}/_preview/write/#key={again.key}")
        expect(tab.get_by_label("Text of rules/01-play.md")).to_have_value("# Play\n\nTyped in the dark.", **SLOW)
        tab.get_by_role("button", name="Try again").click()
        holds(tab, game / "rules/01-play.md", b"# Play\n\nTyped in the dark.")
        holds(page, game / "rules/01-play.md", b"Typed in the dark.")


def test_text_that_is_kept_through_a_restart_goes_to_its_card_though_another_has_taken_its_old_name(game, visit):
    sheet = game / "entries/beast.csv"
    with editing(game) as preview:
        page = open_studio(visit, preview, "cards/beast?entry=wolf")
        expect(field(page, "Name")).to_have_value("Wolf", **SLOW)
        for old, new in (("Wolf", "Dire Wolf"), ("Bear", "Wolf")):
            save(sheet, f"\n{old},", f"\n{new},")
            expect(page.get_by_role("link", name=new, exact=True)).to_be_visible(**SLOW)
    field(page, "Subtitle").fill("Big")
    expect(page.locator(".saved")).to_have_text("Not saved", **SLOW)

    with editing(game, preview.port) as again:
        tab = page.context.new_page()
        tab.goto(f"{again.address}/_preview/cards/beast?entry=hare#key={again.key}")
        expect(page).to_have_url(re.compile("entry=dire-wolf"), **SLOW)
        expect(field(page, "Subtitle")).to_have_value("Big", **SLOW)
        tab.get_by_role("button", name="Not saved").click()
        tab.get_by_role("button", name="Try again").click()
        holds(tab, sheet, b"Dire Wolf,2,It howls.,Big\nWolf,5,It sleeps.")


def test_a_double_click_removes_one_card_and_keeps_the_focus_on_the_page(game, visit):
    with editing(game) as preview:
        page = open_studio(visit, preview, "cards/beast?entry=wolf")
        page.get_by_text("More fields").click()
        field(page, "Audience").select_option("gm")
        holds(page, game / "entries/beast.csv", b"It howls.,gm")
        page.get_by_role("button", name="Remove this card").dblclick()
        expect(field(page, "Name")).to_have_value("Bear", **SLOW)
        expect(page.locator(".toast")).to_contain_text("Removed “Wolf”")
        expect(page.locator("main")).to_be_focused()
