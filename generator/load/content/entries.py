"""Reads each kind's entries from its files, leaving prose and refs unresolved."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace
from itertools import starmap

from generator.diagnostics import AlreadyReported, Place, Problem, closest
from generator.load.content.entry_files import entry_files
from generator.load.content.foreign_entries import Survey
from generator.load.content.gm_markings import apply_markings, is_marking_column
from generator.load.content.index import Ids, slug
from generator.load.content.kinds import KindDraft
from generator.load.content.notes import is_note, read_note
from generator.load.content.source import EntrySource, roots_in
from generator.load.content.unread_warnings import warn_of_unread
from generator.load.context import Context, Part
from generator.load.fields.scalars import Markdown
from generator.load.fields.shapes import ID, Fields, Record, Shape, check_id
from generator.load.files.nodes import Broken, Mapping, Node, Scalar, Sequence, is_empty
from generator.load.tabular import spreadsheets
from generator.load.tabular.columns import Columns, looks_private, rekeyed
from generator.load.tabular.paths import first_step, follow, items_of, quoted, simplified
from generator.load.tabular.spreadsheets import Rows
from generator.model.languages import untranslated

# An entry's id (None to make one from its name) and its keys.
_Found = tuple[Scalar | None, Node]


def read_entries(kinds: dict[str, KindDraft], context: Context) -> dict[str, dict[str, Fields]]:
    readers = {kind: _KindReader(draft, context, Survey(draft)) for kind, draft in kinds.items()}
    for kind, rows in context.made_up.entries.items() if context.made_up else ():
        readers[kind].found += ((Scalar(str(number), row.place), row) for number, row in enumerate(rows))
    files = entry_files(kinds, context)
    for kind, name in files:
        readers[kind].has_other_files |= not is_note(name)
    for kind, name in files:
        if (Part.KINDS, kind) in context.faulty:
            context.faulty.add(Part.ENTRIES)
            continue
        try:
            readers[kind].open(name)
        except Problem as problem:
            context.report.problem(problem, Place(context.folder.shown(name)))
            context.faulty.add(Part.ENTRIES)
        except AlreadyReported:
            context.faulty.add(Part.ENTRIES)
    return {kind: reader.entries() for kind, reader in readers.items()}


@dataclass(eq=False)
class _KindReader:
    """Gathers a kind's entries from all its files. `records` are those that went through its `source`.

    `list_files` are its JSON and YAML files, and `made` the entries that its `source` made from their records.
    `home` is the path of the file that is being read, within the kind's folder if it has one.
    In a kind that `has_other_files` than notes, Markdown with no fields is somebody's own note, and not an entry.
    """

    draft: KindDraft
    context: Context
    survey: Survey
    found: list[_Found] = field(default_factory=list)
    records: list[Mapping] = field(default_factory=list)
    files: list[str] = field(default_factory=list)
    list_files: list[Mapping] = field(default_factory=list)
    made: list[Mapping] = field(default_factory=list)
    home: str = ""
    has_other_files: bool = False

    def entries(self) -> dict[str, Fields]:
        entries: dict[str, Fields] = {}
        source, ids = self.draft.source, Ids()
        listed = [(key, node) for key, node in self.found if isinstance(node, Mapping) and not node.place.cell]
        if source:
            source.check_files(self.files, self.context)
        if source and not source.check_paths(self.records, self.context):
            self.context.faulty.add(Part.ENTRIES)
        elif (
            listed
            and not self.context.made_up
            and (misfit := self.survey.diagnostic(listed, self.list_files, self._listed_records()))
        ):
            self.context.report.add(misfit)
            self.context.faulty.add(Part.ENTRIES)
        else:
            for key, node in self.found:
                add_entry(entries, key, node, self.draft, self.context, ids)
            if source and not self.context.report.failed:
                self._warn_of_unread(source)
        return entries

    def _listed_records(self) -> list[Mapping]:
        """The entries of the kind's JSON and YAML files, as they stand there."""
        nodes = self.records if self.draft.source else [node for _, node in self.found]
        return [node for node in nodes if isinstance(node, Mapping) and not node.place.cell]

    def _warn_of_unread(self, source: EntrySource) -> None:
        records = self._listed_records()
        unread = [key for key in source.unread(records, self.made) if not is_marking_column(key.path, records)]
        warn_of_unread(unread, source.unread(self.list_files, records), self.context.report)

    def open(self, name: str) -> None:
        self.files.append(name)
        self.home = name.removeprefix("entries/").partition("/")[2] if name.startswith("entries/") else ""
        if (source := self.draft.source) and source.file and not self.context.folder.has(name):
            source.require_file(name, self.context)
        if is_note(name):
            self.found += self._note(name)
            return
        if not name.lower().endswith(spreadsheets.LIST_SUFFIXES):
            self.found += self._rows(name)
            return
        node, source = spreadsheets.read_list_file(name, self.context), self.draft.source
        self.list_files += (part for part in items_of(node) if isinstance(part, Mapping))
        if isinstance(node, Broken):
            self.context.faulty.add(Part.ENTRIES)
        elif isinstance(node, Scalar) and not is_empty(node):
            raise Problem("expected entries here", "Write each as its id, then `name: …` indented below.", node.place)
        elif source:
            self.survey.root = "" if source.root or source.is_one(node) else _wrapper(node)
            records = source.records(follow(node, self.survey.root) or node)
            self.found += (self._from_source(key, record, source) for key, record in records)
        elif isinstance(node, Mapping) and name.lower().endswith(".json") and _is_named(node):
            self.found.append(self._own(*_without_id(node)))
        else:
            self.survey.root = _wrapper(node)
            inner = follow(node, self.survey.root) or node
            items = (_without_id(item) for item in items_of(inner) if item is not node)
            self.found += starmap(self._own, inner.pairs.values() if isinstance(inner, Mapping) else items)

    def _note(self, name: str) -> Iterator[_Found]:
        """A note's entry, unless it is plainly something else that is kept in the folder, such as a README."""
        draft, source = self.draft, self.draft.source
        paths = [path.text for several in (source.mapped.values() if source else ()) for path in several]
        declared = draft.given.get("fields", ()) if draft.given else ()
        note = read_note(name, {simplified(one.partition(".")[0]) for one in ("name", *declared, *paths)}, self.context)
        needed = [key for key, one in draft.shape.keys.items() if one.required and key not in ("name", "text")]
        if note.is_about_its_folder or (not note.has_fields and (needed or self.has_other_files)):
            hint = "If it is an entry, name the file after it, and give it front matter with its fields."
            self.context.report.warning("this file is not read", Place(self.context.folder.shown(name)), hint)
            return
        record = note.record
        if not any(simplified(key) == "name" for key in record.pairs) and not (source and "name" in source.mapped):
            record.pairs["name"] = Scalar("name", record.place), note.stem
        said = record.pairs.get("audience")
        key, entry = self._from_source(None, record, source) if source else self._own(*_without_id(record))
        if said and isinstance(entry, Mapping) and not (source and source.mapped.get("audience")):
            entry.pairs["audience"] = said
        yield _plain_id(key) or Scalar(slug(note.stem.text) or "entry", record.place), entry

    def _own(self, key: Scalar | None, entry: Node) -> _Found:
        """An entry of a kind with no `source`. Any unknown key in it will be an error."""
        self._mark(entry, entry, entry.pairs if isinstance(entry, Mapping) else ())
        return key, entry

    def _mark(self, entry: Node, record: Node, used: Collection[str]) -> None:
        """Reads other programs' GM markings, unless the kind sets, declares or maps `audience` itself."""
        draft = self.draft
        if "audience" not in (*draft.kind.fields, *(draft.given or ()), *(draft.source.mapped if draft.source else ())):
            apply_markings(entry, record, used, self.home, self.context.report)

    def _from_source(self, key: Scalar | None, record: Node, source: EntrySource) -> _Found:
        """A record as an entry. Its id is turned into a valid one, and if it has no name its key is used."""
        if not isinstance(record, Mapping):
            return key, record
        self.records.append(record)
        entry = source.entry(record)
        if key and "name" not in entry.pairs and "name" not in source.mapped:
            entry.pairs["name"] = key, key
        self._mark(entry, record, {key.text for key, _ in entry.pairs.values()} | source.taken(record))
        self.made.append(entry)
        own, rest = _without_id(entry)
        return _plain_id(own if "id" in source.mapped else key or own), rest

    def _rows(self, name: str) -> Iterator[_Found]:
        draft, context, source = self.draft, self.context, self.draft.source
        parts = [f"{field.name}.{part.name}" for field in draft.kind.fields.values() for part in field.fields]
        mapped = source.mapped if source else {}
        columns = Columns([field for field in ("id", *draft.shape.keys, *parts) if field not in mapped], {})
        known = columns.known() | {simplified(path.text) for several in mapped.values() for path in several}
        sheets = source.sheets if source else ()
        tabs = [] if sheets else spreadsheets.tabs_of(name, context)
        choose = ""
        if len(tabs) > 1:
            choose = f" Its tabs are: {', '.join(tabs)}. Choose in kinds.yaml, with `sheet: TAB` under `source`."
            if source and (asking := source.file or source.url):
                raise Problem(f"`{name}` has several tabs, and none is chosen", choose.strip(), asking.place)
        tables = spreadsheets.read_rows(name, lambda heading: simplified(heading) in known, context, sheets)
        matches = {table: self._matched(table, columns) for table in tables}
        has_names = any("name" in matched for matched in matches.values())
        for table, matched in matches.items():
            if "name" not in matched and has_names and not sheets:
                context.report.warning("this sheet is not read", table.place, f"It has no `name` column.{choose}")
                continue
            self._check_columns(table, matched, columns, choose)
            plain = {field: headings for field, headings in matched.items() if field not in mapped}
            used = {heading for headings in matched.values() for heading in headings}
            self.records += table.rows if source else ()
            rows = {row.place: row for row in table.rows}
            for entry in rekeyed(table.rows, plain, context, source.fill if source else None):
                self._mark(entry, rows[entry.place], used)
                key, rest = _without_id(entry)
                yield _plain_id(key) if source else key, rest

    def _matched(self, table: Rows, columns: Columns) -> dict[str, list[str]]:
        """The headings that fill each field. A column in `map` fills no other field, even under a usual heading."""
        if not (source := self.draft.source):
            return columns.match(table.columns)
        header = Mapping(table.place, {column.text: (column, column) for column in table.columns})
        taken, own = source.taken(header), set(map(simplified, source.own))
        free = [column for column in table.columns if column.text not in taken or simplified(column.text) in own]
        steps = {name: [first_step(header, path.text) for path in paths] for name, paths in source.mapped.items()}
        mapped = {name: [step[0] for step in found if step] for name, found in steps.items() if any(found)}
        return columns.match(free) | mapped

    def _check_columns(self, table: Rows, matched: dict[str, list[str]], columns: Columns, choose: str) -> None:
        """`choose` says how to choose a tab, if the workbook has several and none is chosen."""
        source, headings = self.draft.source, ", ".join(column.text for column in table.columns)
        given = {name.partition(".")[0] for name in (*matched, *(source.mapped if source else ()))}
        used = {heading for several in matched.values() for heading in several}
        unused = [column for column in table.columns if column.text not in used and column.text[:1] != "#"]
        unused = [column for column in unused if not is_marking_column(column.text, table.rows)]
        for name, key in self.draft.shape.keys.items():
            if key.required and name not in given:
                example = closest(name, (column.text for column in unused)) or "COLUMN"
                hint = f"The columns are: {headings}. Add or rename one, or say which it is under the kind"
                hint += f" in kinds.yaml: `source: {{map: {{{name}: {example}}}}}`."
                raise Problem(f"there is no `{name}` column", hint + choose, table.place)
        for column in unused:
            if source and source.ignores(column.text):
                continue
            near = closest(column.text, (name for name in columns.fields if name not in matched))
            hint = f"Did you mean `{near}`? " if near else "" if looks_private(column.text) else "Add a field for it. "
            hint += "If it is just for you, start its heading with #, or give the kind"
            hint += f" `source: {{ignore: [{quoted(column.text)}]}}`."
            self.context.report.warning(f"the column `{column.text}` is not used", column.place, hint)


