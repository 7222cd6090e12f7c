"""Warnings about files and fields that would otherwise be passed over without a word."""

from collections.abc import Iterable

from generator.diagnostics import Place, closest
from generator.load.context import YAML_SUFFIXES, Context
from generator.load.resolve.catalogue import Catalogue
from generator.model.prints import Deck, Print

_FILES = ("game", "kinds", "tables", "rolls", "dice", "prints", "layouts", "search", "words")


def warn_of_strays(context: Context) -> None:
    for name in context.game_files(""):
        stem, _, ending = name.lower().partition(".")
        if ending.startswith(("yaml", "yml")) and (stem not in _FILES or f".{ending}" not in YAML_SUFFIXES):
            near = closest(stem, _FILES)
            hint = f"Did you mean {near}.yaml?" if near else "Entries belong in the folder entries/."
            context.report.warning("this file is not read", Place(context.folder.shown(name)), hint)
        elif not ending and not context.folder.has(
            near := closest(stem, ("rules", "entries", "handouts"), 0.65) or name
        ):
            context.report.warning(
                "this folder is not read", Place(context.folder.shown(name)), f"Did you mean {near}?"
            )


def warn_of_unprinted(prints: Iterable[Print], catalogue: Catalogue) -> None:
    """Warn of a field that an entry has and its card does not show, unless the kind's `card` lists it in `omit`."""
    if catalogue.context.report.failed:
        return
    told = set()
    for entry in (entry for deck in prints if isinstance(deck, Deck) for entry, sides in deck.sides if not sides.front):
        draft = catalogue.kinds[entry.kind]
        for name in draft.off_card:
            if name in entry.facts and (entry.kind, name) not in told:
                told.add((entry.kind, name))
                message = f"no part of the card shows `{name}`, which “{entry.name}” has"
                hint = "Add it to `body`. If it is only for the site and the book, list it under `omit` here."
                catalogue.context.report.warning(message, draft.card_place, hint)
