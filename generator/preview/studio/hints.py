"""Rewords the loader's hints, which speak of keys in files, for refusals of the studio's controls."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from generator.diagnostics import Problem

# For the first pattern that is found in a message, the hint to give instead.
_HINTS = {
    "everyone would see the field": (
        "Under its More settings, first set Secret to Yes or No. For a new part, do that under another name."
    ),
    "looks meant for the GM": "Choose other words. To keep something from the players, set Audience to gm.",
    "would give it away": "First set Secret to Yes on the field with that formula too, or change its Formula.",
    "is secret, so it cannot be on a card": "First take it out of Where fields go in the built-in look.",
    "^this would cause an error .*(is secret|a secret field)": (
        "A field with this name is secret, so first stop using it there. To keep it public, set Secret to No under"
        " its More settings, and then rename it."
    ),
    "is missing from “|there is no `[^`]*` column": (
        "First give every card a value, which is quickest in the table. Or let Every card needs one be No."
    ),
    "^the book of .* has no size": "Choose its Page size under Game, Rulebook.",
    "is missing$": "This cannot be left empty.",
    "field needs `choices`": "Keep at least one choice, or press Change type.",
    "field needs `fields`": "Keep at least one part, or press Change type.",
    "cannot have both `formula` and `default`": "Empty either Formula or Value when left empty.",
    "`min` is more than `max`": "Least cannot be more than Most.",
    "is not a colour": "Pick one, or type a code such as #1f4e79 or a name such as teal.",
    "there is no file `.*`$": "Check its spelling. For a picture, press Upload.",
}


@contextmanager
def worded_for_controls() -> Iterator[None]:
    try:
        yield
    except Problem as problem:
        problem.hint = next((hint for words, hint in _HINTS.items() if re.search(words, problem.message)), problem.hint)
        raise
