"""What is typed into a sheet's fields is shown, in any alphabet that the fonts have."""

import subprocess

import pikepdf
import pypdfium2
import pytest
from PIL import Image, ImageChops

from tests.printing.fonts import block_font
from tests.printing.tools import run
from tests.support import write_game

PRINTS = """
sheets: {hero: {name: Hero, notes: false, panels: [{rows: [[{label: LABEL}], [{label: Story, lines: 2}]]}]}}
kit: {player: [hero]}
"""


def as_seen(path, folder, typed):
    """Pictures by Poppler and by pdfium of the first page with fields, once `typed` is in them all."""
    with pikepdf.open(path) as pdf:
        for field in pdf.Root.AcroForm.Fields:
            field.V = typed
        number = next(n for n, page in enumerate(pdf.pages, 1) if any("/FT" in one for one in page.get("/Annots", ())))
        pdf.save(filled := folder / "filled.pdf")
    command = ["pdftoppm", "-r", "72", "-f", str(number), "-singlefile", filled, folder / "filled"]
    assert not subprocess.run(command, capture_output=True, check=True).stderr
    document = pypdfium2.PdfDocument(filled)
    document.init_forms()
    pictures = Image.open(folder / "filled.ppm").convert("L"), document[number - 1].render().to_pil().convert("L")
    document.close()
    return pictures


def assert_shown(path, folder, word):
    for empty, filled in zip(as_seen(path, folder, ""), as_seen(path, folder, word), strict=True):
        left, _, right, _ = ImageChops.difference(empty, filled).getbbox()
        assert right - left > 3 * len(word)


@pytest.mark.parametrize(
    "command", [("build", "--only", "handouts", "--paper", "a4"), ("kit", "--tables", 1, "--players", 1)]
)
def test_other_alphabets_in_an_english_game(tmp_path, command):
    run(command[0], write_game(tmp_path / "trial", {"prints.yaml": PRINTS}), *command[1:], "-o", tmp_path / "out")
    path = max((tmp_path / "out").rglob("*.pdf"))
    for word in ("Привет", "Καλημέρα", "שלום", "Łódź"):
        assert_shown(path, tmp_path, word)


def test_a_games_own_font_is_used_for_the_script_of_its_labels(tmp_path):
    files = {
        "game.yaml": "format: 1\ntitle: Trial\nfonts: [fonts/blocks.ttf]\n",
        "fonts/blocks.ttf": block_font("Blocks", "名前竜"),
        "prints.yaml": PRINTS.replace("LABEL", "名前"),
    }
    run("build", write_game(tmp_path / "trial", files), "--only", "handouts", "--paper", "a4", "-o", tmp_path / "out")
    assert_shown(next((tmp_path / "out").rglob("*.pdf")), tmp_path, "竜竜竜")
