"""What a field type says about itself."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, Protocol

from generator.diagnostics import Problem
from generator.load.content.index import Index
from generator.load.context import Context
from generator.load.fields.scalars import Integer
from generator.load.fields.shapes import Fields, Key, Shape
from generator.load.files.nodes import Scalar
from generator.model.entries import Field, Traits, Value, as_text
from generator.model.tables import Range
from generator.model.text import Link, Prose

BOUNDS = {
    "min": Key(Integer(), "The least value, or the fewest dice or items."),
    "max": Key(Integer(), "The greatest value, or the most dice or items."),
}
_WHOLE = re.compile(r"([+-]?\d{1,12})(?:[.,]00?)?")


class Parts(Protocol):
    """Declares the fields inside a list or a record. Each gives None after reporting a fault."""

    def item(self, spec: Fields) -> tuple[Field, Shape] | None: ...

    def record(self, specs: Fields) -> tuple[tuple[Field, ...], Shape] | None: ...


@dataclass(frozen=True)
class Resolving:
    """Turns what was read into what it refers to. `value` does that for a field inside another."""

    prose: Callable[[Scalar], Value]
    link: Callable[[Scalar, str], Link | None]
    value: Callable[[Field, Any], Value | None]


class FieldType(ABC):
    """`options` are the keys of kinds.yaml that only some types take, and `needs` is one that must be given.

    `traits` are all that the outputs know of the type.
    """

    name: ClassVar[str]
    traits: ClassVar[Traits] = Traits()
    options: ClassVar[Mapping[str, Key]] = {}
    needs: ClassVar[str] = ""

    def field(self, name: str, **details: Any) -> Field:
        return Field(name, self.name, self.traits, **details)

    @abstractmethod
    def declare(self, field: Field, spec: Fields, parts: Parts) -> tuple[Field, Shape] | None:
        """The field with any details that its `spec` gives, and the shape that reads its values."""

    def resolved(self, field: Field, read: Any, resolving: Resolving) -> Value | None:
        """An entry's value, with any prose or reference in what the shape `read` resolved."""
        value: Value = read
        return value

    def shown(self, value: Value) -> Prose | None:
        """How a value prints, if not in the usual way for text, a number, a link, a list or a record."""
        return None

    def matches(self, wanted: Scalar, field: Field, items: tuple[Value, ...], index: Index, context: Context) -> bool:
        """Whether any of a card's values is the one that a `where` or an `if` asks for."""
        texts = [as_text(item).casefold() for item in items]
        if wanted.text.casefold() in texts:
            return True
        # A spreadsheet's columns are text, and may still hold numbers.
        try:
            return any(int(found[1]) in Range.parse(wanted.text) for text in texts if (found := _WHOLE.fullmatch(text)))
        except (Problem, ValueError):
            return False
