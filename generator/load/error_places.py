"""Moves a problem that typesetting found from the top of a file to the line that causes it.

A job is cached without places, so it can only name the chapter, the handout or the card that it was making, and quote
the author's `words`. Here those words are looked for in the game's files.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import accumulate
from pathlib import Path, PurePosixPath

from generator.diagnostics import Diagnostic, Place, Problem, Report
from generator.load.context import Context
from generator.load.files.folder import Folder, Source, folded
from generator.load.files.nodes import Mapping
from generator.load.game import is_game, named_encoding

_WORD = re.compile(r"[^\W_]+")
_MOST_WORDS = 24
# Letters in a row that must match: to be sure of a line, and to prefer it to the top of the file.
_SURE, _LIKELY = 16, 4
_PROSE = (".md", ".yaml", ".yml")
_FOLDERS = ("rules", "handouts", "entries")


class _Searchable:
    """A file without its spaces and punctuation, which Markdown and typesetting both change."""

    def __init__(self, source: Source, first_line: int = 0) -> None:
        lines = ["".join(_words(line)) for line in source.lines]
        self.source, self.letters = source, "".join(lines)
        self.starts = [0, *accumulate(map(len, lines))]
        self.first = self.starts[min(first_line, len(lines))]

    def match(self, words: Sequence[str]) -> tuple[int, Place]:
        """How many letters from the start of `words` stand together in the file, and where."""
        length, at = 0, 0
        for wanted in accumulate(words):
            if (found := self.letters.find(wanted, self.first)) < 0 and (found := self.letters.find(wanted)) < 0:
                break
            length, at = len(wanted), found
        line = bisect_right(self.starts, at, hi=len(self.source.lines)) - 1
        passed = at - self.starts[line]
        for word in _WORD.finditer(self.source.lines[line]):
            if (passed := passed - len(word[0].casefold())) < 0:
                return length, self.source.place(line, word.start())
        return length, self.source.place(line)


def _words(text: str) -> list[str]:
    return [word.casefold() for word in _WORD.findall(text)]


def _prose_files(folder: Folder, directory: str = "") -> Iterator[str]:
    for child in folder.names(directory):
        name = f"{directory}/{child}".lstrip("/")
        if name.lower().endswith(_PROSE):
            yield name
        elif (directory or name in _FOLDERS) and not (folder.root / name).is_symlink():
            yield from _prose_files(folder, name)


def _line_with(text: str, files: Sequence[_Searchable]) -> Place | None:
    """The line that has the text. Its first words may be ones that rulepress added, such as a table's heading."""
    words = _words(text)[:_MOST_WORDS]
    matches = []
    for start in range(len(words)):
        matches.append(best := max((file.match(words[start:]) for file in files), key=lambda match: match[0]))
        if best[0] >= _SURE:
            break
    length, place = max(matches, key=lambda match: match[0], default=(0, None))
    return place if length >= _LIKELY else None


def _page_limit(context: Context, file: str) -> Place | None:
    """The `pages` key of the handout whose text is in that file."""
    node, place = context.yaml("prints"), None
    for step in ("handouts", folded(PurePosixPath(file).stem), "pages"):
        pairs = {folded(name): pair for name, pair in node.pairs.items()} if isinstance(node, Mapping) else {}
        if step not in pairs:
            return None
        place, node = pairs[step][0].place, pairs[step][1]
    return place


def at_its_cause(note: Diagnostic) -> Diagnostic:
    """The problem at the line that wrote its `words`. One that has none, or is at a spreadsheet's row, is unchanged."""
    is_too_long = " and `pages` allows" in note.message
    if not (note.place and note.place.file.lower().endswith(_PROSE) and (note.words or is_too_long)):
        return note
    path = Path(note.place.file)
    game = next(filter(is_game, path.parents), None)
    folder, file = Folder(game or path.parent), path.relative_to(game or path.parent).as_posix()
    with suppress(Problem, OSError):  # The files have changed since.
        if game:
            folder.encoding = named_encoding(game)
        if is_too_long:
            return replace(note, place=_page_limit(Context(folder, Report()), file) or note.place)
        others = (_Searchable(folder.read_text(name)) for name in (_prose_files(folder) if game else ()))
        files = [_Searchable(folder.read_text(file), note.place.line - 1), *others]
        return replace(note, place=_line_with(note.words, files) or note.place)
    return note
