"""No word is lost, and none is too small to read."""

import csv
import re
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.model.text import Element, plain, walk
from generator.outputs.cards.splitting import split, steps
from generator.prose.parser import parse
from tests import pdfs
from tests.printing.tools import POKER, RED, deck, game, pages, picture, run, typesetting_here
from tests.support import DATA, write_game


def serial(start, count):
    """Words that are all different, so that a lost or repeated one shows."""
    return " ".join(f"w{number}x" for number in range(start, start + count))


def serials_in(text):
    return [int(number) for number in re.findall(r"w(\d+)x", text, re.IGNORECASE)]


def assert_inside_the_safe_area(path, size=POKER):
    """And clear of each other: overflowing text is still in the PDF, but lies on top of other words."""
    for page, words in zip(pages(path), pdfs.page_words(path), strict=True):
        for card in page.cards(size):
            top_left, _, bottom_right, _ = card.corners(3.175)
            own = [word for word in words if card.holds(complex(*word.centre))]
            for word in own:
                assert top_left.real <= word.left < word.right <= bottom_right.real, word
                assert top_left.imag <= word.centre[1] <= bottom_right.imag, word
                x, y = word.centre
                assert [word] == [one for one in own if one.left < x < one.right and abs(one.centre[1] - y) < 1.5]


@pytest.fixture(scope="module")
def long(tmp_path_factory):
    path = tmp_path_factory.mktemp("long") / "long.pdf"
    said = run("deck", DATA / "inputs/long.csv", "-o", path, "--layout", "fronts").stderr
    with (DATA / "inputs/long.csv").open(encoding="utf-8") as file:
        return path, said, list(csv.DictReader(file))


def test_long_text_loses_no_word(long):
    path, _, rows = long
    printed = "".join(pdfs.text(path).lower().split())
    flowing = re.sub(r"(long)?part\dof\d|sixhundred", "", printed)
    for row in rows:
        assert "".join(row["name"].lower().split()) in printed
        assert "".join(row["text"].lower().split()) in flowing
    assert_inside_the_safe_area(path)


def test_type_shrinks_to_the_limit_and_no_further(long):
    assert min(pdfs.type_sizes(long[0])) == 6.5


def test_only_the_card_that_continues_is_warned_of(long):
    path, said, _ = long
    (count,) = re.findall(r"“Six Hundred” does not fit one card at 6.5 pt, so it continues over (\d) cards", said)
    assert said.count("warning:") == 1
    assert "long.csv:3:" in said
    assert re.findall(r"part (\d) of (\d)", pdfs.text(path)) == [(str(n + 1), count) for n in range(int(count))]
    assert len(pages(path)[0].cards()) == 3 + int(count)


def test_the_art_gives_way_before_the_type_shrinks(tmp_path):
    found = []
    for count in (25, 50, 65, 115):
        path, said = deck(tmp_path, [{"name": "Card", "text": serial(100, count)}], "--layout", "fronts")
        (size,) = (size for size, text in pdfs.type_sizes(path).items() if "w100x" in text)
        found.append((next(word.top for word in pdfs.page_words(path)[0] if word.text == "w100x"), size))
        assert "warning" not in said
    tops, sizes = zip(*found, strict=True)
    assert tops[0] > tops[1] > tops[2] > tops[3]
    assert sizes[1] == sizes[2] > sizes[3] >= 6.5


@pytest.mark.parametrize("theme", ["comic", "classic"])
def test_lists_tables_and_emphasis_carry_on_over_cards(tmp_path, theme):
    items = "\n".join(f"{n + 1}. *{serial(100 + 6 * n, 6)}*" for n in range(25))
    table = "| Left | Right |\n|---|---|\n" + "\n".join(f"| w{250 + 2 * n}x | w{251 + 2 * n}x |" for n in range(25))
    text = f"**{serial(0, 100)}**\n\n{items}\n\n{table}\n\n> {serial(300, 20)}"
    path, _ = deck(tmp_path, [{"name": "Epic", "text": text}], "--layout", "fronts", "--theme", theme)
    assert serials_in(pdfs.text(path)) == list(range(320))
    assert {int(number) for number in re.findall(r" (\d+)\.(?!\d)", pdfs.text(path))} == {*range(1, 26)}
    with_rows = [card.words for card in pages(path)[0].cards() if {*serials_in(" ".join(card.words))} & {250, 299}]
    assert len(with_rows) == 2
    assert all("left" in map(str.lower, words) for words in with_rows)
    assert_inside_the_safe_area(path)


def test_a_long_back_continues_too(tmp_path):
    path, said = deck(tmp_path, [{"name": "Secret", "text": "Short.", "back": serial(0, 200)}])
    front, back = pages(path)
    assert serials_in(pdfs.page_texts(path)[1]) == list(range(200))
    assert len(front.cards()) == len(back.cards()) > 1
    assert "“Secret” does not fit one card" in said
    assert_inside_the_safe_area(path)


def test_wide_titles_tables_and_list_numbers_stay_inside_the_frame(tmp_path):
    rows = [
        {"name": "Year", "text": "1984. A year"},
        {"name": "Twelve", "text": "\n".join(["1. Item"] * 12)},
        {"name": "W" * 40, "text": "|a|b|c|\n|-|-|-|\n|Antidisestablishment|Supercalifragilistic|Word|"},
    ]
    path, _ = deck(tmp_path, rows, "--layout", "fronts", "--numbered", "--title", "WOMWOM " * 4)
    assert "1984." in pdfs.text(path)
    assert_inside_the_safe_area(path)


