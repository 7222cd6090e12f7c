"""Every change that the studio can make. Each starts from the files as they are now, not as the page last saw them.

A request says what it believes it is replacing, as `was`. If that has changed meanwhile, nothing is written.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from hashlib import sha256
from pathlib import Path

from generator import bundled
from generator.diagnostics import Diagnostic, Problem, counted
from generator.load.content.box_keys import BOX
from generator.load.content.index import slug
from generator.load.fields.shapes import OrFalse, check_id
from generator.load.tabular.spreadsheets import WORKBOOK_SUFFIXES
from generator.pipeline import stopping
from generator.pipeline.saving import Change, Conflict, History, write
from generator.pipeline.starter import copied_files, write_new_folder
from generator.preview.editing import cells, forms, layout_shaping
from generator.preview.editing.cells import Names
from generator.preview.editing.drafts import Drafts
from generator.preview.editing.entries import EntryInFile, Values, entry_source
from generator.preview.editing.layout_edits import LayoutInFile, with_layout
from generator.preview.editing.revision import Revision
from generator.preview.editing.secrecy import keep_field_secret, refuse_to_publish
from generator.preview.editing.settings import Settings
from generator.preview.editing.text_files import TextFile
from generator.preview.editing.uploads import upload_name
from generator.preview.editing.usage import layout_of
from generator.preview.snapshots import Snapshots
from generator.preview.studio.asked import RELOAD, Asked
from generator.preview.studio.cards import shown_values
from generator.preview.studio.hints import worded_for_controls
from generator.preview.studio.layout_views import box_values
from generator.preview.studio.notes import Notes, View, where
from generator.preview.studio.reshaping import RESHAPINGS, Outcome
from generator.preview.studio.table import cell_texts, table_rows

_MOST_NOTES = 20


def is_shipped(game: Path) -> bool:
    return game.resolve().is_relative_to(bundled.GAMES.resolve())


def _gist(note: Diagnostic) -> tuple[str, str]:
    """A problem without the names and numbers in it, which a change may alter."""
    return note.severity, re.sub(r"`[^`]*`|“[^”]*”|\d+", "", note.message)


class Editor:
    """Makes and saves the changes that pages ask for. `copied` is told where a shipped game was copied to."""

    def __init__(self, snapshots: Snapshots, copied: Callable[[Path], None]) -> None:
        self.snapshots, self.copied = snapshots, copied
        self.history = History(snapshots.path)
        # The kind and handle of the entry that was added last. Its id follows its name, until another is changed.
        self._new = ("", "")
        self._actions: dict[str, Callable[[Drafts, Asked], View]] = {
            "set-field": self._set_field,
            "add-entry": self._add_entry,
            "remove-entry": self._remove_entry,
            "set-cells": self._set_cells,
            "remove-rows": self._remove_rows,
            "set-setting": self._set_setting,
            "switch-setting": self._switch_setting,
            "move-box": self._move_box,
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
                self._copy_game(Asked.parsed(body).text("name"))
                return self._read()
            if is_shipped(self.snapshots.path):
                raise Problem("this game comes with rulepress, so it is not changed", "Make a copy of it first.")
            if action == "upload":
                return self._upload(query.get("name", ""), body, "icon" in query)
            if action == "set-file":
                return self._set_file(Asked.parsed(body))
            if action == "undo-step":
                self.history.undo_step(Asked.parsed(body).text("step"), Drafts.read(self.snapshots.path).after)
                return self._read()
            if action in ("undo", "redo"):
                label = self.history.labels[action]
                self.history.undo() if action == "undo" else self.history.redo()
                return self._read() | {"label": label}
            if action not in self._actions and action not in RESHAPINGS:
                raise Problem(f"the studio cannot `{action}`", RELOAD)
            drafts, asked = self.snapshots.latest().drafts, Asked.parsed(body)
            drafts = drafts if drafts.is_current else Drafts.read(self.snapshots.path)
            if action in self._actions:
                return self._actions[action](drafts, asked)
            revision = Revision(drafts)
            with worded_for_controls():
                return self._confirmed(RESHAPINGS[action](revision, asked), drafts, revision, asked)

    def _read(self, drafts: Drafts | None = None) -> View:
        return {"version": self.snapshots.read(drafts).version, "step": self.history.last_step}

    def _set_file(self, asked: Asked) -> View:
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
        self, label: str, before: Drafts, after: Drafts, subject: str = "", leaving: Asked | None = None
    ) -> View:
        """Writes what `after` proposes. `leaving` is a request whose entry loses its handle, with its name."""
        old = before.opened | before.files
        if all(data == old.get(name) for name, data in after.proposed.items()):
            return {"version": self.snapshots.latest().version}
        self.history.save(label, old, after.proposed, subject)
        if leaving:
            self.snapshots.handles.by_id(after, leaving.text("kind"), leaving.text("entry"))
        return self._read(after.saved())

    def _new_problems(self, after: Drafts) -> list[Diagnostic]:
        """The problems that the whole game would gain. One that only moves, or names something else, is not new."""
        found = after.problems(self.snapshots.audience) if after.proposed else []
        known = Counter(map(_gist, self.snapshots.latest().notes))
        messages = {note.message for note in self.snapshots.latest().notes}
        gained = Counter(map(_gist, found)) - known
        return [note for note in found if gained[_gist(note)] and note.message not in messages]

    def _refuse_new_errors(self, after: Drafts) -> None:
        if error := next((note for note in self._new_problems(after) if note.severity == "error"), None):
            place = f" in {where(error.place, self.snapshots.path)}" if error.place else ""
            raise Problem(f"this would cause an error{place}: {error.message}", "Nothing was changed. Mend that first.")

    def _confirmed(self, outcome: Outcome, before: Drafts, revision: Revision, asked: Asked) -> View:
        """Saves a revision at once if it loses nothing. Otherwise it says what would happen, with a `plan`.

        The same request with that `plan` in it is then saved, unless the files have changed in between.
        """
        after = revision.read_again()
        if not outcome.may_break:
            self._refuse_new_errors(after)
        plan = sha256(repr((sorted(after.proposed.items()), revision.effects)).encode(errors="replace")).hexdigest()
        if asked.get("plan") != plan:
            problems = self._new_problems(after) if outcome.may_break else []
            if revision.effects or problems:
                snapshot = self.snapshots.latest()
                notes = [Notes(snapshot).view(note) for note in problems[:_MOST_NOTES]]
                effects = list(dict.fromkeys(revision.effects))
                return {"version": snapshot.version, "plan": plan, "effects": effects, "notes": notes}
        return self._saved(outcome.label, before, after, leaving=asked if "entry" in asked else None) | {
            "id": outcome.id
        }

    @property
    def _names(self) -> Names:
        game = self.snapshots.latest().newest_game
        return game.names if game else {}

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

    def _entry(self, drafts: Drafts, asked: Asked) -> EntryInFile:
        kind = asked.text("kind")
        return entry_source(drafts, kind, self.snapshots.handles.entry_id(drafts, kind, asked.text("entry")))

    def _handle(self, drafts: Drafts, kind: str, entry_id: str) -> str:
        return self.snapshots.handles.by_id(drafts, kind)[entry_id]

    def _set_field(self, drafts: Drafts, asked: Asked) -> View:
        source, kind, revision = self._entry(drafts, asked), asked.text("kind"), Revision(drafts)
        key, shape = asked.shape(source.draft.shape)
        asked.expect(shown_values(source).get(key), f"`{key}`", source.file)
        value = forms.entered(asked.get("value", ""), shape, source.values.get(key, ""))
        is_new = self._new == (kind, asked.text("entry"))
        if is_new and key == "name" and value:
            cells.set_name_and_id(revision, kind, source.with_name_and_id(str(value)), self._names)
        else:
            cells.set_values(revision, kind, {source.id: {key: value}}, self._names)
        after, number = revision.drafts, list(drafts.entries[kind]).index(source.id)
        self._check_carried(drafts, after, kind)
        if key != "audience":
            refuse_to_publish(drafts, after)
        entry_id = list(after.entries[kind])[number]
        read = shown_values(entry_source(after, kind, entry_id)).get(key, "")
        is_renamed = key == "name" and slug(str(read)) != slug(source.name)
        label = f"the {key} of “{source.name}”"
        saved = self._saved(label, drafts, after, f"{kind} {number} {key}", asked if is_renamed else None)
        handle = self._handle(after, kind, entry_id)
        self._new = (kind, handle) if is_new else ("", "")
        return saved | {"entry": handle, "value": read}

    def _check_carried(self, before: Drafts, after: Drafts, kind: str) -> None:
        """Refuses new ids that would break a link in a workbook, which only loading the game can find."""
        files = (fields.place.file.lower() for entries in before.entries.values() for fields in entries.values())
        if before.entries[kind].keys() - after.entries[kind].keys() and any(
            one.endswith(WORKBOOK_SUFFIXES) for one in files
        ):
            self._refuse_new_errors(after)

    def _set_cells(self, drafts: Drafts, asked: Asked) -> View:
        """Changes the `cells` of a kind's table, and adds an entry for each of `rows`, as one step."""
        kind, revision = asked.kind(drafts), Revision(drafts)
        record, changes = drafts.kinds[kind].shape, defaultdict[str, Values](dict)
        for cell in asked.each("cells"):
            source = self._entry(drafts, Asked(cell | {"kind": kind}))
            key, shape = cell.shape(record)
            cell.expect(cell_texts(source).get(key), f"`{key}` of “{source.name}”", source.file)
            old = source.values.get(key, "")
            if (value := forms.from_cell(cell.text("value"), shape, old)) != old:
                changes[source.id][key] = value
        cells.set_values(revision, kind, changes, self._names)
        self._check_carried(drafts, revision.drafts, kind)
        if not all("audience" in values for values in changes.values()):
            refuse_to_publish(drafts, revision.drafts)
        for row in (rows := asked.each("rows")):
            values = {key: forms.from_cell(row.text(key), record.keys[key].shape) for key in row if key in record.keys}
            cells.add_entry(revision, kind, values)
        self._new = ("", "")
        label = f"changing {counted(len(changes) + len(rows), 'card')} in the table"
        handles = self.snapshots.handles.by_id(drafts, kind).values()
        saved = self._saved(label, drafts, revision.drafts)
        by_old_handle = dict(zip(handles, table_rows(revision.drafts, kind, self.snapshots.handles), strict=False))
        return saved | {"value": asked.get("value"), "rows": by_old_handle}

    def _add_entry(self, drafts: Drafts, asked: Asked) -> View:
        kind, revision = asked.kind(drafts), Revision(drafts)
        new = cells.add_entry(revision, kind, like=self._entry(drafts, asked).id if "entry" in asked else "")
        after = revision.drafts
        saved = self._saved(f"adding “{after.entries[kind][new].get('name')}”", drafts, after)
        self._new = kind, self._handle(after, kind, new)
        source = entry_source(after, kind, new)
        return saved | {"entry": self._new[1], "values": shown_values(source), "cells": cell_texts(source)}

    def _remove_entry(self, drafts: Drafts, asked: Asked) -> View:
        source, revision = self._entry(drafts, asked), Revision(drafts)
        asked.expect(shown_values(source), f"“{source.name}”", source.file)
        cells.remove_entries(revision, asked.text("kind"), [source.id], self._names)
        return self._confirmed(Outcome(f"removing “{source.name}”", may_break=True), drafts, revision, asked)

    def _remove_rows(self, drafts: Drafts, asked: Asked) -> View:
        kind, revision, removed = asked.kind(drafts), Revision(drafts), []
        for row in asked.each("rows"):
            source = self._entry(drafts, Asked(row | {"kind": kind}))
            row.expect(cell_texts(source), f"“{source.name}”", source.file)
            removed.append(source.id)
        cells.remove_entries(revision, kind, removed, self._names)
        outcome = Outcome(f"removing {counted(len(removed), 'card')}", may_break=True)
        return self._confirmed(outcome, drafts, revision, asked)

    @worded_for_controls()
    def _set_setting(self, drafts: Drafts, asked: Asked) -> View:
        settings, key, revision = Settings(drafts, asked.text("at")), asked.text("key"), Revision(drafts)
        asked.expect(settings.shown(key), f"`{key}`", drafts.yaml_name(settings.stem))
        if settings.stem == "layouts":
            if len(settings.steps) != 1 or key not in ("size", "orientation", "shape"):
                raise Problem(f"`{key}` is not set here", RELOAD)
            layout_shaping.set_cut(revision, settings.steps[0], key, asked.text("value").strip())
        else:
            settings.set(revision, key, asked.get("value", ""))
        if key == "label" and settings.kind:
            keep_field_secret(revision, drafts, settings.steps, settings.steps)
            if revision.effects:
                raise Problem(
                    "this label would make the field secret", "Under its More settings, first set Secret to Yes or No."
                )
        after = revision.read_again()
        if key != "audience":
            refuse_to_publish(drafts, after)
        label = f"the {key.replace('_', ' ')} of {f'“{settings.steps[-1]}”' if settings.steps else 'the game'}"
        saved = self._saved(label, drafts, after, f"{settings.address} {key}")
        return saved | {"value": Settings(after, settings.address).shown(key)}

    def _switch_setting(self, drafts: Drafts, asked: Asked) -> View:
        """Turns off something that may be `false`, such as a deck's back, or turns it on again."""
        settings, revision = Settings(drafts, asked.text("at")), Revision(drafts)
        if not settings.parent or not isinstance(settings.declared, OrFalse):
            raise Problem("this cannot be turned off", RELOAD)
        if settings.is_off == bool(asked.get("isOn")):
            settings.parent.put(revision, settings.steps[-1], "" if asked.get("isOn") else "false")
        label = f"turning the {settings.steps[-1]} {'on' if asked.get('isOn') else 'off'}"
        return self._saved(label, drafts, revision.read_again())

    def _give_layout(self, drafts: Drafts, asked: Asked) -> View:
        kind = asked.kind(drafts)
        after = drafts.after(with_layout(drafts, kind, asked.text("start")))
        name = layout_of(after, kind)
        return self._saved(f"giving {drafts.kinds[kind].kind.plural} a layout", drafts, after) | {"layout": name}

    def _move_box(self, drafts: Drafts, asked: Asked) -> View:
        revision, box = Revision(drafts), asked.text("box")
        layout_shaping.move_box(revision, asked.text("layout"), box, 1 if asked.get("isUp") else -1)
        return self._saved(f"reordering “{box}”", drafts, revision.read_again(), f"{asked['layout']} {box} order")

    def _set_box(self, drafts: Drafts, asked: Asked) -> View:
        source, box = LayoutInFile(drafts, asked.text("layout")), asked.text("box")
        key, shape = asked.shape(BOX)
        asked.expect(box_values(source, box).get(key), f"`{key}` of the box `{box}`", source.file)
        files = source.with_value(box, key, forms.entered(asked.get("value", ""), shape, source.keys(box).get(key, "")))
        after = drafts.after(files)
        read = box_values(LayoutInFile(after, source.name), box).get(key, "")
        label = f"moving “{box}”" if key == "at" else f"the {key} of “{box}”"
        subject = "" if asked.get("isWhole") else f"{source.name} {box} {key}"
        return self._saved(label, drafts, after, subject) | {"value": read}

    def _add_box(self, drafts: Drafts, asked: Asked) -> View:
        if not isinstance(keys := forms.entered(asked.get("keys"), BOX), dict):
            raise Problem("this request has no `keys`", RELOAD)
        files, name = LayoutInFile(drafts, asked.text("layout")).with_box(asked.text("name"), keys)
        return self._saved(f"adding “{name}”", drafts, drafts.after(files)) | {"box": name}

    def _remove_box(self, drafts: Drafts, asked: Asked) -> View:
        source, box = LayoutInFile(drafts, asked.text("layout")), asked.text("box")
        asked.expect(box_values(source, box), f"the box `{box}`", source.file)
        layout_shaping.remove_box(revision := Revision(drafts), source.name, box)
        return self._confirmed(Outcome(f"removing “{box}”", may_break=True), drafts, revision, asked)

    def _restore_box(self, drafts: Drafts, asked: Asked) -> View:
        source, box = LayoutInFile(drafts, asked.text("layout")), asked.text("box")
        asked.expect(box_values(source, box) if box in source.layout.boxes else "", f"the box `{box}`", source.file)
        return self._saved(f"restoring “{box}”", drafts, drafts.after(source.restored(box)))
