"""The links from a page to the same page in a game's other languages."""

from typing import NamedTuple

from generator.model.game import Game
from generator.model.languages import own_name
from generator.outputs.site import paths


class Choice(NamedTuple):
    """A link to one language. `address` is its full URL, or empty if the game has no `url`."""

    code: str
    name: str
    href: str
    address: str


def languages(game: Game, page: str) -> list[Choice]:
    """A link to this page in each of the game's languages, its own included. Empty if the game has only one."""
    up, top = ("../../", game.url.removesuffix(f"lang/{game.language}/")) if game.is_translation else ("", game.url)
    found = []
    for code in game.languages:
        folder = "" if code == game.languages[0] else f"lang/{code}/"
        home, path = "" if code == game.language else up + folder, paths.url(page)
        found.append(Choice(code, own_name(code), f"~/{home}{path}", top and top + folder + path))
    return found
