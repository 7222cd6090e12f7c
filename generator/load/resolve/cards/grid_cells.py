"""Works out the cells of a box's `grid` for one card, and fits each into its place."""

from generator.diagnostics import Problem, counted
from generator.load import limits
from generator.load.content.layouts import GridDraft
from generator.model import outlines
from generator.model.designs import Box, Rect
from generator.model.grids import Cell, cells

# A number of rows or columns, or the number of cells in each.
Count = int | tuple[int, ...]


def cells_of(box: Box, grid: GridDraft, columns: Count, rows: Count, shape: str, gap: float) -> list[Cell]:
    """The cells inside the box's padding. There are none if a look-up gave no rows or no columns."""
    lengths = rows if isinstance(rows, tuple) else columns if isinstance(columns, tuple) else (columns,) * rows
    if not (count := sum(lengths)):
        return []
    if count > limits.GRID_CELLS:
        message = f"the grid of `{box.name}` has {count:,} cells, over the limit of {limits.GRID_CELLS}"
        raise Problem(message, "Use fewer rows or columns.", grid.own.place)
    found = cells(box.inside, lengths, shape, gap, in_columns=isinstance(columns, tuple))
    if not found or min(found[0].at.width, found[0].at.height) < 1:
        hint = "Enlarge the box, or use fewer cells or a smaller `gap`."
        raise Problem(f"the cells of `{box.name}` would be under 1 mm across", hint, grid.own.place)
    if not grid.is_looked_up:
        for name in (name for names, _ in grid.only for name in names):
            if not any(map(name.has, found)):
                hint = f"It has {counted(count, 'cell')}, numbered from 1."
                raise Problem(f"the grid of `{box.name}` has no cell `{name.typed}`", hint, name.place)
    return found


def placed(cell: Box, grid: Box, is_touching: bool) -> Box:
    """The cell, rotated and faded with its grid. Cells that touch overlap by a border, so that they share one line."""
    size = cell.at.size
    if is_touching and cell.border and cell.shape != "circle":
        size = outlines.grown(cell.shape, size, cell.border.width / 2)
    x, y = grid.at.centre
    across, down = outlines.turned((cell.at.centre[0] - x, cell.at.centre[1] - y), grid.rotate)
    lengths = x + across - size.width / 2, y + down - size.height / 2, size.width, size.height
    at = Rect(*(round(length, 4) for length in lengths))
    return cell.but(at=at, rotate=cell.rotate + grid.rotate, opacity=cell.opacity * grid.opacity)
