"""A `card` block that names a deck, and a layout's `order`."""

import pytest

from generator.diagnostics import Report
from generator.load.game import load_game
from generator.model.designs import CardBlock
from generator.model.text import walk
from tests.support import write_game

GAME = {
    "kinds.yaml": "omen: {layout: plain}",
    "entries/omen.yaml": "doom: {name: Doom, audience: gm}\ngone: {name: Gone, copies: 0}\nrain: {name: Rain}",
    "prints.yaml": "decks: {omens: {entries: omen}, plots: {entries: omen.doom, audience: gm}}",
}
BOXES = "boxes: {a: {at: full, fill: red}, b: {like: a}, c: {like: a}, d: {like: a}}"


def loaded(tmp_path, deck="omens", order="[c, a]"):
    own = {
        "rules/01-play.md": f"# Play\n\n```card\ndeck.{deck}\n```\n",
        "layouts.yaml": f"plain: {{{BOXES}, order: {order}}}",
    }
    return load_game(write_game(tmp_path / "omens", GAME | own), report := Report()), [one.message for one in report]


def test_a_deck_shows_its_first_public_card_and_ordered_boxes_exchange_places(tmp_path):
    game, messages = loaded(tmp_path)
    (card,) = (node for node in walk(game.chapters[0].prose.nodes) if isinstance(node, CardBlock))
    assert card.entry.name == "Rain" and not messages
    assert [box.name for box in card.design.boxes] == ["c", "b", "a", "d"]


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"deck": "plots"}, "`plots` is for the GM, and everyone sees this"),
        ({"order": "[a, e]"}, "there is no box `e`"),
        ({"order": "[a, a]"}, "`a` is in `order` twice"),
    ],
)
def test_the_gms_deck_and_a_wrong_order_are_errors(tmp_path, given, message):
    game, messages = loaded(tmp_path, **given)
    assert not game and message in messages
