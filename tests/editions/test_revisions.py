"""An old edition that is kept in git. The repositories are made by git itself."""

import hashlib
import json
import os
import subprocess

import pytest

from generator.pipeline import revisions
from tests.printing.tools import RED, picture, run
from tests.support import DATA, ROOT, edit, tree, write_game

DRAWING = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1">\n<rect width="1" height="1"/>\n</svg>\n'
FILES = {
    "kinds.yaml": "card: {fields: {cost: integer}}",
    "entries/card.yaml": "owl: {name: Owl, cost: 1}\nfox: {name: Fox, cost: 5, image: art/é.png, text: '![](a.svg)'}",
    "art/é.png": picture(RED),
    "a.svg": DRAWING,
    "prints.yaml": "decks: {cards: {entries: [card]}}",
}


def git(folder, *arguments):
    settings = {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1", "PATH": os.environ["PATH"]}
    who = "-c", "user.name=Test", "-c", "user.email=test@example.org"
    done = subprocess.run(
        ["git", *who, *map(str, arguments)], cwd=folder, env=settings, capture_output=True, check=True
    )
    return done.stdout.decode().strip()


def commit(folder):
    git(folder, "add", "-A")
    git(folder, "commit", "-m", "Edit")


@pytest.fixture
def game(tmp_path):
    """Owl costs 1 at the tag, 2 at HEAD, and 3 in the working tree."""
    top = tmp_path / "top"
    game = write_game(top / "games/trial", FILES)
    git(top, "init", "-b", "main")
    commit(top)
    git(top, "tag", "-a", "v1", "-m", "First")
    edit(game / "entries/card.yaml", "cost: 1", "cost: 2")
    commit(top)
    edit(game / "entries/card.yaml", "cost: 2", "cost: 3")
    return game


def changes(game, since, status=0):
    return run("changes", game, "--since", since, "--json", "--no-pdf", status=status)


def old_cost(game, since):
    (change,) = json.loads(changes(game, since).stdout)["changes"]
    return change["fields"][0]["before"]


def test_revisions_are_named_as_git_names_them(game):
    first = git(game, "rev-parse", "HEAD~")
    names = dict.fromkeys(("v1", "HEAD~1", "main^", "HEAD@{1}", first, first[:7]), "1") | {"HEAD": "2", "main": "2"}
    assert {name: old_cost(game, name) for name in names} == names
    git(game, "gc", "--aggressive")
    assert old_cost(game, "v1") == "1"


def test_a_linked_working_tree(game, tmp_path):
    git(game, "worktree", "add", tmp_path / "other")
    assert old_cost(tmp_path / "other/games/trial", "v1") == "1"


@pytest.fixture
def reftable(tmp_path):
    """Unpacks what tests/data/reftable.sh made, since only a recent git can make such a repository."""
    subprocess.run(["tar", "-xzf", DATA / "reftable.tar.gz"], cwd=tmp_path, check=True)
    return tmp_path / "game"


def test_a_reftable_repository(reftable):
    first = ("v1", "refs/tags/v1", "draft-001", "draft-400", "origin", "origin/main", "HEAD~1", "main^")
    names = dict.fromkeys(first, "1") | dict.fromkeys(("HEAD", "main", "moved"), "2")
    before = tree(reftable)
    assert {name: old_cost(reftable, name) for name in names} == names
    assert "nor a revision in this clone" in changes(reftable, "deleted", status=2).stderr
    assert "git reflog" in changes(reftable, "HEAD@{1}", status=2).stderr
    assert tree(reftable) == before


def test_a_linked_working_tree_of_a_reftable_repository_has_its_own_head(reftable):
    assert [old_cost(reftable.with_name("linked"), name) for name in ("HEAD", "main")] == ["1", "2"]


@pytest.mark.parametrize("length", [0, 30, 5000])
def test_a_reftable_that_is_cut_short(reftable, length):
    table = min((reftable / ".git/reftable").glob("*.ref"))
    table.write_bytes(table.read_bytes()[:length])
    assert "cannot be read from git" in changes(reftable, "main", status=2).stderr


def test_nothing_that_the_settings_name_is_run_and_nothing_is_touched(game, tmp_path):
    top, ran = game.parents[1], tmp_path / "ran"
    script = write_game(tmp_path, {"note": f"#!/bin/sh\ntouch {ran}\ncat\n"}) / "note"
    script.chmod(0o755)
    (top / ".gitattributes").write_text("* filter=x diff=x\n")
    git(top, "add", ".gitattributes")
    git(top, "commit", "-m", "Attributes")
    for hook in ("post-checkout", "post-index-change", "reference-transaction"):
        (top / ".git/hooks" / hook).symlink_to(script)
    for key in ("filter.x.smudge", "filter.x.clean", "diff.x.textconv", "core.fsmonitor", "core.pager"):
        git(top, "config", key, script)
    before = tree(top)
    assert old_cost(game, "HEAD") == "2"
    assert not ran.exists() and tree(top) == before
    git(top, "cat-file", "--filters", "HEAD:games/trial/game.yaml")
    assert ran.exists()


def test_a_partial_clone_fetches_nothing(game, tmp_path):
    git(game, "config", "uploadpack.allowFilter", "true")
    git(tmp_path, "clone", "--filter=blob:none", game.parents[1].as_uri(), "clone")
    before = tree(tmp_path / "clone")
    assert "fetches nothing" in changes(tmp_path / "clone/games/trial", "v1", status=2).stderr
    assert tree(tmp_path / "clone") == before


def test_a_game_that_has_moved(game):
    moved = game.rename(game.with_name("final"))
    assert "as in v1:games/old-name" in changes(moved, "v1", status=2).stderr
    assert old_cost(moved, "v1:games/trial") == "1"


def test_large_files_and_line_ends_are_no_change(game):
    data = FILES["art/é.png"]
    pointer = f"version https://git-lfs.github.com/spec/v1\noid sha256:{hashlib.sha256(data).hexdigest()}\nsize 1\n"
    (game / "art/é.png").write_text(pointer)
    commit(game)
    write_game(game, {"art/é.png": data, "a.svg": DRAWING.replace("\n", "\r\n").encode()})
    found = json.loads(changes(game, "HEAD").stdout)
    assert (found["changes"], found["cards"]) == ([], [])


def test_an_old_link_that_leads_outside_is_refused_at_its_revision(game, tmp_path):
    (tmp_path / "outside.yaml").write_text("card: {}")
    (game / "kinds.yaml").unlink()
    (game / "kinds.yaml").symlink_to(tmp_path / "outside.yaml")
    commit(game)
    (game / "kinds.yaml").unlink()
    write_game(game, FILES)
    told = changes(game, "HEAD", status=1).stderr
    assert "leads outside" in told and "--> HEAD:kinds.yaml" in told


@pytest.mark.parametrize("since", ["v2", "HEAD~9", "--output=x", "", "~", "HEAD@{", "HEAD^{tree}", "../x", ":a", "a b"])
def test_what_is_no_revision(game, since):
    assert "such as HEAD, v1" in changes(game, since, status=2).stderr


def test_a_game_that_is_not_in_git(tmp_path):
    assert "is not kept in git" in changes(write_game(tmp_path / "game", {}), "HEAD", status=2).stderr


@pytest.mark.parametrize("limit", ["MOST_FILES", "MOST_BYTES"])
def test_the_limits(game, monkeypatch, limit):
    stated = f"{revisions.MOST_FILES:,} files and {revisions.MOST_BYTES // 2**20:,} MB"
    assert stated in (ROOT / "docs/guides/editions.md").read_text("utf-8")
    monkeypatch.setattr(revisions, limit, 3)
    assert "over the limit" in changes(game, "HEAD", status=2).stderr
