"""Paints ornaments into a typeset PDF, in place of the marker colours that asked for them."""

import hashlib
import io
import re
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import product

import pikepdf
from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path

from generator.diagnostics import Problem
from generator.pdf.finishing.drawing import MARKER_RED, STROKE_RED, Imprint, Layer, Marked, Shading, Stroke
from generator.pdf.finishing.shadings import shading_form
from generator.pdf.pages import SourcePdf

# How WeasyPrint fills a background: set the colour, clip to the box, fill the box.
_MARKER = b"%.6f" % MARKER_RED
_MARKED = re.compile(
    rb"%s (\S+) (\S+) rg\n((?:(?!f\n)[^\n]+\n){0,40}?)(\S+) (\S+) (\S+) (\S+) re\nf\n" % re.escape(_MARKER)
)
_STROKED = re.compile(rb"%s (\S+) (\S+) rg\n" % re.escape(b"%.6f" % STROKE_RED))
_LEFTOVER_MARKER = re.compile(rb"\b%s\d* \S+ \S+ (?:rg|RG|scn?)\b" % re.escape(_MARKER[:-1]))
_POINTS_PER_MM = 72 / 25.4
_SEAM = 0.3
Point = tuple[float, float]


class _PdfPen(BasePen):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.operators: list[str] = []

    def _add(self, operator: str, *points: Point) -> None:
        self.operators.append("%.2f %.2f " * len(points) % sum(points, ()) + operator)

    def _moveTo(self, point: Point) -> None:
        self._add("m", point)

    def _lineTo(self, point: Point) -> None:
        self._add("l", point)

    def _curveToOne(self, first: Point, second: Point, end: Point) -> None:
        self._add("c", first, second, end)

    def _closePath(self) -> None:
        self._add("h")


@cache
def _outline(path: str, paint: str) -> tuple[str, bytes]:
    """The name and content of a form that draws an SVG path. It sets no colour, so each use can choose one."""
    pen = _PdfPen()
    parse_path(path, pen)
    # Every number has two decimal places, so this drops only needless zeros.
    content = "\n".join([*pen.operators, paint]).replace("0 ", " ").replace(".0 ", " ").encode()
    return f"/Ornament{hashlib.sha256(content).hexdigest()[:16]}", content


def _colour(colour: str) -> str:
    return " ".join(f"{channel / 255:.4f}" for channel in bytes.fromhex(colour[1:]))


@lru_cache(maxsize=32)
def _opened(source: SourcePdf) -> pikepdf.Pdf:
    return pikepdf.open(io.BytesIO(source.data))


def _square(layer: Layer, x: float, y: float, width: float, height: float) -> tuple[float, float, float]:
    """The left, top and side of the layer's square in a box."""
    size = (max if layer.fit == "cover" else min)(width, height) * layer.scale
    return x + (width - size) / 2 + layer.shift[0] * size, y + (height - size) / 2 + layer.shift[1] * size, size


def _mirrored(start: float, length: float, before: float, after: float) -> list[tuple[float, float]]:
    """The start and length, along one axis, of a page and its mirror images. A mirror image's length is negative."""
    start, length = start + before * length, length * (1 - before - after)
    # The mirror images reach a little under the page, or a hairline would show between them.
    before_it = [(start + _SEAM, -length)] if before else []
    after_it = [(start + 2 * length - _SEAM, -length)] if after else []
    return [*before_it, *after_it, (start, length)]


def _clip(outline: tuple[Point, ...], x: float, y: float, width: float, height: float) -> str:
    """The operators that cut what follows to an outline, which is in shares of the box."""
    corners = (f"{x + across * width:.3f} {y + down * height:.3f}" for across, down in outline)
    path = " ".join(f"{corner} {'l' if number else 'm'}" for number, corner in enumerate(corners))
    return path and f"{path} h W n\n"


