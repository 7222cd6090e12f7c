"""Adds chapters and handouts, and removes any text file.

A handout's file and its lines in prints.yaml change in one step of undo.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path, PurePosixPath

from generator.diagnostics import Problem, Report
from generator.load.content.index import slug
from generator.load.context import YAML_SUFFIXES, Context
from generator.load.files import nodes
from generator.load.files.folder import Folder, folded
from generator.load.files.proposed import ProposedFolder
from generator.load.game import named_encoding, read_game
from generator.load.limits import BoundedReport
from generator.load.resolve.links import unnumbered
from generator.preview.answers import Request
from generator.preview.editing.drafts import Drafts, Files
from generator.preview.editing.text_files import TextFile
from generator.preview.snapshots import Snapshot, Snapshots
from generator.preview.studio.editor import Editor, is_shipped
from generator.preview.studio.notes import Notes, View
from generator.preview.studio.writing import part_of

_MOST_USES = 20


class _Edit:
    """A change to one text file, and perhaps to prints.yaml. `before` has the bytes that it replaces."""

    def __init__(self, game: Path, name: str, text: str | None) -> None:
        file = TextFile(game, name)
        self.name, self.before = name, dict(file.before)
        self.files: Files = {name: None if text is None else text.encode(errors="replace")}


class _PrintsFile:
    def __init__(self, game: Path) -> None:
        self._drafts = Drafts.empty(game)
        self._drafts.folder.encoding = named_encoding(game)
        node = Context(self._drafts.folder, Report()).yaml("prints")
        sections = node.pairs if isinstance(node, nodes.Mapping) else {}
        self.ids = {name: list(one.pairs) for name, (_, one) in sections.items() if isinstance(one, nodes.Mapping)}

    def add_handout(self, edit: _Edit, handout: str, title: str) -> None:
        name = self._drafts.yaml_name("prints")
        edit.files |= self._drafts.with_new_value(name, ("handouts", handout), {"name": title})
        edit.before |= self._drafts.files

    def remove_handout(self, edit: _Edit, stem: str) -> None:
        listed = self.ids.get("handouts", [])
        for handout in (one for one in listed if folded(one) == folded(stem)):
            name = self._drafts.folder.named("prints", YAML_SUFFIXES)[0]
            steps = ("handouts", handout) if len(listed) > 1 else ("handouts",)
            edit.files |= self._drafts.with_values(name, {steps: None})
            edit.before |= self._drafts.files


def _unused(wanted: str, taken: Iterable[str]) -> str:
    used = set(map(slug, taken))
    return next(one for number in count(1) if (one := f"{wanted}-{number}" if number > 1 else wanted) not in used)


def _heading(title: str) -> str:
    escaped = re.sub(r"[\\`*_\[\]{}<>&#~]", r"\\\g<0>", title)
    return f"# {escaped}\n\n"


def _new_chapter(game: Path, title: str) -> _Edit:
    """Its number puts it after the chapters that are numbered."""
    stems = [PurePosixPath(name).stem for name in Folder(game).names("rules")]
    last = max((int(found[0]) for stem in stems if (found := re.match(r"\d{1,9}", stem))), default=0)
    stem = _unused(slug(title) or "chapter", map(unnumbered, stems))
    return _Edit(game, f"rules/{last + 1:02}-{stem}.md", _heading(title))


def _new_handout(game: Path, title: str) -> _Edit:
    prints = _PrintsFile(game)
    taken = ["rulebook", *(one for ids in prints.ids.values() for one in ids)]
    taken += (PurePosixPath(name).stem for name in Folder(game).names("handouts"))
    handout = _unused(slug(title).removesuffix("-filled") or "handout", taken)
    edit = _Edit(game, f"handouts/{handout}.md", _heading(title))
    prints.add_handout(edit, handout, title)
    return edit


def _removal(game: Path, name: str) -> _Edit:
    edit = _Edit(game, name, None)
    if not edit.before:
        raise Problem(f"there is no file `{name}`", "It may have been removed already.")
    if part_of(name) == "handouts" and name.count("/") == 1:
        _PrintsFile(game).remove_handout(edit, PurePosixPath(name).stem)
    return edit


def _saved(editor: Editor, label: str, plan: Callable[[Path], _Edit]) -> View:
    with editor.snapshots.reading:
        if is_shipped(editor.snapshots.path):
            raise Problem("this game comes with rulepress, so it is not changed", "Make a copy of it first.")
        edit = plan(editor.snapshots.path)
        editor.history.save(label, edit.before, edit.files)
        return {"version": editor.snapshots.read().version, "step": editor.history.last_step, "file": edit.name}


def add(editor: Editor, request: Request) -> View:
    """The query has a `title`, and a `part` that is `chapters` or `handouts`."""
    if not (title := " ".join(request.query.get("title", "").split())):
        raise Problem("this needs a title", "It can be changed later.")
    new = _new_handout if request.query.get("part") == "handouts" else _new_chapter
    return _saved(editor, f"adding “{title}”", lambda game: new(game, title))


def remove(editor: Editor, request: Request) -> View:
    name = request.query.get("file", "")
    return _saved(editor, f"removing {name}", lambda game: _removal(game, name))


def uses_view(snapshots: Snapshots, snapshot: Snapshot, query: Mapping[str, str]) -> View:
    """What uses a file, as the errors that removing it would bring."""
    report = BoundedReport()
    folder = ProposedFolder(snapshot.path, _removal(snapshot.path, query.get("file", "")).files, report)
    with suppress(OSError), report.catching():
        read_game(Context(folder, report), audience=snapshots.audience)
    known = {note.message for note in snapshot.notes}
    new = [note for note in report if note.severity == "error" and note.message not in known]
    return {"notes": Notes(snapshot).views(new[:_MOST_USES])}
