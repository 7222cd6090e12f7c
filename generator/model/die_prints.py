"""A game's own die, to be made at home."""

from dataclasses import dataclass
from typing import ClassVar

from generator.model.dice import Die, Marks
from generator.model.prints import Tokens

# The numbers of sides that dice are made with. Four is left to eight, since a pyramid has no face on top.
SOLIDS = (6, 8, 10, 12, 20)


@dataclass(frozen=True, kw_only=True)
class DiePrint(Tokens):
    """Stickers or fold-up dice, which are cut out, dealt and exported as tokens are. `size` has one edge of a face."""

    count_word: ClassVar[str] = ""
    die: Die
    folds: bool
    copies: int

    @property
    def sides(self) -> tuple[Marks, ...]:
        """The die's faces, repeated evenly to fill a solid if they can be."""
        faces = self.die.faces
        if len(faces) == 4 and not self.folds:
            return faces
        return next((faces * (solid // len(faces)) for solid in SOLIDS if solid % len(faces) == 0), faces)

    @property
    def count(self) -> int:
        return self.copies * (1 if self.folds else len(self.sides))
