"""Entries that were written for another program, read through a kind's `source`."""

import json

import pytest

from tests.load.helpers import loaded, only, problems
from tests.support import tree, write_game


def chant(number, **more):
    return {
        "slug": f"chant-{number}",
        "name": f"Chant {number}",
        "level": number % 9,
        "casting_time": "1 turn",
        "school": {"slug": "tide", "href": "/schools/tide"},
        "singers": [{"name": "Pilot", "href": "/p"}, {"name": "Witch", "href": "/w"}],
        "desc": ["Pull a unit.", "It is **lost**."],
        "href": f"/chants/{number}",
        "damage": None,
        **more,
    }


KINDS = """
shore: {}
chant:
  fields:
    level: integer
    casting-time: text
    school: {type: ref, kind: shore}
    singers: {type: list, of: text}
"""
SOURCE = "  source: {map: {id: slug, text: desc, school: school.slug, singers: singers.name}, others: ignore}\n"


def game(data, source=SOURCE, name="chant.json"):
    text = data if isinstance(data, str) else json.dumps(data, indent=1)
    return {"kinds.yaml": KINDS + source, "entries/shore.yaml": "tide: {name: Tide}", f"entries/{name}": text}


def cards(folder, fields, source, name, text):
    files = {"kinds.yaml": f"card:\n  fields: {fields}\n  source: {source}", f"entries/{name}": text}
    entries = loaded(folder, files).entries["card"]
    return {key: {name: fact.prose.plain for name, fact in one.facts.items()} for key, one in entries.items()}


def test_paths_enter_records_and_run_through_lists(tmp_path):
    before = tree(write_game(tmp_path, game([chant(1), chant(2, singers=[])])))
    first, second = loaded(tmp_path).entries["chant"].values()
    assert (first.id, first.values["level"], first.values["casting-time"]) == ("chant-1", 1, "1 turn")
    assert first.values["school"].target.id == "tide"
    assert (first.values["singers"], second.values["singers"]) == (("Pilot", "Witch"), ())
    assert [node.tag for node in first.text.nodes] == ["p", "p"]
    assert tree(tmp_path) == before


def test_rows_and_items_that_come_as_a_text_each_make_one_table_and_one_list(tmp_path):
    desc = ["Roll.", "| d4 | Result |", "|---|---|", "| 1 | Rain |", "- Wet", "- Cold", None, "Then rest."]
    text = loaded(tmp_path, game([chant(1, desc=desc)])).entries["chant"]["chant-1"].text
    assert [node.tag for node in text.nodes] == ["p", "table", "ul", "p"]


OPTIONAL = "{note: {type: text, required: false}}"
A = {"a": {"name": "A", "text": "x"}}


@pytest.mark.parametrize(
    ("fields", "source", "name", "text", "expected"),
    [
        (
            "{}",
            "{root: data.all, ignore: n}",
            "card.json",
            '{"n": 1, "data": {"all": [{"name": "A", "text": "x"}]}}',
            A,
        ),
        ("{}", "{root: all}", "card.json", '{"all": {"a": {"name": "A", "text": "x"}}}', A),
        ("{}", "{root: sets.cards}", "card.json", '{"sets": [{"cards": [{"name": "A", "text": "x"}]}, {}]}', A),
        ("{}", "{root: sets.*.cards}", "card.yaml", "sets: {one: {cards: {a: {name: A, text: x}}}}", A),
        ("{}", "{map: {text: sys.text}}", "card/a.json", '{"name": "A", "sys": {"text": "x"}}', A),
        ("{}", "{others: ignore}", "card.json", '{"A": {"text": "x", "page": 3}}', A),
        ("{}", "{map: {id: name}}", "card.json", '[{"name": "A", "text": "x"}]', A),
        ("{}", "{map: {image: null}}", "card.json", '[{"name": "A", "text": "x", "image": "https://x.test/a"}]', A),
        (
            "{}",
            "{map: {text: faces.2.text}, ignore: faces.1}",
            "card.yaml",
            "- {name: A, faces: [{text: w}, {text: x}]}",
            A,
        ),
        (OPTIONAL, "{}", "card.yaml", "- {name: A, text: x, note: null, subtitle: ~}", A),
        ("{}", "{map: {name: Spell, text: Does}, others: ignore}", "card.csv", "Spell,Does,Text,Page\nA,x,no,3", A),
        ("{}", "{map: {text: v. 2}}", "card.csv", "A list\n\nTitle,V. 2\nA,x\n,\n", A),
        ("{}", "{}", "card.yaml", "- {id: srd/Big One, name: A}", {"srd-big-one": {"name": "A"}}),
        (
            "{}",
            "{map: {text: [a, b]}}",
            "card.yaml",
            "- {name: A, a: [p, q], b: r}",
            {"a": {"name": "A", "text": "p q r"}},
        ),
        (OPTIONAL, "{}", "card.yaml", "- {name: A, note: [V, S]}", {"a": {"name": "A", "note": "V, S"}}),
        ("{source: text}", "{}", "card.yaml", "- {name: A, source: p. 3}", {"a": {"name": "A", "source": "p. 3"}}),
        (
            "{stats: {type: record, fields: {might: integer, wits: integer}}}",
            "{map: {stats.wits: int}, others: ignore}",
            "card.yaml",
            "- {name: A, stats: {Might: 2, luck: 1}, int: 3}",
            {"a": {"name": "A", "stats": "Might 2, Wits 3"}},
        ),
    ],
)
def test_files_as_other_programs_write_them(tmp_path, fields, source, name, text, expected):
    assert cards(tmp_path, fields, source, name, text) == expected


