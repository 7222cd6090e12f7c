"""The keys of a sheet's fields that matter only on the site, where a sheet keeps a character and builds a pool."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from generator.diagnostics import Problem, at
from generator.load.fields.scalars import Choice, Dice, Id, Integer, Ref
from generator.load.fields.shapes import Fields, Key
from generator.load.resolve.catalogue import Catalogue
from generator.model.entries import Value
from generator.model.languages import untranslated
from generator.model.play import DiceUse, Origin
from generator.model.text import Link, Prose

PLAY_KEYS = {
    "id": Key(Id(), "A name by which saved characters find this field, however it is relabelled or moved."),
    "dice": Key(Dice(), "One die, such as d6. On the site, each mark or point adds it to the pool."),
    "wear": Key(Choice(("one", "all")), "On the site, a mark takes one die from the dice in its row, or all of them."),
    "keep": Key(Integer(0, 99), "With `wear`: how many dice are never taken."),
    "roll": Key(Ref(), "A roll, or ROLL.INPUT. On the site, a button rolls it with this field's number."),
}
_ONE_DIE = re.compile(r"1?\s*(d(?:\d+|f|%|\[[^\]]*\])!{0,2})", re.IGNORECASE)


def row_origins(panel: Fields, items: Sequence[Value | None]) -> list[Origin]:
    """An `Origin` for each repeat of a panel's rows. `items` has the list item that fills each, or None."""
    each = untranslated(panel.get("each", "")).lower()
    seen: Counter[str] = Counter()
    origins = []
    for position, item in enumerate(items, 1):
        name = _item_name(item) if each else ""
        origins.append(Origin(each=each, item=name, copy=seen[name], position=position))
        seen[name] += 1
    return origins


def _item_name(item: Value | None) -> str:
    """What tells an item from the others in its list, wherever it stands there."""
    match item:
        case None:
            return ""
        case Link():
            return item.target.id
        case Prose():
            return item.plain
        case Mapping():
            parts = [item["name"]] if "name" in item else [one for one in item.values() if isinstance(one, str | Link)]
            return " ".join(map(_item_name, parts[:1] or item.values()))
        case tuple():
            return " ".join(map(_item_name, item))
    return untranslated(item) if isinstance(item, str) else str(item)


def field_origin(given: Fields, row: Origin) -> Origin:
    return Origin(
        id=given.get("id", ""),
        each=row.each,
        source=untranslated(given.get("from", ("",))[0]).lower(),
        wording=given["text"].text.strip() if "text" in given else "",
        item=row.item,
        copy=row.copy,
        position=row.position,
    )


def check_ids(fields: Iterable[Fields]) -> None:
    """Refuse an `id` that two of the fields shown on one sheet share."""
    seen = set()
    for given in fields:
        if "id" in given and given["id"] in seen:
            hint = "Give each field an `id` of its own."
            raise Problem(f"two fields of this sheet have the id `{given['id']}`", hint, given.at("id"))
        seen.add(given.get("id"))


def dice_use(given: Fields, catalogue: Catalogue) -> DiceUse:
    has_marks = any(key in given for key in ("boxes", "dots", "clock"))
    if "wear" in given and not has_marks:
        hint = "Put `wear` on the `boxes`, `dots` or `clock` that stand in a row with the dice."
        raise Problem("this field has nothing to mark, so it cannot wear dice", hint, given.at("wear"))
    if "keep" in given and "wear" not in given:
        raise Problem("`keep` does nothing without `wear`", "Add `wear: one`.", given.at("keep"))
    for key in ("dice", "roll"):
        if key in given and "text" in given and not has_marks:
            hint = f"Put `{key}` on the field that holds the number."
            raise Problem("fixed `text` has no number to roll", hint, given.at(key))
    roll, name = _roll(given, catalogue) if "roll" in given else ("", "")
    return DiceUse(_die(given), untranslated(given.get("wear", "")), given.get("keep", 0), roll, name)


def _die(given: Fields) -> str:
    if "dice" not in given:
        return ""
    if not (found := _ONE_DIE.fullmatch(given["dice"])):
        hint = "Write it like d6. The field's own number says how many."
        raise Problem(f"`{given['dice']}` is not a single die", hint, given.at("dice"))
    return found[1].lower()


def _roll(given: Fields, catalogue: Catalogue) -> tuple[str, str]:
    """The roll's id, and the name of the input that takes the field's number: its first such, unless told."""
    name, _, wanted = given["roll"].text.strip().partition(".")
    with at(given.at("roll")):
        roll = catalogue.roll(name)
        inputs = [roll.input(wanted)] if wanted else roll.inputs.values()
        if not (numbers := [one.name for one in inputs if not one.is_dice]):
            what = f"`{wanted}` is not a number" if wanted else f"`{roll.id}` has no input that is a number"
            raise Problem(what, "To add dice to a pool, use `dice` in place of `roll`.")
    return roll.id, numbers[0]
