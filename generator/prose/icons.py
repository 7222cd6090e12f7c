"""How an icon is typed: `:name:` or `:name(2):`. The parser, `deck --card-layout` and translations all use this."""

import re
from collections.abc import Callable, Iterator

from generator.model.text import Node

# A name has a letter before any hyphen, so `1:30:00` has none.
_NAME = r"(?:[dD][fF]\+[0-9]|(?=[0-9]{0,60}[A-Za-z])[A-Za-z0-9-]{1,80})"
_NUMBER = r"\(([^():\n]{0,80})\)"
_ICON = re.compile(rf":({_NAME})(?:{_NUMBER})?:")
NUMBERED_ICON = re.compile(rf":({_NAME}){_NUMBER}:")
# Names that share their colons, as in `Cost:two:hearts:`. Only the loader knows which of them are icons.
ICON_CHAIN = re.compile(rf":({_NAME}(?::{_NAME}){{0,20}}):")


def find_icons(text: str, is_icon: Callable[[re.Match[str]], object]) -> Iterator[re.Match[str]]:
    """Each `:name:` that `is_icon` accepts. The closing colon of one that it refuses may open the next."""
    position = 0
    while found := _ICON.search(text, position):
        position = found.end() - 1
        if is_icon(found):
            position = found.end()
            yield found


def is_unsure(found: re.Match[str]) -> bool:
    """Whether this may be ordinary text: it touches a word or a number, has a capital, or is a chain of names."""
    neighbours = found.string[found.start() - 1 : found.start()] + found.string[found.end() : found.end() + 1]
    return bool(re.search(r"\w", neighbours) or re.search(r"[A-Z:]", re.sub(r"^dF(?=[-+0-9])", "", found[1])))


def with_icons(text: str, icon_for: Callable[[str, str | None], Node | None]) -> Iterator[Node | str]:
    """The text, with each icon replaced by what `icon_for` gives for its lower-case name and number, if anything."""
    position = 0
    for found in find_icons(text, lambda found: icon_for(found[1].lower(), found[2])):
        yield from filter(None, (text[position : found.start()], icon_for(found[1].lower(), found[2])))
        position = found.end()
    if rest := text[position:]:
        yield rest
