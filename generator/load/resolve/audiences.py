"""Finds what is the GM's: what says `audience: gm`, and what could not be shown without some of that."""

import re
from collections.abc import Iterable

from generator import dice
from generator.load.fields.shapes import Fields
from generator.load.resolve.catalogue import Catalogue
from generator.load.resolve.prose.front_matter import EVERYONE_NAMES, GM_NAMES
from generator.model.prints import Kit, Print, Slips, TuckBox
from generator.model.secrets import GM
from generator.model.text import Address

_LAST_ARGUMENT = re.compile(r",[\s\"']*([^(),]+?)[\s\"']*\)")


def says_gm(given: Fields | None) -> bool:
    return bool(given and given.get("audience") == GM)


def mark_entries(catalogue: Catalogue) -> None:
    guard = catalogue.guard
    for kind, draft in catalogue.kinds.items():
        if says_gm(draft.given):
            guard.kinds.add(kind)
        for name, given in catalogue.read[kind].items():
            says = "audience" in given and "audience" not in draft.kind.fields
            if (says and _entry_is_for_gm(given, kind, catalogue)) or kind in guard.kinds:
                guard.addresses.add(Address("entry", name, kind))


def _entry_is_for_gm(given: Fields, kind: str, catalogue: Catalogue) -> bool:
    """A spreadsheet, or another program's file, may mean something else by the word. That is only a warning."""
    typed, place, report = given["audience"], given.at("audience"), catalogue.context.report
    if typed.lower() in EVERYONE_NAMES and kind in catalogue.guard.kinds:
        hint = "Take `audience` off the kind, and put it on each of the other entries."
        report.error(f"every {kind} is for the GM, so this one cannot be for the players", place, hint)
    elif typed.lower() not in (*GM_NAMES, *EVERYONE_NAMES):
        hint = "Write `gm` to keep it from the players. If `audience` is the game's own, declare it in kinds.yaml."
        if (place.cell or catalogue.kinds[kind].source) and not re.search(r"\b[gd]m\b", typed, re.IGNORECASE):
            report.warning(f"`{typed}` is not an audience, so everyone sees this", place, hint)
        else:
            report.error(f"`{typed}` is not an audience", place, hint)
    return typed.lower() in GM_NAMES


def mark_decks(catalogue: Catalogue) -> None:
    """A deck with nothing in it for the players is the GM's, name and all."""
    guard = catalogue.guard
    for name, deck in catalogue.decks.items():
        printed = [key for key in deck.keys if catalogue.read[key[0]][key[1]].get("copies", 1)]
        has_blanks = deck.given.get("blanks") and name == deck.source and not guard.kinds >= set(deck.kinds)
        if says_gm(deck.given) or (printed and all(map(guard.keeps_entry, printed)) and not has_blanks):
            guard.prints.add(name)
    public = {deck.source for name, deck in catalogue.decks.items() if name not in guard.prints}
    guard.decks |= guard.prints | {deck.source for deck in catalogue.decks.values()} - public


def mark_tables(catalogue: Catalogue) -> None:
    for table, given in catalogue.tables.values():
        _mark(table.address, given, _drawn([table.dice], (), catalogue), catalogue)


def mark_rolls(declared: Fields, catalogue: Catalogue) -> None:
    guard, rolls = catalogue.guard, catalogue.rolls

    def source(name: str) -> str:
        """The GM's table, deck, card or roll that a roll is made from. The rolls that were read have no circles."""
        roll, given = rolls[name], declared[name]
        pools = (str(pool) for one in roll.inputs.values() if one.is_dice for pool in one.choices)
        own = (*roll.inputs, *dict(roll.mechanic.lets))
        bases = (given[key] for key in ("like", "repeat") if given.get(key) in rolls)
        return (
            (roll.table if guard.keeps(Address("table", roll.table)) else "")
            or _drawn([*roll.mechanic.expressions, *pools], own, catalogue)
            or next((base for base in bases if says_gm(declared[base]) or source(base)), "")
        )

    for name in rolls:
        _mark(Address("roll", name), declared[name], source(name), catalogue)


def _drawn(expressions: Iterable[str], own_names: Iterable[str], catalogue: Catalogue) -> str:
    """A deck or a card's symbol that these name, and that only the GM knows."""
    written, guard = " ".join(expressions).lower(), catalogue.guard
    if not re.search(r"\bdraw\s*\(", written):
        return ""
    secret = set(map(dice.symbol_name, guard.decks)) | guard.symbols - set(map(dice.symbol_name, own_names))
    return next((name for name in map(dice.symbol_name, _LAST_ARGUMENT.findall(written)) if name in secret), "")


def _mark(address: Address, given: Fields, source: str, catalogue: Catalogue) -> None:
    if source and given.get("audience", GM) != GM:
        message = f"`{address.id}` uses `{source}`, which is for the GM, so it cannot be for the players"
        catalogue.context.report.error(message, given.at("audience"), "Give both the same audience.")
    if source or says_gm(given):
        catalogue.guard.addresses.add(address)
        catalogue.guard.reasons[address] = "" if says_gm(given) else f" (it uses `{source}`)"


def mark_print(made: Print, catalogue: Catalogue) -> None:
    """Slips and boxes that hold nothing for the players."""
    guard = catalogue.guard
    match made:
        case Slips(blanks=0) if all(guard.keeps(secret.owner.address) for secret in made.secrets):
            guard.prints.add(made.id)
        case TuckBox() if all(deck.id in guard.prints for deck in made.holds):
            guard.prints.add(made.id)


def check_kit(kit: Kit, catalogue: Catalogue) -> None:
    guard, report = catalogue.guard, catalogue.context.report
    for who in ("player", "table"):
        for item in kit.items[who]:
            kept = [item.print] if item.print in guard.prints else [one.id for one in item.entries if guard.keeps(one)]
            if kept:
                report.error(
                    f"`{kept[0]}` is for the GM, so the {who}s cannot be given it", item.place, "Move it under `gm`."
                )
    if kit.zine and kit.zine.id in guard.prints:
        report.error("the zine is for the players, and this is for the GM", kit.zine.place, "Take out `audience: gm`.")
