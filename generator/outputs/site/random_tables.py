"""Finds the tables that can be rolled on: those in tables.yaml that have `dice`, and Markdown tables that name dice.

A button that rolls the wrong dice is worse than none. So dice that are not in a column's own heading are used only if
the column has a row for each of their scores, and for no others.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, takewhile
from typing import NamedTuple

from generator.model.tables import Range, Table
from generator.model.text import Address, Block, DieFace, Element, Heading, Node, Nodes, plain
from generator.model.words import Words
from generator.outputs.site.table_dice import (
    NamedDice,
    as_rolled,
    dice_named_in,
    ranges_in,
    scores_of,
    with_zero_on_top,
)

# The dice of a table that only says "Roll". With few rows, it could as well be for the best of several dice.
_USUAL_DICE = "d4 d6 d8 d10 d12 d20 d100 2d6 3d6 d66"
_FEWEST_ROWS_TO_GUESS = 4
_MOST_WORDS_IN_A_PROMPT = 3
_HOLDERS = ("blockquote", "ul", "ol", "li", "callout")


class Cell(NamedTuple):
    """`row` and `column` are its place in the table's HTML. No `column` is the whole row, and no `row` is not shown."""

    nodes: Nodes = ()
    row: int | None = None
    column: int | None = None
    heading: str = ""

    @property
    def text(self) -> str:
        """Its words, in which a picture of a die stands for the number on it."""
        return plain(plain(node.children) if isinstance(node, DieFace) else node for node in self.nodes)


class Result(NamedTuple):
    """One row of a table. `key` is the cell with its `ranges`, and `cells` say what happens."""

    ranges: tuple[Range, ...]
    key: Cell
    cells: tuple[Cell, ...]


@dataclass(frozen=True)
class Lookup:
    """One way to roll on a table, which gets a button. `about` tells it from others with the same `label`."""

    label: str
    dice: str
    results: tuple[Result, ...]
    takes_modifier: bool = False
    about: str = ""

    @property
    def is_word_lists(self) -> bool:
        """Whether it is several columns of a few words each, such as names, which may be rolled one by one."""
        widths = {len(result.cells) for result in self.results}
        texts = (cell.text for result in self.results for cell in result.cells)
        are_prompts = (len(text.split()) <= _MOST_WORDS_IN_A_PROMPT and not re.search(r"\d", text) for text in texts)
        return len(widths) == 1 and min(widths) > 1 and all(are_prompts)


@dataclass(frozen=True, kw_only=True)
class RandomTable(Block):
    """Stands just before a table that can be rolled on, and is shown as its buttons."""

    lookups: tuple[Lookup, ...]

    def parts(self) -> Nodes:
        return ()

    def shows(self) -> tuple[Address, ...]:
        return ()


def from_table(table: Table) -> RandomTable:
    """A table from tables.yaml that has `dice`. Its HTML has a row of headings, and no hidden rows."""
    shown = [row for row in table.rows if not row.hidden]
    results = []
    for row in table.rows:
        if row.range:
            place = None if row.hidden else shown.index(row) + 1
            name: Nodes = (Element((row.name,), tag="strong"),) if row.name else ()
            between: Nodes = (Element(tag="br"),) if row.name and row.text else ()
            cell = Cell((*name, *between, *row.text.inline), place)
            results.append(Result((row.range,), Cell((str(row.range),), place), (cell,)))
    is_beyond_dice = any(row.range and row.chance == 0 for row in table.rows)
    return RandomTable(lookups=(Lookup(table.dice, table.dice, tuple(results), is_beyond_dice),))


def with_random_tables(nodes: Nodes, words: Words) -> Nodes:
    """Put a `RandomTable` before each Markdown table that can be rolled on, here or inside a list or a quotation."""
    found: list[Node | str] = []
    headings: list[Heading] = []
    for node in nodes:
        if isinstance(node, Heading):
            headings = [*(one for one in headings if one.level < node.level), node]
        elif isinstance(node, Element) and node.tag == "table":
            before = [one for one in found[-1:] if isinstance(one, Element) and one.tag in ("p", "title")]
            captions = [plain((one,)) for one in (*before, *reversed(headings))]
            if lookups := _lookups(node, captions, words):
                found.append(RandomTable(lookups=lookups))
        elif isinstance(node, Element) and node.tag in _HOLDERS:
            found.append(replace(node, children=with_random_tables(node.children, words)))
            continue
        found.append(node)
    return tuple(found)


Grid = list[list[Cell]]


