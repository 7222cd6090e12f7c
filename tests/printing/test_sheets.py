"""Sheets of cards, measured in the finished PDF."""

import pikepdf
import pytest

from tests import pdfs
from tests.printing.tools import (
    POKER,
    RED,
    colour_at,
    deck,
    game,
    is_near,
    numbered,
    pages,
    picture,
    run,
    turned_over,
)

SIZES = {
    "poker": POKER,
    "bridge": (57.15, 88.9),
    "tarot": (69.85, 120.65),
    "mini": (44.45, 63.5),
    "index": (76.2, 127),
    "square": (63.5, 63.5),
    "63x88mm": (63, 88),
    "4x3in": (101.6, 76.2),
}
PAPERS = {
    "a4": (210, 297),
    "letter": (215.9, 279.4),
    "a3": (297, 420),
    "legal": (215.9, 355.6),
    "9x12in": (228.6, 304.8),
}


def mark(card):
    """The F7 or B7 on it, or nothing for the deck's own back."""
    return next((word for word in card.words if word[0] in "FB" and word[1:].isdigit()), "")


def is_behind(front, back, move):
    top_left, top_right, bottom_right, bottom_left = back.corners()
    expected = [top_right, top_left, bottom_left, bottom_right]
    return [move(corner) for corner in front.corners()] == pytest.approx(expected, abs=0.01)


def cut_out(path, flip="long", size=POKER):
    """The marks on both sides of each card, once the sheets are printed two-sided and cut."""
    found, sides = [], pages(path)
    for page, other in zip(sides[::2], sides[1::2], strict=True):
        assert (page.width, page.height) == (other.width, other.height)
        assert len(page.cards(size)) == len(other.cards(size)) > 0

        def move(point, page=page):
            return turned_over(point, page.width, page.height, flip)

        for front in page.cards(size):
            (back,) = (back for back in other.cards(size) if is_behind(front, back, move))
            found.append((mark(front), mark(back)))
    return found


def paired(count):
    return [(f"F{n}", f"B{n}") for n in range(1, count + 1)]


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("paper", PAPERS)
def test_each_back_lies_behind_its_front(tmp_path, paper, flip):
    path, _ = deck(tmp_path, numbered(10, backs=True), "--paper", paper, "--flip", flip)
    assert cut_out(path, flip) == paired(10)
    assert {tuple(sorted(size)) for size in pdfs.page_sizes(path)} == {PAPERS[paper]}
    with pikepdf.open(path) as pdf:
        assert pdf.Root.ViewerPreferences.Duplex == f"/DuplexFlip{flip.title()}Edge"
        assert pdf.Root.ViewerPreferences.PrintScaling == "/None"


@pytest.mark.parametrize("flip", ["long", "short"])
def test_landscape_cards_turn_the_sheet(tmp_path, flip):
    path, _ = deck(tmp_path, numbered(10, backs=True), "--orientation", "landscape", "--flip", flip)
    assert pdfs.page_sizes(path) == [(297, 210)] * 4
    assert [card.up for card in pages(path)[0].cards(POKER[::-1])] == pytest.approx([-1j] * 9)
    assert cut_out(path, flip, POKER[::-1]) == paired(10)


@pytest.mark.parametrize("size", SIZES)
def test_every_size_is_exact_and_printable(tmp_path, size):
    path, _ = deck(tmp_path, numbered(2, backs=True), "--size", size, "--paper", "letter")
    assert cut_out(path, size=SIZES[size]) == paired(2)
    for page in pages(path):
        for corner in (corner for face in page.faces for corner in face.corners()):
            assert min(corner.real, corner.imag, page.width - corner.real, page.height - corner.imag) > 6.34


@pytest.mark.parametrize(("count", "sheets"), [(1, [1]), (9, [9]), (10, [9, 1]), (18, [9, 9])])
def test_no_sheet_is_blank_or_missing(tmp_path, count, sheets):
    path, _ = deck(tmp_path, [{"name": "Card", "text": "F1", "copies": count}])
    assert [len(page.cards()) for page in pages(path)] == [cards for cards in sheets for _ in "fb"]
    for number, text in enumerate(pdfs.page_texts(path)[::2], 1):
        assert f"cards · sheet {number} of {len(sheets)}" in text


@pytest.mark.parametrize("rows", [[], [{"name": "Card", "text": "None", "copies": 0}]])
def test_a_deck_of_no_cards_is_an_error(tmp_path, rows):
    assert "no cards to print" in deck(tmp_path, rows, status=1)[1]


def test_cards_without_their_own_back_take_the_decks(tmp_path):
    rows = [row if n in (1, 5, 9) else {**row, "back": ""} for n, row in enumerate(numbered(10, backs=True))]
    expected = [(front, back if back in ("B2", "B6", "B10") else "") for front, back in paired(10)]
    assert cut_out(deck(tmp_path, rows)[0]) == expected


def test_cards_with_no_back_at_all_leave_their_slots_empty(tmp_path):
    rows = [row if n in (2, 3) else {**row, "back": ""} for n, row in enumerate(numbered(10, backs=True))]
    run("build", game(tmp_path, rows, settings="back: false"), "--only", "decks", "--paper", "a4", "-o", tmp_path / "o")
    front, back, last, last_back = pages(tmp_path / "o/trial/decks/cards-a4.pdf")
    fronts = {mark(card): card for card in front.cards()}
    assert [mark(card) for card in back.cards()] == ["B3", "B4"]
    for card in back.cards():
        assert is_behind(fronts[f"F{mark(card)[1]}"], card, lambda point: turned_over(point, 210, 297, "long"))
    assert (len(last.cards()), len(last_back.cards())) == (1, 0)


