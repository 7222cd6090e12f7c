"""A page as a list of marks, each of which can be drawn without the others. Points, from the bottom left."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Literal, NamedTuple

import pikepdf
from pikepdf import Name

from generator.pdf.finishing.cmyk.inks import Colour

# A flat colour, or the name of a pattern.
Paint = Colour | str
_RESOURCE = re.compile(rb"/Resource\d+")


class Bounds(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float

    @staticmethod
    def around(points: Iterable[tuple[float, float]]) -> "Bounds":
        across, up = zip(*points, strict=True)
        return Bounds(min(across), min(up), max(across), max(up))

    @staticmethod
    def joining(boxes: Iterable["Bounds"]) -> "Bounds":
        return Bounds.around(corner for box in boxes for corner in box.corners)

    @property
    def corners(self) -> list[tuple[float, float]]:
        return [(x, y) for x in (self.left, self.right) for y in (self.bottom, self.top)]

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.top - self.bottom

    @property
    def is_empty(self) -> bool:
        return self.width <= 0 or self.height <= 0

    def grown(self, margin: float) -> "Bounds":
        return Bounds(self.left - margin, self.bottom - margin, self.right + margin, self.top + margin)

    def within(self, other: "Bounds") -> "Bounds":
        return Bounds(*map(max, self[:2], other[:2]), *map(min, self[2:], other[2:]))

    def meets(self, other: "Bounds") -> bool:
        return not self.within(other).is_empty


@dataclass(frozen=True)
class Mark:
    """One shape, run of text, picture or group on a page, within `box`.

    `setup` has the operators for its transforms, clips and line styles, and `body` has those that paint it. `alpha` is
    for its fill and its stroke. A `fine` mark is small type, a small icon or a thin line. An `effect` is a soft mask, a
    blend or a gradient. A group has `children`, which are drawn together and then faded as one.
    """

    kind: Literal["shape", "text", "picture", "group"]
    box: Bounds
    setup: bytes = b""
    body: bytes = b""
    fill: Paint | None = None
    stroke: Paint | None = None
    alpha: tuple[float, float] = (1, 1)
    fine: bool = False
    effect: Literal["", "mask", "blend", "gradient"] = ""
    children: tuple["Mark", ...] = ()

    @property
    def is_flat(self) -> bool:
        """Whether it has only plain colours, though they may be translucent."""
        return not (self.effect or self.children or isinstance(self.fill, str) or isinstance(self.stroke, str))

    @property
    def is_solid(self) -> bool:
        """Whether a press can take it as it is, once its colours are inks."""
        return self.is_flat and self.alpha == (1, 1)

    @property
    def has_text(self) -> bool:
        return self.kind == "text" or any(child.has_text for child in self.children)


def numbers(values: Iterable[float]) -> bytes:
    return b" ".join((b"%.6f" % value).rstrip(b"0").rstrip(b".") for value in values)


class Resources:
    """One name for each font, picture and so on in a document, so that marks from different forms can share a page."""

    def __init__(self, pdf: pikepdf.Pdf) -> None:
        self.pdf = pdf
        self.named: dict[str, tuple[str, pikepdf.Object]] = {}
        self._names: dict[object, str] = {}

    def name(self, category: str, item: pikepdf.Object) -> str:
        key = item.objgen if item.is_indirect else item.unparse()
        if key not in self._names:
            self._names[key] = f"/Resource{len(self.named)}"
            self.named[self._names[key]] = category, item
        return self._names[key]

    def used_by(self, content: bytes) -> pikepdf.Dictionary:
        used: dict[str, dict[str, pikepdf.Object]] = {}
        for name in map(bytes.decode, dict.fromkeys(_RESOURCE.findall(content))):
            category, item = self.named[name]
            used.setdefault(category, {})[name] = item
        return pikepdf.Dictionary(used)

    def content(self, marks: Sequence[Mark]) -> bytes:
        """The operators that draw the marks."""
        lines = []
        for (setup, alpha), alike in groupby(marks, lambda mark: (mark.setup, mark.alpha)):
            lines += [b"q", setup]
            if alpha != (1, 1):
                lines.append(f"{self.name('/ExtGState', pikepdf.Dictionary(ca=alpha[0], CA=alpha[1]))} gs".encode())
            for (fill, stroke), same in groupby(alike, lambda mark: (mark.fill, mark.stroke)):
                lines += [_setting(fill, False), _setting(stroke, True)]
                lines += [self._group(mark) if mark.kind == "group" else mark.body for mark in same]
            lines.append(b"Q")
        return b"\n".join(filter(None, lines))

    def _group(self, mark: Mark) -> bytes:
        content = self.content(mark.children)
        group = pikepdf.Dictionary(S=Name.Transparency, I=True, CS=Name.DeviceRGB)
        form = self.pdf.make_stream(
            content, Subtype=Name.Form, BBox=list(mark.box), Group=group, Resources=self.used_by(content)
        )
        return f"{self.name('/XObject', form)} Do".encode()


def _setting(paint: Paint | None, stroking: bool) -> bytes:
    """The operator that sets the fill or stroke colour."""
    if paint is None:
        return b""
    if isinstance(paint, str):
        return (b"/Pattern CS %s SCN" if stroking else b"/Pattern cs %s scn") % paint.encode()
    operator = b" rg" if len(paint) == 3 else b" k"
    return numbers(paint) + (operator.upper() if stroking else operator)
