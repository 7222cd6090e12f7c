"""A game's rolls, and the questions that can be asked of them."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache
from itertools import chain
from math import prod

from generator import dice
from generator.diagnostics import Place, Problem, suggest
from generator.model.tables import Range, Row
from generator.model.text import Address, Prose
from generator.model.words import Words

Inputs = Mapping[str, int | str]
# What a roll's page can offer. A repeat roll answers every number of rolls in one calculation, so it can afford more.
MOST_COMBINATIONS, MOST_ANSWERS = 2_000, 50_000
# The site works out every roll in a comparison again whenever an input changes.
MOST_COMPARED = 12


@dataclass(frozen=True)
class Input:
    """`choices` holds every value of an integer input, and the suggested pools of a dice input."""

    name: str
    label: str
    default: int | str
    choices: Sequence[int] | Sequence[str]

    @property
    def is_dice(self) -> bool:
        return isinstance(self.default, str)

    def read(self, text: str) -> int | str:
        if self.is_dice:
            return text
        digits = text.replace("−", "-")
        if re.fullmatch(r"[+-]?[0-9]{1,9}", digits) and int(digits) in self.choices:
            return int(digits)
        if isinstance(self.choices, range):
            allowed = f"a whole number from {self.choices[0]} to {self.choices[-1]}"
        else:
            allowed = f"one of {', '.join(map(str, self.choices))}"
        raise Problem(f"`{self.name}` cannot be `{text}`", f"Give {allowed}.")

    def show(self, value: int | str) -> str:
        """A value as players write it: with its sign, if the input is a modifier."""
        if isinstance(value, str):
            return value
        signed = value and any(isinstance(choice, int) and choice < 0 for choice in self.choices)
        return f"{value:+}".replace("-", "−") if signed else str(value)


@dataclass(frozen=True)
class Repeat:
    """`names` are those of the outcomes in `steps`, by their ids."""

    start: str
    steps: Mapping[str, int]
    names: tuple[tuple[str, str], ...] = field(default=(), repr=False)


@dataclass(frozen=True)
class Baseline:
    """The words for a comparison: its `name` and `text`, and the `label` of the row that gains are measured from."""

    name: str = ""
    label: str = ""
    text: Prose = field(default_factory=Prose)


@dataclass(frozen=True)
class Roll:
    """For a `repeat` roll, `mechanic` is that of the roll repeated.

    A roll with `compare` is the baseline of its comparison. `cost` is shown beside a roll's name there.
    """

    id: str
    name: str
    inputs: Mapping[str, Input]
    mechanic: dice.Mechanic
    outcomes: tuple[Row, ...] = ()
    table: str = ""
    repeat: Repeat | None = None
    explorer: bool = True
    text: Prose = field(default_factory=Prose)
    cost: Prose = field(default_factory=Prose)
    compare: Baseline | None = None
    place: Place | None = field(default=None, repr=False, compare=False)

    @property
    def address(self) -> Address:
        return Address("roll", self.id)

    @property
    def good(self) -> list[str]:
        """The outcomes that count as succeeding."""
        return [outcome.id for outcome in self.outcomes if outcome.tone == "good"]

    @property
    def uses_count(self) -> bool:
        """Whether the roll that is repeated, or the counter's start, may itself depend on the number of rolls."""
        return any(
            "rolls" in part.lower() for part in (*self.mechanic.expressions, self.repeat.start if self.repeat else "")
        )

    @property
    def held_inputs(self) -> list[str]:
        """The inputs that its page holds at their defaults, widest first, so that the rest are within the limits."""
        sizes, held = {name: len(one.choices) for name, one in self.inputs.items() if self.explorer}, []
        shares = self.repeat and not self.uses_count
        while prod(sizes.values()) > min(MOST_ANSWERS, MOST_COMBINATIONS * (sizes.get("rolls", 1) if shares else 1)):
            held.append(max(reversed(sizes), key=sizes.__getitem__))
            del sizes[held[-1]]
        return held

    def input(self, name: str) -> Input:
        if name.lower() not in self.inputs:
            hint = suggest(name, self.inputs, "It has no inputs.")
            raise Problem(f"the roll `{self.id}` has no input `{name}`", hint)
        return self.inputs[name.lower()]

    def read_inputs(self, settings: Sequence[str]) -> dict[str, int | str]:
        """Read settings written as `name=value`."""
        values: dict[str, int | str] = {}
        for setting in settings:
            name, equals, text = setting.partition("=")
            if not equals:
                raise Problem(f"`{setting}` is not an input", "Write each input as name=value, with no spaces.")
            found = self.input(name)
            if found.name in values:
                raise Problem(f"`{name}` is given twice", "Keep one of them.")
            values[found.name] = found.read(text)
        return values

    def with_defaults(self, values: Inputs) -> dict[str, int | str]:
        return {name: values.get(name, one.default) for name, one in self.inputs.items()}

    def odds(self, values: Inputs) -> dice.Odds:
        values = self.with_defaults(values)
        if self.repeat:
            return dice.repeat_odds(*self.counter(values), int(values["rolls"]))
        return _odds(self.mechanic, tuple(values.items()))

    @property
    def example(self) -> str:
        """The default inputs with their labels, such as `Crew 3d6, Sea state 2`."""
        return ", ".join(f"{one.label} {one.show(one.default)}" for one in self.inputs.values())

    def meaning(self, words: Words) -> str:
        """Describe the roll with its default inputs. English uses the ids, and other languages the translated names."""
        values, phrases = self.with_defaults({}), words.phrases
        labels = {name: one.label for name, one in self.inputs.items()}
        names = (
            {}
            if words.is_english
            else {row.id: row.name for row in self.outcomes} | dict(self.repeat.names if self.repeat else ()) | labels
        )
        if not self.repeat:
            return dice.describe(self.mechanic, values, phrases, names)
        step = dice.describe(self.mechanic, dict(_used(self.mechanic, values)), phrases, names)
        _, steps, start = self.counter(values)
        return dice.describe_repeat(step, steps, start, int(values["rolls"]), phrases, names)

    def counter(self, values: Inputs) -> tuple[dice.Odds, Mapping[str, int], int]:
        """Return a `repeat` roll's odds for one roll, its steps, and where its counter starts."""
        if not self.repeat:
            raise Problem(f"`{self.id}` is not a `repeat` roll", "Only a `repeat` roll has a number of rolls.")
        values, beginning = self.with_defaults(values), dice.Mechanic(self.repeat.start, pieces=self.mechanic.pieces)
        start, *others = _odds(beginning, _used(beginning, values)).scores
        if others:
            raise Problem(f"the `start` of `{self.id}` is random", "Use a number, an input, or a sum of those.")
        return _odds(self.mechanic, _used(self.mechanic, values)), self.repeat.steps, start

    def measure(self, show: Sequence[str], values: Inputs) -> "Measure":
        """Answer one question: the chance of some outcomes or scores, the `mean`, or a share such as `90%`."""
        ids = [outcome.id for outcome in self.outcomes]
        if list(show) == ["mean"] and "mean" not in ids:
            mean = self.odds(values).mean
            text = dice.decimal(mean)
            if mean and text in ("0", "-0"):
                text = "<0.01" if mean > 0 else ">-0.01"
            return Measure(text.replace("-", "−"), mean, is_chance=False)
        if len(show) == 1 and (share := re.fullmatch(r"([1-9][0-9]?) ?%", show[0])):
            needed = dice.rolls_needed(*self.counter(values), Fraction(int(share[1]), 100))
            if needed is None:
                raise Problem(f"`{self.id}` is not cleared {show[0]} of the time", "Ask for a smaller share.")
            return Measure(str(needed), Fraction(needed), is_chance=False)
        odds = self.odds(values)
        if all(part in ids for part in show):
            return Measure.chance(sum((odds.outcomes[part] for part in set(show)), Fraction()))
        for part in show:
            if part not in ids and not re.match(r"[-+−]?\d", part):
                hint = suggest(part, ids, "It has no table: ask for a range of scores, such as 3+.")
                raise Problem(f"the roll `{self.id}` has no outcome `{part}`", hint)
        if any(part in ids for part in show):
            raise Problem("outcomes and scores cannot be mixed", "Ask for one or the other.")
        ranges = [Range.parse(part) for part in show]
        chances = (chance for score, chance in odds.scores.items() if any(score in one for one in ranges))
        return Measure.chance(sum(chances, Fraction()))


