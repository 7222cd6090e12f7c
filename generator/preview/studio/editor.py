"""Every change that the studio can make. Each starts from the files as they are now, not as the page last saw them.

A request says what it believes it is replacing, as `was`. If that has changed meanwhile, nothing is written.
"""

import json
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from generator import bundled
from generator.diagnostics import Problem
from generator.load.content.box_keys import BOX
from generator.load.content.index import slug
from generator.load.fields.shapes import Record, Shape, check_id
from generator.pipeline import stopping
from generator.pipeline.saving import Change, Conflict, History, write
from generator.pipeline.starter import copied_files, write_new_folder
from generator.preview.editing import forms
from generator.preview.editing.drafts import Drafts, Files
from generator.preview.editing.entries import EntryInFile, added, entry_source
from generator.preview.editing.layout_edits import LayoutInFile, with_layout
from generator.preview.editing.text_files import TextFile
from generator.preview.editing.uploads import upload_name
from generator.preview.snapshots import Snapshots
from generator.preview.studio.cards import shown_values
from generator.preview.studio.layout_views import box_values
from generator.preview.studio.notes import View


def is_shipped(game: Path) -> bool:
    return game.resolve().is_relative_to(bundled.GAMES.resolve())


class _Asked(dict[str, Any]):
    """The body of a request."""

    def text(self, key: str) -> str:
        if not isinstance(value := self.get(key), str):
            raise Problem(f"this request has no `{key}`", "Reload the page.")
        return value

    def shape(self, record: Record) -> tuple[str, Shape]:
        if (key := self.text("key")) not in record.keys:
            raise Problem(f"there is no `{key}` now", "Reload the page.")
        return key, record.keys[key].shape

    def expect(self, now: Any, what: str, file: str) -> None:
        if (now or "") != (self.get("was") or ""):
            raise Conflict(f"{what} has been changed in {file} meanwhile", "Nothing was written over.")


