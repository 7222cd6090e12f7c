"""Evaluate a graph: find the joint distribution of several nodes.

Nodes are split into clusters that share no dice. Each cluster is evaluated alone, which is far less work.
"""

from collections.abc import Callable, Mapping, Sequence
from operator import add, itemgetter

from .binding import Binder
from .graph import OPERATIONS, Node, check_number, with_descendants
from .limits import Budget
from .reduce import reduce_pools
from .weights import Row, Weights, add_cases, certain, combine, transform

_CALL_COST = 30

Nodes = tuple[Node, ...]


class Evaluator:
    """Evaluates nodes, and remembers each result.

    It follows each explosion for at least `least_rolls` rolls. `settings` fixes the values of rolled settings, such as
    the `1d4` of `(1d4)d6`: see `case_by_case`.
    """

    def __init__(self, budget: Budget, least_rolls: int = 2, settings: Mapping[Node, int] | None = None) -> None:
        self.budget, self.least_rolls, self.settings = budget, least_rolls, settings or {}
        self.known: dict[Nodes, Weights] = {}

    def joint(self, nodes: Sequence[Node]) -> Weights:
        """Give the joint distribution of `nodes`. Each row has a value for each node, in order."""
        wanted = tuple(nodes)
        # This uses a stack in place of recursion, which a long roll would overflow.
        waiting = [wanted]
        while waiting:
            current = waiting[-1]
            self.budget.spend(_CALL_COST + 2 * len(current))
            operation, clusters = self.plan(current)
            if missing := [cluster for cluster in clusters if cluster not in self.known]:
                waiting += missing
                continue
            if current not in self.known:
                self.known[current] = self.evaluate(current, operation, clusters)
            waiting.pop()
        return self.known[wanted]

    def plan(self, nodes: Nodes) -> tuple[Node | None, list[Nodes]]:
        """Choose how to evaluate `nodes`: the operation to apply last, if any, and the clusters to evaluate first."""
        clusters = self.clusters(nodes)
        if clusters != [nodes]:
            return None, clusters
        operations = [node for node in nodes if node.kind in OPERATIONS]
        if not operations:
            return None, []
        # No other operation here uses the deepest one, so that can be replaced by its operands.
        last = max(operations, key=lambda node: node.depth)
        return last, self.clusters((*last.numbers, *(node for node in nodes if node is not last)))

    def clusters(self, nodes: Nodes) -> list[Nodes]:
        """Split nodes into clusters that share no throw with one another. Constants are left out."""
        found: dict[int, Nodes] = {}
        for node in dict.fromkeys(nodes):
            if node.kind != "constant":
                rolls = node.own_rolls if self.settings else node.rolls
                members: Nodes = ()
                for other in [other for other in found if other & rolls]:
                    rolls |= other
                    members += found.pop(other)
                found[rolls] = (*members, node)
        return [tuple(sorted(members, key=nodes.index)) for members in found.values()]

    def evaluate(self, nodes: Nodes, operation: Node | None, clusters: list[Nodes]) -> Weights:
        """Carry out a `plan` whose clusters have all been evaluated."""
        if not clusters and any(node.kind != "constant" for node in nodes):
            return self.answers(nodes)
        if operation is None:
            return self.combine_clusters(nodes, None, clusters)
        try:
            weights = self.combine_clusters(nodes, operation, clusters)
        except ZeroDivisionError:
            hint = "Keep the divisor away from zero, as in 12 / max(1, 1d6 - 1)."
            raise operation.place.error("This can divide by zero", hint) from None
        if operation.kind in ("+", "-", "*") and not self.settings:
            column = nodes.index(operation)
            check_number(max(abs(row[column]) for row in weights.rows), operation.place)
        return weights

    def combine_clusters(self, nodes: Nodes, operation: Node | None, clusters: list[Nodes]) -> Weights:
        """Combine evaluated clusters into rows with a value for each of `nodes`, applying `operation` if given."""
        operands = operation.numbers if operation else ()
        apply = OPERATIONS[operation.kind if operation else "+"]
        if operation and operation.kind == "/" and self.settings:
            apply = _divide_or_zero
        if len(nodes) == 1 and len(operands) == 2 and clusters == [operands[:1], operands[1:]]:
            left, right = (self.known[cluster] for cluster in clusters)
            return combine(left, right, lambda a, b: (apply(a[0], b[0]),), self.budget)

        constants = [node for node in (*nodes, *operands) if node.kind == "constant"]
        weights = certain(tuple(node.value for node in constants))
        columns = [*constants, *(node for cluster in clusters for node in cluster), operation]
        for cluster in clusters:
            weights = combine(weights, self.known[cluster], add, self.budget, 2 + len(columns) // 8)
        inputs, outputs = _picker(columns, operands), _picker(columns, nodes)
        change = (lambda row: outputs((*row, apply(*inputs(row))))) if operation else outputs
        return transform(weights, change, self.budget, 3 + len(columns) // 4)

    def answers(self, questions: Nodes) -> Weights:
        """Evaluate questions about pools that share dice."""
        if not self.settings:
            nodes = with_descendants(questions)
            self.budget.spend(2 * len(nodes))
            owners = [node for node in nodes if node.kind not in OPERATIONS]
            settings = {number: None for node in owners for number in node.numbers if number.rolls}
            if settings:
                return self.case_by_case(questions, tuple(settings))
        binder = Binder(self.settings, self.least_rolls, self.budget)
        return reduce_pools(tuple(map(binder.question, questions)), self.budget)

    def case_by_case(self, questions: Nodes, settings: Nodes) -> Weights:
        """Evaluate questions whose settings are rolled, as in `(1d4)d6`, once for each value of those settings.

        A setting may come from the same dice as a question, as in `count(pool == highest(pool))`. It is then evaluated
        along with the questions, and only the rows in which it has the assumed value are kept.
        """
        possible = self.joint(settings)
        shares_dice = any(setting.rolls & question.own_rolls for setting in settings for question in questions)
        width = len(questions)
        cases = []
        for values, weight in possible.rows.items():
            supposed = Evaluator(self.budget, self.least_rolls, dict(zip(settings, values, strict=True)))
            case = supposed.joint(questions + settings if shares_dice else questions)
            self.budget.spend(len(case.rows), case.bits, possible.bits)
            if shares_dice:
                rows = {row[:width]: ways for row, ways in case.rows.items() if row[width:] == values}
                cases.append(Weights(rows, case.total))
            else:
                rows = {row: ways * weight for row, ways in case.rows.items()}
                cases.append(Weights(rows, case.total * possible.total))
        return add_cases(cases, self.budget)


def _picker(columns: Sequence[Node | None], wanted: Nodes) -> Callable[[Row], Row]:
    """Make a function that picks the values of `wanted` from a row that has a value for each of `columns`."""
    indexes = [columns.index(node) for node in wanted]
    if len(indexes) > 1:
        return itemgetter(*indexes)
    return itemgetter(slice(indexes[0], indexes[0] + 1) if indexes else slice(0))


def _divide_or_zero(dividend: int, divisor: int) -> int:
    """Divide inside `case_by_case`. A zero divisor there is in a row that will be discarded, so it is no error."""
    return dividend // divisor if divisor else 0
