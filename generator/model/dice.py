"""A game's own dice."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from generator import dice
from generator.diagnostics import Place

# What is on one face: numbers, and symbols as they were typed.
Marks = tuple[int | str, ...]


@dataclass(frozen=True)
class Die:
    """`icons` has the icon of each symbol that has one. Any other is shown as a word."""

    id: str
    name: str
    faces: tuple[Marks, ...]
    colour: str = ""
    icons: Mapping[str, str] = field(default_factory=dict)
    place: Place | None = field(default=None, repr=False, compare=False)

    @property
    def piece(self) -> dice.Piece:
        return dice.Piece(self.id, self.name, tuple(map(dice.Face.showing, self.faces)))

    def icon(self, mark: int | str) -> str:
        return self.icons.get(dice.symbol_name(mark), "") if isinstance(mark, str) else ""


def as_written(mark: int | str) -> str:
    return mark if isinstance(mark, str) else str(mark).replace("-", "−")
