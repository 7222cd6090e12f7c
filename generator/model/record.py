"""The decorator of every model class."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def record(*, kw_only: bool = False) -> Callable[[type[T]], type[T]]:
    """A frozen dataclass. Compiling comparison and `repr` anew for each class would slow the start of every command."""

    def declare(plain: type[T]) -> type[T]:
        made: Any = dataclass(frozen=True, kw_only=kw_only, eq=False, repr=False)(plain)
        compared = attrgetter(*(one.name for one in fields(made) if one.compare))
        shown = [one.name for one in fields(made) if one.repr]
        pattern = f"{made.__qualname__}({', '.join(f'{name}={{0.{name}!r}}' for name in shown)})"
        made.__eq__ = lambda self, other: (
            compared(self) == compared(other) if type(other) is type(self) else NotImplemented
        )
        made.__hash__ = lambda self: hash(compared(self))
        made.__repr__ = lambda self: pattern.format(self)
        return plain

    return declare
