"""What a theme.yaml can hold."""

import contextlib
import re

from generator.diagnostics import Problem
from generator.load.context import Context
from generator.load.fields.scalars import Choice, Colour, Decimal, IconName, Id, Text
from generator.load.fields.shapes import Key, ListOf, Record
from generator.load.files.nodes import Node
from generator.model.look import PATTERNS, Mix

_NAMED_COLOURS = ("colour", "accent", "own", "deep", "opposite", "mark", "shadow", "lettering", "ink", "paper", "none")
_NAMED_SHAPE = r"icon|pattern|square|(circle|token) \d\d?(\.\d)?|burst \d\d? \d\d?"


class _Mix(Colour):
    """A colour, or a mix of two: `accent`, or `accent 30% black`."""

    def parse(self, text: str, node: Node, context: Context) -> Mix:  # type: ignore[override]
        def colour(name: str) -> str:
            name = name.replace("color", "colour")
            return name if name in _NAMED_COLOURS else Colour.parse(self, name, node, context)

        if mixed := re.fullmatch(r"(\S+) (\d\d?)% (\S+)", text):
            return Mix(colour(mixed[1]), int(mixed[2]) / 100, colour(mixed[3]))
        return Mix(colour(text))


class _Outline(Text):
    def parse(self, text: str, node: Node, context: Context) -> str:
        if re.fullmatch(_NAMED_SHAPE, text):
            return text
        from fontTools.pens.basePen import NullPen
        from fontTools.svgLib.path import parse_path

        with contextlib.suppress(ValueError, IndexError, TypeError, ZeroDivisionError):
            if re.fullmatch(r"M[MmLlHhVvCcSsQqTtAaZz\d ,.-]+", text):
                parse_path(text, NullPen())
                return text
        hint = "Write icon, pattern, square, `circle 48`, `token 47`, `burst 12 38` or SVG path data."
        raise Problem("this is not a shape", hint)


LOOK = {
    "colour": Key(Colour(), 'The main colour, such as "#1f4e79" or teal.'),
    "icon": Key(IconName(), "A name from game-icons.net."),
    "pattern": Key(Choice(PATTERNS), "The pattern behind icons."),
}
# These can be set in game.yaml too.
BASICS = {
    **LOOK,
    "accent": Key(Colour(), "A light second colour, for badges and highlights."),
    "fonts": Key(Record({"heading": Key(Text()), "body": Key(Text())}), "Font families, by name."),
}
_LAYER = Record(
    {
        "shape": Key(_Outline(), "A shape's name and numbers, or SVG path data.", required=True),
        "fill": Key(_Mix()),
        "stroke": Key(_Mix()),
        "line": Key(Decimal(0, 50), "The stroke's width."),
        "scale": Key(Decimal(0.05, 3)),
        "shift": Key(ListOf(Decimal(-1, 1), 2, 2), "Right and down, as shares of its size."),
    }
)
_DRAWING = {
    "ornaments": Key(
        Record({name: Key(ListOf(_LAYER, most=12)) for name in ("ground", "emblem", "badge", "plate", "token")})
    ),
    "colours": Key(Record({name: Key(_Mix()) for name in ("frame", "back-title", "back-edge", "panel-icon", "token")})),
}
_SCHEME = Record(
    {name: Key(_Mix()) for name in ("paper", "page", "ink", "muted", "rule", "line", "shadow", "tint", "highlight")}
)
THEME_FILE = Record(
    {
        "like": Key(Id(), "The bundled theme to start from."),
        **BASICS,
        **_DRAWING,
        "low-ink": Key(Record(_DRAWING), "Ornaments and colours for --ink low."),
        "day": Key(_SCHEME, "The site's colours."),
        "night": Key(_SCHEME, "The site's colours in the dark."),
        "site-pattern": Key(Decimal(0, 1), "How strong the pattern is on the site."),
        "site-font": Key(Choice(("sans-serif", "serif")), "What a browser shows until the fonts arrive."),
    }
)
