"""A two-sided sheet that measures how far a printer's second side drifts from its first.

The front has two lines. The back has a mark for each offset, moved exactly as `--back-offset` would move a card's
back. So the mark that the line is seen through is the offset to use, with no sum to do and no sign to reverse.
"""

from dataclasses import dataclass

from generator.diagnostics import BrokenSetup, Problem
from generator.model.sizes import Paper, Size
from generator.outputs import typesetting
from generator.outputs.html.print_html import PrintHtml
from generator.outputs.html.style import usual_style
from generator.pdf.imposing.geometry import behind
from generator.pdf.jobs import Imposition
from generator.pdf.pages import Line, PdfInfo, Placement, Rules, Side, SourcePage, Spot

# Everything is drawn in this area, in the middle of the paper.
AREA = Size(180, 240)
STEP, STEPS_EACH_WAY = 0.5, 10
LEVEL_LINE = 170
# Millimetres right of and below the middle of the back.
_X_ROWS, _Y_ROW, _DOT = -20, 52, (-55, -20)
_ROW_PITCH, _COLUMN_PITCH = 4.2, 8
_BLACK = (0, 0, 0)


@dataclass(frozen=True)
class Mark:
    """The centre of a short line, right of and below the middle of the back, and the offset that it stands for."""

    label: str
    right: float
    down: float


def _number(value: float) -> str:
    """The number with a true minus sign. A hyphen is easy to miss, and `--back-offset` takes either."""
    return f"{round(value, 2) + 0:g}".replace("-", "−")


@dataclass(frozen=True)
class Calibration:
    """The job that makes the test sheet.

    `offset` is put in the middle of each scale, so that a second sheet confirms the first one's reading.
    """

    paper: Paper
    flip: str = "long"
    offset: tuple[float, float] = (0, 0)

    def run(self) -> bytes:
        size, sideways = self.paper.portrait, self.paper.size.is_landscape
        if size.width < AREA.width + 12 or size.height < AREA.height + 12:
            message = f"the test sheet needs paper of at least {AREA.grown(6)}, and this is {size}"
            raise BrokenSetup(message, "Use --paper a4 or --paper letter.")
        x, y = self.offset
        steps = range(-STEPS_EACH_WAY, STEPS_EACH_WAY + 1)
        across = [Mark(_number(x + n * STEP), x + n * STEP, _X_ROWS + n * _ROW_PITCH) for n in steps]
        down = [Mark(_number(y + n * STEP), n * _COLUMN_PITCH, _Y_ROW + y + n * STEP) for n in steps]
        marks = [self._line(m.right, m.down, 0, 3.4) for m in across] + [
            self._line(m.right, m.down, 6, 0) for m in down
        ]
        lines = self._line(0, _X_ROWS, 0, (len(steps) + 1) * _ROW_PITCH), self._line(0, _Y_ROW, LEVEL_LINE, 0)

        front, back = self._words(across, down)
        middle = self._spot(0, 0)
        sides = (
            Side(size, (Placement(front, middle),), (Rules(tuple(map(self._through, lines)), _BLACK, 0.35),), sideways),
            Side(size, (Placement(back, middle),), (Rules(tuple(marks), _BLACK, 0.25),), sideways),
        )
        return Imposition(sides, PdfInfo("Printer test sheet", self.flip)).run()

    def _words(self, across: list[Mark], down: list[Mark]) -> tuple[SourcePage, SourcePage]:
        html = PrintHtml(usual_style(), "calibration", (AREA.width, AREA.height))
        middle, dot = self._spot(0, 0), behind(self._spot(*_DOT), self.paper.portrait, self.flip)
        document = html.document(
            "print/calibration.html",
            area=AREA,
            paper=self.paper.name,
            flip=self.flip,
            offset=",".join(map(_number, self.offset)) if any(self.offset) else "",
            across=across,
            down=down,
            ring=_DOT,
            dot=(dot.x - middle.x, middle.y - dot.y),
            level_line=LEVEL_LINE,
        )
        source = typesetting.source_pdf(typesetting.lay_out(document, html.resources), html.resources)
        if fault := next((note for note in html.resources.warnings if note.severity == "error"), None):
            raise Problem(fault.message, "Choose a larger paper.")
        return SourcePage(source, 0, AREA), SourcePage(source, 1, AREA)

    def _spot(self, right: float, down: float) -> Spot:
        return Spot(self.paper.portrait.width / 2 + right, self.paper.portrait.height / 2 - down)

    def _line(self, right: float, down: float, width: float, height: float) -> Line:
        centre = self._spot(right, down)
        return centre.x - width / 2, centre.y - height / 2, centre.x + width / 2, centre.y + height / 2

    def _through(self, line: Line) -> Line:
        """Where a line must be on the front to be seen here on the back."""
        start, end = (behind(Spot(*point), self.paper.portrait, self.flip) for point in (line[:2], line[2:]))
        return start.x, start.y, end.x, end.y
