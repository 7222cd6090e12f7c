"""The studio replaces nothing but what it was asked to, and what it writes in a CSV file stays text."""

import csv
import io
from pathlib import Path

import pytest

from generator.diagnostics import Problem
from generator.pipeline.saving import Change, Conflict, write
from tests.load.helpers import cards
from tests.printing.tools import BLUE, RED, picture
from tests.studio.driving import Studio
from tests.support import tree, write_game


def opened(tmp_path, files):
    return Studio(write_game(tmp_path, {"kinds.yaml": "card: {fields: {bonus: {type: integer, default: 0}}}"} | files))


@pytest.mark.parametrize(
    "content", ["- {title: A, desc: x}\n" * 9, "Some notes of mine", "a: {name: A}\nnew-card: an idea\n", "- one\n"]
)
def test_a_new_entry_replaces_nothing_that_could_not_be_read(tmp_path, content):
    studio = opened(tmp_path, {"entries/card.yaml": content})
    try:
        studio.do("add-entry", kind="card")
    except Problem:
        assert studio.text("entries/card.yaml").strip() == content.strip()
    assert all(line in studio.text("entries/card.yaml") for line in content.splitlines())


@pytest.mark.parametrize("content", ["- my notes", "card: an idea"])
def test_a_new_layout_replaces_nothing_that_could_not_be_read(tmp_path, content):
    studio = opened(tmp_path, {"entries/card.yaml": "a: {name: A}", "layouts.yaml": content})
    with pytest.raises(Problem):
        studio.do("give-layout", kind="card", start="creature")
    assert studio.text("layouts.yaml").strip() == content


def test_an_upload_takes_no_name_that_is_in_use(tmp_path):
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="9"/></svg>'
    files = {"entries/card.yaml": "a: {name: A, icon: paw}", "art/icons/Big_Coin.svg": svg, "art/Map.PNG": picture(RED)}
    editor, before = opened(tmp_path, files).editor, tree(tmp_path)
    queries = [{"name": "paw.png", "icon": "1"}, {"name": "big coin.png", "icon": "1"}, {"name": "map.png"}]
    names = [editor.act("upload", query, picture(BLUE))["value"] for query in queries]
    assert names == ["paw-2", "big-coin-2", "art/map-2.png"] and before.items() <= tree(tmp_path).items()


def test_undo_keeps_a_new_file_that_has_since_been_changed(tmp_path):
    studio = opened(tmp_path, {})
    studio.do("add-entry", kind="card")
    (tmp_path / "entries/card.yaml").write_text("mine: {name: Mine}")
    with pytest.raises(Conflict):
        studio.do("undo")
    assert studio.text("entries/card.yaml") == "mine: {name: Mine}"


def test_a_save_that_fails_half_way_is_put_back(tmp_path, monkeypatch):
    def locked(path, target, replace=Path.replace):
        if target.name == "b":
            raise PermissionError(13, "Permission denied")
        return replace(path, target)

    (tmp_path / "a").write_bytes(b"old")
    monkeypatch.setattr(Path, "replace", locked)
    with pytest.raises(Problem, match="cannot write b"):
        write(tmp_path, [Change("a", b"old", b"new"), Change("b", None, b"new")])
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]


@pytest.mark.parametrize("typed", ["=2 damage", "+1", "-1 to allies' rolls", "@all", "-2 ✓", "' =2", "-2+3"])
def test_a_formula_stays_text_and_prints_as_typed(tmp_path, typed):
    studio = opened(tmp_path, {"entries/card.csv": "name,subtitle,bonus\nA,x,1\n"})
    assert studio.set("card", "a", "subtitle", typed)["value"] == typed
    studio.set("card", "a", "bonus", "-2")
    studio.do("add-entry", kind="card", entry="a")
    rows = list(csv.reader(io.StringIO(studio.text("entries/card.csv"))))[1:]
    assert [row[1:] for row in rows] == [[f"' {typed}", "-2"]] * 2
    assert [entry.subtitle for entry in studio.game.entries["card"].values()] == [typed] * 2


@pytest.mark.parametrize("typed", ["'Tis so", "'+1' is a bonus", "'=2", "' so"])
def test_an_apostrophe_that_was_typed_still_prints(tmp_path, typed):
    assert cards(tmp_path / "a.csv", f"name,subtitle,text\nA,{typed},x\n")[0]["subtitle"] == typed
