"""Values that know where they came from. YAML, JSON and spreadsheets all become these."""

from dataclasses import dataclass, field

from generator.diagnostics import Place
from generator.load.files.folder import Source


@dataclass(slots=True, eq=False, repr=False)
class Scalar:
    """A single value, always as text. `doubt` is a warning and its hint, reported if a field reads the value.

    With `is_wrong`, that warning is an error. `keeps_lines` is off when its lines are not those of the file.
    `is_null` marks a bare `null` or `~`, which is text in our own files and no value in another program's.
    `emphasised` is for prose fields: the text of a workbook's cell, with its bold and italic characters marked.
    `joined_from` has the places of the values that this text was put together from.
    """

    text: str
    place: Place
    source: Source | None = None
    doubt: tuple[str, str] | None = None
    is_wrong: bool = False
    keeps_lines: bool = True
    is_null: bool = False
    emphasised: str = ""
    joined_from: tuple[Place, ...] = ()

    def find(self, typed: str, line: int = 0) -> Place:
        """Where `typed` stands, looking from a line of this value."""
        if self.source is None:
            return self.place
        start, line = self.place.line - 1, line if self.keeps_lines else 0
        return self.source.find(typed, start + line, 0 if line else self.place.column - 1)


@dataclass(slots=True, eq=False, repr=False)
class Sequence:
    place: Place
    items: "list[Node]" = field(default_factory=list)


@dataclass(slots=True, eq=False, repr=False)
class Mapping:
    place: Place
    pairs: "dict[str, tuple[Scalar, Node]]" = field(default_factory=dict)


@dataclass(slots=True, eq=False, repr=False)
class Broken:
    """Stands for a value whose fault has been reported, so that nothing more is said about it."""

    place: Place


Node = Scalar | Sequence | Mapping | Broken


def is_empty(node: Node) -> bool:
    return isinstance(node, Scalar) and not node.text.strip()
