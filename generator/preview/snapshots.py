"""Loads the game after each save, and keeps the result, its problems, and the pictures and pages made from it."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import Path
from typing import Any, Generic, NoReturn, TypeVar
from uuid import uuid4

from generator.diagnostics import BrokenSetup, Diagnostic, Report
from generator.load.error_places import at_its_cause
from generator.model.audience import for_audience
from generator.model.game import Game
from generator.model.secrets import PLAYERS
from generator.outputs.context import BuildContext, JobRunner, PrintOptions
from generator.preview import secrecy
from generator.preview.editing.drafts import Drafts
from generator.preview.editing.handles import Handles
from generator.preview.partial import PartialGame, load_despite_errors
from generator.preview.watching import Listing, listing, wait_for_save

T = TypeVar("T")


@dataclass(eq=False)
class Snapshot:
    """One reading of the folder. `number` counts this run's readings, and `id` is different in every run.

    If it had errors, `game` is from the last reading that had none, whose number is `game_number`, and `partial` is
    what could be loaded this time. `notes` are the loader's problems, and `found` those that checking has found so
    far. `checking` names the print that is being checked, and is empty once all have been.

    With `withholds`, the game has secrets that this preview must not show. `drafts` is then empty, and each problem
    goes through `shown`. `translation_notes` are those of `found` that came from the loader.
    """

    id: str
    path: Path
    number: int = 0
    game: Game | None = None
    game_number: int = 0
    options: PrintOptions = field(default_factory=PrintOptions)
    notes: tuple[Diagnostic, ...] = ()
    found: tuple[Diagnostic, ...] = ()
    checking: str = ""
    announcements: int = 0
    withholds: bool = False
    translation_notes: set[Diagnostic] = field(default_factory=set)
    handles: Handles = field(default_factory=Handles)
    read_drafts: Drafts | None = None
    partial: PartialGame | None = None
    _reading: threading.Lock = field(default_factory=threading.Lock)

    @property
    def failed(self) -> bool:
        return self.game_number != self.number

    @property
    def newest_game(self) -> Game | None:
        """The game as it is now, with any errors. Use it for names and lists, and typeset nothing from it."""
        return self.partial.game if self.partial else self.game

    def unbroken(self, pick: Callable[[Game], object]) -> "Snapshot":
        """The snapshot to typeset one part from: the part that `pick` finds in a game, or else None.

        If this reading's errors do not touch that part, the result has the game as it is now, and has not `failed`.
        """
        if not self.partial or not self.partial.is_sound(pick(self.partial.game)):
            return self
        return replace(self, game=self.partial.game, game_number=self.number, read_drafts=self.drafts)

    @property
    def version(self) -> str:
        """An id that changes with each reading, and with each step of checking."""
        return f"{self.id}-{self.announcements}"

    @property
    def drafts(self) -> Drafts:
        with self._reading:
            if not self.read_drafts:
                self.read_drafts = Drafts.empty(self.path) if self.withholds else Drafts.read(self.path)
            return self.read_drafts

    def handle(self, kind: str, entry_id: str) -> str:
        """The name by which pages know an entry. See `Handles`."""
        return self.handles.by_id(self.drafts, kind).get(entry_id, entry_id)

    def shown(self, note: Diagnostic) -> Diagnostic:
        """The problem without whatever could quote a secret, if this preview `withholds` them."""
        if not self.withholds:
            return note
        is_from_loader = note in self.notes or note in self.translation_notes
        return secrecy.without_details(note) if is_from_loader else secrecy.without_excerpt(note)

    def all_notes(self, more: Sequence[Diagnostic] = ()) -> list[Diagnostic]:
        """The loader's problems, those found by checking, and `more`, with errors first."""
        return sorted(dict.fromkeys((*self.notes, *self.found, *more)), key=lambda note: note.severity)


@dataclass(frozen=True)
class Made(Generic[T]):
    """The result of `Snapshots.make`, with its problems. With `is_older`, it failed, and `value` is an earlier one."""

    value: T | None
    notes: tuple[Diagnostic, ...] = ()
    failed: bool = False
    is_older: bool = False


def _only_markdown_edited(before: Listing, after: Listing) -> bool:
    """Whether the same files are there, and all but Markdown files are unchanged."""
    old, new = ({str(path) for path, *_ in files} for files in (before - after, after - before))
    return bool(old) and old == new and all(path.endswith(".md") for path in old)


