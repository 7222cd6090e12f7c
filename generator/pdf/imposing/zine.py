"""A booklet of eight panels, folded from one side of one sheet with one cut."""

from generator.model.sizes import Size
from generator.pdf.imposing.geometry import UNPRINTABLE
from generator.pdf.pages import Line, Spot

PANELS = 8
# The panels' numbers on portrait paper, from the top. Their heads meet at the fold down the middle.
_LEFT, _RIGHT = (2, 3, 4, 5), (1, 8, 7, 6)


def panel_size(paper: Size) -> Size:
    return Size(paper.height / 4, paper.width / 2)


def panel_spots(paper: Size) -> list[Spot]:
    """Where each panel goes on the sheet, in reading order from the cover."""
    spots = {
        number: Spot(paper.width * across, paper.height * (7 - 2 * row) / 8, turn)
        for column, across, turn in ((_LEFT, 0.25, 270), (_RIGHT, 0.75, 90))
        for row, number in enumerate(column)
    }
    return [spots[number] for number in sorted(spots)]


def cut(paper: Size) -> Line:
    return paper.width / 2, paper.height / 4, paper.width / 2, paper.height * 3 / 4


def folds(paper: Size) -> tuple[Line, ...]:
    middle, start, _, end = cut(paper)
    across = ((UNPRINTABLE, y, paper.width - UNPRINTABLE, y) for y in (start, paper.height / 2, end))
    return *across, (middle, UNPRINTABLE, middle, start), (middle, end, middle, paper.height - UNPRINTABLE)
