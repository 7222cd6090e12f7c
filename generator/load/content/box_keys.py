"""The keys of a layout's box."""

import re
from dataclasses import dataclass, field
from typing import Any

from generator.diagnostics import Problem
from generator.load import limits
from generator.load.content.grid_keys import CellCount, Only
from generator.load.context import Context
from generator.load.fields.conditions import Condition, FieldPath
from generator.load.fields.scalars import (
    Boolean,
    Choice,
    Colour,
    Decimal,
    IconName,
    Id,
    Integer,
    Markdown,
    PictureFile,
    Text,
)
from generator.load.fields.shapes import Key, ListOf, OrFalse, Record, Schema, Shape, is_sound
from generator.load.files.nodes import Mapping, Node, Scalar, Sequence
from generator.model.designs import Gradient, Line, Rect
from generator.model.look import PATTERNS, Mix
from generator.model.outlines import BOX_SHAPES, SHAPES
from generator.model.sizes import LARGEST, parse_length

LOOK_UP = re.compile(r"\{\{([^{}]{1,500})\}\}")
_NONE = ("none", "false", "no", "transparent")
_ENDS = {"left": (0, 0.0), "right": (0, 1.0), "top": (1, 0.0), "bottom": (1, 1.0)}
_STACK_DEPTH = 2
_TOWARDS = {
    "bottom": (0, 1),
    "top": (0, -1),
    "left": (-1, 0),
    "right": (1, 0),
    "bottom left": (-1, 1),
    "bottom right": (1, 1),
    "top left": (-1, -1),
    "top right": (1, -1),
    "edge": None,
}


@dataclass(frozen=True)
class Pending:
    """A value with look-ups in it, to be read for each card. `known` has what it has come to so far."""

    node: Node
    shape: Shape
    known: dict[str, Any] = field(default_factory=dict, compare=False)


def _has_look_up(node: Node) -> bool:
    match node:
        case Scalar():
            return bool(LOOK_UP.search(node.text))
        case Sequence():
            return any(map(_has_look_up, node.items))
        case Mapping():
            return any(_has_look_up(value) for _, value in node.pairs.values())
    return False


@dataclass(eq=False)
class _OrLookUp(Shape):
    shape: Shape

    def convert(self, node: Node, context: Context) -> Any:
        names_a_field = isinstance(self.shape, Condition) and not isinstance(node, Mapping)
        return Pending(node, self.shape) if _has_look_up(node) and not names_a_field else self.shape.read(node, context)

    def schema(self) -> Schema:
        return {"anyOf": [self.shape.schema(), {"type": "string", "pattern": r"\{\{.*\}\}"}]}


@dataclass(eq=False)
class _Distance(Text):
    least: float = 0

    def parse(self, text: str, node: Node, context: Context) -> float:
        distance = parse_length(text.lstrip("-−")) * (-1 if text[:1] in ("-", "−") else 1)
        if not self.least <= distance <= 2 * LARGEST:
            raise Problem(f"`{text}` is out of range", f"Use {self.least:g} to {2 * LARGEST} mm.")
        return distance


class _Position(Shape):
    numbers = ListOf(_Distance(-LARGEST))

    def convert(self, node: Node, context: Context) -> Rect | str | None:
        if isinstance(node, Scalar) and node.text.strip().lower() == "full":
            return "full"
        if not isinstance(node, Sequence) or len(node.items) != 4:
            raise Problem(
                "`at` takes four lengths, or `full`", "Write [left, top, width, height], like [5, 5, 40, 7.5]."
            )
        if (numbers := self.numbers.read(node, context)) and min(numbers[2:]) <= 0:
            raise Problem("a box needs a width and a height above 0", "The order is [left, top, width, height].")
        return numbers and Rect(*numbers)

    def schema(self) -> Schema:
        return {"anyOf": [{"const": "full"}, {"type": "array", "minItems": 4, "maxItems": 4}]}


class _Paint(Text):
    """A colour, `none`, or a mixture such as `teal 80% white`."""

    def parse(self, text: str, node: Node, context: Context) -> Mix | bool:
        if text.lower() in _NONE:
            return False
        first, share, other = (
            found.groups() if (found := re.fullmatch(r"(.+?) (100|\d\d?)% ([^,]+)", text)) else (text, "0", "")
        )
        return Mix(
            Colour().parse(first, node, context), int(share) / 100, other and Colour().parse(other, node, context)
        )


