"""YAML to located nodes. Scalars stay text; duplicate keys, nesting and alias expansion are checked here."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import yaml

from generator.diagnostics import Diagnostic, Place, Problem, Report
from generator.load import limits
from generator.load.folder import Source
from generator.load.nodes import Broken, Mapping, Node, Scalar, Sequence

_VALUE_LINE = re.compile(r"(?P<lead> *(?:- +)*(?:[\w.-]+: +|- +))(?P<value>\S.*)")
_COLON = re.compile(r"\s*:")
_MOST_REPAIRS = 20


def quoting_hint(value: str) -> str:
    quoted = value.strip().replace("'", "''")
    return f"Quote it: '{quoted if len(quoted) < 60 else quoted[:55] + '…'}'"


def read_yaml(source: Source, report: Report, text: str | None = None, first_line: int = 0) -> Node:
    """Read a file, or the part of one given as `text`.

    A value that breaks the syntax is reported and then blanked, so the rest of the file is still checked.
    """
    lines = (source.text if text is None else text).split("\n")
    blanked: set[int] = set()
    while True:
        reader = _Reader(source, lines, first_line, blanked)
        try:
            node = reader.document()
        except Problem as problem:
            report.problem(problem)
            return Broken(source.place(first_line))
        except yaml.YAMLError as error:
            line = _report_syntax(error, reader, report)
            if line is None or len(blanked) >= _MOST_REPAIRS:
                return Broken(source.place(first_line))
            _blank(lines, line)
            blanked.add(line)
        else:
            for diagnostic in reader.found:
                report.add(diagnostic)
            return node


def _blank(lines: list[str], line: int) -> None:
    """Replace a value, and the further-indented lines that continue it."""
    lead = _VALUE_LINE.sub(r"\g<lead>", lines[line])
    indent = len(lead) - len(lead.lstrip(" -" if ":" in lead else " "))
    lines[line] = lead + "x"
    for later in range(line + 1, len(lines)):
        if lines[later][: indent + 1].strip():
            break
        lines[later] = ""


def _needs_quotes(line: str) -> re.Match[str] | None:
    """Match a `key: value` line that YAML cannot read even on its own."""
    match = _VALUE_LINE.fullmatch(line)
    try:
        if match:
            list(yaml.parse(line.strip(), Loader=yaml.CBaseLoader))
    except yaml.YAMLError:
        return match
    return None


def _report_syntax(error: Any, reader: "_Reader", report: Report) -> int | None:
    """Report a syntax error in plain words. Return the line to blank, if one value is to blame."""
    if isinstance(error, yaml.reader.ReaderError):
        character = chr(error.character)
        place = reader.source.find(character, reader.first_line)
        report.error(f"the control character U+{ord(character):04X} cannot be used", place, "Delete it.")
        return None
    marks = [mark for mark in (error.context_mark, error.problem_mark) if mark]
    last = min(marks[-1].line, len(reader.lines) - 1)
    if "\t" in re.split(r"[^ \t]", reader.lines[last], maxsplit=1)[0]:
        report.error("this line is indented with a tab", reader.at(last, 0), "Indent with spaces.")
        return None
    for line in dict.fromkeys(min(mark.line, last) for mark in marks):
        match = _needs_quotes(reader.lines[line]) if line not in reader.blanked else None
        if match and not (match["value"][0] in "[{" and line != last and match["value"].endswith(tuple(",[{"))):
            value = match["value"]
            place = reader.at(line, match.start("value"))
            if value[0] in "[{\"'" and not value.startswith(("[[", "{{")):
                hint = f"Close each bracket and quote mark. If they are part of the text: {quoting_hint(value)}"
                report.error(f"YAML cannot read this value ({error.problem})", place, hint)
            else:
                cause = f"starts with `{value[0]}`" if not value[0].isalnum() else "holds a colon"
                report.error(f"YAML misreads this value, because it {cause}", place, quoting_hint(value))
            return line
    mark = marks[0] if "expected ':'" in error.problem or "end of stream" in error.problem else marks[-1]
    hint = "Check the indentation here and just above, and the space after each colon. Quote text that holds `: `."
    report.error(f"YAML cannot read this ({error.problem})", reader.at(mark.line, mark.column), hint)
    return None


@dataclass
class _Anchor:
    node: Node
    values: int
    characters: int
    used: bool = False


class _Reader:
    def __init__(self, source: Source, lines: list[str], first_line: int, blanked: set[int]) -> None:
        self.source = source
        self.lines = lines
        self.first_line = first_line
        self.blanked = blanked
        self.found: list[Diagnostic] = []
        self.anchors: dict[str, _Anchor] = {}
        self.values = self.characters = 0
        self.events: Iterator[Any] = yaml.parse("\n".join(lines), Loader=yaml.CBaseLoader)

    def at(self, line: int, column: int) -> Place:
        return self.source.place(self.first_line + line, column)

    def document(self) -> Node:
        next(self.events)
        node: Node = Scalar("", self.at(0, 0))
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent):
                part = self.node(next(self.events), 0)
                if isinstance(node, Scalar) and not node.text:
                    node = part
                elif not isinstance(part, Scalar) or part.text:
                    raise Problem("`---` starts a second document", "Delete it.", part.place)
        for name, anchor in self.anchors.items():
            if isinstance(anchor.node, Scalar) and not anchor.used:
                message = f"`&{name}` was read as a YAML anchor, and is left out of the text"
                hint = quoting_hint(f"&{name} {anchor.node.text}")
                self.found.append(Diagnostic("warning", message, anchor.node.place, hint))
        return node

    def node(self, event: Any, depth: int) -> Node:
        line, column = event.start_mark.line, event.start_mark.column
        place = self.at(line, column)
        if depth > limits.NESTING:
            raise Problem(f"this is nested more than {limits.NESTING} levels deep", "Flatten it.", place)
        typed = self.lines[line][column : column + 80] if line < len(self.lines) else ""
        if isinstance(event, yaml.AliasEvent):
            if not (anchor := self.anchors.get(str(event.anchor))):
                return self.broken(
                    f"YAML reads `*{event.anchor}` as an alias, and no anchor has that name", place, typed
                )
            anchor.used = True
            self.count(anchor.values, anchor.characters, place)
            return anchor.node
        before = self.values, self.characters
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            self.count(1, len(event.value), place)
            node = self.scalar(event, place)
        elif isinstance(event, yaml.SequenceStartEvent):
            self.count(1, 0, place)
            node = Sequence(place, [self.node(item, depth + 1) for item in self.until(yaml.SequenceEndEvent)])
        elif typed.startswith("{{"):
            self.skip()
            return self.broken("YAML misreads this value, because it starts with `{{`", place, typed)
        else:
            node = self.mapping(event, place, depth)
        if event.tag and event.tag != "tag:yaml.org,2002:str":
            return self.broken("YAML misreads this value, because it starts with `!`", place, typed)
        if event.anchor:
            self.anchors[event.anchor] = _Anchor(node, self.values - before[0], self.characters - before[1])
        return node

    def scalar(self, event: Any, place: Place) -> Node:
        end = event.end_mark
        after = (
            self.lines[end.line][end.column : end.column + 80] if end.line < len(self.lines) and not event.style else ""
        )
        if not event.value and re.match(r" +#\S", after):
            return self.broken("YAML reads this value as a comment, because it starts with `#`", place, after)
        if event.start_mark.line in self.blanked and event.value == "x" and not after:
            return Broken(place)
        if re.match(r" +#\S| # (of |\d)", after):
            doubt = f"`{after.strip()}` became a comment, and is left out", quoting_hint(event.value + after)
            return Scalar(event.value, place, self.source, doubt)
        return Scalar(event.value, place, self.source)

    def mapping(self, event: Any, place: Place, depth: int) -> Mapping:
        self.count(1, 0, place)
        mapping = Mapping(place)
        merged: list[Node] = []
        previous: Node | None = None
        for key_event in self.until(yaml.MappingEndEvent):
            key, value = self.node(key_event, depth + 1), self.node(next(self.events), depth + 1)
            end = key_event.end_mark
            if not isinstance(key, Scalar):
                if not isinstance(key, Broken):
                    self.error("a key must be plain text", key.place, "Quote it.")
            elif event.flow_style and not _COLON.match(self.lines[end.line], end.column):
                whole = f"{previous.text}, {key.text}" if isinstance(previous, Scalar) else key.text
                self.error(
                    f"the comma ends the value, leaving `{key.text}` on its own",
                    key.place,
                    quoting_hint(whole),
                )
            elif key.text == "<<":
                merged.extend(value.items if isinstance(value, Sequence) else [value])
            elif key.text in mapping.pairs:
                lines = mapping.pairs[key.text][0].place.line, key.place.line
                message = f"`{key.text}` is given twice, on line {lines[0]} and line {lines[1]}"
                self.error(message, key.place, "Keep one, or give this one another name.")
            else:
                mapping.pairs[key.text] = key, value
            previous = value
        for other in merged:
            if isinstance(other, Mapping):
                mapping.pairs |= {name: pair for name, pair in other.pairs.items() if name not in mapping.pairs}
            elif not isinstance(other, Broken):
                self.error("`<<` needs keys and values to merge", other.place, "Write `<<: *name`.")
        return mapping

    def until(self, end: type) -> Iterator[Any]:
        while not isinstance(event := next(self.events), end):
            yield event

    def skip(self) -> None:
        depth = 1
        while 0 < depth <= limits.NESTING:
            event = next(self.events)
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth:
            place = self.at(event.start_mark.line, 0)
            raise Problem(f"this is nested more than {limits.NESTING} levels deep", "Flatten it.", place)

    def count(self, values: int, characters: int, place: Place) -> None:
        self.values += values
        self.characters += characters
        if self.values > limits.YAML_VALUES or self.characters > limits.YAML_CHARACTERS:
            limit = f"{limits.YAML_VALUES:,} values or {limits.YAML_CHARACTERS:,} characters"
            message = f"with its aliases expanded, this file is over the limit of {limit}"
            raise Problem(message, "Split the file, or use fewer aliases of aliases.", place)

    def error(self, message: str, place: Place, hint: str) -> None:
        self.found.append(Diagnostic("error", message, place, hint))

    def broken(self, message: str, place: Place, typed: str) -> Broken:
        self.error(message, place, quoting_hint(typed))
        return Broken(place)
