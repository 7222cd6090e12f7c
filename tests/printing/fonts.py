"""Makes fonts for a game to bring."""

import io

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen


def block_font(family, characters):
    """A font in which each of the characters is a solid square."""
    pen = TTGlyphPen(None)
    pen.moveTo((50, -100))
    for point in ((50, 800), (950, 800), (950, -100)):
        pen.lineTo(point)
    pen.closePath()
    square, names = pen.glyph(), {ord(character): f"u{ord(character):X}" for character in f" {characters}"}
    order = [".notdef", *names.values()]
    font = FontBuilder(1000)
    font.setupGlyphOrder(order)
    font.setupCharacterMap(names)
    font.setupGlyf(dict.fromkeys(order, square) | dict.fromkeys(order[:2], TTGlyphPen(None).glyph()))
    font.setupHorizontalMetrics(dict.fromkeys(order, (1000, 50)))
    font.setupHorizontalHeader(ascent=850, descent=-150)
    font.setupNameTable({"familyName": family, "styleName": "Regular", "psName": family.replace(" ", "")})
    font.setupOS2()
    font.setupPost()
    buffer = io.BytesIO()
    font.save(buffer)
    return buffer.getvalue()
