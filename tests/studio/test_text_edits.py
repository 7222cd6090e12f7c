"""An edit changes its own characters and no others, in files written every way that people write them."""

import csv
import io
import json
import random

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from generator import bundled
from generator.preview.editing.csv_edits import Sheet
from generator.preview.editing.yaml_edits import edited, edited_each

ENDINGS = st.sampled_from(["\n", "\r\n"])
AWKWARD = [
    "a: b",
    "# no",
    "1,000",
    "{{ x }}",
    "*bold*",
    "it's",
    '"q"',
    "null",
    "- x",
    "[a]",
    "é 🐸",
    "a\nb",
    "a\n\n b",
    "\\",
]
TEXTS = (
    (st.sampled_from(AWKWARD) | st.text("ab 1:#,'\"\n-{]&*|>é\t", min_size=1, max_size=8)).map(str.strip).filter(bool)
)
# A value as it is written after its key: what comes before the words, the words, and what follows them.
FORMS = [
    (" ", "plain words", ""),
    ("   ", "spaced", "   # a remark"),
    (" ", "'single'", ""),
    (" ", '"dou\\u0062le"', "  # why"),
    (" &anchor ", "anchored", ""),
    (" ", "folded\n      over lines", ""),
    (" ", "|\n    one\n    two", ""),
    (" ", ">-\n      one\n      two", "\n"),
    (" ", "[a,  'b']", ""),
    ("\n  ", "- a\n  - b", ""),
]


@st.composite
def documents(draw):
    """A file of entries, and for each field its steps and where its words and its lines start and end."""
    is_list, text, fields = draw(st.booleans()), draw(st.sampled_from(["", "# top\n\n", "---\n"])), []
    for entry in range(draw(st.integers(1, 3))):
        text += draw(st.sampled_from(["", "\n", "# between\n"]))
        text += f"- id: e{entry}\n" if is_list else f"e{entry}:  # its id\n  id: e{entry}\n"
        for field in range(draw(st.integers(1, 3))):
            text += draw(st.sampled_from(["", "  # about\n"]))
            before, words, after = draw(st.sampled_from(FORMS))
            line, lead = len(text), f"  f{field}:{before.replace('anchor', f'a{entry}{field}')}"
            text += f"{lead}{words}{after}\n"
            start = line + len(lead)
            fields.append(
                ((entry if is_list else f"e{entry}", f"f{field}"), line, start, start + len(words), len(text))
            )
    return text + draw(st.sampled_from(["", "# end", "\n"])), fields


def meaning(text):
    def trimmed(value):
        if isinstance(value, str):
            return value.rstrip("\n")
        return [*map(trimmed, value)] if isinstance(value, list) else {k: trimmed(v) for k, v in value.items()}

    return trimmed(yaml.load(text, yaml.BaseLoader))


def ended(text, ending):
    return text.replace("\n", ending)


@settings(max_examples=200)
@given(documents(), st.data(), TEXTS, ENDINGS)
def test_a_new_value_changes_only_the_old_one(document, data, value, ending):
    text, fields = document
    steps, _, start, end, _ = data.draw(st.sampled_from(fields))
    new = edited(ended(text, ending), steps, value)
    wanted = meaning(text)
    wanted[steps[0]][steps[1]] = value
    assert meaning(new) == wanted
    assert new == ended(new.replace("\r\n", "\n"), ending)
    # A value of several lines goes below any remark on its key's line.
    remark, _, rest = text[end:].partition("\n")
    assert new.startswith(ended(text[:start].rstrip(), ending)) and new.endswith(ended("\n" + rest, ending))
    assert remark in new and ("\n" in value or new.endswith(ended(text[end:], ending)))


@settings(max_examples=150)
@given(documents(), st.data(), TEXTS | st.lists(TEXTS, min_size=1, max_size=3), ENDINGS, st.booleans())
def test_adding_only_inserts_and_removing_it_again_gives_the_same_bytes(document, data, value, ending, is_entry):
    text = ended(document[0], ending)
    wanted, (entry, _) = meaning(text), data.draw(st.sampled_from(document[1]))[0]
    steps = ((len(wanted) if isinstance(entry, int) else "new"),) if is_entry else (entry, "new")
    value = {"name": "New", "text": value} if is_entry else value
    new = edited(text, steps, value)
    found = meaning(new)
    assert (found if is_entry else found[entry]).pop(steps[-1]) == value and found == wanted
    same = next((n for n, (a, b) in enumerate(zip(text, new, strict=False)) if a != b), len(text))
    assert new.endswith(text[same:])
    lines = [
        [line for line in one.splitlines(keepends=True) if line.strip()] for one in (edited(new, steps, None), text)
    ]
    assert lines[0] == lines[1]


@settings(max_examples=150)
@given(documents(), st.data(), ENDINGS)
def test_removing_takes_only_its_own_lines(document, data, ending):
    text, fields = document
    steps, line, _, end, _ = data.draw(st.sampled_from(fields))
    after = text.index("\n", end) + 1
    assert edited(ended(text, ending), steps, None) == ended(text[:line] + text[after:], ending)


@given(documents(), st.data())
def test_the_same_value_changes_nothing(document, data):
    text, fields = document
    steps = data.draw(st.sampled_from(fields))[0]
    assert edited(text, steps, meaning(text)[steps[0]][steps[1]]) == text


