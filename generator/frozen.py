"""Frozen dataclasses that are quick to define and to make.

`dataclass(frozen=True)` compiles six methods for each class, which over some 250 classes slows every start.
These compile only `__init__`. Nothing stops a change at run time: mypy does that.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from functools import partial
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform, overload

T = TypeVar("T")


@overload
def frozen(kind: type[T], /) -> type[T]: ...
@overload
def frozen(*, kw_only: bool = False, slots: bool = False, eq: bool = True) -> Callable[[type[T]], type[T]]: ...
@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen(kind: Any = None, /, *, eq: bool = True, **options: bool) -> Any:
    if kind is None:
        return partial(frozen, eq=eq, **options)
    kind = dataclass(eq=False, repr=False, **options)(kind)
    compared = _values([one.name for one in fields(kind) if one.compare])
    shown = _values(names := [one.name for one in fields(kind) if one.repr])
    pattern = f"({', '.join(f'{name}=%r' for name in names)})"

    def is_equal(self: Any, other: Any) -> Any:
        return compared(self) == compared(other) if other.__class__ is self.__class__ else NotImplemented

    if eq:
        kind.__eq__, kind.__hash__ = is_equal, lambda self: hash(compared(self))
    if "__repr__" not in vars(kind):
        kind.__repr__ = lambda self: type(self).__qualname__ + pattern % shown(self)
    return kind


def _values(names: list[str]) -> Callable[[Any], tuple[Any, ...]]:
    """`attrgetter` gives a tuple only for two names or more."""
    return attrgetter(*names) if len(names) > 1 else lambda one: (getattr(one, names[0]),) if names else ()
