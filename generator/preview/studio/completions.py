"""All that can be written inside `[[ ]]` and `{{ }}`, for the text editor to offer."""

from collections import Counter
from collections.abc import Iterator, Mapping

from generator.model.game import Game
from generator.model.prints import Deck, Tokens
from generator.preview.snapshots import Snapshot, Snapshots
from generator.preview.studio.notes import View

_LONGEST_DETAIL = 60
# What to write, the name to show for it, and what it is or gives.
_Offer = tuple[str, str, str]


def completions_view(snapshots: Snapshots, snapshot: Snapshot, query: Mapping[str, str]) -> View:
    def views(offers: Iterator[_Offer]) -> list[View]:
        return [{"text": text, "name": name, "detail": detail[:_LONGEST_DETAIL]} for text, name, detail in offers]

    game = snapshot.newest_game
    return {"links": views(_links(game)) if game else [], "lookUps": views(_look_ups(game)) if game else []}


def _links(game: Game) -> Iterator[_Offer]:
    """An id has its prefix only where something else has the same id."""
    uses = Counter(address.id for address in game.names)
    for address, name in game.names.items():
        sort = game.kinds[address.group].name if address.type == "entry" else address.type.capitalize()
        yield address.id if uses[address.id] == 1 else str(address), name, sort


def _look_ups(game: Game) -> Iterator[_Offer]:
    yield from ((f"values.{name}", name, text) for name, text in game.values.items())
    about = {"title": game.title, "version": game.version, "tagline": game.tagline, "length": game.length}
    about["players"] = str(game.players or "")
    yield from ((f"game.{name}", f"The game's {name}", text) for name, text in about.items() if text)
    for one in game.prints.values():
        section = "deck" if isinstance(one, Deck) else "tokens" if type(one) is Tokens else ""
        if section and section not in game.kinds:
            yield f"{section}.{one.id}.count", one.name, "How many"
    for roll in game.rolls.values():
        yield from ((f"odds {roll.id} : {row.id}", f"{roll.name}: {row.name}", "Chance") for row in roll.outcomes)
        if not roll.repeat:
            yield f"mean {roll.id}", roll.name, "Average"
    for kind, entries in game.entries.items():
        for entry in entries.values():
            for field, fact in entry.facts.items():
                yield f"{kind}.{entry.id}.{field}", f"{entry.name}: {field}", fact.prose.plain
