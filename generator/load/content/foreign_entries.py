"""One error for a file that was written for another program, with a `source` to paste, in place of hundreds."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property

from generator.diagnostics import Diagnostic, Place, closest, counted
from generator.load import limits
from generator.load.content.field_types.plain import TEXT
from generator.load.content.kinds import KindDraft
from generator.load.content.source import EntrySource
from generator.load.fields.shapes import ID
from generator.load.files.nodes import Mapping, Node, Scalar, Sequence
from generator.load.repeats import MANY
from generator.load.tabular.columns import USUAL, looks_private
from generator.load.tabular.paths import is_nothing, paths_in, quoted, simplified, texts_in
from generator.load.tabular.records import as_line, as_text, is_for_programs, is_program_key
from generator.model.entries import Field

_NAMED = 12
_MOST_IGNORED = 60
_NAMES = ("name", "title", "label", "text", "value")
_IDS = ("id", "slug", "index", "key")


@dataclass(eq=False)
class Survey:
    """Counts the ways in which a kind's entries do not fit it.

    `root` is where the entries were found, if the file wraps them and the kind does not say so. `strays` counts the
    keys that no field takes, and `cures` has the path to suggest for each field.
    """

    draft: KindDraft
    root: str = ""
    faults: Counter[str] = field(default_factory=Counter)
    strays: Counter[str] = field(default_factory=Counter)
    cures: dict[str, str] = field(default_factory=dict)
    places: list[Place] = field(default_factory=list)
    is_foreign: bool = False

    def diagnostic(
        self, entries: list[tuple[Scalar | None, Mapping]], files: list[Mapping], records: list[Mapping]
    ) -> Diagnostic | None:
        """None if there are so few faults that each is better shown at its own place.

        `records` are the entries as they stand in the `files`.
        """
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
            "error",
            f"{message}: {'; '.join(said)}",
            (self.places or [entries[0][1].place])[0],
            self._hint(files, records),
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
            whole, part = self._path(declared.name, typed), _best_part(declared, [value])
            if _is_better_whole(declared, value, part):
                self.cures[declared.name] = whole
            else:
                self.cures.setdefault(declared.name, f"{whole}.{part}")
            self.is_foreign |= is_json
            return f"`{typed}` holds keys and values"
        is_words = declared.traits.is_prose or declared.traits.is_free_text
        if isinstance(value, Mapping) or not is_words or self.draft.source:
            return ""
        self.cures.setdefault(declared.name, typed)
        # In YAML, a list in brackets is more likely text that needs quotes.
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
        inside = [path for path in inside if not any(map(looks_private, path.split(".")))]
        if path := _first(usual, inside):
            # The text of a named passage comes with its name.
            outer = path.rpartition(".")[0]
            return outer if name == "text" and f"{outer}.name" in inside else path
        near = closest(name, self.strays, 0.7) or ""
        declared = self.draft.kind.fields.get(name, TEXT.field(name))
        records = [value for key, (_, value) in values if key == near and texts_in(value) is None]
        if not records or (declared.of or declared).fields:
            return near
        part = _best_part(declared, records)
        return near if any(_is_better_whole(declared, one, part) for one in records) else f"{near}.{part}"

    def _hint(self, files: list[Mapping], records: list[Mapping]) -> str:
        """A `source` to paste. It ignores only ids and addresses: whatever else it leaves out will get a warning."""
        source = self.draft.source
        mapped = {name: [path.text for path in paths] for name, paths in (source.mapped if source else {}).items()}
        mapped |= {name: [] if path == "null" else [path] for name, path in self.cures.items()}
        trial = self._source_with(mapped)
        made = [trial.entry(record) for record in records]
        unread = [(key, False) for key in trial.unread(records, made)]
        unread += [(key, True) for key in trial.unread(files, records)] if self.root or trial.root else []
        ignored = [key.path for key, is_beside_root in unread if is_for_programs(key, is_beside_root)]
        warned = [key.path for key, _ in unread if key.path not in ignored]
        root = self.root or (source.root.text if source and source.root else "")
        lines = [f"root: {quoted(root)}"] if root else []
        if mapped:
            lines += ["map:", *(f"  {name}: {_typed(paths)}" for name, paths in mapped.items())]
        if ignored := [*trial.ignored, *ignored[:_MOST_IGNORED]]:
            lines.append(f"ignore: [{', '.join(map(quoted, ignored))}]")
        note = f"  # No field takes {', '.join(map(quoted, warned[:_NAMED]))}" if warned else ""
        lines.append(f"others: {trial.others}{note}{', …' if warned[_NAMED:] else ''}")
        verb = "make this the `source`" if source else "add these lines"
        ending = ", with the path to each value for PATH" if "PATH" in self.cures.values() else ""
        lead = f"To read the entries as they are, {verb} under `{self.draft.kind.id}:` in kinds.yaml{ending}:"
        return "\n".join((lead, "  source:", *(f"    {line}" for line in lines)))

    def _source_with(self, mapped: dict[str, list[str]]) -> EntrySource:
        """The `source` that the hint will give, to try on the records and see what it leaves out."""
        draft = self.draft
        source = draft.source or EntrySource.of(draft.kind.fields, draft.shape.keys, limits.Allowances().copied)
        paths = {name: tuple(Scalar(path, Place("")) for path in several) for name, several in mapped.items()}
        return replace(source, mapped=paths, others=source.others or "warn", copied=limits.Allowances().copied)


def _best_part(declared: Field, records: list[Node]) -> str:
    """The path inside the records that best suits a field: to a number, to an id for a ref, or else to a name."""
    traits = (declared.of or declared).traits
    found = [(path, value) for record in records for path, value in paths_in(record) if path]
    numbers = [path for path, value in found if traits.is_number and value.text.lstrip("+-").isdecimal()]
    inside = numbers or [path for path, _ in found]
    part = _first((*_IDS, *_NAMES) if traits.is_link else (*_NAMES, *_IDS), inside) or inside[0]
    takes_several = declared.of or traits.is_prose or traits.is_free_text
    return f"1.{part}" if not takes_several and all(isinstance(one, Sequence) for one in records) else part


def _is_better_whole(declared: Field, value: Node, part: str) -> bool:
    """Whether the field can print all of a record, where the path `part` would lose some of its words."""
    others = (path for path, _ in paths_in(value) if path != part and not is_program_key(path))
    if is_nothing(value) or not any(others):
        return False
    item = declared.of or declared
    if item.traits.is_prose:
        return as_text(value) is not None
    return item.traits.is_free_text and item.name != "name" and as_line(value) is not None


def _position(place: Place) -> tuple[int, int]:
    return place.line, place.column


def _first(wanted: tuple[str, ...], paths: list[str]) -> str:
    """The shortest path that ends in the first of the wanted keys."""
    by_end = {simplified(path.rpartition(".")[2]): path for path in sorted(paths, key=lambda path: -path.count("."))}
    return next((by_end[key] for key in wanted if key in by_end), "")


def _typed(paths: list[str]) -> str:
    return quoted(paths[0]) if len(paths) == 1 else f"[{', '.join(map(quoted, paths))}]" if paths else "null"
