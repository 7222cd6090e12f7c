"""The files for a print-on-demand service, measured against each printer's figures."""

import pikepdf
import pytest

from generator.diagnostics import Problem, Report
from generator.load.game import load_game
from generator.outputs.context import BuildContext, PrintOptions
from generator.outputs.exports.pod import pod_files
from generator.outputs.exports.printers import DRIVETHRURPG, LULU
from generator.pipeline.runner import JobRunner
from tests import pdfs
from tests.printing import press
from tests.support import rulepress, write_game

BLEED, SAFE, WIDTH, HEIGHT = 3.175, 12.7, 152.4, 228.6


def written(folder, pages, book="{size: 6x9in}"):
    line = "Every line of this paragraph runs from one margin right across to the other. " * 3
    files = {"prints.yaml": f"book: {book}\n", "rules/1.md": "# Rules\n\n" + "\n\n***\n\n".join([line] * pages)}
    return write_game(folder, files)


def exported(folder, pages, book="{size: 6x9in, blurb: Words for the back.}", printer=LULU, spine=None):
    """With a title page, credits, contents and a chapter of that many pages."""
    report = Report()
    with JobRunner() as runner:
        game = load_game(written(folder, pages, book), report)
        made = pod_files(BuildContext(game, PrintOptions(), runner, report), printer, spine)
    for file in made:
        (folder / file.path).write_bytes(file.data)
    return [note.message for note in report]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pod")
    assert exported(folder, 87) == []
    return folder


def boxes(path):
    with pikepdf.open(path) as pdf:
        return [[float(n) * pdfs.MM for n in (*page.MediaBox, *page.TrimBox)] for page in pdf.pages]


def test_the_interior_is_single_pages_with_bleed(folder):
    whole = [0, 0, WIDTH + 2 * BLEED, HEIGHT + 2 * BLEED, BLEED, BLEED, WIDTH + BLEED, HEIGHT + BLEED]
    assert boxes(folder / "interior.pdf") == [pytest.approx(whole, abs=0.01)] * 90
    assert pdfs.fonts(folder / "interior.pdf")
    assert "Words for the back" not in pdfs.text(folder / "interior.pdf")


def test_words_keep_to_the_safe_margin_and_out_of_the_gutter(folder):
    for number, words in enumerate(pdfs.page_words(folder / "interior.pdf"), 1):
        left, right = min(w.left for w in words) - BLEED, WIDTH + BLEED - max(w.right for w in words)
        inner, outer = (left, right) if number % 2 else (right, left)
        assert inner >= SAFE + 5
        assert min(outer, min(w.top for w in words) - BLEED, HEIGHT + BLEED - max(w.bottom for w in words)) >= SAFE


def test_a_banner_fills_the_bleed_on_either_side_of_a_spread(folder):
    for picture in pdfs.images(folder / "interior.pdf", 25.4)[2:4]:
        assert all(min(picture.getpixel((x, 0))) < 150 for x in (0, picture.width - 2))


def test_the_cover_is_one_piece_with_a_spine_from_the_count(folder):
    spine = (90 / 444 + 0.06) * 25.4
    ((_, _, width, height, *_),) = boxes(folder / "cover.pdf")
    assert (width, height) == pytest.approx((2 * WIDTH + spine + 2 * BLEED, HEIGHT + 2 * BLEED), abs=0.01)
    (words,), fold = pdfs.page_words(folder / "cover.pdf"), BLEED + WIDTH
    assert [word.text for word in words if fold < word.left < word.right < fold + spine] == ["Trial"]
    assert next(w for w in words if w.text == "Rulebook").centre[0] == pytest.approx(fold + spine + WIDTH / 2, abs=0.5)
    assert next(word for word in words if word.text == "back.").right < fold - SAFE
    (picture,) = pdfs.images(folder / "cover.pdf", 25.4)
    assert all(min(picture.getpixel((x, y))) < 150 for x in range(picture.width - 1) for y in (0, picture.height - 2))


@pytest.mark.parametrize(
    ("pages", "count", "warnings"),
    [(26, 32, ["the book ends with 3 blank pages, since a paperback needs 32"]), (30, 34, [])],
)
def test_blank_pages_make_the_count_even_and_long_enough(tmp_path, pages, count, warnings):
    assert exported(tmp_path, pages) == warnings
    assert len(boxes(tmp_path / "interior.pdf")) == count


@pytest.mark.parametrize(
    ("book", "message"),
    [("{size: a5}", "has 5 pages, and a paperback needs 32 to 800"), ("{}", "no size"), ("{size: 3x5in}", "too small")],
)
def test_what_a_printer_would_refuse_is_explained(tmp_path, book, message):
    with pytest.raises(Problem, match=message):
        exported(tmp_path, 2, book)


def margins(path, inner_bleed):
    """The least distance from words to the spine, and to the opposite cut, over all the pages."""
    with pikepdf.open(path) as pdf:  # Poppler complains of a blank page.
        while not pdf.pages[-1].Resources.get("/XObject"):
            del pdf.pages[-1]
        pdf.save(printed := path.with_name("printed.pdf"))
    inner, outer = [], []
    for number, words in enumerate(pdfs.page_words(printed), 1):
        left, right = min(w.left for w in words), WIDTH + BLEED + inner_bleed - max(w.right for w in words)
        inner.append((left if number % 2 else right) - inner_bleed)
        outer.append((right if number % 2 else left) - BLEED)
    return min(inner), min(outer)


