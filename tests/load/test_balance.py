"""`stats`, `tally` blocks, the studio's view and `draw` count copies, and keep the GM's secrets."""

import json
from fractions import Fraction

import pytest
from click.testing import CliRunner

from generator.cli import rulepress
from generator.diagnostics import Report
from generator.load.game import load_game
from generator.model.charts import Chart
from generator.model.rewriting import parts_of
from generator.preview.studio.balance import balance_view
from tests.load.helpers import loaded, only, problems
from tests.studio.driving import Studio
from tests.support import write_game

GAME = {
    "kinds.yaml": """
ship:
  fields:
    cost: {type: integer, required: false}
    faction: {type: choice, choices: [guild, empire, cult]}
    port: {type: ref, kind: port, required: false}
    becomes: {type: ref, kind: ship, required: false}
    loyalty: {type: choice, choices: [loyal, traitor], secret: true, required: false}
port: {}
""",
    "entries/ship.csv": """name,copies,cost,faction,port,becomes,loyalty,audience,tags
Scout,4,1,guild,Old Dock,Frigate,traitor,,"fast, small"
Skiff,2,1,empire,,,,,small
Frigate,3,3,guild,Old Dock,,,,
Wreck,1,,empire,,,,,
Dud,0,7,guild,,,,,
Horror,5,9,cult,,,,gm,
""",
    "entries/port.csv": "name\nOld Dock",
    "prints.yaml": """
decks:
  market: {entries: ship}
  fleets: {entries: ship, split: faction}
""",
    "rules/a.md": "# Rules\n\n> [!GM]\n> {{ ship.scout.loyalty }}\n",
}


def run(*arguments, status=0):
    result = CliRunner().invoke(rulepress, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output


def counts(deck):
    return {one["field"]: {row["value"]: row["count"] for row in one["counts"]} for one in deck["fields"]}


def with_tally(keys):
    return GAME | {"rules/b.md": f"# Cards\n\n```tally\n{keys}\n```\n"}


def rows(game):
    chart = next(part for part in parts_of(game) if isinstance(part, Chart))
    return chart.columns, {row.label: [cell.value for cell in row.cells + row.totals] for row in chart.rows}


def test_stats_and_the_studio_count_copies(tmp_path):
    game = write_game(tmp_path, GAME)
    (deck,) = json.loads(run("stats", game, "--deck", "market", "--json"))["decks"]
    assert counts(deck) == {
        "cost": {1: 6, 2: 0, 3: 3, None: 1},
        "tags": {"fast": 4, "small": 6, None: 4},
        "faction": {"guild": 7, "empire": 3},
        "port": {"old-dock": 7, None: 3},
        "becomes": {"frigate": 4, None: 6},
    }
    assert (deck["cards"], deck["entries"], deck["fields"][0]["mean"]) == (10, 4, 15 / 9)
    view = Studio(game).view(balance_view, by="loyalty")
    assert view["deck"] == deck and "cult" not in str(view) and "loyalty" not in str(view)
    assert "guild      7   70%  #######\n" in run("stats", game, "--by", "Faction")


def test_stats_keeps_secrets(tmp_path):
    game = write_game(tmp_path, GAME)
    assert not any(word in run("stats", game).lower() for word in ("cult", "traitor", "loyal"))
    assert "no field `loyalty`" in run("stats", game, "--by", "loyalty", status=1)
    assert "no deck" in run("stats", game, "--deck", "fleets-cult", status=1)
    deck = json.loads(run("stats", game, "--audience", "gm", "--by", "faction", "--json"))["decks"][0]
    assert counts(deck) == {"faction": {"guild": 7, "empire": 3, "cult": 5}}


@pytest.mark.parametrize("source", ["deck: market", "deck: fleets", "kind: ship"])
def test_a_tally_counts_this_copys_cards(tmp_path, source):
    game = loaded(tmp_path, with_tally(f"{source}\nby: cost\nsplit: faction"))
    assert rows(game) == (("guild", "empire"), {"1": [4, 2, 6], "2": [0, 0, 0], "3": [3, 0, 3], "—": [0, 1, 1]})
    assert rows(load_game(tmp_path, Report(), audience="gm"))[1]["9"] == [0, 0, 5, 5]


def test_a_tally_of_plain_words_prints_as_typed(tmp_path):
    assert "Five bars make a gate" in loaded(tmp_path, with_tally("Five bars make a gate")).chapters[1].prose.plain


@pytest.mark.parametrize(
    ("keys", "line", "said"),
    [
        ("by: cost", 4, "either `deck` or `kind`"),
        ("deck: markt\nby: cost", 4, "`market`"),
        ("deck: market\nby: cots", 5, "`cost`"),
        ("deck: market\nby: text", 5, "Prose"),
        ("deck: market\nby: cost\nsplit: loyalty", 6, "secret"),
        ("deck: fleets-cult\nby: cost", 4, "for the GM"),
    ],
)
def test_a_mistake_in_a_tally_is_one_error(tmp_path, keys, line, said):
    found = only(problems(tmp_path, with_tally(keys)))
    assert said in found.message + found.hint and found.place.line == line


@pytest.mark.parametrize(
    ("symbol", "cards"), [("guild", 7), ("faction-empire", 3), ("old-dock", 7), ("frigate", 3), ("becomes-frigate", 4)]
)
def test_a_draw_counts_choices_and_refs(tmp_path, symbol, cards):
    game = loaded(tmp_path, GAME | {"rolls.yaml": f"hand:\n  score: count(draw(5, market), {symbol})"})
    assert game.rolls["hand"].measure(["mean"], {}).value == Fraction(5 * cards, 10)
    assert "traitor" not in repr(game.pieces) and "cult" not in repr(game.pieces)
