"""rolls.yaml: each roll is checked by computing it."""

import math
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise, product

from generator import dice
from generator.diagnostics import AlreadyReported, Place, Problem, suggest
from generator.load import limits
from generator.load.content.dice import pieces_for
from generator.load.content.kinds import name_of
from generator.load.content.tables import bands, scores_in_words
from generator.load.content.workload import afforded
from generator.load.context import Context, Part
from generator.load.fields.audience import AUDIENCE
from generator.load.fields.scalars import (
    Boolean,
    Choice,
    Dice,
    Id,
    Integer,
    Markdown,
    Text,
    dice_problem,
    warn_of_totals,
)
from generator.load.fields.shapes import Fields, Key, Keyed, Later, ListOf, Record, Shape
from generator.load.files.nodes import Node
from generator.model.game import Words
from generator.model.rolls import MOST_COMBINATIONS, Input, Inputs, Repeat, Roll
from generator.model.tables import Row, Table

_NAME = r"[A-Za-z_][A-Za-z0-9_]{0,39}"
_INPUT = Record(
    {
        "type": Key(Choice(("integer", "dice")), "A number, or a pool of dice.", required=True),
        "min": Key(Integer(), "The least value."),
        "max": Key(Integer(), "The greatest value."),
        "choices": Key(Later(), "The values to offer."),
        "default": Key(Later(), "The value when none is given."),
        "label": Key(Text(), "What readers see."),
    }
)
_CONDITION = Record({"when": Key(Text(), required=True), "outcome": Key(Id(), required=True)})
_COMPARE = Record(
    {
        "name": Key(Text(), "The comparison's heading."),
        "text": Key(Markdown(), "What is being compared."),
        "label": Key(Text(), "What this roll is called there, such as Spend nothing."),
    },
    shorthand="name",
)
ROLLS = Keyed(
    Record(
        {
            "name": Key(Text(), "What the roll is called."),
            "text": Key(Markdown(), "When to make it."),
            "inputs": Key(Keyed(_INPUT, _NAME), "What players choose."),
            "let": Key(Keyed(Text(), _NAME), "Named parts, each rolled once."),
            "score": Key(Text(), "A dice expression."),
            "first": Key(ListOf(_CONDITION), "Conditions tried in order, before the table's ranges."),
            "table": Key(Id(), "The table that turns a score into an outcome."),
            "like": Key(Id(), "A roll to copy."),
            "repeat": Key(Id(), "A roll to make again and again."),
            "start": Key(Text(), "Where a repeat roll's counter begins."),
            "steps": Key(Keyed(Integer(-1000, 1000)), "How each outcome moves the counter."),
            "compare": Key(_COMPARE, "Measure the rolls that have the same inputs against this one."),
            "cost": Key(Markdown(), "What it costs, shown beside it in a comparison."),
            "audience": AUDIENCE,
            "explorer": Key(Boolean(), "false for a roll that needs no page of its own."),
        }
    )
)


