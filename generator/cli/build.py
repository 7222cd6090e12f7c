"""`rulepress build`."""

import contextlib
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import click

from generator.cli.games import find_games, show, stop_if_failed
from generator.cli.options import Parsed, audience, no_cache, output_folder, output_for, print_options
from generator.diagnostics import Problem, Report, counted, suggest
from generator.load.game import is_game
from generator.load.translations import load_languages
from generator.outputs.context import PARTS, PrintOptions
from generator.pipeline import stopping
from generator.pipeline.builder import Build, Progress, build
from generator.pipeline.gm_copy import clear_gm_copies, note_gm_copies
from generator.pipeline.output_folder import OutputFolder
from generator.pipeline.runner import JobRunner


def _parts(text: str) -> tuple[str, ...]:
    parts = tuple(part.strip().lower() for part in text.split(","))
    for part in parts:
        if part not in PARTS:
            raise Problem(f"`{part}` is not a part", suggest(part, PARTS))
    return parts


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
@click.option("--only", type=Parsed(",".join(PARTS), _parts), default=PARTS, help="Make just these parts.")
@no_cache
@print_options("a4", "letter")
def command(
    games: tuple[str, ...], output: Path, audience: str, only: tuple[str, ...], no_cache: bool, options: PrintOptions
) -> None:
    """Make the decks, handouts, rulebook and site of one or more games, on A4 and Letter unless told."""
    report, paths, output = Report(), find_games(games), output_for(output, audience)
    with JobRunner(use_cache=not no_cache) as runner:
        runner.warm_up(for_print := set(only) != {"site"})
        loaded = [game for path in paths for game in load_languages(path, report, for_print, audience)]
        stop_if_failed(report)
        every_game = not games and not is_game(Path()) and Path("content").is_dir()
        clear_gm_copies(OutputFolder(output), loaded, report)
        with _progress() as progress:
            files = build(Build(loaded, output, only, options, every_game), runner, report, progress)
    stop_if_failed(report)
    note_gm_copies(OutputFolder(output), loaded, report)
    show(report)
    made = Counter(file.part for name, file in files.items() if name.endswith((".pdf", ".html")))
    for game in loaded:
        nouns = {"decks": "deck PDF", "handouts": "handout PDF", "book": "rulebook PDF", "site": "web page"}
        listed = ", ".join(counted(made[f"{game.folder}/{part}"], nouns[part]) for part in PARTS if part in only)
        click.echo(f"{game.title}: {listed}, in {output / game.folder}")
    click.echo(f"Open {output / 'index.html' if 'site' in only else output}")
