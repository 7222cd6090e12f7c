"""Prose as the passages that search reads and shows: paragraphs, list items and table rows, as plain text."""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations, groupby, pairwise
from typing import NamedTuple

from generator.model.charts import Chart
from generator.model.designs import CardBlock
from generator.model.entries import EntriesBlock
from generator.model.labelled_lines import cells_in
from generator.model.scenes import Scene, Strip
from generator.model.tables import Range, Table, TableBlock
from generator.model.text import Block, DieFace, Element, Node, Nodes, Sidebar, is_inline, plain
from generator.outputs.site.table_dice import ranges_in

_DICE = re.compile(r"\b\d*[dDwW](?:\d+|%)")
# A score that starts a line, as in `7-9: You hesitate`.
_LEADING_SCORES = re.compile(r"(.{1,12}?) ?: ")
# A colon at the end, perhaps before a mark such as †.
_INTRODUCES = re.compile(r"[:：]\W{0,2}$")
_SENTENCE_END = re.compile(r"(?<=[.?!…]) ")
_FACES_IN_AN_EXAMPLE = 4
# The `likelihood` of rows whose heading names dice, and of other numbered rows.
WITH_DICE, NUMBERED = 0.7, 0.5


class Scores(NamedTuple):
    """The scores that give a row. None leaves an end open.

    `likelihood`, from 0 to 1, is how likely it is that a reader who says only "I rolled a 3" means this table.
    """

    low: int | None
    high: int | None
    likelihood: float


class Passage(NamedTuple):
    """`lead` is what it needs before it to make sense: the words that introduce its list, or its table's name.

    `on_page` is how it starts on its page, where that is not how `text` starts.
    An example, a comic strip or a chart's caption `is_aside`: it is found, but a rule makes a better answer.
    """

    text: str
    lead: str = ""
    on_page: str = ""
    scores: Scores | None = None
    is_aside: bool = False


class _Cell(NamedTuple):
    heading: str
    text: str


def read_passages(nodes: Nodes) -> list[Passage]:
    found: list[Passage] = []
    for is_run, group in groupby(nodes, is_inline):
        if not is_run:
            for node in group:
                found += _passages_in(node, found[-1].text if found else "")
        elif text := _text(run := tuple(group)):
            leading = _LEADING_SCORES.match(text)
            scores = _scores(leading[1], NUMBERED) if leading else None
            is_example = sum(isinstance(one, DieFace) for one in run) >= _FACES_IN_AN_EXAMPLE
            found.append(Passage(text, scores=scores, is_aside=is_example))
    return [one for one in found if one.text]


def _passages_in(node: Node | str, before: str) -> list[Passage]:
    """`before` is the text of the passage that comes before the node."""
    match node:
        case EntriesBlock() | CardBlock():  # An entry is found on its own page.
            return []
        case TableBlock(table=table):
            return table_passages(table, lead=f"{table.name}:")
        case Scene() | Strip() | Chart():
            return [Passage(plain((node,)), is_aside=True)]
        case Block():
            return [Passage(plain((node,)))]
        case Sidebar(kind="example"):
            return [one._replace(is_aside=True) for one in read_passages(node.children)]
        case Element(tag="table"):
            return list(_markdown_table(node))
        case Element(tag="ul" | "ol") if _INTRODUCES.search(before):
            lead = _SENTENCE_END.split(before)[-1]
            return [one._replace(lead=one.lead or lead) for one in read_passages(node.children)]
        case Node():
            return read_passages(node.children)
    return []


def table_passages(table: Table, lead: str = "") -> list[Passage]:
    """A table's own text, and then its rows. They have no `scores`, since each row is also a place of its own."""
    rows = ((str(row.range or ""), row.name, row.text.plain) for row in table.rows if not row.hidden)
    return [*read_passages(table.text.nodes), *(Passage(" · ".join(filter(None, row)), lead) for row in rows)]


def _markdown_table(table: Element) -> Iterator[Passage]:
    """Each row, with every cell after its heading. A numbered row has its `scores`."""
    head, body = cells_in(table, "thead"), cells_in(table, "tbody")
    columns = sorted({column for row in (*head, *body) for column in row})
    headings = [_joined((row[column] for row in head if column in row), ", ") for column in columns]
    rows = [[_text(row[column].children) if column in row else "" for column in columns] for row in body]
    across = [row for row in (headings, *rows) if any(row)]
    if len(across) == 2 and _runs_across(*across):
        for scores, text in zip(*across, strict=True):
            if _range(scores):
                heading = "" if _range(across[0][0]) else across[0][0]
                yield _row([_Cell(heading, scores), _Cell("", text)])._replace(on_page=text)
        return
    if not rows or _range(headings[0]):  # What looks like the headings is the first row.
        yield _row([_Cell("", text) for text in headings])
        headings = [""] * len(columns)
    starts = _side_by_side(headings, rows)
    for start, end in zip(starts, (*starts[1:], len(columns)), strict=True):
        for cells, texts in zip(body, rows, strict=True):
            # A merged cell is given once, with all the headings that it stands under.
            owners = [id(cells.get(column)) for column in columns]
            merged = ([*run] for _, run in groupby(range(start, end), owners.__getitem__))
            yield _row([_Cell(" / ".join(dict.fromkeys(headings[at] for at in run)), texts[run[0]]) for run in merged])


def _text(nodes: Nodes) -> str:
    """The plain words, in which a picture of a numbered die is its number."""
    numbers = (plain(node.children) if isinstance(node, DieFace) else "" for node in nodes)
    return plain(number if number.isdecimal() else node for node, number in zip(nodes, numbers, strict=True))


def _joined(cells: Iterator[Element], separator: str) -> str:
    return separator.join(dict.fromkeys(filter(None, (_text(cell.children) for cell in cells))))


def _runs_across(first: Sequence[str], second: Sequence[str]) -> bool:
    """Whether the first row of a table is scores, and the second is their results."""
    return len(first) > 2 and all(map(_range, first[1:])) and not any(map(_range, second))


def _side_by_side(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> list[int]:
    """The first column of each part of a table whose numbers carry on in further columns: 1 to 5, then 6 to 10."""

    def numbers(column: int) -> list[Range | None]:
        return [_range(row[column]) for row in rows if row[column]]

    starts = [at for at in range(len(headings) - 1) if headings[at] == headings[0] and numbers(at) and all(numbers(at))]
    firsts = [numbers(at)[0] for at in starts]
    is_repeated = any(one == other for one, other in combinations(firsts, 2))
    return starts if starts[:1] == [0] and not is_repeated else [0]


def _row(cells: Sequence[_Cell]) -> Passage:
    filled = [cell for cell in cells if cell.text]
    text = " · ".join(f"{cell.heading.rstrip(' :')}: {cell.text}" if cell.heading else cell.text for cell in filled)
    scores = _scores(cells[0].text, WITH_DICE if _DICE.search(cells[0].heading) else NUMBERED) if cells else None
    return Passage(text, on_page=" ".join(cell.text for cell in filled)[:40], scores=scores)


def _scores(text: str, likelihood: float) -> Scores | None:
    found = _range(text)
    return Scores(found.low, found.high, likelihood) if found else None


def _range(text: str) -> Range | None:
    """The scores that a cell names, if they run on without a gap, as `4/5` does."""
    ranges = ranges_in(text)
    is_unbroken = all(one.high is not None and one.high + 1 == other.low for one, other in pairwise(ranges))
    return Range(ranges[0].low, ranges[-1].high) if ranges and is_unbroken else None
