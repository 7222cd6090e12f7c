"""Warnings about the values of a JSON or YAML file that its kind's `source` puts in no field."""

from dataclasses import replace

from generator.diagnostics import Report, counted
from generator.load.tabular.columns import looks_private
from generator.load.tabular.paths import quoted
from generator.load.tabular.unread import UnreadKey

_MOST_WARNINGS = 60


def warn_of_unread(in_entries: list[UnreadKey], beside_root: list[UnreadKey], report: Report) -> None:
    """One warning for each key. It shows neither the value nor its line, since either may be a secret."""
    warnings = [
        *((key, f"in {counted(len(key.records), 'entry', 'entries')}", _how_to_print(key.path)) for key in in_entries),
        *((key, "outside `root`", "If it holds entries, give them a file of their own.") for key in beside_root),
    ]
    for number, (key, where, advice) in enumerate(warnings[:_MOST_WARNINGS], 1):
        message = f"`{key.path}` is not used: {counted(len(key.values), 'value')} {where}"
        if number == _MOST_WARNINGS and (others := warnings[number:]):
            message += f". Nor are {', '.join(f'`{other.path}`' for other, _, _ in others[:500])}"
        hint = f"{advice} To leave it out, list it under the kind's `source`: `ignore: [{quoted(key.path)}]`."
        report.warning(message, replace(key.values[0].place, source=""), hint)


def _how_to_print(path: str) -> str:
    if any(map(looks_private, path.split("."))):
        return "It looks private. If it says who may see an entry, `map` the field `audience` to it."
    return f"To print it, give the kind a `prose` field for it, and `map` that field to `{path}`."
