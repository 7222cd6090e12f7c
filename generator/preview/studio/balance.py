"""The Balance page: a deck's cards counted by their fields. It reads the audience's copy, so it shows no secret."""

from collections.abc import Mapping

from generator.diagnostics import Problem
from generator.model.tallies import as_json, piles
from generator.preview.snapshots import Snapshot, Snapshots
from generator.preview.studio.notes import View


def balance_view(snapshots: Snapshots, snapshot: Snapshot, query: Mapping[str, str]) -> View:
    """`deck` is by default the first. Without `by`, or if the deck has no such field, it gives the usual ones."""
    if not snapshot.game:
        raise Problem("the game has errors", "Mend them and save.")
    every, words = piles(snapshot.game), snapshot.game.words
    if not every:
        raise Problem("there are no cards to count", "Add some, and they are counted here.")
    pile, by = every.get(query.get("deck", "")) or next(iter(every.values())), query.get("by", "")
    tallies = [pile.tally(by, words)] if by in pile.fields else pile.usual_tallies(words)
    return {
        "decks": [{"id": one.id, "name": one.name} for one in every.values()],
        "paths": list(pile.fields),
        "deck": as_json(pile, tallies),
    }
