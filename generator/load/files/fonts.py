"""A game's own font files."""

import io
import re
from collections.abc import Collection, Sequence
from typing import Any

from generator.diagnostics import Problem
from generator.load import limits
from generator.load.files.folder import Folder
from generator.model.look import BOLD, BOLD_FROM, REGULAR, Font, bundled_fonts

_MOST_FACES = 100


def read_fonts(folder: Folder, name: str, wanted: Collection[str] = ()) -> list[Font]:
    """The faces in a file: one, or each of a collection. A variable font is both a regular and a bold.

    A collection may have one design under a name for each region. Only the first is kept, and those `wanted`.
    """
    import hashlib

    from fontTools.ttLib import TTFont

    data = folder.read_bytes(name, limits.FONT_BYTES)
    digest, path = hashlib.sha256(data).hexdigest(), folder.locate(name)
    is_collection = data.startswith(b"ttcf")
    if (count := int.from_bytes(data[8:12]) if is_collection else 1) > _MOST_FACES:
        raise Problem(f"`{name}` is over the limit of {_MOST_FACES} fonts in a collection", "Use single .ttf files.")
    fonts: list[Font] = []
    designs: dict[int, str] = {}
    try:
        if data.startswith(b"wOF"):
            raise ValueError("WOFF is packed, and could unpack to any size")
        for number in range(count):
            file = TTFont(io.BytesIO(data), lazy=True, fontNumber=number)
            family = _family(file)
            outlines = next(file.reader.tables[tag].offset for tag in ("glyf", "CFF ", "CFF2") if tag in file)
            is_repeat = designs.setdefault(outlines, family) != family and family.lower() not in map(str.lower, wanted)
            if not is_repeat and file.getBestCmap():
                italic, face = bool(file["head"].macStyle & 2), number if is_collection else None
                weights, varies = _weights(file)
                fonts += [Font(family, w >= BOLD_FROM, italic, digest, path, None, w, varies, face) for w in weights]
    except Exception:  # fontTools raises whatever its parsers happen to hit in a damaged file.
        fonts = []
    if not fonts:
        raise Problem(f"`{name}` is not a usable font", "Use a .ttf, .otf or .ttc file that holds outline fonts.")
    folder.fonts += fonts
    return fonts


def _family(file: Any) -> str:
    family = re.sub(r"[^\w .-]", "", file["name"].getBestFamilyName() or "") or "Unnamed"
    # Under the same name, the typesetter would never look beyond the bundled file.
    return f"{family} own" if any(family.lower() == font.family.lower() for font in bundled_fonts()) else family


def _weights(file: Any) -> tuple[list[int], bool]:
    for axis in file["fvar"].axes if "fvar" in file else ():
        if axis.axisTag == "wght":
            return sorted({round(min(max(weight, axis.minValue), axis.maxValue)) for weight in (REGULAR, BOLD)}), True
    return [file["OS/2"].usWeightClass], False


def nearest_weights(fonts: Sequence[Font]) -> tuple[Font, ...]:
    """Keeps each family's faces that are nearest to regular and bold. Text would otherwise come out Thin or Black."""

    def distance(font: Font) -> int:
        return abs(font.weight - (BOLD if font.bold else REGULAR))

    best = {(f.family, f.bold, f.italic): f.weight for f in sorted(fonts, key=distance, reverse=True)}
    return tuple(font for font in fonts if font.weight == best[font.family, font.bold, font.italic])
