"""Choices, kept columns and built-in keys: values follow a change, and no secret comes out."""

import pytest

from generator.diagnostics import Problem
from generator.preview.studio import shaping
from tests.studio.driving import Studio
from tests.support import tree, write_game

ELEMENT = "kinds/spell/fields/element"
FILES = {
    "game.yaml": "format: 1\ntitle: Sparks\n",
    "kinds.yaml": """\
        spell:
          fields:
            element: {type: choice, choices: &elements [Fire, Ice, Air]}  # three
            snark: {type: text, required: false}
            many: {type: integer, default: 2}
          card: {badge: many, body: [snark, element]}
        ward:
          layout: ward
          fields:
            stops: {type: list, of: {type: choice, choices: *elements}, default: [Fire]}
            weak: {type: record, required: false, fields: {to: {type: choice, choices: [Fire, Mud]}}}
        """,
    "entries/spell.csv": (
        b"Name,element,Snark,text,many,#Artist,#GM notes,#Secret,#Qty\r\n"
        b"Bolt,Fire,Zap.,,3,Ana,xyzzy,,4\r\nFrost,Ice,Brr.,,,,,,1\r\nEmber,fire,,,1,Bo,,,1\r\nDoom,Air,,,1,,,yes,1\r\n"
    ),
    "entries/ward.yaml": "wall: {name: Wall, stops: [Ice, Fire], weak: {to: Fire}}\nveil: {name: Veil}\n",
    "layouts.yaml": """\
        ward:
          size: poker
          boxes:
            name: {text: "{{ name }}", at: [8, 8, 40, 10]}
            hot: {icon: fire, at: [8, 20, 9, 9], if: {stops: ['Fire', Air]}}
        """,
    "prints.yaml": """\
        decks:
          spells: {entries: [spell], split: element}
          hot: {entries: [spell], where: {element: [Fire, Ice]}}
          wards: {entries: [ward]}
        boxes:
          box: {holds: [spells-fire]}
        """,
    "rolls.yaml": 'luck:\n  let: {hand: "draw(2, spells)"}\n  score: count(hand, fire) + count(hand, element-fire)\n',
    "rules/01-play.md": "# Play\n\n{{ spell.bolt.snark }}\n\n```entries\nkind: spell\nwhere: {element: Fire}\n```\n",
}


def sparks(tmp_path, **changed):
    studio = Studio(write_game(tmp_path / "sparks", FILES | changed))
    assert studio.game
    return studio


@pytest.fixture
def studio(tmp_path):
    return sparks(tmp_path)


def changed_lines(studio, start):
    """The lines that are new since `start`. One undo must bring that back."""
    old = {line for data in start.values() for line in data.splitlines()}
    new = [
        line.decode().strip() for data in tree(studio.folder).values() for line in data.splitlines() if line not in old
    ]
    studio.do("undo")
    assert tree(studio.folder) == start
    return sorted(new)


def last_field(studio):
    return list(studio.snapshots.latest().drafts.kinds["spell"].kind.fields.values())[-1]


def values(studio, key):
    return [cells.get(key, "") for cells in studio.rows("spell").values()]


def test_a_renamed_choice_takes_its_cards_tests_rolls_and_split_decks_along(studio):
    start, odds = tree(studio.folder), studio.game.rolls["luck"].odds({}).scores
    said = studio.confirm("rename-choice", at=ELEMENT, choice="Fire", name="Wild flame")
    assert said == "The field “Stops” of Wards shares this choice, and changes too."
    assert studio.game.rolls["luck"].odds({}).scores == odds
    assert changed_lines(studio, start) == [
        "Bolt,Wild flame,Zap.,,3,Ana,xyzzy,,4",
        "Ember,Wild flame,,,1,Bo,,,1",
        "box: {holds: [spells-wild-flame]}",
        "element: {type: choice, choices: &elements [Wild flame, Ice, Air]}  # three",
        "hot: {entries: [spell], where: {element: [Wild flame, Ice]}}",
        "hot: {icon: fire, at: [8, 20, 9, 9], if: {stops: [Wild flame, Air]}}",
        "score: count(hand, wild-flame) + count(hand, element-wild-flame)",
        "stops: {type: list, of: {type: choice, choices: *elements}, default: [Wild flame]}",
        "wall: {name: Wall, stops: [Ice, Wild flame], weak: {to: Fire}}",
        "where: {element: Wild flame}",
    ]


