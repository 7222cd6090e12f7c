"""Answer questions about kept and dropped dice.

A sweep takes the faces in order, from the highest or the lowest, and decides how many dice show each. A die is
"settled" once its face is decided. Dice settle in sorted order, so whether one is kept depends only on how many settled
before it, and that count is all the state that is needed.
"""

from collections import defaultdict
from collections.abc import Sequence
from math import comb, prod

from .limits import Budget, check_bits
from .pools import Keep, Part, Question, Versus, first_roll, one_die, strands
from .weights import Merge, Row, Weights

# How many dice of each group have settled.
Settled = tuple[int, ...]
States = dict[Settled, dict[Row, int]]
# The next state (None if the unsettled dice can change no answer), and the dice that each question gains.
Move = tuple[Settled | None, tuple[int, ...]]


class Sweep:
    def __init__(self, questions: Sequence[Question], merge: Merge, budget: Budget) -> None:
        self.questions, self.merge, self.budget = questions, merge, budget
        asked = [strand for question in questions for strand in strands(question.part)]
        groups = list(dict.fromkeys(asked))
        self.column = {group.roll: index for index, group in enumerate(groups)}
        self.sizes = tuple(first_roll(group).number for group in groups)
        self.dice = [one_die([group], budget) for group in groups]
        self.bits = sum((die.total - 1).bit_length() * n for die, n in zip(self.dice, self.sizes, strict=True))
        check_bits(self.bits)
        self.move_cost = 10 + 5 * len(asked)
        # Start from the end that is kept, so that the dropped dice can be settled all at once.
        keeps = [question.part for question in questions if isinstance(question.part, Keep)]
        self.downwards = any(keep.mode in ("kh", "dl", "nth") for keep in keeps)
        self.windows: dict[int, tuple[int, int]] = {}
        self.known: dict[Settled, tuple[int, ...]] = {}
        self.done: dict[Row, int] = defaultdict(int)
        self.complete = self.kept_counts(self.sizes)

    def run(self) -> Weights:
        nothing = tuple(question.answer(()) for question in self.questions)
        states: States = {(0,) * len(self.sizes): {nothing: 1}}
        # The weight of the faces that each group's unsettled dice can still show.
        open_weights = [die.total for die in self.dice]
        for row in sorted({row for die in self.dice for row in die.rows}, reverse=self.downwards):
            for group, die in enumerate(self.dice):
                if weight := die.rows.get(row):
                    open_weights[group] -= weight
                    states = self.settle(states, group, row[0][0], weight, open_weights)
        return Weights(self.done, prod(die.total**size for die, size in zip(self.dice, self.sizes, strict=True)))

    def settle(self, states: States, group: int, face: int, weight: int, open_weights: list[int]) -> States:
        """Give the states that follow when any number of one group's unsettled dice show `face`."""
        following: States = defaultdict(lambda: defaultdict(int))
        cost = len(self.questions) + (len(self.questions) > 1)
        for settled, rows in states.items():
            moves = self.moves(settled, group, weight, open_weights)
            self.budget.spend(len(moves) * len(rows) * cost * 3 // 2, self.bits // 2, self.bits // 2)
            for (target, gains), ways in moves.items():
                step = tuple(
                    question.answer((face,) * gain) for question, gain in zip(self.questions, gains, strict=True)
                )
                into = self.done if target is None else following[target]
                for row, row_weight in rows.items():
                    into[self.merge(row, step)] += row_weight * ways
        return following

    def moves(self, settled: Settled, group: int, weight: int, open_weights: list[int]) -> dict[Move, int]:
        """Give the weight of each move from the state `settled`: one for each number of dice that show this face."""
        left = self.sizes[group] - settled[group]
        before = self.kept_counts(settled)
        moves: dict[Move, int] = {}
        # The weight of every way for this group's dice that no move has accounted for yet.
        rest = (weight + open_weights[group]) ** left
        for number in range(0 if open_weights[group] else left, left + 1):
            self.budget.spend(self.move_cost + number // 8, self.bits // 2, self.bits // 2)
            after = (*settled[:group], settled[group] + number, *settled[group + 1 :])
            kept = self.kept_counts(after)
            gains = tuple(now - then for now, then in zip(kept, before, strict=True))
            if kept == self.complete:
                others = (i for i in range(len(settled)) if i != group)
                moves[None, gains] = rest * prod(open_weights[i] ** (self.sizes[i] - after[i]) for i in others)
                break
            moves[after, gains] = ways = comb(left, number) * weight**number
            rest -= ways * open_weights[group] ** (left - number)
        return moves

    def kept_counts(self, settled: Settled) -> tuple[int, ...]:
        """Count, for each question, the settled dice that its pool keeps."""
        if settled not in self.known:
            self.known[settled] = tuple(self.kept_in(question.part, settled) for question in self.questions)
        return self.known[settled]

    def kept_in(self, part: Part, settled: Settled) -> int:
        """Count the settled dice that are in `part`."""
        if not isinstance(part, Keep):
            assert not isinstance(part, Versus)
            return settled[self.column[part.roll]]
        number = sum(self.kept_in(inner, settled) for inner in part.parts)
        if id(part) not in self.windows:  # The first call has every die settled, so `number` is the size.
            start, stop = part.window(number)
            self.windows[id(part)] = (start, stop) if self.downwards else (number - stop, number - start)
        start, stop = self.windows[id(part)]
        return min(max(number, start), stop) - start
