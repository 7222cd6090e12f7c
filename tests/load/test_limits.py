"""Content past a limit is refused, by the real command, within 1 GB of memory."""

import json
import re
import resource

import pytest

from generator.load import limits
from tests.load.helpers import loaded, only, read_deck
from tests.load.limit_rows import ROWS
from tests.load.oversize import CASES, aliases, lines
from tests.support import ROOT, rulepress, write_game


def cap_memory():
    resource.setrlimit(resource.RLIMIT_AS, (1024**3, 1024**3))


@pytest.fixture(scope="module")
def refusals(tmp_path_factory):
    """All the cases in one run, so that the command starts only once."""
    root = tmp_path_factory.mktemp("oversize")
    games = [write_game(root / name, make()) for name, (make, _) in CASES.items()]
    found = json.loads(rulepress("check", "--json", *games, status=1, preexec_fn=cap_memory).stdout)
    return {game.name: [one for one in found if f"{one['file']}/".startswith(f"{game}/")] for game in games}


@pytest.mark.parametrize("name", CASES)
def test_refused(refusals, name):
    assert any(one["severity"] == "error" and CASES[name][1] in one["message"] for one in refusals[name])
    assert all(one["hint"] for one in refusals[name])
    assert len(refusals[name]) == (limits.ERRORS + 1 if name.startswith("misspelt") else 1)


def test_schema_refuses_runaway_aliases_too(tmp_path):
    game = write_game(tmp_path, {"kinds.yaml": aliases(12)})
    assert "over the limit" in rulepress("schema", game, status=1).stderr


def test_a_deck_of_too_many_cards(tmp_path):
    assert "limit of 10,000" in only(read_deck(tmp_path / "a.csv", "name,text\n" + "A,a\n" * 10_001)[1]).message


def test_a_large_game_is_well_inside_the_limits(tmp_path):
    chapters = {f"rules/{n}-c{n}.md": f"# C{n}\n\n## Example\n\nSee [[example]], Card {n}." for n in range(300)}
    rows = "name,text\n" + lines("Card {n},Deal **{n}** to Card {m}.\n", 1080)
    game = loaded(tmp_path, {"kinds.yaml": "card: {}", "entries/card.csv": rows, **chapters})
    assert (len(game.entries["card"]), len(game.chapters)) == (1080, 300)


def test_the_documented_limits_are_the_real_ones():
    page = (ROOT / "docs/reference/limits.md").read_text("utf-8").splitlines()
    assert set(" ".join(ROWS).split()) == {name for name in vars(limits) if name.isupper()} - {"MEGABYTE"}
    for names, start in ROWS.items():
        (row,) = (line for line in page if line.lstrip("| ").startswith(start))
        real = [getattr(limits, name) // (limits.MEGABYTE if name.endswith("BYTES") else 1) for name in names.split()]
        assert [int(figure.replace(",", "")) for figure in re.findall(r"\b\d[\d,]*", row)][: len(real)] == real, row
