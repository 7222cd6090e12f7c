"""XLSX and ODS workbooks as located cells, with each value as the sheet shows it."""

import datetime
import io
import re
import unicodedata
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from xml.etree import ElementTree
from xml.parsers.expat import ExpatError

from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from generator.diagnostics import Place, Problem
from generator.load import limits
from generator.load.context import Context
from generator.load.files.folder import folded
from generator.load.files.nodes import Scalar
from generator.load.tabular import number_formats
from generator.load.tabular.cells import Cells, cell_name
from generator.load.tabular.emphasis import emphasised
from generator.load.tabular.tabs import tab_names, with_only
from generator.load.tabular.workbook_details import Details, Position, read_details

PICTURES_NOT_READ = "pictures placed in the workbook are not read"
_AS_TEXT = "Format the column as Text, and type the value as it should print."
_NO_RESULT = (
    "this cell's formula has no result",
    "Mend it and save again. For text that starts with =, format the cell as Text.",
)
_OBJECT = (
    "this cell holds a picture or a linked value, which cannot be read",
    "Type its text instead. For a picture, save it as a file and give its path.",
)
_ACROSS = (
    "this cell is merged across columns, but is read as one card's value for the first",
    "Unmerge it. If it is a heading between cards, delete its row.",
)
_STYLED = (
    "this cell has struck-out, raised or lowered characters, which print as ordinary ones",
    "Delete what is struck out, or write it as ~~3~~. For a power, type a character such as ².",
)
_UNREADABLE = (
    CalamineError,
    zipfile.BadZipFile,
    zlib.error,
    ElementTree.ParseError,
    ExpatError,
    LookupError,
    ValueError,
    RuntimeError,
    EOFError,
)


@contextmanager
def _opened(name: str, context: Context) -> Iterator[zipfile.ZipFile]:
    """The workbook's archive. Any fault in it that comes up while it is open becomes one error."""
    data = context.folder.read_bytes(name, limits.WORKBOOK_BYTES)
    try:
        yield zipfile.ZipFile(io.BytesIO(data))
    except _UNREADABLE as error:
        hint = "Open it in your spreadsheet program and save it again, without a password."
        raise Problem(f"`{name}` is not a readable workbook", hint) from error


def read_tab_names(name: str, context: Context) -> list[str]:
    with _opened(name, context) as archive:
        return tab_names(_unpacked(archive))


def picture_parts(archive: zipfile.ZipFile) -> list[zipfile.ZipInfo]:
    return [part for part in archive.infolist() if re.match(r"(xl/media|Pictures)/.", part.filename)]


def read_sheets(name: str, context: Context, wanted: Sequence[Scalar] = ()) -> list[list[Cells]]:
    """The rows that hold anything, of each sheet that has some: the `wanted` ones, or else all that are visible."""
    whole = Place(context.folder.shown(name))
    sheets = []
    with _opened(name, context) as archive:
        parts = _unpacked(archive)
        tabs = tab_names(parts)
        chosen = dict.fromkeys([_sheet_named(one, tabs, name) for one in wanted] or tabs)
        parts = with_only(parts, chosen)
        details = read_details({key.lower(): part for key, part in parts.items()}, chosen, context.allowances)
        if picture_parts(archive) and (not wanted or any(details[tab].has_drawings for tab in chosen)):
            hint = "Save each as a file, and give its path in an `image` column."
            context.report.warning(PICTURES_NOT_READ, whole, hint)
        workbook = CalamineWorkbook.from_filelike(_packed(parts))
        visible = {sheet.name for sheet in workbook.sheets_metadata if sheet.visible == SheetVisibleEnum.Visible}
        for tab in (tab for tab in chosen if details[tab].rows):
            if wanted or tab in visible:
                values = workbook.get_sheet_by_name(tab).to_python(skip_empty_area=False)
                sheets.append(_cells(values, details[tab], whole.file, f"{tab}!" if len(tabs) > 1 else ""))
            else:
                hint = f"If it holds cards, unhide it. Or choose among the tabs: {', '.join(tabs)}."
                context.report.warning(f"the sheet `{tab}` is hidden, so it is not read", whole, hint)
    return [sheet for sheet in sheets if sheet]


