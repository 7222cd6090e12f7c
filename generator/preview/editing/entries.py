"""Finds an entry's values in its file, and changes them there."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count

from generator.diagnostics import Place, Problem
from generator.load.content.entry_files import entry_files
from generator.load.content.index import slug
from generator.load.content.kinds import KindDraft, label_for
from generator.load.content.notes import is_note
from generator.load.fields.shapes import Fields, Later, ListOf
from generator.load.files.nodes import Mapping, Node, Scalar
from generator.load.tabular import spreadsheets
from generator.load.tabular.cells import as_text_cell
from generator.load.tabular.columns import Columns
from generator.load.tabular.paths import simplified
from generator.preview.editing import forms, yaml_edits
from generator.preview.editing.csv_edits import Sheet
from generator.preview.editing.drafts import Drafts, Files
from generator.preview.editing.values import Steps, Typed, typed, walk

Values = dict[str, Typed]
# Changes a file's text. Several can be made to one file, starting from its last entry, since each may move the next.
Edit = Callable[[str], str]


def entry_source(drafts: Drafts, kind: str, name: str) -> "EntryInFile":
    if (fields := drafts.entries.get(kind, {}).get(name)) is None:
        raise Problem("there is no such entry now", "It may have been renamed or removed.")
    file = drafts.name_of(fields.place).lower()
    if is_note(file):
        return InNote(drafts, drafts.kinds[kind], name, fields)
    if is_pulled(drafts, kind, file):
        return _InLiveSheet(drafts, drafts.kinds[kind], name, fields)
    held = InSheet if file.endswith(spreadsheets.TEXT_SUFFIXES) else EntryInFile if fields.place.cell else InList
    return held(drafts, drafts.kinds[kind], name, fields)


def is_pulled(drafts: Drafts, kind: str, file: str) -> bool:
    """Whether `pull` replaces this file of the kind's, perhaps for another kind that shares it."""
    for owner, draft in drafts.kinds.items():
        if (source := draft.source) and source.url:
            named = source.file.text.lower() if source.file else ""
            if file in (named, f"entries/{named}") if named else owner == kind:
                return True
    return False


def added(drafts: Drafts, kind: str, original: "EntryInFile | None" = None, given: Values | None = None) -> Files:
    """A new entry, or a copy of one, in the file of the last entry. It starts with the `given` values."""
    draft, entries = drafts.kinds[kind], drafts.entries[kind]
    last = original or (entry_source(drafts, kind, list(entries)[-1]) if entries else _empty_sheet(drafts, kind))
    names = {str(one.get("name", "")).lower() for one in entries.values()}
    start = f"{original.fields.get('name', original.id)} copy" if original else f"New {draft.kind.name}"
    name = next(one for one in _numbered(start) if one.lower() not in names and slug(one) not in entries)
    values = original.values if original else {}
    for key, wanted in () if original else draft.shape.keys.items():
        if wanted.required:
            known = last.values.get(key, "") if last else ""
            values[key] = forms.example(wanted.shape, label_for(key)) or known or _first_entry(drafts, draft, key)
    values = {key: value for key, value in (values | {"name": name}).items() if value and key != "aliases"}
    values |= {key: value for key, value in (given or {}).items() if value}
    if last and not last.fixed:
        return last.followed_by(values, is_copy=bool(original))
    if last or draft.source:
        raise Problem("an entry cannot be added here", last.fixed if last else "Add the first under Write.")
    return drafts.with_new_value(drafts.yaml_name(f"entries/{kind}"), (slug(str(values["name"])) or "entry",), values)


def _first_entry(drafts: Drafts, draft: KindDraft, key: str) -> str:
    """The id of an entry that a `ref` field could name, if the field is one."""
    declared = draft.kind.fields.get(key)
    return next(iter(drafts.entries.get(declared.kind, ())), "") if declared else ""


def files_of(drafts: Drafts, kind: str) -> list[str]:
    return [name for owner, name in entry_files(drafts.kinds, drafts.context()) if owner == kind]


