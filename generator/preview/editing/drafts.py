"""A game's kinds, entries and layouts as they stand in its files, read even when the game has errors."""

import codecs
import os
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from generator.diagnostics import Diagnostic, Place, Problem, Report
from generator.load import limits
from generator.load.content.dice import read_dice
from generator.load.content.entries import read_entries
from generator.load.content.kinds import KindDraft, read_kinds
from generator.load.content.layouts import Layouts
from generator.load.content.theme import bundled_theme
from generator.load.context import YAML_SUFFIXES, Context, run
from generator.load.fields.shapes import Fields
from generator.load.files.folder import Source
from generator.load.files.proposed import ProposedFolder
from generator.load.game import read_game, read_settings
from generator.load.resolve.prints.reader import PRINTS
from generator.model.secrets import GM, Secrets
from generator.model.text import Address
from generator.preview.editing import yaml_edits
from generator.preview.editing.values import Steps, Typed, typed

# The new bytes of some files, by their paths in the game's folder. None removes a file.
Files = dict[str, bytes | None]
_MARKS = {codecs.BOM_UTF8: "utf-8", codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}
_AS_UTF8 = "Save the file as UTF-8 (in Excel: CSV UTF-8), and try again."


class _KeptFolder(ProposedFolder):
    """A folder that remembers each text file's bytes."""

    def read_text(self, name: str, limit: int = limits.TEXT_BYTES) -> Source:
        self.kept[name] = self.read_bytes(name, limit)
        return super().read_text(name, limit)


