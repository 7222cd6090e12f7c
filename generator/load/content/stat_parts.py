"""A kind's `stats`: which fields each part of its stat block shows."""

from collections.abc import Container, Mapping

from generator.load import limits
from generator.load.context import Context
from generator.load.fields.scalars import Id
from generator.load.fields.shapes import Fields, Key, ListOf, Record
from generator.model.entries import Field
from generator.model.facts import StatPart

_FIELDS = ListOf(Id(), least=1)
STATS = ListOf(
    Record(
        {
            "line": Key(_FIELDS, "Fields in one italic line, without their labels."),
            "table": Key(_FIELDS, "Fields in one row, under their labels."),
            "facts": Key(_FIELDS, "Fields on a line each, after their labels."),
            "section": Key(_FIELDS, "A field under its label as a heading."),
        }
    ),
    most=limits.STAT_PARTS,
)


def read_stat_parts(
    given: tuple[Fields, ...], fields: Mapping[str, Field], broken: Container[str], context: Context
) -> tuple[StatPart, ...]:
    """`broken` are the fields whose declarations have errors already."""
    seen: set[str] = set()
    for part in given:
        if len(part) != 1 and not part.failed:
            hint = "Start each part with a dash, as in `- facts: [armour, speed]`."
            context.report.error("a part of `stats` is one `line`, `table`, `facts` or `section`", part.place, hint)
        for style, names in part.items():
            for index, name in enumerate(names):
                place = part.item_at(style, index)
                if name in broken:
                    continue
                if name not in fields:
                    context.report.error(f"there is no field `{name}`", place, context.suggest(name, fields))
                elif fields[name].secret:
                    hint = "Put it on a slip or a sheet, or give it `secret: false`."
                    context.report.error(f"`{name}` is secret, so it cannot be in a stat block", place, hint)
                elif name in seen:
                    context.report.error(f"`{name}` is in this stat block twice", place, "Keep one.")
                seen.add(name)
    return tuple(StatPart(style, names) for part in given for style, names in part.items())
