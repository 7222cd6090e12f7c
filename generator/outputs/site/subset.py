"""A font cut down to some characters, for the web."""

import io
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from generator.diagnostics import Problem
from generator.model.look import Font
from generator.outputs.site.assets import digest

_UNUSED_FEATURES = (b"frac", b"numr", b"dnom")
# The name records that stay: copyright, trademark, licence and the licence's address.
_NOTICES = (0, 7, 13, 14)
_FAMILY, _STYLE, _UNIQUE_ID, _FULL_NAME, _POSTSCRIPT_NAME = 1, 2, 3, 4, 6
_WINDOWS_ENGLISH = (3, 1, 0x409)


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
            _check_outlines(self.font, wanted)
        asked = hb.SubsetInput()
        asked.flags = hb.SubsetFlags.NO_HINTING
        asked.unicode_set.update(wanted)
        asked.name_id_set.update(_NOTICES)
        asked.layout_feature_tag_set.add(int.from_bytes(b"tnum"))
        for feature in _UNUSED_FEATURES:
            asked.layout_feature_tag_set.discard(int.from_bytes(feature))
        if self.font.varies:
            asked.pin_all_axes_to_default(face)
            asked.pin_axis_location(face, "wght", self.font.weight)
        return _renamed_woff2(hb.subset(face, asked).blob.data)


def _check_outlines(font: Font, characters: Iterable[int]) -> None:
    """Raise an error for a damaged outline, which HarfBuzz would silently leave blank."""
    from fontTools.pens.basePen import NullPen

    with font.opened() as file:
        glyphs, names = file.getGlyphSet(), file.getBestCmap()
        for name in filter(None, map(names.get, characters)):
            glyphs[name].draw(NullPen())


def _renamed_woff2(data: bytes) -> bytes:
    """The font as WOFF2, under a name made from its contents. Its copyright and licence notices stay.

    A subset is a modified version, and the Open Font License forbids one to use a Reserved Font Name. A font need not
    say inside itself which names are reserved, so every subset is renamed. Browsers do not use these names.
    """
    from fontTools.ttLib import TTFont

    font = TTFont(io.BytesIO(data), recalcTimestamp=False, recalcBBoxes=False)
    name, table = f"Subset-{digest(data)}", font["name"]
    table.names = [record for record in table.names if record.nameID in _NOTICES]
    for name_id in (_FAMILY, _UNIQUE_ID, _FULL_NAME, _POSTSCRIPT_NAME):
        table.setName(name, name_id, *_WINDOWS_ENGLISH)
    table.setName("Regular", _STYLE, *_WINDOWS_ENGLISH)
    if "STAT" in font:  # It only names styles, with records that have just been removed.
        del font["STAT"]
    if "CFF " in font:  # PostScript outlines carry the names a second time.
        outlines = font["CFF "].cff
        top = outlines.topDictIndex[0]
        outlines.fontNames = [name]
        top.FullName = top.FamilyName = name
        for part in (top, *getattr(top, "FDArray", ())):
            if hasattr(part, "FontName"):
                part.FontName = name
    font.flavor = "woff2"
    font.save(buffer := io.BytesIO())
    return buffer.getvalue()


def _face(font: Font) -> Any:
    import uharfbuzz as hb

    return hb.Face(font.unpacked())
