"""`rulepress book`."""

from dataclasses import replace
from pathlib import Path

import click

from generator import bundled
from generator.cli.games import load_whole, show, stop_if_failed
from generator.cli.held_back import tell_of_held_back
from generator.cli.options import LANGUAGE, Parsed, audience_of_pdf, no_cache, pdf_output
from generator.diagnostics import Problem, Report, counted
from generator.load.content.theme import bundled_theme
from generator.load.files.folder import encoding_name
from generator.load.game import is_game, load_whole_game
from generator.load.quick_book import BOOK_THEME, BookRequest, load_book
from generator.load.resolve.prose.documents import MARKDOWN_SUFFIXES
from generator.model.audience import for_audience
from generator.model.book import OPENERS, TRIMS, check_columns, parse_trim, usual_columns
from generator.model.game import Game
from generator.model.sizes import Paper, Size
from generator.outputs.book import book_pdf
from generator.outputs.context import BuildContext, PrintOptions
from generator.pipeline.output_folder import write_pdf
from generator.pipeline.runner import JobRunner

_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.command("book")
@click.argument("source", type=click.Path(exists=True, path_type=Path), metavar="FILE|FOLDER")
@pdf_output(required=True)
@audience_of_pdf
@click.option("--size", type=Parsed("a5|digest|a4|letter|WxH", parse_trim), help="The size of a page.  [default: a4]")
@click.option("--columns", type=click.IntRange(1, 2), help="Columns to a page.  [default: 2 on a wide page, or else 1]")
@click.option("--openers", type=click.Choice(OPENERS), help="How chapters open.  [default: whichever suits them]")
@click.option("--justify", is_flag=True, help="Justify and hyphenate the body text.")
@click.option("--language", type=LANGUAGE, help="The language of the text, or a game's translation.  [default: en]")
@click.option("--theme", type=click.Choice(bundled.theme_names()), help=f"The look.  [default: {BOOK_THEME}]")
@click.option("--title", default="", help="The words on the cover. By default, the first page's title or the folder's.")
@click.option("--font", "fonts", type=_FILE, multiple=True, help="A font for characters that the bundled fonts lack.")
@click.option("--encoding", type=Parsed("name", encoding_name), help="For files that are not Unicode or Windows-1252.")
@no_cache
def command(
    source: Path,
    output: Path,
    audience: str,
    size: Size | None,
    columns: int | None,
    openers: str | None,
    justify: bool,
    language: str | None,
    theme: str | None,
    title: str,
    fonts: tuple[Path, ...],
    encoding: str | None,
    no_cache: bool,
) -> None:
    """Turn Markdown straight into a rulebook.

    FILE is one Markdown file. In a FOLDER, each file is a chapter and each folder a part.
    """
    if source.is_file() and source.suffix.lower() not in MARKDOWN_SUFFIXES:
        raise click.BadParameter("that is not Markdown. Give a .md file, or a folder of them", param_hint="FILE")
    report = Report()
    with JobRunner(use_cache=not no_cache) as runner:
        runner.warm_up()
        if is_game(source):
            if fonts or encoding:
                raise click.UsageError("a game gives its fonts and its encoding in game.yaml")
            if language:
                whole: Game | None = load_whole(source, report, audience, language)[1]
            else:
                whole = load_whole_game(source, report, audience=audience)
            if whole:
                look = replace(bundled_theme(theme), fonts=whole.theme.fonts) if theme else whole.theme
                whole = replace(whole, title=title or whole.title, theme=look)
        else:
            request = BookRequest(source, title, theme or BOOK_THEME, fonts, encoding or "", audience, language or "en")
            whole = load_book(request, report)
            columns = columns or usual_columns(size or TRIMS["a4"])
        stop_if_failed(report)
        assert whole
        game = for_audience(whole)
        if whole.chapters and not game.chapters:
            raise Problem("all of this is for the GM, so there is nothing to print", "Add --audience gm.", whole.place)
        size, columns = size or game.book.size or TRIMS["a4"], columns or game.book.columns
        try:
            check_columns(size, columns)
        except Problem as problem:
            raise click.BadParameter(f"{problem.message}. {problem.hint}", param_hint="--columns") from problem
        openers, justify = openers or game.book.openers, justify or game.book.justify
        game = replace(game, book=replace(game.book, size=size, columns=columns, openers=openers, justify=justify))
        with report.catching(game.place):
            data, pages = book_pdf(BuildContext(game, PrintOptions(), runner, report), Paper("trim", size))
    stop_if_failed(report)
    show(report)
    write_pdf(output, data)
    tell_of_held_back(whole)
    click.echo(f"Wrote {output}: {counted(len(game.chapters), 'chapter')} on {counted(pages, 'page')} of {size}.")
