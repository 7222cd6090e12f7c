"""CSV, TSV and lists of cards, as `deck` and entries/ read them."""

import json

import pytest

from generator.diagnostics import Report
from generator.load.quick_deck import DeckRequest, load_deck
from tests.load.helpers import cards, loaded, only, problems, read_deck
from tests.support import DATA

CLEAN = [
    {"name": "Café Brûlé", "subtitle": "Potion", "text": "Heal 2; then draw a card, if you can.", "copies": 3},
    {"name": "007", "subtitle": "Agent", "text": "Hit & run: if HP < 5, take <target> down.", "copies": 1},
    {"name": "Spare", "subtitle": "Cut", "text": "Not in this print run.", "copies": 0},
    {"name": "No", "subtitle": "Answer", "text": "“Señor” says it’s over – really.", "copies": 1},
]
TWO = [{"name": "Fire", "text": "Burns, a lot", "copies": 2}, {"name": "Ice", "text": "Cold", "copies": 1}]


@pytest.mark.parametrize("name", ["clean.csv", "excel-de.csv", "bom.csv"])
def test_the_same_five_cards(name):
    assert cards(DATA / "inputs" / name) == CLEAN
    assert load_deck(DeckRequest(DATA / "inputs" / name), Report()).deck.count == 5


SAME = {
    "usual.csv": 'Title,Description,QTY\nFire,"Burns, a lot",2\nIce,Cold,\n',
    "spaces.csv": 'name , text , copies\n Fire , "Burns, a lot" , 2.0\nIce , Cold\n',
    "sep.csv": "sep=;\nname;text;copies\nFire;Burns, a lot;2,0\nIce;Cold;\n",
    "repeated.csv": 'name,text,copies\nFire,"Burns, a lot",2\n\nName,Text,Copies,\nIce,Cold,\n',
    "fenced.csv": '```csv\nname,text,copies\nFire,"Burns, a lot",2\nIce,Cold,\n```\n',
    "numbered.csv": '#,name,text,copies\n1,Fire,"Burns, a lot",2\n2,Ice,Cold,\n3,,,\n',
    "Deck: two.tsv": "name\ttext\tcopies\nFire\tBurns, a lot\t2\nIce\tCold\t\n",
    "list.json": json.dumps(TWO),
    "wrapped.json": json.dumps({"title": "Spells", "tags": ["a"], "cards": TWO}),
    "groups.json": json.dumps({"hot": TWO[:1], "cold": TWO[1:]}),
    "list.yaml": "- name: Fire\n  text: Burns, a lot\n  copies: 2\n- {Name: Ice, Text: Cold}",
    "keyed.yaml": "fire: {name: Fire, text: 'Burns, a lot', copies: 2}\nice: {name: Ice, text: Cold}",
}


@pytest.mark.parametrize("name", SAME)
def test_files_as_people_save_them(tmp_path, name):
    assert cards(tmp_path / name, SAME[name]) == TWO


def test_utf16_from_excel(tmp_path):
    assert cards(tmp_path / "a.txt", SAME["Deck: two.tsv"].encode("utf-16")) == TWO


def test_tsv_without_quoting(tmp_path):
    assert cards(tmp_path / "a.tsv", 'name\ttext\nA\t"Hi," she said')[0]["text"] == '"Hi," she said'


@pytest.mark.parametrize(
    "text",
    [
        *(
            "R&D",
            "<target>",
            "<HP:5>",
            "[x](javascript:go)",
            "<b>x</b>",
            "{{",
            "{{ values.oil }}",
            "[[fire]]",
            ":sword:",
            "=1+1",
            "HP < 5",
            "007",
        ),
        *("2d6*2 or 1d6*3", "2*STR + 3*DEX", "+ 1 damage", "- 2 HP", "> 5: you win", ">= 4 hits", "# of players", "-"),
        *("[Fire]: burns", "[Fire](2)", '[Fire](2 "hot")', "a_b_c", "5 * 3 * 2", "+1", "-1", "<!-- note -->"),
    ],
)
def test_a_cell_prints_as_typed(tmp_path, text):
    quoted = text.replace('"', '""')
    assert cards(tmp_path / "a.csv", f'name,text\n"{quoted}","{quoted}"') == [{"name": text, "text": text, "copies": 1}]


