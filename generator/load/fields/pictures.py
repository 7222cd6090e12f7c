"""Finds and checks a game's pictures. Only `whole_copy` decodes one."""

import io
import posixpath
import struct
import warnings
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

from generator.diagnostics import Place, Problem
from generator.load import limits
from generator.load.context import Context
from generator.load.fields import glyphs
from generator.load.files import rasters
from generator.load.files.folder import Folder
from generator.load.files.nodes import Scalar
from generator.load.files.pictures import open_picture
from generator.model.look import Font, Picture

_PHOTOS = (".jpg", ".jpeg", ".jpe", ".jfif", ".heic", ".heif")
SUFFIXES = (".png", ".svg", *_PHOTOS, ".webp", ".avif", ".gif", ".tif", ".tiff", ".bmp")
_KINDS = "PNG, JPEG, SVG, HEIC, WebP, AVIF, GIF, TIFF or BMP"
_EXIF_ORIENTATION = 0x0112
# For an SVG that has to be drawn in pixels, when the size that it shows at is not known.
_WHOLE_COPY_WIDTH = 1200


@dataclass(frozen=True)
class Drawing(Picture):
    """An SVG. `fonts` are the game's own, if it has text."""

    fonts: tuple[Font, ...] = ()


def read_picture(name: str, place: Place, context: Context) -> Picture:
    context.folder.typed_paths.add(name)
    name = _found(name.replace("\\", "/"), place, context.folder)
    if name not in context.pictures:
        context.pictures[name] = _checked(name, place, context)
    return replace(context.pictures[name], place=place)


def _checked(name: str, place: Place, context: Context) -> Picture:
    import hashlib

    from generator.load.files.svg import checks, features

    path = context.folder.locate(name)
    if path.suffix.lower() not in SUFFIXES:
        raise Problem(f"`{name}` is not a picture that can be read", f"Export it as {_KINDS}.")
    is_svg = path.suffix.lower() == ".svg"
    data = context.folder.read_bytes(name, limits.SVG_BYTES if is_svg else limits.PICTURE_BYTES)
    relative, digest = path.relative_to(context.folder.root).as_posix(), hashlib.sha256(data).hexdigest()
    if not is_svg:
        return Picture(relative, digest, *_upright_size(name, data), path)
    photos, words = checks.check(name, data)
    glyphs.note(Scalar(" ".join(words.split()), place), context)
    for photo in photos:
        _upright_size(name, photo)
    own_fonts = context.made_up.fonts if context.made_up else tuple(context.folder.fonts)
    fonts = own_fonts if words.strip() else ()
    for message, hint in features.shortcomings(data):
        context.report.warning(f"`{name}` {message}", place, hint)
    return Drawing(relative, digest, 0, 0, path, fonts=fonts)


@lru_cache(maxsize=64)
def whole_copy(picture: Picture) -> tuple[bytes, str]:
    """A new file with only what is seen, at the picture's own size, and its media type."""
    from generator.load.files.svg.checks import parse
    from generator.load.files.svg.publishing import published

    try:
        data = picture.path.read_bytes()
        if isinstance(picture, Drawing):
            return published(parse(data), _WHOLE_COPY_WIDTH, 1, picture.fonts), "image/svg+xml"
        return rasters.encoded(*rasters.first_frame(data))
    except rasters.DAMAGED as error:
        raise Problem(f"`{picture.name}` is damaged: {error}", "Export it again.", picture.place) from error


def _found(name: str, place: Place, folder: Folder) -> str:
    """A picture's path from the game's folder. `name` may also be relative to art/, or to the file that names it."""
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
            on_its_side = turned and image.format != "TIFF"  # Pillow gives a TIFF's size upright.
            size = (image.height, image.width) if on_its_side else image.size
            image.verify()
            return size
    except Image.DecompressionBombError as error:
        raise too_large from error
    except (OSError, ValueError, SyntaxError, IndexError, EOFError, RuntimeError, struct.error) as error:
        raise Problem(f"`{name}` is damaged, or is not a picture", f"Export it again as {_KINDS}.") from error
