import json
import re

import pytest
import yaml
from jsonschema import Draft7Validator

from generator import bundled
from generator.load.schema import schema_name
from tests.authoring.running import run
from tests.support import DATA, edit, tree

BUILT_IN = {
    f"{stem}.schema.json"
    for stem in ("game", "kinds", "tables", "rolls", "prints", "layouts", "dice", "search", "words", "theme")
}


class Editor(yaml.SafeLoader):
    """YAML 1.2's core types, as editors use: `No`, `1:30` and dates are text."""

    yaml_implicit_resolvers = {}  # noqa: RUF012


for tag, pattern in {
    "null": r"~|null|Null|NULL|",
    "bool": r"true|True|TRUE|false|False|FALSE",
    "int": r"[-+]?[0-9]+",
    "float": r"[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?",
    "merge": r"<<",
}.items():
    Editor.add_implicit_resolver(f"tag:yaml.org,2002:{tag}", re.compile(f"(?:{pattern})$"), None)
Editor.add_constructor("tag:yaml.org,2002:int", lambda _, node: int(node.value))


def complaints(schemas, name, text):
    schema = json.loads((schemas / schema_name(name)).read_bytes())
    as_json = json.loads(json.dumps(yaml.load(text, Editor)))
    return [f"{error.json_path}: {error.message[:200]}" for error in Draft7Validator(schema).iter_errors(as_json)]


@pytest.mark.parametrize(
    "folder",
    [*sorted(bundled.GAMES.iterdir()), DATA / "lighthouse", bundled.TEMPLATES / "starter"],
    ids=lambda path: path.name,
)
def test_every_file_of_a_sound_game_is_valid(folder, tmp_path):
    run("schema", folder, "-o", tmp_path)
    files = {name: data for name, data in tree(folder).items() if name.endswith(".yaml")}
    assert len(files) >= 5
    for name, data in files.items():
        assert not complaints(tmp_path, name, data), name


def test_the_schemas_are_sound_draft_7(started):
    schemas = tree(started / ".schema")
    assert set(schemas) == {*BUILT_IN, "entries/trick.schema.json"}
    for data in schemas.values():
        Draft7Validator.check_schema(json.loads(data))


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("game.yaml", "tagline:", "tag-line:"),
        ("game.yaml", "format: 1", ""),
        ("game.yaml", "name: comic", "name: gothic"),
        ("game.yaml", "icon: fox-head", "icon: fox-hed"),
        ("kinds.yaml", "type: integer", "type: number"),
        ("kinds.yaml", "badge:", "corner:"),
        ("entries/trick.yaml", "bonus: 3", "bonus: 4"),
        ("entries/trick.yaml", "bonus: 3", "bonus: lots"),
        ("entries/trick.yaml", "  bonus: 3\n", ""),
        ("entries/trick.yaml", "catch:", "cach:"),
        ("entries/trick.yaml", "  name: Sly\n", ""),
        ("tables.yaml", "tone: good", "tone: great"),
        ("rolls.yaml", "score:", "dice:"),
        ("prints.yaml", "decks:", "deck:"),
        ("prints.yaml", "blanks: 1", "blanks: -1"),
    ],
)
def test_a_mistake_is_marked_by_the_schema_as_by_check(game, name, old, new):
    (game / "entries/trick.yaml").write_text("sly:\n  name: Sly\n  bonus: 3\n  catch: None.\n")
    assert not complaints(game / ".schema", name, (game / name).read_bytes())
    edit(game / name, old, new)
    assert complaints(game / ".schema", name, (game / name).read_bytes())
    run("check", game, status=1)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("words.yaml", "# Nothing yet.\n"),
        ("words.yaml", "rulebook: Regelbuch\n"),
        ("entries/trick.yml", "- {id: one, name: 1984, bonus: 1}\n- {name: No, bonus: 2, color: teal, tags: a}\n"),
        ("entries/trick/more.yaml", "sly: {name: Sly, bonus: '{{ values.hand }}'}\n"),
    ],
)
def test_other_ways_of_writing_that_check_allows_are_valid(game, name, text):
    (game / name).parent.mkdir(exist_ok=True)
    (game / name).write_text(text)
    assert not complaints(game / ".schema", name, text)
    run("check", game)


def test_it_follows_new_kinds_though_entries_are_broken(game):
    edit(game / "kinds.yaml", "trick:\n", "den:\n  fields: {depth: {type: choice, choices: [deep, 2]}}\ntrick:\n")
    (game / "entries/trick.yaml").write_text("[ not: yaml")
    run("schema", game)
    assert not complaints(game / ".schema", "entries/den.yaml", "a: {name: A, depth: 2}")
    assert complaints(game / ".schema", "entries/den.yaml", "a: {name: A, depth: shallow}")


def test_broken_kinds_are_reported_and_spoil_no_schema(game):
    before = tree(game / ".schema")
    edit(game / "kinds.yaml", "type: integer", "type: intger")
    assert "kinds.yaml:" in run("schema", game, status=1).stderr
    assert tree(game / ".schema") == before


def test_with_no_game_it_writes_the_built_in_schemas(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run("schema")
    assert set(tree(tmp_path / ".schema")) == BUILT_IN


def test_a_shipped_games_schemas_stay_out_of_the_package(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run("schema", "power-grab")
    assert (tmp_path / ".schema/power-grab/entries/power.schema.json").is_file()
    monkeypatch.chdir(bundled.GAMES / "power-grab")
    run("schema", status=2)
    assert not list(bundled.GAMES.rglob(".schema"))


def test_a_games_own_icons_and_themes_pass_its_schemas(game):
    (game / "art/icons").mkdir(parents=True)
    (game / "art/icons/paw-mark.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>')
    (game / "themes/gothic").mkdir(parents=True)
    text = "format: 1\ntitle: T\ntheme: {name: gothic, icon: paw-mark}"
    assert complaints(game / ".schema", "game.yaml", text)
    run("schema", game)
    assert not complaints(game / ".schema", "game.yaml", text)
