"""Turn graph nodes into the pools and questions of `pools`, once the value of every setting is known."""

from collections.abc import Mapping, Sequence

from . import limits
from .graph import Node
from .limits import Budget
from .marks import faces_of
from .pools import Dice, Explode, Keep, Part, Question, Reroll, Strand, Versus, View, check_dice, first_roll
from .syntax import COMPARISONS, KEEPS

_FACES: dict[str, Sequence[int]] = {
    "f": range(-1, 2),
    "66": tuple(10 * tens + units for tens in range(1, 7) for units in range(1, 7)),
}


class Binder:
    """Converts the nodes of one set of questions.

    It numbers the strands from 0 in the order that it meets them. So the same questions in another roll come out equal,
    and are found in the cache of `reduce`.
    """

    def __init__(self, settings: Mapping[Node, int], least_rolls: int, budget: Budget) -> None:
        self.settings, self.least_rolls, self.budget = settings, least_rolls, budget
        self.bound: dict[Node, Strand] = {}

    def numbers(self, node: Node) -> list[int]:
        """Give the values of a node's settings."""
        return [self.settings.get(number, number.value) for number in node.numbers]

    def question(self, node: Node) -> Question:
        self.budget.spend(50 + 10 * node.depth * node.groups)
        part = self.part(node.parts[0])
        (target,) = self.numbers(node) or [0]
        if node.kind == "sets" and target < 1:
            raise node.place.error(f"A set has at least 1 die, and this asks for {target}")
        return Question(node.kind, part, node.text, target, node.data or ())

    def part(self, node: Node) -> Part:
        if node.kind == "versus":
            parts = tuple(map(self.part, node.parts))
            return Versus(parts[: node.value], parts[node.value :])
        if node.kind not in (*KEEPS, "nth"):
            return self.strand(node)
        (number,) = self.numbers(node)
        if node.kind == "nth" and number < 1:
            raise node.place.error(f"The highest die is number 1, so there is no number {number}")
        if number < 0:
            raise node.place.error(f"It is not possible to keep or drop {number} dice")
        return Keep(tuple(map(self.part, node.parts)), node.kind, number)

    def strand(self, node: Node) -> Strand:
        if node not in self.bound:
            if node.kind == "dice":
                count, sides = self.numbers(node)
                check_dice(count, sides, node.place)
                self.bound[node] = Dice(len(self.bound), count, _FACES.get(node.text, range(1, sides + 1)))
            elif not node.parts:
                self.bound[node] = self.custom(node)
            elif node.kind == "view":
                before = self.strand(node.parts[0])
                self.bound[node] = View(len(self.bound), before, node.data)
            else:
                before = self.strand(node.parts[0])
                self.bound[node] = (self.reroll if node.kind in ("ro", "rr") else self.explode)(node, before)
        return self.bound[node]

    def custom(self, node: Node) -> Dice:
        """Make the group for custom dice or drawn cards. Faces that are not plain numbers go by their indexes."""
        (count,), faces = self.numbers(node), node.data.faces
        self.budget.spend(len(faces))
        if node.kind == "draw":
            copies = tuple(card.copies for card in faces)
            count = 0 if node.data.is_empty else count
            if not 0 <= count <= min(sum(copies), limits.DICE):
                message = f"It is not possible to draw {count:,} from “{node.data.id}”"
                hint = f"It has {sum(copies):,} cards. Draw from 0 to {min(sum(copies), limits.DICE):,}."
                raise node.place.error(message, hint)
            return Dice(len(self.bound), count, range(len(faces)), copies)
        check_dice(count, len(faces), node.place)
        values = range(len(faces)) if node.kind == "marked" else tuple(sorted(face.number for face in faces))
        return Dice(len(self.bound), count, values)

    def reroll(self, node: Node, before: Strand) -> Strand:
        faces, marked = first_roll(before).faces, faces_of(node)
        self.budget.spend(len(faces))
        if node.numbers:
            (target,), meets = self.numbers(node), COMPARISONS[node.text]
            numbers = ((face, marked[face].number if marked else face) for face in faces)
            on = frozenset(face for face, number in numbers if number is not None and meets(number, target))
        else:
            on = frozenset(index for index, face in enumerate(marked) if node.text in face.symbols)
        if node.kind == "rr":
            faces = tuple(face for face in faces if face not in on)
            if not faces:
                hint = "Leave at least one face that stands, or use ro to reroll once."
                raise node.place.error("Every face is rerolled, so this would never stop", hint)
        return Reroll(len(self.bound), before, on, faces)

    def explode(self, node: Node, before: Strand) -> Strand:
        faces = first_roll(before).faces
        if len(faces) == 1:
            raise node.place.error("A die with one side would never stop exploding")
        if node.numbers:
            self.budget.spend(len(faces))
            (target,), meets = self.numbers(node), COMPARISONS[node.text]
            exploding = [face for face in faces if meets(face, target)]
            if len(exploding) == len(faces):
                hint = "Leave at least one face that does not explode."
                raise node.place.error("Every face explodes, so this would never stop", hint)
        elif faces[0] == faces[-1] or faces[-1] < 1:
            raise node.place.error("A die can explode only if its highest face is above 0, and above some other face")
        else:
            exploding = [faces[-1]] * faces.count(faces[-1])
        rolls = self.least_rolls
        while len(faces) ** rolls < limits.EXPLOSION_ODDS * len(exploding) ** rolls:
            limits.check_bits(rolls * (len(faces) - 1).bit_length())
            rolls += 1
        return Explode(len(self.bound), before, frozenset(exploding), rolls, node.kind == "!!")
