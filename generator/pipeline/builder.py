"""The build: make everything in memory, and write it only if all of it succeeded."""

import contextlib
import json
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path
from typing import Any

from generator.diagnostics import Diagnostic, Problem, Report
from generator.model.game import Game
from generator.model.sizes import Paper
from generator.outputs.addresses import Download, downloads
from generator.outputs.context import Artifact, BuildContext, PrintOptions, Task
from generator.outputs.own_css import check_css
from generator.outputs.site.assembly import Site
from generator.outputs.site.games import games_files
from generator.pdf.finishing.printout import Inspection, Printout
from generator.pdf.pages import SourcePdf
from generator.pipeline.output_folder import Manifest, Output, OutputFolder
from generator.pipeline.runner import JobRunner
from generator.pipeline.workers import cores

# Told how many tasks are done, out of how many, and the name of the latest.
Progress = Callable[[int, int, str], None]
_Inspect = Callable[[bytes], Printout | None]


@dataclass(frozen=True)
class Build:
    """With `every_game`, these are all the games there are, so what was built for any other is stale."""

    games: Sequence[Game]
    folder: Path
    parts: Collection[str]
    options: PrintOptions
    every_game: bool = False


def build(request: Build, runner: JobRunner, report: Report, progress: Progress) -> dict[str, Output]:
    """The files written, by path; or none, if `report` has errors."""
    folder = OutputFolder(request.folder)
    earlier = folder.manifest()
    tasks, sites = [], []
    inspect = cache(lambda data: runner.run_here(Inspection(SourcePdf.of(data))))
    for game in request.games:
        context = BuildContext(game, request.options, runner, _told(game, report))
        if set(request.parts) != {"site"}:
            from generator.outputs.tasks import pdf_tasks  # A site alone is quick enough for this import to count.

            check_css(context)
            for task in pdf_tasks(context, request.parts):
                tasks.append((game, _inspecting(task, inspect) if "site" in request.parts else task))
        if "site" in request.parts:
            sites.append(site := Site(context, _pdfs(game, request, earlier)))
            tasks.append((game, Task("site", "Site", game.place, site.first_files)))
    tasks.sort(key=lambda pair: ("book", "site", "handouts", "decks").index(pair[1].part))
    files = {
        f"{game.folder}/{artifact.path}": Output(f"{game.folder}/{task.part}", artifact.data)
        for (game, task), artifacts in zip(tasks, _run(tasks, runner, report, progress), strict=True)
        for artifact in artifacts
    }
    if report.failed:
        return {}
    for site in sites:
        made = site.last_files(partial(_printout, inspect, files, request.folder, site.game.folder))
        files |= {f"{site.game.folder}/{one.path}": Output(f"{site.game.folder}/site", one.data) for one in made}
    ids = {game.id for game in request.games}

    def replaces(part: str) -> bool:
        game, _, name = part.rpartition("/")
        return name in request.parts and (game.partition("/lang/")[0] in ids or (request.every_game and bool(game)))

    with folder.locked():
        if "site" in request.parts:
            listed = games_files(_described(folder, files, replaces), request.options.templates)
            files |= {one.path: Output("index", one.data) for one in listed}
        folder.publish(files, replaces, report)
    if "site" not in request.parts:
        _warn_of_stale_sites(request, earlier, folder.manifest(), report)
    return files


class _InLanguage(Report):
    """A card that fits in one language may not in another, so each message says which it is about."""

    def __init__(self, report: Report, language: str) -> None:
        super().__init__()
        self.report, self.language = report, language

    def add(self, diagnostic: Diagnostic) -> None:
        super().add(diagnostic)
        self.report.add(replace(diagnostic, message=f"in `{self.language}`, {diagnostic.message}"))


def _told(game: Game, report: Report) -> Report:
    return _InLanguage(report, game.language) if game.is_translation else report


def _inspecting(task: Task, inspect: _Inspect) -> Task:
    """The site will ask how each PDF prints. Finding out now saves doing it while the other cores stand idle."""

    def make() -> list[Artifact]:
        for artifact in (made := task.make()):
            inspect(artifact.data)
        return made

    return replace(task, make=make)


def _printout(inspect: _Inspect, files: dict[str, Output], folder: Path, game: str, path: str) -> Printout | None:
    """Of a PDF that this build made, or that an earlier one left."""
    name = f"{game}/{path}"
    return inspect(files[name].data if name in files else (folder / name).read_bytes())


def _warn_of_stale_sites(request: Build, earlier: Manifest, now: Manifest, report: Report) -> None:
    parts = {part for part, _ in earlier.values()}
    for game in (game for game in request.games if f"{game.folder}/site" in parts):
        pdfs = [name for name in earlier if name.startswith(f"{game.folder}/") and name.endswith(".pdf")]
        if gone := next((name for name in pdfs if not (request.folder / name).exists()), None):
            message = f"the site of {game.title} may still link to PDFs that this build has replaced, such as {gone}"
            report.warning(message, None, "Build it again, with --only site.")
        elif any(now.get(name) != earlier[name] for name in pdfs):
            message = f"the Print page of {game.title} describes the PDFs of an earlier build"
            report.warning(message, None, "Build the site again, with --only site.")


def _run(tasks: list[tuple[Game, Task]], runner: JobRunner, report: Report, progress: Progress) -> list[list[Artifact]]:
    """Each task has a thread, which mostly waits for the workers."""

    def attempt(game: Game, task: Task) -> list[Artifact]:
        with _told(game, report).catching(task.place):
            return task.make()
        return []

    with ThreadPoolExecutor(cores() + 4) as threads:
        try:
            futures = {threads.submit(attempt, game, task): f"{game.title}: {task.name}" for game, task in tasks}
            progress(0, len(tasks), "")
            for done, future in enumerate(as_completed(futures), 1):
                future.result()
                progress(done, len(tasks), futures[future])
        except BaseException:
            threads.shutdown(wait=False, cancel_futures=True)
            runner.stop()
            raise
    return [future.result() for future in futures]


def _pdfs(game: Game, request: Build, earlier: Manifest) -> list[tuple[Download, Paper]]:
    """What the site may link to: the PDFs being made, and those that an earlier build left for the other parts."""
    found = []
    for download in downloads(game):
        papers: Sequence[Paper] = request.options.papers
        if download.part not in request.parts:
            prefix = f"{game.folder}/{download.stem}-"
            left = (name for name in earlier if name.startswith(prefix) and (request.folder / name).is_file())
            papers = []
            for name in left:
                with contextlib.suppress(Problem):  # Another print's id can start with this one's.
                    papers = [*papers, Paper.parse(name.removeprefix(prefix).removesuffix(".pdf"))]
            papers = [paper for paper in papers if (request.folder / game.folder / download.path(paper)).is_file()]
        found += [(download, paper) for paper in papers]
    return found


def _described(folder: OutputFolder, files: dict[str, Output], replaces: Callable[[str], bool]) -> list[Any]:
    """The game.json of every game that the folder will hold."""
    found = {name: json.loads(output.data) for name, output in files.items() if name.partition("/")[2] == "game.json"}
    for name, (part, _) in folder.manifest().items():
        if name.partition("/")[2] == "game.json" and not replaces(part) and folder.is_intact(name):
            found[name] = json.loads((folder.path / name).read_bytes())
    return [found[name] for name in sorted(found)]
