"""Panels in rows, each row tall enough for its lettering. Lengths are in ems of that lettering."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from generator.model.scenes import Scene, Strip
from generator.model.text import Nodes, plain

_NARROWEST_PANEL = 11.5
_MOST_ACROSS = 3
# The shape of a row that has little lettering, and how much of a panel's width its drawing needs below the words.
_ROW_ASPECT = 2.55
_DRAWING = 0.62
_LETTER = 0.53


@dataclass(frozen=True)
class Row:
    """One row of a strip. `share` is how much of the strip's width it takes.

    `panels` pairs each scene with the share of its height that its lettering takes.
    """

    panels: list[tuple[Scene, float]]
    aspect: float
    share: float


def rows(drawing: Scene | Strip, width: float) -> Iterator[Row]:
    panels = drawing.panels if isinstance(drawing, Strip) else (drawing,)
    across = max(1, min(2 if len(panels) == 4 else _MOST_ACROSS, len(panels), int(width / _NARROWEST_PANEL)))
    usual = drawing.aspect if isinstance(drawing, Scene) else _ROW_ASPECT / max(across, 1.7)
    panel = width / across
    for start in range(0, len(panels), across):
        row = [(one, _lettering(one, panel)) for one in panels[start : start + across]]
        height = max(panel / usual, *(words + panel * min(_DRAWING, 0.7 / usual) for _, words in row if words), 0)
        yield Row([(one, words / height) for one, words in row], panel / height, len(row) / across)


def _lettering(scene: Scene, width: float) -> float:
    """The height of a panel's words, estimated from blocks/figures.css. Any more covers some of the drawing."""

    def lines(words: Nodes, room: float) -> int:
        return math.ceil(len(plain(words)) * _LETTER / max(room, 2))

    caption = lines(scene.caption, 0.88 * width) * 1.15 + 0.6 if scene.caption else 0
    return caption + sum(lines(words, min(0.84 * width, 17) - 1.4) * 1.18 + 1.6 for words in scene.speech)
