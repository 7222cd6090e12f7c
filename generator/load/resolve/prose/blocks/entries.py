"""The `entries` block: some or all of a kind's entries."""

from collections.abc import Iterator

from generator.diagnostics import AlreadyReported, Problem, suggest
from generator.load.content.kinds import STYLES
from generator.load.fields.conditions import Condition, FieldPath
from generator.load.fields.scalars import Choice, Id, Text
from generator.load.fields.shapes import Fields, Key, ListOf, Record
from generator.load.resolve.catalogue import Catalogue
from generator.load.resolve.prose.blocks.base import BlockType, Fenced
from generator.model.entries import EntriesBlock

_KEYS = Record(
    {
        "kind": Key(Id(), "The kind to list.", required=True),
        "ids": Key(ListOf(Id())),
        "tags": Key(ListOf(Text())),
        "where": Key(Condition(), "Only entries whose fields pass this test."),
        "sort": Key(ListOf(FieldPath()), "Fields to order by."),
        "style": Key(Choice(STYLES)),
        "fields": Key(ListOf(Id())),
    },
    shorthand="kind",
)


def _make(block: Fenced) -> EntriesBlock:
    given, catalogue = block.keys(), block.catalogue
    draft = catalogue.draft(given["kind"], given.at("kind"))
    kind = draft.kind
    catalogue.guard.check_kind(kind.id, given.at("kind"))
    ids = list(_ids(given, catalogue)) if "ids" in given else list(catalogue.read[kind.id])
    keys = catalogue.tagged([(kind.id, name) for name in ids], given)
    if catalogue.select:
        keys = catalogue.select(keys, given, "block")
    for number, name in enumerate(given.get("fields", ())):
        if name in draft.broken:
            raise AlreadyReported
        if name not in kind.fields or kind.fields[name].secret:
            hint = suggest(name, kind.listed_fields)
            raise Problem(f"a {kind.id} has no field `{name}` to show", hint, given.item_at("fields", number))
    names = [name for name in given.get("fields", kind.listed_fields) if name != "name"]
    entries = tuple(catalogue.entry(*key, only=names, asked_for=given.get("fields", ())) for key in keys)
    fields = tuple(kind.fields[name] for name in names if any(name in entry.facts for entry in entries))
    style = given.get("style", kind.style)
    shows = "subtitle" not in names and (style == "list" or "fields" not in given)
    return EntriesBlock(
        kind_name=kind.name, entries=entries, fields=fields, style=style, shows_subtitles=shows, stats=kind.stats
    )


def _ids(given: Fields, catalogue: Catalogue) -> Iterator[str]:
    for number, name in enumerate(given["ids"]):
        with catalogue.context.report.catching(given.item_at("ids", number)):
            catalogue.guard.check(target := catalogue.index.find(name, kind=given["kind"]))
            yield target.id


ENTRIES = BlockType("entries", _make, _KEYS)
