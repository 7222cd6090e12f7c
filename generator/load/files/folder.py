"""Access to a game's files, and to nothing outside its folder."""

import os
import re
import unicodedata
from bisect import bisect_right
from collections.abc import Collection, Iterable
from functools import cached_property
from itertools import accumulate
from pathlib import Path

import chardet

from generator.diagnostics import Place, Problem, Report
from generator.load import limits
from generator.load.spelling import Speller
from generator.model.look import Font

LITTER = re.compile(r"^[.~]|^#.*#$|(~|\.bak|\.sw.|\.tmp|^Thumbs\.db|^desktop\.ini)$")
_LONGEST_PATH = 4096
# The one encoding besides Unicode that needs no naming.
_WESTERN = "windows-1252"
_AS_UTF8 = "Save it as UTF-8 (in Excel: CSV UTF-8)"


def folded(name: str) -> str:
    """A file's name in lower case, with its accents as they are typed."""
    return unicodedata.normalize("NFC", name).lower()


class Source:
    """The text of one file, which can turn positions into places. `encoding` is the one that it was read in."""

    def __init__(self, name: str, text: str, allowances: limits.Allowances, encoding: str = "utf-8") -> None:
        self.allowances = allowances
        self.encoding = encoding
        self.name = name
        self.text = text
        self.lines = text.split("\n")

    def place(self, line: int = 0, column: int = 0) -> Place:
        """The place of a line and column, which count from 0 here."""
        if line >= len(self.lines):
            line = len(self.lines) - 1
        return Place(self.name, line + 1, column + 1, self.lines[line])

    def find(self, typed: str, line: int = 0, column: int = 0) -> Place:
        """The first place, at or after a position, where `typed` stands; failing that, the position."""
        start = self._starts[min(line, len(self.lines))] + column
        if (found := self.text.find(typed.partition("\n")[0], start)) < 0:
            return self.place(line, column)
        line = bisect_right(self._starts, found) - 1
        return self.place(line, found - self._starts[line])

    @cached_property
    def _starts(self) -> list[int]:
        return [0, *accumulate(len(line) + 1 for line in self.lines)]


