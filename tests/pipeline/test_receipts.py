"""A game is passed over only when building it again would change nothing."""

import shutil

import pytest
from PIL import Image

from tests.support import edit, rulepress, tree, write_game

FILES = {
    "rules/1.md": "# Play\n\nTie a knot.\n\n![A knot](.art/knot.png)\n\n> [!GM]\n> It slips.\n",
    "entries/stray.txt.bak2": "",
}


@pytest.fixture
def shelf(tmp_path):
    for name in ("knots", "ropes"):
        game = write_game(tmp_path / "content" / name, FILES)
        (game / ".art").mkdir()
        Image.new("RGB", (900, 600), "orange").save(game / ".art/knot.png")
    return tmp_path


def build(shelf, *options):
    """What the terminal said, and how many tasks were run."""
    done = rulepress("build", "--only", "site", *options, cwd=shelf)
    lines = (done.stderr + done.stdout).splitlines()
    return [line for line in lines if not line.startswith("[")], sum(line.startswith("[") for line in lines)


def test_with_nothing_changed_nothing_is_made_and_the_same_is_said(shelf):
    said, tasks = build(shelf)
    written = tree(shelf / "output")
    assert tasks and "warning:" in "".join(said) and "held back" in "".join(said)
    assert build(shelf) == (said, 0) and tree(shelf / "output") == written
    edit(shelf / "content/ropes/rules/1.md", "a knot", "a bow")
    assert build(shelf) == (said, tasks // 2)
    assert {name: data for name, data in tree(shelf / "output").items() if name.startswith("knots/")} == {
        name: data for name, data in written.items() if name.startswith("knots/")
    }


def test_any_change_on_either_side_gives_what_a_cold_build_would(shelf):
    knots, output = shelf / "content/knots", shelf / "output"
    changes = [
        lambda: Image.new("RGB", (900, 600), "teal").save(knots / ".art/knot.png"),
        lambda: edit(knots / "rules/1.md", "Tie a knot.", "> [!GM]\n> Tie a knot."),
        lambda: (output / "knots/index.html").unlink(),
        lambda: (output / "index.html").unlink(),
        lambda: shutil.rmtree(shelf / "content/ropes"),
    ]
    build(shelf)
    for change in changes:
        change()
        build(shelf)
        cached = tree(output)
        shutil.rmtree(shelf / "cold", ignore_errors=True)
        build(shelf, "--no-cache", "-o", "cold")
        assert cached == tree(shelf / "cold")
    assert build(shelf, "--audience", "gm", "-o", "output")[1] and build(shelf)[1]
    assert tree(output) == cached
