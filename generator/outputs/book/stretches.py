"""Cuts a very long chapter into stretches that each start a page.

WeasyPrint takes about 6 MB for each page that it holds, and uses one core. Stretches are laid out side by side, and an
edit sets only its own again. The page before a cut can end early, so cuts are few, and are put where they look meant.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import accumulate, groupby, pairwise

from generator.model.entries import EntriesBlock
from generator.model.text import Element, Heading, Node, Nodes

# In pages, as they are guessed. Stat blocks take somewhat more.
MOST_PAGES = 36
# A cut can leave a page nearly empty, so a chapter stays whole up to this many stretches: about 500 MB.
_LEAST_CUT = 1.8
# A cut may be this share of a stretch away from the even place, to fall at a better one.
_LEEWAY = 0.12


def stretches(nodes: Nodes, pages: Callable[[Nodes], float]) -> list[Nodes]:
    """The nodes in stretches of about equal length. `pages` guesses how many pages some nodes take."""
    if (needed := pages(nodes) / MOST_PAGES) <= _LEAST_CUT:
        return [nodes]
    count = math.ceil(needed)
    units = [(number, unit) for number, node in enumerate(nodes) for unit in _units(node)]
    starts = [0, *accumulate(pages((unit,)) for _, unit in units)]
    length, cuts = starts[-1] / count, set()
    places = [at for at in range(1, len(units)) if _may_cut(units[at - 1][1])]
    for even in (length * number for number in range(1, count)):
        if near := [at for at in places if abs(starts[at] - even) <= _LEEWAY * length]:
            ranked = ((_awkwardness(units[at - 1][1], units[at][1]), abs(starts[at] - even), at) for at in near)
            cuts.add(min(ranked)[-1])
    return [_joined(units[start:end]) for start, end in pairwise((0, *sorted(cuts), len(units)))]


def _units(node: Node | str) -> list[Node | str]:
    """A block of entries, as a block for each. Nothing else is divided."""
    if isinstance(node, EntriesBlock) and node.entries:
        return [replace(node, entries=(entry,)) for entry in node.entries]
    return [node]


def _joined(units: Sequence[tuple[int, Node | str]]) -> Nodes:
    """Puts together again the units that have the number of the same node."""
    nodes: list[Node | str] = []
    for _, group in groupby(units, lambda unit: unit[0]):
        first, *rest = (unit for _, unit in group)
        if isinstance(first, EntriesBlock):
            later = (entry for unit in rest if isinstance(unit, EntriesBlock) for entry in unit.entries)
            first = replace(first, entries=(*first.entries, *later))
        nodes.append(first)
    return tuple(nodes)


def _may_cut(before: Node | str) -> bool:
    return not isinstance(before, Heading) and before != Element(tag="page-break")


def _awkwardness(before: Node | str, after: Node | str) -> int:
    """A new page looks best at a page break, then at a large heading, then where entries reach a new letter."""
    if after == Element(tag="page-break"):
        return 0
    if isinstance(after, Heading):
        return after.level
    if isinstance(before, EntriesBlock) and isinstance(after, EntriesBlock) and before.entries and after.entries:
        return 3 if before.entries[0].name[:1] != after.entries[0].name[:1] else 7
    return 8
