"""Opens a picture's file."""

import io
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import PIL.Image


def open_picture(file: Path | io.BytesIO) -> "PIL.Image.Image":
    """By what it holds, whatever its ending. Only its header is read as yet."""
    from pi_heif import register_heif_opener  # type: ignore[import-untyped]
    from PIL import Image

    register_heif_opener()
    return Image.open(file, formats=["PNG", "JPEG", "WEBP", "AVIF", "HEIF", "GIF", "TIFF", "BMP"])
