"""`--paper 297x210mm` gives landscape pages, under the same file names as `210x297mm`."""

import pikepdf
import pytest

from tests import pdfs
from tests.kit.games import crewed
from tests.kit.reading import SLIP, extracted, has
from tests.printing.tools import POKER, deck, numbered, pages, run, turned_over

LANDSCAPE = "--paper", "297x210mm"


def checked_pairs(path, flip, size):
    """Each front and its back, which must lie exactly behind it and the same way up."""
    sides = pages(path)
    for page, other in zip(sides[::2], sides[1::2], strict=True):
        assert page.cards(size)
        for front in page.cards(size):
            corners = [turned_over(corner, page.width, page.height, flip) for corner in front.corners()]
            (back,) = (one for one in other.cards(size) if abs(one.centre - sum(corners) / 4) < 0.1)
            assert abs(back.corners()[1] - corners[0]) < 0.1
            yield front, back


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize(("orientation", "size"), [("portrait", POKER), ("landscape", POKER[::-1])])
def test_cards(tmp_path, flip, orientation, size):
    path, _ = deck(tmp_path, numbered(10, backs=True), *LANDSCAPE, "--flip", flip, "--orientation", orientation)
    assert pdfs.page_sizes(path) == [(297, 210)] * 4
    pairs = list(checked_pairs(path, flip, size))
    assert len(pairs) == 10 and all(f"F{back.words[0][1:]}" in front.words for front, back in pairs)


def test_the_test_sheet_lies_as_the_cards_do(tmp_path):
    run("calibrate", "-o", tmp_path / "test.pdf", *LANDSCAPE)
    assert pdfs.page_sizes(tmp_path / "test.pdf") == [(297, 210)] * 2
    right = pages(tmp_path / "test.pdf")[1].faces[0].up * 1j
    backs = [pages(deck(tmp_path, numbered(1), *LANDSCAPE, "--back-offset", by)[0])[1] for by in ("0,0", "2,0")]
    assert backs[1].cards()[0].centre - backs[0].cards()[0].centre == pytest.approx(2 * right, abs=0.01)


def test_every_print_of_a_game(lighthouse, tmp_path):
    run("build", crewed(lighthouse), "--only", "decks,handouts", *LANDSCAPE, "-o", tmp_path / "out")
    files = list((tmp_path / "out").rglob("*.pdf"))
    assert len(files) == 9 and all(path.name.endswith("-210x297mm.pdf") for path in files)
    assert {size for path in files for size in pdfs.page_sizes(path)} == {(297, 210)}


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize(("paper", "size"), [("297x210mm", (297, 210)), ("210x297mm", (210, 297))])
def test_a_kit_has_each_secret_behind_its_name(lighthouse, tmp_path, paper, size, flip):
    run(
        "kit",
        crewed(lighthouse),
        "--tables",
        1,
        "--players",
        3,
        "--paper",
        paper,
        "--flip",
        flip,
        "-o",
        tmp_path / "out",
    )
    card, plain = sorted((tmp_path / "out").rglob("*-210x297mm.pdf"))
    assert {*pdfs.page_sizes(card), *pdfs.page_sizes(plain)} == {size}
    (number,) = (n for n, text in enumerate(pdfs.page_texts(plain)) if has(text, "this side up"))
    slips = extracted(plain, [number, number + 1], tmp_path / "slips.pdf")
    assert len(list(checked_pairs(slips, flip, SLIP))) == 3
    with pikepdf.open(plain) as pdf:
        turned = {n for n, page in enumerate(pdf.pages) if page.obj.get("/Rotate")}
    flips_over_the_top = (flip == "short") == (size[0] < size[1])
    assert bool(turned) == flips_over_the_top and number + 1 not in turned


def test_the_book_and_its_booklet(lighthouse, tmp_path):
    run("build", lighthouse, "--only", "book", *LANDSCAPE, "-o", tmp_path / "out")
    files = list((tmp_path / "out").rglob("*-210x297mm.pdf"))
    assert len(files) == 2 and {size for path in files for size in pdfs.page_sizes(path)} == {(297, 210)}


def test_one_size_both_ways_is_refused(lighthouse, tmp_path):
    said = run("build", lighthouse, *LANDSCAPE, "--paper", "210x297mm", "-o", tmp_path / "out", status=2).stderr
    assert "not both" in said
