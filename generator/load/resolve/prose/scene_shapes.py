"""What an author writes to ask for a scene, a diagram or a strip."""

import re
from dataclasses import dataclass
from typing import Any

from generator.diagnostics import Problem
from generator.load import limits
from generator.load.context import Context
from generator.load.fields.scalars import Choice, Colour, Decimal, Markdown, PictureFile, Text
from generator.load.fields.shapes import Fields, Key, ListOf, Record
from generator.load.files.nodes import Mapping, Node, Scalar, Sequence
from generator.model.look import PATTERNS
from generator.model.scenes import HORIZONS, SHAPES

SIZES = {"tiny": 0.35, "small": 0.6, "large": 1.3, "huge": 1.7}
_ACROSS = {"left": 0.0, "right": 1.0}
_DOWN = {"top": 0.0, "bottom": 1.0}
_MIDDLE = ("middle", "centre", "center")
_TILT = "-12"


class _Spot(Text):
    """`top left`, or `[30, 75]` in hundredths across and down."""

    def convert(self, node: Node, context: Context) -> tuple[float, float] | None:
        if isinstance(node, Sequence):
            node = Scalar(" ".join(getattr(item, "text", "?") for item in node.items), node.place)
        spot: tuple[float, float] | None = super().convert(node, context)
        return spot

    def parse(self, text: str, node: Node, context: Context) -> tuple[float, float]:
        words = re.findall(r"[^\s,%]+", text.lower())
        if len(words) == 2 and all(re.fullmatch(r"100|\d{1,2}(\.\d{1,6})?", word) for word in words):
            return float(words[0]) / 100, float(words[1]) / 100
        if not set(words) <= {*_ACROSS, *_DOWN, *_MIDDLE}:
            hint = "Write one such as `top left`, or `[30, 75]`: from 0 to 100 across, then down."
            raise Problem(f"`{text}` is not a place in the drawing", hint)
        across, down = (next((side[word] for word in words if word in side), 0.5) for side in (_ACROSS, _DOWN))
        return across, down


class _Size(Text):
    def parse(self, text: str, node: Node, context: Context) -> float:
        if re.match(r"[\d.]", text):
            return Decimal(0.1, 5).parse(text, node, context)
        return SIZES[Choice(tuple(SIZES)).parse(text, node, context)]


@dataclass(eq=False)
class _Thing(Record):
    """A record, or one line: an icon or a shape, then any of a size, a place, `tilted` and a colour."""

    def convert(self, node: Node, context: Context) -> Fields:
        if isinstance(node, Scalar):
            first, *words = node.text.split() or [""]
            said: dict[str, Any] = {"shape" if first.lower() in SHAPES else "icon": first}
            for word in map(str.lower, words):
                if word in (*_ACROSS, *_DOWN, *_MIDDLE):
                    said["at"] = f"{said.get('at', '')} {word}"
                elif word == "tilted":
                    said["turn"] = _TILT
                else:
                    key = "size" if word in SIZES else "colour"
                    said[key] = f"{said.get(key, '')} {word}"
            pairs = {key: (node, Scalar(text, node.place, node.source)) for key, text in said.items()}
            node = Mapping(node.place, dict(pairs))
        return super().convert(node, context)


_THING = _Thing(
    {
        "icon": Key(Markdown(), "An icon, or a die such as d6-5."),
        "shape": Key(Choice(SHAPES)),
        "label": Key(Markdown()),
        "at": Key(_Spot()),
        "size": Key(_Size()),
        "width": Key(Decimal(0.02, 100)),
        "colour": Key(Colour()),
        "turn": Key(Decimal(-360, 360)),
        "to": Key(ListOf(Text(), most=limits.THINGS), "The labels of the things that it points at."),
    }
)
THINGS = Key(ListOf(_THING, most=limits.THINGS), "What is in it, from the back to the front.")
BACKDROP = {"colour": Key(Colour()), "pattern": Key(Choice(PATTERNS)), "horizon": Key(Choice(HORIZONS))}
_WORDS = {"caption": Key(Markdown()), "alt": Key(Text(), "What it shows, for those who cannot see it.")}
_PANEL = {"icons": THINGS, **BACKDROP, "image": Key(PictureFile()), **_WORDS, "speech": Key(ListOf(Markdown(), most=4))}
_HEIGHT = {"height": Key(Decimal(0.1, 200), "As a percentage of its width.")}
DRAWINGS = {
    "scene": Record(_PANEL | _HEIGHT),
    "diagram": Record({"things": THINGS, "image": Key(PictureFile()), **_WORDS, **_HEIGHT}),
    "strip": Record(
        {"panels": Key(ListOf(Record(_PANEL), 1, limits.PANELS), required=True), "caption": Key(Markdown())},
        shorthand="panels",
    ),
}
