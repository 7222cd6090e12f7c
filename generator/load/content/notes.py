"""A Markdown note as an entry's record: its front matter and `statblock` fence are keys, and its body is `text`."""

import posixpath
import re
from collections.abc import Container
from dataclasses import dataclass, replace
from pathlib import PurePosixPath

from generator.diagnostics import AlreadyReported, Problem
from generator.load import limits
from generator.load.content.front_matter import find_front_matter, named_audience
from generator.load.content.index import slug
from generator.load.content.statblock_format import FENCE, SETTINGS, picture_path
from generator.load.context import Context
from generator.load.files.folder import Source
from generator.load.files.nodes import Broken, Mapping, Node, Scalar, Sequence
from generator.load.tabular.paths import is_nothing, paths_in, simplified
from generator.load.yaml.reader import read_yaml
from generator.model import gm_words
from generator.prose import marks
from generator.prose.parser import parse

SUFFIXES = (".md", ".markdown")
# Files that are about their folder, unless they have fields.
_ABOUT_THE_FOLDER = ("readme", "index", "license", "licence", "changelog", "contributing", "todo", "notes")
# What note-taking programs write in front matter for their own use.
_BOOKKEEPING = ("created", "updated", "modified", "date", "cssclass", "cssclasses", "publish", "published", "draft")


@dataclass(frozen=True)
class Note:
    """`stem` is its file's name. `has_fields` is whether it has front matter or a fence."""

    stem: Scalar
    record: Mapping
    has_fields: bool

    @property
    def is_about_its_folder(self) -> bool:
        return slug(self.stem.text) == "readme" or (not self.has_fields and slug(self.stem.text) in _ABOUT_THE_FOLDER)


def is_note(file: str) -> bool:
    return file.lower().endswith(SUFFIXES)


def read_note(name: str, own: Container[str], context: Context) -> Note:
    """`own` are the keys that the kind declares or maps, simplified. Those are never taken for another program's."""
    source = context.folder.read_text(name, limits.MARKDOWN_BYTES)
    stem, record = Scalar(PurePosixPath(name).stem, source.place()), Mapping(source.place())
    if slug(stem.text) == "readme":
        return Note(stem, record, has_fields=False)
    lines = source.text.split("\n")
    if front := find_front_matter(source):
        if front.lastgroup == "toml":
            raise Problem("an entry's front matter must be YAML", "Write `key: value` between two lines of `---`.")
        first, length = source.text.count("\n", 0, front.start("yaml")), front[0].count("\n") + 1
        record.pairs |= _keys(source, front["yaml"], first, context)
        lines[:length] = [""] * length
    _settle_audience(record, named_audience(source, front.end() if front else 0, context, own), own)
    _drop(record, (*_BOOKKEEPING, FENCE), own)
    fence = _take_fence(source, lines, context)
    if fence:
        _drop(fence, SETTINGS, own)
        _merge(fence, record, context)
    _find_picture(record, name, context)
    _add_body(record, stem, source, lines)
    return Note(stem, record, has_fields=bool(front or fence))


def _keys(source: Source, text: str, first_line: int, context: Context) -> dict[str, tuple[Scalar, Node]]:
    """The keys that have values. A note's template leaves many empty."""
    node = read_yaml(source, context.report, text, first_line)
    if isinstance(node, Broken):
        raise AlreadyReported
    if isinstance(node, Mapping):
        return {name: pair for name, pair in node.pairs.items() if not is_nothing(pair[1])}
    if is_nothing(node):
        return {}
    raise Problem("expected keys and values here", "Write lines such as `level: 3`.", node.place)


def _drop(record: Mapping, keys: Container[str], own: Container[str]) -> None:
    record.pairs = {
        name: pair for name, pair in record.pairs.items() if simplified(name) in own or simplified(name) not in keys
    }


def _settle_audience(record: Mapping, audience: str, own: Container[str]) -> None:
    """Replaces the keys that say who may see the note, in whichever program's words, with `audience`."""
    for name, (_, value) in list(record.pairs.items()):
        values = [text.text for _, text in paths_in(value)]
        is_switch = all(one.strip().lower() in ("true", "false", "yes", "no") for one in values)
        tried = (["true"], ["false"]) if is_switch else (values,)
        is_marking = simplified(name) == "audience" or any(gm_words.of_setting(name, said) for said in tried)
        if is_marking and simplified(name) not in ("tag", "tags") and simplified(name) not in own:
            del record.pairs[name]
    if audience and "audience" not in own:
        record.pairs["audience"] = Scalar("audience", record.place), Scalar(audience, record.place)


def _take_fence(source: Source, lines: list[str], context: Context) -> Mapping | None:
    """Reads the first `statblock` fence, and blanks its lines. One in a comment or a GM block is not the note's own."""
    text = "\n".join(lines)
    nodes = parse(text) if FENCE in text.lower() else ()
    fence = next((one for one in nodes if isinstance(one, marks.Fence) and one.name.lower() == FENCE), None)
    if fence is None:
        return None
    ends = (number for number in range(fence.line + 1, len(lines)) if lines[number].lstrip().startswith(fence.typed))
    end = next(ends, len(lines) - 1)
    keys = _keys(source, "\n".join(lines[fence.line + 1 : end]), fence.line + 1, context)
    lines[fence.line : end + 1] = [""] * (end + 1 - fence.line)
    return Mapping(source.place(fence.line), keys)


def _merge(fence: Mapping, record: Mapping, context: Context) -> None:
    def said(node: Node) -> list[str]:
        return [text.text.strip().casefold() for _, text in paths_in(node)]

    for name, pair in fence.pairs.items():
        if name in record.pairs and name == "audience":
            continue
        if name in record.pairs and said(record.pairs[name][1]) != said(pair[1]):
            message = f"this `{name}` is not used, since the `statblock` gives another"
            context.report.warning(message, record.pairs[name][0].place, "Make them agree, or delete one.")
        record.pairs[name] = pair


def _find_picture(record: Mapping, name: str, context: Context) -> None:
    """A note's `image` may be in double brackets, and may be beside the note."""
    key, value = record.pairs.get("image", (None, None))
    if key and isinstance(value, Scalar | Sequence) and (path := picture_path(value)):
        beside = posixpath.join(posixpath.dirname(name), path.text)
        record.pairs["image"] = key, replace(path, text=beside) if context.folder.has(beside) else path


def _add_body(record: Mapping, stem: Scalar, source: Source, lines: list[str]) -> None:
    """A first heading that only repeats the name is left out, since every output prints the name."""
    names = [stem, *(text for _, text in paths_in(record.pairs.get("name", (stem, stem))[1]))]
    filled = [number for number, line in enumerate(lines) if line.strip()]
    title = re.fullmatch(r"#{1,6} +(.*)", lines[filled[0]]) if filled else None
    if title and any(title[1].strip().casefold() == name.text.strip().casefold() for name in names):
        filled.pop(0)
    if not filled:
        return
    place = source.place(filled[0])
    if "text" in record.pairs:
        hint = "Move these words into the body, which is the entry's `text`."
        raise Problem("this note has both `text` and a body", hint, record.pairs["text"][0].place)
    record.pairs["text"] = Scalar("text", place), Scalar("\n".join(lines[filled[0] :]), place, source)
