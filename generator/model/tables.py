"""Outcome tables and random tables."""

import re
from dataclasses import dataclass, field
from fractions import Fraction

from generator.diagnostics import Problem
from generator.model.text import Address, Block, Nodes, Prose

_NUMBER = r"([+-]?[0-9]{1,9})"
_RANGE = re.compile(rf"{_NUMBER} ?(?:(?:-|to) ?{_NUMBER}|(\+|or more)|(-|or less))?")
_DASHES = str.maketrans("–—−‑", "----")


@dataclass(frozen=True)
class Range:
    """Scores from `low` to `high`; None leaves that end open."""

    low: int | None
    high: int | None

    @staticmethod
    def parse(text: str) -> "Range":
        match = _RANGE.fullmatch(" ".join(text.lower().translate(_DASHES).split()))
        if not match:
            raise Problem(f"`{text}` is not a range", "Write 3, 4-5, -3 to -1, 10+, 6-, 6 or less, or 1 or more.")
        first, last, upwards, downwards = match.groups()
        if last and int(last) < int(first):
            raise Problem(f"the range `{text}` runs backwards", f"Write `{last} to {first}`.")
        return Range(None if downwards else int(first), None if upwards else int(last or first))

    def __contains__(self, score: int) -> bool:
        return (self.low is None or self.low <= score) and (self.high is None or score <= self.high)

    def overlap(self, other: "Range") -> "Range | None":
        low = max((end for end in (self.low, other.low) if end is not None), default=None)
        high = min((end for end in (self.high, other.high) if end is not None), default=None)
        return None if low is not None and high is not None and low > high else Range(low, high)

    def __str__(self) -> str:
        low, high = (str(end).replace("-", "−") for end in (self.low, self.high))
        if self.low is None:
            return f"≤{high}"
        if self.high is None:
            return f"{low}+"
        if self.low == self.high:
            return low
        return f"{low} … {high}" if self.low < 0 else f"{low}–{high}"


@dataclass(frozen=True)
class Row:
    """`chance` is set when the table has dice of its own."""

    id: str
    name: str
    range: Range | None = None
    tone: str = ""
    text: Prose = field(default_factory=Prose)
    chance: Fraction | None = None
    hidden: bool = False


@dataclass(frozen=True)
class Table:
    id: str
    name: str
    rows: tuple[Row, ...]
    dice: str = ""
    text: Prose = field(default_factory=Prose)

    @property
    def address(self) -> Address:
        return Address("table", self.id)

    def row_address(self, row: Row) -> Address:
        return Address("row", row.id, self.id)


@dataclass(frozen=True, kw_only=True)
class TableBlock(Block):
    table: Table

    def parts(self) -> Nodes:
        rows = (node for row in self.table.rows for node in (row.name, *row.text.nodes))
        return (self.table.name, *self.table.text.nodes, *rows)

    def shows(self) -> tuple[Address, ...]:
        return (self.table.address,)

    def summary(self) -> Nodes:
        return (f"[{self.table.name}]",)
