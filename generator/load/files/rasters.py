"""Writes a picture's pixels to a new file, so that nothing else in its own file is published."""

import base64
import contextlib
import io
import warnings
from typing import TYPE_CHECKING

from generator.load.files.pictures import open_picture

if TYPE_CHECKING:
    import PIL.Image

# What Pillow raises for a file that is cut short or corrupt.
DAMAGED = (OSError, ValueError, SyntaxError, EOFError, RuntimeError)
_PHOTO_FORMATS = ("JPEG", "MPO", "HEIF", "AVIF")


def first_frame(data: bytes, scale: float = 1) -> tuple["PIL.Image.Image", bool]:
    """The picture, upright and in sRGB, and whether it is a photo. A `scale` under 1 lets a JPEG decode smaller."""
    from PIL import ImageFile, ImageOps

    ImageFile.LOAD_TRUNCATED_IMAGES = False  # WeasyPrint turns this on, and half a photo would print as grey.
    with warnings.catch_warnings(action="ignore"), open_picture(io.BytesIO(data)) as file:
        file.draft(None, (round(file.width * scale) + 1, round(file.height * scale) + 1))
        return _in_srgb(ImageOps.exif_transpose(file)), file.format in _PHOTO_FORMATS


def encoded(image: "PIL.Image.Image", is_photo: bool) -> tuple[bytes, str]:
    """A PNG or JPEG file, and its media type.

    The pixels are copied to a blank image, which has no metadata. Transparent ones are skipped, since an eraser
    leaves their colours in place.
    """
    from PIL import Image

    is_seen = image.getchannel("A").point(lambda alpha: 255 * bool(alpha)) if image.mode == "RGBA" else None
    copy, file = Image.new(image.mode, image.size), io.BytesIO()
    copy.paste(image, mask=is_seen)
    if copy.mode == "RGBA" or not (is_photo or copy.getcolors(4096) is None):
        copy.save(file, "PNG")
        return file.getvalue(), "image/png"
    copy.save(file, "JPEG", quality=90)
    return file.getvalue(), "image/jpeg"


def data_url(data: bytes, media_type: str) -> str:
    return f"data:{media_type};base64,{base64.b64encode(data).decode()}"


def without_transparency(image: "PIL.Image.Image") -> "PIL.Image.Image":
    """As RGB if every pixel is opaque, so that it can be stored as JPEG."""
    return image.convert("RGB") if image.mode == "RGBA" and image.getchannel("A").getextrema()[0] == 255 else image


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
    return without_transparency(image.convert("RGBA" if image.has_transparency_data else "RGB"))
