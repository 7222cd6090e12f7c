"""Pools whose numbers are all known, the questions put to them, and what can happen to a single die."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from . import limits
from .errors import Place
from .limits import Budget
from .syntax import COMPARISONS
from .weights import Row, Weights, transform

# Stands for the lowest of no dice, and negated for the highest, so that any real die beats it.
NO_DIE = 10 * limits.NUMBER

# The faces that one die has put on the table: several if it exploded.
Hand = tuple[int, ...]


class Dice(NamedTuple):
    """A group of like dice. `roll` tells apart two groups that look the same.

    With `copies` of each face, they are cards, and are dealt without replacement.
    """

    roll: int
    number: int
    faces: Sequence[int]
    copies: tuple[int, ...] = ()


class Reroll(NamedTuple):
    """The dice of `before`, with those that show one of `on` given one of `faces` instead."""

    roll: int
    before: "Strand"
    on: frozenset[int]
    faces: Sequence[int]


class Explode(NamedTuple):
    """The dice of `before`, each rolled up to `rolls` times in all while it shows one of `on`.

    With `into_one`, the rolls of a die are added up into one face. Only `!!` does that, and `on` is then one face.
    """

    roll: int
    before: "Strand"
    on: frozenset[int]
    rolls: int
    into_one: bool

    def was_cut_off(self, hand: Hand) -> bool:
        """Whether a die that ended with this hand would have gone on exploding."""
        return hand == (self.rolls * max(self.on),) if self.into_one else self.on.issuperset(hand)


class View(NamedTuple):
    """The dice of `before`, whose faces are indexes, as the values in `table`. A die with None there is left out."""

    roll: int
    before: "Strand"
    table: tuple[int | None, ...]


class Versus(NamedTuple):
    """The dice of `left`, less one for each equal die in `right`. Only a `paired` question sees both sides."""

    left: tuple["Part", ...]
    right: tuple["Part", ...]

    @property
    def parts(self) -> tuple["Part", ...]:
        return self.left + self.right


class Keep(NamedTuple):
    """The dice of `parts` that `mode` (kh, kl, dh, dl or nth) leaves."""

    parts: tuple["Part", ...]
    mode: str
    number: int

    def window(self, size: int) -> tuple[int, int]:
        """The slice that is left of `size` dice sorted from the highest down."""
        number = min(self.number, size)
        rest = size - number
        if self.mode == "nth":
            return min(self.number - 1, size), number
        return {"kh": (0, number), "kl": (rest, size), "dh": (number, size), "dl": (0, rest)}[self.mode]


# A group of dice at one stage of its life. Its dice are independent of each other, unlike those of a Keep.
Strand = Dice | Reroll | Explode | View
Part = Strand | Keep | Versus


class Question(NamedTuple):
    """`kind` is total, count, size, highest, lowest, matches, sets, run, paired, cut (1 if an explosion was
    stopped) or symbol (the total of what `worth` gives for each value).

    A reduction may also ask for the faces themselves: all of them, or the `target` highest or lowest.
    """

    kind: str
    part: Part
    comparison: str = ""
    target: int = 0
    worth: tuple[tuple[int, int], ...] = ()

    @property
    def needs_order(self) -> bool:
        """Whether a die's part in the answer depends on the other dice."""
        return isinstance(self.part, Keep | Versus)

    def answer(self, faces: Hand) -> int | Hand:
        match self.kind:
            case "total":
                return sum(faces)
            case "count":
                return sum(COMPARISONS[self.comparison](face, self.target) for face in faces)
            case "size":
                return len(faces)
            case "highest":
                return max(faces, default=-NO_DIE)
            case "lowest":
                return min(faces, default=NO_DIE)
            case "cut":
                return int(isinstance(self.part, Explode) and self.part.was_cut_off(faces))
            case "symbol":
                return sum(worth * faces.count(value) for value, worth in self.worth)
            case "matches":
                return max(Counter(faces).values(), default=0)
            case "sets":
                return sum(alike >= self.target for alike in Counter(faces).values())
            case "run":
                # Along a run, a value and its place among the values go up together.
                return max(Counter(v - n for n, v in enumerate(sorted(set(faces)))).values(), default=0)
            case "highest faces" | "lowest faces":
                return tuple(sorted(faces, reverse=self.kind == "highest faces")[: self.target])
        return tuple(sorted(faces))


def check_dice(count: int, sides: int, place: Place) -> None:
    if count < 0:
        hint = "Keep the number from falling below 0, as in (max(0, skill - 2))d6."
        raise place.error(f"It is not possible to roll {count} dice", hint)
    if count > limits.DICE:
        raise place.error(f"At most {limits.DICE:,} dice can be rolled together, and this is {count:,}")
    if sides < 1:
        raise place.error(f"A die needs at least 1 side, and this has {sides}")
    if sides > limits.SIDES:
        raise place.error(f"A die can have at most {limits.SIDES:,} sides, and this has {sides:,}")


