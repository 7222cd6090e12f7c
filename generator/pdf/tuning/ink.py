"""Drawing: each glyph and number is written out once, and a box with no border or outline is passed over."""

import struct
from functools import lru_cache
from typing import Any

import pydyf
from tinycss2.color4 import Color
from weasyprint.draw import border, text
from weasyprint.formatting_structure.boxes import Box, TextBox
from weasyprint.text.ffi import FROM_UNITS, ffi, pango

# A PangoGlyphInfo: its glyph, width, and offsets across and down.
_GLYPH = struct.Struct("Iiii4x")
# An older Pango gives the wrong size for a font.
_GIVES_SIZES = pango.pango_version() >= 14802
Glyph = tuple[int, int, int, int]


class _Written(dict[Glyph, str]):
    """What shows each glyph of a font at one size. KeyError for one that is new to the PDF, or out of the ordinary."""

    def __init__(self, font: Any, size: float) -> None:
        self.widths, self.characters, self.size = font.widths, font.to_unicode, size

    def __missing__(self, glyph: Glyph) -> str:
        number, width, across, down = glyph
        if across or down or number not in self.characters:
            raise KeyError(glyph)
        kerning = self.widths[number] - width * 1000 * FROM_UNITS / self.size
        self[glyph] = f"{number:04x}>{int(kerning)}<" if kerning else f"{number:04x}"
        return self[glyph]


def _line(stream: Any, box: Any, overflow: str, ellipsis: Any, matrix: Any, usual: Any = text.draw_first_line) -> Any:
    """Most lines are one run of one font, and use no glyph for the first time."""
    is_cut = overflow == "ellipsis" or ellipsis != "none"
    if _GIVES_SIZES and not is_cut and type(box) is TextBox and box.text.strip() and box.style["font_size"] > 1:
        pango.pango_layout_set_single_paragraph_mode(box.pango_layout.layout, True)
        run = box.pango_layout.get_first_line()[0].runs[0]
        if run != ffi.NULL and run.next == ffi.NULL:
            font, size = stream.add_font(run.data.item.analysis.font)
            if shown := _shown(font, size, run.data.glyphs):
                stream.set_text_matrix(*matrix.values)
                stream.set_font_size(font.hash, size)
                stream.show_text(f"<{shown[:-1]}" if shown[-1] == "<" else f"<{shown}>")
                return []
    return usual(stream, box, overflow, ellipsis, matrix)


def _shown(font: Any, size: float, glyphs: Any) -> str:
    if font.bitmap or font.svg or font.png or font.colr:
        return ""
    sizes = vars(font).setdefault("written", {})
    if size not in sizes:
        sizes[size] = _Written(font, size)
    each = _GLYPH.iter_unpack(ffi.buffer(glyphs.glyphs, glyphs.num_glyphs * _GLYPH.size))
    try:
        return "".join(map(sizes[size].__getitem__, each))
    except KeyError:
        return ""


_usual_bytes = pydyf._to_bytes
_number = lru_cache(8192)(_usual_bytes)
_key = lru_cache(1024, typed=True)(lambda key: b"/%b " % _usual_bytes(key))


def _to_bytes(item: Any) -> Any:
    kind = type(item)
    if kind is bytes:
        return item
    if kind is float or kind is str:
        return _number(item)
    return b"%d" % item if kind is int else item.data if isinstance(item, pydyf.Object) else _usual_bytes(item)


def _dictionary(entries: Any) -> bytes:
    return b"<<%b>>" % b"".join(
        [_key(key) + (one if type(one) is bytes else _to_bytes(one)) for key, one in entries.items()]
    )


def _border(stream: Any, box: Any, usual: Any = border.draw_border) -> None:
    style = box.style
    has_width = box.border_top_width or box.border_right_width or box.border_bottom_width or box.border_left_width
    if has_width or style["column_rule_width"] or style["border_image_source"][0] != "none":
        usual(stream, box)


def _outline(stream: Any, box: Any, usual: Any = border.draw_outline) -> None:
    if box.style["outline_width"]:
        usual(stream, box)
        return
    for child in box.children:
        if isinstance(child, Box):
            _outline(stream, child)


def _hash(colour: Any) -> int:
    return hash((colour.space, colour.coordinates, colour.alpha))


QUICKER = (
    (Color, "__hash__", _hash),
    (text, "draw_first_line", _line),
    (pydyf, "_to_bytes", _to_bytes),
    (pydyf.Dictionary, "data", property(_dictionary)),
    (border, "draw_border", _border),
    (border, "draw_outline", _outline),
)
