"""The field types whose values are used as they are read."""

from dataclasses import replace

from generator.load.content.field_types.base import BOUNDS, FieldType, Parts
from generator.load.content.index import Index
from generator.load.context import Context
from generator.load.fields.scalars import Boolean, Choice, Dice, IconName, Id, Integer, Text
from generator.load.fields.shapes import Fields, Key, ListOf, Shape
from generator.load.files.nodes import Scalar
from generator.model.entries import Field, Traits, Value, as_text
from generator.model.tables import Range
from generator.model.text import Icon, Prose

_CHOICES = {"choices": Key(ListOf(Text(), least=1), "The values allowed.")}
_SIDES = {"sides": Key(ListOf(Integer(1)), "The die sizes allowed.")}
_BRINGS = {"brings": Key(Id(), "A field beside this one that has, or names, dice which are rolled with these.")}
_FORMULA = {"formula": Key(Text(), "Works it out from other fields, as in (might - 10) / 2.")}
_SIGNED = {"signed": Key(Boolean(), "true prints +2 and −1.")}


class _Text(FieldType):
    name = "text"
    traits = Traits(is_line=True, is_free_text=True)

    def declare(self, field: Field, spec: Fields, parts: Parts) -> tuple[Field, Shape]:
        return field, Text()


class _Integer(FieldType):
    name = "integer"
    traits = Traits(is_brief=True, is_number=True)
    options = BOUNDS | _FORMULA | _SIGNED

    def declare(self, field: Field, spec: Fields, parts: Parts) -> tuple[Field, Shape]:
        return replace(field, signed=spec.get("signed", False)), Integer(spec.get("min"), spec.get("max"))

    def matches(self, wanted: Scalar, field: Field, items: tuple[Value, ...], index: Index, context: Context) -> bool:
        scores = Range.parse(wanted.text)
        return any(isinstance(item, int) and item in scores for item in items)


class _Boolean(FieldType):
    name = "boolean"
    traits = Traits(is_brief=True, is_flag=True)
    options = _FORMULA

    def declare(self, field: Field, spec: Fields, parts: Parts) -> tuple[Field, Shape]:
        return field, Boolean()

    def matches(self, wanted: Scalar, field: Field, items: tuple[Value, ...], index: Index, context: Context) -> bool:
        return Boolean().parse(wanted.text, wanted, context) in (items or (False,))


class _Choice(FieldType):
    name = "choice"
    traits = Traits(is_brief=True, is_line=True)
    options = _CHOICES
    needs = "choices"

    def declare(self, field: Field, spec: Fields, parts: Parts) -> tuple[Field, Shape]:
        return replace(field, choices=spec["choices"]), Choice(spec["choices"])

    def matches(self, wanted: Scalar, field: Field, items: tuple[Value, ...], index: Index, context: Context) -> bool:
        return Choice(field.choices).parse(wanted.text, wanted, context) in map(as_text, items)


class _Dice(FieldType):
    name = "dice"
    traits = Traits(is_brief=True, is_line=True, is_dice=True)
    options = BOUNDS | _SIDES | _BRINGS

    def declare(self, field: Field, spec: Fields, parts: Parts) -> tuple[Field, Shape]:
        shape = Dice(spec.get("min"), spec.get("max"), spec.get("sides", ()))
        return replace(field, brings=spec.get("brings", "")), shape


class _Icon(FieldType):
    name = "icon"

    def declare(self, field: Field, spec: Fields, parts: Parts) -> tuple[Field, Shape]:
        return field, IconName()

    def shown(self, value: Value) -> Prose | None:
        return Prose.of(Icon(name=value)) if isinstance(value, str) else None


TEXT, INTEGER, BOOLEAN, CHOICE, DICE, ICON = _Text(), _Integer(), _Boolean(), _Choice(), _Dice(), _Icon()
