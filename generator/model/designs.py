"""A card as its layout makes it: boxes with every look-up filled in. Lengths are millimetres, and type sizes points."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

from generator.diagnostics import Place
from generator.model.entries import Entry, Kind, icons_in
from generator.model.look import Mix, Picture
from generator.model.outlines import Point, turned
from generator.model.sizes import INCH, Size
from generator.model.text import Address, Block, Link, Node, Nodes

# The bleed that `at: full` takes in, as print services' templates do.
FULL_BLEED = INCH / 8
USUAL_TYPE = 9.0
# Marks the span that holds the number of cards on a tuck box, so that it can be corrected after typesetting.
COUNT = (("class", "count"),)
# The shares of a shaped box's width or height that text keeps away from its left, top, right and bottom.
_CORNERS = {"circle": (0.12,) * 4, "hexagon": (0.12,) * 4, "diamond": (0.2,) * 4, "shield": (0.12, 0.06, 0.12, 0.2)}


@dataclass(frozen=True, slots=True)
class Rect:
    """A rectangle on a card, measured from the top left corner of the trimmed card."""

    left: float
    top: float
    width: float
    height: float

    @staticmethod
    def full(size: Size, rotate: float = 0) -> "Rect":
        """The rectangle of `at: full`, which covers the card and its bleed once it is rotated by `rotate` degrees."""
        whole = Rect(-FULL_BLEED, -FULL_BLEED, size.width + 2 * FULL_BLEED, size.height + 2 * FULL_BLEED)
        if not rotate % 180:
            return whole
        cos, sin = (abs(part) for part in turned((1, 0), rotate))
        across = round((whole.width * cos + whole.height * sin - whole.width) / 2, 4)
        down = round((whole.width * sin + whole.height * cos - whole.height) / 2, 4)
        return whole.grown(across, down, across, down)

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.left + self.width / 2, self.top + self.height / 2

    @property
    def size(self) -> Size:
        return Size(self.width, self.height)

    def grown(self, left: float, top: float, right: float, bottom: float) -> "Rect":
        return Rect(self.left - left, self.top - top, self.width + left + right, self.height + top + bottom)

    def holds(self, point: tuple[float, float]) -> bool:
        return self.left <= point[0] <= self.right and self.top <= point[1] <= self.bottom


@dataclass(frozen=True, slots=True)
class Line:
    """A border, or the outline of letters. For a shadow, `width` is how far it falls down and to the right."""

    colour: Mix
    width: float


@dataclass(frozen=True, slots=True)
class Gradient:
    """Evenly spaced colours, in which None is clear.

    `towards` is the side or corner that they run to, as steps of -1, 0 or 1 across and down. With None, they run
    outwards from the middle.
    """

    colours: tuple[Mix | None, ...]
    towards: tuple[int, int] | None = (0, 1)

    @property
    def ends(self) -> tuple[Point, Point] | None:
        """Where it starts and ends, in shares of its box, unless it runs outwards."""
        if self.towards is None:
            return None
        across, down = self.towards
        return (0.5 - across / 2, 0.5 - down / 2), (0.5 + across / 2, 0.5 + down / 2)

    def progress(self, rect: Rect, point: Point) -> float:
        """How far along it a point is, from 0 to 1, when it fills `rect`."""
        x, y = (point[0] - rect.centre[0]) / rect.width, (point[1] - rect.centre[1]) / rect.height
        if self.towards is None:
            return min(1, 2 * math.hypot(x, y))
        across, down = self.towards
        return min(1, max(0, 0.5 + (x * across + y * down) / (abs(across) + abs(down))))


@dataclass(frozen=True, kw_only=True)
class Box(Node):
    """One box of a design. `holds` says what its children are: prose, rows of facts, boxes, or lines to write on.

    Inside a stack, only the height of `at` counts. `padding` is left, top, right, bottom. With no `colour`, text is
    black or white, whichever can be read. `stretch` is set when the picture already has the box's proportions.
    `shadow` is cast by the whole box, and `text_shadow` by its words or icon. A `line_height` of 0 is the usual one.
    """

    name: str
    at: Rect
    holds: Literal["", "text", "facts", "stack", "lines"] = ""
    image: Picture | None = None
    crop: bool = True
    focus: tuple[float, float] = (0.5, 0.5)
    stretch: bool = False
    icon: str = ""
    repeat: int = 1
    columns: int = 2
    gap: float = 1.1
    fill: Mix | None = None
    gradient: Gradient | None = None
    shadow: Line | None = None
    pattern: str = ""
    border: Line | None = None
    radius: float = 0
    shape: str = "rectangle"
    padding: tuple[float, float, float, float] = (0, 0, 0, 0)
    opacity: float = 1
    rotate: float = 0
    font: str = "body"
    size: float = USUAL_TYPE
    colour: Mix | None = None
    outline: Line | None = None
    text_shadow: Line | None = None
    line_height: float = 0
    align: str = ""
    valign: str = ""
    continues: Literal["", "cards", "back"] = ""
    shows_name: bool = False
    place: Place | None = field(default=None, repr=False, compare=False)

    @cached_property
    def insets(self) -> tuple[float, ...]:
        """The distances from the left, top, right and bottom edges to the text. A box of facts has no outer border."""
        edge = self.border.width if self.border and self.holds != "facts" else 0
        corners = _CORNERS.get(self.shape if self.children else "", (0,) * 4)
        return tuple(
            side + max(edge, corner * length)
            for side, corner, length in zip(self.padding, corners, (self.at.width, self.at.height) * 2, strict=True)
        )

    @cached_property
    def inside(self) -> Rect:
        return self.at.grown(*(-side for side in self.insets))

    @property
    def is_filled(self) -> bool:
        """Whether its fill or its gradient covers all of it."""
        return bool(self.fill or (self.gradient and all(self.gradient.colours)))

    def but(self, **changes: Any) -> "Box":
        """A copy with some fields changed. It is quicker than `dataclasses.replace`, for so many fields."""
        box = object.__new__(Box)
        vars(box).update(vars(self), **changes)
        for cached in vars(self).keys() - self.__dataclass_fields__.keys():
            del vars(box)[cached]
        return box

    def boxes(self) -> Iterator["Box"]:
        """This box, and every box that is stacked in it."""
        yield self
        for child in self.children:
            if isinstance(child, Box):
                yield from child.boxes()


@dataclass(frozen=True)
class Design:
    """One side of one card. `name` is the card's, for messages, and `shown` names the fields that are on it."""

    name: str
    layout: str
    size: Size
    shape: str
    boxes: tuple[Box, ...]
    shown: frozenset[str] = field(default=frozenset(), repr=False, compare=False)

    @property
    def icons(self) -> set[str]:
        return icons_in(self.boxes) | {one.icon for box in self.boxes for one in box.boxes() if one.icon}


@dataclass(frozen=True)
class Sides:
    """The designs of one card's front and back. None means the built-in front, or no layout for the back."""

    front: Design | None = None
    back: Design | None = None


@dataclass(frozen=True, kw_only=True)
class CardBlock(Block):
    """An entry's card, shown in prose. It has no `design` if it is a built-in card."""

    entry: Entry
    kind: Kind
    size: Size
    design: Design | None

    def parts(self) -> Nodes:
        return (Link((self.entry.name,), target=self.entry.address), *self.entry.text.nodes)

    def shows(self) -> tuple[Address, ...]:
        return (self.entry.address,)

    def summary(self) -> Nodes:
        return (f"[{self.entry.name}]",)
