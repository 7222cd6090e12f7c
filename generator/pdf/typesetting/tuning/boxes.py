"""Shortcuts for ordinary boxes. What follows from a style alone is kept on that style."""

from collections.abc import Iterator
from math import inf
from operator import attrgetter
from types import SimpleNamespace
from typing import Any

from weasyprint.formatting_structure.boxes import Box, LineBox, PageBox, ParentBox, TextBox
from weasyprint.layout import background, block, percent
from weasyprint.layout import float as floats
from weasyprint.layout.absolute import AbsolutePlaceholder

from generator.pdf.typesetting.tuning.cascade import NAMES_PAGES

_SIDES = ("top", "right", "bottom", "left")
_BORDERS = tuple(f"border_{side}_width" for side in _SIDES)
# What a line or some text starts with, whatever it is in.
_UNSIZED = {
    **{name.format(side): 0 for name in ("margin_{}", "padding_{}", "border_{}_width") for side in _SIDES},
    **{"width": "auto", "height": "auto", "min_width": 0, "min_height": 0, "max_width": inf, "max_height": inf},
}
_SQUARE = {f"border_{corner}_radius": (0, 0) for corner in ("top_left", "top_right", "bottom_right", "bottom_left")}
# A placeholder passes on what it is asked only after failing to find it, which is slow.
_OFTEN_ASKED = (
    "style",
    "element",
    "children",
    "all_children",
    "is_in_normal_flow",
    "bookmark_label",
    "width",
    "height",
)
_radii = attrgetter(*_SQUARE)


def resolve_percentages(box: Any, containing_block: Any, usual: Any = percent.resolve_percentages) -> None:
    within, style = containing_block, box.style
    own = (box._box if type(box) is AbsolutePlaceholder else box).__dict__
    if type(box) is TextBox or type(box) is LineBox:
        own.update(_UNSIZED)
        return None
    if type(box) is PageBox:
        return usual(box, within)  # type: ignore[no-any-return]
    key = size = (within.width, within.height) if isinstance(within, Box) else tuple(within)
    collapsed = {}
    if style["border_collapse"] == "collapse":
        collapsed = {name: own[name] for name in _BORDERS if name in own}
        key = *size, *collapsed.items()
    try:
        own.update(style.used_values[key])
    except (AttributeError, KeyError):
        usual(used := SimpleNamespace(style=style, **collapsed), size)
        del used.style
        own.update(vars(style).setdefault("used_values", {}).setdefault(key, vars(used)))


def _is_in_normal_flow(box: Any, usual: Any = Box.is_in_normal_flow) -> Any:
    style = box.style
    return (style["float"] == "none" and style["position"] in ("static", "relative")) or usual(box)


def _has_own_context(box: Any, usual: Any = Box.establishes_formatting_context) -> Any:
    try:
        return box.is_column or box.style.contexts[type(box)]
    except (AttributeError, KeyError):
        if box.style["float"] != "none":  # Whether it floats depends on its parent too.
            return usual(box)
        return vars(box.style).setdefault("contexts", {}).setdefault(type(box), usual(box))


def _collapsed(margins: Any) -> Any:
    return max(0, *margins) + min(0, *margins) if margins else 0


def _place(context: Any, box: Any, within: Any, outer: bool = True, usual: Any = floats.avoid_collisions) -> Any:
    """Most lines have no float to avoid."""
    if context.excluded_shapes or type(box) is not LineBox or outer or within.style["direction"] != "ltr":
        return usual(context, box, within, outer)
    left = within.content_box_x()
    return left - box.margin_left, box.border_box_y() - box.margin_top, left + within.width - left


def _clearance(context: Any, box: Any, *rest: Any, usual: Any = floats.get_clearance, **more: Any) -> Any:
    return None if box.style["clear"] == "none" else usual(context, box, *rest, **more)


def _outer_width(box: Any) -> Any:
    """In one call, where WeasyPrint makes three."""
    inner = box.width + box.padding_left + box.padding_right + box.border_left_width + box.border_right_width
    return inner + box.margin_left + box.margin_right


def _outer_height(box: Any) -> Any:
    inner = box.height + box.padding_top + box.padding_bottom + box.border_top_width + box.border_bottom_width
    return inner + box.margin_top + box.margin_bottom


def _descendants(box: Any, placeholders: bool = False) -> Iterator[Any]:
    """Without a generator for each level."""
    waiting = [box]
    while waiting:
        if type(box := waiting.pop()) is AbsolutePlaceholder and placeholders:
            box = box._box
        yield box
        if type(box) is not AbsolutePlaceholder:
            waiting += reversed(box.children)


def _page_values(box: Any) -> tuple[str, str]:
    return (_page_at(box, iter), _page_at(box, reversed)) if NAMES_PAGES in box.style.cache else ("", "")


def _page_at(box: Any, order: Any) -> str:
    """The name of the page that a box starts or ends on."""
    name = ""
    while box is not None:
        name, children, box = box.style["page"] or name, box.children, None
        for child in order(children):
            if child.is_in_normal_flow() or child.is_floated():
                box = child
                break
    return name


def _rounded(box: Any, top: float, right: float, bottom: float, left: float, usual: Any = Box.rounded_box) -> Any:
    """Most corners are square."""
    if any(map(any, radii := _radii(box))) or min(top, right, bottom, left) < 0:
        return usual(box, top, right, bottom, left)
    size = box.border_width() - left - right, box.border_height() - top - bottom
    return box.border_box_x() + left, box.border_box_y() + top, *size, *radii


def _backgrounds(page: Any, box: Any, image: Any, *rest: Any, **more: Any) -> None:
    """Most boxes have square corners and no background."""
    if type(box) is TextBox:  # None is drawn behind text.
        return
    style = box.style
    if rest or more or box is page or not vars(style).get("is_bare"):
        _usual_backgrounds(page, box, image, *rest, **more)
        if not (rest or more or box is page or box.background):
            sources = style["border_image_source"], style["mask_border_source"], *style["background_image"]
            is_square = all((0, "px") in style[corner] for corner in _SQUARE)
            style.is_bare = is_square and all(source[0] == "none" for source in sources)
        return
    box = box._box if type(box) is AbsolutePlaceholder else box
    vars(box).update(_SQUARE, background=None)
    for child in box.all_children():
        _backgrounds(page, child, image)


_usual_backgrounds = background.layout_box_backgrounds

QUICKER = (
    (percent, "resolve_percentages", resolve_percentages),
    *((AbsolutePlaceholder, name, property(attrgetter(f"_box.{name}"))) for name in _OFTEN_ASKED),
    (Box, "margin_width", _outer_width),
    (Box, "margin_height", _outer_height),
    (floats, "get_clearance", _clearance),
    (Box, "rounded_box", _rounded),
    (Box, "descendants", _descendants),
    (Box, "is_in_normal_flow", _is_in_normal_flow),
    (Box, "establishes_formatting_context", _has_own_context),
    (block, "collapse_margin", _collapsed),
    (floats, "avoid_collisions", _place),
    (ParentBox, "page_values", _page_values),
    (background, "layout_box_backgrounds", _backgrounds),
)
