"""The pictures that are placed in a workbook, as files for a new game's art folder."""

import io
import re
import zipfile
import zlib
from pathlib import PurePosixPath

from generator.load import limits
from generator.load.fields.pictures import SUFFIXES
from generator.load.tabular.workbooks import picture_parts


def embedded_pictures(data: bytes) -> tuple[dict[str, bytes], int]:
    """The pictures by their paths in the game, and how many others are damaged, too large or of an unusable format."""
    if not zipfile.is_zipfile(io.BytesIO(data)):
        return {}, 0
    files: dict[str, bytes] = {}
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts, room = picture_parts(archive), limits.PICTURE_BYTES
        for part in sorted(parts, key=_in_order):
            suffix = PurePosixPath(part.filename).suffix.lower()
            if suffix in SUFFIXES and part.file_size <= room and (picture := _unpacked(archive, part)):
                files[f"art/picture-{len(files) + 1}{suffix}"] = picture
                room -= part.file_size
    return files, len(parts) - len(files)


def _in_order(part: zipfile.ZipInfo) -> str:
    """Puts image2 before image10."""
    return re.sub(r"\d{1,12}", lambda digits: digits[0].zfill(12), part.filename)


def _unpacked(archive: zipfile.ZipFile, part: zipfile.ZipInfo) -> bytes | None:
    if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        return None
    try:
        # Asking for the declared size bounds the unpacking, even if the archive lies about it.
        return archive.open(part).read(part.file_size)
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError):
        return None
