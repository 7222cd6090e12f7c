"""Tests of a card's fields: a box's `if` and `unless`, and a deck's `where`."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from generator.diagnostics import Place, Problem, at
from generator.load.content.kinds import KindDraft
from generator.load.fields.conditions import Test
from generator.load.fields.scalars import Boolean, Choice
from generator.load.files.nodes import Scalar
from generator.load.resolve.catalogue import Catalogue
from generator.load.resolve.values import Subject, descend
from generator.model.entries import Field, Value
from generator.model.languages import untranslated
from generator.model.tables import Range
from generator.model.text import Link, Prose, plain

_WHOLE = re.compile(r"([+-]?\d{1,12})(?:[.,]00?)?")


@dataclass(frozen=True)
class _AsTyped:
    catalogue: Catalogue

    @property
    def kinds(self) -> Mapping[str, KindDraft]:
        return self.catalogue.kinds

    def value(self, kind: str, name: str, key: str) -> Value | None:
        return self.catalogue.value(kind, name, key, as_typed=True)


def values_at(catalogue: Catalogue, subject: Subject, path: str) -> tuple[Field, tuple[Value, ...]]:
    """The items of a list, or the one value of any other field, or nothing. Prose is as it was typed."""
    declared, value = descend(_AsTyped(catalogue), subject.declared, subject.value, path, public=True)
    items = value if isinstance(value, tuple) else () if value is None else (value,)
    return declared.of or declared, items


def as_text(value: Value) -> str:
    """As it was written, so that the same cards pass a test in every language."""
    if isinstance(value, Link):
        return plain(untranslated(one) if isinstance(one, str) else one for one in value.children)
    return untranslated(value) if isinstance(value, str) else as_shown(value)


def as_shown(value: Value) -> str:
    match value:
        case Link():
            return plain(value.children)
        case Prose():
            return value.plain
        case bool():
            return str(value).lower()
    return str(value)


def holds(test: Test, subject: Subject, catalogue: Catalogue) -> bool:
    with at(test.place):
        declared, items = values_at(catalogue, subject, test.path)
        # In `deck`, no column has a type, so one that says no is taken at its word.
        nothing = ("", "false") if catalogue.marks else ("", "false", "no", "n")
        has_value = any(as_text(item).lower() not in nothing or isinstance(item, Prose) for item in items)
        if not test.wanted:
            return has_value
        if (
            declared.type not in ("boolean", "choice")
            and len(test.wanted) == 1
            and test.wanted[0].lower() in ("true", "false")
        ):
            return has_value == (test.wanted[0].lower() == "true")
        # Each wanted value is checked even against a card that has none, so that a typo is always found.
        matches = [_matches(text, declared, items, test.place, catalogue) for text in test.wanted]
        return any(matches)


def _matches(wanted: str, declared: Field, items: tuple[Value, ...], place: Place, catalogue: Catalogue) -> bool:
    node, context = Scalar(wanted, place), catalogue.context
    match declared.type:
        case "integer":
            scores = Range.parse(wanted)
            return any(isinstance(item, int) and item in scores for item in items)
        case "boolean":
            return Boolean().parse(wanted, node, context) in (items or (False,))
        case "choice":
            return Choice(declared.choices).parse(wanted, node, context) in map(as_text, items)
        case "ref":
            target = catalogue.index.find(wanted, kind=declared.kind)
            return any(isinstance(item, Link) and item.target == target for item in items)
    texts = [as_text(item).casefold() for item in items]
    if wanted.casefold() in texts:
        return True
    # A spreadsheet's columns are text, and may still hold numbers.
    try:
        return any(int(found[1]) in Range.parse(wanted) for text in texts if (found := _WHOLE.fullmatch(text)))
    except (Problem, ValueError):
        return False
