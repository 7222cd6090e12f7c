"""Names for entries that keep their meaning while the studio runs.

Three rows called Guard have the ids guard, guard-2 and guard-3, and removing the first renumbers the others. A page
that was editing guard-2 would then write to the third. So pages know an entry by a handle, which starts as its id and
then stays with its row. When rows cannot be told apart, their handles lapse, and a page that uses one is refused.
In the next run every handle is an id again, so pages are told which ones differ.
"""

import re
import threading
from collections import defaultdict
from dataclasses import dataclass
from itertools import count
from uuid import uuid4
from weakref import WeakKeyDictionary

from generator.load.content.index import slug
from generator.load.fields.shapes import Fields
from generator.preview.editing.drafts import Drafts
from generator.preview.editing.values import typed


@dataclass(frozen=True)
class _Row:
    """`stem` is its id without the number that tells it from its namesakes. `details` are all but its name and id."""

    id: str
    stem: str
    content: str
    details: str

    @staticmethod
    def of(entry_id: str, fields: Fields) -> "_Row":
        stem = slug(str(fields.get("name", ""))) or "entry"
        is_from_name = re.fullmatch(rf"{re.escape(stem)}(-\d+)?", entry_id)
        values = {key: typed(node) for key, node in fields.nodes.items()}
        details = {key: value for key, value in values.items() if key not in ("name", "id")}
        return _Row(entry_id, stem if is_from_name else entry_id, repr(values), repr(details))


class Handles:
    """Safe to use from several threads. `run` is different each time that the studio is started."""

    def __init__(self) -> None:
        self.run = uuid4().hex
        self._lock = threading.Lock()
        self._rows: dict[str, dict[str, _Row]] = {}
        self._lapsed: defaultdict[str, set[str]] = defaultdict(set)
        self._known: WeakKeyDictionary[Drafts, dict[str, dict[str, str]]] = WeakKeyDictionary()

    def by_id(self, drafts: Drafts, kind: str, leaving: str = "") -> dict[str, str]:
        """The handle of each entry of a kind. `leaving` is that of one which has just been removed or renamed."""
        with self._lock:
            known = self._known.setdefault(drafts, {})
            if kind not in known:
                rows = [_Row.of(*pair) for pair in drafts.entries.get(kind, {}).items()]
                self._rows[kind] = self._carried_over(self._rows.get(kind, {}), rows, self._lapsed[kind], leaving)
                known[kind] = {row.id: handle for handle, row in self._rows[kind].items()}
            return known[kind]

    def entry_id(self, drafts: Drafts, kind: str, handle: str) -> str:
        """Empty if no entry has that handle now."""
        handles = self.by_id(drafts, kind) if kind in drafts.entries else {}
        return next((entry_id for entry_id, own in handles.items() if own == handle), "")

    def unlike_ids(self, drafts: Drafts) -> dict[str, dict[str, str]]:
        """By kind, the id for each handle that is not the same as it. That for a lapsed handle is empty."""
        found = {}
        for kind in [kind for kind in drafts.entries if kind in self._rows]:
            ids = {handle: entry_id for entry_id, handle in self.by_id(drafts, kind).items() if handle != entry_id}
            found[kind] = dict.fromkeys(tuple(self._lapsed[kind]), "") | ids
        return found

    @staticmethod
    def _carried_over(before: dict[str, _Row], rows: list[_Row], lapsed: set[str], leaving: str) -> dict[str, _Row]:
        """`rows` by their handles. Adds to `lapsed` those that must not be given out again."""
        old: defaultdict[str, dict[str, _Row]] = defaultdict(dict)
        new: defaultdict[str, list[_Row]] = defaultdict(list)
        for handle, row in before.items():
            old[row.stem][handle] = row
        for row in rows:
            new[row.stem].append(row)
        handles: dict[_Row, str] = {}
        for stem, namesakes in old.items():
            staying = {handle: row for handle, row in namesakes.items() if handle != leaving}
            handles |= (matched := _matched(staying, new[stem]))
            if len(namesakes) > 1 or len(new[stem]) > 1:
                lapsed |= namesakes.keys() - matched.values()
        # A row that another program has renamed is the only one to differ, and differs in nothing else.
        if not leaving and len(before) == len(rows) == len(handles) + 1:
            for (handle, was), row in zip(before.items(), rows, strict=True):
                if row not in handles and handle not in (*lapsed, *handles.values()) and was.details == row.details:
                    handles[row] = handle
        taken = lapsed | set(handles.values())
        for row in (row for row in rows if row not in handles):
            options = (f"{row.id}-{number}" if number > 1 else row.id for number in count(1))
            handles[row] = next(handle for handle in options if handle not in taken)
            taken.add(handles[row])
        return {handles[row]: row for row in rows}


def _matched(old: dict[str, _Row], new: list[_Row]) -> dict[_Row, str]:
    """Pairs new rows of one name with the handles of old rows, where it is certain that they are the same."""
    if len(old) == len(new) and sum(a.content != b.content for a, b in zip(old.values(), new, strict=True)) <= 1:
        return dict(zip(new, old, strict=True))
    alike: defaultdict[str, tuple[list[_Row], list[str]]] = defaultdict(lambda: ([], []))
    for row in new:
        alike[row.content][0].append(row)
    for handle, row in old.items():
        alike[row.content][1].append(handle)
    certain = ((rows, handles) for rows, handles in alike.values() if len(rows) == len(handles))
    return {row: handle for rows, handles in certain for row, handle in zip(rows, handles, strict=True)}
