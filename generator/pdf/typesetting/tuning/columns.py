"""Balancing columns, without the trials whose outcome is already known.

WeasyPrint lays the columns out at one height after another, often a pixel apart, and then may do it all again. A trial
comes out the same until the change in height is enough to move something past the foot.
"""

from dataclasses import dataclass
from math import inf
from typing import Any

from weasyprint.layout import block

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


_usual = block.block_box_layout

QUICKER = ((block, "block_box_layout", _block_box_layout),)
