"""A value that reaches no output is named, and a hint suggests only what is near."""

import json

import pytest

from generator.diagnostics import Report, closest
from generator.load.game import load_game
from generator.load.quick_deck import DeckRequest, load_deck
from tests.load.helpers import loaded, only, problems, read_deck
from tests.printing.tools import run
from tests.support import write_game

HOWL = {"name": "Howl", "desc": "All flee.", "usage": {"type": "per day", "times": 3}}
OWL = {"name": "Owl", "speed": {"walk": "5 ft.", "fly": "60 ft."}, "moves": [HOWL]}
FIELDS = "foe:\n  fields: {speed: text, moves: prose}\n"


def foes(source, data=(OWL, OWL | {"name": "Bat"})):
    return {"kinds.yaml": FIELDS + (source and f"  source: {source}"), "entries/foe.json": json.dumps(data, indent=1)}


def test_the_rest_of_a_record_is_named_once_with_a_count_and_no_value(tmp_path):
    found = only(problems(tmp_path, foes("{map: {speed: speed.walk}}")), "warning")
    assert found.message == "`speed.fly` is not used: 2 values in 2 entries"
    assert found.place.line == 6 and "60" not in str(found).replace(str(tmp_path), "")


@pytest.mark.parametrize("said", ["others: ignore", "ignore: [speed.fly]", "ignore: Speed"])
def test_the_author_can_say_to_ignore_it(tmp_path, said):
    assert loaded(tmp_path, foes(f"{{map: {{speed: speed.walk}}, {said}}}")).entries["foe"]


@pytest.mark.parametrize(
    ("source", "data", "path"),
    [
        ("{root: all}", {"all": [OWL], "errata": ["Owls are slow."]}, "errata"),
        ("{map: {text: lore}}", [OWL | {"lore": "Old.", "text": "Lost."}], "text"),
        ("{others: warn}", [OWL | {"lair": {"size": 3, "smell": "Bad"}}], "lair"),
        ("{}", [OWL | {"moves": [HOWL | {"gm_notes": "A trick."}]}], "moves.gm_notes"),
        ("{}", [OWL | {"moves": [HOWL | {"save": {"stat": {"name": "Wit"}}}]}], "moves.save"),
        ("{}", [OWL | {"subtitle": "Bird", "Subtitle": "Beast"}], "Subtitle"),
    ],
)
def test_other_ways_to_lose_a_value(tmp_path, source, data, path):
    assert only(problems(tmp_path, foes(source, data)), "warning").message.startswith(f"`{path}` is not used")


def test_a_null_mapping_and_a_hash_are_ways_to_ignore(tmp_path):
    files = foes("{map: {image: null}}", [OWL | {"image": "https://x.test/a", "# mine": "x"}])
    files["entries/foe.csv"] = "name,speed,moves,image\nRat,1,Bites,https://x.test/b"
    assert len(loaded(tmp_path, files).entries["foe"]) == 2


def test_the_hint_prints_whole_records_and_hides_only_addresses(tmp_path):
    files = foes("", {"count": 1, "results": [OWL | {"url": "/foes/owl", "lair": "A barn"}]})
    files["kinds.yaml"] += only(problems(tmp_path, files)).hint.partition("\n")[2]
    report = Report()
    owl = load_game(write_game(tmp_path, files), report).entries["foe"]["owl"]
    assert only(list(report), "warning").message.startswith("`lair` is not used")
    assert owl.values["speed"] == "walk: 5 ft.; fly: 60 ft."
    assert owl.values["moves"].plain == "Howl (per day, times: 3). All flee."


def test_the_hint_takes_a_number_for_an_integer(tmp_path):
    data = [{"name": "Owl", "guard": [{"kit": {"name": "Feathers"}, "value": 12}]}]
    files = {"kinds.yaml": "foe: {fields: {guard: integer}}", "entries/foe.json": json.dumps(data)}
    hint = only(problems(tmp_path, files)).hint
    assert "guard: guard.1.value" in hint and "No field takes guard.kit" in hint


def test_deck_names_the_keys_that_are_on_no_card(tmp_path):
    (path := tmp_path / "foes.json").write_text(json.dumps({"errata": "None yet", "all": [OWL]}))
    deck = load_deck(DeckRequest(path, [("text", "moves"), ("text", "speed.walk")]), Report())
    assert (deck.unused, deck.unused_parts) == ([], ["speed.fly", "errata"])


