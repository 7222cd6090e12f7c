"""The options that several commands share."""

import functools
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from generator.diagnostics import Problem
from generator.load.resolve.prose.documents import MARKDOWN_SUFFIXES
from generator.load.tabular.spreadsheets import SUFFIXES as SPREADSHEET_SUFFIXES
from generator.model.languages import language_code
from generator.model.secrets import AUDIENCES, PLAYERS
from generator.model.sizes import CARDS, Paper, parse_length, parse_size
from generator.outputs.context import PrintOptions
from generator.pipeline.output_folder import PDF_START, check_replaceable

Command = Callable[..., None]
GM_OUTPUT = Path("output-gm")
_MOST_BLEED = _MOST_OFFSET = 15


class Parsed(click.ParamType[Any]):
    """A value read by one of our parsers, whose complaint becomes a usage error."""

    def __init__(self, name: str, parse: Callable[[str], Any]) -> None:
        self.name = name
        self.parse = parse

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        try:
            return self.parse(value) if isinstance(value, str) else value
        except Problem as problem:
            self.fail(f"{problem.message}. {problem.hint}", param, ctx)


def parse_bleed(text: str) -> float:
    if (length := parse_length(text)) > _MOST_BLEED:
        raise Problem(f"`{text}` is more than {_MOST_BLEED} mm", "The usual bleed is 3mm or 0.125in.")
    return length


def _offset(text: str) -> tuple[float, float]:
    number = r" *([+-]?(?:[0-9]+\.?[0-9]*|\.[0-9]+))(?: ?mm)? *"
    match = re.fullmatch(f"{number},{number}", text.replace("−", "-"))
    if not match or any(abs(float(part)) > _MOST_OFFSET for part in match.groups()):
        raise Problem(f"`{text}` is not an offset", f"Write two numbers of up to {_MOST_OFFSET} mm, such as 1.5,-0.5.")
    return float(match[1]), float(match[2])


def _pdf_to_write(context: click.Context, option: click.Parameter, path: Path) -> Path:
    """Checks -o before any work is done, and refuses to replace a file that is not a PDF."""
    if path.suffix.lower() in (*SPREADSHEET_SUFFIXES, *MARKDOWN_SUFFIXES):
        raise click.BadParameter("that names a file of a game, not the PDF to write")
    check_replaceable(path, PDF_START, "a PDF")
    return path


def pdf_output(**settings: Any) -> Callable[[Command], Command]:
    path = click.Path(dir_okay=False, path_type=Path)
    return click.option("-o", "--output", type=path, callback=_pdf_to_write, help="The PDF to write.", **settings)


def read_templates(folder: Path | None) -> tuple[tuple[str, str], ...]:
    """The user's replacements for bundled templates, as names and texts."""
    paths = sorted(path for path in folder.rglob("*") if path.suffix in (".html", ".css", ".js")) if folder else []
    try:
        return tuple((path.relative_to(folder or "").as_posix(), path.read_text("utf-8-sig")) for path in paths)
    except (OSError, UnicodeError) as error:
        raise click.BadParameter(f"a file cannot be read as UTF-8 ({error})", param_hint="--templates") from error


PAPER = Parsed("a4|letter|a3|legal|WxH", Paper.parse)
output_folder = click.option(
    "-o",
    "--output",
    type=click.Path(file_okay=False, path_type=Path),
    default="output",
    show_default=True,
    help="The folder to write to. Each game has a folder inside it.",
)
audience = click.option(
    "--audience",
    type=click.Choice(AUDIENCES, case_sensitive=False),
    default=PLAYERS,
    show_default=True,
    help=f"gm includes what is for the GM, and writes to {GM_OUTPUT} unless told.",
)

audience_of_pdf = click.option(
    "--audience",
    type=click.Choice(AUDIENCES, case_sensitive=False),
    default=PLAYERS,
    show_default=True,
    help="gm includes what is for the GM.",
)


def _language(text: str) -> str:
    if not (code := language_code(text)):
        raise Problem(f"`{text}` is not a language code", "Write it like fr, de or pt-BR.")
    return code


LANGUAGE = Parsed("LANG", _language)
language = click.option("--language", type=LANGUAGE, help="Use the game's translation into this language.")
no_cache = click.option("--no-cache", is_flag=True, help="Make everything afresh, and keep nothing for next time.")
flip = click.option(
    "--flip",
    type=click.Choice(["long", "short"]),
    default="long",
    show_default=True,
    help="The edge that your printer turns the paper on.",
)
back_offset = click.option(
    "--back-offset",
    type=Parsed("X,Y", _offset),
    default=(0, 0),
    help="Move backs right and down, in mm. See `calibrate`.",
)
ink = click.option(
    "--ink", type=click.Choice(["full", "low"]), default="full", show_default=True, help="Low saves most of the ink."
)
size = click.option(
    "--size",
    type=Parsed("size", lambda text: parse_size(text, CARDS)),
    help=f"For all cards: {', '.join(CARDS)}, or such as 63x88mm.",
)
templates = click.option(
    "--templates",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A folder of templates to use in place of the bundled ones.",
)
_PRINT_OPTIONS = (
    click.option("--paper", type=PAPER, multiple=True, help="The paper to print on."),
    click.option(
        "--layout",
        type=click.Choice(["duplex", "fronts", "fold"]),
        default="duplex",
        show_default=True,
        help="Two-sided, fronts only, or fronts beside backs to fold and glue.",
    ),
    flip,
    size,
    click.option("--orientation", type=click.Choice(["portrait", "landscape"]), help="Which way up all cards are."),
    click.option(
        "--bleed",
        type=Parsed("length", parse_bleed),
        is_flag=False,
        flag_value="0.125in",
        default=0.0,
        help="Extra art round each card, such as 3mm. Alone, it means 0.125in.",
    ),
    back_offset,
    ink,
    click.option("--proof", is_flag=True, help="Overlay the trim and safe lines."),
    templates,
)


def print_options(*default_papers: str) -> Callable[[Command], Command]:
    """Adds the print options to a command, which gets them as one argument, `options`."""

    def decorate(command: Command) -> Command:
        @functools.wraps(command)
        def gathered(paper: tuple[Paper, ...], ink: str, templates: Path | None, **given: Any) -> None:
            if len(set(paper)) > len(default_papers) == 1:
                raise click.BadParameter("give just one", param_hint="--paper")
            if len({one.id for one in paper}) < len(set(paper)):
                raise click.BadParameter("give one size as portrait or as landscape, not both", param_hint="--paper")
            same = ("layout", "flip", "size", "orientation", "bleed", "back_offset", "proof")
            options = PrintOptions(
                papers=tuple(dict.fromkeys(paper or map(Paper.parse, default_papers))),
                low_ink=ink == "low",
                templates=read_templates(templates),
                **{name: given.pop(name) for name in same},
            )
            command(options=options, **given)

        decorated: Command = gathered
        for option in reversed(_PRINT_OPTIONS):
            decorated = option(decorated)
        return decorated

    return decorate
