"""Lets `build` pass over a game when neither its files nor what was written for it have changed since the last time.

A receipt is kept in the cache, so it is void after any change to rulepress or its libraries.
"""

import contextlib
import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from generator.diagnostics import Diagnostic
from generator.pipeline.cache import Cache
from generator.pipeline.output_folder import MANIFEST, Manifest, OutputFolder


@dataclass(frozen=True)
class Told:
    """What the terminal said of one game: its warnings, what was held back, and what was made."""

    notes: tuple[Diagnostic, ...]
    held_back: tuple[str, ...]
    made: tuple[str, ...]


class Receipts:
    """`options` is everything else that the build depends on. Its `repr` must show all of that."""

    def __init__(self, cache: Cache | None, folder: OutputFolder, options: object) -> None:
        self._cache, self._folder, self._options = cache, folder, options
        self._sources: dict[Path, object] = {}

    def unchanged(self, game: Path) -> Told | None:
        """What the last build told, if another would change nothing. Call it before the game is read."""
        if not self._cache:
            return None
        listed = self._folder.manifest()
        self._sources[game] = self._files_in(game, listed)
        if not (found := self._cache.get(self._path(self._cache, game))):
            return None
        sources, written, told = found[0]
        own = _written_for(game, listed)
        is_same = sources == self._sources[game] and written == (own, _games_in(listed))
        return told if is_same and self._folder.holds(own) and self._folder.holds(_shared(listed)) else None

    def keep(self, game: Path, told: Told) -> None:
        """Call it once the files are written. A game that was saved during the build gets no receipt."""
        listed = self._folder.manifest()
        if self._cache and self._sources[game] == self._files_in(game, listed):
            written = _written_for(game, listed), _games_in(listed)
            self._cache.put(self._path(self._cache, game), (self._sources[game], written, told))

    def _path(self, cache: Cache, game: Path) -> Path:
        """Messages name files as they were typed, so both forms of each path count."""
        return cache.path(
            ("receipt", game, game.resolve(), self._folder.path, self._folder.path.resolve(), self._options)
        )

    def _files_in(self, game: Path, listed: Manifest) -> frozenset[object]:
        """Every file that the loader could open, hidden ones too, except what rulepress wrote in this output folder."""
        output = self._folder.path.resolve()
        written = {output / name for name in (MANIFEST, *listed)}
        return frozenset(_signature(path) for path in _files(game.resolve()) if path not in written)


def _files(folder: Path) -> Iterator[Path]:
    for parent, folders, files in os.walk(folder):
        folders[:] = (name for name in folders if name != ".git")
        links = (name for name in folders if Path(parent, name).is_symlink())
        yield from (Path(parent, name) for name in (*files, *links))


def _signature(path: Path) -> object:
    """What changes whenever a file does. A program can put back `st_mtime`, but not `st_ctime`."""
    with contextlib.suppress(OSError):
        status = path.lstat()
        return path, status.st_size, status.st_mtime_ns, status.st_ctime_ns, status.st_ino
    return path


def _written_for(game: Path, listed: Manifest) -> Manifest:
    return {path: one for path, one in listed.items() if path.startswith(f"{game.resolve().name}/")}


def _shared(listed: Manifest) -> Manifest:
    """The files that are no one game's, such as the page that lists them."""
    return {path: one for path, one in listed.items() if "/" not in one.part}


def _games_in(listed: Manifest) -> set[str]:
    return {path.partition("/")[0] for path in listed}
