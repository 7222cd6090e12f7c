"""Finds every mention in a game's files: in prose, in the keys of its YAML files, in rolls and in translations."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace

import yaml

from generator.diagnostics import Problem
from generator.load import limits
from generator.load.content.entry_files import entry_files
from generator.load.resolve.prose.blocks import BLOCKS
from generator.load.tabular.spreadsheets import LIST_SUFFIXES, WORKBOOK_SUFFIXES
from generator.model.entries import Field
from generator.preview.editing.drafts import Drafts
from generator.preview.editing.mentions import (
    WORD,
    Mention,
    Passage,
    declarations,
    entries_of,
    fields_at,
    linked_kinds,
    parts_of,
)
from generator.preview.editing.sheet_paths import sheet_starts
from generator.preview.editing.spans import Span, spans
from generator.preview.editing.usage import deck_kinds, layout_kinds, listed_kinds
from generator.preview.editing.values import Typed, record_at, texts_at, value_at

_FENCE = re.compile(r"(?ms)^[ \t]*(?P<mark>`{3,}|~{3,}) *(?P<name>\w*)[^\n]*\n(?P<body>.*?)^[ \t]*(?P=mark)[^\r\n]*")
_CODE = re.compile(r"(`+)[^`\n]+\1")
_LINK = re.compile(r"\[\[(?P<target>[^\[\]\n|\\#]{1,200})(?:\\?[|#][^\[\]\n]*)?\]\]")
_WORDED_LINK = re.compile(r"\[[^\[\]]*\]\(ref:(?P<target>[^()\s]{1,200})\)")
_LOOK_UP = re.compile(r"\{\{\s*(?P<query>[\w.-]{1,500})\s*\}\}")
_DRAW = re.compile(r"draw *\((?:[^()]|\([^()]*\))*?, *(?P<deck>[\w-]+) *\)")
_SYMBOLS = re.compile(r"count *\((?:[^(),]|\((?:[^()]|\([^()]*\))*\))*,(?P<symbols>[^()]*)\)")
_CARD_FIELD = re.compile(r"(?<=[\w)])(?<!values)\.(?P<field>[^\W\d]\w*)")
_PO_STRING = re.compile(r'(?m)^(?:#~ *)?(?P<keyword>msgctxt|msgid|msgstr) +(?P<strings>(?:"(?:[^"\\\n]|\\.)*"\s*)+)')
_PO_BREAK = re.compile(r'"\s*\n\s*"')
_FILES = ("game", "kinds", "layouts", "prints", "rolls", "tables", "dice", "search")


def mentions(drafts: Drafts) -> list[Mention]:
    return list(dict.fromkeys(_Scanner(drafts).everything()))


def lines_with(drafts: Drafts, old: str, new: str) -> Iterator[tuple[str, int]]:
    """The file and line of each place that has an entry's `old` name in plain words, other than in its `new` one."""
    pattern = re.compile(rf"(?<![\w-]){re.escape(old)}s?(?![\w-])")
    for name in _worded_files(drafts):
        for number, line in enumerate(drafts.text(name).splitlines(), 1):
            if pattern.search(line.replace(new, "") if old in new else line):
                yield name, number


def _worded_files(drafts: Drafts) -> list[str]:
    """The text files of a game's entries, chapters and handouts."""
    entries = (name for _, name in entry_files(drafts.kinds, drafts.context()))
    prose = (name for folder in ("rules", "handouts") for name in _files_in(drafts, folder, (".md", ".markdown")))
    return [name for name in dict.fromkeys((*entries, *prose)) if not name.lower().endswith(WORKBOOK_SUFFIXES)]


def _files_in(drafts: Drafts, directory: str, suffixes: tuple[str, ...]) -> Iterator[str]:
    for name in (f"{directory}/{child}" for child in drafts.folder.names(directory)):
        path = drafts.folder.root / name
        if path.is_dir() and not path.is_symlink() and name.count("/") < limits.NESTING:
            yield from _files_in(drafts, name, suffixes)
        elif name.lower().endswith(suffixes):
            yield name


def _scalars(whole: Passage, root: Span) -> Iterator[tuple[tuple[str, ...], bool, Passage]]:
    """Each key and text of some YAML, with the keys that lead to it, and whether it is itself a key."""
    for steps, key, value in root.walk():
        names = tuple(step.lower() for step in steps if isinstance(step, str))
        for span in filter(None, (key, value if value.kind == "text" else None)):
            passage = whole.part(span.start, span.end)
            yield names, span is key, replace(passage, steps=steps)


