"""A kind's `source`: turns what was written for another program into entries that have the kind's own keys."""

from collections.abc import Collection, Iterable, Iterator
from collections.abc import Mapping as Lookup
from dataclasses import dataclass, field, replace

from generator.diagnostics import Problem
from generator.load import limits
from generator.load.content.field_types.plain import TEXT
from generator.load.context import Context, Part
from generator.load.fields.scalars import Choice, Ref
from generator.load.fields.shapes import Fields, Key, Keyed, Later, ListOf, Record
from generator.load.files.folder import LITTER
from generator.load.files.nodes import Mapping, Node, Scalar, Sequence
from generator.load.tabular import paths
from generator.load.tabular.paths import first_step, follow, is_nothing, items_of, simplified
from generator.load.tabular.records import as_line, as_text
from generator.load.tabular.spreadsheets import LIST_SUFFIXES, TEXT_SUFFIXES, WORKBOOK_SUFFIXES
from generator.load.tabular.unread import UnreadKey, places_in, unread_keys
from generator.model.entries import Field

SOURCE = Record(
    {
        "map": Key(Keyed(Later(), r"[^\W_][\w.-]{0,159}"), "For each field, the path to its value: school.name."),
        "others": Key(Choice(("ignore", "warn")), "Whether to ignore the values that no field takes, or warn of them."),
        "ignore": Key(ListOf(Ref()), "The paths or columns that are meant to be left out."),
        "root": Key(Ref(), "The path to the entries, where the file wraps them."),
        "file": Key(Ref(), "The workbook or CSV file that holds the entries. Several kinds can name the same one."),
        "url": Key(Ref(), "Where `rulepress pull` gets the kind's file, such as the address of a Google Sheet."),
        "sheet": Key(ListOf(Ref(), least=1), "The workbook's tab to read, or a list of tabs."),
    }
)
_PULL = "Run `rulepress pull` to fetch it."
_MOST_PATHS = _LONGEST_PATH = 200
# Built-in keys that are read as text but name something, so a record cannot be written out in them.
_NOT_WORDS = ("id", "name", "icon", "image", "colour", "copies", "autolink", "layout", "audience")
_OTHER_SPELLINGS = {"color": "colour"}


