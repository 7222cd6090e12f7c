"""Writes to a game's own files: whole or not at all, never over another program's change, and each can be undone."""

import contextlib
import os
import secrets
import shutil
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from generator.diagnostics import Problem
from generator.pipeline import stopping
from generator.pipeline.merging import merged

_MOST_STEPS = 200
# Changes to one value within this many seconds of each other are undone together.
_PAUSE = 3


class Conflict(Problem):
    """A file is no longer as it was when the change was made."""


@dataclass(frozen=True)
class Change:
    """`name` is a path in the game's folder. None for `before` or `after` means that there is no such file."""

    name: str
    before: bytes | None
    after: bytes | None


@dataclass(frozen=True)
class _Step:
    """One step of undo. `subject` names the value that was typed, and `time` says when.

    `undoes` is the id of an earlier step, if this one took that back.
    """

    id: str
    label: str
    changes: tuple[Change, ...]
    subject: str = ""
    time: float = 0
    undoes: str = ""

    @property
    def reversed(self) -> "_Step":
        changes = tuple(Change(one.name, one.after, one.before) for one in self.changes[::-1])
        return _Step(self.id, self.label, changes, undoes=self.undoes)

    def continues(self, last: "_Step") -> bool:
        """Whether this is more typing in the value that `last` changed, so that the two are undone together."""
        left = {one.name: one.after for one in last.changes}
        follows = all(left.get(one.name, one.before) == one.before for one in self.changes)
        return follows and bool(self.subject) and self.subject == last.subject and self.time - last.time < _PAUSE

    def joined_to(self, last: "_Step") -> "_Step":
        before = {one.name: one.before for one in (*self.changes, *last.changes)}
        after = {one.name: one.after for one in (*last.changes, *self.changes)}
        return replace(self, id=last.id, changes=tuple(Change(name, before[name], after[name]) for name in after))


def write(game: Path, changes: Sequence[Change]) -> None:
    """Every file is written beside its place first, and then all are swapped in."""
    root = Path(os.path.realpath(game))
    paths = {change: Path(os.path.realpath(root / change.name)) for change in changes}
    staged = {change: path.with_name(f".studio-{secrets.token_hex(6)}") for change, path in paths.items()}
    if outside := next((change for change, path in paths.items() if root not in path.parents), None):
        raise Problem(f"`{outside.name}` leads outside the game's folder", "Put the file or folder itself there.")
    swapped: list[Change] = []
    with stopping.held_off():
        try:
            for change, path in paths.items():
                _stage(change, path, staged[change])
            for change, path in paths.items():
                if (path.read_bytes() if path.exists() else None) != change.before:
                    raise Conflict(f"{change.name} has been changed by another program", "Nothing was written over.")
            for change, path in paths.items():
                path.unlink() if change.after is None else staged[change].replace(path)
                swapped.append(change)
        except OSError as error:
            for done in swapped:
                _put_back(done, paths[done], staged[done])
            hint = "Close it in any other program, and check the permissions and the free space."
            raise Problem(f"cannot write {change.name}: {error.strerror}", hint) from error
        finally:
            for path in filter(os.path.lexists, staged.values()):
                path.unlink()


def _put_back(change: Change, path: Path, beside: Path) -> None:
    with contextlib.suppress(OSError):  # The first failure is the one to report.
        _stage(Change(change.name, change.after, change.before), path, beside)
        path.unlink() if change.before is None else beside.replace(path)


def _stage(change: Change, path: Path, beside: Path) -> None:
    if path.exists() and not os.access(path, os.W_OK):
        raise Problem(f"{change.name} is read-only", "Allow writing to it, or close the program that has it open.")
    if change.after is not None:
        path.parent.mkdir(parents=True, exist_ok=True)
        with beside.open("xb") as file:
            file.write(change.after)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, beside)


def _without(change: Change, now: bytes | None, label: str) -> bytes | None:
    """A file as it is `now`, with one earlier change taken back."""
    if now == change.after:
        return change.before
    if change.before and change.after and now:
        # A row that is put back under other headings would have its values in the wrong columns.
        is_sheet = change.name.lower().endswith((".csv", ".tsv"))
        headings = {text.splitlines()[0] for text in (change.before, change.after, now)}
        has_same_columns = not is_sheet or all(now.startswith(one) for one in headings)
        if has_same_columns and (result := merged(change.after, now, change.before)) is not None:
            return result
    hint = "Use Undo in the bar to go back through the later changes first."
    raise Conflict(f"{label} cannot be undone alone, since that part of {change.name} has changed again", hint)


class History:
    """What has been saved in this run. For one thread at a time."""

    def __init__(self, game: Path) -> None:
        self.game = game
        self._done: list[_Step] = []
        self._undone: list[_Step] = []

    @property
    def labels(self) -> dict[str, str]:
        """What undoing and redoing would take back."""
        steps = {"undo": self._done[-1:], "redo": self._undone[-1:]}
        return {name: last[0].label if last else "" for name, last in steps.items()}

    @property
    def last_step(self) -> str:
        """The id of the step that `undo` would take back, if any."""
        return self._done[-1].id if self._done else ""

    def save(
        self, label: str, before: Mapping[str, bytes], after: Mapping[str, bytes | None], subject: str = ""
    ) -> None:
        """Writes the files in `after`, and removes those that are None. `subject` names a value that is being typed."""
        changes = tuple(
            Change(name, before.get(name), data) for name, data in after.items() if data != before.get(name)
        )
        if not changes:
            return
        write(self.game, changes)
        step = _Step(secrets.token_hex(6), label, changes, subject, time.monotonic())
        if self._done and step.continues(self._done[-1]):
            step = step.joined_to(self._done.pop())
        self._done, self._undone = [*self._done[1 - _MOST_STEPS :], step], []

    def undo_step(self, step_id: str, check: Callable[[dict[str, bytes | None]], object]) -> None:
        """Takes back one step, and keeps what has been changed since. `check` may refuse the merged files.

        Unless it is the last step, undoing it is a new step, so that every other can still be undone in turn.
        """
        step = next((one for one in self._done if one.id == step_id), None)
        if not step or any(one.undoes == step_id for one in self._done):
            raise Problem("this has been undone already, or is too long ago")
        now = {one.name: path.read_bytes() for one in step.changes if (path := self.game / one.name).is_file()}
        if step is self._done[-1] and all(now.get(one.name) == one.after for one in step.changes):
            self.undo()
            return
        files = {one.name: _without(one, now.get(one.name), step.label) for one in step.changes}
        check(files)
        if any(data != now.get(name) for name, data in files.items()):
            self.save(f"undoing {step.label}", now, files)
            self._done[-1] = replace(self._done[-1], undoes=step_id)

    def undo(self) -> None:
        self._take_back(self._done, self._undone)

    def redo(self) -> None:
        self._take_back(self._undone, self._done)

    def _take_back(self, source: list[_Step], target: list[_Step]) -> None:
        if not source:
            raise Problem("there is nothing to take back")
        write(self.game, source[-1].reversed.changes)
        target.append(source.pop().reversed)
