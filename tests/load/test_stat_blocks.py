"""A field's `show`, `formula` and `signed`, a kind's `stats`, and the `statblock` fence."""

import json

import pytest

from generator.diagnostics import Report
from generator.load.game import load_game
from generator.model.text import Element, plain, walk
from tests.load.helpers import loaded, only, problems
from tests.support import ROOT, rulepress, write_game

KINDS = """
beast:
  layout: creature
  source: {ignore: [href]}
  fields:
    size: {type: text, show: "{{ value }} {{ family }}"}
    family: text
    temper: text
    speed:
      type: record
      fields:
        walk: {type: integer, label: "", show: "{{ value }} ft."}
        fly: {type: integer, label: fly, required: false, show: "{{ value }} ft."}
        hovers: {type: boolean, label: "", required: false, show: (hover)}
    might: {type: integer, show: "{{ value }} ({{ might-bonus }})"}
    might-bonus: {type: integer, signed: true, formula: (might - 10) / 2}
    lair: {type: text, required: false}
    actions:
      type: list
      required: false
      of:
        type: record
        show: ["***{{ name }} (Recharge {{ usage.least }}–6).*** {{ desc }}", "***{{ name }}.*** {{ desc }}"]
        fields: {name: text, desc: prose, usage: {type: record, required: false, fields: {least: integer}}}
  stats:
    - line: [size, temper]
    - facts: [speed]
    - table: [might]
    - section: actions
"""
DRAKE = {
    "name": "Drake",
    "href": "/drake",
    "size": "Huge",
    "family": "lizard",
    "temper": "sullen",
    "speed": {"walk": 40, "fly": 80, "hovers": False},
    "might": 25,
    "lair": "Caves",
    "actions": [{"name": "Bite", "desc": "One.\n\nTwo."}, {"name": "Breath", "desc": "Hot.", "usage": {"least": 5}}],
}
NEWT = {"name": "Newt", "size": "Tiny", "family": "lizard", "temper": "shy", "speed": {"walk": 5}, "might": 7}
FILES = {
    "kinds.yaml": KINDS,
    "entries/beast.json": json.dumps([DRAKE, NEWT]),
    "rules/beasts.md": "# Beasts\n\n```entries\nbeast\n```\n",
}
DRAKE_LINES = [
    *("Huge lizard, sullen", "Speed 40 ft., fly 80 ft.", "Might 25 (+7)"),
    *("Actions", "Bite. One.", "Two.", "Breath (Recharge 5–6). Hot.", "Lair Caves"),
]


def lines(nodes):
    return [plain((node,)) for node in nodes if plain((node,))]


def one_kind(fields, entry="", more=""):
    return {"kinds.yaml": f"beast: {{fields: {{{fields}}}, {more}}}", "entries/beast.yaml": f"a: {{name: A, {entry}}}"}


def test_the_book_and_the_card_share_a_stat_block(tmp_path):
    game = loaded(tmp_path, FILES)
    block = game.chapters[0].prose.nodes[0]
    drake, newt = block.entries
    assert lines(block.stat_block(drake)) == DRAKE_LINES
    assert lines(block.stat_block(newt)) == ["Tiny lizard, shy", "Speed 5 ft.", "Might 7 (−2)"]
    boxes = (box for outer in game.designs[drake.address].boxes for box in outer.boxes())
    assert lines(next(box for box in boxes if box.holds == "facts").children) == DRAKE_LINES
    assert drake.values["might-bonus"] == 7


def test_an_entrys_page_fits_a_phone_and_an_unlisted_kind_is_in_no_list(tmp_path, browser):
    files = FILES | {"kinds.yaml": f"{KINDS}frame: {{listed: false}}", "entries/frame.yaml": "gilt: {name: Gilt}"}
    rulepress("build", write_game(tmp_path / "game", files), "--only", "site", "-o", tmp_path / "out")
    site = tmp_path / "out" / "game"
    with browser.new_page(viewport={"width": 320, "height": 640}) as page:
        page.goto(next(site.rglob("drake.html")).as_uri())
        assert "Breath (Recharge 5–6). Hot." in page.inner_text(".sidebar-stats")
        assert page.evaluate("document.documentElement.scrollWidth") <= 320
    naming = {path.name for path in site.rglob("*.html") if "Gilt" in path.read_text("utf-8")}
    assert naming == {"gilt.html", "frame.html", "game-offline.html"}