@dataclass(eq=False)
class EntrySource:
    """`mapped` has the paths of the fields in `map`. A field that is mapped to `null` has none, and stays empty.

    `fields` has every key that an entry can have, and `own` names those that it is expected to have.
    `file` is a path with single slashes, that has no step which leads out of the game's folder.
    """

    fields: Lookup[str, Field]
    own: Collection[str]
    copied: limits.Allowance
    mapped: dict[str, tuple[Scalar, ...]] = field(default_factory=dict)
    others: str = ""
    root: Scalar | None = None
    file: Scalar | None = None
    url: Scalar | None = None
    sheets: tuple[Scalar, ...] = ()
    ignored: tuple[str, ...] = ()

    @staticmethod
    def of(fields: Lookup[str, Field], keys: Lookup[str, Key], copied: limits.Allowance) -> "EntrySource":
        """A source with nothing mapped, for a kind with these `fields` whose entries can have these `keys`."""
        every = {name: fields.get(name, TEXT.field(name)) for name in ("id", *keys)}
        own = {"name", *(name for name, one in fields.items() if one.label or keys[name].required)}
        return EntrySource(every, own, copied)

    def ignores(self, path: str) -> bool:
        """Whether the author has said to leave out a path or column, in `others`, `ignore` or a `null` mapping."""
        nulls = (name for name, several in self.mapped.items() if not several)
        listed = (simplified(one) for one in (*self.ignored, *nulls))
        plain = _OTHER_SPELLINGS.get(simplified(path), simplified(path))
        return self.others == "ignore" or any(f"{plain}.".startswith(f"{one}.") for one in listed)

    def unread(self, records: list[Mapping], made: Iterable[Node]) -> list[UnreadKey]:
        """The values of `records` that are in none of the nodes `made` from them, unless they are ignored."""
        if self.others == "ignore":
            return []
        ignored = (found for record in records for path in self.ignored if (found := follow(record, path)))
        keys = unread_keys(records, places_in(made) | places_in(ignored))
        return [key for key in keys if not self.ignores(key.path)]

    def records(self, file: Node) -> Iterator[tuple[Scalar | None, Node]]:
        """Each record in a file, with its key if the file has them by key."""
        found = follow(file, self.root.text.strip()) if self.root else file
        if self.root and (found is None or is_nothing(found)) and not is_nothing(file):
            hint = f"Records are at: {', '.join(roots_in(file)[:8]) or 'the top, which needs no `root`'}."
            raise Problem(f"{file.place.file} has nothing at `{self.root.text}`", hint, self.root.place)
        for part in items_of(found) if found else ():
            if isinstance(part, Mapping) and not self.is_one(part):
                yield from part.pairs.values()
            elif not is_nothing(part):
                yield from ((None, item) for item in items_of(part))

    def is_one(self, node: Node) -> bool:
        """Whether this is a single record, and not several under their ids."""
        named = (follow(node, path.text.strip()) for path in self.mapped.get("name", (Scalar("name", node.place),)))
        return any(isinstance(name, Scalar) for name in named)

    def entry(self, record: Mapping) -> Mapping:
        """The record under the kind's keys. Without `others`, an unknown key is kept, to become an error."""
        taken = self.taken(record)
        by_spelling = {simplified(name): name for name in self.fields}
        entry = Mapping(record.place)
        for typed, (key, value) in record.pairs.items():
            spelled = simplified(typed)
            name = typed if typed in self.fields else by_spelling.get(_OTHER_SPELLINGS.get(spelled, spelled))
            if name and name not in self.mapped and (typed not in taken or name in self.own):
                if typed == name or name not in record.pairs:
                    entry.pairs[name] = key, self.fitted(value, self.fields[name])
            elif not (name or typed in taken or self.others or self.ignores(typed) or typed.startswith("#")):
                entry.pairs[typed] = key, value
        self.fill(entry, record)
        return entry

    def fill(self, entry: Mapping, record: Mapping) -> None:
        """Gives an entry its mapped fields. Several paths give a list of all that they lead to."""
        seen: set[Scalar] = set()
        for name, several in self.mapped.items():
            found = [node for path in several if (node := follow(record, path.text.strip())) is not None]
            # Each path counts towards the limit on copying, and so does a text that a second path takes.
            self.copied.spend(limits.COPIED_VALUE * len(several), record.place)
            for text in (text for node in found for _, text in paths.paths_in(node)):
                self.copied.spend(len(text.text) + limits.COPIED_VALUE if text in seen else 0, record.place)
                seen.add(text)
            if found:
                whole = Sequence(found[0].place, [item for node in found for item in items_of(node)])
                declared = _part(self.fields, name) or TEXT.field(name)
                _put(entry, name.split("."), self.fitted(found[0] if len(found) == 1 else whole, declared))

    def taken(self, record: Mapping) -> set[str]:
        """The record's keys at which the mapped paths start."""
        steps = (first_step(record, path.text.strip()) for several in self.mapped.values() for path in several)
        return {step[0] for step in steps if step}

    def fitted(self, node: Node, declared: Field) -> Node:
        """A value in the form that its field reads."""
        if isinstance(node, Scalar) and node.is_wrong:
            return node
        if isinstance(node, Sequence) and declared.of:
            return Sequence(node.place, [self.fitted(item, declared.of) for item in node.items if not is_nothing(item)])
        if is_nothing(node):
            return Scalar("", node.place)
        if isinstance(node, Mapping) and (parts := (declared.of or declared).fields):
            inner = replace(self, fields={part.name: part for part in parts}, mapped={})
            inner.others = self.others or ("warn" if self.ignored else "")
            return inner.entry(node)
        if declared.traits.is_prose:
            return as_text(node, is_prose=True) or node
        if declared.traits.is_free_text and paths.texts_in(node) is None and declared.name not in _NOT_WORDS:
            return as_line(node) or node
        texts = paths.texts_in(node) if isinstance(node, Sequence) else None
        return paths.listed(texts) if texts and (declared.traits.is_free_text or len(texts) == 1) else node

    def require_file(self, name: str, context: Context) -> None:
        """Raises an error at `file` if it is not there."""
        assert self.file
        try:
            context.folder.locate(name)
        except Problem as problem:
            raise Problem(problem.message, _PULL if self.url else problem.hint, self.file.place) from problem

    def check_files(self, files: list[str], context: Context) -> None:
        """Reports a `root` or a `sheet` that applies to none of the kind's files, and a `url` not yet pulled."""
        if self.url and not files:
            context.report.error("this kind's file has not been fetched yet", self.url.place, _PULL)
            context.faulty.add(Part.ENTRIES)
        has_workbook = any(name.lower().endswith(WORKBOOK_SUFFIXES) for name in files)
        has_list = any(name.lower().endswith(LIST_SUFFIXES) for name in files)
        if self.root and has_workbook and not has_list:
            hint = f"To read one tab, write `sheet: {self.root.text.strip()}` in its place."
            context.report.error("`root` is for JSON and YAML, and does nothing in a workbook", self.root.place, hint)
        elif self.root and files and not has_list:
            context.report.warning("`root` is for JSON and YAML, and does nothing here", self.root.place, "Delete it.")
        if self.sheets and files and not has_workbook:
            hint = "Delete it, or save the entries as XLSX or ODS."
            context.report.error("`sheet` names a tab, but this kind has no workbook", self.sheets[0].place, hint)

    def check_paths(self, records: list[Mapping], context: Context) -> bool:
        """Reports each path that no record has, since its field would be empty on every card. True if there is none."""
        lost = [
            path
            for several in self.mapped.values()
            for path in several
            if records and not any(_leads_somewhere(record, path.text.strip()) for record in records)
        ]
        for path in lost:
            known = list(dict.fromkeys(found for record in records[:200] for found, _ in paths.paths_in(record)))
            hint = context.suggest(path.text, known, f"The entries have: {', '.join(known[:40])}.")
            context.report.error(f"no entry has anything at `{path.text}`", path.place, hint)
        return not lost


