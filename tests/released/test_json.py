"""The JSON that other tools read."""

import json

from tests.released.frozen import GAME, each_release, losses, promised
from tests.support import rulepress, write_game

COMMANDS = promised("commands.yaml")


def known_keys(schema):
    if isinstance(schema, dict):
        return set(schema.get("properties", ())) | known_keys(list(schema.values()))
    return set().union(*map(known_keys, schema)) if isinstance(schema, list) else set()


@each_release
def test_game_json_keeps_its_keys_and_values(release, output):
    old, new = release.promised("game.json"), json.loads((output / "game.json").read_bytes())
    assert list(losses(old, new)) == []
    assert [chapter["id"] for chapter in new["chapters"]] == [chapter["id"] for chapter in old["chapters"]]


def test_check_gives_each_problem_with_its_place(tmp_path):
    write_game(tmp_path, {"game.yaml": "format: 1\ntitle: Trial\ntheme: {icon: owll}\n", "stray.yaml": "a: b\n"})
    problems = {one["severity"]: one for one in json.loads(rulepress("check", tmp_path, "--json", status=1).stdout)}
    assert problems.keys() >= {"error", "warning"}
    assert all(problem.keys() >= set(COMMANDS["check keys"]) for problem in problems.values())
    error = problems["error"]
    assert (error["file"][-9:], error["line"], error["column"]) == ("game.yaml", 3, 15)


def test_odds_of_an_expression():
    odds = json.loads(rulepress("odds", "2d2", "--json").stdout)
    assert odds.keys() >= set(COMMANDS["odds keys"])
    assert (odds["scores"], odds["mean"], odds["truncated"]) == ({"2": "1/4", "3": "1/2", "4": "1/4"}, "3", "0")


def test_odds_of_a_roll_with_its_own_names():
    odds = json.loads(rulepress("odds", "--game", GAME, "flight", "draw=0", "sets=2d6", "--json").stdout)
    assert odds.keys() >= set(COMMANDS["odds keys"])
    assert odds["outcomes"] == {"singed": "1/36", "lost": "7/18", "late": "5/12", "prompt": "1/6", "unheard": "0"}


def test_the_schemas_know_every_key(tmp_path):
    rulepress("schema", GAME, "-o", tmp_path)
    for name, keys in promised("schemas.yaml").items():
        assert set(keys) - known_keys(json.loads((tmp_path / name).read_bytes())) == set(), name
