"""All that has been read, resolved on demand, since any part of a game can refer to any other."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import Any, TypeVar

from generator.diagnostics import AlreadyReported, Place, Problem
from generator.load import limits
from generator.load.content.field_types import type_of
from generator.load.content.field_types.base import Resolving
from generator.load.content.field_types.rich import REF, pictured
from generator.load.content.formulas import inputs_of
from generator.load.content.index import Index
from generator.load.content.kinds import BUILT_IN_FIELDS, KindDraft
from generator.load.context import Context, Part
from generator.load.fields.shapes import Fields
from generator.load.files.nodes import Scalar
from generator.load.resolve.guard import OWNER, Guard
from generator.load.resolve.links import Links
from generator.load.resolve.shows import Shows
from generator.load.resolve.values import Subject, descend, secret_fields
from generator.model.entries import Entry, Field, Kind, Value
from generator.model.facts import Fact
from generator.model.game import Words
from generator.model.keywords import KeywordStyle
from generator.model.languages import untranslated
from generator.model.rolls import Roll
from generator.model.secrets import GM
from generator.model.tables import Table
from generator.model.text import Address, Block, Link, Nodes, Prose
from generator.prose.autolink import Terms
from generator.prose.parser import parse

T = TypeVar("T")
_NO_NOTE = Prose()


@dataclass(frozen=True)
class DeckList:
    """Which entries a deck holds, in order, as pairs of a kind and an id. Those with no copies are among them.

    `source` is its id in prints.yaml, which a split deck shares with its sisters, and `given` its keys there.
    """

    source: str
    name: str
    keys: tuple[tuple[str, str], ...]
    kinds: tuple[str, ...]
    given: Fields


def _built_in_value(kind: Kind, name: str, given: Fields, key: str) -> Value | None:
    if key == "image":
        return pictured(given["image"], given.get("name", name)) if "image" in given else None
    usual: dict[str, Value] = {"icon": kind.icon, "colour": kind.colour, "copies": 1}
    key = "colour" if key == "color" else key
    return {"id": name, "kind": kind.id}.get(key) or given.get(key, usual.get(key))


@dataclass(eq=False)
class Catalogue:
    """`read` holds entries as they were read, by kind and id. With `marks` off, prose is plain Markdown.

    `resolve` is given the catalogue, a text, its parsed nodes and its chapter, and replaces the marks in them.
    """

    context: Context
    words: Words
    kinds: dict[str, KindDraft]
    read: dict[str, dict[str, Fields]]
    resolve: "Callable[[Catalogue, Scalar, Nodes, str], Nodes]"
    index: Index = field(init=False)
    shows: Shows = field(init=False)
    terms: Terms = field(default_factory=lambda: Terms(()))
    links: Links = field(default_factory=Links)
    guard: Guard = field(default_factory=Guard)
    about: dict[str, str] = field(default_factory=dict)
    tables: dict[str, tuple[Table, Fields]] = field(default_factory=dict)
    rolls: dict[str, Roll] = field(default_factory=dict)
    decks: dict[str, DeckList] = field(default_factory=dict)
    prints: Fields | None = None  # prints.yaml, as it was read.
    empty_prints: set[str] = field(default_factory=set)  # Decks with no cards, and their boxes. They are not printed.
    card_block: Callable[[str, str], Block] | None = None
    select: Callable[[list[tuple[str, str]], Fields, str], list[tuple[str, str]]] | None = None
    marks: bool = True
    _done: dict[tuple[str, ...], Any] = field(default_factory=dict)
    _facts: dict[tuple[Address, str], Fact | None] = field(default_factory=dict)
    _parsed: set[Scalar] = field(default_factory=set)
    _doing: list[tuple[str, ...]] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.index = Index(self.context)
        self.shows = Shows(self, self.words, self.context, lambda source, nodes: self.resolve(self, source, nodes, ""))
        self.shows.read()

    def _once(self, key: tuple[str, ...], make: Callable[[], T], reader: str) -> T:
        if key not in self._done:
            if key in self._doing or len(self._doing) > limits.NESTING // 2:
                fault = "includes itself" if key in self._doing else "is at the end of too long a chain of look-ups"
                raise Problem(f"`{'.'.join(key)}` {fault}", "Link to it instead.")
            self._doing.append(key)
            try:
                with self.guard.read_by(reader):
                    self._done[key] = make()
            finally:
                self._doing.pop()
        made: T = self._done[key]
        return made

    def prose(self, source: Scalar | None, chapter: str = "", own: Address | None = None) -> Prose:
        if source is None:
            return Prose()
        text = source.text.strip()
        if source in self._parsed:
            # A default, or the text on a sheet, is copied for each entry.
            self.context.allowances.copied.spend(len(text), source.place)
        self._parsed.add(source)
        nodes = parse(
            text,
            marks=self.marks,
            breaks=bool(source.place.cell) or not self.marks,
            translate=self.context.translator.prose(source),
        )
        linked = self.terms.link(self.resolve(self, source, nodes, chapter), own)
        return Prose(self.with_keywords(linked) if own and own.type == "entry" else linked)

    @cached_property
    def _keyword_styles(self) -> dict[str, KeywordStyle]:
        return {kind: draft.keyword for kind, draft in self.kinds.items() if draft.keyword}

    @cached_property
    def _keywords(self) -> Terms:
        """A secret entry is no keyword, since its style would show that it exists."""
        names = (
            (term, Address("entry", name, kind))
            for kind in self._keyword_styles
            for name, given in self.read.get(kind, {}).items()
            if self.guard.shows_entry((kind, name))
            for term in (given.get("name", ""), *given.get("aliases", ()))
        )
        return Terms(names, self.words.language)

    def with_keywords(self, nodes: Nodes) -> Nodes:
        """Card text, with the names of the entries of each kind that has a `keyword` style set in it."""
        return self._keywords.styled(nodes, self._keyword_styles)

    def own_prose(self, source: Scalar | None, reader: str) -> Prose:
        """The text of something that may be said to be for the GM, or for the players."""
        with self.guard.read_by(reader):
            return self.prose(source)

    def _missing(self, what: str, name: str, known: Collection[str], place: Place | None) -> Exception:
        if Part(what) in self.context.faulty:
            return AlreadyReported()
        return Problem(
            f"there is no {what} `{name}`", self.context.suggest(name, known, f"Add it to {what}s.yaml."), place
        )

    def draft(self, kind: str, place: Place | None = None) -> KindDraft:
        if kind not in self.kinds:
            raise self._missing("kind", kind, self.kinds, place)
        return self.kinds[kind]

    def roll(self, name: str) -> Roll:
        name = name.lower()
        if name in self.rolls:
            self.guard.check(Address("roll", name))
            return self.rolls[name]
        if Address("roll", name) in self.index.names:
            raise AlreadyReported
        raise self._missing("roll", name, self.rolls, None)

    def table(self, name: str, place: Place | None = None) -> Table:
        if name not in self.tables:
            raise self._missing("table", name, self.tables, place)
        table, given = self.tables[name]

        def with_prose() -> Table:
            rows = tuple(replace(row, text=self.prose(given["rows"][row.id].get("text"))) for row in table.rows)
            return replace(table, rows=rows, text=self.prose(given.get("text")))

        return self._once(("table", name), with_prose, self.guard.reader_of(table.address))

    def value(self, kind: str, name: str, key: str, as_typed: bool = False) -> Value | None:
        """With `as_typed`, prose is left as the text that was typed, so that no roll or chapter is needed yet."""
        given, declaring = self.read[kind][name], self.kinds[kind].kind
        if key not in declaring.fields:
            return _built_in_value(declaring, name, given, key)
        if (typed := given.get(key)) is None or isinstance(typed, str | int):
            return typed
        declared, own = declaring.fields[key], Address("entry", name, kind)
        if as_typed:
            return self._resolved(declared, typed, None)
        return self._once((kind, name, key), lambda: self._resolved(declared, typed, own), self._reader(declared, own))

    def _reader(self, declared: Field, own: Address) -> str:
        return OWNER if declared.secret and not self.guard.keeps(own) else self.guard.reader_of(own)

    def _fact(self, kind: str, name: str, key: str) -> Fact | None:
        """One field of an entry as it reads, or None if it shows nothing."""
        declared, own = self.kinds[kind].kind.fields[key], Address("entry", name, kind)

        def make() -> Fact | None:
            if (value := self.value(kind, name, key)) is None or not (
                prose := self.shows.displayed(declared, value, own)
            ):
                return None
            if (declared.of or declared).kind in self._keyword_styles:
                prose = Prose(self.with_keywords(prose.nodes))
            record = value if isinstance(value, Mapping) and not self.shows.has(declared) else {}
            parts = tuple(
                Fact(part.label, shown, part.tick)
                for part in declared.fields
                if part.name in record and not part.secret
                if (shown := self.shows.displayed(part, record[part.name], own))
            )
            is_passage = bool(declared.of) and any(one.traits.is_prose for one in (declared.of or declared).fields)
            return Fact(
                declared.label, prose, declared.tick, self.note(kind, key), declared.is_brief, is_passage, parts
            )

        if (own, key) not in self._facts:
            with self.guard.read_by(self._reader(declared, own)):
                self._facts[own, key] = make()
        return self._facts[own, key]

    def taken_in(self, kind: str, name: str, shown: Collection[str]) -> set[str]:
        """The entry's fields that are printed by the `show` of one of the fields `shown`, and so need no line.

        Built-in fields are never among them, nor are those that the kind's `stats` or `card` asks for.
        """
        draft, own = self.kinds[kind], Address("entry", name, kind)
        hosts = [key for key in shown if (kind, key) in self.shows.tops and not draft.kind.fields[key].secret]
        used = {one for key in hosts if self._fact(kind, name, key) for one in self.shows.used.get((own, key), ())}
        return used - BUILT_IN_FIELDS.keys() - draft.placed

    def displayed(self, declared: Field, value: Value | None, path: str) -> Prose:
        """What a path leads to, as it reads. Nothing if it has no value."""
        owner = None
        for step in path.split("."):
            owner = value.target if isinstance(value, Link) else owner
            declared, value = descend(self, declared, value, step)
        return Prose() if value is None else self.shows.displayed(declared, value, owner)

    def _resolved(self, declared: Field, given: Any, own: Address | None) -> Value | None:
        """`own` is the entry that it belongs to, or None to leave prose as it was typed."""

        def prose(source: Scalar) -> Value:
            return self.prose(source, own=own) if own else source.text.strip()

        def link(source: Scalar, kind: str) -> Link | None:
            with self.context.report.catching(source.place):
                target = self.index.find(source.text, kind=kind)
                if own:
                    self.guard.check(target)
                return Link((self.index.names[target],), target=target)
            return None

        return type_of(declared).resolved(declared, given, Resolving(prose, link, partial(self._resolved, own=own)))

    def subject(self, kind: str, name: str) -> Subject:
        return Subject.of_entry(kind, name, self.read[kind][name].get("name", name))

    def entry(
        self, kind: str, name: str, only: Collection[str] | None = None, asked_for: Collection[str] = ()
    ) -> Entry:
        """An entry with its fields resolved. `only` limits which, so that one field can list entries by another.

        A field that another's `show` takes in has no fact of its own, unless it is `asked_for`.
        """
        draft, given = self.kinds[kind], self.read[kind][name]
        wanted = (key for key in draft.kind.fields if key in given and (only is None or key in only))
        values = {key: value for key in wanted if (value := self.value(kind, name, key)) is not None}
        hidden = self.taken_in(kind, name, values) - set(asked_for)
        facts = {key: fact for key in values if key not in hidden and (fact := self._fact(kind, name, key))}
        return Entry(
            kind=kind,
            id=name,
            name=given.get("name", name),
            values=values,
            facts=facts,
            icon=given.get("icon", draft.kind.icon),
            colour=given.get("colour", draft.kind.colour),
            subtitle=given["subtitle"] if isinstance(given.get("subtitle"), str) else "",
            image=given.get("image"),
            copies=given.get("copies", 1),
            aliases=given.get("aliases", ()),
            tags=given.get("tags", ()),
            place=given.place,
        )

    def note(self, kind: str, key: str) -> Prose:
        note = self.kinds[kind].notes.get(key)
        return self._once((kind, key), lambda: self.prose(note), self.kind_reader(kind)) if note else _NO_NOTE

    def note_secret_inputs(self) -> None:
        """Counts a secret field as shown if a formula that uses it is, so that it gets no warning."""
        asked_for = self.guard.asked_for
        for draft in self.kinds.values():
            fields = draft.kind.fields
            shown = [name for name, one in fields.items() if any(one is asked for asked in asked_for)]
            asked_for += [fields[name] for name in inputs_of(draft.shape.formulas, shown) if name in fields]

    def kind_reader(self, kind: str) -> str:
        given = self.kinds[kind].given
        return GM if kind in self.guard.kinds else str(given.get("audience", "")) if given else ""

    def tagged(self, keys: list[tuple[str, str]], given: Fields) -> list[tuple[str, str]]:
        """Those of the entries that have one of the `tags` given, if any are."""
        tags = {key: {untranslated(tag).lower() for tag in self.read[key[0]][key[1]].get("tags", ())} for key in keys}
        every = set().union(*tags.values())
        for number, tag in enumerate(given.get("tags", ())):
            if tag.lower() not in every:
                if self.index.lacks_entries:
                    raise AlreadyReported
                hint = self.context.suggest(tag, sorted(every), "Add it to some entry's `tags`.")
                raise Problem(f"none of these entries has the tag `{tag}`", hint, given.item_at("tags", number))
        wanted = {tag.lower() for tag in given.get("tags", ())}
        return [key for key in keys if not wanted or tags[key] & wanted]

    def field_text(self, kind: str, path: str) -> Prose:
        """What `{{ kind.id.field }}` shows."""
        if kind not in self.kinds and Part.KINDS not in self.context.faulty:
            raise Problem(
                f"a look-up cannot start with `{kind}`", self.context.suggest(kind, ["values", "game", *self.kinds])
            )
        name, _, rest = path.partition(".")
        target = self.index.find(name, kind=self.draft(kind).kind.id)
        self.guard.check(target)
        start = REF.field("", kind=kind), Link(target=target)
        _, value = descend(self, *start, rest or "name")
        self.guard.check_fields(secret_fields(self, *start, rest))
        if value is None:
            if self.context.report.failed and self.read[kind][target.id].failed:
                raise AlreadyReported
            raise Problem(f"`{kind}.{name}` has no `{rest}`", "Give it one, or remove this look-up.")
        return self.displayed(*start, rest or "name")