def _leads_somewhere(node: Node, path: str) -> bool:
    """A `null` or an empty list on the way counts, since the path may be right for records yet to come."""
    steps = path.split(".")
    for count in range(len(steps), 0, -1):
        found = follow(node, ".".join(steps[:count]))
        if found is not None and not (isinstance(found, Sequence) and not found.items and count > 1):
            return count == len(steps) or is_nothing(found)
    return False


def _put(record: Mapping, steps: list[str], value: Node) -> None:
    """A dotted field, such as `stats.might`, fills part of a record."""
    key = Scalar(steps[0], value.place)
    if len(steps) == 1:
        record.pairs[key.text] = key, value
    elif not is_nothing(value):
        inner = record.pairs.get(key.text, (key, value))[1]
        inner = inner if isinstance(inner, Mapping) and inner is not value else Mapping(value.place)
        record.pairs[key.text] = key, inner
        _put(inner, steps[1:], value)


def _part(fields: Lookup[str, Field], name: str) -> Field | None:
    outer, _, rest = name.partition(".")
    found = fields.get(outer)
    return _part({part.name: part for part in found.fields}, rest) if found and rest else found


def roots_in(node: Node, start: str = "") -> list[str]:
    """The paths to the lists of records in a file that wraps them, the longest list first."""

    def lists(node: Node, path: str) -> Iterator[tuple[int, str]]:
        values = [value for _, value in node.pairs.values()] if isinstance(node, Mapping) else items_of(node)
        records = sum(isinstance(value, Mapping) for value in values)
        if path and records and (isinstance(node, Sequence) or records == len(values) > 1):
            yield records, path
        elif isinstance(node, Mapping):
            for key, (_, value) in node.pairs.items():
                yield from lists(value, f"{path}.{key}" if path else key)

    return [path for _, path in sorted(lists(node, start), key=lambda found: -found[0])]


def _file_path(typed: Scalar, context: Context) -> Scalar | None:
    """`file`, with its slashes tidied. Gives None after reporting a fault."""
    text = typed.text.strip().replace("\\", "/")
    steps = [step for step in text.split("/") if step not in ("", ".")]
    suffixes = (*WORKBOOK_SUFFIXES, *TEXT_SUFFIXES)
    if "://" in text:
        fault, hint = "is an address, not a file", "Give it as `url`, and run `rulepress pull`."
    elif text.startswith("/") or text[1:2] == ":" or ".." in steps:
        fault, hint = "leads outside the game's folder", "Put the file in that folder, and give its path from there."
    elif any(map(LITTER.search, steps)) or len(text) > _LONGEST_PATH or not text.isprintable():
        fault, hint = "is the name of a hidden file, or one that cannot be used", "Give the file a plain, short name."
    elif not text.lower().endswith(suffixes):
        fault, hint = "is not a spreadsheet", f"Give its whole name, which ends in one of: {', '.join(suffixes)}."
    else:
        return Scalar("/".join(steps), typed.place)
    context.report.error(f"`{text[:_LONGEST_PATH]}` {fault}", typed.place, hint)
    return None


def read_source(
    given: Fields, fields: Lookup[str, Field], keys: Lookup[str, Key], context: Context
) -> EntrySource | None:
    """`keys` are all that an entry of the kind can have. Gives None after reporting a fault."""
    source = EntrySource.of(fields, keys, context.allowances.copied)
    source.others, source.root, every = given.get("others", ""), given.get("root"), source.fields
    source.sheets = tuple(given.get("sheet", ()))
    source.ignored = tuple(path.text.strip() for path in given.get("ignore", ()))
    mapped: Fields = given.get("map", Fields(given.place))
    is_sound = not given.failed and not mapped.failed
    source.url = given.get("url")
    if "file" in given:
        source.file = _file_path(given["file"], context)
        is_sound &= source.file is not None
    for typed, node in mapped.items():
        name = typed if typed in every else _OTHER_SPELLINGS.get(typed, typed)
        several = () if is_nothing(node) else ListOf(Ref()).read(node, context)
        if _part(every, name) is None:
            parts = [f"{one.name}.{part.name}" for one in fields.values() for part in one.fields]
            hint = context.suggest(name, [*every, *parts]) + " The field comes first, then the path in the file."
            context.report.error(f"there is no field `{typed}`", mapped.at(typed), hint)
            several = None
        is_sound &= several is not None
        source.mapped[name] = several or ()
    named = [*(path for several in source.mapped.values() for path in several), *filter(None, [source.root])]
    named += given.get("ignore", ())
    if len(named) > _MOST_PATHS or any(len(path.text) > _LONGEST_PATH for path in named):
        message = f"this is over the limit of {_MOST_PATHS} paths, of {_LONGEST_PATH} characters each"
        context.report.error(message, given.place, "Map only the fields that the game shows.")
        return None
    return source if is_sound else None
