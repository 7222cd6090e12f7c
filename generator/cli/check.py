"""`rulepress check`."""

import json
from dataclasses import replace

import click

from generator.cli.games import find_games, show, tally
from generator.diagnostics import Report, counted
from generator.load.game import load_whole_game
from generator.load.translations import load_languages
from generator.model.game import Game
from generator.model.held_back import held_back


@click.command("check")
@click.argument("games", nargs=-1, metavar="[GAME]...")
@click.option("--json", "as_json", is_flag=True, help="Print the problems as a JSON list.")
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option("--no-secrets", is_flag=True, help="Fail if the files hold anything that the players' copy leaves out.")
def command(games: tuple[str, ...], as_json: bool, strict: bool, no_secrets: bool) -> None:
    """Report every problem in a game's files. Nothing is written."""
    report = Report()
    paths = find_games(games)
    for path in paths:
        wholes = load_languages(path, report, load=load_whole_game)
        if no_secrets and wholes:
            _refuse_secrets(wholes[0], report)
    if as_json:
        click.echo(json.dumps([diagnostic.as_json() for diagnostic in report], indent=2))
    else:
        show(report)
        click.echo(f"Checked {', '.join(path.resolve().name for path in paths)}: {tally(report)}.")
    if report.failed or (strict and report.count("warning")):
        raise click.exceptions.Exit(1)


def _refuse_secrets(whole: Game, report: Report) -> None:
    """An error if the game has secrets. It names none of them, since it may be printed in a public log."""
    if held := held_back(whole):
        place = held[0].place or whole.place
        message = f"the files of {whole.title} hold {counted(len(held), 'thing')} that the players are not to see"
        hint = "Keep the game's folder private. `rulepress build --audience gm` lists them."
        report.error(message, place and replace(place, source=""), hint)
