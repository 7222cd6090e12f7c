"""`rulepress odds`."""

import json
import re
import sys
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import accumulate

import click

from generator import dice
from generator.diagnostics import BrokenSetup, Problem, Report, suggest
from generator.model.secrets import AUDIENCES, PLAYERS

_BAR_WIDTH = 36
_MOST_ROWS = 120


# An expression may start with a minus sign, so what looks like an unknown option is passed on.
@click.command("odds", context_settings={"ignore_unknown_options": True})
@click.argument(
    "words", nargs=-1, required=True, metavar="[--game GAME] EXPRESSION | --game GAME ROLL [INPUT=VALUE]..."
)
@click.option("--game", metavar="GAME", help="Use this game's rolls, dice and decks.")
@click.option("--json", "as_json", is_flag=True, help="Print exact fractions as JSON.")
@click.option("--audience", type=click.Choice(AUDIENCES), default=PLAYERS, help="gm for the GM's rolls and cards too.")
def command(words: tuple[str, ...], game: str | None, as_json: bool, audience: str) -> None:
    """Give the exact odds of a dice expression, such as 4d6kh3, or of a game's roll."""
    if unknown := next((word for word in words if word.startswith("--") and word[2:3].isalpha()), None):
        raise click.NoSuchOption(unknown, possibilities=["--game", "--json"])
    try:
        odds, names = _game_odds(game, words, audience) if game else (dice.expression_odds(" ".join(words)), None)
    except dice.DiceError as error:
        start = max(0, error.position - 60)
        pointer = (
            f"\n  {error.source[start : start + 100]}\n  {' ' * (error.position - start)}^" if error.source else ""
        )
        is_name = not game and re.fullmatch(r"[^\W\d][^\W\d-]{2}[\w-]*", words[0])
        hint = f"For a game's roll, write: rulepress odds --game GAME {words[0]}" if is_name else error.hint
        if not game and error.message.startswith(("There is no die", "There is no deck")):
            hint += " For a game's dice and decks, add --game GAME."
        raise Problem(error.message + pointer, hint) from error
    if as_json:
        click.echo(json.dumps(_as_json(odds, is_roll=names is not None), indent=2))
    else:
        click.echo("\n\n".join(filter(None, (odds.meaning, _outcomes(odds, names or {}), _scores(odds)))))
    for note in odds.notes:
        click.echo(f"note: {note}" if as_json else f"\nNote: {note}", err=as_json)


def _game_odds(name: str, words: Sequence[str], audience: str) -> tuple[dice.Odds, dict[str, str] | None]:
    """The odds, and for a roll the names of its outcomes. A roll's id wins over an expression that is spelt alike."""
    from generator.cli.games import find_game, load_games

    (game,) = load_games([find_game(name)], Report(), audience)
    if not (roll := game.rolls.get(words[0].lower())):
        try:
            return dice.expression_odds(" ".join(words), game.pieces), None
        except dice.DiceError as error:
            if re.match(r"\d+\b|\d*d(?:[\d(%[]|f?\b)|.*[^\w-]", words[0], re.IGNORECASE):
                raise
            hint = suggest(words[0], game.rolls, "See its rolls.yaml. For a roll that is the GM's, add --audience gm.")
            raise BrokenSetup(f"{game.title} has no roll `{words[0]}`", hint) from error
    roll = replace(roll, mechanic=replace(roll.mechanic, pieces=game.pieces))
    try:
        values = roll.read_inputs(words[1:])
    except Problem as problem:
        raise BrokenSetup(problem.message, problem.hint) from problem
    return roll.odds(values), {outcome.id: outcome.name for outcome in roll.outcomes}


def _as_json(odds: dice.Odds, is_roll: bool) -> dict[str, object]:
    outcomes = {"outcomes": {name: str(chance) for name, chance in odds.outcomes.items()}} if is_roll else {}
    scores = {str(score): str(chance) for score, chance in odds.scores.items()}
    return {
        "meaning": odds.meaning,
        "scores": scores,
        "mean": str(odds.mean),
        **outcomes,
        "truncated": str(odds.truncated),
    }


def _bar(chance: Fraction, most: Fraction) -> str:
    whole, eighths = divmod(max(round(chance / most * _BAR_WIDTH * 8), bool(chance)), 8)
    if "▏".encode(sys.stdout.encoding or "utf-8", "ignore") == b"":
        return "#" * max(whole + (eighths >= 4), bool(chance))
    return "█" * whole + ("", *"▏▎▍▌▋▊▉")[eighths]


def _aligned(rows: Sequence[Sequence[str]], first_left: bool = False) -> str:
    """A table's rows as lines, with the figures aligned right. The last column is the bar."""
    widths = [max(len(row[column]) for row in rows) for column in range(len(rows[0]) - 1)]

    def line(row: Sequence[str]) -> str:
        cells = [cell.rjust(width) for cell, width in zip(row, widths, strict=False)]
        return "  ".join([row[0].ljust(widths[0]) if first_left else cells[0], *cells[1:], row[-1]]).rstrip()

    return "\n".join(map(line, rows))


def _exact(value: Fraction) -> str:
    return str(value) if value.denominator < 10**12 else ""


def _outcomes(odds: dice.Odds, names: dict[str, str]) -> str:
    if not odds.outcomes:
        return ""
    most = max(odds.outcomes.values()) or Fraction(1)
    rows = [(names[key], dice.percent(p, 2), _exact(p), _bar(p, most)) for key, p in odds.outcomes.items()]
    return _aligned([("outcome", "chance", "", ""), *rows], first_left=True)


def _scores(odds: dice.Odds) -> str:
    scores, chances = list(odds.scores), list(odds.scores.values())
    step = -(-len(scores) // _MOST_ROWS)
    starts = range(0, len(scores), step)
    groups = [scores[start : start + step] for start in starts]
    exactly = [sum(chances[start : start + step], Fraction()) for start in starts]
    at_least, most = list(accumulate(reversed(exactly)))[::-1], max(exactly)
    rows = [
        (
            f"{group[0]} to {group[-1]}" if len(group) > 1 else str(group[0]),
            *(dice.percent(p, 2) for p in three),
            _bar(three[0], most),
        )
        for group, *three in zip(groups, exactly, at_least, accumulate(exactly), strict=True)
    ]
    mean, exact = dice.decimal(odds.mean, 4), _exact(odds.mean)
    table = _aligned([("score", "exactly", "at least", "at most", ""), *rows])
    return f"{table}\n\nMean: {mean}" + (f" (exactly {exact})" if exact not in ("", mean) else "")
