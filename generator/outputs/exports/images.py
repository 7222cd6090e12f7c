"""Faces as PNG files. A job holds one picture at a time, besides the sheet that it is filling."""

import io
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from generator.model.sizes import Size
from generator.pdf.jobs import Imposition
from generator.pdf.pages import Placement, Side, SourcePage, Spot

if TYPE_CHECKING:
    import PIL.Image

Pixels = tuple[int, int]
# An outline is drawn this many times too large, and reduced.
_SMOOTHING = 3


@dataclass(frozen=True)
class Stamp:
    """What a PNG says about itself."""

    title: str
    credit: str
    dpi: float


@dataclass(frozen=True)
class FacePngs:
    """A file of `pixels` for each face, turned anticlockwise by `turn` degrees.

    With a `canvas`, the file shows that much paper, with the face in its middle at `scale`. Outside an `outline`,
    whose corners are shares of the width and height, it is transparent.
    """

    faces: tuple[SourcePage, ...]
    pixels: Pixels
    stamp: Stamp
    turn: int = 0
    canvas: Size | None = None
    scale: float = 1
    outline: tuple[tuple[float, float], ...] = ()

    def run(self) -> list[bytes]:
        sides = [_framed(face, self.turn, self.canvas, self.scale) for face in self.faces]
        return [_encoded(_cut(image, self.outline), self.stamp) for image in _images(sides, self.pixels)]


@dataclass(frozen=True)
class GridPng:
    """Faces in reading order, each `cell` in size. A slot with no face is white. The rest is as in `FacePngs`."""

    slots: tuple[SourcePage | None, ...]
    columns: int
    cell: Pixels
    stamp: Stamp
    turn: int = 0
    canvas: Size | None = None

    def run(self) -> bytes:
        from PIL import Image

        width, height = self.cell
        sheet = Image.new("RGB", (width * self.columns, height * (len(self.slots) // self.columns)), "white")
        faces = list(dict.fromkeys(filter(None, self.slots)))
        # Each face is drawn alone, on whole pixels, so that none can leave a seam in its neighbour.
        sides = [_framed(face, self.turn, self.canvas) for face in faces]
        for face, image in zip(faces, _images(sides, self.cell), strict=True):
            for row, column in (divmod(n, self.columns) for n, slot in enumerate(self.slots) if slot == face):
                sheet.paste(image, (column * width, row * height))
        return _encoded(sheet, self.stamp)


def alone(face: SourcePage, turn: int = 0, trim: float | None = None) -> Side:
    """A page that is just this face."""
    size = face.size.turned if turn % 180 else face.size
    return Side(size, (Placement(face, Spot(size.width / 2, size.height / 2, turn)),), trim=trim)


def _framed(face: SourcePage, turn: int, canvas: Size | None, scale: float = 1) -> Side:
    if not canvas:
        return alone(face, turn)
    return Side(canvas, (Placement(face, Spot(canvas.width / 2, canvas.height / 2, turn), scale),))


def _cut(image: "PIL.Image.Image", outline: Sequence[tuple[float, float]]) -> "PIL.Image.Image":
    from PIL import Image, ImageDraw

    if outline:
        width, height = image.width * _SMOOTHING, image.height * _SMOOTHING
        shown = Image.new("L", (width, height))
        ImageDraw.Draw(shown).polygon([(x * width, y * height) for x, y in outline], 255)
        image.putalpha(shown.reduce(_SMOOTHING))
    return image


def _images(sides: Sequence[Side], pixels: Pixels) -> "Iterator[PIL.Image.Image]":
    from generator.pdf.finishing.raster import page_images

    if sides:
        yield from page_images(Imposition(tuple(sides)).run(), pixels=pixels)


def _encoded(image: "PIL.Image.Image", stamp: Stamp) -> bytes:
    from PIL.PngImagePlugin import PngInfo

    text = PngInfo()
    for key, value in (("Title", stamp.title), ("Copyright", stamp.credit), ("Software", "rulepress")):
        text.add_itxt(key, value)
    buffer = io.BytesIO()
    image.save(buffer, "PNG", pnginfo=text, dpi=(stamp.dpi, stamp.dpi))
    return buffer.getvalue()
