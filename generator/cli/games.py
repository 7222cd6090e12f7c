"""Turns GAME arguments into loaded games, and tells the user what is wrong with them."""

import json
import re
import shlex
from collections.abc import Sequence
from pathlib import Path

import click

from generator import bundled
from generator.diagnostics import BrokenSetup, Report, counted, suggest
from generator.load.error_places import at_its_cause
from generator.load.game import is_game, load_game, load_whole_game
from generator.load.resolve.prose.documents import title_from
from generator.load.translations import load_languages
from generator.model.game import Game
from generator.model.secrets import PLAYERS

_MOST_SHOWN = 200
_GAME_FILES = ("rules", "entries", "handouts", "kinds.yaml", "prints.yaml", ".obsidian", "_config.yml")


def _games_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("*/") if is_game(path))


def known_games() -> dict[str, Path]:
    """The games that can be named by their ids."""
    return {game.name: game for game in (*_games_in(bundled.GAMES), *_games_in(Path("content")))}


def find_game(name: str) -> Path:
    path = Path(name)
    if path.stem == "game" and path.is_file():
        return path.parent
    known = known_games()
    if is_game(path):
        return path
    if name in known:
        return known[name]
    if path.is_dir():
        raise BrokenSetup(f"there is no game.yaml in {name}", how_to_start(path))
    raise BrokenSetup(f"there is no game `{name}`", f"Give a game's folder, or an id. {suggest(name, known)}")


def how_to_start(folder: Path) -> str:
    """A hint on how to make a game of a folder that has no game.yaml."""
    if inside := _games_in(folder):
        return f"Give the game's own folder, such as {inside[0]}."
    title = title_from(folder.resolve().name) or "My Game"
    quoted = title if re.fullmatch(r"\w[\w ]*", title) else json.dumps(title, ensure_ascii=False)
    lines = [f"Save these two lines as {folder / 'game.yaml'}:", "", "  format: 1", f"  title: {quoted}", ""]
    if misnamed := next((path for path in folder.glob("[Gg]ame.*") if ".y" in path.name.lower()), None):
        lines.append(f"Or rename {misnamed.name}, if that is meant to be it.")
    if not (folder / "rules").is_dir() and any(any(folder.glob(pattern)) for pattern in ("*.md", "*/*.md")):
        lines.append("Then move the Markdown into a folder called rules.")
        lines.append(f"For a PDF alone, none of that is needed: rulepress book {shlex.quote(str(folder))} -o book.pdf")
    else:
        lines.append("Or start from an example, with `rulepress new FOLDER`.")
    return "\n".join(f"  {line}".rstrip() for line in lines).lstrip()


def _lacks_game_file() -> bool:
    """Whether the current folder looks like a game, but has no game.yaml and no games under content/."""
    return not is_game(Path()) and not _games_in(Path("content")) and any(Path(name).exists() for name in _GAME_FILES)


def find_games(names: Sequence[str]) -> list[Path]:
    if not names:
        if _lacks_game_file():
            click.echo(
                f"There is no game.yaml here, so this uses the shipped games. {how_to_start(Path())}\n", err=True
            )
        return [Path()] if is_game(Path()) else _games_in(Path("content")) or _games_in(bundled.GAMES)
    paths = list({path.resolve(): path for path in map(find_game, names)}.values())
    ids = [path.resolve().name.lower() for path in paths]
    if twice := next((name for name in ids if ids.count(name) > 1), None):
        raise BrokenSetup(f"two of these games have the id `{twice}`", "A game's id is its folder's name: rename one.")
    return paths


def find_one_game(name: str | None) -> Path:
    if not name and _lacks_game_file():
        raise BrokenSetup("there is no game.yaml here", how_to_start(Path()))
    first, *others = find_games([name] if name else [])
    if others:
        raise BrokenSetup("say which game", f"Choose from: {', '.join(path.name for path in (first, *others))}.")
    return first


def show(report: Report) -> None:
    found = (
        sorted(report, key=lambda diagnostic: diagnostic.severity) if len(list(report)) > _MOST_SHOWN else list(report)
    )
    for diagnostic in map(at_its_cause, found[:_MOST_SHOWN]):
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


def load_whole(path: Path, report: Report, audience: str, language: str | None) -> tuple[Game, Game]:
    """The game with its secrets, in its own language and in `language`. Errors end the command here."""
    games = (
        load_languages(path, report, True, audience, language, load_whole_game)
        if language
        else [load_whole_game(path, report, True, audience)]
    )
    stop_if_failed(report)
    original, game = games[0], games[-1]
    if not (original and game) or (language and game.language.lower() != language.lower()):
        raise BrokenSetup(f"{path} has no translation into `{language}`", "Start one with `rulepress translate`.")
    return original, game


def load_games(paths: Sequence[Path], report: Report, audience: str = PLAYERS) -> list[Game]:
    """Loads every game. If any has errors, the command ends here."""
    games = [load_game(path, report, audience=audience) for path in paths]
    stop_if_failed(report)
    return [game for game in games if game]