def _is_named(node: Node) -> bool:
    return isinstance(node, Mapping) and isinstance(node.pairs.get("name", (None, None))[1], Scalar)


def _wrapper(node: Node) -> str:
    """The path to the entries, if a file seems to wrap them in something else."""
    if not isinstance(node, Mapping) or not (roots := roots_in(node)):
        return ""
    values, inner = [value for _, value in node.pairs.values()], follow(node, roots[0])
    if isinstance(inner, Sequence):
        is_wrapped = inner in values if len(values) > 1 else not _is_named(values[0])
        return roots[0] if is_wrapped and sum(map(_is_named, values)) < len(inner.items) else ""
    are_named = isinstance(inner, Mapping) and all(_is_named(value) for _, value in inner.pairs.values())
    return roots[0] if are_named and not any(map(_is_named, values)) else ""


def _plain_id(key: Scalar | None) -> Scalar | None:
    if key is None or re.fullmatch(ID, key.text.strip()):
        return key
    return Scalar(made, key.place) if (made := slug(key.text)) else None


def _without_id(node: Node) -> _Found:
    if not isinstance(node, Mapping) or "id" not in node.pairs:
        return None, node
    key = node.pairs["id"][1]
    rest = Mapping(node.place, {name: pair for name, pair in node.pairs.items() if name != "id"})
    return key if isinstance(key, Scalar) and not is_empty(key) else None, rest


