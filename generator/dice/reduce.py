"""Find the joint distribution of the answers to questions about pools, without listing every roll.

`reduce_pools` chooses among four methods: `_die_by_die`, `Sweep`, `Tally` and `_by_kept_faces`.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from math import comb
from operator import add, call, or_
from typing import Any

from .limits import Budget, check_bits
from .pools import Explode, Hand, Keep, Part, Question, Strand, Versus, View, first_roll, one_die, strands
from .sweep import Sweep
from .syntax import COMPARISONS
from .tally import Tally, direction
from .weights import Merge, Row, Weights, certain, combine, extreme_of, handfuls, lowest_terms, sum_of, transform

_CACHE_SIZE = 3_000_000
_JOINS: dict[str, Callable[[Any, Any], Any]] = {
    "total": add,
    "count": add,
    "size": add,
    "highest": max,
    "lowest": min,
    "cut": or_,
    "symbol": add,
    "matches": max,
    "sets": add,
    "run": max,
    "paired": add,
}


class _Cache(dict[tuple[Question, ...], tuple[Weights, int]]):
    """Results of `reduce_pools`, with the work that each took.

    A hit is charged the same work, so whether a roll passes the limit does not depend on what was asked before.
    """

    size = 0  # The work that went into the entries, which bounds the memory that they hold.

    def store(self, questions: tuple[Question, ...], weights: Weights, cost: int) -> None:
        if not self or self.size > _CACHE_SIZE:
            self.clear()
            self.size = 0
        self.size += cost
        self[questions] = weights, cost


cache = _Cache()


def reduce_pools(questions: tuple[Question, ...], budget: Budget) -> Weights:
    """Give the joint distribution of the answers, with a column for each question."""
    if known := cache.get(questions):
        budget.spend(known[1])
        return known[0]
    before = budget.spent
    only_keeps = all(_is_plain(question.part) for question in questions)
    if not any(question.needs_order for question in questions):
        weights = _die_by_die(questions, budget)
    elif only_keeps and _has_one_order(questions):
        weights = Sweep(questions, _merger(questions), budget).run()
    elif not only_keeps and direction(questions):
        weights = _tallied(questions, budget)
    else:
        weights = _by_kept_faces(questions, [] if only_keeps else _choose_for_tally(questions), budget)
    cache.store(questions, weights, budget.spent - before)
    return weights


def _is_plain(part: Part) -> bool:
    """Whether a part has only numbered dice, with or without keeps and drops."""
    return all(map(_is_plain, part.parts)) if isinstance(part, Keep) else not isinstance(part, Versus | View)


def _tallied(questions: Sequence[Question], budget: Budget) -> Weights:
    cost = 1 + sum(map(_merge_cost, questions)) // 3
    return Tally(questions, _merger(questions), _answers_for_no_dice(questions), cost, budget).run()


def _choose_for_tally(questions: Sequence[Question]) -> list[Question]:
    """Choose questions that one `Tally` can answer together, preferring those whose dice have most values."""

    def values(question: Question) -> int:
        return sum(
            len(set(one.table if isinstance(one, View) else first_roll(one).faces)) for one in strands(question.part)
        )

    chosen: list[Question] = []
    for question in sorted(questions, key=values, reverse=True):
        if question.needs_order and direction([*chosen, question]):
            chosen.append(question)
    return chosen


def _answers_for_no_dice(questions: Sequence[Question]) -> Row:
    """Give the row of answers for a pool with no dice."""
    return tuple(0 if question.kind in ("cut", "paired") else question.answer(()) for question in questions)


def _has_one_order(questions: Sequence[Question]) -> bool:
    """Whether every question sees each die as the same single face, so that one sorting serves them all."""
    used = {strand for question in questions for strand in strands(question.part)}
    return (
        len(used) == len({first_roll(strand).roll for strand in used})
        and not any(isinstance(strand, Explode) and not strand.into_one for strand in used)
        and all(question.kind != "cut" for question in questions)
    )


def _merger(questions: Sequence[Question]) -> Merge:
    """Make a function that merges the answers for two sets of dice into the answers for both together."""

    def join(question: Question) -> Callable[[Any, Any], Any]:
        return _JOINS.get(question.kind) or (lambda left, right: question.answer(left + right))

    joins = [join(question) for question in questions]
    if len(joins) == 1:
        only = joins[0]
        return lambda left, right: (only(left[0], right[0]),)
    return lambda left, right: tuple(map(call, joins, left, right))


def _merge_cost(question: Question) -> int:
    """Estimate the steps that it takes to merge two answers to a question."""
    if question.kind in _JOINS:
        return 1
    most = sum(
        first_roll(strand).number * (strand.rolls if isinstance(strand, Explode) and not strand.into_one else 1)
        for strand in strands(question.part)
    )
    return 6 + (most if question.kind == "faces" else min(most, question.target)) // 5


def _die_by_die(questions: Sequence[Question], budget: Budget) -> Weights:
    """Answer questions that need no sorting: work out one die's answers, then merge in one die after another."""
    asked = [strand for question in questions for strand in strands(question.part)]
    merge = _merger(questions)
    cost = sum(map(_merge_cost, questions)) + (len(questions) > 1)
    nothing = _answers_for_no_dice(questions)
    result = certain(nothing)
    for dice in dict.fromkeys(map(first_roll, asked)):
        if not dice.number:
            continue
        own = {index: strand for index, strand in enumerate(asked) if first_roll(strand).roll == dice.roll}
        die = _answers_of_one_die(questions, own, nothing, budget)
        if dice.copies:
            hands = handfuls(die.rows, dice.number, True, nothing, merge, budget, cost)
            result = combine(result, Weights(hands[-1], comb(die.total, dice.number)), merge, budget, cost)
            continue
        die = lowest_terms(die)
        check_bits((die.total - 1).bit_length() * dice.number)
        if len(questions) == 1 and dice.number > 1 and (kind := questions[0].kind) in _JOINS:
            if _JOINS[kind] is not add:
                return extreme_of(die, dice.number, kind != "lowest", budget)
            # `sum_of` works through every number from the lowest face to the highest, however few faces there are.
            if _is_dense(die):
                return sum_of(die, dice.number, budget)
        for _ in range(dice.number):
            result = combine(result, die, merge, budget, cost)
    return result


