"""Tells what the players' copy leaves out."""

from collections import Counter

import click

from generator.diagnostics import counted
from generator.model.game import Game
from generator.model.held_back import held_back
from generator.model.secrets import GM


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
