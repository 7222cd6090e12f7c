"""The cards, piles and tables of a diagram, as SVG path data."""

import math

from generator.outputs.html import patterns


def outlines(shape: str, width: float, height: float) -> list[str]:
    """The paths that draw a shape, from back to front, centred in a square of 100 units."""
    if shape == "circle":
        paths = [patterns.circle(width / 2)]
    elif shape == "pile":
        paths = [_rounded(width - 12, height - 12, 7, 50 + step, 50 + step) for step in (6, 2, -2, -6)]
    elif shape == "hand":
        paths = [_rounded(42, 58, 5, 50 + 20 * n, 47 + 5 * abs(n), 0.3 * n) for n in (-1, 0, 1)]
    elif shape == "grid":
        cells = ((x, y) for x in range(4) for y in range(4))
        paths = [
            "".join(
                _rounded(width / 4, height / 4, 0, 50 + width * (x - 1.5) / 4, 50 + height * (y - 1.5) / 4)
                for x, y in cells
            )
        ]
    else:
        paths = [_rounded(width, height, min(width, height) * (0.28 if shape == "table" else 0.11))]
    return paths


def _rounded(width: float, height: float, radius: float, x: float = 50, y: float = 50, turn: float = 0) -> str:
    """The path of a rectangle with round corners, centred on `x` and `y` and turned by `turn` radians."""
    cos, sin, w, h = math.cos(turn), math.sin(turn), width / 2, height / 2

    def point(a: float, b: float) -> str:
        return f"{x + a * cos - b * sin:.2f} {y + a * sin + b * cos:.2f}"

    corners = (
        ((w - radius, -h), (w, -h), (w, radius - h)),
        ((w, h - radius), (w, h), (w - radius, h)),
        ((radius - w, h), (-w, h), (-w, h - radius)),
        ((-w, radius - h), (-w, -h), (radius - w, -h)),
    )
    return "M" + "L".join(f"{point(*start)}Q{point(*corner)} {point(*end)}" for start, corner, end in corners) + "Z"
