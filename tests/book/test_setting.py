"""How a book is set when its author has chosen nothing, and the settings that change that."""

import random
import re

import pypdfium2
import pytest

from generator.diagnostics import Report
from generator.load.game import load_game
from generator.model.book import TRIMS
from generator.outputs.book.layout import PageLayout
from generator.outputs.book.plan import Plan
from tests import pdfs
from tests.book.fullness import column_fills
from tests.book.making import made
from tests.book.reading import printed_numbers
from tests.support import rulepress, write_game

WORDS = ("the", "tide", "turns", "and", "a", "keeper", "rolls", "two", "dice", "against", "it", "unquestionably")


def prose(count, seed=0):
    return " ".join(random.Random(seed).choices(WORDS, k=count)) + "."


def chapters(count, words, front=""):
    return {f"rules/{n:03}.md": f"{front}# Note{n}x\n\n{prose(words, n)}" for n in range(count)}


def book(folder, settings, files):
    return write_game(folder / "game", {"prints.yaml": f"book: {{size: a5, {settings}}}", **files})


@pytest.mark.parametrize(
    ("count", "words", "front", "openers"),
    [
        (5, 900, "", "banner"),
        (30, 900, "", "plain"),
        (30, 350, "", "run-on"),
        (30, 60, "", "run-on"),
        (30, 60, "---\nicons: [lighthouse]\n---\n", "banner"),
    ],
)
def test_openers_suit_the_material(tmp_path, count, words, front, openers):
    game = load_game(book(tmp_path, "", chapters(count, words, front)), Report())
    assert Plan(game, PageLayout(TRIMS["a5"], 1, trimmed=True)).openers == openers


def test_many_short_notes_take_few_pages(tmp_path):
    path = made(book(tmp_path, "", chapters(150, 67)))
    pages = pdfs.page_texts(path)
    assert 25 <= len(pages) <= 42
    numbers = printed_numbers(path)
    assert len(numbers) == 150 and all(printed == true for _, printed, true, _ in numbers)


def test_notes_run_on_under_their_part_and_name_their_stat_block_once(tmp_path):
    files = {f"rules/Beasts/{name}.md": f"```statblock\nname: {name}\nac: 12\n```" for name in ("Newt", "Toad")}
    path = made(book(tmp_path, "openers: run-on, omit: contents", files))
    page = pdfs.page_texts(path)[2].lower()
    assert [page.count(name) for name in ("beasts", "newt", "toad", "12")] == [1, 1, 1, 2]
    with pypdfium2.PdfDocument(path) as pdf:
        assert [(mark.get_title(), mark.level) for mark in pdf.get_toc()][-3:] == [
            ("Beasts", 0),
            ("Newt", 1),
            ("Toad", 1),
        ]


def test_plain_openers_start_pages_and_credits_have_no_number(tmp_path):
    files = {**chapters(2, 20), "rules/9.md": "# Licence\n\nFree to all."}
    game = book(tmp_path, "openers: plain", files)
    contents, *pages = (re.sub(r"\s", "", page).lower() for page in pdfs.page_texts(made(game))[2:-1])
    assert "2.note1x" in contents and "licence" in contents and "3.licence" not in contents
    assert [re.findall(r"chapter\d", page) for page in pages] == [["chapter1"], ["chapter2"], []]
    rulepress("build", game, "--only", "site", "-o", tmp_path / "out")
    site = "".join(one.read_text("utf-8") for one in tmp_path.glob("out/**/*.html"))
    assert "Free to all" in site and "Chapter 2" in site and "Chapter 3" not in site


@pytest.mark.parametrize(("settings", "is_flush"), [("justify: true", True), ("columns: 2", False)])
def test_justified_and_narrow_text_is_hyphenated(tmp_path, settings, is_flush):
    words = pdfs.page_words(made(book(tmp_path, f"omit: contents, {settings}", chapters(1, 220))))[2]
    lines = {round(word.top): word for word in sorted(words, key=lambda word: word.right) if 75 < word.top < 110}
    assert any(word.text.endswith("-") for word in words)
    edges = [word.right for word in lines.values()]
    assert len(edges) > 5 and (max(edges) - min(edges) < 0.5) == is_flush


