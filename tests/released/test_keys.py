"""The frozen games use every key that was released, so that building them shows that each key still works."""

import json

import pytest
import yaml

from tests.released.frozen import RELEASES, SECOND
from tests.support import rulepress

KEYS = SECOND.promised("keys.yaml")
FILES = {"theme.schema.json": "themes/*/theme.yaml", "entries/judge.schema.json": "entries/**/*.yaml"}


def keys_used(value, steps):
    """The keys of the mappings that `steps` lead to in a YAML value."""
    if isinstance(value, list):
        return {key for item in value for key in keys_used(item, steps)}
    if not isinstance(value, dict):
        return set()
    if not steps:
        return set(value)
    return keys_used(list(value.values()) if steps[0] == "*" else value.get(steps[0]), steps[1:])


def keys_known(schema, steps, root):
    """The keys that a JSON Schema lists at the place that `steps` lead to."""
    if not isinstance(schema, dict):
        return set()
    same_place = [schema.get("items"), *schema.get("anyOf", ()), *schema.get("oneOf", ()), *schema.get("allOf", ())]
    if "$ref" in schema:
        same_place.append(root["definitions"][schema["$ref"].rpartition("/")[2]])
    found = {key for other in same_place for key in keys_known(other, steps, root)}
    properties = schema.get("properties", {})
    if not steps:
        return found | set(properties)
    return found | keys_known(properties.get(steps[0], schema.get("additionalProperties")), steps[1:], root)


def steps_of(place):
    return place.split("/") if place else []


@pytest.mark.parametrize("schema", KEYS)
def test_every_released_key_is_used_by_a_frozen_game(schema):
    pattern = FILES.get(schema, schema.replace(".schema.json", ".yaml"))
    files = [yaml.load(path.read_bytes(), yaml.BaseLoader) for one in RELEASES for path in one.game.glob(pattern)]
    unused = [
        (shape["at"][0], key)
        for shape in KEYS[schema]
        for key in set(shape["keys"]).difference(*(keys_used(files, steps_of(place)) for place in shape["at"]))
    ]
    assert unused == []


def test_the_schemas_know_every_released_key_at_its_place(tmp_path):
    rulepress("schema", SECOND.game, "-o", tmp_path)
    for name, shapes in KEYS.items():
        schema = json.loads((tmp_path / name).read_bytes())
        for shape in shapes:
            for place in shape["at"]:
                assert set(shape["keys"]) - keys_known(schema, steps_of(place), schema) == set(), (name, place)
