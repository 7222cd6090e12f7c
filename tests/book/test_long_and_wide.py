"""Numbered lists, wide tables, long boxes, long contents and right-to-left numerals, read back from the PDF."""

import json
import re

import pytest

from generator.outputs.html.directions import with_own_directions
from tests import pdfs
from tests.book.making import made, made_handout
from tests.book.reading import overlapping, page_with
from tests.support import rulepress, write_game

LINE = "It lurks in the reeds and drags down any boat that passes after dark. "


def book(tmp_path, text, settings="size: a5", language="en", **files):
    game = f"format: 1\ntitle: Trial\ntheme: classic\nlanguage: {language}"
    files |= {"game.yaml": game, "prints.yaml": f"book: {{{settings}, omit: [contents, index]}}", "rules/1.md": text}
    return made(write_game(tmp_path / "game", files))


def table(columns, rows=9, heading="Head"):
    lines = [[f"{heading}{n}x" for n in range(columns)], ["-"] * columns]
    lines += [[f"r{row}c{n}x" for n in range(columns)] for row in range(rows)]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def assert_whole_and_clear(path, columns):
    assert len(set(re.findall(r"r\dc\d+x", pdfs.text(path)))) == columns * 9
    width = pdfs.page_sizes(path)[0][0]
    for words in pdfs.page_words(path):
        assert not overlapping(words)
        assert all(word.left > 8 and word.right < width - 8 for word in words)


def test_a_list_keeps_its_numbers_from_column_to_column_and_page_to_page(tmp_path):
    text = "# Lists\n\nRoll.\n\n" + "".join(f"{n}. Item{n}x\n" for n in range(5, 105))
    for path in (book(tmp_path, text, "size: a5, columns: 2"), made_handout(tmp_path, text, "columns: 2")):
        words = [(page, word) for page, found in enumerate(pdfs.page_words(path)) for word in found]
        places = {word.text: (page, round(word.top)) for page, word in words}
        assert all(places[f"{n}."] == places[f"Item{n}x"] for n in range(5, 105))


def test_a_list_keeps_its_numbers_from_card_to_card(tmp_path):
    items = "".join(f"{n}. Item{n}x burns all night long here\n" for n in range(5, 40))
    (tmp_path / "cards.csv").write_text(f'name,text\nFire,"Roll.\n\n{items}"\n')
    rulepress("deck", tmp_path / "cards.csv", "-o", tmp_path / "cards.pdf")
    assert "part 2 of" in pdfs.text(tmp_path / "cards.pdf")
    tops = {word.text: round(word.top) for word in pdfs.page_words(tmp_path / "cards.pdf")[0]}
    assert all(tops[f"{n}."] == tops[f"Item{n}x"] for n in range(5, 40))


@pytest.mark.parametrize(("language", "heading"), [("en", "Head"), ("he", "ראש")])
def test_a_wide_table_spans_both_columns(tmp_path, language, heading):
    text = f"# Pilot\n\n{LINE * 5}\n\n{table(10, heading=heading)}\n\n{LINE * 40}"
    path = book(tmp_path, text, "size: letter, columns: 2", language)
    assert_whole_and_clear(path, 10)
    row = [word for words in pdfs.page_words(path) for word in words if word.text.startswith("r0c")]
    assert len({round(word.top) for word in row}) == 1


def test_a_wide_table_spans_a_handout(tmp_path):
    path = made_handout(tmp_path, f"{LINE * 5}\n\n{table(11)}\n\n{LINE * 20}", "columns: 2")
    assert_whole_and_clear(path, 11)
    assert pdfs.text(path).count("Head3x") == 1


def test_a_table_too_wide_for_any_page_becomes_labelled_lines(tmp_path):
    text = f"# Pilot\n\n{LINE}\n\n{table(24)}\n\n{LINE * 9}"
    for path in (book(tmp_path, text, "size: a5, columns: 2"), made_handout(tmp_path, text, "columns: 2")):
        assert_whole_and_clear(path, 24)
        assert re.search(r"Head23x:\sr8c23x", pdfs.text(path))


@pytest.mark.parametrize(("style", "paragraphs"), [("stats", 9), ("stats", 3), ("notes", 9), ("list", 9)])
def test_long_boxes_flow_from_the_banner_through_every_column(tmp_path, style, paragraphs):
    beasts = [
        {"name": f"Toad{n}x", "hp": 9, "text": "\n\n".join([LINE * 3] * paragraphs)} for n in range(36 // paragraphs)
    ]
    files = {"kinds.yaml": "beast: {fields: {hp: integer}}", "entries/beast.json": json.dumps(beasts)}
    path = book(
        tmp_path, f"# Beasts\n\n```entries\nkind: beast\nstyle: {style}\n```", "size: letter, columns: 2", **files
    )
    assert pdfs.text(path).count("lurks") == 108
    assert page_with(path, "Toad0x") == 3
    for words in pdfs.page_words(path)[2:-2]:
        for is_left in (True, False):
            assert max(word.bottom for word in words if word.text == "dark." and (word.left < 108) == is_left) > 160


def test_contents_of_many_chapters_start_under_their_banner(tmp_path):
    files = {f"rules/{part}/{n:02}.md": f"# Note {part}{n}x\n\nOne line." for part in "abc" for n in range(20)}
    path = made(write_game(tmp_path / "game", {"prints.yaml": "book: {columns: 2}", **files}))
    assert page_with(path, "Contents") == page_with(path, "a0x")


NUMERALS = ["4–5", "11-12", "2d6+1", "1d8−2", "−3", "+2", "7+", "10%–20%", "1.5–2.5", "−2–0", "d6×10"]


@pytest.mark.parametrize(("language", "word"), [("he", "נזק"), ("ar", "ضرر")])
def test_numerals_read_from_left_to_right_in_right_to_left_text(tmp_path, language, word):
    rows = "".join(f"| {one} | {word} {one} {word} |\n" for one in NUMERALS)
    path = book(tmp_path, f"# {word}\n\n| {word} | {word} |\n|-|-|\n{rows}", language=language)
    printed = [one.text for one in pdfs.page_words(path)[2]]
    assert [printed.count(one) for one in NUMERALS] == [2] * len(NUMERALS)


@pytest.mark.parametrize("numerals", [*NUMERALS, "2d6 + 3"])
def test_the_site_isolates_numerals(numerals):
    assert f"\u2066{numerals}\u2069" in with_own_directions(f"<p>נזק {numerals} נזק</p>")


def test_a_dash_between_clauses_joins_no_numbers():
    assert "\u2066" not in with_own_directions("<p>תוצאה 6 – 2 נזק ב-3 סיבובים</p>")
