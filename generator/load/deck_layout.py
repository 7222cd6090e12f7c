"""`deck --card-layout`: a layout with no game folder, whose fields are a file's columns."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from generator.diagnostics import AlreadyReported, Place, Problem
from generator.load.content.box_keys import LOOK_UP, Pending
from generator.load.content.layouts import LAYOUT, Layout, Layouts, bundled_names
from generator.load.context import YAML_SUFFIXES, Context
from generator.load.fields.conditions import Test
from generator.load.files.folder import Folder
from generator.load.files.nodes import Mapping, Node, Scalar, Sequence
from generator.load.yaml.reader import read_yaml


@dataclass(frozen=True)
class DeckLayout:
    """`file` stands in for layouts.yaml, and `chosen` are the keys with which a kind picks from it.

    `fields` are those that its boxes ask for.
    """

    file: Node
    chosen: dict[str, str]
    fields: list[str]


def read_layout(typed: str, context: Context) -> DeckLayout:
    """`typed` is a bundled layout's name, or the path of a YAML file."""
    path, place = Path(typed), Place(typed)
    if path.suffix.lower() not in YAML_SUFFIXES:
        if typed.lower() not in bundled_names():
            hint = f"{context.suggest(typed, bundled_names())} For your own, give a file that ends in .yaml."
            raise Problem(f"there is no bundled layout `{typed}`", hint)
        node: Node = Scalar("", place)
    else:
        node = read_yaml(Folder(path.parent, context.report).read_text(path.name), context.report)
    if isinstance(node, Mapping) and node.pairs.keys() & LAYOUT.keys.keys():
        node = Mapping(node.place, {"card": (Scalar("card", node.place), node)})
    layouts = Layouts(node, context)
    if context.report.failed:
        raise AlreadyReported
    fronts = [name for name in layouts.own if name != "back"] if path.suffix else [typed.lower()]
    if not fronts:
        raise Problem("this file has no layout", "See docs/reference/layouts.md.", place)
    chosen = {"layout": fronts[0]} | ({"back_layout": "back"} if "back" in layouts.own else {})
    used = (layouts.find(name, None) for name in dict.fromkeys((*chosen.values(), *layouts.own)))
    return DeckLayout(node, chosen, [name for layout in used for name in _fields_named(layout)])


def _fields_named(layout: Layout) -> Iterator[str]:
    """The first word of everything that its boxes look up, list or test."""

    def within(value: object) -> Iterator[str]:
        match value:
            case Pending():
                yield from within(value.node)
            case Scalar():
                yield from LOOK_UP.findall(value.text)
            case Sequence() | Mapping():
                parts: list[Node] = (
                    value.items if isinstance(value, Sequence) else [one for _, one in value.pairs.values()]
                )
                yield from (name for part in parts for name in within(part))
            case tuple():
                yield from (
                    one.path if isinstance(one, Test) else one.text for one in value if isinstance(one, Test | Scalar)
                )

    grids = [box.keys["grid"] for box in layout.boxes.values() if "grid" in box.keys]
    boxes = [*layout.boxes.values(), *(part for grid in grids for part in (grid.own, *grid.parts))]
    drafts = (draft for box in boxes for draft in box.drafts())
    names = (name.strip().lower() for draft in drafts for value in draft.keys.values() for name in within(value))
    return (name for name in names if re.fullmatch(r"[\w-]+", name))
