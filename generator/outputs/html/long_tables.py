"""Suits a table to its room on paper: short rows go in several columns, and long ones need the whole page."""

from collections.abc import Callable
from itertools import zip_longest

from generator.outputs.html.fragments import Tag

LEAST_ROWS = 16
# In ems: the widest table that is set in columns, and the padding of a cell.
_WIDEST, _PADDING = 22, 0.6
# A table's column is cramped if it is under `_NARROW` ems wide, and its average text is `_OVERFULL` times as long.
_NARROW, _OVERFULL = 15, 1.6
# Bold type is this much wider.
_BOLD = 1.08
# In ems, the padding of a cell in a table that is not set in columns.
_FULL_PADDING = 1
_CHART_CLASSES = {"stack", "grid", "bars"}


def in_columns(table: Tag, ems: Callable[[str], float], least_rows: int = LEAST_ROWS) -> Tag:
    """Wrap a fragment that holds a table in as many columns as will fit. `ems` measures a line of text.

    A table that is short or wide, is a chart, or has pictures is returned as it is.
    """
    rows = _rows(table)
    is_chart = any(_CHART_CLASSES.intersection(one.classes) for one in table.find_all("table"))
    if len(rows) <= least_rows or is_chart or any(table.find_all("img")):
        return table
    width = 0.0
    for cells in zip_longest(*rows, fillvalue=""):
        # The longest tenth of the rows may take two lines, but no word is broken.
        usual = sorted(map(ems, cells))[len(cells) * 9 // 10]
        width += _BOLD * max(usual, *(ems(word) for cell in cells for word in cell.split(" ")), 1.8) + _PADDING
    if width > _WIDEST:
        return table
    most = max(2, min(5, len(rows) // 6))
    return Tag(
        "div", {"class": "in-columns", "style": f"columns:{width * 0.9:.1f}em {most}"}, [Tag("div", {}, [table])]
    )


def is_cramped(table: Tag, ems: Callable[[str], float], room: float) -> bool:
    """Whether a table that is `room` ems wide would have cells that run to many lines of a few words each."""
    columns = list(zip_longest(*_rows(table), fillvalue=""))
    least = [_BOLD * max(ems(word) for cell in cells for word in cell.split(" ")) + _FULL_PADDING for cells in columns]
    most = [_BOLD * max(map(ems, cells)) + _FULL_PADDING for cells in columns]
    if sum(most) <= max(room, sum(least)):
        return False
    # As in CSS, each column gets its longest word, and the rest is shared by how much more each could use.
    share = max(0, room - sum(least)) / (sum(most) - sum(least))
    widths = (low + (high - low) * share for low, high in zip(least, most, strict=True))
    return any(
        width < _NARROW and sum(map(ems, cells)) / len(cells) >= width * _OVERFULL
        for width, cells in zip(widths, columns, strict=True)
    )


def _rows(table: Tag) -> list[list[str]]:
    return [[" ".join(_text(cell).split()) for cell in row.find_all("th", "td")] for row in table.find_all("tr")]


def _text(part: Tag | str) -> str:
    """The text to measure, in which two wide letters stand for each icon."""
    if isinstance(part, str):
        return part
    return "MM" if "icon" in part.classes else "".join(map(_text, part.children))
