import errno
import re
from pathlib import Path

import pytest

from generator import bundled
from generator.diagnostics import Report
from generator.load.game import load_game
from tests import pdfs
from tests.authoring.running import run
from tests.support import edit, rulepress, tree, write_game


def test_the_starter_builds_with_no_warnings_under_the_longest_title(tmp_path):
    folder = tmp_path / "the-most-wonderfully-overwhelming-game-of-them-all"
    said = run("new", folder).stdout
    assert f"rulepress serve {folder}" in said and f"rulepress build {folder}" in said
    done = rulepress("build", folder, "-o", tmp_path / "out", "--paper", "letter", "--only", "decks,handouts")
    assert "warning" not in done.stderr
    built = tmp_path / "out" / folder.name
    fronts, backs = pdfs.page_texts(built / "decks/tricks-letter.pdf")
    assert "You must hoot." in fronts and "Overwhelming" in backs
    assert "42%" in pdfs.text(built / "handouts/quick-reference-letter.pdf")


def test_the_board_starter_has_no_warnings_and_a_four_page_rulebook_whose_counts_follow_its_cards(tmp_path):
    run("new", folder := tmp_path / "the-most-wonderfully-overwhelming-game-of-them-all", "--starter", "board")
    run("check", folder, "--strict")
    edit(folder / "entries/helper.csv", "Queen,keepers,6,2,1", "Queen,keepers,6,2,3")
    built = run("build", folder, "-o", tmp_path / "out", "--paper", "letter", "--only", "book")
    assert "warning" not in built.stderr
    pages = pdfs.page_texts(tmp_path / "out" / folder.name / "rulebook-letter.pdf")
    assert len(pages) == 4 and "26 market cards" in pages[1]


@pytest.mark.parametrize(
    ("name", "title"),
    [
        ("fox-raid", "Fox Raid"),
        ("my_RPG 2", "My RPG 2"),
        ("don't panic!", "Don't Panic!"),
        ("no", "No"),
        ("été", "Été"),
        ("e\u0301te\u0301", "Été"),
        ("a #b {{ c }} [d]", "A B C D"),
        ("狐", "My Game"),
        ("___", "My Game"),
    ],
)
def test_it_is_titled_after_its_folder(tmp_path, name, title):
    run("new", tmp_path / name)
    game = load_game(tmp_path / name, report := Report())
    assert not list(report)
    assert game.title == title


def test_every_yaml_file_points_at_a_schema_that_is_there(started):
    files = list(started.rglob("*.yaml"))
    assert len(files) == 5
    for path in files:
        address = re.match(r"# yaml-language-server: \$schema=(.+)\n", path.read_text("utf-8"))[1]
        assert (path.parent / address).is_file() and Path(address).name == f"{path.stem}.schema.json"


def test_the_lines_that_it_says_to_uncomment_work(game):
    path = game / "game.yaml"
    path.write_text(re.sub(r"(?m)^# (credits:|  |url:)", r"\1", path.read_text("utf-8")), "utf-8")
    loaded = load_game(game, Report())
    assert loaded.credits.authors == ("Your Name",) and loaded.url


def test_an_empty_folder_will_do_even_with_hidden_files(tmp_path, monkeypatch):
    (tmp_path / "here" / ".git").mkdir(parents=True)
    monkeypatch.chdir(tmp_path / "here")
    run("new", ".")
    assert load_game(Path(), Report()).title == "Here"


@pytest.mark.parametrize("mine", ["game", "game/notes.txt", "game/game.yaml", "game/.schema/rolls.schema.json"])
def test_it_never_overwrites(tmp_path, mine):
    (tmp_path / mine).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / mine).write_text("mine")
    assert "Nothing was changed" in run("new", tmp_path / "game", status=2).stderr
    assert tree(tmp_path) == {mine: b"mine"}


@pytest.mark.parametrize(
    ("fault", "status"), [(OSError(errno.ENOSPC, "No space left on device"), 2), (KeyboardInterrupt(), 130)]
)
def test_a_failure_part_way_leaves_nothing(tmp_path, monkeypatch, fault, status):
    real = Path.open

    def failing(path, mode="r", *others, **options):
        if mode == "xb" and path.name == "game.yaml":
            raise fault
        return real(path, mode, *others, **options)

    monkeypatch.setattr(Path, "open", failing)
    run("new", tmp_path / "games" / "mine", status=status)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("name", ["power-grab", "super-action-now"])
def test_a_copy_of_a_shipped_game_is_whole_and_keeps_its_notices(tmp_path, name):
    assert "NOTICE.md" in run("new", tmp_path / "ours", "--from", name).stdout
    copied = {path: data for path, data in tree(tmp_path / "ours").items() if not path.startswith(".schema/")}
    unwired = {path: data.partition(b"\n")[2] if path.endswith(".yaml") else data for path, data in copied.items()}
    assert unwired == tree(bundled.GAMES / name)
    run("check", "--strict", tmp_path / "ours")


def test_a_copy_leaves_out_output_and_is_wired_once(game, tmp_path):
    before = tree(game)
    for name in ("output/.rulepress.json", "output/index.html", ".git/config"):
        (game / name).parent.mkdir(exist_ok=True)
        (game / name).write_text("{}")
    run("new", tmp_path / "copy", "--from", game)
    assert tree(tmp_path / "copy") == before


def test_a_copy_takes_nothing_from_outside_the_game(tmp_path):
    (tmp_path / "private.txt").write_text("private")
    theirs = write_game(tmp_path / "theirs", {})
    (theirs / "notes.txt").symlink_to(tmp_path / "private.txt")
    assert "outside the game's folder" in run("new", tmp_path / "copy", "--from", theirs, status=1).stderr
    assert not (tmp_path / "copy").exists()


def test_a_misspelt_game_gets_a_suggestion(tmp_path):
    assert "`power-grab`" in run("new", tmp_path / "ours", "--from", "powergrab", status=2).stderr
    assert not list(tmp_path.iterdir())
