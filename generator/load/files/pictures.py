"""Opens a picture's file."""

import io
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import PIL.Image


def open_picture(file: Path | io.BytesIO) -> "PIL.Image.Image":
    """Open a picture by its contents, whatever its file name ends in. Pixels are not read until they are used."""
    from PIL import Image
    from pillow_heif import register_heif_opener

    register_heif_opener()
    return Image.open(file, formats=["PNG", "JPEG", "WEBP", "AVIF", "HEIF", "GIF", "TIFF", "BMP"])
