"""Records what WeasyPrint paints while it writes a PDF, for the proofreader.

A laid-out box is no proof of ink: it may never be painted, or be painted under something else.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from itertools import count
from typing import Any, NamedTuple


class Glyphs(NamedTuple):
    """The text that was painted for a box, and the left, top, right and bottom of its ink, from its baseline's start.

    Whatever has a higher `turn` was painted later.
    """

    turn: int
    text: str
    ink: tuple[float, float, float, float]


@dataclass
class Painting:
    """`glyphs` is by the `id` of each text box. `fills` has the turn of each background and picture, by its `id`."""

    glyphs: dict[int, Glyphs] = field(default_factory=dict)
    fills: dict[int, int] = field(default_factory=dict)


_painting: ContextVar[Painting | None] = ContextVar("painting", default=None)
_turns = count()


@contextmanager
def recorded() -> Iterator[Painting]:
    """Record whatever is painted inside the `with` block."""
    token = _painting.set(painting := Painting())
    try:
        yield painting
    finally:
        _painting.reset(token)


def draw_first_line(usual: Any, stream: Any, box: Any, *rest: Any) -> Any:
    """Wraps WeasyPrint's function of this name. Of a text that Pango would wrap, it paints only the first line."""
    emojis = usual(stream, box, *rest)
    if (painting := _painting.get()) and type(box).__name__ == "TextBox" and box.text.strip():
        from weasyprint.text.ffi import FROM_UNITS, ffi, pango

        line, ink = box.pango_layout.get_first_line()[0], stream.ink_rect
        pango.pango_layout_line_get_extents(line, ink, ffi.NULL)
        left, top, width, height = (FROM_UNITS * units for units in (ink.x, ink.y, ink.width, ink.height))
        text = box.pango_layout.text.encode()[: line.length].decode(errors="ignore")
        painting.glyphs[id(box)] = Glyphs(next(_turns), text, (left, top, left + width, top + height))
    return emojis


def draw_fill(usual: Any, stream: Any, filling: Any, *rest: Any, **options: Any) -> None:
    """Wraps WeasyPrint's `draw_background` and `draw_replacedbox`."""
    usual(stream, filling, *rest, **options)
    if filling is not None and (painting := _painting.get()):
        painting.fills[id(filling)] = next(_turns)


def build_layout_context(usual: Any, html: Any, *rest: Any) -> Any:
    """Wraps `Document._build_layout_context`, to keep `style_for`. Only that tells a hidden element from a lost one."""
    context = usual(html, *rest)
    html.style_for = context.style_for
    return context
