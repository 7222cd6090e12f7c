"""The odds of an expression or of a game's roll."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction

from . import limits
from .checks import check_mechanic, let_order, parse_bare
from .compiler import Compiler
from .errors import DiceError, Place
from .graph import Graph, Node, below
from .joint import Evaluator
from .limits import Budget
from .model import Mechanic, Odds
from .notes import comparison_notes, explosion_note
from .parser import parse
from .syntax import COMPARISONS
from .words import describe


def expression_odds(text: str) -> Odds:
    """The distribution of an expression without names."""
    parse_bare(text)
    return _odds(Mechanic(text), {}, "")


def roll_odds(mechanic: Mechanic, values: Mapping[str, int | str]) -> Odds:
    """The distribution of a roll's score and outcomes. A value that is text is dice, rolled once."""
    for error in check_mechanic(mechanic, values):
        raise DiceError(*error.args)
    return _odds(mechanic, values, "score")


def _odds(mechanic: Mechanic, values: Mapping[str, int | str], part: str) -> Odds:
    try:
        return _calculate(mechanic, values, part)
    except DiceError as error:
        if error.source or error.part:
            raise
        # A limit on work is passed by the roll as a whole.
        raise Place(mechanic.score, 0, part).error(error.message, error.hint) from None


def _calculate(mechanic: Mechanic, values: Mapping[str, int | str], part: str) -> Odds:
    budget = Budget()
    compiler = Compiler(budget)
    score, *conditions = _compile(compiler, mechanic, values, part)
    nodes = below([score, *conditions])
    evaluator = Evaluator(budget, max(_targets(nodes, mechanic), default=0))
    weights = evaluator.joint([score, *conditions])

    scores: dict[int, int] = defaultdict(int)
    outcomes = dict.fromkeys(mechanic.outcomes, 0)
    uncovered = set()
    budget.spend(len(weights.rows) * (3 + len(conditions) + len(mechanic.bands) // 2))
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
    budget.spend(4 * (len(scores) + len(outcomes)), weights.bits, weights.bits // 2)

    truncated = _truncated(nodes, compiler.graph, evaluator)
    return Odds(
        meaning=describe(mechanic, values),
        scores={value: Fraction(scores[value], weights.total) for value in sorted(scores)},
        outcomes={outcome: Fraction(weight, weights.total) for outcome, weight in outcomes.items()},
        mean=Fraction(sum(value * weight for value, weight in scores.items()), weights.total),
        truncated=truncated,
        uncovered=tuple(sorted(uncovered)),
        notes=(*comparison_notes(mechanic.score), *explosion_note(truncated)),
    )


def _compile(
    compiler: Compiler, mechanic: Mechanic, values: Mapping[str, int | str], part: str
) -> list[Node]:
    """The nodes of the score and of each `first` condition."""
    for name, value in values.items():
        where = f"input.{name}"
        if isinstance(value, str):
            compiler.define(name.lower(), parse_bare(value, where), value, where)
        else:
            compiler.names[name.lower()] = compiler.graph.constant(value, Place(part=where))
    lets = {name.lower(): (text, f"let.{name}") for name, text in mechanic.lets}
    for name in let_order({name: parse(*written) for name, written in lets.items()}):
        compiler.define(name, parse(*lets[name]), *lets[name])
    conditions = [(text, f"first.{index}") for index, (text, _) in enumerate(mechanic.first)]
    return [compiler.compile(parse(*written), *written) for written in [(mechanic.score, part), *conditions]]


def _outcome(mechanic: Mechanic, score: int, met: Sequence[int]) -> str | None:
    for (_, outcome), holds in zip(mechanic.first, met, strict=True):
        if holds:
            return outcome
    return next((band.outcome for band in mechanic.bands if band.covers(score)), None)


def _targets(nodes: Sequence[Node], mechanic: Mechanic) -> Iterator[int]:
    """The numbers that an explosion should be able to pass, so that reaching one never reads as impossible."""
    for band in mechanic.bands:
        yield from (abs(end) for end in (band.low, band.high) if end is not None)
    for node in nodes:
        if node.kind in COMPARISONS or node.kind == "count":
            yield from (abs(number.value) for number in node.numbers if number.kind == "constant")


def _truncated(nodes: Sequence[Node], graph: Graph, evaluator: Evaluator) -> Fraction:
    """The chance that any explosion was stopped."""
    cuts = [graph.add("cut", node.place, (), (node,)) for node in nodes if node.kind in ("!", "!!")]
    if not cuts:
        return Fraction(0)
    stopped = evaluator.joint([graph.fold("or", cuts[0].place, cuts)])
    return 1 - Fraction(stopped.rows.get((0,), 0), stopped.total)
