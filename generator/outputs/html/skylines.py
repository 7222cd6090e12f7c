"""Silhouettes for the foot of a scene, as SVG path data."""

import math
from collections.abc import Iterator
from itertools import cycle

# Widths and heights that look unplanned, as shares of the silhouette's height.
_UNEVEN = ((0.5, 0.55), (0.42, 0.95), (0.55, 0.4), (0.48, 0.72), (0.6, 0.32), (0.45, 0.6), (0.52, 0.45), (0.4, 0.85))


def _blocks(tall: float) -> Iterator[tuple[float, float, float]]:
    """The left, width and height of each of a row of uneven blocks, across 100 units."""
    left = -1.0
    for width, height in cycle(_UNEVEN):
        if left > 100:
            return
        yield left, width * tall, height * tall
        left += width * tall


def horizon(name: str, foot: float, tall: float) -> tuple[str, str]:
    """Two paths: the silhouette, 100 units wide and standing on the line `foot`, and the lights in it."""
    points: list[tuple[float, float]] = []
    lights = []
    if name in ("hills", "sea"):
        for step in range(-2, 204):
            x = step / 2
            hills = 0.45 + 0.2 * math.sin(x / tall * 1.5) + 0.1 * math.sin(x / tall * 3.4 + 1)
            points.append((x, tall * (hills if name == "hills" else 0.55 - 0.2 * abs(math.sin(x / tall * 4)))))
    for number, (left, width, height) in enumerate(_blocks(tall * (2.4 if name == "mountains" else 1))):
        if name == "city":
            points += (left, height), (left + width, height)
            windows = ((column, row) for row in range(int(height / tall * 5 - 0.6)) for column in range(3))
            lights += [
                f"M{left + width * (0.17 + 0.26 * column):.2f} {foot - height + tall * (0.1 + 0.2 * row):.2f}"
                f"h{width * 0.13:.2f}v{tall * 0.09:.2f}h{-width * 0.13:.2f}Z"
                for column, row in windows
                if (number * 5 + column * 3 + row * 7) % 4
            ]
        elif name == "mountains":
            points += (left, tall * 0.2), (left + width * 0.45, height * 0.42 + tall * 0.2)
        elif name == "forest":
            side = ((0, 0.15), (0.25, 0.45), (0.12, 0.45), (0.36, 0.72), (0.26, 0.72), (0.5, 1))
            tree = (*side, *((1 - x, y) for x, y in reversed(side)))
            points += [(left + width * x, tall * 0.12 + (height * 0.7 + tall * 0.25) * y) for x, y in tree]
    outline = " ".join(f"{x:.2f} {foot - y:.2f}" for x, y in (*points, (max(101, points[-1][0]), tall * 0.2)))
    return f"M-2 {foot + 1:.2f}L{outline}V{foot + 1:.2f}Z", "".join(lights)
