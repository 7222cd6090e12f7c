"""A game's own dice and decks, from its files to its odds."""

import json
import os
from fractions import Fraction
from math import comb

import pytest

from generator.dice import DiceError, Mechanic, expression_odds, roll_odds
from tests.dice.custom_game import FILES
from tests.load.helpers import loaded, only, problems
from tests.support import edit, rulepress, write_game


@pytest.fixture(scope="module")
def pieces(tmp_path_factory):
    return loaded(tmp_path_factory.mktemp("game"), FILES).pieces


@pytest.mark.parametrize(
    ("expression", "mean"),
    [
        ("count(3d[battle], blade)", "5/2"),
        ("count(3D[Battle], BLADE)", "5/2"),
        ("count(reroll(1d[battle], wave), wave)", "1/36"),
        ("2d[wild-card]", "1"),
        ("count(4d[wild_card], skull)", "1"),
        ("count(2d6 + 1d[battle], skull)", "0"),
        ("2d[0,0,1,1,2,3]", "7/3"),
        ("2d[1, 1000000]", "1000001"),
        ("count(2d[hit,hit,miss], hit)", "4/3"),
        ("count(d[[], hit, [hit, hit]], hit)", "1"),
        ("count(draw(5, units), flier)", "1/2"),
        ("count(draw(5, units), first strike)", "1/2"),
        ("count(draw(5, units), 'First-Strike')", "1/2"),
        ("count(draw(5, units), ash-drake)", "1/2"),
        ("count(draw(5, units), unit)", "5"),
        ("count(draw(5, units), undead)", "0"),
        ("count(draw(5, cheap-units), flier)", "0"),
        ("count(draw(5, army-red), flier)", "1"),
        ("count(draw(20, army), flier)", "2"),
        ("draw(1, units).rank", "17/10"),
        ("draw(1, units).rank-1", "7/10"),
        ("size(draw(5, units).hit_points)", "3"),
        ("size(draw(1d3, units))", "2"),
        ("nth(1d6, 2)", "0"),
    ],
)
def test_mean(pieces, expression, mean):
    assert expression_odds(expression, pieces).mean == Fraction(mean)


@pytest.mark.parametrize(
    ("expression", "said", "at"),
    [
        ("2d[batle]", "Did you mean “battle”?", "batle"),
        ("count(2d[battle], blaed)", "Did you mean “blade”?", "blaed"),
        ("count(3d6, 6)", "count(pool == 6)", "6)"),
        ("count(draw(2, unit), flier)", "Did you mean “units”?", "unit)"),
        ("size(draw(21, units))", "It has 20 cards", "units"),
        ("draw(2, units)", "A card is not a number", "units"),
        ("draw(2, units).plot", "no integer field", "plot"),
        ("draw(2, units).hit-points", "Nothing is called “points”", "points"),
        ("3d[battle]", "no numbers on them", "battle"),
        ("(2d6).rank", "Only cards", "rank"),
        ("3d[1, skull]kh1", "every face has a number", "kh1"),
        ("count(3d[1, [1, x]]kh1, x)", "which of them is left", "x)"),
        ("3d[wild-card]!", "can explode", "!"),
        ("3d[2, 2]!", "can explode only", "!"),
        ("reroll(draw(2, units).rank < 2)", "Cards cannot be rerolled", "reroll"),
        ("2d[]", "at least 1 face", "]"),
        ("2d[1, 2", "never closed", "["),
        ("2d[1 2]", "comma is missing", "2]"),
        ("2d[hit miss]", "comma is missing", " miss"),
        ("2d[1-6]", "cannot be a range", "1-6"),
        ("2d[1.5, 2]", "comma or ]", ".5"),
        ("nth(3d6, 0)", "no number 0", "nth"),
        ("sets(3d6)", "sets(5d6, 2)", "sets"),
        ("sets(3d6, 0)", "at least 1 die", "sets"),
        ("paired(3d6, 2d6)", "paired(3d6 > 2d6)", "2d6"),
        ("matches(3d6 + 1)", "is a number", "1"),
        ("draw(5)", "draw(5, deck)", ")"),
        ("sets(200d100, 2)", "too much work", "sets"),
    ],
)
def test_mistake(pieces, expression, said, at):
    with pytest.raises(DiceError) as caught:
        expression_odds(expression, pieces)
    assert said in f"{caught.value.message} {caught.value.hint}"
    assert expression[caught.value.position :].startswith(at)


