"""The odds of a repeated roll, whose outcomes move a counter until it reaches zero."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from fractions import Fraction
from math import gcd, lcm

from . import limits
from .errors import DiceError, Place
from .limits import Budget
from .model import Odds
from .notes import explosion_note
from .words import describe_repeat


def repeat_odds(step: Odds, steps: Mapping[str, int], start: int, rolls: int) -> Odds:
    """Give the odds of clearing the counter within `rolls` rolls. The score is the number of rolls made.

    `step` is the odds of one roll, and `steps` says how far each of its outcomes moves the counter.
    """
    within = (Fraction(start <= 0), *cleared_by(step, steps, start, rolls))
    stopped = (Fraction(0), *within[:-1], Fraction(1))
    scores = {made: chance for made in range(rolls + 1) if (chance := stopped[made + 1] - stopped[made])}
    limits.check_bits((step.truncated.denominator - 1).bit_length() + rolls.bit_length())
    truncated = min(step.truncated * max(scores), Fraction(1))
    return Odds(
        meaning=describe_repeat(step.meaning, steps, start, rolls),
        scores=scores,
        outcomes={"cleared": within[-1], "not-cleared": 1 - within[-1]},
        mean=sum((made * chance for made, chance in scores.items()), Fraction(0)),
        truncated=truncated,
        notes=tuple(explosion_note(truncated)),
    )


def cleared_by(step: Odds, steps: Mapping[str, int], start: int, rolls: int) -> tuple[Fraction, ...]:
    """The chance of having cleared the counter within 1, 2, ... `rolls` rolls."""
    if not 0 <= rolls <= limits.ROLLS:
        raise DiceError(f"A roll can be repeated from 0 to {limits.ROLLS} times")
    moves, total = _moves(step, steps)
    limits.check_bits((total - 1).bit_length() * rolls)
    return tuple(Fraction(*chance) for chance in _cleared_after_each_roll(moves, total, start, rolls))


def rolls_needed(step: Odds, steps: Mapping[str, int], start: int, chance: Fraction) -> int | None:
    """The fewest rolls that clear the counter with at least this chance, or None if the limit is too few."""
    if start <= 0 or chance <= 0:
        return 0
    for made, (cleared, total) in enumerate(_cleared_after_each_roll(*_moves(step, steps), start, limits.ROLLS), 1):
        if cleared * chance.denominator >= chance.numerator * total:
            return made
    return None


def _moves(step: Odds, steps: Mapping[str, int]) -> tuple[dict[int, int], int]:
    """Give the weight of each distance that one roll can move the counter, and the total of those weights."""
    total = lcm(*(chance.denominator for chance in step.outcomes.values()))
    weights: dict[int, int] = defaultdict(int)
    for outcome, move in steps.items():
        if outcome not in step.outcomes:
            raise DiceError(f"The repeated roll has no outcome called “{outcome}”")
        if abs(move) > limits.NUMBER:
            raise DiceError(f"A step can be at most {limits.NUMBER:,}")
        weights[move] += step.outcomes[outcome].numerator * total // step.outcomes[outcome].denominator
    weights[0] += total - sum(weights.values())
    common = gcd(*weights.values())
    return {move: weight // common for move, weight in weights.items() if weight}, total // common


def _cleared_after_each_roll(moves: Mapping[int, int], total: int, start: int, rolls: int) -> Iterator[tuple[int, int]]:
    """Yield the chance of having cleared the counter after each roll, as a numerator and a denominator."""
    if abs(start) > limits.NUMBER:
        raise Place(part="start").error(f"A counter can start at most {limits.NUMBER:,} from zero")
    budget = Budget()
    best = -min(moves)
    counters, cleared, denominator = ({start: 1}, 0, 1) if start > 0 else ({}, 1, 1)
    for left in reversed(range(rolls)):
        budget.spend(len(counters) * len(moves), denominator.bit_length(), total.bit_length())
        cleared, denominator = cleared * total, denominator * total
        following: dict[int, int] = defaultdict(int)
        highest_clearable = best * left  # A counter above this cannot be cleared in time, so it needs no tracking.
        for move, ways in moves.items():
            for counter, weight in counters.items():
                if counter <= -move:
                    cleared += weight * ways
                elif counter + move <= highest_clearable:
                    following[counter + move] += weight * ways
        counters = following
        yield cleared, denominator
