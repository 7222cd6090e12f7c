"""`deck --card-layout`: a layout with no game folder, whose fields are a file's columns."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from generator.diagnostics import AlreadyReported, Place, Problem
from generator.load.content.box_keys import LOOK_UP, Pending
from generator.load.content.layouts import LAYOUT, Layout, Layouts, bundled_names
from generator.load.context import YAML_SUFFIXES, Context
from generator.load.fields.conditions import Test
from generator.load.fields.scalars import icon_name, is_icon
from generator.load.fields.shapes import Fields
from generator.load.files.folder import Folder
from generator.load.files.nodes import Mapping, Node, Scalar, Sequence
from generator.load.resolve.catalogue import Catalogue
from generator.load.resolve.prose.resolver import resolve
from generator.load.yaml.reader import read_yaml
from generator.model import text
from generator.model.text import Icon, Nodes

_ICON = re.compile(r"(?<![^\W\d]):([a-z0-9]*[a-z][a-z0-9-]{0,60}):(?!\w)")


def read_choice(typed: str, context: Context) -> tuple[Layouts, Fields]:
    """The layouts, and the keys that a kind would choose among them with."""
    path, place = Path(typed), Place(typed)
    chosen = Fields(place)
    if path.suffix.lower() not in YAML_SUFFIXES:
        if typed.lower() not in bundled_names():
            hint = f"{context.suggest(typed, bundled_names())} For your own, give a file that ends in .yaml."
            raise Problem(f"there is no bundled layout `{typed}`", hint)
        chosen["layout"] = typed.lower()
        return Layouts(Scalar("", place), context), chosen
    node = read_yaml(Folder(path.parent, context.report).read_text(path.name), context.report)
    if isinstance(node, Mapping) and node.pairs.keys() & LAYOUT.keys.keys():
        node = Mapping(node.place, {"card": (Scalar("card", node.place), node)})
    layouts = Layouts(node, context)
    if not (fronts := [name for name in layouts.own if name != "back"]):
        raise (
            AlreadyReported
            if context.report.failed
            else Problem("this file has no layout", "See docs/layouts.md.", place)
        )
    chosen.update({"layout": fronts[0]} | ({"back_layout": "back"} if "back" in layouts.own else {}))
    return layouts, chosen


def fields_named(layout: Layout) -> Iterator[str]:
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

    drafts = (draft for box in layout.boxes.values() for draft in box.drafts())
    names = (name.strip().lower() for draft in drafts for value in draft.keys.values() for name in within(value))
    return (name for name in names if re.fullmatch(r"[\w-]+", name))


def resolve_with_icons(catalogue: Catalogue, source: Scalar, nodes: Nodes, chapter: str = "") -> Nodes:
    """A cell is plain Markdown, but under a layout `:name:` is an icon, where there is one of that name."""
    context = catalogue.context

    def with_icons(node: text.Node | str) -> Iterator[text.Node | str]:
        if not isinstance(node, str):
            yield replace(node, children=tuple(one for child in node.children for one in with_icons(child)))
            return
        for number, part in enumerate(_ICON.split(node)):
            if number % 2:
                yield Icon(name=icon_name(part, context)) if is_icon(part, context) else f":{part}:"
            elif part:
                yield part

    return tuple(one for node in resolve(catalogue, source, nodes, chapter) for one in with_icons(node))
