"""Reads a spreadsheet that was dropped on the start screen, and guesses what its tabs and columns are for."""

import tempfile
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from pathlib import Path, PurePath

from generator.diagnostics import Diagnostic, Place, Problem, Report
from generator.load.content.gm_markings import is_marking_column, path_marking
from generator.load.context import Context, run
from generator.load.fields import pictures
from generator.load.files.nodes import Scalar
from generator.load.tabular import spreadsheets
from generator.load.tabular.columns import Columns, looks_private
from generator.load.tabular.paths import simplified
from generator.load.tabular.records import is_program_key
from generator.load.tabular.spreadsheets import Rows
from generator.model import gm_words
from generator.preview.starting.totals import TotalRow, total_rows

SUFFIXES = (*spreadsheets.WORKBOOK_SUFFIXES, *spreadsheets.TEXT_SUFFIXES)
# What a column can be, besides a field of its own or left out. Only one column can be each.
BUILT_IN = ("name", "text", "subtitle", "cost", "copies", "colour", "icon", "image", "back", "tags", "audience")
OWN_FIELD, LEFT_OUT = "field", ""
_COLUMNS = Columns(BUILT_IN, {})


@dataclass(frozen=True)
class Tab:
    """One table of the file. `id` is its name in the workbook, or empty if the file has no other."""

    id: str
    name: str
    table: Rows
    notes: tuple[Diagnostic, ...]

    def cells(self, heading: str) -> list[Scalar]:
        """A column, with an empty cell for each row that stops short of it."""
        found = (row.pairs.get(heading, (None, None))[1] for row in self.table.rows)
        return [cell if isinstance(cell, Scalar) else Scalar("", self.table.place) for cell in found]

    @property
    def headings(self) -> list[str]:
        return [column.text for column in self.table.columns]

    @property
    def has_cards(self) -> bool:
        return "name" in _COLUMNS.match(self.table.columns)

    @property
    def looks_secret(self) -> bool:
        return gm_words.names_gm(self.name) or bool(path_marking(f"{self.name}.csv"))

    def names_pictures(self, heading: str) -> bool:
        """Whether most of a column's values are the names of picture files."""
        texts = [text for cell in self.cells(heading) if (text := cell.text.strip().lower())]
        return 2 * sum(text.endswith(pictures.SUFFIXES) for text in texts) > len(texts)

    def row_texts(self) -> list[tuple[str, ...]]:
        return list(zip(*([cell.text for cell in self.cells(heading)] for heading in self.headings), strict=True))

    def total_rows(self) -> list[TotalRow]:
        roles = self.guessed_roles()
        name, text = (roles.index(role) if role in roles else None for role in ("name", "text"))
        return total_rows(self.row_texts(), name or 0, text)

    def without_rows(self, numbers: Collection[int]) -> "Tab":
        rows = [row for number, row in enumerate(self.table.rows) if number not in numbers]
        return replace(self, table=replace(self.table, rows=rows))

    def guessed_roles(self) -> list[str]:
        """What each column seems to be.

        One that may be private is left out until the user says otherwise. So is one that names pictures, since their
        files do not come with the spreadsheet.
        """
        matched = {headings[0]: role for role, headings in _COLUMNS.match(self.table.columns).items()}

        def role(heading: str) -> str:
            if matched.get(heading) == "image" or (self.names_pictures(heading) and matched.get(heading) != "name"):
                return LEFT_OUT
            if heading in matched:
                return matched[heading]
            is_private = looks_private(heading) or is_marking_column(heading, self.table.rows)
            is_empty = not any(cell.text.strip() and not cell.is_wrong for cell in self.cells(heading))
            return LEFT_OUT if is_private or is_empty or is_program_key(heading.lower()) else OWN_FIELD

        roles = [role(heading) for heading in self.headings]
        if "name" not in roles:
            # A column of words is a likelier name than one of numbers, even if it is headed "Type".
            spare = [at for wanted in (OWN_FIELD, "subtitle") for at, one in enumerate(roles) if one == wanted]
            worded = [at for at in spare if self._has_words(self.headings[at])]
            if candidates := worded or spare:
                roles[candidates[0]] = "name"
        return roles

    def _has_words(self, heading: str) -> bool:
        return any(letter.isalpha() for cell in self.cells(heading) for letter in cell.text)


def read_tabs(name: str, data: bytes) -> tuple[list[Tab], list[Diagnostic]]:
    """The file's tables, and the problems that are about none of them in particular."""
    stem, suffix = PurePath(name).stem, PurePath(name).suffix.lower()
    if suffix not in SUFFIXES:
        raise Problem(f"`{name}` is not a spreadsheet that can be read", "Save it as XLSX, ODS or CSV.")
    report, known, file = Report(), _COLUMNS.known(), f"spreadsheet{suffix}"
    tables: list[Rows] = []

    # `run` gives nothing after any error, but a fault in a helper tab must not hide the tabs of cards.
    def read(context: Context) -> None:
        tables.extend(spreadsheets.read_rows(file, lambda heading: simplified(heading) in known, context))

    with tempfile.TemporaryDirectory(prefix="rulepress-") as folder:
        Path(folder, file).write_bytes(data)
        run(read, Path(folder), Place(name), report)
    notes = list(report)
    if not (filled := [table for table in tables if table.rows]):
        raise _unreadable(name, file, notes)
    tabs = []
    for table in filled:
        tab = _tab_of(table.place)
        own = tuple(note for note in notes if note.place and note.place.cell and _tab_of(note.place) == tab)
        tabs.append(Tab(tab, tab or stem, table, own))
    return tabs, [note for note in notes if not (note.place and note.place.cell)]


def _tab_of(place: Place) -> str:
    return place.cell.rpartition("!")[0]


def _unreadable(name: str, file: str, notes: Sequence[Diagnostic]) -> Problem:
    if not (error := next((note for note in notes if note.severity == "error"), None)):
        return Problem(f"there are no cards in `{name}`", "It needs a row of headings, then a row for each card.")
    line = f", line {error.place.line}" if error.place and error.place.line else ""
    # There is no game.yaml yet in which to name an encoding.
    hint = "Save it as XLSX, or as CSV in UTF-8." if "encoding" in error.hint else error.hint
    return Problem(f"in `{name}`{line}, {error.message.replace(file, name)}", hint)
