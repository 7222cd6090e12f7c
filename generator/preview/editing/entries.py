"""Finds an entry's values in its file, and changes them there."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import count

from generator.diagnostics import Place, Problem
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


def entry_source(drafts: Drafts, kind: str, name: str) -> "EntryInFile":
    if (fields := drafts.entries.get(kind, {}).get(name)) is None:
        raise Problem("there is no such entry now", "It may have been renamed or removed.")
    file = drafts.name_of(fields.place).lower()
    if is_note(file):
        return _InNote(drafts, drafts.kinds[kind], name, fields)
    if _is_pulled(drafts, kind, file):
        return _InLiveSheet(drafts, drafts.kinds[kind], name, fields)
    held = _InSheet if file.endswith(spreadsheets.TEXT_SUFFIXES) else EntryInFile if fields.place.cell else _InList
    return held(drafts, drafts.kinds[kind], name, fields)


def _is_pulled(drafts: Drafts, kind: str, file: str) -> bool:
    """Whether `pull` replaces this file of the kind's, perhaps for another kind that shares it."""
    for owner, draft in drafts.kinds.items():
        if (source := draft.source) and source.url:
            named = source.file.text.lower() if source.file else ""
            if file in (named, f"entries/{named}") if named else owner == kind:
                return True
    return False


def added(drafts: Drafts, kind: str, original: "EntryInFile | None" = None) -> Files:
    """A new entry, or a copy of one, in the file of the last entry that can take it."""
    draft, entries = drafts.kinds[kind], drafts.entries[kind]
    last = original or (entry_source(drafts, kind, list(entries)[-1]) if entries else None)
    names = {str(one.get("name", "")).lower() for one in entries.values()}
    start = f"{original.fields.get('name', original.id)} copy" if original else f"New {draft.kind.name}"
    name = next(one for one in _numbered(start) if one.lower() not in names and slug(one) not in entries)
    values = original.values if original else {}
    for key, wanted in () if original else draft.shape.keys.items():
        if wanted.required:
            values[key] = forms.example(wanted.shape, label_for(key)) or (last.values.get(key, "") if last else "")
    values = {key: value for key, value in (values | {"name": name}).items() if value and key != "aliases"}
    if last and not last.fixed:
        return last.followed_by(values, is_copy=bool(original))
    if last or draft.source:
        raise Problem("an entry cannot be added here", last.fixed if last else "Add the first in a text editor.")
    return drafts.with_new_value(drafts.yaml_name(f"entries/{kind}"), (slug(name) or "entry",), values)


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
        """Why none of it can be changed, if so."""
        return "It is in a workbook. Change it in your spreadsheet program and save, or save the sheet as CSV."

    def can_change(self, key: str) -> bool:
        return False

    def with_value(self, key: str, value: Typed) -> Files:
        raise Problem("this cannot be changed here", self.fixed)

    def with_name_and_id(self, name: str) -> Files:
        """Renames an entry, and changes its id to match. Only for a new one, to which nothing links yet."""
        return self.with_value("name", name)

    def followed_by(self, values: Values, is_copy: bool) -> Files:
        raise Problem("an entry cannot be added here", self.fixed)

    def removed(self) -> Files:
        raise Problem("this cannot be removed here", self.fixed)


class _InNote(EntryInFile):
    """In a Markdown note, which is shown and never written to."""

    @property
    def fixed(self) -> str:
        return "It is a Markdown note. Change it in your editor and save."


class _InLiveSheet(EntryInFile):
    """In a file that `pull` replaces, which would undo any change made here."""

    @property
    def fixed(self) -> str:
        return "It comes from a live sheet. Change it there, and run `rulepress pull`."


class _InList(EntryInFile):
    """In a YAML or JSON file."""

    @cached_property
    def _nodes(self) -> list[tuple[Steps, Scalar | None, Node]]:
        return list(walk(spreadsheets.read_list_file(self.file, self.drafts.context())))

    @cached_property
    def _record(self) -> tuple[Steps, Mapping] | None:
        """The entry's record and the steps to it. Of the records that start at the entry's place, the innermost."""
        place, name = self.fields.place, self.fields.at("name")
        found = [
            (steps, node)
            for steps, key, node in self._nodes
            if isinstance(node, Mapping)
            and place in (node.place, key and key.place, *(value.place for _, value in node.pairs.values()))
            and name in (key and key.place, *(inner.place for _, _, inner in walk(node)))
        ]
        return found[-1] if found else None

    @property
    def fixed(self) -> str:
        return "" if self._record else "It is put together by the kind's `source`. Change it in a text editor."

    def _steps(self, key: str) -> Steps | None:
        """The steps to a field's value, or None if `source` gathers it from several."""
        if not self._record:
            return None
        (start, record), node = self._record, self.fields.nodes.get(key)
        if not self.draft.source or (node is None and key not in self.mapped):
            return (*start, key)
        alike = (steps for steps, _, one in walk(record, start) if node and one.place == node.place)
        return next((steps for steps in alike if self._typed_at(steps) == typed(node)), None)

    def _typed_at(self, wanted: Steps) -> Typed:
        return next(typed(node) for steps, _, node in self._nodes if steps == wanted)

    def can_change(self, key: str) -> bool:
        return self._steps(key) is not None

    def with_value(self, key: str, value: Typed) -> Files:
        if (steps := self._steps(key)) is None:
            raise Problem(f"`{key}` is put together by the kind's `source`", "Change it in a text editor.")
        return self.drafts.with_values(self.file, {steps: value or ("" if key in self.mapped else None)})

    def with_name_and_id(self, name: str) -> Files:
        steps, is_json = self._record[0] if self._record else (), self.file.lower().endswith(".json")
        if steps[-1:] != (self.id,) or slug(name) in ("", *self.drafts.entries[self.draft.kind.id]):
            return self.with_value("name", name)

        def change(text: str) -> str:
            return yaml_edits.renamed(
                yaml_edits.edited(text, (*steps, "name"), name, is_json), steps, slug(name), is_json
            )

        return self.drafts.rewritten(self.file, change)

    def followed_by(self, values: Values, is_copy: bool) -> Files:
        if not self._record or not self._record[0] or self.mapped:
            raise Problem("an entry cannot be added to this file here", "Add it in a text editor.")
        *within, own = self._record[0]
        if isinstance(own, str):
            return self.drafts.with_new_value(self.file, (*within, slug(str(values["name"])) or "entry"), values)
        return self.drafts.with_values(self.file, {(*within, len(self._typed_at(tuple(within)))): values})

    def removed(self) -> Files:
        if not self._record or not self._record[0]:
            raise Problem("this entry cannot be removed here", self.fixed or f"It is all of {self.file}: delete that.")
        return self.drafts.with_values(self.file, {self._record[0]: None})