def test_lulus_gutter_is_an_inch_in_a_book_of_over_150_pages(folder, tmp_path):
    assert margins(folder / "interior.pdf", BLEED)[0] < 21
    assert exported(tmp_path, 148) == []
    assert len(boxes(tmp_path / "interior.pdf")) == 152
    inner, outer = margins(tmp_path / "interior.pdf", BLEED)
    assert 25.4 <= inner < 27
    assert SAFE <= outer < SAFE + 2
    assert pdfs.text(tmp_path / "interior.pdf").split().count("paragraph") == 148 * 3


@pytest.mark.parametrize(("pages", "inches"), [(150, 0), (152, 1), (398, 1), (400, 1.125), (600, 1.125), (602, 1.25)])
def test_lulus_inside_margin_grows_in_steps(pages, inches):
    assert LULU.inside_margin(pages) == pytest.approx(inches * 25.4)


@pytest.fixture(scope="module")
def drivethru(tmp_path_factory):
    """An export in CMYK of a book of 22 pages."""
    folder = tmp_path_factory.mktemp("drivethru")
    options = "--printer", "DriveThruRPG", "--spine", "0.3in", "--profile", press.profile()
    done = rulepress("export", written(folder / "game", 19), "--to", "pod", *options, "-o", folder / "output")
    assert "warning" not in done.stderr
    return folder / "output/game/pod"


def test_drivethrurpg_has_no_bleed_at_the_spine(drivethru):
    page = [0, 0, WIDTH + BLEED, HEIGHT + 2 * BLEED]
    right, left = [0, BLEED, WIDTH, HEIGHT + BLEED], [BLEED, BLEED, WIDTH + BLEED, HEIGHT + BLEED]
    assert boxes(drivethru / "interior.pdf") == [pytest.approx(page + trim, abs=0.01) for trim in (right, left)] * 12
    inner, outer = margins(drivethru / "interior.pdf", 0)
    assert inner >= SAFE + 5
    assert outer >= SAFE


def test_drivethrurpg_has_no_ink_where_the_glue_goes_or_on_the_last_page(drivethru):
    pictures = pdfs.images(drivethru / "interior.pdf", 50.8)  # Two pixels to a millimetre.
    for number, picture in enumerate(pictures, 1):
        left = 0 if number % 2 else picture.width - 6
        assert picture.convert("L").crop((left, 0, left + 6, picture.height)).getextrema() == (255, 255)
    right, left = pictures[2:4]  # Both have a banner.
    assert all(min(right.getpixel((x, 0))) < 150 for x in (8, right.width - 2))
    assert all(min(left.getpixel((x, 0))) < 150 for x in (0, left.width - 9))
    assert pictures[-1].convert("L").getextrema() == (255, 255)


def test_the_cover_has_the_spine_that_was_given(drivethru):
    ((_, _, width, *_),) = boxes(drivethru / "cover.pdf")
    assert width == pytest.approx(2 * WIDTH + 7.62 + 2 * BLEED, abs=0.01)


def test_a_spine_replaces_lulus_own_figure(tmp_path):
    exported(tmp_path, 30, spine=10)
    assert boxes(tmp_path / "cover.pdf")[0][2] == pytest.approx(2 * WIDTH + 10 + 2 * BLEED, abs=0.01)


@pytest.mark.parametrize(("size", "pages", "count"), [("6x9in", 14, 18), ("6x9in", 15, 24), ("letter", 16, 20)])
def test_drivethrurpgs_count_divides_by_six_or_four_and_leaves_a_blank_page(tmp_path, size, pages, count):
    exported(tmp_path, pages, f"{{size: {size}}}", DRIVETHRURPG, 5)
    texts = pdfs.page_texts(tmp_path / "interior.pdf")
    assert len(boxes(tmp_path / "interior.pdf")) == count
    assert not texts[count - 1].strip()


def test_a_book_that_runs_from_right_to_left_is_glued_on_the_right(tmp_path):
    game = written(tmp_path / "game", 14)
    (game / "game.yaml").write_text("format: 1\ntitle: Trial\nlanguage: he\n")
    done = rulepress("export", game, "--to", "pod", "--printer", "drivethrurpg", "--spine", "3mm", "-o", tmp_path / "o")
    assert "these PDFs are RGB, and DriveThruRPG takes only CMYK" in done.stderr
    first, second, *_ = boxes(tmp_path / "o/game/pod/interior.pdf")
    assert (first[4], second[4]) == pytest.approx((BLEED, 0), abs=0.01)
    (words,) = pdfs.page_words(tmp_path / "o/game/pod/cover.pdf")
    assert next(word for word in words if word.text == "Rulebook").centre[0] == pytest.approx(BLEED + WIDTH / 2, abs=1)


@pytest.mark.parametrize(
    ("options", "status", "message"),
    [
        ("--to pod --printer drivethrurpg", 1, "cover template for 18 pages"),
        ("--to pod --spine 0.25", 2, "For inches, add `in`"),
        ("--to epub --printer lulu", 2, "--printer is for --to pod"),
        ("--to png --spine 5mm", 2, "--spine is for --to pod"),
    ],
)
def test_a_missing_or_misplaced_option_is_explained(tmp_path, options, status, message):
    done = rulepress("export", written(tmp_path / "game", 14), *options.split(), "-o", tmp_path / "o", status=status)
    assert message in " ".join(done.stderr.split())
    assert not list(tmp_path.rglob("*.pdf"))
