"""Where things are in a game's output folder. These paths are a promise: people bookmark and print them."""

import re
import sys
from dataclasses import dataclass, replace
from urllib.parse import quote

from generator.model.game import Game
from generator.model.prints import Deck, Form, Print, Tokens
from generator.model.sizes import Paper
from generator.model.text import Address

ON_WINDOWS = sys.platform == "win32"
_DEVICE = re.compile(r"(con|prn|aux|nul|(com|lpt)[0-9¹²³])(\..*)?", re.IGNORECASE)


def is_reserved(name: str) -> bool:
    """Whether Windows takes a file's or folder's name for that of a device, as it does `con.html`."""
    return bool(_DEVICE.fullmatch(name))


def file_stem(name: str) -> str:
    """An id as the name of a file or folder. Where it can be one as it stands, its released address is kept."""
    return f"{name}_" if ON_WINDOWS and is_reserved(name) else name


def site_path(address: Address) -> tuple[str, str]:
    """The page that shows something, and its anchor there (empty for the whole page)."""
    own, group = file_stem(address.id), file_stem(address.group)
    return {
        "entry": (f"entries/{group}/{own}.html", ""),
        "table": (f"tables/{own}.html", ""),
        "row": (f"tables/{group}.html", address.id),
        "roll": (f"rolls/{own}.html", ""),
        "chapter": (f"rules/{own}.html", ""),
        "heading": (f"rules/{group}.html", address.id),
    }[address.type]


def web_address(game: Game, address: Address | None) -> str:
    """Where something will be once the site is published. Empty if the game has no `url`."""
    if not game.url or address is None:
        return game.url
    page, anchor = site_path(address)
    return game.url + quote(page) + (f"#{quote(anchor)}" if anchor else "")


@dataclass(frozen=True)
class Download:
    """A PDF, in any paper size. `part` is the part of the build that makes it; `source` is None for the book.

    The rest is for the Print page. `stock` and `finish` end the keys of words, after `stock-` and `finish-`. `count`
    says how many pieces it has. One that is `secret` is offered behind a warning, and one that `leads` comes first.
    """

    stem: str
    name: str
    part: str
    source: Print | None = None
    filled: bool = False
    stock: str = "paper"
    finish: str = ""
    count: str = ""
    secret: bool = False
    leads: bool = False
    has_own_size: bool = False

    def path(self, paper: Paper) -> str:
        return f"{self.stem}.pdf" if self.has_own_size else f"{self.stem}-{paper.id}.pdf"


def downloads(game: Game) -> list[Download]:
    found = [
        Download("rulebook", game.words("rulebook"), "book"),
        Download("rulebook-booklet", game.words("booklet"), "book", finish="booklet"),
    ]
    if game.book.size:
        found.insert(0, replace(found[0], has_own_size=True))
    for one in game.prints.values():
        count = game.words(one.count_word, count=one.count) if one.count_word else ""
        finish = "shapes" if isinstance(one, Deck | Tokens) and one.shape in ("circle", "hexagon") else one.finish
        blank = Download(f"{one.folder}/{one.id}", one.name, one.folder, one, stock=one.stock, finish=finish)
        found.append(replace(blank, count=count, secret=one.is_secret, leads=one.leads))
        if isinstance(one, Form) and one.filled:
            name = game.words("filled", name=one.name)
            found.append(
                replace(blank, stem=f"{blank.stem}-filled", name=name, filled=True, secret=one.fills_in_secrets)
            )
    return found
