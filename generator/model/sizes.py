"""Sizes of cards and paper, in millimetres."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from generator.diagnostics import Problem, closest

INCH = 25.4
# No text is set smaller than this many points, unless a layout asks for less.
SMALLEST_TYPE = 6.5
# Print services keep text an eighth of an inch inside the cut.
SAFE_INSET = 3.175
SMALLEST, LARGEST = 10, 1200
_UNITS = {"mm": 1.0, "cm": 10.0, "in": INCH, "inch": INCH, "inches": INCH, '"': INCH, "pt": INCH / 72}
_LENGTH = r'([0-9]{1,5}(?:[.,][0-9]{1,6})?|[.][0-9]{1,6}) ?(mm|cm|inches|inch|in|"|pt)?'


@dataclass(frozen=True)
class Size:
    width: float
    height: float

    @property
    def turned(self) -> "Size":
        return Size(self.height, self.width)

    @property
    def is_landscape(self) -> bool:
        return self.width > self.height

    def oriented(self, orientation: str | None) -> "Size":
        """This size, turned if need be to be `portrait` or `landscape`. None leaves it as it is."""
        return self.turned if orientation and (orientation == "landscape") != self.is_landscape else self

    def lying_like(self, other: "Size") -> "Size":
        """This size, turned if need be so that it is portrait or landscape as `other` is. A square turns nothing."""
        return self if other.width == other.height else self.oriented("landscape" if other.is_landscape else "portrait")

    def grown(self, margin: float) -> "Size":
        return Size(self.width + 2 * margin, self.height + 2 * margin)

    def __str__(self) -> str:
        return f"{round(self.width, 2):g} × {round(self.height, 2):g} mm"


def _inches(width: float, height: float) -> Size:
    return Size(round(width * INCH, 4), round(height * INCH, 4))


CARDS = {
    "poker": _inches(2.5, 3.5),
    "bridge": _inches(2.25, 3.5),
    "tarot": _inches(2.75, 4.75),
    "mini": _inches(1.75, 2.5),
    "index": _inches(3, 5),
    "square": _inches(2.5, 2.5),
}
PAPERS = {"a4": Size(210, 297), "letter": _inches(8.5, 11), "a3": Size(297, 420), "legal": _inches(8.5, 14)}


def _millimetres(number: str, unit: str | None) -> float:
    return round(float(number.replace(",", ".")) * _UNITS[unit or "mm"], 4)


def parse_length(text: str) -> float:
    """A length such as `3mm` or `0.125in`. A bare number is millimetres."""
    if not (match := re.fullmatch(_LENGTH, text.strip().lower())):
        raise Problem(f"`{text}` is not a length", "Write a number and a unit, such as 3mm or 0.125in.")
    return _millimetres(match[1], match[2])


def parse_size(text: str, named: Mapping[str, Size]) -> Size:
    """A size by name, or as `63x88mm` or `3x5in`."""
    typed = text.strip().lower()
    if typed in named:
        return named[typed]
    if not (match := re.fullmatch(rf"{_LENGTH} ?[x×] ?{_LENGTH}", typed)):
        near = closest(typed, named)
        hint = f"Did you mean `{near}`?" if near else f"Use {', '.join(named)}, or a size such as 63x88mm or 3x5in."
        raise Problem(f"`{text}` is not a size", hint)
    size = Size(_millimetres(match[1], match[2] or match[4]), _millimetres(match[3], match[4] or match[2]))
    if not all(SMALLEST <= side <= LARGEST for side in (size.width, size.height)):
        raise Problem(f"{size} is out of range", f"Sides run from {SMALLEST} to {LARGEST} mm. For inches, add `in`.")
    return size


@dataclass(frozen=True)
class Paper:
    """Paper as it was asked for, portrait or landscape. `id` goes into file names, and has the short side first."""

    id: str
    size: Size

    @staticmethod
    def parse(text: str) -> "Paper":
        size, named = parse_size(text, PAPERS), text.strip().lower()
        short, long = sorted((size.width, size.height))
        return Paper(named if named in PAPERS else f"{short:g}x{long:g}mm", size)

    @property
    def portrait(self) -> Size:
        """The size that pieces are imposed on. For landscape paper, the finished side is then shown `sideways`."""
        return self.size.oriented("portrait")

    @property
    def name(self) -> str:
        return self.id.capitalize() if self.id in PAPERS else str(self.size)


def safe_inset(size: Size) -> float:
    """How far inside the cut text must stay. It is less than usual on a small token."""
    return min(SAFE_INSET, min(size.width, size.height) / 10)
