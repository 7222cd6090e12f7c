"""Values as they were typed: text, and lists and records of it."""

import unicodedata
from collections.abc import Iterable, Iterator
from typing import TypeAlias

from generator.load.files.nodes import Mapping, Node, Scalar, Sequence

Typed: TypeAlias = "str | list[Typed] | dict[str, Typed]"
# Keys and list positions, from the top of a file.
Steps: TypeAlias = tuple[str | int, ...]


def typed(node: Node | None) -> Typed:
    match node:
        case Scalar():
            return node.text.rstrip("\n")
        case Sequence():
            return list(map(typed, node.items))
        case Mapping():
            return {name: typed(value) for name, (_, value) in node.pairs.items()}
    return ""


def walk(node: Node, steps: Steps = (), key: Scalar | None = None) -> Iterator[tuple[Steps, Scalar | None, Node]]:
    """Every value, with the way to it and its key."""
    yield steps, key, node
    if isinstance(node, Sequence):
        for number, item in enumerate(node.items):
            yield from walk(item, (*steps, number))
    elif isinstance(node, Mapping):
        for name, (own, value) in node.pairs.items():
            yield from walk(value, (*steps, name), own)


def spelled(name: str, keys: Iterable[str]) -> str:
    """The key that the loader takes for `name`, such as `Color` for `colour`; or `name` if there is none."""

    def plain(key: str) -> str:
        return unicodedata.normalize("NFC", key).strip().lower().replace("color", "colour")

    keys = list(keys)
    return name if name in keys else next((key for key in keys if plain(key) == plain(name)), name)


def value_at(whole: Typed, steps: Steps) -> Typed:
    """The part that the steps lead to, or empty text if there is none."""
    for step in steps:
        if isinstance(step, int):
            whole = whole[step] if isinstance(whole, list) and step < len(whole) else ""
        else:
            whole = whole.get(spelled(step, whole), "") if isinstance(whole, dict) else ""
    return whole


def record_at(whole: Typed, steps: Steps) -> dict[str, Typed]:
    """The record that the steps lead to, with its keys in lower case. Empty if anything else is there."""
    found = value_at(whole, steps)
    return {key.lower(): part for key, part in found.items()} if isinstance(found, dict) else {}


def texts_at(whole: Typed, steps: Steps) -> list[str]:
    """The texts of the list that the steps lead to. A lone text is a list of one."""
    found = value_at(whole, steps)
    return [item for item in (found if isinstance(found, list) else [found]) if item and isinstance(item, str)]


def changed(whole: Typed, steps: Steps, value: "Typed | None") -> Typed:
    """A copy with that part replaced, added, or with None removed. Records on the way are made as needed."""
    if not steps:
        return "" if value is None else value
    step, rest = steps[0], steps[1:]
    if isinstance(step, int):
        items = list(whole) if isinstance(whole, list) else []
        old = items[step] if step < len(items) else ""
        items[step : step + 1] = [] if value is None and not rest else [changed(old, rest, value)]
        return items
    pairs = dict(whole) if isinstance(whole, dict) else {}
    key = spelled(step, pairs)
    if value is None and key not in pairs:
        return whole
    if value is None and not rest:
        del pairs[key]
    else:
        pairs[key] = changed(pairs.get(key, ""), rest, value)
    return pairs


def would_overwrite(whole: Typed, steps: Steps, must_be_new: bool) -> bool:
    """Whether `changed` would lose text or a list that stands where it needs a record, or a value that must be new."""
    if not whole or not steps:
        return bool(whole) and must_be_new
    step, rest = steps[0], steps[1:]
    if isinstance(step, int):
        return not isinstance(whole, list) or (step < len(whole) and would_overwrite(whole[step], rest, must_be_new))
    return not isinstance(whole, dict) or would_overwrite(whole.get(spelled(step, whole), ""), rest, must_be_new)
