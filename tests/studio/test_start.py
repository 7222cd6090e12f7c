"""`rulepress studio` with no game: the starters, a shipped game, and a spreadsheet."""

import csv
import io
import json
import sys
import zipfile
from urllib.parse import urlencode

import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

from generator.diagnostics import Problem, Report
from generator.load.game import load_game
from generator.model.secrets import GM
from generator.pipeline.starter import write_new_folder
from generator.preview.starting.importing import Choice, imported_files
from generator.preview.starting.pictures import embedded_pictures
from generator.preview.starting.spreadsheet import read_tabs
from tests.authoring.previews import serve
from tests.support import Deadline, tree, write_game


def workbook(**tabs):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in tabs.items():
        sheet = book.create_sheet(name.replace("_", " "))
        for row in rows:
            sheet.append(row)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def imported(tmp_path, name, data):
    """The folder that results from taking every guess."""
    tabs = [tab for tab in read_tabs(name, data)[0] if tab.has_cards]
    sums = [[row.number for row in tab.total_rows() if row.adds_up] for tab in tabs]
    choices = [
        Choice(tab, f"Kind {at}", tab.guessed_roles(), tab.looks_secret, sums[at]) for at, tab in enumerate(tabs)
    ]
    write_new_folder(folder := tmp_path / "game", imported_files("Trial", choices))
    return folder


def loaded(folder, **options):
    game = load_game(folder, report := Report(), **options)
    assert game and not list(report), list(report)
    return game


def test_every_cell_reaches_the_game_as_it_was_shown(tmp_path):
    bold = CellRichText("Deal ", TextBlock(InlineFont(b=True), "3"), " damage.")
    rows = [
        ["Card name", "Effect", "Cost", "Qty", "Might", "Bonus", "Code", "Description", "Art", "Designer notes"],
        ["Fire, ball", bold, 2, 3, 4, "+2", "007", 'Says "hot"\nand more', "art/fire.png", "too strong?"],
        ["Mend", "Heal 1.", "X", None, None, "-1", "12"],
    ]
    folder = imported(tmp_path, "design.xlsx", workbook(Spells=rows, Sums=[["Total", 5], ["Mean", 2]]))
    fire, mend = loaded(folder).entries["kind-0"].values()
    assert (fire.name, fire.copies, mend.copies) == ("Fire, ball", 3, 1)
    said = {fact.label: fact.prose.plain for fact in fire.facts.values()}
    assert (said["Cost"], said["Might"], said["Bonus"], said["Code"]) == ("2", "4", "+2", "007")
    assert "too strong" not in repr(fire) and "hot" in repr(fire)
    kept = list(csv.DictReader(io.StringIO((folder / "entries/kind-0.csv").read_text("utf-8-sig"))))
    assert (kept[0]["#Designer notes"], kept[0]["#Art"]) == ("too strong?", "art/fire.png")
    assert "Deal **3** damage." in kept[0].values() and "' +2" in kept[0].values()


@pytest.mark.parametrize(
    "tabs",
    [
        {"Cards": [["Name", "Text"], ["Rope", "Long."]], "GM_only": [["Name", "Text"], ["Traitor", "Hush."]]},
        {"Cards": [["Name", "Text", "Audience"], ["Rope", "Long."], ["Traitor", "Hush.", "gm"]]},
        {"Cards": [["Name", "Text", "GM only"], ["Rope", "Long.", "no"], ["Traitor", "Hush.", "yes"]]},
        {"Cards": [["Name", "Text", "Secret?"], ["Rope", "Long."], ["Traitor", "Hush.", "x"]]},
    ],
)
def test_what_the_spreadsheet_keeps_for_the_gm_stays_the_gms(tmp_path, tabs):
    folder = imported(tmp_path, "design.xlsx", workbook(**tabs))
    assert "Rope" in repr(loaded(folder)) and "Traitor" not in repr(loaded(folder))
    assert "Traitor" in repr(loaded(folder, audience=GM))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_csv_file_is_read_however_it_was_saved(tmp_path, encoding):
    text = "Name;Text\r\nÉpée;Très légère, et déjà prête.\r\n"
    (card,) = loaded(imported(tmp_path, "cartes.CSV", text.encode(encoding))).entries["kind-0"].values()
    assert card.name == "Épée"


@pytest.mark.parametrize(
    ("name", "data", "words"),
    [
        ("cards.numbers", b"PK", "not a spreadsheet that can be read"),
        ("cards.xlsx", b"Name,Text\nA,B", "in `cards.xlsx`"),
        ("cards.csv", b"Name,Text\n", "there are no cards"),
        ("cards.csv", b"Name,Text\nRope,Long\nAxe,Sharp, and heavy\n", "at C3, this row has more cells"),
        ("cards.xlsx", workbook(Cards=[["Name", "Text"], ["Rope", "=1+1"]]), "at B2"),
    ],
    ids=["numbers", "misnamed", "empty", "ragged", "formula"],
)
def test_a_file_that_would_lose_something_is_refused(tmp_path, name, data, words):
    with pytest.raises(Problem, match=words):
        imported(tmp_path, name, data)


