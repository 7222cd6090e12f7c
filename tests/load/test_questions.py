"""search.yaml lists the questions that each place answers."""

import pytest

from generator.diagnostics import Report
from generator.load.game import load_game
from tests.support import edit, rulepress, write_game

GAME = {
    "kinds.yaml": "trick: {name: Trick}\nframe: {name: Frame, listed: false}",
    "entries/trick.yaml": "dodge: {name: Dodge, text: Step aside.}\nbetray: {name: Betray, audience: gm}",
    "entries/frame.yaml": "gold: {name: Gold}",
    "tables.yaml": "sky: {name: Sky, dice: d2, rows: {fog: {range: 1, name: Fog}, sun: {range: 2, name: Sun}}}",
    "rules/01-play.md": "# Play\n\n## Turns\n\nThe eldest begins.\n",
    "rules/02-plot.md": "---\naudience: gm\n---\n# Plot\n\n## The culprit\n\nThe cook.\n",
    "handouts/crib.md": "# Crib\n\nRoll high.\n",
    "handouts/notes.md": "# Notes\n\nStall.\n",
    "prints.yaml": "handouts: {crib: {}, notes: {audience: gm}}",
}
SECRET = """
    turns:
      - Who leads off?
      - {text: zqmarked, audience: gm}
    betray: zqentry
    the-culprit: zqheading
    handout.notes: zqhandout
"""


def load(folder, questions, audience="players", files=GAME):
    report = Report()
    game = load_game(write_game(folder, files | {"search.yaml": questions}), report, audience=audience)
    return game, [one.message for one in report]


def test_any_place_can_list_questions(tmp_path):
    listed = "Turns: [a, b]\nchapter.play: c\ntrick.dodge: d\nsky: e\nsky.fog: f\nhandout.crib: 🎲\nsun:\n"
    game, messages = load(tmp_path, listed)
    assert not messages
    assert [(one.text, str(one.answer)) for one in game.questions] == [
        ("a", "play.turns"),
        ("b", "play.turns"),
        ("c", "chapter.play"),
        ("d", "trick.dodge"),
        ("e", "table.sky"),
        ("f", "sky.fog"),
        ("🎲", "crib"),
    ]


@pytest.mark.parametrize(
    ("questions", "message", "opens"),
    [
        ("turnz: a", "nothing has the id `turnz`, so its questions are not used", True),
        ("gold: a", "search leaves out `frame.gold`, so its questions are not used", True),
        ("- Who leads off?", "these questions do not say which place answers them, so search.yaml is not used", True),
        ("turns: Who did it? (GM only)", "this question may be meant for the GM", False),
    ],
)
def test_a_mistake_is_named(tmp_path, questions, message, opens):
    game, messages = load(tmp_path, questions)
    assert (messages, bool(game)) == ([message], opens)


def test_secret_questions_are_only_in_the_gms_copy(tmp_path):
    assert [one.text for one in load(tmp_path, SECRET)[0].questions] == ["Who leads off?"]
    assert len(load(tmp_path, SECRET, "gm")[0].questions) == 5


def test_a_marked_question_may_be_a_games_only_secret(tmp_path):
    game, _ = load(tmp_path, "play: {text: zqmarked, audience: gm}", files={"rules/01-play.md": "# Play\n\nGo.\n"})
    assert game.questions == ()


def test_questions_are_translated(tmp_path):
    folder = write_game(tmp_path / "game", GAME | {"search.yaml": "turns: Who leads off?"})
    rulepress("translate", folder, "fr")
    edit(folder / "translations/fr.po", '"Who leads off?"\nmsgstr ""', '"Who leads off?"\nmsgstr "Qui ouvre le bal ?"')
    rulepress("build", folder, "--only", "site", "-o", tmp_path / "out")
    assert "Qui ouvre le bal" in (tmp_path / "out/game/lang/fr/assets/search.js").read_text("utf-8")
