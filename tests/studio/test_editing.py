"""The studio's changes, made in this process on games of many shapes."""

import codecs
import io
import shutil

import openpyxl
import pytest
from PIL import Image

from generator import bundled
from generator.diagnostics import Problem
from generator.pipeline.saving import Change, Conflict, write
from generator.preview.studio import cards, icons, layout_views
from tests.studio.driving import Studio
from tests.support import DATA, edit, tree, write_game

KINDS = """
    spell:
      fields:
        cost: {type: integer, min: 1, max: 9}
        school: {type: choice, choices: [Fire, Ice], required: false}
        stats: {type: record, required: false, fields: {might: integer, wits: {type: integer, required: false}}}
    """


def spells(tmp_path, name, content, kinds=KINDS):
    return Studio(write_game(tmp_path / "spells", {"kinds.yaml": kinds, f"entries/{name}": content}))


def png(colour="red"):
    Image.new("RGB", (900, 700), colour).save(file := io.BytesIO(), "png")
    return file.getvalue()


def test_the_form_comes_from_the_kind(tmp_path):
    view = spells(tmp_path, "spell.yaml", "a: {name: A, cost: 1}").view(cards.kind_view, kind="spell")
    controls = {one["name"]: one for one in view["controls"]}
    assert [controls["cost"][key] for key in ("type", "min", "max", "required")] == ["number", 1, 9, True]
    assert controls["school"]["choices"] == ("Fire", "Ice") and controls["icon"]["help"].startswith("A name from")
    assert [part["label"] for part in controls["stats"]["parts"]] == ["Might", "Wits"]


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [(b"", "utf-8"), (codecs.BOM_UTF8, "utf-8"), (codecs.BOM_UTF16_LE, "utf-16-le"), (b"", "cp1252")],
)
def test_a_sheet_keeps_its_encoding_its_title_and_its_own_columns(tmp_path, mark, encoding):
    text = 'My spells\r\nTitle;Cost;#notes;Tags\r\nDéjà vu; 2;"keep; this";a, b\r\n"Gelée";3\r\n'
    studio = spells(tmp_path, "spell.csv", mark + text.encode(encoding))
    if encoding == "cp1252":  # Two words are too few to tell it from other encodings.
        (studio.folder / "game.yaml").write_text("format: 1\ntitle: Spells\nencoding: windows-1252")
        studio.snapshots.read()
    assert studio.values("spell", "deja-vu") == {"name": "Déjà vu", "cost": "2", "tags": ["a", "b"]}
    studio.set("spell", "deja-vu", "cost", "5")
    studio.set("spell", "gelee", "tags", ["x", "1, 2"])
    assert studio.set("spell", "gelee", "name", "Grêle")["entry"] == "grele"
    studio.set("spell", "grele", "stats", {"might": "4"})
    copy = studio.do("add-entry", kind="spell", entry="deja-vu")["entry"]
    wanted = (
        'My spells\r\nTitle;Cost;#notes;Tags;stats.might\r\nDéjà vu; 5;"keep; this";a, b\r\n'
        'Déjà vu copy;5;"keep; this";a, b\r\n"Grêle";3;;"x; 1, 2";4\r\n'
    )
    assert (studio.folder / "entries/spell.csv").read_bytes() == mark + wanted.encode(encoding)
    assert studio.game.entries["spell"]["grele"].tags == ("x", "1, 2") and copy == "deja-vu-copy"
    if encoding == "cp1252":
        with pytest.raises(Problem, match="has no `Ж`"):
            studio.set("spell", "grele", "name", "Ж")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("spell.yaml", "# Mine\nfirst:\n  name: First  # yes\n  cost: 1\n\nsecond:\n  name: Second\n  cost: 2\n"),
        ("spell.yaml", "- stats: {might: 1}\n  name: First\n  cost: 1\n- {id: second, name: Second, cost: 2}\n"),
        ("spell.json", '[\n\t{"name": "First", "cost": 1},\n\t{"name": "Second", "cost": 2}\n]'),
        ("spell.tsv", 'name\tcost\ttext\nFirst\t1\t"Hi" she said\nSecond\t2\t'),
    ],
)
def test_entries_are_changed_added_copied_and_removed_and_undo_restores_every_byte(tmp_path, name, text):
    studio = spells(tmp_path, name, text)
    studio.set("spell", "first", "cost", "7")
    assert studio.text(f"entries/{name}") == ("7".join(text.rsplit("1", 1)))
    studio.set("spell", "second", "text", "Deal **2**: then, #1")
    studio.do("add-entry", kind="spell", entry="second")
    studio.do("add-entry", kind="spell")
    studio.do("remove-entry", kind="spell", entry="first", was=studio.values("spell", "first"))
    found = [(one.name, one.values["cost"], one.text.plain) for one in studio.game.entries["spell"].values()]
    assert found == [("Second", 2, "Deal 2: then, #1"), ("Second copy", 2, "Deal 2: then, #1"), ("New Spell", 1, "")]
    last = studio.text(f"entries/{name}")
    for _ in range(5):
        studio.do("undo")
    assert studio.text(f"entries/{name}") == text
    for _ in range(5):
        studio.do("redo")
    assert studio.text(f"entries/{name}") == last


