"""Typesets every print in the background after each save, to find the problems that loading alone cannot."""

import contextlib
import os
import traceback
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, TypeVar

from generator.diagnostics import Diagnostic, Place, Problem, Report
from generator.load.error_places import at_its_cause
from generator.load.game import load_game
from generator.load.translations import load_languages
from generator.model.game import Game
from generator.outputs.addresses import downloads
from generator.outputs.context import BuildContext, Job, JobRunner, Task
from generator.outputs.own_css import check_css
from generator.outputs.site.assembly import site_files
from generator.outputs.tasks import pdf_tasks
from generator.preview.snapshots import Made, Snapshot, Snapshots

T = TypeVar("T")
# Called with each batch of new problems. Its last argument is true once the snapshot has been fully checked.
Listener = Callable[[Snapshot, Sequence[Diagnostic], bool], None]
# Checking starts after this many seconds with no save, so that it does not slow typing down.
_QUIET = 0.8
_TRANSLATIONS = "Translations"


class _Superseded(Exception):
    """Stops a check, because the game has been saved again."""


@dataclass(frozen=True)
class _OneAtATime:
    """A runner that uses one core, and stops between jobs once its snapshot is not the latest."""

    runner: JobRunner
    is_latest: Callable[[], bool]

    def run(self, job: Job[T]) -> T:
        if not self.is_latest():
            raise _Superseded
        return self.runner.run(job)

    def run_all(self, jobs: Sequence[Job[T]]) -> list[T]:
        return list(map(self.run, jobs))

    def run_here(self, job: Job[T]) -> T:
        return self.runner.run_here(job)


@dataclass(frozen=True)
class _Step:
    """One thing to check. `take` does the work and adds to `report`. `language` is set for a translation's prints."""

    name: str
    place: Place | None
    take: Callable[[], object]
    report: Report
    language: str = ""


def site(snapshots: Snapshots, snapshot: Snapshot) -> Made[dict[str, bytes]]:
    """The site's files by their paths. Its links to PDFs are there, though each PDF is made only when asked for."""

    def files(context: BuildContext) -> dict[str, bytes]:
        pdfs = [(download, paper) for download in downloads(context.game) for paper in context.options.papers]
        return {artifact.path: artifact.data for artifact in site_files(context, pdfs, preview=True)}

    return snapshots.make(snapshot, "site", files)


def unexpected(error: Exception) -> Diagnostic:
    """An exception as an error for the page, so that the server can carry on."""
    if isinstance(error, Problem):
        return Diagnostic("error", error.message, error.place, error.hint)
    if os.environ.get("RULEPRESS_DEBUG"):
        traceback.print_exception(error)
    hint = "This may be a fault in rulepress. Set RULEPRESS_DEBUG=1 to see where, and please report it."
    return Diagnostic("error", f"this could not be made ({type(error).__name__}: {error})", None, hint)


def keep_checking(snapshots: Snapshots, runner: JobRunner, tell: Listener) -> None:
    """Checks each new snapshot in turn. Give it a `runner` of its own, so that pages need not wait for it."""

    def tell_if_latest(snapshot: Snapshot, notes: Sequence[Diagnostic], is_done: bool) -> None:
        with snapshots.reading:
            if snapshots.latest() is not snapshot:
                raise _Superseded
            tell(snapshot, notes, is_done)

    # The loader's errors are told as they are read. This thread may be busy until they have been mended.
    snapshots.on_errors(lambda failed: tell(failed, failed.notes, True))
    snapshot = snapshots.latest()
    with contextlib.suppress(CancelledError):  # We are stopping.
        while True:
            if not snapshot.failed and snapshots.latest(snapshot.id, _QUIET) is snapshot:
                with contextlib.suppress(_Superseded):
                    _check(snapshots, snapshot, runner, tell_if_latest)
            snapshot = snapshots.latest(snapshot.id)


def _prints(context: BuildContext) -> Iterator[Task]:
    """Every PDF's task, quickest first. Handouts get one for each paper, since a task stops at its first error."""
    yield from pdf_tasks(context, ["decks"])
    for paper in context.options.papers:
        yield from pdf_tasks(replace(context, options=replace(context.options, papers=(paper,))), ["handouts"])
    yield from pdf_tasks(context, ["book"])


def _steps(snapshots: Snapshots, snapshot: Snapshot, context: BuildContext) -> Iterator[_Step]:
    """The steps of a check. Each must be taken before the next is asked for, since the last ones need `translate`."""
    game, report, games = context.game, context.report, list[Game]()

    def check_site() -> None:
        for note in site(snapshots, snapshot).notes:
            report.add(note)

    def load(path: Path, report: Report, for_print: bool, audience: str, translator: Any = None) -> Game | None:
        return load_game(path, report, for_print, audience, translator) if translator else game

    def translate() -> None:
        games.extend(load_languages(snapshot.path, report, True, snapshots.audience, load=load))

    yield _Step("Styles", game.place, lambda: check_css(context), report)
    yield from (_Step(task.name, task.place, task.make, report) for task in _prints(context))
    yield _Step("Site", game.place, check_site, report)
    yield _Step(_TRANSLATIONS, game.place, translate, report)
    for translated in games[1:]:
        own = replace(context, game=translated, report=Report())
        yield from (_Step(task.name, task.place, task.make, own.report, translated.language) for task in _prints(own))


def _check(snapshots: Snapshots, snapshot: Snapshot, runner: JobRunner, tell: Listener) -> None:
    while_latest = _OneAtATime(runner, lambda: snapshots.latest() is snapshot)
    found: dict[Diagnostic, None] = {}
    tell(snapshot, snapshot.notes, False)
    for step in _steps(snapshots, snapshot, replace(snapshots.context(snapshot), runner=while_latest)):
        if not while_latest.is_latest():
            raise _Superseded
        snapshots.announce(snapshot, list(found), step.name)
        try:
            with step.report.catching(step.place):
                step.take()
        except (_Superseded, CancelledError):
            raise
        except Exception as error:
            step.report.add(unexpected(error))
        lead = step.language and f"in `{step.language}`, "
        notes = dict.fromkeys(replace(note, message=lead + note.message) for note in map(at_its_cause, step.report))
        if step.name == _TRANSLATIONS:
            snapshot.translation_notes.update(notes)
        tell(snapshot, [note for note in notes if note not in found and note not in snapshot.notes], False)
        found |= notes
    snapshots.announce(snapshot, list(found), "")
    tell(snapshot, (), True)
