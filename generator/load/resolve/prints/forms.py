"""The `sheets` and `slips` of prints.yaml: forms, and what fills them."""

from dataclasses import replace
from itertools import pairwise

from generator import dice
from generator.diagnostics import Place, Problem, at
from generator.load.content.field_types.rich import REF
from generator.load.fields.scalars import Boolean, Choice, IconName, Id, Integer, Markdown, Text
from generator.load.fields.shapes import Fields, Key, ListOf, Record
from generator.load.resolve.catalogue import Catalogue
from generator.load.resolve.playing import PLAY_KEYS, check_ids, dice_use, field_origin, row_origins
from generator.load.resolve.prose.ticks import MOST_BOXES
from generator.load.resolve.values import UNLISTED, descend, displayed, secret_fields
from generator.model.entries import Entry, Field, Value
from generator.model.languages import untranslated
from generator.model.play import Origin
from generator.model.prints import Blank, Panel, Secret
from generator.model.rewriting import parts_of
from generator.model.text import Element, Link, Node, Prose

_NUMBER = Integer(-999, 9999)
_ONLY = Key(Choice(("blank", "filled")), "Only on the blank sheet, or only on filled-in ones.")
_TRACK = Record(
    {
        "first": Key(_NUMBER, "The first box's number: 1 unless told."),
        "last": Key(_NUMBER, "The last box's number.", required=True),
        "step": Key(Integer(1, 1000), "From one box to the next."),
        "start": Key(_NUMBER, "The number that is ringed."),
    },
    shorthand="last",
)
_FIELD = Record(
    {
        "label": Key(Text(), "The small caption."),
        "from": Key(ListOf(Text(), 1, 12), "The entry's field that fills it. Of several, the first is in bold."),
        "lines": Key(Integer(1, 30), "Its height in lines."),
        "boxes": Key(Integer(1, MOST_BOXES), "Boxes to tick, in place of a line."),
        "dots": Key(Integer(1, MOST_BOXES), "Dots to fill in, in place of a line."),
        "clock": Key(Integer(2, 24), "A circle in that many segments, in place of a line."),
        "marked": Key(Integer(0, MOST_BOXES), "How many of its boxes, dots or segments are filled in already."),
        "track": Key(_TRACK, "Numbered boxes, in place of a line."),
        "text": Key(Markdown(), "Fixed prose, in place of a line, or beside boxes, dots or a clock."),
        "width": Key(Integer(1, 24), "Its share of the row."),
        "only": _ONLY,
        **PLAY_KEYS,
    },
    shorthand="label",
)
_PANEL = Record(
    {
        "title": Key(Text(), "The panel's heading."),
        "icon": Key(IconName(), "Shown before the heading."),
        "note": Key(Markdown(), "Prose under the heading."),
        "width": Key(Integer(1, 12), "Its width, in twelfths of the page."),
        "under": Key(Boolean(), "true puts it under the panel before it, in the same column."),
        "rows": Key(ListOf(ListOf(_FIELD, 1, 12), most=40), "Rows, each a list of fields."),
        "repeat": Key(Integer(1, 40), "How many times the rows stand."),
        "each": Key(Text(), "A list field whose items fill the repeated rows."),
        "only": _ONLY,
    }
)
_PANELS = ListOf(_PANEL, 1, 40)
_PAGE = Record(
    {
        "title": Key(Text(), "The page's heading, in place of the sheet's name."),
        "panels": Key(_PANELS, "What is on this page.", required=True),
    }
)
SHEET = {
    "filled": Key(Id(), "A kind: also make a filled-in sheet for each of its entries."),
    "notes": Key(Boolean(), "false leaves spare room empty, where it would be ruled for notes."),
    "panels": Key(_PANELS, "The form, if it has one page."),
    "pages": Key(ListOf(_PAGE, 1, 20), "The form's pages, each with its `panels`."),
}
_MARKS = ("track", "boxes", "dots", "clock")

