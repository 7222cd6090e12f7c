"""Tests of a card's fields: a box's `if` and `unless`, and a deck's `where`."""

from collections.abc import Mapping
from dataclasses import dataclass

from generator.diagnostics import at
from generator.load.content.field_types import type_of
from generator.load.content.kinds import KindDraft
from generator.load.fields.conditions import Test
from generator.load.files.nodes import Scalar
from generator.load.resolve.catalogue import Catalogue
from generator.load.resolve.values import Subject, descend
from generator.model.entries import Field, Value, as_text
from generator.model.text import Prose


@dataclass(frozen=True)
class _AsTyped:
    """Gives `descend` the catalogue's values before the links and look-ups in their prose are resolved."""

    catalogue: Catalogue

    @property
    def kinds(self) -> Mapping[str, KindDraft]:
        return self.catalogue.kinds

    def value(self, kind: str, name: str, key: str) -> Value | None:
        return self.catalogue.value(kind, name, key, as_typed=True)


def values_at(catalogue: Catalogue, subject: Subject, path: str) -> tuple[Field, tuple[Value, ...]]:
    """The field at `path` and its values: a list's items, a single value, or none. Prose is left unresolved."""
    declared, value = descend(_AsTyped(catalogue), subject.declared, subject.value, path, public=True)
    items = value if isinstance(value, tuple) else () if value is None else (value,)
    return declared.of or declared, items


def holds(test: Test, subject: Subject, catalogue: Catalogue) -> bool:
    """Whether the subject passes the test."""
    with at(test.place):
        declared, items = values_at(catalogue, subject, test.path)
        # The `deck` command has no boolean columns, so there the text "no" counts as false.
        nothing = ("", "false") if catalogue.marks else ("", "false", "no", "n")
        has_value = any(as_text(item).lower() not in nothing or isinstance(item, Prose) for item in items)
        if not test.wanted:
            return has_value
        asks_for_any = len(test.wanted) == 1 and test.wanted[0].lower() in ("true", "false")
        if asks_for_any and not (declared.traits.is_flag or declared.choices):
            return has_value == (test.wanted[0].lower() == "true")
        # Each wanted value is checked even against a card that has none, so that a typo is always found.
        wanted = (Scalar(text, test.place) for text in test.wanted)
        matches = [
            type_of(declared).matches(one, declared, items, catalogue.index, catalogue.context) for one in wanted
        ]
        return any(matches)
