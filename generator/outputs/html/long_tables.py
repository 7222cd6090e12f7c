"""Sets a long table of short rows in several columns, on paper."""

from collections.abc import Callable
from itertools import zip_longest

from generator.outputs.html.fragments import Tag

LEAST_ROWS = 16
# In ems: the widest table that is set in columns, and the padding of a cell.
_WIDEST, _PADDING = 22, 0.6
_CHART_CLASSES = {"stack", "grid", "bars"}


def in_columns(table: Tag, ems: Callable[[str], float], least_rows: int = LEAST_ROWS) -> Tag:
    """Wrap a fragment that holds a table in as many columns as will fit. `ems` measures a line of text.

    A table that is short or wide, is a chart, or has pictures is returned as it is.
    """
    rows = [[" ".join(_text(cell).split()) for cell in row.find_all("th", "td")] for row in table.find_all("tr")]
    is_chart = any(_CHART_CLASSES.intersection(one.classes) for one in table.find_all("table"))
    if len(rows) <= least_rows or is_chart or any(table.find_all("img")):
        return table
    width = 0.0
    for cells in zip_longest(*rows, fillvalue=""):
        # The longest tenth of the rows may take two lines, but no word is broken. Bold type is a little wider.
        usual = sorted(map(ems, cells))[len(cells) * 9 // 10]
        width += 1.08 * max(usual, *(ems(word) for cell in cells for word in cell.split(" ")), 1.8) + _PADDING
    if width > _WIDEST:
        return table
    most = max(2, min(5, len(rows) // 6))
    return Tag(
        "div", {"class": "in-columns", "style": f"columns:{width * 0.9:.1f}em {most}"}, [Tag("div", {}, [table])]
    )


def _text(part: Tag | str) -> str:
    """The text to measure, in which two wide letters stand for each icon."""
    if isinstance(part, str):
        return part
    return "MM" if "icon" in part.classes else "".join(map(_text, part.children))
