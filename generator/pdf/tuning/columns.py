"""Balancing columns, without the trials whose outcome is already known.

WeasyPrint lays the columns out at one height after another, often a pixel apart, and then may do it all again. A trial
comes out the same until the change in height is enough to move something past the foot.
"""

from dataclasses import dataclass
from math import inf
from typing import Any

from weasyprint.layout import block, inline

# Kept back from each allowance, for rounding.
_SPARE = 0.001


@dataclass
class _Trial:
    """With `space` under the column. It holds for a column up to `taller` more, or `shorter` less."""

    space: float
    taller: float = inf
    shorter: float = inf
    result: Any = None

    def holds_for(self, space: float) -> bool:
        return space == self.space or _SPARE - self.shorter < self.space - space < self.taller - _SPARE


def _state(context: Any) -> tuple[Any, ...]:
    """What else a layout reads, and may change."""
    lists = context.footnotes, context.current_page_footnotes, context.reported_footnotes, context.broken_out_of_flow
    return context.current_page, context.page_bottom, context.in_column, *map(len, lists)


def _tried(context: Any, box: Any, space: float, *rest: Any, **more: Any) -> _Trial:
    trial, overflows = _Trial(space), context.overflows_page

    def noted(bottom_space: float, y: float) -> bool:
        over = y - (context.page_bottom - bottom_space)
        if is_over := bool(overflows(bottom_space, y)):
            trial.taller = min(trial.taller, over)
        else:
            trial.shorter = min(trial.shorter, -over)
        return is_over

    context.overflows_page = noted
    trial.result = _usual(context, box, space, *rest, **more)
    del context.overflows_page
    resume_at = trial.result[1]
    # A block that is cut is stretched to the foot, so its height is right for this trial alone.
    if space == inf or (resume_at and any(resume_at.values())):
        trial.taller = trial.shorter = 0
    return trial


def _block_box_layout(context: Any, box: Any, space: float, *rest: Any, **more: Any) -> Any:
    # Only the final layout of a column is given no list of margins.
    if not box.is_column or rest[5] is None or context.broken_out_of_flow or "overflows_page" in vars(context):
        return _usual(context, box, space, *rest, **more)
    state, (resume_at, _, is_empty, *_) = _state(context), rest
    place = box.position_x, box.position_y, box.width
    key = state, box.element, box.children[0].element, len(box.children), place, repr(resume_at), is_empty
    trials = vars(context).setdefault("column_trials", {}).setdefault(key, [])
    if earlier := next((trial for trial in trials if trial.holds_for(space)), None):
        return earlier.result
    trial = _tried(context, box, space, *rest, **more)
    if _state(context) == state:
        trials.append(trial)
    return trial.result


def _has_float_beside(context: Any, y: float) -> bool:
    return any(max(one.position_y, one.position_y + one.margin_height()) >= y for one in context.excluded_shapes)


def _next_line(context: Any, box: Any, y: float, space: float, skip: Any, within: Any, *rest: Any) -> Any:
    """A trial needs only a line's height and where it ends, and below every float, neither depends on `y`."""
    absolutes, fixed, *first_styles = rest
    if "overflows_page" not in vars(context) or any(first_styles) or _has_float_beside(context, y):
        return _usual_line(context, box, y, space, skip, within, *rest)
    key = box, repr(skip), within.content_box_x(), within.width, within.height, context.current_page
    lines = vars(context).setdefault("trial_lines", {})
    if key not in lines:
        before = len(absolutes), len(fixed), len(context.excluded_shapes)
        found = _usual_line(context, box, y, space, skip, within, *rest)
        if found[0] is None or (len(absolutes), len(fixed), len(context.excluded_shapes)) != before:
            return found
        lines[key] = found
    line, resume_at = lines[key]
    line = line.copy()
    line.position_y = y
    return line, resume_at


_usual, _usual_line = block.block_box_layout, inline.get_next_linebox

QUICKER = ((block, "block_box_layout", _block_box_layout), (inline, "get_next_linebox", _next_line))
