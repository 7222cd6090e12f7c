"""The parts of loading rolls that need the rest of the game: their prose, and the kinds whose dice go into them."""

from dataclasses import replace

from generator.dice import symbol_name
from generator.load.context import Part
from generator.load.fields.shapes import Fields
from generator.load.resolve.catalogue import Catalogue
from generator.model.entries import Field
from generator.model.game import Game
from generator.model.languages import untranslated
from generator.model.rewriting import parts_of
from generator.model.rolls import MOST_COMPARED, Baseline, Roll, comparisons


def rolls_with_prose(declared: Fields, catalogue: Catalogue) -> dict[str, Roll]:
    """Give each roll its own `text`, `cost` and `compare`. None of those is copied by `like`."""
    rolls = {name: _with_prose(roll, declared[name], catalogue) for name, roll in catalogue.rolls.items()}
    if rolls.keys() == declared.keys() and Part.ROLLS not in catalogue.context.faulty:
        _warn_of_unshown_words(rolls, declared, catalogue)
    return rolls


def _with_prose(roll: Roll, given: Fields, catalogue: Catalogue) -> Roll:
    reader = catalogue.guard.reader_of(roll.address)
    if "compare" in given:
        compare = given["compare"]
        text = catalogue.own_prose(compare.get("text"), reader)
        roll = replace(roll, compare=Baseline(compare.get("name", ""), compare.get("label", ""), text))
    return replace(
        roll, text=catalogue.own_prose(given.get("text"), reader), cost=catalogue.own_prose(given.get("cost"), reader)
    )


def _warn_of_unshown_words(rolls: dict[str, Roll], declared: Fields, catalogue: Catalogue) -> None:
    """Warn of a `compare` or `cost` that no comparison will show."""
    report = catalogue.context.report
    baselines = {roll.id: group[0] for group in comparisons(rolls.values()) for roll in group}
    for name, roll in rolls.items():
        if name not in baselines:
            for key in (key for key in ("compare", "cost") if key in declared[name]):
                hint = (
                    f"From 2 to {MOST_COMPARED} rolls are compared if their inputs have the same names, "
                    "and they all have a row with `tone: good` or all have no table."
                )
                message = f"the roll `{name}` is compared with no other, so its `{key}` is not shown"
                report.warning(message, declared[name].at(key), hint)
        elif roll.compare and baselines[name] is not roll:
            message = f"`{name}` is compared with `{baselines[name].id}`, which has a `compare` already"
            report.warning(message, declared[name].at("compare"), "Keep the one on the roll that costs nothing.")


def check_pools(game: Game, declared: Fields, catalogue: Catalogue) -> None:
    """Check the rolls that each kind's `pool` names, and that each `brings` can find some dice."""
    context = catalogue.context
    for kind, draft in catalogue.kinds.items():
        if not draft.given:
            continue
        for number, name in enumerate(draft.kind.pool.rolls):
            place = draft.given["pool"].item_at("rolls", number)
            if name not in declared and Part.ROLLS not in context.faulty:
                hint = context.suggest(name, declared, "Add it to rolls.yaml.")
                context.report.error(f"there is no roll `{name}`", place, hint)
            elif name in game.rolls and not any(one.is_dice for one in game.rolls[name].inputs.values()):
                hint = "Give it an input with `type: dice`, or name another roll."
                context.report.error(f"the roll `{name}` has no input that takes dice", place, hint)
        for field in draft.kind.fields.values():
            naming = draft.kind.fields.get(field.brings)
            if naming and not context.faulty and not _can_name_dice(naming.of or naming, game):
                message = f"no value of `{naming.name}` is the name of a dice field, so a {kind} brings no dice"
                hint = "Call each dice field what the value that stands for it is called."
                context.report.warning(message, draft.given["fields"][field.name].at("brings"), hint)


def _can_name_dice(naming: Field, game: Game) -> bool:
    """False if it is a ref or a choice, and none of its values has dice or is the name or label of a dice field."""
    if not (naming.kind or naming.choices):
        return True
    if naming.kind and any(one.traits.is_dice for one in _fields_in(game.kinds[naming.kind].fields)):
        return True
    entries = game.entries.get(naming.kind, {}).values()
    values = (*naming.choices, *(name for entry in entries for name in (entry.id, entry.name)))
    fields = (one for kind in game.kinds.values() for one in _fields_in(kind.fields) if one.traits.is_dice)
    names = {symbol_name(untranslated(name)) for one in fields for name in (one.name, one.label)}
    return any(symbol_name(untranslated(value)) in names for value in values)


def _fields_in(fields: object) -> list[Field]:
    return [part for part in parts_of(fields) if isinstance(part, Field)]