def test_without_a_source_null_is_text_and_a_field_may_be_called_source(tmp_path):
    files = {"kinds.yaml": "card: {fields: {source: text}}", "entries/card.yaml": "a: {name: A, source: null}"}
    assert loaded(tmp_path, files).entries["card"]["a"].values["source"] == "null"


@pytest.mark.parametrize(
    ("old", "new", "file", "message", "hint"),
    [
        ("singers.name", "singers.nmae", "kinds.yaml", "no entry has anything at `singers.nmae`", "`singers.name`"),
        ("text: desc", "text: dsec", "kinds.yaml", "no entry has anything at `dsec`", "`desc`"),
        ("text: desc", "txet: desc", "kinds.yaml", "there is no field `txet`", "`text`"),
        ("others: ignore", "others: ignore, root: all", "kinds.yaml", "has nothing at `all`", "needs no `root`"),
        ("others: ignore", "others: skip", "kinds.yaml", "not one of the choices", "ignore"),
        (", others: ignore", "", "chant.json", "no field takes `href`, `damage`", "singers.href, href]"),
    ],
)
def test_a_slip_in_source_is_one_error(tmp_path, old, new, file, message, hint):
    found = only(problems(tmp_path, game([chant(n) for n in range(30)], SOURCE.replace(old, new))))
    assert found.place.file.endswith(file) and message in found.message and hint in found.hint


@pytest.mark.parametrize("wrap", [lambda chants: chants, lambda chants: {"count": 319, "results": chants}])
def test_hundreds_of_misfits_are_one_error_whose_hint_mends_them(tmp_path, wrap):
    data = wrap([chant(n) for n in range(319)])
    found = only(problems(tmp_path, game(data, "")))
    assert found.message.startswith("319 entries do not fit the kind `chant`")
    entries = loaded(tmp_path, game(data, found.hint.partition("\n")[2])).entries["chant"]
    assert len(entries) == 319
    assert entries["chant-7"].text.plain == "Pull a unit. It is lost."
    assert entries["chant-7"].values["singers"] == ("Pilot", "Witch")


@pytest.mark.parametrize(
    ("name", "text"),
    [("card.json", '[{"name": "A", "text": ["p", "q"]}]'), ("card.yaml", "a:\n name: A\n text:\n - p")],
)
def test_a_list_where_prose_is_wanted_is_not_told_to_be_quoted(tmp_path, name, text):
    found = only(problems(tmp_path, {"kinds.yaml": "card: {}", f"entries/{name}": text}))
    assert "`text` is a list" in found.message and "text: text" in found.hint


@pytest.mark.parametrize(
    ("change", "message", "hint"),
    [
        ({"level": "cantrip"}, "`cantrip` is not a whole number (600 times in all)", "digits"),
        ({"level": None}, "`level` is missing from “Chant 1” (600 times in all)", "required: false"),
        ({"school": {"slug": "ash"}}, "there is no shore `ash` (600 times in all)", ""),
    ],
)
def test_any_other_repeated_fault_is_told_once(tmp_path, change, message, hint):
    found = only(problems(tmp_path, game([chant(0), *(chant(n, **change) for n in range(1, 601))])))
    assert found.message == message and hint in found.hint


def test_a_fault_in_a_later_paragraph_is_reported_at_its_own_line(tmp_path):
    found = only(problems(tmp_path, game([chant(1, desc=["a", "b", "See [[nowhere]]."]), chant(2)])))
    assert "[[nowhere]]" in found.place.source


def test_the_hint_keeps_the_words_of_named_passages(tmp_path):
    rats = json.dumps([{"name": "Rat", "moves": [{"name": "Bite", "desc": "It bites.", "url": "/m/1"}]}])
    files = {"kinds.yaml": "foe:\n  fields: {moves: prose}\n", "entries/foe.json": rats}
    files["kinds.yaml"] += only(problems(tmp_path, files)).hint.partition("\n")[2]
    assert loaded(tmp_path, files).entries["foe"]["rat"].values["moves"].plain == "Bite. It bites."


DEEP = "- &a0 x\n" + "".join(f"- &a{n + 1} {'[' * 20}*a{n}{']' * 20}\n" for n in range(80))


@pytest.mark.parametrize(
    ("paths", "entries", "limit"),
    [
        (["a"] * 201, "- {name: A, a: x}", "200 paths"),
        (["a." * 101], "- {name: A, a: x}", "200 characters"),
        (["a"] * 200, f"- {{name: A, a: {'x' * 40_000}}}", "4,000,000 characters"),
        (["a"] * 200, "- {name: A}\n" * 1100, "4,000,000 characters"),
        (["a"], DEEP, "30 levels"),
    ],
    ids=["paths", "long path", "copies", "looks", "aliases"],
)
def test_a_source_cannot_multiply_a_file(tmp_path, paths, entries, limit):
    files = {"kinds.yaml": f"card: {{source: {{map: {{text: {paths}}}}}}}", "entries/card.yaml": entries}
    assert limit in only(problems(tmp_path, files)).message
