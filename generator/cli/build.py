"""`rulepress build`."""

import contextlib
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import click

from generator.cli.audiences import clear_new_secrets, output_for
from generator.cli.games import find_games, show, stop_if_failed
from generator.cli.held_back import held_back_lines
from generator.cli.options import Parsed, audience, no_cache, output_folder, print_options
from generator.diagnostics import Diagnostic, Problem, Report, counted, suggest
from generator.load.game import is_game, load_whole_game
from generator.load.translations import load_languages
from generator.model.audience import for_audience
from generator.model.game import Game
from generator.outputs.context import Part, PrintOptions
from generator.outputs.parts import PARTS
from generator.pipeline import stopping
from generator.pipeline.builder import Build, Progress, build
from generator.pipeline.editions import editions_of
from generator.pipeline.output_folder import OutputFolder
from generator.pipeline.publishing import Publisher
from generator.pipeline.receipts import Receipts, Told
from generator.pipeline.runner import JobRunner


def _parts(text: str) -> list[Part]:
    names = [name.strip().lower() for name in text.split(",")]
    for name in names:
        if name not in PARTS:
            raise Problem(f"`{name}` is not a part", suggest(name, PARTS))
    return [part for name, part in PARTS.items() if name in names]


@contextlib.contextmanager
def _progress() -> Iterator[Progress]:
    """A bar on a terminal; a line for each task in a log."""
    if not sys.stderr.isatty():
        yield lambda done, total, name: click.echo(f"[{done}/{total}] {name}", err=True) if done else None
        return
    from rich import progress
    from rich.console import Console

    columns = progress.SpinnerColumn(), progress.BarColumn(), progress.MofNCompleteColumn()
    name = progress.TextColumn("{task.description}", markup=False)
    bar = progress.Progress(*columns, name, console=Console(stderr=True), transient=True)
    with stopping.tidied(bar.stop):  # The bar hides the cursor.
        bar.start()
        task = bar.add_task("", total=None)
        yield lambda done, total, name: bar.update(task, completed=done, total=total, description=name)


@click.command("build")
@click.argument("games", nargs=-1, metavar="[GAME]...")
@output_folder
@audience
@click.option("--only", type=Parsed(",".join(PARTS), _parts), default=",".join(PARTS), help="Make just these parts.")
@no_cache
@print_options("a4", "letter")
def command(
    games: tuple[str, ...], output: Path, audience: str, only: list[Part], no_cache: bool, options: PrintOptions
) -> None:
    """Make the decks, handouts, rulebook and site of one or more games, on A4 and Letter unless told."""
    report, paths, folder = Report(), find_games(games), output_for(output, audience)
    every_game = not games and not is_game(Path()) and Path("content").is_dir()
    with JobRunner(use_cache=not no_cache) as runner:
        asked = audience, [part.name for part in only], options, every_game and paths
        receipts = Receipts(runner.cache, OutputFolder(folder), asked)
        told = {path: found for path in paths if (found := receipts.unchanged(path))}
        if changed := [path for path in paths if path not in told]:
            request = Build([], only, options, every_game, [path.resolve().name for path in told])
            told |= _build(changed, request, audience, folder, runner, report, receipts)
        if folder != output:
            clear_new_secrets(output, paths, runner.cache, report)
    for path in paths:
        report.extend(told[path].notes)
    show(report)
    for line in (line for path in paths for line in told[path].held_back):
        click.echo(line, err=True)
    for line in (line for path in paths for line in told[path].made):
        click.echo(line)
    click.echo(f"Open {folder / 'index.html' if 'site' in (part.name for part in only) else folder}")


def _build(
    paths: list[Path],
    request: Build,
    audience: str,
    folder: Path,
    runner: JobRunner,
    report: Report,
    receipts: Receipts,
) -> dict[Path, Told]:
    """Loads and builds the games, and ends the command if any has errors."""
    runner.warm_up(for_print := any(part.is_printed for part in request.parts))
    loaded = {path: load_languages(path, report, for_print, audience, "", load_whole_game) for path in paths}
    stop_if_failed(report)
    wholes = [whole for languages in loaded.values() for whole in languages]
    request = replace(request, games=[for_audience(whole) for whole in wholes])
    templates, writing = request.options.templates, Report()
    publisher = Publisher(OutputFolder(folder), editions_of(wholes), runner.cache, writing, True, templates)
    with _progress() as progress:
        files = build(request, publisher, runner, report, progress)
    stop_if_failed(report)
    made = Counter((file.part, Path(name).suffix) for name, file in files.items())

    def summary(game: Game) -> str:
        counts = (counted(made[f"{game.folder}/{part.name}", part.suffix], part.noun) for part in request.parts)
        return f"{game.title}: {', '.join(counts)}, in {folder / game.folder}"

    # A warning about the output folder may not hold next time, and one with no place cannot be given to its game.
    can_repeat = not list(writing) and (len(paths) == 1 or all(_game_of(note, paths) for note in report))
    told = {}
    for path, languages in loaded.items():
        notes = tuple(note for note in report if _game_of(note, paths) in (path, None))
        told[path] = Told(notes, tuple(held_back_lines(languages[0])), tuple(map(summary, languages)))
        if can_repeat:
            receipts.keep(path, told[path])
    report.extend(writing)
    return told


def _game_of(note: Diagnostic, paths: list[Path]) -> Path | None:
    """The game whose file a note is about. One game's folder may be inside another's."""
    holders = (path for path in paths if note.place and Path(note.place.file).is_relative_to(path))
    return max(holders, key=lambda path: len(path.parts), default=None)
