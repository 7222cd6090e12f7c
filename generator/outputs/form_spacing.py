"""Spreads a sheet's panels down their page, by making lines taller and adding more of them.

The page is laid out once with its lines at their tightest. Every other height is worked out from that layout.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from generator.model.prints import Blank, Panel
from generator.model.text import Prose
from generator.pdf.typesetting.fitting import overflow
from generator.pdf.typesetting.measuring import Page

# The height of a line to write on, in millimetres.
_TIGHTEST, _EASY, _ROOMIEST = 4.6, 9.0, 12.0
# In millimetres: the height of a panel's heading and edges, and the room that is kept free against rounding.
_PANEL_EDGES, _SAFETY = 14.0, 0.2

# Panels that share a band of the page. Each stands beside the one before it, unless it `is_under` that one.
Shelf = tuple[Panel, ...]


@dataclass(frozen=True)
class FormPage:
    """One page of a sheet: its shelves, and the height of a line.

    `owner` names the entry that fills it, if any. `title` is the page's own, and `number` counts from 0 in its sheet.
    """

    owner: str
    icon: str
    shelves: tuple[Shelf, ...]
    title: str = ""
    number: int = 0
    line: float = _TIGHTEST


def shelves_of(panels: Sequence[Panel]) -> tuple[Shelf, ...]:
    """Group a page's panels. Their columns stand side by side while the widths add up to twelve or less."""
    shelves: list[list[list[Panel]]] = []
    for column in columns_of(panels):
        if not shelves or sum(one[0].width for one in shelves[-1]) + column[0].width > 12:
            shelves.append([])
        shelves[-1].append(column)
    return tuple(tuple(panel for column in shelf for panel in column) for shelf in shelves)


def columns_of(panels: Sequence[Panel]) -> list[list[Panel]]:
    """Group each panel with those that stand under it."""
    columns: list[list[Panel]] = []
    for panel in panels:
        if not panel.is_under:
            columns.append([])
        columns[-1].append(panel)
    return columns


def lines_in(row: Sequence[Blank]) -> int:
    """How many lines high a row is. A row of nothing but boxes, dots or clocks has none, and keeps its own height."""
    return max(0 if blank.marks and blank.lines == 1 else blank.lines for blank in row)


def _is_open(blank: Blank) -> bool:
    """Whether a field is empty and has several lines, so that more lines would be useful."""
    return blank.lines > 1 and not (blank.text or blank.fixed or blank.marks)


def _open_rows(panel: Panel) -> list[int]:
    """The numbers of the panel's rows that could use more lines."""
    return [number for number, row in enumerate(panel.rows) if any(map(_is_open, row))]


def _share(count: int, place: int, among: int) -> int:
    """How many of `count` things go to the one at `place`, when they are dealt out `among` that many."""
    return len(range(place, count, among))


def _longer_panel(panel: Panel, lines: int) -> Panel:
    """The panel with that many more lines, shared among its open rows."""
    rows, numbers = list(panel.rows), _open_rows(panel)
    # Rows that repeat stay alike.
    lines -= lines % len(numbers) if len(rows) > panel.labelled else 0
    for place, number in enumerate(numbers):
        more = _share(lines, place, len(numbers))
        rows[number] = tuple(replace(one, lines=one.lines + more) if _is_open(one) else one for one in rows[number])
    return replace(panel, rows=tuple(rows))


def _longer_column(column: Sequence[Panel], lines: int) -> list[Panel]:
    """The column with that many more lines, shared among its panels that have open rows."""
    panels, numbers = list(column), [number for number, panel in enumerate(column) if _open_rows(panel)]
    for place, number in enumerate(numbers):
        panels[number] = _longer_panel(panels[number], _share(lines, place, len(numbers)))
    return panels


def _lined_height(column: Sequence[Panel], line: float) -> float:
    return line * sum(lines_in(row) for panel in column for row in panel.rows)


class _Heights:
    """Predicts how a page would fill its paper with other lines, from one layout of it. It errs on the tall side."""

    def __init__(self, page: FormPage, laid_out: Page) -> None:
        # The template marks where each column ends.
        ends = (box.top for name, box in laid_out.boxes.items() if name.startswith("panel-end"))
        # For each column of each shelf, where it would end if its lines had no height.
        self._unlined = [
            [next(ends, 0) - _lined_height(column, page.line) for column in columns_of(shelf)] for shelf in page.shelves
        ]
        self._room = self._total(page) - overflow(laid_out) - _SAFETY

    def bottoms(self, page: FormPage) -> list[list[float]]:
        """Where each column of each shelf would end. Only the columns of one shelf can be compared."""
        # A shelf that was not laid out is the panel for notes.
        unlined = (*self._unlined, [_PANEL_EDGES])
        return [
            [end + _lined_height(column, page.line) for end, column in zip(ends, columns_of(shelf), strict=True)]
            for ends, shelf in zip(unlined, page.shelves, strict=False)
        ]

    def _total(self, page: FormPage) -> float:
        return sum(map(max, self.bottoms(page)))

    def spare(self, page: FormPage) -> float:
        """The millimetres that would be left at the foot of the page."""
        return self._room - self._total(page)


def spread(page: FormPage, laid_out: Page, notes: str) -> FormPage:
    """The page with its lines as tall and as many as are sure to fit, given how it was `laid_out`.

    If no field can take more lines, the spare room becomes a panel headed `notes`, unless that is empty.
    """
    heights = _Heights(page, laid_out)
    if any(_open_rows(panel) for shelf in page.shelves for panel in shelf):
        return _taller(_with_more_lines(_taller(page, heights, _EASY), heights), heights, _ROOMIEST)
    page = _taller(page, heights, _ROOMIEST)
    if notes and (lines := int((heights.spare(page) - _PANEL_EDGES) / page.line)) > 1:
        panel = Panel(notes, "", Prose(), 12, ((Blank("", lines=lines),),), 1)
        return replace(page, shelves=(*page.shelves, (panel,)))
    return page


def _taller(page: FormPage, heights: _Heights, most: float) -> FormPage:
    """The page with the tallest lines that fit, up to `most` millimetres, in steps of a twentieth."""
    taller = (replace(page, line=step / 20) for step in range(round(most * 20), round(page.line * 20), -1))
    return next((one for one in taller if heights.spare(one) >= 0), page)


def _with_more_lines(page: FormPage, heights: _Heights) -> FormPage:
    """The page with more lines wherever a column is shorter than its neighbour, or the sheet than the paper."""
    open_shelves = [number for number, shelf in enumerate(page.shelves) if any(map(_open_rows, shelf))]
    lines = int(max(0, heights.spare(page)) / page.line)
    shelves = []
    for number, (shelf, bottoms) in enumerate(zip(page.shelves, heights.bottoms(page), strict=True)):
        share = _share(lines, open_shelves.index(number), len(open_shelves)) if number in open_shelves else 0
        more = (share + int((max(bottoms) - bottom) / page.line) for bottom in bottoms)
        shelves.append(tuple(panel for column in map(_longer_column, columns_of(shelf), more) for panel in column))
    return replace(page, shelves=tuple(shelves))
