"""A build never leaves the output half-written, and never loses a file that it did not write."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from generator.diagnostics import BrokenSetup, Report
from generator.outputs import addresses
from generator.outputs.site import paths
from generator.pipeline.output_folder import Output, OutputFolder, write_file
from tests.printing.tools import game, run
from tests.support import COMMAND, edit, rulepress, tree, write_game

QUICK = ("--only", "decks,site", "--paper", "a4")


def publish(path, files):
    folder, report = OutputFolder(path), Report()
    with folder.locked():
        folder.publish({name: Output("game/site", data) for name, data in files.items()}, folder.manifest(), report)
    return [found.message for found in report]


def test_a_build_says_what_it_made_and_what_to_open(lighthouse, tmp_path):
    done = rulepress("build", lighthouse, cwd=tmp_path)
    assert "Last Light: 2 deck PDFs, 2 handout PDFs, 4 rulebook PDFs" in done.stdout
    assert done.stdout.endswith(f"Open {Path('output/index.html')}\n")
    assert "Keeper moves" in done.stderr
    papers = ("a4", "letter")
    stems = ("decks/moves", "handouts/quick-reference", "rulebook", "rulebook-booklet")
    promised = {"index.html", "lighthouse-offline.html", "game.json", *(f"{s}-{p}.pdf" for s in stems for p in papers)}
    assert promised <= tree(tmp_path / "output" / "lighthouse").keys()


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("entries/move.yaml", "cost: 3", "cost: three"),
        ("handouts/quick-reference.md", "Start with", "A long line.\n\n" * 200),
    ],
    ids=["found by the loader", "found by the typesetter"],
)
def test_a_failed_build_leaves_the_last_output_whole(lighthouse, lighthouse_output, tmp_path, name, old, new):
    output = shutil.copytree(lighthouse_output, tmp_path / "output")
    edit(lighthouse / "game.yaml", "oil: 6", "oil: 7")
    edit(lighthouse / name, old, new)
    done = rulepress("build", lighthouse, "-o", output, "--only", "handouts,site", "--paper", "a4", status=1)
    assert name in done.stderr
    assert tree(output) == tree(lighthouse_output)


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_an_interrupted_build_leaves_the_last_output_whole(lighthouse, lighthouse_output, tmp_path, stop):
    output = shutil.copytree(lighthouse_output, tmp_path / "output")
    edit(lighthouse / "game.yaml", "oil: 6", "oil: 7")
    command = [*COMMAND, "build", lighthouse, "power-grab", "-o", output, "--no-cache"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, start_new_session=True) as build:
        assert build.stderr.readline().startswith("[1/")
        os.killpg(build.pid, stop) if stop == signal.SIGINT else build.kill()
        said = build.stderr.read()  # This ends only when the workers, which share the pipe, have gone too.
    assert "Traceback" not in said
    assert build.returncode == (130 if stop == signal.SIGINT else -stop)
    assert tree(output) == tree(lighthouse_output)


def test_stale_files_go_and_the_users_stay(lighthouse, lighthouse_output, tmp_path):
    output = shutil.copytree(lighthouse_output, tmp_path / "output")
    (output / "lighthouse/decks/notes.txt").write_text("mine")
    edit(lighthouse / "prints.yaml", "moves", "actions")
    rulepress("build", lighthouse, "-o", output, *QUICK)
    assert sorted(tree(output / "lighthouse/decks")) == ["actions-a4.pdf", "notes.txt"]
    assert (output / "lighthouse/rulebook-letter.pdf").exists()
    pages = b"".join(data for name, data in tree(output).items() if name.endswith(".html"))
    assert b"rulebook-letter.pdf" in pages
    assert b"moves-a4.pdf" not in pages


def test_the_front_page_keeps_games_that_were_built_before(lighthouse_output, tmp_path):
    output = shutil.copytree(lighthouse_output, tmp_path / "output")
    rulepress("build", write_game(tmp_path / "second", {}), "-o", output, "--only", "site")
    page = (output / "index.html").read_text("utf-8")
    assert "Last Light" in page
    assert "Trial" in page


def test_a_game_of_just_a_title_builds(tmp_path):
    rulepress("build", "--paper", "a4", cwd=write_game(tmp_path / "bare", {}))
    assert (tmp_path / "bare/output/bare/rulebook-a4.pdf").exists()


def test_two_builds_at_once_give_the_same_as_one(lighthouse, tmp_path):
    environment = os.environ | {"RULEPRESS_CACHE": str(tmp_path / "cache")}
    command = [*COMMAND, "build", lighthouse, "-o", tmp_path / "both", *QUICK]
    builds = [subprocess.Popen(command, env=environment) for _ in range(2)]
    assert [build.wait() for build in builds] == [0, 0]
    rulepress("build", lighthouse, "-o", tmp_path / "one", *QUICK)
    assert tree(tmp_path / "both") == tree(tmp_path / "one")


def test_a_file_that_the_user_made_or_changed_is_kept(tmp_path):
    publish(tmp_path, {"form.pdf": b"blank", "old.pdf": b"old"})
    (tmp_path / "form.pdf").write_bytes(b"filled in")
    (tmp_path / "old.pdf").write_bytes(b"annotated")
    (tmp_path / "index.html").write_bytes(b"my own page")
    assert len(publish(tmp_path, {"form.pdf": b"new blank", "index.html": b"games"})) == 2
    assert {name: data for name, data in tree(tmp_path).items() if not name.startswith(".")} == {
        "form.pdf": b"new blank",
        "form.yours.pdf": b"filled in",
        "index.html": b"games",
        "index.yours.html": b"my own page",
        "old.pdf": b"annotated",
    }


def test_a_write_that_fails_half_way_is_undone(tmp_path):
    publish(tmp_path, {"a.txt": b"1", "gone.txt": b"1"})
    (tmp_path / "folder").write_bytes(b"a file is in the way")
    before = tree(tmp_path)
    with pytest.raises(BrokenSetup, match="cannot write"):
        publish(tmp_path, {"a.txt": b"2", "folder/b.txt": b"2"})
    assert tree(tmp_path) == before


def test_the_record_of_files_cannot_lead_outside_the_folder(tmp_path):
    output = tmp_path / "output"
    publish(output, {"a.txt": b"precious"})
    (tmp_path / "outside.txt").write_bytes(b"precious")
    record = json.loads((output / ".rulepress.json").read_text())
    (output / ".rulepress.json").write_text(json.dumps({"files": {"../outside.txt": record["files"]["a.txt"]}}))
    publish(output, {})
    assert (tmp_path / "outside.txt").exists()


def test_line_ends_changed_by_git_are_not_an_edit(tmp_path):
    files = {"a.html": b"one\ntwo\n", "list.csv": b"a\r\nb\r\n", "gone.css": b"x\n", "mine.js": b"x\n"}
    publish(tmp_path, files)
    for name, data in {"a.html": b"one\r\ntwo\r\n", "list.csv": b"a\nb\n", "gone.css": b"x\r\n"}.items():
        (tmp_path / name).write_bytes(data)
    (tmp_path / "mine.js").write_bytes(b"y\r\n")
    del files["gone.css"]
    assert len(publish(tmp_path, files | {"a.html": b"new\n"})) == 1
    assert sorted(tree(tmp_path)) == [".rulepress.json", "a.html", "list.csv", "mine.js", "mine.yours.js"]


def test_a_file_that_is_open_elsewhere_is_reported_under_its_own_name(tmp_path, monkeypatch):
    publish(tmp_path, {"a.txt": b"1", "deck.pdf": b"1"})
    (tmp_path / "a.txt").write_bytes(b"mine")
    before, replace = tree(tmp_path), Path.replace

    def as_on_windows(source, target):
        if "deck.pdf" in (source.name, target.name):
            raise PermissionError(13, "Access is denied", str(source), 5, str(target))
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    said = re.escape(f"cannot write to {tmp_path / 'deck.pdf'}: Access is denied")
    with pytest.raises(BrokenSetup, match=said):
        publish(tmp_path, {"a.txt": b"2", "deck.pdf": b"2"})
    with pytest.raises(BrokenSetup, match=said):
        write_file(tmp_path / "deck.pdf", b"2")
    assert tree(tmp_path) == before


KILLED_AT_A_RENAME = """
import os, sys
from pathlib import Path
from generator.diagnostics import Report
from generator.pipeline.output_folder import Output, OutputFolder
left = [int(sys.argv[2])]
def count(event, _):
    left[0] -= event == "os.rename"
    if left[0] < 0:
        os._exit(9)
