"""Rewrites of our HTML that avoid WeasyPrint's faults. Users' text is escaped, so never matches."""

import re
import unicodedata

_LIST_START = re.compile(r'<ol start="(\d+)"')
_SPACE_BEFORE = re.compile(r'(?<=[^\s>]) (<(?:strong|em|a href="#[^>]*)>)')
_TITLE = re.compile(r'(<\w+ class="(?:back-)?title)("[^<>]*>([^<]+))')
_ACCENT_ABOVE = re.compile("[\u0300-\u0314]")


def prepared(document: str) -> str:
    # A line can end early before emphasis or a link. It does not when the space is inside.
    document = _SPACE_BEFORE.sub(r"\1 ", document)
    return _TITLE.sub(_with_room_for_accents, _LIST_START.sub(_numbered_from, document))


def _with_room_for_accents(title: re.Match[str]) -> str:
    """Titles are set tight, and a line does not grow for the accents that stand above its capitals."""
    is_accented = _ACCENT_ABOVE.search(unicodedata.normalize("NFD", title[3]))
    return f"{title[1]} accented{title[2]}" if is_accented else title[0]


def _numbered_from(tag: re.Match[str]) -> str:
    """WeasyPrint would number every list from 1, and hang long numbers outside it."""
    start = int(tag[1])
    return f'{tag[0]} style="counter-reset:list-item {start - 1};padding-left:{0.7 + 0.6 * len(str(start + 9)):.1f}em"'