@pytest.mark.parametrize(
    ("content", "severity", "line", "cell", "message"),
    [
        ("name,text,copies\nA,a,1\nB,b,two", "error", 3, "C3", "`two` is not a whole number"),
        ('name,text,copies\nA,"a\na",1\nB,b,-1', "error", 4, "C3", "-1 is out of range"),
        ("name,text,copies\nA,a,1.000", "error", 2, "C2", "not a whole number"),
        ("name,text\nA,a\n,b", "error", 3, "A3", "`name` is missing"),
        ("name,text\nA,Burns, a lot", "error", 2, "C2", "more cells than there are headings"),
        ('name,text\nA,"Burns\nB,b', "error", 2, "", "quote marks do not pair up"),
        ("name,text,text\nA,a,b", "error", 1, "C1", "two columns are headed"),
        ("name,Text,TEXT \nA,a,b", "error", 1, "C1", "two columns are headed"),
        ("name,text\nA,a\nText,Name\nb,B", "error", 3, "A3", "headings differ"),
        ("name,text,colour\nA,a,gren", "error", 2, "C2", "not a colour"),
        ("name,text,image\nA,a,../secret.png", "error", 2, "C2", "leads outside"),
        ("name,text\nA,火", "error", 2, "B2", "no font has 火"),
        ("name,text\nA,Heal two.\nB,It burns.\x00", "error", 3, "B3", "a control character"),
        ("A,a\nname,text\nB,b", "warning", 1, "A1", "above the headings"),
        ("name,text,copies\nA,a,2\nTotal,,2", "warning", 3, "A3", "row of totals"),
        ("name,text\n", "error", 1, "", "no cards to print"),
        ("name,text,copies\nA,a,0", "error", 1, "", "no cards to print"),
        ("", "error", 1, "", "no cards to print"),
    ],
)
def test_a_mistake_is_reported_at_its_cell(tmp_path, content, severity, line, cell, message):
    found = only(read_deck(tmp_path / "a.csv", content)[1], severity)
    assert (found.place.line, found.place.cell) == (line, cell)
    assert message in found.message


def test_every_bad_row_is_reported(tmp_path):
    _, found = read_deck(tmp_path / "a.csv", "name,text,copies\nA,a,two\nB,b,1\nC,c,-1")
    assert [one.place.cell for one in found] == ["C2", "C4"]


@pytest.mark.parametrize(
    ("name", "content", "severity", "hint"),
    [
        ("a.json", '[{"name": "A", "text": "a"},]', "error", "Delete the comma"),
        ("a.json", '// cards\n[{"name": "A", "text": "a"}]', "error", "no comments"),
        ("a.json", '[{"name": "A", "text": "a", "text": "b"}]', "error", "Keep one"),
        ("a.yaml", "- {name: A, text: a, Text: b}", "error", "Keep one"),
        ("a.yaml", "cards: [{name: A, text: a}]\nextra: {name: B, text: b}", "warning", "move it into the list"),
        ("a.xls", "old", "error", ".xlsx"),
    ],
)
def test_mistakes_in_lists(tmp_path, name, content, severity, hint):
    assert hint in only(read_deck(tmp_path / name, content)[1], severity).hint


def test_unknown_columns_are_listed_with_map(tmp_path):
    found = only(read_deck(tmp_path / "a.csv", "Spell,Does,Range\nFire,Burns,Far")[1])
    assert found.message == "no column could be the name or the text"
    assert "Spell, Does, Range" in found.hint and '--map "name=Spell" --map "text=Does"' in found.hint


def test_mapped_and_unused_columns(tmp_path):
    (path := tmp_path / "a.csv").write_text("Spell,Does,Range,Notes\nFire,Burns,Far,cut?")
    deck = load_deck(DeckRequest(path, [("name", "spell"), ("text", "Does"), ("text", "Range")]), Report())
    assert (deck.used, deck.unused) == ({"Spell": "name", "Does": "text", "Range": "text"}, ["Notes"])
    facts = deck.deck.entries[0].facts
    assert [facts[name].labelled.plain for name in deck.game.kinds["card"].slots.body] == ["Burns", "Range Far"]


