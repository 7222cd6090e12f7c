"""Turns GAME arguments into loaded games, and tells the user what is wrong with them."""

from collections.abc import Sequence
from pathlib import Path

import click

from generator import bundled
from generator.diagnostics import BrokenSetup, Report, counted, suggest
from generator.load.game import is_game, load_game
from generator.model.game import Game

_MOST_SHOWN = 200


def _games_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("*/") if is_game(path))


def find_game(name: str) -> Path:
    path = Path(name)
    if path.stem == "game" and path.is_file():
        return path.parent
    known = {game.name: game for game in (*_games_in(bundled.GAMES), *_games_in(Path("content")))}
    if is_game(path):
        return path
    if name in known:
        return known[name]
    if path.is_dir():
        raise BrokenSetup(f"there is no game.yaml in {name}", "Start a game with `rulepress new FOLDER`.")
    raise BrokenSetup(f"there is no game `{name}`", f"Give a game's folder, or an id. {suggest(name, known)}")


def find_games(names: Sequence[str]) -> list[Path]:
    if not names:
        return [Path()] if is_game(Path()) else _games_in(Path("content")) or _games_in(bundled.GAMES)
    paths = list({path.resolve(): path for path in map(find_game, names)}.values())
    ids = [path.resolve().name.lower() for path in paths]
    if twice := next((name for name in ids if ids.count(name) > 1), None):
        raise BrokenSetup(f"two of these games have the id `{twice}`", "A game's id is its folder's name: rename one.")
    return paths


def find_one_game(name: str | None) -> Path:
    first, *others = find_games([name] if name else [])
    if others:
        raise BrokenSetup("say which game", f"Choose from: {', '.join(path.name for path in (first, *others))}.")
    return first


def show(report: Report) -> None:
    found = (
        sorted(report, key=lambda diagnostic: diagnostic.severity) if len(list(report)) > _MOST_SHOWN else list(report)
    )
    for diagnostic in found[:_MOST_SHOWN]:
        severity, _, rest = str(diagnostic).partition(":")
        click.echo(
            f"{click.style(severity, fg='red' if severity == 'error' else 'yellow', bold=True)}:{rest}\n", err=True
        )
    if len(found) > _MOST_SHOWN:
        click.echo(f"… and {len(found) - _MOST_SHOWN:,} more.", err=True)


def tally(report: Report) -> str:
    return f"{counted(report.count('error'), 'error')}, {counted(report.count('warning'), 'warning')}"


def stop_if_failed(report: Report) -> None:
    if report.failed:
        show(report)
        click.echo(f"{tally(report)}. Nothing was written.", err=True)
        raise click.exceptions.Exit(1)


def load_games(paths: Sequence[Path], report: Report) -> list[Game]:
    """Every one of them; or, if any has errors, the command ends here."""
    games = [load_game(path, report) for path in paths]
    stop_if_failed(report)
    return [game for game in games if game]