def sheets_of(drafts: Drafts, kind: str) -> "list[InSheet]":
    """The row of headings in each of a kind's CSV and TSV files that can be written, in the form of an entry."""
    found = []
    for name in files_of(drafts, kind):
        if name.lower().endswith(spreadsheets.TEXT_SUFFIXES) and not is_pulled(drafts, kind, name.lower()):
            headings = InSheet(drafts, drafts.kinds[kind], "", Fields(Place(drafts.folder.shown(name))))
            if name in drafts.files and drafts.text(name).strip():
                headings.fields.place = replace(headings.fields.place, line=headings.table.place.line)
                found.append(headings)
    return found


def _empty_sheet(drafts: Drafts, kind: str) -> "EntryInFile | None":
    """Where the first entry goes if the kind has a spreadsheet, so that it stays in one."""
    return next(iter(sheets_of(drafts, kind)), None)


def _numbered(name: str) -> Iterator[str]:
    return (f"{name} {number}" if number > 1 else name for number in count(1))


@dataclass(eq=False)
class EntryInFile:
    """An entry and its file. This base class is for one in a workbook, which cannot be changed."""

    drafts: Drafts
    draft: KindDraft
    id: str
    fields: Fields

    @property
    def file(self) -> str:
        return self.drafts.name_of(self.fields.place)

    @property
    def values(self) -> Values:
        return {key: self._value(key, node) for key, node in self.fields.nodes.items()}

    def _value(self, key: str, node: Node) -> Typed:
        is_list = isinstance(self.draft.shape.keys[key].shape, ListOf)
        if is_list and isinstance(node, Scalar) and node.place.cell:
            items = ListOf(Later()).read(node, self.drafts.context()) or ()
            return [item.text.strip() for item in items]
        return typed(node)

    @property
    def mapped(self) -> set[str]:
        return {name.partition(".")[0] for name in self.draft.source.mapped} if self.draft.source else set()

    @property
    def fixed(self) -> str:
        """The reason why the entry cannot be changed in the studio, or empty text if it can."""
        return "It is in a workbook. Change it in your spreadsheet program and save, or save the sheet as CSV."

    def can_change(self, key: str) -> bool:
        return False

    @property
    def name(self) -> str:
        return str(self.fields.get("name", self.id))

    def setting(self, key: str, value: Typed) -> Edit:
        raise Problem(f"“{self.name}” cannot be changed here", self.fixed)

    def with_value(self, key: str, value: Typed) -> Files:
        return self.drafts.rewritten(self.file, self.setting(key, value))

    def with_name_and_id(self, name: str) -> Files:
        """Renames an entry, and changes its id to match. Only for a new one, to which nothing links yet."""
        return self.with_value("name", name)

    def followed_by(self, values: Values, is_copy: bool) -> Files:
        raise Problem("an entry cannot be added here", self.fixed)

    def removal(self) -> Edit:
        raise Problem("this cannot be removed here", self.fixed)


class InNote(EntryInFile):
    """In a Markdown note, which is shown and never written to."""

    @property
    def fixed(self) -> str:
        return "It is a Markdown note. Change it in your editor and save."


class _InLiveSheet(EntryInFile):
    """In a file that `pull` replaces, which would undo any change made here."""

    @property
    def fixed(self) -> str:
        return "It comes from a live sheet. Change it there, and run `rulepress pull`."