@dataclass(eq=False)
class _Line(Text):
    """A colour, with a width before it if the usual one will not do."""

    usual: float

    def parse(self, text: str, node: Node, context: Context) -> Line | bool:
        found = re.fullmatch(r"((?:\d{1,3}(?:[.,]\d+)?|\.\d+) ?(?:mm|cm|pt|in)?)(?: (?:solid )?(.+))?", text)
        width, colour = (parse_length(found[1]), found[2] or "black") if found else (self.usual, text)
        paint = _Paint().parse("black" if colour.lower() == "true" else colour, node, context)
        return Line(paint, width) if isinstance(paint, Mix) and (width or not found) else False


class _Gradient(Shape):
    """A list of colours from top to bottom, or `colours` and where they run `to`."""

    keys = Record(
        {
            "colours": Key(ListOf(_Paint(), 2, limits.GRADIENT_COLOURS), "Such as [navy, teal].", required=True),
            "to": Key(Choice(tuple(_TOWARDS)), "The side or corner where it ends. `edge` starts from the middle."),
        },
        shorthand="colours",
    )

    def convert(self, node: Node, context: Context) -> Gradient | bool | None:
        if isinstance(node, Scalar):
            if node.text.strip().lower() in _NONE:
                return False
            raise Problem("a gradient takes a list of colours", "Write [navy, teal], or [none, black] for a fade.")
        if not is_sound(given := self.keys.convert(node, context)):
            return None
        colours = tuple(colour or None for colour in given["colours"])
        return any(colours) and Gradient(colours, _TOWARDS[given.get("to", "bottom")])

    def schema(self) -> Schema:
        return self.keys.schema()


class _Padding(Shape):
    """As in CSS: all round; or above and below, then at the sides; or from the top, clockwise."""

    numbers = ListOf(_Distance(), 1, 4)

    def convert(self, node: Node, context: Context) -> tuple[float, ...] | None:
        if (given := self.numbers.read(node, context)) is None:
            return None
        top, right, bottom, left = (*given, given[1]) if len(given) == 3 else (given * 4)[:4]
        return left, top, right, bottom

    def schema(self) -> Schema:
        return self.numbers.schema()


class _Focus(Shape):
    """Words such as `top left`, or two percentages from the picture's top left."""

    def convert(self, node: Node, context: Context) -> tuple[float, float] | None:
        if (typed := ListOf(Text(), 1, 2).read(node, context)) is None:
            return None
        words, point = re.split(r"[ ,]+", " ".join(typed).lower().replace(" %", "%")), [0.5, 0.5]
        if all(word in (*_ENDS, "centre", "center", "middle") for word in words):
            for axis, share in (_ENDS[word] for word in words if word in _ENDS):
                point[axis] = share
        elif len(words) == 2:
            point = [Decimal(0, 100).parse(word, node, context) for word in words]
            point = [share / 100 for share in point] if max(point) > 1 else point
        else:
            raise Problem(
                f"`{' '.join(typed)}` is not a point", "Write top, bottom left, or [30%, 20%] from the top left."
            )
        return point[0], point[1]

    def schema(self) -> Schema:
        return ListOf(Text(), 1, 2).schema()


@dataclass(eq=False)
class _Named(Choice):
    """`others` are further spellings, and the choice that each stands for."""

    others: tuple[tuple[str, str], ...] = ()

    def parse(self, text: str, node: Node, context: Context) -> str:
        return super().parse(dict(self.others).get(text.lower(), text), node, context)

    def schema(self) -> Schema:
        return {"enum": [*self.choices, *dict(self.others)]}


class Continues(Text):
    def parse(self, text: str, node: Node, context: Context) -> str:
        if text.lower() in ("back", "cards"):
            return text.lower()
        if text.lower() not in ("true", "yes", "false", "no"):
            raise Problem(f"`{text}` is not a way to continue", "Write `true` for further cards, or `back`.")
        return "cards" if Boolean().parse(text, node, context) else ""


