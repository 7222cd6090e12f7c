"""`rulepress export`."""

import posixpath
import re
from collections.abc import Mapping
from functools import partial
from pathlib import Path

import click

from generator.cli import options
from generator.cli.audiences import clear_new_secrets, output_for
from generator.cli.games import find_one_game, load_whole, show, stop_if_failed
from generator.cli.held_back import tell_of_held_back
from generator.diagnostics import Problem, Report, counted
from generator.model.audience import for_audience
from generator.model.secrets import GM
from generator.model.sizes import Size
from generator.outputs.context import BuildContext, PrintOptions
from generator.outputs.exports.formats import FORMATS
from generator.outputs.exports.presets import PRESETS
from generator.outputs.exports.printers import LULU, PRINTERS
from generator.outputs.exports.request import Folders, Request, local_url, parse_base_url, parse_spine
from generator.outputs.own_css import check_css
from generator.pdf.finishing.cmyk import LEAST_INK_LIMIT, MOST_INK_LIMIT, USUAL_INK_LIMIT, Profile, Separation
from generator.pdf.pages import SourcePdf
from generator.pipeline.editions import editions_of
from generator.pipeline.output_folder import Output, OutputFolder
from generator.pipeline.publishing import Publisher
from generator.pipeline.runner import JobRunner


def _percent(text: str) -> int:
    if (
        not (found := re.fullmatch(r" *([0-9]{3}) ?%? *", text))
        or not LEAST_INK_LIMIT <= int(found[1]) <= MOST_INK_LIMIT
    ):
        hint = f"Write a whole percentage from {LEAST_INK_LIMIT} to {MOST_INK_LIMIT}, such as {USUAL_INK_LIMIT}."
        raise Problem(f"`{text}` is not a limit on ink", hint)
    return int(found[1])


