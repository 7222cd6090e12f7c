"""A kind's entries as the rows of a table."""

from collections.abc import Mapping

from generator.diagnostics import Problem
from generator.preview.editing import forms
from generator.preview.editing.drafts import Drafts
from generator.preview.editing.entries import EntryInFile, entry_source
from generator.preview.editing.handles import Handles
from generator.preview.snapshots import Snapshot, Snapshots
from generator.preview.studio.cards import choices, entry_controls
from generator.preview.studio.notes import View


def cell_texts(source: EntryInFile) -> dict[str, str]:
    keys = source.draft.shape.keys
    return {key: text for key, value in source.values.items() if (text := forms.as_cell(value, keys[key].shape))}


def table_rows(drafts: Drafts, kind: str, handles: Handles) -> list[View]:
    """Each entry's cells. `fixed` names those that cannot be changed here, and `why` may say why."""
    rows, keys = [], drafts.kinds[kind].shape.keys
    for name, handle in handles.by_id(drafts, kind).items():
        source = entry_source(drafts, kind, name)
        fixed = [key for key in keys if not source.can_change(key)] if source.fixed or source.mapped else []
        rows.append({"id": handle, "cells": cell_texts(source), "fixed": fixed, "why": source.fixed})
    return rows


def table_view(snapshots: Snapshots, snapshot: Snapshot, query: Mapping[str, str]) -> View:
    drafts, kind = snapshot.drafts, query.get("kind", "")
    if kind not in drafts.entries:
        raise Problem(f"there is no kind `{kind}`", "It may have been renamed, or kinds.yaml may have a mistake.")
    draft = drafts.kinds[kind]
    return {
        "name": draft.kind.name,
        "plural": draft.kind.plural,
        "columns": entry_controls(drafts, kind),
        "rows": table_rows(drafts, kind, snapshot.handles),
        "choices": choices(drafts),
    }
