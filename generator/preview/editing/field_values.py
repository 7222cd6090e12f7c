"""Finds, renames and removes the values that entries have for a field, in their own files."""

import re
from collections.abc import Sequence
from functools import partial

from generator.diagnostics import Problem, counted
from generator.load.content.kinds import label_for
from generator.load.tabular.paths import simplified
from generator.preview.editing import yaml_edits
from generator.preview.editing.drafts import Drafts
from generator.preview.editing.entries import EntryInFile, InList, InNote, InSheet, entry_source, sheets_of
from generator.preview.editing.layout_edits import Keys
from generator.preview.editing.revision import Revision
from generator.preview.editing.secrecy import (
    field_keys,
)
from generator.preview.editing.values import Steps, record_at, texts_at, typed

_FEW = 5
RELABEL = "Change its Printed label instead: that is all that readers see."


def declaration(drafts: Drafts, kind: str, name: str) -> Keys:
    """A field's keys in kinds.yaml, where a lone word is its type."""
    if name not in record_at(drafts.typed("kinds"), (kind, "fields")):
        raise Problem(f"there is no field `{name}` now", "It may have been renamed or removed.")
    return field_keys(drafts, (kind, "fields", name))


def holders(drafts: Drafts, kind: str, name: str) -> list[EntryInFile]:
    """The entries that have a value for a field."""
    sources = (
        entry_source(drafts, kind, entry) for entry, fields in drafts.entries[kind].items() if name in fields.nodes
    )
    return [source for source in sources if typed(source.fields.nodes[name])]


def distinct_values(drafts: Drafts, kind: str, name: str) -> list[str]:
    """The different short texts that a field has, which could be its choices."""
    texts = (text for source in holders(drafts, kind, name) for text in texts_at(source.values[name], ()))
    return list({text.lower(): text for text in texts if not re.search(r"\n|.{60}", text)}.values())


def some(names: Sequence[str]) -> str:
    """The first few names in quotes, and how many more there are."""
    more = f" and {len(names) - _FEW:,} more" if len(names) > _FEW else ""
    return ", ".join(f"“{name}”" for name in names[:_FEW]) + more


def check_other_fields(before: Drafts, after: Drafts, kind: str, changed: set[str]) -> None:
    """Refuses a change that would make a column fill another field, as a heading such as `Type` or `Effect` can."""
    for old, new in zip(before.entries[kind].values(), after.entries[kind].values(), strict=False):
        if moved := (old.nodes.keys() ^ new.nodes.keys()) - changed:
            hint = "First rename that column under Write, or choose another name."
            raise Problem(f"this would change which column gives the cards their `{min(moved)}`", hint)


def is_mapped(drafts: Drafts, kind: str, name: str) -> bool:
    source = drafts.kinds[kind].source
    return bool(source) and any(key.partition(".")[0] == name for key in (source.mapped if source else ()))


def _columns(headings: InSheet, name: str) -> dict[int, str]:
    """The numbers of a field's columns, each with its part's name after a dot if the field is a record."""
    declared = headings.draft.kind.fields.get(name)
    endings = ("", *(f".{part.name}" for part in (declared.fields if declared else ())))
    return {column: ending for ending in endings if (column := headings.column(name + ending))}


def keys_by_file(drafts: Drafts, kind: str, name: str, hint: str, is_needed: bool) -> dict[str, list[Steps]]:
    """The steps to a field's values in each YAML or JSON file. `is_needed` if no other file may keep the field."""
    found: dict[str, list[Steps]] = {}
    for entry, fields in drafts.entries[kind].items():
        if name in fields.nodes:
            source = entry_source(drafts, kind, entry)
            if isinstance(source, InList) and (steps := source.steps(name)):
                found.setdefault(source.file, []).append(steps)
            elif not isinstance(source, InSheet) and (is_needed or isinstance(source, InNote)):
                raise Problem(f"{source.file} has `{name}` in it, and the studio cannot write that file", hint)
    return found


def rename_values(revision: Revision, kind: str, name: str, new: str) -> None:
    drafts = revision.drafts
    if is_mapped(drafts, kind, name):  # Its key in `source.map` is a mention, and the file's own names stay.
        return
    for file, several in keys_by_file(drafts, kind, name, RELABEL, is_needed=True).items():
        is_json = file.lower().endswith(".json")
        revision.edit(file, partial(yaml_edits.with_keys_renamed, several=several, name=new, is_json=is_json))
    for headings in sheets_of(drafts, kind):
        columns = _columns(headings, name)
        others = (one.text for one in headings.table.columns if one.place.column not in columns)
        if simplified(new) in map(simplified, others):
            raise Problem(f"{headings.file} has a column `{new}` already", "Choose another name.")
        revision.edit(headings.file, partial(_with_headings, headings, columns, new))


def _with_headings(headings: InSheet, columns: dict[int, str], new: str, text: str) -> str:
    sheet, line = headings.sheet(text), headings.fields.place.line
    for column, ending in columns.items():
        is_capital = sheet.cells(line)[column - 1][:1].isupper()
        sheet = sheet.with_cell(line, column, (label_for(new) if is_capital else new) + ending)
    return sheet.text


def remove_values(revision: Revision, kind: str, name: str) -> None:
    drafts = revision.drafts
    if having := holders(drafts, kind, name):
        names = some([source.name for source in having])
        revision.effects.insert(0, f"Its value is lost from {counted(len(having), 'card')}: {names}.")
    if is_mapped(drafts, kind, name):
        return
    hint = "Take it out of that file first."
    for file, several in keys_by_file(drafts, kind, name, hint, is_needed=False).items():
        is_json = file.lower().endswith(".json")
        revision.edit(file, partial(yaml_edits.with_keys_removed, several=several, is_json=is_json))
    for headings in sheets_of(drafts, kind):
        revision.edit(headings.file, partial(_without_columns, headings, _columns(headings, name)))


def _without_columns(headings: InSheet, columns: dict[int, str], text: str) -> str:
    sheet = headings.sheet(text)
    for column in sorted(columns, reverse=True):
        sheet = sheet.without_column(sheet.lines_from(headings.fields.place.line), column)
    return sheet.text
