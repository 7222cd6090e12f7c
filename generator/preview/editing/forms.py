"""The controls of a form, taken from the shapes that read the values, so the two cannot drift apart."""

import unicodedata
from typing import Any

from generator.load.content import box_keys
from generator.load.content.kinds import label_for
from generator.load.fields import scalars
from generator.load.fields.shapes import ListOf, Record, Shape, cell_items
from generator.model.entries import Field
from generator.preview.editing.values import Typed, spelled
from generator.preview.editing.yaml_writing import from_inline, inline

Control = dict[str, Any]
# The first class that a shape belongs to gives its control. Any other shape is typed as a line of YAML.
_TYPES: dict[type[Shape], str] = {
    Record: "record",
    ListOf: "list",
    scalars.Ref: "ref",
    scalars.Markdown: "prose",
    scalars.Integer: "number",
    scalars.Decimal: "number",
    scalars.Boolean: "boolean",
    scalars.Choice: "choice",
    scalars.Colour: "colour",
    box_keys._Paint: "colour",
    box_keys._Position: "position",
    scalars.IconName: "icon",
    scalars.PictureFile: "picture",
    scalars.Text: "text",
}


def _inner(shape: Shape) -> Shape:
    return shape.shape if isinstance(shape, box_keys._OrLookUp) else shape


def _type(shape: Shape) -> str:
    return next((name for kind, name in _TYPES.items() if isinstance(shape, kind)), "yaml")


def control(shape: Shape, declared: Field | None = None) -> Control:
    shape = _inner(shape)
    found: Control = {"type": _type(shape)}
    match shape:
        case Record():
            found["parts"] = controls(shape, {one.name: one for one in declared.fields} if declared else {})
        case ListOf():
            found["of"] = control(shape.of, declared and declared.of)
        case scalars.Integer():
            found |= {"min": shape.least, "max": shape.most, "step": 1}
        case scalars.Decimal():
            found |= {"min": shape.least, "max": shape.most, "step": "any"}
        case scalars.Choice():
            found["choices"] = shape.choices
        case scalars.Ref():
            found["kind"] = declared.kind if declared else ""
    return found


def controls(record: Record, fields: dict[str, Field]) -> list[Control]:
    """A control for each key of a record, with its label and its help."""
    return [
        control(key.shape, fields.get(name))
        | {"name": name, "help": key.help, "required": key.required}
        | {"label": fields[name].label if name in fields and fields[name].label else label_for(name)}
        for name, key in record.keys.items()
    ]


def shown(value: Typed, shape: Shape) -> Typed:
    """A value as its control holds it."""
    shape = _inner(shape)
    if isinstance(shape, Record) and isinstance(value, dict):
        keys = {name: spelled(name, value) for name in shape.keys}
        return {name: shown(value[key], shape.keys[name].shape) for name, key in keys.items() if value.get(key)}
    if isinstance(shape, ListOf) and value:
        return [shown(item, shape.of) for item in (value if isinstance(value, list) else [value])]
    if not value or isinstance(value, str):
        return value.strip() if isinstance(value, str) else ""
    return value if _type(shape) == "position" else inline(value)


def entered(value: Any, shape: Shape, old: Typed = "") -> Typed:
    """What a control holds, as it is to be written. Empty parts are dropped, and unchanged ones stay as they were."""
    shape = _inner(shape)
    if value == shown(old, shape):
        return old
    if isinstance(shape, Record) and isinstance(value, dict):
        before = old if isinstance(old, dict) else {}
        keys = {spelled(name, before): name for name in value if name in shape.keys}
        parts = {key: entered(value[name], shape.keys[name].shape, before.get(key, "")) for key, name in keys.items()}
        known = {spelled(name, before) for name in shape.keys}
        kept = {key: part for key, part in before.items() if key not in known or not part}
        return (kept | {key: part for key, part in parts.items() if part}) if any(parts.values()) else ""
    if isinstance(value, list):
        of = shape.of if isinstance(shape, ListOf) else scalars.Text()
        olds = old if isinstance(old, list) else [old]
        alike = (next((one for one in olds if shown(one, of) == item), "") for item in value)
        beside = olds if len(olds) == len(value) else [""] * len(value)
        items = (entered(item, of, same or near) for item, same, near in zip(value, alike, beside, strict=True))
        return [item for item in items if item] or ""
    text = unicodedata.normalize("NFC", "\n".join(str(value).splitlines())).strip()
    return from_inline(text) if text and _type(shape) == "yaml" else text


def as_cell(value: Typed, shape: Shape) -> str:
    """A value as the text of one cell in a table."""
    held = shown(value, shape)
    if isinstance(held, list) and all(isinstance(item, str) for item in held):
        joined = "".join(map(str, held))
        between = "\n" if ";" in joined else "; " if "," in joined else ", "
        return between.join(map(str, held)) + (between[0] if len(held) == 1 and between != ", " else "")
    return held if isinstance(held, str) else inline(held)


def from_cell(text: str, shape: Shape, old: Typed = "") -> Typed:
    """What was typed or pasted into a cell, as it is to be written. Lists are parted as they are in a spreadsheet."""
    if text == as_cell(old, shape):
        return old
    if not isinstance(shape, ListOf | Record) or not text.strip():
        return entered(text, shape, old)
    if isinstance(shape, Record) or isinstance(shape.of, ListOf | Record):
        return from_inline(text.strip())
    return entered([item.strip() for item in cell_items(text)], shape, old)


def example(shape: Shape, label: str) -> "Typed | None":
    """A valid first value for a required field, or None if the shape has no obvious one."""
    match shape:
        case scalars.Integer():
            return str(min(max(0, shape.least or 0), 0 if shape.most is None else shape.most) or shape.least or 0)
        case scalars.Choice():
            return shape.choices[0]
        case scalars.Boolean():
            return "false"
    return label if type(shape) in (scalars.Text, scalars.Markdown) else None
