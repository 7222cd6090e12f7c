"""The `kit` of prints.yaml: what each player, each table and the GM needs."""

from collections.abc import Callable, Container, Mapping
from dataclasses import replace

from generator.diagnostics import Place, Problem, suggest
from generator.load.context import Context
from generator.load.fields.scalars import Boolean, Choice, Id, Integer, Text
from generator.load.fields.shapes import Fields, Key, ListOf, OrFalse, Record
from generator.model.prints import KIT_EXTRAS, Board, Deck, Form, Handout, Kit, KitItem, Print, Slips, Supply
from generator.model.text import Address

_ONLY = Key(Choice(("lean", "full")), "lean: in the default kit alone. full: in `kit --full` alone.")
_WHEN = Key(OrFalse(Choice(("always", "full", "never"))), "always, never, or full: in `kit --full` alone.")
_ITEMS = ListOf(
    Record(
        {
            "print": Key(Id(), "The id of something in this file, or `rulebook`.", required=True),
            "copies": Key(Integer(1, 100), "How many whole copies."),
            "cards": Key(Integer(1, 1000), "Only this many cards of a deck."),
            "deal": Key(Boolean(), "Give each player a ready-made entry of their own."),
            "every": Key(Integer(1, 20), "One is shared by this many players."),
            "per": Key(Choice(("kit", "table")), "Under `gm`: table makes one for each table's GM."),
            "entries": Key(ListOf(Text(), 1), "Only these cards of a deck, by their ids."),
            "only": _ONLY,
        },
        shorthand="print",
    )
)
_SUPPLY = Record(
    {
        "name": Key(Text(), required=True),
        "count": Key(Integer(1, 10_000)),
        "per": Key(Choice(("player", "table", "kit"))),
        "only": _ONLY,
    },
    shorthand="name",
)
KIT = Record(
    {
        "player": Key(_ITEMS, "For each player."),
        "table": Key(_ITEMS, "For each table."),
        "gm": Key(_ITEMS, "Once, for whoever runs the slot."),
        "bring": Key(ListOf(_SUPPLY), "Dice and pens, for the packing list."),
        "zine": Key(Id(), "The file in handouts/ that holds the pocket zine's text."),
        "extras": Key(Record(dict.fromkeys(KIT_EXTRAS, _WHEN)), "When to add what a table has besides the game."),
    }
)


def read_kit(
    given: Fields,
    prints: Mapping[str, Print],
    empty: Container[str],
    read_zine: Callable[[str, Place], Handout],
    context: Context,
) -> Kit:
    """`empty` has the ids of the decks and boxes that are not printed, for want of cards."""
    items: dict[str, tuple[KitItem, ...]] = dict.fromkeys(("player", "table", "gm"), ())
    for who in items:
        for one in given.get(who, ()):
            if one["print"] in empty:
                context.report.warning(
                    f"the kit lacks `{one['print']}`, which has no cards", one.place, "Give it some."
                )
                continue
            with context.report.catching(one.place):
                item = KitItem(**{key: value for key, value in one.items() if key != "entries"}, place=one.place)
                _check(item, who, prints)
                if who == "player" and not item.cards:
                    _warn_of_copies(item, prints.get(item.print), context)
                items[who] += (replace(item, entries=_picked(one, prints.get(item.print))),)
    zine = None
    with context.report.catching(given.at("zine")):
        zine = read_zine(given["zine"], given.at("zine")) if "zine" in given else None
    bring = tuple(
        Supply(one["name"], one.get("count", 1), one.get("per", "table"), one.get("only", ""))
        for one in given.get("bring", ())
    )
    when = dict.fromkeys(KIT_EXTRAS, "always") | given.get("extras", {})
    extras = {name: "full" if one == "full" else "" for name, one in when.items() if one not in ("never", False)}
    return Kit(items, bring, zine, extras)


def _picked(given: Fields, deck: Print | None) -> tuple[Address, ...]:
    """The cards that `entries` names, as `ID` or `KIND.ID`."""
    if "entries" not in given:
        return ()
    if not isinstance(deck, Deck):
        raise Problem(f"`{given['print']}` is not a deck", "Take out `entries`.", given.at("entries"))
    picked: list[Address] = []
    for number, name in enumerate(given["entries"]):
        found = [one.address for one in deck.entries if name.lower() in (one.id, f"{one.kind}.{one.id}")]
        if not found:
            hint = suggest(name, [one.id for one in deck.entries])
            raise Problem(f"“{deck.name}” has no card `{name}`", hint, given.item_at("entries", number))
        picked += found
    return tuple(picked)


def _warn_of_copies(item: KitItem, found: Print | None, context: Context) -> None:
    """A deck or mat with `copies` usually has one for each player already, and `player` would multiply them again."""
    copies = found.copies if isinstance(found, Deck) else found.count if isinstance(found, Board) else 1
    if found and copies > 1:
        message = f"“{found.name}” has `copies: {copies}`, so each player gets all {copies}"
        context.report.warning(message, item.place, "To share them out, move this under `table`.")


def _check(item: KitItem, who: str, prints: Mapping[str, Print]) -> None:
    known = [*prints, "rulebook"]
    if item.print not in known:
        raise Problem(f"nothing in prints.yaml has the id `{item.print}`", suggest(item.print, known))
    found = prints.get(item.print)
    if item.cards and not isinstance(found, Deck):
        raise Problem(f"`{item.print}` is not a deck", "Use `copies` in place of `cards`.")
    if item.every > 1 and who != "player":
        raise Problem("only players share with `every`", "Move this under `player`.")
    if item.per == "table" and who != "gm":
        raise Problem("`per` is for the GM's prints", "Take it out, or move this under `gm`.")
    if item.every > 1 and item.deal:
        raise Problem("what is dealt cannot be shared", "Take out `every`, or `deal`.")
    if item.deal and who != "player":
        raise Problem("only players are dealt to", "Move this under `player`.")
    if item.deal and not ((isinstance(found, Form) and found.filled) or isinstance(found, Slips)):
        raise Problem(f"`{item.print}` has no ready-made entries to deal", "Deal a slip, or a sheet that has `filled`.")
