"""Reads and replaces the whole text of one of a game's files, keeping its encoding and its line endings."""

import re
from difflib import SequenceMatcher
from pathlib import Path, PurePosixPath

from generator.diagnostics import Problem
from generator.load.files.folder import LITTER
from generator.load.game import named_encoding
from generator.pipeline.output_folder import MANIFEST
from generator.preview.editing.drafts import Drafts, Files

SUFFIXES = (".md", ".markdown", ".yaml", ".yml", ".json", ".csv", ".tsv", ".txt", ".po", ".css", ".svg")
_LINE = re.compile(r"([^\r\n]*)(\r\n|[\r\n]|\Z)")


class TextFile:
    """`name` is a path in the game's folder, from a page. The file need not exist, and the game may have errors."""

    def __init__(self, game: Path, name: str) -> None:
        _check_name(game, name)
        self.name, self._drafts = name, Drafts.empty(game)
        self._drafts.folder.encoding = named_encoding(game)
        self.exists = self._drafts.folder.has(name)
        if self.exists:
            self._drafts.folder.read_text(name)

    @property
    def before(self) -> dict[str, bytes]:
        """The file's bytes under its name, or nothing if there is no such file."""
        return self._drafts.files

    @property
    def text(self) -> str | None:
        """The text with `\\n` for every line ending, as a browser holds it. None if there is no such file."""
        return re.sub(r"\r\n?", "\n", self._drafts.text(self.name)) if self.exists else None

    def with_text(self, text: str) -> Files:
        return self._drafts.rewritten(self.name, lambda old: _with_endings_of(old, text))


def _check_name(game: Path, name: str) -> None:
    steps = name.split("/")
    if any(not step or LITTER.search(step) or re.search(r'[\\:*?"<>|\x00-\x1f]', step) for step in steps):
        raise Problem(f"`{name[:80]}` cannot be a file of the game", "Use a plain name, such as rules/02-combat.md.")
    if len(name.encode(errors="replace")) > 240:
        raise Problem("this file's name is too long", "Use a shorter one.")
    if not name.lower().endswith(SUFFIXES):
        raise Problem(f"`{name}` is not a text file", f"The studio opens {', '.join(SUFFIXES)}.")
    if any((game / folder / MANIFEST).exists() for folder in PurePosixPath(name).parents[:-1]):
        raise Problem(f"`{name}` is in an output folder", "The next build would replace it.")


def _with_endings_of(old: str, new: str) -> str:
    """`new`, in which each unchanged line keeps the ending that it has in `old`, and the others get the first one."""
    if "\r" not in old:
        return re.sub(r"\r\n?", "\n", new)
    before, after = _LINE.findall(old), _LINE.findall(new)
    endings = [ending and before[0][1] for _, ending in after]
    matcher = SequenceMatcher(None, [line for line, _ in before], [line for line, _ in after])
    for old_start, new_start, count in matcher.get_matching_blocks():
        for offset in range(count):
            if endings[new_start + offset] and before[old_start + offset][1]:
                endings[new_start + offset] = before[old_start + offset][1]
    return "".join(line + ending for (line, _), ending in zip(after, endings, strict=True))