def test_the_guides_example_prints_what_it_says(tmp_path):
    guide = (ROOT / "docs/guides/stat-blocks.md").read_text("utf-8")
    drake = NEWT | {"size": "Huge", "temper": "sullen", "speed": {"walk": 40, "fly": 80}, "might": 25}
    files = {"kinds.yaml": guide.split("```yaml")[1].partition("```")[0], "entries/beast.json": json.dumps([drake])}
    block = loaded(tmp_path, FILES | files).chapters[0].prose.nodes[0]
    assert lines(block.stat_block(block.entries[0])) == DRAKE_LINES[:3]


def test_with_no_stats_figures_share_even_rows_and_passages_get_headings(tmp_path):
    numbers = "abcefgh"
    fields = ", ".join(f"{name}: integer" for name in numbers) + ", deeds: prose, home: text"
    entry = ", ".join(f"{name}: 1" for name in numbers) + ', deeds: "One.\\n\\nTwo.", home: Fen, subtitle: Old'
    files = one_kind(fields, entry, "style: stats") | {"rules/beasts.md": FILES["rules/beasts.md"]}
    block = loaded(tmp_path, files).chapters[0].prose.nodes[0]
    expected = ["Old", "A B C E 1 1 1 1", "F G H 1 1 1", "Home Fen", "Deeds", "One.", "Two."]
    assert lines(block.stat_block(block.entries[0])) == expected


def test_a_field_keeps_its_line_where_no_show_takes_it_in(tmp_path):
    fields = 'a: {type: integer, required: false, show: "{{ value }} of {{ b }}"}, b: integer'
    assert loaded(tmp_path, one_kind(fields, "b: 4")).entries["beast"]["a"].facts["b"].prose.plain == "4"


def test_a_flag_that_is_worked_out_chooses_a_wording(tmp_path):
    fields = """a: {type: integer, show: ["{{ top }}", "{{ value }}–6"]},
        top: {type: boolean, formula: a == 6, show: Six}"""
    files = one_kind(fields) | {"entries/beast.yaml": "[{name: A, a: 5}, {name: B, a: 6}]"}
    entries = loaded(tmp_path, files).entries["beast"].values()
    assert [[fact.prose.plain for fact in one.facts.values()] for one in entries] == [["A", "5–6"], ["B", "Six"]]


def test_a_card_that_shows_a_formula_is_not_warned_of_its_inputs(tmp_path):
    files = one_kind("a: integer, b: {type: integer, formula: a * 2}", "a: 3", "layout: plain")
    files["layouts.yaml"] = 'plain: {size: poker, boxes: {all: {text: "{{ name }} {{ b }}", at: [5, 5, 50, 50]}}}'
    assert loaded(tmp_path, files).entries["beast"]["a"].values["b"] == 6


def test_formulas_build_on_formulas_and_records(tmp_path):
    fields = (
        "top: {type: integer, formula: 'max(half-way, 0) - body.wits'}, half-way: {type: integer, formula: might / 2},"
        "might: integer, body: {type: record, fields: {wits: integer}}"
    )
    entry = loaded(tmp_path, one_kind(fields, "might: 9, body: {wits: -1}")).entries["beast"]["a"]
    assert (entry.values["half-way"], entry.values["top"]) == (4, 5)


SECRET = "a: {type: integer, secret: true}"


