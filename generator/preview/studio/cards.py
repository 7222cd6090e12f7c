"""The card editor: a kind's entries, the form for one of them, and its faces."""

from collections.abc import Iterator, Mapping
from itertools import islice

from generator.diagnostics import Problem
from generator.load.fields.audience import AUDIENCE
from generator.load.fields.pictures import SUFFIXES
from generator.load.files.folder import Folder
from generator.model.designs import Design
from generator.outputs.context import BuildContext
from generator.pipeline.output_folder import MANIFEST
from generator.preview.editing import forms
from generator.preview.editing.drafts import Drafts
from generator.preview.editing.entries import EntryInFile, entry_source
from generator.preview.editing.scanning import lines_with
from generator.preview.editing.values import Typed
from generator.preview.proofs import FacePicture
from generator.preview.snapshots import Snapshot, Snapshots
from generator.preview.studio.faces import CloseUp, close_up, deck_holding, inline_picture, printed_card
from generator.preview.studio.notes import Notes, View, where
from generator.preview.studio.prints import figure_view

_MOST_PICTURES = 2_000
_MOST_LINES = 10


def shown_values(source: EntryInFile) -> dict[str, Typed]:
    keys = source.draft.shape.keys
    return {key: shown for key, value in source.values.items() if (shown := forms.shown(value, keys[key].shape))}


def choices(drafts: Drafts) -> View:
    """What controls can offer: the game's pictures, and its entries for a `ref`."""

    def pictures(folder: Folder, inside: str) -> Iterator[str]:
        for name in (f"{inside}/{child}".lstrip("/") for child in folder.names(inside)):
            if (path := folder.root / name).is_dir() and not path.is_symlink() and not (path / MANIFEST).exists():
                yield from pictures(folder, name)
            elif name.lower().endswith(SUFFIXES):
                yield name

    entries = {kind: {name: one.get("name", name) for name, one in own.items()} for kind, own in drafts.entries.items()}
    return {"pictures": list(islice(pictures(Folder(drafts.folder.path), ""), _MOST_PICTURES)), "entries": entries}


def entry_controls(drafts: Drafts, kind: str) -> list[View]:
    """A control for each key of a kind's entries: the usual ones and its own fields first."""
    draft = drafts.kinds[kind]
    own = [name for name in draft.kind.fields if draft.given and name in draft.given.get("fields", ())]
    used = {key for fields in drafts.entries.get(kind, {}).values() for key in fields}
    first = list(dict.fromkeys(("name", "subtitle", *own, "text", "icon", "image", "colour", "copies")))
    controls = {one["name"]: one for one in forms.controls(draft.shape, dict(draft.kind.fields))}
    if "audience" not in draft.kind.fields:
        controls["audience"] |= forms.control(AUDIENCE.shape)
    return [controls[key] | {"isRare": key not in (*first, *used)} for key in dict.fromkeys((*first, *controls))]


def kind_view(snapshots: Snapshots, snapshot: Snapshot, query: Mapping[str, str]) -> View:
    drafts, kind = snapshot.drafts, query.get("kind", "")
    if kind not in drafts.kinds:
        raise Problem(f"there is no kind `{kind}`", "It may have been renamed, or kinds.yaml may have a mistake.")
    draft, entries = drafts.kinds[kind], drafts.entries.get(kind, {})
    handles = snapshot.handles.by_id(drafts, kind)
    look = snapshot.game.kinds.get(kind, draft.kind) if snapshot.game else draft.kind
    view: View = {
        "name": draft.kind.name,
        "plural": draft.kind.plural,
        "controls": entry_controls(drafts, kind),
        "entries": [
            {"id": handles[name], "name": fields.get("name", name), "copies": fields.get("copies", 1)}
            | {"icon": fields.get("icon", look.icon), "colour": fields.get("colour", look.colour)}
            for name, fields in entries.items()
        ],
        "choices": choices(drafts),
        "entry": None,
    }
    name = snapshot.handles.entry_id(drafts, kind, query["entry"]) if query.get("entry") else next(iter(entries), "")
    if name in entries:
        source = entry_source(drafts, kind, name)
        nodes, fixed = source.fields.nodes, [key for key in draft.shape.keys if not source.can_change(key)]
        view["entry"] = {
            "id": handles[name],
            "values": shown_values(source),
            "place": where(source.fields.place, snapshot.path),
            "fixed": source.fixed,
            "fixedAt": {key: where(nodes[key].place, snapshot.path) if key in nodes else "" for key in fixed},
        }
        if query.get("formerly"):
            found = islice(lines_with(drafts, query["formerly"], source.name), _MOST_LINES)
            view["stillNamed"] = [{"file": file, "line": line} for file, line in found]
    return view


def _shows_icon(design: Design, icon: str) -> bool:
    return any(box.icon == icon for top in design.boxes for box in top.boxes())


def card_view(snapshots: Snapshots, snapshot: Snapshot, query: Mapping[str, str]) -> View:
    kind, handle, notes = query.get("kind", ""), query.get("entry", ""), Notes(snapshot)
    is_drafted = bool(snapshot.drafts.entries.get(kind))
    name = snapshot.handles.entry_id(snapshot.drafts, kind, handle) if is_drafted else handle
    snapshot = snapshot.unbroken(lambda game: printed_card(game, kind, name))
    if not snapshot.game or not (entry := snapshot.game.entries.get(kind, {}).get(name)):
        own = (note for note in snapshot.notes if notes.owner(note) == {"kind": kind, "entry": handle})
        exists = name in snapshot.drafts.entries.get(kind, ())
        return {"figures": [], "notes": notes.views(own), "exists": exists, "stale": snapshot.failed}
    deck, held, sides = deck_holding(snapshot.game, entry)
    earlier: CloseUp | None = snapshots.last_made("close-up")

    def make(context: BuildContext) -> CloseUp | None:
        with context.report.catching(deck.place):
            return close_up(context, deck, held, sides, earlier.fitted if earlier else {})
        return None

    made = snapshots.make(snapshot, "close-up", make, f"{kind}/{name}")
    figures = made.value.figures if made.value else ()
    pngs = [snapshots.runner.run(one.picture) for one in figures if isinstance(one.picture, FacePicture)]
    designs = (sides.front, sides.back)
    layouts = [design.layout if design and design.layout[0] != "_" else "" for design in designs]
    about = notes.about(entry, designs, deck.size, snapshot.all_notes(made.notes))
    return {
        "figures": [figure_view(figure, inline_picture(png)) for figure, png in zip(figures, pngs, strict=True)],
        "notes": notes.views(about or (made.notes if made.failed else ())),
        "deck": {"name": deck.name, "stem": f"{deck.folder}/{deck.id}"} if deck.id else None,
        "layouts": [] if snapshot.withholds else layouts,
        "hidesIcon": bool(entry.image) and not (sides.front and _shows_icon(sides.front, entry.icon)),
        "exists": True,
        "stale": snapshot.failed,
    }
