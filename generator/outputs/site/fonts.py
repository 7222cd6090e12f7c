"""Fonts cut down to the characters that a game uses."""

import io
import re
from collections.abc import Iterable
from typing import Any

from generator import bundled
from generator.diagnostics import Problem
from generator.frozen import frozen
from generator.model.look import EMOJI_FAMILY, Font, bundled_fonts
from generator.outputs.html.style import Style

# Always kept, so that an ordinary edit does not change the set and the cached fonts still serve.
_USUAL = "".join(map(chr, range(32, 127))) + "\xa0¡£·×é–—‘’“”•…−"
_UNUSUAL = re.compile(f"[^\\x00-\\x1f{re.escape(_USUAL)}]")
_UNUSED_FEATURES = (b"frac", b"numr", b"dnom")
_LICENCE_NAMES = (13, 14)


@frozen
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
        """HarfBuzz cuts a font twenty times as fast as fontTools, which took over half of a small site's time."""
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
    from fontTools.ttLib.woff2 import WOFF2Writer

    tables = SFNTReader(io.BytesIO(font))
    writer = WOFF2Writer(buffer := io.BytesIO(), tables.numTables, tables.sfntVersion)
    for tag in tables.tables:
        writer[tag] = tables[tag]
    writer.close()
    return buffer.getvalue()


def _face(font: Font) -> Any:
    import uharfbuzz as hb

    return hb.Face(font.unpacked())


def subsets(style: Style, texts: Iterable[str]) -> list[Subset]:
    """A job for each font file that these texts could need."""
    theme = style.theme
    found = "".join({character for text in texts for character in _UNUSUAL.findall(text)})
    characters = "".join(sorted({*_USUAL, *found, *found.upper()}))
    faces = {(f.family, f.bold, f.italic): f for f in reversed((*theme.fonts, *bundled_fonts()))}
    jobs = {style.heading_font: Subset(style.heading_font, characters)}
    before: tuple[Font, ...] = ()
    # Browsers have their own emoji, in colour.
    for family in (one for one in theme.families(theme.body_font) if one != EMOJI_FAMILY):
        for key in sorted(key for key in faces if key[0] == family):
            jobs.setdefault(faces[key], Subset(faces[key], characters, before))
        before += (style.font(family),)
    return list(jobs.values())


def licence(font: Font) -> str:
    """The licence of a bundled font. A game's own fonts carry theirs inside them."""
    files = () if font.digest else sorted(bundled.FONTS.glob(f"{font.family.replace(' ', '')}-*.txt"))
    return "\n".join(path.read_text("utf-8") for path in files)
