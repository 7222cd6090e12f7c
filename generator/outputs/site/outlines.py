"""Icons' outlines, reworked for a screen."""

from dataclasses import dataclass

Point = tuple[float, float]


def steps(path: str) -> list[tuple[str, tuple[Point, ...]]]:
    """SVG path data as moves, lines, curves and closes, in absolute coordinates."""
    from fontTools.pens.recordingPen import RecordingPen
    from fontTools.svgLib.path import parse_path

    parse_path(path, pen := RecordingPen())
    return list(pen.value)


@dataclass(frozen=True)
class Rounded:
    """An icon's outline on whole units. At 512 to a side no screen shows the difference, and it is half the size."""

    path: str

    def run(self) -> str:
        letters = {"moveTo": "m", "lineTo": "l", "qCurveTo": "q", "curveTo": "c"}
        parts, last, x, y = [], "", 0, 0
        for step, points in steps(self.path):
            if not points:  # Filling closes an outline. Closing it here would move the pen.
                continue
            offsets = [offset for a, b in points for offset in (round(a) - x, round(b) - y)]
            letter = letters[step]
            if letter == "m" or any(offsets):
                parts.append((" " if letter == last != "m" else letter) + " ".join(map(str, offsets)))
                last, x, y = letter, x + offsets[-2], y + offsets[-1]
        return "".join(parts).replace(" -", "-")
