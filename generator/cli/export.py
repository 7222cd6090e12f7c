"""`rulepress export`."""

import posixpath
import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from urllib.parse import quote

import click

from generator.cli import options
from generator.cli.games import find_one_game, load_one, show, stop_if_failed
from generator.diagnostics import BrokenSetup, Place, Problem, Report, counted, suggest
from generator.model.game import Game
from generator.model.prints import Deck, Tokens
from generator.model.sizes import INCH, Size
from generator.outputs.addresses import file_stem
from generator.outputs.cards.deck import card_set
from generator.outputs.context import Artifact, BuildContext, PrintOptions
from generator.outputs.exports.png import png_files
from generator.outputs.exports.pod import pod_files
from generator.outputs.exports.presets import PRESETS, NotSold, Preset
from generator.outputs.exports.shop import shop_files
from generator.outputs.exports.tts import tts_files
from generator.outputs.own_css import check_css
from generator.pdf.finishing.cmyk import LEAST_INK_LIMIT, MOST_INK_LIMIT, USUAL_INK_LIMIT, Profile, Separation
from generator.pdf.pages import SourcePdf
from generator.pipeline.gm_copy import gm_note
from generator.pipeline.output_folder import Output, OutputFolder
from generator.pipeline.runner import JobRunner

_ADVICE = {
    "png": "quantities.csv in each folder says how many of each card to order, and which back it takes.",
    "shop": "Each PDF runs back, front, back, front. A deck ends with a credits card.",
    "pod": "Upload interior.pdf and cover.pdf separately, as a paperback.",
    "tts": "Copy each deck's .json, and the .png of the same name, into Tabletop Simulator's Saves/Saved Objects.",
}


def _base_url(text: str) -> str:
    if not re.fullmatch(r"https?://[^\s/?#]+(/[^?#]*)?", text.strip(), re.IGNORECASE):
        raise Problem(f"`{text}` is not the address of a folder", "Write one such as https://example.org/my-game/tts/.")
    return text.strip().rstrip("/").replace(" ", "%20") + "/"


def _percent(text: str) -> int:
    if (
        not (found := re.fullmatch(r" *([0-9]{3}) ?%? *", text))
        or not LEAST_INK_LIMIT <= int(found[1]) <= MOST_INK_LIMIT
    ):
        hint = f"Write a whole percentage from {LEAST_INK_LIMIT} to {MOST_INK_LIMIT}, such as {USUAL_INK_LIMIT}."
        raise Problem(f"`{text}` is not a limit on ink", hint)
    return int(found[1])


def _local_url(folder: Path) -> str:
    """Tabletop Simulator writes local paths as they are, so only what would end the path is escaped."""
    path = re.sub("[%#?]", lambda found: quote(found[0]), folder.resolve().as_posix())
    return f"file:///{path.lstrip('/')}/"


@click.command("export")
@click.argument("game", required=False)
@click.option(
    "--to",
    type=click.Choice(list(_ADVICE)),
    required=True,
    help="A picture of each card, a PDF with a card to a page, a book to print on demand, or Tabletop Simulator.",
)
@options.output_folder
@options.audience
@options.language
@click.option("--deck", "decks", metavar="ID", multiple=True, help="Just this deck or set of tokens. May be repeated.")
@click.option(
    "--preset", type=click.Choice(list(PRESETS), case_sensitive=False), help="For png: that service's pixel sizes."
)
@click.option(
    "--base-url",
    type=options.Parsed("URL", _base_url),
    help="For tts: where you will upload the tts folder. By default, this machine's own files.",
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
    size: Size | None,
    bleed: float | None,
    profile: Profile | None,
    ink_limit: int | None,
    ink: str,
    templates: Path | None,
    no_cache: bool,
) -> None:
    """Make files for print services and Tabletop Simulator: a folder for each deck, or one for the book."""
    if preset and to != "png":
        raise click.UsageError("--preset is for --to png.")
    if base_url and to != "tts":
        raise click.UsageError("--base-url is for --to tts.")
    if to == "pod" and (decks or size or bleed is not None):
        raise click.UsageError("--deck, --size and --bleed are for cards. The book's size is set in prints.yaml.")
    if bleed is not None and (preset or to == "tts"):
        raise click.UsageError("A preset sets the bleed." if preset else "Tabletop Simulator takes no bleed.")
    if profile and to not in ("shop", "pod"):
        raise click.UsageError("--profile is for --to shop and --to pod. The others take RGB.")
    if ink_limit and not profile:
        raise click.UsageError("--ink-limit needs --profile, with the ICC profile that your printer gives.")
    if bleed is None:
        bleed = PRESETS[preset].bleed if preset else INCH / 8 if to == "shop" else 0
    look = PrintOptions(size=size, bleed=bleed, low_ink=ink == "low", templates=options.read_templates(templates))

    report, path, output = Report(), find_one_game(game), options.output_for(output, audience)
    with JobRunner(use_cache=not no_cache) as runner:
        runner.warm_up()
        loaded = load_one(path, report, audience, language)
        context, part = BuildContext(loaded, look, runner, report), f"{loaded.folder}/{to}"
        check_css(context)
        made: dict[str, list[Artifact]] = {}
        if to == "pod":
            with report.catching(loaded.place):
                made[""] = pod_files(context)
        elif preset:
            made = _for_service(context, _chosen(loaded, decks), PRESETS[preset], bool(decks))
        else:
            export = partial(_exported, context, to, base_url or _local_url(output / part))
            made = _each(context, _chosen(loaded, decks), export)
        files = {posixpath.join(part, name, file.path): Output(part, file.data) for name in made for file in made[name]}
        stop_if_failed(report)
        if profile:
            files |= _in_cmyk(files, profile, ink_limit or USUAL_INK_LIMIT, runner)
    folder = OutputFolder(output)
    with folder.locked():
        kept = _other_decks(folder, part, made) if decks else {}
        folder.publish(kept | files | gm_note(loaded), lambda other: other == part, report)
    show(report)
    click.echo(f"{loaded.title}: {'the book' if to == 'pod' else counted(len(made), 'deck')}, in {output / part}")
    click.echo(_ADVICE[to])
    if profile:
        label = "labelled PDF/X-1a:2003" if profile.suits_pdf_x else "not PDF/X, which needs a version 2 press profile"
        click.echo(
            f"The PDFs are CMYK for {profile.name}, with at most {ink_limit or USUAL_INK_LIMIT}% ink, and {label}."
        )
    if to == "tts":
        alone = "Only this machine can see the pictures. To play with others, export again with --base-url."
        click.echo(f"Upload what is in {output / part} to {base_url}" if base_url else alone)


