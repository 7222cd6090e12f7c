"""A game's names from A to Z."""

from itertools import groupby

from generator.model.game import Game
from generator.model.names import filing_key, initial, sort_key
from generator.outputs.site import paths
from generator.outputs.site.structure import Pointer, pointer, texts


def index(game: Game) -> list[tuple[str, list[Pointer]]]:
    """Each letter, with the links that are filed under it."""
    pointers = [pointer(game, address) for address, _ in texts(game)]
    pointers += [
        Pointer(alias, paths.href(entry.address), game.words("alias-of", name=entry.name))
        for kind, entries in game.entries.items()
        if game.kinds[kind].listed
        for entry in entries.values()
        for alias in entry.aliases
        if sort_key(alias) != sort_key(entry.name)
    ]

    def letter(one: Pointer) -> str:
        first = initial(filing_key(one.label, game.language), game.language)
        return first if first.isalpha() else "0–9"

    ordered = sorted(
        pointers, key=lambda one: (letter(one).isalpha(), filing_key(one.label, game.language), one.context)
    )
    return [(first, list(group)) for first, group in groupby(ordered, letter)]
