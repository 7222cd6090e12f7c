"""`odds` blocks: from what was asked to a table of computed values."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import accumulate, groupby
from typing import NamedTuple

from generator import dice
from generator.diagnostics import AlreadyReported, Problem, at
from generator.load import limits
from generator.load.content.dice import pieces_for
from generator.load.content.workload import afford
from generator.load.context import Context
from generator.load.fields.scalars import Dice, Id, Markdown, Text
from generator.load.fields.shapes import Fields, Key, Keyed, ListOf, Record, Schema, Shape
from generator.load.files.nodes import Mapping, Node
from generator.load.resolve.prose.blocks.base import BlockType, Fenced
from generator.model.charts import Chart, ChartRow
from generator.model.game import Words
from generator.model.rolls import Inputs, Measure, Roll
from generator.model.tables import Range
from generator.model.text import Prose

_HISTOGRAM_ROWS = 36
_HISTOGRAM_COLUMNS = 12
_TAIL = Fraction(1, 200)


class _Axis(Shape):
    """An input's name, or `{name: [some, of, its, values]}`."""

    def convert(self, node: Node, context: Context) -> tuple[str, tuple[str, ...]] | None:
        if not isinstance(node, Mapping):
            name = Id().read(node, context)
            return (name, ()) if name else None
        if len(node.pairs) != 1:
            raise Problem("this needs exactly one input", "Write it like `{nerve: [0, 1, 2]}`.")
        read = Keyed(ListOf(Text(), least=1)).read(node, context)
        return next(iter(read.items()), None)

    def schema(self) -> Schema:
        return {"type": ["string", "object"]}


_SOURCE = {"roll": Key(Id()), "dice": Key(Dice()), "with": Key(Keyed(Text()))}
_SHOW = ListOf(Text(), least=1)
_KEYS = Record(
    {
        **_SOURCE,
        "title": Key(Text()),
        "note": Key(Markdown()),
        "rows": Key(_Axis()),
        "label": Key(Text()),
        "compare": Key(ListOf(Record({"label": Key(Text()), **_SOURCE}), least=1)),
        "columns": Key(_Axis()),
        "column_label": Key(Text()),
        "show": Key(_SHOW),
        "total": Key(ListOf(Record({"label": Key(Text()), "show": Key(_SHOW, required=True)}))),
    }
)


class _Case(NamedTuple):
    """One row of a chart."""

    label: str
    roll: Roll
    values: Inputs