def _chosen(game: Game, ids: Sequence[str]) -> list[Deck | Tokens]:
    known = {one.id: one for one in game.prints.values() if isinstance(one, Deck | Tokens)}
    if not known:
        raise Problem(f"“{game.title}” has no decks to export", "List one under `decks` in prints.yaml.", game.place)
    for name in ids:
        if name not in known:
            raise BrokenSetup(f"there is no deck `{name}`", suggest(name, known))
    return [one for name, one in known.items() if not ids or name in ids]


def _each(
    context: BuildContext, sources: Sequence[Deck | Tokens], export: Callable[[Deck | Tokens], list[Artifact]]
) -> dict[str, list[Artifact]]:
    """The files of each deck that has any, by its folder."""
    made = {}
    for number, source in enumerate(sources, 1):
        click.echo(f"[{number}/{len(sources)}] {source.name}", err=True)
        with context.report.catching(source.place):
            if files := export(source):
                made[file_stem(source.id)] = files
    return made


def _for_service(
    context: BuildContext, sources: Sequence[Deck | Tokens], preset: Preset, named: bool
) -> dict[str, list[Artifact]]:
    """A deck that the service cannot print is an error if it was `named`, or if none can be. Else it is left out."""
    refused: list[tuple[NotSold, Place | None]] = []

    def export(source: Deck | Tokens) -> list[Artifact]:
        cards = card_set(context, source)
        try:
            product = preset.product(source.name, cards.shape, cards.size)
        except NotSold as problem:
            refused.append((problem, source.place))
            return []
        if (bleed := product.bleed(cards.size)) > cards.bleed + 0.01:
            cards = card_set(replace(context, options=replace(context.options, bleed=bleed)), source)
        click.echo(f"      Order it as: {product.name}", err=True)
        return [] if context.report.failed else png_files(context, cards, product)

    made = _each(context, sources, export)
    for problem, place in refused:
        if named or not made:
            context.report.problem(problem, place)
        else:
            context.report.warning(f"{problem.message}, so it is left out", place, problem.hint)
    return made


def _exported(context: BuildContext, to: str, base_url: str, source: Deck | Tokens) -> list[Artifact]:
    cards = card_set(context, source)
    if context.report.failed:
        return []
    if to == "png":
        return png_files(context, cards)
    return shop_files(context, source, cards) if to == "shop" else tts_files(context, source, cards, base_url)


def _in_cmyk(files: dict[str, Output], profile: Profile, ink_limit: int, runner: JobRunner) -> dict[str, Output]:
    pdfs = {name: file for name, file in files.items() if name.endswith(".pdf")}
    click.echo(f"Turning {counted(len(pdfs), 'PDF')} into CMYK", err=True)
    made = runner.run_all([Separation(SourcePdf.of(file.data), profile, ink_limit) for file in pdfs.values()])
    return {name: Output(file.part, data) for (name, file), data in zip(pdfs.items(), made, strict=True)}


def _other_decks(folder: OutputFolder, part: str, ids: Collection[str]) -> dict[str, Output]:
    """What earlier exports wrote for decks that were not asked for this time, and so must stay."""
    return {
        name: Output(part, (folder.path / name).read_bytes())
        for name, (owner, _) in folder.manifest().items()
        if owner == part and name.removeprefix(f"{part}/").partition("/")[0] not in ids and folder.is_intact(name)
    }