_SHAPE_SPELLINGS = (("round", "circle"), ("hex", "hexagon"), ("square", "rectangle"))
SHAPE = _Named(SHAPES, _SHAPE_SPELLINGS)
_VALUES: dict[str, tuple[Shape, str]] = {
    "at": (_Position(), "[left, top, width, height] in millimetres, or `full` for the card and its bleed."),
    "image": (PictureFile(), "A picture, cropped to fill the box."),
    "crop": (Boolean(), "false shows the whole picture."),
    "focus": (_Focus(), "The part of the picture to keep, such as top or [30%, 20%]."),
    "icon": (IconName(), "An icon, as large as the box allows."),
    "repeat": (Integer(0, limits.ICONS_IN_ROW), "How many times the icon is drawn, in a row."),
    "columns": (Integer(1, 8), "How many facts stand side by side."),
    "gap": (_Distance(), "The space between the boxes of a stack."),
    "height": (_Distance(1), "The height of a picture or icon inside a stack."),
    "fill": (_Paint(), "The colour behind it."),
    "gradient": (_Gradient(), "Colours from top to bottom, as in [navy, teal], or {colours: [navy, teal], to: right}."),
    "shadow": (_Line(0), "A colour, or a distance and a colour. With no fill, the text or icon casts it."),
    "pattern": (Choice(PATTERNS), "A pattern over its fill."),
    "border": (_Line(0.3), "A colour, or a width and a colour, such as 1mm black."),
    "radius": (_Distance(), "How round its corners are."),
    "shape": (_Named(BOX_SHAPES, _SHAPE_SPELLINGS), "The shape of its fill, picture and border."),
    "padding": (_Padding(), "The space between its edge and its text."),
    "opacity": (Decimal(0, 1), "From 0 to 1, or a percentage."),
    "rotate": (Decimal(-360, 360), "Degrees clockwise, round its centre."),
    "font": (Text(), "heading, body or a family's name."),
    "size": (Decimal(3, 600), "The largest type, in points."),
    "line_height": (Decimal(0.8, 3), "From one line to the next, as a multiple of the type's size. Usually 1.2."),
    "colour": (_Paint(), "The colour of its text or icon."),
    "outline": (_Line(0), "A line round its letters or icon: a colour, or a width and a colour."),
    "align": (_Named(("left", "centre", "right", "justify"), (("center", "centre"),)), "Across the box."),
    "valign": (_Named(("top", "middle", "bottom"), (("centre", "middle"), ("center", "middle"))), "Down the box."),
    "if": (Condition(), "Draw it only if this field has a value, or these fields have these values."),
    "unless": (Condition(), "Leave it out if this field has a value, or these fields have these values."),
    "continues": (Continues(), "true sends what does not fit on to further cards, and `back` to the card's back."),
}


def _box(depth: int) -> Record:
    keys = {
        "text": Key(Markdown(), "Prose, in which {{ cost }} is a field of the card."),
        "facts": Key(ListOf(FieldPath(), least=1), "Fields to show with their labels, or `rest`."),
        **{name: Key(_OrLookUp(shape), advice) for name, (shape, advice) in _VALUES.items()},
        "like": Key(Id(), "Another box of this layout, to start from."),
    }
    if depth:
        keys["stack"] = Key(ListOf(_box(depth - 1), least=1), "Boxes without `at`, one under another.")
    return Record(keys)


NOT_IN_CELL = ("at", "continues", "height", "grid")
_CELL = Record({name: key for name, key in _box(1).keys.items() if name not in NOT_IN_CELL})
_GRID = Record(
    {
        "columns": Key(_OrLookUp(CellCount()), "How many columns, or a list of the cells in each column."),
        "rows": Key(_OrLookUp(CellCount()), "How many rows, or a list of the cells in each row, such as [2, 3, 2]."),
        "shape": Key(_OrLookUp(SHAPE), "The shape of the cells."),
        "gap": Key(_OrLookUp(_Distance()), "The space between cells."),
        "cells": Key(_CELL, "What each cell has. {{ cell.number }}, {{ cell.row }} and {{ cell.column }} are its own."),
        "only": Key(Only(OrFalse(_CELL)), "Changes to some cells, such as {1: {text: Start}, row 2: {fill: gold}}."),
    }
)
BOX = Record(_box(_STACK_DEPTH).keys | {"grid": Key(_GRID, "Cells in rows and columns, for a board or a track.")})
