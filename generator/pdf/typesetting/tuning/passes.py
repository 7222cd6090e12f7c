"""Passes over every box, most of which have nothing to do for most boxes."""

from typing import Any

from weasyprint import anchors, stacking
from weasyprint.formatting_structure import build
from weasyprint.formatting_structure.boxes import (
    BlockBox,
    FlexContainerBox,
    GridContainerBox,
    InlineBox,
    InlineLevelBox,
    LineBox,
    TableCellBox,
    TextBox,
)

_HOLD_TEXT = frozenset({BlockBox, InlineBox, TableCellBox})


def _table_children(box: Any, children: list[Any], usual: Any = build.table_boxes_children) -> Any:
    """Only the parts of a table can be out of place."""
    if type(box) not in _HOLD_TEXT:
        return usual(box, children)
    for child in children:
        if child.internal_table_or_caption:
            return usual(box, children)
    box.children = children
    return box


def _anonymous_boxes(root: Any, usual: Any = build.create_anonymous_boxes) -> Any:
    """Three of the five passes are for flex boxes, grids, and blocks inside a line."""
    waiting = [root]
    for box in waiting:
        if isinstance(box, (FlexContainerBox, GridContainerBox)):
            return usual(root)
        if type(box) is InlineBox and not all(isinstance(child, InlineLevelBox) for child in box.children):
            return usual(root)
        waiting += box.children
    return build.inline_in_block(build.anonymous_table_boxes(root))


def _whitespace(box: Any, after_space: bool = False, usual: Any = TextBox.process_whitespace) -> Any:
    """Most text has only single spaces."""
    text = box.text
    if not text or "  " in text or not text.isprintable() or box.style["white_space"] != "normal":
        return usual(box, after_space)
    if after_space and text[0] == " ":
        box.text, box.leading_collapsible_space = text[1:], True
    return text[-1] == " "


def _is_plain_line(box: Any) -> bool:
    """A `::first-line` is a line too, and can be given any style. A form's lines hold its fields."""
    return type(box) is LineBox and not (box.element_tag or "").endswith(("::first-line", "form"))


def _anchors(box: Any, *found: Any, usual: Any = anchors.gather_anchors) -> None:
    """Text and lines are never links, anchors or fields themselves."""
    if _is_plain_line(box):
        for child in box.children:
            if type(child) is not TextBox:
                usual(child, *found)
    elif type(box) is not TextBox:
        usual(box, *found)


def _stacked(box: Any, *contexts: Any, usual: Any = stacking._dispatch) -> Any:
    """A line of nothing but text has nothing to draw above or below it."""
    if type(box) is TextBox or (_is_plain_line(box) and len(box.children) == 1 and type(box.children[0]) is TextBox):
        return box
    return usual(box, *contexts)


QUICKER = (
    (build, "table_boxes_children", _table_children),
    (build, "create_anonymous_boxes", _anonymous_boxes),
    (TextBox, "process_whitespace", _whitespace),
    (anchors, "gather_anchors", _anchors),
    (stacking, "_dispatch", _stacked),
)
