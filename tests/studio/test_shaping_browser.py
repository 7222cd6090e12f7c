"""The Game screen, the table and the layout's own settings, in a real browser."""

import shutil

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.authoring.previews import serve
from tests.studio.pages import PASTE, SLOW, holds, open_studio, violations


@pytest.fixture(scope="module")
def running(started, tmp_path_factory):
    folder = shutil.copytree(started, tmp_path_factory.mktemp("shaping") / started.name)
    with serve(folder, "--edit", "--paper", "a4") as preview:
        preview.game = folder
        yield preview


@pytest.fixture
def studio(running, started, visit):
    """Opens a page of the studio. Whatever the test changes there is undone afterwards."""
    yield lambda path, **options: open_studio(visit, running, path, **options)
    while running.post("/_preview/api/undo", b"{}").status == 200:
        pass


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def test_a_game_is_given_credits_a_field_and_a_second_kind(studio, running):
    page, game = studio("game/"), running.game
    button(page, "Add to Authors").click()
    page.get_by_label("Authors 1", exact=True).fill("Ana Diaz")
    holds(page, game / "game.yaml", b"authors: [Ana Diaz]")
    assert not violations(page)

    page.get_by_role("link", name="Beasts", exact=True).first.click()
    button(page, "Rename Attack").press("Enter")
    expect(page.get_by_role("dialog").get_by_label("Name")).to_be_focused(**SLOW)
    page.keyboard.type("Text\n")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("Every card has text already", **SLOW)
    page.get_by_role("dialog").get_by_label("Name").fill("Power")
    press(page, "Enter")
    holds(page, game / "entries/beast.csv", b"colour,power,health")

    button(page, "Change type of Flavour").click()
    page.get_by_role("radio", name="A number").check()
    assert not violations(page)
    button(page, "Change").click()
    expect(page.get_by_role("dialog")).to_contain_text("6 values would not fit", **SLOW)
    expect(button(page, "Cancel")).to_be_focused()
    assert not violations(page)
    press(page, "Escape")
    assert b"Woken early" in (game / "entries/beast.csv").read_bytes()
    button(page, "Remove Health").click()
    button(page, "Remove").click()
    holds(page, game / "entries/beast.csv", b"colour,power,copies")

    button(page, "Add a kind of card").click()
    expect(page.get_by_role("dialog").get_by_label("One of them is called")).to_be_focused()
    page.keyboard.type("Event\n")
    expect(page.get_by_role("heading", level=1)).to_have_text("Event", **SLOW)
    page.get_by_role("link", name="Events", exact=True).last.click()
    page.get_by_label("Card size").select_option("mini")
    page.get_by_role("group", name="Back").get_by_label("Title", exact=True).fill("Weather")
    holds(page, game / "prints.yaml", b"size: mini, back: {title: Weather}}")
    expect(page.locator(".samples img")).to_have_count(2, **SLOW)
    assert not violations(page) and not running.api("state")["errors"]


