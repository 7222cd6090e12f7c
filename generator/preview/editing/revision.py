"""A change to several of a game's files, put together in memory before anything is written."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from generator.diagnostics import Problem
from generator.preview.editing import yaml_edits
from generator.preview.editing.drafts import Drafts, Files
from generator.preview.editing.entries import EntryInFile, InList, is_pulled
from generator.preview.editing.mentions import Mention
from generator.preview.editing.values import Steps, Typed


@dataclass(eq=False)
class Revision:
    """Edits are made to the files of `drafts`, which `read_again` brings up to date with them.

    `effects` are sentences for the designer about what else it changes or loses.
    """

    drafts: Drafts
    effects: list[str] = field(default_factory=list)
    _texts: dict[str, str] = field(default_factory=dict)
    _moves: dict[str, str | None] = field(default_factory=dict)

    def text(self, name: str) -> str:
        return self._texts[name] if name in self._texts else self.drafts.text(name)

    def edit(self, name: str, change: Callable[[str], str]) -> None:
        self._put(name, change(self.text(name)))

    def _put(self, name: str, text: str) -> None:
        if text == self.text(name):
            return
        kind = PurePosixPath(name.split("/")[1]).stem.lower() if name.startswith("entries/") else ""
        if is_pulled(self.drafts, kind, name.lower()):
            hint = "The next `rulepress pull` would undo it. Change the live sheet first."
            raise Problem(f"{name} would have to change too, and it comes from a live sheet", hint)
        self._texts[name] = text

    def set_fields(self, changes: Iterable[tuple[EntryInFile, str, Typed]]) -> None:
        """Gives entries new values, each for a key."""
        in_lists: defaultdict[str, dict[Steps, Typed | None]] = defaultdict(dict)
        # An edit of a sheet can move the rows below it, so those go first.
        for source, key, value in sorted(changes, key=lambda change: -change[0].fields.place.line):
            if isinstance(source, InList):
                in_lists[source.file].update([source.change(key, value)])
            else:
                self.edit(source.file, source.setting(key, value))
        for name, values in in_lists.items():
            self._put(name, yaml_edits.edited_each(self.text(name), values, name.lower().endswith(".json")))

    def set(self, stem: str, steps: Steps, value: Typed) -> None:
        """Replaces or adds a value in the YAML file that is named, without its ending, by `stem`."""
        self.edit(self.drafts.yaml_name(stem), lambda text: yaml_edits.edited(text, steps, value))

    def add(self, stem: str, steps: Steps, value: Typed) -> None:
        """As `set`, but refused if the file has anything there."""
        self.edit(self.drafts.yaml_name(stem), lambda text: yaml_edits.edited(text, steps, value, must_be_new=True))

    def remove(self, stem: str, steps: Steps) -> None:
        self.edit(self.drafts.yaml_name(stem), lambda text: yaml_edits.without(text, steps))

    def rename(self, stem: str, steps: Steps, key: str) -> None:
        self.edit(self.drafts.yaml_name(stem), lambda text: yaml_edits.renamed(text, steps, key))

    def move(self, name: str, new_name: str | None) -> None:
        """Moves a whole file, with any edits to it. None removes it."""
        if new_name and self.drafts.folder.has(new_name):
            raise Problem(f"there is a file {new_name} already", "Choose another name.")
        self._moves[name] = new_name

    def replace(self, changes: Iterable[tuple[Mention, str]]) -> None:
        """Puts new words in place of mentions. They are found by position, so this comes before any other edit."""
        by_file: defaultdict[str, dict[tuple[int, int], str]] = defaultdict(dict)
        for mention, words in changes:
            by_file[mention.file][mention.start, mention.end] = words
        for name, splices in by_file.items():
            text = self.text(name)
            limit = len(text)
            for (start, end), words in sorted(splices.items(), reverse=True):
                if end <= limit:
                    text, limit = text[:start] + words + text[end:], start
            self._put(name, text)

    def read_again(self, more: Files | None = None) -> Drafts:
        """Reads the game as it would be now, with `more` files changed. A new mistake in its keys is refused."""
        files = dict(more or {})
        for name, text in self._texts.items():
            files |= self.drafts.with_text(name, text)
        for name, new_name in self._moves.items():
            data = self.drafts.data(name)
            files |= {new_name: files.get(name, data), name: None} if new_name else {name: None}
        if files:
            self.drafts, self._texts, self._moves = self.drafts.after(files), {}, {}
        return self.drafts
