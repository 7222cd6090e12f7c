"""Bounds on content, far above real use. docs/reference/limits.md lists them."""

from collections.abc import Iterator

from generator.diagnostics import Diagnostic, Place, Problem, Report
from generator.load.repeats import Repeats

MEGABYTE = 1024 * 1024

TEXT_BYTES = 4 * MEGABYTE
MARKDOWN_BYTES = 1 * MEGABYTE
ALL_TEXT_BYTES = 20 * MEGABYTE
WORKBOOK_BYTES = 20 * MEGABYTE
UNPACKED_WORKBOOK_BYTES = 10 * MEGABYTE
PICTURE_BYTES = 50 * MEGABYTE
SVG_BYTES = 5 * MEGABYTE
FONT_BYTES = 50 * MEGABYTE
PICTURE_PIXELS = 80_000_000
SVG_ELEMENTS = 100_000

NESTING = 30
YAML_VALUES = 100_000
VALUE_CHARACTERS = 50_000
# Aliases, look-ups and blocks copy text, and copies of copies multiply. A copied value costs this besides its words.
COPIED_CHARACTERS = 4_000_000
COPIED_VALUE = 20
ROWS = 20_000
COLUMNS = 200
CELLS = 250_000
CELL_CHARACTERS = 8_000_000

WORDINGS = 20
STAT_PARTS = 100
FORMULA_CHARACTERS = 500

COPIES = 1_000
CARDS = 10_000
SPLIT_DECKS = 100
BOXES = 200
GRID_CELLS = 900
GRADIENT_COLOURS = 12
ICONS_IN_ROW = 100
# Each box of each card costs this, besides the characters that it shows.
LAYOUT_BOX = 200
LAYOUT_CHARACTERS = 60_000_000
SHEET_FIELDS = 100_000
INPUT_VALUES = 1_000
THINGS = 60
PANELS = 24
CHAPTERS = 2_000
LANGUAGES = 50
CHART_CELLS = 400
CHECKED_COMBINATIONS = 2_000
ODDS_WORK = 30_000_000
ERRORS = 500


class Overrun(Problem):
    """A limit on the whole game has been passed, so there is no sense in reading on."""


class Allowance:
    """A limit that all of a game's files share."""

    def __init__(self, limit: int, message: str, hint: str) -> None:
        self.left, self.message, self.hint = limit, message, hint

    def spend(self, amount: int, place: Place | None, to_come: int = 0) -> None:
        """`to_come` is what the caller expects to need next, so that it is refused before the work is done."""
        self.left -= amount
        if self.left < to_come:
            raise Overrun(self.message, self.hint, place)


class Allowances:
    def __init__(self) -> None:
        self.text = Allowance(
            ALL_TEXT_BYTES,
            f"this game's text is over the limit of {ALL_TEXT_BYTES // MEGABYTE} MB in all",
            "Split it into several games.",
        )
        self.copied = Allowance(
            COPIED_CHARACTERS,
            f"what aliases, look-ups and blocks copy is over the limit of {COPIED_CHARACTERS:,} characters in all",
            "Link to long texts instead of copying them, and avoid copies of copies.",
        )
        self.cells = Allowance(
            CELLS,
            f"the spreadsheets are over the limit of {CELLS:,} cells in all",
            "Delete unused sheets, and stray cells far from the table.",
        )
        self.cell_text = Allowance(
            CELL_CHARACTERS,
            f"the workbooks are over the limit of {CELL_CHARACTERS:,} characters in all",
            "Delete unused sheets.",
        )
        self.sheet_fields = Allowance(
            SHEET_FIELDS,
            f"the sheets and their filled copies are over the limit of {SHEET_FIELDS:,} fields in all",
            "Use fewer rows and repeats.",
        )
        self.layouts = Allowance(
            LAYOUT_CHARACTERS,
            f"what layouts put on cards is over the limit of {LAYOUT_CHARACTERS:,} characters in all",
            "Use fewer boxes, or split the game.",
        )
        self.odds = Allowance(
            ODDS_WORK,
            f"this game's odds are over the limit of {ODDS_WORK:,} steps of work in all",
            "Give this roll fewer dice or fewer input values, or leave both ends of its table open.",
        )


class BoundedReport(Report):
    """One game's problems. A file that is wrong throughout ends the run early."""

    def __init__(self) -> None:
        super().__init__()
        self.errors: set[Diagnostic] = set()
        self.repeats = Repeats()

    def add(self, diagnostic: Diagnostic) -> None:
        if self.repeats.add(diagnostic) and diagnostic.severity == "error":
            self.errors.add(diagnostic)
            if len(self.errors) > ERRORS:
                hint = "Mend those, then check again."
                raise Overrun(f"checking stopped here, at the limit of {ERRORS} errors", hint, diagnostic.place)
        super().add(diagnostic)

    def __iter__(self) -> Iterator[Diagnostic]:
        return self.repeats.told(super().__iter__())

    def problem(self, problem: Problem, place: Place | None = None) -> None:
        if isinstance(problem, Overrun):
            problem.place = problem.place or place
            raise problem
        super().problem(problem, place)

    @property
    def failed(self) -> bool:
        return bool(self.errors)
