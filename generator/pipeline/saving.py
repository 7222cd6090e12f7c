"""Writes to a game's own files: whole or not at all, never over another program's change, and each can be undone."""

import contextlib
import os
import secrets
import shutil
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from generator.diagnostics import Problem
from generator.pipeline import stopping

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
    label: str
    changes: tuple[Change, ...]
    subject: str = ""
    time: float = 0

    @property
    def reversed(self) -> "_Step":
        return _Step(self.label, tuple(Change(one.name, one.after, one.before) for one in self.changes[::-1]))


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

    def save(self, label: str, before: Mapping[str, bytes], after: Mapping[str, bytes], subject: str = "") -> None:
        """`subject` names the value that is being typed, if that is what this is."""
        changes = tuple(
            Change(name, before.get(name), data) for name, data in after.items() if data != before.get(name)
        )
        if not changes:
            return
        write(self.game, changes)
        step, last = _Step(label, changes, subject, time.monotonic()), self._done[-1] if self._done else None
        goes_on = last and [(one.name, one.after) for one in last.changes] == [(c.name, c.before) for c in changes]
        if (
            last
            and goes_on
            and len(changes) == 1
            and subject
            and last.subject == subject
            and step.time - last.time < _PAUSE
        ):
            step = replace(step, changes=(replace(changes[0], before=self._done.pop().changes[0].before),))
        self._done, self._undone = [*self._done[1 - _MOST_STEPS :], step], []

    def undo(self) -> None:
        self._take_back(self._done, self._undone)

    def redo(self) -> None:
        self._take_back(self._undone, self._done)

    def _take_back(self, source: list[_Step], target: list[_Step]) -> None:
        if not source:
            raise Problem("there is nothing to take back")
        write(self.game, source[-1].reversed.changes)
        target.append(source.pop().reversed)
