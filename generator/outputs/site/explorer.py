"""Works out a roll's odds for each combination of its listed inputs, since the engine can do more than a browser."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import accumulate, product
from typing import Any, NamedTuple

from generator import dice
from generator.diagnostics import Problem, Report
from generator.model.rolls import Input, Inputs, Roll
from generator.model.text import Prose
from generator.outputs.site.scripts import data_module

MOST_SCORE_ROWS = 60
MOST_DIGITS = 9
_TOO_LONG = 10**MOST_DIGITS


class Figure(NamedTuple):
    """A chance or a mean, as it is shown. `exact` is empty when the fraction is too long to read.

    `length` is that of its bar, out of 100.
    """

    text: str
    exact: str
    length: int = 0


class ScoreRow(NamedTuple):
    """The chance of one score, or of a run of scores, and the chance of at least that."""

    label: str
    exactly: Figure
    at_least: Figure


class Answer(NamedTuple):
    """A roll's odds for one set of inputs. templates/site/js/dice/figures.js makes the same for other inputs.

    `good` is the total of the good outcomes, and `cut_off` the chance of the explosions that were not followed.
    `error` says why there are no odds.
    """

    outcomes: tuple[Figure, ...] = ()
    scores: tuple[ScoreRow, ...] = ()
    mean: Figure | None = None
    cut_off: str = ""
    error: str = ""
    good: Figure | None = None


@dataclass(frozen=True)
class Explored:
    """`script` holds every answer, and `first` is the one for the defaults.

    `failures` has each distinct error, with the first inputs that gave it.
    """

    script: str
    first: Answer
    failures: tuple[str, ...]


@dataclass(frozen=True)
class Exploration:
    """The job that works out a roll's answer for every combination of its inputs' choices."""

    roll: Roll

    def run(self) -> Explored:
        roll = self.roll
        names = list(roll.inputs)
        curves: dict[tuple[int | str, ...], dict[int, Answer]] = {}
        numbers: dict[Answer, int] = {}
        order, failures = [], dict[str, str]()
        first, defaults = Answer(), roll.with_defaults({})
        choices: list[Sequence[int | str]] = [one.choices for one in roll.inputs.values()]
        for values in product(*choices):
            inputs = dict(zip(names, values, strict=True))
            if roll.repeat:
                others = tuple(value for name, value in inputs.items() if name != "rolls")
                if others not in curves:
                    curves[others] = _curve(roll, inputs)
                answer = curves[others][int(inputs["rolls"])]
            else:
                answer = _answer(roll, inputs)
            if answer.error:
                failures.setdefault(answer.error, " ".join(f"{name}={value}" for name, value in inputs.items()))
            if inputs == defaults:
                first = answer
            order.append(numbers.setdefault(answer, len(numbers)))
        data = {"answers": list(map(_as_data, numbers)), "order": order}
        named = tuple(f"{inputs}: {error}" for error, inputs in failures.items())
        return Explored(data_module(f"odds/{roll.id}", data), first, named)


def _as_data(answer: Answer) -> dict[str, Any]:
    """The answer as js/types.d.ts describes it. A roll has thousands, so whatever is empty is left out."""
    data = {
        "outcomes": [figure._asdict() for figure in answer.outcomes],
        "scores": [
            {"label": row.label, "exactly": row.exactly._asdict(), "atLeast": row.at_least._asdict()}
            for row in answer.scores
        ],
        "mean": answer.mean and answer.mean._asdict(),
        # A repeated roll has no scores, and its page shows no `good`, which would only repeat the outcome `cleared`.
        "good": answer.scores and answer.good and answer.good._asdict(),
        "cutOff": answer.cut_off,
        "error": answer.error,
    }
    return {key: value for key, value in data.items() if value}


def _exact(value: Fraction) -> str:
    return str(value).replace("-", "−") if value.denominator < _TOO_LONG else ""


def _chance(value: Fraction, longest: Fraction | int = 1) -> Figure:
    above, below = value.numerator * longest.denominator, value.denominator * longest.numerator
    return Figure(dice.percent(value), _exact(value), max((200 * above + below) // (2 * below), 1 if value else 0))


def _answer(roll: Roll, inputs: Inputs) -> Answer:
    try:
        odds = roll.odds(inputs)
    except (dice.DiceError, Problem) as error:
        return Answer(error=str(error))
    if roll.outcomes and odds.uncovered:
        return Answer(error=f"The table has no row for a score of {odds.uncovered[0]}")
    return Answer(
        tuple(_chance(odds.outcomes[outcome.id]) for outcome in roll.outcomes),
        tuple(_scores(odds.scores)),
        Figure(dice.decimal(odds.mean).replace("-", "−"), _exact(odds.mean)),
        dice.percent(odds.truncated) if odds.truncated else "",
        good=_chance(sum((odds.outcomes[outcome] for outcome in roll.good), Fraction())) if roll.good else None,
    )


def _scores(chances: Mapping[int, Fraction]) -> Iterator[ScoreRow]:
    """A row for each score, or for each run of scores when there are many."""
    scores = sorted(chances)
    step = -(-len(scores) // MOST_SCORE_ROWS)
    groups = [scores[start : start + step] for start in range(0, len(scores), step)]
    exactly = [sum((chances[score] for score in group), Fraction()) for group in groups]
    at_least, longest = list(accumulate(reversed(exactly)))[::-1], max(exactly)
    for group, chance, upwards in zip(groups, exactly, at_least, strict=True):
        label = f"{group[0]} … {group[-1]}" if len(group) > 1 else str(group[0])
        yield ScoreRow(label.replace("-", "−"), _chance(chance, longest), _chance(upwards))


def _curve(roll: Roll, inputs: Inputs) -> dict[int, Answer]:
    """The answer for each number of rolls, with the other inputs as given."""
    counts = [int(count) for count in roll.inputs["rolls"].choices]
    try:
        step, steps, start = roll.counter(inputs)
        if min(counts) < 0 or roll.uses_count:
            return {count: _repeated(roll, {**inputs, "rolls": count}) for count in counts}
        within = (Fraction(start <= 0), *dice.cleared_by(step, steps, start, max(counts)))
    except (dice.DiceError, Problem):  # Fewer rolls may still be within the engine's limits.
        return {count: _repeated(roll, {**inputs, "rolls": count}) for count in counts}
    cut_off = step.truncated
    return {count: _cleared(roll, within[count], cut_off and min(cut_off * count, Fraction(1))) for count in counts}


def _repeated(roll: Roll, inputs: Inputs) -> Answer:
    try:
        odds = roll.odds(inputs)
    except (dice.DiceError, Problem) as error:
        return Answer(error=str(error))
    return _cleared(roll, odds.outcomes["cleared"], odds.truncated)


def _cleared(roll: Roll, chance: Fraction, truncated: Fraction) -> Answer:
    good = _chance(chance)
    outcomes = tuple(good if outcome.id == "cleared" else _chance(1 - chance) for outcome in roll.outcomes)
    return Answer(outcomes, cut_off=dice.percent(truncated) if truncated else "", good=good)


def exploration(roll: Roll) -> Exploration:
    """The job for a roll. Each input offers its choices and its default, but a held input offers only its default."""
    held = roll.held_inputs
    inputs = {name: _offered(one, roll.explorer and name not in held) for name, one in roll.inputs.items()}
    # Words do not change the odds, so they are kept out of the job's cache key.
    outcomes = tuple(replace(outcome, name="", text=Prose()) for outcome in roll.outcomes)
    wordless = replace(roll, name="", text=Prose(), cost=Prose(), compare=None)
    return Exploration(replace(wordless, inputs=inputs, outcomes=outcomes))


def _offered(one: Input, explorer: bool) -> Input:
    given = tuple(dict.fromkeys(one.choices if explorer else ()))
    choices: Any = given if one.default in given else (one.default, *given)
    return replace(one, label="", choices=choices)


def warn_of_failures(roll: Roll, explored: Explored, report: Report) -> None:
    for failure in explored.failures[:3]:
        hint = "Its page says so when a reader picks them. Narrow the inputs to leave them out."
        report.warning(f"the roll `{roll.id}` has no odds for some inputs, such as {failure}", roll.place, hint)
