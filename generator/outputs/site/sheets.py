"""A sheet as data, from which js/play draws its page. js/play/types.d.ts describes that data."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from math import ceil
from typing import Any

from markupsafe import Markup

from generator.model.entries import Entry, Field
from generator.model.game import Game
from generator.model.languages import untranslated
from generator.model.play import Origin
from generator.model.prints import Blank, Form, Panel
from generator.model.secrets import GM
from generator.model.text import Element, Node, Prose, plain
from generator.outputs.site import paths
from generator.outputs.site.entry_dice import Item, entry_dice
from generator.outputs.site.field_names import Names, field_names, hashed, value_type
from generator.outputs.site.look import without_comments
from generator.outputs.site.prose import PortableHtml, SiteHtml
from generator.outputs.site.scripts import data_module, modules

_MODULES = (
    *("wording", "saved", "store", "matching", "files", "controls", "layout"),
    *("leftovers", "field-dice", "pool", "sheet", "list"),
)
# A ready-made sheet may have no spare line, so each ends with this. No author's id can have a space in it.
_NOTES = Blank("", lines=3, origin=Origin(id="site notes"))
_LONGEST_CAPTION = 60
# Ready-made sheets share scripts beyond this many, since some hosts limit the number of files.
_MOST_SCRIPTS = 40


def sheets_of(game: Game) -> list[Form]:
    return [one for one in game.prints.values() if isinstance(one, Form)]


def labels_of(game: Game) -> Iterator[str]:
    """The words of sheets that are in no page's HTML, and that the fonts must have all the same."""
    for form in sheets_of(game):
        yield from form.page_titles
        for panel in (*form.panels, *(panel for _, panels in form.filled[:1] for panel in panels)):
            yield from (panel.title, *(blank.label for row in panel.rows for blank in row))


def play_script(game: Game, html: SiteHtml) -> str:
    """The path of the script that the pages of sheets load, and the list of them."""
    data = {
        "game": {"id": game.id, "title": untranslated(game.title)},
        "audience": game.audience,
        "sheets": [
            {"id": one.id, "name": one.name, "page": paths.url(paths.sheet_page(one.id))} for one in sheets_of(game)
        ],
        "css": without_comments(html.style.source("site/css/sheet.css")),
        "words": {key: text for key, text in game.words.texts.items() if key.startswith("play-")},
    }
    source = data_module("play", data) + modules(html.style, "dice/goes-with", *(f"play/{name}" for name in _MODULES))
    return html.assets.script("play", source)


class SheetView:
    """`data` lists the blank sheet and each ready-made one, with the script that holds it, so a page loads only one.

    The prose and icons that they share are in `pieces`, which go in the page.
    """

    def __init__(self, game: Game, html: SiteHtml, form: Form) -> None:
        self._game, self._html, self._form = game, html, form
        self._portable = PortableHtml(html.style)
        self._positions: dict[Markup, int] = {}
        declared = _all_fields(field for kind in game.kinds.values() for field in kind.fields.values())
        self._partners = {field.name: field.brings for field in declared if field.brings}
        variants = [self._variant(None, form.panels), *(self._variant(*pair) for pair in form.filled)]
        scripts, size = [], ceil(len(variants) / _MOST_SCRIPTS)
        for batch in (variants[start : start + size] for start in range(0, len(variants), size)):
            source = "".join(data_module(f"sheets/{form.id}/{one['entry']}", one) for one in batch)
            path = html.assets.script("sheet", source)
            scripts += [{"entry": one["entry"], "script": path} for one in batch]
        self.data = {"id": form.id, "name": form.name, "variants": scripts}
        self.pieces = list(self._positions)

    def _piece(self, html: Markup) -> int:
        return self._positions.setdefault(html, len(self._positions))

    def _prose(self, prose: Prose, *scope: str | int, wording: str = "", is_shared: bool = True) -> dict[str, Any]:
        """`scope` and `wording` name any boxes that stand in the prose."""
        where = {"piece": self._piece(self._html(prose))} if is_shared else {"html": self._portable(prose)}
        return where | {"scope": hashed("b", *scope), "wording": wording and hashed("a", wording, *scope)}

    def _variant(self, entry: Entry | None, panels: Sequence[Panel]) -> dict[str, Any]:
        game, form = self._game, self._form
        if game.audience != GM:
            panels = list(map(_without_secrets, panels))
        if form.notes:
            last_page = len(form.page_titles) - 1
            panels = [*panels, Panel(game.words("play-notes"), "", Prose(), 12, ((_NOTES,),), 1, last_page)]
        names = iter(field_names(panels))
        items = [item for group in entry_dice(game, entry) for item in group.items] if entry else []
        pages = []
        for number, on_page in groupby(panels, lambda panel: panel.page):
            columns: list[dict[str, Any]] = []
            for panel in on_page:
                if not panel.is_under:
                    columns.append({"width": panel.width, "panels": []})
                columns[-1]["panels"].append(self._panel(panel, names, items))
            pages.append({"title": form.page_titles[number], "columns": columns})
        return {
            "entry": entry.id if entry else "",
            "name": entry.name if entry else "",
            "page": paths.url(entry.address) if entry else "",
            "pages": pages,
        }

    def _panel(self, panel: Panel, names: Iterator[Names], items: Sequence[Item]) -> dict[str, Any]:
        view: dict[str, Any] = {"title": panel.title, "labelled": panel.labelled}
        view["rows"] = [[self._field(panel, row, blank, next(names), items) for blank in row] for row in panel.rows]
        if panel.icon:
            view["icon"] = self._piece(self._html.icon(panel.icon))
        if panel.note:
            view["note"] = self._prose(panel.note, untranslated(panel.title))
        return view

    def _field(
        self, panel: Panel, row: Sequence[Blank], blank: Blank, names: Names, items: Sequence[Item]
    ) -> dict[str, Any]:
        origin, sort = blank.origin, value_type(blank)
        view: dict[str, Any] = {"label": blank.label, "width": blank.width}
        if blank.text and (blank.fixed or not _is_plain(blank.text)):
            scope = untranslated(panel.title), untranslated(blank.label), origin.item, origin.copy
            view["prose"] = self._prose(blank.text, *scope, wording=origin.wording, is_shared=blank.fixed)
        if blank.text and (lead := _lead(blank.text)):
            view["lead"] = lead
        if not sort:
            return view
        view |= {"type": sort, "names": names.sure, "likely": names.likely, "given": _given(blank)}
        view["caption"] = _caption(panel, row, blank) or self._form.name
        if sort == "text":
            view["lines"] = blank.lines
        elif sort == "number":
            view["numbers"] = blank.numbers
        else:
            view |= {"count": blank.marks, "shape": "boxes" if blank.boxes else "dots" if blank.dots else "clock"}
        use = blank.dice
        item = _item_in(blank, items)
        partner = self._partners.get(_last_step(blank), "")
        optional = {
            "isName": origin.source == "name" and not origin.each,
            "isSpare": blank.origin == _NOTES.origin,
            "die": use.die,
            "wear": use.wear and {"all": use.wear == "all", "keep": use.keep},
            "roll": use.roll in self._game.rolls and {"id": use.roll, "input": use.input},
            "item": item and {"key": item.key, "brings": item.brings},
            "partners": partner and [number for number, one in enumerate(row) if _last_step(one) == partner],
        }
        return view | {name: value for name, value in optional.items() if value}


