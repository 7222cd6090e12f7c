"""Field values: how each is shown, and how a dotted path reaches into one."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Protocol

from generator.diagnostics import AlreadyReported, Problem, suggest
from generator.load.content.field_types import type_of
from generator.load.content.field_types.plain import ICON, INTEGER, TEXT
from generator.load.content.field_types.rich import IMAGE, REF
from generator.load.content.kinds import KindDraft
from generator.model.entries import Field, Value
from generator.model.game import Words
from generator.model.text import Address, Element, Link, Node, Nodes, Prose

# What every entry has besides the fields that are listed on its page. A kind's own field of the same name wins.
UNLISTED = {name: TEXT.field(name) for name in ("id", "kind", "colour", "color")} | {
    "icon": ICON.field("icon"),
    "image": IMAGE.field("image"),
    "copies": INTEGER.field("copies"),
}
_SUGGESTED = ("icon", "colour", "image")
_TICK = (Element(tag="tick"),)


class UnknownField(Problem):
    """A path names a field that is not declared."""


@dataclass(frozen=True)
class Subject:
    """What a path starts from: an entry, or a record such as a token. `name` is for messages."""

    name: str
    declared: Field
    value: Value | None

    @staticmethod
    def of_entry(kind: str, entry: str, name: str) -> "Subject":
        return Subject(name, REF.field("", kind=kind), Link((name,), target=Address("entry", entry, kind)))


class Entries(Protocol):
    @property
    def kinds(self) -> Mapping[str, KindDraft]: ...

    def value(self, kind: str, name: str, key: str) -> Value | None: ...


# Gives a value in the words of its field's `show`, or None if it has none that fits.
Worded = Callable[[Field, Value], Prose | None]


def displayed(declared: Field, value: Value, words: Words, worded: Worded = lambda *_: None) -> Prose:
    if (own := worded(declared, value)) is not None or (own := type_of(declared).shown(value)):
        return own
    match value:
        case Prose():
            return value
        case bool():
            return Prose.of(words("yes" if value else "no"))
        case int():
            return Prose.of(format(value, "+" if declared.signed else "").replace("-", "−"))
        case str() | Link():
            return Prose.of(value)
        case tuple():
            return _list(declared, value, words, worded)
    shown = (
        (part, displayed(part, value[part.name], words, worded))
        for part in declared.fields
        if part.name in value and not part.secret
    )
    labelled = (
        (*(_TICK if part.tick else ()), f"{part.label} " if part.label else "", *prose.inline)
        for part, prose in shown
        if prose or part.tick
    )
    return Prose.of(*_joined(labelled, ", "))


def _list(declared: Field, items: tuple[Value, ...], words: Words, worded: Worded) -> Prose:
    item = declared.of or declared
    own = [worded(item, one) for one in items]

    def inner(field: Field, value: Value) -> Prose | None:
        return None if field is item else worded(field, value)

    parts = [prose or displayed(item, one, words, inner) for prose, one in zip(own, items, strict=True)]
    if item.tick and declared.of:
        lines = (Element((*_TICK, *part.inline), tag="li") for part in parts)
        return Prose((Element(tuple(lines), tag="ul", attributes=(("class", "ticked"),)),))
    # Passages with a wording of their own, such as a name and a description, need no bullets.
    if any(own) and any(one.traits.is_prose for one in (item, *item.fields)):
        return Prose(tuple(node for part in parts for node in part.nodes))
    # Names run on in a line. Sentences, and items with commas of their own, get a line each.
    is_long = not any(own) and any("," in part.plain or len(part.plain) > 32 for part in parts)
    if item.traits.is_prose or item.of or is_long:
        return Prose((Element(tuple(Element(part.inline, tag="li") for part in parts), tag="ul"),))
    between = "; " if any("," in part.plain for part in parts) else ", "
    return Prose.of(*_joined((part.inline for part in parts), between))


def _joined(parts: Iterable[Nodes], between: str) -> list[Node | str]:
    return [node for part in parts for node in (between, *part) if node][1:]


@lru_cache(maxsize=256)
def _field_hint(step: str, known: tuple[str, ...]) -> str:
    """Cached, since a bundled layout asks every card for the same fields that its kind may not have."""
    return suggest(step, known, "It has no parts.")


def descend(
    entries: Entries, declared: Field, value: Value | None, path: str, public: bool = False
) -> tuple[Field, Value | None]:
    """Follow a path through refs, records and lists (which count from 1).

    The path is checked against the fields even where the value is missing, and then gives None.
    With `public`, it may not pass through a secret field.
    """
    for step in path.lower().split(".") if path else ():
        if declared.of and step.isdecimal() and 0 < len(step) < 6 and int(step) > 0:
            items = value[int(step) - 1 :] if isinstance(value, tuple) else ()
            declared, value = declared.of, items[0] if items else None
            continue
        kind = value.target.group if isinstance(value, Link) else declared.kind
        if declared.traits.is_link and not kind:
            return declared, None
        if kind and (kind not in entries.kinds or step in entries.kinds[kind].broken):
            raise AlreadyReported
        fields = entries.kinds[kind].kind.fields if kind else {part.name: part for part in declared.fields}
        if step not in fields and not (kind and step in UNLISTED):
            known = (*fields, *(_SUGGESTED if kind else ()))
            hint = "Give an item's number, from 1." if declared.of else _field_hint(step, known)
            raise UnknownField(f"`{kind or declared.name or 'the item'}` has no field `{step}`", hint)
        declared = fields.get(step) or UNLISTED[step]
        if public and declared.secret:
            hint = "Cards are shown on the site too. Put it on a slip or a sheet, or give it `secret: false`."
            raise Problem(f"`{step}` is secret, so it cannot decide or be on a card", hint)
        if isinstance(value, Link):
            value = entries.value(kind, value.target.id, step)
        else:
            value = value.get(step) if isinstance(value, Mapping) else None
    return declared, value


def secret_fields(entries: Entries, declared: Field, value: Value | None, path: str) -> list[Field]:
    """The secret fields that a path leads to, or through."""
    steps = path.split(".")
    passed = (descend(entries, declared, value, ".".join(steps[:end]))[0] for end in range(len(steps) + 1))
    return [one for one in passed if one.secret]
