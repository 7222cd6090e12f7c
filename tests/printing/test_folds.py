"""Leaflets, screens, landscape pages and pages smaller than the paper, read from real PDFs."""

import re
from itertools import chain

import pikepdf
import pytest
import zxingcpp

from generator.diagnostics import Report
from generator.load.game import load_game
from generator.model.text import plain
from tests import pdfs
from tests.kit.reading import extracted, has
from tests.printing.tools import pages, run, turned_over
from tests.support import write_game

PANELS = ["Alpha", "Bravo", "Charlie", "Delta", "Echo", "Foxtrot"]
GAME = "format: 1\ntitle: Harbour\ncredits: {authors: [Ann Author]}\n"


def panels(count):
    return "# Welcome\n\n" + "\n\n---\n\n".join(PANELS[:count])


def numbered(count, start=0):
    return "\n\n".join(
        f"Paragraph p{number}x tells of the tide and the boats." for number in range(start, start + count)
    )


def numbers_in(words):
    return [int(found) for found in re.findall(r"p(\d+)x", " ".join(words))]


FILES = {
    "game.yaml": GAME,
    "handouts/thirds.md": panels(6),
    "handouts/half.md": panels(4),
    "handouts/tall.md": panels(2),
    "handouts/screen.md": "# Behind\n\n## Storms\n\n### Wind\n\nAlpha\n\n### Rain\n\nBravo\n\n---\n\nCharlie",
    "handouts/four.md": panels(5),
    "handouts/small.md": "# Small\n\nAlpha\n\n***\n\nBravo",
    "prints.yaml": """
        handouts:
          thirds: {fold: thirds}
          half: {fold: half}
          tall: {fold: half, orientation: portrait}
          screen: {fold: screen, columns: 2, audience: players}
          four: {columns: 4, orientation: landscape}
          small: {size: a5}
        kit:
          player: [small]
          table: [thirds, screen, four]
          extras: {sign: never, sign-up: never, tents: never, zine: never}
    """,
}


def build(folder, files, *options, only="handouts", status=0):
    game = write_game(folder / "harbour", files)
    done = run("build", game, "--only", only, "--paper", "a4", "-o", folder / "out", *options, status=status)
    return done.output if status else folder / "out/harbour"


def one_handout(folder, keys, text, *options, game=GAME, status=0):
    files = {"game.yaml": game, "handouts/own.md": text, "prints.yaml": f"handouts: {{own: {{{keys}}}}}"}
    built = build(folder, files, *options, status=status)
    return built if status else built / "handouts/own-a4.pdf"


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return build(tmp_path_factory.mktemp("folds"), FILES, only="handouts,site")


def faces(page):
    return sorted(page.faces, key=lambda face: face.centre.real)


def named(page):
    """The word that names each panel of a side, from left to right."""
    return [next((word for word in face.words if word in PANELS), "") for face in faces(page)]


def duplex(path):
    with pikepdf.open(path) as pdf:
        return str(pdf.Root.ViewerPreferences.get("/Duplex", ""))


def test_a_pamphlet_is_imposed_for_a_roll_fold(built):
    outside, inside = pages(path := built / "handouts/thirds-a4.pdf")
    assert pdfs.page_sizes(path) == [(297, 210)] * 2 and duplex(path) == "/DuplexFlipShortEdge"
    assert named(outside) == ["Echo", "Foxtrot", "Alpha"] and named(inside) == ["Bravo", "Charlie", "Delta"]
    assert [round(face.size[0], 1) for face in faces(inside)] == [100, 100, 97]
    for front, back in zip(faces(outside), reversed(faces(inside)), strict=True):
        assert abs(turned_over(front.centre, 297, 210, "short") - back.centre) < 0.01 and front.up == back.up
    assert not outside.strokes and {round(mark.start.real, 1) for mark in inside.strokes} == {100, 200}
    assert ["Author." in face.words for face in faces(outside) + faces(inside)] == [False, True] + [False] * 4