def test_the_file_named_may_be_a_link(tmp_path):
    (tmp_path / "a.csv").symlink_to(DATA / "inputs" / "clean.csv")
    assert cards(tmp_path / "a.csv") == CLEAN


KINDS = """
    hero:
      fields:
        hit-points: integer
        gear: {type: list, required: false}
        stats: {type: record, fields: {might: integer}}
"""


def test_entries_take_lists_records_and_links_from_cells(tmp_path):
    rows = 'Name,Hit Points,Gear,stats.might,Text\nAda,7,"rope, lamp",2,Friend of [[bo]]\nBo,5,,1,\n'
    ada = loaded(tmp_path, {"kinds.yaml": KINDS, "entries/hero.csv": rows}).entries["hero"]["ada"]
    assert [ada.values[key] for key in ("hit-points", "gear", "stats")] == [7, ("rope", "lamp"), {"might": 2}]
    assert ada.text.plain == "Friend of Bo"


@pytest.mark.parametrize(
    ("rows", "severity", "message"),
    [
        ("name,hit points,stats.might,gaer\nAda,7,2,rope", "warning", "the column `gaer` is not used"),
        ("name,stats.might\nAda,2\nBo,1", "error", "there is no `hit-points` column"),
    ],
)
def test_a_wrong_column_in_entries_is_reported_once(tmp_path, rows, severity, message):
    assert only(problems(tmp_path, {"kinds.yaml": KINDS, "entries/hero.csv": rows}), severity).message == message


def test_stray_quote_marks_in_a_tsv_do_not_swallow_rows(tmp_path):
    read = cards(tmp_path / "a.tsv", 'name\ttext\nA\t"Halt\nB\tMove 6"\nC\tRest\n')
    assert [card["text"] for card in read] == ['"Halt', 'Move 6"', "Rest"]


def test_the_rule_of_a_markdown_table_is_no_card(tmp_path):
    read = cards(tmp_path / "a.txt", "| name | text |\n|:---|---|\n| A | one |\n")
    assert read == [{"name": "A", "text": "one", "copies": 1}]


@pytest.mark.parametrize(
    "typed", ["(1d6+2)*(level) or (2d4)*(rank)", "X*Y or STR*DEX", "+ STR damage", "- STR to hit", "+ Fast\n- Weak"]
)
def test_signs_print_as_typed(tmp_path, typed):
    assert cards(tmp_path / "a.csv", f'name,text\nA,"{typed}"\n')[0]["text"] == " ".join(typed.split())


@pytest.mark.parametrize(
    ("cell", "items"),
    [
        ("2,500 gp", ("2,500 gp",)),
        ("2,500 gp, rope,lamp", ("2,500 gp", "rope", "lamp")),
        ("1,000 gold; a sword, rusty", ("1,000 gold", "a sword, rusty")),
        ("rope; long,\nlamp", ("rope; long", "lamp")),
        ("50,100,200", ("50", "100", "200")),
    ],
)
def test_a_list_in_a_cell_is_parted_at_its_strongest_mark(tmp_path, cell, items):
    files = {"kinds.yaml": "foe: {fields: {loot: list}}", "entries/foe.csv": f'name,loot,#notes\nOgre,"{cell}",mine\n'}
    assert loaded(tmp_path, files).entries["foe"]["ogre"].values["loot"] == items


@pytest.mark.parametrize(
    "text",
    [
        'name,text\nA,"Move 6\nB,Range 12"\n',
        'name;text;cost\nA;"Move 6;1\nB;x;2\nC;Range 12";3\n',
        'name, text\nA, "Move 6\nB, Range 12"\n',
        'name,text\n"Big,x\nGun 12",y\n',
    ],
)
def test_rows_between_stray_quote_marks_get_a_warning(tmp_path, text):
    found = only(read_deck(tmp_path / "a.csv", text)[1], "warning")
    assert found.place.line == 2 and "quote mark" in found.message


def test_a_cell_of_several_lines_gets_no_warning(tmp_path):
    text = 'name,text,cost\nA,"Move,\nthen attack, if you can.\nGain 1,000 gold.",2\n'
    assert len(cards(tmp_path / "a.csv", text)) == 1