def history(strand: Strand) -> list[Strand]:
    """Every stage of these dice, from the first roll on."""
    return [strand] if isinstance(strand, Dice) else [*history(strand.before), strand]


def origin(strand: Strand) -> Dice:
    while not isinstance(strand, Dice):
        strand = strand.before
    return strand


def strands(part: Part) -> Iterator[Strand]:
    if isinstance(part, Keep | Versus):
        for inner in part.parts:
            yield from strands(inner)
    else:
        yield part


def one_die(wanted: Sequence[Strand], budget: Budget, only_cuts: bool = False) -> Weights:
    """The hands that one die holds, jointly, at several stages of the same group."""
    dice = origin(wanted[0])
    later = [stage for strand in wanted for stage in history(strand) if not isinstance(stage, Dice)]
    steps = list({stage.roll: stage for stage in later}.values())
    column = {stage.roll: index for index, stage in enumerate((dice, *steps))}
    budget.spend(2 * len(dice.faces))
    weights = dict(zip(dice.faces, dice.copies, strict=True)) if dice.copies else Counter(dice.faces)
    die = Weights({((face,),): weight for face, weight in weights.items()}, sum(weights.values()))
    for index, step in enumerate(steps):
        needed = {strand.roll for strand in wanted} | {step.before.roll for step in steps[index + 1 :]}
        die = _advance(die, step, column[step.before.roll], step.before.roll in needed, only_cuts, budget)
    columns = [column[strand.roll] for strand in wanted]
    budget.spend(2 * len(die.rows))
    return Weights({tuple(row[i] for i in columns): weight for row, weight in die.rows.items()}, die.total)


def _advance(
    die: Weights, step: Reroll | Explode | View, before: int, remember: bool, only_cuts: bool, budget: Budget
) -> Weights:
    """Add the hand after `step` to each row, and forget the one in column `before` if nothing needs it."""
    if isinstance(step, View):

        def viewed(row: Row) -> Row:
            value = step.table[row[before][0]]
            return (
                *row[:before],
                row[before] if remember else (),
                *row[before + 1 :],
                () if value is None else (value,),
            )

        return transform(die, viewed, budget, 3)
    if isinstance(step, Reroll):
        fresh = Weights(Counter((face,) for face in step.faces), len(step.faces))
    else:
        fresh = _extra_rolls(step, only_cuts, budget)
    limits.check_bits(die.bits + fresh.bits)
    budget.spend(len(die.rows) * (3 + len(next(iter(die.rows))) // 4) + len(fresh.rows))
    rows: dict[Row, int] = defaultdict(int)
    # The rows in which the die is rolled again, each with the face that stays on the table if it explodes.
    rolling: dict[tuple[Row, Hand], int] = defaultdict(int)
    for row, weight in die.rows.items():
        rest = row if remember else (*row[:before], (), *row[before + 1 :])
        if row[before][0] in step.on:
            rolling[rest, row[before] if isinstance(step, Explode) else ()] += weight
        else:
            rows[(*rest, row[before])] += weight * fresh.total
    budget.spend(3 * len(rolling) * len(fresh.rows))
    into_one = isinstance(step, Explode) and step.into_one
    for (row, kept), weight in rolling.items():
        for added, ways in fresh.rows.items():
            hand = (sum(kept + added),) if into_one else tuple(sorted(kept + added))
            rows[(*row, hand)] += weight * ways
    return Weights(rows, die.total * fresh.total)


def _extra_rolls(step: Explode, only_cuts: bool, budget: Budget) -> Weights:
    """Give the distribution of the further faces that a die rolls once it has exploded."""
    faces = origin(step).faces
    counts = Counter(faces)
    if only_cuts:
        # One face can stand for all that explode, and another for all that do not.
        stand_ins = {face in step.on: face for face in faces}
        counts = Counter(stand_ins[face in step.on] for face in faces)
    finished: dict[Row, int] = defaultdict(int)
    exploding: dict[Row, int] = {(): 1}
    for rolls_left in reversed(range(step.rolls - 1)):
        budget.spend(len(exploding) * len(counts) * (2 + step.rolls // 4))
        following: dict[Row, int] = defaultdict(int)
        # A hand that stops early stands for every way in which the rolls not made could have fallen.
        unmade = len(faces) ** rolls_left
        for hand, weight in exploding.items():
            for face, count in counts.items():
                if rolls_left and face in step.on:
                    following[tuple(sorted((*hand, face)))] += weight * count
                else:
                    finished[(*hand, face)] += weight * count * unmade
        exploding = following
    return Weights(finished, len(faces) ** (step.rolls - 1))
