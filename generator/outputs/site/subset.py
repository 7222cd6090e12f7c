"""A font cut down to some characters, for the web."""

import io
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, partial
from types import SimpleNamespace
from typing import Any

from generator.diagnostics import Problem
from generator.model.look import Font

_UNUSED_FEATURES = (b"frac", b"numr", b"dnom")
_LICENCE_NAMES = (13, 14)


@dataclass(frozen=True)
class Subset:
    """A font as WOFF2, with only `characters`, less those that the fonts `before` it have. Empty if none is left."""

    font: Font
    characters: str
    before: tuple[Font, ...] = ()

    def run(self) -> bytes:
        try:
            return self._cut()
        except Exception as error:  # fontTools raises whatever its parsers happen to hit in a damaged file.
            if not self.font.digest:
                raise
            raise Problem(f"the font `{self.font.path.name}` is damaged", "Download or export it again.") from error

    def _cut(self) -> bytes:
        """HarfBuzz cuts a font twenty times as fast as fontTools."""
        import uharfbuzz as hb

        face, wanted = _face(self.font), set(map(ord, self.characters))
        wanted = wanted.intersection(face.unicodes).difference(*(_face(other).unicodes for other in self.before))
        if not wanted:
            return b""
        if self.font.digest:
            _read_outlines(self.font, wanted)
        asked = hb.SubsetInput()
        asked.flags = hb.SubsetFlags.NO_HINTING
        asked.unicode_set.update(wanted)
        asked.name_id_set.update(_LICENCE_NAMES)
        asked.layout_feature_tag_set.add(int.from_bytes(b"tnum"))
        for feature in _UNUSED_FEATURES:
            asked.layout_feature_tag_set.discard(int.from_bytes(feature))
        if self.font.varies:
            asked.pin_all_axes_to_default(face)
            asked.pin_axis_location(face, "wght", self.font.weight)
        return _woff2(hb.subset(face, asked).blob.data)


def _read_outlines(font: Font, characters: Iterable[int]) -> None:
    """This fails on a damaged outline, which HarfBuzz would leave blank without a word."""
    from fontTools.pens.basePen import NullPen

    with font.opened() as file:
        glyphs, names = file.getGlyphSet(), file.getBestCmap()
        for name in filter(None, map(names.get, characters)):
            glyphs[name].draw(NullPen())


def _woff2(font: bytes) -> bytes:
    """Table by table: a `TTFont` would import a parser for each."""
    from fontTools.ttLib.sfnt import SFNTReader

    tables = SFNTReader(io.BytesIO(font))
    writer = _woff2_writer()(buffer := io.BytesIO(), tables.numTables, tables.sfntVersion)
    for tag in tables.tables:
        writer[tag] = tables[tag]
    writer.close()
    return buffer.getvalue()


@cache
def _woff2_writer() -> Any:
    """fontTools has no option for how hard to compress. One step below the hardest is as small, in half the time."""
    from fontTools.ttLib import woff2

    woff2.brotli = SimpleNamespace(**vars(woff2.brotli) | {"compress": partial(woff2.brotli.compress, quality=10)})
    return woff2.WOFF2Writer


def _face(font: Font) -> Any:
    import uharfbuzz as hb

    return hb.Face(font.unpacked())
