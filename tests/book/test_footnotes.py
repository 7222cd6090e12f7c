"""Footnotes that are long, repeated, nested or on headings, read back from the PDF."""

import re

import pikepdf
import pytest

from tests import pdfs
from tests.book.making import made, made_handout
from tests.book.reading import overlapping, page_with
from tests.printing.tools import picture
from tests.support import rulepress, write_game

LINE = "Words that fill a line or so, and then go on a little further than that. "
NOTED = """# Title[^t]

Opening words.

## Tides[^h]

| Ebb | Flood |
|-|-|
| Low | High |

First[^a] and second[^b] and again[^a].

> [!GM]
> Hidden[^g] and shared[^s].

Open[^s].

[^t]: Teak.
[^h]: Hazel.
[^a]: Ash[^i].
[^i]: Ivy.
[^b]: Birch:

    5. Smoke
    6. Fire
[^g]: Traitor[^n].
[^n]: Poisoner.
[^s]: Spruce.
"""


def printed(tmp_path, product, text, columns=1):
    if product == "handout":
        return made_handout(tmp_path, text, f"columns: {columns}")
    files = {"prints.yaml": f"book: {{size: a5, columns: {columns}}}", "rules/1.md": text}
    return made(write_game(tmp_path / "game", files))


@pytest.mark.parametrize(("product", "columns", "count"), [("book", 1, 1000), ("book", 2, 1000), ("handout", 2, 3000)])
def test_a_long_footnote_starts_under_its_mark_and_runs_on(tmp_path, product, columns, count):
    words = [f"note{n}x" for n in range(count)]
    text = f"# Long\n\n{LINE * 3}Marked[^a] twice[^b].\n\n{LINE * 30}\n\n[^a]: {' '.join(words)}\n[^b]: Birch."
    path = printed(tmp_path, product, text, columns)
    assert re.findall(r"note\d+x|Birch", pdfs.text(path)) == [*words, "Birch"]
    assert pdfs.text(path).count("further") == 33
    assert page_with(path, "Marked") == page_with(path, "1. note0x") < page_with(path, "2. Birch")
    height = pdfs.page_sizes(path)[0][1]
    for page in pdfs.page_words(path):
        assert not overlapping(page)
        assert all(10 < word.top < height - 10 for word in page if word.text.startswith("note"))


@pytest.mark.parametrize("product", ["book", "handout"])
def test_each_note_is_printed_once_with_its_number_at_every_mark(tmp_path, product):
    text = "".join(pdfs.text(printed(tmp_path, product, NOTED)).lower().split())
    assert "1.teak.2.hazel.3.ash4.4.ivy.5.birch:5.smoke6.fire6.spruce." in text
    for marked in ("title1", "tides2", "first3andsecond5andagain3.", "open6."):
        assert marked in text
    assert not re.search(r"traitor|poisoner|\[\^", text)


def test_a_heading_has_no_mark_in_the_contents_or_bookmarks(tmp_path):
    path = printed(tmp_path, "book", NOTED)
    assert "Hazel" not in pdfs.page_texts(path)[2]
    with pikepdf.open(path) as pdf, pdf.open_outline() as outline:
        assert [one.title for item in outline.root for one in item.children] == ["Tides"]


def test_a_note_on_the_title_of_a_manuscript_stays_off_its_cover(tmp_path):
    (tmp_path / "rules.md").write_text(NOTED)
    rulepress("book", tmp_path / "rules.md", "--size", "a5", "-o", tmp_path / "book.pdf")
    assert pdfs.text(tmp_path / "book.pdf").lower().count("teak") == 1


def test_a_long_hebrew_footnote_keeps_its_words_apart(tmp_path):
    text = f"# פרק\n\nאחת[^a]\n\n[^a]: {'אחת *שתיים* שלוש ארבע חמש ' * 200}"
    pages = pdfs.page_words(printed(tmp_path, "book", text))
    assert sum(word.text in ("שתיים", "שתיים"[::-1]) for words in pages for word in words) == 200


def test_a_note_in_columns_that_have_no_room_under_them_goes_to_the_next_page(tmp_path):
    pictures = "![A](art/wide.png)\n{: 78%}\n\n![A](art/wide.png)"
    chart, entries = "```odds\ndice: d4\n```", "```entries\nkind: thing\nstyle: stats\n```"
    blocks = ["# Play", "Start.", "***", pictures, f"{LINE}One[^a] {LINE * 2}", "Short.", chart]
    blocks += [f"{LINE * 2}Two[^b] {LINE}", entries, f"[^a]: Ash\n[^b]: Birch {LINE}"]
    files = {
        "game.yaml": "format: 1\ntitle: Trial\ntheme: {name: classic}",
        "art/wide.png": picture((200, 220, 240), (1500, 700)),
        "kinds.yaml": "thing: {}",
        "entries/thing.yaml": "".join(f"e{n}: {{name: E{n}, text: '{LINE * 2}'}}\n" for n in range(4)),
        "prints.yaml": "book: {columns: 2, openers: run-on, omit: [contents, index, reference]}",
        "rules/1.md": "\n\n".join(blocks),
    }
    assert re.findall("Ash|Birch", pdfs.text(made(write_game(tmp_path / "game", files)))) == ["Ash", "Birch"]
