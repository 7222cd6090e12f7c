"""Renaming carries references along, removing says what is lost, and either is one step of undo."""

import errno
import io
from pathlib import Path

import openpyxl
import pytest

from generator.diagnostics import Problem, Report
from generator.load.translations import load_languages
from tests.studio.driving import Studio
from tests.studio.shapes import wood
from tests.support import tree, write_game


@pytest.fixture
def studio(tmp_path):
    return wood(tmp_path)


def german(studio):
    games = load_languages(studio.folder, report := Report(), True, "players")
    assert not report.failed, list(report)
    return games[1]


def luck(studio):
    return studio.game.rolls["luck"].odds({}).scores


def replaced(files, *pairs):
    for old, new in pairs:
        files = {name: data.replace(old.encode(), new.encode()) for name, data in files.items()}
    return files


def test_a_renamed_card_takes_every_reference_along_and_nothing_else_changes(studio):
    start, odds = tree(studio.folder), luck(studio)
    assert studio.set("beast", "grey-wolf", "name", "Dire Hound")["entry"] == "dire-hound"
    pairs = ('grey-"\n"wolf', "grey-wolf"), ("grey-wolf", "dire-hound"), ("Grey Wolf", "Dire Hound")
    assert tree(studio.folder) == replaced(start, *pairs, ("`[[dire-hound]]`", "`[[grey-wolf]]`"))
    assert luck(studio) == odds and "Flieht" in german(studio).entries["beast"]["hare"].values["text"].plain
    studio.do("undo")
    assert tree(studio.folder) == start


def test_a_name_that_is_typed_through_other_names_leaves_their_links_alone(studio):
    start, entry = tree(studio.folder), "grey-wolf"
    for name in ("Hare", "Winning", "Luck", "Fox"):
        entry = studio.set("beast", entry, "name", name)["entry"]
    with pytest.raises(Problem, match="a roll would count the wrong cards"):
        studio.set("beast", entry, "name", "Night Pack")
    beasts = studio.game.entries["beast"]
    assert beasts["fox"].values["text"].plain.startswith("Hunts the Hare")
    assert studio.game.entries["clan"]["night-pack"].values["chief"].target.id == "fox"
    assert "fox]] has" in (rules := studio.text("rules/01-play.md")) and "See [[play.winning]]" in rules
    while studio.editor.history.last_step:
        studio.do("undo")
    assert tree(studio.folder) == start


def test_references_by_name_and_in_tests_follow_an_entry_of_a_yaml_list(studio):
    start, odds = tree(studio.folder), luck(studio)
    studio.set("clan", "night-pack", "name", "Dusk Pack")
    assert tree(studio.folder) == replaced(start, ("Night Pack", "Dusk Pack"), ("night-pack", "dusk-pack"))
    assert luck(studio) == odds


def test_a_renamed_field_is_renamed_everywhere_and_stays_on_a_bundled_layout(studio):
    start, odds = tree(studio.folder), luck(studio)
    assert not studio.confirm("rename-field", kind="beast", field="attack", name="Hit power")
    assert studio.text("entries/beast.csv").encode() == start["entries/beast.csv"].replace(b"Attack", b"Hit power")
    assert "hit-power: integer   # how hard" in (kinds := studio.text("kinds.yaml")) and "hit_power * 2" in kinds
    assert "sort: [-hit-power, name], where: {hit-power: 1+}" in studio.text("prints.yaml")
    assert "3" in str(studio.drawn("attack").children) and luck(studio) == odds
    assert german(studio).entries["beast"]["owl"].facts["double"].prose.plain == "4 von 2"
    studio.do("undo")
    assert tree(studio.folder) == start


@pytest.mark.parametrize(("kind", "old", "new"), [("clan", "rank", "tier"), ("beast", "mood", "air")])
def test_a_field_is_renamed_in_yaml_through_a_ref_and_in_translations(studio, kind, old, new):
    start = tree(studio.folder)
    studio.confirm("rename-field", kind=kind, field=old, name=new.title())
    assert tree(studio.folder) == replaced(
        start, (old, new), ("clan's tier", "clan's rank"), ("tier: {text", "rank: {text")
    )


