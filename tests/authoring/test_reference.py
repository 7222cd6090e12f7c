"""The reference pages say what the product does, no more and no less."""

import dataclasses
import json
import re

import click
import pytest

from generator.cli import COMMANDS, rulepress
from generator.load.content.kinds import ENTRY_KEYS
from generator.load.fields.shapes import Key, Record, Shape
from generator.load.resolve.prose.blocks import BLOCKS
from generator.load.resolve.prose.front_matter import FRONT_MATTER
from generator.load.resolve.prose.scene_shapes import DRAWINGS
from generator.load.schema import file_shapes
from tests.authoring import manual
from tests.authoring.running import run
from tests.support import ROOT, edit


def first_cells(text):
    return " ".join(re.findall(r"(?m)^\| (.*?) \|", text))


def options_in(text):
    return set(re.findall(r"`(--?[a-z][a-z-]*)", first_cells(text)))


@pytest.mark.parametrize("name", COMMANDS)
def test_documented_options_are_the_accepted_ones(name):
    text = manual.section("commands.md", name)
    if "(#print-options)" in text:
        text += manual.section("commands.md", "Print options")
    command = rulepress.get_command(click.Context(rulepress), name)
    accepted = {flag for one in command.params if isinstance(one, click.Option) for flag in one.opts}
    assert options_in(text) == accepted
    choices = (one.type.choices for one in command.params if isinstance(one.type, click.Choice))
    assert all(f"`{choice}`" in manual.page("commands.md") for listed in choices for choice in listed)


def test_the_table_of_commands_is_complete():
    assert re.findall(r"(?m)^\| \[`(\w+)`\]", manual.page("commands.md")) == list(COMMANDS)


def test_documented_variables_are_those_that_are_read():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "generator").rglob("*.py"))
    documented = first_cells(manual.section("commands.md", "Environment"))
    assert set(re.findall(r"RULEPRESS_\w+", source)) == set(re.findall(r"RULEPRESS_\w+", documented))


def test_json_is_as_documented(game, monkeypatch):
    odds = json.loads(run("odds", "--game", game, "sneak", "--json").stdout)
    assert list(odds) == re.findall(r"`(\w+)`", first_cells(manual.section("commands.md", "odds")))
    monkeypatch.chdir(game.parent)
    edit(game / "entries/trick.csv", ",owl,", ",owll,")
    (example,) = manual.examples("commands.md", "json")
    assert json.loads(run("check", game.name, "--json", status=1).stdout) == json.loads(example)


def keys_of(part):
    if isinstance(part, Record):
        yield from part.keys
        for key in part.keys.values():
            yield from keys_of(key.shape)
    elif isinstance(part, Shape) and dataclasses.is_dataclass(part):
        for field in dataclasses.fields(part):
            yield from keys_of(getattr(part, field.name))


@pytest.mark.parametrize(
    ("pages", "shape"),
    [
        *((["content-format.md"], file_shapes()[stem]) for stem in ("game", "kinds", "tables", "rolls")),
        (["content-format.md"], Record(ENTRY_KEYS)),
        (["layouts.md"], file_shapes()["layouts"]),
        (["themes.md"], file_shapes()["theme"]),
        (["prints.md", "kit.md", "book.md"], file_shapes()["prints"]),
        (["prose.md"], Record({name: Key(block.keys) for name, block in BLOCKS.items() if not block.is_common})),
        (["illustrating.md"], Record({name: Key(shape) for name, shape in DRAWINGS.items()})),
        (["markdown.md", "illustrating.md"], FRONT_MATTER),
    ],
    ids=[
        "game",
        "kinds",
        "tables",
        "rolls",
        "entries",
        "layouts",
        "theme",
        "prints",
        "blocks",
        "drawings",
        "front matter",
    ],
)
def test_every_key_that_the_loader_reads_is_in_the_docs(pages, shape):
    text = "".join(map(manual.page, pages))
    code = [found["code"] for found in manual.FENCE.finditer(text)]
    shown = {*re.findall(r"([\w-]+):", "\n".join(code))}
    shown |= {*re.findall(r"[\w-]+", " ".join(re.findall(r"`([^`\n]+)`", manual.FENCE.sub("", text))))}
    keys = set(keys_of(shape))
    assert keys
    assert keys - shown == set()