@pytest.mark.parametrize(
    ("fields", "more", "message"),
    [
        (SECRET + ", b: {type: integer, formula: a + 1}", "", "`a` is a secret field"),
        (SECRET + ', b: {type: integer, default: 1, show: "{{ a }}"}', "", "`a` is a secret field"),
        (SECRET + ', b: {type: integer, default: 1, show: "{{ beast.a.a }}"}', "", "`a` is a secret field"),
        (SECRET + ', b: {type: ref, default: a, show: "{{ value.a }}"}', "", "`a` is a secret field"),
        (SECRET, "stats: [{table: [a]}]", "`a` is secret"),
        ("a: integer, b: {type: integer, formula: a + 1d6}", "", "cannot roll dice"),
        ("a: integer, b: {type: integer, formula: c + 1}", "", "no number `c`"),
        ("a: integer, b: {type: integer, formula: b + 1}", "", "needs its own result"),
        ("a: integer, b: {type: integer, formula: 1 / (a - 3)}", "", "fails here"),
        ("a: integer, b: {type: integer, formula: a +}", "", ""),
        ("a: {type: text, signed: true}", "", "has no `signed`"),
        ('a: {type: integer, show: "{{ c }}"}', "", "has no field `c`"),
        ('a: {type: integer, show: "{{ b }}"}, b: {type: text, default: x, show: "{{ a }}"}', "", "includes itself"),
        ("a: integer", "stats: [{facts: [c]}]", "no field `c`"),
        ("a: integer", "stats: [{facts: [a], line: [name]}]", "a part of `stats` is one"),
    ],
)
def test_a_mistake_gets_one_error(tmp_path, fields, more, message):
    assert message in only(problems(tmp_path, one_kind(fields, "a: 3", more))).message


def test_a_secret_may_be_worked_out_from_a_secret(tmp_path):
    files = one_kind(SECRET + ", b: {type: integer, secret: true, formula: a * 2}", "a: 4321")
    files |= {"prints.yaml": "decks: {all: {entries: beast}}", "rules/a.md": "# A\n\n> [!GM]\n> {{ beast.a.b }}"}
    assert list(loaded(tmp_path, files).entries["beast"]["a"].values) == ["name"]
    assert "8642" in load_game(tmp_path, Report(), audience="gm").chapters[0].prose.plain


def test_wordings_that_multiply_are_stopped(tmp_path):
    fields = (f'f{n}: {{type: text, default: x, show: "{f"{{{{ f{n + 1} }}}}" * 10}"}}' for n in range(9))
    assert "over the limit" in only(problems(tmp_path, one_kind(", ".join(fields) + ", f9: text", "f9: x"))).message


FENCE = """# Fen

```statblock
columns: 2
name: Hag
size: medium
type: fey
subtype: crone
alignment: sly
ac: 17
stats: [18, 12, 16, 13, 14, 7]
saves:
  - dexterity: 3
luckyNumber: 9
role: spoiler
traits:
  - [Amphibious, She breathes water.]
actions:
  - name: Claws
    desc: Sharp.
    reach: 5 ft.
    traits:
      - {name: Miss, desc: Half.}
gm_notes: She is the mayor.
```
"""


def test_a_statblock_fence_keeps_every_value(tmp_path):
    (block,) = loaded(tmp_path, {"rules/fen.md": FENCE}).chapters[0].prose.nodes
    assert block.kind == "stats"
    assert lines(block.children) == [
        *("Hag", "Medium fey (crone), sly", "AC 17"),
        "STR DEX CON INT WIS CHA 18 (+4) 12 (+1) 16 (+3) 13 (+1) 14 (+2) 7 (−2)",
        *("Saving throws Dexterity +3", "Lucky number 9", "Role spoiler", "Traits", "Amphibious. She breathes water."),
        *("Actions", "Claws. Sharp.", "Reach. 5 ft.", "Miss. Half."),
    ]
    assert "mayor" in load_game(tmp_path, Report(), audience="gm").chapters[0].prose.plain


@pytest.mark.parametrize("mark", ["audience: gm", "gm_only: true", "publish: false"])
def test_a_statblock_fence_that_is_marked_for_the_gm_is_held_back(tmp_path, mark):
    game = loaded(tmp_path, {"rules/fen.md": FENCE.replace("columns: 2", mark)})
    assert "Hag" not in repr(game.chapters)


def test_a_statblock_fence_that_cannot_be_read_prints_as_typed(tmp_path):
    only(problems(tmp_path, {"rules/fen.md": "# Fen\n\n```statblock\nname: [Hag\n```\n"}), "warning")
    nodes = load_game(tmp_path, Report()).chapters[0].prose.nodes
    assert [plain((one,)) for one in walk(nodes) if isinstance(one, Element) and one.tag == "pre"] == ["name: [Hag"]
