"""What is typed or pasted reaches the card that it was meant for, however slow the server is."""

import contextlib

import pytest
from playwright.sync_api import expect

from tests.authoring.previews import serve
from tests.studio.pages import PASTE, SLOW, holds, open_studio
from tests.support import write_game

FILES = {
    "kinds.yaml": "tea: {fields: {strength: integer}}\npot: {}",
    "entries/tea.csv": "name,subtitle,strength,audience\nSencha,Green,2,\nOolong,Blue,4,gm\nAssam,Black,7,\n",
    "entries/pot.yaml": "clay: {name: Clay, subtitle: Red}\niron: {name: Iron, subtitle: Black}\n",
    "rules/01-play.md": "# Play\n\n[[assam]] has {{ tea.assam.strength }}. Use [[iron]].\n",
}


@pytest.fixture
def studio(tmp_path, private_cache, visit):
    with serve(write_game(tmp_path, FILES), "--edit", "--paper", "a4") as preview:
        yield lambda path: open_studio(visit, preview, path)


@contextlib.contextmanager
def held_up(page, name):
    """The next request of this name is not answered until the block ends."""
    held = []
    page.route(f"**/api/{name}*", lambda route: held.append(route))
    yield
    while not held:
        page.wait_for_timeout(20)
    held[0].continue_()
    page.unroute(f"**/api/{name}*")


def type_across(page, *values):
    for value in values:
        page.keyboard.type(value)
        page.keyboard.press("Tab")


def test_what_is_typed_before_a_new_card_is_there_goes_into_it(studio, tmp_path):
    page, sheet = studio("cards/tea"), tmp_path / "entries/tea.csv"
    new = page.get_by_role("button", name="New", exact=True)
    expect(page.get_by_label("Name", exact=True)).to_have_value("Sencha", **SLOW)
    with held_up(page, "add-entry"):
        for values in (("Iron Goddess", "Rolled", "5"), ("Pu Erh", "Dark")):
            new.press("Enter")
            type_across(page, *values)
    holds(page, sheet, b"Sencha,Green,2,\nOolong,Blue,4,gm\nAssam,Black,7,\nIron Goddess,Rolled,5,\nPu Erh,Dark,")

    new.click()
    expect(page.get_by_label("Name", exact=True)).to_have_value("New Tea", **SLOW)
    page.keyboard.type("Matcha")
    holds(page, sheet, b"\nMatcha,")

    page.get_by_role("link", name="See as a table").click()
    expect(page.locator("tbody tr")).to_have_count(6, **SLOW)
    with held_up(page, "add-entry"):
        new.press("Enter")
        type_across(page, "Earl Grey", "", "3")
    holds(page, sheet, b"\nEarl Grey,,3,\n")
    assert len(sheet.read_text().splitlines()) == 8


def test_a_card_that_is_being_left_or_copied_does_not_take_what_is_typed(studio, tmp_path):
    page, sheet = studio("cards/tea"), tmp_path / "entries/tea.csv"
    name = page.get_by_label("Name", exact=True)
    expect(name).to_have_value("Sencha", **SLOW)
    spot = name.bounding_box()
    with held_up(page, "kind"):
        page.get_by_role("link", name="Assam").click()
        page.mouse.click(spot["x"] + 5, spot["y"] + 5)
        page.keyboard.type("Too soon")
    expect(name).to_have_value("Assam", **SLOW)
    with held_up(page, "add-entry"):
        page.get_by_role("button", name="Copy this card").click()
        name.fill("Ceylon")
        page.get_by_role("link", name="Balance").click()
    holds(page, sheet, b"\nSencha,Green,2,\nOolong,Blue,4,gm\nAssam,Black,7,\nCeylon,Black,7,\n")
    assert "balance" in page.url


def test_rows_that_are_pasted_in_another_order_keep_their_links_and_their_secrecy(studio, tmp_path):
    page, rules = studio("table/tea"), tmp_path / "rules/01-play.md"
    page.locator("tbody td").first.click()
    page.evaluate(PASTE, "Name\tStrength\nAssam\t8\nMatcha\t1\nOolong\t4\nSencha\t3\n")
    holds(page, tmp_path / "entries/tea.csv", b"Sencha,Green,3,\nOolong,Blue,4,gm\nAssam,Black,8,\nMatcha,,1,\n")
    expect(page.get_by_text("going by the cards' names")).to_be_visible()

    page.get_by_label("Kind").select_option("pot")
    page.get_by_role("gridcell", name="Clay").click()
    page.evaluate(PASTE, "Iron\tGrey\nClay\tRed\n")
    holds(page, tmp_path / "entries/pot.yaml", b"clay: {name: Clay, subtitle: Red}\niron: {name: Iron, subtitle: Grey}")
    assert rules.read_text() == FILES["rules/01-play.md"]


def test_pasted_namesakes_go_in_the_order_that_they_are_shown(studio, tmp_path):
    (sheet := tmp_path / "entries/tea.csv").write_text("name,subtitle,strength\nMint,,1\nMint,,2\nAssam,,7\n")
    page = studio("table/tea")
    expect(page.get_by_role("gridcell", name="Mint")).to_have_count(2, **SLOW)
    for _ in range(2):
        page.get_by_role("button", name="Strength").click()
    page.get_by_role("gridcell", name="Assam").click()
    page.evaluate(PASTE, "Name\tSubtitle\nMint\tTwo\nMint\tOne\n")
    holds(page, sheet, b"Mint,One,1\nMint,Two,2\nAssam,,7\n")


def test_new_lines_stay_in_a_gm_block_until_two_are_left_empty(studio, tmp_path):
    page = studio("write/")
    page.get_by_label("Text of rules/01-play.md").press("Control+End")
    page.get_by_role("button", name="GM", exact=True).click()
    page.keyboard.type("It is poisoned.\n\nSo is the cake.\n\n\nDrink up.")
    holds(page, tmp_path / "rules/01-play.md", b".\n\n> [!GM]\n> It is poisoned.\n> \n> So is the cake.\n\nDrink up.")