# A field's declaration and its value, from which a `from` path starts: an entry, or an item of one of its lists.
_Subject = tuple[Field, Value | None]


def _subject(entry: Entry) -> _Subject:
    return REF.field("", kind=entry.kind), Link((entry.name,), target=entry.address)


def _is_whole(subject: _Subject, path: str) -> bool:
    """Whether the path means the subject itself, as `name` does for an item that is plain text."""
    return path == "name" and not (subject[0].traits.is_link or subject[0].fields)


def _reach(subject: _Subject, path: str, place: Place, catalogue: Catalogue) -> _Subject:
    """The field and value that a `from` path leads to."""
    with at(place):
        return subject if _is_whole(subject, path) else descend(catalogue, *subject, path)


def _is_secret(subject: _Subject, path: str, place: Place, catalogue: Catalogue) -> bool:
    """Whether the path leads to a secret field, or through one."""
    with at(place):
        found = secret_fields(catalogue, *subject, "" if _is_whole(subject, path) else path)
    catalogue.guard.note_shown(found)
    return bool(found)


def sheet_pages(given: Fields) -> tuple[Fields, ...]:
    """A sheet's pages, each of which has `panels`. A sheet of one page may have them itself."""
    if "pages" in given and "panels" in given:
        hint = "Move `panels` into the first item of `pages`."
        raise Problem("a sheet cannot have both `panels` and `pages`", hint, given.at("panels"))
    if "pages" not in given and "panels" not in given:
        raise Problem("`panels` is missing", "Add `panels`, or `pages` for a sheet of several.", given.place)
    return tuple(given.get("pages", (given,)))


def read_panels(pages: tuple[Fields, ...], entry: Entry | None, catalogue: Catalogue) -> tuple[Panel, ...]:
    """The panels of all a sheet's pages, blank or as one entry fills them."""
    subject = _subject(entry) if entry else None
    rows = (row for page in pages for one in page["panels"] if _is_shown(one, subject) for row in one.get("rows", ()))
    check_ids(given for row in rows for given in row if _is_shown(given, subject))
    panels: list[Panel] = []
    for number, page in enumerate(pages):
        for column in _columns(page["panels"]):
            shown = (_panel(given, subject, catalogue) for given in column if _is_shown(given, subject))
            width = column[0].get("width", 12)
            panels += [replace(one, page=number, width=width, is_under=n > 0) for n, one in enumerate(shown)]
    return tuple(panels)


def check_blank_sources(pages: tuple[Fields, ...], catalogue: Catalogue) -> None:
    """Warn of a `from` that no entry fills and that names no field, since the site links dice by that name."""
    declared = parts_of(tuple(draft.kind.fields for draft in catalogue.kinds.values()))
    names = {*UNLISTED, *(part.name for part in declared if isinstance(part, Field) and part.name)}
    panels = (panel for page in pages for panel in page["panels"])
    fields = ((panel, given) for panel in panels for row in panel.get("rows", ()) for given in row)
    for given in (given for panel, given in fields if "blank" in (panel.get("only"), given.get("only"))):
        for path in given.get("from", ()):
            name = untranslated(path).lower().rpartition(".")[2]
            if name not in names and not name.isdecimal() and not catalogue.context.faulty:
                hint = catalogue.context.suggest(name, sorted(names), "Correct it, or take `from` out.")
                catalogue.context.report.warning(f"no kind has a field `{name}`", given.at("from"), hint)


def _columns(panels: tuple[Fields, ...]) -> list[list[Fields]]:
    """Group each panel with those that stand `under` it."""
    columns: list[list[Fields]] = []
    for panel in panels:
        if not panel.get("under"):
            columns.append([panel])
        elif not columns:
            raise Problem("there is no panel above this one", "Take out `under`.", panel.at("under"))
        elif panel.get("width") not in (None, columns[-1][0].get("width", 12)):
            hint = "Take out `width`, or `under`."
            raise Problem("a panel is as wide as the one that it is `under`", hint, panel.at("width"))
        else:
            columns[-1].append(panel)
    return columns