class ChartMaker:
    def __init__(self, block: Fields, find_roll: Callable[[str], Roll], words: Words, context: Context) -> None:
        self.block, self.find_roll, self.words, self.context = block, find_roll, words, context
        self.key = "roll"

    def chart(self, note: Prose) -> Chart:
        """Errors point at the key that was being worked on."""
        block = self.block
        nested = [block, *block.get("compare", ()), *block.get("total", ())]
        if any(part.failed or ("with" in part and part["with"].failed) for part in nested):
            raise AlreadyReported
        try:
            cases = self._cases()
            chart = self._shaped(cases)
            cut = max(case.roll.odds(case.values).truncated for case in cases)
        except limits.Overrun:
            raise
        except (Problem, dice.DiceError) as error:
            place = error.place if isinstance(error, Problem) else None
            raise Problem(error.message, error.hint or "Check the inputs.", place or block.at(self.key)) from error
        if cut:
            note = Prose(
                (*note.nodes, *Prose.of(self.words("cut-off", chance=self.words.number(dice.percent(cut)))).nodes)
            )
        first = cases[0].roll
        chart = replace(chart, rows=tuple(map(self._with_local_numbers, chart.rows)))
        return replace(chart, title=block.get("title", first.name), note=note, roll=first.id if first.explorer else "")

    def _with_local_numbers(self, row: ChartRow) -> ChartRow:
        """The row, with its figures written as the game's language writes numbers."""
        cells, totals = (
            tuple(replace(one, text=self.words.number(one.text)) for one in part) for part in (row.cells, row.totals)
        )
        return replace(row, cells=cells, totals=totals)

    def _source(self, given: Fields) -> tuple[Roll, dict[str, int | str]]:
        named = given if "roll" in given or "dice" in given else self.block
        if ("roll" in named) == ("dice" in named):
            raise Problem("an `odds` block needs either `roll` or `dice`", "Add `roll: ` and a roll's id.", given.place)
        with at(named.at("roll")):
            if "dice" in named:
                roll = Roll(
                    "",
                    named["dice"],
                    {},
                    dice.Mechanic(named["dice"], pieces=pieces_for([named["dice"]], self.context)),
                )
            else:
                roll = self.find_roll(named["roll"])
        # A compared roll takes those of the block's settings that it has.
        settings = {k: v for k, v in self.block.get("with", {}).items() if given is self.block or k in roll.inputs}
        with at(given.at("with")):
            return roll, roll.read_inputs([f"{k}={v}" for k, v in (settings | given.get("with", {})).items()])

    def _axis(self, key: str, roll: Roll) -> list[tuple[str, dict[str, int | str]]]:
        self.key = key
        name, texts = self.block[key]
        one = roll.input(name)
        pattern = self.block.get("label" if key == "rows" else "column_label") or "{}"
        values: Sequence[int | str] = [one.read(text) for text in texts] or one.choices
        return [(pattern.replace("{}", one.show(value)), {one.name: value}) for value in values]

    def _cases(self) -> list[_Case]:
        cases = []
        if "rows" in self.block:
            roll, values = self._source(self.block)
            cases = [_Case(label, roll, values | more) for label, more in self._axis("rows", roll)]
        for given in self.block.get("compare", () if cases else (self.block,)):
            roll, values = self._source(given)
            cases.append(_Case(given.get("label", roll.name), roll, values))
        self._limit(len(cases))
        self.key = "rows" if "rows" in self.block else "roll"
        self._afford(cases, [{}])
        return cases

    def _afford(self, cases: list[_Case], columns: list[dict[str, int | str]]) -> None:
        for roll, same in groupby(cases, lambda case: case.roll):
            cells = [{**case.values, **more} for case in same for more in columns]
            afford(roll, cells, self.block.place, self.context)

    def _limit(self, cells: int) -> None:
        if cells > limits.CHART_CELLS:
            hint = "List just some of the values, like `{nerve: [0, 1, 2]}`."
            raise Problem(f"this chart is over the limit of {limits.CHART_CELLS} cells", hint)

    def _shaped(self, cases: list[_Case]) -> Chart:
        block, first = self.block, cases[0].roll
        show = block.get("show", ())
        heading = first.input(block["rows"][0]).label if "rows" in block and "label" not in block else ""
        chart = Chart(shape="bars", title="", row_heading=heading, columns=(), rows=())
        by_score = show == ("scores",) or (not show and not first.outcomes)
        if "total" in block and ("columns" in block or (by_score and len(cases) == 1)):
            hint = "Remove it, or ask for that figure with `show` in a block of its own."
            raise Problem("`total` does not go with `columns` or a single histogram", hint, block.at("total"))
        if "columns" in block:
            return self._grid(chart, cases, show)
        if by_score:
            return self._histogram(chart, cases[0]) if len(cases) == 1 else self._spread(chart, cases)
        self.key = "show"
        if show:
            cells = [(case.roll.measure(show, case.values),) for case in cases]
            return self._filled(replace(chart, columns=(self._measured(first, show),)), cases, cells)
        outcomes = self._shared_outcomes(cases)
        self.key = "roll"
        chances = [case.roll.odds(case.values).outcomes for case in cases]
        rows = [tuple(Measure.chance(row.get(key, Fraction())) for key in outcomes) for row in chances]
        names, tones = zip(*outcomes.values(), strict=True)
        return self._filled(replace(chart, shape="stack", columns=names, tones=tones), cases, rows)

    def _shared_outcomes(self, cases: list[_Case]) -> dict[str, tuple[str, str]]:
        outcomes: dict[str, tuple[str, str]] = {}
        for case in sorted(cases, key=lambda case: -len(case.roll.outcomes)):
            if not case.roll.outcomes:
                hint = "Add `show: scores` or `show: mean` to compare it by its scores."
                raise Problem(f"`{case.roll.name}` has no table of outcomes", hint, self.block.at("compare"))
            for row in case.roll.outcomes:
                outcomes.setdefault(row.id, (row.name, row.tone))
        return outcomes

    def _filled(self, chart: Chart, cases: list[_Case], cells: Sequence[tuple[Measure, ...]]) -> Chart:
        self.key = "total"
        totals = self.block.get("total", ())
        known = {row.id for case in cases for row in case.roll.outcomes}

        def total(case: _Case, show: Sequence[str]) -> Measure:
            # An outcome that only another row's roll has cannot happen in this one.
            own = [part for part in show if part not in known or any(row.id == part for row in case.roll.outcomes)]
            return case.roll.measure(own, case.values)

        rows = tuple(
            ChartRow(case.label, row, tuple(total(case, one["show"]) for one in totals))
            for case, row in zip(cases, cells, strict=True)
        )
        labels = tuple(one.get("label") or self._measured(cases[0].roll, one["show"]) for one in totals)
        return replace(chart, rows=rows, totals=labels)

    def _grid(self, chart: Chart, cases: list[_Case], show: Sequence[str]) -> Chart:
        first = cases[0].roll
        columns = self._axis("columns", first)
        for case in cases:
            self._axis("columns", case.roll)
        self._limit(len(columns) * len(cases))
        self._afford(cases, [more for _, more in columns])
        self.key = "show"
        show = show or first.good or ["mean"]
        cells = [tuple(case.roll.measure(show, {**case.values, **more}) for _, more in columns) for case in cases]
        heading = "" if "column_label" in self.block else first.input(self.block["columns"][0]).label
        # A roll with no dice has one score, and calling that an average would puzzle readers.
        certain = list(show) == ["mean"] and len(first.odds(cases[0].values).scores) == 1
        measured = "" if certain else self._measured(first, show)
        labels = tuple(label for label, _ in columns)
        chart = replace(chart, shape="grid", columns=labels, column_heading=heading, measured=measured)
        return self._filled(chart, cases, cells)

    def _histogram(self, chart: Chart, case: _Case) -> Chart:
        odds = case.roll.odds(case.values)
        bins = _bins([odds], _HISTOGRAM_ROWS)
        chances = [_within(odds, scores) for scores in bins]
        at_least = list(accumulate(reversed(chances)))[::-1]
        rows = tuple(
            ChartRow(str(scores), (Measure.chance(chance),), (Measure.chance(tail),))
            for scores, chance, tail in zip(bins, chances, at_least, strict=True)
        )
        mean = self.words(
            "mean-is", name=self.words("mean"), number=self.words.number(case.roll.measure(["mean"], case.values).text)
        )
        heading, columns, totals = self.words("score"), (self.words("chance"),), (self.words("at-least"),)
        return replace(chart, row_heading=heading, columns=columns, rows=rows, totals=totals, measured=mean)

    def _spread(self, chart: Chart, cases: list[_Case]) -> Chart:
        """Several histograms, one to a row."""
        every = [case.roll.odds(case.values) for case in cases]
        bins = _bins(every, _HISTOGRAM_COLUMNS)
        cells = [tuple(Measure.chance(_within(odds, scores)) for scores in bins) for odds in every]
        chart = replace(chart, shape="grid", columns=tuple(map(str, bins)), column_heading=self.words("score"))
        return self._filled(replace(chart, measured=self.words("chance")), cases, cells)

    def _measured(self, roll: Roll, show: Sequence[str]) -> str:
        names = {row.id: row.name for row in roll.outcomes}
        if list(show) == ["mean"] and "mean" not in names:
            return self.words("mean")
        if show[0].endswith("%"):
            return self.words("rolls-needed", share=self.words.number(show[0].replace(" ", "")))
        return self.words("chance-of", outcomes=" / ".join(names.get(part, part) for part in show))


