"""The `sheets` and `slips` of prints.yaml: forms, and what fills them."""

from dataclasses import replace
from itertools import pairwise

from generator import dice
from generator.diagnostics import Place, Problem, at
from generator.load.content.field_types.rich import REF
from generator.load.fields.scalars import Choice, IconName, Id, Integer, Markdown, Text
from generator.load.fields.shapes import Fields, Key, ListOf, Record
from generator.load.resolve.catalogue import Catalogue
from generator.load.resolve.prose.ticks import MOST_BOXES
from generator.load.resolve.values import descend, displayed, secret_fields
from generator.model.entries import Entry, Field, Value
from generator.model.prints import Blank, Panel, Secret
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
        "track": Key(_TRACK, "Numbered boxes, in place of a line."),
        "text": Key(Markdown(), "Fixed prose, in place of a line."),
        "width": Key(Integer(1, 24), "Its share of the row."),
        "only": _ONLY,
    },
    shorthand="label",
)
PANEL = Record(
    {
        "title": Key(Text(), "The panel's heading."),
        "icon": Key(IconName(), "Shown before the heading."),
        "note": Key(Markdown(), "Prose under the heading."),
        "width": Key(Integer(1, 12), "Its width, in twelfths of the page."),
        "rows": Key(ListOf(ListOf(_FIELD, 1, 12), most=40), "Rows, each a list of fields."),
        "repeat": Key(Integer(1, 40), "How many times the rows stand."),
        "each": Key(Text(), "A list field whose items fill the repeated rows."),
        "only": _ONLY,
    }
)
FILLED = Key(Id(), "A kind: also make a filled-in page for each of its entries.")

_Subject = tuple[Field, Value | None]


def _subject(entry: Entry) -> _Subject:
    return REF.field("", kind=entry.kind), Link((entry.name,), target=entry.address)


def _is_whole(subject: _Subject, path: str) -> bool:
    """Whether the path means the subject itself, as `name` does for an item that is plain text."""
    return path == "name" and not (subject[0].traits.is_link or subject[0].fields)


def _reach(subject: _Subject, path: str, place: Place, catalogue: Catalogue) -> _Subject:
    with at(place):
        return subject if _is_whole(subject, path) else descend(catalogue, *subject, path)


def _is_secret(subject: _Subject, path: str, place: Place, catalogue: Catalogue) -> bool:
    """Whether the path leads to a secret field, or through one."""
    with at(place):
        found = secret_fields(catalogue, *subject, "" if _is_whole(subject, path) else path)
    catalogue.guard.note_shown(found)
    return bool(found)


def read_panels(given: tuple[Fields, ...], entry: Entry | None, catalogue: Catalogue) -> tuple[Panel, ...]:
    """The panels, blank or as one entry fills them."""
    subject = _subject(entry) if entry else None
    return tuple(_panel(panel, subject, catalogue) for panel in given if _is_shown(panel, subject))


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
    return Panel(
        title=given.get("title", ""),
        icon=given.get("icon", ""),
        note=catalogue.prose(given.get("note")),
        width=given.get("width", 12),
        rows=tuple(tuple(_blank(cell, one, catalogue) for cell in row) for one in subjects for row in rows),
        labelled=len(rows),
    )


def _blank(given: Fields, subject: _Subject | None, catalogue: Catalogue) -> Blank:
    text, boxes, place = catalogue.prose(given.get("text")), given.get("boxes", 0), given.at("from")
    if "track" in given and (other := next((key for key in ("boxes", "text") if key in given), None)):
        raise Problem(f"a field cannot have both `track` and `{other}`", "Make them two fields.", given.at(other))
    numbers, start = _track(given["track"]) if "track" in given else ((), None)
    if (boxes or numbers) and len(given.get("from", ())) > 1:
        raise Problem("boxes are filled from one field", "Give `from` one name.", place)
    found: list[tuple[Field, Value]] = []
    secret = False
    for path in given.get("from", ()):
        if subject and (reached := _reach(subject, path, place, catalogue))[1] is not None:
            found.append((reached[0], reached[1]))
            secret |= _is_secret(subject, path, place, catalogue)
    if found and numbers:
        start = _on_track(found[0][1], numbers, f"`{found[0][0].name}`", place)
    elif found and boxes:
        boxes = _box_count(*found[0], place)
    elif found:
        parts = [displayed(*one, catalogue.words) for one in found]
        text = _run_on(parts) if len(given["from"]) > 1 else parts[0]
    fixed = "text" in given or ("boxes" in given and not boxes)
    size = given.get("width", 1), given.get("lines", 1)
    return Blank(given.get("label", ""), *size, len(numbers) or boxes, text, fixed, secret, numbers, start)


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