class _Scanner:
    """`own_look_ups` has the kinds for each look-up of a card's own field, by file, for their translations."""

    def __init__(self, drafts: Drafts) -> None:
        self.drafts, self.prints = drafts, drafts.typed("prints")
        self.layouts = layout_kinds(drafts)
        self.own_look_ups: defaultdict[tuple[str, str], list[Field]] = defaultdict(list)
        decks = (found["deck"] for found in _DRAW.finditer(str(drafts.typed("rolls"))))
        self.drawn = {kind for deck in decks for kind in deck_kinds(drafts, deck)}

    def everything(self) -> Iterator[Mention]:
        drafts = self.drafts
        for stem in _FILES:
            yield from self._yaml_file(drafts.yaml_name(stem), stem)
        for name in _worded_files(drafts):
            if name.lower().endswith(LIST_SUFFIXES):
                yield from self._yaml_file(name, "entries")
            else:
                yield from self._prose(self._whole(name))
        for name in _files_in(drafts, "translations", (".po",)):
            yield from self._translations(self._whole(name))

    def _whole(self, name: str) -> Passage:
        return Passage(self.drafts, name, self.drafts.text(name))

    def _yaml_file(self, name: str, stem: str) -> Iterator[Mention]:
        whole = self._whole(name)
        if stem == "entries" and not re.search(r"\[\[|\{\{|\(ref:|```|~~~", whole.text):
            return
        try:
            root = spans(whole.text.replace("\t", " "))
        except yaml.YAMLError as error:
            raise Problem(f"{name} has a mistake in its YAML, and may name this too", "Mend that first.") from error
        by_key = {"kinds": self._in_kinds, "layouts": self._in_layouts, "prints": self._in_prints}.get(stem)
        for names, is_key, passage in _scalars(whole, root):
            if not is_key:
                yield from self._prose(passage)
            if by_key and names:
                yield from by_key(names, is_key, passage)
            elif stem == "search" and is_key:
                yield from passage.target("link")
            elif stem == "rolls" and not is_key and names[-1:] not in (("name",), ("text",), ("label",)):
                yield from self._dice(passage, self.drawn)

    def _prose(self, passage: Passage) -> Iterator[Mention]:
        for fence in _FENCE.finditer(passage.text):
            if fence["name"].lower() in BLOCKS:
                yield from self._block(fence["name"].lower(), passage.group(fence, "body"), passage.group(fence))
        text = _FENCE.sub(
            lambda one: one[0].replace("`", " ") if one["name"].lower() in BLOCKS else _blank(one), passage.text
        )
        passage = replace(passage, text=_CODE.sub(_blank, text))
        for found in (*_LINK.finditer(passage.text), *_WORDED_LINK.finditer(passage.text)):
            yield from _within(passage.group(found), passage.group(found, "target").target("link"))
        for found in _LOOK_UP.finditer(passage.text):
            yield from _within(passage.group(found), self._look_up(passage.group(found, "query")))

    def _look_up(self, query: Passage) -> Iterator[Mention]:
        """The mentions in a look-up such as `move.parry.cost` or `deck.moves.count`."""
        if not (found := re.match(r"([\w-]+)\.([\w-]+)", query.text)):
            return
        first = found[1].lower()
        if first in self.drafts.kinds and (query.file != self.drafts.yaml_name("layouts") or self._is_entry(found)):
            yield query.group(found, 1).mention("kind")
            yield query.group(found, 2).mention("entry", [first])
            yield from query.part(found.end(), len(query.text)).path(entries_of([first]))[0]
        elif first in ("deck", "tokens"):
            yield query.group(found, 2).mention("print")

    def _is_entry(self, found: re.Match[str]) -> bool:
        """Whether `kind.word` names an entry. In a layout it may be a field that has its kind's name, and a part."""
        kind, word = found[1].lower(), found[2].lower()
        is_field = any(kind in draft.kind.fields for draft in self.drafts.kinds.values())
        return not is_field or word in self.drafts.entries.get(kind, ())

    def _own_look_ups(self, passage: Passage, area: str, starts: list[Field]) -> Iterator[Mention]:
        for found in _LOOK_UP.finditer(passage.text):
            self.own_look_ups[area, found["query"]] += starts
            yield from _within(passage.group(found), passage.group(found, "query").path(starts)[0])

    def _block(self, name: str, body: Passage, whole: Passage) -> Iterator[Mention]:
        kinds: list[str] = []
        if name == "card":
            head = re.split(r"(?m)^\s*labels:", body.text)[0]
            ids = [body.group(found) for found in re.finditer(r"[\w.-]+", head)]
            for one in ids:
                prefix, _, last = one.text.lower().rpartition(".")
                if prefix == "deck" and prefix not in self.drafts.kinds:
                    kinds += deck_kinds(self.drafts, last)
                    yield one.part(len(prefix) + 1, len(one.text)).mention("print")
                    continue
                kinds += (kind for kind, own in self.drafts.entries.items() if last in own and prefix in ("", kind))
                yield from _within(one if ids[1:] else whole, one.target("entry"))
            body = body.part(len(head), len(body.text))
        with suppress(yaml.YAMLError):  # The loader reports it.
            root = spans(body.text)
            keys = root.meant()
            kinds += [kind.lower() for kind in texts_at(keys, ("kind",))]
            kinds += [kind for deck in texts_at(keys, ("deck",)) for kind in deck_kinds(self.drafts, deck)]
            if root.kind == "text" and root.text and name in ("entries", "tally"):
                yield body.part(root.start, root.end).mention("kind" if name == "entries" else "print")
            for names, is_key, passage in _scalars(body, root):
                yield from (replace(one, steps=()) for one in self._in_block(names, is_key, passage, kinds, keys))

    def _in_block(
        self, names: tuple[str, ...], is_key: bool, passage: Passage, kinds: list[str], keys: Typed
    ) -> Iterator[Mention]:
        match names, is_key:
            case ("kind",), False:
                yield passage.mention("kind")
            case ("deck" | "only",), False:
                yield passage.mention("print")
            case ("ids",), False:
                yield from passage.target("entry", kinds)
            case ("sort" | "fields" | "by" | "split",), False:
                yield from passage.path(entries_of(kinds))[0]
            case ("where", *tested), _:
                yield from self._test(tested, is_key, passage, kinds)
            case ("labels", _), True:
                yield passage.mention("box", kinds)
            case ("dice",), False:
                decks = (found["deck"] for found in _DRAW.finditer(str(value_at(keys, ("dice",)))))
                yield from self._dice(passage, {kind for deck in decks for kind in deck_kinds(self.drafts, deck)})

    def _test(self, tested: list[str], is_key: bool, passage: Passage, kinds: Iterable[str]) -> Iterator[Mention]:
        """The mentions in one key or text of a test. `tested` holds the path that it is under, if it is."""
        starts = entries_of(kinds)
        if bool(tested) == is_key:
            yield from passage.path(starts)[0]
        elif tested and tested[0] == "id":
            yield passage.mention("entry", kinds)
        elif tested and tested[0] == "kind":
            yield passage.mention("kind")
        elif tested:
            fields = fields_at(self.drafts, tested[0], starts)
            if linked := linked_kinds(self.drafts, fields):
                yield from passage.target("entry", linked)
            if choosing := frozenset(id(one.of or one) for one in fields if (one.of or one).choices):
                yield replace(passage.mention("choice"), start=passage.offset, end=passage.range[1], parts=choosing)

    def _dice(self, passage: Passage, kinds: set[str]) -> Iterator[Mention]:
        for found in _DRAW.finditer(passage.text):
            yield passage.group(found, "deck").mention("print")
        for found in _CARD_FIELD.finditer(passage.text):
            yield from passage.group(found, "field").path(entries_of(kinds), is_in_formula=True)[0]
        for found in _SYMBOLS.finditer(passage.text) if kinds else ():
            symbols = passage.group(found, "symbols")
            yield from (symbols.group(word).mention("symbol", kinds) for word in WORD.finditer(symbols.text))

    def _in_kinds(self, names: tuple[str, ...], is_key: bool, passage: Passage) -> Iterator[Mention]:
        if (kind := names[0]) not in self.drafts.kinds:
            return
        starts, way = entries_of([kind]), declarations(self.drafts, names)
        declared = way[-1] if way else None
        # A formula and `brings` name the fields beside their own, in its record or else in the kind.
        beside = way[-2].fields if way[1:] else tuple(self.drafts.kinds[kind].kind.fields.values())
        beside_starts = parts_of(beside) if way[1:] else starts
        match names[1:], is_key:
            case (("card" | "stats", _), False) | (("source", "map", _), True):
                yield from passage.path(starts)[0]
            case ("fields", *_, "brings"), False:
                yield from passage.path(beside_starts)[0]
            case ("fields", *_, "kind"), False:
                yield passage.mention("kind")
            case ("fields", *_, "formula"), False:
                paths = {one for path in _paths(beside) for one in (path, path.replace("-", "_"))}
                spellings = map(re.escape, sorted(paths, key=len, reverse=True))
                for found in re.finditer(rf"(?i)(?<![\w.])(?:{'|'.join(spellings)})(?!\w| *\()", passage.text):
                    yield from passage.group(found).path(beside_starts, is_in_formula=True)[0]
            case ("fields", *_, "default"), False if declared and (linked := linked_kinds(self.drafts, [declared])):
                yield from passage.target("entry", linked)
            case ("fields", *_, "show"), False if declared:
                # `value` is the field itself, and a record's parts hide the entry's fields of the same names.
                parts = (replace(declared, name="value"), *(declared.of or declared).fields)
                hidden = {part.name for part in parts}
                for found in _LOOK_UP.finditer(passage.text):
                    is_part = found["query"].lower().partition(".")[0] in hidden
                    yield from self._own_look_ups(passage.group(found), "kinds", parts_of(parts) if is_part else starts)

    def _in_layouts(self, names: tuple[str, ...], is_key: bool, passage: Passage) -> Iterator[Mention]:
        kinds = self.layouts.get(names[0], set())
        inside = names[3:]
        if test := next((number + 1 for number, name in enumerate(inside) if name in ("if", "unless")), 0):
            yield from self._test(list(inside[test:]), is_key, passage, kinds)
        elif inside[-1:] == ("facts",) and not is_key:
            yield from passage.path(entries_of(kinds))[0]
        elif not is_key:
            yield from self._own_look_ups(passage, "layouts", entries_of(kinds))

    def _in_prints(self, names: tuple[str, ...], is_key: bool, passage: Passage) -> Iterator[Mention]:
        steps = passage.steps
        kinds = listed_kinds(self.drafts, steps[:2])
        match names, is_key:
            case ("decks" | "slips", _, "entries"), False:
                yield from passage.target("entry") if "." in passage.text else [passage.mention("kind")]
            case ((("decks", _, "blank") | ("sheets", _, "filled")), False):
                yield passage.mention("kind")
            case ("decks", _, "where", *tested), _:
                yield from self._test(tested, is_key, passage, kinds)
            case ((("decks", _, "sort" | "split") | ("slips", _, "outside" | "inside")), False):
                yield from passage.path(entries_of(kinds))[0]
            case ("sheets", *_, "each" | "from"), False:
                yield from passage.path(sheet_starts(passage, is_each=names[-1] == "each"))[0]
            case ("handouts" | "sheets", _, "link"), False:
                yield from passage.target("link")
            case ((("boxes", _, "holds") | ("kit", "player" | "table" | "gm") | ("kit", _, "print")), False):
                yield passage.mention("print")
            case ("kit", _, "entries"), False:
                deck = str(record_at(self.prints, steps[:3]).get("print", ""))
                yield from passage.target("entry", deck_kinds(self.drafts, deck))

    def _translations(self, whole: Passage) -> Iterator[Mention]:
        area = ""
        for found in _PO_STRING.finditer(whole.text):
            strings = whole.group(found, "strings")
            # A long text is written as several strings, and may be parted in the middle of an id.
            breaks = {at for gap in _PO_BREAK.finditer(strings.text) for at in range(*gap.span())}
            kept = [at for at in range(len(strings.text)) if at not in breaks]
            joined = Passage(self.drafts, whole.file, "".join(strings.text[at] for at in kept))
            if found["keyword"] == "msgctxt":
                area = joined.bare.text.partition(":")[0]
            inside = self._context(joined, area) if found["keyword"] == "msgctxt" else self._translated(joined, area)
            yield from (_moved(mention, kept, strings.offset) for mention in inside)

    def _context(self, context: Passage, area: str) -> Iterator[Mention]:
        """The mentions in a translation's context, such as `move: cost`."""
        if area in self.drafts.kinds:
            bare = context.bare
            yield bare.part(0, len(area)).mention("kind")
            yield from bare.part(len(area), len(bare.text)).path(entries_of([area]))[0]

    def _translated(self, text: Passage, area: str) -> Iterator[Mention]:
        yield from self._prose(text)
        for found in _LOOK_UP.finditer(text.text):
            starts = self.own_look_ups.get((area, found["query"]), [])
            yield from text.group(found, "query").path(starts)[0]


def _paths(fields: Iterable[Field]) -> Iterator[str]:
    """The name of each field, and the dotted path of each part of one."""
    for field in fields:
        yield field.name
        yield from (f"{field.name}.{path}" for path in _paths(field.fields))


def _blank(found: re.Match[str]) -> str:
    return " " * len(found[0])


def _within(whole: Passage, found: Iterable[Mention]) -> Iterator[Mention]:
    return (replace(mention, whole=whole.range) for mention in found)


def _moved(mention: Mention, positions: list[int], offset: int) -> Mention:
    """A mention in a text that was put together from the characters at `positions`, as one in the file."""

    def moved(start: int, end: int) -> tuple[int, int]:
        return offset + positions[start], offset + positions[end - 1] + 1

    start, end = moved(mention.start, mention.end)
    return replace(mention, start=start, end=end, whole=mention.whole and moved(*mention.whole))
