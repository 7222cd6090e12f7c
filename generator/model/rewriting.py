"""The walk by which a step makes one `Game`, or any part of one, into another."""

from collections.abc import Callable, Mapping
from dataclasses import fields, is_dataclass, replace
from functools import cache
from operator import is_
from typing import Any, Literal, TypeVar, get_args, get_origin

from generator.model.look import Mix
from generator.model.sizes import Size
from generator.model.text import Block

T = TypeVar("T")


def rewritten(part: T, change: Callable[[Any], Any], skipping: type | None = None) -> T:
    """With `change` applied to every model object in it, outside first, since entries also stand in decks and prose.

    One for which it gives None is left out. What does not change is not copied, and what stands in several places
    is done once. Sizes, colours and addresses are passed over, and so is any of the class `skipping`.
    """
    done: dict[int, tuple[object, Any]] = {}

    def visit(part: Any) -> Any:
        kind = part.__class__
        if kind is tuple:
            items = [item if item.__class__ is str else visit(item) for item in part]
            if all(map(is_, items, part)):
                return part
            return tuple(new for new, old in zip(items, part, strict=True) if new is not None or old is None)
        if _is_model(kind) and kind is not skipping:
            if (known := done.get(id(part))) is None:
                known = done[id(part)] = part, inside(change(part))
            return known[1]
        if isinstance(part, Mapping):
            values = {key: visit(item) for key, item in part.items()}
            if all(map(is_, values.values(), part.values())):
                return part
            return {key: item for key, item in values.items() if item is not None or part[key] is None}
        return part

    def inside(part: Any) -> Any:
        changed = {}
        for name in () if part is None else _holders(part.__class__):
            if (old := getattr(part, name)) and (new := visit(old)) is not old:
                changed[name] = new
        return replace(part, **changed) if changed else part

    made: T = visit(part)
    return made


def parts_of(whole: object) -> list[Any]:
    """Every model object inside a value, each once."""
    found: list[Any] = []

    def note(part: T) -> T:
        found.append(part)
        return part

    rewritten(whole, note)
    return found


@cache
def _is_model(kind: type) -> bool:
    is_ours = is_dataclass(kind) and (kind.__module__.startswith(__package__) or issubclass(kind, Block))
    return is_ours and "__slots__" not in vars(kind) and kind not in (Mix, Size)


@cache
def _holders(kind: type) -> tuple[str, ...]:
    """The names of a dataclass's fields that can hold model objects, so that the walk can skip the rest."""
    return tuple(one.name for one in fields(kind) if _can_hold(one.type))


def _can_hold(annotation: Any) -> bool:
    if origin := get_origin(annotation):
        return origin is not Literal and any(_can_hold(one) for one in get_args(annotation) if one is not ...)
    # One that is written as text may be anything.
    return not isinstance(annotation, type) or _is_model(annotation)
