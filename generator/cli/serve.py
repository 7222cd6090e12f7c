"""`rulepress serve`."""

import contextlib
import secrets
import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

import click

from generator.cli.games import find_one_game, show, tally
from generator.cli.options import print_options, read_templates
from generator.diagnostics import Diagnostic, Problem, Report
from generator.model.secrets import AUDIENCES, PLAYERS
from generator.outputs.context import PrintOptions
from generator.pipeline import stopping
from generator.pipeline.runner import JobRunner
from generator.preview.answers import OWN
from generator.preview.checking import keep_checking
from generator.preview.routes import Routes
from generator.preview.server import serving
from generator.preview.snapshots import Snapshot, Snapshots
from generator.preview.studio.editor import Editor

USUAL_PORT = 8000
port_option = click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help=f"By default {USUAL_PORT}, or the next that is free. 0 picks any free one.",
)
audience_option = click.option(
    "--audience",
    type=click.Choice(AUDIENCES, case_sensitive=False),
    default=PLAYERS,
    show_default=True,
    help="gm includes what is for the GM.",
)


@click.command("serve")
@click.argument("game", required=False)
@port_option
@click.option("--edit", is_flag=True, help="Let the studio change the game, in its own files.")
@audience_option
@print_options("a4", "letter")
def command(game: str | None, port: int | None, edit: bool, audience: str, options: PrintOptions) -> None:
    """See a game's site, cards and book in the browser, which follows every save. With --edit, change them there.

    Only this computer can see it, and no output is written. Ctrl-C ends it.
    """
    path, key = find_one_game(game), secrets.token_urlsafe(18) if edit else ""
    stopping.say("Stopped.", 0)
    with contextlib.ExitStack() as running:

        def start_serving(routes: Routes) -> None:
            address = running.enter_context(serving(routes, ports_to_try(port), key))
            studio = f"Edit in the studio at {address}{OWN}#key={key}" if edit else f"Proofs are at {address}{OWN}"
            click.echo(f"The site is at {address}\n{studio}\nPress Ctrl-C to stop.")

        follow(path, edit, audience, options, start_serving)


def ports_to_try(port: int | None) -> list[int]:
    return [*range(USUAL_PORT, USUAL_PORT + 20), 0] if port is None else [port]


def follow(path: Path, edit: bool, audience: str, options: PrintOptions, serve: Callable[[Routes], None]) -> None:
    """Gives the game's routes to `serve`, then reads and checks the game after every save, until Ctrl-C."""
    templates: Path | None = click.get_current_context().params["templates"]

    def current_options() -> PrintOptions:
        try:
            return replace(options, templates=read_templates(templates))
        except click.BadParameter as error:
            raise Problem(f"in {templates}, {error.message}", "Save it as UTF-8.") from error

    with JobRunner() as runner, JobRunner() as checker:
        snapshots = Snapshots(
            path, current_options, runner, templates, audience, is_public=audience == PLAYERS and not edit
        )
        serve(Routes(snapshots, Editor(snapshots, _say_copied) if edit else None))
        runner.warm_up()
        threading.Thread(target=keep_checking, args=(snapshots, checker, _tell), daemon=True).start()
        snapshots.follow()


def _say_copied(folder: Path) -> None:
    click.echo(f"Copied the game to {folder.resolve()}, which is what the studio now edits.", err=True)


def _report(notes: Sequence[Diagnostic]) -> Report:
    report = Report()
    report.extend(notes)
    return report


def _tell(snapshot: Snapshot, new: Sequence[Diagnostic], is_done: bool) -> None:
    """Shows new problems in the terminal, and their count once every print has been tried."""
    show(_report(new))
    if is_done:
        counted = tally(_report(snapshot.all_notes()))
        click.echo(f"{time.strftime('%H:%M:%S')} Checked {snapshot.path.resolve().name}: {counted}.", err=True)
