"""YAML to located nodes. Scalars stay text; duplicate keys, nesting and alias expansion are checked here."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import yaml

from generator.diagnostics import Diagnostic, Place, Problem, Report
from generator.load import limits
from generator.load.files.folder import Source
from generator.load.files.nodes import Broken, Mapping, Node, Scalar, Sequence
from generator.load.yaml.anchors import StandIns
from generator.load.yaml.mistakes import blank, lost_comment, quoting_hint, report_syntax, too_deep

_COLON = re.compile(r"\s*:")
# In `[1,000 gold, rope]`, but not in `[50,100,200]` or `{text: 1,000}`, which has an error of its own.
_THOUSANDS = re.compile(r",(?:0\d\d\b|\d{3} +[^\W\d])[^,\[\]{}]*+(?=[^\[{}]*\])")
# Each repair reads the file again, so a long file gets fewer.
_MOST_REPAIRS = 50
_MOST_REREAD = 50_000


def read_yaml(source: Source, report: Report, text: str | None = None, first_line: int = 0) -> Node:
    """Read a file, or the part of one given as `text`.

    A value that breaks the syntax is reported and then blanked, so the rest of the file is still checked.
    """
    lines = (source.text if text is None else text).split("\n")
    blanked: set[int] = set()
    reread, stand_ins = 0, StandIns()
    while True:
        reader = _Reader(source, lines, first_line, blanked, stand_ins)
        try:
            node = reader.document()
        except Problem as problem:
            report.problem(problem)
            return Broken(source.place(first_line))
        except yaml.YAMLError as error:
            is_at_anchor = re.search("an anchor|an alias", getattr(error, "context", None) or "")
            if is_at_anchor and not stand_ins and (stand_ins := StandIns("\n".join(lines))):
                lines = [stand_ins.applied(line) for line in lines]
                continue
            line = report_syntax(error, source, lines, first_line, blanked, report)
            reread += reader.values
            if line is None or len(blanked) >= _MOST_REPAIRS or reread > _MOST_REREAD:
                return Broken(source.place(first_line))
            blank(lines, line)
            blanked.add(line)
        else:
            for diagnostic in reader.found:
                report.add(diagnostic)
            return node


class _Anchor(NamedTuple):
    """`size` is what each alias of it copies, and `levels` how deep it is."""

    node: Node
    size: int
    levels: int


class _Reader:
    def __init__(
        self, source: Source, lines: list[str], first_line: int, blanked: set[int], stand_ins: StandIns
    ) -> None:
        self.as_typed = stand_ins.undone
        self.source = source
        self.lines = lines
        self.first_line = first_line
        self.blanked = blanked
        self.found: list[Diagnostic] = []
        self.anchors: dict[str, _Anchor] = {}
        self.aliased: set[str] = set()
        self.values = self.size = self.deepest = 0
        self.events: Iterator[Any] = iter(yaml.CBaseLoader("\n".join(lines)).get_event, None)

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
            if isinstance(anchor.node, Scalar) and name not in self.aliased:
                typed = self.as_typed(f"&{name}")
                message = f"`{typed}` was read as a YAML anchor, and is left out of the text"
                hint = quoting_hint(f"{typed} {anchor.node.text}")
                self.found.append(Diagnostic("warning", message, anchor.node.place, hint))
        return node

    def node(self, event: Any, depth: int) -> Node:
        mark = event.start_mark
        line, column = mark.line, mark.column
        place = self.source.place(self.first_line + line, column)
        self.values += 1
        if self.values > limits.YAML_VALUES:
            raise Problem(f"this file is over the limit of {limits.YAML_VALUES:,} values", "Split it.", place)
        if depth > limits.NESTING:
            raise too_deep(place)
        before, deepest, self.deepest = self.size, self.deepest, depth
        node = self.value(event, place, depth)
        if event.anchor and not isinstance(event, yaml.AliasEvent):
            self.anchors[event.anchor] = _Anchor(node, self.size - before, self.deepest - depth)
        self.deepest = max(deepest, self.deepest)
        return node

    def value(self, event: Any, place: Place, depth: int) -> Node:
        mark = event.start_mark
        self.size += limits.COPIED_VALUE
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            self.size += len(event.value)
            node = self.scalar(event, place)
        elif isinstance(event, yaml.AliasEvent):
            return self.alias(str(event.anchor), place, mark)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Sequence(place, [self.node(item, depth + 1) for item in self.until(yaml.SequenceEndEvent)])
        elif self.typed(mark).startswith("{{"):
            self.skip()
            return self.broken("YAML misreads this value, because it starts with `{{`", place, self.typed(mark))
        else:
            node = self.mapping(event, place, depth)
        if event.tag and event.tag != "tag:yaml.org,2002:str":
            return self.broken("YAML misreads this value, because it starts with `!`", place, self.typed(mark))
        return node

    def typed(self, mark: Any) -> str:
        """The text that follows a position of the YAML parser's, on the same line."""
        return self.lines[mark.line][mark.column : mark.column + 80] if mark.line < len(self.lines) else ""

    def alias(self, name: str, place: Place, mark: Any) -> Node:
        if not (anchor := self.anchors.get(name)):
            return self.broken(
                f"YAML reads `{self.as_typed('*' + name)}` as an alias, and no anchor has that name",
                place,
                self.typed(mark),
            )
        self.deepest += anchor.levels
        if self.deepest > limits.NESTING:
            raise too_deep(place)
        self.aliased.add(name)
        self.size += anchor.size
        self.source.allowances.copied.spend(anchor.size, place)
        return anchor.node

    def scalar(self, event: Any, place: Place) -> Node:
        text = self.as_typed(event.value)
        if event.style:
            return Scalar(text, place, self.source, keeps_lines=event.end_mark.line > event.start_mark.line)
        if text in ("null", "~"):
            return Scalar(text, place, self.source, is_null=True)
        after = self.typed(event.end_mark)
        if text[-1:].isdigit() and (rest := _THOUSANDS.match(after)):
            doubt = f"YAML parts `{text}{rest[0]}` at its comma", quoting_hint(text + rest[0])
            return Scalar(text, place, self.source, doubt)
        if after.startswith((":", ",", "}", "]")):
            return Scalar(text, place, self.source)
        if not text and re.match(r" +#\S", after):
            return self.broken("YAML reads this value as a comment, because it starts with `#`", place, after)
        if text == "x" and not after and event.start_mark.line in self.blanked:
            return Broken(place)
        if lost := lost_comment(text, after, self.lines, event.start_mark.line, event.end_mark.line):
            hint = quoting_hint(f"{text} {lost}") + ". If it is a comment, put two spaces before the # and one after."
            doubt = f"`{lost}` became a comment, and is left out", hint
            return Scalar(text, place, self.source, doubt)
        return Scalar(text, place, self.source)

    def mapping(self, event: Any, place: Place, depth: int) -> Node:
        mapping = Mapping(place)
        merged: list[Node] = []
        previous, is_whole = "", True
        for key_event in self.until(yaml.MappingEndEvent):
            key, value = self.node(key_event, depth + 1), self.node(next(self.events), depth + 1)
            end = key_event.end_mark
            if not isinstance(key, Scalar):
                if not isinstance(key, Broken):
                    self.error("a key must be plain text", key.place, "Quote it.")
                is_whole = False
            elif event.flow_style and not _COLON.match(self.typed(end)):
                self.stray_comma(mapping, previous, key)
            elif key.text == "<<":
                merged.extend(value.items if isinstance(value, Sequence) else [value])
            elif key.text in mapping.pairs:
                lines = mapping.pairs[key.text][0].place.line, key.place.line
                message = f"`{key.text}` is given twice, on line {lines[0]} and line {lines[1]}"
                self.error(message, key.place, "Keep one, or give this one another name.")
            else:
                mapping.pairs[key.text] = key, value
                previous = key.text
        for other in merged:
            if isinstance(other, Mapping):
                mapping.pairs |= {name: pair for name, pair in other.pairs.items() if name not in mapping.pairs}
            elif not isinstance(other, Broken):
                self.error("`<<` needs keys and values to merge", other.place, "Write `<<: *name`.")
        return mapping if is_whole else Broken(place)

    def stray_comma(self, mapping: Mapping, previous: str, rest: Scalar) -> None:
        """`{name: Yes, but}`. The value that was cut short is dropped, so that more commas make no more errors."""
        key, value = mapping.pairs.get(previous, (rest, rest))
        if not isinstance(value, Broken):
            comma = "," if rest.place.source[: rest.place.column - 1].endswith(",") else ", "
            whole = f"{value.text}{comma}{rest.text}" if isinstance(value, Scalar) and value is not rest else rest.text
            hint = quoting_hint(whole)
            if re.match(r"[\w-]+:\S", rest.text):
                self.error(f"`{rest.text}` has no space after its colon", rest.place, "Add one.")
                name = rest.text.partition(":")[0]
                mapping.pairs[name] = Scalar(name, rest.place), Broken(rest.place)
                return
            self.error(f"the comma ends the value, leaving `{rest.text}` on its own", rest.place, hint)
            if value is not rest:
                mapping.pairs[previous] = key, Broken(value.place)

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
            raise too_deep(place)

    def error(self, message: str, place: Place, hint: str) -> None:
        self.found.append(Diagnostic("error", message, place, hint))

    def broken(self, message: str, place: Place, typed: str) -> Broken:
        self.error(message, place, quoting_hint(self.as_typed(typed)))
        return Broken(place)