def test_a_kind_with_no_entries_gets_a_file(tmp_path):
    studio = Studio(write_game(tmp_path / "empty", {"kinds.yaml": KINDS}))
    studio.do("add-entry", kind="spell")
    assert studio.text("entries/spell.yaml") == "new-spell:\n  name: New Spell\n  cost: 1\n"
    assert studio.set("spell", "new-spell", "name", "Ice Wall")["entry"] == "ice-wall"
    assert studio.text("entries/spell.yaml") == "ice-wall:\n  name: Ice Wall\n  cost: 1\n"
    studio.do("undo")
    studio.do("undo")
    assert not (studio.folder / "entries/spell.yaml").exists()


def test_another_programs_file_is_changed_where_its_values_are(tmp_path):
    kinds = (
        "spell: {fields: {cost: integer}, source: {map: {name: title, cost: price.gold, text: lines}, others: ignore}}"
    )
    text = '[{"title": "Tide", "price": {"gold": 3}, "lines": ["One.", "Two."], "url": "/x"}]'
    studio = spells(tmp_path, "spell.json", text, kinds)
    studio.set("spell", "tide", "cost", "4")
    assert studio.text("entries/spell.json") == text.replace("3", "4")
    assert "text" in studio.view(cards.kind_view, kind="spell")["entry"]["fixedAt"]
    with pytest.raises(Problem, match="put together"):
        studio.set("spell", "tide", "text", "Three.")


def test_a_workbook_is_shown_with_its_cells_and_never_written(tmp_path):
    book = openpyxl.Workbook()
    for row in (["name", "cost"], ["Tide", 3]):
        book.active.append(row)
    book.save(file := io.BytesIO())
    studio = spells(tmp_path, "spell.xlsx", file.getvalue())
    entry = studio.view(cards.kind_view, kind="spell")["entry"]
    assert entry["values"] == {"name": "Tide", "cost": "3"} and entry["fixedAt"]["cost"].endswith("B2")
    for action in (lambda: studio.set("spell", "tide", "cost", "4"), lambda: studio.do("add-entry", kind="spell")):
        with pytest.raises(Problem) as refusal:
            action()
        assert "workbook" in refusal.value.hint
    assert (studio.folder / "entries/spell.xlsx").read_bytes() == file.getvalue()


def test_a_note_is_shown_and_never_written(tmp_path):
    studio = spells(tmp_path, "spell/Tide.md", "---\ncost: 3\n---\nIt rises.")
    before, values = tree(studio.folder), studio.values("spell", "tide")
    assert values == {"name": "Tide", "cost": "3", "text": "It rises."}
    for action in (
        lambda: studio.set("spell", "tide", "cost", "4"),
        lambda: studio.do("add-entry", kind="spell"),
        lambda: studio.do("remove-entry", kind="spell", entry="tide", was=values),
    ):
        with pytest.raises(Problem) as refusal:
            action()
        assert "Markdown note" in refusal.value.hint
    assert tree(studio.folder) == before


def test_a_value_that_the_loader_would_refuse_is_not_written(tmp_path):
    studio = spells(tmp_path, "spell.yaml", "a: &a {name: A, cost: 1}\nb: {<<: *a, name: B}")
    before = tree(studio.folder)
    for key, value, words in (("cost", "12", "out of range"), ("name", "", "missing"), ("icon", "frogg", "no icon")):
        with pytest.raises(Problem, match=words):
            studio.set("spell", "a", key, value)
    assert tree(studio.folder) == before
    studio.confirm("remove-entry", kind="spell", entry="a", was=studio.values("spell", "a"))
    assert studio.values("spell", "b") == {"name": "B", "cost": "1"} and list(studio.game.entries["spell"]) == ["b"]


