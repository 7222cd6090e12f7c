"""Mistakes in what dice bring, in a kind's `pool`, and in a comparison's words."""

import pytest

from generator.diagnostics import Report
from generator.load.game import load_game
from tests.support import write_game

HIT = "hit: {inputs: {pool: {type: dice, default: d6}}, score: pool"


@pytest.mark.parametrize(
    ("kind", "rolls", "said"),
    [
        ("fields: {dice: {type: dice, brings: stta}, stat: text}", "", "Did you mean `stat`?"),
        ("fields: {dice: {type: dice, brings: dice}}", "", "`dice` is not another dice, ref, choice or text field"),
        ("fields: {all: {type: list, of: {type: dice, brings: name}}}", "", "a list's items cannot have `brings`"),
        ("fields: {stat: {type: text, brings: name}}", "", "a `text` field has no `brings`"),
        (
            "fields: {dice: {type: dice, brings: stat}, str: dice, stat: {type: choice, choices: [Might]}}",
            "",
            "no value of `stat` is the name of a dice field",
        ),
        ("pool: {rolls: [hti]}", HIT + "}", "there is no roll `hti`"),
        ("pool: {rolls: [luck]}", "luck: {score: d6}", "the roll `luck` has no input that takes dice"),
        ("name: Skill", HIT + ", cost: 1 Luck}", "compared with no other, so its `cost` is not shown"),
        ("name: Skill", HIT + ", compare: A}\npush: {like: hit, compare: B}", "which has a `compare` already"),
    ],
)
def test_each_mistake_is_named_once(tmp_path, kind, rolls, said):
    files = {"kinds.yaml": f"skill:\n  {kind}\n"} | ({"rolls.yaml": rolls} if rolls else {})
    load_game(write_game(tmp_path, files), report := Report())
    about_it = [str(one) for one in report if "has no entries" not in str(one)]
    assert len(about_it) == 1
    assert said in about_it[0]
