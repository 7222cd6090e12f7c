"""The body of a request for a change."""

import json
from typing import Any

from generator.diagnostics import Problem
from generator.load.fields.shapes import Record, Shape
from generator.pipeline.saving import Conflict
from generator.preview.editing.drafts import Drafts

RELOAD = "Reload the page."


class Asked(dict[str, Any]):
    @staticmethod
    def parsed(body: bytes) -> "Asked":
        try:
            return Asked(json.loads(body))
        except (ValueError, TypeError, RecursionError) as error:
            raise Problem("this request cannot be read", RELOAD) from error

    def text(self, key: str) -> str:
        if not isinstance(value := self.get(key), str):
            raise Problem(f"this request has no `{key}`", RELOAD)
        return value

    def name(self) -> str:
        """A name that was typed, on one line."""
        return " ".join(self.text("name").split())

    def each(self, key: str) -> "list[Asked]":
        """The smaller requests that are listed under a key, if any are."""
        items = self.get(key, [])
        if not isinstance(items, list) or not all(isinstance(item, dict) for item in items):
            raise Problem(f"this request's `{key}` cannot be read", RELOAD)
        return list(map(Asked, items))

    def kind(self, drafts: Drafts) -> str:
        if (kind := self.text("kind")) not in drafts.entries:
            raise Problem(
                f"there is no kind `{kind}` now", "It may have been renamed, or kinds.yaml may have a mistake."
            )
        return kind

    def shape(self, record: Record) -> tuple[str, Shape]:
        if (key := self.text("key")) not in record.keys:
            raise Problem(f"there is no `{key}` now", RELOAD)
        return key, record.keys[key].shape

    def expect(self, now: Any, what: str, file: str) -> None:
        """Refuses the request unless its `was` is what the file has `now`."""
        if (now or "") != (self.get("was") or ""):
            raise Conflict(f"{what} has been changed in {file} meanwhile", "Nothing was written over.")
