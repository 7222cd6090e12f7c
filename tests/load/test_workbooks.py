"""XLSX and ODS give each cell as the sheet shows it, or say that they cannot."""

import datetime
import io
import random

import pytest
from odf import office, opendocument, style, table, text
from openpyxl import Workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font

from generator.diagnostics import Report
from generator.load.quick_deck import DeckRequest, load_deck
from generator.model.text import plain, walk
from tests.load.helpers import cards, loaded, only, problems, read_deck
from tests.support import write_game


def xlsx(folder, rows, change=None):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    if change:
        change(book.active)
    book.save(folder / "a.xlsx")
    return folder / "a.xlsx"


def shown(words, **attributes):
    cell = table.TableCell(**{"valuetype": "string"} | attributes)
    for line in words.split("\n"):
        cell.addElement(text.P(text=line))
    return cell


def ods(folder, rows, *styles):
    document, sheet = opendocument.OpenDocumentSpreadsheet(), table.Table(name="Cards")
    for cells in rows:
        sheet.addElement(row := table.TableRow())
        for cell in cells:
            row.addElement(shown(cell) if isinstance(cell, str) else cell)
    sheet.addElement(rest := table.TableRow(numberrowsrepeated=1_048_000))
    rest.addElement(table.TableCell(numbercolumnsrepeated=1024))
    for one in styles:
        document.automaticstyles.addElement(one)
    document.spreadsheet.addElement(sheet)
    document.save(str(folder / "a.ods"))
    return folder / "a.ods"


def formatted(folder, value, code):
    return xlsx(folder, [["name", "text"], ["A", value]], lambda sheet: setattr(sheet["B2"], "number_format", code))


def test_a_table_below_a_title_and_away_from_the_edge(tmp_path):
    rows = [["My cards"], [], [None, "Name", "Text", "Qty"], [None, "007", "Line\nLine", 2.0], [], [None, 12, True]]
    assert cards(xlsx(tmp_path, rows)) == [
        {"name": "007", "text": "Line Line", "copies": 2},
        {"name": "12", "text": "TRUE", "copies": 1},
    ]


@pytest.mark.parametrize(
    ("value", "code", "expected"),
    [
        (0.25, "0%", "25%"),
        (0.125, "0.0%", "12.5%"),
        (25, '0"%"', "25%"),
        (7, "000", "007"),
        (2, "+0;-0;0", "+2"),
        (-2, "+0;-0;0", "-2"),
        (0, "+0;-0;0", "0"),
        (1234.5, "#,##0.00", "1,234.50"),
        (2.5, "0", "3"),
        (1.5, "0.0#", "1.5"),
        (3, '0"d10"', "3d10"),
        (30, 'General" ft"', "30 ft"),
        (5, "[$£-809]#,##0.00", "£5.00"),
        (-5, "0_);[Red](0)", "(5)"),
        (0.1 + 0.2, "General", "0.3"),
    ],
)
def test_numbers_read_as_their_format_shows_them(tmp_path, value, code, expected):
    assert cards(formatted(tmp_path, value, code))[0]["text"] == expected


@pytest.mark.parametrize(
    ("value", "code", "expected"),
    [
        (0.5, "# ?/?", "0.5"),
        (12000, "0,", "12000"),
        (12000, "0.00E+00", "12000"),
        (datetime.date(2024, 1, 2), "d-mmm", "2024-01-02"),
        (datetime.time(1, 30), "h:mm", "01:30"),
    ],
)
def test_what_may_differ_from_the_sheet_is_warned_of(tmp_path, value, code, expected):
    read, found = read_deck(formatted(tmp_path, value, code))
    assert read[0]["text"] == expected
    assert only(found, "warning").place.cell == "B2" and f"prints as {expected}" in found[0].message


@pytest.mark.parametrize("value", ["=1+1", "#DIV/0!"])
def test_a_formula_with_no_result_is_an_error_only_where_it_is_used(tmp_path, value):
    assert only(read_deck(xlsx(tmp_path, [["name", "text"], ["A", value]]))[1]).place.cell == "B2"
    assert cards(xlsx(tmp_path, [["name", "text", "notes"], ["A", "a", value]]))[0]["text"] == "a"


def test_text_that_starts_with_an_equals_sign(tmp_path):
    path = xlsx(tmp_path, [["name", "text"], ["A", "=1+1"]], lambda sheet: setattr(sheet["B2"], "data_type", "s"))
    assert cards(path)[0]["text"] == "=1+1"


