"""Finds what is the GM's: what says `audience: gm`, and what could not be shown without some of that."""

import re
from collections.abc import Container, Iterable

from generator import dice
from generator.load.content.gm_markings import SAY_WHICH
from generator.load.fields.shapes import Fields
from generator.load.resolve.catalogue import Catalogue
from generator.model import gm_words
from generator.model.gm_words import Marking
from generator.model.prints import Deck, Form, Handout, Kit, Print, Slips, TuckBox
from generator.model.rewriting import parts_of
from generator.model.secrets import GM, PLAYERS
from generator.model.text import Address
from generator.prose.gm_marks import stray_mark_in_line

_LAST_ARGUMENT = re.compile(r",[\s\"']*([^(),]+?)[\s\"']*\)")
_UNDER_GM = "Move it under `gm`. If it is no secret, give it `audience: players`."


def says_gm(given: Fields | None) -> bool:
    return bool(given and given.get("audience") == GM)


def check_plain_values(given: Fields, catalogue: Catalogue, passed_over: Container[str] = ()) -> None:
    """Refuse a name or other plain value that looks meant for the GM, in something that everyone sees."""
    for key, value in given.items():
        for item in () if key in passed_over else value if isinstance(value, tuple) else (value,):
            if isinstance(item, Fields):
                check_plain_values(item, catalogue, passed_over)
            elif isinstance(item, str) and (mark := stray_mark_in_line(item)):
                message = f"“{mark.typed[:40]}” looks meant for the GM, and everyone would see it"
                catalogue.context.report.error(message, given.at(key), f"{SAY_WHICH} Only prose can hold a GM block.")


def check_tagline(settings: Fields, catalogue: Catalogue) -> None:
    if mark := stray_mark_in_line(settings.get("tagline", "")):
        message = f"“{mark.typed[:40]}” looks meant for the GM, and everyone would see it"
        catalogue.context.report.error(message, settings.at("tagline"), "Move it to a `> [!GM]` block in the `pitch`.")


def mark_entries(catalogue: Catalogue) -> None:
    guard = catalogue.guard
    for kind, draft in catalogue.kinds.items():
        if says_gm(draft.given):
            guard.kinds.add(kind)
        said = {} if "audience" in draft.kind.fields else _audiences(kind, catalogue)
        for name in catalogue.read[kind]:
            audience = GM if kind in guard.kinds else said.get(name) or catalogue.kind_reader(kind)
            if audience:
                (guard.addresses if audience == GM else guard.for_players).add(Address("entry", name, kind))


def _audiences(kind: str, catalogue: Catalogue) -> dict[str, str]:
    """What each entry's `audience` means, where it has one that can be understood."""
    entries, report = catalogue.read[kind], catalogue.context.report
    typed = {name: given["audience"] for name, given in entries.items() if "audience" in given}
    markings = {name: gm_words.of_audience(text) for name, text in typed.items()}
    # A column that is filled in throughout, and never with a word for the GM or the players, is about something else.
    is_own = len(typed) == len(entries) and set(markings.values()) == {Marking.DOUBTFUL}
    is_own &= not any(map(gm_words.of_markup, typed.values()))
    for name, marking in markings.items():
        place = entries[name].at("audience")
        hint = "Write `gm` or `players`. If `audience` is the game's own, declare it in kinds.yaml."
        if marking is Marking.DOUBTFUL and is_own and (place.cell or catalogue.kinds[kind].source):
            report.warning(f"`{typed[name]}` is not an audience, so everyone sees this", place, hint)
        elif marking is Marking.DOUBTFUL:
            report.error(f"`{typed[name]}` is not an audience", place, hint)
        elif marking is Marking.NONE and kind in catalogue.guard.kinds:
            hint = "Take `audience` off the kind, and put it on each of the other entries."
            report.error(f"every {kind} is for the GM, so this one cannot be for the players", place, hint)
    return {name: GM if one else PLAYERS for name, one in markings.items() if one is not Marking.DOUBTFUL}


def check_public_entries(catalogue: Catalogue) -> None:
    """Call it once it is known which entries are the GM's."""
    for kind, draft in catalogue.kinds.items():
        if kind in catalogue.guard.kinds:
            continue
        if draft.given and "audience" not in draft.given and not catalogue.context.made_up:
            check_plain_values(draft.given, catalogue, draft.given.keys() - {"name", "plural"})
        secret = {one.name for one in parts_of(draft.kind.fields) if one.secret} | {"audience"}
        for name, given in catalogue.read[kind].items():
            if not catalogue.guard.reader_of(Address("entry", name, kind)):
                check_plain_values(given, catalogue, secret)
                _check_tags(given, catalogue)


def _check_tags(given: Fields, catalogue: Catalogue) -> None:
    for number, tag in enumerate(given.get("tags", ())):
        if gm_words.names_gm(tag):
            message = f"the tag `{tag}` hides nothing, so everyone would see this"
            catalogue.context.report.error(message, given.item_at("tags", number), SAY_WHICH)


def _mark_cards_of_gm_decks(catalogue: Catalogue) -> None:
    """Entries that are only in decks which say `audience: gm` are the GM's, and so is a kind that has no others."""
    guard, decks = catalogue.guard, catalogue.decks.values()
    public = {key for deck in decks if not says_gm(deck.given) for key in deck.keys}
    public_kinds = {kind for deck in decks if not says_gm(deck.given) for kind in deck.kinds}
    taken = set()
    for deck in decks:
        for kind, name in (key for key in deck.keys if key not in public):
            if not guard.reader_of(address := Address("entry", name, kind)):
                guard.addresses.add(address)
                guard.reasons[address] = f" (it is only in the deck `{deck.source}`)"
                taken.add(kind)
    for kind in taken - public_kinds:
        if all(guard.keeps_entry((kind, name)) for name in catalogue.read[kind]):
            guard.kinds.add(kind)


def mark_decks(catalogue: Catalogue) -> None:
    """A deck with nothing in it for the players is the GM's, name and all."""
    guard = catalogue.guard
    _mark_cards_of_gm_decks(catalogue)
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
    elif "audience" in given:
        catalogue.guard.for_players.add(address)
    else:
        check_plain_values(given, catalogue)


def mark_print(made: Print, given: Fields, catalogue: Catalogue) -> None:
    """Slips and boxes that hold nothing for the players are the GM's. Secret fields are for a kit, unless told."""
    guard = catalogue.guard
    match made:
        case Slips(blanks=0) if all(guard.keeps(secret.owner.address) for secret in made.secrets):
            guard.prints.add(made.id)
        case TuckBox() if all(deck.id in guard.prints for deck in made.holds):
            guard.prints.add(made.id)
    if made.id not in guard.prints and "audience" not in given:
        if isinstance(made, Deck | Handout) and not catalogue.context.made_up:
            check_plain_values(given, catalogue, given.keys() - {"name"})
        if isinstance(made, Slips | Form) and made.fills_in_secrets:
            guard.kit_only.add(made.id)


def check_kit(kit: Kit, catalogue: Catalogue) -> None:
    guard, report = catalogue.guard, catalogue.context.report
    for who in ("player", "table"):
        for item in kit.items[who]:
            kept = [item.print] if item.print in guard.prints else [one.id for one in item.entries if guard.keeps(one)]
            if kept:
                report.error(f"`{kept[0]}` is for the GM, so the {who}s cannot be given it", item.place, _UNDER_GM)
    if kit.zine and kit.zine.id in guard.prints:
        report.error("the zine is for the players, and this is for the GM", kit.zine.place, "Take out `audience: gm`.")
