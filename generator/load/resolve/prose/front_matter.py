"""The settings between two `---` lines at the top of a Markdown file.

Other programs write there too, so only our own keys are read, and a fault in one is never more than a warning.
The exception is any key that may keep the file from the players, whichever program it was meant for.
"""

from dataclasses import replace

from generator.diagnostics import Report
from generator.load.content.front_matter import KEY, find_front_matter, named_audience
from generator.load.context import Context
from generator.load.fields.scalars import Decimal, PictureFile, Text
from generator.load.fields.shapes import Fields, Key, Later, ListOf, Record
from generator.load.files.folder import Source
from generator.load.files.nodes import Mapping, Node, Scalar
from generator.load.resolve.prose.scene_shapes import BACKDROP, THINGS
from generator.load.yaml.reader import read_yaml

_ORDER = Key(Decimal(-999_999, 999_999), "Where it comes among the others in its folder.")
FRONT_MATTER = Record(
    {
        "title": Key(Text()),
        "parent": Key(Text()),
        **dict.fromkeys(("order", "nav_order", "weight"), _ORDER),
        "audience": Key(Later()),
        "image": Key(PictureFile()),
        "icons": THINGS,
        **BACKDROP,
        **dict.fromkeys(("permalink", "slug", "aliases"), Key(ListOf(Text()))),
    }
)


def read_front_matter(source: Source, context: Context) -> tuple[Fields, str, str]:
    """Its settings, the audience that it names if any, and the file's text with blank lines in its place."""
    fields, text = _read(source, context)
    end = len(source.text) - len(text.lstrip("\n"))
    return fields, named_audience(source, end, context), text


def _read(source: Source, context: Context) -> tuple[Fields, str]:
    fields = Fields(source.place())
    if not (block := find_front_matter(source)):
        return fields, source.text
    part = block.lastgroup or ""
    first, lines = source.text.count("\n", 0, block.start(part)), block[part].split("\n")
    keys = [(number, found) for number, line in enumerate(lines) if (found := KEY.match(line))]
    for (start, key), end in zip(keys, [*(number for number, _ in keys[1:]), len(lines)], strict=False):
        name = key[1].lower().replace("color", "colour")
        if name in FRONT_MATTER.keys and name not in fields.nodes:
            typed = [f"{'k' * (key.end() - 1)}: {lines[start][key.end() :].removeprefix(' ')}", *lines[start + 1 : end]]
            _read_key(name, typed, source, first + start, fields, context)
    return fields, "\n" * block[0].count("\n") + source.text[block.end() :]


def _read_key(name: str, lines: list[str], source: Source, line: int, fields: Fields, context: Context) -> None:
    faults = Report()
    pair = read_yaml(source, faults, "\n".join(lines), line)
    node: Node
    if isinstance(pair, Mapping) and not faults.failed:
        node = next(iter(pair.pairs.values()))[1]
    else:
        # Such as `title: Combat: the basics`, which is meant as it stands.
        faults = Report()
        key, _, rest = lines[0].partition(": ")
        node = Scalar(rest.strip(), source.place(line, len(key) + 2), source)
    fields.nodes[name] = node
    if not isinstance(node, Scalar) or node.text.strip():
        if isinstance(node, Scalar) and name == "image":
            node = replace(node, text=node.text.strip("![]"))  # Obsidian writes "[[map.png]]".
        fields.put(name, FRONT_MATTER.keys[name].shape.read(node, replace(context, report=faults)))
    for fault in faults:
        context.report.warning(fault.message, fault.place, fault.hint)
