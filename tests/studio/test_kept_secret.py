"""No change in the studio publishes a secret as a side effect."""

import pytest

from generator.diagnostics import Problem, Report
from generator.load.game import load_game
from tests.studio.driving import Studio
from tests.support import tree, write_game

DECKS = "decks:\n  open: {entries: [card.ace]}\n  plot: {entries: [card.xyzzy], audience: gm}\n"


def players_cards(studio):
    return load_game(studio.folder, Report()).entries["card"]


@pytest.mark.parametrize(
    ("name", "keys", "change"),
    [
        ("secret", "text", lambda studio: studio.confirm("rename-field", kind="card", field="secret", name="Guilt")),
        (
            "guilt",
            "{type: text, label: Private}",
            lambda studio: studio.confirm("rename-field", kind="card", field="guilt", name="Guilt"),
        ),
        (
            "guilt",
            "{type: text, label: Private}",
            lambda studio: studio.setting("kinds/card/fields/guilt", "label", "Shame"),
        ),
    ],
    ids=["name", "label by renaming", "label in the form"],
)
def test_a_field_that_is_secret_by_its_name_stays_so_under_another(tmp_path, name, keys, change):
    files = {"kinds.yaml": f"card:\n  fields:\n    {name}: {keys}\n", "entries/card.csv": f"name,{name}\nAce,xyzzy\n"}
    studio = Studio(write_game(tmp_path, files))
    start = tree(tmp_path)
    change(studio)
    assert studio.rows("card")["ace"]["guilt"] == "xyzzy"
    assert "xyzzy" not in repr(players_cards(studio))
    studio.do("undo")
    assert tree(tmp_path) == start


@pytest.fixture(
    params=[
        {"entries/card.csv": "name\nAce\nXyzzy\n"},
        {"entries/card.yaml": "ace: {name: Ace}\nxyzzy: {name: Xyzzy}\n"},
    ],
    ids=["csv", "yaml"],
)
def studio(tmp_path, request):
    return Studio(write_game(tmp_path, {"kinds.yaml": "card: {}", "prints.yaml": DECKS} | request.param))


def test_the_copy_of_a_card_in_a_gms_deck_is_the_gms(studio):
    studio.do("add-entry", kind="card", entry="xyzzy")
    studio.do("add-entry", kind="card", entry="ace")
    assert len(studio.rows("card")) == 4
    assert list(players_cards(studio)) == ["ace", "ace-copy"]


def test_removing_a_gms_deck_first_lists_the_cards_that_it_would_publish(studio):
    (effect,) = studio.do("remove-named", at="prints/decks/plot")["effects"]
    assert "keeps 1 card from the players: “Xyzzy”" in effect
    assert list(players_cards(studio)) == ["ace"]
    assert "from the players" not in studio.confirm("remove-named", at="prints/decks/open")


def test_a_card_leaves_a_gms_deck_only_once_it_says_who_it_is_for(studio):
    start = tree(studio.folder)
    with pytest.raises(Problem, match="only a GM's deck keeps “Xyzzy” from the players"):
        studio.setting("prints/decks/plot", "entries", ["card.ace"])
    assert tree(studio.folder) == start
    studio.set("card", "xyzzy", "audience", "players")
    studio.setting("prints/decks/plot", "entries", ["card.ace"])
    assert list(players_cards(studio)) == ["ace", "xyzzy"]


def test_a_card_is_not_published_by_a_value_that_its_deck_tests(tmp_path):
    files = {
        "kinds.yaml": "card: {fields: {pile: text}}",
        "entries/card.csv": "name,pile\nAce,open\nXyzzy,plot\n",
        "prints.yaml": "decks:\n  plot: {entries: [card], where: {pile: plot}, audience: gm}\n",
    }
    studio = Studio(write_game(tmp_path, files))
    with pytest.raises(Problem, match="only a GM's deck keeps “Xyzzy”"):
        studio.set("card", "xyzzy", "pile", "plo")
    studio.set("card", "xyzzy", "name", "Plugh")
    assert list(players_cards(studio)) == ["ace"]
