"""Finds the odds of rolls and tables that differ between two editions."""

from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction

from generator import dice
from generator.diagnostics import Problem
from generator.model.game import Words
from generator.model.rolls import Inputs, Roll
from generator.model.tables import Table
from generator.outputs.changes.found import Move, MovedOdds

_MOST_TRIED = 12


def moved_rows(old: Table, new: Table) -> MovedOdds | None:
    """The rows of a table whose chances changed. None if none did, or if rows were only given new ids."""
    before = {row.id: row.chance or Fraction() for row in old.rows}
    moves = tuple(
        Move(row.name or row.text.plain[:40] or row.id, before.get(row.id, Fraction()), row.chance)
        for row in new.rows
        if row.chance is not None and row.chance != before.get(row.id, 0)
    )
    is_same = [row.chance for row in old.rows] == [row.chance for row in new.rows] and before.keys() != {
        row.id for row in new.rows
    }
    return MovedOdds(str(new.address), new.name, "", moves) if moves and old.dice and not is_same else None


def moved_outcomes(old: Roll, new: Roll, words: Words) -> MovedOdds | None:
    """The outcomes of a roll whose chances changed, for its default inputs.

    If the defaults show no change, other values of each input are tried, and the largest change is given.
    """
    if (old.mechanic, old.repeat) == (new.mechanic, new.repeat):
        return None
    found = []
    for values in _inputs_to_try(old, new):
        # A roll may fail for some inputs, which the build reports elsewhere.
        with suppress(dice.DiceError, Problem):
            if moves := _moves(old, new, values, words):
                found.append((max(abs(move.after - move.before) for move in moves), values, moves))
                if not values:
                    break
    if not found:
        return None
    _, values, moves = max(found, key=lambda one: one[0])
    inputs = (
        f"{new.inputs[name].label} {new.inputs[name].show(one)}" for name, one in new.with_defaults(values).items()
    )
    return MovedOdds(str(new.address), new.name, ", ".join(inputs), moves)


def _inputs_to_try(old: Roll, new: Roll) -> Iterator[Inputs]:
    """The inputs to try: the defaults, then a sample of each input's values, changing one input at a time."""
    yield {}
    for name, one in new.inputs.items():
        step = max(1, len(one.choices) // _MOST_TRIED)
        shared = (
            value
            for value in (*one.choices[::step], one.choices[-1])
            if name not in old.inputs or value in old.inputs[name].choices
        )
        yield from ({name: value} for value in dict.fromkeys(shared))


def _moves(old: Roll, new: Roll, values: Inputs, words: Words) -> tuple[Move, ...]:
    """What changed for these inputs. Without outcomes, that is the mean and the `at least` chance that moved most."""
    values = new.with_defaults(values)
    before = old.odds(
        {n: one for n, one in values.items() if n in old.inputs and old.inputs[n].is_dice == isinstance(one, str)}
    )
    after = new.odds(values)
    if old.outcomes and new.outcomes:
        # An outcome whose id has changed is matched by its name.
        ids = {row.name: row.id for row in old.outcomes}
        was = {row.id: row.id if row.id in before.outcomes else ids.get(row.name, "") for row in new.outcomes}
        moves = [
            Move(row.name, before.outcomes.get(was[row.id], Fraction()), after.outcomes[row.id]) for row in new.outcomes
        ]
        moves += [
            Move(row.name, before.outcomes[row.id], Fraction()) for row in old.outcomes if row.id not in was.values()
        ]
    else:
        most = max(_at_least(before, after, words), key=lambda move: abs(move.after - move.before))
        moves = [Move(words("mean"), before.mean, after.mean, is_mean=True), most]
    return tuple(move for move in moves if move.before != move.after)


def _at_least(before: dice.Odds, after: dice.Odds, words: Words) -> Iterator[Move]:
    """The chance of at least each score, before and after."""
    was = now = Fraction()
    for score in sorted({*before.scores, *after.scores}, reverse=True):
        was, now = was + before.scores.get(score, 0), now + after.scores.get(score, 0)
        yield Move(f"{words('at-least')} {score}", was, now)


def figures(move: Move) -> tuple[str, str]:
    """The figures before and after as text, with as many decimal places as it takes to tell them apart."""
    for places in range(5):
        was, now = (
            dice.decimal(value, places + 2) if move.is_mean else dice.percent(value, places)
            for value in (move.before, move.after)
        )
        if was != now:
            break
    return was, now