def test_a_cell_merged_downwards_belongs_to_each_row(tmp_path):
    rows = [["type", "name", "text"], ["Potion", "A", "a"], [None, "B", "b"], [None, "C", "c"]]
    read = cards(xlsx(tmp_path, rows, lambda sheet: sheet.merge_cells("A2:A3")))
    assert [card.get("subtitle") for card in read] == ["Potion", "Potion", None]


def test_a_heading_merged_across_the_table_is_warned_of(tmp_path):
    path = xlsx(tmp_path, [["name", "text"], ["Potions"], ["A", "a"]], lambda sheet: sheet.merge_cells("A2:B2"))
    assert only(read_deck(path)[1], "warning").place.cell == "A2"


@pytest.mark.parametrize(
    ("state", "headings", "names", "warnings"),
    [("visible", ["Text", "Title"], "AB", 0), ("hidden", ["text", "name"], "A", 1), ("visible", ["x", "y"], "A", 1)],
)
def test_every_sheet_is_read_or_warned_of(tmp_path, state, headings, names, warnings):
    def add_sheet(first):
        second = first.parent.create_sheet("More")
        second.sheet_state = state
        second.append(headings)
        second.append(["b", "B"])
        first.parent.create_sheet("Empty")

    read, found = read_deck(xlsx(tmp_path, [["name", "text"], ["A", "a"]], add_sheet))
    assert ("".join(card["name"] for card in read), len(found)) == (names, warnings)


def test_pictures_placed_in_a_workbook_are_warned_of(tmp_path):
    from openpyxl.drawing.image import Image as Drawing
    from PIL import Image

    Image.new("RGB", (4, 4)).save(tmp_path / "p.png")
    path = xlsx(tmp_path, [["name", "text"], ["A", "a"]], lambda sheet: sheet.add_image(Drawing(tmp_path / "p.png")))
    assert "`image` column" in only(read_deck(path)[1], "warning").hint


def test_ods_cells_read_as_shown(tmp_path):
    noted = shown("One\nTwo")
    noted.insertBefore(note := office.Annotation(), noted.firstChild)
    note.addElement(text.P(text="a remark"))
    rows = [
        ["type", "name", "text"],
        [shown("Potion", numberrowsspanned=2), "A", shown("25%", valuetype="percentage", value=0.25)],
        [table.CoveredTableCell(), "B", shown("2 Jan", valuetype="date", datevalue="2024-01-02")],
        [shown("Same", numbercolumnsrepeated=2), noted],
        ["", "D", shown("2", valuetype="float", value=2, formula="of:=1+1")],
    ]
    assert [(card.get("subtitle"), card["name"], card["text"]) for card in cards(ods(tmp_path, rows))] == [
        ("Potion", "A", "25%"),
        ("Potion", "B", "2 Jan"),
        ("Same", "Same", "One Two"),
        (None, "D", "2"),
    ]


def test_an_ods_formula_with_no_result(tmp_path):
    path = ods(tmp_path, [["name", "text"], ["A", table.TableCell(formula="of:=1+1")]])
    assert only(read_deck(path)[1]).place.cell == "B2"


@pytest.mark.parametrize("keep", [0, 10, 2000, -30])
def test_a_damaged_workbook(tmp_path, keep):
    path = xlsx(tmp_path, [["name", "text"], ["A", "a"]])
    assert "not a readable workbook" in only(read_deck(path, path.read_bytes()[:keep])[1]).message


@pytest.mark.parametrize("dress", [{"strike": True}, {"vertAlign": "superscript"}])
def test_struck_out_or_raised_characters_in_xlsx_get_a_warning(tmp_path, dress):
    dressed, bold = (CellRichText("Deal 1", TextBlock(InlineFont(**one), "2")) for one in (dress, {"b": True}))
    _, found = read_deck(xlsx(tmp_path, [["name", "text"], ["A", bold], ["B", dressed]]))
    assert only(found, "warning").place.cell == "B3"


def test_struck_out_characters_in_ods_get_a_warning(tmp_path):
    struck = style.Style(name="T1", family="text")
    struck.addElement(style.TextProperties(textlinethroughstyle="solid"))
    cell = shown("Deal 2")
    cell.firstChild.addElement(text.Span(stylename="T1", text="3"))
    _, found = read_deck(ods(tmp_path, [["name", "text"], ["A", cell]], struck))
    assert only(found, "warning").place.cell == "B2"


