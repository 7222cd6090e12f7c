"""Entries of one name, whose ids depend on their order, edited from two tabs."""

import json

import pytest

from generator.diagnostics import Problem
from generator.preview.studio import cards
from tests.studio.driving import Studio
from tests.support import edit, write_game

FORMATS = {
    "csv": lambda texts: "name,text,subtitle\n" + "".join(f"Guard,{text},Old\n" for text in texts),
    "yaml": lambda texts: "".join(f"- {{name: Guard, text: {text}, subtitle: Old}}\n" for text in texts),
    "json": lambda texts: json.dumps([{"name": "Guard", "text": text, "subtitle": "Old"} for text in texts]),
}
every_format = pytest.mark.parametrize("ending", FORMATS)


def guards(tmp_path, ending, texts=("One", "Two", "Three")):
    studio = Studio(write_game(tmp_path, {"kinds.yaml": "card: {}", f"entries/card.{ending}": FORMATS[ending](texts)}))
    assert handles(studio) == ["guard", "guard-2", "guard-3"]
    return studio


def handles(studio):
    return [one["id"] for one in studio.view(cards.kind_view, kind="card")["entries"]]


def subtitles(studio):
    return [entry.subtitle for entry in studio.game.entries["card"].values()]


def change(studio, handle):
    return studio.do("set-field", kind="card", entry=handle, key="subtitle", was="Old", value="New")


@every_format
@pytest.mark.parametrize("texts", [("One", "Two", "Three"), ("Same", "Same", "Same")])
def test_removing_the_first_leaves_an_edit_to_the_second_on_the_second(tmp_path, ending, texts):
    studio = guards(tmp_path, ending, texts)
    studio.do("remove-entry", kind="card", entry="guard", was=studio.values("card", "guard"))
    assert change(studio, "guard-2")["entry"] == "guard-2"
    with pytest.raises(Problem):
        change(studio, "guard")
    assert subtitles(studio) == ["New", "Old"] and handles(studio) == ["guard-2", "guard-3"]
    assert studio.values("card", "guard-3")["text"] == texts[2]


@every_format
def test_renaming_and_undoing_move_no_edit_to_another_row(tmp_path, ending):
    studio = guards(tmp_path, ending)
    assert studio.set("card", "guard", "name", "Captain")["entry"] == "captain"
    assert studio.values("card", "guard-2")["text"] == "Two"
    studio.do("undo")
    change(studio, "guard-2")
    assert subtitles(studio) == ["Old", "New", "Old"]


@every_format
def test_a_row_is_followed_when_another_program_sorts_or_removes_rows(tmp_path, ending):
    studio = guards(tmp_path, ending)
    (tmp_path / f"entries/card.{ending}").write_text(FORMATS[ending](("Three", "Four", "Two")))
    change(studio, "guard-2")
    with pytest.raises(Problem):
        change(studio, "guard")
    assert subtitles(studio) == ["Old", "Old", "New"]


def test_nothing_is_changed_when_rows_cannot_be_told_apart(tmp_path):
    studio = guards(tmp_path, "csv", ("Same", "Same", "Same"))
    edit(tmp_path / "entries/card.csv", "subtitle\nGuard,Same,Old\n", "subtitle\n")
    with pytest.raises(Problem):
        change(studio, "guard-2")
    assert "New" not in studio.text("entries/card.csv")
