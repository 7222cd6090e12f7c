"""Finds icons by name, and draws them."""

import re
from collections.abc import Mapping

from generator import bundled
from generator.diagnostics import Place, Problem, closest
from generator.load.fields.pictures import read_picture, whole_copy
from generator.load.fields.scalars import own_icons
from generator.model.audience import icons_used
from generator.preview.answers import Answer, plain
from generator.preview.snapshots import Snapshot, Snapshots
from generator.preview.studio.notes import View

_PAGE = 120
# A game's own SVG is shown as a picture. Opened on its own, it must still do nothing.
_INERT = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox"


def search_view(snapshots: Snapshots, snapshot: Snapshot, query: Mapping[str, str]) -> View:
    """The game's own icons come first, then those that it uses. Whole words come before parts of words."""
    own, every = own_icons(snapshot.drafts.context()), bundled.icon_authors()
    names = list(dict.fromkeys((*own, *sorted(snapshot.game.icons if snapshot.game else ()), *every)))
    words = re.findall(r"[^\W_]+", query.get("words", "").lower()[:80])
    words = [_as_named(word, names) for word in words[:5]]

    def rank(name: str) -> tuple[bool, int, int, int]:
        whole, starts = (sum(f"-{word}{end}" in f"-{name}-" for word in words) for end in ("-", ""))
        return name not in own, -whole, -starts, len(name)

    found = sorted((name for name in names if all(word in name for word in words)), key=rank) if words else names
    most = _PAGE * (int(query["pages"]) if re.fullmatch(r"[1-9]\d?", query.get("pages", "")) else 1)
    return {"icons": found[:most], "count": len(found)}


def _as_named(word: str, names: list[str]) -> str:
    """The nearest word that some icon's name has, in place of a plural or a misspelling."""
    if any(word in name for name in names):
        return word
    return closest(word, {part for name in names for part in name.split("-")}, 0.72) or word


def picture(snapshot: Snapshot, name: str) -> Answer:
    context = snapshot.drafts.context()
    file = own_icons(context).get(name)
    if file and (not snapshot.withholds or (snapshot.game and name in icons_used(snapshot.game))):
        try:
            return Answer(*whole_copy(read_picture(file, Place(context.folder.shown(file)), context)), policy=_INERT)
        except Problem:
            return plain("This icon cannot be read.", 404)
    if name not in bundled.icon_authors():
        return plain("There is no such icon.", 404)
    drawing = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512"><path d="{bundled.icon_path(name)}"/></svg>'
    )
    return Answer(drawing.encode(), "image/svg+xml", lasting=True)
