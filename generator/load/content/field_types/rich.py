"""The field types whose values refer to other things: prose, pictures and links to entries."""

from dataclasses import replace

from generator.load.content.field_types.base import FieldType, Parts, Resolving
from generator.load.content.index import Index
from generator.load.context import Context
from generator.load.fields.scalars import Id, Markdown, PictureFile, Ref
from generator.load.fields.shapes import Fields, Key, Shape
from generator.load.files.nodes import Scalar
from generator.model.entries import Field, Traits, Value
from generator.model.look import Picture
from generator.model.text import Image, Link, Prose

_KIND = {"kind": Key(Id(), "The kind of entry referred to.")}


def pictured(picture: Picture, alt: str) -> Prose:
    """The value of an `image` field."""
    return Prose.of(Image(picture=picture, alt=alt))


class _Prose(FieldType):
    name = "prose"
    traits = Traits(is_prose=True)

    def declare(self, field: Field, spec: Fields, parts: Parts) -> tuple[Field, Shape]:
        return field, Markdown()

    def resolved(self, field: Field, read: Scalar, resolving: Resolving) -> Value:
        return resolving.prose(read)


class _Image(FieldType):
    name = "image"
    traits = Traits(is_picture=True)

    def declare(self, field: Field, spec: Fields, parts: Parts) -> tuple[Field, Shape]:
        return field, PictureFile()

    def resolved(self, field: Field, read: Picture, resolving: Resolving) -> Value:
        return pictured(read, field.label)


class _Ref(FieldType):
    name = "ref"
    traits = Traits(is_link=True)
    options = _KIND

    def declare(self, field: Field, spec: Fields, parts: Parts) -> tuple[Field, Shape]:
        return replace(field, kind=spec.get("kind", "")), Ref()

    def resolved(self, field: Field, read: Scalar, resolving: Resolving) -> Value | None:
        return resolving.link(read, field.kind)

    def matches(self, wanted: Scalar, field: Field, items: tuple[Value, ...], index: Index, context: Context) -> bool:
        target = index.find(wanted.text, kind=field.kind)
        return any(isinstance(item, Link) and item.target == target for item in items)


PROSE, IMAGE, REF = _Prose(), _Image(), _Ref()
