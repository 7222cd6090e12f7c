"""Replaces `var(--name)` in a style sheet with the variable's value, which WeasyPrint handles much faster."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any


@lru_cache(maxsize=128)
def with_values(css: str, variables: tuple[tuple[str, str], ...]) -> str:
    """Lines keep their numbers. A variable that is unknown, or has a fallback, is left for WeasyPrint."""
    import tinycss2

    values = {name: tinycss2.parse_component_value_list(value) for name, value in variables}
    return str(tinycss2.serialize(_substituted(tinycss2.parse_component_value_list(css), values)))


def _substituted(tokens: list[Any], values: Mapping[str, list[Any]]) -> list[Any]:
    result = []
    for token in tokens:
        if token.type == "function":
            names = [one.value if one.type == "ident" else "" for one in token.arguments if one.type != "whitespace"]
            if token.lower_name == "var" and len(names) == 1 and names[0] in values:
                result += values[names[0]]
                continue
            token.arguments = _substituted(token.arguments, values)
        elif token.type == "{} block":
            token.content = _substituted(token.content, values)
        result.append(token)
    return result
