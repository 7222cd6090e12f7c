"""Boards, tokens with two sides, a box's back and spines, and copies of a whole deck."""

import json

import pytest

from generator.diagnostics import Report
from generator.load.game import load_game
from generator.outputs.addresses import downloads
from tests import pdfs
from tests.layouts.making import built, faults
from tests.layouts.whole_box import PRINTS, whole_box
from tests.printing.tools import pages, run, turned_over
from tests.support import edit


def words_in(path):
    return [word.text for page in pdfs.page_words(path) for word in page]


@pytest.mark.parametrize("flip", ["long", "short"])
def test_each_back_lies_behind_its_own_front(tmp_path, flip):
    tokens, said = built(whole_box(tmp_path), "--flip", flip, name="lamps")
    assert "warning" not in said
    front, back = pages(tokens)
    pairs = []
    for face in front.cards((25, 25)):
        point = turned_over(face.centre, front.width, front.height, flip)
        (behind,) = (one for one in back.cards((25, 25)) if abs(one.centre - point) < 0.01)
        assert abs(turned_over(face.at(0, -5), front.width, front.height, flip) - behind.at(0, -5)) < 0.01
        pairs.append((min(face.words, key=len), min(behind.words, key=len)))
    assert sorted(pairs) == [("F1", "B1"), ("F1", "B1"), ("F2", "B2"), ("F3", "F3")]

    # The board's two words are each on one part. Turned over, the back's left is behind the front's right.
    board = tokens.with_name("map-a4.pdf")
    sides = pages(board)
    assert len(sides) == 4
    seen = []
    for front, back in zip(sides[::2], sides[1::2], strict=True):
        part, behind = (max(side.faces, key=lambda one: one.size[0] * one.size[1]) for side in (front, back))
        assert abs(turned_over(part.at(7, -5), front.width, front.height, flip) - behind.at(-7, -5)) < 0.01
        seen.append([word for one in (part, behind) for word in one.words if word.endswith(("West", "East"))])
    assert seen == [["West", "UnderWest"], ["East", "UnderEast"]]


def test_copies_are_printed_boxed_and_counted(tmp_path):
    folder = whole_box(tmp_path)
    deck, _ = built(folder, name="boards")
    assert [word for word in words_in(deck) if word.title() in ("Copper", "Estate")].count("Estate") == 3
    assert sum(len(page.cards()) for page in pages(deck)[::2]) == 12
    (mats,) = pages(deck.with_name("mat-a4.pdf"))
    assert [one.words for one in mats.cards((120, 80))] == [("Mat",), ("Mat",)]
    box = deck.with_name("box-a4.pdf")
    assert "Holds 12" in pdfs.text(box)
    assert words_in(box).count("Spine") == 2
    counts = {one.stem: one.count for one in downloads(load_game(folder, Report()))}
    assert (counts["decks/boards"], counts["decks/mat"]) == ("Cards: 12", "Copies: 2")


def test_the_kit_holds_every_copy(tmp_path):
    run("kit", whole_box(tmp_path), "--tables", 1, "--players", 2, "--paper", "a4", "-o", tmp_path / "out")
    (card,) = (tmp_path / "out").rglob("card*.pdf")
    words = words_in(card)
    assert [words.count(word) for word in ("Estate", "Mat", "UnderWest", "B1")] == [3, 2, 1, 2]


def test_changes_counts_copies_and_sees_backs(tmp_path):
    old, new = whole_box(tmp_path / "old"), whole_box(tmp_path / "new")
    edit(new / "entries/card.yaml", "Copper", "Silver")
    edit(new / "prints.yaml", "Debt", "Loan")
    edit(new / "layouts.yaml", "UnderEast", "Cave")
    found = json.loads(run("changes", new, "--since", old, "--json", "--paper", "a4", "-o", tmp_path / "out").stdout)
    again = {one["deck"]: [(pile["name"], pile["copies"]) for pile in one["print"]] for one in found["cards"]}
    assert again == {"boards": [("Silver", 6)], "lamps": [("Coin F2", 1)], "map": [("Map", 1)]}
    (cards,) = (tmp_path / "out").rglob("cards-a4.pdf")
    assert [words_in(cards).count(word) for word in ("Silver", "Loan", "Cave")] == [6, 1, 1]


@pytest.mark.parametrize(
    ("old", "new", "line", "said"),
    [
        ("layout: mat, ", "", 11, "`layout`"),
        ("back_layout: under", "back_layout: undre", 10, "undre"),
        ("copies: 3", "copies: 0", 2, "0"),
        ("value: B2", "value: B2, copies: 2", 7, "copies"),
        ("spine_layout: spine", "spine_layout: spin", 13, "spin"),
    ],
)
def test_a_mistake_is_one_error_at_its_place(tmp_path, old, new, line, said):
    ((severity, place, message),) = faults(whole_box(tmp_path, PRINTS.replace(old, new)))
    assert (severity, place) == ("error", f"prints.yaml:{line}")
    assert said in message


def test_a_kit_that_would_give_each_player_every_copy_is_warned_of(tmp_path):
    found = faults(whole_box(tmp_path, PRINTS + "    kit: {player: [mat], table: [boards]}\n"))
    assert found == [("warning", "prints.yaml:14", "“Mat” has `copies: 2`, so each player gets all 2")]