def _lookups(table: Element, captions: list[str], words: Words) -> tuple[Lookup, ...]:
    """Try the table as it stands and then on its side, with its headings in the first row, the second or none."""
    grid = _grid(table)
    if found := _six_by_six(grid, words):
        return (found,)
    for rows in (grid, [list(column) for column in zip(*grid, strict=True)]):
        starts_with_ranges = any(ranges_in(cell.text) for row in rows[:1] for cell in row)
        for start in (1, 0) if starts_with_ranges else (1, 2):
            if len(rows) > start + 1:
                headings = [cell.text for cell in rows[start - 1]] if start else [""] * len(rows[0])
                above = [" ".join(cell.text for cell in row) for row in rows[:start]]
                if lookups := _Columns(headings, rows[start:], [*above, *captions], words).lookups():
                    return lookups
    return ()


def _grid(table: Element) -> Grid:
    """The cells, with empty ones to make every row as long as the longest. Empty if a cell spans several rows."""
    sections = (one.children if one.tag != "tr" else (one,) for one in table.children if isinstance(one, Element))
    rows = (row for section in sections for row in section if isinstance(row, Element) and row.tag == "tr")
    grid: Grid = []
    for number, row in enumerate(rows):
        grid.append([])
        for column, cell in enumerate(one for one in row.children if isinstance(one, Element)):
            spans = dict(cell.attributes)
            if spans.get("rowspan", "1") != "1":
                return []
            grid[-1] += [Cell(cell.children, number, column), *[Cell()] * (int(spans.get("colspan", 1)) - 1)]
    width = max(map(len, grid), default=0)
    return [[*row, *[Cell()] * (width - len(row))] for row in grid] if width else []


def _six_by_six(grid: Grid, words: Words) -> Lookup | None:
    """A table with d66 in its corner, whose rows are for the first die and whose columns are for the second."""
    sides = [str(side) for side in range(1, 7)]
    if not grid or [cell.text for cell in grid[0][1:]] != sides or [row[0].text for row in grid[1:]] != sides:
        return None
    named = [one for one in dice_named_in(grid[0][0].text, words.language) if one.expression == "d66"]
    results = tuple(
        Result((Range(10 * tens + units, 10 * tens + units),), Cell(), (grid[tens][units],))
        for tens in range(1, 7)
        for units in range(1, 7)
    )
    return Lookup(named[0].label, "10 * d6 + d6", results) if named else None


