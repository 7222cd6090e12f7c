"""The settings between two `---` lines at the top of a Markdown file.

Other programs write there too, so only our own keys are read, and a fault in one is never more than a warning.
"""

import re
from dataclasses import replace

from generator.diagnostics import Report
from generator.load.context import Context
from generator.load.fields.scalars import Decimal, PictureFile, Text
from generator.load.fields.shapes import Fields, Key, ListOf, Record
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
        "audience": Key(ListOf(Text())),
        "image": Key(PictureFile()),
        "icons": THINGS,
        **BACKDROP,
        **dict.fromkeys(("permalink", "slug", "aliases"), Key(ListOf(Text()))),
    }
)
_BLOCK = re.compile(r"\s*?(?:---[ \t]*\n(?P<yaml>.*?)^(?:---|\.\.\.)|\+\+\+\n(?P<toml>.*?)^\+\+\+)[ \t]*$", re.S | re.M)
_KEY = re.compile(r"""["']?([\w$@][\w .$@/-]{0,60}?)["']? *[:=]""")
_OTHER_LINE = re.compile(r"$|[\s#\[\]{}]|-(?: |$)")
_OTHERS_KEYS = ("layout", "tags", "date", "description", "author", "created", "cssclasses", "draft")
_STRAY_AUDIENCE = re.compile(r"^audience: *.?gm.?$", re.IGNORECASE | re.MULTILINE)
_UNPUBLISHED = re.compile(r"^published: *false", re.MULTILINE)
_NEAR_THE_TOP = 500
GM_NAMES = ("gm", "gms", "dm", "game master", "gamemaster")
EVERYONE_NAMES = ("all", "everyone", "player", "players", "public")


def read_front_matter(source: Source, context: Context) -> tuple[Fields, str]:
    """Its settings, and the file's text with blank lines in their place."""
    fields, text = _read(source, context)
    if hidden := _UNPUBLISHED.search(source.text[: len(source.text) - len(text.lstrip("\n"))]):
        hint = "To keep it from the players, write `audience: gm`. To leave it out, move the file."
        context.report.warning("this is published all the same", source.find(hidden[0]), hint)
    if stray := _STRAY_AUDIENCE.search(text[:_NEAR_THE_TOP].partition("```")[0]):
        hint = "Put it between two lines of `---`, the first of which starts the file."
        context.report.error(
            "this is not in front matter, so everyone would see the chapter", source.find(stray[0]), hint
        )
    return fields, text


def _read(source: Source, context: Context) -> tuple[Fields, str]:
    fields = Fields(source.place())
    if not (block := _BLOCK.match(source.text)):
        return fields, source.text
    part = block.lastgroup or ""
    first, lines = source.text.count("\n", 0, block.start(part)), block[part].split("\n")
    keys = [(number, found) for number, line in enumerate(lines) if (found := _KEY.match(line))]
    is_usual = any(key[1] in FRONT_MATTER.keys or key[1] in _OTHERS_KEYS for _, key in keys)
    is_tidy = all(_KEY.match(line) or _OTHER_LINE.match(line) for line in lines) and re.match(r"[\w-]+ ?[:=]", lines[0])
    if block[part].strip() and not (is_usual or is_tidy):
        return fields, source.text  # Prose between two rules.
    for (start, key), end in zip(keys, [*(number for number, _ in keys[1:]), len(lines)], strict=False):
        name = key[1].lower().replace("color", "colour")
        if name in FRONT_MATTER.keys and (name not in fields.nodes or name == "audience"):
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


def is_for_gm(front: Fields, context: Context) -> bool:
    named = [one.lower() for one in front.get("audience", ())]
    if any(one in GM_NAMES for one in named):
        return not any(one in EVERYONE_NAMES for one in named)
    if "audience" in front.failed or any(re.search(r"\b[gd]m", one) for one in named):
        context.report.error(
            "this audience cannot be told", front.at("audience"), "Write `audience: gm`, or remove it."
        )
    elif unknown := [one for one in named if one not in EVERYONE_NAMES]:
        message = f"`{unknown[0]}` is not an audience, so everyone sees this"
        context.report.warning(message, front.at("audience"), "Write `audience: gm` to keep it from the players.")
    return False
