"""The cards page when secrets are withheld. It is made from the players' copy of the game, and never from the files."""

from collections.abc import Mapping

from generator.diagnostics import Problem
from generator.load.content.kinds import label_for
from generator.model.entries import Field
from generator.preview.snapshots import Snapshot, Snapshots
from generator.preview.studio.notes import View


def kind_view(snapshots: Snapshots, snapshot: Snapshot, query: Mapping[str, str]) -> View:
    if not snapshot.game or not (kind := snapshot.game.kinds.get(query.get("kind", ""))):
        raise Problem("there is no such kind", "It may have been renamed, or the game may have an error.")
    entries = snapshot.game.entries.get(kind.id, {})
    entry = entries.get(query.get("entry") or next(iter(entries), ""))
    values = {name: fact.prose.plain for name, fact in entry.facts.items()} if entry else {}
    return {
        "name": kind.name,
        "plural": kind.plural,
        "controls": [_control(kind.fields[name]) for name in values],
        "entries": [
            {"id": one.id, "name": one.name, "copies": one.copies, "icon": one.icon, "colour": one.colour}
            for one in entries.values()
        ],
        "choices": {"pictures": [], "entries": {}},
        "entry": entry and {"id": entry.id, "values": values, "place": "", "fixed": "", "fixedAt": {}},
    }


def _control(field: Field) -> View:
    return {
        "type": "prose" if field.traits.is_prose else "text",
        "name": field.name,
        "label": field.label or label_for(field.name),
        "help": "",
        "required": False,
        "isRare": False,
    }
