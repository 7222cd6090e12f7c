"""Rewrites a table as labelled lines, for a column that is too narrow to hold it.

Each row becomes a paragraph, and each of its cells a line that starts with the heading of its column.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from generator.dice.display import percent
from generator.model.entries import EntriesBlock
from generator.model.tables import TableBlock
from generator.model.text import Element, Link, Node, Nodes, Sidebar, is_inline, walk
from generator.model.words import Words

# A column's heading, and what one row has in that column.
_Cell = tuple[Nodes, Nodes]
_BREAK = Element(tag="br")


def is_table(node: Node | str) -> bool:
    """Whether the node is a Markdown table, a `table` block, or an `entries` block that is set with tables."""
    match node:
        case Element(tag="table") | TableBlock() | EntriesBlock(style="table" | "stats"):
            return True
    return False


def with_tables_as_lines(nodes: Nodes, words: Words, is_too_wide: Callable[[Nodes], bool] | None = None) -> Nodes:
    """Replace each table that `is_too_wide`, or else every table, with labelled lines.

    `is_too_wide` is given one table at a time, still inside any lists, sidebars or boxes that narrow it.
    If no table is replaced, `nodes` itself is returned.
    """
    tables = [node for node in walk(nodes) if is_table(node)]
    chosen = [table for table in tables if not is_too_wide or is_too_wide(_path_to(table, nodes))]
    return _replaced(nodes, chosen, words) if chosen else nodes


def labelled_lines(table: Node | str, words: Words) -> Nodes:
    """The paragraphs that stand in for one node for which `is_table` is true."""
    match table:
        case TableBlock():
            return tuple(_table_block(table, words))
        case EntriesBlock(style="stats"):
            return tuple(_stat_blocks(table, words))
        case EntriesBlock():
            return tuple(_entries_table(table, words))
    return tuple(_markdown_table(table))


def _path_to(table: Node | str, nodes: Nodes) -> Nodes:
    """`nodes` with nothing left but `table` and the nodes that contain it."""
    for node in nodes:
        if node is table:
            return (node,)
        if isinstance(node, Node) and (inner := _path_to(table, node.children)):
            return (replace(node, children=inner),)
    return ()


def _replaced(nodes: Nodes, tables: Sequence[Node | str], words: Words) -> Nodes:
    found: list[Node | str] = []
    for node in nodes:
        if any(node is table for table in tables):
            found += _replaced(labelled_lines(node, words), tables, words)
        elif isinstance(node, Node) and node.children:
            found.append(replace(node, children=_replaced(node.children, tables, words)))
        else:
            found.append(node)
    return tuple(found)


def _row(cells: Iterable[_Cell]) -> Iterator[Node | str]:
    """One row as a paragraph. A cell that holds paragraphs or lists of its own interrupts it."""
    line: Nodes = ()
    for heading, content in cells:
        line += (_BREAK,) if line else ()
        line += (Element(heading, tag="label"), " ") if heading else ()
        if all(is_inline(node) or node == _BREAK for node in content):
            line += content
            continue
        if line:
            yield Element(line, tag="p")
        yield from content
        line = ()
    if line:
        yield Element(line, tag="p")


def _bold(*nodes: Node | str) -> Element:
    return Element(nodes, tag="strong")


def _grid(rows: Sequence[Element]) -> list[dict[int, Element]]:
    """Each row's cells by the number of their column. A merged cell is listed in every place that it covers."""
    grid: list[dict[int, Element]] = [{} for _ in rows]
    for number, row in enumerate(rows):
        column = 0
        for cell in (one for one in row.children if isinstance(one, Element)):
            while column in grid[number]:
                column += 1
            across, down = (int(dict(cell.attributes).get(name, 1)) for name in ("colspan", "rowspan"))
            for covered in grid[number : number + down]:
                covered.update(dict.fromkeys(range(column, column + across), cell))
    return grid


def cells_in(table: Node | str, section: str) -> list[dict[int, Element]]:
    """The rows of a Markdown table's `thead` or `tbody`, each as its cells by the number of their column."""
    parts = table.children if isinstance(table, Element) else ()
    rows = (row for part in parts if isinstance(part, Element) and part.tag == section for row in part.children)
    return _grid([row for row in rows if isinstance(row, Element)])


def _markdown_table(table: Node | str) -> Iterator[Node | str]:
    head, body = cells_in(table, "thead"), cells_in(table, "tbody")

    def heading(columns: Sequence[int]) -> Nodes:
        cells = {id(row[column]): row[column] for row in head for column in columns if column in row}
        parts = [cell.children for cell in cells.values() if cell.children]
        return tuple(node for part in parts for node in (", ", *part))[1:]

    columns = sorted({column for row in (*head, *body) for column in row})
    filled = {column for row in body for column, cell in row.items() if cell.children}
    for row in body or [{}]:
        cells: list[_Cell] = []
        for column in columns:
            cell = row.get(column)
            if cell and cell.children:
                covered = [one for one in columns if row.get(one) is cell]
                if column == covered[0]:
                    cells.append((heading(covered), cell.children if column else (_bold(*cell.children),)))
            elif column not in filled and heading([column]):
                # A column that is empty in every row is there to be written in, so its heading stays.
                cells.append((heading([column]), ()))
        yield from _row(cells)


def _table_block(block: TableBlock, words: Words) -> Iterator[Node | str]:
    table = block.table
    rows = [row for row in table.rows if not row.hidden]
    shows_chances = bool(table.dice) and len({row.chance for row in rows}) > 1
    yield Element((Link((table.name,), target=table.address),), tag="p", attributes=(("class", "block-title"),))
    yield from table.text.nodes
    for row in rows:
        cells: list[_Cell] = [((table.dice or words("score"),), (_bold(str(row.range)),))] if row.range else []
        cells += [((words("result"),), (row.name,))] if row.name else []
        cells += [(() if row.name else (words("result"),), row.text.inline)] if row.text else []
        if shows_chances and row.chance is not None:
            cells.append(((words("chance"),), (words.number(percent(row.chance)),)))
        yield from _row(cells)


def _entries_table(block: EntriesBlock, words: Words) -> Iterator[Node | str]:
    for entry in block.entries:
        name: Nodes = (_bold(Link((entry.name,), target=entry.address)),)
        if entry.subtitle and block.shows_subtitles:
            name += (" ", Element((entry.subtitle,), tag="note"))
        cells: list[_Cell] = [((block.kind_name,), name)]
        for field in (one for one in block.fields if one.name in entry.facts):
            label = field.label or words("tags" if field.name == "tags" else "text")
            cells.append(((label,), entry.facts[field.name].prose.inline))
        yield from _row(cells)


def _stat_blocks(block: EntriesBlock, words: Words) -> Iterator[Node | str]:
    for entry in block.entries:
        title = Element((Link((entry.name,), target=entry.address),), tag="title")
        yield Sidebar((title, *with_tables_as_lines(block.stat_block(entry), words)), kind="stats")