class _Painter:
    """Gives the operators that draw each layer in a box, and collects the forms that they name."""

    def __init__(self, pdf: pikepdf.Pdf) -> None:
        self.pdf = pdf
        self.forms: dict[str, pikepdf.Object] = {}

    def layer(self, layer: Layer, *box: float) -> str:
        name, content = _outline(layer.path, "B" if layer.fill and layer.stroke else "f" if layer.fill else "S")
        if name not in self.forms:
            bounds = [-layer.side, -layer.side, 2 * layer.side, 2 * layer.side]
            form = self.pdf.make_stream(content, Type=pikepdf.Name.XObject, Subtype=pikepdf.Name.Form, BBox=bounds)
            self.forms[name] = form
        left, top, size = _square(layer, *box)
        fill = f"{_colour(layer.fill)} rg " if layer.fill else ""
        stroke = f"{_colour(layer.stroke)} RG {layer.line:g} w 1 j " if layer.stroke else ""
        unit = size / layer.side
        return f"q {fill}{stroke}{unit:.5f} 0 0 {unit:.5f} {left:.3f} {top:.3f} cm {name} Do Q\n"

    def imprint(self, imprint: Imprint, x: float, y: float, width: float, height: float) -> str:
        face = imprint.face
        name = f"/Ornament{face.source.digest[:16]}x{face.index}"
        if name not in self.forms:
            self.forms[name] = self.pdf.copy_foreign(_opened(face.source).Root.Faces[face.index])
        clip = _clip(imprint.clip, x, y, width, height)
        if imprint.layer:
            x, y, width = _square(imprint.layer, x, y, width, height)
            height = width
        left, top, right, bottom = imprint.margins
        wide, tall = face.size.width * _POINTS_PER_MM, face.size.height * _POINTS_PER_MM
        spans = list(product(_mirrored(x, width, left, right), _mirrored(y, height, top, bottom)))
        copies = "".join(
            f"q {across / wide:.5f} 0 0 {-down / tall:.5f} {at_x:.3f} {at_y + down:.3f} cm {name} Do Q\n"
            for (at_x, across), (at_y, down) in (spans if imprint.mirrored else spans[-1:])
        )
        return f"q {clip}{copies}Q\n" if clip else copies

    def shading(self, shading: Shading, x: float, y: float, width: float, height: float) -> str:
        name = f"/Ornament{hashlib.sha256(repr(shading).encode()).hexdigest()[:16]}"
        if name not in self.forms:
            self.forms[name] = shading_form(self.pdf, shading)
        left, top, right, bottom = shading.bounds
        across, down = width / (right - left), height / (bottom - top)
        place = f"{across:.4f} 0 0 {down:.4f} {x - left * across:.3f} {y - top * down:.3f} cm"
        return f"q {_clip(shading.clip, x, y, width, height)}{place} {name} Do Q\n"


def _transparency_groups(resources: pikepdf.Object) -> Iterator[pikepdf.Object]:
    """The transparency groups in `resources`, at any depth. A translucent box is drawn inside one."""
    for _, item in resources.get("/XObject", pikepdf.Dictionary()).items():
        if "/Group" in item:
            yield item
            yield from _transparency_groups(item.Resources)


def paint(pdf: pikepdf.Pdf, ornaments: list[Marked]) -> None:
    """Replace each marker colour with the ornament that it numbers. Raises `Problem` if any marker is left."""
    painter = _Painter(pdf)

    def asked(found: re.Match[bytes]) -> Marked:
        return ornaments[round(float(found[1]) * 1000) * 1000 + round(float(found[2]) * 1000)]

    def replaced(found: re.Match[bytes]) -> bytes:
        layers, box = asked(found), [float(number) for number in found.groups()[3:]]
        assert not isinstance(layers, Stroke)
        if isinstance(layers, Shading):
            return found[3] + painter.shading(layers, *box).encode()
        drawn = (painter.layer(one, *box) if isinstance(one, Layer) else painter.imprint(one, *box) for one in layers)
        return found[3] + "".join(drawn).encode()

    def stroked(found: re.Match[bytes]) -> bytes:
        stroke = asked(found)
        assert isinstance(stroke, Stroke)
        colour = _colour(stroke.colour)
        return f"{colour} rg {colour} RG {stroke.width:.3f} w 1 j 1 J 2 Tr\n".encode()

    groups = _transparency_groups(pdf.pages[0].Resources)  # All pages have the same resources.
    streams = [(page.Contents, page.Resources) for page in pdf.pages] + [(g, g.Resources) for g in groups]
    for stream, resources in streams:
        typeset = stream.read_bytes()
        content = _STROKED.sub(stroked, _MARKED.sub(replaced, typeset))
        if _LEFTOVER_MARKER.search(content):
            hint = "A game's CSS or a template may draw its box in an unusual way. If not, install rulepress again."
            raise Problem("a pattern or icon could not be drawn, and would print as a dark box", hint)
        if content != typeset:
            stream.write(content)
            for name in set(re.findall(r"/Ornament\w+", content.decode("latin-1"))):
                resources.XObject[name] = painter.forms[name]