def test_the_table_is_sorted_and_changed_by_keyboard_and_takes_a_pasted_block(studio, running):
    page, sheet = studio("table/beast"), running.game / "entries/beast.csv"
    start = sheet.read_bytes()
    button(page, "Attack").press("Enter")
    button(page, "Attack").press("Enter")
    names = page.locator("tbody td:first-child")
    expect(names.first).to_have_text("Sea Serpent")
    names.first.click()
    press(page, "ArrowRight", "ArrowRight", "ArrowRight", "Shift+ArrowDown", "9")
    assert not violations(page)
    press(page, "Enter")
    holds(page, sheet, b"#8a3fa8,5,9,1,flier")
    assert b"#1f6fb2,5,9,1" in sheet.read_bytes()
    expect(button(page, "Undo changing 2 cards in the table")).to_be_visible(**SLOW)
    press(page, "Control+z")
    holds(page, sheet, start)

    # The second change is typed before the first, which gives the card a new id, is saved.
    press(page, "Home")
    press(page, *"Kraken", "Tab", *"Deep", "Enter")
    holds(page, sheet, b"Kraken,Deep,sea-serpent")

    press(page, "Control+End", "Home")
    page.evaluate(PASTE, 'Text\tName\tAttack\r\n"Two\nlines"\tNewt\tlots\r\n"Boo!" it says.\tMoth\t2\r\n')
    expect(page.locator("main [role=alert]")).to_contain_text("lots is not a whole number", **SLOW)
    expect(page.locator(".saved")).to_contain_text("Not saved")
    assert not violations(page)
    press(page, "ArrowRight", "ArrowRight", "7", "Enter")
    holds(page, sheet, b'Newt,Wood,hedgehog,#2e7d46,7,3,3,,"Two\nlines"')
    assert b'\nMoth,,,,2,0,,,"""Boo!"" it says.",\n' in sheet.read_bytes()

    expect(names).to_have_count(10, **SLOW)
    names.first.click()
    press(page, "Control+Space")
    button(page, "Remove 10 cards").click()
    button(page, "Remove").click()
    expect(page.get_by_role("heading", name="No Beasts yet")).to_be_visible(**SLOW)
    button(page, "New").click()
    holds(page, sheet, b"flavour\nNew Beast,")


def test_a_layout_is_resized_and_reordered_and_says_what_is_covered(studio, running):
    page, layouts = studio("layouts/beast?box=wing"), running.game / "layouts.yaml"
    page.get_by_label("Left").fill("7")
    page.get_by_label("Top", exact=True).fill("4.5")
    expect(page.locator(".under")).to_contain_text("wing is painted over the text of name", **SLOW)
    button(page, "Backward").click()
    holds(page, layouts, b"order: [wing, number]")
    button(page, "Rename").click()
    expect(page.get_by_role("dialog").get_by_label("Name")).to_be_focused()
    page.keyboard.type("Badge\n")
    holds(page, layouts, b"order: [badge, number]")
    button(page, "Size and shape").click()
    page.get_by_label("Card size").select_option(label="Something else…")
    page.get_by_label("Your own card size").press_sequentially("127x177.8mm\n")
    holds(page, layouts, b"at: [14, 9, 14.8, 14.8]")
    assert not violations(page)
    button(page, "Choose another layout…").click()
    page.get_by_role("button", name="Spell").click()
    holds(page, running.game / "kinds.yaml", b"layout: beast-spell")


def test_a_card_says_when_its_picture_hides_its_icon_and_where_its_old_name_stays(studio, running, tmp_path):
    Image.new("RGB", (900, 700), "teal").save(tmp_path / "pond.png")
    page = studio("cards/beast?entry=marsh-frog")
    page.locator("input[type=file]").first.set_input_files(tmp_path / "pond.png")
    expect(page.locator(".under")).to_contain_text("The picture takes the place of this card's icon", **SLOW)
    button(page, "Remove the picture").click()
    expect(page.locator(".under .aside")).to_have_count(0, **SLOW)
    assert b"pond.png" not in (running.game / "entries/beast.csv").read_bytes()

    page.get_by_label("Text", exact=True).fill("A Marsh Frog hops.")
    holds(page, running.game / "entries/beast.csv", b"hops")
    page.get_by_label("Name", exact=True).fill("Toad")
    expect(page.locator(".old-name")).to_contain_text("entries/beast.csv, line 2", **SLOW)
    assert not violations(page)
    page.get_by_label("Text", exact=True).fill("A Toad hops.")
    expect(page.locator(".old-name")).to_have_count(0, **SLOW)


@pytest.mark.parametrize(("path", "drawn"), [("game/kinds/beast", ".field-list"), ("table/beast", ".cells")])
def test_the_screens_fit_a_phone_and_pass_axe_in_the_dark(studio, path, drawn):
    page = studio(path, width=390, color_scheme="dark")
    page.wait_for_selector(drawn)
    assert page.evaluate("document.documentElement.scrollWidth") <= 390 and not violations(page)