class Folder:
    """A game's folder, through which every file is read.

    `encoding` is that of the files which are not Unicode, if the author has named one. `fonts` are those read so
    far, and `typed_paths` has every path that has been asked for.
    """

    def __init__(self, path: Path, report: Report | None = None) -> None:
        self.path = path
        self.report = report or Report()
        self.root = Path(os.path.realpath(path))
        self.allowances = limits.Allowances()
        self.speller = Speller()
        self.encoding = ""
        self.fonts: list[Font] = []
        self.typed_paths: set[str] = set()
        self._listed: dict[str, list[str]] = {}

    def shown(self, name: str) -> str:
        """A file's path as the user would type it."""
        return str(self.path / name)

    def has(self, name: str) -> bool:
        return os.path.lexists(self._as_stored(name))

    def _as_stored(self, name: str) -> Path:
        """The path with its accents as the disk has them. A Mac stores `ê` as `e` and an accent, even in copies."""
        path = self.root / name
        if not name.isascii() and len(name) < _LONGEST_PATH and not os.path.lexists(path):
            path = self.root
            for step in Path(name).parts:
                forms = (path / unicodedata.normalize(form, step) for form in ("NFC", "NFD"))
                path = next(filter(os.path.lexists, forms), path / step)
        return path

    def locate(self, name: str) -> Path:
        """The real path of a file. Anything that leads outside is refused without being opened."""
        self.typed_paths.add(name)
        name = name.replace("\\", "/")
        inside = f"Put the file in or below `{self.root.name}`, and give its path from there, such as art/map.png."
        if re.match(r"[A-Za-z][A-Za-z0-9+.-]*:(?! )|//", name):
            raise Problem(f"`{name}` is an address, not a file in the game's folder", inside)
        try:
            path = self._real(name)
            if not path.is_relative_to(self.root):
                raise Problem(f"`{name}` leads outside the game's folder", inside)
            if not path.is_file():
                beside = self.names(str(path.parent.relative_to(self.root))) if path != self.root else []
                near = self.speller.closest(path.name, beside)
                raise Problem(f"there is no file `{name}`", f"Did you mean `{near}`?" if near else inside)
        except (OSError, ValueError, RuntimeError) as error:
            raise Problem(f"`{name}` cannot be opened: {error}", inside) from error
        return path

    def _real(self, name: str) -> Path:
        path = Path(os.path.realpath(self._as_stored(name)))
        # Faced with a loop, realpath gives up and leaves the rest of the path as it stands, links and all.
        if path.is_relative_to(self.root) and self._has_link(path.parts[len(self.root.parts) :]):
            raise Problem(f"`{name}` is a link that goes round in a circle", "Put the file itself here.")
        return path

    def _has_link(self, steps: Iterable[str]) -> bool:
        return any(map(os.path.islink, accumulate(steps, os.path.join, initial=str(self.root))))

    def names(self, directory: str) -> list[str]:
        """What a folder holds, in natural order (2 before 10), without hidden files and editors' litter."""
        if directory not in self._listed:
            self._listed[directory] = self._list(directory)
        return self._listed[directory]

    def _list(self, directory: str) -> list[str]:
        path = self._as_stored(directory)
        hint, place = "Move its files into the game's folder.", Place(self.shown(directory))
        if not self._real(directory).is_relative_to(self.root):
            raise Problem(f"`{directory}` leads outside the game's folder", hint, place)
        if not path.is_dir():
            if path.is_symlink():
                raise Problem(f"`{directory}` is a link that leads to no folder", hint, place)
            return []
        found = (child.name for child in path.iterdir())
        kept = (name for name in found if not LITTER.search(name))
        return sorted(kept, key=lambda name: (re.sub(r"\d+", lambda n: n[0].zfill(12), name.lower()), name))

    def named(self, stem: str, suffixes: Collection[str]) -> list[str]:
        """The files called `stem` with one of these endings, in any letter case."""
        directory, _, base = stem.rpartition("/")
        wanted = {folded(base + suffix) for suffix in suffixes}
        return [f"{directory}/{name}".lstrip("/") for name in self.names(directory) if folded(name) in wanted]

    def read_bytes(self, name: str, limit: int) -> bytes:
        path = self.locate(name)
        try:
            if path.stat().st_size > limit:
                megabytes = limit // limits.MEGABYTE
                raise Problem(f"`{name}` is over the limit of {megabytes} MB", "Split it, or make it smaller.")
            return path.read_bytes()
        except OSError as error:
            raise Problem(f"`{name}` cannot be read: {error.strerror}", "Check its permissions.") from error

    def read_text(self, name: str, limit: int = limits.TEXT_BYTES) -> Source:
        data = self.read_bytes(name, limit)
        self.allowances.text.spend(len(data), Place(self.shown(name)))
        detected = chardet.detect(
            data, max_bytes=limit, encoding_era=chardet.EncodingEra.MODERN_WEB, no_match_encoding="utf-8"
        )["encoding"]
        likely = "utf-8" if detected in (None, "ascii") else str(detected).lower()
        is_unicode = likely.startswith("utf")
        encoding = likely if is_unicode else self.encoding or _WESTERN
        if not (is_unicode or self.encoding):
            self._require_western(name, data, likely)
        try:
            text = data.decode(encoding)
        except UnicodeError as error:
            place = Place(self.shown(name), data.count(b"\n", 0, getattr(error, "start", 0)) + 1)
            hint = f"{_AS_UTF8}, or name its encoding with `encoding` in game.yaml or --encoding."
            raise Problem(f"`{name}` is not text in {encoding}", hint, place) from error
        lines = re.sub(r"\r\n?|[\x85\u2028\u2029]", "\n", text)
        return Source(self.shown(name), unicodedata.normalize("NFC", lines), self.allowances, encoding)

    def _require_western(self, name: str, data: bytes, likely: str) -> None:
        """Refuses a file that reads differently in its `likely` encoding, and shows the author both readings.

        It is not simply read in that encoding, since a few words are too few for the detection to be sure.
        """
        for number, line in enumerate(data.splitlines(), 1):
            for word in line.split():
                theirs, western = (word.decode(one, "replace") for one in (likely, _WESTERN))
                if theirs != western:
                    message = f"this file is not UTF-8, and has `{theirs[-40:]}` if it is {likely}"
                    message += f", or `{western[-40:]}` if it is {_WESTERN}"
                    hint = f"If the first is right, add the line `encoding: {likely}` to game.yaml"
                    hint += f" (for `deck` and `book`, give --encoding {likely}). If the second, name {_WESTERN}."
                    place = Place(self.shown(name), number, 1, line.decode(likely, "replace"))
                    raise Problem(message, f"{hint} {_AS_UTF8} if neither is.", place)


def encoding_name(text: str) -> str:
    try:
        b"a".decode(text, "ignore")
    except (LookupError, ValueError) as error:
        raise Problem(
            f"`{text}` is not an encoding", "Write one such as windows-1250, windows-1251 or shift-jis."
        ) from error
    return text
