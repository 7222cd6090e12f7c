"""`{{ boxes 10 }}`: a row of boxes to tick, in prose."""

from generator.diagnostics import Place, Problem
from generator.load.context import Context
from generator.load.fields.scalars import named_value
from generator.model.text import Element, Nodes

MOST_BOXES = 100


def tick_boxes(typed: str, place: Place, context: Context) -> Nodes:
    """`typed` is a number, or `values.NAME`. They stand in fives, to be counted at a glance."""
    count = named_value(typed.removeprefix("values."), place, context) if typed.startswith("values.") else typed
    if not (count.isdecimal() and len(count) < 4 and 0 < int(count) <= MOST_BOXES):
        hint = f"Write from 1 to {MOST_BOXES}, like {{{{ boxes 10 }}}} or {{{{ boxes values.NAME }}}}."
        raise Problem(f"`{count[:40]}` is not a number of boxes", hint)
    box = Element(tag="tick")
    return tuple(part for number in range(int(count)) for part in ((" ", box) if number and not number % 5 else (box,)))
