"""Compares two editions of a game."""

from collections.abc import Iterator
from dataclasses import replace

from generator.model.audience import for_audience
from generator.model.game import Game
from generator.model.prints import Deck, Form, Print, Slips, Tokens, TuckBox
from generator.model.secrets import GM
from generator.outputs.changes.chances import moved_outcomes, moved_rows
from generator.outputs.changes.contents import Pair, changed, pairs_of
from generator.outputs.changes.found import Change, Changes, MovedOdds
from generator.outputs.changes.looks import look
from generator.outputs.changes.recuts import recuts
from generator.outputs.changes.withheld import Withheld


def compare(old: Game, new: Game, name: str) -> tuple[Changes, Game]:
    """The changes that the games' audience may be told of, and that audience's copy of `new`, to print cards from.

    `old` and `new` still have their secrets. `name` is what to call the old edition if it has no version of its own.
    """
    old_copy, new_copy = for_audience(old), for_audience(new)
    # `for_audience` removes secret fields even for the GM, who should be told when they change.
    after = new if new.audience == GM else new_copy
    withheld = Withheld(new, after)
    before = old if new.audience == GM else for_audience(withheld.marked(old))
    pairs = pairs_of(before, after)
    listed = (one for one in changed(pairs, new.words, withheld.quote) if not _reveals_secret(one, withheld))
    changes = Changes(
        since=old.version if old.version not in ("", new.version) else name,
        old_version=old.version,
        changes=(*listed, *_reprints(before, after)),
        odds=tuple(filter(None, _odds(pairs, before, after))),
        recuts=tuple(recuts(old_copy, new_copy, withheld.hides)),
    )
    return changes, new_copy


def _reveals_secret(change: Change, withheld: Withheld) -> bool:
    """Whether listing this removal would name a section that has moved into a GM's block or chapter."""
    return change.status == "removed" and withheld.hides(None, change.name.rpartition(": ")[2])


def _odds(pairs: dict[str, list[Pair]], old: Game, new: Game) -> Iterator[MovedOdds | None]:
    """For each roll and table that is in both editions, how its odds changed, or None."""
    for sort in ("roll", "table"):
        for was, now in pairs[sort]:
            if was and now:
                ids = [one.id.partition(".")[2] for one in (was, now)]
                if sort == "roll":
                    yield moved_outcomes(old.rolls[ids[0]], new.rolls[ids[1]], new.words)
                else:
                    yield moved_rows(old.tables[ids[0]], new.tables[ids[1]])


def _reprints(old: Game, new: Game) -> Iterator[Change]:
    """The handouts, sheets and other prints that are new or look different. Decks and tokens are in recuts.py."""
    group = new.words("changes-prints")
    for one in new.prints.values():
        was = old.prints.get(one.id)
        if not isinstance(one, Deck | Tokens) and (
            not was or look(_comparable(was, old)) != look(_comparable(one, new))
        ):
            yield Change("print", one.id, group, "changed" if was else "added", one.name, was.name if was else "")


def _comparable(source: Print, game: Game) -> object:
    """The part of a print to compare. For players it leaves out secrets, so that they cannot learn that one changed."""
    match source:
        case TuckBox():
            return replace(source, holds=()), [(deck.size, deck.count, deck.back) for deck in source.holds]
        case Slips() if game.audience != GM:
            return replace(source, secrets=()), [secret.outside for secret in source.secrets]
        case Form() if game.audience != GM and source.fills_in_secrets:
            return replace(source, filled=())
    return source