def _is_shown(given: Fields, subject: _Subject | None) -> bool:
    return bool(given.get("only") != ("blank" if subject else "filled"))


def _panel(given: Fields, subject: _Subject | None, catalogue: Catalogue) -> Panel:
    repeat = given.get("repeat", 1)
    subjects = [subject] + [None] * (repeat - 1)
    if subject and "each" in given:
        declared, items = _reach(subject, given["each"], given.at("each"), catalogue)
        if declared.of is None:
            raise Problem(f"`{given['each']}` is not a list", "`each` names a `list` field.", given.at("each"))
        each = replace(declared.of, secret=_is_secret(subject, given["each"], given.at("each"), catalogue))
        subjects = [(each, item) for item in (items if isinstance(items, tuple) else ())]
        subjects += [(declared.of, None)] * (repeat - len(subjects))
    rows = [shown for row in given.get("rows", ()) if (shown := [one for one in row if _is_shown(one, subject)])]
    catalogue.context.allowances.sheet_fields.spend(len(subjects) * sum(map(len, rows)), given.place)
    repeats = zip(subjects, row_origins(given, [one[1] if one else None for one in subjects]), strict=True)
    return Panel(
        title=given.get("title", ""),
        icon=given.get("icon", ""),
        note=catalogue.prose(given.get("note")),
        width=given.get("width", 12),
        rows=tuple(
            tuple(_blank(cell, one, origin, catalogue) for cell in row) for one, origin in repeats for row in rows
        ),
        labelled=len(rows),
    )


def _blank(given: Fields, subject: _Subject | None, row: Origin, catalogue: Catalogue) -> Blank:
    """One field, filled in from the subject if it has a `from`."""
    blank = replace(_unfilled(given, catalogue), origin=field_origin(given, row), dice=dice_use(given, catalogue))
    place = given.at("from")
    found: list[tuple[Field, Value]] = []
    for path in given.get("from", ()):
        if subject and (reached := _reach(subject, path, place, catalogue))[1] is not None:
            found.append((reached[0], reached[1]))
            blank = replace(blank, secret=_is_secret(subject, path, place, catalogue) or blank.secret)
    if not found:
        return blank
    declared, value = found[0]
    if blank.numbers:
        return replace(blank, start=_on_track(value, blank.numbers, f"`{declared.name}`", place))
    if blank.boxes:
        count = _box_count(declared, value, place)
        return replace(blank, boxes=count, marked=min(count, blank.marked), fixed=blank.fixed or not count)
    if blank.marks:
        key = "dots" if blank.dots else "clock"
        return replace(blank, marked=_filled_count(declared, value, blank.marks, key, place))
    parts = [displayed(*one, catalogue.words) for one in found]
    return replace(blank, text=_run_on(parts) if len(given["from"]) > 1 else parts[0])


def _unfilled(given: Fields, catalogue: Catalogue) -> Blank:
    """A field as it is on the blank sheet."""
    sorts = [key for key in _MARKS if key in given] + (["text"] if "track" in given and "text" in given else [])
    if len(sorts) > 1:
        message = f"a field cannot have both `{sorts[0]}` and `{sorts[1]}`"
        raise Problem(message, "Make them two fields.", given.at(sorts[1]))
    if sorts and len(given.get("from", ())) > 1:
        raise Problem("boxes are filled from one field", "Give `from` one name.", given.at("from"))
    numbers, start = _track(given["track"]) if "track" in given else ((), None)
    blank = Blank(
        label=given.get("label", ""),
        width=given.get("width", 1),
        lines=given.get("lines", 1),
        boxes=len(numbers) or given.get("boxes", 0),
        text=catalogue.prose(given.get("text")),
        fixed="text" in given,
        numbers=numbers,
        start=start,
        dots=given.get("dots", 0),
        clock=given.get("clock", 0),
        marked=given.get("marked", 0),
    )
    if blank.marked > (0 if numbers else blank.marks):
        hint = "`marked` is at most the number of its `boxes`, `dots` or `clock`. A `track` has `start` instead."
        raise Problem(f"this field has no room for {blank.marked} to be marked", hint, given.at("marked"))
    return blank