def tabs(folder, source):
    book = Workbook()
    for title in ("Old", "Current", "Extra"):
        sheet = book.create_sheet(title)
        sheet.append(["name"])
        sheet.append([f"{title} card"])
    book["Extra"].sheet_state = "hidden"
    book.save(file := io.BytesIO())
    return write_game(folder, {"kinds.yaml": f"card:\n  source: {source}", "entries/card.xlsx": file.getvalue()})


@pytest.mark.parametrize(
    ("sheet", "names"), [("Current", ["Current card"]), ("[extra, Current]", ["Extra card", "Current card"])]
)
def test_a_kind_reads_only_the_sheets_that_it_names(tmp_path, sheet, names):
    assert [entry.name for entry in loaded(tabs(tmp_path, f"{{sheet: {sheet}}}")).entries["card"].values()] == names


@pytest.mark.parametrize(
    ("source", "hint"), [("{root: Current}", "`sheet: Current`"), ("{sheet: Now}", "Old, Current")]
)
def test_a_source_that_names_no_sheet_is_an_error(tmp_path, source, hint):
    found = only([one for one in problems(tabs(tmp_path, source)) if "hidden" not in one.message])
    assert hint in found.hint and found.place.file.endswith("kinds.yaml") and found.place.line == 2


@pytest.mark.parametrize(("key", "severity"), [("sheet", "error"), ("root", "warning")])
def test_a_source_key_that_fits_no_file_is_reported(tmp_path, key, severity):
    files = {"kinds.yaml": f"card: {{source: {{{key}: A}}}}", "entries/card.csv": "name\nA"}
    assert f"`{key}`" in only(problems(tmp_path, files), severity).message


def emphasis(entry):
    marked = (node for node in walk(entry.text.nodes) if getattr(node, "tag", "") in ("strong", "em"))
    return [(node.tag, plain(node.children)) for node in marked]


def from_workbook(path):
    files = {"kinds.yaml": "card: {}", f"entries/card{path.suffix}": path.read_bytes()}
    return list(loaded(path.parent / "game", files).entries["card"].values())


def test_bold_and_italic_characters_in_xlsx(tmp_path):
    bold, italic = InlineFont(b=True), InlineFont(i=True)
    runs = CellRichText(TextBlock(bold, "Flying: "), "un", TextBlock(italic, "seen\n- twice"), " over")
    secret = CellRichText("Open\n\n", TextBlock(bold, "> [!GM]\n> Hidden"))
    rows = [["name", "text"], [CellRichText("A", TextBlock(bold, "x")), runs], ["B", "A whole cell"], ["C", secret]]
    path = xlsx(tmp_path, rows, lambda sheet: setattr(sheet["B3"], "font", Font(i=True)))
    first, second, third = from_workbook(path)
    assert emphasis(first) == [("strong", "Flying:"), ("em", "seen"), ("em", "twice")] and first.name == "Ax"
    assert emphasis(second) == [("em", "A whole cell")] and third.text.plain == "Open"
    deck = load_deck(DeckRequest(path), Report())
    assert emphasis(next(iter(deck.game.entries["card"].values()))) == emphasis(first)


def test_bold_characters_in_ods(tmp_path):
    bold = style.Style(name="T1", family="text")
    bold.addElement(style.TextProperties(fontweight="bold"))
    cell = shown("Deal ")
    cell.firstChild.addElement(text.Span(stylename="T1", text="3"))
    (entry,) = from_workbook(ods(tmp_path, [["name", "text"], ["A", cell]], bold))
    assert emphasis(entry) == [("strong", "3")] and entry.text.plain == "Deal 3"


def test_any_mix_of_bold_and_italic_reads_back_as_it_was(tmp_path):
    chance, rows, wanted = random.Random(31), [["name", "text"]], []
    for number in range(150):
        runs = [
            (chance.choice(("ab", "c: ", "(d)", "é, f", "2.")), chance.choice(("", "b", "i", "bi"))) for _ in range(5)
        ]
        blocks = (TextBlock(InlineFont(b="b" in tags, i="i" in tags), words) for words, tags in runs)
        rows.append([f"Card {number}", CellRichText("Go ", *blocks)])
        wanted.append([(letter, tags) for words, tags in [("Go", ""), *runs] for letter in words if letter != " "])

    def letters(nodes, tags=""):
        for node in nodes:
            if isinstance(node, str):
                yield from ((letter, "".join(sorted(tags))) for letter in node if not letter.isspace())
            else:
                yield from letters(node.children, tags + {"strong": "b", "em": "i"}.get(node.tag, ""))

    assert [list(letters(entry.text.nodes)) for entry in from_workbook(xlsx(tmp_path, rows))] == wanted
