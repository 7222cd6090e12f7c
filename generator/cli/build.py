"""`rulepress build`."""

import contextlib
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import click

from generator.cli.audiences import clear_new_secrets, output_for, tell_of_held_back
from generator.cli.games import find_games, show, stop_if_failed
from generator.cli.options import Parsed, audience, no_cache, output_folder, print_options
from generator.diagnostics import Problem, Report, counted, suggest
from generator.load.game import is_game, load_whole_game
from generator.load.translations import load_languages
from generator.model.audience import for_audience
from generator.outputs.context import Part, PrintOptions
from generator.outputs.parts import PARTS
from generator.pipeline import stopping
from generator.pipeline.builder import Build, Progress, build
from generator.pipeline.editions import editions_of
from generator.pipeline.output_folder import OutputFolder
from generator.pipeline.publishing import Publisher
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
        runner.warm_up(for_print := any(part.is_printed for part in only))
        wholes = [
            one for path in paths for one in load_languages(path, report, for_print, audience, "", load_whole_game)
        ]
        stop_if_failed(report)
        request = Build([for_audience(whole) for whole in wholes], only, options, every_game)
        publisher = Publisher(OutputFolder(folder), editions_of(wholes), runner.cache, report, True, options.templates)
        with _progress() as progress:
            files = build(request, publisher, runner, report, progress)
        stop_if_failed(report)
        if folder != output:
            clear_new_secrets(output, paths, runner.cache, report)
    show(report)
    for whole in wholes:
        if not whole.is_translation:
            tell_of_held_back(whole)
    made = Counter((file.part, Path(name).suffix) for name, file in files.items())
    for game in request.games:
        listed = ", ".join(counted(made[f"{game.folder}/{part.name}", part.suffix], part.noun) for part in only)
        click.echo(f"{game.title}: {listed}, in {folder / game.folder}")
    click.echo(f"Open {folder / 'index.html' if 'site' in request.part_names else folder}")
