"""The engine's input, a `Mechanic`, and its result, `Odds`."""

from dataclasses import dataclass, field
from fractions import Fraction

from .pieces import Pieces


@dataclass(frozen=True)
class Band:
    """The range of scores that give an outcome. None means that there is no limit at that end."""

    outcome: str
    low: int | None
    high: int | None

    def covers(self, score: int) -> bool:
        return (self.low is None or self.low <= score) and (self.high is None or score <= self.high)


@dataclass(frozen=True)
class Mechanic:
    """A roll as written. `lets` holds (name, expression) and `first` holds (condition, outcome)."""

    score: str
    lets: tuple[tuple[str, str], ...] = ()
    first: tuple[tuple[str, str], ...] = ()
    outcomes: tuple[str, ...] = ()
    bands: tuple[Band, ...] = ()
    pieces: Pieces = field(default_factory=Pieces)

    @property
    def expressions(self) -> tuple[str, ...]:
        return (self.score, *(text for _, text in self.lets), *(when for when, _ in self.first))


@dataclass(frozen=True)
class Odds:
    """An exact distribution.

    `scores` always sums to 1, and so does `outcomes` unless some scores are `uncovered`. Explosions are
    stopped after a number of rolls; `truncated` is the chance that one would have gone on, and no chance
    here is further than that from its value with endless explosions. `work` counts the steps that it took.
    """

    meaning: str
    scores: dict[int, Fraction]
    outcomes: dict[str, Fraction]
    mean: Fraction
    truncated: Fraction = Fraction(0)
    uncovered: tuple[int, ...] = ()
    notes: tuple[str, ...] = ()
    work: int = field(default=0, repr=False, compare=False)