def _sheet_named(wanted: Scalar, sheets: list[str], file: str) -> str:
    """Spreadsheet programs take no notice of case in a sheet's name."""
    for sheet in sheets:
        if folded(sheet.strip()) == folded(wanted.text.strip()):
            return sheet
    raise Problem(f"`{file}` has no sheet `{wanted.text}`", f"Its sheets are: {', '.join(sheets)}.", wanted.place)


def _unpacked(archive: zipfile.ZipFile) -> dict[str, bytes]:
    """The parts that hold the sheets."""
    is_ods = "content.xml" in archive.namelist()
    wanted = r"mimetype|content\.xml|META-INF/manifest\.xml" if is_ods else r"(?i)(xl/.*|_rels/.*)\.(xml|rels)"
    items = [item for item in archive.infolist() if re.fullmatch(wanted, item.filename)]
    if sum(item.file_size for item in items) > limits.UNPACKED_WORKBOOK_BYTES:
        megabytes = limits.UNPACKED_WORKBOOK_BYTES // limits.MEGABYTE
        raise Problem(f"unpacked, this workbook is over the limit of {megabytes} MB", "Save the cards' sheet as CSV.")
    if any(item.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for item in items):
        raise zipfile.BadZipFile
    # Asking for the declared size bounds the unpacking, even if the archive lies about it.
    parts = {item.filename: archive.open(item).read(item.file_size) for item in items}
    if any(b"<!ENTITY" in part.replace(b"\0", b"") for part in parts.values()):
        raise zipfile.BadZipFile
    return parts


def _packed(parts: dict[str, bytes]) -> io.BytesIO:
    """A workbook of just these parts, so that calamine reads nothing whose size has not been checked."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    packed.seek(0)
    return packed


def _cells(values: Sequence[Sequence[object]], details: Details, file: str, prefix: str) -> list[Cells]:
    def cell(row: int, column: int) -> Scalar:
        at = row, column
        value = values[row][column] if row < len(values) and column < len(values[row]) else ""
        text, doubt = (details.no_result[at], _NO_RESULT) if at in details.no_result else _shown(value, at, details)
        doubt = _OBJECT if at in details.objects else doubt
        place = Place(file, row + 1, column + 1, text, prefix + cell_name(row + 1, column))
        marked = emphasised(text, details.runs[at]) if at in details.runs and isinstance(value, str) else ""
        return Scalar(text, place, doubt=doubt, is_wrong=at in details.no_result, emphasised=marked)

    filled = {row for row, cells in enumerate(values) if cells.count("") < len(cells)}
    filled.update(row for row, _ in details.no_result)
    rows = {row: [cell(row, column) for column in range(details.columns)] for row in sorted(filled)}
    _spread(rows, details)
    return [row for row in rows.values() if any(one.text.strip() for one in row)]


def _spread(rows: dict[int, Cells], details: Details) -> None:
    """A cell that is merged downwards gives its value to each row beside it."""
    covered: set[Position] = set()
    for (row, column), (last_row, last_column) in details.merged.items():
        if row not in rows or column >= details.columns:
            continue
        first = rows[row][column]
        if last_column > column:
            first.doubt = first.doubt or _ACROSS
        for below in range(row + 1, min(last_row + 1, details.rows)):
            if (below, column) in covered:
                break
            covered.add((below, column))
            if below in rows and not rows[below][column].text:
                rows[below][column] = first


def _shown(value: object, at: Position, details: Details) -> tuple[str, tuple[str, str] | None]:
    """A cell's text, and a warning if that may not be what the sheet shows."""
    if isinstance(value, str):
        text = re.sub(r"\r\n?|_x000D_\n?|[\v\x85\u2028\u2029]", "\n", value)
        return unicodedata.normalize("NFC", text), _STYLED if at in details.styled else None
    if isinstance(value, bool):
        return str(value).upper(), None
    if at in details.shown:
        return details.shown[at], None
    if not isinstance(value, int | float):
        text = str(value).removesuffix(":00") if isinstance(value, datetime.time) else str(value)
        return text, (f"the spreadsheet holds this as a date or time, which prints as {text}", _AS_TEXT)
    plain = number_formats.as_typed(value)
    if at not in details.formats:
        return plain, None
    if (shown := number_formats.formatted(value, details.formats[at])) is None:
        return plain, (f"the number format of this cell is not understood, so it prints as {plain}", _AS_TEXT)
    return shown, None
