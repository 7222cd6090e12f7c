"""What a preview for the players says of a game's problems, since those quote the game's files."""

import contextlib
import re
from dataclasses import replace
from pathlib import Path

from generator.diagnostics import Diagnostic
from generator.load import limits
from generator.load.tabular.spreadsheets import LIST_SUFFIXES, TEXT_SUFFIXES, WORKBOOK_SUFFIXES
from generator.preview.watching import Listing

_MARKING = re.compile(
    rb"(?i)\b(?:[gd]m(?![a-z])|game.?master|keeper|referee|aud[a-z]*ce|secre|spoil|draft|publish|privat)"
)
_WHERE_TO_LOOK = "The terminal shows it. So does this page, with `serve --audience gm` or `serve --edit`."


def may_have_secrets(files: Listing) -> bool:
    """For a game that does not load: whether any file has a word that could mark a secret, or cannot be searched."""
    for path in (Path(str(name)) for name, *details in files if details):
        if path.suffix.lower() in WORKBOOK_SUFFIXES or path.is_symlink():
            return True
        if path.suffix.lower() in (".md", ".markdown", *LIST_SUFFIXES, *TEXT_SUFFIXES) and path.is_file():
            with contextlib.suppress(OSError), path.open("rb") as file:
                if _MARKING.search(file.read(limits.TEXT_BYTES).replace(b"\0", b"")):
                    return True
    return False


def without_details(note: Diagnostic) -> Diagnostic:
    """For one from the loader, whose message, hint and even file name can come from a secret."""
    message = f"the game has {'an error' if note.severity == 'error' else 'a warning'}, which may quote a secret"
    return Diagnostic(note.severity, message, None, _WHERE_TO_LOOK)


def without_excerpt(note: Diagnostic) -> Diagnostic:
    """For one from making the players' copy. Only its line of the file can hold a secret, beside what is at fault."""
    return replace(note, place=note.place and replace(note.place, source=""))