def test_a_right_to_left_pamphlet_opens_the_other_way(tmp_path):
    path = one_handout(tmp_path, "fold: thirds", panels(6), game=f"{GAME}language: he\nurl: https://example.org/")
    outside, inside = pages(path)
    (code,) = zxingcpp.read_barcodes(pdfs.images(path, 254)[0])
    (caption,) = (word for word in pdfs.page_words(path)[0] if word.text == "Rules")
    assert code.text == "https://example.org/" and 100 < code.position.top_left.x / 10 < 200
    assert not code.position.top_left.x < caption.centre[0] * 10 < code.position.top_right.x
    assert named(outside) == ["Alpha", "Foxtrot", "Echo"] and named(inside) == ["Delta", "Charlie", "Bravo"]
    assert {round(mark.start.real, 1) for mark in inside.strokes} == {97, 197}


def test_a_leaflet_folds_in_half_either_way(built):
    assert [named(side) for side in pages(built / "handouts/half-a4.pdf")] == [["Delta", "Alpha"], ["Bravo", "Charlie"]]
    tall = built / "handouts/tall-a4.pdf"
    assert [named(side) for side in pages(tall)] == [["", "Alpha"], ["Bravo", ""]]
    assert pdfs.page_sizes(tall) == [(210, 297)] * 2 and duplex(tall) == "/DuplexFlipLongEdge"
    assert "Author." in faces(pages(tall)[0])[0].words


def test_text_runs_on_into_spare_panels_and_keeps_clear_of_the_folds(tmp_path):
    outside, inside = pages(path := one_handout(tmp_path, "fold: thirds", f"# Tides\n\n---\n\n{numbered(90)}"))
    flap, back, cover = faces(outside)
    read = [sorted(numbers_in(face.words)) for face in (*faces(inside), flap, back)]
    assert all(read) and list(chain(*read)) == list(range(90)) and not numbers_in(cover.words)
    for words, folds in zip(pdfs.page_words(path), ((97, 197), (100, 200)), strict=True):
        assert not [word for word in words for x in (0, *folds, 297) if word.left - 6.4 < x < word.right + 6.4]


def test_a_panel_that_is_too_long_is_an_error_at_the_line_that_is_left_over(tmp_path):
    output = one_handout(tmp_path, "fold: half", panels(4).replace("Charlie", numbered(60)), status=1)
    assert "panel 3 of “Own” is" in output and "own.md:" in output
    assert 30 < numbers_in([output])[0] < 55


def test_a_wide_table_in_a_panel_is_set_as_lines(tmp_path):
    heads = [f"Heading{letter}" for letter in "ABCDEFGHIJ"]
    table = "\n".join(f"| {' | '.join(row)} |" for row in (heads, ["---"] * 10, ["Unbreakable"] * 10))
    panel = faces(pages(one_handout(tmp_path, "fold: thirds", f"# Tides\n\n---\n\n{table}"))[1])[0]
    assert panel.words.count("Unbreakable") == 10


def test_a_screen_has_a_page_and_a_heading_for_each_panel(built):
    first, second = pdfs.page_texts(path := built / "handouts/screen-a4.pdf")
    assert (
        has(first, "Harbour · Behind · panel 1 Storms")
        and has(second, "Harbour · panel 2 Behind")
        and "Charlie" in second
    )
    at = {word.text: word for word in pdfs.page_words(path)[0]}
    assert at["Alpha"].right < 105 < at["Bravo"].left and not duplex(path)
    with pikepdf.open(path) as pdf:
        tags = {str(one.get("/S")) for one in pdf.objects if isinstance(one, pikepdf.Dictionary)}
    assert tags & {"/H1", "/H2", "/H3"} == {"/H1", "/H2"}


