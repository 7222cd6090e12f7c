"""The one exception that this package raises."""

from typing import NamedTuple


class DiceError(Exception):
    """A mistake at character `position` (from 0) of `source`, which is the named `part` of a roll."""

    def __init__(self, message: str, hint: str = "", source: str = "", position: int = 0, part: str = "") -> None:
        super().__init__(message, hint, source, position, part)
        self.message = message
        self.hint = hint
        self.source = source
        self.position = position
        self.part = part

    def __str__(self) -> str:
        return self.message


class Place(NamedTuple):
    """Where a term was written. Nodes keep it, since some mistakes show only while the odds are calculated."""

    source: str = ""
    position: int = 0
    part: str = ""

    def error(self, message: str, hint: str = "") -> DiceError:
        return DiceError(message, hint, *self)
