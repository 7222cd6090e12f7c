"""Answer questions about sets, runs, pairs and hands of cards.

Like `sweep`, this takes the values in order and decides how many dice show each, which "settles" them. Unlike it, this
settles all groups at once for each value, and can deal cards.

A state is how many dice of each group are left, and a "memory" of what the questions need to know: how many dice each
keep has passed, the length of the current run, and how far one of two paired pools is ahead.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product
from math import comb, prod

from .limits import Budget, check_bits
from .pools import Dice, Explode, Keep, Part, Question, Strand, Versus, View, first_roll, one_die, strands
from .syntax import COMPARISONS
from .weights import Merge, Row, Weights, handfuls

Counts = tuple[int, ...]
Rows = dict[Row, int]
_ENDLESS = 10**9


def direction(questions: Sequence[Question]) -> int:
    """Choose the order in which to settle values: 1 for upwards, -1 for downwards, or 0 if neither suits all."""
    ordered = [question for question in questions if question.needs_order]
    used = {strand for question in ordered for strand in strands(question.part)}
    if len(used) > len({first_roll(strand).roll for strand in used}):
        return 0
    if any(isinstance(strand, Explode) and not strand.into_one for strand in used):
        return 0
    # Where the size of a pool is not known, its dice can be counted off only from the end that a keep names.
    ways = {
        _keep_direction(keep) for question in ordered for keep in _keeps(question.part) if _size(*keep.parts) is None
    }
    ways |= {-1 for question in ordered if question.kind == "paired"}
    return sum(ways) if ways else -1


def _keep_direction(keep: Keep) -> int:
    """Give the direction in which a keep counts its dice: 1 from the lowest, and -1 from the highest."""
    return 1 if keep.mode in ("kl", "dl") else -1


def _keeps(part: Part) -> Iterator[Keep]:
    if isinstance(part, Keep):
        yield part
    if isinstance(part, Keep | Versus):
        for inner in part.parts:
            yield from _keeps(inner)


def _size(*parts: Part) -> int | None:
    """Count the dice in these parts, or give None if their number can vary."""
    total = 0
    for part in parts:
        if isinstance(part, Versus) or (isinstance(part, View) and None in part.table):
            return None
        if not isinstance(part, Keep):
            total += first_roll(part).number
        elif (size := _size(*part.parts)) is None:
            return None
        else:
            total += len(range(*part.window(size)))
    return total


class Tally:
    def __init__(self, questions: Sequence[Question], merge: Merge, nothing: Row, cost: int, budget: Budget) -> None:
        """`nothing` is the row of answers for no dice, and `cost` is the work of one call of `merge`."""
        self.cost = cost
        self.questions, self.merge, self.nothing, self.budget = questions, merge, nothing, budget
        self.direction = direction(questions)
        self.ordered = [(index, question) for index, question in enumerate(questions) if question.needs_order]
        asked = [strand for question in questions for strand in strands(question.part)]
        self.groups = list(dict.fromkeys(map(first_roll, asked)))
        self.column = {id(strand): self.groups.index(first_roll(strand)) for strand in asked}
        keeps = {id(keep): keep for _, question in self.ordered for keep in _keeps(question.part)}
        self.windows = {key: (len(questions) + n, *self.window(keep)) for n, (key, keep) in enumerate(keeps.items())}
        self.step_cost = 4 + 2 * len(asked) + 3 * len(keeps)

    def window(self, keep: Keep) -> tuple[int, int]:
        """Give the (start, stop) of the dice that `keep` keeps, counted in the order that they settle."""
        size = _size(*keep.parts)
        size = _ENDLESS if size is None else size
        start, stop = keep.window(size)
        return (start, stop) if self.direction < 0 else (size - stop, size - start)

    def rows_by_value(self, group: Dice) -> dict[int | None, Rows]:
        """Split the distribution of one die by the value that it shows, or None if it shows none.

        Each part has the weights of the die's answers to the questions that need no order.
        """
        own = [
            (index, question, strand)
            for index, question in enumerate(self.questions)
            for strand in strands(question.part)
            if first_roll(strand).roll == group.roll
        ]
        wanted: list[Strand] = [strand for _, _, strand in own]
        found: dict[int | None, Rows] = defaultdict(lambda: defaultdict(int))
        die = one_die(wanted, self.budget)
        self.budget.spend(4 * len(die.rows) * len(own))
        for hands, weight in die.rows.items():
            value, row = None, list(self.nothing)
            for (index, question, _), hand in zip(own, hands, strict=True):
                if question.needs_order:
                    value = hand[0] if hand else None
                else:
                    row[index] = question.answer(hand)
            found[value][tuple(row)] += weight
        return found

    def run(self) -> Weights:
        by_value = [self.rows_by_value(group) for group in self.groups]
        unseen = [sum(sum(rows.values()) for rows in one.values()) for one in by_value]
        sizes = list(zip(self.groups, unseen, strict=True))
        self.bits = sum((weight - 1).bit_length() * group.number for group, weight in sizes)
        check_bits(self.bits)
        total = prod(comb(weight, group.number) if group.copies else weight**group.number for group, weight in sizes)
        values = sorted({value for one in by_value for value in one if value is not None}, reverse=self.direction < 0)
        memory = (0,) * (len(self.questions) + len(self.windows))
        states = {(tuple(group.number for group in self.groups), memory): {self.nothing: 1}}
        previous = None
        for value in (*values, None):
            hands = []
            for number, (group, one) in enumerate(zip(self.groups, by_value, strict=True)):
                rows = one.get(value, {})
                unseen[number] -= sum(rows.values())
                hands.append(
                    handfuls(rows, group.number, bool(group.copies), self.nothing, self.merge, self.budget, self.cost)
                )
            follows = value is not None and previous == value - self.direction
            states, previous = self.settle(states, value, follows, hands, unseen), value
        done: Rows = defaultdict(int)
        for rows in states.values():
            for row, weight in rows.items():
                done[row] += weight
        return Weights(done, total)

    def settle(
        self,
        states: dict[tuple[Counts, Counts], Rows],
        value: int | None,
        follows: bool,
        hands: list[list[Rows]],
        unseen: list[int],
    ) -> dict[tuple[Counts, Counts], Rows]:
        """Give the states that follow when any number of each group's unsettled dice show `value`.

        `follows` is whether `value` continues a run from the last one. `hands[group][n]` has the weights of n such
        dice, and `unseen[group]` is the weight of the values still to come.
        """
        following: dict[tuple[Counts, Counts], Rows] = defaultdict(lambda: defaultdict(int))
        steps: dict[tuple[Counts, Counts], tuple[Counts, Rows]] = {}
        merge, spend, half = self.merge, self.budget.spend, self.bits // 2
        moves = cache(lambda left: self.moves(left, hands, unseen))
        for (left, memory), rows in states.items():
            merges = 0
            for counts, _, _ in moves(left):
                if (memory, counts) not in steps:
                    steps[memory, counts] = self.gains(memory, counts, value, follows, hands)
                merges += len(steps[memory, counts][1])
            spend(merges * (1 + len(rows) * self.cost), half, half)
            for counts, rest, orders in moves(left):
                after, gains = steps[memory, counts]
                into = following[rest, after]
                for gain, ways in gains.items():
                    ways *= orders
                    for row, weight in rows.items():
                        into[merge(row, gain)] += weight * ways
        return following

    def moves(self, left: Counts, hands: list[list[Rows]], unseen: list[int]) -> list[tuple[Counts, Counts, int]]:
        """List each choice of how many dice of each group settle now, as (counts, dice left, ways to choose them)."""
        moves: list[tuple[Counts, Counts, int]] = [((), (), 1)]
        for group, n, rest, ways in zip(self.groups, left, unseen, hands, strict=True):
            # Any dice that do not settle now must have a later value to show.
            options = range(max(0, n - rest) if group.copies else 0 if rest else n, min(n, len(ways) - 1) + 1)
            self.budget.spend(1 + len(moves) * len(options) * (1 + n // 50))
            moves = [
                ((*counts, count), (*after, n - count), orders * (1 if group.copies else comb(n, count)))
                for counts, after, orders in moves
                for count in options
            ]
        return moves

    def gains(
        self, memory: Counts, counts: Counts, value: int | None, follows: bool, hands: list[list[Rows]]
    ) -> tuple[Counts, Rows]:
        """Give the memory after `counts` dice show `value`, and the weights of what those dice add to the answers."""
        self.budget.spend(self.step_cost)
        after, row = (memory, self.nothing) if value is None else self.step(memory, counts, value, follows)
        gains = {row: 1}
        for ways, count in zip(hands, counts, strict=True):
            self.budget.spend(len(gains) * len(ways[count]) * self.cost)
            merged: Rows = defaultdict(int)
            for (gain, weight), (other, more) in product(gains.items(), ways[count].items()):
                merged[self.merge(gain, other)] += weight * more
            gains = merged
        return after, gains

    def step(self, memory: Counts, counts: Counts, value: int, follows: bool) -> tuple[Counts, Row]:
        """Give the memory after `counts` dice show `value`, and what they add to the questions that need order."""
        after, row = list(memory), list(self.nothing)

        def showing(parts: Sequence[Part]) -> int:
            return sum(map(shown, parts))

        def shown(part: Part) -> int:
            if isinstance(part, Versus):
                return max(0, showing(part.left) - showing(part.right))
            if not isinstance(part, Keep):
                return counts[self.column[id(part)]]
            slot, start, stop = self.windows[id(part)]
            before = memory[slot]
            now = before + showing(part.parts)
            after[slot] = min(now, stop if stop < _ENDLESS // 2 else start)
            return max(0, min(now, stop) - max(before, start))

        for index, question in self.ordered:
            if isinstance(question.part, Versus) and question.kind == "paired":
                left, right, lead = showing(question.part.left), showing(question.part.right), memory[index]
                # Dice that were waiting for a partner are higher than any that show this value.
                higher, lower = min(max(lead, 0), right), min(max(-lead, 0), left)
                meets = COMPARISONS[question.comparison]
                equal = min(left - lower, right - higher)
                row[index] = higher * meets(1, 0) + lower * meets(0, 1) + equal * meets(0, 0)
                after[index] = lead + left - right
            elif question.kind == "run":
                row[index] = after[index] = (memory[index] * follows + 1) if shown(question.part) else 0
            elif question.kind in ("matches", "sets"):
                alike = shown(question.part)
                row[index] = alike if question.kind == "matches" else int(alike >= question.target)
            else:
                row[index] = question.answer((value,) * shown(question.part))
        return tuple(after), tuple(row)
