"""The paths of the site's pages, and links between them.

Templates write `href="~/contents.html"`, where `~/` is the game's folder, and `made_relative` fills it in. A game's own
text cannot imitate that, since its quotation marks are always escaped.
"""

from functools import lru_cache
from urllib.parse import quote

from generator.model.text import Address
from generator.outputs.addresses import file_stem, site_path

HOME = "index.html"
CONTENTS = "contents.html"
CARDS = "cards.html"
ODDS = "odds.html"
GLOSSARY = "glossary.html"
INDEX = "a-z.html"
DOWNLOADS = "downloads.html"
CREDITS = "credits.html"
SHEETS = "sheets.html"
DATA = "game.json"


def kind_page(kind: str) -> str:
    return f"kinds/{file_stem(kind)}.html"


def handout_page(handout: str) -> str:
    return f"reference/{file_stem(handout)}.html"


def sheet_page(sheet: str) -> str:
    return f"play/{file_stem(sheet)}.html"


def sheet_href(sheet: str, entry: str = "") -> str:
    """The link to a sheet's page: blank, or filled in for an entry."""
    return href(sheet_page(sheet)) + (f"?entry={quote(entry)}" if entry else "")


def single_file(game: str) -> str:
    return f"{game}-offline.html"


@lru_cache(maxsize=65536)
def url(target: Address | str) -> str:
    """The address of a thing or a file, from the game's folder."""
    page, anchor = site_path(target) if isinstance(target, Address) else (target, "")
    return quote(page, errors="surrogateescape") + (f"#{quote(anchor)}" if anchor else "")


def href(target: Address | str) -> str:
    return f"~/{url(target)}"


def root_from(path: str) -> str:
    return "../" * path.count("/")


def made_relative(html: str, path: str) -> bytes:
    """The page at `path` as bytes, with each `~/` replaced by the way from there to the game's folder."""
    root, page = root_from(path).encode(), html.encode(errors="replace")
    return page.replace(b' href="~/', b' href="' + root).replace(b' src="~/', b' src="' + root)
