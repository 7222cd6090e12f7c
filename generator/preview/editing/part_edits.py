"""Renames a part of a `record` field: in kinds.yaml, in the entries, and wherever it is named."""

from collections.abc import Iterator, Sequence
from functools import partial

from generator.diagnostics import Problem
from generator.load.content.kinds import label_for
from generator.load.tabular.paths import simplified
from generator.load.tabular.spreadsheets import read_list_file
from generator.model.entries import Field
from generator.preview.editing import yaml_edits
from generator.preview.editing.drafts import Drafts
from generator.preview.editing.entries import InSheet, sheets_of
from generator.preview.editing.field_edits import part_id
from generator.preview.editing.field_values import RELABEL, keys_by_file
from generator.preview.editing.mentions import Mention, PartSteps, declarations, field_steps
from generator.preview.editing.revision import Revision
from generator.preview.editing.scanning import mentions
from generator.preview.editing.secrecy import NOW_SECRET, field_keys, gm_keys, is_secret_field, keep_field_secret
from generator.preview.editing.values import Steps, Typed, spelled, typed, value_at


def is_part(drafts: Drafts, steps: PartSteps) -> bool:
    return len(steps) > 3 and steps in field_steps(drafts).values()


def rename_part(revision: Revision, steps: PartSteps, label: str) -> str:
    """Renames a part, and any other kind's that shares a layout or a filter which names it. Gives its new id."""
    if not is_part(before := revision.drafts, steps):
        raise Problem("there is no such part now", "It may have been renamed or removed.")
    new = part_id(label)
    together, found = _named_together(before, steps) if new != steps[-1] else ([steps], [])
    revision.replace((mention, mention.spelling(new)) for mention in found)
    for one in together:
        if one != steps:
            plural = before.kinds[one[0]].kind.plural
            revision.effects.append(f"It is renamed in {plural} too, since a layout or a filter is for both.")
        if new != one[-1]:
            _rename_values(revision, one, new)
        _set_label(revision, one, new, label)
    defaults = [found for one in together for found in _in_defaults(before, one)]
    rename = partial(yaml_edits.with_keys_renamed, several=[*together, *defaults], name=new)
    revision.edit(before.yaml_name("kinds"), rename)
    after = revision.read_again()
    for one in together:
        if _values(after, (*one[:-1], new)) != _values(before, one):
            raise Problem(f"not every `{one[-1]}` could be renamed in its file", RELABEL)
        keep_field_secret(revision, before, one, (*one[:-1], new))
    return new


def _named_together(drafts: Drafts, steps: PartSteps) -> tuple[list[PartSteps], list[Mention]]:
    """The part, with those that some mention of it may also mean, and all their mentions."""
    every, parts = mentions(drafts), field_steps(drafts)
    wanted = {id(declarations(drafts, steps)[-1])}
    while True:
        found = [one for one in every if one.parts & wanted]
        if not (others := {part for one in found for part in one.parts if part in parts} - wanted):
            return sorted(parts[one] for one in wanted), found
        wanted |= others


def _set_label(revision: Revision, steps: PartSteps, new: str, label: str) -> None:
    drafts = revision.drafts
    keys = field_keys(drafts, steps)
    changes = gm_keys(drafts, steps[0], keys, label)
    if changes and not is_secret_field(drafts, steps):
        revision.effects.append(NOW_SECRET)
    if keys.get("label") or label_for(new) != label:
        changes["label"] = label
    if changes:
        revision.set("kinds", steps, keys | changes)


def _keys_in(value: Typed, way: Sequence[Field], start: Steps) -> Iterator[Steps]:
    """The steps to each key for the last of the `way`, in a `value` of its first, which is at `start`."""
    if not way[1:]:
        yield start
    elif way[0].of and isinstance(value, list):
        for number, item in enumerate(value):
            yield from _keys_in(item, way[1:], (*start, number))
    elif way[0].of:
        yield from _keys_in(value, way[1:], start)
    elif isinstance(value, dict) and (key := spelled(way[1].name, value)) in value:
        yield from _keys_in(value[key], way[1:], (*start, key))


def _values(drafts: Drafts, steps: PartSteps) -> list[list[Typed]]:
    """What each entry has for a part."""
    way = declarations(drafts, steps)
    wholes = (typed(fields.nodes.get(way[0].name)) for fields in drafts.entries[steps[0]].values())
    return [[value_at(whole, key) for key in _keys_in(whole, way, ())] for whole in wholes]


def _in_defaults(drafts: Drafts, steps: PartSteps) -> Iterator[Steps]:
    """The part's keys in the `default` of each field that it is inside."""
    way = declarations(drafts, steps)
    ends = {len(declarations(drafts, steps[:end])): end for end in range(len(steps), 2, -1)}
    for depth in range(1, len(way)):
        start = (*steps[: ends[depth]], "default")
        yield from _keys_in(value_at(drafts.typed("kinds"), start), way[depth - 1 :], start)


def _rename_values(revision: Revision, steps: PartSteps, new: str) -> None:
    drafts, kind = revision.drafts, steps[0]
    way = declarations(drafts, steps)
    if any(part.name == new for part in way[-2].fields):
        raise Problem(f"there is a part `{new}` already", "Choose another name.")
    path, source = ".".join(field.name for field in way if field.name), drafts.kinds[kind].source
    if source and path in source.mapped:  # Its key in `source.map` is a mention, and the file's own names stay.
        return
    for file, tops in keys_by_file(drafts, kind, way[0].name, RELABEL, is_needed=True).items():
        whole = typed(read_list_file(file, drafts.context()))
        several = [key for top in tops for key in _keys_in(value_at(whole, top), way, top)]
        is_json = file.lower().endswith(".json")
        revision.edit(file, partial(yaml_edits.with_keys_renamed, several=several, name=new, is_json=is_json))
    for headings in sheets_of(drafts, kind):
        if column := headings.column(path):
            heading = f"{way[0].name}.{new}"
            if simplified(heading) in (simplified(one.text) for one in headings.table.columns):
                raise Problem(f"{headings.file} has a column `{heading}` already", "Choose another name.")
            revision.edit(headings.file, partial(_with_heading, headings, column, heading))


def _with_heading(headings: InSheet, column: int, heading: str, text: str) -> str:
    return headings.sheet(text).with_cell(headings.fields.place.line, column, heading).text
