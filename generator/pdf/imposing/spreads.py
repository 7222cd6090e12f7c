"""Where whole pages go on a sheet: a leaflet's panels, and pages that are smaller than the paper.

Pages always stand upright, and the sheet is turned over from left to right, as a book's page is.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from generator.model.sizes import Size
from generator.pdf.imposing.geometry import UNPRINTABLE
from generator.pdf.pages import Leaf, Line, Rules, Spread

# The panel that folds in first is this many millimetres narrower than the others, so that it lies flat inside them.
_TUCK = 3.0
# The panels on the outside and on the inside, from left to right. They are numbered from 0, in reading order.
_SIDES = {"half": ((3, 0), (1, 2)), "thirds": ((4, 5, 0), (1, 2, 3))}
_FOLD_MARK = 3.0
# A page's edge this near to the paper's is not worth cutting.
_NOT_CUT = 1.5
_GUIDE = (0.6, 0.6, 0.6)
_SLACK = 1e-3

# The front of something to cut out, and its back if it has one.
Piece = Sequence[Leaf]


def flip_edge(sheet: Size) -> str:
    """The edge that a printer must flip on, to turn this sheet over from left to right."""
    return "short" if sheet.is_landscape else "long"


def panel_widths(fold: str, sheet: Size) -> list[float]:
    """The width of each of a leaflet's panels, in reading order."""
    if fold == "half":
        return [sheet.width / 2] * 4
    wide = (sheet.width + _TUCK) / 3
    return [wide, wide, wide, wide - _TUCK, wide - _TUCK, wide]


def leaflet_sides(fold: str, sheet: Size, panels: Sequence[Leaf], is_mirrored: bool) -> list[Spread]:
    """The outside and the inside of a leaflet. Only the inside has marks to fold at. `is_mirrored` is right to left."""
    widths, sides = panel_widths(fold, sheet), []
    for is_inside, order in enumerate(_SIDES[fold]):
        numbers = order[::-1] if is_mirrored else order
        lefts = [0, *accumulate(widths[number] for number in numbers[:-1])]
        ends = (UNPRINTABLE, sheet.height - UNPRINTABLE - _FOLD_MARK) if is_inside else ()
        marks = Rules(tuple((x, y, x, y + _FOLD_MARK) for x in lefts[1:] for y in ends), _GUIDE)
        placed = tuple((panels[number], left, 0.0) for number, left in zip(numbers, lefts, strict=True))
        sides.append(Spread(sheet, placed, (marks,)))
    return sides


@dataclass(frozen=True)
class PageGrid:
    """Pages of one size in rows and columns, edge to edge in the middle of a sheet."""

    page: Size
    sheet: Size

    @staticmethod
    def on(paper: Size, page: Size) -> "PageGrid":
        """The grid for whichever way round the paper holds more pages."""
        sheet = paper.lying_like(page)
        return max(PageGrid(page, sheet), PageGrid(page, sheet.turned), key=lambda grid: grid.holds)

    @property
    def _across(self) -> int:
        return int(self.sheet.width / self.page.width + _SLACK)

    @property
    def _down(self) -> int:
        return int(self.sheet.height / self.page.height + _SLACK)

    @property
    def holds(self) -> int:
        return self._across * self._down

    def _corner(self, cell: int, is_back: bool = False) -> tuple[float, float]:
        """The left and bottom of a cell. They are numbered in rows from the top, as seen from the front."""
        row, column = divmod(cell, self._across)
        column = self._across - 1 - column if is_back else column
        left = self.sheet.width / 2 + (column - self._across / 2) * self.page.width
        return left, self.sheet.height / 2 + (self._down / 2 - row - 1) * self.page.height

    def cuts(self, count: int) -> tuple[Line, ...]:
        """The cuts from edge to edge that free the first `count` pages."""
        corners, (width, height) = [self._corner(cell) for cell in range(count)], (self.sheet.width, self.sheet.height)
        across = sorted({round(x + side, 2) for x, _ in corners for side in (0, self.page.width)})
        up = sorted({round(y + side, 2) for _, y in corners for side in (0, self.page.height)})
        return (
            *((x, 0, x, height) for x in across if _NOT_CUT < x < width - _NOT_CUT),
            *((0, y, width, y) for y in up if _NOT_CUT < y < height - _NOT_CUT),
        )

    def sheets(self, pieces: Sequence[Piece]) -> list[tuple[Spread, Spread]]:
        """The front and back of each sheet. Only fronts have lines to cut on, since a printer's backs drift."""
        sheets = []
        for start in range(0, len(pieces), self.holds):
            batch = list(enumerate(pieces[start : start + self.holds]))
            fronts = tuple((piece[0], *self._corner(cell)) for cell, piece in batch)
            backs = tuple((piece[1], *self._corner(cell, is_back=True)) for cell, piece in batch if len(piece) > 1)
            guides = Rules(self.cuts(len(batch)), _GUIDE)
            sheets.append((Spread(self.sheet, fronts, (guides,)), Spread(self.sheet, backs)))
        return sheets
