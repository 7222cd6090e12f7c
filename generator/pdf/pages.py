"""Pages described as data: which faces go where, and which lines to rule. Millimetres from the bottom left."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from generator.model.sizes import Size


class Area(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float

    @staticmethod
    def round(areas: "Sequence[Area]") -> "Area | None":
        """The smallest area that holds them all, or None if there are none."""
        if not areas:
            return None
        lefts, bottoms, rights, tops = zip(*areas, strict=True)
        return Area(min(lefts), min(bottoms), max(rights), max(tops))

    def moved(self, right: float, up: float) -> "Area":
        return Area(self.left + right, self.bottom + up, self.right + right, self.top + up)


@dataclass(frozen=True)
class SourcePdf:
    """A PDF whose pages are to be placed on other pages. `worded` has the area of each that holds its words."""

    digest: str
    data: bytes = field(repr=False, compare=False)
    worded: tuple[Area | None, ...] = field(default=(), repr=False, compare=False)

    @staticmethod
    def of(data: bytes) -> "SourcePdf":
        return SourcePdf(hashlib.sha256(data).hexdigest()[:32], data)


@dataclass(frozen=True)
class SourcePage:
    """One page of a source PDF. `size` includes any bleed."""

    source: SourcePdf
    index: int
    size: Size


@dataclass(frozen=True)
class Spot:
    """Where a face's centre goes, and how far it is turned anticlockwise: 0, 90, 180 or 270 degrees."""

    x: float
    y: float
    turn: int = 0

    def moved(self, right: float, up: float) -> "Spot":
        return Spot(self.x + right, self.y + up, self.turn)


@dataclass(frozen=True)
class Placement:
    """A face at a spot on a sheet.

    `clip` is an outline to cut the face to, measured from its centre before it is turned or scaled.
    """

    face: SourcePage
    spot: Spot
    scale: float = 1
    clip: tuple[tuple[float, float], ...] = ()


Line = tuple[float, float, float, float]


@dataclass(frozen=True)
class Rules:
    """Straight lines, drawn over the faces. `colour` is red, green and blue from 0 to 1."""

    lines: tuple[Line, ...]
    colour: tuple[float, float, float] = (0.35, 0.35, 0.35)
    width: float = 0.15
    dashed: bool = False


@dataclass(frozen=True)
class Side:
    """One side of a sheet of paper.

    With `sideways`, the PDF shows it turned a quarter clockwise. With `trim`, it has a TrimBox that far in,
    except at the edge that `spine` names, `left` or `right`, which has no bleed.
    """

    size: Size
    placements: tuple[Placement, ...]
    rules: tuple[Rules, ...] = ()
    sideways: bool = False
    trim: float | None = None
    spine: str = ""


@dataclass(frozen=True)
class PdfInfo:
    """What a PDF says about itself, to viewers and printers.

    `flip` is the edge to ask a two-sided printer to flip on, or empty for one side. `stock` is the paper or card to
    print on, which the site's Print page shows.
    """

    title: str = ""
    flip: str = ""
    notice: str = ""
    language: str = "en"
    stock: str = ""


@dataclass(frozen=True)
class Leaf:
    """One page of a finished PDF, to be used whole.

    `turn` is how many degrees clockwise to show it turned. It is ignored when leaves are compared.
    """

    source: SourcePdf
    index: int
    turn: int = field(default=0, compare=False)


@dataclass(frozen=True)
class Spread:
    """Pages of finished PDFs, standing upright on one side of a sheet. They keep their form fields and outside links.

    `placed` has each page with the left and bottom of its place. `turn` is as for a `Leaf`.
    """

    size: Size
    placed: tuple[tuple[Leaf, float, float], ...]
    rules: tuple[Rules, ...] = ()
    turn: int = 0


def leaves_on(page: Leaf | Spread | None) -> list[Leaf]:
    """The finished pages that one side of a sheet shows."""
    return [leaf for leaf, _, _ in page.placed] if isinstance(page, Spread) else [page] if page else []