def test_a_screen_keeps_each_section_in_one_column(tmp_path):
    text = f"# Behind\n\n## Long\n\n{numbered(9)}\n\n## Short\n\n{numbered(1, 9)}\n\n---\n\nMore"
    words = pdfs.page_words(one_handout(tmp_path, "fold: screen, columns: 2", text))[0]
    assert numbers_in(word.text for word in words if word.left > 105) == [9]


def test_wide_figures_that_end_a_screens_panels_line_up_at_the_foot(tmp_path):
    texts = (f"{numbered(count)}\n\n| Ware |\n|---|\n| Eels |\n{{: wide}}" for count in (1, 9))
    sides = pdfs.page_words(one_handout(tmp_path, "fold: screen", "# Behind\n\n" + "\n\n---\n\n".join(texts)))
    first, second = (word.bottom for words in sides for word in words if word.text == "Eels")
    assert first == pytest.approx(second, abs=0.1) and first > 270


def test_four_columns_are_equal_and_the_next_break_ends_them(built):
    path = built / "handouts/four-a4.pdf"
    assert pdfs.page_sizes(path) == [(297, 210)]
    *tops, under = (next(word for word in pdfs.page_words(path)[0] if word.text == name) for name in PANELS[:5])
    assert [word.left for word in tops] == pytest.approx([11 + 70.25 * column for column in range(4)], abs=0.2)
    assert under.left == pytest.approx(11, abs=0.2) and under.top > tops[0].bottom


def test_one_text_flows_through_three_columns(tmp_path):
    (words,) = pdfs.page_words(one_handout(tmp_path, "columns: 3", f"# Tides\n\n{numbered(12)}"))
    assert len({round(word.left) for word in words if word.text == "Paragraph"}) == 3


def test_small_pages_share_a_sheet_with_their_backs_behind_them(built):
    front, back = pages(path := built / "handouts/small-a4.pdf")
    assert (named(front), named(back), duplex(path)) == (["Alpha"] * 2, ["Bravo"] * 2, "/DuplexFlipShortEdge")
    assert len(front.cards((148, 210))) == 2 and [round(cut.start.real, 1) for cut in front.strokes] == [148.5]


def test_a_page_larger_than_the_paper_is_set_to_fit_it(tmp_path):
    files = {"game.yaml": GAME, "handouts/own.md": panels(1), "prints.yaml": "handouts: {own: {size: a3}}"}
    done = run(
        "build", write_game(tmp_path / "big", files), "--only", "handouts", "--paper", "a4", "-o", tmp_path / "o"
    )
    assert "which A4 paper cannot hold" in done.output
    assert [named(page) for page in pages(tmp_path / "o/big/handouts/own-a4.pdf")] == [["Alpha"]]


def advice(folder, name):
    page = (folder / "downloads.html").read_text("utf-8")
    return page[: page.index(f"handouts/{name}-a4.pdf")].rpartition("<dl")[2]


def test_the_print_page_says_how_to_print_and_fold_each(built):
    assert "flip on the short edge" in advice(built, "thirds") and "narrow last panel" in advice(built, "thirds")
    assert "flip on the long edge" in advice(built, "tall") and "Fold it in half" in advice(built, "tall")
    assert all(words in advice(built, "screen") for words in ("One-sided", "Card", "tape each join"))
    assert "Cut along" in advice(built, "small") and "Cut along" not in advice(built, "four")


def test_the_print_page_offers_the_readers_paper_before_the_books_own_size(tmp_path):
    files = {"game.yaml": GAME, "rules/one.md": "# One\n\nAlpha", "prints.yaml": "book: {size: a5}"}
    page = (build(tmp_path, files, only="book,site") / "downloads.html").read_text("utf-8")
    assert page.index('"rulebook-a4.pdf') < page.index('"rulebook.pdf')


def test_a_printer_of_one_side_gets_two_sheets_to_glue(tmp_path):
    files = FILES | {"prints.yaml": "handouts: {thirds: {fold: thirds}}"}
    built = build(tmp_path, files, "--layout", "fronts", only="handouts,site")
    assert not duplex(built / "handouts/thirds-a4.pdf")
    assert "One-sided" in advice(built, "thirds") and "back to back" in advice(built, "thirds")