@pytest.mark.parametrize(
    ("foot", "offered", "kept"),
    [
        ("Total,,5,7", [True], []),
        ("TOTAL:,,,7\nAverage,,2.5,3.5", [True, True], []),
        (",Total,,7", [True], []),
        (",,5,7", [True], []),
        ("Total,,2 kinds,7", [True], []),
        ("2,Total,,", [True], []),
        ("Subtotal,,,7\nAxe,Sharp.,1,2\nSubtotal,,,2\nGrand total,,,9", [True, True, True], ["Axe"]),
        ("Total,Add up your dice.,5,7", [False], ["Total"]),
        ("Total,,1,2\nAxe,Sharp.,1,1", [False], ["Total", "Axe"]),
        ("Total Recall,,5,7", [], ["Total Recall"]),
    ],
)
def test_a_row_of_sums_is_offered_to_be_left_out_and_a_card_called_total_stays(tmp_path, foot, offered, kept):
    data = f"Name,Text,Cost,Qty\nRope,Long.,2,3\nLamp,Bright.,3,4\n{foot}\n".encode()
    assert [row.adds_up for row in read_tabs("a.csv", data)[0][0].total_rows()] == offered
    cards = loaded(imported(tmp_path, "a.csv", data)).entries["kind-0"].values()
    assert [card.name for card in cards] == ["Rope", "Lamp", *kept]


def test_no_column_of_picture_files_is_printed_as_words():
    (tab,) = read_tabs("a.csv", b"Name,Img,Back,Icon,Lore\nRope,rope.PNG,art/back.jpg,rope.svg,See map.png first\n")[0]
    assert tab.guessed_roles() == ["name", "", "", "", "field"]


def test_a_column_of_pictures_placed_in_cells_is_left_out_and_called_what_it_is():
    with zipfile.ZipFile(io.BytesIO(workbook(Cards=[["Name", "Sketch"], ["Rope", "#VALUE!"]]))) as original:
        parts = {name: original.read(name).replace(b't="e"', b't="e" vm="1"') for name in original.namelist()}
    with zipfile.ZipFile(saved := io.BytesIO(), "w") as archive:
        for name, part in (parts | {"xl/media/image10.png": b"ten", "xl/media/image2.JPG": b"two"}).items():
            archive.writestr(name, part)
        archive.writestr("xl/media/image3.emf", b"three")
    (tab,) = read_tabs("a.xlsx", saved.getvalue())[0]
    assert tab.guessed_roles() == ["name", ""] and "holds a picture" in tab.cells("Sketch")[0].doubt[0]
    assert embedded_pictures(saved.getvalue()) == ({"art/picture-1.jpg": b"two", "art/picture-2.png": b"ten"}, 1)


def start(preview, action, body=b"", **query):
    reply = preview.post(f"/_preview/api/{action}?{urlencode(query)}", body)
    return json.loads(reply.data)


def test_a_game_is_started_beside_what_is_there_and_only_with_the_key(tmp_path):
    write_game(tmp_path / "old-game", {})
    before = tree(tmp_path)
    with serve(tmp_path, "--no-browser", "--paper", "a4", command="studio") as preview:
        assert preview.get("/_preview/api/start").status == 403
        offers = json.loads(preview.get("/_preview/api/start", **{"X-Studio-Key": preview.key}).data)
        assert {"id": "super-action-now", "title": "Super Action Now!"} in offers["shipped"]
        assert offers["here"] == ["old-game"] and not offers["isEmpty"]
        for header in ({"X-Studio-Key": None}, {"Origin": "http://example.org"}):
            assert preview.post("/_preview/api/starter?name=cards&title=A", b"", **header).status == 403
        assert "already exists" in start(preview, "starter", name="cards", title="Old game")["refused"]["message"]
        assert "refused" in start(preview, "open", name="..") and "refused" in start(preview, "copy", name="..")
        sheet, tabs = b"Name,Icon\nRope,no-such-icon\n", [{"id": "", "kind": "Card", "roles": ["name", "icon"]}]
        asked = {"name": "a.csv", "title": "../New", "tabs": json.dumps([tabs[0] | {"isGm": False}])}
        assert "at B2, there is no icon" in start(preview, "upload-game", sheet, **asked)["errors"][0]["message"]
        assert tree(tmp_path) == before

        assert start(preview, "upload-game", sheet, anyway="1", **asked) == {"errors": []}
        state = preview.api("state")
        assert (state["folder"], state["errors"]) == ("new", 1) and (tmp_path / "new/entries/card.csv").is_file()


def test_the_browser_is_given_a_ticket_that_opens_the_studio_once(game, tmp_path, monkeypatch):
    opened, browser = tmp_path / "opened", tmp_path / "browser.py"
    browser.write_text(f"import sys; open({str(opened)!r}, 'w').write(sys.argv[1] + ' ')")
    monkeypatch.setenv("BROWSER", f"{sys.executable} {browser} %s")
    with serve(game, "--paper", "a4", command="studio") as preview:
        deadline = Deadline("the browser to be opened")
        while not (opened.exists() and opened.read_text().endswith(" ")):
            deadline.check()
            preview.api("state")
        path = opened.read_text().strip().removeprefix(preview.address)
        assert preview.key not in path
        assert f"#key={preview.key}" in preview.get(path).text and preview.key not in preview.get(path).text


def test_a_shipped_game_is_copied_with_its_terms(tmp_path):
    with serve(tmp_path / "mine", "--no-browser", "--paper", "a4", command="studio") as preview:
        assert start(preview, "copy", name="power-grab") == {"errors": []}
        assert preview.api("state")["title"] == "Power Grab" and (tmp_path / "mine/NOTICE.md").is_file()


@pytest.mark.parametrize(
    ("text", "roles"),
    [
        ("No.,Monster,HP\n1,Orc,3\n", ["field", "name", "field"]),
        ("Type,Level\nThief,1\n", ["name", "field"]),
        ("Type,Text\nSnake,It bites.\n", ["name", "text"]),
        ("Type,Monster\nBeast,Orc\n", ["subtitle", "name"]),
        ("Rank,Worth\n1,2\n", ["name", "field"]),
    ],
)
def test_with_no_column_of_names_one_of_words_is_offered(text, roles):
    (tab,) = read_tabs("cards.csv", text.encode())[0]
    assert tab.guessed_roles() == roles
