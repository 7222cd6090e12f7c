"""Loading games and decks in this process, which is far quicker than running the command."""

from generator.diagnostics import Report
from generator.load.game import load_game
from generator.load.quick_deck import DeckRequest, load_deck
from tests.support import write_game


def loaded(folder, files=None):
    """A game that has nothing wrong with it."""
    report = Report()
    game = load_game(folder if files is None else write_game(folder, files), report)
    assert not list(report), "\n".join(map(str, report))
    return game


def problems(folder, files=None):
    report = Report()
    game = load_game(folder if files is None else write_game(folder, files), report)
    assert (game is None) == report.failed
    return list(report)


def only(found, severity="error"):
    assert [one.severity for one in found] == [severity], "\n".join(map(str, found))
    assert found[0].hint and found[0].place
    return found[0]


def read_deck(path, content=None, **request):
    """Each card's copies and plain fields (or None, after errors), and the diagnostics."""
    if content is not None:
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    report = Report()
    deck = load_deck(DeckRequest(path, **request), report)
    assert (deck is None) == report.failed
    entries = deck.game.entries["card"].values() if deck else ()
    cards = [{name: fact.prose.plain for name, fact in one.facts.items()} | {"copies": one.copies} for one in entries]
    return cards if deck else None, list(report)


def cards(path, content=None, **request):
    read, found = read_deck(path, content, **request)
    assert not found, "\n".join(map(str, found))
    return read
