"""tables.yaml: each table's ranges are checked, and a table with dice gets the chance of each row."""

from collections.abc import Container, Iterable
from dataclasses import replace
from fractions import Fraction
from itertools import groupby, pairwise

from generator import dice
from generator.diagnostics import AlreadyReported
from generator.load.content.dice import pieces_for
from generator.load.context import Context, Part
from generator.load.fields.audience import AUDIENCE
from generator.load.fields.scalars import Boolean, Choice, Dice, Markdown, ScoreRange, Text, dice_problem
from generator.load.fields.shapes import Fields, Key, Keyed, Record
from generator.model.tables import Range, Row, Table

_ROW = Record(
    {
        "range": Key(ScoreRange(), "The scores that give this row: 3, 4-5, 10+, 6 or less."),
        "name": Key(Text(), "What the outcome is called."),
        "tone": Key(Choice(("bad", "mixed", "good")), "Colours the row in charts."),
        "text": Key(Markdown(), "What happens."),
        "hidden": Key(Boolean(), "true leaves it out of `table` blocks. Charts still have it."),
    }
)
TABLES = Keyed(
    Record(
        {
            "name": Key(Text(), "The table's title.", required=True),
            "text": Key(Markdown(), "How to use it."),
            "dice": Key(Dice(), "A random table's dice."),
            "audience": AUDIENCE,
            "rows": Key(Keyed(_ROW), "The rows, each under its id, from worst to best.", required=True),
        }
    )
)


def scores_in_words(scores: Iterable[int]) -> str:
    runs = [[score for _, score in run] for _, run in groupby(enumerate(sorted(scores)), lambda p: p[1] - p[0])]
    listed = [str(run[0]) if len(run) == 1 else f"{run[0]} to {run[-1]}" for run in runs]
    return ", ".join(listed[:10]) + (" and more" if len(listed) > 10 else "")


def bands(table: Table) -> tuple[dice.Band, ...]:
    return tuple(dice.Band(row.id, row.range.low, row.range.high) for row in table.rows if row.range)


def read_tables(context: Context) -> tuple[dict[str, Table], Fields | None]:
    """Return the tables without their prose, and their keys as read. One with an error is put in `context.faulty`."""
    declared: Fields | None = TABLES.read(context.yaml("tables"), context)
    if declared is None or declared.failed:
        context.faulty.add(Part.TABLES)
    return {name: _table(name, given, context) for name, given in (declared or {}).items()}, declared


def _row(key: str, given: Fields) -> Row:
    name = given.get("name", "" if "text" in given else key)
    return Row(key, name, given.get("range"), given.get("tone", ""), hidden=given.get("hidden", False))


def _table(name: str, given: Fields, context: Context) -> Table:
    overlaps = False
    read: Fields = given.get("rows", Fields(given.place))
    rows = tuple(_row(key, row) for key, row in read.items())
    ranged = sorted(((row.range, row.id) for row in rows if row.range), key=lambda pair: _start(pair[0]))
    for (first, first_id), (second, second_id) in pairwise(ranged):
        if shared := first.overlap(second):
            message = f"the rows `{first_id}` and `{second_id}` overlap: both cover {_in_words(shared)}"
            context.report.error(message, read[second_id].at("range"), "Give each score to one row.")
            overlaps = True
    if "rows" in given and not read and not read.failed:
        context.report.error(f"the table `{name}` has no rows", given.at("rows"), "Add some.")
    table = Table(name, given.get("name", name), rows, given.get("dice", ""))
    sound = not (given.failed or read.failed or any(row.failed for row in read.values()))
    if not sound or overlaps or not rows:
        context.faulty.add((Part.TABLES, name))
        return table
    return _with_chances(table, given, context) if table.dice else table


def warn_of_gaps(tables: Iterable[tuple[Table, Fields]], rolled: Container[str], context: Context) -> None:
    """Warns of scores that fall between two rows, in tables that have no dice and no roll to check them against."""
    for table, given in tables:
        if table.dice or table.id in rolled or context.faulty & {Part.ROLLS, (Part.TABLES, table.id)}:
            continue
        ranged = sorted(((row.range, row.id) for row in table.rows if row.range), key=lambda pair: _start(pair[0]))
        for (first, _), (second, second_id) in pairwise(ranged):
            if first.high is not None and second.low is not None and second.low > first.high + 1:
                message = f"no row of `{table.id}` covers {_in_words(Range(first.high + 1, second.low - 1))}"
                hint = "Add a row or widen a range; or give the table its `dice`, if they cannot roll that."
                context.report.warning(message, given["rows"][second_id].at("range"), hint)
                break


def _start(scores: Range) -> float:
    return float("-inf") if scores.low is None else scores.low


def _in_words(scores: Range) -> str:
    if scores.low is None or scores.high is None:
        return f"{scores.high} or less" if scores.low is None else f"{scores.low} or more"
    return str(scores.low) if scores.low == scores.high else f"{scores.low} to {scores.high}"


def _with_chances(table: Table, given: Fields, context: Context) -> Table:
    mechanic = dice.Mechanic(score=table.dice, outcomes=tuple(row.id for row in table.rows), bands=bands(table))
    try:
        mechanic = replace(mechanic, pieces=pieces_for([table.dice], context))
        odds = dice.roll_odds(mechanic, {})
    except AlreadyReported:
        return table
    except dice.DiceError as error:
        context.report.problem(dice_problem(error, given.nodes["dice"]))
        return table
    context.allowances.odds.spend(odds.work, given.at("dice"))
    if odds.uncovered:
        message = f"no row of `{table.id}` covers {scores_in_words(odds.uncovered)}, which {table.dice} can roll"
        context.report.error(message, given.at("rows"), "Add a row, or widen a range.")
        context.faulty.add((Part.TABLES, table.id))
    for row in (row for row in table.rows if not (row.range or row.hidden or odds.uncovered)):
        message = f"the row `{row.id}` has no `range`, so {table.dice} never gives it"
        context.report.warning(message, given["rows"].at(row.id), "Give it one, or remove it.")
    chances = odds.outcomes
    return replace(table, rows=tuple(replace(row, chance=chances.get(row.id, Fraction())) for row in table.rows))