class RollReader:
    """Reads rolls.yaml. `rolls` has the rolls with no errors, without their prose. `declared` has every roll's keys."""

    def __init__(self, tables: dict[str, Table], words: Words, context: Context) -> None:
        self.tables, self.words, self.context = tables, words, context
        node = context.yaml("rolls")
        declared = ROLLS.read(node, context)
        if declared is None or declared.failed:
            context.faulty.add(Part.ROLLS)
        self.declared: Fields = Fields(node.place) if declared is None else declared
        self._built: dict[str, Roll | None] = {}
        self.rolls = {name: roll for name in self.declared if (roll := self._roll(name, ()))}

    def _roll(self, name: str, chain: tuple[str, ...]) -> Roll | None:
        if name not in self._built:
            self._built[name] = None
            with self.context.report.catching(self.declared.at(name)):
                self._built[name] = self._build(name, self._merged(name, ()), (*chain, name))
        return self._built[name]

    def _named(self, given: Fields, key: str, chain: tuple[str, ...]) -> str:
        name: str = given[key]
        if name in chain or len(chain) > limits.NESTING:
            raise Problem(f"`{key}` goes round in a circle", "Name a roll that stands on its own.", given.at(key))
        if name not in self.declared:
            if Part.ROLLS in self.context.faulty:
                raise AlreadyReported
            raise Problem(f"there is no roll `{name}`", self.context.suggest(name, self.declared), given.at(key))
        return name

    def _merged(self, name: str, chain: tuple[str, ...]) -> Fields:
        """Return a roll's keys, with any that it lacks taken from the roll that it is `like`."""
        given: Fields = self.declared[name]
        parts = [given, *given.get("first", ()), *given.get("inputs", {}).values()]
        if any(part.failed for part in (*parts, *(given[key] for key in ("inputs", "let", "steps") if key in given))):
            raise AlreadyReported
        if "like" not in given:
            return given
        parent = self._named(given, "like", (*chain, name))
        base = self._merged(parent, (*chain, name))
        if self._roll(parent, ()) is None:
            raise AlreadyReported
        merged = _overlaid(base, given)
        merged.update(
            {key: _overlaid(base[key], given[key]) for key in ("inputs", "let") if key in base and key in given}
        )
        merged["explorer"] = given.get("explorer", True)
        return merged

    def _build(self, name: str, given: Fields, chain: tuple[str, ...]) -> Roll:
        inputs = {key: self._input(key, spec) for key, spec in given.get("inputs", {}).items()}
        title = name_of(self.declared[name], name, self.context)
        roll = Roll(name, title, inputs, dice.Mechanic(score="0"), place=self.declared.at(name))
        roll = replace(roll, explorer=given.get("explorer", True))
        roll = self._repeated(roll, given, chain) if "repeat" in given else self._single(roll, given)
        self._warn_of_unused(roll, self.declared[name])
        self._warn_of_totals(self.declared[name])
        if names := " and ".join(f"`{held}`" for held in roll.held_inputs):
            message = f"the roll `{name}` has too many combinations of inputs, so its page holds {names} at the default"
            hint = f"Narrow its inputs to {MOST_COMBINATIONS:,} combinations or fewer, or set `explorer: false`."
            self.context.report.warning(message, roll.place, hint)
        uncovered: set[int] = set()
        for values in afforded(roll, list(_inputs_to_check(roll)), roll.place, self.context):
            try:
                uncovered.update(roll.counter(values)[0].uncovered if roll.repeat else roll.odds(values).uncovered)
            except dice.DiceError as error:
                problem = self._located(error, given)
                settings = " ".join(f"{key}={value}" for key, value in values.items())
                message = f"{problem.message} (with {settings})" if settings else problem.message
                raise Problem(message, problem.hint, problem.place) from error
        if uncovered:
            message = f"no row of the table `{roll.table}` covers {scores_in_words(uncovered)}"
            hint = f"The roll `{name}` can score that. Add a row in tables.yaml, or widen a range."
            self.context.faulty.add((Part.TABLES, roll.table))
            raise Problem(message, hint, given.at("table"))
        return roll

    def _warn_of_unused(self, roll: Roll, own: Fields) -> None:
        """Warns of each input or `let` that the roll never uses. If misspelt under `like`, it would change nothing."""
        mechanic = roll.mechanic
        written = list(mechanic.expressions)
        written += [roll.repeat.start, "rolls"] if roll.repeat else []
        used = set(re.findall(_NAME, " ".join(written).lower()))
        for part in (own[key] for key in ("inputs", "let") if key in own):
            for name in (name for name in part if name.lower() not in used):
                names = sorted(used & {*roll.inputs, *dict(mechanic.lets)})
                hint = suggest(name, names, "Use it in `score`, or remove it.")
                self.context.report.warning(f"the roll `{roll.id}` makes no use of `{name}`", part.at(name), hint)

    def _warn_of_totals(self, own: Fields) -> None:
        lets = [(own["let"], name) for name in own.get("let", ())]
        for part, key in [(own, "score"), *lets, *((condition, "when") for condition in own.get("first", ()))]:
            if key in part:
                warn_of_totals(part[key], part.at(key), self.context)

    def _single(self, roll: Roll, given: Fields) -> Roll:
        _refuse(given, ("start", "steps"), "only goes with `repeat`")
        if "score" not in given:
            raise Problem(f"the roll `{roll.id}` has no `score`", "Add a dice expression, such as `score: 2d6`.")
        first = tuple((condition["when"], condition["outcome"]) for condition in given.get("first", ()))
        mechanic = dice.Mechanic(score=given["score"], lets=tuple(given.get("let", {}).items()), first=first)
        self._check(mechanic, roll, given)
        pools = (str(pool) for one in roll.inputs.values() if one.is_dice for pool in one.choices)
        mechanic = replace(mechanic, pieces=pieces_for((*mechanic.expressions, *pools), self.context))
        if "table" not in given:
            _refuse(given, ("first",), "needs a `table` that has its outcomes")
            return replace(roll, mechanic=mechanic)
        if {Part.TABLES, (Part.TABLES, given["table"])} & self.context.faulty:
            raise AlreadyReported
        if not (table := self.tables.get(given["table"])):
            hint = self.context.suggest(given["table"], self.tables, "Add it to tables.yaml.")
            raise Problem(f"there is no table `{given['table']}`", hint, given.at("table"))
        ids = tuple(row.id for row in table.rows)
        for condition in given.get("first", ()):
            _check_outcome(condition["outcome"], ids, condition.at("outcome"))
        outcomes = tuple(Row(row.id, row.name or str(row.range or row.id), row.range, row.tone) for row in table.rows)
        mechanic = replace(mechanic, outcomes=ids, bands=bands(table))
        return replace(roll, mechanic=mechanic, outcomes=outcomes, table=table.id)

    def _repeated(self, roll: Roll, given: Fields, chain: tuple[str, ...]) -> Roll:
        _refuse(given, ("score", "let", "first", "table"), "does not go with `repeat`")
        if (step := self._roll(self._named(given, "repeat", chain), chain)) is None:
            raise AlreadyReported
        if step.repeat or not step.outcomes:
            raise Problem(f"`{step.id}` cannot be repeated", "Name a plain roll that has a table.", given.at("repeat"))
        inputs = {
            **roll.inputs,
            **{name: one for name, one in step.inputs.items() if name not in roll.inputs},
        }
        if "start" not in given or "steps" not in given or "rolls" not in inputs or inputs["rolls"].is_dice:
            hint = "It needs `start`, `steps`, and an integer input called `rolls`."
            raise Problem(f"the `repeat` roll `{roll.id}` is incomplete", hint)
        for outcome in given["steps"]:
            _check_outcome(outcome, step.mechanic.outcomes, given["steps"].at(outcome))
        outcomes = (
            Row("not-cleared", self.words("not-cleared"), tone="bad"),
            Row("cleared", self.words("cleared"), tone="good"),
        )
        repeat = Repeat(given["start"], dict(given["steps"]), tuple((row.id, row.name) for row in step.outcomes))
        roll = replace(roll, inputs=inputs, mechanic=step.mechanic, outcomes=outcomes, repeat=repeat, table=step.table)
        self._check(dice.Mechanic(score=repeat.start), roll, given)
        return roll

    def _check(self, mechanic: dice.Mechanic, roll: Roll, given: Fields) -> None:
        if errors := dice.check_mechanic(mechanic, list(roll.inputs)):
            for error in errors:
                self.context.report.problem(self._located(error, given))
            raise AlreadyReported

    def _located(self, error: dice.DiceError, given: Fields) -> Problem:
        part, _, name = error.part.partition(".")
        node: Node | None = given.nodes.get("score") or given.nodes.get("start")
        if part == "first" and "first" in given:
            node = given["first"][int(name)].nodes["when"]
        elif part in ("let", "input"):
            node = given.get("let" if part == "let" else "inputs", given).nodes.get(name.lower(), node)
        return dice_problem(error, node) if node else Problem(error.message, error.hint, given.place)

    def _input(self, name: str, spec: Fields) -> Input:
        is_dice = spec["type"] == "dice"
        shape: Shape = Dice() if is_dice else Integer()
        shapes = {"choices": ListOf(shape, 1, limits.INPUT_VALUES), "default": shape}
        read = {key: one.read(spec[key], self.context) for key, one in shapes.items() if key in spec}
        if None in read.values():
            raise AlreadyReported
        if is_dice or "choices" in read:
            _refuse(spec, ("min", "max"), "does not go with dice or with `choices`")
            if not read:
                raise Problem(f"the input `{name}` has no dice", "Add a `default`, or `choices`.", spec.place)
            choices = tuple(dict.fromkeys(read.get("choices", ())))
            default = read["default"] if "default" in read else choices[0]
            if is_dice and default not in choices:
                choices = (default, *choices)
            found = Input(name, name_of(spec, name, self.context, "label"), default, choices)
        else:
            if not 0 <= spec.get("max", -math.inf) - spec.get("min", math.inf) < limits.INPUT_VALUES:
                hint = f"Give it `min` and `max`, in that order and at most {limits.INPUT_VALUES:,} apart."
                raise Problem(f"the input `{name}` has no usable range", hint, spec.place)
            values = range(spec["min"], spec["max"] + 1)
            default = read.get("default", 0 if 0 in values else values[0])
            found = Input(name, name_of(spec, name, self.context, "label"), default, values)
        if found.default not in found.choices:
            raise Problem(f"the default of `{name}` is not one of its values", "Change either.", spec.at("default"))
        return found