def test_what_cannot_be_split_is_an_error_naming_the_card(tmp_path):
    assert "“w0x w1x" in deck(tmp_path, [{"name": serial(0, 300), "text": "Short."}], status=1)[1]


word = st.text("abc火", min_size=1, max_size=30)
phrase = st.builds(
    lambda mark, words: f"{mark}{' '.join(words)}{mark}",
    st.sampled_from(["", "*", "**", "***", "`", "~~"]),
    st.lists(word, min_size=1, max_size=4),
)
line = st.lists(phrase, min_size=1, max_size=3).map(" ".join)
lines = st.lists(line, min_size=1, max_size=4)
block = st.one_of(
    line,
    line.map("> {}".format),
    line.map("## {}".format),
    lines.map("\\\n".join),
    lines.map(lambda items: "\n".join(f"- {item}\n  - {item}" for item in items)),
    lines.map(lambda items: "\n".join(f"3. {item}" for item in items)),
    lines.map(lambda rows: "| HEAD | HEAD |\n|-|-|\n" + "\n".join(f"| {row} | {row} |" for row in rows)),
)


def dressed(nodes, tags=()):
    """Each letter, with the elements that it is inside."""
    for node in nodes:
        if isinstance(node, str):
            yield from ((letter, tags) for letter in node if not letter.isspace() and "thead" not in tags)
        else:
            yield from dressed(node.children, (*tags, getattr(node, "tag", "heading")))


@given(st.lists(block, min_size=1, max_size=4), st.integers(1, 12))
def test_splitting_keeps_every_letter_in_order_and_in_its_style(blocks, count):
    whole = rest = parse("\n\n".join(blocks))
    parts = []
    while rest:
        before = steps(rest)
        part, rest = split(rest, count)
        assert steps(rest) == max(0, before - count)
        parts.append(part)
    assert [letter for part in parts for letter in dressed(part)] == list(dressed(whole))
    for part in parts:
        tags = Counter(node.tag for node in walk(part) if isinstance(node, Element))
        assert tags["table"] == tags["thead"] == tags["tbody"], plain(part)


def test_a_handout_over_its_pages_is_an_error_that_says_by_how_much(tmp_path):
    def build(count, status):
        text = "# Notes\n\n" + "\n".join(f"- w{number}x" for number in range(count))
        prints = "handouts:\n  notes: {name: Notes, pages: 1}\n"
        folder = write_game(tmp_path / "trial", {"prints.yaml": prints, "handouts/notes.md": text})
        return run("build", folder, "--only", "handouts", "--paper", "a4", "-o", tmp_path / "o", status=status).stderr

    said = build(80, status=1)
    assert "prints.yaml:2:" in said
    (over,) = re.findall(r"“Notes” takes 2 pages .* allows 1: it is \d+ mm \(about (\d+) lines\) too long", said)
    assert not (tmp_path / "o").exists()
    build(80 - int(over) - 1, status=0)
    (text,) = pdfs.page_texts(tmp_path / "o/trial/handouts/notes-a4.pdf")
    assert serials_in(text) == list(range(80 - int(over) - 1))
    build(80 - int(over) + 4, status=1)


def test_a_handout_that_ends_with_a_full_page_picture_still_gets_the_largest_type(tmp_path):
    files = {
        "prints.yaml": "handouts:\n  notes: {name: Notes, pages: 2}\n",
        "handouts/notes.md": f"# Notes\n\n{serial(0, 60)}\n\n![A map](../art/map.png)\n{{: page}}\n",
        "art/map.png": picture(RED, (2100, 2970)),
    }
    run("build", write_game(tmp_path / "trial", files), "--only", "handouts", "--paper", "a4", "-o", tmp_path / "o")
    path = tmp_path / "o/trial/handouts/notes-a4.pdf"
    assert len(pdfs.page_texts(path)) == 2
    assert [size for size, text in pdfs.type_sizes(path).items() if "w30x" in text] == [pytest.approx(12.3, abs=0.05)]


def test_a_long_notice_is_printed_whole_in_the_margin(tmp_path):
    details = {"game.yaml": f"format: 1\ntitle: Trial\ncredits: {{notice: {serial(0, 150)}}}\n"}
    run("build", game(tmp_path, [{"name": "Card"}], details), "--only", "decks", "-o", tmp_path / "o")
    for paper in ("a4", "letter"):
        assert serials_in(pdfs.page_texts(tmp_path / f"o/trial/decks/cards-{paper}.pdf")[0]) == list(range(150))


def test_anchors_hold_both_corners_although_weasyprint_documents_a_point():
    with typesetting_here():
        from generator.pdf.typesetting.typesetter import typesetter

        css = "@page {margin: 0} #box {position: absolute; left: 96px; top: 192px; width: 48px; height: 96px}"
        (page,), _ = typesetter((css,), ()).lay_out('<div id="box"></div>', {})
    assert page.page.anchors["box"] == (96, 192, 144, 288)
    box = page.boxes["box"]
    assert (box.left, box.top, box.width, box.height) == pytest.approx((25.4, 50.8, 12.7, 25.4))
