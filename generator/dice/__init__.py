"""Exact odds for dice expressions and a game's rolls. docs/reference/dice.md describes the language.

`rolls` takes a roll through these stages:

1. `parser` turns its text into a tree of `Term`s.
2. `compiler` turns those into a graph of `Node`s, in which a named roll is one shared node.
3. `joint` works out the graph's arithmetic, keeping together the nodes that depend on the same dice.
4. `binding` and `reduce` answer what the graph asks about pools of dice, such as a total or a count.

Terms used throughout:

- A group is some dice of one sort, such as `3d6`. A pool is one or more groups, such as `3d6 + 2d12`.
- A strand is a group at one stage: as first rolled, after a reroll, or after exploding.
- A question is something asked of a pool whose answer is a number: its total, its highest die, and so on.
- A setting is a number that shapes a pool or a question: how many dice, sides or kept dice, or a target.
- A row is one answer for each of several questions. `Weights` give each possible row a whole-number weight.
"""

from .checks import check_expression, check_mechanic, pool_shape
from .display import decimal, percent
from .errors import DiceError
from .model import Band, Mechanic, Odds
from .notes import comparison_notes
from .phrases import ENGLISH as PHRASES
from .pieces import Face, Piece, Pieces, symbol_name
from .repeat import cleared_by, repeat_odds, rolls_needed
from .rolls import expression_odds, roll_odds
from .words import describe, describe_repeat

__all__ = [
    "PHRASES",
    "Band",
    "DiceError",
    "Face",
    "Mechanic",
    "Odds",
    "Piece",
    "Pieces",
    "check_expression",
    "check_mechanic",
    "cleared_by",
    "comparison_notes",
    "decimal",
    "describe",
    "describe_repeat",
    "expression_odds",
    "percent",
    "pool_shape",
    "repeat_odds",
    "roll_odds",
    "rolls_needed",
    "symbol_name",
]