def _overlaid(base: Fields, top: Fields) -> Fields:
    merged = Fields(top.place)
    merged.update({**base, **top})
    merged.nodes = base.nodes | top.nodes
    return merged


def _refuse(given: Fields, keys: tuple[str, ...], why: str) -> None:
    for key in keys:
        if key in given:
            raise Problem(f"`{key}` {why}", "Remove it, or add what it needs.", given.at(key))


def _check_outcome(outcome: str, ids: tuple[str, ...], place: Place) -> None:
    if outcome not in ids:
        raise Problem(f"the table has no row `{outcome}`", suggest(outcome, ids), place)


def _inputs_to_check(roll: Roll) -> Iterator[Inputs]:
    """The inputs to check a roll with: each input's two ends if its table covers every score, or else all values."""
    yield {}
    spans = sorted(
        (-math.inf if b.low is None else b.low, math.inf if b.high is None else b.high) for b in roll.mechanic.bands
    )
    seamless = all(first[1] + 1 == second[0] for first, second in pairwise(spans))
    if (
        roll.repeat
        or not roll.outcomes
        or (spans and seamless and (spans[0][0], spans[-1][1]) == (-math.inf, math.inf))
    ):
        yield from ({name: one.choices[end]} for name, one in roll.inputs.items() for end in (0, -1))
        return
    choices: list[list[int | str]] = [list(one.choices) for one in roll.inputs.values()]
    if math.prod(map(len, choices)) > limits.CHECKED_COMBINATIONS:
        choices = [[values[0], values[-1]] for values in choices]
    for _, values in zip(range(limits.CHECKED_COMBINATIONS), product(*choices), strict=False):
        yield dict(zip(roll.inputs, values, strict=True))
