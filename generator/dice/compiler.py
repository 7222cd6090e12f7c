"""Terms to graph nodes. Here a pool is told from a number, and a question is split among a pool's groups."""

from . import limits
from .errors import Place
from .graph import Graph, Node
from .limits import Budget
from .syntax import ARITHMETIC, KEEPS, Term

Pool = tuple[Node, ...]

_NODE_COST = 25


class Compiler:
    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self.graph = Graph()
        self.names: dict[str, Node | Pool] = {}
        self.source = self.part = ""

    def define(self, name: str, term: Term, source: str, part: str) -> None:
        self.source, self.part = source, part
        self.names[name] = self.value(term)

    def compile(self, term: Term, source: str, part: str) -> Node:
        self.source, self.part = source, part
        return self.number(term)

    def place(self, term: Term) -> Place:
        return Place(self.source, term.at, self.part)

    def number(self, term: Term) -> Node:
        return self.total(self.value(term), self.place(term))

    def total(self, value: Node | Pool, place: Place) -> Node:
        return value if isinstance(value, Node) else self.ask("total", value, place)

    def pool(self, term: Term) -> Pool:
        value = self.value(term)
        if not isinstance(value, Node):
            return value
        while term.kind == "+":  # Point at the very piece that is no pool.
            term = term.args[not isinstance(self.value(term.args[0]), Node)]
        raise Place(self.source, term.start, self.part).error(
            f"“{self.source[term.start : term.end]}” is a number, and a pool of dice is needed here",
            "A pool is dice joined by +, such as 3d6 + 2d12. Do any arithmetic outside it.",
        )

    def ask(self, kind: str, pool: Pool, place: Place, target: tuple[Node, ...] = (), text: str = "") -> Node:
        self.budget.spend(_NODE_COST * len(pool))
        answers = [self.graph.add(kind, place, target, (part,), text) for part in pool]
        if kind in ("highest", "lowest"):
            best = self.graph.fold("max" if kind == "highest" else "min", place, answers)
            return self.graph.operation("zero if empty", place, best)
        return self.graph.fold("+", place, answers)

    def value(self, term: Term) -> Node | Pool:
        self.budget.spend(_NODE_COST)
        kind, args, place = term.kind, term.args, self.place(term)
        if kind == "number":
            return self.graph.constant(int(term.text), place)
        if kind == "name":
            return self.names[term.text]
        if kind == "+":
            return self.plus(self.value(args[0]), self.value(args[1]), place)
        if kind in ("min", "max"):
            return self.graph.fold(kind, place, [self.number(arg) for arg in args])
        if kind in ARITHMETIC:
            return self.graph.operation(kind, place, *[self.number(arg) for arg in args])
        if kind == "dice":
            return (self.graph.throw(kind, place, tuple(map(self.number, args)), (), term.text),)

        pool = self.pool(args[0])
        settings = tuple(map(self.number, args[1:]))
        if kind in KEEPS:
            return (self.graph.add(kind, place, settings, pool),)
        if kind not in ("ro", "rr", "!", "!!"):
            return self.ask("count" if kind == "cs" else kind, pool, place, settings, term.text)
        if any(part.kind in (*KEEPS, "!", "!!") for part in pool):
            raise place.error(
                "Dice that have exploded or been kept or dropped cannot be rolled again",
                "Reroll first, then explode, then keep or drop: 4d6ro<2!kh3.",
            )
        self.budget.spend(_NODE_COST * len(pool))
        return tuple(self.graph.throw(kind, place, settings, (part,), term.text) for part in pool)

    def plus(self, left: Node | Pool, right: Node | Pool, place: Place) -> Node | Pool:
        if isinstance(left, Node) or isinstance(right, Node):
            return self.graph.operation("+", place, self.total(left, place), self.total(right, place))
        if sum(part.groups for part in left + right) > limits.GROUPS:
            raise place.error(f"A pool can have at most {limits.GROUPS} groups of dice")
        return left + right