class _InSheet(EntryInFile):
    """In a CSV or TSV file."""

    @property
    def fixed(self) -> str:
        return ""

    @cached_property
    def _columns(self) -> Columns:
        parts = [f"{field.name}.{part.name}" for field in self.draft.kind.fields.values() for part in field.fields]
        return Columns([name for name in ("id", *self.draft.shape.keys, *parts) if name not in self.mapped], {})

    @cached_property
    def _table(self) -> spreadsheets.Rows:
        paths = (
            path for several in (self.draft.source.mapped if self.draft.source else {}).values() for path in several
        )
        known = self._columns.known() | {simplified(path.text) for path in paths}
        return spreadsheets.read_rows(self.file, lambda heading: simplified(heading) in known, self.drafts.context())[0]

    def _sheet(self, text: str) -> Sheet:
        """The way of reading the text that gives the cells which the loader found."""
        row = next(row for row in self._table.rows if row.place.line == self.fields.place.line)
        cells = [cell.place for cell in (*self._table.columns, *(value for _, value in row.pairs.values()))]

        def agrees(sheet: Sheet) -> int:
            read = {line: dict(enumerate(sheet.cells(line), 1)) for line in {cell.line for cell in cells}}
            return sum(read[cell.line].get(cell.column) == cell.source.strip() for cell in cells)

        return max([*(Sheet(text, mark) for mark in ",;\t|"), Sheet(text, "\t", quoting=False)], key=agrees)

    def _column(self, key: str) -> int | None:
        """Its number, 0 if the sheet has none yet, or None if `source` gathers the field from several."""
        numbers = {column.text: column.place.column for column in self._table.columns}
        mapped = self.draft.source.mapped if self.draft.source else {}
        taken = {name: [simplified(path.text) for path in paths] for name, paths in mapped.items()}
        if key in taken:
            return next((number for text, number in numbers.items() if [simplified(text)] == taken[key]), None)
        free = (
            column
            for column in self._table.columns
            if simplified(column.text) == simplified(key) or [simplified(column.text)] not in taken.values()
        )
        return next((numbers[text] for text in self._columns.match(free).get(key, ())), 0)

    def can_change(self, key: str) -> bool:
        declared = self.draft.kind.fields.get(key)
        return self._column(key) is not None and not (
            declared and declared.of and (declared.of.fields or declared.of.of)
        )

    def _cells(self, sheet: Sheet, values: Values) -> tuple[Sheet, dict[int, str]]:
        """The text for each column, and the sheet with any heading that it lacked."""
        cells, heading = {}, self._table.place.line
        for key, value in values.items():
            declared = self.draft.kind.fields.get(key)
            given = value if isinstance(value, dict) else {}
            parts = {f"{key}.{one.name}": given.get(one.name, "") for one in (declared.fields if declared else ())}
            for name, part in (parts or {key: value}).items():
                if (column := self._column(name)) is None or not self.can_change(key):
                    raise Problem(f"`{key}` has no column of its own", "Change it in your spreadsheet program.")
                if not column and part:
                    column = len(sheet.cells(heading)) + 1
                    sheet = sheet.with_cell(heading, column, name)
                if column:
                    cells[column] = as_text_cell(_cell_text(part, self.fields.at(key)))
        return sheet, cells

    def with_value(self, key: str, value: Typed) -> Files:
        def change(text: str) -> str:
            sheet, cells = self._cells(self._sheet(text), {key: value})
            for column, cell in cells.items():
                sheet = sheet.with_cell(self.fields.place.line, column, cell)
            return sheet.text

        return self.drafts.rewritten(self.file, change)

    def followed_by(self, values: Values, is_copy: bool) -> Files:
        def change(text: str) -> str:
            sheet, cells = self._cells(self._sheet(text), {"name": values["name"]} if is_copy else values)
            # A copy also has the columns that are only for the author.
            copied = dict(enumerate(sheet.cells(self.fields.place.line), 1)) if is_copy else {}
            own = dict.fromkeys(filter(None, map(self._column, ("id", "aliases"))), "")
            return sheet.with_row(self.fields.place.line, copied | own | cells).text

        return self.drafts.rewritten(self.file, change)

    def removed(self) -> Files:
        return self.drafts.rewritten(self.file, lambda text: self._sheet(text).without_row(self.fields.place.line).text)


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