def test_meanings(pieces):
    roll = Mechanic("count(hand, flier) + count(hand.rank <= 1)", (("hand", "draw(5, units)"),), pieces=pieces)
    assert roll_odds(roll, {}).meaning == (
        "Draw 5 cards from Units as hand. The score is the number of flier cards in hand plus the number of values "
        "that are 1 or less among the rank of each card in hand"
    )
    assert expression_odds("2d[0,1,1]").meaning == "Roll 2 dice with the faces 0, 1, 1 and add them up"
    assert (
        "the number of blade symbols in 3 × Battle die" in expression_odds("count(3d[battle], blade)", pieces).meaning
    )


def test_two_draws_say_that_each_is_from_the_whole_deck(pieces):
    (note,) = expression_odds("draw(1, units).rank - draw(1, units).rank", pieces).notes
    assert "whole deck" in note


def test_a_pool_functions_name_is_still_a_name():
    assert roll_odds(Mechanic("run(sets) + run", (("run", "2"),)), {"sets": "1d6"}).scores == {3: 1}


def test_the_book_follows_a_cards_copies(tmp_path):
    game = loaded(tmp_path, FILES)
    assert game.rolls["fliers"].odds({}).scores[0] == Fraction(comb(18, 5), comb(20, 5))
    assert "A flier 45% of" in game.chapters[0].prose.plain
    edit(tmp_path / "entries/unit.yaml", "copies: 2,", "copies: 6,")
    assert "A flier 80% of" in loaded(tmp_path).chapters[0].prose.plain


def test_tables_blocks_and_fields_can_use_the_games_dice(tmp_path):
    more = {
        "tables.yaml": "t: {name: T, dice: 'count(d[battle], wave)', rows: {dry: {range: 0}, wet: {range: 1}}}",
        "rules/02-odds.md": "# Odds\n\n```odds\ndice: count(draw(1, units), flier)\n```",
    }
    game = loaded(tmp_path, FILES | more)
    assert [row.chance for row in game.tables["t"].rows] == [Fraction(5, 6), Fraction(1, 6)]
    assert [row.cells[0].text for row in game.chapters[1].prose.nodes[0].rows] == ["90%", "10%"]


@pytest.mark.parametrize(
    ("file", "old", "new", "severity", "said"),
    [
        ("dice.yaml", "[2, Skull]", "2.5", "error", "cannot be on a die"),
        ("dice.yaml", "[blade, blade]", "'blade, blade'", "error", "square brackets"),
        ("dice.yaml", "[blade, blade]", "2 blades", "warning", "one symbol"),
        ("dice.yaml", "name: Battle die", "icons: {blad: broadsword}", "error", "no face"),
        ("rolls.yaml", "d[battle]", "d[batle]", "error", "no die called"),
        ("prints.yaml", "{entries: [unit], blanks", "{entries: [unti], blanks", "error", "no kind"),
        ("rolls.yaml", "count(draw(5, units), flier)", "5d20>=5", "warning", "5d20cs>=5"),
        ("rules/01-start.md", "A flier", "```odds\ndice: 5d20>=5\n```\n", "warning", "5d20cs>=5"),
    ],
)
def test_one_mistake_makes_one_message(tmp_path, file, old, new, severity, said):
    edit(write_game(tmp_path, FILES) / file, old, new)
    found = only(problems(tmp_path), severity)
    assert said in f"{found.message} {found.hint}"
    assert found.place.file.endswith(file)


def test_a_total_that_no_die_could_show_is_not_queried(tmp_path):
    assert loaded(tmp_path, {"rolls.yaml": "a: {score: 2d6 >= 5}\nb: {score: 3d6 + 0 >= 5}"}).rolls.keys() == {"a", "b"}


def test_notes_kept_in_a_file_called_dice_yaml_are_left_alone(tmp_path):
    assert "not read" in only(problems(tmp_path, {"dice.yaml": "- buy more d6"}), "warning").message


def test_the_command_uses_a_games_dice_and_decks(tmp_path):
    game = write_game(tmp_path, FILES)
    odds = json.loads(rulepress("odds", "--game", game, "count(draw(5, units), flier)", "--json").stdout)
    assert (odds["mean"], "outcomes" in odds) == ("1/2", False)
    assert "Did you mean “battle”" in rulepress("odds", "--game", game, "2d[batle]", status=1).stderr
    assert "Did you mean `strike`" in rulepress("odds", "--game", game, "strik", status=2).stderr


def test_bars_survive_an_old_encoding():
    lines = rulepress("odds", "1d2", env=os.environ | {"PYTHONIOENCODING": "cp1252"}).stdout.splitlines()
    assert [line.split()[-1] for line in lines[3:5]] == ["#" * 36] * 2
