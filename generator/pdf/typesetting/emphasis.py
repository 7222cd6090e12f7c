"""Bold and italic in a font that has neither: thickened and slanted, as a browser does. WeasyPrint draws them plain."""

from collections.abc import Iterator
from typing import Any

from generator.model.look import BOLD_FROM, EMOJI_FAMILY
from generator.pdf.system import import_weasyprint

import_weasyprint()

from weasyprint.formatting_structure.boxes import TextBox  # noqa: E402
from weasyprint.text.ffi import FROM_UNITS, ffi  # noqa: E402

_SLANT = 0.2
_THICKENING = 0.04
_FILLED, _FILLED_AND_STROKED = b"0 Tr", b"2 Tr"


def _missing_styles(font: Any, style: Any) -> tuple[bool, bool]:
    """Whether a font lacks the weight, and the slant, that a style asks for."""
    if font.family == EMOJI_FAMILY:
        return False, False
    return style["font_weight"] >= BOLD_FROM > font.weight, style["font_style"] != "normal" and not font.style


def _font_changes(stream: Any, box: Any) -> Iterator[tuple[float, bool, bool]]:
    """For each font in a line: how far along it starts, and whether it must be thickened and slanted."""
    run, previous, left = box.pango_layout.get_first_line()[0].runs[0], None, 0
    while run != ffi.NULL:
        if (face := run.data.item.analysis.font) != previous:
            font, _ = stream.add_font(previous := face)
            yield left * FROM_UNITS, *_missing_styles(font, box.style)
        glyphs, run = run.data.glyphs, run.next
        left += sum(glyph.geometry.width for glyph in glyphs.glyphs[0 : glyphs.num_glyphs])


def draw_first_line(usual: Any, stream: Any, box: Any, *rest: Any) -> Any:
    """Wraps `usual`, WeasyPrint's function of this name, to thicken and slant the fonts that need it."""
    style = box.style
    is_plain = not isinstance(box, TextBox) or (style["font_weight"] < BOLD_FROM and style["font_style"] == "normal")
    fonts = [] if is_plain or not box.text.strip() else list(_font_changes(stream, box))
    if not any(thicken or slant for _, thicken, slant in fonts):
        return usual(stream, box, *rest)
    *_, x, y = rest[-1].values
    set_font = stream.set_font_size

    def set_font_with_emphasis(name: str, size: float) -> None:
        set_font(name, size)
        left, thicken, slant = fonts.pop(0)
        stream.set_text_matrix(1, 0, _SLANT if slant else 0, -1, x + left, y)
        stream.stream.append(_FILLED_AND_STROKED if thicken else _FILLED)

    stream.set_color(style["color"], stroke=True)
    stream.set_line_width(style["font_size"] * _THICKENING)
    stream.set_line_join(1)
    stream.set_font_size = set_font_with_emphasis
    emojis = usual(stream, box, *rest)
    del stream.set_font_size
    stream.stream.append(_FILLED)
    stream.set_line_join(0)
    return emojis
