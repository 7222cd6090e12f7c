"""A workbook cell's bold and italic characters, as Markdown."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby

# Some characters of a cell, and the HTML tags that they take: "", "b", "i" or "bi".
Run = tuple[str, str]
# Tags would break these lines: markers such as `[!GM]`, fences, tables, rules and comments.
_LEFT_PLAIN = re.compile(r"^[>\s]*(?:!?\[|```|~~~|\||[-=*_ ]{3,}$)|\[!|<!--|-->|%%")
_BLOCK_START = re.compile(r"(?:[>\s]|(?:[-*+]|\d+[.)]|#+)\s)*")
# A look-up, link, icon or piece of code takes one style throughout.
_PIECE = re.compile(r"\{\{.{0,300}?\}\}|!?\[\[.{0,300}?\]\]|!?\[[^\]]{0,300}\]\([^)]{0,300}\)|:[\w-]{1,99}:|`[^`]*`|.")


def emphasised(text: str, runs: Sequence[Run]) -> str:
    """`text` with its runs marked. Tags are used, since asterisks do not work beside punctuation or within words."""
    tags = [tag for words, tag in runs for character in unicodedata.normalize("NFC", words) if not character.isspace()]
    if len(tags) != sum(not character.isspace() for character in text):
        return text
    remaining = iter(tags)
    return "\n".join(_line(line, remaining) for line in text.split("\n"))


def _line(line: str, remaining: Iterator[str]) -> str:
    """Takes a tag from `remaining` for each character that is not a space."""
    tags: list[str] = []
    for character in line:
        tags.append(next(remaining) if not character.isspace() else tags[-1] if tags else "")
    if _LEFT_PLAIN.search(line):
        return line
    start = found.end() if (found := _BLOCK_START.match(line)) else 0
    parts = [line[:start]]
    for tag, pieces in groupby(_PIECE.finditer(line, start), key=lambda piece: tags[piece.start()]):
        whole = "".join(piece[0] for piece in pieces)
        words = marked = whole.rstrip()
        for letter in tag:
            marked = f"<{letter}>{marked}</{letter}>"
        parts += marked, whole[len(words) :]
    return "".join(parts)
