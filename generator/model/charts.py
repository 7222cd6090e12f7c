"""Computed odds or counts of cards, laid out as a table that is also a chart."""

from dataclasses import dataclass, field
from typing import Literal

from generator.model.rolls import Measure
from generator.model.text import Address, Block, Nodes, Prose


@dataclass(frozen=True)
class ChartRow:
    label: str
    cells: tuple[Measure, ...]
    totals: tuple[Measure, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Chart(Block):
    """A `stack` has a column for each outcome, a `grid` one for each value of an input, and `bars` just one.
    A `tally` counts cards. It is drawn as a grid if it has `totals`, and otherwise as bars.

    `tones` go with a stack's columns. `measured` says what a grid's cells are; `roll` is the roll to explore.
    """

    shape: Literal["stack", "grid", "bars", "tally"]
    title: str
    row_heading: str
    columns: tuple[str, ...]
    rows: tuple[ChartRow, ...]
    totals: tuple[str, ...] = ()
    tones: tuple[str, ...] = ()
    column_heading: str = ""
    measured: str = ""
    note: Prose = field(default_factory=Prose)
    roll: str = ""

    def parts(self) -> Nodes:
        return (self.title, *self.note.nodes)

    def shows(self) -> tuple[Address, ...]:
        return (Address("roll", self.roll),) if self.roll else ()

    def summary(self) -> Nodes:
        return (f"[{self.title}]", *self.note.nodes)