def test_a_field_that_names_a_kind_is_renamed_in_rolls_and_layouts(studio):
    odds = luck(studio)
    studio.confirm("rename-field", kind="beast", field="clan", name="Tribe")
    assert "count(hand, tribe-night-pack)" in studio.text("rolls.yaml") and luck(studio) == odds
    assert "{{ tribe.rank }}" in studio.text("layouts.yaml") and "kind: clan" in studio.text("kinds.yaml")


def test_kinds_that_share_a_layout_have_their_field_renamed_together(tmp_path):
    kinds = "a: {layout: item, fields: {cost: integer}}\nb: {layout: item, fields: {cost: integer}}\n"
    entries = {"entries/a.json": '[{"name": "A", "cost": 1}]', "entries/b.yaml": "x: &x {name: X, cost: 2}\ny: *x\n"}
    studio = Studio(write_game(tmp_path / "two", {"kinds.yaml": kinds, **entries}))
    assert "renamed in Bs too" in studio.confirm("rename-field", kind="a", field="cost", name="Price")
    assert {name: studio.text(name) for name in entries} == {n: t.replace("cost", "price") for n, t in entries.items()}
    assert "{{ price }}" in studio.text("layouts.yaml") and studio.game


def test_a_renamed_kind_or_deck_takes_its_file_and_its_references(studio):
    start, odds = tree(studio.folder), luck(studio)
    studio.confirm("rename-kind", kind="beast", name="Animal")
    studio.confirm("rename-print", at="prints/decks/animals", name="The zoo")
    assert "entries/beast.csv" not in (files := tree(studio.folder)) and "entries/animal.csv" in files
    assert studio.game.prints["the-zoo"].name == "The zoo" and luck(studio) == odds
    assert german(studio).entries["animal"]["hare"].values["mood"] == "scheu"
    studio.do("undo"), studio.do("undo")
    assert tree(studio.folder) == start


def test_removing_a_card_says_what_uses_it_before_anything_is_written(studio):
    start, asked = tree(studio.folder), {"kind": "beast", "entry": "hare", "was": studio.values("beast", "hare")}
    said = studio.do("remove-entry", **asked)
    assert said["effects"] == [
        "“Hare” is used in entries/beast.csv, line 2.",
        "“Hare” is used in rules/01-play.md, line 15.",
    ]
    assert "there is no beast `hare`" in said["notes"][0]["message"] and tree(studio.folder) == start
    studio.set("beast", "owl", "attack", "5")
    assert "plan" in studio.do("remove-entry", plan=said["plan"], **asked)
    studio.confirm("remove-entry", **asked)
    assert "Hunts the Hare," in studio.text("entries/beast.csv")
    assert "line 3" in studio.confirm("remove-entry", kind="beast", entry="owl", was=studio.values("beast", "owl"))
    assert "stars: {entries: [beast.grey-wolf]}" in studio.text("prints.yaml")


def test_removing_a_field_takes_its_column_its_box_and_its_slot(studio):
    start = tree(studio.folder)
    assert "lost from 2 cards: “Grey Wolf”, “Hare”" in studio.confirm("remove-field", kind="beast", field="mood")
    cut = (",mood,", ","), ("Pack,1,", "Pack,"), (",shy,", ","), ("Pack,,,", "Pack,,")
    assert studio.text("entries/beast.csv").encode() == replaced(start, *cut)["entries/beast.csv"]
    said = studio.confirm("remove-field", kind="clan", field="rank")
    assert "The box `rank` of the layout `beast` goes with it." in said and "no longer the `badge`" in said
    assert "rank" not in studio.text("entries/clan.yaml") + studio.text("kinds.yaml") and studio.game


