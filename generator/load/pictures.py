"""Checks a game's pictures, without decoding them."""

import io
import struct
import warnings
from dataclasses import replace

from generator.diagnostics import Place, Problem
from generator.load import limits
from generator.load.context import Context
from generator.model.look import Picture

SUFFIXES = (".png", ".jpg", ".jpeg", ".svg")
_EXIF_ORIENTATION = 0x0112


def read_picture(name: str, place: Place, context: Context) -> Picture:
    import hashlib

    from generator.load import svg

    name = name.replace("\\", "/")
    if not {"/", ":"} & set(name) and not context.folder.has(name) and context.folder.has(f"art/{name}"):
        name = f"art/{name}"
    if name not in context.pictures:
        path = context.folder.locate(name)
        # The site publishes a picture under its own ending, which tells browsers how to treat it.
        if path.suffix.lower() not in SUFFIXES:
            raise Problem(f"`{name}` is not a PNG, JPEG or SVG picture", f"Use one of {', '.join(SUFFIXES)}.")
        is_svg = path.suffix.lower() == ".svg"
        data = context.folder.read_bytes(name, limits.SVG_BYTES if is_svg else limits.PICTURE_BYTES)
        if is_svg:
            for embedded in svg.check(name, data):
                _upright_size(name, embedded)
        width, height = (0, 0) if is_svg else _upright_size(name, data)
        relative = path.relative_to(context.folder.root).as_posix()
        context.pictures[name] = Picture(relative, hashlib.sha256(data).hexdigest(), width, height, path)
    return replace(context.pictures[name], place=place)


def _upright_size(name: str, data: bytes) -> tuple[int, int]:
    from PIL import Image

    too_large = Problem(f"`{name}` is over the limit of {limits.PICTURE_PIXELS // 10**6} megapixels", "Scale it down.")
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(io.BytesIO(data), formats=["PNG", "JPEG"]) as image,
        ):
            if image.width * image.height > limits.PICTURE_PIXELS:
                raise too_large
            # The base class reads only the header; PNG's own method would decode the whole picture.
            on_its_side = Image.Image.getexif(image).get(_EXIF_ORIENTATION) in (5, 6, 7, 8)
            size = (image.height, image.width) if on_its_side else image.size
            image.verify()
            return size
    except Image.DecompressionBombError as error:
        raise too_large from error
    except (OSError, ValueError, SyntaxError, IndexError, struct.error) as error:
        raise Problem(
            f"`{name}` is damaged, or is not a PNG, JPEG or SVG picture", "Export it again as one of those."
        ) from error
