"""Turns a table that no page has room for into labelled lines."""

from collections.abc import Iterator

from generator.outputs.html.fragments import Tag


def as_labelled_lines(fragment: Tag) -> None:
    """Replace each table in the fragment with a paragraph for each row, in which every cell follows its heading."""
    for table in list(fragment.find_all("table")):
        head = [row for part in table.find_all("thead") for row in part.find_all("tr")]
        body = [row for row in table.find_all("tr") if not any(row is one for one in head)]
        labels: dict[int, list[Tag | str]] = {}
        for column, span, cell in _placed_cells(head if body else []):
            for under in range(column, column + span):
                labels.setdefault(under, []).extend([" ", *cell.children] if under in labels else cell.children)
        columns = {id(cell): column for column, _, cell in _placed_cells(body)}
        lines: list[Tag | str] = [Tag("div", {}, one.children) for one in table.find_all("caption")]
        for row in body or head:
            cells = (_labelled(cell, labels.get(columns.get(id(cell), -1), [])) for cell in row.find_all("th", "td"))
            lines.append(Tag("div", row.attributes | {"class": "labelled-row"}, list(cells)))
        table.name, table.children = "div", lines
        table.attributes["class"] = "labelled-rows"


def _placed_cells(rows: list[Tag]) -> Iterator[tuple[int, int, Tag]]:
    """Each cell, after its first column and how many columns it spans."""
    taken: set[tuple[int, int]] = set()
    for number, row in enumerate(rows):
        column = 0
        for cell in row.find_all("th", "td"):
            while (number, column) in taken:
                column += 1
            across, down = (int(cell.attributes.get(name) or 1) for name in ("colspan", "rowspan"))
            taken.update((number + y, column + x) for y in range(min(down, len(rows))) for x in range(across))
            yield column, across, cell


def _labelled(cell: Tag, label: list[Tag | str]) -> Tag:
    has_label = any(isinstance(part, Tag) or part.strip() for part in label)
    lead: list[Tag | str] = [Tag("strong", {}, [*label, ":"]), " "] if has_label else []
    return Tag("span", {}, [*lead, *(cell.children or ["—"]), " "])
