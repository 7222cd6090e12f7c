"""Finds text that lies over other text, under something opaque, or outside the room that it had.

Boxes that an author has placed by hand may overlap on purpose, so only things in the same layer are compared.
"""

from collections.abc import Iterator

from generator.pdf.proofreading.faults import Fault, Kind
from generator.pdf.proofreading.ink import Ink, Text
from generator.pdf.proofreading.shapes import Shape

# The same words within this many ems of each other are one lettering, with its outline or shadow.
_SHADOW = 0.25


def misplaced(ink: Ink) -> Iterator[Fault]:
    shapes = sorted(((text.shape, text) for text in ink.texts if text.shape), key=lambda pair: pair[0].top)
    above: list[tuple[Shape, Text]] = []
    for shape, text in shapes:
        layer = text.setting.layer
        above = [pair for pair in above if pair[0].bottom > shape.top]
        under = (
            other
            for theirs, other in above
            if shape.overlaps(theirs) and other.setting.layer is layer and not _is_shadow(text, other)
        )
        covers = (cover for cover in ink.covers if cover.turn > text.turn and cover.layer is layer)
        if limit := next((limit for limit in text.setting.limits if not shape.is_inside(limit.shape)), None):
            yield _fault(Kind.OUTSIDE, text, ink, limit.name)
        elif other := next(under, None):
            first, second = sorted((text, other), key=lambda one: one.turn)
            yield _fault(Kind.OVERPRINTED, second, ink, first.words)
        elif any(cover.shape.overlaps(shape) for cover in covers):
            yield _fault(Kind.COVERED, text, ink)
        above.append((shape, text))


def _is_shadow(text: Text, other: Text) -> bool:
    assert text.shape and other.shape
    distance = max(abs(text.shape.left - other.shape.left), abs(text.shape.top - other.shape.top))
    return text.words == other.words and distance < _SHADOW * text.size


def _fault(kind: Kind, text: Text, ink: Ink, detail: str = "") -> Fault:
    at = next(number for number, one in enumerate(ink.texts) if one is text)
    following = " ".join(one.words for one in ink.texts[at + 1 : at + 4] if not one.generated)
    return Fault(kind, text.words, ink.number, detail, following)
