"""Where a game's files name an entry, a kind, a field, a print or a box, so that the name can be changed there.

A mention is a run of characters in a file's own text. An id has no character that YAML, CSV or PO would need to quote,
so one can be put in place of another in any of them.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from generator.load.content.field_types.containers import RECORD
from generator.load.content.field_types.rich import REF
from generator.model.entries import Field
from generator.preview.editing.drafts import Drafts
from generator.preview.editing.values import Steps

# A `link` may lead to anything, and an `entry` only to an entry. A `symbol` is a word in a roll that cards may have.
Named = Literal["link", "entry", "symbol", "kind", "field", "part", "choice", "print", "box"]
# The keys that lead to a part in kinds.yaml, such as `hero, fields, stats, fields, might`.
PartSteps = tuple[str, ...]
WORD = re.compile(r"[\w-]+")


@dataclass(frozen=True)
class Mention:
    """`kinds` are those whose field or box it names, or in which its entry is looked for.

    `parts` has the `id()` of each record's part that it may name, since parts of two records can be equal. For a
    `choice`, it has that of each field that is tested, and the range includes any quote marks.
    `is_in_formula` is set where a hyphen would be a minus sign, so that `_` is written for it.
    `whole` is the range of the link or look-up that it is part of, and `steps` lead to its value in a YAML file.
    """

    named: Named
    file: str
    start: int
    end: int
    text: str
    kinds: frozenset[str] = frozenset()
    is_in_formula: bool = False
    whole: tuple[int, int] | None = None
    steps: Steps = ()
    parts: frozenset[int] = frozenset()

    def spelling(self, name: str) -> str:
        return name.replace("-", "_") if self.is_in_formula else name

    def names(self, name: str) -> bool:
        return self.text.lower() in (name, self.spelling(name))


@dataclass(frozen=True)
class Passage:
    """Some of a file's text, which starts at `offset`."""

    drafts: Drafts
    file: str
    text: str
    offset: int = 0
    steps: Steps = ()

    def part(self, start: int, end: int) -> "Passage":
        return replace(self, text=self.text[start:end], offset=self.offset + start)

    def group(self, found: re.Match[str], name: int | str = 0) -> "Passage":
        return self.part(*found.span(name))

    @property
    def range(self) -> tuple[int, int]:
        return self.offset, self.offset + len(self.text)

    @property
    def bare(self) -> "Passage":
        """Without the spaces and quote marks round it."""
        start = len(self.text) - len(self.text.lstrip(" \"'"))
        return self.part(start, max(start, len(self.text.rstrip(" \"'\r\n"))))

    def mention(self, named: Named, kinds: Iterable[str] = ()) -> Mention:
        bare = self.bare
        return Mention(named, self.file, *bare.range, bare.text, frozenset(kinds), steps=self.steps)

    def target(self, named: Named, kinds: Iterable[str] = ()) -> Iterator[Mention]:
        """The mentions in an id that may have its kind before it, as in `move.parry`."""
        bare = self.bare
        yield bare.mention(named, kinds)
        prefix, dot, _ = bare.text.partition(".")
        if dot and prefix.lower() in self.drafts.kinds:
            yield bare.part(0, len(prefix)).mention("kind")

    def path(self, starts: Sequence[Field], is_in_formula: bool = False) -> tuple[list[Mention], list[Field]]:
        """The mentions in a path such as `faction.colour`, and the fields that it may end at."""
        found, fields = [], list(starts)
        for step in re.finditer(r"\w[\w-]*", self.text):
            if not step[0].isdecimal():
                mention = replace(self.group(step).mention("field"), is_in_formula=is_in_formula)
                items = [one.of or one for one in fields]
                owned = {
                    kind: field
                    for kind in linked_kinds(self.drafts, items)
                    for name, field in self.drafts.kinds[kind].kind.fields.items()
                    if mention.names(name)
                }
                found += [replace(mention, kinds=frozenset(owned))] if owned else []
                parts = [part for one in items for part in one.fields if mention.names(part.name)]
                found += [replace(mention, named="part", parts=frozenset(map(id, parts)))] if parts else []
                fields = [*owned.values(), *parts]
        return found, fields


def entries_of(kinds: Iterable[str]) -> list[Field]:
    """Where a path starts when it is about an entry of one of these kinds."""
    return [REF.field("", kind=kind) for kind in kinds]


def parts_of(fields: Iterable[Field]) -> list[Field]:
    """Where a path starts when its first step is one of these parts."""
    return [RECORD.field("", fields=tuple(fields))]


def declarations(drafts: Drafts, steps: Sequence[str]) -> list[Field]:
    """The fields on the way down some keys of kinds.yaml, such as `hero, fields, gear, of, fields, weight`."""
    found: list[Field] = []
    kind = drafts.kinds.get(steps[0])
    inside, rest = list(kind.kind.fields.values()) if kind else [], list(steps[1:])
    while True:
        match rest:
            case ["fields", name, *rest] if part := next((one for one in inside if one.name == name), None):
                found.append(part)
            case ["of", *rest] if found and found[-1].of:
                found.append(found[-1].of)
            case _:
                return found
        inside = list(found[-1].fields)


def field_steps(drafts: Drafts) -> dict[int, PartSteps]:
    """The steps to every field and part, by its `id()`."""

    def inside(field: Field, steps: PartSteps) -> Iterator[tuple[int, PartSteps]]:
        if field.name:
            yield id(field), steps
        if field.of:
            yield from inside(field.of, (*steps, "of"))
        for part in field.fields:
            yield from inside(part, (*steps, "fields", part.name))

    fields = ((kind, field) for kind, draft in drafts.kinds.items() for field in draft.kind.fields.values())
    return dict(found for kind, field in fields for found in inside(field, (kind, "fields", field.name)))


def fields_at(drafts: Drafts, path: str, starts: Sequence[Field]) -> list[Field]:
    """The fields that a path may end at."""
    return Passage(drafts, "", path).path(starts)[1]


def linked_kinds(drafts: Drafts, fields: Iterable[Field]) -> list[str]:
    """The kinds of entry that the `ref` fields among these can name."""
    refs = [one.of or one for one in fields if (one.of or one).traits.is_link]
    return [kind for kind in drafts.kinds if any(one.kind in ("", kind) for one in refs)]
