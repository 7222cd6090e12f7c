"""Pages described as data: which faces go where, and which lines to rule. Millimetres from the bottom left."""

import hashlib
from dataclasses import field

from generator.frozen import frozen
from generator.model.sizes import Size


@frozen
class Stock:
    """A PDF whose pages are to be placed on other pages."""

    digest: str
    data: bytes = field(repr=False, compare=False)

    @staticmethod
    def of(data: bytes) -> "Stock":
        return Stock(hashlib.sha256(data).hexdigest()[:32], data)


@frozen
class Face:
    """One page of a stock. `size` includes any bleed."""

    stock: Stock
    index: int
    size: Size


@frozen
class Spot:
    """Where a face's centre goes, and how far it is turned anticlockwise: 0, 90, 180 or 270 degrees."""

    x: float
    y: float
    turn: int = 0

    def moved(self, right: float, up: float) -> "Spot":
        return Spot(self.x + right, self.y + up, self.turn)


@frozen
class Placement:
    """`clip` is an outline to cut the face to, measured from its centre before it is turned or scaled."""

    face: Face
    spot: Spot
    scale: float = 1
    clip: tuple[tuple[float, float], ...] = ()


Line = tuple[float, float, float, float]


@frozen
class Rules:
    """Straight lines, drawn over the faces. `colour` is red, green and blue from 0 to 1."""

    lines: tuple[Line, ...]
    colour: tuple[float, float, float] = (0.35, 0.35, 0.35)
    width: float = 0.15
    dashed: bool = False


@frozen
class Side:
    """One side of a sheet of paper.

    With `sideways`, the PDF shows it turned a quarter clockwise. With `trim`, it has a TrimBox that far in.
    """

    size: Size
    placements: tuple[Placement, ...]
    rules: tuple[Rules, ...] = ()
    sideways: bool = False
    trim: float | None = None


@frozen
class PdfInfo:
    """`flip` is the edge to ask a two-sided printer for, or empty for one side. `stock` is for the Print page."""

    title: str = ""
    flip: str = ""
    notice: str = ""
    language: str = "en"
    stock: str = ""


@frozen
class Leaf:
    """One page of a finished PDF, to be used whole. Turned or not, it is the same page."""

    stock: Stock
    index: int
    upside_down: bool = field(default=False, compare=False)