class Snapshots:
    """Holds the latest `Snapshot` of a game's folder. Safe to use from several threads.

    `options` is called at each reading, since the files in `templates` can change too. Hold the lock `reading` while
    writing to the folder, so that it is not read half way through. With `is_public`, no page may show a secret.
    """

    def __init__(
        self,
        path: Path,
        options: Callable[[], PrintOptions],
        runner: JobRunner,
        templates: Path | None = None,
        audience: str = PLAYERS,
        is_public: bool = False,
    ) -> None:
        self.path, self.runner, self.audience, self.is_public = path, runner, audience, is_public
        self.handles = Handles()
        self.reading = threading.RLock()
        self._options, self._templates = options, templates
        self._snapshot = Snapshot("", path)
        self._listed: Listing = frozenset()
        self._changed = threading.Condition()
        self._numbers = count(1)
        self._on_errors: Callable[[Snapshot], None] = lambda snapshot: None
        # By name: the number of the game that it was made from, its subject, and what was made.
        self._made: dict[str, tuple[int, str, Made[Any]]] = {}
        self._making: dict[str, threading.Lock] = {}

    def _listing(self) -> Listing:
        return listing(filter(None, (self.path, self._templates)))

    def on_errors(self, listener: Callable[[Snapshot], None]) -> None:
        """Has `listener` told of every reading that has errors, starting with the latest, before any page sees it."""
        with self.reading:
            self._on_errors = listener
            if self._snapshot.failed:
                listener(self._snapshot)

    def follow(self) -> NoReturn:
        """Reads the game now, and after every save."""
        self.read()
        while True:
            wait_for_save(self._listing, lambda: self._listed)
            with self.reading:
                if self._listing() != self._listed:
                    self.read()

    def read(self, drafts: Drafts | None = None) -> Snapshot:
        """Reads the folder, and makes that the latest snapshot. `drafts` are reused if they match the files."""
        with self.reading:
            listed, last, report = self._listing(), self._snapshot, Report()
            if not drafts and not self.is_public and _only_markdown_edited(self._listed, listed):
                drafts = last.read_drafts
            self._listed = listed
            snapshot = Snapshot(uuid4().hex, self.path, next(self._numbers), last.game, last.game_number, last.options)
            snapshot.handles, whole = self.handles, None
            snapshot.read_drafts = drafts if drafts and drafts.is_current else None
            with report.catching():
                snapshot.options = self._options()
                whole = load_despite_errors(self.path, report, self.audience)
            snapshot.notes = tuple(report)
            if whole and not report.failed:
                snapshot.game, snapshot.game_number = for_audience(whole), snapshot.number
                snapshot.checking = whole.title
                snapshot.withholds = self.is_public and snapshot.game != whole
            else:
                if self.is_public:
                    snapshot.withholds = last.withholds or secrecy.may_have_secrets(self.path, self._listed)
                if whole and not snapshot.withholds:
                    errors = tuple(note for note in report if note.severity == "error")
                    snapshot.partial = PartialGame(self.path, whole, errors)
                self._on_errors(snapshot)
            with self._changed:
                self._snapshot = snapshot
                self._changed.notify_all()
            return snapshot

    def announce(self, snapshot: Snapshot, found: Sequence[Diagnostic], checking: str) -> None:
        """Records how far checking has got, and wakes the pages that are waiting for news."""
        with self._changed:
            snapshot.found, snapshot.checking = tuple(found), checking
            snapshot.announcements += 1
            self._changed.notify_all()

    def latest(self, other_than: str = "", patience: float | None = None) -> Snapshot:
        """The latest snapshot. If its id or version is `other_than`, this waits up to `patience` seconds for news."""
        with self._changed:
            self._changed.wait_for(lambda: other_than not in (self._snapshot.id, self._snapshot.version), patience)
            return self._snapshot

    def context(self, snapshot: Snapshot) -> BuildContext:
        assert snapshot.game
        return BuildContext(snapshot.game, snapshot.options, self.runner, Report())

    def make(self, snapshot: Snapshot, name: str, make: Callable[[BuildContext], T], subject: str = "") -> Made[T]:
        """Calls `make`, unless what it gave under this `name` is still of the snapshot's game and this `subject`.

        One result is kept for each name. `subject` tells apart things that share a name, such as cards in close-up.
        """
        with self._making.setdefault(name, threading.Lock()):
            number, last_subject, made = self._made.get(name, (0, "", Made(None, failed=True)))
            # What was made from a partial game is newer than the last whole one.
            is_fresh = number == snapshot.game_number or (number > snapshot.game_number and not snapshot.withholds)
            if not (is_fresh and subject == last_subject):
                if not snapshot.game:
                    return Made(None, failed=True)
                context, value = self.context(snapshot), None
                try:
                    with context.report.catching():
                        value = make(context)
                except BrokenSetup as problem:  # Such as a template, which the next save may mend.
                    context.report.problem(problem)
                # The last one may show what has since become a secret.
                is_older = value is None and subject == last_subject and not snapshot.withholds
                notes = tuple(map(at_its_cause, context.report))
                made = Made(made.value if is_older else value, notes, context.report.failed, is_older)
                self._made[name] = snapshot.game_number, subject, made
            return made

    def is_up_to_date(self, snapshot: Snapshot, name: str) -> bool:
        """Whether what `make` last gave under this name is of this snapshot's game."""
        return name in self._made and self._made[name][0] == snapshot.game_number

    def last_made(self, name: str) -> Any:
        """The value that `make` last gave under this name, or None."""
        return self._made[name][-1].value if name in self._made else None
