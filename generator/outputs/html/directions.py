"""Keeps left-to-right text in order on a right-to-left web page. In print, pdf/typesetting/bidi.py does this."""

import re

from markupsafe import Markup

from generator.model.languages import RIGHT_TO_LEFT_LETTER
from generator.model.numerals import LEFT_TO_RIGHT_NUMERALS
from generator.outputs.html.fragments import Tag, parsed

_WORD = re.compile(r"[^\W\d]{2,}")
_LEFT_TO_RIGHT_ISOLATE, _END_OF_ISOLATE = "\u2066", "\u2069"


def with_own_directions(html: str) -> Markup:
    """Mark untranslated paragraphs and lists as left-to-right, and keep ranges, dice and signed numbers in order."""
    page = parsed(html)
    for block in page.find_all("p", "ul", "ol", "pre", "code"):
        words = _WORD.findall(block.text)
        if sum(bool(RIGHT_TO_LEFT_LETTER.match(word)) for word in words) * 3 < len(words):
            block.attributes = {"dir": "ltr"} | block.attributes
    _isolate_numerals(page)
    return page.markup()


def _isolate_numerals(tag: Tag) -> None:
    for number, child in enumerate(tag.children):
        if isinstance(child, str):
            tag.children[number] = LEFT_TO_RIGHT_NUMERALS.sub(f"{_LEFT_TO_RIGHT_ISOLATE}\\g<0>{_END_OF_ISOLATE}", child)
        elif child.name not in ("style", "script", "code", "pre"):
            _isolate_numerals(child)
