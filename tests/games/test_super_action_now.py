"""What a table of Super Action Now! needs from its printouts."""

import re

import pytest

from generator.diagnostics import Report
from generator.load.game import load_game
from generator.model.text import DieFace, Link, walk
from tests import pdfs
from tests.support import ROOT


def squeezed(text):
    return re.sub(r"\s", "", text).lower()


@pytest.fixture(scope="module")
def game():
    return load_game(ROOT / "content/super-action-now", Report())


def texts(game, *kinds):
    return {
        f"{kind}.{one.id}": squeezed(one.facts["text"].prose.plain)
        for kind in kinds
        for one in game.entries[kind].values()
    }


def test_the_book_tells_every_rule(game):
    book = squeezed("".join(chapter.prose.plain for chapter in game.chapters))
    only_on_cards = {"rule.gotcha-trap", "rule.gotcha-gift"}
    assert {name for name, text in texts(game, "rule").items() if text not in book} == only_on_cards


def test_the_default_kit_tells_every_rule(game):
    handouts = [game.prints[name].prose for name in ("start", "quick-reference", "arguments", "set-up")]
    slips = [one.inside for one in game.prints["gotcha-slips"].secrets]
    kit = squeezed("".join(prose.plain for prose in handouts + slips))
    assert [name for name, text in texts(game, "rule").items() if text not in kit] == []


def test_every_ruling_is_marked_in_the_book_and_in_a_handout(game):
    rulings = {one.address for one in game.entries["ruling"].values()}
    handouts = [game.prints[name] for name in ("start", "quick-reference", "arguments", "set-up")]
    for documents in (game.chapters, handouts):
        nodes = [node for one in documents for node in walk(one.prose.nodes)]
        assert rulings - {node.target for node in nodes if isinstance(node, Link)} == set()


def test_the_ladle_example_rolls_the_dice_on_the_sheets(game):
    example = game.entries["rule"]["ladle"].facts["text"].prose
    named = [int(sides) for count, sides in re.findall(r"(\d)d(\d+)", example.plain) for _ in range(int(count))]
    assert named
    assert [node.sides for node in walk(example.nodes) if isinstance(node, DieFace)] == named


def test_ready_made_sheets_say_what_each_trait_and_power_does(game, shipped):
    sheets = pdfs.page_texts(shipped / game.id / "handouts/character-sheet-filled-a4.pdf")
    for character, sheet in zip(game.entries["character"].values(), sheets, strict=True):
        for link in (*character.values["traits"], *character.values["powers"]):
            (entry,) = (
                one for kind in ("trait", "power") for one in game.entries[kind].values() if one.address == link.target
            )
            assert squeezed(entry.facts["text"].prose.plain) in squeezed(sheet), entry.id
