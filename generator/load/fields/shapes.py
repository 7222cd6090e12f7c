"""The shapes that content comes in. Each reads a located node and can describe itself as JSON Schema.

`read` gives None for a value that it has reported, so that one mistake makes one error.
"""

import re
from dataclasses import dataclass
from typing import Any

from generator.diagnostics import Place, Problem, closest, counted
from generator.load import limits
from generator.load.context import Context
from generator.load.files.nodes import Broken, Mapping, Node, Scalar, Sequence, is_empty
from generator.model.languages import untranslated

Schema = dict[str, Any]
ID = r"[^\W_][\w-]{0,79}"
# File names are limited in bytes, and an id needs room for an ending.
_ID_BYTES = 180
# The keys that hold words for readers, in whichever file or block they stand.
_WORDING = frozenset(
    {"name", "plural", "title", "subtitle", "tagline", "length", "notice", "label", "column_label", "value", "alt"}
    | {"text", "note", "pitch", "blurb", "caption", "speech"}
)


class Shape:
    def read(self, node: Node, context: Context) -> Any:
        if isinstance(node, Broken):
            return None
        try:
            return self.convert(node, context)
        except Problem as problem:
            context.report.problem(problem, node.place)
            return None

    def convert(self, node: Node, context: Context) -> Any:
        raise NotImplementedError

    def schema(self) -> Schema:
        raise NotImplementedError

    def translated(self, value: Any, node: Node, key: str, owner: str, context: Context) -> Any:
        """What was read from `node`, in the translator's language. Most shapes hold no words."""
        return value


@dataclass(eq=False)
class Key:
    """One key of a record."""

    shape: Shape
    help: str = ""
    required: bool = False


class Fields(dict[str, Any]):
    """The values that were read without fault. `failed` names those that were not.

    `hides` is set when an unknown key holds more keys, which may be something that was indented too far.
    """

    def __init__(self, place: Place) -> None:
        super().__init__()
        self.place = place
        self.nodes: dict[str, Node] = {}
        self.failed: set[str] = set()
        self.hides = False

    def at(self, key: str) -> Place:
        return self.nodes[key].place if key in self.nodes else self.place

    def item_at(self, key: str, index: int) -> Place:
        node = self.nodes.get(key)
        return node.items[index].place if isinstance(node, Sequence) else self.at(key)

    def given(self, key: str) -> bool:
        return key in self or key in self.failed

    def put(self, key: str, value: Any) -> None:
        if value is None:
            self.failed.add(key)
        else:
            self[key] = value


def is_sound(value: object) -> bool:
    """Whether a value, and every value inside it, was read without an error."""
    if isinstance(value, Fields):
        return not value.failed and all(map(is_sound, value.values()))
    return all(map(is_sound, value)) if isinstance(value, tuple) else True


def _mapping(node: Node, example: str) -> Mapping:
    if isinstance(node, Mapping):
        return node
    if is_empty(node):
        return Mapping(node.place)
    found = "a list" if isinstance(node, Sequence) else "plain text"
    hint = f"Write lines such as `{example}: …`, indented alike, with a space after each colon."
    raise Problem(f"expected keys and values here, but found {found}", hint)


@dataclass(eq=False)
class Record(Shape):
    """Named parts. With `shorthand`, a lone value stands for that key."""

    keys: dict[str, Key]
    shorthand: str = ""

    def convert(self, node: Node, context: Context) -> Fields:
        if self.shorthand and not isinstance(node, Mapping) and not is_empty(node):
            node = Mapping(node.place, {self.shorthand: (Scalar(self.shorthand, node.place), node)})
        mapping = _mapping(node, next(iter(self.keys), "name"))
        fields = Fields(node.place)
        strays = False
        for typed, (key, value) in mapping.pairs.items():
            name = self._known(typed)
            if name is None:
                unused = [known for known in self.keys if known not in mapping.pairs]
                meant = closest(typed, unused) if len(unused) < 50 else context.folder.speller.closest(typed, unused)
                context.report.error(f"unknown key `{typed}`", key.place, self._advice(value, meant, unused))
                fields.hides |= meant is None and isinstance(value, Mapping)
                strays |= meant is None
                fields.failed.add(meant or typed)
            elif name in fields.nodes:
                context.report.error(f"`{name}` is given twice, in two spellings", key.place, "Keep one.")
            else:
                fields.nodes[name] = value
                if not is_empty(value) or (name == "label" and isinstance(value, Scalar)):
                    fields.put(name, self.keys[name].shape.read(value, context))
        for name, wanted in self.keys.items():
            if wanted.required and not fields.given(name):
                fields.failed.add(name)
                if not strays:
                    owner = f" from “{context.owner}”" if context.owner else ""
                    hint = f"Add `{name}`. {wanted.help}".strip()
                    context.report.error(f"`{name}` is missing{owner}", fields.at(name), hint)
        self.translate(fields, context)
        return fields

    def translate(self, fields: Fields, context: Context) -> None:
        if context.translator.language:
            named = (fields.get(key) for key in ("name", "title", "label"))
            owner = context.owner or next((untranslated(one) for one in named if isinstance(one, str)), "")
            for name in filter(self.is_wording, fields):
                node = fields.nodes.get(name) or Broken(fields.place)
                about = "" if fields[name] == owner else owner
                fields[name] = self.keys[name].shape.translated(fields[name], node, name, about, context)

    def is_wording(self, name: str) -> bool:
        return name in _WORDING

    def _known(self, typed: str) -> str | None:
        if typed in self.keys:
            return typed
        spelled = typed.strip().lower()
        spelled = {"color": "colour", "license": "licence"}.get(spelled, spelled)
        return spelled if spelled in self.keys else None

    def _advice(self, value: Node, meant: str | None, unused: list[str]) -> str:
        if meant:
            return f"Did you mean `{meant}`?"
        if isinstance(value, Mapping) and "name" in value.pairs:
            return "If this starts something new, it is indented too far."
        return f"Choose from: {', '.join((unused or list(self.keys))[:40])}."

    def schema(self) -> Schema:
        properties = {
            name: key.shape.schema() | ({"description": key.help} if key.help else {})
            for name, key in self.keys.items()
        }
        required = [name for name, key in self.keys.items() if key.required]
        whole = {
            "type": "object",
            "properties": properties,
            "required": required,
            "additionalProperties": False,
        }
        return {"anyOf": [whole, self.keys[self.shorthand].shape.schema()]} if self.shorthand else whole


