"""Parse a PO file into polib's entries.

polib's own parser reads line by line, and refuses or misreads much that msgfmt takes: `#note`, two strings on a line,
a comment after a string, octal escapes, and characters such as U+2028 that Python counts as line ends.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

import polib

from generator.diagnostics import Problem
from generator.load.files.folder import Source

_TOKEN = re.compile(
    r"""
      (?P<space>\s+|\\\n|\#~\|[^\n]*)
    | (?P<prefix>\#[~|])
    | (?P<comment>\#[^\n]*)
    | (?P<keyword>msgstr\s*\[\s*[0-9]+\s*\]|(?:domain|msgctxt|msgid_plural|msgid|msgstr)\b)
    | (?P<string>"(?:[^"\\\n]|\\.)*+")
    | (?P<other>.)
    """,
    re.VERBOSE | re.DOTALL,
)
_ESCAPE = re.compile(r"(?P<bytes>(?:\\[0-7]{1,3}|\\x[0-9A-Fa-f]{1,2})+)|\\(?P<letter>.)", re.DOTALL)
_LETTERS = dict(zip('ntrbfva"\\', '\n\t\r\b\f\v\a"\\', strict=True)) | {"\n": ""}
_STARTS = ("domain", "msgctxt", "msgid")
# The keywords that may come after each. `msgstr[` stands for a plural form with any number.
_NEXT = {
    "": _STARTS,
    "domain": _STARTS,
    "msgctxt": ("msgid",),
    "msgid": ("msgid_plural", "msgstr"),
    "msgid_plural": ("msgstr[",),
    "msgstr": _STARTS,
    "msgstr[": ("msgstr[", *_STARTS),
}
_HINT = 'Each text is a msgctxt, a msgid and a msgstr, between straight quotation marks. Write one inside as \\".'


@dataclass
class _Statement:
    """A comment, or a keyword with its strings. `prefix` is `#~` in an obsolete entry, and `#|` in a previous text."""

    keyword: str
    line: int
    prefix: str
    strings: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        return "".join(self.strings)


class Parsed(NamedTuple):
    """An entry, with the line of each of its keywords, counted from 0."""

    entry: polib.POEntry
    lines: dict[str, int]


def parse(source: Source) -> list[Parsed]:
    """Give every entry of the file, including the header, whose `msgid` is empty."""
    found: list[Parsed] = []
    comments: list[_Statement] = []
    last = ""
    for statement in _statements(source):
        if statement.keyword == "#" or statement.prefix == "#|":
            comments.append(statement)
            continue
        keyword = re.sub(r"\s*\[.*", "[", statement.keyword, flags=re.DOTALL)
        if keyword not in _NEXT[last] or not statement.strings:
            raise Problem("this line is out of place in a PO file", _HINT, source.place(statement.line))
        if keyword != "domain":
            if keyword in _STARTS and last != "msgctxt":
                found.append(Parsed(polib.POEntry(obsolete=statement.prefix == "#~"), {}))
            if keyword != "msgstr[":
                setattr(found[-1].entry, keyword, statement.text)
            found[-1].lines[keyword] = statement.line
            _add_comments(found[-1].entry, comments)
            comments = []
        last = keyword
    if found:
        # A translator's note at the end of the file has no entry after it, and would be lost.
        _add_comments(found[-1].entry, [one for one in comments if one.keyword == "#" and one.text[:1] not in ",:."])
    return found


def _statements(source: Source) -> list[_Statement]:
    found: list[_Statement] = []
    for kind, text, line, prefix in _tokens(source):
        if kind == "comment":
            found.append(_Statement("#", line, "", [text[1:]]))
        elif kind == "keyword":
            found.append(_Statement(text, line, prefix))
        elif found and found[-1].keyword != "#" and found[-1].prefix == prefix:
            found[-1].strings.append(_ESCAPE.sub(_unescaped, text[1:-1]))
        else:
            raise Problem("this line is out of place in a PO file", _HINT, source.place(line))
    return found


def _tokens(source: Source) -> Iterator[tuple[str, str, int, str]]:
    """Yield the kind, text, line and prefix of each comment, keyword and string."""
    line, prefix = 0, ""
    for token in _TOKEN.finditer(source.text):
        kind, text = token.lastgroup or "other", token[0]
        if kind == "other":
            raise Problem("this line is not in the form of a PO file", _HINT, source.place(line))
        if kind == "prefix":
            prefix = text
        elif kind != "space":
            yield kind, text, line, prefix
        elif "\n" in text:
            prefix = ""
        line += text.count("\n")


def _unescaped(escape: re.Match[str]) -> str:
    """An escape that means nothing, such as Markdown's `\\*`, stays as it was typed."""
    if escape["letter"]:
        return _LETTERS.get(escape["letter"], escape[0])
    with suppress(ValueError):
        codes = escape["bytes"].split("\\")[1:]
        return bytes(int(code[1:], 16) if code[0] == "x" else int(code, 8) for code in codes).decode()
    return escape[0]


def _add_comments(entry: polib.POEntry, comments: list[_Statement]) -> None:
    notes, extracted = [entry.tcomment] if entry.tcomment else [], [entry.comment] if entry.comment else []
    for comment in comments:
        mark, rest = comment.text[:1], comment.text[1:].strip()
        if comment.keyword == "msgid":
            entry.previous_msgid = comment.text
        elif comment.keyword != "#":
            continue
        elif mark == ",":
            entry.flags += rest.replace(",", " ").split()
        elif mark == ":":
            entry.occurrences += [(file, line) for file, _, line in (one.rpartition(":") for one in rest.split())]
        elif mark == ".":
            extracted.append(rest)
        else:
            notes.append(comment.text.removeprefix(" ").rstrip())
    entry.tcomment, entry.comment = "\n".join(notes), "\n".join(extracted)
