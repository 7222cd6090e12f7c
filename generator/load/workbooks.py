"""XLSX and ODS workbooks as located cells, with each value as the sheet shows it."""

import datetime
import io
import re
import unicodedata
import zipfile
import zlib
from collections.abc import Sequence
from xml.etree import ElementTree

from generator.diagnostics import Place, Problem
from generator.load import limits
from generator.load.context import Context
from generator.load.nodes import Scalar

SUFFIXES = (".xlsx", ".xlsm", ".ods")
_AS_TEXT = "Format the column as Text, and type the value as it should print."
_NO_RESULT = "no result"
_BUILT_IN_FORMATS = {"1": "0", "2": "0.00", "3": "#,##0", "4": "#,##0.00", "9": "0%", "10": "0.00%"}

# What calamine leaves out about a cell, by row and column from 0: a number format, the text shown, or _NO_RESULT.
Details = dict[tuple[int, int], tuple[str, str]]


def column_name(column: int) -> str:
    return (column_name(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def cell_name(row: int, column: int) -> str:
    return f"{column_name(column)}{row}"


def check_extent(row: int, column: int, place: Place | None = None) -> None:
    if row > limits.ROWS or column > limits.COLUMNS:
        message = f"this sheet is over the limit of {limits.ROWS:,} rows and {limits.COLUMNS} columns"
        raise Problem(message, "Delete stray cells far from the table, or split it.", place)


def read_sheets(name: str, context: Context) -> list[list[list[Scalar]]]:
    """The rows that hold anything, of each visible sheet that has some."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    data = context.folder.read_bytes(name, limits.WORKBOOK_BYTES)
    sheets = []
    try:
        details = _details(zipfile.ZipFile(io.BytesIO(data)))
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for sheet in workbook.sheets_metadata:
            if sheet.visible == SheetVisibleEnum.Visible:
                values = workbook.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)
                prefix = f"{sheet.name}!" if len(workbook.sheet_names) > 1 else ""
                sheets.append(_cells(values, details.get(sheet.name, {}), name, prefix, context))
    except (
        CalamineError,
        zipfile.BadZipFile,
        zlib.error,
        ElementTree.ParseError,
        LookupError,
        ValueError,
    ) as error:
        hint = "Open it in your spreadsheet program and save it again, without a password."
        raise Problem(f"`{name}` is not a readable workbook", hint) from error
    return [sheet for sheet in sheets if sheet]


def _cells(
    values: Sequence[Sequence[object]], details: Details, name: str, prefix: str, context: Context
) -> list[list[Scalar]]:
    def place(row: int, column: int, text: str = "") -> Place:
        return Place(context.folder.shown(name), row + 1, column + 1, text, prefix + cell_name(row + 1, column))

    for (row, column), (kind, text) in details.items():
        if kind == _NO_RESULT:
            hint = "Mend it and save again. For text that starts with =, format the cell as Text."
            context.report.error("this cell's formula has no result", place(row, column, text), hint)
    rows = []
    for row, cells in enumerate(values):
        if any(str(value).strip() for value in cells):
            shown = [_shown(value, *details.get((row, column), ("", ""))) for column, value in enumerate(cells)]
            rows.append(
                [
                    Scalar(text, place(row, column, text), doubt=(doubt, _AS_TEXT) if doubt else None)
                    for column, (text, doubt) in enumerate(shown)
                ]
            )
    return rows


def _shown(value: object, kind: str, detail: str) -> tuple[str, str]:
    """A cell's text, and a warning if that may not be what the sheet shows."""
    if kind == "shown" and not isinstance(value, str | bool):
        return detail, ""
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return str(value), f"the spreadsheet holds this as a date or time, which prints as {value}"
    if isinstance(value, bool):
        return str(value).upper(), ""
    if not isinstance(value, int | float):
        return unicodedata.normalize("NFC", re.sub(r"\r\n?|_x000D_\n?", "\n", str(value))), ""
    if kind != "format":
        return f"{value:.15g}", ""
    sections = re.sub(r'\[\$([^-\]]*)[^\]]*\]|\[[^\]]*\]|[_*].|["\\]', r"\1", detail).split(";")
    own = 1 if value < 0 and len(sections) > 1 else 2 if value == 0 and len(sections) > 2 else 0
    if not (match := re.fullmatch(r"([^#0?]*)([#,]*)(0*)(?:\.(0+))?([^#0?]*)", sections[own])):
        return (
            f"{value:.15g}",
            f"the number format of this cell is not understood, so it prints as {value:.15g}",
        )
    before, grouping, whole, places, after = match.groups("")
    number = abs(value) * (100 if "%" in before + after else 1) * (1 + 1e-14)
    digits = f"{number:{',' if ',' in grouping else ''}.{len(places)}f}".zfill(len(whole) + len(places) + bool(places))
    return (
        f"{'-' if value < 0 and not own else ''}{before}{digits if grouping or whole else ''}{after}".strip(),
        "",
    )


def _details(archive: zipfile.ZipFile) -> dict[str, Details]:
    """Also bounds each sheet, since calamine fills in the whole rectangle up to the furthest cell."""
    if sum(item.file_size for item in archive.infolist() if item.filename.endswith(".xml")) > (
        limits.UNPACKED_WORKBOOK_BYTES
    ):
        megabytes = limits.UNPACKED_WORKBOOK_BYTES // limits.MEGABYTE
        raise Problem(f"unpacked, this workbook is over the limit of {megabytes} MB", "Save the cards' sheet as CSV.")

    def part(name: str) -> ElementTree.Element:
        return ElementTree.fromstring(archive.read(name))

    if "content.xml" in archive.namelist():
        tables = part("content.xml").iterfind(".//{*}spreadsheet/{*}table")
        return {_attribute(table, "name"): _ods_details(table) for table in tables}
    styles = part("xl/styles.xml") if "xl/styles.xml" in archive.namelist() else ElementTree.Element("none")
    own = {item.get("numFmtId", ""): item.get("formatCode", "") for item in styles.iterfind(".//{*}numFmt")}
    formats = [(_BUILT_IN_FORMATS | own).get(xf.get("numFmtId", ""), "") for xf in styles.iterfind("{*}cellXfs/*")]
    targets = {link.get("Id"): link.get("Target", "") for link in part("xl/_rels/workbook.xml.rels")}
    return {
        sheet.get("name", ""): _xlsx_details(
            part("xl/" + re.sub("^/?xl/", "", targets[_attribute(sheet, "id")])), formats
        )
        for sheet in part("xl/workbook.xml").iterfind("{*}sheets/*")
    }


def _xlsx_details(sheet: ElementTree.Element, formats: list[str]) -> Details:
    details: Details = {}
    row = 0
    for line in sheet.iterfind("{*}sheetData/*"):
        row, column = int(line.get("r", row + 1)), 0
        for cell in line:
            column += 1
            if match := re.fullmatch(r"([A-Z]+)(\d+)", cell.get("r", "").upper()):
                row = int(match[2])
                column = sum((ord(letter) - 64) * 26**power for power, letter in enumerate(reversed(match[1])))
            if len(cell):
                check_extent(row, column)
            formula, value, style = cell.findtext("{*}f"), cell.findtext("{*}v"), int(cell.get("s", 0))
            if cell.get("t") == "e" or (formula is not None and not value and cell.get("t") != "str"):
                details[row - 1, column - 1] = _NO_RESULT, value or f"={formula}"
            elif style < len(formats) and formats[style].lower() not in ("", "general", "@"):
                details[row - 1, column - 1] = "format", formats[style]
    return details


def _ods_details(table: ElementTree.Element) -> Details:
    details: Details = {}
    row = 0
    for line in table.iterfind(".//{*}table-row"):
        rows, column = int(_attribute(line, "number-rows-repeated") or 1), 0
        for cell in line:
            columns = int(_attribute(cell, "number-columns-repeated") or 1)
            if len(cell) or _attribute(cell, "value-type"):
                check_extent(row + rows, column + columns)
                text = "\n".join("".join(paragraph.itertext()) for paragraph in cell.iterfind("{*}p"))
                kind = _NO_RESULT if "error" in cell.attrib.values() else "shown"
                if text and (kind == _NO_RESULT or _attribute(cell, "value-type") != "string"):
                    details |= {(row + r, column + c): (kind, text) for r in range(rows) for c in range(columns)}
            column += columns
        row += rows
    return details


def _attribute(element: ElementTree.Element, name: str) -> str:
    return next((value for key, value in element.attrib.items() if key.endswith(f"}}{name}")), "")
