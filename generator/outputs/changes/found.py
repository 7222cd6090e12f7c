"""What a comparison finds."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from generator.model.prints import Deck, Tokens

Status = Literal["added", "removed", "renamed", "changed"]


@dataclass(frozen=True)
class Edit:
    """One field or paragraph. Where `before` and `after` are the same, a picture of that name has changed."""

    field: str
    label: str
    before: str
    after: str


@dataclass(frozen=True)
class Change:
    """Something with a name. `group` is the heading that it is listed under. One that is added has no `old_name`."""

    type: str
    id: str
    group: str
    status: Status
    name: str
    old_name: str = ""
    edits: tuple[Edit, ...] = ()


@dataclass(frozen=True)
class Move:
    """A chance that is not what it was; or, with `is_mean`, an average."""

    outcome: str
    before: Fraction
    after: Fraction
    is_mean: bool = False


@dataclass(frozen=True)
class MovedOdds:
    """Of a roll with those `inputs`, or of a table that has dice."""

    id: str
    name: str
    inputs: str
    moves: tuple[Move, ...]


@dataclass(frozen=True)
class Pile:
    """Copies of one card. `number` is as it is printed on them. With `is_part`, its other copies stay as they are."""

    name: str
    number: str
    copies: int
    is_part: bool = False


@dataclass(frozen=True)
class Recut:
    """What to do to one deck. `copies` has how many of each of `source`'s entries or tokens to print.

    A deck that is gone has no `source`.
    """

    id: str
    name: str
    source: Deck | Tokens | None
    copies: tuple[int, ...]
    blanks: int
    put_in: tuple[Pile, ...]
    take_out: tuple[Pile, ...]
    is_all_new: bool
    is_all_gone: bool


@dataclass(frozen=True)
class Changes:
    """`since` is what readers know the old edition as."""

    since: str
    old_version: str
    changes: tuple[Change, ...]
    odds: tuple[MovedOdds, ...]
    recuts: tuple[Recut, ...]

    def __bool__(self) -> bool:
        return bool(self.changes or self.odds or self.recuts)
