"""The `rulepress` command. Each subcommand is a module here, imported only when it is run."""

import importlib
import io
import os
import sys

import click

from generator import __version__
from generator.diagnostics import BrokenSetup, Diagnostic, Problem, closest
from generator.pipeline import stopping

COMMANDS = {
    "build": "Make the decks, handouts, rulebook and site of one or more games.",
    "check": "Report every problem in a game's files.",
    "pull": "Fetch a game's spreadsheets from their addresses, such as a Google Sheet's.",
    "odds": "Give the exact odds of a dice expression or a game's roll.",
    "stats": "Count a deck's cards by cost, faction or any field.",
    "deck": "Turn a spreadsheet straight into a deck of cards.",
    "book": "Turn Markdown straight into a rulebook.",
    "export": "Make files for print services and Tabletop Simulator.",
    "kit": "Make everything to print for a convention slot.",
    "changes": "List what is new since an earlier edition, and make the cards to cut again.",
    "translate": "Write or update the file that holds a game's translation.",
    "new": "Start a game of your own.",
    "studio": "Make a game in the browser, or change one.",
    "serve": "Preview a game in the browser while you edit it.",
    "schema": "Write JSON Schema for a game's files, for your editor.",
    "calibrate": "Make a test sheet that measures your printer's two-sided drift.",
    "doctor": "Check that rulepress is properly installed.",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = importlib.import_module(f"generator.cli.{cmd_name}").command
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except click.NoSuchOption as error:
            # Click suggests any option with enough letters in common, such as --continues for --copies.
            options = {option.lstrip("-"): option for option in error.possibilities or ()}
            near = closest(error.option_name.lstrip("-"), options)
            raise click.NoSuchOption(error.option_name, None, [options[near]] if near else None, error.ctx) from None
        except Problem as problem:
            click.echo(Diagnostic("error", problem.message, problem.place, problem.hint), err=True)
            ctx.exit(2 if isinstance(problem, BrokenSetup) else 1)
        except KeyboardInterrupt:
            click.echo("\nStopped. Nothing was changed.", err=True)
            ctx.exit(130)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.version_option(__version__, prog_name="rulepress")
def rulepress() -> None:
    """Publish a tabletop game from one folder of YAML and Markdown.

    GAME is a game's folder, or the id of a game that comes with rulepress. With no GAME, a command takes the game in
    this folder, else those under ./content, else the ones that come with rulepress.
    """


def main() -> None:
    """Run the command line. An unexpected exception becomes a short message, unless RULEPRESS_DEBUG is set."""
    stopping.watch()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        rulepress(prog_name="rulepress")
    except Exception as error:
        if os.environ.get("RULEPRESS_DEBUG"):
            raise
        hint = "This is a fault in rulepress. Set RULEPRESS_DEBUG=1 to see where, and please report it."
        click.echo(
            Diagnostic("error", f"rulepress could not go on ({type(error).__name__}: {error})", None, hint), err=True
        )
        sys.exit(2)
