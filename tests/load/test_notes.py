"""Markdown notes as entries."""

import pytest

from generator.diagnostics import Report
from generator.load.game import load_game
from generator.model.text import Link, walk
from tests.load.helpers import loaded, only, problems

KINDS = {"kinds.yaml": "beast: {fields: {level: integer, armour: {type: integer, required: false}}}"}
WOLF = """---
level: 2
aliases: [Howler]
created: 2020-01-01
publish: true
---
# Grey Wolf

It hunts.

```statblock
layout: Basic
name: Old Grey
armour: 13
```

It howls.
"""


def test_a_note_is_an_entry_that_its_files_name_leads_to(tmp_path):
    files = {
        "entries/beast/Woods/Grey Wolf.md": WOLF,
        "entries/beast/Fen Newt.md": "---\nid: newt\nlevel: 1\n---\nFears the [[Grey Wolf]].",
        "rules/a.md": "# A\n\nSee [[Fen Newt]], [[Vault/Fen Newt#Habits|it]] and [this](../x/Fen%20Newt.md).",
    }
    game = loaded(tmp_path, KINDS | files)
    wolf, newt = game.entries["beast"]["grey-wolf"], game.entries["beast"]["newt"]
    assert (wolf.name, wolf.aliases, wolf.values["level"], wolf.values["armour"]) == ("Old Grey", ("Howler",), 2, 13)
    assert (wolf.text.plain, newt.name) == ("It hunts. It howls.", "Fen Newt")
    links = [one.target for one in walk((*newt.text.nodes, *game.chapters[0].prose.nodes)) if isinstance(one, Link)]
    assert links == [wolf.address, *[newt.address] * 3]


def test_source_maps_a_notes_keys_and_warns_of_the_rest(tmp_path):
    kinds = "beast: {fields: {level: integer}, source: {map: {level: rank.now}, others: warn}}"
    note = "---\nrank: {now: 4}\nsmell: wet\n---\nIt hunts."
    found = only(problems(tmp_path, {"kinds.yaml": kinds, "entries/beast/Wolf.md": note}), "warning")
    assert "`smell` is not used" in found.message
    wolf = load_game(tmp_path, Report()).entries["beast"]["wolf"]
    assert (wolf.name, wolf.values["level"], wolf.text.plain) == ("Wolf", 4, "It hunts.")


@pytest.mark.parametrize("source", ["", ", source: {others: ignore}"])
@pytest.mark.parametrize("mark", ["audience: gm", "publish: false", "draft: true", "tags: [gm]", "gm-only: true"])
def test_front_matter_holds_a_note_back(tmp_path, mark, source):
    files = {"kinds.yaml": f"beast: {{name: Beast{source}}}", "entries/beast/Wolf.md": f"---\n{mark}\n---\nIt hunts."}
    assert not loaded(tmp_path, files).entries["beast"]
    assert list(load_game(tmp_path, Report(), audience="gm").entries["beast"]) == ["wolf"]


def test_a_games_own_field_is_no_marking(tmp_path):
    files = {"kinds.yaml": "beast: {fields: {hidden: boolean}}", "entries/beast/Wolf.md": "---\nhidden: true\n---\n"}
    assert loaded(tmp_path, files).entries["beast"]["wolf"].values["hidden"] is True


@pytest.mark.parametrize(("start", "end"), [("%%\n", "%%\n"), ("<!--\n", "-->\n")])
def test_a_fence_in_a_comment_gives_no_fields(tmp_path, start, end):
    note = f"---\nlevel: 1\n---\n{start}```statblock\narmour: 13\n```\n{end}\n```statblock\narmour: 9\n```\n"
    assert loaded(tmp_path, KINDS | {"entries/beast/Wolf.md": note}).entries["beast"]["wolf"].values["armour"] == 9


@pytest.mark.parametrize("name", ["README.md", "Ideas.md"])
def test_a_file_that_is_no_entry_is_passed_over(tmp_path, name):
    assert "not read" in only(problems(tmp_path, KINDS | {f"entries/beast/{name}": "One each."}), "warning").message


@pytest.mark.parametrize(("old", "new", "line"), [("2\n", "two\n", 2), ("13", "x", 14), ("howls", "[[nowhere]]", 17)])
def test_a_mistake_is_reported_at_its_line(tmp_path, old, new, line):
    assert only(problems(tmp_path, KINDS | {"entries/beast/Wolf.md": WOLF.replace(old, new, 1)})).place.line == line


def test_a_stray_note_beside_a_kinds_spreadsheet_is_not_published(tmp_path):
    files = {"kinds.yaml": "card: {}", "entries/card/a.csv": "name\nA", "entries/card/Ideas.md": "Cut the wolf?"}
    assert "not read" in only(problems(tmp_path, files), "warning").message
