"""What the commands that write files do about the GM: where to write, and what to take out of the players' folder."""

from collections.abc import Iterable
from pathlib import Path

import click

from generator.cli.options import GM_OUTPUT
from generator.diagnostics import Report
from generator.load.game import load_whole_game
from generator.model.secrets import GM
from generator.pipeline.cache import Cache
from generator.pipeline.editions import editions_of
from generator.pipeline.output_folder import OutputFolder
from generator.pipeline.publishing import Publisher


def output_for(output: Path, audience: str) -> Path:
    """The folder to write to. The GM's copy goes to its own unless -o was given, so `output` is safe to publish."""
    is_usual = click.get_current_context().get_parameter_source("output") is click.core.ParameterSource.DEFAULT
    return GM_OUTPUT if is_usual and audience == GM else output


def clear_new_secrets(output: Path, paths: Iterable[Path], cache: Cache | None, report: Report) -> None:
    """Removes the files in the players' `output` that hold what is now secret. For commands that write elsewhere."""
    folder = OutputFolder(output)
    if not folder.manifest():
        return
    wholes = (load_whole_game(path, Report(), for_print=False) for path in paths)
    if editions := editions_of(filter(None, wholes)):
        Publisher(folder, editions, cache, report).write({}, lambda path, part: False)
