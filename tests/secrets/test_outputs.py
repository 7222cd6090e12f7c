"""A secret does not outlive its marking, and no command replaces a file of the user's."""

import json
import shutil
from pathlib import Path

import pytest

from generator.diagnostics import BrokenSetup
from generator.pipeline.output_folder import write_pdf
from tests.printing.tools import run
from tests.secrets.searching import files_holding
from tests.support import edit, tree, write_game

FILES = {
    "kinds.yaml": "card: {fields: {aim: {type: text, secret: true, required: false}}}",
    "entries/card.yaml": "a: {name: Anvil, text: Heavy., aim: Zqaim}\nb: {name: Zqkraken, text: Wet.}",
    "prints.yaml": "decks: {main: {entries: [card]}, spare: {entries: [card]}}",
    "rules/a.md": "# Play\n\nDraw.",
}
A4 = ("--paper", "a4")
KIT = ("kit", "game", "--tables", 1, "--players", 1)


@pytest.fixture(scope="module")
def everything(tmp_path_factory):
    folder = tmp_path_factory.mktemp("everything")
    write_game(folder / "game", FILES)
    write_game(folder / "old", FILES | {"entries/card.yaml": "a: {name: Anvil}"})
    for command in (("build", "game"), KIT, ("export", "game", "--to", "tts"), ("changes", "game", "--since", "old")):
        with pytest.MonkeyPatch.context() as patch:
            patch.chdir(folder)
            run(*command)
    holders = {name.split("/")[1] for name in files_holding("zqkraken", folder / "output")}
    assert holders >= {"kit", "tts", "changes", "decks", "entries", "rulebook-letter.pdf"}
    return folder


@pytest.fixture
def here(everything, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(everything, tmp_path / "copy"))
    return Path()


def mark():
    edit(Path("game/entries/card.yaml"), "text: Wet.", "text: Wet., audience: gm")


@pytest.mark.parametrize(
    "command",
    [
        ("build", "game", *A4),
        ("build", "game", "--only", "site"),
        ("build", "game", "--only", "decks", "--audience", "gm", *A4),
        ("export", "game", "--to", "tts", "--deck", "main"),
        ("changes", "game", "--since", "old", *A4),
        KIT,
    ],
    ids=lambda command: " ".join(map(str, command)),
)
def test_the_next_command_removes_older_files_that_hold_a_new_secret(here, command):
    mark()
    done = run(*command)
    assert files_holding("zqkraken", here / "output") == []
    assert "as they may hold what is now for the GM" in done.stderr


@pytest.mark.parametrize("audience", ["players", "gm"])
def test_files_from_before_the_games_folder_was_renamed_are_removed_too(here, audience):
    mark()
    Path("game").rename("renamed")
    run("build", "renamed", "--only", "site", "--audience", audience)
    assert files_holding("zqkraken", here / "output") == []


def test_another_game_with_the_same_title_keeps_its_files(here):
    before = tree(here / "output/game")
    shutil.copytree("game", "variant")
    mark()
    run("build", "variant", "--only", "site")
    assert tree(here / "output/game") == before


def test_a_path_through_a_missing_folder_replaces_no_file(tmp_path):
    (tmp_path / "notes").write_text("Mine", "utf-8")
    with pytest.raises(BrokenSetup, match="is not a PDF"):
        write_pdf(tmp_path / "missing/../notes", b"%PDF-")
    assert tree(tmp_path) == {"notes": b"Mine"}


def test_a_site_built_alone_links_to_no_pdf_that_was_removed(here):
    mark()
    run("build", "game", "--only", "site")
    assert ".pdf" not in Path("output/game/game.json").read_text("utf-8")


def test_files_from_a_release_that_kept_no_stamps_are_not_trusted(here):
    manifest = json.loads(Path("output/.rulepress.json").read_bytes())
    unstamped = {name: listing[:2] for name, listing in manifest["files"].items()}
    Path("output/.rulepress.json").write_text(json.dumps({"files": unstamped}), "utf-8")
    mark()
    run("build", "game", "--only", "site")
    assert files_holding("zqkraken", here / "output") == []


