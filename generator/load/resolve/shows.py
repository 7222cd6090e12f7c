"""A field's `show`: its value in the kind's own words, with look-ups of its parts and of the entry's other fields."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace

from generator.diagnostics import Problem
from generator.load import limits
from generator.load.content.field_types.rich import REF
from generator.load.context import Context
from generator.load.fields.shapes import Fields
from generator.load.files.nodes import Scalar
from generator.load.resolve.paragraphs import tidied
from generator.load.resolve.values import UNLISTED, Entries, descend, displayed
from generator.model.entries import Field, Value
from generator.model.game import Words
from generator.model.text import Address, Element, Link, Node, Nodes, Prose, walk
from generator.prose import marks
from generator.prose.parser import parse

_ELSEWHERE = ("values", "game", "dice")


@dataclass(frozen=True)
class _Wording:
    """One item of a `show`, parsed. `paths` are its look-ups of fields."""

    source: Scalar
    nodes: Nodes
    paths: tuple[str, ...]


@dataclass(frozen=True)
class _Show:
    """`top` is the kind's field that it is, or is inside. It `is_secret` if any field on the way there is."""

    wordings: tuple[_Wording, ...]
    top: str
    is_secret: bool


@dataclass(eq=False)
class Shows:
    """Every `show` in a game. `resolve` replaces the marks that are left in a wording once its fields are in.

    `tops` names, with its kind, each field that has one or holds a field that does.
    `used` has, for each entry and field that has been shown, the entry's other fields that it took in.
    """

    entries: Entries
    words: Words
    context: Context
    resolve: Callable[[Scalar, Nodes], Nodes]
    tops: set[tuple[str, str]] = field(default_factory=set)
    used: dict[tuple[Address, str], set[str]] = field(default_factory=dict)
    # By the identity of the field, since two fields may be equal and have different wordings.
    _shows: dict[int, _Show] = field(default_factory=dict)
    _doing: list[tuple[Address, int]] = field(default_factory=list)

    def has(self, declared: Field) -> bool:
        return id(declared) in self._shows

    def read(self) -> None:
        """Parses and checks every wording, whether or not an entry needs it."""
        for kind, draft in self.entries.kinds.items():
            specs = draft.given.get("fields", {}) if draft.given else {}
            for top in (one for name, one in draft.kind.fields.items() if name in specs and name not in draft.broken):
                for declared, spec, is_secret in _declarations(top, specs[top.name], False):
                    if "show" in spec:
                        self.tops.add((kind, top.name))
                        read = (self._wording(one, kind, declared, is_secret) for one in spec["show"])
                        self._shows[id(declared)] = _Show(tuple(filter(None, read)), top.name, is_secret)

    def _wording(self, source: Scalar, kind: str, declared: Field, is_secret: bool) -> _Wording | None:
        nodes = parse(source.text.strip(), translate=self.context.translator.prose(source))
        queries = (node.query.lower() for node in walk(nodes) if isinstance(node, marks.Lookup))
        paths = tuple(dict.fromkeys(query for query in queries if self._is_field(query, kind, declared)))
        with self.context.report.catching(source.place):
            for path in paths:
                self._follow(path, declared, None, REF.field("", kind=kind), None, is_secret)
            return _Wording(source, nodes, paths)
        return None

    def _is_field(self, query: str, kind: str, declared: Field) -> bool:
        first, dot, _ = query.partition(".")
        own = ("value", *(part.name for part in declared.fields), *self.entries.kinds[kind].kind.fields)
        return " " not in query and (first in own or not dot or first not in (*_ELSEWHERE, *self.entries.kinds))

    def _follow(
        self, path: str, declared: Field, value: Value | None, kind: Field, entry: Link | None, is_secret: bool
    ) -> tuple[Field, Value | None, Address | None]:
        """What a look-up leads to, and the entry that has it. A record's own parts come before the entry's fields."""
        first, _, rest = path.partition(".")
        owner = entry.target if entry else None
        if _is_part(first, declared):
            steps = path.split(".")
        elif first == "value":
            steps = rest.split(".") if rest else []
        elif declared.fields and first not in (*self.entries.kinds[kind.kind].kind.fields, *UNLISTED):
            steps = path.split(".")
        else:
            declared, value, steps = kind, entry, path.split(".")
        for step in steps:
            owner = value.target if isinstance(value, Link) else owner
            declared, value = descend(self.entries, declared, value, step)
            if declared.secret and not is_secret:
                hint = "Leave it out, or give this field `secret: true` too."
                raise Problem(f"`{step}` is a secret field, and everyone sees this", hint)
        return declared, value, owner

    def displayed(self, declared: Field, value: Value, owner: Address | None) -> Prose:
        """A value of the entry `owner`, as it reads."""
        if owner is None or not self._shows:
            return displayed(declared, value, self.words)
        return displayed(declared, value, self.words, lambda inner, its: self._worded(inner, its, owner))

    def _unworded(self, declared: Field, value: Value, owner: Address) -> Prose:
        """What `{{ value }}` gives: the value without its field's own `show`, but with those of its parts."""
        return displayed(
            declared,
            value,
            self.words,
            lambda inner, its: None if inner is declared else self._worded(inner, its, owner),
        )

    def _worded(self, declared: Field, value: Value, owner: Address) -> Prose | None:
        """The first wording whose look-ups all have values. None if there is none, to have it shown as usual."""
        if not (show := self._shows.get(id(declared))) or not show.wordings:
            return None
        key, place = (owner, id(declared)), show.wordings[0].source.place
        if key in self._doing or len(self._doing) > limits.NESTING // 2:
            fault = "includes itself" if key in self._doing else "is at the end of too long a chain of look-ups"
            self.context.report.error(f"the `show` of `{show.top}` {fault}", place, "Take out one of the look-ups.")
            del self._shows[id(declared)]
            return None
        self._doing.append(key)
        try:
            for wording in show.wordings:
                with self.context.report.catching(wording.source.place):
                    if (prose := self._filled(wording, show, declared, value, owner)) is not None:
                        return prose
        finally:
            self._doing.pop()
        return Prose() if value is False else None

    def _filled(self, wording: _Wording, show: _Show, declared: Field, value: Value, owner: Address) -> Prose | None:
        if value is False and "value" not in wording.paths:
            return None
        spend, place = self.context.allowances.copied.spend, wording.source.place
        spend(len(wording.paths), place)
        start = REF.field("", kind=owner.group), Link(target=owner)
        found = {path: self._follow(path, declared, value, *start, show.is_secret) for path in wording.paths}
        shown = {}
        for path, (inner, its, holder) in found.items():
            if its is None or (its is False and inner is not declared):
                return None
            if inner is declared and holder == owner:
                shown[path] = self._unworded(declared, its, owner)
            else:
                shown[path] = self.displayed(inner, its, holder)
            if not shown[path]:
                return None
        uses = (node.query.lower() for node in walk(wording.nodes) if isinstance(node, marks.Lookup))
        spend(len(wording.source.text) + sum(_size(shown[use].nodes) for use in uses if use in shown), place)
        whole = {path for path in shown if "." not in path and path != "value" and not _is_part(path, declared)}
        self.used.setdefault((owner, show.top), set()).update(whole - {show.top})
        nodes = self.resolve(wording.source, _with_values(wording.nodes, shown))
        return Prose(tuple(tidied(nodes)))