def _is_dense(die: Weights) -> bool:
    """Whether a die's values are close enough together for `sum_of` to be quick."""
    return bool(max(die.rows)[0] - min(die.rows)[0] <= 20 * len(die.rows))


def _answers_of_one_die(questions: Sequence[Question], own: dict[int, Strand], nothing: Row, budget: Budget) -> Weights:
    """Give the distribution of one die's answers. `own` has its strand for each question that is about it."""

    def answers(hands: Row) -> Row:
        row = list(nothing)
        for index, hand in zip(own, hands, strict=True):
            row[index] = questions[index].answer(hand)
        return tuple(row)

    only_cuts = all(questions[index].kind == "cut" for index in own)
    return transform(one_die(list(own.values()), budget, only_cuts), answers, budget, 2 + 4 * len(own))


def _by_kept_faces(questions: Sequence[Question], tallied: Sequence[Question], budget: Budget) -> Weights:
    """Answer questions that no single sorting serves, as when exploding dice are kept.

    This finds the distribution of the faces that could be kept, and then answers from those. It is the slowest method,
    so the questions in `tallied` are left to a `Tally`.
    """

    def faces_of(strand: Strand, whole: Keep | Versus) -> Question:
        if isinstance(whole, Versus):
            return Question("faces", strand)
        kind = {"kh": "highest faces", "nth": "highest faces", "kl": "lowest faces"}.get(whole.mode, "faces")
        return Question(kind, strand, target=whole.number)

    def needs(whole: Keep | Versus) -> Iterator[Question]:
        for part in whole.parts:
            yield from needs(part) if isinstance(part, Keep | Versus) else [faces_of(part, whole)]

    def in_order(parts: Sequence[Part], whole: Keep | Versus, known: dict[Question, Any]) -> list[int]:
        hands = (
            remaining(part, known) if isinstance(part, Keep | Versus) else known[faces_of(part, whole)]
            for part in parts
        )
        return sorted((face for hand in hands for face in hand), reverse=True)

    def remaining(whole: Keep | Versus, known: dict[Question, Any]) -> Hand:
        if isinstance(whole, Versus):
            ours, theirs = (Counter(in_order(side, whole, known)) for side in whole)
            return tuple((ours - theirs).elements())
        pool = in_order(whole.parts, whole, known)
        return tuple(pool[slice(*whole.window(len(pool)))])

    def answer(question: Question, known: dict[Question, Any]) -> Any:
        if question in known:
            return known[question]
        whole = question.part
        if isinstance(whole, Versus) and question.kind == "paired":
            return sum(map(COMPARISONS[question.comparison], *(in_order(side, whole, known) for side in whole)))
        return question.answer(remaining(whole, known)) if isinstance(whole, Keep | Versus) else known[question]

    def answers(row: Row) -> Row:
        known = dict(zip(tracked, row, strict=True))
        return tuple(answer(question, known) for question in questions)

    others = [q for q in questions if q not in tallied]
    needed = [need for q in others for need in (needs(q.part) if isinstance(q.part, Keep | Versus) else [q])]
    tracked = list(dict.fromkeys((*tallied, *needed)))
    return transform(
        (_tallied if tallied else _die_by_die)(tracked, budget),
        answers,
        budget,
        sum(20 + _merge_cost(need) for need in needed),
    )
