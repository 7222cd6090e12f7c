"""`Term`, the parsed form of an expression, and the tables of operators and functions."""

import operator
from collections.abc import Callable, Iterator
from typing import NamedTuple

from .pieces import Face

COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}

ARITHMETIC: dict[str, Callable[..., int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
    "negate": operator.neg,
    "abs": abs,
    "min": min,
    "max": max,
    "and": lambda left, right: bool(left and right),
    "or": lambda left, right: bool(left or right),
    "not": operator.not_,
    **COMPARISONS,
}

KEEPS = ("kh", "kl", "dh", "dl")
FUNCTIONS = ("abs", "count", "highest", "lowest", "max", "min", "reroll", "size")
# These are functions only before a bracket, so a roll can also use them as names.
POOL_FUNCTIONS = ("cancel", "draw", "explode", "matches", "nth", "paired", "run", "sets")


class Term(NamedTuple):
    """One piece of an expression, written from `start` to `end` with its operator `at`.

    | kind                  | args          | text                              |
    | number, name          |               | the digits, the lower-case name   |
    | dice                  | count, sides  | "", or "f" or "66" for those dice |
    | a key of ARITHMETIC   | its operands  |                                   |
    | kh, kl, dh, dl        | pool, number  |                                   |
    | cs, ro, rr            | pool, target  | the comparison                    |
    | !, !!                 | pool          |                                   |
    | ! from `explode(...)` | pool, target  | the comparison                    |
    | highest, lowest, size | pool          |                                   |
    | custom                | count         | a die's id, or "" with `faces`    |
    | draw                  | count         | the deck's id                     |
    | field                 | pool          | the field's name                  |
    | symbol, ro symbol     | pool          | the symbol to count or reroll     |
    | matches, run          | pool          |                                   |
    | nth, sets             | pool, number  |                                   |
    | cancel, paired        | pool, pool    | for paired, the comparison        |

    `count(...)` is parsed as `cs`, and `reroll(...)` as `ro`.
    """

    kind: str
    args: tuple["Term", ...]
    text: str
    start: int
    at: int
    end: int
    depth: int = 0
    faces: tuple[Face, ...] = ()

    def walk(self) -> Iterator["Term"]:
        """This term and every term in it, operands from left to right."""
        waiting = [self]
        while waiting:
            term = waiting.pop()
            yield term
            waiting += reversed(term.args)
