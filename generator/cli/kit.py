"""`rulepress kit`."""

import re
import unicodedata
from dataclasses import replace
from pathlib import Path

import click

from generator.cli.audiences import clear_new_secrets, output_for
from generator.cli.games import find_one_game, load_whole, show, stop_if_failed
from generator.cli.options import Parsed, language, no_cache, output_folder, print_options
from generator.diagnostics import Problem, Report, counted
from generator.load.fields import glyphs
from generator.load.fields.scalars import WEB_ADDRESS
from generator.load.game import site_address
from generator.model.game import Game
from generator.model.secrets import GM, PLAYERS
from generator.outputs.context import BuildContext, PrintOptions
from generator.outputs.kit.order import MOST_PLAYERS, MOST_TABLES, Order
from generator.outputs.kit.paperwork import PrintRun
from generator.pipeline.editions import editions_of
from generator.pipeline.kits import make_kit
from generator.pipeline.output_folder import Output, OutputFolder
from generator.pipeline.publishing import Publisher
from generator.pipeline.runner import JobRunner

_LONGEST_TEXT = 120


def _text(typed: str) -> str:
    text = unicodedata.normalize("NFC", " ".join(typed.split()))
    if len(text) > _LONGEST_TEXT:
        raise Problem(f"this has {len(text)} characters", f"Keep it to {_LONGEST_TEXT}.")
    return text


def _url(typed: str) -> str:
    url = typed.strip()
    if not re.fullmatch(WEB_ADDRESS.pattern, url) or not url.isprintable() or not re.match(r"\w+://[^/?#]", url):
        raise Problem(f"`{url[:100]}` is not a web address", f"Write it like {WEB_ADDRESS.example}")
    return site_address(url)


def _check_glyphs(game: Game, **texts: str) -> None:
    for flag, text in texts.items():
        if lacking := glyphs.missing(text, game.theme.fonts):
            hint = "Leave it out, or list a font that has it under `fonts` in game.yaml."
            raise click.BadParameter(f"no font has {glyphs.describe(lacking)}. {hint}", param_hint=f"--{flag}")


def _in_all(runs: list[PrintRun]) -> str:
    sheets = counted(sum(run.sheets for run in runs), "sheet")
    pieces = counted(sum(run.cutting.pieces for run in runs), "piece")
    cuts = counted(sum(run.cutting.cuts for run in runs), "straight cut")
    shaped = sum(run.cutting.shaped for run in runs)
    rest = f", and {counted(shaped, 'shape')} to cut round" if shaped else ""
    return f"In all: {sheets}, {pieces}, {cuts}{rest}."


_TEXT = Parsed("text", _text)


@click.command("kit")
@click.argument("name", required=False, metavar="[GAME]")
@click.option("--tables", type=click.IntRange(1, MOST_TABLES), required=True, metavar="N", help="How many tables.")
@click.option(
    "--players", type=click.IntRange(1, MOST_PLAYERS), required=True, metavar="N", help="How many play at each table."
)
@click.option("--full", is_flag=True, help="Add what the game keeps for its full kit, such as tokens or the rulebook.")
@output_folder
@click.option("--seed", type=int, default=1, show_default=True, help="Another number deals other ready-made entries.")
@click.option("--event", type=_TEXT, default="", help="The event's name, for signs, sign-up sheets and tents.")
@click.option("--gm", type=_TEXT, default="", help="Who runs the game.")
@click.option("--slot", type=_TEXT, default="", help="When it is played.")
@click.option("--url", type=Parsed("url", _url), help="The game's site, for QR codes, in place of `url` in game.yaml.")
@language
@no_cache
@print_options("a4")
def command(
    name: str | None,
    tables: int,
    players: int,
    full: bool,
    output: Path,
    seed: int,
    event: str,
    gm: str,
    slot: str,
    url: str | None,
    language: str | None,
    no_cache: bool,
    options: PrintOptions,
) -> None:
    """Make everything to print for a convention slot: one PDF for plain paper and one for card, collated by table."""
    report, path = Report(), find_one_game(name)
    with JobRunner(use_cache=not no_cache) as runner:
        runner.warm_up()
        original, whole = load_whole(path, report, PLAYERS, language)
        game, order = replace(whole, url=url or whole.url), Order(tables, players, seed, event, gm, slot, full)
        _check_glyphs(game, event=event, gm=gm, slot=slot)
        click.echo(f"Making {game.title} for {counted(tables, 'table')} of {counted(players, 'player')}…", err=True)
        context = BuildContext(game, options, runner, report)
        kit = make_kit(context, order, lambda: load_whole(path, report, GM, language)[1])
        made, is_secret = kit.files, bool(kit.secrecy)
        stop_if_failed(report)
        part, folder = f"{game.folder}/kit", output_for(output, GM if is_secret else PLAYERS)
        files = {f"{part}/{one.run.file}": Output(part, one.data) for one in made}
        publisher = Publisher(OutputFolder(folder), editions_of([original]), runner.cache, report)
        publisher.write(files, lambda path, other: other == part, for_gm=[game] if is_secret else [])
        if folder != output:
            clear_new_secrets(output, [path], runner.cache, report)
    show(report)
    for run in (one.run for one in made):
        sides = f"two-sided, flipping on the {run.flip} edge" if run.flip else "on one side"
        click.echo(f"Wrote {folder / part / run.file}: {counted(run.sheets, 'sheet')} of {run.stock}, {sides}.")
    click.echo(_in_all([one.run for one in made]))
    click.echo(f"Print at 100%. The first page of {made[0].run.file} is for the copy shop.")
    if is_secret:
        click.echo(f"{kit.secrecy} Do not publish these files.")
