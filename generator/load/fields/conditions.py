"""The shapes that name and test a card's fields."""

from dataclasses import dataclass

from generator.diagnostics import Place, Problem
from generator.load.context import Context
from generator.load.fields.scalars import Text
from generator.load.fields.shapes import ListOf, Schema, Shape
from generator.load.files.nodes import Mapping, Node, Scalar, is_empty


@dataclass(frozen=True)
class Test:
    """One test of the field at `path`: that it has one of the `wanted` values or, if none is given, any value."""

    path: str
    place: Place
    wanted: tuple[str, ...] = ()


class FieldPath(Text):
    """A field's name, which people also write as a look-up."""

    def convert(self, node: Node, context: Context) -> Scalar | None:
        if isinstance(node, Scalar):
            node = Scalar(node.text.strip().removeprefix("{{").removesuffix("}}"), node.place)
        text = super().convert(node, context)
        return None if text is None else Scalar(text.lower(), node.place)


class Condition(Shape):
    """Field names, or `{field: value, range or list}`. Every part must hold."""

    def convert(self, node: Node, context: Context) -> tuple[Test, ...] | None:
        if isinstance(node, Scalar) and node.text.lower() == "false":
            return ()  # This takes away a test that came with `like`.
        if not isinstance(node, Mapping):
            paths = ListOf(FieldPath(), least=1).read(node, context)
            return paths and tuple(Test(path.text, path.place) for path in paths)
        tests = []
        for name, (key, value) in node.pairs.items():
            if is_empty(value):
                raise Problem(
                    f"`{name}` has no value to be compared with", "Give one, or write the name alone.", key.place
                )
            if (wanted := ListOf(Text(), least=1).read(value, context)) is None:
                return None
            tests.append(Test(name.strip().lower(), key.place, wanted))
        return tuple(tests)

    def schema(self) -> Schema:
        return {"anyOf": [ListOf(Text()).schema(), {"type": "object", "additionalProperties": ListOf(Text()).schema()}]}
