"""Divides a handout's prose into bands: stretches of a page that each have their own columns."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import groupby

from generator.model.prints import split_at
from generator.model.text import Element, Figure, Node, Nodes
from generator.outputs.book.plates import is_plate


@dataclass(frozen=True)
class Band:
    """A horizontal stretch of a page. Each of `columns` stands by itself, unless one text is `flowing` through several.

    `flowing` is how many columns that text fills, or 0.
    """

    columns: tuple[Nodes, ...]
    flowing: int = 0
    new_page: bool = False

    @property
    def across(self) -> int:
        """How many columns share its width."""
        return self.flowing or len(self.columns)


def _spans(node: Node | str, widened: Sequence[Node | str]) -> bool:
    """Whether the node runs across all columns."""
    return node in widened or (isinstance(node, Figure) and node.place in ("wide", "page", "bleed"))


def _in_columns(nodes: Nodes, columns: int) -> list[Band]:
    """Bands for some prose. Column breaks give each column in turn, then a full-width band, and so on round."""
    parts = split_at(nodes, "column-break")
    if columns == 1 or len(parts) == 1:
        return [Band((nodes,), flowing=columns if columns > 1 else 0)]
    rounds = (parts[start : start + columns + 1] for start in range(0, len(parts), columns + 1))
    return [Band(tuple(span)) for one in rounds for span in (one[:columns], one[columns:]) if any(span)]


def bands(nodes: Nodes, columns: int, spanning: Sequence[Node | str] = ()) -> list[Band]:
    """The prose, divided at its page breaks, column breaks, wide figures and `spanning` blocks."""
    found, page_break = [], Element(tag="page-break")
    broken = (one for node in nodes for one in ((page_break, node, page_break) if is_plate(node) else (node,)))
    for number, page in enumerate(filter(None, split_at(tuple(broken), "page-break"))):
        # Columns that were divided by hand stay as they are.
        widened = () if Element(tag="column-break") in page else spanning
        runs = groupby(page, partial(_spans, widened=widened))
        on_page = [band for spans, run in runs for band in _in_columns(tuple(run), 1 if spans else columns)]
        found += [replace(band, new_page=bool(number) and not n) for n, band in enumerate(on_page)]
    return found
