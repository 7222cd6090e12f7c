"""Whole text files in the history, and undoing one step while later ones stay."""

import codecs
import random

import pytest

from generator.diagnostics import Problem
from generator.pipeline.merging import merged
from generator.pipeline.saving import Conflict
from generator.preview.editing.text_files import TextFile
from tests.studio.driving import Studio
from tests.support import tree, write_game

SHEET = "name,cost\nAsh,1\nBirch,2\nCedar,3\n"


@pytest.fixture
def studio(tmp_path):
    files = {"kinds.yaml": "tree: {fields: {cost: integer}}", "entries/tree.csv": SHEET}
    return Studio(write_game(tmp_path / "wood", files))


def remove(studio, entry):
    return studio.do("remove-entry", kind="tree", entry=entry, was=studio.values("tree", entry))["step"]


def test_a_file_is_made_changed_and_removed_and_each_is_undone(studio):
    start = tree(studio.folder)
    studio.do("set-file", file="rules/01-play.md", was=None, text="# Play\n")
    studio.do("set-file", file="rules/01-play.md", was="# Play\n", text="# Play\n\n[[broken")
    studio.do("set-file", file="rules/01-play.md", was="# Play\n\n[[broken", text="# Play\n\n[[ash]]")
    with pytest.raises(Conflict):
        studio.do("set-file", file="rules/01-play.md", was=None, text="")
    studio.do("set-file", file="rules/01-play.md", was="# Play\n\n[[ash]]", text=None)
    assert tree(studio.folder) == start
    for wanted in ("# Play\n\n[[ash]]", "# Play\n", None):
        studio.do("undo")
        assert TextFile(studio.folder, "rules/01-play.md").text == wanted


def test_a_file_keeps_its_encoding_and_each_line_its_ending(studio):
    (path := studio.folder / "notes.txt").write_bytes(codecs.BOM_UTF16_LE + "é\r\nb\nc".encode("utf-16-le"))
    studio.do("set-file", file="notes.txt", was="é\nb\nc", text="é\nnew\nb\nc\nd")
    assert path.read_bytes() == codecs.BOM_UTF16_LE + "é\r\nnew\r\nb\nc\r\nd".encode("utf-16-le")


@pytest.mark.parametrize("name", ["../x.md", "/x.md", ".git/x.md", "a\\..\\x.md", "x.py", "", "a//b.md"])
def test_only_plain_text_files_of_the_game_are_written(studio, name):
    start = tree(studio.folder.parent)
    with pytest.raises(Problem):
        studio.do("set-file", file=name, was=None, text="x")
    assert tree(studio.folder.parent) == start


def test_one_step_is_undone_and_later_ones_stay(studio):
    step = remove(studio, "birch")
    studio.set("tree", "cedar", "cost", "9")
    studio.do("undo-step", step=step)
    assert studio.text("entries/tree.csv") == SHEET.replace("3", "9")
    with pytest.raises(Problem, match="undone already"):
        studio.do("undo-step", step=step)
    for _ in range(3):
        studio.do("undo")
    assert studio.text("entries/tree.csv") == SHEET


def test_a_step_is_not_undone_over_later_changes_to_its_text(studio):
    step = studio.set("tree", "ash", "cost", "5")["step"]
    studio.set("tree", "ash", "tags", ["tall"])
    with pytest.raises(Conflict, match="cannot be undone alone"):
        studio.do("undo-step", step=step)
    step = remove(studio, "cedar")
    text = studio.text("entries/tree.csv")
    studio.do("set-file", file="entries/tree.csv", was=text, text=text.replace("name,cost", "cost,name"))
    with pytest.raises(Conflict):
        studio.do("undo-step", step=step)


@pytest.mark.parametrize("seed", range(20))
def test_changes_to_different_lines_are_both_kept(seed):
    chance = random.Random(seed)
    lines = [b"line %d\n" % number for number in range(12)]
    first, second = chance.randrange(5), chance.randrange(6, 12)
    changes = {at: chance.choice([b"", b"new %d\n" % at, lines[at] + b"more %d\n" % at]) for at in (first, second)}

    def version(*changed):
        return b"".join(changes[at] if at in changed else line for at, line in enumerate(lines))

    assert merged(version(), version(first), version(second)) == version(first, second)
    assert merged(version(), version(second), version(first)) == version(first, second)
