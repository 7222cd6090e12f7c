"""What every page of the studio shows: the game's parts, its problems, and whether it can be changed."""

from urllib.parse import quote

from generator.load import limits
from generator.model.prints import Deck
from generator.outputs.addresses import downloads
from generator.preview.snapshots import Snapshot
from generator.preview.studio.editor import Editor, is_shipped
from generator.preview.studio.layout_views import layout_names
from generator.preview.studio.notes import Notes, View
from generator.preview.typesetting import digest

_MOST_NOTES = 200


def title(snapshot: Snapshot) -> str:
    game = snapshot.game or snapshot.newest_game
    return (game and game.title) or snapshot.path.resolve().name


def _kinds(snapshot: Snapshot) -> list[View]:
    if snapshot.withholds and snapshot.game:
        plurals = {name: kind.plural for name, kind in snapshot.game.kinds.items()}
        counts = {name: len(entries) for name, entries in snapshot.game.entries.items()}
    else:
        plurals = {name: draft.kind.plural for name, draft in snapshot.drafts.kinds.items()}
        counts = {name: len(entries) for name, entries in snapshot.drafts.entries.items()}
    return [{"id": name, "name": plural, "count": counts.get(name, 0)} for name, plural in plurals.items()]


def state(snapshot: Snapshot, editor: Editor | None, has_key: bool) -> View:
    game, notes = snapshot.game or snapshot.newest_game, snapshot.all_notes()
    prints: dict[str, View] = {}
    for one in (one for known in (game, snapshot.newest_game) if known for one in downloads(known)):
        shown = prints.setdefault(one.stem, {"stem": one.stem, "name": one.name, "part": one.part, "pdfs": {}})
        names = {one.path(paper): "Own size" if one.has_own_size else paper.name for paper in snapshot.options.papers}
        shown["pdfs"] |= {name: f"/{quote(path)}" for path, name in names.items()}
    decks = (one for one in (game.prints.values() if game else ()) if isinstance(one, Deck))
    printed = {entry.kind for deck in decks for entry in deck.entries}
    access = "off" if not editor else "locked" if not has_key else "shipped" if is_shipped(snapshot.path) else "on"
    return {
        "version": snapshot.version,
        "title": title(snapshot),
        "folder": snapshot.path.resolve().name,
        "gameId": digest(str(snapshot.path.resolve())),
        "handles": {"run": snapshot.handles.run, "ids": snapshot.handles.unlike_ids(snapshot.drafts)},
        "access": access,
        "history": editor.history.labels if editor else {},
        "largestUpload": limits.PICTURE_BYTES,
        "failed": snapshot.failed,
        "checking": snapshot.checking,
        "errors": sum(note.severity == "error" for note in notes),
        "warnings": sum(note.severity == "warning" for note in notes),
        "notes": Notes(snapshot).views(notes[:_MOST_NOTES]),
        "papers": [{"id": paper.id, "name": paper.name} for paper in snapshot.options.papers],
        "prints": list(prints.values()),
        "kinds": sorted(_kinds(snapshot), key=lambda kind: kind["id"] not in printed),
        "layouts": [] if snapshot.withholds else layout_names(snapshot),
    }
