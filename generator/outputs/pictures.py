"""A game's pictures as they are published: upright, no larger than needed, and with only what is seen."""

from dataclasses import dataclass
from functools import lru_cache

from generator.diagnostics import Problem
from generator.load.fields.pictures import Drawing
from generator.load.files import rasters
from generator.model.look import PRINT_DPI as PRINT_DPI
from generator.model.look import Picture
from generator.model.sizes import INCH


@dataclass(frozen=True)
class Reduced:
    """A picture to be made just large enough to cover `width` by `height` pixels, and cut to that shape if `crop`.

    `focus` is the point to keep nearest the middle, as shares of its width and height.
    """

    picture: Picture
    width: int
    height: int = 1
    crop: bool = False
    focus: tuple[float, float] = (0.5, 0.5)

    def run(self) -> tuple[bytes, str]:
        """The bytes and their media type. They are a new file, with no metadata."""
        return _reduced(self)


@lru_cache(maxsize=64)
def _reduced(job: Reduced) -> tuple[bytes, str]:
    picture = job.picture
    try:
        return _reduced_drawing(job, picture) if isinstance(picture, Drawing) else _reduced_raster(job)
    except rasters.DAMAGED as error:
        raise Problem(f"`{picture.name}` is damaged: {error}", "Export it again.", picture.place) from error


def _reduced_drawing(job: Reduced, drawing: Drawing) -> tuple[bytes, str]:
    from generator.outputs.svg import drawable

    focus = job.focus if job.crop else None
    return drawable(drawing.path.read_bytes(), job.width, job.height, drawing.fonts, focus), "image/svg+xml"


def _reduced_raster(job: Reduced) -> tuple[bytes, str]:
    from PIL import Image, ImageOps

    picture = job.picture
    scale = min(1, max(job.width / picture.width, job.height / picture.height))
    image, is_photo = rasters.first_frame(picture.path.read_bytes(), scale)
    scale = min(1, max(job.width / image.width, job.height / image.height))
    size = image.width * scale, image.height * scale
    if job.crop:
        shrink = min(size[0] / job.width, size[1] / job.height)
        size = job.width * shrink, job.height * shrink
    kept = size[0] / scale / image.width, size[1] / scale / image.height
    x, y = (
        min(1, max(0, (at - share / 2) / (1 - share))) if share < 1 else 0.5
        for at, share in zip(job.focus, kept, strict=True)
    )
    image = ImageOps.fit(image, (max(1, round(size[0])), max(1, round(size[1]))), Image.Resampling.LANCZOS, 0, (x, y))
    return rasters.encoded(image, is_photo)


def pixels(millimetres: float) -> int:
    return max(1, round(millimetres / INCH * PRINT_DPI))


too_coarse = Picture.too_coarse
