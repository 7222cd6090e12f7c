"""The odds of an expression or of a game's roll."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

from . import limits
from .checks import check_mechanic, let_order, parse_without_names
from .compiler import Compiler
from .errors import DiceError, Place
from .graph import Node, with_descendants
from .joint import Evaluator
from .limits import Budget
from .model import Mechanic, Odds
from .notes import ambiguous_explosions, comparison_notes, draw_notes, explosion_note
from .parser import parse
from .pieces import Pieces
from .weights import certain
from .words import describe


def expression_odds(text: str, pieces: Pieces | None = None) -> Odds:
    """Give the odds of an expression that was typed on its own, and so has no inputs or lets."""
    parse_without_names(text)
    for error in ambiguous_explosions(text):
        raise error
    return _odds(Mechanic(text, pieces=pieces or Pieces()), {}, "")


def roll_odds(mechanic: Mechanic, values: Mapping[str, int | str]) -> Odds:
    """Give the odds of a roll's scores and outcomes. `values` are its inputs: numbers, or dice as text."""
    for error in check_mechanic(mechanic, values):
        raise DiceError(*error.args)
    return _odds(mechanic, values, "score")


def _odds(mechanic: Mechanic, values: Mapping[str, int | str], part: str) -> Odds:
    """Calculate the odds, and point any error that has no place at the score."""
    try:
        return _calculate(mechanic, values, part)
    except DiceError as error:
        if error.source or error.part:
            raise
        # An error with no place is about a limit on the whole roll.
        raise Place(mechanic.score, 0, part).error(error.message, error.hint) from None


def _calculate(mechanic: Mechanic, values: Mapping[str, int | str], part: str) -> Odds:
    budget = Budget()
    compiler = Compiler(budget, mechanic.pieces)
    roots = _compile(compiler, mechanic, values, part)
    nodes = with_descendants(roots)
    cuts = [compiler.graph.add("cut", node.place, (), (node,)) for node in nodes if node.kind in ("!", "!!")]
    stopped = compiler.graph.fold("or", cuts[0].place, cuts) if cuts else None
    odds = _evaluate(mechanic, roots, stopped, Evaluator(budget))
    if odds.truncated and (len(odds.scores) == 1 or not all(odds.outcomes.values())):
        # An outcome may seem impossible only because explosions were cut off, as in `1d6! >= 100`.
        budget.spent = max(budget.spent, limits.WORK - limits.LONG_EXPLOSION_WORK)
        with suppress(DiceError):
            longer = _evaluate(mechanic, roots, stopped, Evaluator(budget, limits.LONG_EXPLOSION))
            odds = max(odds, longer, key=_possibilities)
    decks = [node.data.id for node in nodes if node.kind == "draw"]
    notes = (*comparison_notes(mechanic.score), *draw_notes(decks), *explosion_note(odds.truncated))
    return replace(odds, meaning=describe(mechanic, values), notes=notes, work=budget.spent)


def _possibilities(odds: Odds) -> tuple[int, bool]:
    """Rank a result by how many of its outcomes can happen, and then by whether its score can vary."""
    return sum(map(bool, odds.outcomes.values())), len(odds.scores) > 1


def _evaluate(mechanic: Mechanic, roots: Sequence[Node], stopped: Node | None, evaluator: Evaluator) -> Odds:
    """Evaluate the score and conditions in `roots`. The node `stopped` is 1 when any explosion was cut off."""
    weights = evaluator.joint(roots)
    scores: dict[int, int] = defaultdict(int)
    outcomes = dict.fromkeys(mechanic.outcomes, 0)
    uncovered = set()
    evaluator.budget.spend(len(weights.rows) * (2 + len(roots) + len(mechanic.bands) // 2))
    for (value, *met), weight in weights.rows.items():
        scores[int(value)] += weight
        if mechanic.outcomes:
            outcome = _outcome(mechanic, value, met)
            if outcome is None:
                uncovered.add(int(value))
            else:
                outcomes[outcome] = outcomes.get(outcome, 0) + weight
    if len(scores) > limits.SCORES:
        raise DiceError(f"A roll can have at most {limits.SCORES:,} different scores")
    evaluator.budget.spend(6 * (len(scores) + len(outcomes)), weights.bits, weights.bits // 2)
    cut = evaluator.joint([stopped]) if stopped else certain((0,))
    return Odds(
        meaning="",
        scores={value: Fraction(scores[value], weights.total) for value in sorted(scores)},
        outcomes={outcome: Fraction(weight, weights.total) for outcome, weight in outcomes.items()},
        mean=Fraction(sum(value * weight for value, weight in scores.items()), weights.total),
        truncated=1 - Fraction(cut.rows.get((0,), 0), cut.total),
        uncovered=tuple(sorted(uncovered)),
    )


def _compile(compiler: Compiler, mechanic: Mechanic, values: Mapping[str, int | str], part: str) -> list[Node]:
    """Compile a roll. Give the node of its score, followed by that of each `first` condition."""
    for name, value in values.items():
        where = f"input.{name}"
        if isinstance(value, str):
            compiler.define(name.casefold(), parse_without_names(value, where), value, where)
        else:
            compiler.names[name.casefold()] = compiler.graph.constant(value, Place(part=where))
    lets = {name.casefold(): (text, f"let.{name}") for name, text in mechanic.lets}
    for name in let_order({name: parse(*written) for name, written in lets.items()}):
        compiler.define(name, parse(*lets[name]), *lets[name])
    conditions = [(text, f"first.{index}") for index, (text, _) in enumerate(mechanic.first)]
    return [compiler.compile(parse(*written), *written) for written in [(mechanic.score, part), *conditions]]


def _outcome(mechanic: Mechanic, score: int, met: Sequence[int]) -> str | None:
    for (_, outcome), holds in zip(mechanic.first, met, strict=True):
        if holds:
            return outcome
    for band in mechanic.bands:
        if band.covers(score):
            return band.outcome
    return None
