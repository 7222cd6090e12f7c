"""What a preview for the players says of a game's problems, since those quote the game's files."""

import contextlib
import re
from dataclasses import replace
from pathlib import Path

from generator.diagnostics import Diagnostic
from generator.load import limits
from generator.load.tabular.spreadsheets import LIST_SUFFIXES, TEXT_SUFFIXES, WORKBOOK_SUFFIXES
from generator.model import gm_words
from generator.preview.watching import Listing

_WORD = re.compile(r"[^\W\d_]{2,30}")
# Most games have these words. In YAML and Markdown they mark a secret only when set to a word, as in `players: no`.
_EVERYDAY = re.compile(r"""(?i)\b(players|print)\b(?!["']? *[:=] *["']?[^\W\d])""")
_WHERE_TO_LOOK = "The terminal shows it. So does this page, with `serve --audience gm` or `serve --edit`."


def may_have_secrets(game: Path, files: Listing) -> bool:
    """For a game that does not load: whether a file or its path has a word that could mark a secret.

    So may any file that cannot be searched.
    """
    words: set[str] = set()
    for path in (Path(str(name)) for name, *details in files if details):
        if path.suffix.lower() in WORKBOOK_SUFFIXES or path.is_symlink():
            return True
        if path.suffix.lower() in (".md", ".markdown", *LIST_SUFFIXES, *TEXT_SUFFIXES) and path.is_file():
            with contextlib.suppress(OSError), path.open("rb") as file:
                text = file.read(limits.TEXT_BYTES).replace(b"\0", b"").decode(errors="replace")
                if path.suffix.lower() in (".md", ".yaml"):
                    text = _EVERYDAY.sub("", text)
                words.update(_WORD.findall(f"{str(path).removeprefix(str(game))} {text}"))
    return any(map(_could_mark, words))


def _could_mark(word: str) -> bool:
    return gm_words.of_markup(word) is gm_words.Marking.GM or bool(gm_words.of_setting(word, ["false"]))


def without_details(note: Diagnostic) -> Diagnostic:
    """For one from the loader, whose message, hint and even file name can come from a secret."""
    message = f"the game has {'an error' if note.severity == 'error' else 'a warning'}, which may quote a secret"
    return Diagnostic(note.severity, message, None, _WHERE_TO_LOOK)


def without_excerpt(note: Diagnostic) -> Diagnostic:
    """For one from making the players' copy. Only its line of the file can hold a secret, beside what is at fault."""
    return replace(note, place=note.place and replace(note.place, source=""))
