"""Find the mistakes that show without calculating any odds: bad syntax, unknown names and circular lets."""

import re
from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache
from graphlib import CycleError, TopologicalSorter

from generator.diagnostics import closest

from . import limits
from .errors import DiceError, Place
from .marks import named_piece
from .model import Mechanic
from .parser import parse
from .pieces import Pieces
from .pools import check_dice
from .scanner import NAME, is_reserved
from .syntax import Term


def check_expression(text: str, pieces: Pieces | None = None) -> None:
    """Raise the first mistake in an expression that has no inputs or lets.

    If `pieces` is given, any custom die that the expression names must be among them.
    """
    for term in parse_without_names(text).walk():
        if pieces and term.kind == "custom" and not term.faces:
            named_piece(pieces.dice, term.text, "die", Place(text, term.at))


@lru_cache(maxsize=512)
def parse_without_names(text: str, part: str = "") -> Term:
    """Parse an expression that has no inputs or lets, so that any name in it is an error."""
    term = parse(text, part)
    for error in _unknown_names(term, (), text, part):
        raise error
    return term


def pool_shape(text: str) -> tuple[tuple[int, int], ...]:
    """Give the (count, sides) of each group in a plain pool such as `3d6 + 2d12`. Custom dice have 0 sides."""

    def groups(term: Term) -> Iterator[tuple[int, int]]:
        place = Place(text, term.at)
        if term.kind == "+":
            for arg in term.args:
                yield from groups(arg)
        elif term.kind == "dice" and not term.text and all(arg.kind == "number" for arg in term.args):
            count, sides = (int(arg.text) for arg in term.args)
            check_dice(count, sides, place)
            yield count, sides
        elif term.kind == "custom" and term.args[0].kind == "number":
            yield int(term.args[0].text), 0
        else:
            raise place.error("This is not a plain pool of dice", "Write numbered dice only: 3d6 + 2d12.")

    return tuple(groups(parse_without_names(text)))


def check_mechanic(mechanic: Mechanic, inputs: Collection[str]) -> list[DiceError]:
    """Give an error for each mistake in a roll. `inputs` are the names of its inputs."""
    return list(_check(mechanic, tuple(inputs)))


@lru_cache(maxsize=512)
def _check(mechanic: Mechanic, inputs: tuple[str, ...]) -> tuple[DiceError, ...]:
    lets = [(name, text, f"let.{name}") for name, text in mechanic.lets]
    conditions = [("", text, f"first.{index}") for index, (text, _) in enumerate(mechanic.first)]
    given = [(name, "", f"input.{name}") for name in inputs]
    for what, parts in (("inputs", given), ("lets", lets), ("first conditions", conditions)):
        if len(parts) > limits.PARTS:
            _, text, part = parts[limits.PARTS]
            return (Place(text, 0, part).error(f"A roll can have at most {limits.PARTS} {what}"),)

    errors = []
    known: set[str] = set()
    unusable = []
    for name, text, part in given + lets:
        if problem := _name_problem(name, known):
            errors.append(Place(text, 0, part).error(*problem))
            if name and name.casefold() not in known:
                unusable.append(re.compile(rf"(?<!\w){re.escape(name)}(?![\w(])", re.IGNORECASE))
        known.add(name.casefold())

    parsed: dict[str, tuple[Term, Place]] = {}
    for name, text, part in [*lets, ("", mechanic.score, "score"), *conditions]:
        if any(pattern.search(text) for pattern in unusable):
            continue  # It uses a name that is already reported, so further errors would mislead.
        try:
            term = parse(text, part)
        except DiceError as error:
            errors.append(error)
            continue
        errors += _unknown_names(term, known, text, part)
        if name and name.casefold() not in map(str.casefold, inputs):
            parsed.setdefault(name.casefold(), (term, Place(text, 0, part)))
    return (*errors, *_cycles(parsed))


def _name_problem(name: str, known: Collection[str]) -> tuple[str, str] | None:
    """Give a message and a hint if `name` cannot be the name of an input or a let."""
    if not NAME.fullmatch(name):
        tidy = re.sub(r"\W+", "_", name)
        example = f", as in {tidy}" if NAME.fullmatch(tidy) else ""
        hint = f"Use letters, digits and underscores, and start with a letter{example}."
        return f"“{name}” cannot be a name in a dice expression", hint
    if is_reserved(name.casefold()):
        return f"“{name}” already has a meaning in dice expressions", f"Rename it, say to my_{name}."
    if name.casefold() in known:
        return f"“{name}” is defined twice in this roll", "Inputs and lets share names, in any letter case."
    return None


def _unknown_names(term: Term, known: Collection[str], text: str, part: str) -> Iterator[DiceError]:
    reported = set()
    for found in term.walk():
        name = found.text
        if found.kind == "name" and name not in known and name not in reported:
            reported.add(name)
            yield Place(text, found.at, part).error(f"Nothing is called “{name}”", _suggest(name, known))


def _suggest(name: str, known: Collection[str]) -> str:
    for other in sorted(known):
        if re.fullmatch(rf"{re.escape(other)}(d[0-9f]|kh|kl|dh|dl|cs|ro|rr)[0-9]*", name):
            return f"Put the name in brackets: ({other}){name.removeprefix(other)}."
    if close := closest(name, sorted(known)):
        return f"Did you mean “{close}”?"
    if known:
        return f"This roll has {', '.join(sorted(known))}."
    return "Write dice such as 2d6 + 1. A name has to be an input or a let of a roll."


def let_order(lets: Mapping[str, Term]) -> list[str]:
    """Sort the lets' names so that each comes after those that it uses."""
    uses = {
        name: [found.text for found in term.walk() if found.kind == "name" and found.text in lets]
        for name, term in lets.items()
    }
    return list(TopologicalSorter(uses).static_order())


def _cycles(lets: Mapping[str, tuple[Term, Place]]) -> Iterator[DiceError]:
    """Yield an error for each circle of lets that use one another."""
    terms = {name: term for name, (term, _) in lets.items()}
    while True:
        try:
            let_order(terms)
            return
        except CycleError as error:
            cycle = error.args[1][::-1]
        term, place = lets[cycle[0]]
        at = next(found.at for found in term.walk() if (found.kind, found.text) == ("name", cycle[1]))
        hint = f"{cycle[0]} uses {', which uses '.join(cycle[1:])}."
        yield place._replace(position=at).error(f"“{cycle[0]}” is defined in terms of itself", hint)
        terms = {name: term for name, term in terms.items() if name not in cycle}
