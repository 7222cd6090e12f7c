"""Which of a file's columns `deck` prints, and where on the card."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from generator.diagnostics import Place, Problem, suggest
from generator.load.content.gm_markings import apply_markings, is_marking_column
from generator.load.content.index import slug
from generator.load.context import Context
from generator.load.files.nodes import Mapping, Scalar
from generator.load.tabular import spreadsheets
from generator.load.tabular.columns import USUAL, Columns, looks_private, rekeyed
from generator.load.tabular.paths import paths_in, simplified
from generator.load.tabular.records import Flat, flattened, is_for_programs
from generator.load.tabular.spreadsheets import Rows
from generator.load.tabular.unread import places_in, unread_keys
from generator.model.gm_words import of_label

FIELDS = ("name", "text", "subtitle", "copies", "colour", "cost", "icon", "image", "back", "audience")
NO_COLUMN = "null"
# Other headings that can fill these fields, where a database's records have none of the usual ones.
_STAND_INS = {
    "subtitle": re.compile(r"school|kind|class|suit|faction|group|\w*category|rarity"),
    "cost": re.compile("level"),
    "text": re.compile("entries|lines|paragraphs"),
}


@dataclass(eq=False)
class Plan:
    """`rows` are keyed by field. `labels` has each field beyond the usual ones, and `details` names the short ones.

    `used` gives the field that each column fills. `unused` are the other columns, and `unused_parts` the paths
    of what else a JSON or YAML file holds that is on no card. `tabs` are those read, if the workbook has several
    and none was chosen.
    """

    rows: list[Mapping] = field(default_factory=list)
    labels: dict[str, str] = field(default_factory=dict)
    details: list[str] = field(default_factory=list)
    used: dict[str, str] = field(default_factory=dict)
    unused: list[str] = field(default_factory=list)
    unused_parts: list[str] = field(default_factory=list)
    tabs: list[str] = field(default_factory=list)
    cost_label: str = "Cost"


def plan(
    name: str,
    mapped: Sequence[tuple[str, str]],
    context: Context,
    named: Sequence[str] | None = None,
    sheets: Sequence[str] = (),
) -> Plan:
    """`named` are the fields that a layout asks for. With a layout, every column is a field.

    `sheets` are the only tabs of a workbook to read, if any are given.
    """
    tabs, place = spreadsheets.tabs_of(name, context), Place(context.folder.shown(name))
    if sheets and not tabs:
        raise Problem(f"--sheet names a tab, but {name} is not a workbook", "Leave it out, or give an XLSX or ODS.")
    unchosen = tabs if len(tabs) > 1 and not sheets else []
    choose = f" Its tabs are: {', '.join(unchosen)}. Choose with --sheet." if unchosen else ""
    chosen = _chosen(mapped)
    known = _columns(chosen).known() | set(map(simplified, named or ()))
    wanted = tuple(Scalar(sheet, place) for sheet in sheets)
    tables = spreadsheets.read_rows(name, lambda heading: simplified(heading) in known, context, wanted)
    flats = {table: flattened(table, chosen.values(), chosen.get("text", "")) for table in tables if table.columns}
    usable = [flat for flat in flats.values() if {"name", "text"} <= _columns(chosen).match(flat.table.columns).keys()]
    made = Plan(labels={key: _label(column) for key, column in chosen.items() if key not in FIELDS})
    for table, flat in flats.items():
        if usable and flat not in usable and not sheets:
            hint = f"It has no columns for name and text.{choose}"
            context.report.warning("this sheet is not read", table.place, hint)
            continue
        matched, headings = _columns(chosen).match(flat.table.columns), [one.text for one in flat.table.columns]
        if lost := [column for key, column in chosen.items() if key not in matched and column != NO_COLUMN]:
            raise _no_column(lost[0], table, choose)
        if named is not None:
            _take_all(headings, named, matched, made)
        elif flat.is_nested:
            _guess(flat, matched, chosen, made)
        _check_required(flat.table, matched, has_text=bool(made.labels) or named is not None, choose=choose)
        made.tabs += [table.place.cell.rpartition("!")[0]] if unchosen else []
        made.used |= {
            heading: re.sub(r"^text-\d+$", "text", key) for key, taken in matched.items() for heading in taken
        }
        made.unused += [one for one in (*headings, *flat.left_out) if one not in made.unused]
        cards = list(_marked(flat.table, matched, "audience" not in chosen, context))
        made.rows += cards
        made.unused_parts += (*_unread_parts(table, cards, made), *table.beside)
        marking = (one for one in headings if one not in made.used and is_marking_column(one, flat.table.rows))
        made.used |= {} if "audience" in chosen else dict.fromkeys(marking, "audience")
    made.unused = [heading for heading in made.unused if heading not in made.used]
    return made


def _unread_parts(table: Rows, cards: list[Mapping], made: Plan) -> list[str]:
    """The paths of the values that are on no card, and in no column that `made.unused` names. Ids come last."""
    keys = sorted(unread_keys(table.rows, places_in(cards)), key=is_for_programs)
    return [key.path for key in keys if key.path not in made.unused]


def _marked(table: Rows, matched: dict[str, list[str]], reads_markings: bool, context: Context) -> Iterator[Mapping]:
    """The rows keyed by field, with `audience: gm` where another column or the sheet's name says so."""
    rows = {row.place: row for row in table.rows}
    used = {heading for key, headings in matched.items() if key in FIELDS for heading in headings}
    for card in rekeyed(table.rows, matched, context):
        if reads_markings:
            apply_markings(card, rows[card.place], used, "", context.report)
        yield card