def test_retyping_says_which_values_would_be_lost(studio):
    assert "1 value would not fit, and would be lost: “Hare: shy”" in studio.confirm(
        "retype-field", kind="beast", field="mood", type="integer"
    )
    assert [entry.values.get("mood") for entry in studio.game.entries["beast"].values()] == [1, None, None]
    assert not studio.confirm("retype-field", kind="clan", field="rank", type="choice", lines="1\n2\n3")
    assert not studio.confirm("retype-field", kind="beast", field="mood", type="list")
    assert studio.game.entries["beast"]["grey-wolf"].values["mood"] == ("1",)


def test_removing_a_kind_or_a_deck_takes_what_was_only_for_it(studio):
    start = tree(studio.folder)
    with pytest.raises(Problem, match="“Clan” of Beasts links to these"):
        studio.do("remove-kind", kind="clan")
    studio.confirm("remove-field", kind="beast", field="clan")
    said = studio.confirm("remove-kind", kind="clan")
    assert "2 cards would be lost" in said and "“Clans” has nothing else" in said
    assert "entries/clan.yaml" not in tree(studio.folder) and "clans" not in studio.text("prints.yaml")
    said = studio.confirm("remove-named", at="prints/decks/beasts")
    assert "“Box” holds nothing else" in said and "rolls.yaml, line 2" in said
    assert studio.text("prints.yaml") == "decks:\n  stars: {entries: [beast.grey-wolf, beast.owl]}\n"
    for _ in range(3):
        studio.do("undo")
    assert tree(studio.folder) == start


def workbook(*rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


@pytest.mark.parametrize(
    ("source", "name", "content"),
    [
        ("", "entries/rune.xlsx", workbook(("name", "cost", "text"), ("Ash", 1, "See [[owl]]."))),
        ("source: {url: 'https://example.org/a.csv'}", "entries/rune.csv", "name,cost,text\nAsh,1,See [[owl]].\n"),
    ],
    ids=["workbook", "live"],
)
def test_a_file_that_cannot_be_written_is_named_and_nothing_changes(tmp_path, source, name, content):
    kinds = f"bird: {{}}\nrune:\n  fields: {{cost: integer}}\n  {source}\n"
    studio = Studio(
        write_game(tmp_path / "runes", {"kinds.yaml": kinds, name: content, "entries/bird.csv": "name\nOwl\n"})
    )
    start = tree(studio.folder)
    with pytest.raises(Problem, match=name):
        studio.do("rename-field", kind="rune", field="cost", name="Price")
    with pytest.raises(Problem, match=name):
        studio.set("bird", "owl", "name", "Crow")
    assert tree(studio.folder) == start


def test_a_mapped_field_is_renamed_without_touching_the_other_programs_file(tmp_path):
    kinds = "rune:\n  fields: {cost: integer}\n  source: {map: {cost: mana}}\n"
    studio = Studio(write_game(tmp_path / "runes", {"kinds.yaml": kinds, "entries/rune.csv": "name,mana\nAsh,1\n"}))
    studio.confirm("rename-field", kind="rune", field="cost", name="Price")
    assert studio.text("kinds.yaml") == kinds.replace("cost", "price") and "mana" in studio.text("entries/rune.csv")


def test_a_new_field_never_takes_over_another_fields_column(tmp_path):
    studio = Studio(
        write_game(tmp_path / "runes", {"kinds.yaml": "rune: {}", "entries/rune.csv": "name,effect\nAsh,Burn\n"})
    )
    with pytest.raises(Problem, match="which column gives the cards their `text`"):
        studio.do("add-field", kind="rune", name="Effect", type="text")


@pytest.mark.parametrize("failing", range(4))
def test_a_rename_that_cannot_write_one_file_changes_none(studio, monkeypatch, failing):
    start, swap, swaps = tree(studio.folder), Path.replace, iter(range(100))

    def full_disk(path, target):
        if next(swaps) == failing:
            raise OSError(errno.ENOSPC, "No space left on device")
        return swap(path, target)

    monkeypatch.setattr(Path, "replace", full_disk)
    with pytest.raises(Problem, match="No space left"):
        studio.do("rename-kind", kind="beast", name="Animal")
    assert tree(studio.folder) == start and not studio.editor.history.last_step
