"""Chapters made to break badly, read back from the PDF; and what an edit lays out again."""

import random

import pytest

from tests import pdfs
from tests.book.making import Runner, made
from tests.book.reading import printed_numbers
from tests.support import edit, write_game

LINE = "Words that fill a line or so, and then go on a little further than that. "
TOP, HEIGHT = 21, 168


def awkward(seed):
    """Headings over tall things that would rather not be split."""
    pick, parts = random.Random(seed), ["# Trouble"]
    for _ in range(7):
        tall = pick.choice(
            (
                "\n>\n".join([f"> {LINE * 3}"] * pick.randint(6, 9)),
                "> [!NOTE]\n" + "\n>\n".join([f"> {LINE * 3}"] * pick.randint(5, 8)),
                "| A | B |\n|-|-|\n" + f"| x | {LINE * 5} |\n" * 6,
                LINE * pick.randint(1, 12),
            )
        )
        parts += ["## Heading", *["### Subheading"] * pick.randint(0, 1), *[LINE] * pick.randint(0, 1), tall]
    return "\n\n".join(parts)


@pytest.mark.parametrize(("seed", "columns"), [(0, 1), (1, 1), (2, 1), (3, 2)])
def test_nothing_is_stranded_and_no_page_is_nearly_empty(tmp_path, seed, columns):
    text = awkward(seed)
    files = {"prints.yaml": f"book: {{size: a5, columns: {columns}, omit: contents}}", "rules/1.md": text}
    path = made(write_game(tmp_path / "game", files))
    assert pdfs.text(path).count("further") == text.count("further")
    pages = [[word for word in words if TOP < word.centre[1] < TOP + HEIGHT] for words in pdfs.page_words(path)[2:-2]]
    assert len(pages) > 2
    for words in pages:
        assert max(word.bottom for word in words) > TOP + HEIGHT / 3
        for heading in (word for word in words if word.text.lower().endswith("heading")):
            under = (word for word in words if word.top > heading.centre[1] and abs(word.left - heading.left) < 40)
            assert any(not word.text.lower().endswith("heading") for word in under)


def test_a_banner_that_moves_to_the_next_page_is_printed_once(tmp_path):
    files = {f"rules/{n:02}.md": f"# Title{n}x\n\n{LINE * (3 + n)}" for n in range(24)}
    folder = write_game(tmp_path / "game", {"prints.yaml": "book: {omit: contents, openers: banner}", **files})
    pages = pdfs.page_words(made(folder))
    titles = [(word.text, word.top) for words in pages for word in words if "Title" in word.text and word.top > 17]
    assert [text for text, _ in titles] == [f"Title{n}x" for n in range(24)]
    assert max(top for _, top in titles) < TOP + HEIGHT - 20


@pytest.mark.parametrize("lines", [12, 14])
def test_the_references_banner_is_on_the_page_of_its_first_entry(tmp_path, lines):
    files = {
        "prints.yaml": "book: {omit: [contents, index], openers: banner}",
        "kinds.yaml": "beast: {}",
        "entries/beast.yaml": f"wolf: {{name: Wolf, text: '{LINE * 4}'}}",
        "rules/1.md": "# Play\n\n" + "Short.\n\n" * lines,
    }
    pages = [text.lower() for text in pdfs.page_texts(made(write_game(tmp_path / "game", files)))]
    assert "wolf" in next(text for text in pages if "reference" in text)


def test_stat_blocks_of_one_paragraph_fill_their_pages(tmp_path):
    pick = random.Random(1)
    files = {
        "prints.yaml": "book: {size: a5, omit: [contents, index]}",
        "kinds.yaml": "beast: {}",
        "entries/beast.yaml": "".join(
            f"b{n}: {{name: B{n}, text: '{LINE * pick.randint(1, 14)}'}}\n" for n in range(30)
        ),
        "rules/1.md": "# Lair\n\n```entries\nkind: beast\nstyle: stats\n```\n",
    }
    pages = pdfs.page_words(made(write_game(tmp_path / "game", files)))[2:-2]
    ends = [max(word.bottom for word in words if word.centre[1] < TOP + HEIGHT) for words in pages]
    assert len(ends) > 3 and min(ends) > TOP + HEIGHT * 0.8


def test_a_float_is_never_split(tmp_path):
    note = f"> [!NOTE]\n> Opens. {LINE * 2}Closes.\n\n{{: right}}\n\n"
    text = "# Floats\n\n" + "".join(f"{LINE * n}\n\n{note}{LINE * 9}\n\n" for n in range(5, 13))
    path = made(write_game(tmp_path / "game", {"prints.yaml": "book: {size: a5}", "rules/1.md": text}))
    counts = [(page.count("Opens."), page.count("Closes.")) for page in pdfs.page_texts(path)]
    assert sum(opens for opens, _ in counts) == 8
    assert all(opens == closes for opens, closes in counts)


def test_an_edit_lays_out_one_chapter_and_still_moves_every_number(tmp_path):
    files = {f"rules/{name}.md": f"# {name}\n\nSee [[chapter.c]]. Last of {name}." for name in "abc"}
    game, runner = write_game(tmp_path / "game", {"prints.yaml": "book: {size: a5}", **files}), Runner()
    assert {one[1] for one in printed_numbers(made(game, runner)) if one[0] == "chapter.c"} == {6}
    runner.laid_out.clear()
    edit(game / "rules/a.md", "Last of a.", "\n\n***\n\nMore." * 5)
    assert {one[1] for one in printed_numbers(made(game, runner)) if one[0] == "chapter.c"} == {11}
    assert runner.laid_out == ["chapter.a"]
