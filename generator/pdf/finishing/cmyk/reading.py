"""Reads a page's drawing operators, and those of the forms that it uses, into marks."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal

import pikepdf
from pikepdf import Matrix, Name

from generator.diagnostics import Problem
from generator.pdf.finishing.cmyk.inks import from_lab
from generator.pdf.finishing.cmyk.marks import Bounds, Mark, Paint, Resources, numbers

# In points: the largest type or icon, and the thickest line, that count as fine.
SMALL, THIN = 24, 3
_PATH = {"m", "l", "c", "v", "y", "h", "re"}
_FILLING, _STROKING = {"f", "F", "f*", "B", "B*", "b", "b*"}, {"S", "s", "B", "B*", "b", "b*"}
_COLOURS = {"g", "rg", "k", "cs", "sc", "scn"}
_LINE_STYLES = {"w", "J", "j", "M", "d"}
_TEXT_STYLES = {"Tf", "Tr", "Ts", "Tc", "Tw", "Tz"}
# Tags and rendering hints, which a press has no use for.
_IGNORED = {"BMC", "BDC", "EMC", "MP", "DP", "ri", "i"}
Instruction = Any


@dataclass(frozen=True)
class _State:
    """PDF's graphics state. `base` is the matrix that the page or form began with. Pairs are (fill, stroke)."""

    clip: Bounds
    matrix: Matrix = field(default_factory=Matrix)
    base: Matrix = field(default_factory=Matrix)
    setup: bytes = b""
    paints: tuple[Paint, Paint] = ((0, 0, 0), (0, 0, 0))
    spaces: tuple[str, str] = ("", "")
    alpha: tuple[float, float] = (1, 1)
    effect: Literal["", "mask", "blend"] = ""
    line: float = 1
    text: dict[str, tuple[Any, ...]] = field(default_factory=dict)

    def then(self, operators: bytes, **changes: Any) -> "_State":
        """This state, with more operators in its `setup` and some fields changed."""
        return replace(self, setup=self.setup + operators + b"\n", **changes)

    def transformed(self, matrix: Matrix) -> "_State":
        if matrix == Matrix():
            return self
        return self.then(
            b"%.9f %.9f %.9f %.9f %.6f %.6f cm" % matrix.shorthand,
            matrix=matrix @ self.matrix,
        )

    def mark(self, kind: Any, box: Bounds, body: bytes, fills: bool, strokes: bool = False, **more: Any) -> Mark:
        if strokes:  # A mitred corner reaches five widths out.
            box = box.grown(5 * max(self.line * _scale(self.matrix), 0.1))
        fill, stroke = self.paints[0] if fills else None, self.paints[1] if strokes else None
        alpha = self.alpha if fills and strokes else (self.alpha[strokes],) * 2
        more["effect"] = self.effect or more.get("effect", "")
        return Mark(kind, box.within(self.clip), self.setup, body, fill, stroke, alpha, **more)


def _scale(matrix: Matrix) -> float:
    return math.sqrt(abs(matrix.a * matrix.d - matrix.b * matrix.c))


def _placed(box: Bounds, matrix: Matrix) -> Bounds:
    return Bounds.around(map(matrix.transform, box.corners))


def _matrix_of(item: pikepdf.Object) -> Matrix:
    return Matrix(*map(float, item.Matrix.as_list())) if "/Matrix" in item else Matrix()


def _pair(pair: tuple[Any, Any], stroking: bool, value: Any) -> tuple[Any, Any]:
    """A (fill, stroke) pair with one of the two replaced."""
    return (pair[0], value) if stroking else (value, pair[1])


def _subpaths(path: Sequence[Instruction]) -> list[Bounds]:
    """A box round each part of a path. A curve stays inside its control points."""
    parts: list[list[tuple[float, float]]] = []
    for step in path:
        operator, values = str(step.operator), [float(value) for value in step.operands]
        if operator == "re":
            x, y, width, height = values
            parts.append([(x, y), (x + width, y + height)])
        elif operator in _PATH:
            if operator == "m" or not parts:
                parts.append([])
            parts[-1] += zip(values[::2], values[1::2], strict=True)
    return [Bounds.around(part) for part in parts if part]


