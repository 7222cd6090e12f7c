"""A game's pictures, upright and no larger than they need to be."""

import contextlib
import io
import warnings
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING

from generator.diagnostics import Problem
from generator.load.files.pictures import open_picture
from generator.model.look import PRINT_DPI as PRINT_DPI
from generator.model.look import Picture
from generator.model.sizes import INCH
from generator.outputs.svg import drawable

if TYPE_CHECKING:
    import PIL.Image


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
        """The bytes and their media type. Nothing of the camera's metadata is kept."""
        return _reduced(self)


@lru_cache(maxsize=16)
def _reduced(job: Reduced) -> tuple[bytes, str]:
    from PIL import Image, ImageFile, ImageOps

    ImageFile.LOAD_TRUNCATED_IMAGES = False  # WeasyPrint turns this on, and half a photo would print as grey.
    picture = job.picture
    scale = 1 if picture.is_vector else min(1, max(job.width / picture.width, job.height / picture.height))
    try:
        if picture.is_vector:
            return drawable(picture.path.read_bytes(), job.width, job.height), "image/svg+xml"
        with warnings.catch_warnings(action="ignore"), open_picture(picture.path) as file:
            file.draft(None, (round(file.width * scale) + 1, round(file.height * scale) + 1))
            is_photo = file.format in ("JPEG", "MPO", "HEIF", "AVIF")
            image = _in_srgb(ImageOps.exif_transpose(file))
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:
        raise Problem(f"`{picture.name}` is damaged: {error}", "Export it again.", picture.place) from error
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
    image.info.clear()
    buffer = io.BytesIO()
    if image.mode == "RGBA" or not (is_photo or image.getcolors(4096) is None):
        image.save(buffer, "PNG")
        return buffer.getvalue(), "image/png"
    image.save(buffer, "JPEG", quality=90)
    return buffer.getvalue(), "image/jpeg"


def _in_srgb(image: "PIL.Image.Image") -> "PIL.Image.Image":
    from PIL import ImageCms

    if image.mode.startswith("I"):
        image = image.point(lambda level: level / 256)
    if (profile := image.info.get("icc_profile")) and image.mode in ("RGB", "CMYK"):
        with contextlib.suppress(ImageCms.PyCMSError):  # With a damaged profile, the colours are taken as they are.
            image = (
                ImageCms.profileToProfile(image, io.BytesIO(profile), ImageCms.createProfile("sRGB"), outputMode="RGB")
                or image
            )
    image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    return image.convert("RGB") if image.mode == "RGBA" and image.getchannel("A").getextrema()[0] == 255 else image


def pixels(millimetres: float) -> int:
    return max(1, round(millimetres / INCH * PRINT_DPI))


too_coarse = Picture.too_coarse
