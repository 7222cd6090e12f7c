"""Finds the values of a file that are in nothing made from it, by comparing the places of the values on each side.

No reader has to report what it skips, so a new way of losing a value is noticed too.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from generator.diagnostics import Place
from generator.load.files.nodes import Mapping, Node, Scalar, Sequence
from generator.load.tabular.paths import is_nothing, paths_in

# The keys that lead to a value. An item of a list has the same keys as the list.
_Keys = tuple[str, ...]


@dataclass(eq=False)
class UnreadKey:
    """The unread values at one dotted path, and the records that hold them."""

    path: str
    values: list[Scalar] = field(default_factory=list)
    records: set[Node] = field(default_factory=set)


def places_in(nodes: Iterable[Node]) -> set[Place]:
    """The place of every value in the nodes, including values that were joined into a longer text."""
    return {place for node in nodes for _, value in paths_in(node) for place in (value.place, *value.joined_from)}


def unread_keys(records: Iterable[Node], read: set[Place]) -> list[UnreadKey]:
    """The records' values whose places are not in `read`, grouped by path.

    A key of which nothing is read counts as one path, however many keys it holds.
    """
    values = [(record, keys, value) for record in records for keys, value in _values(record, ())]
    partly_read = {keys[:end] for _, keys, value in values if value.place in read for end in range(1, len(keys) + 1)}
    found: dict[str, UnreadKey] = {}
    for record, keys, value in values:
        if value.place not in read:
            depth = next((end for end in range(1, len(keys)) if keys[:end] not in partly_read), len(keys))
            path = ".".join(keys[:depth])
            unread = found.setdefault(path, UnreadKey(path))
            unread.values.append(value)
            unread.records.add(record)
    return list(found.values())


def _values(node: Node, keys: _Keys) -> Iterator[tuple[_Keys, Scalar]]:
    """Every value that is not empty. A key that starts with # is the author's own, and is skipped."""
    match node:
        case Scalar() if keys and not is_nothing(node):
            yield keys, node
        case Sequence():
            for item in node.items:
                yield from _values(item, keys)
        case Mapping():
            for key, (_, value) in node.pairs.items():
                if not key.startswith("#"):
                    yield from _values(value, (*keys, key))