@dataclass(eq=False)
class Drafts:
    """`proposed` are the files that differ from those on disk, in drafts that `after` made.

    `opened` has the files that were read later, such as chapters. `memo` keeps what entries of one file can share.
    """

    folder: _KeptFolder
    proposed: Files = field(default_factory=dict)
    opened: dict[str, bytes] = field(default_factory=dict)
    memo: dict[object, Any] = field(default_factory=dict)
    errors: list[Diagnostic] = field(default_factory=list)
    kinds: dict[str, KindDraft] = field(default_factory=dict)
    entries: dict[str, dict[str, Fields]] = field(default_factory=dict)
    layouts: Layouts | None = None

    @staticmethod
    def empty(path: Path) -> "Drafts":
        return Drafts(_KeptFolder(path, {}))

    @staticmethod
    def read(path: Path, proposed: Files | None = None) -> "Drafts":
        """With `proposed`, as the game would be once those were written."""
        drafts, report = Drafts(_KeptFolder(path, proposed or {}), proposed or {}), Report()
        context = Context(drafts.folder, report)
        with report.catching(Place(str(path))):
            try:
                read_settings(context)
                read_dice(context)
                drafts.kinds = read_kinds(bundled_theme(), context)
                drafts.entries = read_entries(drafts.kinds, context)
                drafts.layouts = Layouts(context.yaml("layouts"), context)
                PRINTS.read(context.yaml("prints"), context)
            except OSError as error:
                raise Problem(f"this cannot be read: {error.strerror}", "Check its permissions.") from error
        drafts.errors = [found for found in report if found.severity == "error"]
        return drafts

    def after(self, files: Files) -> "Drafts":
        """The drafts as they would be with `files` written. Raises a `Problem` if that brings in a new error."""
        drafts = Drafts.read(self.folder.path, self.proposed | files)
        drafts.opened = self.opened
        new = Counter(one.message for one in drafts.errors) - Counter(one.message for one in self.errors)
        # Mending a file's last mistake can uncover others, in files that could not be checked before.
        own = [one for one in drafts.errors if new[one.message] and (not self.errors or self._is_in(one, files))]
        if own:
            raise Problem(own[0].message, own[0].hint)
        return drafts

    def saved(self) -> "Drafts":
        """These drafts, now that their `proposed` files are on disk."""
        self.proposed, self.opened, self.memo = {}, {}, {}
        return self

    def problems(self, audience: str) -> list[Diagnostic]:
        """What loading the whole game finds, with the `proposed` files. It is far slower than `read`."""
        return list(self._load(audience)[0])

    def gm_addresses(self) -> frozenset[Address]:
        """What is the GM's, with the `proposed` files. It loads the whole game, as `problems` does."""
        return self._load(GM)[1].addresses

    def _load(self, audience: str) -> tuple[Report, Secrets]:
        path, report, secrets = self.folder.path, Report(), Secrets()

        def load(context: Context) -> None:
            nonlocal secrets  # `run` gives nothing after an error, and the secrets matter even then.
            context.folder = context.translator.folder = ProposedFolder(path, self.proposed, context.report)
            secrets = read_game(context, audience=audience).secrets

        run(load, path, Place(str(path)), report)
        return report, secrets

    def _is_in(self, error: Diagnostic, files: Files) -> bool:
        return bool(error.place) and any(error.place and error.place.file == self.folder.shown(one) for one in files)

    @property
    def files(self) -> dict[str, bytes]:
        """The text files as they were read."""
        return self.folder.kept

    @property
    def is_current(self) -> bool:
        try:
            read = self.opened | self.files
            return all((self.folder.root / name).read_bytes() == data for name, data in read.items())
        except OSError:
            return False

    def context(self) -> Context:
        """A context that reads the kept bytes again. Its problems are dropped, since they have been reported."""
        folder = _KeptFolder(self.folder.path, {**self.opened, **self.proposed, **self.files})
        folder.encoding = self.folder.encoding
        return Context(folder, Report())

    def settings_context(self) -> Context:
        """A context that has read game.yaml and dice.yaml, and so can read a kind or a value."""
        context = self.context()
        read_settings(context)
        read_dice(context)
        context.report = Report()
        return context

    def name_of(self, place: Place) -> str:
        return Path(os.path.relpath(place.file, self.folder.path)).as_posix()

    def yaml_name(self, stem: str) -> str:
        return next(iter(self.folder.named(stem, YAML_SUFFIXES)), f"{stem}.yaml")

    def typed(self, stem: str) -> Typed:
        """What a YAML file holds, as it was typed."""
        if stem not in self.memo:
            self.memo[stem] = typed(self.context().yaml(stem))
        found: Typed = self.memo[stem]
        return found

    def data(self, name: str) -> bytes:
        if (proposed := self.proposed.get(name)) is not None:
            return proposed
        if name not in self.files and name not in self.opened:
            self.opened[name] = self.folder.read_bytes(name, limits.WORKBOOK_BYTES)
        return self.files[name] if name in self.files else self.opened[name]

    def text(self, name: str) -> str:
        """A file's text, with its own line endings."""
        return self._decoded(name)[0]

    def _decoded(self, name: str) -> tuple[str, bytes, str]:
        """A file's text, its byte-order mark and its encoding."""
        if (key := ("text", name)) not in self.memo:
            self.memo[key] = self._decode(name)
        found: tuple[str, bytes, str] = self.memo[key]
        return found

    def _decode(self, name: str) -> tuple[str, bytes, str]:
        if not self.folder.has(name):
            return "", b"", "utf-8"
        data = self.data(name)
        mark = next((mark for mark in _MARKS if data.startswith(mark)), b"")
        encoding = _MARKS[mark] if mark else self.context().folder.read_text(name).encoding
        text = data[len(mark) :].decode(encoding, "replace")
        if mark + text.encode(encoding, "replace") == data:
            return text, mark, encoding
        raise Problem(f"`{name}` is in an encoding that cannot be written", _AS_UTF8)

    def rewritten(self, name: str, change: Callable[[str], str]) -> Files:
        """A file whose text is changed, in the encoding that it had. It need not exist yet."""
        return self.with_text(name, change(self.text(name)))

    def with_text(self, name: str, text: str) -> Files:
        _, mark, encoding = self._decoded(name)
        try:
            return {name: mark + text.encode(encoding)}
        except UnicodeEncodeError as error:
            odd = error.object[error.start].encode(errors="replace").decode()
            raise Problem(f"`{name}` is saved as {encoding}, which has no `{odd}`", _AS_UTF8) from error

    def with_values(self, name: str, changes: "Mapping[Steps, Typed | None]") -> Files:
        """A YAML or JSON file with some values replaced, added, or with None removed."""

        def change(text: str) -> str:
            for steps, value in changes.items():
                text = yaml_edits.edited(text, steps, value, name.lower().endswith(".json"))
            return text

        return self.rewritten(name, change)

    def with_new_value(self, name: str, steps: Steps, value: Typed) -> Files:
        """As `with_values`, but refused if the file has anything there, which the loader may have failed to read."""

        def change(text: str) -> str:
            return yaml_edits.edited(text, steps, value, name.lower().endswith(".json"), must_be_new=True)

        return self.rewritten(name, change)