def _bins(every: Sequence[dice.Odds], most: int) -> list[Range]:
    """When there are too many scores to list, the very unlikely ones at each end share a range."""
    scores = sorted({score for odds in every for score in odds.scores})
    if len(scores) <= most:
        return _equal_ranges(scores, most)
    low = min(_past_tail(sorted(odds.scores.items())) for odds in every)
    high = max(_past_tail(sorted(odds.scores.items(), reverse=True)) for odds in every)
    below = [Range(scores[0], low - 1)] if scores[0] < low else []
    above = [Range(high + 1, scores[-1])] if high < scores[-1] else []
    return below + _equal_ranges([score for score in scores if low <= score <= high], most - len(below + above)) + above


def _past_tail(chances: list[tuple[int, Fraction]]) -> int:
    totals = accumulate(chance for _, chance in chances)
    return next(score for (score, _), total in zip(chances, totals, strict=True) if total > _TAIL)


def _equal_ranges(scores: list[int], most: int) -> list[Range]:
    """At most `most` ranges that cover the scores: one for each score if that fits, or else ranges of equal width."""
    if len(scores) <= most:
        return [Range(score, score) for score in scores]
    width = -(-(scores[-1] - scores[0] + 1) // most)
    return [Range(low, min(low + width - 1, scores[-1])) for low in range(scores[0], scores[-1] + 1, width)]


def _within(odds: dice.Odds, scores: Range) -> Fraction:
    return sum((chance for score, chance in odds.scores.items() if score in scores), Fraction())


def _make(block: Fenced) -> Chart:
    given, catalogue = block.keys(), block.catalogue
    note = catalogue.prose(given.get("note"), block.chapter)
    return ChartMaker(given, catalogue.roll, catalogue.words, catalogue.context).chart(note)


ODDS = BlockType("odds", _make, _KEYS)
