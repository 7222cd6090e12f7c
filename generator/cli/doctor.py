"""`rulepress doctor`."""

import platform
from collections.abc import Callable

import click

from generator import __version__, bundled
from generator.diagnostics import BrokenSetup, Problem, counted
from generator.model.look import bundled_fonts
from generator.model.sizes import Size
from generator.outputs.fixed_pages import FixedPage, FixedPages
from generator.outputs.html.style import usual_style
from generator.pdf import system
from generator.pipeline.cache import cache_folder
from generator.pipeline.runner import JobRunner
from generator.pipeline.workers import cores


def _bundle() -> str:
    """Check the fonts and icons that come with rulepress. Each check returns a line to print, or raises."""
    if not bundled_fonts() or not (bundled.TEMPLATES / "icons").is_dir():
        raise BrokenSetup("the fonts or templates that come with rulepress are missing", "Install rulepress again.")
    return f"{counted(len(bundled_fonts()), 'font')} and {counted(len(bundled.icon_authors()), 'icon')}"


def _pango() -> str:
    version, pango = system.import_weasyprint().__version__, system.pango_version()
    found = f"WeasyPrint {version}, with Pango {pango // 10_000}.{pango // 100 % 100}.{pango % 100}"
    if system.has_font_subsetter():
        return f"{found} and HarfBuzz-Subset"
    return f"{found}. Without HarfBuzz-Subset it is slower: {system.install_command()}"


def _trial() -> str:
    """Check that a worker process can make a PDF."""
    piece = FixedPage("print/margin.html", {"part": "notice", "text": "rulepress"}, 8)
    with JobRunner(use_cache=False) as runner:
        runner.run(FixedPages(usual_style(), "cards", Size(80, 20), (piece,)))
    return f"a worker process made a PDF ({counted(cores(), 'core')} to use)"


@click.command("doctor")
def command() -> None:
    """Check that rulepress is properly installed, and say how to mend it if not."""
    click.echo(f"ok       rulepress {__version__} on Python {platform.python_version()}")
    checks: tuple[Callable[[], str], ...] = _bundle, _pango, _trial
    for check in checks:
        try:
            click.echo(f"ok       {check()}")
        except Problem as problem:
            click.echo(f"missing  {problem.message}")
            raise BrokenSetup(problem.message, problem.hint) from problem
    click.echo(f"The cache is in {cache_folder().parent}. It is safe to delete.")
