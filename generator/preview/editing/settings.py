"""The keys of game.yaml, kinds.yaml, prints.yaml and layouts.yaml, each found by a path through the loader's shapes."""

from typing import Any

from generator.diagnostics import Problem
from generator.load.content.layouts import bundled_names
from generator.load.fields.conditions import Condition
from generator.load.fields.scalars import Text
from generator.load.fields.shapes import Key, Keyed, ListOf, OrFalse, Record, Shape, check_id
from generator.load.schema import file_shapes
from generator.preview.editing import forms
from generator.preview.editing.drafts import Drafts
from generator.preview.editing.revision import Revision
from generator.preview.editing.values import Typed, record_at, texts_at, value_at

FILES = ("game", "kinds", "prints", "layouts")
_AMERICAN = {"licence": "license"}
# A test is shown as rows, each a field and the values that it may have.
_TESTS = ListOf(Record({"field": Key(Text()), "is": Key(Text(), "Such as rare, 1-2 or 4+. Empty for any value.")}))


class Settings:
    """One record of a file. `address` is the file's name without its ending, then the keys: `prints/decks/moves`.

    `declared` is the shape that reads it, `typed` its value, and `given` its keys. They are not cached properties: in
    Python 3.11 each of those has one lock for all instances, and two threads that climb to parents would deadlock.
    """

    def __init__(self, drafts: Drafts, address: str) -> None:
        self.drafts, self.address = drafts, address
        self.stem, self.steps = address.partition("/")[0], tuple(address.split("/")[1:])
        if self.stem not in FILES:
            raise Problem(f"there is no `{self.stem}` to set")
        self.parent = Settings(drafts, address.rpartition("/")[0]) if self.steps else None
        self.declared: Shape = self._declared()
        self.typed: Typed = value_at(self.parent.given, self.steps[-1:]) if self.parent else drafts.typed(self.stem)
        self.given: dict[str, Typed] = self._given()

    def inside(self, key: str) -> "Settings":
        return Settings(self.drafts, f"{self.address}/{key}")

    def _declared(self) -> Shape:
        if not self.parent:
            return file_shapes()[self.stem]
        if isinstance(outer := self.parent.shape, Keyed) and (self.steps[-1] in self.parent.given or self._is_bundled):
            return outer.of
        if isinstance(outer, Record) and self.steps[-1] in outer.keys:
            return outer.keys[self.steps[-1]].shape
        raise Problem(f"there is no `{self.steps[-1]}` now", "It may have been renamed or removed.")

    def _given(self) -> dict[str, Typed]:
        """A lone value stands for the shape's `shorthand`."""
        if isinstance(self.shape, Record) and self.shape.shorthand and self.typed and not isinstance(self.typed, dict):
            return {self.shape.shorthand: self.typed}
        return record_at(self.typed, ())

    @property
    def _is_bundled(self) -> bool:
        return self.address in (f"layouts/{name}" for name in bundled_names())

    @property
    def shape(self) -> Shape:
        return self.declared.of if isinstance(self.declared, OrFalse) else self.declared

    @property
    def is_off(self) -> bool:
        return isinstance(self.declared, OrFalse) and str(self.typed).lower() in ("false", "no", "none")

    @property
    def kind(self) -> str:
        return self.steps[0] if self.stem == "kinds" and self.steps else ""

    def shape_of(self, key: str) -> Shape:
        """The shape of a key's control. A field's `default` has that of the field."""
        if isinstance(self.shape, Keyed):
            return self.shape.of
        shape = self.inside(key).declared
        if key == "default" and len(self.steps) == 3 and (draft := self.drafts.kinds.get(self.kind)):
            return draft.shape.keys[self.steps[2]].shape if self.steps[2] in draft.shape.keys else shape
        return _TESTS if isinstance(shape, Condition) else shape

    def shown(self, key: str) -> Typed:
        value, shape = (
            value_at(self.given, (key,)) or value_at(self.given, (_AMERICAN.get(key, key),)),
            self.shape_of(key),
        )
        if key == "players" and isinstance(value, dict):
            ends = record_at(value, ())
            return f"{ends.get('min', '')}-{ends['max']}" if "max" in ends else f"{ends.get('min', '')}+"
        return _as_rows(value) if shape is _TESTS else forms.shown(value, shape)

    def set(self, revision: Revision, key: str, entered: Any) -> None:
        """Writes what a key's control holds. An empty value removes the key, unless the record is a list of names."""
        shape, is_named = self.shape_of(key), isinstance(self.shape, Keyed)
        if entered == self.shown(key) and (key in self.given or not is_named):
            return
        key = check_id(key) if is_named and key not in self.given else key
        key = _AMERICAN[key] if _AMERICAN.get(key) in self.given else key
        value = forms.entered(entered, shape, "" if shape is _TESTS else value_at(self.given, (key,)))
        self.put(revision, key, _from_rows(value) if shape is _TESTS else value, keeps_empty=is_named)

    def put(self, revision: Revision, key: str, value: Typed, keeps_empty: bool = False) -> None:
        if not value and not keeps_empty and self.given.keys() <= {key} and self.parent and not self.is_named:
            self.parent.put(revision, self.steps[-1], "")
            return
        self._open(revision)
        steps = (*self.steps, key)
        revision.set(self.stem, steps, value) if value or keeps_empty else revision.remove(self.stem, steps)

    @property
    def is_named(self) -> bool:
        """Whether it is one of a list of names, such as a kind, which exists even with no keys."""
        return bool(self.parent) and isinstance(self.parent and self.parent.shape, Keyed)

    def _open(self, revision: Revision) -> None:
        """Writes out as records this value and those round it, where they were a lone word."""
        if self.parent:
            self.parent._open(revision)
        if self.typed and not isinstance(self.typed, dict) and (self.given or self.is_off):
            revision.set(self.stem, self.steps, self.given)


def _as_rows(test: Typed) -> Typed:
    if isinstance(test, dict):
        return [{"field": field, "is": ", ".join(texts_at(test, (field,)))} for field in test] or ""
    return [{"field": field} for field in texts_at(test, ())] or ""


def _from_rows(rows: Typed) -> Typed:
    tests = {
        str(row["field"]): [one.strip() for one in str(row.get("is", "")).split(",") if one.strip()]
        for row in (rows if isinstance(rows, list) else ())
        if isinstance(row, dict) and row.get("field")
    }
    if not any(tests.values()):
        return next(iter(tests)) if len(tests) == 1 else list(tests) or ""
    return {field: list(wanted) if wanted[1:] else (wanted or ["true"])[0] for field, wanted in tests.items()}
