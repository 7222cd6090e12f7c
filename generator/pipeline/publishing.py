"""Puts a command's files in the output folder, and takes out what must not stay there beside them."""

import json
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

from generator.diagnostics import Place, Report, counted
from generator.model.game import Game
from generator.model.secrets import GM
from generator.outputs.site.games import games_files
from generator.outputs.site.paths import DATA
from generator.pipeline.cache import Cache
from generator.pipeline.editions import Edition
from generator.pipeline.output_folder import Listing, Manifest, Output, OutputFolder

GM_NOTE = "GM-ONLY.txt"
_INDEX = "index"
_MOST_NAMED = 6

# Given a file's path and its part, whether this command's files take its place.
Replaces = Callable[[str, str], bool]


def _game_of(path: str) -> str:
    return path.partition("/")[0]


@dataclass(frozen=True)
class Publisher:
    """Writes for the players, given each game's `editions` by id; or else for the GM.

    With `clears_gm_files`, nothing that was written for the GM may stay in those games' folders.
    """

    folder: OutputFolder
    editions: Mapping[str, Edition]
    cache: Cache | None
    report: Report
    clears_gm_files: bool = False
    templates: tuple[tuple[str, str], ...] = ()

    def kept(self) -> Manifest:
        """What earlier commands wrote that is still there, and may stay."""
        listed = self.folder.manifest()
        unsafe = self._unsafe(listed)
        return {path: one for path, one in listed.items() if path not in unsafe and (self.folder.path / path).is_file()}

    def write(self, files: Mapping[str, Output], replaces: Replaces, for_gm: Iterable[Game] = ()) -> None:
        """`for_gm` are the games whose files hold secrets. Each gets a note that warns whoever opens its folder."""
        notes = {
            f"{game.id}/{GM_NOTE}": Output(f"{game.id}/gm", f"{game.titled(game.words('gm-copy'))}\n".encode())
            for game in for_gm
        }
        stamps = {name: edition.stamp for name, edition in self.editions.items()} | {_game_of(one): GM for one in notes}
        stamped = {path: replace(one, stamp=stamps[_game_of(path)]) for path, one in {**files, **notes}.items()}
        with self.folder.locked():
            before = self.folder.manifest()
            unsafe = self._unsafe(before)
            gone = unsafe | {path for path, one in before.items() if replaces(path, one.part)}
            if any(map(_describes_a_game, (*gone, *files))):
                gone |= {path for path, one in before.items() if one.part == _INDEX}
                stamped |= self._index(files, before.keys() - gone)
            self.folder.publish(stamped, gone, self.report)
        for edition in self.editions.values():
            edition.remember(self.cache)
        self._tell_of_removals({path: before[path] for path in unsafe if path not in stamped}, replaces)

    def _unsafe(self, listed: Manifest) -> set[str]:
        editions = {**self._renamed(listed), **self.editions}
        allows = cache(lambda game, stamp: editions[game].allows(stamp, self.cache))

        def is_unsafe(game: str, listing: Listing) -> bool:
            # An earlier release wrote no stamps, and only the note tells what it wrote for the GM.
            is_gms = listing.stamp == GM or (not listing.stamp and f"{game}/{GM_NOTE}" in listed)
            return self.clears_gm_files if is_gms else not allows(game, listing.stamp)

        return {path for path, one in listed.items() if _game_of(path) in editions and is_unsafe(_game_of(path), one)}

    def _renamed(self, listed: Manifest) -> dict[str, Edition]:
        """The editions that have secrets, by any earlier id under which the folder still holds their site."""
        with_secrets = [one for one in self.editions.values() if one.secrets]
        others = (path for path in listed if _describes_a_game(path) and _game_of(path) not in self.editions)
        return {
            _game_of(path): edition
            for path in others
            for edition in with_secrets
            if self.folder.is_intact(path) and edition.was_called(_game_of(path), self._read_data(path)["title"])
        }

    def _read_data(self, path: str) -> Any:
        return json.loads((self.folder.path / path).read_bytes())

    def _index(self, files: Mapping[str, Output], staying: Collection[str]) -> dict[str, Output]:
        """The page that lists every game whose site the folder will hold."""
        earlier = (path for path in staying if _describes_a_game(path) and self.folder.is_intact(path))
        found: dict[str, Any] = {path: self._read_data(path) for path in earlier}
        found |= {path: json.loads(one.data) for path, one in files.items() if _describes_a_game(path)}
        pages = games_files([found[path] for path in sorted(found)], self.templates) if found else []
        return {page.path: Output(_INDEX, page.data) for page in pages}

    def _tell_of_removals(self, unsafe: Manifest, replaces: Replaces) -> None:
        changed = [path for path in sorted(unsafe) if (self.folder.path / path).exists()]
        for path in changed:
            message = "this file may hold what is now for the GM, but has been changed by hand, so it is not removed"
            self.report.warning(
                message, Place(str(self.folder.path / path)), "Delete it before you publish the folder."
            )
        removed = {path: one for path, one in unsafe.items() if path not in changed and not replaces(path, one.part)}
        if any(Path(path).name == GM_NOTE for path in removed):
            hint = "Build that into a folder of its own: without -o, it goes to output-gm."
            self.report.warning(f"{self.folder.path} held the GM’s copy, which has been removed", None, hint)
        elif removed:
            parts = ", ".join(sorted({one.part for one in removed.values()})[:_MOST_NAMED])
            message = f"removed {counted(len(removed), 'older file')} from {self.folder.path}, in {parts}"
            hint = "Make them again if you need them. Copies that you have uploaded or handed out are not affected."
            self.report.warning(f"{message}, as they may hold what is now for the GM", None, hint)


def _describes_a_game(path: str) -> bool:
    return path.partition("/")[2] == DATA
