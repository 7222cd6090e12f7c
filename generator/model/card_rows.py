"""Cards that stand in a row in prose, and the numbered callouts that point at their boxes."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal

from generator.model.designs import Box, Design, Rect
from generator.model.sizes import Size
from generator.model.text import Address, Block, Element, Icon, Nodes

Edge = Literal["left", "right", "top", "bottom"]
# The least distance between two numbers on one edge, and how far a line reaches into its box, in millimetres.
_APART, _REACH = 7.5, 0.6
# What a line that crosses other words, or a number that covers another, costs in millimetres of line.
_CROSSING, _COVERING = 100, 1000
# The room round each card, with and without callouts, in millimetres.
_MARGIN, _GAP = 13.2, 3.2


@dataclass(frozen=True)
class Callout:
    """A number beside one `edge` of a card, with a straight line from there to a box.

    `along` is its distance from the top or left corner, and `depth` the line's length. Both are shares of the card's
    width.
    """

    number: int
    edge: Edge
    along: float
    depth: float


@dataclass(frozen=True)
class RowCard:
    """`card` is a `CardBlock`, or for print what that has been typeset as."""

    card: Block
    size: Size
    callouts: tuple[Callout, ...] = ()


@dataclass(frozen=True, kw_only=True)
class CardRow(Block):
    """`labels` are the words of each callout, in the order of their numbers. `icons` are those on the cards.

    Cards shrink to stand side by side, but not below `least_scale`: the rest go on to another line.
    """

    template: ClassVar[str] = "blocks/card-row.html"
    cards: tuple[RowCard, ...]
    labels: tuple[Nodes, ...]
    icons: tuple[Icon, ...]
    least_scale: float = 0.5

    @property
    def legend(self) -> Nodes:
        items = tuple(Element(label, tag="li") for label in self.labels)
        return (Element(items, tag="ol"),) if items else ()

    @property
    def _margin(self) -> float:
        return _MARGIN if self.labels else _GAP

    def _side_by_side(self, room: float) -> float:
        """The scale at which all the cards fill one line of that many millimetres."""
        return (room - self._margin * len(self.cards)) / sum(one.size.width for one in self.cards)

    def fits_one_line(self, room: float) -> bool:
        return len(self.cards) == 1 or self._side_by_side(room) >= self.least_scale

    def scale(self, room: float) -> float:
        """The scale at which the cards are shown in that many millimetres."""
        alone = (room - self._margin) / max(one.size.width for one in self.cards)
        return max(0.1, min(1, alone, max(self.least_scale, self._side_by_side(room))))

    def parts(self) -> Nodes:
        return (*(one.card for one in self.cards), *self.legend, *self.icons)

    def shows(self) -> tuple[Address, ...]:
        return tuple(address for one in self.cards for address in one.card.shows())

    def summary(self) -> Nodes:
        return (*(one.card for one in self.cards), *self.legend)


def place_callouts(design: Design, boxes: Sequence[tuple[int, Box]]) -> tuple[Callout, ...]:
    """A callout for each numbered box: the shortest line that crosses no other words and covers no other number."""
    size = design.size
    with_words = [_outline(box, size) for box in design.boxes if box.children]
    placed: list[tuple[int, Edge, float, float]] = []
    # Small boxes have the least choice, so they choose first.
    for number, box in sorted(boxes, key=lambda pair: pair[1].at.width * pair[1].at.height):
        target = _outline(box, size)
        costs = {}
        for edge, along, off_centre in _starts(target):
            depth, line = _line(target, size, edge, along)
            crossed = sum(_overlap(line, other) for other in with_words if not other.holds(target.centre))
            covered = sum(edge == taken and abs(along - at) < _APART for _, taken, at, _ in placed)
            costs[edge, along, depth] = depth + off_centre + _CROSSING * crossed + _COVERING * covered
        placed.append((number, *min(costs, key=costs.__getitem__)))
    return tuple(
        Callout(number, edge, round(along / size.width, 4), round((depth + _REACH) / size.width, 4))
        for number, edge, along, depth in sorted(placed)
    )


def _outline(box: Box, card: Size) -> Rect:
    """The upright rectangle round a box, which may be rotated, without any part that is off the card."""
    cos, sin = abs(math.cos(math.radians(box.rotate))), abs(math.sin(math.radians(box.rotate)))
    (x, y), at = box.at.centre, box.at
    across, down = (at.width * cos + at.height * sin) / 2, (at.width * sin + at.height * cos) / 2
    left, top = max(0, x - across), max(0, y - down)
    return Rect(left, top, min(card.width, x + across) - left, min(card.height, y + down) - top)


def _starts(target: Rect) -> Iterator[tuple[Edge, float, float]]:
    """Each place where a line to the target may start: an edge, how far along it, and how far off centre that is."""
    edges: tuple[Edge, ...] = ("left", "right", "top", "bottom")
    for edge in edges:
        start, length = (target.top, target.height) if edge in ("left", "right") else (target.left, target.width)
        for share in (0.5, 0.3, 0.7, 0.1, 0.9):
            yield edge, start + share * length, abs(share - 0.5) * length


def _line(target: Rect, card: Size, edge: Edge, along: float) -> tuple[float, Rect]:
    """The length of the line from an edge of the card to the target, and where it lies."""
    line = {
        "left": Rect(0, along, target.left, 0),
        "right": Rect(target.right, along, card.width - target.right, 0),
        "top": Rect(along, 0, 0, target.top),
        "bottom": Rect(along, target.bottom, 0, card.height - target.bottom),
    }[edge]
    return line.width + line.height, line


def _overlap(one: Rect, other: Rect) -> bool:
    return one.left < other.right and other.left < one.right and one.top < other.bottom and other.top < one.bottom
