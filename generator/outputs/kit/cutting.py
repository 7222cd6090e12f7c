"""How much cutting a kit takes, counted from where its pieces lie on their sheets."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from generator.outputs.cards.cutouts import Cutout
from generator.outputs.cards.sheets import CutSheet
from generator.pdf.imposing.geometry import corners
from generator.pdf.pages import Spot

# The least and the most of one coordinate, then of the other.
Rectangle = tuple[tuple[float, float], tuple[float, float]]


@dataclass(frozen=True)
class Cutting:
    """How much there is to cut. `shaped` counts pieces that must be cut round, which add no straight `cuts`."""

    pieces: int = 0
    cuts: int = 0
    shaped: int = 0

    def __add__(self, other: "Cutting") -> "Cutting":
        return Cutting(self.pieces + other.pieces, self.cuts + other.cuts, self.shaped + other.shaped)


def straight_cuts(rectangles: Sequence[Rectangle]) -> int:
    """Count the strokes of a knife. Edges in line take one stroke, unless another piece lies between them."""
    return _strokes(rectangles) + _strokes([(up, across) for across, up in rectangles])


def _strokes(rectangles: Sequence[Rectangle]) -> int:
    count = 0
    for line in {edge for edges, _ in rectangles for edge in edges}:
        met = sorted((along, line in edges) for edges, along in rectangles if edges[0] <= line <= edges[1])
        is_edge = [False, *(on_edge for _, on_edge in met)]
        count += sum(now and not before for before, now in pairwise(is_edge))
    return count


def _rectangle(piece: Cutout, spot: Spot) -> Rectangle:
    across, up = zip(*corners(spot, piece.size), strict=True)
    return (round(min(across), 2), round(max(across), 2)), (round(min(up), 2), round(max(up), 2))


def cutting(sheets: Iterable[CutSheet], asked: Collection[Cutout]) -> Cutting:
    """Count the pieces and cuts. `asked` has the pieces as they were before any was divided to fit the paper."""
    pieces = cuts = 0
    odd = {one for one in asked if one.shape != "rectangle"}
    for sheet in sheets:
        pieces += len(sheet.placed)
        cuts += straight_cuts([_rectangle(one, spot) for one, spot in sheet.placed if one not in odd])
    return Cutting(pieces, cuts, sum(one in odd for one in asked))
