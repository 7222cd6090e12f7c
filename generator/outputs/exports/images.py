"""Jobs that draw card faces as PNG files. To save memory, each draws one face at a time."""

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
# An outline is drawn this many times too large and then reduced, which smooths its edge.
_SMOOTHING = 3


@dataclass(frozen=True)
class Stamp:
    """The metadata that is written into a PNG."""

    title: str
    credit: str
    dpi: float


@dataclass(frozen=True)
class FacePngs:
    """A PNG of `pixels` for each face, turned anticlockwise by `turn` degrees.

    With a `canvas`, the picture covers that size, with the face in its middle at `scale`. With an `outline`, whose
    corners are fractions of the width and height, everything outside it is transparent.
    """

    faces: tuple[SourcePage, ...]
    pixels: Pixels
    stamp: Stamp
    turn: int = 0
    canvas: Size | None = None
    scale: float = 1
    outline: tuple[tuple[float, float], ...] = ()

    def run(self) -> list[bytes]:
        sides = [_on_canvas(face, self.turn, self.canvas, self.scale) for face in self.faces]
        return [_png_bytes(_masked(image, self.outline), self.stamp) for image in _rasterised(sides, self.pixels)]


@dataclass(frozen=True)
class GridPng:
    """One PNG with the faces in a grid, in reading order, each `cell` in size. An empty slot is white.

    `turn` and `canvas` are as in `FacePngs`.
    """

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
        sides = [_on_canvas(face, self.turn, self.canvas) for face in faces]
        for face, image in zip(faces, _rasterised(sides, self.cell), strict=True):
            for row, column in (divmod(n, self.columns) for n, slot in enumerate(self.slots) if slot == face):
                sheet.paste(image, (column * width, row * height))
        return _png_bytes(sheet, self.stamp)


def alone(face: SourcePage, turn: int = 0, trim: float | None = None) -> Side:
    """A page of the face's own size, with only that face on it."""
    size = face.size.turned if turn % 180 else face.size
    return Side(size, (Placement(face, Spot(size.width / 2, size.height / 2, turn)),), trim=trim)


def _on_canvas(face: SourcePage, turn: int, canvas: Size | None, scale: float = 1) -> Side:
    """A page with the face in the middle of `canvas`, or of its own size if there is no canvas."""
    if not canvas:
        return alone(face, turn)
    return Side(canvas, (Placement(face, Spot(canvas.width / 2, canvas.height / 2, turn), scale),))


def _masked(image: "PIL.Image.Image", outline: Sequence[tuple[float, float]]) -> "PIL.Image.Image":
    """Make the image transparent outside the outline, if there is one."""
    from PIL import Image, ImageDraw

    if outline:
        width, height = image.width * _SMOOTHING, image.height * _SMOOTHING
        shown = Image.new("L", (width, height))
        ImageDraw.Draw(shown).polygon([(x * width, y * height) for x, y in outline], 255)
        image.putalpha(shown.reduce(_SMOOTHING))
    return image


def _rasterised(sides: Sequence[Side], pixels: Pixels) -> "Iterator[PIL.Image.Image]":
    from generator.pdf.finishing.raster import page_images

    if sides:
        yield from page_images(Imposition(tuple(sides)).run(), pixels=pixels)


def _png_bytes(image: "PIL.Image.Image", stamp: Stamp) -> bytes:
    from PIL.PngImagePlugin import PngInfo

    text = PngInfo()
    for key, value in (("Title", stamp.title), ("Copyright", stamp.credit), ("Software", "rulepress")):
        text.add_itxt(key, value)
    buffer = io.BytesIO()
    image.save(buffer, "PNG", pnginfo=text, dpi=(stamp.dpi, stamp.dpi))
    return buffer.getvalue()
