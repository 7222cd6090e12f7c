"""The commonest line: part of one run of text, from left to right, with no float beside it."""

from typing import Any

from weasyprint.formatting_structure.boxes import TextBox
from weasyprint.layout import inline
from weasyprint.text import line_break

from generator.pdf.typesetting.tuning.boxes import resolve_percentages


def _is_clear(context: Any, y: float) -> bool:
    return all(shape.position_y + shape.margin_height() < y for shape in context.excluded_shapes)


def _next_line(context: Any, whole: Any, y: float, bottom: float, skip: Any, within: Any, *rest: Any) -> Any:
    has_pseudo_elements = rest[2] or rest[3]
    is_plain = not has_pseudo_elements and within.style["direction"] == "ltr" and _is_clear(context, y)
    if not is_plain or (start := inline.skip_first_whitespace(whole, skip)) == "continue" or not whole.children:
        return _usual_line(context, whole, y, bottom, skip, within, *rest)
    ((index, inside),) = start.items() if start else ((0, None),)
    if type(child := whole.children[index]) is not TextBox:
        return _usual_line(context, whole, y, bottom, skip, within, *rest)
    left = within.content_box_x()
    room, x = left + within.width - left, left + whole.text_indent
    resolve_percentages(child, within)
    child.position_x, child.position_y = x, y
    end = (left + room) * (1 + 1e-9)
    text, stop, is_forced = inline.split_text_box(context, child, end - x, next(iter(inside)) if inside else 0)
    if text is None or is_forced or (stop is None and index < len(whole.children) - 1):
        return _usual_line(context, whole, y, bottom, skip, within, *rest)
    line = whole.copy_with_children([text])
    line.position_x, line.position_y, line.width = left, y, x + text.width - left
    inline.remove_last_whitespace(context, line)
    _place(line, text, inline.text_align(context, line, room, stop is None), y)
    return line, None if stop is None else {index: {stop: None}}


def _place(line: Any, text: Any, across: float, y: float) -> None:
    """The sums are WeasyPrint's, in its order, so that they round alike."""
    leading, baseline = line_break.strut(line.style)
    size = line.style["font_size"]
    spare = (leading - size) / 2
    top = min(-text.baseline, -baseline)
    bottom = max(-text.baseline + text.margin_height(), -baseline + (size + spare + spare))
    line.baseline, line.height = -top, bottom - top
    line.position_x += across
    text.position_x += across
    text.position_y = -text.baseline + (y - top)


def _first_word(context: Any, box: Any, *rest: Any, first_line: bool = False, **more: Any) -> Any:
    """A line is measured before it is set, in case it is too long to go beside a float. Most floats are above it."""
    if first_line and _is_clear(context, box.position_y):
        return 0
    return _usual_width(context, box, *rest, first_line=first_line, **more)


_usual_line, _usual_width = inline.get_next_linebox, inline.inline_min_content_width

QUICKER = ((inline, "get_next_linebox", _next_line), (inline, "inline_min_content_width", _first_word))
