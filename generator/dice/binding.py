"""Graph nodes to concrete pools, once the value of every setting is known."""

from collections.abc import Mapping, Sequence

from . import limits
from .graph import Node
from .limits import Budget
from .pools import Dice, Explode, Keep, Part, Question, Reroll, Strand, check_dice, origin
from .syntax import COMPARISONS, KEEPS

_FACES: dict[str, Sequence[int]] = {
    "f": range(-1, 2),
    "66": tuple(10 * tens + units for tens in range(1, 7) for units in range(1, 7)),
}


class Binder:
    """Numbers throws from 0 as it meets them, so that like questions are equal and share a cache entry."""

    def __init__(self, settings: Mapping[Node, int], least_rolls: int, budget: Budget) -> None:
        self.settings, self.least_rolls, self.budget = settings, least_rolls, budget
        self.bound: dict[Node, Strand] = {}

    def numbers(self, node: Node) -> list[int]:
        return [self.settings.get(number, number.value) for number in node.numbers]

    def question(self, node: Node) -> Question:
        self.budget.spend(50 + 10 * node.depth * node.groups)
        part = self.part(node.parts[0])
        if node.kind == "cut" and isinstance(part, Explode):
            return Question("cut", part, target=part.rolls * origin(part).faces[-1])
        return Question(node.kind, part, node.text, *self.numbers(node))

    def part(self, node: Node) -> Part:
        if node.kind not in KEEPS:
            return self.strand(node)
        (number,) = self.numbers(node)
        if number < 0:
            raise node.place.error(f"It is not possible to keep or drop {number} dice")
        return Keep(tuple(map(self.part, node.parts)), node.kind, number)

    def strand(self, node: Node) -> Strand:
        if node not in self.bound:
            if node.kind == "dice":
                count, sides = self.numbers(node)
                check_dice(count, sides, node.place)
                self.bound[node] = Dice(len(self.bound), count, _FACES.get(node.text, range(1, sides + 1)))
            else:
                before = self.strand(node.parts[0])
                self.bound[node] = (self.reroll if node.kind in ("ro", "rr") else self.explode)(node, before)
        return self.bound[node]

    def reroll(self, node: Node, before: Strand) -> Strand:
        faces, (target,) = origin(before).faces, self.numbers(node)
        self.budget.spend(len(faces))
        on = frozenset(face for face in faces if COMPARISONS[node.text](face, target))
        if node.kind == "rr":
            faces = tuple(face for face in faces if face not in on)
            if not faces:
                hint = "Leave at least one face that stands, or use ro to reroll once."
                raise node.place.error("Every face is rerolled, so this would never stop", hint)
        return Reroll(len(self.bound), before, on, faces)

    def explode(self, node: Node, before: Strand) -> Strand:
        faces = origin(before).faces
        if len(faces) == 1:
            raise node.place.error("A die with one side would never stop exploding")
        rolls = self.least_rolls
        while len(faces) ** rolls < limits.EXPLOSION_ODDS:
            rolls += 1
        return Explode(len(self.bound), before, rolls, node.kind == "!!")
