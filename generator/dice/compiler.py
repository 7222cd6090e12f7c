"""Turn parsed terms into graph nodes.

Each term compiles to a number (one `Node`) or a pool (a tuple with a `Node` for each part). A question about a pool is
asked of each part, and the answers are combined, so that independent parts are evaluated apart.
"""

from . import limits
from .errors import Place
from .graph import Graph, Node
from .limits import Budget
from .marks import Marks, Pool, faces_of, named_piece
from .pieces import Piece, Pieces
from .scoring import as_face_scores
from .syntax import ARITHMETIC, KEEPS, Term

_NODE_COST = 25


class Compiler:
    def __init__(self, budget: Budget, pieces: Pieces) -> None:
        self.budget, self.pieces = budget, pieces
        self.graph = Graph()
        self.marks = Marks(self.graph, pieces, budget)
        self.names: dict[str, Node | Pool] = {}
        self.source = self.part = ""

    def define(self, name: str, term: Term, source: str, part: str) -> None:
        """Compile an input or a let. Every later use of `name` gets the same nodes, and so the same dice."""
        self.source, self.part = source, part
        self.names[name] = self.value(term)

    def compile(self, term: Term, source: str, part: str) -> Node:
        """Compile a score or a condition. `source` and `part` say where it was written, for errors."""
        self.source, self.part = source, part
        return self.number(term)

    def place(self, term: Term) -> Place:
        return Place(self.source, term.at, self.part)

    def number(self, term: Term) -> Node:
        """Compile a term as a number. A pool gives its total."""
        return self.total(self.value(term), self.place(term))

    def total(self, value: Node | Pool, place: Place) -> Node:
        return value if isinstance(value, Node) else self.ask("total", value, place)

    def pool(self, term: Term) -> Pool:
        """Compile a term that must be a pool."""
        value = self.value(term)
        if not isinstance(value, Node):
            return value
        while term.kind == "+":  # In a sum, point at the operand that is a number.
            term = term.args[not isinstance(self.value(term.args[0]), Node)]
        raise Place(self.source, term.start, self.part).error(
            f"“{self.source[term.start : term.end]}” is a number, and a pool of dice is needed here",
            "A pool is dice joined by +, such as 3d6 + 2d12. Do any arithmetic outside it.",
        )

    def ask(self, kind: str, pool: Pool, place: Place, target: tuple[Node, ...] = (), text: str = "") -> Node:
        """Ask a question of each part of a pool, and combine the answers into one number."""
        self.budget.spend(_NODE_COST * len(pool))
        pool = self.marks.values(pool) if kind == "size" else self.marks.numbers(pool, place)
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
            return self.operation(kind, place, [self.number(arg) for arg in args])
        if kind == "dice":
            return (self.graph.throw(kind, place, tuple(map(self.number, args)), (), term.text),)
        if kind in ("custom", "draw"):
            return (self.custom(term),)
        if kind in ("cancel", "paired"):
            return self.two_pool_function(term)
        return self.pool_function(term)

    def operation(self, kind: str, place: Place, operands: list[Node]) -> Node:
        return as_face_scores(self.marks, kind, place, operands) or self.graph.operation(kind, place, *operands)

    def custom(self, term: Term) -> Node:
        """Compile custom dice or a draw of cards."""
        place = self.place(term)
        if term.kind == "draw":
            kind, piece = "draw", named_piece(self.pieces.decks, term.text, "deck", place)
            if not piece.faces and not piece.is_empty:
                raise place.error(f"The deck “{piece.id}” has no cards to draw", "Blank cards are not counted.")
        else:
            piece = Piece("", "", term.faces) if term.faces else named_piece(self.pieces.dice, term.text, "die", place)
            kind = "marked" if any(face.symbols or face.number is None for face in piece.faces) else "numbered"
            self.marks.known.update(symbol for face in piece.faces for symbol in face.symbols)
        return self.graph.throw(kind, place, (self.number(term.args[0]),), (), "", piece)

    def versus(self, left: Pool, right: Pool, place: Place) -> Node:
        """Make a node that holds two pools. Its `value` is how many of its parts belong to `left`."""
        self.check_groups(left + right, place)
        return self.graph.add("versus", place, (), left + right, value=len(left))

    def two_pool_function(self, term: Term) -> Node | Pool:
        """Compile `cancel` or `paired`."""
        place, (left, right) = self.place(term), map(self.pool, term.args)
        if term.kind == "cancel":
            return (self.versus(left, right, place),)
        sides = self.versus(self.marks.numbers(left, place), self.marks.numbers(right, place), place)
        return self.graph.add("paired", place, (), (sides,), term.text)

    def pool_function(self, term: Term) -> Node | Pool:
        """Compile a modifier or a function whose first argument is a pool."""
        kind, place, marks = term.kind, self.place(term), self.marks
        pool = self.pool(term.args[0])
        settings = tuple(map(self.number, term.args[1:]))
        if kind in KEEPS:
            return (self.graph.add(kind, place, settings, marks.ranked(pool, place)),)
        if kind == "nth":
            return self.ask("total", (self.graph.add(kind, place, settings, marks.numbers(pool, place)),), place)
        if kind in ("matches", "sets", "run"):
            values = marks.numbers(pool, place) if kind == "run" else marks.values(pool)
            return self.graph.add(kind, place, settings, (self.versus(values, (), place),))
        if kind == "field":
            return marks.field(pool, term.text, place)
        if kind in ("symbol", "ro symbol"):
            marks.check_symbol(pool, term.text, place)
        if kind == "symbol":
            self.budget.spend(_NODE_COST * len(pool))
            return self.graph.fold("+", place, [marks.count(part, term.text, place) for part in pool])
        if kind in ("ro", "rr", "ro symbol", "!", "!!"):
            return self.reroll_or_explode(term, pool, settings)
        return self.ask("count" if kind == "cs" else kind, pool, place, settings, term.text)

    def reroll_or_explode(self, term: Term, pool: Pool, settings: tuple[Node, ...]) -> Pool:
        kind, place = term.kind.removesuffix(" symbol"), self.place(term)
        if any(part.kind in ("draw", "view") for part in pool):
            raise place.error("Cards cannot be rerolled or explode")
        if any(part.kind == "versus" for part in pool):
            raise place.error("Dice cannot be rolled again after “cancel”", "Reroll or explode them inside it.")
        if kind in ("!", "!!") and any(map(faces_of, pool)):
            raise place.error("Only dice with a number and nothing else on every face can explode")
        if settings:
            self.marks.numbers(pool, place)
        if any(part.kind in (*KEEPS, "!", "!!") for part in pool):
            raise place.error(
                "Dice that have exploded or been kept or dropped cannot be rolled again",
                "Reroll first, then explode, then keep or drop: 4d6ro<2!kh3.",
            )
        self.budget.spend(_NODE_COST * len(pool))
        return tuple(self.graph.throw(kind, place, settings, (part,), term.text) for part in pool)

    def plus(self, left: Node | Pool, right: Node | Pool, place: Place) -> Node | Pool:
        """Join two pools into one. If either side is a number, add their totals."""
        if isinstance(left, Node) or isinstance(right, Node):
            return self.operation("+", place, [self.total(left, place), self.total(right, place)])
        self.check_groups(left + right, place)
        return left + right

    def check_groups(self, pool: Pool, place: Place) -> None:
        if sum(part.groups for part in pool) > limits.GROUPS:
            raise place.error(f"A pool can have at most {limits.GROUPS} groups of dice")
