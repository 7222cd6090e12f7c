"""Makes icons' SVG paths shorter, for the web."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Rounded:
    """A job that rounds paths' coordinates to even numbers.

    An icon is 512 units wide, so a screen hardly shows it, and the paths are under half as long.
    """

    paths: tuple[str, ...]

    def run(self) -> list[str]:
        return list(map(_rounded, self.paths))


def _rounded(path: str) -> str:
    from fontTools.pens.recordingPen import RecordingPen
    from fontTools.svgLib.path import parse_path

    parse_path(path, pen := RecordingPen())
    letters = {"moveTo": "m", "lineTo": "l", "qCurveTo": "q", "curveTo": "c"}
    parts, last, x, y = [], "", 0, 0
    for step, points in pen.value:
        if not points:  # Filling closes an outline. Closing it here would move the pen.
            continue
        offsets = [offset for a, b in points for offset in (2 * round(a / 2) - x, 2 * round(b / 2) - y)]
        letter = letters[step]
        if letter == "m" or any(offsets):
            parts.append((" " if letter == last != "m" else letter) + " ".join(map(str, offsets)))
            last, x, y = letter, x + offsets[-2], y + offsets[-1]
    return "".join(parts).replace(" -", "-")