def test_a_mistake_can_be_mended_from_the_form(tmp_path):
    studio = spells(tmp_path, "spell.yaml", "a: {name: A, cost: many}\nb: {name: B, cost: 99}")
    studio.set("spell", "a", "cost", "2")
    studio.set("spell", "b", "cost", "3")
    assert len(studio.game.entries["spell"]) == 2


def test_what_an_editor_changed_meanwhile_is_kept(game):
    studio, sheet = Studio(game), game / "entries/beast.csv"
    seen = studio.values("beast", "hedgehog")
    edit(sheet, "Handle with care.", "Prickly.")
    edit(sheet, "name,subtitle", "Title row\nname,subtitle")
    studio.do("set-field", kind="beast", entry="hedgehog", key="attack", was="1", value="9")
    assert "#2e7d46,9,3,3" in sheet.read_text() and "Prickly." in sheet.read_text()
    edit(sheet, "Prickly.", "Sharp.")
    before = sheet.read_bytes()
    for action, asked in {
        "set-field": {"key": "flavour", "was": "Prickly.", "value": "Mine"},
        "remove-entry": {"was": seen},
        "undo": {},
    }.items():
        with pytest.raises(Conflict):
            studio.do(action, kind="beast", entry="hedgehog", **asked)
    assert sheet.read_bytes() == before


def test_typing_is_undone_in_one_step(game):
    studio, before = Studio(game), tree(game)
    for text in ("A", "A bear", "A bear."):
        studio.set("beast", "old-bear", "text", text)
    studio.do("undo")
    assert tree(game) == before


def test_a_write_is_whole_or_nothing_and_stays_inside(tmp_path):
    game = write_game(tmp_path / "game", {"a.yaml": "a", "b.yaml": "b"})
    (game / "a.yaml").chmod(0o640)
    (game / "art").symlink_to(tmp_path)
    before = sorted(tmp_path.rglob("*"))
    with pytest.raises(Conflict):
        write(game, [Change("a.yaml", b"a", b"new"), Change("b.yaml", b"not this", b"new")])
    for name in ("../out.yaml", "art/out.png", str(tmp_path / "out.yaml")):
        with pytest.raises(Problem, match="outside"):
            write(game, [Change(name, None, b"x")])
    assert sorted(tmp_path.rglob("*")) == before and (game / "a.yaml").read_text() == "a"
    with (game / "a.yaml").open() as reader:
        write(game, [Change("a.yaml", b"a", b"new")])
        assert reader.read() == "a"
    assert (game / "a.yaml").read_text() == "new" and (game / "a.yaml").stat().st_mode & 0o777 == 0o640


def test_an_upload_is_checked_and_replaces_nothing(game):
    editor = Studio(game).editor

    def upload(name, data, **query):
        return editor.act("upload", {"name": name, **query}, data)["value"]

    assert upload("../../My Frog.PNG", png()) == upload("C:\\pictures\\my frog.png", png()) == "art/my-frog.png"
    assert upload("my-frog.png", png("blue")) == "art/my-frog-2.png"
    assert upload("Paw.png", png(), icon="1") == "paw" and (game / "art/icons/paw.png").is_file()
    before = tree(game)
    Image.new("1", (10_000, 9_000)).save(huge := io.BytesIO(), "png")
    outside = b'<svg xmlns="http://www.w3.org/2000/svg"><image href="../game.yaml"/></svg>'
    for name, data in (("a.png", b"words"), ("game.yaml", png()), ("a.png", huge.getvalue()), ("a.svg", outside)):
        with pytest.raises(Problem):
            upload(name, data)
    assert tree(game) == before


def test_moving_an_inherited_box_writes_a_small_override(game):
    studio = Studio(game)
    before = studio.text("layouts.yaml")
    studio.set_box("beast", "attack", "at", ["5", "70", "15", "6.8"])
    studio.set_box("beast", "name", "at", ["7", "4.6", "40", "7"])
    studio.set_box("beast", "wing", "at", ["48", "13.8", "7.4", "7.4"])
    wanted = before.replace("{size: 13}", "{size: 13, at: [7, 4.6, 40, 7]}").replace("49.5", "48")
    assert studio.text("layouts.yaml") == wanted + "    attack: {at: [5, 70, 15, 6.8]}\n"
    # With `at` and a fill it would replace the box, and lose its number.
    studio.set_box("beast", "attack", "fill", "red")
    assert (box := studio.drawn("attack")).children and box.at.top == 70 and box.size == 12
    for key in ("fill", "at"):
        studio.set_box("beast", "attack", key, "")
    assert studio.text("layouts.yaml") == wanted


