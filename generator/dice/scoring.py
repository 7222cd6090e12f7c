"""Speed up sums and differences of what custom dice and cards show.

`count(pool, hit) - count(pool, miss)` asks two questions about the same dice, whose answers would have to be tracked
together. Scoring each face as its hits less its misses turns that into one total.
"""

from . import limits
from .errors import Place
from .graph import OPERATIONS, Node
from .marks import Marks

# The score of each face, for each group of dice that is added up.
Scores = dict[Node, tuple[int, ...]]


def as_face_scores(marks: Marks, kind: str, place: Place, operands: list[Node]) -> Node | None:
    """Rewrite an operation as one total of scores for faces. Give None if it cannot be."""
    read = [_scores(operand) for operand in operands]
    constants = [operand.value for operand in operands if operand.kind == "constant"]
    sides = [side for side in read if side]
    if kind == "*" and sides and constants:
        joined = {group: tuple(score * constants[0] for score in table) for group, table in sides[0].items()}
    elif kind in ("+", "-") and len(sides) == 2:
        joined = _joined(sides[0], sides[1], kind)
    else:
        return None
    if any(abs(score) > limits.FACE_NUMBER for table in joined.values() for score in table):
        return None
    totals = [marks.graph.add("total", place, (), (marks.view(*scores),)) for scores in joined.items()]
    return marks.graph.fold("+", place, totals)


def _scores(node: Node) -> Scores | None:
    """Give the score of each face if `node` is a total of views, or a sum of such totals."""
    if node.kind == "total" and (view := node.parts[0]).kind == "view":
        return {view.parts[0]: tuple(value or 0 for value in view.data)}
    # Follow only the chains that `Graph.fold` makes. Following both operands could take exponential time.
    if node.kind == "+" and node.numbers[1].kind == "total" and (last := _scores(node.numbers[1])):
        before = _scores(node.numbers[0])
        return _joined(before, last, "+") if before else None
    return None


def _joined(left: Scores, right: Scores, kind: str) -> Scores:
    joined = dict(left)
    for group, table in right.items():
        joined[group] = tuple(map(OPERATIONS[kind], left.get(group, (0,) * len(table)), table))
    return joined