def comparisons(rolls: Iterable[Roll]) -> list[list[Roll]]:
    """Group the rolls that take the same inputs and are ranked alike: by their good outcomes, or else by their scores.

    Each group starts with its baseline, which is the roll that has `compare`, or else the first.
    """
    alike = defaultdict(list)
    for roll in rolls:
        if roll.explorer and roll.inputs and (roll.good or not roll.outcomes):
            inputs = frozenset((name, one.is_dice) for name, one in roll.inputs.items())
            alike[inputs, bool(roll.good), bool(roll.repeat)].append(roll)
    groups = (group for group in alike.values() if 1 < len(group) <= MOST_COMPARED)
    return [sorted(group, key=lambda roll: roll.compare is None) for group in groups]


def _used(mechanic: dice.Mechanic, values: Inputs) -> tuple[tuple[str, int | str], ...]:
    """Leave out the integer inputs that the mechanic never names, so that changing one reuses its cached odds."""
    written = " ".join(chain((mechanic.score,), *mechanic.lets, *mechanic.first)).lower()
    return tuple((name, value) for name, value in values.items() if name in written or isinstance(value, str))


@lru_cache(maxsize=4096)
def _odds(mechanic: dice.Mechanic, values: tuple[tuple[str, int | str], ...]) -> dice.Odds:
    return dice.roll_odds(mechanic, dict(values))


@dataclass(frozen=True)
class Measure:
    text: str
    value: Fraction
    is_chance: bool = True

    @staticmethod
    def chance(value: Fraction) -> "Measure":
        return Measure(dice.percent(value), value)