class InList(EntryInFile):
    """In a YAML or JSON file."""

    @cached_property
    def _index(self) -> "_ListIndex":
        if (key := ("list", self.file)) not in self.drafts.memo:
            self.drafts.memo[key] = _ListIndex(spreadsheets.read_list_file(self.file, self.drafts.context()))
        index: _ListIndex = self.drafts.memo[key]
        return index

    @property
    def is_json(self) -> bool:
        return self.file.lower().endswith(".json")

    @cached_property
    def _record(self) -> tuple[Steps, Mapping] | None:
        """The entry's record and the steps to it. Of the records that start at the entry's place, the innermost."""
        place, name = self.fields.place, self.fields.at("name")
        found = [
            (steps, node)
            for steps, key, node in self._index.records[place]
            if name in (key and key.place, *(inner.place for _, _, inner in walk(node)))
        ]
        return found[-1] if found else None

    @property
    def fixed(self) -> str:
        return "" if self._record else "It is put together by the kind's `source`. Change its file under Write."

    def steps(self, key: str) -> Steps | None:
        """The steps to a field's value, or None if `source` gathers it from several."""
        if not self._record:
            return None
        (start, record), node = self._record, self.fields.nodes.get(key)
        if not self.draft.source or (node is None and key not in self.mapped):
            return (*start, key)
        alike = (steps for steps, _, one in walk(record, start) if node and one.place == node.place)
        return next((steps for steps in alike if self._typed_at(steps) == typed(node)), None)

    def _typed_at(self, wanted: Steps) -> Typed:
        return typed(self._index.nodes[wanted])

    def can_change(self, key: str) -> bool:
        return self.steps(key) is not None

    def change(self, key: str, value: Typed) -> "tuple[Steps, Typed | None]":
        """Where a field's value goes in the file, and what is written there. None removes its key."""
        if (steps := self.steps(key)) is None:
            raise Problem(f"`{key}` is put together by the kind's `source`", "Change its file under Write.")
        return steps, value or ("" if key in self.mapped else None)

    def setting(self, key: str, value: Typed) -> Edit:
        steps, written = self.change(key, value)
        return lambda text: yaml_edits.edited(text, steps, written, self.is_json)

    def with_name_and_id(self, name: str) -> Files:
        steps, is_json = self._record[0] if self._record else (), self.is_json
        if steps[-1:] != (self.id,) or slug(name) in ("", *self.drafts.entries[self.draft.kind.id]):
            return self.with_value("name", name)

        def change(text: str) -> str:
            return yaml_edits.renamed(
                yaml_edits.edited(text, (*steps, "name"), name, is_json), steps, slug(name), is_json
            )

        return self.drafts.rewritten(self.file, change)

    def followed_by(self, values: Values, is_copy: bool) -> Files:
        if not self._record or not self._record[0] or self.mapped:
            raise Problem("an entry cannot be added to this file here", "Add it to its file, under Write.")
        *within, own = self._record[0]
        if isinstance(own, str):
            return self.drafts.with_new_value(self.file, (*within, slug(str(values["name"])) or "entry"), values)
        return self.drafts.with_values(self.file, {(*within, len(self._typed_at(tuple(within)))): values})

    def removal(self) -> Edit:
        if not self._record or not self._record[0]:
            raise Problem("this entry cannot be removed here", self.fixed or f"It is all of {self.file}: delete that.")
        steps = self._record[0]
        return lambda text: yaml_edits.without(text, steps, self.is_json)


class _ListIndex:
    """The values of a YAML or JSON file by their steps, and its records by each place at which an entry may start."""

    def __init__(self, root: Node) -> None:
        self.nodes: dict[Steps, Node] = {}
        self.records: defaultdict[Place, list[tuple[Steps, Scalar | None, Mapping]]] = defaultdict(list)
        for steps, key, node in walk(root):
            self.nodes[steps] = node
            if isinstance(node, Mapping):
                starts = (node, key or node, *(value for _, value in node.pairs.values()))
                for place in {start.place for start in starts}:
                    self.records[place].append((steps, key, node))


