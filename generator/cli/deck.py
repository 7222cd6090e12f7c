"""`rulepress deck`."""

from pathlib import Path

import click

from generator import bundled
from generator.cli.games import show, stop_if_failed
from generator.cli.held_back import tell_of_held_back
from generator.cli.options import Parsed, audience_of_pdf, no_cache, pdf_output, print_options
from generator.diagnostics import Problem, Report, counted, suggest
from generator.load.deck_plan import FIELDS
from generator.load.files.folder import encoding_name
from generator.load.quick_deck import DeckRequest, QuickDeck, load_deck
from generator.load.tabular.columns import USUAL, looks_private
from generator.load.tabular.paths import simplified
from generator.outputs.context import BuildContext, PrintOptions
from generator.outputs.decks import deck_pdfs
from generator.pipeline.output_folder import write_pdf
from generator.pipeline.runner import JobRunner

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


def _mapping(text: str) -> tuple[str, str]:
    typed, _, column = text.partition("=")
    if not column.strip():
        raise Problem(f"`{text}` names no column", "Write FIELD=COLUMN, such as name=Spell.")
    typed = typed.strip().lower()
    field = next((field for field, usual in USUAL.items() if typed in usual), typed)
    if field not in FIELDS:
        raise Problem(f"`{typed}` is not a field", f"{suggest(typed, FIELDS)} The field comes first: name=Spell.")
    return field, column.strip()


@click.command("deck")
@click.argument("file", type=_FILE)
@pdf_output(required=True)
@audience_of_pdf
@click.option(
    "--map",
    "mapped",
    type=Parsed("FIELD=COLUMN", _mapping),
    multiple=True,
    help=f"The column or path for a field: {', '.join(FIELDS)}. Map text again to add a labelled line.",
)
@click.option(
    "--sheet", "sheets", multiple=True, metavar="NAME", help="Read only this tab of a workbook. May be repeated."
)
@click.option("--title", default="", help="The words on the backs. By default, the file's name.")
@click.option("--theme", type=click.Choice(bundled.theme_names()), default="comic", show_default=True, help="The look.")
@click.option(
    "--font", "fonts", type=_FILE, multiple=True, help="A TTF or OTF file for characters that the bundled fonts lack."
)
@click.option(
    "--card-layout",
    default="",
    metavar="NAME|FILE.yaml",
    help="A bundled layout, or your own. The columns are its fields.",
)
@click.option(
    "--continues",
    type=click.Choice(["cards", "back"]),
    default="cards",
    help="Where text that does not fit goes on to.",
)
@click.option("--numbered", is_flag=True, help="Number the cards.")
@click.option("--encoding", type=Parsed("name", encoding_name), help="For a file that is not Unicode or Windows-1252.")
@no_cache
@print_options("a4")
def command(
    file: Path,
    output: Path,
    audience: str,
    mapped: tuple[tuple[str, str], ...],
    sheets: tuple[str, ...],
    title: str,
    theme: str,
    fonts: tuple[Path, ...],
    card_layout: str,
    continues: str,
    numbered: bool,
    encoding: str | None,
    no_cache: bool,
    options: PrintOptions,
) -> None:
    """Turn a spreadsheet straight into a deck of cards.

    FILE is CSV, TSV, XLSX or ODS, or a YAML or JSON list, with a row for each card.
    """
    report = Report()
    with JobRunner(use_cache=not no_cache) as runner:
        runner.warm_up()
        request = DeckRequest(
            file, mapped, title, theme, fonts, numbered, encoding or "", card_layout, continues, audience, sheets
        )
        loaded = load_deck(request, report)
        stop_if_failed(report)
        assert loaded
        if len(loaded.tabs) > 1:
            click.echo(f"Tabs read: {', '.join(loaded.tabs)}. To print only some, choose with --sheet.", err=True)
        _tell_of_columns(loaded, any(field == "text" for field, _ in mapped))
        (data,), count = deck_pdfs(BuildContext(loaded.game, options, runner, report), loaded.deck)
    stop_if_failed(report)
    show(report)
    write_pdf(output, data)
    tell_of_held_back(loaded.whole)
    advice = {"duplex": f"two-sided, flipping on the {options.flip} edge"}.get(options.layout, "on one side")
    click.echo(f"Wrote {output}: {counted(count, 'card')}. Print it at 100%, {advice}.")


def _tell_of_columns(loaded: QuickDeck, is_text_mapped: bool) -> None:
    """Lists the columns used and not used. The hint repeats the text's column, which `--map text` would replace."""
    texts = [column for column, field in loaded.used.items() if field == "text"]
    further = texts[1:] if len(texts) > 3 else []
    placed = ((column, field) for column, field in loaded.used.items() if column not in further)
    used = ", ".join(column if column.lower() == field else f"{column} (as {field})" for column, field in placed)
    click.echo(f"Columns used: {used}{'; and with labels, ' if further else ''}{', '.join(further)}.", err=True)
    if loaded.unused_parts:
        click.echo(f"Keys that are on no card: {', '.join(loaded.unused_parts)}.", err=True)
    if not loaded.unused:
        return
    if loaded.deck.has_layouts:
        click.echo(
            f"Columns not used: {', '.join(loaded.unused)}. To print one, give the layout a box for it.", err=True
        )
        return
    if not (printable := [column for column in loaded.unused if not looks_private(column)]):
        click.echo(f"Columns not used: {', '.join(loaded.unused)}.", err=True)
        return
    displaced = [column for column in loaded.unused if simplified(column) in USUAL["text"]]
    hint = "To print one, add: " + _as_options([*([] if is_text_mapped else texts), (displaced or printable)[0]])
    if is_text_mapped and displaced and not any(simplified(column) in USUAL["text"] for column in texts):
        hint = f"--map has put {texts[0]} in place of {displaced[0]}. To print both, use: "
        hint += _as_options([displaced[0], *texts])
    elif len(texts) > 1 and not is_text_mapped:
        hint = "To choose the text yourself, give each column or path in turn: " + _as_options(texts[:2])
    click.echo(f"Columns not used: {', '.join(loaded.unused)}. {hint}", err=True)


def _as_options(columns: list[str]) -> str:
    return " ".join(f'--map "text={column}"' for column in columns)
