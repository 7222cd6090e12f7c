"""Changes one value in a YAML or JSON text, and leaves every other character where it is.

Each step has a few ways of being written, from the least intrusive. The first that reads back as meant is taken.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import yaml

from generator.diagnostics import Problem
from generator.preview.editing.spans import LINE_END, Span, spans
from generator.preview.editing.values import Steps, Typed, changed, spelled, would_overwrite
from generator.preview.editing.yaml_writing import block, indented, inline, item_text, key_text, quoted

# The characters from one offset to another, and what takes their place.
Splice = tuple[int, int, str]
_BY_HAND = "Nothing was changed. Make this change in the file, under Write."


@dataclass(frozen=True)
class _Step:
    """With `adds`, the last of `steps` is a new key or position. A `value` of None removes."""

    steps: Steps
    value: "Typed | None"
    adds: bool = False


def edited(text: str, steps: Steps, value: "Typed | None", is_json: bool = False, must_be_new: bool = False) -> str:
    """The text with that value replaced, added, or with None removed.

    A value that has an anchor keeps it, so its aliases follow. One that came by an alias or a merge gets its own.
    """
    try:
        root = _read(text, is_json)
    except yaml.YAMLError as error:
        raise Problem("this file has a mistake in its YAML", "Open it from the list of problems.") from error
    if would_overwrite(root.meant(), steps, must_be_new):
        raise Problem("this would replace something else in the file", "Mend the mistakes listed under Problems first.")
    for step in list(_differences(root, changed(root.meant(), steps, value), ())):
        text, root = _applied(text, root, step, is_json)
    return text


def edited_each(text: str, changes: "Mapping[Steps, Typed | None]", is_json: bool = False) -> str:
    """The text with several values changed as by `edited`. None of the steps may depend on another change.

    Each edit reads its text twice, so where the file's entries stand on lines of their own, each is edited alone.
    """
    root = _read(text, is_json)
    is_last_line_open = not text.endswith(("\n", "\r")) and "\r" in text  # That piece would not know its line ending.
    if (
        is_last_line_open
        or root.style
        or any(part.kind == "alias" for _, _, part in root.walk())
        or min(map(len, changes), default=0) < 2
    ):
        for steps, value in changes.items():
            text = without(text, steps, is_json) if value is None else edited(text, steps, value, is_json)
        return text
    splicer = _Splicer(text, is_json)
    starts = [*(splicer.line_start(splicer.head(root, number)) for number in range(len(root.parts))), len(text)]
    pieces = [text[start:end] for start, end in pairwise(starts)]
    for (first, *rest), value in changes.items():
        number = root.number(first)
        pieces[number] = edited(pieces[number], (first if root.keys else 0, *rest), value)
    return text[: starts[0]] + "".join(pieces)


def renamed(text: str, steps: Steps, name: str, is_json: bool = False) -> str:
    """The text with the last of those keys changed."""
    return with_keys_renamed(text, [steps], name, is_json)


def with_keys_renamed(text: str, several: Iterable[Steps], name: str, is_json: bool = False) -> str:
    """The text with the last key of each of `several` changed. One that came by an alias changes at its anchor."""
    root = _read(text, is_json)
    keys = {key for steps in several if (key := _key_at(root, steps))}
    for key in sorted(keys, key=lambda key: -key.start):
        text = text[: key.start] + key_text(name, is_json) + text[key.end :]
    return text


def _key_at(span: Span, steps: Steps) -> Span | None:
    span = span.target or span
    if isinstance(step := steps[0], int):
        return _key_at(span.parts[step], steps[1:])
    if spelled(step, span.pairs) in span.pairs:
        number = span.number(step)
        return _key_at(span.parts[number], steps[1:]) if steps[1:] else span.keys[number]
    merged = span.pairs.get("<<")
    sources = [] if not merged else merged.parts if merged.kind == "list" else [merged]
    return next(filter(None, (_key_at(source, steps) for source in sources)), None)


def with_keys_removed(text: str, several: Iterable[Steps], is_json: bool = False) -> str:
    """The text without the last key of each of `several`. One that came by an alias is removed at its anchor."""
    root = _read(text, is_json)
    keys = {_key_at(root, steps) for steps in several}
    return edited_each(text, {steps: None for steps, key, _ in root.walk() if key and key in keys}, is_json)


def without(text: str, steps: Steps, is_json: bool = False) -> str:
    """The text with one value removed. An alias of anything inside it is first given a copy of its own."""
    if "&" in text:
        root = _read(text, is_json)
        holder = next((part for found, _, part in root.walk() if _is_same(found, steps)), None)
        for _, _, alias in reversed(list(root.walk())) if holder else ():
            if holder and alias.target and holder.outer <= alias.target.outer < holder.end <= alias.start:
                text = text[: alias.start] + inline(alias.meant(), in_flow=True) + text[alias.end :]
    return edited(text, steps, None, is_json)


def _is_same(first: Steps, second: Steps) -> bool:
    return [str(step).lower() for step in first] == [str(step).lower() for step in second]


def swapped(text: str, steps: Steps, first: str, second: str) -> str | None:
    """The text with two keys of a record exchanged, each with its value and the comments just above it.

    None if that cannot be done by moving whole lines, or if an alias would come before its anchor.
    """
    root, splicer = _read(text, False), _Splicer(text, False)
    record = root.at(steps)
    if record.kind != "record" or record.style or not {first, second} <= record.pairs.keys():
        return None

    def lines_of(number: int) -> tuple[int, int]:
        start = splicer.line_start(record.keys[number].outer)
        floor = splicer.line_end(record.parts[number - 1].end) if number else 0
        comments = re.search(r"(?m)(?:^[ \t]*#.*\n)+\Z", text[floor:start])
        return start - (len(comments[0]) if comments else 0), splicer.line_end(record.parts[number].end)

    (start, end), (next_start, next_end) = sorted(lines_of(record.number(key)) for key in (first, second))
    tried = text[:start] + text[next_start:next_end] + text[end:next_start] + text[start:end] + text[next_end:]
    with suppress(yaml.YAMLError):
        return tried if _read(tried, False).meant() == root.meant() else None
    return None


def _read(text: str, is_json: bool) -> Span:
    return spans(text.replace("\t", " ") if is_json else text)


def _differences(span: Span, new: Typed, steps: Steps) -> Iterator[_Step]:
    if _tidy(old := span.meant()) == _tidy(new):
        return
    if span.kind == "record" and isinstance(new, dict):
        own, merged = span.pairs, span.merged()
        # What is merged in cannot be taken out, but an empty value hides it.
        for key, value in (new | {key: "" for key in merged if key not in new}).items():
            if key in own:
                yield from _differences(own[key], value, (*steps, key))
            elif key not in merged or merged[key] != value:
                yield _Step((*steps, key), value, adds=True)
        yield from (_Step((*steps, key), None) for key in own if key not in (*new, *merged, "<<"))
    elif span.kind == "list" and isinstance(new, list) and isinstance(old, list):
        spare = abs(len(old) - len(new))
        same = _common_start(old, new)
        gone, added = (spare, 0) if len(old) > len(new) else (0, spare)
        for number in range(same + gone, len(old)):
            yield from _differences(span.parts[number], new[number - gone + added], (*steps, number))
        yield from (_Step((*steps, same), None) for _ in range(gone))
        yield from (_Step((*steps, same + n), new[same + n], adds=True) for n in range(added))
    else:
        yield _Step(steps, new)


def _common_start(old: Sequence[Any], new: Sequence[Any]) -> int:
    """How many items at the start are the same in both."""
    return next((n for n, (a, b) in enumerate(zip(old, new, strict=False)) if a != b), min(len(old), len(new)))


def _tidy(value: Typed) -> Any:
    """The value with each empty list or record as empty text, which is how YAML reads one back."""
    if isinstance(value, dict):
        return {key: _tidy(part) for key, part in value.items()} or ""
    return [*map(_tidy, value)] or "" if isinstance(value, list) else value


def _applied(text: str, root: Span, step: _Step, is_json: bool) -> tuple[str, Span]:
    steps, value, splicer = step.steps, step.value, _Splicer(text, is_json)
    parent = root.at(steps[:-1])
    wanted = root.written()
    if value is None:
        splices, wanted = splicer.removing(parent, parent.number(steps[-1])), changed(wanted, steps, None)
    elif step.adds and isinstance(position := steps[-1], int):
        items = [part.written() for part in parent.parts]
        splices = splicer.adding(parent, position, None, value)
        wanted = changed(wanted, steps[:-1], [*items[:position], value, *items[position:]])
    elif step.adds:
        splices = splicer.adding(parent, len(parent.parts), str(steps[-1]), value)
        wanted = changed(wanted, steps, value)
    else:
        splices = splicer.replacing(parent, parent.number(steps[-1]), value) if steps else splicer.starting(root, value)
        wanted = changed(wanted, steps, value)
    ending = found[0] if (found := re.search("\r\n|[\r\n]", text)) else "\n"
    for start, end, new in splices:
        tried = text[:start] + new.replace("\n", ending) + text[end:]
        with suppress(yaml.YAMLError):
            if _tidy((result := _read(tried, is_json)).written()) == _tidy(wanted):
                return tried, result
    raise Problem("this cannot be changed without disturbing the rest of the file", _BY_HAND)


@dataclass(frozen=True)
class _Splicer:
    """Offers ways of writing one change into `text`, the least intrusive first."""

    text: str
    is_json: bool

    def line_start(self, offset: int) -> int:
        return max(self.text.rfind(ending, 0, offset) for ending in "\r\n") + 1

    def line_end(self, offset: int) -> int:
        return found.start() if (found := LINE_END.search(self.text, offset)) else len(self.text)

    def column(self, offset: int) -> int:
        return offset - self.line_start(offset)

    def opens_line(self, offset: int) -> bool:
        return not self.text[self.line_start(offset) : offset].strip()

    def head(self, parent: Span, number: int) -> int:
        """Where a part's key or dash is."""
        if parent.keys or parent.style:
            return (parent.keys or parent.parts)[number].outer
        after = parent.parts[number - 1].end if number else parent.start
        dash = re.compile(r"(?:\s|#[^\r\n]*)*+").match(self.text, after)
        return dash.end() if dash else after

    def starting(self, root: Span, value: Typed) -> Iterator[Splice]:
        """The first value of a file that has only comments, or nothing."""
        lead = "" if self.opens_line(root.start) else "\n"
        if not self.is_json and not isinstance(value, str):
            items = (item_text(item, 0, True) for item in value)
            pairs = value.items() if isinstance(value, dict) else ()
            lines = [f"{key_text(key)}:{block(part, 0, True)}" for key, part in pairs] or items
            yield root.start, root.end, lead + "\n".join(lines) + "\n"
        yield root.start, root.end, lead + inline(value, is_json=self.is_json) + "\n"

    def replacing(self, parent: Span, number: int, value: Typed) -> Iterator[Splice]:
        span, in_flow = parent.parts[number], parent.style == "flow"
        indent = self.column(self.head(parent, number))
        if span.kind == "text" and isinstance(value, str) and span.text:
            yield from self._in_its_style(span, value, in_flow, indent)
        space = " " if span.start == span.end else ""
        if not in_flow and (lines := block(value, indent)).count("\n"):
            # A comment stays on the key's line.
            header, _, body = lines.partition("\n")
            start = len(self.text[: span.start].rstrip(" "))
            yield start, self.line_end(span.end), f"{header}{self.text[span.end : self.line_end(span.end)]}\n{body}"
        yield span.start, span.end, space + inline(value, in_flow, self.is_json)
        if isinstance(value, str):
            yield span.start, span.end, space + quoted(value)
        # A list's dashes may be level with its key, which nothing else can be.
        yield span.start, span.end, f"  {inline(value, True, self.is_json)}"

    def _in_its_style(self, span: Span, value: str, in_flow: bool, indent: int) -> Iterator[Splice]:
        is_block = span.style in ("|", ">")
        body = self.line_end(span.start) if is_block else span.start + len(span.style)
        if span.style or (not self.is_json and inline(value, in_flow) == value):
            yield self._changed_part(span.text, value, body)
        if is_block:
            first = re.compile(r"\s*[\r\n]( +)").match(self.text, body)
            lines = re.sub(r"\n+", lambda run: run[0] + "\n", value) if span.style == ">" else value
            yield body, span.end, indented(lines, "\n" + (first[1] if first else " " * (indent + 2)))
        elif span.style == "'" and "\n" not in value:
            yield span.start, span.end, "'" + value.replace("'", "''") + "'"
        elif span.style == '"':
            yield span.start, span.end, quoted(value)

    def _changed_part(self, old: str, new: str, offset: int) -> Splice:
        """A splice of only the characters that differ, so that a long text keeps its line breaks."""
        before = _common_start(old, new)
        after = _common_start(old[before:][::-1], new[before:][::-1])
        starts, ends = [], []
        for character in old:
            # A space may stand for a line's end and the next line's indentation.
            gap = re.compile(r"\s*").match(self.text, offset)
            solid = gap.end() if gap else offset
            start = offset if character.isspace() else self.text.find(character, offset)
            offset = (
                (offset + 1 if self.text[offset : offset + 1] == " " else solid) if character.isspace() else start + 1
            )
            starts.append(start)
            ends.append(offset)
        start = ends[before - 1] if before else starts[0]
        return (
            start,
            max(start, ends[len(old) - after - 1] if after < len(old) else start),
            new[before : len(new) - after],
        )

    def adding(self, parent: Span, number: int, key: str | None, value: Typed) -> Iterator[Splice]:
        """Ways of inserting a value at position `number`, in the style of the one before it."""
        line = ("" if key is None else f"{key_text(key, self.is_json)}: ") + inline(value, True, self.is_json)
        if not parent.parts:
            yield parent.start + 1, parent.start + 1, line
            return
        near = max(0, number - 1)
        head, beside = self.head(parent, near), parent.parts[near]
        indent = self.column(head)
        if parent.style == "flow":
            gap = ",\n" + self.text[head - indent : head] if self.opens_line(head) else ", "
            yield (beside.end, beside.end, gap + line) if number else (head, head, line + gap)
            return
        opened = beside.kind == "record" and not beside.style and not indent
        lines = item_text(value, indent, opened) if key is None else f"{key_text(key)}:{block(value, indent, opened)}"
        is_spaced = near and re.search(r"\n[ \r]*\n", self.text[parent.parts[near - 1].end : head])
        for new in (lines, f"- {line}" if key is None else line):
            end, gap = self.line_end(beside.end), "\n" * (2 if is_spaced else 1) + " " * indent
            yield (end, end, gap + new) if number else (head, head, new + gap)

    def removing(self, parent: Span, number: int) -> Iterator[Splice]:
        head, end = self.head(parent, number), parent.parts[number].end
        following = self.head(parent, number + 1) if number + 1 < len(parent.parts) else None
        if following and (parent.style or not self.opens_line(head)) and "#" not in self.text[end:following]:
            yield head, following, ""
        if parent.style:
            previous = parent.parts[number - 1].end if number else head
            if not following and "#" not in self.text[previous:head]:
                yield previous, end, ""
            yield head, found.end() if (found := re.compile(r"\s*,").match(self.text, end)) else end, ""
            return
        start, end = self.line_start(head), self.line_end(end)
        if self.opens_line(head) and start:
            # From the end of the line above, with one blank line if it is an entry between two.
            start -= 2 if self.text.endswith("\r\n", 0, start) else 1
            blank = re.search(r"(\r\n|\n)\Z", self.text[max(0, start - 2) : start])
            is_spare = blank and not self.column(head) and re.compile(r"\r?\n\r?\n|\s*\Z").match(self.text, end)
            yield start - (len(blank[0]) if blank and is_spare else 0), end, ""
        elif self.opens_line(head):
            yield 0, found.end() if (found := LINE_END.match(self.text, end)) else end, ""
        yield head, end, ""