@click.command("export")
@click.argument("game", required=False)
@click.option(
    "--to",
    type=click.Choice(list(FORMATS)),
    required=True,
    help="; ".join(f"{one.name}: {one.description}" for one in FORMATS.values()) + ".",
)
@options.output_folder
@options.audience
@options.language
@click.option(
    "--deck", "decks", metavar="ID", multiple=True, help="Just this deck, set of tokens, board or box. May be repeated."
)
@click.option(
    "--preset", type=click.Choice(list(PRESETS), case_sensitive=False), help="For png: that service's pixel sizes."
)
@click.option(
    "--base-url",
    type=options.Parsed("URL", parse_base_url),
    help="For tts: where you will upload the tts folder. By default, this machine's own files.",
)
@click.option(
    "--printer",
    type=click.Choice(list(PRINTERS), case_sensitive=False),
    help="For pod: that printer's bleed, gutter and page count. By default, lulu.",
)
@click.option(
    "--spine",
    type=options.Parsed("length", parse_spine),
    help="For pod: the spine's width, from the printer's cover template. Needed for drivethrurpg.",
)
@options.size
@click.option(
    "--bleed",
    type=options.Parsed("length", options.parse_bleed),
    is_flag=False,
    flag_value="0.125in",
    help="Extra art round each card. By default, none for png and 0.125in for shop.",
)
@click.option(
    "--profile",
    type=options.Parsed("FILE.icc", lambda name: Profile.read(Path(name).expanduser())),
    help="For shop and pod: make CMYK for the press that this ICC profile describes.",
)
@click.option(
    "--ink-limit",
    type=options.Parsed("percent", _percent),
    help=f"With --profile: the most that the four inks may add up to. By default, {USUAL_INK_LIMIT}.",
)
@options.ink
@options.templates
@options.no_cache
def command(
    game: str | None,
    to: str,
    output: Path,
    audience: str,
    language: str | None,
    decks: tuple[str, ...],
    preset: str | None,
    base_url: str | None,
    printer: str | None,
    spine: float | None,
    size: Size | None,
    bleed: float | None,
    profile: Profile | None,
    ink_limit: int | None,
    ink: str,
    templates: Path | None,
    no_cache: bool,
) -> None:
    """Make files for print services, e-readers and Tabletop Simulator: a folder for each deck, or one for the book."""
    given = {"deck": decks, "size": size, "bleed": bleed is not None, "preset": preset}
    _check_options(to, given | {"base-url": base_url, "profile": profile, "printer": printer, "spine": spine})
    if bleed is not None and preset:
        raise click.UsageError("A preset sets the bleed.")
    if ink_limit and not profile:
        raise click.UsageError("--ink-limit needs --profile, with the ICC profile that your printer gives.")
    chosen, service = FORMATS[to], PRESETS[preset] if preset else None
    if bleed is None:
        bleed = (service or chosen).bleed
    look = PrintOptions(size=size, bleed=bleed, low_ink=ink == "low", templates=options.read_templates(templates))

    report, path, folder = Report(), find_one_game(game), output_for(output, audience)
    with JobRunner(use_cache=not no_cache) as runner:
        runner.warm_up()
        original, whole = load_whole(path, report, audience, language)
        context, part = BuildContext(for_audience(whole), look, runner, report), f"{whole.folder}/{to}"
        check_css(context)
        made: Folders = {}
        with report.catching():
            request = Request(
                decks=decks,
                preset=service,
                base_url=base_url or local_url(folder / part),
                say=partial(click.echo, err=True),
                printer=PRINTERS[printer] if printer else LULU,
                spine=spine,
                in_cmyk=profile is not None,
            )
            made = chosen.make(context, request)
        stop_if_failed(report)
        files = {posixpath.join(part, name, file.path): Output(part, file.data) for name in made for file in made[name]}
        if profile:
            files |= _in_cmyk(files, profile, ink_limit or USUAL_INK_LIMIT, runner)

        def replaces(path: str, other: str) -> bool:
            """With --deck, what earlier exports wrote for the other decks stays."""
            return other == part and (not decks or path.removeprefix(f"{part}/").partition("/")[0] in made)

        publisher = Publisher(OutputFolder(folder), editions_of([original]), runner.cache, report)
        publisher.write(files, replaces, for_gm=[whole] if audience == GM else [])
        if folder != output:
            clear_new_secrets(output, [path], runner.cache, report)
    show(report)
    tell_of_held_back(original)
    what = counted(len(made.keys() - {""}), "deck") if "deck" in chosen.options else chosen.description
    click.echo(f"{whole.title}: {what}, in {folder / part}")
    click.echo(chosen.advice)
    if profile:
        label = "labelled PDF/X-1a:2003" if profile.suits_pdf_x else "not PDF/X, which needs a version 2 press profile"
        click.echo(
            f"The PDFs are CMYK for {profile.name}, with at most {ink_limit or USUAL_INK_LIMIT}% ink, and {label}."
        )
    if "base-url" in chosen.options:
        alone = "Only this machine can see the pictures. To play with others, export again with --base-url."
        click.echo(f"Upload what is in {folder / part} to {base_url}" if base_url else alone)


def _check_options(to: str, given: Mapping[str, object]) -> None:
    for option in (option for option, value in given.items() if value and option not in FORMATS[to].options):
        takers = " and ".join(f"--to {one.name}" for one in FORMATS.values() if option in one.options)
        raise click.UsageError(f"--{option} is for {takers}.")


def _in_cmyk(files: dict[str, Output], profile: Profile, ink_limit: int, runner: JobRunner) -> dict[str, Output]:
    pdfs = {name: file for name, file in files.items() if name.endswith(".pdf")}
    click.echo(f"Turning {counted(len(pdfs), 'PDF')} into CMYK", err=True)
    made = runner.run_all([Separation(SourcePdf.of(file.data), profile, ink_limit) for file in pdfs.values()])
    return {name: Output(file.part, data) for (name, file), data in zip(pdfs.items(), made, strict=True)}
