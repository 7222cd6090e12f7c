"""Prepares a style sheet for WeasyPrint: variables become their values, and logical sides become left and right.

WeasyPrint is much faster without variables. It knows logical properties such as `margin-inline-start`, but lets them
beat a later `margin` or `margin-left` of equal specificity, so a game's own CSS could not override ours. It also takes
their sides from each element's own words, which would put a badge that says "X" on the wrong side of a Hebrew card.
"""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

_SIDES = {"ltr": {"start": "left", "end": "right"}, "rtl": {"start": "right", "end": "left"}}
# Each logical name that is resolved, and its physical one. The first two are a property, and a value of `float`.
_NAMES = {
    "inset-inline-{}": "{}",
    "inline-{}": "{}",
    "margin-inline-{}": "margin-{}",
    "padding-inline-{}": "padding-{}",
    "border-inline-{}": "border-{}",
    "border-inline-{}-width": "border-{}-width",
    "border-inline-{}-style": "border-{}-style",
    "border-inline-{}-color": "border-{}-color",
}


@lru_cache(maxsize=128)
def resolved(css: str, variables: tuple[tuple[str, str], ...], direction: str = "") -> str:
    """Lines keep their numbers. `direction` is `ltr` or `rtl`, or empty to leave logical sides as they are.

    A variable that is unknown, or has a fallback, is left for WeasyPrint.
    """
    import tinycss2

    values = {name: tinycss2.parse_component_value_list(value) for name, value in variables}
    tokens = _with_values(tinycss2.parse_component_value_list(css), values)
    if direction:
        _set_sides(tokens, _SIDES[direction])
    return str(tinycss2.serialize(tokens))


def _with_values(tokens: list[Any], values: Mapping[str, list[Any]]) -> list[Any]:
    result = []
    for token in tokens:
        if token.type == "function":
            names = [one.value if one.type == "ident" else "" for one in token.arguments if one.type != "whitespace"]
            if token.lower_name == "var" and len(names) == 1 and names[0] in values:
                result += values[names[0]]
                continue
            token.arguments = _with_values(token.arguments, values)
        elif token.type == "{} block":
            token.content = _with_values(token.content, values)
        result.append(token)
    return result


def _set_sides(tokens: list[Any], sides: Mapping[str, str]) -> None:
    """Rename the logical properties and values inside every block."""
    names = {old.format(end): new.format(side) for old, new in _NAMES.items() for end, side in sides.items()}
    blocks = [token for token in tokens if token.type == "{} block"]
    while blocks:
        previous = ""
        for token in blocks.pop().content:
            if token.type == "{} block":
                blocks.append(token)
            elif token.type == "ident":
                token.value = (sides if previous == "text-align" else names).get(token.lower_value, token.value)
                previous = token.lower_value
