"""Access to a game's files, and to nothing outside its folder."""

import os
import re
import unicodedata
from collections.abc import Collection
from pathlib import Path

from charset_normalizer import from_bytes

from generator.diagnostics import Place, Problem, closest
from generator.load import limits


class Source:
    """The text of one file, which can turn positions into places."""

    def __init__(self, name: str, text: str) -> None:
        self.name = name
        self.text = text
        self.lines = text.split("\n")

    def place(self, line: int = 0, column: int = 0) -> Place:
        """Arguments count from 0."""
        line = min(line, len(self.lines) - 1)
        return Place(self.name, line + 1, column + 1, self.lines[line])

    def find(self, typed: str, line: int = 0, column: int = 0) -> Place:
        """The first place, at or after a position, where `typed` stands; failing that, the position."""
        for number in range(line, len(self.lines)):
            found = self.lines[number].find(typed.partition("\n")[0], column if number == line else 0)
            if found >= 0:
                return self.place(number, found)
        return self.place(line, column)


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.root = path.resolve()

    def shown(self, name: str) -> str:
        """A file's path as the user would type it."""
        return str(self.path / name)

    def has(self, name: str) -> bool:
        return os.path.lexists(self.root / name)

    def locate(self, name: str) -> Path:
        """The real path of a file. Anything that leads outside is refused without being opened."""
        name = name.replace("\\", "/")
        inside = "Copy the file into the game's folder, and give its path from there, such as art/map.png."
        if re.match(r"[A-Za-z][A-Za-z0-9+.-]*:|//", name):
            raise Problem(f"`{name}` is an address, not a file in the game's folder", inside)
        try:
            path = (self.root / name).resolve()
            if not path.is_relative_to(self.root):
                raise Problem(f"`{name}` leads outside the game's folder", inside)
            if not path.is_file():
                near = closest(path.name, self.names(str(path.parent.relative_to(self.root))))
                raise Problem(f"there is no file `{name}`", f"Did you mean `{near}`?" if near else inside)
        except (OSError, ValueError, RuntimeError) as error:
            raise Problem(f"`{name}` cannot be opened: {error}", inside) from error
        return path

    def names(self, directory: str) -> list[str]:
        """What a folder holds, in natural order (2 before 10), without hidden files and editors' litter."""
        path = self.root / directory
        if not path.is_dir():
            return []
        if not path.resolve().is_relative_to(self.root):
            hint = "Move its files into the game's folder."
            raise Problem(f"`{directory}` leads outside the game's folder", hint, Place(self.shown(directory)))
        found = (child.name for child in path.iterdir())
        kept = (name for name in found if not re.search(r"^[.~#]|(~|\.bak|\.swp|^Thumbs\.db|^desktop\.ini)$", name))
        return sorted(kept, key=lambda name: (re.sub(r"\d+", lambda n: n[0].zfill(12), name.lower()), name))

    def named(self, stem: str, suffixes: Collection[str]) -> list[str]:
        """The files called `stem` with one of these endings, in any letter case."""
        directory, _, base = stem.rpartition("/")
        wanted = {(base + suffix).lower() for suffix in suffixes}
        return [f"{directory}/{name}".lstrip("/") for name in self.names(directory) if name.lower() in wanted]

    def read_bytes(self, name: str, limit: int) -> bytes:
        path = self.locate(name)
        try:
            if path.stat().st_size > limit:
                megabytes = limit // limits.MEGABYTE
                raise Problem(f"`{name}` is over the limit of {megabytes} MB", "Split it, or make it smaller.")
            return path.read_bytes()
        except OSError as error:
            raise Problem(f"`{name}` cannot be read: {error.strerror}", "Check its permissions.") from error

    def read_text(self, name: str) -> Source:
        data = self.read_bytes(name, limits.TEXT_BYTES)
        readings = from_bytes(
            data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=100, preemptive_behaviour=False
        )
        # The library's own first choice can be Windows-1252 for sound UTF-8, which would print × as Ã—.
        decoded = min(readings, key=lambda reading: reading.encoding != "utf_8", default=None)
        if decoded is None or (decoded.encoding == "cp1252" and decoded.chaos > 0.2):
            raise Problem(f"`{name}` is not text in a known encoding", "Save it as UTF-8 (in Excel: CSV UTF-8).")
        text = re.sub(r"\r\n?|[\x85\u2028\u2029]", "\n", str(decoded))
        return Source(self.shown(name), unicodedata.normalize("NFC", text))
