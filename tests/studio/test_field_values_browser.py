"""Choices and kept columns on a kind's page, in a real browser."""

from playwright.sync_api import expect

from tests.authoring.previews import serve
from tests.studio.pages import SLOW, holds, open_studio, violations
from tests.support import write_game

FILES = {
    "game.yaml": "format: 1\ntitle: Teas\n",
    "kinds.yaml": "tea:\n  fields:\n    element: {type: choice, choices: [Fire, Ice]}\n",
    "entries/tea.csv": "name,element,#Snark\nChai,Fire,Too hot.\nMint,Ice,Too cold.\n",
    "prints.yaml": "decks:\n  teas: {entries: [tea]}\n",
}


def test_a_choice_is_renamed_and_a_kept_column_becomes_the_text(tmp_path, visit):
    game = write_game(tmp_path / "teas", FILES)
    sheet = game / "entries/tea.csv"
    with serve(game, "--edit", "--paper", "a4") as preview:
        page = open_studio(visit, preview, "game/kinds/tea")
        dialog = page.get_by_role("dialog")

        def press(name, within=page):
            within.get_by_role("button", name=name, exact=True).click()

        def answer(button, name):
            press(button)
            dialog.get_by_label("Name", exact=True).fill(name)
            page.keyboard.press("Enter")

        page.locator(".opener", has_text="Element").click()
        answer("Rename Fire", "Flame")
        holds(page, sheet, b"Chai,Flame,")
        expect(page.get_by_role("button", name="Rename Flame")).to_be_visible(**SLOW)
        answer("Add to Choices", "Mud")
        press("Move Mud up")
        holds(page, game / "kinds.yaml", b"[Flame, Mud, Ice]")
        expect(page.get_by_role("group", name="Choices").get_by_role("listitem").last).to_contain_text("Ice", **SLOW)
        assert not violations(page)
        press("Remove Ice")
        expect(dialog).to_contain_text("It is taken off 1 card: “Mint”", **SLOW)
        press("Remove", dialog)
        holds(page, sheet, b"Mint,,")

        press("Make a field of Snark")
        press("Add", dialog)
        expect(dialog.filter(has_text="a value on 2 cards")).to_have_count(1, **SLOW)
        expect(dialog).to_have_count(1, **SLOW)
        press("Add", dialog)
        answer("Rename Snark", "Text")
        expect(dialog.filter(has_text="each card's own Text")).to_have_count(1, **SLOW)
        expect(dialog).to_have_count(1, **SLOW)
        press("Rename", dialog)
        holds(page, sheet, b"name,element,Text\n")
