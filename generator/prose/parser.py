"""CommonMark with tables, plus links by id, look-ups, icons, and what other programs add to it."""

import re
from dataclasses import replace
from enum import Enum, auto
from functools import lru_cache

from generator.model.text import Nodes
from generator.prose.comments import Uncommented, without_comments
from generator.prose.passages import Translate
from generator.prose.rules import markdown
from generator.prose.tree import Tree

# On a card, `+ 1 damage`, `> 5: you win` and `# of players` start with a sign, not with a list, quote or heading.
_SIGN = re.compile(r"^(?=\+ +\S|>=? *\d|# +of |[-+*>#]$)", re.MULTILINE)
_MINUS = re.compile(r"^(?=- +\w)", re.MULTILINE)
_BLANK = re.compile(r"^(?=_{3,} *$)", re.MULTILINE)
# Markdown would take the line after a list for more of its last item, and the line after a table for another row.
_AFTER_ITEM = re.compile(
    r"^ *(?:[-+*]|\d{1,9}[.)]) +\S.*\n(?: +\S.*\n)*+(?!(?:[-+*]|\d{1,9}[.)]) )(?=\S)", re.MULTILINE
)
_AFTER_ROW = re.compile(r"^\|.*\n(?=[^|\n]+$)", re.MULTILINE)
# In characters. Many short texts are kept once parsed, and a few long ones.
_SHORT, _LONGEST_KEPT = 2_000, 100_000


class Origin(Enum):
    """What a text was written for. Only a handout keeps the Homebrewery's `\\page` and `\\column`.

    A `FOLDED` handout is a leaflet or a screen, in which `---` ends a panel even with no blank line above it.
    """

    ANY = auto()
    OBSIDIAN = auto()
    HANDOUT = auto()
    FOLDED = auto()


def parse(
    text: str,
    *,
    marks: bool = True,
    breaks: bool = False,
    origin: Origin = Origin.ANY,
    translate: Translate | None = None,
) -> Nodes:
    """With `marks` off it is plain Markdown. With `breaks` on, every new line is kept, as in a spreadsheet cell."""
    if translate or len(text) > _LONGEST_KEPT:
        return _parsed(text, marks, breaks, origin, translate)
    return (_parsed_short if len(text) <= _SHORT else _parsed_long)(text, marks, breaks, origin, None)


def _parsed(text: str, marks: bool, breaks: bool, origin: Origin, translate: Translate | None) -> Nodes:
    parser = markdown(marks, breaks)
    read = without_comments(text, parser) if marks else Uncommented(text)
    text = _with_signs_kept(read.text) if breaks or "\n" not in text else read.text
    if breaks and "\n" in text and "```" not in text:
        text = _AFTER_ROW.sub("\\g<0>\n", _AFTER_ITEM.sub("\\g<0>\n", text))
    keeps_pages = origin in (Origin.HANDOUT, Origin.FOLDED)
    tree = Tree(replace(read, text=text), parser, breaks or origin is Origin.OBSIDIAN, keeps_pages)
    tree.defined["has_panels"] = origin is Origin.FOLDED
    return tree.whole(translate)


# The studio loads the whole game after each change, and nearly all of its texts are the same as before.
_parsed_short = lru_cache(maxsize=4_096)(_parsed)
_parsed_long = lru_cache(maxsize=64)(_parsed)


def _with_signs_kept(text: str) -> str:
    """Escapes signs that Markdown would take for a list, quote or heading. A lone `- 2 gold` is no list."""
    if "```" in text or "[!" in text:
        return text
    if text.count("\n- ") + text.startswith("- ") == 1 or re.search(r"^\+ +\S", text, re.MULTILINE):
        text = _MINUS.sub(r"\\", text)
    return _SIGN.sub(r"\\", _BLANK.sub(r"\\", text))