def _is_part(name: str, declared: Field) -> bool:
    return any(part.name == name for part in declared.fields)


def _size(nodes: Nodes) -> int:
    return sum(len(node) if isinstance(node, str) else 1 for node in walk(nodes, into_blocks=True))


def _declarations(declared: Field, spec: Fields, is_secret: bool) -> Iterator[tuple[Field, Fields, bool]]:
    """A field and each field inside it, with its keys in kinds.yaml and whether it is secret or inside a secret."""
    is_secret = is_secret or declared.secret
    yield declared, spec, is_secret
    if declared.of and "of" in spec:
        yield from _declarations(declared.of, spec["of"], is_secret)
    for part in declared.fields:
        yield from _declarations(part, spec["fields"][part.name], is_secret)


def _with_values(nodes: Nodes, values: Mapping[str, Prose]) -> Nodes:
    """The nodes with values in place of their look-ups. A value's first paragraph runs on in the wording's."""
    filled: list[Node | str] = []
    for node in nodes:
        if isinstance(node, marks.Lookup) and node.query.lower() in values:
            first, *rest = values[node.query.lower()].nodes
            filled += (*(first.children if isinstance(first, Element) and first.tag == "p" else (first,)), *rest)
        elif isinstance(node, Node) and node.children:
            filled.append(replace(node, children=_with_values(node.children, values)))
        else:
            filled.append(node)
    return tuple(filled)
