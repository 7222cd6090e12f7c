"""Text that is read and measured once."""

import re
from functools import cache, lru_cache
from typing import Any

import pyphen
from weasyprint.css import Style
from weasyprint.text import line_break
from weasyprint.text.ffi import ffi, gobject, pango

ffi.cdef("PangoLayout * pango_layout_copy (PangoLayout *src);")

# With their glyphs, some tens of megabytes.
_MOST_LINES = 30_000
# More than Pango and WeasyPrint can differ about a line's width, even with its letters closed up.
_SPARE_EMS = 0.5
# Every property that `weasyprint.text` reads.
PROPERTIES = (
    *("direction", "font_family", "font_feature_settings", "font_kerning", "font_language_override", "font_size"),
    *("font_stretch", "font_style", "font_variant_alternates", "font_variant_caps", "font_variant_east_asian"),
    *("font_variant_ligatures", "font_variant_numeric", "font_variant_position", "font_variation_settings"),
    *("font_weight", "hyphenate_character", "hyphenate_limit_chars", "hyphenate_limit_zone", "hyphens", "lang"),
    *("letter_spacing", "line_height", "overflow_wrap", "tab_size", "text_decoration_line", "white_space"),
    *("word_break", "word_spacing"),
)
_FIRST_WORD = re.compile(r"([A-Za-z0-9]+[,.:]?)( [A-Za-z0-9][^\xad]*)?")


class _Type:
    """What is known of text in one setting, which many styles share."""

    def __init__(self) -> None:
        self.blank: dict[str, Any] | None = None


_lines: dict[Any, tuple[Any, ...]] = {}


def _type_of(style: Any) -> _Type:
    try:
        found: _Type = style.type
    except AttributeError:
        types = vars(style.font_config).setdefault("known_types", {})
        found = style.type = types.setdefault(repr([style[name] for name in PROPERTIES]), _Type())
    return found


def _strut(style: Any, usual: Any = line_break.strut) -> Any:
    # This is also asked while a style is being worked out, when the rest of its setting cannot be.
    if (known := vars(style).get("strut")) is None:
        known = style.strut = usual(style)
    return known


def _setup(layout: Any, style: Any, usual: Any = line_break.Layout.setup) -> None:
    """Copying a Pango layout is quicker than setting one up."""
    if (setting := getattr(style, "type", None)) is None:
        usual(layout, style)
        return
    if setting.blank is None:
        usual(blank := object.__new__(line_break.Layout), style)
        setting.blank = {**vars(blank), "style": None}
    vars(layout).update(setting.blank, style=style)
    layout.layout = ffi.gc(pango.pango_layout_copy(layout.layout), gobject.g_object_unref)


def _split_first_line(
    text: str,
    style: Any,
    context: Any,
    max_width: Any,
    justification_spacing: float,
    is_line_start: bool = True,
    minimum: bool = False,
) -> tuple[Any, ...]:
    room = max_width, justification_spacing, is_line_start, minimum
    if not isinstance(style, Style):  # Text in an SVG has a style of another sort.
        return tuple(_usual_split(text, style, context, *room))
    # With no room at all, a line is the first word, whatever follows it.
    if minimum and max_width == 0 and (found := _FIRST_WORD.fullmatch(text)) and _keeps_words_whole(style):
        layout, length, _, *size = _split_first_line(found[1], style, context, None, justification_spacing)
        return layout, length, length + 1 if found[2] else None, *size
    key = text, _type_of(style), justification_spacing
    # Text that has once fitted on a line is set the same in any room that is clearly enough.
    line = _lines.get(key)
    if line is None or (max_width is not None and max_width < line[3] + _SPARE_EMS * style["font_size"]):
        line = _lines.get((*key, *room)) or _measured(key, room, style, context)
    layout = object.__new__(line_break.Layout)
    vars(layout).update(vars(line[0]), max_width=max_width)
    return layout, *line[1:]


def _keeps_words_whole(style: Any) -> bool:
    may_break = style["hyphens"] == "auto" or style["word_break"] == "break-all" or style["overflow_wrap"] == "anywhere"
    return style["white_space"] == "normal" and not may_break


def _measured(key: tuple[Any, ...], room: tuple[Any, ...], style: Any, context: Any) -> tuple[Any, ...]:
    if len(_lines) > _MOST_LINES:
        _lines.clear()
    line: tuple[Any, ...] = _usual_split(key[0], style, context, *room)
    layout, _, resume_at, width, *_ = _lines[*key, *room] = line
    if resume_at is None and layout.text == key[0] and (room[0] is None or width <= room[0]):
        _lines[key] = line
    return line


_usual_split = line_break.split_first_line


QUICKER = (
    (line_break, "strut", _strut),
    (line_break.Layout, "setup", _setup),
    (line_break, "split_first_line", _split_first_line),
    (line_break, "can_break_text", lru_cache(4096)(line_break.can_break_text)),
    (pyphen, "language_fallback", cache(pyphen.language_fallback)),
)
