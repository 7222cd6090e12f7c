"""The outlines of dice, their spots, and the numbers that are drawn on dice and icons."""

from functools import cache
from typing import Any

from generator.model.look import FALLBACK_FAMILY, bundled_fonts
from generator.model.text import DieFace, NumberedIcon
from generator.outputs.html.colours import INK, WHITE, text_on
from generator.outputs.html.patterns import circle
from generator.pdf.finishing.drawing import Layer, Ornament

_SQUARE = "M22 5H78Q95 5 95 22V78Q95 95 78 95H22Q5 95 5 78V22Q5 5 22 5Z"
_KITE = "M50 2L97 40V68L50 97 3 68V40Z"
_GOLD = "#f5c542"
_OUTLINES = {
    2: circle(46),
    4: "M50 4L97 90H3Z",
    8: "M50 3L97 50 50 97 3 50Z",
    10: _KITE,
    12: "M50 3L97 38 79 94H21L3 38Z",
    20: "M50 3L93 26V74L50 97 7 74V26Z",
    100: _KITE,
}
# Places on a grid of three by three, counted along its rows.
_PIPS = {"1": "4", "2": "26", "3": "246", "4": "0268", "5": "02468", "6": "023568"}
_FATE_SIGNS = {"+": "M43 22H57V43H78V57H57V78H43V57H22V43H43Z", "−": "M22 43H78V57H22Z", "0": ""}


def outline(sides: int) -> str:
    """The path of a die's outline, in a box 100 wide."""
    return _OUTLINES.get(sides, _SQUARE)


def has_pips(face: DieFace) -> bool:
    return face.pips and len(face.children) == 1 and face.children[0] in (*_PIPS, *_FATE_SIGNS)


def lettering(colour: str) -> str:
    return text_on(colour) if colour else INK


def face_ornament(face: DieFace, colour: str = "", line: float = 6.5) -> Ornament:
    """The die with its spots, if it has any. Other marks are set over it."""
    colour = colour or face.colour
    body = Layer(outline(face.sides), colour or WHITE, INK, line, scale=0.98)
    if not has_pips(face):
        return (body,)
    if (sign := _FATE_SIGNS.get(str(face.children[0]))) is not None:
        return (body, Layer(sign, lettering(colour))) if sign else (body,)
    spots = (circle(9.5, 27 + 23 * (int(n) % 3), 27 + 23 * (int(n) // 3)) for n in _PIPS[str(face.children[0])])
    return body, Layer("".join(spots), lettering(colour))


def large_face(face: DieFace, colour: str) -> Ornament:
    """A die in a drawing. Its number is an outline, and so grows with it."""
    die = face_ornament(face, colour, 4)
    if has_pips(face):
        return die
    is_narrow = face.sides == 4
    number = _outline("".join(map(str, face.children)))
    return *die, Layer(number, lettering(colour), scale=0.8 if is_narrow else 1, shift=(0, 0.16 if is_narrow else 0))


def icon_number(icon: NumberedIcon) -> Ornament:
    """A coin with its number, or the number alone: white with a dark edge, so that it can be read on any icon."""
    number = _outline(str(icon.children[0]))
    if not icon.icon:
        return Layer(circle(45), _GOLD, INK, 6), Layer(number, INK, scale=1.2)
    return Layer(number, INK, INK, 13, scale=1.3), Layer(number, WHITE, scale=1.3)


@cache
def _glyph(character: str) -> tuple[Any, int, int]:
    """A character's drawing and width, and the size of an em."""
    from fontTools.pens.recordingPen import DecomposingRecordingPen

    fonts = [font for font in bundled_fonts() if font.family == FALLBACK_FAMILY and not font.italic]
    with max(fonts, key=lambda font: font.bold).opened() as font:
        every = font.getGlyphSet()
        glyph = every[font.getBestCmap()[ord(character)]]
        glyph.draw(pen := DecomposingRecordingPen(every))
        return pen, glyph.width, font["head"].unitsPerEm


@cache
def _outline(text: str) -> str:
    from fontTools.pens.svgPathPen import SVGPathPen
    from fontTools.pens.transformPen import TransformPen

    glyphs = [_glyph(str(int(one)) if one.isdecimal() else one) for one in text]
    width, em = sum(advance for _, advance, _ in glyphs), glyphs[0][2]
    scale = min(48 / em, 58 / width)
    pen, left = SVGPathPen(None, lambda number: f"{number:.1f}"), 50 - width * scale / 2
    for drawing, advance, _ in glyphs:
        drawing.replay(TransformPen(pen, (scale, 0, 0, -scale, left, 50 + 0.365 * em * scale)))
        left += advance * scale
    return str(pen.getCommands())