def piles(rows, decks):
    return {
        "kinds.yaml": "card: {fields: {pile: text}}",
        "entries/card.csv": f"name,pile,tags,copies,audience\nA,market 1,goods,1,\n{rows}",
        "prints.yaml": "decks:\n" + "".join(f"  d{n}: {{entries: card, {one}}}\n" for n, one in enumerate(decks)),
    }


@pytest.mark.parametrize(
    ("test", "cell", "meant"), [("where: {pile: market 1}", "B3", "market 1"), ("tags: goods", "C3", "goods")]
)
def test_a_misspelt_value_that_keeps_cards_out_of_every_deck(tmp_path, test, cell, meant):
    found = only(problems(tmp_path, piles("B,markt 1,godos,1,\nC,markt 1,godos,1,", [test])), "warning")
    assert found.place.cell == cell and "2 cards are in no deck" in found.message and f"`{meant}`" in found.hint


@pytest.mark.parametrize(
    ("row", "more"),
    [("B,cut,,1,", []), ("B,market 2,,1,", []), ("B,markt 1,,0,", []), ("B,markt 1,,1,", ["where: {name: B}"])],
)
def test_cards_that_are_left_out_on_purpose(tmp_path, row, more):
    assert len(loaded(tmp_path, piles(row, ["where: {pile: market 1}", *more])).prints["d0"].entries) == 1


def test_a_secret_card_in_no_deck_is_not_quoted(tmp_path):
    found = only(problems(tmp_path, piles("Traitor,markt 1,,1,gm", ["where: {pile: market 1}"])), "warning")
    assert found.place.cell == "B3" and "Traitor" not in str(found) and "markt" not in str(found)


def test_a_secret_field_that_nothing_shows(tmp_path):
    kinds = "role:\n  fields: {goal: {type: text, secret: true}}\n"
    files = {"kinds.yaml": kinds, "entries/role.yaml": "a: {name: A, goal: Betray them}"}
    files["prints.yaml"] = "decks: {roles: {entries: role}}"
    found = only(problems(tmp_path, files), "warning")
    assert "`goal`" in found.message and "Betray" not in str(found)
    loaded(tmp_path, files | {"kinds.yaml": kinds + "  card: {omit: [goal]}"})
    loaded(tmp_path, files | {"prints.yaml": "slips: {goals: {entries: role, inside: goal}}"})


def test_a_layout_that_is_named_after_a_kind_but_never_chosen(tmp_path):
    files = piles("", ["name: All"]) | {"layouts.yaml": "card: {like: item}\nspare: {like: item}"}
    assert "nothing uses the layout `card`" in only(problems(tmp_path, files), "warning").message
    loaded(tmp_path, files | {"kinds.yaml": "card: {fields: {pile: text}, layout: card}"})


def test_a_value_whose_twin_is_the_one_in_use(tmp_path):
    game = "format: 1\ntitle: T\nvalues: {hand-size: 5, hand_size: 6, spare: 1}"
    found = problems(tmp_path, {"game.yaml": game, "rules/a.md": "Draw {{ values.hand-size }}."})
    assert "`hand_size`" in only(found, "warning").message


KEYS = ("audience", "continues", "tags", "image", "colour", "back", "entries", "text", "subtitle", "school.name")


@pytest.mark.parametrize("word", ["Defence", "copies", "Status", "damage", "armour", "pack", "Notes", "title"])
def test_a_different_word_gets_no_suggestion(word):
    assert closest(word, KEYS) is None


@pytest.mark.parametrize(
    ("word", "meant"),
    [("audiance", "audience"), ("tgas", "tags"), ("entry", "entries"), ("Card text", "text"), ("colr", "colour")],
)
def test_a_slip_gets_one(word, meant):
    assert closest(word, KEYS) == meant


def test_the_command_line_suggests_no_far_option_and_no_private_column(tmp_path):
    (path := tmp_path / "a.csv").write_text("Name,Text,Notes\nA,Go.,Too strong?")
    command = "deck", path, "-o", tmp_path / "a.pdf"
    assert "--continues" not in run(*command, "--copies", "2", status=2).stderr
    assert "--continues" in run(*command, "--contnues", "back", status=2).stderr
    said = run(*command).stderr
    assert "Columns not used: Notes." in said and "--map" not in said
    assert "text=Notes" not in only(read_deck(path, "Name,Notes\nA,Too strong?")[1]).hint


def test_a_game_file_that_has_gone_is_one_error(tmp_path):
    (write_game(tmp_path, {"rules/a.md": "Play."}) / "game.yaml").unlink()
    assert only(problems(tmp_path)).message.startswith("there is no game.yaml")