sys.addaudithook(count)
with (folder := OutputFolder(Path(sys.argv[1]))).locked():
    files = {name: Output("game/site", b"new") for name in ("index.html", "deck.pdf", "form.pdf", "added.css")}
    folder.publish(files, folder.manifest(), Report())
"""


@pytest.mark.parametrize("renames", range(7))
def test_a_hard_kill_at_any_rename_leaves_no_file_absent_and_the_next_build_finishes(tmp_path, renames):
    publish(tmp_path, dict.fromkeys(("index.html", "deck.pdf", "form.pdf", "stale.css"), b"old"))
    (tmp_path / "form.pdf").write_bytes(b"filled in")
    assert subprocess.run([sys.executable, "-c", KILLED_AT_A_RENAME, tmp_path, str(renames)]).returncode == 9
    left = tree(tmp_path)
    assert {left["index.html"], left["deck.pdf"]} <= {b"old", b"new"}
    assert b"filled in" in (left["form.pdf"], left.get("form.yours.pdf"))
    assert ("added.css" if left["index.html"] == b"new" else "stale.css") in left
    publish(tmp_path, wanted := dict.fromkeys(("index.html", "deck.pdf", "form.pdf", "added.css"), b"new"))
    found = tree(tmp_path)
    assert {name: found[name] for name in found if "yours" not in name and name != ".rulepress.json"} == wanted
    assert {found[name] for name in found if "yours" in name} == {b"filled in"}


@pytest.mark.parametrize("on_windows", [True, False])
def test_ids_that_windows_takes_for_devices(tmp_path, monkeypatch, on_windows):
    files = {
        "kinds.yaml": "card: {name: Card}\naux: {name: Helper}\n",
        "entries/aux.yaml": "nul: {name: Nothing}\n",
        "rolls.yaml": "con: {name: Constitution, score: 3d6}\n",
        "rules/01-prn.md": "# Printing\n\nSee [[roll.con]] and [[aux.nul]].\n",
        "prints.yaml": "decks:\n  com1: {name: Cards, entries: [card]}\n",
    }
    folder = game(tmp_path, [{"name": "Card"}], files)
    monkeypatch.setattr(addresses, "ON_WINDOWS", on_windows)
    paths.url.cache_clear()
    said = run("build", folder, "--only", "site", "-o", tmp_path / "out").stderr
    run("export", folder, "--to", "shop", "-o", tmp_path / "out")
    paths.url.cache_clear()
    made, mark = tree(tmp_path / "out/trial"), "_" if on_windows else ""
    names = f"rolls/con{mark}.html entries/aux{mark}/nul{mark}.html kinds/aux{mark}.html shop/com1{mark}/com1{mark}.pdf"
    assert set(names.split()) <= made.keys()
    assert f'href="../rolls/con{mark}.html"'.encode() in made[f"rules/prn{mark}.html"]
    assert ("Windows cannot hold a file called" in said) != on_windows
