"""Checks that some font can draw every character, since a typesetter would quietly borrow a system font."""

import html
import re
import unicodedata
from collections.abc import Iterable
from functools import cache

from generator.load.context import Context
from generator.load.files.nodes import Scalar
from generator.model.look import Font, bundled_fonts

# The fallback font has all of these, so most games need no font opened to be checked.
UNUSUAL = re.compile(r"[^\t\n -~\xa0-\u017f–—‘’‚“”„•…−≤≥←→€™]")
_LINK_TARGET = re.compile(r"\]\((?:<[^<>\n]{1,300}>|[^\s()]{1,300}(?=[\s)]))")


def note(node: Scalar, context: Context) -> None:
    """Keeps text with unusual characters for `check`, which runs once the fonts are known."""
    text = html.unescape(node.text)
    if not (text.isascii() and text.isprintable()) and UNUSUAL.search(text):
        context.unusual.append((node, context.owner))


@cache
def characters(font: Font) -> frozenset[int]:
    with font.opened() as file:
        return frozenset(code for code in file.getBestCmap() or () if code >= ord(" "))  # Some list a blank for NUL.


def missing(text: str, own_fonts: Iterable[Font]) -> list[str]:
    fonts = [*own_fonts, *reversed(bundled_fonts())]
    return [
        character
        for character in dict.fromkeys(UNUSUAL.findall(text))
        if not _invisible(character) and not any(ord(character) in characters(font) for font in fonts)
    ]


def _invisible(character: str) -> bool:
    return unicodedata.category(character) == "Cf" or "\ufe00" <= character <= "\ufe0f"


def describe(lacking: list[str]) -> str:
    named = [f"{c if c.isprintable() else 'a control character'} (U+{ord(c):04X})" for c in lacking[:5]]
    return ", ".join(named) + (f" and {len(lacking) - 5} more" if len(lacking) > 5 else "")


def _without_paths(text: str, paths: Iterable[str]) -> str:
    """The paths of files and the targets of links are not printed, so they need no font."""
    for path in paths:
        text = text.replace(path, "")
    return _LINK_TARGET.sub("", text)


def check(context: Context, own_fonts: Iterable[Font], how_to_add: str, for_print: bool = True) -> None:
    """Reports the characters that no font has. Without `for_print`, only control characters: a browser has fonts."""
    paths = sorted(filter(UNUSUAL.search, context.folder.typed_paths), key=len, reverse=True)
    for node, owner in context.unusual:
        lacking = missing(html.unescape(_without_paths(node.text, paths)), own_fonts)
        if lacking := [character for character in lacking if for_print or unicodedata.category(character) == "Cc"]:
            where = f", used in “{owner}”" if owner else ""
            hint = how_to_add if lacking[0].isprintable() else "Delete it."
            context.report.error(f"no font has {describe(lacking)}{where}", node.find(lacking[0]), hint)
