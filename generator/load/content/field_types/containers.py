"""The field types that hold other fields."""

from dataclasses import replace
from typing import Any

from generator.load.content.field_types.base import BOUNDS, FieldType, Parts, Resolving
from generator.load.content.field_types.plain import TEXT
from generator.load.fields.scalars import Text
from generator.load.fields.shapes import Fields, Key, Later, ListOf, Shape
from generator.model.entries import Field, Value

# Each of these holds further declarations, so kinds.yaml's own shape fills them in.
_OF = {"of": Key(Later(), "What each item is.")}
_FIELDS = {"fields": Key(Later(), "The record's parts.")}


class _List(FieldType):
    name = "list"
    options = _OF | BOUNDS

    def declare(self, field: Field, spec: Fields, parts: Parts) -> tuple[Field, Shape] | None:
        if not (declared := parts.item(spec["of"]) if "of" in spec else (TEXT.field(""), Text())):
            return None
        item, shape = declared
        return replace(field, of=item, secret=field.secret or item.secret), ListOf(
            shape, spec.get("min", 0), spec.get("max")
        )

    def resolved(self, field: Field, read: tuple[Any, ...], resolving: Resolving) -> Value:
        items = (resolving.value(field.of or field, item) for item in read)
        return tuple(item for item in items if item is not None)


class _Record(FieldType):
    name = "record"
    options = _FIELDS
    needs = "fields"

    def declare(self, field: Field, spec: Fields, parts: Parts) -> tuple[Field, Shape] | None:
        declared = parts.record(spec["fields"])
        return declared and (replace(field, fields=declared[0]), declared[1])

    def resolved(self, field: Field, read: Fields, resolving: Resolving) -> Value:
        values = {part.name: resolving.value(part, read[part.name]) for part in field.fields if part.name in read}
        return {name: value for name, value in values.items() if value is not None}


LIST, RECORD = _List(), _Record()
