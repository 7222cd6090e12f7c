"""Checks a game's pictures, without decoding them."""

import io
import posixpath
import struct
import warnings
from dataclasses import replace
from pathlib import Path

from generator.diagnostics import Place, Problem
from generator.load import limits
from generator.load.context import Context
from generator.load.fields import glyphs
from generator.load.files.folder import Folder
from generator.load.files.nodes import Scalar
from generator.load.files.pictures import open_picture
from generator.model.look import Picture

_PHOTOS = (".jpg", ".jpeg", ".jpe", ".jfif", ".heic", ".heif")
SUFFIXES = (".png", ".svg", *_PHOTOS, ".webp", ".avif", ".gif", ".tif", ".tiff", ".bmp")
_KINDS = "PNG, JPEG, SVG, HEIC, WebP, AVIF, GIF, TIFF or BMP"
_EXIF_ORIENTATION = 0x0112


def read_picture(name: str, place: Place, context: Context) -> Picture:
    import hashlib

    from generator.load.files import svg, svg_features

    name = _found(name.replace("\\", "/"), place, context.folder)
    if name not in context.pictures:
        path = context.folder.locate(name)
        if path.suffix.lower() not in SUFFIXES:
            raise Problem(f"`{name}` is not a picture that can be read", f"Export it as {_KINDS}.")
        is_svg = path.suffix.lower() == ".svg"
        data = context.folder.read_bytes(name, limits.SVG_BYTES if is_svg else limits.PICTURE_BYTES)
        if is_svg:
            inside, words = svg.check(name, data)
            glyphs.note(Scalar(" ".join(words.split()), place), context)
            for embedded in inside:
                _upright_size(name, embedded)
            for message, hint in svg_features.shortcomings(data, bool(glyphs.missing(words, ()))):
                context.report.warning(f"`{name}` {message}", place, hint)
        width, height = (0, 0) if is_svg else _upright_size(name, data)
        relative = path.relative_to(context.folder.root).as_posix()
        context.pictures[name] = Picture(relative, hashlib.sha256(data).hexdigest(), width, height, path)
    return replace(context.pictures[name], place=place)


def _found(name: str, place: Place, folder: Folder) -> str:
    """A path starts from the game's folder. Editors write one from the file that holds it, which works too."""
    here = Path(place.file).parent
    beside = here.relative_to(folder.path).as_posix() if here.is_relative_to(folder.path) else ""
    paths = (posixpath.normpath(posixpath.join(start, name)) for start in ("", "" if "/" in name else "art", beside))
    return next((path for path in paths if not path.startswith(("..", "/")) and folder.has(path)), name)


def _upright_size(name: str, data: bytes) -> tuple[int, int]:
    from PIL import Image

    too_large = Problem(f"`{name}` is over the limit of {limits.PICTURE_PIXELS // 10**6} megapixels", "Scale it down.")
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            open_picture(io.BytesIO(data)) as image,
        ):
            if image.width * image.height > limits.PICTURE_PIXELS:
                raise too_large
            # The base class reads only the header; PNG's own method would decode the whole picture.
            turned = Image.Image.getexif(image).get(_EXIF_ORIENTATION) in (5, 6, 7, 8)
            on_its_side = turned and image.format != "TIFF"  # Which gives its size upright.
            size = (image.height, image.width) if on_its_side else image.size
            image.verify()
            return size
    except Image.DecompressionBombError as error:
        raise too_large from error
    except (OSError, ValueError, SyntaxError, IndexError, EOFError, RuntimeError, struct.error) as error:
        raise Problem(f"`{name}` is damaged, or is not a picture", f"Export it again as {_KINDS}.") from error
