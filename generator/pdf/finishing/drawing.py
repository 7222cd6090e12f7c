"""Vector ornaments: patterns, bursts and icons that fill a box of any size."""

from dataclasses import dataclass
from typing import Literal

from generator.model.look import Picture
from generator.pdf.pages import SourcePage

# A background colour with this much red marks a box for an ornament. No hex colour can have this value.
MARKER_RED = 0.123457
# A text colour with this much red marks text that is to be outlined.
STROKE_RED = 0.123459
Fit = Literal["cover", "contain"]


@dataclass(frozen=True)
class Layer:
    """SVG path data in a square of `side` units, centred in the box.

    It is sized to `cover` the box or be contained in it, times `scale`, then moved by `shift` of its own size.
    With a `picture`, that fills the square in place of the path, in its own colours.
    """

    path: str
    fill: str = ""
    stroke: str = ""
    line: float = 0
    side: float = 100
    fit: Fit = "contain"
    scale: float = 1
    shift: tuple[float, float] = (0, 0)
    picture: Picture | None = None


@dataclass(frozen=True)
class Imprint:
    """A page that is already typeset, drawn in a box: placed as `layer` would be, or else stretched to fill it.

    `margins` are the shares of the box to leave free at its left, top, right and bottom. If `mirrored`, they are filled
    with the page's mirror image. `clip` is an outline to cut it to, in shares of the box.
    """

    face: SourcePage
    layer: Layer | None = None
    margins: tuple[float, float, float, float] = (0, 0, 0, 0)
    clip: tuple[tuple[float, float], ...] = ()
    mirrored: bool = False


@dataclass(frozen=True)
class Stop:
    """A colour of a gradient, at `offset` of the way along it."""

    offset: float
    colour: str
    is_clear: bool = False


@dataclass(frozen=True)
class Shading:
    """A gradient across the unit square, between its two `ends`, or from the middle outwards if it has none.

    `bounds` are the left, top, right and bottom of the box, which is larger than that square where it bleeds.
    `clip` is an outline to cut it to, in shares of the box.
    """

    stops: tuple[Stop, ...]
    ends: tuple[tuple[float, float], tuple[float, float]] | None
    bounds: tuple[float, ...] = (0, 0, 1, 1)
    clip: tuple[tuple[float, float], ...] = ()


@dataclass(frozen=True)
class Stroke:
    """A line round the letters of some text. `width` is in CSS pixels."""

    colour: str
    width: float


Ornament = tuple[Layer, ...]
Marked = tuple[Layer | Imprint, ...] | Shading | Stroke


class Ornaments:
    """Numbers the ornaments of one document, and gives the marker colour that stands for each.

    `ornaments.paint` later draws them in place of those colours. That is several times quicker than SVG, and each path
    is stored once however often it is used.
    """

    def __init__(self) -> None:
        self.numbers: dict[Marked, int] = {}

    def _marker(self, marked: Marked, red: float) -> str:
        high, low = divmod(self.numbers.setdefault(marked, len(self.numbers)), 1000)
        return f"rgb({red * 100:.4f}%,{high / 10:g}%,{low / 10:g}%)"

    def background(self, ornament: tuple[Layer | Imprint, ...] | Shading) -> str:
        """The CSS declaration that puts an ornament behind an element."""
        return f"background-color:{self._marker(ornament, MARKER_RED)}"

    def stroked(self, stroke: Stroke) -> str:
        """The CSS declaration that draws an element's text as an outline, which the typesetter cannot."""
        return f"color:{self._marker(stroke, STROKE_RED)}"
