"""Pools and questions whose settings are all known, and the distribution of a single die of such a pool."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from . import limits
from .errors import Place
from .limits import Budget
from .syntax import COMPARISONS
from .weights import Row, Weights, transform

# The lowest of no dice is NO_DIE and the highest is -NO_DIE, so that min and max prefer any real die.
NO_DIE = 10 * limits.NUMBER

# The faces that one die has put on the table: several if it exploded.
Hand = tuple[int, ...]


class Dice(NamedTuple):
    """A group of dice of one sort. `roll` is an id, which tells apart two groups that look the same.

    If it has `copies` of each face, it is a draw of cards, which are dealt without replacement.
    """

    roll: int
    number: int
    faces: Sequence[int]
    copies: tuple[int, ...] = ()


class Reroll(NamedTuple):
    """The dice of `before`, where each that shows one of `on` is rolled again on `faces`."""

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
    """The dice of `before`, with each face's index mapped through `table`. A die that maps to None is left out."""

    roll: int
    before: "Strand"
    table: tuple[int | None, ...]


class Versus(NamedTuple):
    """Two pools. As a pool itself it is `cancel`: the dice of `left`, less one for each equal die in `right`.

    A `paired` question compares the two sides. `matches`, `sets` and `run` use one with an empty `right`, to see all
    the groups of a pool together.
    """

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
        """Give the (start, stop) of the dice that are kept, when `size` dice are sorted from the highest down."""
        number = min(self.number, size)
        rest = size - number
        if self.mode == "nth":
            return min(self.number - 1, size), number
        return {"kh": (0, number), "kl": (rest, size), "dh": (number, size), "dl": (0, rest)}[self.mode]


# A group of dice as first rolled, or after rerolls, explosions or a view. Each die of it can be followed alone.
Strand = Dice | Reroll | Explode | View
Part = Strand | Keep | Versus


class Question(NamedTuple):
    """Something asked of a part of a pool. `kind` is one of these:

    - total, count, size, highest, lowest, matches, sets, run, paired: as in the dice language.
    - cut: 1 if an explosion was cut off, and otherwise 0.
    - symbol: the sum over the dice of what `worth`, a list of (value, count), gives for each.
    - faces, highest faces, lowest faces: the faces themselves, all or `target` of them. Only `reduce` asks these.
    """

    kind: str
    part: Part
    comparison: str = ""
    target: int = 0
    worth: tuple[tuple[int, int], ...] = ()

    @property
    def needs_order(self) -> bool:
        """Whether the dice must be sorted or compared with each other, so that they cannot be taken one by one."""
        return isinstance(self.part, Keep | Versus)

    def answer(self, faces: Hand) -> int | Hand:
        """Answer the question for dice that show `faces`."""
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
                # Among sorted values, value minus index is the same all along a run.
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


def stages(strand: Strand) -> list[Strand]:
    """List every stage of a strand, from the first roll on."""
    return [strand] if isinstance(strand, Dice) else [*stages(strand.before), strand]


def first_roll(strand: Strand) -> Dice:
    """Give the group that a strand started as."""
    while not isinstance(strand, Dice):
        strand = strand.before
    return strand


def strands(part: Part) -> Iterator[Strand]:
    """Yield the strands in a part of a pool."""
    if isinstance(part, Keep | Versus):
        for inner in part.parts:
            yield from strands(inner)
    else:
        yield part


def one_die(wanted: Sequence[Strand], budget: Budget, only_cuts: bool = False) -> Weights:
    """Give the joint distribution of one die's hand at each of the `wanted` stages of its group.

    With `only_cuts`, the hands are good only for telling whether an explosion was cut off, which is less work.
    """
    dice = first_roll(wanted[0])
    later = [stage for strand in wanted for stage in stages(strand) if not isinstance(stage, Dice)]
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
    """Add a column to each row, for the die's hand after `step`.

    The hand that `step` starts from is in column `before`. That is emptied unless `remember` is true, so that rows
    which differ only there are merged.
    """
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
    faces = first_roll(step).faces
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