@pytest.mark.parametrize(("old", "new"), [("Heavy.", "Very heavy."), ("Zqaim", "Zqgoal")], ids=["public", "secret"])
def test_an_edit_that_makes_nothing_secret_keeps_the_kit(here, old, new):
    edit(Path("game/entries/card.yaml"), old, new)
    done = run("build", "game", "--only", "site")
    assert Path("output/game/kit/card-a4.pdf").exists() and Path("output/game/decks/main-a4.pdf").exists()
    assert "game/kit" not in done.stderr


def test_a_file_changed_by_hand_is_named_and_not_removed(here):
    with Path("output/game/tts/main/main.json").open("a") as file:
        file.write(" ")
    mark()
    assert "main.json" in run("build", "game", "--only", "site").stderr
    assert files_holding("zqkraken", here / "output") == ["game/tts/main/main.json"]


def test_what_is_held_back_is_counted_for_the_players_and_listed_for_the_gm(here):
    mark()
    edit(Path("game/rules/a.md"), "Draw.", "Draw.\n\n> [!secret]\n> Cheat.")
    said = run("build", "game", "--only", "site").stderr
    assert "Trial: held back from the players: 1 passage, 1 entry, 1 secret field." in said
    assert "Zqkraken" not in said
    said = run("build", "game", "--only", "site", "--audience", "gm").stderr
    assert f"the passage at {Path('game/rules/a.md')}:5" in said
    assert "the entry “Zqkraken”" in said and "the secret field “card.aim”" in said


def test_check_can_refuse_a_game_that_has_secrets(here):
    mark()
    done = run("check", "game", "--no-secrets", status=1)
    assert "card.yaml:2" in done.stderr and "Zqkraken" not in done.output
    run("check", "power-grab", "super-action-now", "--no-secrets", "--strict")


def test_a_kit_that_deals_secret_fields_goes_to_the_gms_folder(here):
    edit(Path("game/prints.yaml"), "decks:", "slips: {aims: {entries: [card], inside: aim}}\ndecks:")
    run("build", "game", *A4)
    assert "Do not publish" in run(*KIT).stdout
    assert files_holding("zqaim", here / "output") == []
    assert files_holding("zqaim", here / "output-gm") == ["game/kit/paper-a4.pdf"]
    run(*KIT, "-o", "output")
    run("build", "game", "--only", "site")
    assert files_holding("zqaim", here / "output") == []


@pytest.mark.parametrize(
    "command",
    [
        ("deck", "cards.csv", "-o", "game/rules/a.md"),
        ("deck", "cards.csv", "-o", "notes.docx"),
        ("deck", "cards.csv", "-o", "link.pdf"),
        ("book", "game", "-o", "cards.csv"),
        ("book", "game", "-o", "not-really.pdf"),
        ("calibrate", "-o", "game/game.yaml"),
        ("schema", "game", "-o", "."),
    ],
    ids=" ".join,
)
def test_no_command_replaces_a_file_that_is_not_its_own(tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    mine = dict.fromkeys(("notes.docx", "not-really.pdf", "rolls.schema.json"), "Mine")
    write_game(write_game(tmp_path, mine | {"cards.csv": "name,text\nA,B"}) / "game", FILES)
    Path("link.pdf").symlink_to("notes.docx")
    before = tree(tmp_path)
    run(*command, status=2)
    assert tree(tmp_path) == before


def test_a_pdf_and_our_own_schemas_are_replaced(tmp_path):
    game = write_game(tmp_path / "game", FILES)
    for paper in ("a4", "letter"):
        assert "Wrote" in run("calibrate", "-o", tmp_path / "a.pdf", "--paper", paper).stdout
        assert "Wrote" in run("schema", game).stdout
