"""How many cards and tokens are printed, for `{{ deck.ID.count }}` and `{{ tokens.ID.count }}`."""

from generator.diagnostics import AlreadyReported, Problem, suggest
from generator.load.context import Part
from generator.load.fields.shapes import Fields, is_sound
from generator.load.resolve.catalogue import Catalogue, DeckList
from generator.load.resolve.guard import ForTheGm
from generator.model.secrets import GM

COUNTED = ("deck", "tokens")


def look_up_count(section: str, path: str, catalogue: Catalogue) -> str:
    """`section` is one of `COUNTED`, and `path` the rest of the look-up."""
    name, _, part = path.partition(".")
    figures = _deck_figures(name, catalogue) if section == "deck" else _token_figures(name, catalogue)
    if part not in figures:
        hint = f"Write it like {{{{ {section}.{name}.count }}}}."
        raise Problem(f"`{section}.{name}` has no `{part}`" if part else "this look-up is not complete", hint)
    return str(figures[part])


def named_decks(name: str, catalogue: Catalogue) -> dict[str, DeckList]:
    """The deck that prose names. A split deck's own id stands for all of its decks."""
    decks = {one: deck for one, deck in catalogue.decks.items() if name in (one, deck.source)}
    if not decks:
        if Part.DECKS in catalogue.context.faulty:
            raise AlreadyReported
        known = [*catalogue.decks, *(deck.source for deck in catalogue.decks.values())]
        raise Problem(f"there is no deck `{name}`", suggest(name, known, "Add it under `decks` in prints.yaml."))
    _check_reader(name, name in catalogue.guard.decks, catalogue)
    return decks


def _deck_figures(name: str, catalogue: Catalogue) -> dict[str, int]:
    """The players' copy counts none of the GM's cards."""
    guard, decks = catalogue.guard, named_decks(name, catalogue)
    counts_all = guard.audience == GM or name in guard.decks
    each = 0
    for deck in (deck for one, deck in decks.items() if counts_all or one not in guard.decks):
        keys = (key for key in deck.keys if counts_all or guard.shows_entry(key))
        each += deck.given.get("blanks", 0) + sum(catalogue.read[kind][one].get("copies", 1) for kind, one in keys)
    return {"count": each * next(iter(decks.values())).given.get("copies", 1), "each": each}


def _token_figures(name: str, catalogue: Catalogue) -> dict[str, int]:
    prints = catalogue.prints
    if prints is None or prints.failed:
        raise AlreadyReported
    declared: Fields = prints.get("tokens", Fields(prints.place))
    if name not in declared and not declared.failed:
        raise Problem(f"there are no tokens `{name}`", suggest(name, declared, "Add them to `tokens` in prints.yaml."))
    if name not in declared or not is_sound(declared[name]):
        raise AlreadyReported
    _check_reader(name, declared[name].get("audience") == GM, catalogue)
    return {"count": sum(face.get("copies", 1) for face in declared[name]["faces"])}


def _check_reader(name: str, is_for_gm: bool, catalogue: Catalogue) -> None:
    if is_for_gm and not catalogue.guard.is_inside:
        hint = "Move this into a `> [!GM]` block, or give what it stands in `audience: gm`."
        raise ForTheGm(f"`{name}` is for the GM, and everyone sees this", hint)