class InSheet(EntryInFile):
    """In a CSV or TSV file."""

    @property
    def fixed(self) -> str:
        return ""

    @cached_property
    def _columns(self) -> Columns:
        parts = [f"{field.name}.{part.name}" for field in self.draft.kind.fields.values() for part in field.fields]
        return Columns([name for name in ("id", *self.draft.shape.keys, *parts) if name not in self.mapped], {})

    @cached_property
    def table(self) -> spreadsheets.Rows:
        if (key := ("sheet", self.draft.kind.id, self.file)) not in self.drafts.memo:
            self.drafts.memo[key] = self._read_table()
        table: spreadsheets.Rows = self.drafts.memo[key]
        return table

    def _read_table(self) -> spreadsheets.Rows:
        paths = (
            path for several in (self.draft.source.mapped if self.draft.source else {}).values() for path in several
        )
        known = self._columns.known() | {simplified(path.text) for path in paths}
        return spreadsheets.read_rows(self.file, lambda heading: simplified(heading) in known, self.drafts.context())[0]

    def sheet(self, text: str) -> Sheet:
        return replace(self._dialect, text=text)

    @cached_property
    def _dialect(self) -> Sheet:
        """The way of reading the file that gives the cells which the loader found."""
        text = self.drafts.text(self.file)
        number = bisect_left(self.table.rows, self.fields.place.line, key=lambda row: row.place.line)
        rows = self.table.rows[number : number + 1]
        values = (value for row in rows for _, value in row.pairs.values())
        cells = [cell.place for cell in (*self.table.columns, *values)]

        def agrees(sheet: Sheet) -> int:
            read = {line: dict(enumerate(sheet.cells(line), 1)) for line in {cell.line for cell in cells}}
            return sum(read[cell.line].get(cell.column) == cell.source.strip() for cell in cells)

        return max([*(Sheet(text, mark) for mark in ",;\t|"), Sheet(text, "\t", quoting=False)], key=agrees)

    def column(self, key: str) -> int | None:
        """The number of a field's column: 0 if there is none yet, and None if `source` joins several."""
        numbers = {column.text: column.place.column for column in self.table.columns}
        mapped = self.draft.source.mapped if self.draft.source else {}
        taken = {name: [simplified(path.text) for path in paths] for name, paths in mapped.items()}
        if key in taken:
            return next((number for text, number in numbers.items() if [simplified(text)] == taken[key]), None)
        free = (
            column
            for column in self.table.columns
            if simplified(column.text) == simplified(key) or [simplified(column.text)] not in taken.values()
        )
        return next((numbers[text] for text in self._columns.match(free).get(key, ())), 0)

    def can_change(self, key: str) -> bool:
        declared = self.draft.kind.fields.get(key)
        return self.column(key) is not None and not (
            declared and declared.of and (declared.of.fields or declared.of.of)
        )

    def _cells(self, sheet: Sheet, values: Values) -> tuple[Sheet, dict[int, str]]:
        """The text for each column, and the sheet with any heading that it lacked."""
        cells, heading = {}, self.table.place.line
        for key, value in values.items():
            declared = self.draft.kind.fields.get(key)
            given = value if isinstance(value, dict) else {}
            parts = {f"{key}.{one.name}": given.get(one.name, "") for one in (declared.fields if declared else ())}
            for name, part in (parts or {key: value}).items():
                if (column := self.column(name)) is None or not self.can_change(key):
                    raise Problem(f"`{key}` has no column of its own", "Change it in your spreadsheet program.")
                if not column and part:
                    # An earlier edit of this text may have added the heading.
                    headings = sheet.cells(heading)
                    column = (headings.index(name) if name in headings else len(headings)) + 1
                    sheet = sheet.with_cell(heading, column, name)
                if column:
                    cells[column] = as_text_cell(_cell_text(part, self.fields.at(key)))
        return sheet, cells

    def setting(self, key: str, value: Typed) -> Edit:
        def change(text: str) -> str:
            sheet, cells = self._cells(self.sheet(text), {key: value})
            for column, cell in cells.items():
                sheet = sheet.with_cell(self.fields.place.line, column, cell)
            return sheet.text

        return change

    def followed_by(self, values: Values, is_copy: bool) -> Files:
        def change(text: str) -> str:
            sheet, cells = self._cells(self.sheet(text), {"name": values["name"]} if is_copy else values)
            # A copy also has the columns that are only for the author.
            copied = dict(enumerate(sheet.cells(self.fields.place.line), 1)) if is_copy else {}
            own = dict.fromkeys(filter(None, map(self.column, ("id", "aliases"))), "")
            return sheet.with_row(self.fields.place.line, copied | own | cells).text

        return self.drafts.rewritten(self.file, change)

    def removal(self) -> Edit:
        return lambda text: self.sheet(text).without_row(self.fields.place.line).text


def _cell_text(value: Typed, old: Place) -> str:
    """A value as a cell's text. A list keeps the separator that it had, unless an item contains that."""
    if isinstance(value, str):
        return value
    items = list(map(str, value))
    whole = old.source + "".join(items)
    between = (
        "\n" if "\n" in whole or ";" in "".join(items) else "; " if ";" in whole or "," in "".join(items) else ", "
    )
    return between.join(items) + (";" if len(items) == 1 and between == "; " and "," in items[0] else "")
