"""Lays out objects side by side on Tabletop Simulator's table, and writes them as one saved object."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from generator.model.sizes import CARDS, Size

# A card at scale 1 is this many of the table's units tall, and stands for a poker card.
UNITS_PER_MM = 3.06 / CARDS["poker"].height
# In millimetres.
_GAP, _ROW_WIDTH = 20, 1100
# What Tabletop Simulator would take for formatting in a name.
_TAG = re.compile(r"\[(/?(?:[biusc]|sub|sup|url[^\]]*)|-|(?:[0-9a-f]{2}){1,4})\]", re.IGNORECASE)


@dataclass(frozen=True)
class TableObject:
    """A deck, board or stack. `state` is its JSON, and `size` the room that it takes, in millimetres."""

    state: dict[str, Any]
    size: Size


def transform(scale: float, face_down: bool) -> dict[str, float]:
    """At the middle of the table, and upright for the first player."""
    position = {"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 180 if face_down else 0}
    return {**position, "scaleX": round(scale, 3), "scaleY": 1, "scaleZ": round(scale, 3)}


def saved_object(name: str, credit: str, groups: Sequence[Sequence[TableObject]]) -> bytes:
    """The .json file. Each group starts a new row, and the first row is the farthest from the first player."""
    rows = [row for group in groups for row in _rows(group)]
    depths = [max(one.size.height for one in row) + _GAP for row in rows]
    note, states, far = without_formatting(credit), [], sum(depths) / 2
    for row, depth in zip(rows, depths, strict=True):
        left = -_width(row) / 2
        for one in row:
            x, z = left + (one.size.width + _GAP) / 2, far - depth / 2
            place = {"posX": round(x * UNITS_PER_MM, 3), "posZ": round(z * UNITS_PER_MM, 3)}
            states.append(one.state | {"Transform": one.state["Transform"] | place, "Description": note})
            left += one.size.width + _GAP
        far -= depth
    saved = {"SaveName": name, "Note": note, "ObjectStates": states}
    return (json.dumps(saved, ensure_ascii=False, indent=1) + "\n").encode()


def _rows(objects: Sequence[TableObject]) -> Iterator[list[TableObject]]:
    row: list[TableObject] = []
    for one in objects:
        if row and _width([*row, one]) > _ROW_WIDTH:
            yield row
            row = []
        row.append(one)
    if row:
        yield row


def _width(row: Sequence[TableObject]) -> float:
    return sum(one.size.width + _GAP for one in row)


def without_formatting(text: str) -> str:
    """Change square brackets to round ones where Tabletop Simulator would take them for formatting."""
    return _TAG.sub(r"(\1)", text)
