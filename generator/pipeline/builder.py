"""The build: make everything in memory, and write it only if all of it succeeded."""

from collections.abc import Callable, Collection, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass, replace
from functools import partial

from generator.diagnostics import Diagnostic, Report
from generator.model.game import Game
from generator.model.secrets import GM
from generator.outputs.context import Artifact, BuildContext, Part, Plan, PrintOptions, Task
from generator.outputs.own_css import check_css
from generator.pipeline.output_folder import Manifest, Output
from generator.pipeline.publishing import Publisher
from generator.pipeline.runner import JobRunner
from generator.pipeline.workers import cores

# Told how many tasks are done, out of how many, and the name of the latest.
Progress = Callable[[int, int, str], None]


@dataclass(frozen=True)
class Build:
    """With `every_game`, what was built for any game but these and the ids in `unchanged` is stale."""

    games: Sequence[Game]
    parts: Sequence[Part]
    options: PrintOptions
    every_game: bool = False
    unchanged: Collection[str] = ()

    @property
    def part_names(self) -> list[str]:
        return [part.name for part in self.parts]

    def replaces(self, path: str, part: str) -> bool:
        """Whether an earlier file is of a game and a part that this build makes anew."""
        folder, _, name = part.rpartition("/")
        game_id = folder.partition("/")[0]
        is_gone = self.every_game and bool(game_id) and game_id not in self.unchanged
        return (is_gone or any(game.id == game_id for game in self.games)) and name in self.part_names


def build(
    request: Build, publisher: Publisher, runner: JobRunner, report: Report, progress: Progress
) -> dict[str, Output]:
    """The files written, by path; or none, if `report` has errors."""
    kept = publisher.kept()
    steps = _plan(request, kept, runner, report)
    files = _make(steps, runner, report, progress)
    if report.failed:
        return {}
    files |= _finish(steps, files, publisher)
    publisher.write(files, request.replaces, for_gm=[game for game in request.games if game.audience == GM])
    _warn_of_stale_sites(request, kept, publisher.folder.manifest(), publisher.report)
    return files


@dataclass(frozen=True)
class _Step:
    """One task, with the game and the part that it is for."""

    game: Game
    part: Part
    task: Task

    def files(self, artifacts: list[Artifact]) -> dict[str, Output]:
        folder = self.game.folder
        return {f"{folder}/{one.path}": Output(f"{folder}/{self.part.name}", one.data) for one in artifacts}


def _plan(request: Build, kept: Manifest, runner: JobRunner, report: Report) -> list[_Step]:
    """The slowest come first, so that no core is left idle at the end."""
    steps: list[_Step] = []
    for game in request.games:
        context = BuildContext(game, request.options, runner, _report_for(game, report))
        if any(part.is_printed for part in request.parts):
            check_css(context)
        own = (path for path, listing in kept.items() if listing.part.rpartition("/")[0] == game.folder)
        plan = Plan(request.part_names, [path.removeprefix(f"{game.folder}/") for path in own])
        steps += (_Step(game, part, task) for part in request.parts for task in part.tasks(context, plan))
    return sorted(steps, key=lambda step: -step.part.slowness)


def _make(steps: list[_Step], runner: JobRunner, report: Report, progress: Progress) -> dict[str, Output]:
    """Each task has a thread, which mostly waits for the workers."""

    def attempt(step: _Step) -> dict[str, Output]:
        with _report_for(step.game, report).catching(step.task.place):
            return step.files(step.task.make())
        return {}

    with ThreadPoolExecutor(cores() + 4) as threads:
        try:
            futures = {threads.submit(attempt, step): f"{step.game.title}: {step.task.name}" for step in steps}
            progress(0, len(steps), "")
            for done, future in enumerate(as_completed(futures), 1):
                future.result()
                progress(done, len(steps), futures[future])
        except BaseException:
            threads.shutdown(wait=False, cancel_futures=True)
            runner.stop()
            raise
    return {path: file for future in futures for path, file in future.result().items()}


def _finish(steps: list[_Step], made: dict[str, Output], publisher: Publisher) -> dict[str, Output]:
    """The files that describe other files."""

    def read(game: Game, path: str) -> bytes:
        name = f"{game.folder}/{path}"
        return made[name].data if name in made else (publisher.folder.path / name).read_bytes()

    files: dict[str, Output] = {}
    for step in steps:
        if step.task.finish:
            files |= step.files(step.task.finish(partial(read, step.game)))
    return files


class _InLanguage(Report):
    """A card that fits in one language may not in another, so each message says which it is about."""

    def __init__(self, report: Report, language: str) -> None:
        super().__init__()
        self.report, self.language = report, language

    def add(self, diagnostic: Diagnostic) -> None:
        super().add(diagnostic)
        self.report.add(replace(diagnostic, message=f"in `{self.language}`, {diagnostic.message}"))


def _report_for(game: Game, report: Report) -> Report:
    return _InLanguage(report, game.language) if game.is_translation else report


def _warn_of_stale_sites(request: Build, before: Manifest, now: Manifest, report: Report) -> None:
    """A site that this build did not make may describe PDFs that it has changed."""
    sites = set() if "site" in request.part_names else {listing.part for listing in now.values()}
    for game in (game for game in request.games if f"{game.folder}/site" in sites):
        pdfs = [path for path in before if path.startswith(f"{game.folder}/") and path.endswith(".pdf")]
        if gone := next((path for path in pdfs if path not in now), None):
            message = f"the site of {game.title} may still link to PDFs that this build has replaced, such as {gone}"
            report.warning(message, None, "Build it again, with --only site.")
        elif any(now[path].digests != before[path].digests for path in pdfs):
            message = f"the Print page of {game.title} describes the PDFs of an earlier build"
            report.warning(message, None, "Build the site again, with --only site.")
