"""What the commands that write files do about the GM: where to write, and what to say was held back."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path

import click

from generator.cli.options import GM_OUTPUT
from generator.diagnostics import Report, counted
from generator.load.game import load_whole_game
from generator.model.game import Game
from generator.model.held_back import held_back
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


def held_back_lines(whole: Game) -> list[str]:
    """What the players' copy leaves out: a count for the players, and a list for the GM."""
    if not (held := held_back(whole)):
        return []
    if whole.audience == GM:
        lines = [f"{whole.title}: the players' copy leaves out"]
        for one in held:
            name, place = one.name and f" “{one.name}”", f" at {one.place}" if one.place else ""
            lines.append(f"  the {one.sort}{name}{place}")
        return lines
    counts = Counter(one.sort for one in held).items()
    listed = ", ".join(counted(count, sort, "entries" if sort == "entry" else "") for sort, count in counts)
    return [f"{whole.title}: held back from the players: {listed}. --audience gm lists them."]


def tell_of_held_back(whole: Game) -> None:
    for line in held_back_lines(whole):
        click.echo(line, err=True)
