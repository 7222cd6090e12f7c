"""A pretend printer drifts, a pretend person reads the test sheet, and the cards must then line up."""

import re

import pikepdf
import pytest

from tests import pdfs
from tests.printing.tools import POKER, colour_at, deck, numbered, pages, run, turned_over


def sheet(folder, *options):
    run("calibrate", "-o", folder / "test.pdf", *options)
    return folder / "test.pdf"


def is_upright(line):
    return abs((line.end - line.start).imag) > 1


def reading(path, flip, drift):
    """The numbers printed by the marks that the front's lines show through, if the back has slipped by `drift`."""
    front, back = pages(path)
    numbers = [word for word in pdfs.page_words(path)[1] if re.fullmatch(r"−?[\d.]+", word.text)]
    found = {}
    for line in front.strokes:
        start, end = (turned_over(point, front.width, front.height, flip) - drift for point in (line.start, line.end))
        marks = [mark.middle for mark in back.strokes if is_upright(mark) == is_upright(line)]
        mark = min(marks, key=lambda mark: abs(((mark - start) / (end - start)).imag))
        assert 0 < ((mark - start) / (end - start)).real < 1

        # A mark of the X scale has its number level with it, and one of the Y scale has it below.
        def distance(word, mark=mark, line=line):
            offset = complex(*word.centre) - mark
            return abs(offset) + 50 * abs(offset.imag if is_upright(line) else offset.real)

        found["x" if is_upright(line) else "y"] = min(numbers, key=distance).text
    return f"{found['x']},{found['y']}"


@pytest.mark.parametrize(("paper", "flip"), [("a4", "long"), ("letter", "short")])
@pytest.mark.parametrize("drift", [0, 2 - 1j, -3.4 + 0.6j])
@pytest.mark.parametrize("orientation", ["portrait", "landscape"])
def test_the_reading_cancels_the_drift(tmp_path, paper, flip, drift, orientation):
    printer = "--paper", paper, "--flip", flip
    offset = reading(sheet(tmp_path, *printer), flip, drift)
    path, _ = deck(tmp_path, numbered(1), *printer, "--orientation", orientation, "--back-offset", offset)
    front, back = pages(path)
    # The drift was measured on an upright page, so it can be cancelled only on one.
    assert front.height > front.width or not drift
    size = POKER if orientation == "portrait" else POKER[::-1]
    through = turned_over(front.cards(size)[0].centre, front.width, front.height, flip)
    assert abs(back.cards(size)[0].centre + drift - through) < 0.2


@pytest.mark.parametrize("flip", ["long", "short"])
def test_a_second_sheet_confirms_or_replaces_the_first_reading(tmp_path, flip):
    path = sheet(tmp_path, "--flip", flip, "--back-offset", "5,-1.25")
    assert reading(path, flip, -5 + 1.25j) == "5,−1.25"
    assert reading(path, flip, -7.5 + 0.25j) == "7.5,−0.25"


@pytest.mark.parametrize(("flip", "wrong"), [("long", "short"), ("short", "long")])
def test_the_dot_shows_in_the_ring_only_with_the_right_flip(tmp_path, flip, wrong):
    path = sheet(tmp_path, "--flip", flip)
    front, back = pdfs.images(path)
    ring = complex(105 - 55, 148.5 - 20)
    assert all(
        min(max(colour_at(back, ring + way * n / 10)) for n in range(110, 130)) < 150 for way in (1, -1, 1j, -1j)
    )
    assert max(colour_at(front, turned_over(ring, 210, 297, flip))) < 50
    assert min(colour_at(front, turned_over(ring, 210, 297, wrong))) > 250
    assert "It should be 170 mm long" in pdfs.text(path)
    assert [abs(line.end - line.start) for line in pages(path)[0].strokes if not is_upright(line)] == pytest.approx(
        [170], abs=0.01
    )
    with pikepdf.open(path) as pdf:
        assert pdf.Root.ViewerPreferences.Duplex == f"/DuplexFlip{flip.title()}Edge"
        assert pdf.Root.ViewerPreferences.PrintScaling == "/None"


def test_paper_too_small_for_the_sheet_is_refused(tmp_path):
    assert "148 × 210 mm" in run("calibrate", "-o", tmp_path / "t.pdf", "--paper", "148x210mm", status=2).stderr
