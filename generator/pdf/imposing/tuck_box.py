"""The net of a tuck box. Pure arithmetic, in millimetres from the bottom left of its printed side."""

import math
from dataclasses import dataclass
from itertools import pairwise

from generator.model.outlines import Point
from generator.model.sizes import Size
from generator.pdf.pages import Line, Spot

CLEARANCE = 2.0
GLUE_FLAP = 8.0
TUCK = 15.0
_LEAST_DEPTH = 4.0
_NOTCH = 7.0
_TAPER = 1.5


@dataclass(frozen=True)
class Panel:
    spot: Spot
    size: Size

    def on_net(self, point: complex) -> complex:
        """Where a point is on the net, given from the panel's centre as it is read."""
        return complex(self.spot.x, self.spot.y) + point * 1j ** (self.spot.turn // 90)

    def holds(self, point: complex) -> bool:
        own = (point - self.on_net(0)) / 1j ** (self.spot.turn // 90)
        return abs(own.real) < self.size.width / 2 and abs(own.imag) < self.size.height / 2


@dataclass(frozen=True)
class Net:
    """A box opened out flat, with its panels and the lines to cut and fold.

    From the left: the glue flap, the back, a side, the front and the other side. The lid hinges on the back and tucks
    in behind the front, which has a notch for a thumb. The bottom hinges on the front.
    """

    size: Size
    panels: dict[str, Panel]
    cuts: tuple[Line, ...]
    folds: tuple[Line, ...]

    def printed_outline(self, panel: Panel, bleed: float) -> tuple[Point, ...]:
        """The panel's corners from its centre, with `bleed` added at each edge where no other panel joins it."""

        def reach(direction: complex, length: float) -> float:
            beyond = panel.on_net(direction * (length / 2 + 1))
            return length / 2 + (0 if any(other.holds(beyond) for other in self.panels.values()) else bleed)

        left, right = (reach(direction, panel.size.width) for direction in (-1, 1))
        down, up = (reach(direction, panel.size.height) for direction in (-1j, 1j))
        return (-left, -down), (right, -down), (right, up), (-left, up)


def inside(card: Size, count: int, thickness: float) -> tuple[float, float, float]:
    """The width, height and depth of a box for that many cards."""
    return card.width + CLEARANCE, card.height + CLEARANCE, round(max(_LEAST_DEPTH, count * thickness + CLEARANCE), 1)


def _arc(x: float, y: float, radius: float, start: float, end: float) -> list[Point]:
    angles = (math.radians(start + (end - start) * step / 12) for step in range(13))
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]


def net(width: float, height: float, depth: float) -> Net:
    """The net of a box with these inside measurements."""
    tuck, dust = min(TUCK, height / 3), min(depth + TUCK / 3, width / 2 - 1, TUCK)
    back, side, front, far, end = (
        GLUE_FLAP + x for x in (0, width, width + depth, 2 * width + depth, 2 * (width + depth))
    )
    bottom, top = depth + tuck, depth + tuck + height
    taper, corner = min(_TAPER, depth / 4), min(tuck / 2, width / 4)

    def lid(left: float) -> list[Point]:
        """The outline of a lid and its tuck, from left to right. Heights are from the wall's edge, as for `flap`."""
        right, peak = left + width, depth + tuck - corner
        rounded = [*_arc(left + 0.5 + corner, peak, corner, 180, 90), *_arc(right - 0.5 - corner, peak, corner, 90, 0)]
        return [
            (left, 0),
            (left, depth),
            (left + 0.5, depth),
            *rounded,
            (right - 0.5, depth),
            (right, depth),
            (right, 0),
        ]

    def flap(left: float) -> list[Point]:
        return [(left, 0), (left + taper, dust), (left + depth - taper, dust), (left + depth, 0)]

    notch = _arc(front + width / 2, 0, min(_NOTCH, width / 5, tuck / 2), 180, 360)
    upper = [*lid(back), *flap(side), *notch, *flap(far)]
    lower = [(back, 0), *flap(side), *lid(front), *flap(far)]
    ring = [
        (0, top - 3),
        *((x, top + y) for x, y in upper),
        *((x, bottom - y) for x, y in reversed(lower)),
        (0, bottom + 3),
    ]
    folds = [(x, bottom, x, top) for x in (back, side, front, far)]
    folds += [(back, top, front, top), (far, top, end, top), (side, bottom, end, bottom)]
    folds += [(back, top + depth, side, top + depth), (front, bottom - depth, far, bottom - depth)]

    def panel(left: float, low: float, across: float, up: float, turn: int = 0) -> Panel:
        size = Size(across, up)
        return Panel(Spot(left + across / 2, low + up / 2, turn), size.turned if turn % 180 else size)

    panels = {
        "glue": panel(0, bottom, GLUE_FLAP, height, 90),
        "back": panel(back, bottom, width, height),
        "side": panel(side, bottom, depth, height, 270),
        "front": panel(front, bottom, width, height),
        "other side": panel(far, bottom, depth, height, 270),
        "lid": panel(back, top, width, depth, 180),
        "bottom": panel(front, bottom - depth, width, depth),
    }
    cuts = tuple((*start, *stop) for start, stop in pairwise((*ring, ring[0])) if start != stop)
    return Net(Size(end, top + depth + tuck), panels, cuts, tuple(folds))
