"""The players' copy is what it would be if the GM's material had never been written. The GM's has it all, marked."""

import json
import shutil

import pytest

from generator.diagnostics import Report
from generator.load.game import load_game
from tests import pdfs
from tests.editions.keep import FILES, keep
from tests.load.helpers import loaded, only, problems
from tests.printing.tools import run
from tests.support import rulepress, tree


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("keep")
    game = keep(folder / "whole")
    for audience in ("players", "gm"):
        assert "warning" not in rulepress("build", game, "--paper", "a4", "--audience", audience, cwd=folder).stderr
    return folder


def test_the_players_game_is_the_one_with_the_secrets_deleted(tmp_path):
    whole, bare = (load_game(keep(tmp_path / str(one), one), report := Report()) for one in (True, False))
    assert not list(report)
    for name in vars(whole).keys() - {"place"}:
        assert getattr(whole, name) == getattr(bare, name), name
    assert "zq" not in repr(whole).lower()


def test_the_players_build_is_the_same_bytes_as_with_the_secrets_deleted(built):
    rulepress("build", keep(built / "bare", secrets=False), "--paper", "a4", "-o", built / "bare-output")
    ours, bare = tree(built / "output"), tree(built / "bare-output")
    assert ours.keys() == bare.keys()
    assert [name for name in ours if ours[name] != bare[name]] == []
    assert "1/1" in pdfs.text(built / "output/keep/decks/places-a4.pdf")


def test_the_gm_has_everything_marked(built):
    out = built / "output-gm/keep"
    data = json.loads((out / "game.json").read_text("utf-8"))
    assert [one["title"] for one in data["chapters"]] == ["Play", "Zqplot (GM)"]
    assert [one["name"] for one in data["entries"]["item"].values()] == ["Zqorb (GM)", "Rope", "Lamp"]
    assert [name for name, roll in data["rolls"].items() if not roll["name"].endswith("(GM)")] == ["search"]
    pages = pdfs.page_texts(out / "rulebook-a4.pdf")
    assert "not for players" in pages[0]
    assert all(word in " ".join(pages).lower() for word in ("zqnote (gm)", "zqbites", "zqomens (gm)", "zqgold"))
    assert "zqcheat" in pdfs.text(out / "handouts/aid-a4.pdf").lower()
    assert "zqletter (gm)" in pdfs.text(out / "handouts/zqletter-a4.pdf").lower()
    assert "not for players" in (out / "entries/item/lamp.html").read_text("utf-8")
    assert "Zqnote" in (out / "assets/search.js").read_text("utf-8")


def test_the_gms_cards_are_numbered_apart(built):
    items = pdfs.text(built / "output-gm/keep/decks/all-items-a4.pdf")
    assert (items.count("GM · v0.4 · 1 of 1"), items.count("v0.4 · 2 of 2")) == (3, 1)
    assert "Zqorb" in items and "Zqorb (GM)" not in items
    assert pdfs.text(built / "output-gm/keep/decks/places-a4.pdf").count("GM · v0.4") == 1


def test_each_copy_has_the_odds_of_its_own_deck(built):
    for folder, chance in (("output", "50%"), ("output-gm", "20%")):
        assert f"Lamp {chance} of the time" in pdfs.text(built / folder / "keep/rulebook-a4.pdf")


def test_a_players_build_over_the_gms_leaves_nothing_of_it(built, tmp_path):
    out = shutil.copytree(built / "output-gm", tmp_path / "out")
    assert "keep/GM-ONLY.txt" in tree(out)
    rulepress("build", built / "whole/keep", "--only", "decks", "--paper", "a4", "-o", out)
    assert all(data == (built / "output" / name).read_bytes() for name, data in tree(out).items() if "keep/" in name)
    assert not (out / "index.html").exists()


def test_exports_follow_the_audience(built, monkeypatch):
    monkeypatch.chdir(built)
    for audience, folder, count in (("players", "exported", 0), ("gm", "exported-gm", 1)):
        run("export", "whole/keep", "--to", "png", "--deck", "places", "--audience", audience, "-o", folder)
        assert sum("zqvault" in name for name in tree(built / folder)) == count


def chapter(text):
    return {"rules/03-more.md": f"# More\n\n{text}\n"}


def added(name, old, new):
    assert old in FILES[name]
    return {name: FILES[name].replace(old, new, 1)}