class Reader:
    def __init__(self, resources: Resources) -> None:
        self._resources = resources
        self._outlines: dict[tuple[int, int], tuple[Bounds, bool, bool] | None] = {}
        self._widths: dict[str, dict[int, float]] = {}

    def page(self, page: pikepdf.Page) -> list[Mark]:
        return self._read(page, page.obj.Resources, _State(Bounds(*map(float, page.mediabox.as_list()))))

    def _read(self, stream: pikepdf.Page | pikepdf.Object, known: pikepdf.Object, state: _State) -> list[Mark]:
        marks: list[Mark] = []
        saved: list[_State] = []
        path: list[Instruction] = []
        line, advance = Matrix(), 0.0
        for step in pikepdf.parse_content_stream(stream):
            operator = str(step.operator)
            if operator in _PATH or operator in ("W", "W*"):
                path.append(step)
                continue
            values: list[Any] = list(step.operands)
            if operator in _FILLING or operator in _STROKING or operator == "n":
                state, path = self._path(path, operator, state, marks), []
            elif operator == "q":
                saved.append(state)
            elif operator == "Q":
                state = saved.pop() if saved else state
            elif operator == "cm":
                state = state.transformed(Matrix(*map(float, values)))
            elif operator.lower() in _COLOURS:
                state = self._coloured(state, operator, values, known)
            elif operator == "gs":
                state = self._graphics_state(state, known.ExtGState[values[0]])
            elif operator in _LINE_STYLES:
                width = float(values[0]) if operator == "w" else state.line
                state = state.then(pikepdf.unparse_content_stream([step]), line=width)
            elif operator in _TEXT_STYLES:
                font = (self._resources.name("/Font", known.Font[values.pop(0)]),) if operator == "Tf" else ()
                state = replace(state, text=state.text | {operator: (*font, *values)})
            elif operator in ("BT", "ET", "Tm"):
                line, advance = Matrix(*map(float, values)), 0
            elif operator == "Td":
                line, advance = Matrix().translated(*map(float, values)) @ line, 0
            elif operator in ("Tj", "TJ"):
                mark, width = self._text(step, state, Matrix().translated(advance, 0) @ line)
                marks.append(mark)
                advance += width
            elif operator == "sh":
                body = f"{self._resources.name('/Shading', known.Shading[values[0]])} sh".encode()
                marks.append(state.mark("shape", state.clip, body, False, effect="gradient"))
            elif operator == "Do":
                marks += self._object(known.XObject[values[0]], known, state)
            elif operator not in _IGNORED:
                message = f"this PDF draws with `{operator}`, which rulepress cannot turn into CMYK"
                raise Problem(message, "Export it without --profile, and please report this.")
        return [mark for mark in marks if any(mark.alpha) and not mark.box.is_empty]

    def _path(self, path: list[Instruction], operator: str, state: _State, marks: list[Mark]) -> _State:
        """Add the mark for a path that `operator` paints, and return the state with any clip that the path sets."""
        parts = [_placed(part, state.matrix) for part in _subpaths(path)]
        if not parts:
            return state
        box = Bounds.joining(parts)
        if operator != "n":
            fills, strokes = operator in _FILLING, operator in _STROKING
            seen = box.within(state.clip)
            thickness = min(seen.width, seen.height) if fills else state.line * _scale(state.matrix)
            if operator == "f*" and len(parts) == 2:  # A border: one outline just inside another.
                thickness = min(thickness, max(abs(one - other) for one, other in zip(*parts, strict=True)))
            outline = pikepdf.unparse_content_stream([step for step in path if str(step.operator) in _PATH])
            marks.append(
                state.mark("shape", box, outline + f" {operator}".encode(), fills, strokes, fine=thickness <= THIN)
            )
        if any(str(step.operator) not in _PATH for step in path):
            return state.then(pikepdf.unparse_content_stream(path) + b" n", clip=state.clip.within(box))
        return state

    def _coloured(self, state: _State, operator: str, values: list[Any], known: pikepdf.Object) -> _State:
        stroking = operator.isupper()
        if operator.lower() == "cs":
            space = known.get("/ColorSpace", pikepdf.Dictionary()).get(values[0], values[0])
            return replace(
                state, spaces=_pair(state.spaces, stroking, str(space if isinstance(space, Name) else space[0]))
            )
        paint: Paint
        if isinstance(values[-1], Name):
            paint = self._pattern(known.Pattern[values[-1]], state.base)
        elif operator.lower().startswith("sc") and state.spaces[stroking] == "/Lab":
            paint = from_lab(*map(float, values))
        else:
            paint = tuple(map(float, values)) * (3 if len(values) == 1 else 1)
        return replace(state, paints=_pair(state.paints, stroking, paint))

    def _pattern(self, pattern: pikepdf.Object, base: Matrix) -> str:
        """Name a copy of a pattern that is positioned from the page's corner, instead of from its form's."""
        keys = {key: value for key, value in pattern.items() if key not in ("/Length", "/Filter", "/DecodeParms")}
        moved = pikepdf.Dictionary(keys | {"/Matrix": (_matrix_of(pattern) @ base).as_array()})
        if isinstance(pattern, pikepdf.Stream):
            return self._resources.name("/Pattern", self._resources.pdf.make_stream(pattern.read_bytes(), moved))
        return self._resources.name("/Pattern", moved)

    def _graphics_state(self, state: _State, settings: pikepdf.Object) -> _State:
        alpha = [
            float(settings[key]) if key in settings else was
            for key, was in zip(("/ca", "/CA"), state.alpha, strict=True)
        ]
        state = replace(state, alpha=(alpha[0], alpha[1]))
        blends = settings.get("/BM", Name.Normal) != Name.Normal
        if blends or isinstance(settings.get("/SMask"), pikepdf.Dictionary):
            name = self._resources.name("/ExtGState", settings)
            return state.then(f"{name} gs".encode(), effect="blend" if blends else state.effect or "mask")
        return state

    def _text(self, step: Instruction, state: _State, line: Matrix) -> tuple[Mark, float]:
        """The mark, and how far it moves along its line. The typesetter's fonts have two bytes to a glyph."""
        font, size = state.text["Tf"][0], float(state.text["Tf"][1])
        widths, shown, width = self._glyph_widths(font), step.operands[0], 0.0
        for part in shown.as_list() if isinstance(shown, pikepdf.Array) else [shown]:
            if isinstance(part, pikepdf.String):
                codes = bytes(part)
                width += sum(
                    widths.get(high << 8 | low, widths[-1]) for high, low in zip(codes[::2], codes[1::2], strict=False)
                )
            else:
                width -= float(part)
        width *= size / 1000 * float(state.text.get("Tz", (100,))[0]) / 100
        rise, mode = float(state.text.get("Ts", (0,))[0]), int(state.text.get("Tr", (0,))[0])
        placing = line @ state.matrix
        small = round(size * _scale(placing), 2) <= SMALL
        # Ornate capitals and stacked accents reach well outside the line.
        box = Bounds.around([(0, rise - size / 4), (width, rise + size)]).grown(size * (0.25 if small else 1))
        styles = " ".join(f"{' '.join(map(_written, values))} {operator}" for operator, values in state.text.items())
        body = b"BT %s %s Tm %s ET" % (styles.encode(), numbers(line.shorthand), pikepdf.unparse_content_stream([step]))
        return state.mark("text", _placed(box, placing), body, mode != 1, mode in (1, 2), fine=small), width

    def _glyph_widths(self, name: str) -> dict[int, float]:
        """A font's widths by glyph number. The key -1 has the width of any glyph that is not listed."""
        if name not in self._widths:
            font: Any = self._resources.named[name][1].DescendantFonts[0]
            widths = self._widths[name] = {-1: float(font.get("/DW", 1000))}
            runs = iter(font.get("/W", ()))
            for first in runs:
                if isinstance(second := next(runs), pikepdf.Array):
                    widths |= enumerate(map(float, second.as_list()), first)
                else:
                    widths |= dict.fromkeys(range(first, second + 1), float(next(runs)))
        return self._widths[name]

    def _object(self, item: pikepdf.Object, known: pikepdf.Object, state: _State) -> list[Mark]:
        """The marks that an image or a form XObject draws."""
        body = f"{self._resources.name('/XObject', item)} Do".encode()
        if item.Subtype == Name.Image:
            effect = "mask" if "/SMask" in item or "/Mask" in item else ""
            return [state.mark("picture", _placed(Bounds(0, 0, 1, 1), state.matrix), body, False, effect=effect)]
        inside = state.transformed(_matrix_of(item))
        if outline := self._outline(item):
            box = _placed(outline[0], inside.matrix)
            return [state.mark("shape", box, body, *outline[1:], fine=max(box.width, box.height) <= SMALL)]
        edges = list(map(float, item.BBox.as_list()))
        box = Bounds.around([(edges[0], edges[1]), (edges[2], edges[3])])
        clip = state.clip.within(_placed(box, inside.matrix))
        if "/Group" in item and state.effect:
            return [replace(state.mark("shape", clip, body, True, True), alpha=(state.alpha[0],) * 2)]
        inside = inside.then(numbers((*box[:2], box.width, box.height)) + b" re W n", clip=clip, base=inside.matrix)
        if "/Group" not in item:
            return self._read(item, item.get("/Resources", known), inside)
        marks = self._read(item, item.get("/Resources", known), replace(inside, alpha=(1, 1)))
        if not marks or (state.alpha[0] == 1 and all(mark.effect != "blend" for mark in marks)):
            return marks
        whole = Bounds.joining(mark.box for mark in marks)
        return [Mark("group", whole, alpha=(state.alpha[0],) * 2, children=tuple(marks))]

    def _outline(self, form: pikepdf.Object) -> tuple[Bounds, bool, bool] | None:
        """A form's box, and whether it is filled and stroked, if it is one path with no colour of its own.

        Such a form, like an ornament's, can stay shared. None for any other.
        """
        if form.objgen not in self._outlines:
            steps = pikepdf.parse_content_stream(form)
            others = [str(step.operator) for step in steps if str(step.operator) not in _PATH]
            self._outlines[form.objgen] = None
            bare = not {"/Group", "/Resources"} & form.keys() and len(others) == 1 and others[0] in _FILLING | _STROKING
            if bare and (parts := _subpaths(steps)):
                self._outlines[form.objgen] = Bounds.joining(parts), others[0] in _FILLING, others[0] in _STROKING
        return self._outlines[form.objgen]


def _written(value: Any) -> str:
    return value if isinstance(value, str) else format(value, "f") if not isinstance(value, int) else str(value)
