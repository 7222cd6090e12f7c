"""A deck with no cards is a warning, so that a game still loads while its cards are being replaced."""

import pytest

from generator.diagnostics import Report
from generator.load.game import load_game
from tests.support import write_game

PRINTS = """\
    decks:
      wares: {entries: [ware]}
      gems: {entries: [gem]%s}
    boxes:
      both: {holds: [wares, gems]}
      small: {holds: [gems]}
    kit: {table: [wares, gems]}
    """
GEM = "ruby: {name: Ruby, worth: 2%s}"


def load(tmp_path, gems="", keys="", **files):
    files = {
        "kinds.yaml": "ware: {}\ngem: {fields: {worth: integer}}",
        "entries/ware.yaml": "rope: {name: Rope, copies: 2}",
        "entries/gem.yaml": gems,
        "prints.yaml": PRINTS % keys,
    } | files
    game = load_game(write_game(tmp_path / "game", files), report := Report())
    return game, [(note.severity, note.message) for note in report]


@pytest.mark.parametrize(
    ("gems", "keys", "cause"),
    [
        ("", "", "it has no cards"),
        ("", ", split: worth, sort: worth", "it has no cards"),
        (GEM % ", copies: 0", "", "it has no cards"),
        (GEM % "", ", where: {worth: 9}", "no entry passes this test"),
    ],
)
def test_it_is_left_out_with_its_box_and_each_is_named(tmp_path, gems, keys, cause):
    game, said = load(tmp_path, gems, keys)
    assert sorted(said) == [
        ("warning", "the box “Small” is not printed, since it holds no cards"),
        ("warning", f"the deck “Gems” is not printed, since {cause}"),
        ("warning", "the kit lacks `gems`, which has no cards"),
    ]
    assert list(game.prints) == ["wares", "both"] and [deck.id for deck in game.prints["both"].holds] == ["wares"]
    assert [item.print for item in game.kit.items["table"]] == ["wares"]


@pytest.mark.parametrize("keys", [", where: {worth: 9}", ", tags: rare"])
def test_a_gms_deck_that_misses_its_cards_is_an_error_since_they_would_be_published(tmp_path, keys):
    game, said = load(tmp_path, GEM % "", f", audience: gm{keys}")
    assert game is None and [severity for severity, _ in said] == ["error"]


def test_blocks_of_it_are_left_out_and_its_count_is_zero(tmp_path):
    blocks = (
        "```card\ndeck.gems\n```\n\n```tally\ndeck: gems\nby: worth\n```\n\n```components\nonly: [gems, wares]\n```"
    )
    game, said = load(tmp_path, **{"rules/play.md": f"# Play\n\nTake {{{{ deck.gems.count }}}} gems.\n\n{blocks}"})
    assert sum("block is left out" in message for _, message in said) == 2
    text = game.chapters[0].prose.plain
    assert "Take 0 gems." in text and "Wares" in text and "deck" not in text


@pytest.mark.parametrize(
    "score", ["draw(3, gems).worth", "highest(draw(2, gems).worth)", "matches(draw(2, gems))", "size(draw(2, gems))"]
)
def test_a_draw_from_it_deals_nothing(tmp_path, score):
    game, said = load(tmp_path, **{"rolls.yaml": f'luck: {{score: "{score}"}}'})
    assert game, said
    assert dict(game.rolls["luck"].odds({}).scores) == {0: 1}


def test_a_draw_from_a_deck_of_blanks_is_still_an_error(tmp_path):
    _, said = load(tmp_path, keys=", blanks: 2", **{"rolls.yaml": 'luck: {score: "matches(draw(1, gems))"}'})
    assert [message for severity, message in said if severity == "error" and "no cards to draw" in message]
