"""From `rulepress studio` in an empty folder to a printed game, in a real browser."""

import io
import re
import zipfile

import openpyxl
from PIL import Image
from playwright.sync_api import expect

from tests import pdfs
from tests.authoring import manual
from tests.authoring.previews import serve
from tests.studio.journey import Journey
from tests.studio.pages import SLOW, open_studio, violations
from tests.support import rulepress


def test_the_tutorial_leads_to_a_printed_game_and_its_site(tmp_path, visit):
    tutorial = manual.page("tutorial.md")
    (name,) = re.findall(r"^rulepress studio (\S+)$", tutorial, re.MULTILINE)
    with serve(name, "--no-browser", "--paper", "a4", "--paper", "letter", command="studio", cwd=tmp_path) as preview:
        page, faults = open_studio(visit, preview), {}
        journey = Journey(page, tmp_path / name, lambda screen: faults.update({screen: violations(page)}))
        files = {label: download.path() for label, download in journey.follow().items()}
        assert not any(faults.values())
        assert set(re.findall(r"\*\*([^*]+)\*\*", re.sub("`.*?`", "", tutorial))) <= journey.used
        assert set(re.findall(r"images/studio-([\w-]+)\.png", tutorial)) == faults.keys()

        prizes, book = pdfs.text(files["Prizes"]), pdfs.text(files["Rulebook"])
        assert prizes.count("It squeaks as you run.") == 3 and prizes.count("Suppers 1") == 4
        assert set(pdfs.page_sizes(files["Prizes"])) <= {(215.9, 279.4), (279.4, 215.9)}
        assert "Miss your roll" in pdfs.text(files["Trick cards"])
        # 147 of the 216 throws of three dice have a best two of 8 or more.
        assert all(words in book for words in ("one of the 9 prizes", "you swoop 68% of the time", "A. Designer"))
        with zipfile.ZipFile(files["the site"]) as site:
            assert "68%" in site.read("rules/the-larder.html").decode() and "index.html" in site.namelist()
    rulepress("check", "--strict", tmp_path / name)


def test_a_workbook_is_matched_by_keyboard_on_a_narrow_screen(tmp_path, visit):
    book = openpyxl.Workbook()
    book.active.title = "Sums"
    for row in (["Total", "Mean"], [5, 2]):
        book.active.append(row)
    spells = book.create_sheet("Spells")
    spells.append(["Title", "Does", "Notes", "Qty", "Sketch"])
    spells.append(["<b>Fire</b>", "Deal 3 damage.", "too strong?", 2, "fire.png"])
    spells.append(["Total", None, None, 2])
    Image.new("RGB", (40, 40), "red").save(picture := io.BytesIO(), "PNG")
    spells.add_image(openpyxl.drawing.image.Image(picture), "F2")
    book.save(tmp_path / "design.xlsx")
    with serve("--no-browser", "--paper", "a4", command="studio", cwd=tmp_path) as preview:
        page = open_studio(visit, preview, width=390, color_scheme="dark")
        page.get_by_label("Its title").fill("Hot Words")
        page.get_by_label("Choose a spreadsheet").set_input_files(tmp_path / "design.xlsx")
        expect(page.get_by_role("heading", name="What is in design.xlsx?")).to_be_focused(**SLOW)
        expect(page.get_by_role("checkbox", name="Sums")).not_to_be_checked()
        expect(page.get_by_role("cell", name="<b>Fire</b>")).to_be_visible()
        expect(page.get_by_role("checkbox", name="Leave out the row “Total · 2”")).to_be_checked()
        expect(page.get_by_text("1 picture in this workbook will be copied")).to_be_visible()
        expect(page.get_by_text("“Sketch” names picture files")).to_be_visible()
        page.get_by_role("combobox", name="Does").select_option(label="The rules text")
        assert page.evaluate("document.documentElement.scrollWidth") <= 390 and not violations(page)
        page.get_by_role("button", name="Make the game").press("Enter")
        expect(page.get_by_label("Text", exact=True)).to_have_value("Deal 3 damage.", **SLOW)
        page.get_by_role("link", name="Download").press("Enter")
        with page.expect_download(**SLOW) as started:
            page.get_by_role("button", name="Download Spells").press("Enter")
        assert page.evaluate("document.documentElement.scrollWidth") <= 390 and not violations(page)
        assert started.value.suggested_filename == "hot-words-spells.pdf"
        printed = pdfs.text(started.value.path())
    assert "Deal 3 damage." in printed and "too strong" not in printed
    assert "total" not in printed.lower() and "fire.png" not in printed
    assert Image.open(tmp_path / "hot-words/art/picture-1.png").size == (40, 40)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["design.xlsx", "hot-words"]
