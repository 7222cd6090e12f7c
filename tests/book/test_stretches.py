"""A very long chapter or reference is set in stretches, and reads as if it were not."""

import json
import random
import re

import pypdfium2
import pytest

from generator.model.book import TRIMS
from generator.outputs.book import stretches
from generator.outputs.book.layout import PageLayout
from tests import pdfs
from tests.book.making import Runner, made
from tests.support import edit, write_game

NAMES = [f"{letter}beast{number}" for letter in "ABCDEF" for number in range(8)]
LISTED = "# Lair\n\nSee [[fbeast5]].\n\n```entries\nkind: beast\nstyle: {}\n```\n"
UNLISTED = "# Lair\n\nSee [[fbeast5]].\n"


def waits(seed, most):
    return "It waits. " * random.Random(seed).randint(3, most)


def game_with(folder, chapter, columns=1, has_beasts=False):
    files = {"prints.yaml": f"book: {{size: a5, columns: {columns}, omit: [contents, index, glossary]}}\n"}
    if has_beasts:
        beasts = [{"name": name, "text": f"It is {name}x.\n\n{waits(name, 75)}"} for name in NAMES]
        files |= {"kinds.yaml": "beast: {style: stats}\n", "entries/beast.json": json.dumps(beasts)}
    return write_game(folder / "game", {**files, "rules/1.md": chapter})


def cut_book(game, monkeypatch, runner):
    """The book, with its long passage in at least three stretches."""
    monkeypatch.setattr(stretches, "MOST_PAGES", 5)
    monkeypatch.setattr(stretches, "STRETCH_PAGES", 5)
    book = made(game, runner)
    assert max(map(runner.laid_out.count, runner.laid_out)) >= 3
    return book


def fills(book):
    """How far down its text area each page of the chapter is filled, except the last."""
    layout = PageLayout(TRIMS["a5"], 1, trimmed=True)
    inside = ([one for one in words if one.top < layout.top + layout.height] for words in pdfs.page_words(book)[2:-2])
    return [(max(word.bottom for word in words) - layout.top) / layout.height for words in inside]


@pytest.mark.parametrize(
    ("chapter", "columns"),
    [(LISTED.format("stats"), 2), (LISTED.format("table"), 1), (UNLISTED, 1)],
    ids=["stats", "table", "reference"],
)
def test_each_page_holds_what_it_would_with_no_cuts(tmp_path, monkeypatch, chapter, columns):
    game = game_with(tmp_path, chapter, columns, has_beasts=True)
    whole = pdfs.page_texts(made(game))
    book = cut_book(game, monkeypatch, Runner())
    pages = pdfs.page_texts(book)
    assert [page.split() for page in pages] == [page.split() for page in whole]
    assert sorted(re.findall(r"(\w+\d)x\.", " ".join(pages))) == NAMES
    titles = [mark.get_title() for mark in pypdfium2.PdfDocument(book).get_toc()]
    assert len(titles) == len(set(titles)) and "Lair" in titles
    (cited,) = re.findall(r"see p\.\s(\d+)", " ".join(pages))
    assert "Fbeast5" in pages[int(cited) - 1]


def test_an_edit_that_moves_no_cut_sets_only_its_stretch(tmp_path, monkeypatch):
    game, runner = game_with(tmp_path, LISTED.format("stats"), has_beasts=True), Runner()
    cut_book(game, monkeypatch, runner)
    runner.laid_out.clear()
    edit(game / "entries/beast.json", "It is Abeast1x", "It was Abeast1x")
    assert "It was Abeast1x" in pdfs.text(made(game, runner))
    assert len(runner.laid_out) == 1


def test_pages_of_a_list_of_entries_are_full(tmp_path, monkeypatch):
    book = cut_book(game_with(tmp_path, LISTED.format("list"), has_beasts=True), monkeypatch, Runner())
    assert min(fills(book)) > 0.8
    assert re.findall(r"(\w+\d)x\.", pdfs.text(book)) == NAMES


@pytest.mark.parametrize("columns", [1, 2])
def test_pages_are_full_though_none_ends_between_paragraphs(tmp_path, monkeypatch, columns):
    paragraphs = (f"Start{number}. {'Rain falls. ' * 150}End{number}." for number in range(24))
    book = cut_book(game_with(tmp_path, "# Lair\n\n" + "\n\n".join(paragraphs), columns), monkeypatch, Runner())
    assert min(fills(book)) > 0.8
    text = pdfs.text(book)
    assert all(text.count(f"{word}{number}.") == 1 for word in ("Start", "End") for number in range(24))
    assert text.count("Rain") == 24 * 150


def test_footnotes_are_numbered_on_and_printed_once(tmp_path, monkeypatch):
    parts = [
        f"## Part {n}\n\n{waits(n, 90)}[^{n}]\n\n[^{n}]: Note{n}. {'It adds. ' * (90 if n % 8 == 0 else 2)}"
        for n in range(1, 31)
    ]
    game = game_with(tmp_path, "# Lair\n\n" + "\n\n".join(parts) + "\n\nAgain.[^1]\n")
    text = pdfs.text(cut_book(game, monkeypatch, Runner()))
    assert re.findall(r"(\d+)\.\s+Note(\d+)", text) == [(str(n), str(n)) for n in range(1, 31)]
    assert re.search(r"Again\.\s?1\b", text)


def test_a_plate_keeps_no_footnote_from_a_page_that_is_dropped(tmp_path, monkeypatch):
    """The first stretch ends with a note that runs over onto the plate, which is laid out after it."""
    before = "Rain falls.\n\n" * 70
    note = f"[^1]: {'It adds. ' * 800}\n"
    chapter = f"# Lair\n\n> A map.\n{{: page}}\n\n{before}Here.[^1]\n\n{before * 3}{note}"
    text = pdfs.text(cut_book(game_with(tmp_path, chapter), monkeypatch, Runner()))
    assert text.count("adds") == 800 and text.count("A map") == 1
