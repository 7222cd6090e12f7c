"""Where each value of a YAML text starts and ends."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

import yaml

from generator.load.yaml.anchors import StandIns
from generator.preview.editing.values import Steps, Typed, spelled

LINE_END = re.compile("\r\n|[\r\n\x85\u2028\u2029]")
_MARKS = re.compile(r"(?:[&!][^\s,\]}]*[ \t]*)*")
# No text that is read from a file starts with this.
_ALIAS = "\0*"


@dataclass(eq=False)
class Span:
    """`outer` is where its anchor starts, if it has one. `style` is a quote mark, `|`, `>`, `flow`, or empty.

    `keys` go with `parts`, in a mapping. `target` is what an alias stands for.
    """

    kind: Literal["text", "list", "record", "alias"]
    outer: int
    start: int
    end: int
    style: str = ""
    text: str = ""
    keys: "list[Span]" = field(default_factory=list)
    parts: "list[Span]" = field(default_factory=list)
    target: "Span | None" = None

    @property
    def pairs(self) -> "dict[str, Span]":
        return {key.text: part for key, part in zip(self.keys, self.parts, strict=False)}

    def number(self, step: str | int) -> int:
        keys = [key.text for key in self.keys]
        return step if isinstance(step, int) else keys.index(spelled(step, keys))

    def walk(self, steps: Steps = ()) -> "Iterator[tuple[Steps, Span | None, Span]]":
        """Every value inside this one, with the steps to it and its key. Aliases are not followed."""
        for number, part in enumerate(self.parts):
            key = self.keys[number] if self.keys else None
            inner = (*steps, key.text if key else number)
            yield inner, key, part
            yield from part.walk(inner)

    def at(self, steps: Steps) -> "Span":
        return self.parts[self.number(steps[0])].at(steps[1:]) if steps else self

    def written(self) -> Typed:
        """Its value, with aliases and merges left as they stand."""
        if self.kind == "list":
            return [part.written() for part in self.parts]
        if self.kind == "record":
            return {key: part.written() for key, part in self.pairs.items()}
        return _ALIAS + self.text if self.kind == "alias" else self.text

    def meant(self) -> Typed:
        """Its value, with aliases and merges followed."""
        if self.kind == "list":
            return [part.meant() for part in self.parts]
        if self.kind == "record":
            own = {key: part.meant() for key, part in self.pairs.items() if key != "<<"}
            return own | {key: value for key, value in self.merged().items() if key not in own}
        return self.target.meant() if self.target else self.text

    def merged(self) -> dict[str, Typed]:
        given = self.pairs["<<"].meant() if "<<" in self.pairs else []
        records = [one for one in (given if isinstance(given, list) else [given]) if isinstance(one, dict)]
        return {key: value for record in reversed(records) for key, value in record.items()}


def spans(text: str) -> Span:
    """The whole document. Raises `yaml.YAMLError` if it cannot be read."""
    try:
        return _Reader(text, StandIns()).document()
    except yaml.YAMLError:
        return _Reader(text, StandIns(text)).document()


class _Reader:
    def __init__(self, text: str, stand_ins: StandIns) -> None:
        self.text, self.stand_ins = text, stand_ins
        self.starts = [0, *(found.end() for found in LINE_END.finditer(text)), len(text)]
        self.events: Iterator[Any] = iter(yaml.CBaseLoader(self.stand_ins.applied(text)).get_event, None)
        self.anchors: dict[str, Span] = {}

    def document(self) -> Span:
        found = [self.span(next(self.events)) for event in self.events if isinstance(event, yaml.DocumentStartEvent)]
        nothing = Span("text", len(self.text), len(self.text), len(self.text))
        return next((one for one in found if one.start < one.end), nothing)

    def offset(self, mark: Any) -> int:
        return int(self.starts[mark.line] + mark.column)

    def span(self, event: Any) -> Span:
        outer, end = self.offset(event.start_mark), self.offset(event.end_mark)
        if isinstance(event, yaml.AliasEvent):
            return Span("alias", outer, outer, end, text=str(event.anchor), target=self.anchors.get(str(event.anchor)))
        marks = _MARKS.match(self.text, outer) if event.anchor or event.tag else None
        start = min(marks.end(), end) if marks else outer
        if isinstance(event, yaml.ScalarEvent):
            if event.style in ("|", ">"):  # It takes in the blank lines that follow it.
                end = start + len(self.text[start:end].rstrip())
                end += len(LINE_END.split(self.text[end : end + 200])[0])
            span = Span("text", outer, start, end, event.style or "", self.stand_ins.undone(event.value).rstrip("\n"))
        else:
            is_list = isinstance(event, yaml.SequenceStartEvent)
            span = Span("list" if is_list else "record", outer, start, end, "flow" if event.flow_style else "")
            while not isinstance(inner := next(self.events), yaml.CollectionEndEvent):
                if not is_list:
                    span.keys.append(self.span(inner))
                    inner = next(self.events)
                span.parts.append(self.span(inner))
            span.end = self.offset(inner.end_mark) if event.flow_style else span.parts[-1].end
        if event.anchor:
            self.anchors[event.anchor] = span
        return span