def test_a_choice_may_be_a_parts_or_have_signs_or_be_called_as_a_card_is(studio):
    odds = studio.game.rolls["luck"].odds({}).scores
    assert not studio.confirm("rename-choice", at="kinds/ward/fields/weak/fields/to", choice="Fire", name="Oil")
    assert studio.game.entries["ward"]["wall"].values["weak"]["to"] == "Oil"
    studio.confirm("rename-choice", at=ELEMENT, choice="Ice", name="Cold: wet, #2")
    studio.confirm("rename-choice", at=ELEMENT, choice="Fire", name="Frost")
    assert values(studio, "element")[:3] == ["Frost", "Cold: wet, #2", "Frost"]
    assert studio.game.rolls["luck"].odds({}).scores == odds and len(studio.game.prints["hot"].entries) == 3
    with pytest.raises(Problem, match="already"):
        studio.do("rename-choice", at=ELEMENT, choice="Air", name="frost")


def test_removing_a_choice_first_says_which_cards_have_it(studio):
    start = tree(studio.folder)
    said = studio.do("remove-choice", at=ELEMENT, choice="Ice")["effects"]
    assert said[0] == "It is taken off 2 cards: “Frost”, “Wall”." and tree(studio.folder) == start
    studio.confirm("remove-choice", at=ELEMENT, choice="Ice")
    assert values(studio, "element")[:3] == ["Fire", "", "fire"] and len(studio.game.prints["hot"].entries) == 2
    assert "wall: {name: Wall, stops: [Fire], weak: {to: Fire}}" in changed_lines(studio, start)


def test_removing_a_choice_never_takes_a_card_out_of_a_gms_deck(tmp_path):
    prints = "decks:\n  own: {entries: [spell], audience: gm, where: {element: [Ice, Air]}}\n"
    studio = sparks(tmp_path, **{"prints.yaml": prints, "rolls.yaml": ""})
    studio.confirm("rename-choice", at=ELEMENT, choice="Ice", name="Snow")
    assert "frost" in {one.id for one in studio.snapshots.latest().drafts.gm_addresses()}
    with pytest.raises(Problem, match="keeps “Frost” from the players"):
        studio.do("remove-choice", at=ELEMENT, choice="Snow")


def test_a_kept_column_is_offered_and_becomes_a_field_with_its_values(studio):
    start, view = tree(studio.folder), studio.view(shaping.settings_view, at="kinds/spell")
    offered = {one["name"]: one["type"] for one in view["choices"]["columns"]}
    assert offered == {"Artist": "text", "GM notes": "text", "Qty": "integer"} and "xyzzy" not in str(view)
    assert "on 2 cards: “Bolt”, “Ember”. Whoever" in studio.confirm(
        "add-field", kind="spell", name="artist", type="text"
    )
    assert studio.game.entries["spell"]["bolt"].values["artist"] == "Ana"
    assert "Name,element,Snark,text,many,Artist,#GM notes,#Secret,#Qty" in changed_lines(studio, start)
    studio.confirm("add-field", kind="spell", name="Copies", type="integer", column="Qty")
    assert studio.game.entries["spell"]["bolt"].copies == 4
    studio.confirm("add-field", kind="spell", name="Text", type="text", column="Artist")
    assert values(studio, "text")[:3] == ["Ana", "", "Bo"]


@pytest.mark.parametrize("name", ["GM notes", "Twist"])
def test_a_column_that_is_named_for_the_gm_comes_in_as_a_secret(studio, name):
    assert "is secret" in studio.confirm("add-field", kind="spell", name=name, type="text", column="GM notes")
    assert last_field(studio).secret and "xyzzy" in str(studio.rows("spell"))


@pytest.mark.parametrize(
    ("action", "asked", "words"),
    [
        ("add-field", {"name": "Secret", "type": "text"}, "marks cards as the GM's"),
        ("add-field", {"name": "Text", "type": "text", "column": "GM notes"}, "is secret"),
        ("rename-field", {"name": "Copies", "field": "snark"}, "Zap"),
    ],
)
def test_values_that_cannot_be_taken_in_are_refused(studio, action, asked, words):
    start = tree(studio.folder)
    with pytest.raises(Problem, match=words):
        studio.confirm(action, kind="spell", **asked)
    assert tree(studio.folder) == start


def test_a_field_called_spoiler_is_secret_and_cannot_become_the_text(studio):
    assert "is secret" in studio.confirm("add-field", kind="spell", name="Spoiler", type="text")
    assert last_field(studio).name == "spoiler" and last_field(studio).secret
    with pytest.raises(Problem, match="is secret"):
        studio.do("rename-field", kind="spell", field="spoiler", name="Text")


