"""Remembers a box's margins, borders, padding and size, which WeasyPrint works out for every line and piece of text."""

from functools import lru_cache
from operator import itemgetter
from types import SimpleNamespace
from typing import Any

from generator.pdf.typesetting.tuning.wrapping import Function

_SIDES = ("top", "right", "bottom", "left")
_BORDERS = tuple(f"border_{side}_width" for side in _SIDES)
# Every property that `resolve_percentages` reads.
_PROPERTIES = (
    *_BORDERS,
    *(f"{name}_{side}" for name in ("margin", "padding") for side in _SIDES),
    *("width", "min_width", "max_width", "height", "min_height", "max_height", "box_sizing", "border_collapse"),
)
_values_in = itemgetter(*_PROPERTIES)


def remember_sizes(resolve: Function) -> Function:
    """Wraps `resolve_percentages`, which sets attributes on a box from its style and its container's size."""
    from weasyprint.css.functions import check_math
    from weasyprint.formatting_structure.boxes import Box, PageBox

    @lru_cache(maxsize=4096)
    def attributes(values: tuple[Any, ...], size: tuple[Any, Any], borders: tuple[Any, ...]) -> dict[str, Any] | None:
        """What `resolve` sets on a stand-in box that has only these values. None if the answer depends on more."""
        if any(map(check_math, values)):  # A `calc()` can depend on the font and the page.
            return None
        stand_in = SimpleNamespace(style=dict(zip(_PROPERTIES, values, strict=True)), **dict(borders))
        resolve(stand_in, size)
        del stand_in.style
        return vars(stand_in)

    def resolve_percentages(box: Any, containing_block: Any) -> None:
        # A page has rules of its own, and the placeholder for a positioned box is not a `Box`.
        if not isinstance(box, Box) or isinstance(box, PageBox):
            resolve(box, containing_block)
            return
        is_in_box = isinstance(containing_block, Box)
        size = (containing_block.width, containing_block.height) if is_in_box else tuple(containing_block)
        if known := attributes(_values_in(box.style), size, _collapsed_borders(box)):
            vars(box).update(known)
        else:
            resolve(box, containing_block)

    return resolve_percentages


def _collapsed_borders(box: Any) -> tuple[tuple[str, float], ...]:
    """In a table with collapsed borders, the widths that a box already has are also read."""
    if box.style["border_collapse"] != "collapse":
        return ()
    return tuple((name, getattr(box, name)) for name in _BORDERS if hasattr(box, name))
