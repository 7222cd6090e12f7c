"""Drawing: each number is written out once, and a box with no border or outline is passed over."""

from functools import lru_cache
from typing import Any

import pydyf
from tinycss2.color4 import Color
from weasyprint.draw import border
from weasyprint.formatting_structure.boxes import Box

_usual_bytes = pydyf._to_bytes
_number = lru_cache(8192)(_usual_bytes)
_key = lru_cache(1024, typed=True)(lambda key: b"/%b " % _usual_bytes(key))


def _to_bytes(item: Any) -> Any:
    kind = type(item)
    if kind is bytes:
        return item
    if kind is float or kind is str:
        return _number(item)
    return b"%d" % item if kind is int else item.data if isinstance(item, pydyf.Object) else _usual_bytes(item)


def _dictionary(entries: Any) -> bytes:
    return b"<<%b>>" % b"".join(
        [_key(key) + (one if type(one) is bytes else _to_bytes(one)) for key, one in entries.items()]
    )


def _border(stream: Any, box: Any, usual: Any = border.draw_border) -> None:
    style = box.style
    has_width = box.border_top_width or box.border_right_width or box.border_bottom_width or box.border_left_width
    if has_width or style["column_rule_width"] or style["border_image_source"][0] != "none":
        usual(stream, box)


def _outline(stream: Any, box: Any, usual: Any = border.draw_outline) -> None:
    if box.style["outline_width"]:
        usual(stream, box)
        return
    for child in box.children:
        if isinstance(child, Box):
            _outline(stream, child)


def _hash(colour: Any) -> int:
    return hash((colour.space, colour.coordinates, colour.alpha))


QUICKER = (
    (Color, "__hash__", _hash),
    (pydyf, "_to_bytes", _to_bytes),
    (pydyf.Dictionary, "data", property(_dictionary)),
    (border, "draw_border", _border),
    (border, "draw_outline", _outline),
)
