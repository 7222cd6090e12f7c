"""Notes on expressions that are valid but may not mean what their author thinks."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from .errors import DiceError, Place
from .parser import parse
from .syntax import COMPARISONS, Term

_LARGE_NUMBERS = ((10**12, "trillion"), (10**9, "billion"), (10**6, "million"))


def ambiguous_explosions(source: str) -> Iterator[DiceError]:
    """Yield an error for each `!` that touches a comparison. Some dice rollers explode `3d6!>4` on 5 or 6."""
    for term in parse(source).walk():
        if exploded := _explosion_touching(term, source):
            pool, target = source[exploded.start : exploded.at], source[term.at : term.end]
            test = f"{term.kind} {target.lstrip('<>=≤≥ ')}"
            hint = f"Write explode({pool} {test}) to explode on those faces, "
            hint += f"or {source[term.start : term.at]} {test}, with the spaces, to compare the total."
            yield Place(source, exploded.at).error(f"Dice rollers disagree on what “!{term.kind}” means", hint)


def _explosion_touching(term: Term, source: str) -> Term | None:
    if term.kind not in ("<", "<=", ">", ">=") or source[term.at - 1] != "!":
        return None
    return next(one for one in term.args[0].walk() if one.kind in ("!", "!!") and one.at + len(one.kind) == term.at)


def comparison_notes(source: str, likely: bool = False) -> Iterator[str]:
    """Yield a note for each comparison of a total, since some dice rollers read `5d20>=5` as a count of successes.

    With `likely`, yield only those that are probably mistakes: three or more dice against a number that one die can
    show. `3d6!>4` always gets a note: a game's files may hold that form, though `expression_odds` refuses it.
    """
    for error in ambiguous_explosions(source):
        yield f"{error.message}. {error.hint}"
    for term in parse(source).walk():
        if term.kind not in COMPARISONS or _explosion_touching(term, source):
            continue
        left, right = term.args
        dice = left
        while dice.kind in ("ro", "rr", "!", "!!"):
            dice = dice.args[0]
        if dice.kind != "dice" or (dice.args[0].text == "1" and left.kind not in ("!", "!!")):
            continue
        sides = dice.args[1]
        is_face = right.kind == sides.kind == "number" and int(right.text) <= int(sides.text) and not dice.text
        if likely and not (is_face and dice.args[0].text not in ("1", "2") and term.kind in (">=", ">")):
            continue
        pool, target = source[left.start : left.end], source[right.start : right.end]
        counting = f"{pool}cs{term.kind}{target if right.kind in ('number', 'name') else f'({target})'}"
        yield (
            f"This compares the total of {pool} with {target}, giving 1 or 0. "
            f"To compare each die and count the successes, write {counting}."
        )


def draw_notes(decks: Sequence[str]) -> Iterator[str]:
    for deck in dict.fromkeys(deck for deck in decks if decks.count(deck) > 1):
        yield (
            f"Each draw from {deck} is from the whole deck, shuffled afresh. "
            "To ask several things about one hand, give it a name under `let`."
        )


def explosion_note(truncated: Fraction) -> Iterator[str]:
    if not truncated:
        return
    one_in = truncated.denominator // truncated.numerator
    size, word = next(((size, f" {word}") for size, word in _LARGE_NUMBERS if one_in >= size), (1, ""))
    yield (
        f"Explosions were cut off: at most 1 roll in {min(one_in // size, 999_999):,}{word} would have gone "
        "on, and its dice count as they lay."
    )
