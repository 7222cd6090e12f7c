"""Warns of secret fields, layouts and values that nothing uses, where that is probably not meant."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace

from generator.diagnostics import counted, is_typo
from generator.load.fields.shapes import Fields
from generator.load.resolve.catalogue import Catalogue
from generator.load.tabular.columns import is_working_notes
from generator.model.prints import Deck, Print


def warn_of_unshown_secrets(prints: Collection[Print], catalogue: Catalogue) -> None:
    """Cards, the book and the site show no secret field, so one that nothing asks for is printed nowhere.

    An optional one is taken for a note on a few entries, which `secret` is meant to keep out of print. A game
    with no prints at all has not come to its slips yet.
    """
    if catalogue.context.report.failed or not prints:
        return
    for kind, draft in catalogue.kinds.items():
        for name, field in draft.kind.fields.items():
            is_note = is_working_notes(name) or not draft.shape.keys[name].required
            if not field.secret or is_note or name in draft.omitted:
                continue
            entries = [entry for entry in catalogue.read[kind].values() if name in entry]
            if entries and not any(field is one for one in catalogue.guard.asked_for):
                count = counted(len(entries), "entry", "entries")
                message = f"no slip, sheet or look-up shows the secret field `{name}`, which is given in {count}"
                hint = f"Put it on a slip or a sheet. If it is just for you, give the kind `card: {{omit: [{name}]}}`."
                catalogue.context.report.warning(message, replace(entries[0].at(name), source=""), hint)


def warn_of_unused_layouts(
    layouts: Fields, listed: Fields | None, prints: Iterable[Print], catalogue: Catalogue
) -> None:
    """A layout that nothing names, but which is named after a kind or deck whose cards are printed without one."""
    if catalogue.context.report.failed or not layouts:
        return
    decks = (deck for deck in prints if isinstance(deck, Deck))
    plain = {name for deck in decks for entry, sides in deck.sides if not sides.front for name in (entry.kind, deck.id)}
    kinds = (draft.given for draft in catalogue.kinds.values())
    entries = (entry for read in catalogue.read.values() for entry in read.values())
    named = set(_layouts_named((layouts, listed, *kinds, *entries)))
    for name in layouts.keys() - named:
        if owner := _namesake(name.removesuffix("-card"), plain):
            message = f"nothing uses the layout `{name}`, so the cards of `{owner}` have the built-in look"
            hint = f"Add `layout: {name}` to the kind or the deck."
            catalogue.context.report.warning(message, layouts.at(name), hint)


def _layouts_named(values: Iterable[object]) -> Iterator[str]:
    for value in values:
        if isinstance(value, Fields):
            yield from (
                str(value[key]).lower() for key in ("layout", "back_layout", "spine_layout", "like") if key in value
            )
            yield from _layouts_named(value.values())
        elif isinstance(value, tuple):
            yield from _layouts_named(value)


def warn_of_unused_values(values: Fields | None, catalogue: Catalogue) -> None:
    """A value that nothing looks up, beside one that is looked up and differs only in its hyphens or a plural s.

    Changing the wrong one of the two would change nothing.
    """
    context = catalogue.context
    if context.report.failed or not values:
        return
    used = {_bare(name): name for name in sorted(context.values_used)}
    for name in values:
        if name not in context.values_used and (twin := used.get(_bare(name))):
            place = replace(values.at(name), source="")
            context.report.warning(f"nothing looks up the value `{name}`, but `{twin}` is used", place, "Keep one.")


def _bare(name: str) -> str:
    return name.replace("-", "").replace("_", "").removesuffix("s")


def _namesake(name: str, others: Collection[str]) -> str | None:
    return next((other for other in sorted(others) if is_typo(name, other)), None)