def _chosen(mapped: Sequence[tuple[str, str]]) -> dict[str, str]:
    """The column for each field in `--map`. Each further `text` becomes a field `text-N`; repeats are dropped."""
    chosen: dict[str, str] = {}
    for key, column in {(key, simplified(column)): (key, column) for key, column in mapped}.values():
        chosen[f"text-{len(chosen)}" if key == "text" and key in chosen else key] = column
    return chosen


def _columns(chosen: dict[str, str]) -> Columns:
    return Columns(list(dict.fromkeys((*FIELDS, *chosen))), chosen)


def _label(column: str) -> str:
    """`damage_type.name` is labelled `Damage type`. A heading in words is left as it is."""
    if " " in column:
        return column
    steps = [step for step in column.split(".") if step not in ("name", "*", *USUAL["text"]) and not step.isdecimal()]
    words = re.sub(r"(?<=[a-z]{2})[A-Z](?=[a-z])", lambda capital: f" {capital[0].lower()}", (steps or [column])[-1])
    return words.upper() if len(words) < 3 else words[0].upper() + words[1:].replace("_", " ")


def _no_column(column: str, table: Rows, choose: str) -> Problem:
    inside = (path for row in table.rows[:200] for path, _ in paths_in(row))
    known = list(dict.fromkeys((*(one.text for one in table.columns), *inside)))
    hint = suggest(column, known, f"The columns are: {', '.join(known[:60])}.")
    return Problem(f"there is no column `{column}`", hint + choose, table.place)


def _take_all(headings: list[str], named: Sequence[str], matched: dict[str, list[str]], made: Plan) -> None:
    """Makes every column a field for a layout. `Type` is the field `type`, even if it also fills `subtitle`."""
    spelled = {simplified(name): name for name in named}
    for heading in (one for one in headings if not one.startswith("#")):
        key = spelled.get(simplified(heading), slug(heading))
        is_taken = any(heading in taken for taken in matched.values())
        if key and key not in matched and (key in named or not is_taken):
            for usual in ("text", "subtitle") if is_taken else ():
                if usual not in named and matched.get(usual) == [heading]:
                    del matched[usual]
            matched[key] = [heading]
            made.labels |= {} if key in (*FIELDS, "layout") else {key: _label(heading)}
    if "name" not in matched and headings:
        matched["name"] = headings[:1]


def _guess(flat: Flat, matched: dict[str, list[str]], chosen: dict[str, str], made: Plan) -> None:
    """Picks a database's columns for the subtitle, cost and text. Without `--map text`, the rest get labelled lines."""

    def free(columns: list[str]) -> list[str]:
        public = (column for column in columns if not of_label(column))
        return [column for column in public if not any(column in taken for taken in matched.values())]

    for key, pattern in _STAND_INS.items():
        columns = free(flat.passages + flat.details if key == "text" else flat.details)
        fitting = [column for column in columns if pattern.fullmatch(simplified(column))]
        if fitting and key not in matched and key not in chosen:
            matched[key] = fitting[:1]
            made.cost_label = _label(fitting[0]) if key == "cost" else made.cost_label
    for column in () if "text" in chosen else free(flat.details + flat.passages):
        key = f"text-{len(matched) + len(chosen)}"
        matched[key], made.labels[key] = [column], _label(column)
        made.details += [key] if column in flat.details else []


def _check_required(table: Rows, matched: dict[str, list[str]], has_text: bool, choose: str) -> None:
    if not (lacking := [key for key in ("name", "text") if key not in matched and not (key == "text" and has_text)]):
        return
    headings = [column.text for column in table.columns]
    free = [one for one in headings if not looks_private(one) and not any(one in taken for taken in matched.values())]

    def length(heading: str) -> int:
        cells = (row.pairs[heading][1] for row in table.rows if heading in row.pairs)
        return sum(len(cell.text) for cell in cells if isinstance(cell, Scalar))

    guesses = {"name": free.pop(0)} if "name" in lacking and free else {}
    guesses |= {"text": max(free, key=length)} if free else {}
    example = " ".join(f'--map "{key}={guesses.get(key, "COLUMN")}"' for key in lacking)
    hint = f"The columns are: {', '.join(headings)}.{choose} Say which to use, like this: {example}"
    raise Problem(f"no column could be the {' or the '.join(lacking)}", hint, table.place)