def kit(folder, *options):
    game = write_game(folder / "harbour", FILES)
    run("kit", game, "--tables", 1, "--players", 3, "--paper", "a4", "-o", folder / "out", *options)
    return next((folder / "out").rglob("paper-a4.pdf"))


@pytest.mark.parametrize("flip", ["long", "short"])
def test_a_kit_turns_a_pamphlet_so_that_its_sides_match(tmp_path, flip):
    texts = pdfs.page_texts(path := kit(tmp_path, "--flip", flip))
    assert {image.size for image in pdfs.images(path, 10)} == {(83, 117)}
    number = next(n for n, text in enumerate(texts) if "Foxtrot" in text)
    front, back = pdfs.page_words(extracted(path, [number, number + 1], tmp_path / "pamphlet.pdf"))
    at = {word.text: complex(*word.centre) for word in front}
    at |= {word.text: turned_over(complex(*word.centre), 210, 297, flip) for word in back}
    # On the upright paper, each panel is a band across it, and the words of all but the cover are at one edge.
    assert number % 2 == 0 and len({at[name].real > 105 for name in PANELS[1:]}) == 1
    assert [int(at[name].imag // 99) for name in PANELS] == [2, 2, 1, 0, 0, 1]
    screen = [n for n, text in enumerate(texts) if has(text, "· panel")]
    assert len(screen) == 2 and not any(n % 2 or texts[n + 1] for n in screen)
    assert [text.count("Alpha") for text in texts[-4::2]] == [text.count("Bravo") for text in texts[-3::2]] == [2, 1]
    assert has(texts[0], "Pieces to cut out") and has(texts[0], f"Colour pages {number + 1}-{number + 2} Scale")
    assert all(has(texts[2], step) for step in ("Thirds: With the inside", "Screen: Lay the", "Small: Cut along"))


def test_a_one_sided_kit_has_no_blank_pages_and_says_what_to_glue(tmp_path):
    texts = pdfs.page_texts(kit(tmp_path, "--layout", "fronts", "--ink", "low"))
    assert all(texts) and len(texts) == 2 + 2 + 2 + 1 + 3
    assert has(texts[0], "Colour pages None") and has(texts[1], "Thirds: Glue the two sides")


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("fold: half", "“Own” has 5 panels, and `fold: half` has 4"),
        ("fold: screen, pages: 3", "“Own” has 5 panels, and `pages` allows 3"),
        ("fold: thirds, pages: 1", "`fold: thirds` is always two sides of one sheet"),
        ("size: 3x5", "3 × 5 mm is out of range"),
        ("size: 40x60mm", "40 × 60 mm is too small for a page"),
    ],
)
def test_mistakes_are_named(tmp_path, keys, message):
    files = {"game.yaml": GAME, "handouts/own.md": panels(5), "prints.yaml": f"handouts: {{own: {{{keys}}}}}"}
    load_game(write_game(tmp_path, files), report := Report())
    assert [found.message for found in report] == [message]


def test_columns_that_are_too_narrow_are_refused(tmp_path):
    assert "would have columns only 16 mm wide" in one_handout(
        tmp_path, "fold: thirds, columns: 4", panels(1), status=1
    )


def test_a_panel_ends_with_no_blank_line_above_its_hyphens(tmp_path):
    text = "# Welcome\nAlpha\n---\nBravo\n-----\nCharlie\n---\nDelta"
    files = {"game.yaml": GAME, "handouts/own.md": text, "prints.yaml": "handouts: {own: {fold: half}}"}
    found = load_game(write_game(tmp_path, files), Report()).prints["own"].panels
    assert [[plain((node,)) for node in panel] for panel in found] == [["Alpha"], ["Bravo", "Charlie"], ["Delta"]]
