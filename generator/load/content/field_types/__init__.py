"""The types that a kind's fields can have. To add one, write its module and list it here."""

from generator.load.content.field_types.base import FieldType
from generator.load.content.field_types.containers import LIST, RECORD
from generator.load.content.field_types.plain import BOOLEAN, CHOICE, DICE, ICON, INTEGER, TEXT
from generator.load.content.field_types.rich import IMAGE, PROSE, REF
from generator.model.entries import Field

FIELD_TYPES = {one.name: one for one in (TEXT, PROSE, INTEGER, BOOLEAN, CHOICE, DICE, IMAGE, REF, LIST, RECORD)}


def type_of(field: Field) -> FieldType:
    """Only built-in fields have the type `icon`."""
    return FIELD_TYPES.get(field.type, ICON)
