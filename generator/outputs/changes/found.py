"""The results of comparing two editions."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from generator.model.prints import Deck, Tokens

Status = Literal["added", "removed", "renamed", "changed"]


@dataclass(frozen=True)
class Edit:
    """A change to one field or paragraph. If `before` equals `after`, it names a picture whose content changed."""

    field: str
    label: str
    before: str
    after: str


@dataclass(frozen=True)
class Change:
    """A change to an entry, section, table or other named thing.

    `group` is the heading that it is listed under. `old_name` is empty if it was added.
    """

    type: str
    id: str
    group: str
    status: Status
    name: str
    old_name: str = ""
    edits: tuple[Edit, ...] = ()


@dataclass(frozen=True)
class Move:
    """An outcome's chance before and after. With `is_mean`, the figures are a roll's mean score instead."""

    outcome: str
    before: Fraction
    after: Fraction
    is_mean: bool = False


@dataclass(frozen=True)
class MovedOdds:
    """The odds that changed for one roll or table. `inputs` describes the roll's inputs that they are for."""

    id: str
    name: str
    inputs: str
    moves: tuple[Move, ...]


@dataclass(frozen=True)
class Pile:
    """Some copies of one card. `number` is the one printed on it. `is_part` says that the deck has other copies."""

    name: str
    number: str
    copies: int
    is_part: bool = False


@dataclass(frozen=True)
class Recut:
    """The cards to put into one deck and to take out of it.

    `copies` has how many of each of `source`'s entries or tokens to print. A deck that was removed has no `source`.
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
    """Everything that changed. `since` is the old edition's name for readers: its version, if it has its own."""

    since: str
    old_version: str
    changes: tuple[Change, ...]
    odds: tuple[MovedOdds, ...]
    recuts: tuple[Recut, ...]

    def __bool__(self) -> bool:
        return bool(self.changes or self.odds or self.recuts)