class Editor:
    """`copied` is told where a shipped game was copied to."""

    def __init__(self, snapshots: Snapshots, copied: Callable[[Path], None]) -> None:
        self.snapshots, self.copied = snapshots, copied
        self.history = History(snapshots.path)
        # The kind and handle of the entry that was added last. Its id follows its name, until another is changed.
        self._new = ("", "")
        self._actions: dict[str, Callable[[Drafts, _Asked], View]] = {
            "set-field": self._set_field,
            "add-entry": self._add_entry,
            "remove-entry": self._remove_entry,
            "give-layout": self._give_layout,
            "set-box": self._set_box,
            "add-box": self._add_box,
            "remove-box": self._remove_box,
            "restore-box": self._restore_box,
        }

    def act(self, action: str, query: Mapping[str, str], body: bytes) -> View:
        self.snapshots.latest()
        with self.snapshots.reading:
            if action == "copy-game":
                self._copy_game(_parsed(body).text("name"))
                return self._read()
            if is_shipped(self.snapshots.path):
                raise Problem("this game comes with rulepress, so it is not changed", "Make a copy of it first.")
            if action == "upload":
                return self._upload(query.get("name", ""), body, "icon" in query)
            if action == "set-file":
                return self._set_file(_parsed(body))
            if action == "undo-step":
                self.history.undo_step(_parsed(body).text("step"), Drafts.read(self.snapshots.path).after)
                return self._read()
            if action in ("undo", "redo"):
                self.history.undo() if action == "undo" else self.history.redo()
                return self._read()
            if action not in self._actions:
                raise Problem(f"the studio cannot `{action}`", "Reload the page.")
            drafts = self.snapshots.latest().drafts
            return self._actions[action](
                drafts if drafts.is_current else Drafts.read(self.snapshots.path), _parsed(body)
            )

    def _read(self, drafts: Drafts | None = None) -> View:
        return {"version": self.snapshots.read(drafts).version, "step": self.history.last_step}

    def _set_file(self, asked: _Asked) -> View:
        """Replaces a file's text, mistakes and all. A `was` of None creates it, and a `text` of None removes it."""
        file = TextFile(self.snapshots.path, asked.text("file"))
        if file.text != asked.get("was"):
            what = "exists already" if asked.get("was") is None else "has been changed meanwhile"
            raise Conflict(f"{file.name} {what}", "Nothing was written over.")
        if "text" in asked and asked["text"] is None:
            self.history.save(f"removing {file.name}", file.before, {file.name: None})
        elif not file.exists:
            self.history.save(f"adding {file.name}", file.before, file.with_text(asked.text("text")))
        else:
            self.history.save(f"typing in {file.name}", file.before, file.with_text(asked.text("text")), file.name)
        return self._read()

    def _saved(
        self, label: str, drafts: Drafts, after: Drafts, files: Files, subject: str = "", leaving: _Asked | None = None
    ) -> View:
        """`leaving` is a request whose entry is removed or renamed, and so gives up its handle."""
        if after.files == drafts.files:
            return {"version": self.snapshots.latest().version}
        self.history.save(label, drafts.files, files, subject)
        if leaving:
            self.snapshots.handles.by_id(after, leaving.text("kind"), leaving.text("entry"))
        return self._read(after)

    def _save(self, label: str, drafts: Drafts, files: Files) -> View:
        return self._saved(label, drafts, drafts.after(files), files)

    def _copy_game(self, name: str) -> None:
        check_id(name)
        if not is_shipped(self.snapshots.path) or is_shipped(folder := Path(name)):
            raise Problem("a copy cannot be made here", "Use `rulepress new FOLDER --from GAME` in a terminal.")
        files = copied_files(self.snapshots.path)
        with stopping.held_off():
            write_new_folder(folder, files)
        self.snapshots.path, self.history = folder, History(folder)
        self.copied(folder)

    def _upload(self, given: str, data: bytes, is_icon: bool) -> View:
        game = self.snapshots.path
        loaded = self.snapshots.latest().game
        if not (game / (name := upload_name(game, given, data, is_icon, loaded.icons if loaded else ()))).exists():
            write(game, [Change(name, None, data)])
        return self._read() | {"value": Path(name).stem if is_icon else name}

    def _entry(self, drafts: Drafts, asked: _Asked) -> EntryInFile:
        kind = asked.text("kind")
        return entry_source(drafts, kind, self.snapshots.handles.entry_id(drafts, kind, asked.text("entry")))

    def _handle(self, drafts: Drafts, kind: str, entry_id: str) -> str:
        return self.snapshots.handles.by_id(drafts, kind)[entry_id]

    def _set_field(self, drafts: Drafts, asked: _Asked) -> View:
        source, kind = self._entry(drafts, asked), asked.text("kind")
        key, shape = asked.shape(source.draft.shape)
        asked.expect(shown_values(source).get(key), f"`{key}`", source.file)
        value = forms.entered(asked.get("value", ""), shape, source.values.get(key, ""))
        is_new = self._new == (kind, asked.text("entry"))
        files = source.with_name_and_id(str(value)) if is_new and key == "name" else source.with_value(key, value)
        after = drafts.after(files)
        # An entry with no id of its own takes one from its name, so it is found again by its position.
        names, number = list(after.entries.get(kind, ())), list(drafts.entries[kind]).index(source.id)
        is_kept = len(names) == len(drafts.entries[kind])
        read = shown_values(entry_source(after, kind, names[number])).get(key, "") if is_kept else None
        if read != forms.shown(value, shape):
            raise Problem(f"{source.file} cannot hold this value as it is", "Change it in a text editor.")
        label = f"the {key} of “{source.fields.get('name', source.id)}”"
        is_renamed = key == "name" and slug(str(read)) != slug(str(source.fields.get("name", "")))
        saved = self._saved(label, drafts, after, files, f"{kind} {number} {key}", asked if is_renamed else None)
        handle = self._handle(after, kind, names[number])
        self._new = (kind, handle) if is_new else ("", "")
        return saved | {"entry": handle, "value": read}

    def _add_entry(self, drafts: Drafts, asked: _Asked) -> View:
        if (kind := asked.text("kind")) not in drafts.entries:
            raise Problem(f"there is no kind `{kind}`", "Reload the page.")
        files = added(drafts, kind, self._entry(drafts, asked) if "entry" in asked else None)
        after = drafts.after(files)
        if not (new := [name for name in after.entries[kind] if name not in drafts.entries[kind]]):
            raise Problem("an entry cannot be added here", "Add it in a text editor.")
        saved = self._saved(f"adding “{after.entries[kind][new[0]].get('name')}”", drafts, after, files)
        self._new = kind, self._handle(after, kind, new[0])
        return saved | {"entry": self._new[1]}

    def _remove_entry(self, drafts: Drafts, asked: _Asked) -> View:
        source = self._entry(drafts, asked)
        name = f"“{source.fields.get('name', source.id)}”"
        asked.expect(shown_values(source), name, source.file)
        files = source.removed()
        return self._saved(f"removing {name}", drafts, drafts.after(files), files, leaving=asked)

    def _give_layout(self, drafts: Drafts, asked: _Asked) -> View:
        if (kind := asked.text("kind")) not in drafts.kinds:
            raise Problem(f"there is no kind `{kind}`", "Reload the page.")
        files = with_layout(drafts, kind, asked.text("start"))
        after = drafts.after(files)
        name = given["layout"] if (given := after.kinds[kind].given) else ""
        return self._saved(f"giving {drafts.kinds[kind].kind.plural} a layout", drafts, after, files) | {"layout": name}

    def _set_box(self, drafts: Drafts, asked: _Asked) -> View:
        source, box = LayoutInFile(drafts, asked.text("layout")), asked.text("box")
        key, shape = asked.shape(BOX)
        asked.expect(box_values(source, box).get(key), f"`{key}` of the box `{box}`", source.file)
        files = source.with_value(box, key, forms.entered(asked.get("value", ""), shape, source.keys(box).get(key, "")))
        after = drafts.after(files)
        read = box_values(LayoutInFile(after, source.name), box).get(key, "")
        label = f"moving “{box}”" if key == "at" else f"the {key} of “{box}”"
        subject = "" if asked.get("isWhole") else f"{source.name} {box} {key}"
        return self._saved(label, drafts, after, files, subject) | {"value": read}

    def _add_box(self, drafts: Drafts, asked: _Asked) -> View:
        if not isinstance(keys := forms.entered(asked.get("keys"), BOX), dict):
            raise Problem("this request has no `keys`", "Reload the page.")
        files, name = LayoutInFile(drafts, asked.text("layout")).with_box(asked.text("name"), keys)
        return self._save(f"adding “{name}”", drafts, files) | {"box": name}

    def _remove_box(self, drafts: Drafts, asked: _Asked) -> View:
        source, box = LayoutInFile(drafts, asked.text("layout")), asked.text("box")
        asked.expect(box_values(source, box), f"the box `{box}`", source.file)
        return self._save(f"removing “{box}”", drafts, source.without_box(box))

    def _restore_box(self, drafts: Drafts, asked: _Asked) -> View:
        source, box = LayoutInFile(drafts, asked.text("layout")), asked.text("box")
        asked.expect(box_values(source, box) if box in source.layout.boxes else "", f"the box `{box}`", source.file)
        return self._save(f"restoring “{box}”", drafts, source.restored(box))


def _parsed(body: bytes) -> _Asked:
    try:
        return _Asked(json.loads(body))
    except (ValueError, TypeError, RecursionError) as error:
        raise Problem("this request cannot be read", "Reload the page.") from error
