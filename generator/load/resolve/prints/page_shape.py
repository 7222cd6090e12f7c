"""The `size` and `orientation` of a handout or sheet, and a handout's `fold`."""

from generator.diagnostics import Problem
from generator.load.context import Context
from generator.load.fields.scalars import Choice, Text
from generator.load.fields.shapes import Fields, Key, Schema
from generator.load.files.nodes import Node
from generator.model.book import TRIMS
from generator.model.prints import LEAFLET_PANELS, Handout, PageShape
from generator.model.sizes import CARDS, INCH, Size, parse_size
from generator.model.text import plain

_NAMED = {"index": CARDS["index"], **TRIMS}
# A smaller page has no room for its heading and small print.
_SHORTEST_SIDE = 2.75 * INCH


class _PageSize(Text):
    def parse(self, text: str, node: Node, context: Context) -> Size:
        size = parse_size(text, _NAMED)
        if min(size.width, size.height) < _SHORTEST_SIDE:
            hint = f"Its sides are at least {_SHORTEST_SIDE:.0f} mm. For inches, add `in`. For less, make it a deck."
            raise Problem(f"{size} is too small for a page", hint)
        return size

    def schema(self) -> Schema:
        return {"type": "string", "examples": [*_NAMED, "6x9in"]}


PAGE_SHAPE = {
    "size": Key(_PageSize(), "The size of a page, if it is not the paper's: a5, a6, digest, or one such as 6x9in."),
    "orientation": Key(Choice(("portrait", "landscape"))),
}


def read_page_shape(given: Fields) -> PageShape:
    """A leaflet's sheet is landscape unless it says otherwise."""
    usual = "landscape" if given.get("fold") in LEAFLET_PANELS else ""
    return PageShape(given.get("size"), given.get("orientation", usual))


def check_fold(handout: Handout, given: Fields) -> None:
    """Refuse a folded handout that has more panels than it has room for."""
    if handout.is_leaflet and given.get("pages", 2) not in (2, LEAFLET_PANELS[handout.fold]):
        message = f"`fold: {handout.fold}` is always two sides of one sheet"
        raise Problem(message, "Take out `pages`.", given.at("pages"))
    most, panels = LEAFLET_PANELS.get(handout.fold, handout.pages), handout.panels
    if handout.fold and most and len(panels) > most:
        room = f"`fold: {handout.fold}` has" if handout.is_leaflet else "`pages` allows"
        message = f"“{handout.name}” has {len(panels)} panels, and {room} {most}"
        hint = "Each `---` or `***` ends a panel: take one out." + " The first is the cover." * handout.is_leaflet
        raise Problem(message, hint, handout.place, plain(panels[most]))