class _Columns:
    """One reading of a table, as `rows` under `headings`. `captions` are the texts above it, nearest first."""

    def __init__(self, headings: list[str], rows: Grid, captions: list[str], words: Words) -> None:
        self.headings, self.rows, self.captions, self.language = headings, rows, captions, words.language
        self.roll_words = {
            "roll",
            "die roll",
            "dice roll",
            words("throw-button").casefold(),
            words("a-roll").casefold(),
        }
        self.named = [dice_named_in(heading, words.language) for heading in headings]

    def lookups(self) -> tuple[Lookup, ...]:
        keys = [column for column in range(len(self.headings)) if self._is_key(column)]
        # A long list may be wrapped into several pairs of columns.
        is_wrapped = len(keys) > 1 and not _overlap(self._ranges(keys))
        if is_wrapped and (lookups := self._rolled(keys, keys)):
            return tuple(lookups)
        keys = [column for column in keys if self._dice([column])]
        return tuple(lookup for column in keys for lookup in self._rolled([column], keys))

    def _is_key(self, column: int) -> bool:
        """Whether a column holds ranges, under a heading that names dice or says next to nothing."""
        heading = self.headings[column].casefold()
        if not (self.named[column] or heading in ("", "#") or heading in self.roll_words):
            return False
        texts = [text for row in self.rows if (text := row[column].text)]
        return bool(texts) and 3 * sum(bool(ranges_in(text)) for text in texts) >= 2 * len(texts)

    def _ranges(self, columns: Sequence[int]) -> list[list[Range]]:
        return [ranges for column in columns for row in self.rows if (ranges := ranges_in(row[column].text))]

    def _dice(self, columns: Sequence[int]) -> list[NamedDice]:
        """The dice to roll for these columns of ranges: from the first one's heading, or else from a caption."""
        rows, first = self._ranges(columns), columns[0]
        if len(rows) < 2:
            return []
        if named := self.named[first]:
            # Further along, "Hit dice (d8)" may head numbers that are not rolls at all.
            is_trusted = first == 0 or (self.headings[first] == named[0].label and not _overlap(rows))
            return [one for one in named if _fits(one, rows) or (is_trusted and _mostly_fits(one, rows))]
        said = self.headings[first] or " ".join(self.captions[:1])
        is_roll = not self.roll_words.isdisjoint(re.findall(r"\w+", said.casefold()))
        is_closed = all(None not in (one.low, one.high) for ranges in rows for one in ranges)
        guesses = [_USUAL_DICE] if is_roll and is_closed and len(rows) >= _FEWEST_ROWS_TO_GUESS else []
        for caption in (*self.captions, *guesses):
            if fitting := [one for one in dice_named_in(caption, self.language) if _fits(one, rows)]:
                return fitting if len(fitting) == 1 else []
        return []

    def _rolled(self, columns: Sequence[int], keys: Sequence[int]) -> list[Lookup]:
        """A lookup for each of the dice that these columns can be rolled with. `keys` are all the columns of ranges."""
        results = [result for column in columns for result in self._results(column, keys)]
        if not any(result.cells for result in results):
            return []
        written, offered = [list(result.ranges) for result in results], self._dice(columns)
        about = self._about(columns[0], keys) if len(columns) < len(keys) else ""
        lookups = []
        for one in offered:
            rows = with_zero_on_top(written, one.expression)
            aliased = tuple(result._replace(ranges=tuple(row)) for result, row in zip(results, rows, strict=True))
            takes_modifier = one.adds_more or not any(_reaches_every_row(other, written) for other in offered)
            lookups.append(Lookup(one.label, as_rolled(one.expression, written), aliased, takes_modifier, about))
        return lookups

    def _about(self, key: int, keys: Sequence[int]) -> str:
        """What one of several columns of ranges is for: the rest of its heading, or else that of its results."""
        rest = self.headings[key]
        for one in self.named[key]:
            rest = rest.replace(one.label, "")
        return rest.strip(" ():") or " / ".join(filter(None, (self.headings[one] for one in self._beside(key, keys))))

    def _beside(self, key: int, keys: Sequence[int]) -> list[int]:
        """The columns that hold a key's results. They follow it, unless the table ends with ranges."""
        others = [column for column in range(len(self.headings)) if column not in keys]
        if len(keys) == 1:
            return others
        step = -1 if len(self.headings) - 1 in keys else 1
        ahead = [column for column in others[::step] if (column - key) * step > 0]
        run = takewhile(lambda pair: pair[1] == ahead[0] + pair[0] * step, enumerate(ahead))
        return sorted(column for _, column in run)

    def _results(self, key: int, keys: Sequence[int]) -> list[Result]:
        """A row with nothing in the key's column continues the row above."""
        results: list[Result] = []
        beside, continues = self._beside(key, keys), False
        for row in self.rows:
            cells = tuple(row[one]._replace(heading=self.headings[one]) for one in beside if row[one].nodes)
            if ranges := ranges_in(row[key].text):
                results.append(Result(tuple(ranges), row[key], cells))
            elif continues and not row[key].nodes:
                results[-1] = results[-1]._replace(cells=results[-1].cells + cells)
            continues = bool(ranges) or (continues and not row[key].nodes)
        return results


def _scores_and_ranges(named: NamedDice, rows: list[list[Range]]) -> tuple[frozenset[int], list[Range]]:
    ranges = [one for row in with_zero_on_top(rows, named.expression) for one in row]
    return scores_of(as_rolled(named.expression, rows)), ranges


def _fits(named: NamedDice, rows: list[list[Range]]) -> bool:
    """Whether each score of the dice has exactly one row, and no row names a number that they cannot give."""
    scores, ranges = _scores_and_ranges(named, rows)
    ends = {end for one in ranges for end in (one.low, one.high) if end is not None}
    return ends <= scores and all(sum(score in one for one in ranges) == 1 for score in scores)


def _mostly_fits(named: NamedDice, rows: list[list[Range]]) -> bool:
    """Whether at least half of the scores have a row, or something is added that may bring them to one."""
    scores, ranges = _scores_and_ranges(named, rows)
    covered = sum(any(score in one for one in ranges) for score in scores)
    return bool(scores) and (named.adds_more or 2 * covered >= len(scores))


def _reaches_every_row(named: NamedDice, rows: list[list[Range]]) -> bool:
    """False if a row is beyond the dice, or is open at one end as `10+` is. Either suggests a modifier."""
    scores, ranges = _scores_and_ranges(named, rows)
    return all(None not in (one.low, one.high) and any(score in one for score in scores) for one in ranges)


def _overlap(rows: Iterable[list[Range]]) -> bool:
    ranges = sorted((one for row in rows for one in row), key=lambda one: (one.low is not None, one.low))
    return any(one.overlap(other) for one, other in pairwise(ranges))
