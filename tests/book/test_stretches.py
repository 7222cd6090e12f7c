"""A very long chapter or reference is set in stretches, and reads as if it were not."""

import json
import re

import pypdfium2
import pytest

from generator.outputs.book import stretches
from tests import pdfs
from tests.book.making import Runner, made
from tests.support import edit, write_game

NAMES = [f"{letter}beast{number}" for letter in "ABCDEF" for number in range(6)]
FILES = {
    "kinds.yaml": "beast: {style: stats}\n",
    "entries/beast.json": json.dumps(
        [{"name": name, "text": f"It is {name}x. " + "It waits. " * 30} for name in NAMES]
    ),
    "prints.yaml": "book: {size: a5, omit: [contents, index, glossary]}\n",
}


@pytest.fixture(autouse=True)
def short_stretches(monkeypatch):
    monkeypatch.setattr(stretches, "MOST_PAGES", 2)


@pytest.mark.parametrize(
    "chapter", ["# Lair\n\nSee [[fbeast5]].\n\n```entries\nkind: beast\n```\n", "# Lair\n\nSee [[fbeast5]].\n"]
)
def test_every_entry_is_there_once_and_an_edit_sets_only_its_stretch(tmp_path, chapter):
    game, runner = write_game(tmp_path / "game", FILES | {"rules/1.md": chapter}), Runner()
    pages = pdfs.page_texts(made(game, runner))
    assert re.findall(r"(\w+\d)x\.", " ".join(pages)) == NAMES
    cut = max(set(runner.laid_out), key=runner.laid_out.count)
    assert runner.laid_out.count(cut) >= 3
    titles = [mark.get_title() for mark in pypdfium2.PdfDocument(tmp_path / "book.pdf").get_toc()]
    assert len(titles) == len(set(titles)) and "Lair" in titles
    (cited,) = re.findall(r"see p\.\s(\d+)", " ".join(pages))
    assert "Fbeast5x" in pages[int(cited) - 1]

    runner.laid_out.clear()
    edit(game / "entries/beast.json", "Abeast1x. It waits", "Abeast1x. It walks")
    made(game, runner)
    assert runner.laid_out == [cut]


def test_a_cut_falls_at_a_heading_and_never_after_one(tmp_path):
    parts = (f"## Part{number}\n\n" + f"{'Rain falls. ' * 20}\n\n" * 3 for number in range(12))
    game, runner = write_game(tmp_path / "game", {"rules/1.md": "# Lair\n\n" + "".join(parts)}), Runner()
    jobs, usual = [], runner.run
    runner.run = lambda job: jobs.append(job) or usual(job)
    made(game, runner)
    later = [passage for job in jobs for passage in getattr(job, "passages", ()) if passage.continues]
    assert later and all(passage.nodes[0].level == 2 for passage in later)


def test_a_chapter_only_half_as_long_again_as_a_stretch_stays_whole():
    assert stretches.stretches(("a", "b", "c"), len) == [("a", "b", "c")]
    assert stretches.stretches(("a", "b", "c", "d"), len) == [("a", "b"), ("c", "d")]
