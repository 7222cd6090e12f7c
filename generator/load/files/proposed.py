"""A game's folder as it would be with some files replaced, so that they can be checked before they are written."""

from collections.abc import Mapping
from pathlib import Path

from generator.diagnostics import Report
from generator.load.files.folder import Folder


class ProposedFolder(Folder):
    """The files in `kept`, by their paths in the folder, are read in place of those on disk."""

    def __init__(self, path: Path, kept: Mapping[str, bytes], report: Report | None = None) -> None:
        super().__init__(path, report)
        self.kept = dict(kept)

    def has(self, name: str) -> bool:
        return name in self.kept or super().has(name)

    def names(self, directory: str) -> list[str]:
        found = super().names(directory)
        new = (name.rpartition("/") for name in self.kept)
        return [*found, *(name for inside, _, name in new if inside == directory and name not in found)]

    def read_bytes(self, name: str, limit: int) -> bytes:
        return self.kept[name] if name in self.kept else super().read_bytes(name, limit)
