"""A workbook cell's bold and italic characters, as Markdown."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby

# Some characters of a cell, and their style: "", "b", "i" or "bi".
Run = tuple[str, str]
# Marks would break these lines: `[!GM]` and the like, fences, tables, rules, comments, and marked-up ones.
_LEFT_PLAIN = re.compile(r"^[>\s]*(?:!?\[|```|~~~|\||[-=*_ ]{3,}$)|\[!|<!--|-->|%%|\*\*|__|\\")
_BLOCK_START = re.compile(r"(?:[>\s]|(?:[-*+]|\d+[.)]|#+)\s)*")
# A look-up, link, icon or piece of code takes one style throughout.
_PIECE = re.compile(r"\{\{.{0,300}?\}\}|!?\[\[.{0,300}?\]\]|!?\[[^\]]{0,300}\]\([^)]{0,300}\)|:[\w-]{1,99}:|`[^`]*`|.")


def emphasised(text: str, runs: Sequence[Run]) -> str:
    """`text` with its runs marked as bold and italic."""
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
    pieces = [(piece[0], tags[piece.start()]) for piece in _PIECE.finditer(line, start)]
    bold_or_not = []
    for is_bold, group in groupby(pieces, key=lambda piece: "b" in piece[1]):
        by_slant = groupby(group, key=lambda piece: "i" in piece[1])
        inner = [("".join(words for words, _ in run), is_italic) for is_italic, run in by_slant]
        bold_or_not.append((_joined(inner, "_"), is_bold))
    return line[:start] + _joined(bold_or_not, "**")


def _joined(runs: list[tuple[str, bool]], mark: str) -> str:
    """The runs, with `mark` round those that are true. They alternate with those that are false.

    Markdown ignores a mark with a letter on its outer side, so such a letter is written as a character reference.
    """
    parts = []
    for number, (text, is_marked) in enumerate(runs):
        if is_marked:
            words = text.rstrip()
            parts.append(mark + words + mark + text[len(words) :])
            continue
        if number and runs[number - 1][0][-1].strip():
            text = re.sub(r"^[^\W_]", _as_reference, text)
        parts.append(re.sub(r"[^\W_]$", _as_reference, text) if number + 1 < len(runs) else text)
    return "".join(parts)


def _as_reference(letter: re.Match[str]) -> str:
    return f"&#{ord(letter[0])};"
