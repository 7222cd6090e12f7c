"""A die's stickers, or its net, as pieces to be cut out."""

import cmath
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from math import ceil, degrees, hypot, sqrt

from generator.diagnostics import Problem
from generator.model.dice import Marks, as_written
from generator.model.die_prints import DiePrint
from generator.model.sizes import INCH, Size
from generator.outputs.context import BuildContext
from generator.outputs.dice.nets import Net, Polygon, edges, lone_face, top_of, unfolded, widest_circle
from generator.outputs.fixed_pages import FixedPage, FixedPages
from generator.outputs.html.colours import INK, WHITE, text_on
from generator.pdf.finishing.drawing import Layer
from generator.pdf.pages import SourcePage
from generator.pdf.typesetting.metrics import metrics

_SMALLEST_TYPE = 4
_TAB, _CUT = "#e4e4e4", "#777777"


@dataclass(frozen=True)
class Mark:
    """An icon or a line of type, centred in a box of millimetres from the middle of its face."""

    icon: str
    text: str
    left: float
    top: float
    width: float
    height: float
    type_size: float
    is_underlined: bool


def die_pieces(context: BuildContext, source: DiePrint) -> tuple[Size, list[tuple[str, SourcePage, int]]]:
    """The size of a sticker or net, and the name, face and number of copies of each."""
    sides, die = source.sides, source.die
    net = unfolded(len(sides)) if source.folds else lone_face(len(sides))
    drawing = _NetDrawing(context, source, net)
    groups: list[tuple[Marks, ...]] = [sides] if source.folds else [(marks,) for marks in dict.fromkeys(sides)]
    pieces = tuple(FixedPage("print/die.html", drawing.view(group), 8) for group in groups)
    bleed = context.options.bleed
    made = context.runner.run(FixedPages(context.style, "cards die", drawing.size, pieces, bleed))
    context.pass_on(made.warnings, source.place)
    if made.too_long:
        raise Problem(f"“{die.name}” is too small for its instructions", "Give it a larger `size`.", source.place)
    if source.folds:
        return drawing.size, [(die.name, made.faces[0], source.copies)]
    return drawing.size, [
        (" ".join((die.name, *map(as_written, marks))), face, source.copies * sides.count(marks))
        for (marks,), face in zip(groups, made.faces, strict=True)
    ]


class _NetDrawing:
    """Draws a net or a sticker. Its points are in millimetres from the top left of the piece."""

    def __init__(self, context: BuildContext, source: DiePrint, net: Net) -> None:
        self.source, self.edge = source, source.size.width
        self.font = metrics(context.style.heading_font)
        self.colour = WHITE if context.style.low_ink else source.die.colour or WHITE
        self.is_square = not source.folds and len(net.faces[0]) == 4 and len(source.sides) != 10
        self.advice = context.game.words("die-folding") if source.folds else ""
        points = [point.conjugate() * self.edge for part in (*net.faces, *net.tabs) for point in part]
        margin = 2 if source.folds else 0 if self.is_square else 0.5
        low = complex(min(p.real for p in points) - margin, min(p.imag for p in points) - margin)
        width, height = max((p - low).real for p in points) + margin, max((p - low).imag for p in points) + margin
        self.size = Size(round(width, 2), round(height + (9 if source.folds else 0), 2))
        parts = (
            tuple(tuple(p.conjugate() * self.edge - low for p in one) for one in part) for part in vars(net).values()
        )
        self.net = Net(*parts)
        self.tops = [top_of(face).conjugate() for face in net.faces]

    def view(self, group: Sequence[Marks]) -> dict[str, object]:
        """What print/die.html is given, for a piece whose faces have these marks."""
        net, side = self.net, max(self.size.width, self.size.height)
        folds = {_edge_key(*fold) for fold in net.folds}
        cuts = [edge for part in (*net.faces, *net.tabs) for edge in edges(part) if _edge_key(*edge) not in folds]
        ink = text_on(self.colour)
        layers = (
            Layer(_path(net.tabs, "Z"), _TAB),
            Layer(_path(net.faces, "Z"), self.colour, self.colour, 0.1),
            Layer(_path(_dashes(net.folds)), stroke=_CUT if ink == INK else ink, line=0.15),
            Layer(_path(cuts), stroke=_CUT, line=0.2),
        )
        faces = []
        for face, top, marks in zip(net.faces, self.tops, group, strict=True):
            centre, radius = widest_circle(face)
            turn = round(degrees(cmath.phase(top * 1j)), 2)
            faces.append((round(centre.real, 3), round(centre.imag, 3), turn, list(self.marks(marks, radius))))
        return {
            "drawing": tuple(replace(layer, side=side) for layer in layers if layer.path),
            "side": side,
            "ground": self.colour if self.is_square else "",
            "ink": ink,
            "faces": faces,
            "advice": self.advice,
        }

    def marks(self, marks: Marks, radius: float) -> Iterator[Mark]:
        """Place one face's marks in rows, within a circle of that radius. A word has a row to itself."""
        die = self.source.die
        texts = ["" if die.icon(mark) else as_written(mark) for mark in marks]
        longest = max(map(self.font.width, texts), default=0)
        columns = 1 if longest > 1.5 or not marks else ceil(sqrt(len(marks)))
        rows, aspect = ceil(len(marks) / columns), max(1, longest)
        height = radius * min(1.96 / hypot(columns * aspect, rows), 1.6 / (columns * aspect))
        width, type_size = height * aspect, height * 0.95 * 72 / INCH
        numbers = {mark for face in die.faces for mark in face}
        for number, (mark, text) in enumerate(zip(marks, texts, strict=True)):
            if text and type_size < _SMALLEST_TYPE:
                hint = "Give this print a larger `size`, or the symbol an icon in dice.yaml."
                raise Problem(f"“{text}” does not fit on a face of “{die.name}”", hint, self.source.place)
            row, column = divmod(number, columns)
            in_row = min(columns, len(marks) - row * columns)
            box = ((column - in_row / 2) * width, (row - rows / 2) * height, width, height, type_size)
            left, top, *sizes = (round(one, 3) for one in box)
            yield Mark(die.icon(mark), text, left, top, sizes[0], sizes[1], sizes[2], mark in (6, 9) and 9 in numbers)


def _edge_key(start: complex, end: complex) -> complex:
    """A key for an edge that is the same whichever way the edge runs."""
    return complex(round((start + end).real + 1e-4, 2), round((start + end).imag + 1e-4, 2))


def _dashes(lines: Iterable[Polygon]) -> Iterator[Polygon]:
    for start, end in lines:
        steps = 2 * round(abs(end - start) / 2.4) + 1
        yield from (
            (start + (end - start) * n / steps, start + (end - start) * (n + 1) / steps) for n in range(0, steps, 2)
        )


def _path(lines: Iterable[Polygon], ending: str = "") -> str:
    return "".join("M" + "L".join(f"{p.real:.3f} {p.imag:.3f}" for p in line) + ending for line in lines)
