"""`rulepress studio`."""

import secrets
import threading
import webbrowser
from pathlib import Path

import click

from generator.cli.games import find_game, known_games
from generator.cli.options import print_options
from generator.cli.serve import audience_option, follow, port_option, ports_to_try
from generator.diagnostics import BrokenSetup
from generator.load.game import is_game
from generator.outputs.context import PrintOptions
from generator.pipeline import stopping
from generator.preview.answers import OWN
from generator.preview.server import serving
from generator.preview.starting.routes import Start


def _game_at(name: str) -> Path | None:
    path = Path(name)
    if is_game(path) or (path.stem == "game" and path.is_file()) or (name in known_games() and not path.exists()):
        return find_game(name)
    if path.exists() and not path.is_dir():
        raise BrokenSetup(f"{name} is not a folder", "Run `rulepress studio` alone, and drop the file on its page.")
    return None


@click.command("studio")
@click.argument("folder", default=".", metavar="[DIR]")
@port_option
@audience_option
@click.option("--no-browser", is_flag=True, help="Print the studio's address, and do not open it.")
@print_options("a4", "letter")
def command(folder: str, port: int | None, audience: str, no_browser: bool, options: PrintOptions) -> None:
    """Make or change the game in DIR, in your browser. If there is no game there, the studio offers to start one.

    Every change goes into the game's own files. Only this computer can see the studio. Ctrl-C ends it.
    """
    game = _game_at(folder)
    start = Start(Path(folder), key := secrets.token_urlsafe(18), offers=game is None)
    stopping.say("Stopped.", 0)
    with serving(start, ports_to_try(port), key) as address:
        click.echo(f"The site is at {address}\nEdit in the studio at {address}{OWN}#key={key}\nPress Ctrl-C to stop.")
        if not no_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=(f"{address}{OWN}open/{start.ticket}",), daemon=True).start()
        if not game:
            game = start.chosen.get()
            click.echo(f"The game's files are in {game.resolve()}", err=True)
        follow(game, True, audience, options, start.hand_over)