def _run_on(parts: list[Prose]) -> Prose:
    """Joins texts into one line, the first in bold. A dot separates later ones, unless a sentence ends there."""
    nodes: list[Node | str] = [Element(parts[0].inline, tag="strong")]
    for number, (before, part) in enumerate(pairwise(parts)):
        nodes += [" " if not number or before.plain.endswith((".", "!", "?", "…")) else " · ", *part.inline]
    return Prose.of(*nodes)


def _track(given: Fields) -> tuple[tuple[int, ...], int | None]:
    """A track's numbers, which may run downwards, and the number to draw a ring round."""
    first, last, step = given.get("first", 1), given["last"], given.get("step", 1)
    if (last - first) % step:
        hint = "Change `first`, `last` or `step`."
        raise Problem(f"steps of {step} from {first} do not reach {last}", hint, given.place)
    numbers = tuple(range(first, last + 1, step) if last >= first else range(first, last - 1, -step))
    if len(numbers) > MOST_BOXES:
        message = f"this track has {len(numbers):,} boxes, over the limit of {MOST_BOXES}"
        raise Problem(message, "Raise `step`, or make one track for tens and one for units.", given.place)
    return numbers, _on_track(given["start"], numbers, "`start`", given.at("start")) if "start" in given else None


def _filled_count(declared: Field, value: Value, most: int, key: str, place: Place) -> int:
    """How many of a field's `most` dots or segments an entry's value fills."""
    if not isinstance(value, int) or not 0 <= value <= most:
        hint = f"With `{key}: {most}`, `from` names a whole number from 0 to {most}."
        shown = f"is {value}, which" if isinstance(value, int) else "is not a number, so it"
        raise Problem(f"`{declared.name}` {shown} does not fit the {key}", hint, place)
    return int(value)


def _on_track(value: Value, numbers: tuple[int, ...], name: str, place: Place) -> int:
    if not isinstance(value, int) or value not in numbers:
        hint = f"It must be the number of one of the boxes, from {numbers[0]} to {numbers[-1]}."
        raise Problem(f"{name} is not on the track", hint, place)
    return value


def _box_count(declared: Field, value: Value, place: Place) -> int:
    count = value if isinstance(value, int) else -1
    if declared.traits.is_dice:
        try:
            count = sum(number for number, _ in dice.pool_shape(str(value)))
        except dice.DiceError:
            count = -1
    if not 0 <= count <= MOST_BOXES:
        hint = f"With `boxes`, `from` names a number from 0 to {MOST_BOXES}, or a pool of dice."
        raise Problem(f"`{declared.name}` gives no number of boxes", hint, place)
    return count


def read_secret(given: Fields, entry: Entry, catalogue: Catalogue) -> Secret | None:
    """One entry's slip, unless the entry leaves that field out."""
    declared, value = _reach(_subject(entry), given["inside"], given.at("inside"), catalogue)
    outer, label = _reach(_subject(entry), given.get("outside", "name"), given.at("outside"), catalogue)
    if value is None:
        return None
    inside = displayed(declared, value, catalogue.words)
    if isinstance(value, Link):
        target = catalogue.entry(value.target.group, value.target.id)
        names = catalogue.kinds[target.kind].kind.listed_fields
        lines = [Prose.of(Element((target.name,), tag="strong"))]
        lines += [target.facts[name].labelled for name in names if name in target.facts]
        inside = Prose(tuple(node for line in lines for node in line.nodes))
    outside = entry.name if label is None else displayed(outer, label, catalogue.words).plain
    sides = [
        _is_secret(_subject(entry), given.get(key, "name"), given.at(key), catalogue) for key in ("inside", "outside")
    ]
    return Secret(entry, outside, inside, shows_secret_field=any(sides))
