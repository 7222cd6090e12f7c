"""Works out whose fields the `each` and `from` of a sheet's panel name."""

from collections.abc import Sequence

from generator.model.entries import Field
from generator.preview.editing.drafts import Drafts
from generator.preview.editing.mentions import Passage, declarations, entries_of, field_steps, fields_at
from generator.preview.editing.usage import listed_kinds
from generator.preview.editing.values import Typed, record_at, texts_at, value_at


def sheet_starts(passage: Passage, is_each: bool) -> list[Field]:
    """Where the path in this text of prints.yaml starts.

    On a filled sheet, that is the entry, or for a `from` the items of its panel's `each`. A field that is only ever
    blank has no entry, and the site finds what its `from` names in any kind or record. The one that has the most of
    the row's names is taken, and the sheet's own kind and lists come first.
    """
    drafts, steps, prints = passage.drafts, passage.steps, passage.drafts.typed("prints")
    around = [record_at(prints, steps[:end]) for end in range(2, len(steps))]
    each = next((str(keys["each"]) for keys in around if keys.get("each")), "")
    filled = entries_of(listed_kinds(drafts, steps[:2]))
    entry = filled or _best(drafts, [each], entries_of(drafts.kinds))
    if is_each:
        return entry
    if each and (items := fields_at(drafts, each, entry)):
        return items
    if filled and not any(str(keys.get("only")).lower() == "blank" for keys in around):
        return filled
    anywhere = [*filled, *_lists(drafts, around[0], filled), *entries_of(drafts.kinds), *_records(drafts)]
    row = next((steps[: at + 2] for at, step in enumerate(steps) if at > 1 and str(step).lower() == "rows"), ())
    fitting = [start for start in anywhere if passage.path([start])[0]]
    return _best(drafts, _texts_under(value_at(prints, row), "from"), fitting)


def _best(drafts: Drafts, paths: Sequence[str], starts: Sequence[Field]) -> list[Field]:
    """The first of the `starts` from which the most `paths` lead to a field, as a list of one or none."""
    return sorted(starts, key=lambda start: -sum(bool(fields_at(drafts, path, [start])) for path in paths))[:1]


def _lists(drafts: Drafts, sheet: Typed, filled: Sequence[Field]) -> list[Field]:
    return [field for each in _texts_under(sheet, "each") for field in fields_at(drafts, each, filled)]


def _records(drafts: Drafts) -> list[Field]:
    fields = (declarations(drafts, steps)[-1] for steps in field_steps(drafts).values())
    return [field for field in fields if (field.of or field).fields]


def _texts_under(value: Typed, key: str) -> list[str]:
    """The texts of every such key, at any depth."""
    parts = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return [*texts_at(value, (key,)), *(text for part in parts for text in _texts_under(part, key))]
