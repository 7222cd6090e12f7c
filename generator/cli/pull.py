"""`rulepress pull`."""

import click

from generator.cli.games import find_one_game, show, stop_if_failed
from generator.diagnostics import Problem, Report
from generator.pipeline.fetching import Network
from generator.pipeline.pulling import live_files, pull


@click.command("pull")
@click.argument("game", required=False)
def command(game: str | None) -> None:
    """Fetch a game's spreadsheets from their addresses, such as a Google Sheet's.

    Each kind's `source.url` says where. The files are replaced only if the game loads with the new ones.
    """
    path, report = find_one_game(game), Report()
    files = live_files(path, report)
    stop_if_failed(report)
    if not files:
        hint = "In kinds.yaml, give a kind `url: ` and its sheet's address, under `source`."
        raise Problem(f"{path.resolve().name} has nothing to pull", hint)
    changed = pull(path, files, report, Network(), click.echo)
    stop_if_failed(report)
    show(report)
    for file in files:
        click.echo(f"Wrote {path / file.name}." if file.name in changed else f"{path / file.name} is up to date.")
