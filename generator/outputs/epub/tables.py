"""Marks the tables that are too wide for a phone. An e-reader turns pages, so it often cannot scroll sideways."""

from generator.outputs.html.fragments import Tag

# About how many letters fit across a phone, and how many a cell's padding takes.
_LETTERS_ACROSS, _PADDING = 40, 1.5


def mark_crowded_tables(document: Tag) -> None:
    """Give each wide table the class `crowded`, and each cell its column's heading, so that CSS can stack them."""
    for table in document.find_all("table"):
        if not (head := next(table.find_all("thead"), None)) or {"stack", "bars"} & {*table.classes}:
            continue
        headings = _cells(next(head.find_all("tr")))
        rows = [_cells(row) for body in table.find_all("tbody") for row in body.find_all("tr")]
        if any(len(row) != len(headings) for row in rows):
            continue
        columns = list(zip(headings, *rows, strict=True))
        if sum(max(map(_longest_word, column)) + _PADDING for column in columns) > _LETTERS_ACROSS:
            table.attributes["class"] = " ".join((*table.classes, "crowded"))
            for heading, *cells in columns:
                for cell in cells:
                    cell.attributes.pop("data-label", None)
                    if heading.text.strip() and cell.children:
                        cell.attributes["data-label"] = heading.text.strip()


def _cells(row: Tag) -> list[Tag]:
    return [cell for cell in row.children if isinstance(cell, Tag)]


def _longest_word(cell: Tag) -> int:
    return max(map(len, cell.text.split()), default=1)
