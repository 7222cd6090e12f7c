"""A progress clock: a circle in equal segments, which run clockwise from the top."""

import math

from generator.outputs.html.colours import INK, WHITE
from generator.pdf.finishing.drawing import Layer, Ornament

# In hundredths of the clock's box.
_RADIUS, _RIM, _SPOKE = 48, 3, 1.7


def _point(turns: float, radius: float) -> tuple[float, float]:
    return 50 + radius * math.sin(math.tau * turns), 50 - radius * math.cos(math.tau * turns)


def _wedge(number: int, segments: int) -> str:
    (x, y), (end_x, end_y) = (_point(edge / segments, _RADIUS) for edge in (number, number + 1))
    return f"M50 50L{x:.2f} {y:.2f}A{_RADIUS} {_RADIUS} 0 0 1 {end_x:.2f} {end_y:.2f}Z"


def clock_face(segments: int, marked: int, colour: str) -> Ornament:
    """A clock whose first `marked` segments are filled with that colour."""
    wedges = [_wedge(number, segments) for number in range(segments)]
    rim = f"M50 {50 - _RADIUS}" + "".join(f"A{_RADIUS} {_RADIUS} 0 0 1 50 {50 + way * _RADIUS}" for way in (1, -1))
    filled = (Layer("".join(wedges[:marked]), colour, WHITE, _SPOKE),) if marked else ()
    return Layer("".join(wedges), stroke=INK, line=_SPOKE), *filled, Layer(f"{rim}Z", stroke=INK, line=_RIM)


def tick_squares(segments: int) -> list[tuple[float, float, float]]:
    """The left, top and side of a square to tick in each segment, in hundredths of the clock. None overlaps another."""
    # The square fits inside the largest circle that the segment holds.
    sine = math.sin(math.pi / segments)
    distance = _RADIUS / (1 + sine)
    side = distance * sine * math.sqrt(2)
    middles = (_point((number + 0.5) / segments, distance) for number in range(segments))
    return [(round(x - side / 2, 2), round(y - side / 2, 2), round(side, 2)) for x, y in middles]