@pytest.mark.parametrize(
    ("text", "steps", "value", "wanted"),
    [
        ("a: 'one'  # c\n", ("a",), "it's", "a: 'it''s'  # c\n"),
        ("a: >\n  one two\n  three four\n", ("a",), "one two three 4", "a: >\n  one two\n  three 4\n"),
        ("a: one two\n  three four\n", ("a",), "one 2 three four", "a: one 2\n  three four\n"),
        ("a: {at: [1,  2, 3], b: c}", ("a", "at"), ["1", "2.5", "3"], "a: {at: [1,  2.5, 3], b: c}"),
        ("a: {b: c}\n", ("a", "at"), ["1", "2"], "a: {b: c, at: [1, 2]}\n"),
        ("a: {b: c, d: e}\n", ("a", "d"), None, "a: {b: c}\n"),
        ("a: &x one\nb: *x\n", ("a",), "two", "a: &x two\nb: *x\n"),
        ("a: &x one\nb: *x\n", ("b",), "two", "a: &x one\nb: two\n"),
        ("a: &r.core {n: 1}\nb:\n  <<: *r.core\n", ("b", "n"), "2", "a: &r.core {n: 1}\nb:\n  <<: *r.core\n  n: 2\n"),
        ("a: &x {n: 1}\nb: {<<: *x}\n", ("b", "n"), None, 'a: &x {n: 1}\nb: {<<: *x, n: ""}\n'),
        ("a:\n  Color: red\n", ("a", "colour"), "#fff", 'a:\n  Color: "#fff"\n'),
        ("a:\nb: 1\n", ("a", "n"), "1", "a: {n: 1}\nb: 1\n"),
        ("- n: 1\n  m: 2\n", (0, "n"), None, "- m: 2\n"),
        ("a: 1\n\nb: 2\n\nc: 3\n", ("b",), None, "a: 1\n\nc: 3\n"),
        ("# only this", ("a",), {"n": "1"}, "# only this\na:\n  n: 1\n"),
        ("🐸: 🐸🐸\nb: {é: 🐸, c: d}", ("b", "c"), "e", "🐸: 🐸🐸\nb: {é: 🐸, c: e}"),
    ],
)
def test_it_writes_as_the_file_is_written(text, steps, value, wanted):
    assert edited(text, steps, value) == wanted


@given(TEXTS, st.sampled_from([None, 2, "\t"]))
def test_json_stays_json(value, indent):
    cards = [{"name": "A", "cost": 1, "gone": None}, {"name": "B"}]
    text = json.dumps({"cards": cards}, indent=indent)
    for steps, new in ((("cards", 0, "cost"), "2"), (("cards", 1, "text"), f"x{value}"), (("cards", 0, "gone"), None)):
        text = edited(text, steps, new, is_json=True)
    assert json.loads(text) == {"cards": [{"name": "A", "cost": 2}, {"name": "B", "text": f"x{value}"}]}


def test_a_word_can_be_added_to_the_shipped_entries_with_nothing_else_moved():
    for path in bundled.GAMES.glob("*/entries/*.yaml"):
        text = path.read_text("utf-8")
        entries = meaning(text)
        key, entry = next(iter(entries.items() if isinstance(entries, dict) else enumerate(entries)))
        for field, value in ((field, value) for field, value in entry.items() if isinstance(value, str)):
            assert edited(text, (key, field), f"{value} Zz").replace(" Zz", "", 1) == text, (path, field)


@settings(max_examples=200)
@given(
    st.lists(st.lists(st.tuples(TEXTS | st.just(""), st.booleans()), min_size=2, max_size=4), min_size=2, max_size=4),
    st.data(),
    TEXTS | st.just(""),
    st.sampled_from(",;\t"),
    ENDINGS,
    st.booleans(),
)
def test_a_cell_changes_alone(rows, data, value, delimiter, ending, is_ended):
    def written(text, is_quoted):
        return '"' + text.replace('"', '""') + '"' if is_quoted or set(text) & {delimiter, '"', "\n"} else text

    cells = [[written(*cell) for cell in row] for row in rows]
    lines = [delimiter.join(row) for row in cells]
    text = ending.join(lines) + ending * is_ended
    row = data.draw(st.integers(1, len(rows) - 1))
    column = data.draw(st.integers(0, len(rows[row]) - 1))
    above = ending.join(lines[:row]) + ending
    line, sheet = above.count("\n") + 1, Sheet(text, delimiter)
    start = len(above) + sum(len(cell) + 1 for cell in cells[row][:column])

    new = sheet.with_cell(line, column + 1, value).text
    assert new.startswith(text[:start]) and new.endswith(text[start + len(cells[row][column]) :])
    wanted = [[cell for cell, _ in one] for one in rows]
    wanted[row][column] = value
    assert list(csv.reader(io.StringIO(new, newline=""), delimiter=delimiter)) == wanted
    below = line + lines[row].count("\n") + 1
    added = sheet.with_row(line, {1: value})
    assert added.cells(below)[0] == value and added.without_row(below).text == text


@pytest.mark.parametrize("seed", range(30))
def test_editing_many_entries_at_once_is_the_same_as_one_by_one(seed):
    chance = random.Random(seed)
    is_list, ending = chance.random() < 0.5, chance.choice(["\n", "\r\n"])
    bodies = ["{name: A, cost: 1}  # flow", "\n  name: B\n  cost: 2  # two", "\n  cost: 3\n  name: |\n    C\n    c"]
    heads = ("-" if is_list else f"e{number}:" for number in range(5))
    lines = (chance.choice(["", "\n", "# next\n"]) + f"{head} {chance.choice(bodies)}" for head in heads)
    text = ("\n".join(lines) + chance.choice(["", "\n", "\n# end\n"])).replace("\n", ending)
    changes = {
        (number if is_list else f"e{number}", key): chance.choice([None, "7", "a: b", "two\nlines", ["x", "y"]])
        for number in chance.sample(range(5), 3)
        for key in ("cost", "text")
    }
    wanted = text
    for steps, value in changes.items():
        wanted = edited(wanted, steps, value)
    assert edited_each(text, changes) == wanted
