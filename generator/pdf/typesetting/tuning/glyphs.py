"""Drawing text from the glyphs that were found when it was measured. WeasyPrint would have Pango shape it again."""

import struct
from typing import Any, NamedTuple

from weasyprint.draw import text
from weasyprint.text import fonts, line_break
from weasyprint.text.ffi import FROM_UNITS, ffi, gobject, pango

from generator.pdf.typesetting.emphasis import lacking

ffi.cdef("gpointer g_object_ref (gpointer object);")

# A PangoGlyphInfo: its glyph, width, and offsets across and down.
_GLYPH, _CLUSTER = struct.Struct("Iiii4x"), struct.Struct("i")
# An older Pango gives the wrong size for a font.
_GIVES_SIZES = pango.pango_version() >= 14802
Glyph = tuple[int, int, int, int]


class _Run(NamedTuple):
    """A line in one font, from left to right. `clusters` says where each glyph's letters start."""

    font: Any
    font_key: int
    size: float
    glyphs: bytes
    clusters: bytes


def _described(font: Any, style: Any) -> tuple[Any, int, float]:
    """The font is kept alive, so that no other comes to have its address."""
    known: dict[Any, tuple[Any, int, float]] = vars(style.font_config).setdefault("known_fonts", {})
    if font not in known:
        key, _, size = fonts.get_pango_font_key(font)
        gobject.g_object_ref(font)
        known[font] = ffi.gc(font, gobject.g_object_unref), key, size
    return known[font]


def _run_of(layout: Any) -> _Run | None:
    if not _GIVES_SIZES or not layout.text.strip() or not layout.text.replace("\xa0", " ").isprintable():
        return None
    line, rest = layout.get_first_line()
    if rest is not None or (run := line.runs[0]).next or (analysis := run.data.item.analysis).level % 2:
        return None
    found = run.data.glyphs
    glyphs = ffi.buffer(found.glyphs, found.num_glyphs * _GLYPH.size)[:]
    clusters = ffi.buffer(found.log_clusters, found.num_glyphs * _CLUSTER.size)[:]
    return _Run(*_described(analysis.font, layout.style), glyphs, clusters)


def _deactivate(layout: Any, usual: Any = line_break.Layout.deactivate) -> None:
    """Spacing may yet be changed, or be left over from longer text, so spaced text is shaped when it is drawn."""
    style = layout.style
    is_spaced = style["letter_spacing"] != "normal" or style["word_spacing"] or layout.justification_spacing
    if "run" not in vars(layout) and not is_spaced:
        layout.run = _run_of(layout)
    usual(layout)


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


def _add_glyphs(stream: Any, font: Any, run: _Run, words: bytes) -> bool:
    """Tells the font of those that are new to it. False if any is out of the ordinary."""
    glyphs = list(_GLYPH.iter_unpack(run.glyphs))
    if any(number > 0xFFFF or across or down for number, _, across, down in glyphs):
        return False
    starts = [*(start for (start,) in _CLUSTER.iter_unpack(run.clusters)), len(words)]
    for place, (number, *_) in enumerate(glyphs):
        if number not in font.to_unicode:
            font.to_unicode[number] = words[starts[place] : starts[place + 1]].decode()
        if number not in font.widths:
            pango.pango_font_get_glyph_extents(run.font, number, stream.ink_rect, stream.logical_rect)
            font.widths[number] = round(stream.logical_rect.width * 1000 * FROM_UNITS / run.size)
    return True


def _shown(stream: Any, font: Any, run: _Run, words: str) -> str:
    sizes = vars(font).setdefault("written", {})
    if run.size not in sizes:
        sizes[run.size] = _Written(font, run.size)
    try:
        return "".join(map(sizes[run.size].__getitem__, _GLYPH.iter_unpack(run.glyphs)))
    except KeyError:
        return _shown(stream, font, run, words) if _add_glyphs(stream, font, run, words.encode()) else ""


def _is_drawn(stream: Any, box: Any) -> bool:
    layout, style = box.pango_layout, box.style
    if "run" not in vars(layout):
        layout.reactivate(style)
        layout.run = _run_of(layout)
        layout.deactivate()
    if not (run := layout.run):
        return False
    font = stream._fonts.get(run.font_key) or stream.add_font(run.font)[0]
    if font.bitmap or font.svg or font.png or font.colr or any(lacking(font, style)):
        return False
    if not (shown := _shown(stream, font, run, layout.text)):
        return False
    stream.set_color(style["color"])
    stream.begin_text()
    stream.set_text_matrix(1, 0, 0, -1, box.position_x, box.position_y + box.baseline)
    stream.set_font_size(font.hash, run.size)
    stream.show_text(f"<{shown[:-1]}" if shown[-1] == "<" else f"<{shown}>")
    stream.end_text()
    return True


def _text(stream: Any, box: Any, across: float, overflow: str, ellipsis: Any, usual: Any = text.draw_text) -> None:
    style = box.style
    is_whole = overflow != "ellipsis" and ellipsis == "none"
    is_plain = style["visibility"] == "visible" and style["text_decoration_line"] == "none" and style["font_size"] > 1
    if not (is_whole and is_plain and box.text.strip() and _is_drawn(stream, box)):
        usual(stream, box, across, overflow, ellipsis)


QUICKER = ((line_break.Layout, "deactivate", _deactivate), (text, "draw_text", _text))
