"""Remembers where lines of text break. Fitting a card or balancing columns sets the same text again and again."""

import copy
from functools import lru_cache
from operator import itemgetter
from typing import Any

from generator.pdf.typesetting.tuning.wrapping import Function

# Every property that `split_first_line` reads.
PROPERTIES = (
    *("direction", "font_family", "font_feature_settings", "font_kerning", "font_language_override", "font_size"),
    *("font_stretch", "font_style", "font_variant_alternates", "font_variant_caps", "font_variant_east_asian"),
    *("font_variant_ligatures", "font_variant_numeric", "font_variant_position", "font_variation_settings"),
    *("font_weight", "hyphenate_character", "hyphenate_limit_chars", "hyphenate_limit_zone", "hyphens", "lang"),
    *("letter_spacing", "overflow_wrap", "tab_size", "text_decoration_line", "white_space"),
    *("word_break", "word_spacing"),
)
_values_in = itemgetter(*PROPERTIES)
_MOST_LINES = 30_000
_lines: dict[Any, tuple[Any, ...]] = {}


def remember_lines(split: Function) -> Function:
    """Wraps `split_first_line`, which returns a `Layout` of the first line, followed by its measurements."""
    from weasyprint.css.functions import check_math

    def split_first_line(text: str, style: Any, context: Any, *room: Any, **options: Any) -> tuple[Any, ...]:
        key = text, style.font_config, _values_in(style), room, *options.items()
        try:
            line = _lines.get(key)
        except TypeError:  # Some values cannot be keys: those of underlined text, and of text in an SVG.
            return tuple(split(text, style, context, *room, **options))
        if line is None:
            line = split(text, style, context, *room, **options)
            if len(_lines) >= _MOST_LINES:
                _lines.clear()
            if not check_math(style["hyphenate_limit_zone"]):  # A `calc()` can depend on the page.
                _lines[key] = line
        layout, *measurements = line
        return copy.copy(layout), *measurements  # Justifying and drawing a line change its layout.

    return split_first_line


def forget_lines(add_font_face: Function) -> Function:
    """Wraps `add_font_face`. With a new font, the same text in the same style may break elsewhere."""

    def add_and_forget(*arguments: Any) -> Any:
        _lines.clear()
        return add_font_face(*arguments)

    return add_and_forget


def remember_struts(measure: Function) -> Function:
    """Wraps `strut`, which gives a style's line height and baseline. Its own cache has a key that is slow to make."""

    def strut(style: Any) -> Any:
        struts = vars(style).setdefault("known_struts", {})
        key = style["font_size"], style["line_height"]
        if key not in struts:
            struts[key] = measure(style)
        return struts[key]

    return strut


def remember_breaks(can_break: Function) -> Function:
    """Wraps `can_break_text`, which depends on nothing but the text and its language."""
    return lru_cache(maxsize=4096)(can_break)
