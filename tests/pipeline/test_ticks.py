"""A box that is ticked on a form shows its tick in Poppler's viewers and in pdfium's."""

import os
import subprocess

import pikepdf
import pytest
from PIL import Image, ImageChops

from generator.model.sizes import PAPERS
from generator.pdf.finishing.raster import page_images
from generator.pdf.jobs import Collation
from generator.pdf.pages import Leaf, PdfInfo, SourcePdf
from tests import pdfs
from tests.printing.tools import run
from tests.support import write_game

SHEET = "sheets: {hero: {name: Hero, panels: [{title: Harm, rows: [[{label: Name}, {label: Wounds, boxes: 3}]]}]}}"


def poppler(path):
    # Its tick is in one of the system's fonts, which a test that has set type in this process would hide.
    system = {name: value for name, value in os.environ.items() if name != "FONTCONFIG_FILE"}
    subprocess.run(["pdftoppm", "-r", "144", "-png", "-singlefile", path, path.with_suffix("")], check=True, env=system)
    return Image.open(path.with_suffix(".png")).convert("RGB")


def pdfium(path):
    return next(page_images(path.read_bytes(), 144))


@pytest.fixture(scope="module")
def forms(tmp_path_factory):
    folder = tmp_path_factory.mktemp("ticks")
    run(
        "build",
        write_game(folder / "trial", {"prints.yaml": SHEET}),
        "--only",
        "handouts",
        "--paper",
        "a4",
        "-o",
        folder,
    )
    alone = folder / "trial/handouts/hero-a4.pdf"
    leaf = Leaf(SourcePdf.of(alone.read_bytes()), 0)
    (folder / "kit.pdf").write_bytes(Collation(PAPERS["a4"], (leaf, None, leaf), (), PdfInfo()).run())
    return {"alone": alone, "in a kit": folder / "kit.pdf"}


@pytest.mark.parametrize("viewer", [poppler, pdfium])
@pytest.mark.parametrize("which", ["alone", "in a kit"])
def test_a_tick_is_drawn_in_its_box(forms, tmp_path, which, viewer):
    with pikepdf.open(forms[which]) as pdf:
        box = next(field for field in pdf.Root.AcroForm.Fields if field.FT == "/Btn")
        box.V = box.AS = pikepdf.Name(next(state for state in box.AP.N.keys() if state != "/Off"))  # noqa: SIM118
        (left, right), (low, high) = sorted(map(float, list(box.Rect)[::2])), sorted(map(float, list(box.Rect)[1::2]))
        height = float(pdf.pages[0].MediaBox[3])
        pdf.save(tmp_path / "ticked.pdf")
    changed = ImageChops.difference(viewer(forms[which]), viewer(tmp_path / "ticked.pdf")).getbbox()
    assert changed == pytest.approx([2 * left, 2 * (height - high), 2 * right, 2 * (height - low)], abs=7)
    assert pdfs.fonts(forms[which])


def test_boxes_of_one_size_share_their_tick(forms):
    with pikepdf.open(forms["alone"]) as pdf:
        ticks = [field.AP.N.on.objgen for field in pdf.Root.AcroForm.Fields if field.FT == "/Btn"]
    assert (len(ticks), len(set(ticks))) == (3, 1)
