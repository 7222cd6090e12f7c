"""The names of cells, the mark that keeps a cell from being a formula, and the limit on a sheet's size."""

import re

from generator.diagnostics import Place, Problem
from generator.load import limits
from generator.load.files.nodes import Scalar

Cells = list[Scalar]
# A spreadsheet program takes a cell that starts with an apostrophe for text. The space tells this mark from an
# apostrophe that is meant to print, as in '+1', and keeps the cell text if the program drops the apostrophe.
_TEXT_MARK = "' "
_FORMULA = re.compile(rf"(?:{_TEXT_MARK})*\s*[-=+@＝＋－＠]")
_HARMLESS = re.compile(r"-(?:\d*[.,]?\d+)?")


def as_text_cell(text: str) -> str:
    """What to write in a CSV cell so that no spreadsheet program takes it for a formula. Negative numbers stay."""
    return _TEXT_MARK + text if _FORMULA.match(text) and not _HARMLESS.fullmatch(text) else text


def without_text_mark(cell: str) -> str:
    """Undoes `as_text_cell`."""
    return cell.removeprefix(_TEXT_MARK) if _FORMULA.match(cell) else cell


def column_name(column: int) -> str:
    return (column_name(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def cell_name(row: int, column: int) -> str:
    return f"{column_name(column)}{row}"


def check_extent(row: int, column: int, place: Place | None = None) -> None:
    if row > limits.ROWS or column > limits.COLUMNS:
        message = f"this sheet is over the limit of {limits.ROWS:,} rows and {limits.COLUMNS} columns"
        raise Problem(message, "Delete stray cells far from the table, or split it.", place)
