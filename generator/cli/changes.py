"""`rulepress changes`."""

import contextlib
import json
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import click

from generator.cli.audiences import clear_new_secrets, output_for
from generator.cli.games import find_one_game, show, stop_if_failed
from generator.cli.options import audience, no_cache, output_folder, print_options
from generator.diagnostics import Report
from generator.load.game import is_game, load_whole_game
from generator.model.game import Game
from generator.model.secrets import GM
from generator.outputs.changes.comparing import compare
from generator.outputs.changes.files import changes_files
from generator.outputs.changes.listing import as_json, as_text
from generator.outputs.context import BuildContext, PrintOptions
from generator.outputs.own_css import check_css
from generator.pipeline.editions import Edition
from generator.pipeline.output_folder import Output, OutputFolder
from generator.pipeline.publishing import Publisher
from generator.pipeline.runner import JobRunner


@contextlib.contextmanager
def _old_edition(since: str, path: Path, audience: str, report: Report) -> Iterator[tuple[Game | None, str]]:
    """Loads the edition that --since names, and gives it with its name. Only its errors are reported."""
    with contextlib.ExitStack() as held:
        folder = (
            Path(since).parent if Path(since).name in ("game.yaml", "game.yml") and ":" not in since else Path(since)
        )
        name, shown = folder.resolve().name, str(folder)
        if not since or not is_game(folder):
            from generator.pipeline.revisions import at_revision

            folder, name, shown = held.enter_context(at_revision(path, since)), since.partition(":")[0], f"{since}:"
        found = Report()
        game = load_whole_game(folder, found, for_print=False, audience=audience)
        for error in (one for one in found if one.severity == "error"):
            place = error.place and replace(
                error.place, file=error.place.file.replace(str(folder), shown).replace(":/", ":")
            )
            report.add(replace(error, message=f"in the old edition, {error.message}", place=place))
        yield game, name


@click.command("changes")
@click.argument("name", required=False, metavar="[GAME]")
@click.option("--since", required=True, metavar="OLD", help="An earlier copy of the folder, or a git revision.")
@click.option("--json", "wants_json", is_flag=True, help="Print the list as JSON.")
@click.option("--no-pdf", is_flag=True, help="Only list the changes.")
@output_folder
@audience
@no_cache
@print_options("a4", "letter")
def command(
    name: str | None,
    since: str,
    wants_json: bool,
    no_pdf: bool,
    audience: str,
    output: Path,
    no_cache: bool,
    options: PrintOptions,
) -> None:
    """List what has changed since an earlier edition, and make a handout and just the cards to cut again."""
    report, path, folder = Report(), find_one_game(name), output_for(output, audience)
    files: dict[str, Output] = {}
    with JobRunner(use_cache=not no_cache) as runner, _old_edition(since, path, audience, report) as (old, old_name):
        new = load_whole_game(path, report, for_print=not no_pdf, audience=audience)
        stop_if_failed(report)
        assert old and new
        changes, game = compare(old, new, old_name)
        part = f"{game.id}/changes"
        if changes and not no_pdf:
            context = BuildContext(game, options, runner, report)
            check_css(context)
            with report.catching(game.place):
                files = {f"{part}/{one.path}": Output(part, one.data) for one in changes_files(context, changes)}
        stop_if_failed(report)
        # With nothing to write, the PDFs of an earlier comparison must still go.
        if files or (not no_pdf and OutputFolder(folder).manifest()):
            editions = {} if audience == GM else {game.id: Edition.of(new).quoting(Edition.of(old))}
            publisher = Publisher(OutputFolder(folder), editions, runner.cache, report)
            publisher.write(files, lambda path, other: other == part, for_gm=[game] if audience == GM else [])
        if folder != output and not no_pdf:
            clear_new_secrets(output, [path], runner.cache, report)
    show(report)
    written = [str(folder / file) for file in files]
    if wants_json:
        click.echo(json.dumps(as_json(changes, game, written), indent=2))
    else:
        click.echo(as_text(changes, game))
        click.echo("".join(f"\nWrote {one}" for one in written), nl=bool(written))