def test_letter_holds_three_rows_and_every_corner_has_a_guide(tmp_path):
    path, _ = deck(tmp_path, numbered(10, backs=True), "--paper", "letter")
    front, back, *_ = pages(path)
    assert sorted({round(card.centre.imag, 2) for card in front.cards()}) == [50.8, 139.7, 228.6]
    assert len(front.cards()) == 9
    assert not back.strokes
    image = pdfs.images(path, 300)[0]
    for card in front.cards():
        for corner in card.corners():
            cross = [line.end - line.start for line in front.strokes if abs(line.middle - corner) < 0.01]
            assert sorted(abs(arm.real) > abs(arm.imag) for arm in cross) == [False, True]
        # The arm that runs along the card's own side is printable, and is still there after the first cut.
        arm = card.at(-POKER[0] / 2, 1 - POKER[1] / 2)
        assert max(colour_at(image, arm, 300)) < 200


def test_a_card_too_large_for_the_paper_is_an_error_giving_both_sizes(tmp_path):
    _, said = deck(tmp_path, numbered(1), "--size", "200x300mm", status=1)
    assert "200 × 300 mm" in said
    assert "210 × 297 mm" in said


def test_a_card_that_cannot_be_folded_on_the_paper_is_an_error(tmp_path):
    assert "beside its back" in deck(tmp_path, numbered(1), "--size", "150x200mm", "--layout", "fold", status=1)[1]


@pytest.mark.parametrize("flip", ["long", "short"])
def test_back_offset_moves_only_the_backs(tmp_path, flip):
    rows = numbered(10, backs=True)
    before = pages(deck(tmp_path, rows, "--flip", flip)[0])
    after = pages(deck(tmp_path, rows, "--flip", flip, "--back-offset", "2,-1")[0])
    assert after[::2] == before[::2]
    for was, now in zip(before[1::2], after[1::2], strict=True):
        moves = [moved.centre - card.centre for card, moved in zip(was.cards(), now.cards(), strict=True)]
        assert moves == pytest.approx([2 - 1j] * len(was.cards()), abs=0.001)


def test_fronts_only(tmp_path):
    path, _ = deck(tmp_path, numbered(10, backs=True), "--layout", "fronts")
    assert [mark(card) for page in pages(path) for card in page.cards()] == [front for front, _ in paired(10)]
    with pikepdf.open(path) as pdf:
        assert "/Duplex" not in pdf.Root.ViewerPreferences


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_folding_on_the_dashed_line_puts_each_back_behind_its_front(tmp_path, paper):
    found = []
    for page in pages(deck(tmp_path, numbered(10, backs=True), "--layout", "fold", "--paper", paper)[0]):
        (crease,) = (line for line in page.strokes if line.dashed)
        along = crease.end - crease.start

        def fold(point, crease=crease, along=along):
            return crease.start + along * ((point - crease.start) / along).conjugate()

        for front in (card for card in page.cards() if mark(card).startswith("F")):
            found += [(mark(front), mark(back)) for back in page.cards() if is_behind(front, back, fold)]
    assert found == paired(10)


def test_bleed_carries_the_art_past_the_cut(tmp_path):
    (tmp_path / "red.png").write_bytes(picture(RED))
    path, _ = deck(tmp_path, [{"name": "Card", "text": "F1", "back": "red.png"}], "--bleed", "3mm")
    front, back = pages(path)
    (face,), (art,) = front.cards((69.5, 94.9)), back.cards((69.5, 94.9))
    assert all(any(abs(line.middle - corner) < 0.01 for line in front.strokes) for corner in face.corners(3))
    image = pdfs.images(path)[1]
    assert all(is_near(colour_at(image, corner), RED) for corner in art.corners(0.5))
    assert not any(is_near(colour_at(image, corner), RED) for corner in art.corners(-0.5))


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_ruler_is_as_long_as_it_says(tmp_path, paper):
    path, _ = deck(tmp_path, numbered(1), "--paper", paper, "--layout", "fronts")
    (strip, *_) = (face for face in pages(path)[0].faces if "100%" in face.words)
    assert "50 mm at 100%" in pdfs.text(path)
    image, (length, depth) = pdfs.images(path, 400)[0], strip.size
    longest = 0
    for down in range(25):
        row = (strip.at(length / 2 - along / 20, down / 10 - depth / 2) for along in range(-20, 1100))
        ink = "".join("#" if max(colour_at(image, point, 400)) < 128 else " " for point in row)
        longest = max([longest, *map(len, ink.split())])
    assert longest / 20 == pytest.approx(50, abs=0.15)


def test_proof_outlines_the_cut_and_the_safe_area(tmp_path):
    assert not any(line.dashed for page in pages(deck(tmp_path, numbered(1))[0]) for line in page.strokes)
    for page in pages(deck(tmp_path, numbered(1), "--proof")[0]):
        (card,) = page.cards()
        for inset, dashed in ((0, False), (3.175, True)):
            starts = [line.start for line in page.strokes if line.dashed == dashed and abs(line.end - line.start) > 50]
            assert len(starts) == 4
            assert all(any(abs(start - corner) < 0.01 for start in starts) for corner in card.corners(inset))


def test_each_deck_counts_its_own_cards(tmp_path):
    prints = """
        decks:
          two: {name: Pair, entries: [card.c0, card.c1]}
          three: {name: Trio, entries: [card]}
    """
    folder = game(tmp_path, numbered(3), {"prints.yaml": prints})
    run("build", folder, "--only", "decks", "--paper", "a4", "-o", tmp_path / "o")
    for name, count in (("two", 2), ("three", 3)):
        cards = pages(tmp_path / f"o/trial/decks/{name}-a4.pdf")[0].cards()
        assert len(cards) == count
        assert all(f"{n} of {count}" in " ".join(card.words) for n, card in enumerate(cards, 1))