def _without_secrets(panel: Panel) -> Panel:
    """The panel with an empty line for each field that a secret fills, even if the author publishes those as a PDF."""

    def public(blank: Blank) -> Blank:
        return Blank(blank.label, blank.width, blank.lines, origin=blank.origin) if blank.secret else blank

    return replace(panel, rows=tuple(tuple(map(public, row)) for row in panel.rows))


def _all_fields(fields: Iterable[Field]) -> Iterator[Field]:
    for field in fields:
        yield field
        yield from _all_fields((field.of,) if field.of else field.fields)


def _last_step(blank: Blank) -> str:
    return blank.origin.source.rpartition(".")[2]


def _item_in(blank: Blank, items: Sequence[Item]) -> Item | None:
    """Which of the entry's pools of dice fills this field, if any. An item's key is a path much like a `from`."""
    origin = blank.origin
    starts = (f"{origin.each}.{origin.item}", f"{origin.each}.{origin.position}") if origin.each else ()
    starts = starts or (origin.source, origin.source.rpartition(".")[0])
    alike = [item for item in items if item.dice == blank.text.plain]
    return next((item for start in starts for item in alike if f"{item.key}.".startswith(f"{start}.")), None)


def _given(blank: Blank) -> str | int | list[int] | None:
    """What the field holds until the player changes it."""
    if blank.numbers:
        return blank.start
    return list(range(1, blank.marked + 1)) if blank.marks else _lines(blank.text.nodes)


def _lines(nodes: Iterable[Node | str]) -> str:
    """The words of the prose, with a line for each paragraph and for each item of a list."""
    is_list = {"ul", "ol"}.__contains__
    lines = (_lines(one.children) if isinstance(one, Element) and is_list(one.tag) else plain((one,)) for one in nodes)
    return "\n".join(filter(None, lines))


def _is_plain(prose: Prose) -> bool:
    return all(isinstance(node, str) for node in prose.inline)


def _lead(prose: Prose) -> str:
    """What the prose is called for short: the bold words that it starts with, or else its first words."""
    match prose.inline:
        case (Element(tag="strong") as bold, *_):
            return plain((bold,))
    text = prose.plain
    return text if len(text) <= _LONGEST_CAPTION else f"{text[:_LONGEST_CAPTION].rstrip()}…"


def _caption(panel: Panel, row: Sequence[Blank], blank: Blank) -> str:
    """What the field is called away from its place: by a screen reader, and in a saved file."""
    own = blank.label or (_lead(blank.text) if blank.fixed else "")
    is_repeat = len(panel.rows) > panel.labelled or bool(blank.origin.item)
    owner = _owner(row, blank) if is_repeat or not own else ""
    number = str(blank.origin.position) if is_repeat and not blank.origin.item else ""
    return " · ".join(dict.fromkeys(filter(None, (f"{panel.title} {number}".strip(), owner, own))))


def _owner(row: Sequence[Blank], blank: Blank) -> str:
    """The words that a field belongs with: its list item's name, or else the fixed text beside it.

    That text is taken to stand after the field in a row that starts with marks, and otherwise before it.
    """
    if blank.origin.item:
        return next((_lead(one.text) for one in row if one.text), "")
    at = next(number for number, one in enumerate(row) if one is blank)
    before, after = row[:at][::-1], row[at + 1 :]
    nearest = (*after, *before) if row[0].marks else (*before, *after)
    return next((_lead(one.text) for one in nearest if one.text and not value_type(one)), "")
