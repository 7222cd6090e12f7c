"""The settings between two `---` lines at the top of a Markdown file.

Other programs write there too, so only our own keys are read, and a fault in one is never more than a warning.
The exception is any key that may keep the file from the players, whichever program it was meant for.
"""

import re
from collections.abc import Iterator
from dataclasses import replace

from generator.diagnostics import Place, Report
from generator.load.content.gm_markings import SAY_WHICH
from generator.load.context import Context
from generator.load.fields.scalars import Decimal, PictureFile, Text
from generator.load.fields.shapes import Fields, Key, Later, ListOf, Record
from generator.load.files.folder import Source
from generator.load.files.nodes import Mapping, Node, Scalar
from generator.load.resolve.prose.scene_shapes import BACKDROP, THINGS
from generator.load.yaml.reader import read_yaml
from generator.model import gm_words
from generator.model.gm_words import Marking
from generator.model.secrets import GM, PLAYERS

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
_BLOCK = re.compile(r"\s*?(?:---[ \t]*\n(?P<yaml>.*?)^(?:---|\.\.\.)|\+\+\+\n(?P<toml>.*?)^\+\+\+)[ \t]*$", re.S | re.M)
_KEY = re.compile(r"""["']?([\w$@][\w .$@/-]{0,60}?)["']? *[:=]""")
_OTHER_LINE = re.compile(r"$|[\s#\[\]{}]|-(?: |$)")
_OTHERS_KEYS = ("layout", "tags", "date", "description", "author", "created", "cssclasses", "draft")
# A key at any depth, with the rest of its line and any items listed under it.
_SETTING = re.compile(
    r"""^(?P<indent>[ \t{-]*)["']?(?P<key>\w[\w '’.-]{0,60}?)["']? *(?::+|=)(?P<value>.*(?:\n[ \t]*- .*)*)""", re.M
)
_NEAR_THE_TOP = 500


def read_front_matter(source: Source, context: Context) -> tuple[Fields, str, str]:
    """Its settings, the audience that it names if any, and the file's text with blank lines in its place."""
    fields, text = _read(source, context)
    end = len(source.text) - len(text.lstrip("\n"))
    _check_for_strays(source, end, context)
    return fields, _audience(source, end, context), text


def _settings(text: str, start: int, end: int) -> Iterator[tuple[re.Match[str], list[str]]]:
    """Read without YAML, so that no fault elsewhere in the front matter can hide a marking."""
    for found in _SETTING.finditer(text, start, end):
        bare = re.sub(r"[ \t]#[ \t].*", "", found["value"])
        values = [value.strip(" \t\"'#") for value in re.split(r"[,\[\]{}]|\n[ \t]*- ", bare)]
        yield found, [value for value in values if value]


def _place(source: Source, found: re.Match[str]) -> Place:
    return source.find(found["key"], source.text.count("\n", 0, found.start()))


def _audience(source: Source, end: int, context: Context) -> str:
    """`audience` is the last word. Without it, any other program's way of saying the same counts."""
    said, doubts, is_marked = "", [], False
    for found, values in _settings(source.text, 0, end):
        key, is_top = found["key"], not found["indent"]
        if key.lower() == "audience" and is_top and values:
            markings = set(map(gm_words.of_audience, values))
            if Marking.DOUBTFUL in markings:
                context.report.error("this audience cannot be told", _place(source, found), SAY_WHICH)
            said = GM if said == GM or Marking.NONE not in markings else PLAYERS
        elif (marking := gm_words.of_setting(key, values)) is Marking.GM and is_top:
            is_marked = True
        elif marking or re.search(r"\baudience\b.{0,5}[:=]", found["value"]):
            doubts.append(found)
    for found in () if said or is_marked else doubts:
        hint = f"{SAY_WHICH} Start it at the beginning of a line."
        context.report.error("this may mean that the file is for the GM", _place(source, found), hint)
    return said or (GM if is_marked else "")


def _check_for_strays(source: Source, start: int, context: Context) -> None:
    """Front matter that was not recognised, since something stands above it or a `---` is missing."""
    end = start + len(source.text[start : start + _NEAR_THE_TOP].partition("```")[0])
    for found, values in _settings(source.text, start, end):
        key = found["key"]
        # A stray `audience` is found wherever it stands, with the other stray marks.
        if key.islower() and not gm_words.is_audience_key(key) and gm_words.of_setting(key, values):
            hint = "Put it between two lines of `---`, the first of which starts the file."
            message = "this is not in front matter, so everyone would see the chapter"
            context.report.error(message, _place(source, found), hint)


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