def _with_emphasis(node: Node, shape: Shape) -> Node:
    """A workbook's row with its bold and italic characters marked, in the fields that hold prose."""
    if isinstance(node, Mapping) and isinstance(shape, Record) and node.place.cell:
        pairs = {
            name: (key, _with_emphasis(value, shape.keys[name].shape) if name in shape.keys else value)
            for name, (key, value) in node.pairs.items()
        }
        return Mapping(node.place, pairs)
    if isinstance(node, Scalar) and node.emphasised and type(shape) is Markdown:
        return replace(node, text=node.emphasised)
    return node


def add_entry(
    entries: dict[str, Fields], key: Scalar | None, node: Node, draft: KindDraft, context: Context, ids: Ids
) -> None:
    name = node.pairs.get("name", (None, None))[1] if isinstance(node, Mapping) else None
    context.owner = " ".join(name.text.split())[:80] if isinstance(name, Scalar) else key.text if key else ""
    fields: Fields | None = draft.shape.read(_with_emphasis(node, draft.shape), context)
    context.owner = ""
    if fields is None or fields.hides or (key is None and "name" in fields.failed):
        # An entry that is indented too far hides inside another, where links cannot find it.
        context.faulty.add(Part.ENTRIES)
    if fields is None:
        return
    if key is None:
        entries[ids.take(slug(untranslated(fields.get("name", ""))) or "entry")] = fields
        return
    fields.place = key.place
    try:
        entry_id = check_id(key.text.strip())
    except Problem as problem:
        context.report.problem(problem, key.place)
        context.faulty.add(Part.ENTRIES)
        return
    if entry_id in entries:
        first = entries[entry_id].place
        message = f"the id `{entry_id}` is used twice: here, and on line {first.line} of {first.file}"
        context.report.error(message, key.place, "Give one of them another id.")
    else:
        entries[ids.take(entry_id)] = fields
