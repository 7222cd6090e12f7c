"""Checks that pages which were proofread alone keep all their words when they are placed on paper."""

from collections.abc import Sequence

from generator.diagnostics import Problem
from generator.pdf.pages import Area, Placement, Side

_TURNS = {0: 1, 90: 1j, 180: -1, 270: -1j}


def check_sides(sides: Sequence[Side]) -> None:
    """Raise `Problem` if the words of any face would reach past the edge of its sheet."""
    for number, side in enumerate(sides, 1):
        corners = (corner for placement in side.placements for corner in _corners(placement))
        if not all(0 <= at.real <= side.size.width and 0 <= at.imag <= side.size.height for at in corners):
            hint = "Choose a larger paper, or a smaller `--back-offset`."
            raise Problem(f"some words would be cut off at the edge of the paper, on page {number}", hint)


def _corners(placement: Placement) -> list[complex]:
    """Two opposite corners of a face's words, on its sheet."""
    face, spot = placement.face, placement.spot
    if not face.source.worded or not (area := face.source.worded[face.index]):
        return []
    middle = complex(face.size.width, face.size.height) / 2
    corners = complex(area.left, area.bottom), complex(area.right, area.top)
    return [complex(spot.x, spot.y) + (one - middle) * placement.scale * _TURNS[spot.turn] for one in corners]


def bound_area(text: Area | None, margins: Area | None, shift: float, bleed: float) -> Area | None:
    """Where the words are on a bound page. Its `text` is moved right by `shift`, and the page has grown by `bleed`."""
    moved = (area.moved(right + bleed, bleed) for area, right in ((text, shift), (margins, 0)) if area)
    return Area.round(list(moved))
