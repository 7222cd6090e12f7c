"""Entries that were written for another program go wrong by the hundred. This says so once, with the cure."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from generator.diagnostics import Diagnostic, Place, closest, counted
from generator.load.content.field_types.plain import TEXT
from generator.load.content.kinds import KindDraft
from generator.load.fields.shapes import ID
from generator.load.files.nodes import Mapping, Node, Scalar, Sequence
from generator.load.repeats import MANY
from generator.load.tabular.columns import USUAL
from generator.load.tabular.paths import is_nothing, paths_in, simplified, texts_in
from generator.load.tabular.records import as_text
from generator.model.entries import Field

_NAMED = 12
_NAMES = ("name", "title", "label", "text", "value")
_IDS = ("id", "slug", "index", "key")


@dataclass(eq=False)
class Survey:
    """`root` is where the entries were found, in a file that wraps them without the kind's saying so."""

    draft: KindDraft
    root: str = ""
    faults: Counter[str] = field(default_factory=Counter)
    strays: Counter[str] = field(default_factory=Counter)
    cures: dict[str, str] = field(default_factory=dict)
    places: list[Place] = field(default_factory=list)
    is_foreign: bool = False

    def diagnostic(self, entries: list[tuple[Scalar | None, Mapping]]) -> Diagnostic | None:
        """None if there are so few faults that each is better shown at its own place."""
        given = {self.spellings.get(typed.strip().lower()) for _, entry in entries for typed in entry.pairs}
        absent = [name for name in self._wanted() if name not in given]
        lacking = [name for name in absent if self.draft.shape.keys[name].required]
        for key, entry in entries:
            if found := [*self._faults(key, entry), *((f"`{name}` is missing", entry.place) for name in lacking)]:
                self.faults.update(fault for fault, _ in found if fault)
                self.places.append(found[0][1] if self.places else min((place for _, place in found), key=_position))
        if not (self.root or self.is_foreign or len(self.places) >= MANY):
            return None
        for name in absent:
            if (path := self._guess(name, entries)) or name in lacking:
                self.cures[name] = path or "PATH"
        said = [f"{fault} ({count:,})" for fault, count in self.faults.most_common(_NAMED)]
        if self.strays:
            more = f" and {len(self.strays) - _NAMED} more" if len(self.strays) > _NAMED else ""
            said.append(f"no field takes {', '.join(f'`{key}`' for key in list(self.strays)[:_NAMED])}{more}")
        if self.root:
            said.insert(0, f"the file wraps them in `{self.root}`")
        count = len(entries) if self.root else len(self.places)
        message = f"{counted(count, 'entry does', 'entries do')} not fit the kind `{self.draft.kind.id}`"
        return Diagnostic(
            "error", f"{message}: {'; '.join(said)}", (self.places or [entries[0][1].place])[0], self._hint()
        )

    @cached_property
    def spellings(self) -> dict[str, str]:
        return {name: name for name in self.draft.shape.keys} | {"color": "colour", "license": "licence"}

    def _wanted(self) -> list[str]:
        mapped = self.draft.source.mapped if self.draft.source else {}
        own = [name for name, one in self.draft.kind.fields.items() if one.label and name in self.draft.shape.keys]
        required = [name for name, key in self.draft.shape.keys.items() if key.required]
        return [name for name in dict.fromkeys(("name", "text", *required, *own)) if name not in mapped]

    def _faults(self, key: Scalar | None, entry: Mapping) -> Iterator[tuple[str, Place]]:
        if key and not re.fullmatch(ID, key.text.strip()):
            yield "the id has characters that ours cannot", key.place
        for typed, (key, value) in entry.pairs.items():
            name = typed if typed in self.draft.shape.keys else self.spellings.get(typed.strip().lower())
            if name is None:
                self.strays[typed] += 1
                yield "", key.place
            elif name == "image" and isinstance(value, Scalar) and re.match(r"https?:|/", value.text):
                self.cures[name] = "null"
                yield "`image` is an address, not a file in the game's folder", value.place
            elif fault := self._shape_fault(self.draft.kind.fields.get(name, TEXT.field(name)), typed, value):
                yield fault, value.place

    def _shape_fault(self, declared: Field, typed: str, value: Node) -> str:
        item = declared.of or declared
        if item.fields or item.of or declared.name in self.draft.broken or not isinstance(value, Mapping | Sequence):
            return ""
        is_json = value.place.file.lower().endswith(".json")
        is_writable = (
            declared.traits.is_prose and isinstance(value, Sequence) and not is_nothing(value) and as_text(value)
        )
        if texts_in(value) is None and not is_writable:
            inside = [path for path, _ in paths_in(value) if path]
            best = (*_IDS, *_NAMES) if item.traits.is_link else (*_NAMES, *_IDS)
            self.cures.setdefault(
                declared.name, f"{self._path(declared.name, typed)}.{_first(best, inside) or inside[0]}"
            )
            self.is_foreign |= is_json
            return f"`{typed}` holds keys and values"
        is_words = declared.traits.is_prose or declared.traits.is_free_text
        if isinstance(value, Mapping) or not is_words or self.draft.source:
            return ""
        self.cures.setdefault(declared.name, typed)
        # In YAML, text that starts with a bracket is a slip of the pen.
        self.is_foreign |= is_json or value.place.source[value.place.column - 1 :].startswith("-")
        return f"`{typed}` is a list"

    def _path(self, name: str, typed: str) -> str:
        several = self.draft.source.mapped.get(name) if self.draft.source else None
        return several[0].text if several else typed

    def _guess(self, name: str, entries: list[tuple[Scalar | None, Mapping]]) -> str:
        """The path that most likely holds a field which no entry has."""
        values = [pair for _, entry in entries[:200] for pair in entry.pairs.items() if pair[0] in self.strays]
        inside = list(dict.fromkeys(path for key, (_, value) in values for path, _ in paths_in(value, key)))
        usual = (*USUAL.get(name, (simplified(name),)), *(("entries", "lines") if name == "text" else ()))
        if path := _first(usual, inside):
            return path
        near = closest(name, self.strays, 0.7) or ""
        below = [path.partition(".")[2] for path in inside if path.startswith(f"{near}.")]
        return f"{near}.{_first((*_NAMES, *_IDS), below) or below[0]}" if below else near

    def _hint(self) -> str:
        source = self.draft.source
        mapped = {name: [path.text for path in paths] for name, paths in (source.mapped if source else {}).items()}
        mapped |= {name: [] if path == "null" else [path] for name, path in self.cures.items()}
        used = {path.partition(".")[0] for paths in mapped.values() for path in paths}
        root = self.root or (source.root.text if source and source.root else "")
        lines = [f"root: {_quoted(root)}"] if root else []
        if mapped:
            lines += ["map:", *(f"  {name}: {_typed(paths)}" for name, paths in mapped.items())]
        if self.strays.keys() - used or not lines or (source and source.ignores_others):
            lines.append("others: ignore")
        verb = "make this the `source`" if source else "add these lines"
        ending = ", with the path to each value for PATH" if "PATH" in self.cures.values() else ""
        lead = f"To read the entries as they are, {verb} under `{self.draft.kind.id}:` in kinds.yaml{ending}:"
        return "\n".join((lead, "  source:", *(f"    {line}" for line in lines)))


def _position(place: Place) -> tuple[int, int]:
    return place.line, place.column


def _first(wanted: tuple[str, ...], paths: list[str]) -> str:
    """The shortest path that ends in the first of the wanted keys."""
    by_end = {simplified(path.rpartition(".")[2]): path for path in sorted(paths, key=lambda path: -path.count("."))}
    return next((by_end[key] for key in wanted if key in by_end), "")


def _quoted(path: str) -> str:
    return path if re.fullmatch(r"\w[\w .-]*", path) else json.dumps(path, ensure_ascii=False)


def _typed(paths: list[str]) -> str:
    return _quoted(paths[0]) if len(paths) == 1 else f"[{', '.join(map(_quoted, paths))}]" if paths else "null"
