"""`rulepress new`."""

import os
import shlex
import subprocess
from pathlib import Path

import click

from generator.cli.games import find_game
from generator.cli.options import Parsed
from generator.pipeline import stopping
from generator.pipeline.starter import STARTERS, copied_files, starter_files, title_for, write_new_folder
from generator.pipeline.workflow import WORKFLOW, workflow_files


def _as_typed(folder: Path) -> str:
    name = f".{os.sep}{folder}" if str(folder).startswith("-") else str(folder)
    return subprocess.list2cmdline([name]) if os.name == "nt" else shlex.quote(name)


@click.command("new")
@click.argument("folder", type=click.Path(path_type=Path), metavar="DIR")
@click.option("--from", "original", metavar="GAME", help="Start from a copy of this game, to house-rule it.")
@click.option(
    "--starter",
    type=click.Choice(list(STARTERS)),
    help="A story game (the default), a card game from a spreadsheet, or a board game.",
)
@click.option(
    "--github",
    type=Parsed("URL", workflow_files),
    help="Add a workflow with which GitHub builds and publishes the game. URL is rulepress's own git address.",
)
def command(folder: Path, original: str | None, starter: str | None, github: dict[str, bytes] | None) -> None:
    """Start a game of your own in DIR, which must be new or empty.

    It begins as a small, complete game with notes in every YAML file, titled after the folder.
    """
    if original and starter:
        raise click.UsageError("--from and --starter both say what to start from: give one of them")
    if original:
        source = find_game(original)
        files = copied_files(source)
        done = f"Copied {source.resolve().name} to {folder}."
        if "NOTICE.md" in files:
            done += f" Its credits and terms go with it: read {folder / 'NOTICE.md'}."
    else:
        title = title_for(folder.resolve().name)
        files = starter_files(title, starter or "story")
        done = f"Started “{title}” in {folder}. Its title and look are in {folder / 'game.yaml'}."
    with stopping.held_off():
        write_new_folder(folder, files | (github or {}))
        stopping.say("Stopped, after the files were written.")
    click.echo(f"{done}\n\nNext:")
    click.echo(f"  rulepress serve {_as_typed(folder)}    # see it in your browser while you edit")
    click.echo(f"  rulepress build {_as_typed(folder)}    # make the PDFs and the site")
    click.echo(
        f"To publish on GitHub: {f'read {folder / WORKFLOW}' if github else 'see --github in `rulepress new -h`'}."
    )
