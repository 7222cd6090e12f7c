"""However a sound game is damaged, loading it never raises, and each message has a real place and a hint."""

import io
import re
import shutil
import tempfile
import zipfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from tests.load.helpers import loaded, problems, read_deck
from tests.support import DATA, tree, write_game

GAME = tree(DATA / "lighthouse") | {
    "entries/keeper.csv": b'name,moves,pool,stats.nerve,aim\nAda,"trim-the-wick, sound-the-horn",2d6,1,Win\n',
    "rules/03-more.md": b"# More\n\n```odds\nroll: until-dawn\nrows: {ships: [1, 2]}\nshow: 50%\n```\n\n"
    b"```odds\ncompare:\n  - {label: A, roll: watch, with: {nerve: 1}}\n  - {dice: 3d6}\nshow: scores\n"
    b"total: {label: High, show: [9+]}\n```\n\n| a | b |\n|---|---|\n| {{ mean watch }} | [x](#more-1) |\n\n"
    b"## More 1\n\n3. {{ keeper.ada.moves.1.cost }}\n4. {{ rolls until-dawn : 90% }}\n",
}
GAME["kinds.yaml"] += b"""
keeper:
  fields:
    moves: {type: list, of: {type: ref, kind: move}, max: 3}
    pool: {type: dice, max: 5, sides: [6, 8]}
    stats: {type: record, fields: {nerve: integer}}
    mood: {type: choice, choices: [calm, grim], default: calm, note: At dusk}
    aim: {type: prose, secret: true}
"""
GAME["prints.yaml"] += b"""
tokens:
  oil: {size: 25mm, faces: [{name: Oil, copies: 3}]}
sheets:
  keeper:
    filled: keeper
    panels:
      - {each: moves, repeat: 2, rows: [[{label: Move, from: name}, {from: cost, boxes: 1}]]}
      - rows: [[{from: stats.nerve}, {from: pool, boxes: 2}]]
slips:
  aims: {entries: [keeper], inside: aim, audience: players}
"""
WORDS = sorted({word for text in GAME.values() for word in re.findall(rb"[\w.+-]+", text)})
ODD = [
    *(b"", b"[]", b"{}", b"[[]]", b"[a, {b: c}]", b"{a: [b]}", b"''", b"-1", b"0", b"9" * 5000, b"1e9", b"*a", b"&a"),
    *(
        b"!x",
        b"? ",
        b"|",
        b"<<",
        b"\t",
        b"\0",
        b"\xff",
        b"\xef\xbb\xbf",
        b"\xe2\x80\xa8",
        "²火İ٣".encode(),
        b"'{{ values.oil }}'",
    ),
    *(b'"\\ud800"', b'"\\0"', b"..", b"1d0", b"d6!", b"%", b"#", b'"', b",", b"---", b"```", b"\n", b": ", b"false"),
]
POSITION = st.integers(0, 9999)
CHANGE = st.tuples(
    st.sampled_from(["byte", "insert", "cut", "drop", "double", "indent", "word", "word", "value", "value"]),
    POSITION,
    st.sampled_from(ODD) | st.sampled_from(WORDS),
)


def damaged(data, how, position, new):
    at = position % (len(data) + 1)
    if how in ("byte", "insert", "cut"):
        return data[:at] + {"byte": new[:1] + data[at + 1 :], "insert": new + data[at:], "cut": b""}[how]
    pattern = {"word": rb"[\w.+-]+", "value": rb"(?<=: ).+|(?<=:\n)(?:    .*\n)+"}.get(how, rb".*\n")
    if not (spans := list(re.finditer(pattern, data))):
        return data
    span = spans[position % len(spans)]
    new = {"drop": b"", "double": span[0] * 2, "indent": b"  " + span[0]}.get(how, new)
    return data[: span.start()] + new + data[span.end() :]


def assert_helpful(found, folder):
    for one in found:
        assert one.hint and one.place and one.place.line >= 1 and one.place.column >= 1, one
        path = Path(one.place.file)
        assert path.is_relative_to(folder) and path.is_file(), one
        if path.suffix != ".xlsx":
            assert one.place.line <= len(re.split(rb"[\r\n\x85\xa8\xa9]", path.read_bytes())), one


def test_the_game_is_sound_to_begin_with(tmp_path):
    assert set(loaded(tmp_path, GAME).prints) == {"moves", "oil", "quick-reference", "keeper", "aims"}


@pytest.mark.parametrize("name", sorted(GAME))
@settings(max_examples=25)
@given(changes=st.lists(CHANGE, min_size=1, max_size=2))
def test_a_damaged_game(name, changes):
    data = GAME[name]
    for change in changes:
        data = damaged(data, *change)
    folder = Path(tempfile.mkdtemp())
    try:
        assert_helpful(problems(write_game(folder, GAME | {name: data})), folder)
    finally:
        shutil.rmtree(folder)


def workbook_parts():
    book = Workbook()
    for row in (["name", "text", "copies"], ["A", 0.5, 2], ["B", "b", None]):
        book.active.append(row)
    book.active["B2"].number_format = '0.0"x"'
    book.active.merge_cells("C2:C3")
    book.save(data := io.BytesIO())
    with zipfile.ZipFile(data) as archive:
        return {name: archive.read(name) for name in archive.namelist() if re.match("xl/(?!theme)|_rels", name)}


PARTS = workbook_parts()
LISTS = {
    "a.csv": (DATA / "inputs" / "excel-de.csv").read_bytes(),
    "a.json": b'{"cards": [\n{"name": "A", "text": "\\u00e9 **a**", "copies": 2, "color": null}\n]}\n',
}


@settings(max_examples=150)
@given(name=st.sampled_from([*LISTS, *LISTS, *PARTS]), change=CHANGE)
def test_a_damaged_spreadsheet(name, change):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / (name if name in LISTS else "a.xlsx")
        if name in LISTS:
            path.write_bytes(damaged(LISTS[name], *change))
        else:
            with zipfile.ZipFile(path, "w") as archive:
                for part, data in PARTS.items():
                    archive.writestr(part, damaged(data, *change) if part == name else data)
        assert_helpful(read_deck(path)[1], folder)
