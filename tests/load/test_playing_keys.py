"""The keys of a sheet's fields that are for the site."""

import pytest

from generator.diagnostics import Report
from generator.load.game import load_game
from tests.support import write_game

ROLLS = """
    hits: {inputs: {pool: {type: dice, default: 1d6}}, score: pool}
    plot: {audience: gm, inputs: {edge: {type: integer, min: 0, max: 2}}, score: 1d6 + edge}
"""


@pytest.mark.parametrize(
    ("row", "said"),
    [
        ("{id: a}, {id: a}", "two fields of this sheet have the id `a`"),
        ("{wear: one}", "nothing to mark"),
        ("{boxes: 2, keep: 1}", "`keep` does nothing without `wear`"),
        ("{dots: 2, dice: 3d6}", "`3d6` is not a single die"),
        ("{text: Hunt, dice: d6}", "no number to roll"),
        ("{dots: 2, roll: hit}", "there is no roll `hit`"),
        ("{dots: 2, roll: hits}", "has no input that is a number"),
        ("{dots: 2, roll: hits.luck}", "has no input `luck`"),
        ("{dots: 2, roll: plot}", "is for the GM"),
    ],
)
def test_a_mistake_is_reported_at_its_line(tmp_path, row, said):
    prints = f"sheets:\n  hero:\n    panels:\n      - rows: [[{row}]]\n"
    report = Report()
    load_game(write_game(tmp_path / "trial", {"rolls.yaml": ROLLS, "prints.yaml": prints}), report)
    [problem] = report
    assert said in problem.message
    assert problem.place.line == 4
