"""A roll as a graph of nodes. Equal nodes are stored once, so a name or a repeated question is evaluated once."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from . import limits
from .errors import Place
from .pools import NO_DIE
from .syntax import ARITHMETIC

OPERATIONS: dict[str, Callable[..., int]] = {
    **ARITHMETIC,
    "zero if empty": lambda face: 0 if abs(face) == NO_DIE else face,
}


@dataclass(eq=False, slots=True)
class Node:
    """A constant, an arithmetic operation, a part of a pool, or a question about a part.

    - numbers: an operation's operands, or the settings of a part or a question.
    - parts: the parts of a pool that this is made from or asks about.
    - text: a comparison, a symbol, or `f` or `66` for those dice.
    - value: a constant's value. Throws and `versus` nodes also keep a number here.
    - rolls: a bit mask of the throws that this depends on. Nodes with no bit in common are independent.
    - own_rolls: the same, leaving out throws that matter only through a setting.
    - groups: how many groups of dice it holds.
    - data: the die or deck of a custom throw, or the table of a `view` or a `symbol` question.
    """

    kind: str
    numbers: tuple["Node", ...]
    parts: tuple["Node", ...]
    text: str
    value: int
    place: Place
    rolls: int
    own_rolls: int
    depth: int
    groups: int
    data: Any = None


class Graph:
    def __init__(self) -> None:
        self.nodes: dict[object, Node] = {}
        self.throws = 0

    def constant(self, value: int, place: Place) -> Node:
        check_number(value, place)
        return self.add("constant", place, value=int(value))

    def operation(self, kind: str, place: Place, *numbers: Node) -> Node:
        """Add an arithmetic node, or a constant if all its operands are constants."""
        if kind == "/" and (numbers[1].kind, numbers[1].value) == ("constant", 0):
            raise place.error("This divides by zero")
        if all(number.kind == "constant" for number in numbers):
            return self.constant(OPERATIONS[kind](*(number.value for number in numbers)), place)
        return self.add(kind, place, numbers)

    def fold(self, kind: str, place: Place, numbers: Iterable[Node]) -> Node:
        """Chain an operation over many numbers, two at a time, so that evaluation keeps only a running result."""
        result, *rest = numbers
        for number in rest:
            result = self.operation(kind, place, result, number)
        return result

    def throw(
        self, kind: str, place: Place, numbers: tuple[Node, ...], parts: tuple[Node, ...], text: str, data: Any = None
    ) -> Node:
        """Add a node that rolls dice. It gets a new bit in `rolls`, so `1d6 + 1d6` is two nodes and not one."""
        self.throws += 1
        node = self.add(kind, place, numbers, parts, text, self.throws)
        node.data = data
        node.rolls |= 1 << self.throws
        node.own_rolls |= 1 << self.throws
        return node

    def add(
        self,
        kind: str,
        place: Place,
        numbers: tuple[Node, ...] = (),
        parts: tuple[Node, ...] = (),
        text: str = "",
        value: int = 0,
        data: Any = None,
    ) -> Node:
        """Give the node with these contents, making it if the graph does not have it yet."""
        key = (kind, numbers, parts, text, value, data)
        if key not in self.nodes:
            rolls = own_rolls = depth = 0
            for child in numbers + parts:
                rolls |= child.rolls
                depth = max(depth, child.depth + 1)
            for child in numbers if kind in OPERATIONS else parts:
                own_rolls |= child.own_rolls
            if depth > limits.DEPTH:
                raise place.error(f"A roll can chain at most {limits.DEPTH} operations")
            groups = sum(part.groups for part in parts) or 1
            self.nodes[key] = Node(kind, numbers, parts, text, value, place, rolls, own_rolls, depth, groups, data)
        return self.nodes[key]


def check_number(value: int, place: Place) -> None:
    if abs(value) > limits.NUMBER:
        raise place.error(f"This can be further from zero than {limits.NUMBER:,}, the largest number allowed")


def with_descendants(roots: Iterable[Node]) -> list[Node]:
    """List these nodes and every node that they are made from, each once."""
    found = list(dict.fromkeys(roots))
    seen = set(found)
    for node in found:
        for child in node.numbers + node.parts:
            if child not in seen:
                seen.add(child)
                found.append(child)
    return found
