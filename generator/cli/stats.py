"""`rulepress stats`."""

import json
import math

import click

from generator.cli.games import find_one_game, stop_if_failed
from generator.cli.options import audience_of_pdf
from generator.diagnostics import Problem, Report, counted, suggest
from generator.load.game import load_game
from generator.model.tallies import Pile, Tally, as_json, piles, total

_BAR = 30


@click.command("stats")
@click.argument("game", required=False)
@click.option("--deck", metavar="ID", help="Count only this deck.")
@click.option("--by", "fields", multiple=True, metavar="FIELD", help="Count by this field. May be repeated.")
@click.option("--json", "wants_json", is_flag=True, help="Print the counts as JSON.")
@audience_of_pdf
def command(game: str | None, deck: str | None, fields: tuple[str, ...], wants_json: bool, audience: str) -> None:
    """Count each deck's cards by cost, faction or any field, with their copies."""
    report = Report()
    loaded = load_game(find_one_game(game), report, for_print=False, audience=audience)
    stop_if_failed(report)
    assert loaded
    every = piles(loaded)
    if deck is not None and deck.lower() not in every:
        raise Problem(f"there is no deck `{deck}` with cards to count", suggest(deck, every, "Check prints.yaml."))
    chosen = [every[deck.lower()]] if deck else list(every.values())
    together = Pile("", "", tuple(kind for pile in chosen for kind in pile.kinds), ())
    paths = list(dict.fromkeys(map(together.path, fields)))
    found = []
    for pile in chosen:
        asked = [pile.tally(path, loaded.words) for path in paths if path in pile.fields]
        if asked or not paths:
            found.append((pile, asked or pile.usual_tallies(loaded.words)))
    if wants_json:
        click.echo(json.dumps({"decks": [as_json(*one) for one in found]}, indent=2))
    else:
        click.echo("\n\n".join(_described(*one) for one in found) or f"{loaded.title} has no cards to count.")


def _described(pile: Pile, tallies: list[Tally]) -> str:
    cards = total(pile.cards)
    lines = [f"{pile.name} ({pile.id}): {counted(cards, 'card')}, {len(pile.cards):,} different"]
    for tally in tallies:
        lines += ["", f"  {tally.label}" + ("" if tally.mean is None else f" (average {float(tally.mean):.2f})")]
        width, most = max(len(one.label) for one in tally.groups), max(one.count for one in tally.groups)
        for group in tally.groups:
            bar = "#" * math.ceil(group.count * min(1, _BAR / most))
            lines.append(f"    {group.label:<{width}} {group.count:>5} {group.count / cards:>5.0%}  {bar}".rstrip())
    return "\n".join(lines)