def test_boxes_are_added_removed_and_brought_back(game):
    studio = Studio(game)
    before = studio.text("layouts.yaml")
    keys = {"text": "{{ attack }}", "at": ["9", "20", "20", "8"]}
    assert studio.do("add-box", layout="beast", name="attack", keys=keys)["box"] == "attack-2"
    studio.set_box("beast", "attack-2", "if", "{tags: flier}")
    studio.set_box("beast", "attack-2", "padding", "1, 2")
    assert studio.drawn("attack-2").padding == (2, 1, 2, 1)
    with pytest.raises(Problem, match="does nothing without"):
        studio.set_box("beast", "attack-2", "repeat", "2")
    for name in ("attack-2", "halo"):
        studio.do("remove-box", layout="beast", box=name, was=studio.box("beast", name)["values"])
    assert studio.text("layouts.yaml") == before + "    halo: false\n"
    studio.do("restore-box", layout="beast", box="halo")
    assert studio.text("layouts.yaml") == before


@pytest.mark.parametrize("start", ["trading-card", "spell", "item", "creature", "playing-card", "tile"])
def test_a_kind_is_given_a_layout_whose_stacks_can_be_changed(tmp_path, start):
    studio = spells(tmp_path, "spell.yaml", "a: {name: A, cost: 1, text: Words.}")
    assert studio.do("give-layout", kind="spell", start=start)["layout"] == "spell-2"
    assert studio.text("layouts.yaml") == f"spell-2:\n  like: {start}\n"
    for box in studio.view(layout_views.layout_view, layout="spell-2")["boxes"]:
        if stack := box["values"].get("stack"):
            studio.set_box("spell-2", box["name"], "stack", [part | {"size": "7"} for part in stack])
    assert next(iter(studio.game.designs.values())).layout == "spell-2"


def test_a_bundled_layout_is_changed_by_one_of_the_same_name(tmp_path):
    studio = spells(tmp_path, "spell.yaml", "a: {name: A}", "spell: {layout: trading-card}")
    studio.set_box("trading-card", "name", "size", "10")
    assert studio.text("layouts.yaml") == "trading-card:\n  like: trading-card\n  boxes:\n    name: {size: 10}\n"
    assert studio.drawn("name").size == 10


def test_a_box_of_a_scaled_layout_goes_where_it_is_put(tmp_path):
    files = {
        "layouts.yaml": "big: {like: trading-card, size: tarot}\nmine: {like: big}",
        "kinds.yaml": "a: {layout: mine}",
    }
    studio = Studio(write_game(tmp_path / "scaled", files | {"entries/a.yaml": "a: {name: A}"}))
    studio.set_box("mine", "name", "at", ["8", "9", "40", "10"])
    at = studio.drawn("name").at
    assert (at.left, at.top, at.width, at.height) == pytest.approx((8, 9, 40, 10), abs=0.02)


def test_every_entry_and_box_of_other_games_opens_and_saves_unchanged(tmp_path):
    for source in (DATA / "tide-and-cinder", DATA / "lighthouse"):
        studio = Studio(shutil.copytree(source, tmp_path / source.name))
        for kind, entries in studio.game.entries.items():
            entry = studio.view(cards.kind_view, kind=kind, entry=list(entries)[-1])["entry"]
            for key in entry["values"].keys() - entry["fixedAt"].keys():
                studio.set(kind, entry["id"], key, entry["values"][key])
        for name in layout_views.layout_names(studio.snapshots.latest()):
            assert studio.view(layout_views.layout_view, layout=name)["boxes"]
        assert tree(studio.folder) == tree(source)


def test_a_shipped_game_is_copied_before_it_is_changed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shipped = bundled.GAMES / "power-grab"
    studio, before = Studio(shipped), tree(shipped)
    for action, asked in (("add-entry", {"kind": "power"}), ("copy-game", {"name": "../out"})):
        with pytest.raises(Problem):
            studio.do(action, **asked)
    studio.do("copy-game", name="mine")
    studio.do("add-entry", kind="power")
    assert "New Power" in (tmp_path / "mine/entries/power.yaml").read_text("utf-8")
    assert tree(shipped) == before and [path.name for path in tmp_path.iterdir()] == ["mine"]


def test_icons_are_found_by_their_words(game):
    def found(words):
        return studio.view(icons.search_view, words=words)["icons"]

    studio = Studio(game)
    assert found("owl")[0] == "owl" and found("head wolf")[0] == "wolf-head" and "dragon-head" in found("dargon")
    assert "frog" in found("")[:20] and not found("zzzzqq")