def check_id(text: str, pattern: str = ID) -> str:
    """Ids become file names and addresses, so they are kept plain. Letter case does not tell two apart."""
    if not re.fullmatch(pattern, text) or len(text.encode()) > _ID_BYTES:
        joiner = "-" if pattern == ID else "_"
        plain = re.sub(r"[\W_]+", joiner, text.lower()).strip(joiner)[:40]
        example = f", such as `{plain}`" if re.fullmatch(pattern, plain) else ""
        raise Problem(f"`{text[:100]}` cannot be an id", f"Use letters, digits and `{joiner}`{example}.")
    return text.lower()


@dataclass(eq=False)
class Keyed(Shape):
    """Any number of values of one shape, each under its id."""

    of: Shape
    pattern: str = ID

    def convert(self, node: Node, context: Context) -> Fields:
        fields = Fields(node.place)
        for typed, (key, value) in _mapping(node, "some-id").pairs.items():
            try:
                name = check_id(typed, self.pattern)
            except Problem as problem:
                context.report.problem(problem, key.place)
                fields.failed.add(typed.lower())
                continue
            if name in fields.nodes:
                context.report.error(f"`{typed}` is given twice, in two spellings", key.place, "Keep one.")
                continue
            fields.nodes[name] = key
            fields.put(name, self.of.read(value, context))
        return fields

    def schema(self) -> Schema:
        return {"type": "object", "additionalProperties": self.of.schema()}


@dataclass(eq=False)
class ListOf(Shape):
    """A lone value is a list of one. A spreadsheet cell is parted at new lines, or else semicolons, or else commas."""

    of: Shape
    least: int = 0
    most: int | None = None

    def convert(self, node: Node, context: Context) -> tuple[Any, ...] | None:
        items: list[Node] = node.items if isinstance(node, Sequence) else [node]
        if isinstance(node, Scalar) and node.place.cell:
            parts = cell_items(node.text.strip())
            if len(node.text) <= limits.VALUE_CHARACTERS and not node.is_wrong:
                items = [Scalar(part, node.place, doubt=node.doubt) for part in parts if part.strip()]
        if len(items) < self.least:
            raise Problem(f"this needs at least {counted(self.least, 'item')}", f"It has {len(items)}.")
        if self.most is not None and len(items) > self.most:
            raise Problem(f"this takes at most {counted(self.most, 'item')}", f"It has {len(items)}.")
        values = tuple(self.of.read(item, context) for item in items)
        return None if any(value is None for value in values) else values

    def translated(self, value: Any, node: Node, key: str, owner: str, context: Context) -> Any:
        nodes = (
            node.items if isinstance(node, Sequence) else [node if len(value) == 1 else Broken(node.place)] * len(value)
        )
        return tuple(self.of.translated(*item, key, owner, context) for item in zip(value, nodes, strict=True))

    def schema(self) -> Schema:
        item = self.of.schema()
        bounds = {"minItems": self.least} | ({} if self.most is None else {"maxItems": self.most})
        return {"anyOf": [{"type": "array", "items": item, **bounds}, item]}


def cell_items(text: str) -> list[str]:
    if mark := next((mark for mark in "\n;" if mark in text), None):
        return [part.strip().rstrip(",;") for part in text.split(mark)]
    # Among words, the comma of 2,500 parts nothing.
    return re.split(r"(?<!\d),|,(?!\d{3}\b)" if re.search(r"[^\d\s,+-]", text) else ",", text)


@dataclass(eq=False)
class OrFalse(Shape):
    """Something, or `false` for none of it."""

    of: Shape

    def convert(self, node: Node, context: Context) -> Any:
        is_false = isinstance(node, Scalar) and node.text.lower() in ("false", "no", "none")
        return False if is_false else self.of.read(node, context)

    def schema(self) -> Schema:
        return {"anyOf": [self.of.schema(), {"const": False}]}


class Later(Shape):
    """Kept as a node, to be read once its shape is known."""

    def convert(self, node: Node, context: Context) -> Node:
        return node

    def schema(self) -> Schema:
        return {}