def test_no_line_of_a_paragraph_is_alone_on_a_page(tmp_path):
    text = "\n\n".join(" ".join([f"w{n:02}"] * (30 + n * 7 % 40)) for n in range(50))
    pages = pdfs.page_words(made(book(tmp_path, "omit: contents", {"rules/1.md": f"# Lines\n\n{text}"})))[2:-1]
    assert len(pages) > 3
    for words in pages:
        for name in {word.text for word in words if re.fullmatch(r"w\d\d", word.text)}:
            assert len({round(word.top) for word in words if word.text == name}) > 1


@pytest.mark.parametrize(("size", "columns"), [("a5", 1), ("a4", 2)])
def test_no_column_stops_short(tmp_path, size, columns):
    fills = column_fills(tmp_path, 1, size, columns, 60 * columns)
    assert len(fills) > 5 and min(fills) > 0.8


@pytest.mark.parametrize(("omit", "shown"), [("index", True), ("[index, reference]", False)])
def test_the_reference_has_the_stat_blocks_of_listed_kinds(tmp_path, omit, shown):
    files = {
        "kinds.yaml": "beast: {fields: {size: text, temper: text}, stats: [line: [size, temper]]}\n"
        "frame: {listed: false}",
        "entries/beast.yaml": "newt: {name: Newt, size: Huge, temper: sullen}",
        "entries/frame.yaml": "gilt: {name: Gilt, text: Curly.}",
        "rules/1.md": "# Play\n\nFeed the [[beast.newt]] in its [[frame.gilt]].",
    }
    text = pdfs.text(made(book(tmp_path, f"omit: {omit}", files)))
    assert ("Huge, sullen" in text, "Reference" in text, "see p." in text) == (shown,) * 3
    assert "in its Gilt." in text and "Curly" not in text


def test_a_stat_block_in_a_chapter_needs_no_labels_on_its_type_line(tmp_path):
    files = {
        "kinds.yaml": "beast: {fields: {size: text, might: integer}, stats: [line: [size], table: [might]]}",
        "entries/beast.yaml": "newt: {name: Newt, size: Huge, might: 25}",
        "rules/1.md": "# Beasts\n\n```entries\nkind: beast\n```",
    }
    text = pdfs.text(made(book(tmp_path, "", files)))
    assert "Huge" in text and "25" in text and "Size" not in text


def test_a_table_of_long_cells_spans_two_columns(tmp_path):
    rows = "".join(f"| {prose(9)} | {prose(9)} | Last {prose(9)} |\n" for _ in range(4))
    text = f"# Careers\n\n{prose(60)}\n\n| Aye | Bee | Cee |\n|-|-|-|\n{rows}"
    game = write_game(tmp_path / "game", {"prints.yaml": "book: {size: a4, columns: 2}", "rules/1.md": text})
    heads = {word.text: word.left for word in pdfs.page_words(made(game))[-2]}
    assert heads["Cee"] - heads["Aye"] > 70


def test_a_manuscript_is_set_in_its_language_and_in_two_columns(tmp_path):
    (tmp_path / "a.md").write_text(f'# Spiel\n\nSie sagt "Halt".\n\n{prose(300)}', "utf-8")
    rulepress("book", tmp_path / "a.md", "--language", "de", "-o", tmp_path / "a.pdf")
    assert "„Halt“" in pdfs.text(tmp_path / "a.pdf")
    body = [word for word in pdfs.page_words(tmp_path / "a.pdf")[-2] if word.text in WORDS]
    assert any(word.left > 110 for word in body) and not any(word.left < 101.8 < word.right for word in body)


def test_a_word_with_a_style_of_its_own_inside_italics_is_not_cut(tmp_path):
    styled = ("**blacksmith**", "[lanternlight](https://example.org)", "`hammerstone`")
    text = "".join(f"*{'by ' * count}{word} too.*\n\n" for word in styled for count in range(18, 27))
    printed = pdfs.text(made(book(tmp_path, "", {"rules/1.md": f"# Road\n\n{text}*See **{'w' * 90}** too.*"})))
    assert [printed.split().count(word) for word in ("blacksmith", "lanternlight", "hammerstone")] == [9, 9, 9]
    assert "w" * 90 in "".join(printed.split())
