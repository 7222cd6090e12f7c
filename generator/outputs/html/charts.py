"""The colours and proportions of charts."""

from dataclasses import dataclass
from fractions import Fraction

from generator.model.charts import Chart, ChartRow
from generator.model.rolls import Measure
from generator.outputs.html.colours import WHITE, contrast, legible, mix, text_on

# Red against blue is safe for colour-blind readers. Each ramp changes in lightness, so that neighbours differ in
# greyscale, and bad outcomes also have a dashed edge.
_RAMPS = {
    "bad": ("#8c1c18", "#c9452d"),
    "mixed": ("#f3a974", "#fde9b5"),
    "good": ("#6aa5e6", "#17448f"),
    "": ("#dbe8f8", "#4a8fdc", "#17448f"),
}
# With no mixed outcomes between them, bad and good have the pale shades too.
_WIDE_RAMPS = {"bad": ("#8c1c18", "#c9452d", "#f2a58a"), "good": ("#b4d4f3", "#4a8fdc", "#17448f")}
_HEAT = ("#f3f7fd", "#6aa5e6", "#17448f")
_ALONE = {"bad": "#a62a20", "mixed": "#f8cd8f", "good": "#2560b8", "": "#2560b8"}
# A possible outcome always has a mark, however unlikely it is.
_THINNEST = 0.7


@dataclass(frozen=True)
class Paint:
    fill: str
    ink: str
    tone: str = ""


@dataclass(frozen=True)
class Segment:
    """`width` is a percentage. A segment too narrow for its figure is not `labelled`, and is listed beneath."""

    name: str
    measure: Measure
    paint: Paint
    width: float
    labelled: bool


def _length(figure: str) -> float:
    """The width of a figure, as a multiple of the usual two digits and a sign."""
    return (len(figure) + 1) / 4


def _paint(fill: str, tone: str, low_ink: bool) -> Paint:
    fill = mix(fill, WHITE, 0.6) if low_ink else fill
    return Paint(fill, text_on(fill), tone)


def _along(ramp: tuple[str, ...], share: float) -> str:
    position = share * (len(ramp) - 1)
    step = min(int(position), len(ramp) - 2)
    return mix(ramp[step], ramp[step + 1], round(position - step, 2))


def outcome_paints(tones: tuple[str, ...], low_ink: bool = False) -> list[Paint]:
    paints = []
    for number, tone in enumerate(tones):
        before, alike = tones[:number].count(tone), tones.count(tone)
        ramps = _RAMPS if "mixed" in tones or alike < 3 else _RAMPS | _WIDE_RAMPS
        fill = _along(ramps[tone], before / (alike - 1)) if alike > 1 else _ALONE[tone]
        paints.append(_paint(fill, tone, low_ink))
    return paints


@dataclass(frozen=True)
class ChartView:
    """`narrowest` is the least percentage of a bar that has room for a figure."""

    chart: Chart
    narrowest: float
    low_ink: bool = False

    @property
    def paints(self) -> list[Paint]:
        return outcome_paints(self.chart.tones or ("good",), self.low_ink)

    def segments(self, row: ChartRow) -> list[Segment]:
        parts = [part for part in zip(self.chart.columns, row.cells, self.paints, strict=True) if part[1].value]
        widths = [max(float(measure.value) * 100, _THINNEST) for _, measure, _ in parts]
        scale = 99.99 / sum(widths) if widths else 0
        return [
            Segment(*part, round(width * scale - 0.0005, 3), width >= self.narrowest * _length(part[1].text))
            for part, width in zip(parts, widths, strict=True)
        ]

    def _share(self, cell: Measure, from_zero: bool) -> float:
        values = [one.value for row in self.chart.rows for one in row.cells]
        low, high = min(Fraction(), *values) if from_zero else min(values), max(values)
        return float((cell.value - low) / (high - low)) if high > low else 0.0

    def bar(self, cell: Measure) -> float:
        """A lone bar's length, as a percentage of the longest."""
        longest = max(abs(one.value) for row in self.chart.rows for one in row.cells)
        return round(max(float(abs(cell.value) / longest) * 100, _THINNEST), 2) if cell.value else 0

    def bar_paint(self, cell: Measure) -> Paint:
        """The colour of a lone bar. An average below zero has the colour of a bad outcome."""
        return outcome_paints(("bad",), self.low_ink)[0] if cell.value < 0 else self.paints[0]

    def heat(self, cell: Measure) -> Paint:
        share = self._share(cell, from_zero=cell.is_chance)
        fill = _along(_HEAT, share**1.25)
        # Neither black nor white figures read well on a middle blue.
        return _paint(legible(fill, ratio=4.5) if contrast(fill, WHITE) > 3.3 else fill, "", self.low_ink)
