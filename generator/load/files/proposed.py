"""A game's folder as it would be with some files replaced, so that they can be checked before they are written."""

from collections.abc import Mapping
from pathlib import Path

from generator.diagnostics import Report
from generator.load.files.folder import Folder


class ProposedFolder(Folder):
    """The `proposed` files, by their paths in the folder, are read in place of those on disk. None removes one."""

    def __init__(self, path: Path, proposed: Mapping[str, bytes | None], report: Report | None = None) -> None:
        super().__init__(path, report)
        self.kept = {name: data for name, data in proposed.items() if data is not None}
        self.removed = proposed.keys() - self.kept.keys()

    def has(self, name: str) -> bool:
        is_new_folder = any(path.startswith(f"{name}/") for path in self.kept)
        return name in self.kept or is_new_folder or (name not in self.removed and super().has(name))

    def _list(self, directory: str) -> list[str]:
        start = f"{directory}/".lstrip("/")
        found = [name for name in super()._list(directory) if start + name not in self.removed]
        new = (name.removeprefix(start).partition("/")[0] for name in self.kept if name.startswith(start))
        return list(dict.fromkeys((*found, *new)))

    def read_bytes(self, name: str, limit: int) -> bytes:
        return self.kept[name] if name in self.kept else super().read_bytes(name, limit)
