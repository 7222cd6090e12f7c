"""`rulepress schema`."""

from pathlib import Path

import click

from generator import bundled
from generator.cli.games import find_games, find_one_game, show
from generator.diagnostics import BrokenSetup, Report, counted
from generator.load.schema import FOLDER, MODELINE, SCHEMA_START, built_in_schemas, entry_schemas
from generator.pipeline.output_folder import check_replaceable, write_file


def _is_shipped(path: Path) -> bool:
    return path.resolve().is_relative_to(bundled.GAMES.resolve())


def _usual_folder(game: Path | None) -> Path:
    folder = Path(FOLDER)
    if game:
        folder = folder / game.resolve().name if _is_shipped(game) else game / FOLDER
    if _is_shipped(folder):
        raise BrokenSetup("this folder is part of rulepress", "Say where to write with -o.")
    return folder


@click.command("schema")
@click.argument("game", required=False)
@click.option(
    "-o",
    "--output",
    type=click.Path(file_okay=False, path_type=Path),
    help=f"The folder to write to. By default, {FOLDER} in the game's folder.",
)
def command(game: str | None, output: Path | None) -> None:
    """Write JSON Schema for a game's files, so that an editor can complete keys and mark mistakes.

    Run it again after changing kinds.yaml. With no game around, it writes the schemas that all games share.
    """
    path = find_one_game(game) if game or not all(map(_is_shipped, find_games(()))) else None
    folder, report = output or _usual_folder(path), Report()
    schemas = built_in_schemas(path) | (entry_schemas(path, report) if path else {})
    for name in schemas:
        check_replaceable(folder / name, SCHEMA_START, "a schema that rulepress wrote")
    for name, data in schemas.items():
        write_file(folder / name, data)
    show(report)
    click.echo(f"Wrote {counted(len(schemas), 'schema')} to {folder}.")
    if report.failed:
        click.echo("Those for entries were not written. Mend the errors above and run this again.", err=True)
        raise click.exceptions.Exit(1)
    where = FOLDER if path and folder == path / FOLDER else folder.resolve().as_posix()
    click.echo(f"To use one, start the YAML file with a line like this:\n{MODELINE}{where}/game.schema.json")