def test_a_field_becomes_the_text_or_the_copies_where_no_card_has_those(studio):
    assert "each card's own Text" in studio.confirm("rename-field", kind="spell", field="snark", name="Text")
    assert studio.game.kinds["spell"].slots.body == ("text", "element") and values(studio, "text")[:2] == [
        "Zap.",
        "Brr.",
    ]
    assert "{{ spell.bolt.text }}" in studio.text("rules/01-play.md")
    with pytest.raises(Problem, match="filled in on 2 cards"):
        studio.do("rename-field", kind="spell", field="element", name="Text")
    start = tree(studio.folder)
    assert "no longer the `badge`" in studio.confirm("rename-field", kind="spell", field="many", name="Copies")
    assert [studio.game.entries["spell"][one].copies for one in ("bolt", "frost", "ember")] == [3, 2, 1]
    assert "Name,element,Text,copies,#Artist,#GM notes,#Secret,#Qty" in changed_lines(studio, start)


def test_a_field_of_a_yaml_file_becomes_the_tags(tmp_path):
    kinds = FILES["kinds.yaml"].replace("    weak:", "    sorts: {type: list, required: false}\n            weak:")
    studio = sparks(
        tmp_path, **{"kinds.yaml": kinds, "entries/ward.yaml": "wall: {name: Wall, sorts: [a, b], tags: }\n"}
    )
    studio.confirm("rename-field", kind="ward", field="sorts", name="Tags")
    assert studio.text("entries/ward.yaml") == "wall: {name: Wall, tags: [a, b]}\n" and studio.game


def test_a_new_type_says_plainly_what_goes_and_a_kinds_own_deck_follows_its_name(studio):
    assert "The field no longer has its parts." in studio.confirm(
        "retype-field", kind="ward", field="weak", type="text"
    )
    studio.do("undo")
    studio.do("rename-kind", kind="spell", name="Tea")
    assert {"teas-fire", "hot", "wards"} <= studio.game.prints.keys()


SHEETS = {
    "kinds.yaml": """\
        gear:
          fields: {dice: dice}
        skill:
          fields:
            dice: {type: dice, brings: stat}
            stat: {type: choice, choices: [Might, Wits]}
        hero:
          fields:
            might: dice
            skills: {type: list, of: {type: ref, kind: skill}}
        """,
    "entries/skill.yaml": "climb: {name: Climb, dice: d6, stat: Might}\n",
    "entries/hero.yaml": "ada: {name: Ada, might: d8, skills: [climb]}\n",
    "prints.yaml": """\
        sheets:
          full:
            filled: hero
            panels:
              - {only: filled, each: skills, rows: [[{from: stat}, {from: dice}]]}
              - {only: blank, rows: [[{from: stat}, {from: dice}], [{from: might}]]}
              - rows: [[{from: [stat], only: blank}]]
          plain:
            panels:
              - rows: [[{from: stat}, {from: dice}], [{from: might}]]
              - {each: skills, rows: [[{from: dice}]]}
        """,
}


@pytest.mark.parametrize(
    ("kind", "field", "follows"),
    [
        ("skill", "stat", True),
        ("skill", "dice", True),
        ("hero", "might", True),
        ("hero", "skills", True),
        ("gear", "dice", False),
    ],
)
def test_a_renamed_field_is_followed_on_sheets_that_are_only_blank(tmp_path, kind, field, follows):
    studio = Studio(write_game(tmp_path / "game", SHEETS | {"game.yaml": FILES["game.yaml"]}))
    old = studio.text("prints.yaml")
    said = studio.confirm("rename-field", kind=kind, field=field, name="Other")
    assert studio.game and studio.text("prints.yaml") == (old.replace(field, "other") if follows else old)
    assert ("brings the dice “Might”" in said) == (field == "might")


def test_a_from_on_the_blank_sheet_that_names_no_field_is_warned_of(tmp_path):
    prints = SHEETS["prints.yaml"].replace("from: [stat]", "from: [stats]")
    studio = Studio(write_game(tmp_path / "game", SHEETS | {"game.yaml": FILES["game.yaml"], "prints.yaml": prints}))
    notes = [(note.severity, note.message, note.hint) for note in studio.snapshots.latest().notes]
    assert notes == [("warning", "no kind has a field `stats`", "Did you mean `stat`?")]


def test_no_column_is_taken_for_empty_while_its_cards_cannot_be_read(tmp_path):
    studio = Studio(write_game(tmp_path / "game", FILES | {"entries/spell.csv": "name,snark,text\nBolt,Zap.,Keep.\n"}))
    with pytest.raises(Problem, match="may not have been read"):
        studio.do("rename-field", kind="spell", field="snark", name="Text")
