"""Several kinds share one workbook, and a tab that is not chosen is not read."""

import pytest
from openpyxl.drawing.image import Image as Drawing
from PIL import Image

from generator.diagnostics import Problem
from generator.preview.editing.drafts import Drafts
from generator.preview.editing.entries import added, entry_source
from tests.load.helpers import cards, loaded, only, problems, read_deck
from tests.load.workbooks import ods_bytes, xlsx_bytes
from tests.support import write_game

TABS = {
    "Sums": [["Total", "=1/0"]],
    "Ships": [["name", "text"], ["Scout", "Fast."]],
    "Empty": [],
    "Events": [["name", "text"], ["Storm", "Wet."]],
    "Cut": [["name", "text"], ["Dud", "No."]],
}
KINDS = "ship:\n  source: {{file: {0}, sheet: Ships}}\nevent:\n  source: {{file: {0}, sheet: events}}"


def names(game):
    return {kind: [entry.name for entry in entries.values()] for kind, entries in game.entries.items()}


@pytest.mark.parametrize(
    ("typed", "path"),
    [
        ("design.xlsx", "design.xlsx"),
        ("design.xlsx", "entries/Design.xlsx"),
        ("./entries/ship.xlsx", "entries/ship.xlsx"),
        ("data/design.ods", "data/design.ods"),
    ],
)
def test_kinds_share_a_workbook(tmp_path, typed, path):
    data = ods_bytes(TABS, {"Sums": 900_000}) if path.endswith(".ods") else xlsx_bytes(TABS)
    game = loaded(tmp_path, {"kinds.yaml": KINDS.format(typed), path: data})
    assert names(game) == {"ship": ["Scout"], "event": ["Storm"]}


def test_the_size_and_pictures_of_another_tab_do_not_matter(tmp_path):
    def clutter(book):
        book["Sums"]["ZZ90000"] = "far"
        book["Cut"].add_image(Drawing(tmp_path / "p.png"))

    Image.new("RGB", (4, 4)).save(tmp_path / "p.png")
    path = tmp_path / "design.xlsx"
    read = cards(path, xlsx_bytes(TABS, clutter), sheets=["Events", "ships"])
    assert [card["name"] for card in read] == ["Storm", "Scout"]
    assert "pictures" in only(read_deck(path, sheets=["Cut"])[1], "warning").message


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("{file: design.xlsx}", "Sums, Ships, Empty, Events, Cut"),
        ("{file: design.xlsx, sheet: Boats}", "Sums, Ships, Empty, Events, Cut"),
        ("{file: desing.xlsx, sheet: Ships}", "Did you mean `design.xlsx`"),
        ("{file: ../design.xlsx}", "outside"),
        ("{file: .git/design.csv}", "hidden"),
        ("{file: design}", ".xlsx"),
        ("{file: 'https://sheets.test/a.xlsx'}", "`url`"),
        ("{file: new.xlsx, url: 'https://sheets.test/a'}", "rulepress pull"),
        ("{url: 'https://sheets.test/a'}", "rulepress pull"),
    ],
)
def test_a_mistake_is_one_error_at_its_line(tmp_path, source, said):
    files = {"kinds.yaml": f"ship:\n  source: {source}", "design.xlsx": xlsx_bytes(TABS)}
    found = only(problems(tmp_path, files | {"rules/a.md": "# Rules\n\n[[ship.scout]]"}))
    assert said in f"{found.message} {found.hint}"
    assert found.place.file.endswith("kinds.yaml") and found.place.line == 2


def test_deck_lists_the_tabs_and_refuses_a_wrong_choice(tmp_path):
    path = tmp_path / "design.xlsx"
    assert (
        "Ships, Empty, Events, Cut. Choose with --sheet" in only(read_deck(path, xlsx_bytes(TABS))[1], "warning").hint
    )
    assert only(read_deck(path, sheets=["Ships", "Sums"])[1]).place.cell == "Sums!A1"
    assert "not a workbook" in only(read_deck(tmp_path / "a.csv", "name,text\nA,a", sheets=["Ships"])[1]).message


def test_the_studio_cannot_write_to_a_shared_workbook(tmp_path):
    files = {"kinds.yaml": KINDS.format("design.xlsx"), "design.xlsx": xlsx_bytes(TABS)}
    drafts = Drafts.read(write_game(tmp_path, files))
    scout = entry_source(drafts, "ship", "scout")
    for change in (lambda: scout.with_value("text", "Slow."), scout.removal, lambda: added(drafts, "event")):
        with pytest.raises(Problem) as refused:
            change()
        assert "workbook" in refused.value.hint
