"""Where the shipped games, templates, fonts and icons are, in a checkout or an installed package."""

import mmap
import re
from bisect import bisect_left
from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries these folders inside the package; a checkout has them beside it.
_ROOT = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

CODE = _PACKAGE
GAMES = _ROOT / "content"
TEMPLATES = _ROOT / "templates"
FONTS = _ROOT / "fonts"

_ICON = re.compile(rb'"([\w-]+)": \{\s*"body": ".*? d=\\"([^\\]*)')


@cache
def icon_authors() -> dict[str, list[str]]:
    """Every icon's name, with who drew it."""
    rows = (TEMPLATES / "icons" / "authors.tsv").read_text("utf-8").splitlines()[1:]
    return {name: authors.split() for name, authors in (row.split("\t") for row in rows)}


@cache
def _icons() -> mmap.mmap:
    with (TEMPLATES / "icons" / "game-icons.json").open("rb") as file:
        return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)


def _icon_after(offset: int) -> tuple[str, str]:
    """The name and path of the first icon after that byte of the file. Past the last, a name that sorts after all."""
    found = _ICON.search(_icons(), offset)
    return (found[1].decode(), found[2].decode()) if found else ("~", "")


@cache
def icon_path(name: str) -> str:
    """An icon's SVG path data, drawn in a square of 512 units. The file is 6 MB and sorted, so it is only bisected."""
    found, path = _icon_after(bisect_left(range(len(_icons())), (name, ""), key=_icon_after))
    if found != name:
        raise KeyError(name)
    return path


def theme_names() -> list[str]:
    return sorted(path.parent.name for path in TEMPLATES.glob("themes/*/theme.yaml"))