@pytest.mark.parametrize(
    ("files", "line"),
    [
        *(
            (chapter(text), text)
            for text in (
                "[[zqorb]]",
                "[a thing](ref:zqwolf)",
                "[read on](02-zqplot.md)",
                "[[zqomens.zqbad]]",
                "[[zqomen]]",
                "{{ item.zqorb.cost }}",
                "{{ odds zqagain : zqbad }}",
                "{{ mean zqhunt }}",
                "{{ mean zqluck }}",
                "## Of {{ zqbeast.zqwolf.name }}",
            )
        ),
        (chapter("```entries\nzqbeast\n```"), "zqbeast"),
        (chapter("```entries\nkind: item\nids: [zqorb]\n```"), "ids: [zqorb]"),
        (chapter("```table\nzqomens\n```"), "zqomens"),
        (chapter("```card\nzqorb\n```"), "```card"),
        (chapter("```odds\nroll: zqomen\n```"), ""),
        (added("entries/item.yaml", "A wolf fears it.", "'[[zqwolf]]'"), "lamp:"),
        (
            added(
                "kinds.yaml", "{layout: site}", "{layout: site, fields: {x: {type: ref, kind: item, default: zqorb}}}"
            ),
            "place:",
        ),
        (added("kinds.yaml", "{layout: site}", "{layout: site, text: '[[zqorb]]'}"), "place:"),
        (added("tables.yaml", "wet: {range: 1", "wet: {text: '[[zqorb]]', range: 1"), "weather:"),
        (added("layouts.yaml", "No. ", "{{ item.zqorb.name }} "), "number:"),
        (added("prints.yaml", "aid: {}", "aid: {link: zqplot}"), "aid:"),
        (added("prints.yaml", "[item], blanks: 1", "[item], blanks: 1, blank: zqbeast"), "all-items:"),
        (added("prints.yaml", "player: [aid]", "player: [zqletter]"), "player:"),
        (added("prints.yaml", "table: [all-items]", "table: [{print: all-items, entries: [zqorb]}]"), "table:"),
        (added("rolls.yaml", "{like: zqomen}", "{like: zqomen, audience: players}"), "zqagain:"),
    ],
)
@pytest.mark.parametrize("audience", ["players", "gm"])
def test_showing_a_secret_to_everyone_is_an_error_at_that_place(tmp_path, files, line, audience):
    report = Report()
    assert load_game(keep(tmp_path, **files), report, audience=audience) is None
    error = only(list(report), "error")
    assert "is for the GM" in error.message
    assert error.place.file.endswith(next(iter(files))) and line in error.place.source


def test_a_gm_block_is_not_flattened_into_a_heading(tmp_path):
    game = load_game(keep(tmp_path, **{"rules/03-more.md": "# {{ item.rope.text }}"}), Report())
    assert game.chapters[-1].title == "Long and strong."
    assert "zq" not in repr(game).lower()


def test_a_games_own_audience_field_wins(tmp_path):
    files = {"kinds.yaml": "song: {fields: {audience: text}}", "entries/song.yaml": "a: {name: A, audience: gm}"}
    assert loaded(tmp_path, files).entries["song"]["a"].values["audience"] == "gm"


@pytest.mark.parametrize(
    ("name", "text", "severity"),
    [
        ("a.csv", "name,audience\nA,Children", "warning"),
        ("a.csv", "name,audience\nA,Keeper", "error"),
        ("a.yaml", "a: {name: A, audience: gn}", "error"),
    ],
)
def test_an_audience_that_is_not_understood_is_told_of(tmp_path, name, text, severity):
    found = problems(tmp_path, {"kinds.yaml": "a: {}", f"entries/{name}": text})
    assert "is not an audience" in only(found, severity).message


def test_a_spreadsheet_column_keeps_rows_for_the_gm(tmp_path):
    game = loaded(tmp_path, {"kinds.yaml": "a: {}", "entries/a.csv": "Name,Audience\nOne,\nTwo,GM\nThree,players"})
    assert list(game.entries["a"]) == ["one", "three"]


def test_odds_follow_the_audience(tmp_path):
    game = keep(tmp_path)
    assert "has no roll" in run("odds", "--game", game, "zqown", status=2).stderr
    assert json.loads(run("odds", "--game", game, "zqown", "--audience", "gm", "--json").stdout)["mean"] == "5/2"
