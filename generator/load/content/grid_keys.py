"""The values that only a box's `grid` has: how many cells there are, and which ones `only` names."""

import re
from dataclasses import dataclass
from typing import Any

from generator.diagnostics import Place, Problem
from generator.load import limits
from generator.load.context import Context
from generator.load.fields.scalars import Integer
from generator.load.fields.shapes import Fields, ListOf, Schema, Shape
from generator.load.files.nodes import Mapping, Node, Sequence
from generator.model.grids import Cell

_RANGE = r"(\d{1,6})(?: ?[-–] ?(\d{1,6}))?"
_NAMED = re.compile(rf"(?:cells? )?{_RANGE}|(?:rows? {_RANGE})? ?(?:columns? {_RANGE})?")


class CellCount(Shape):
    """A number of rows or columns, or a list of the number of cells in each."""

    number = Integer(0, limits.GRID_CELLS)
    lengths = ListOf(Integer(1, limits.GRID_CELLS), least=1)

    def convert(self, node: Node, context: Context) -> Any:
        return (self.lengths if isinstance(node, Sequence) else self.number).convert(node, context)

    def schema(self) -> Schema:
        return self.lengths.schema()


@dataclass(frozen=True)
class CellNames:
    """One item of a key of `only`. Each range that is given must hold the cell's number, row or column."""

    typed: str
    place: Place
    ranges: tuple[range | None, ...]

    def has(self, cell: Cell) -> bool:
        numbers = cell.number, cell.row, cell.column
        return all(wanted is None or number in wanted for number, wanted in zip(numbers, self.ranges, strict=True))


def _cell_names(typed: str, place: Place) -> CellNames:
    found = _NAMED.fullmatch(" ".join(typed.lower().split()))
    if not found or not found[0]:
        hint = "Write a cell's number, a list such as `1, 4, 9-12`, `row 2`, `column 3` or `row 2 column 3`."
        raise Problem(f"`{typed[:60]}` does not name a cell", hint, place)
    ends = zip(found.groups()[::2], found.groups()[1::2], strict=True)
    return CellNames(typed, place, tuple(range(int(one), int(last or one) + 1) if one else None for one, last in ends))


@dataclass(eq=False)
class Only(Shape):
    """Changes to named cells, as `Fields` whose values are pairs of the names and what `change` read."""

    change: Shape

    def convert(self, node: Node, context: Context) -> Fields:
        if not isinstance(node, Mapping):
            raise Problem("`only` takes cells and their changes", "Write only: {1: {text: Start}, 7: false}.")
        if len(node.pairs) > limits.GRID_CELLS:
            raise Problem(f"`only` is over the limit of {limits.GRID_CELLS} changes", "Name several cells at once.")
        changes = Fields(node.place)
        for typed, (key, value) in node.pairs.items():
            names = tuple(_cell_names(part.strip(), key.place) for part in typed.split(","))
            change = self.change.read(value, context)
            changes.nodes[typed] = key
            changes.put(typed, None if change is None else (names, change))
        return changes

    def schema(self) -> Schema:
        return {"type": "object", "additionalProperties": self.change.schema()}
