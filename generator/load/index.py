"""Everything that can be linked to, by id."""

import re
import unicodedata
from collections.abc import Container
from itertools import count

from generator.diagnostics import Problem, closest
from generator.load.scalars import AlreadyReported
from generator.model.text import Address

_PRECEDENCE = {"entry": 0, "table": 0, "roll": 0, "chapter": 1, "heading": 2, "row": 3}


def slug(text: str) -> str:
    """Lower-case words joined by hyphens, without accents."""
    bare = re.sub(r"[\u0300-\u036f'’]", "", unicodedata.normalize("NFD", text.lower()))
    words = re.sub(r"[\W_]+", "-", unicodedata.normalize("NFC", bare))
    return words[:60].strip("-")


def unique(name: str, taken: Container[str]) -> str:
    return name if name not in taken else next(f"{name}-{n}" for n in count(2) if f"{name}-{n}" not in taken)


class Index:
    """With `incomplete` set, some file could not be read, so a missing id is no news."""

    def __init__(self) -> None:
        self.names: dict[Address, str] = {}
        self.incomplete = False
        self._by_id: dict[str, list[Address]] = {}

    def add(self, address: Address, name: str) -> None:
        self.names[address] = name
        for key in (address.id, str(address)):
            self._by_id.setdefault(key, []).append(address)

    def find(self, typed: str, chapter: str = "", kind: str | None = None) -> Address:
        """`chapter` settles a tie between headings. `kind` narrows the search to entries: of that kind, or any."""

        def fits(address: Address) -> bool:
            return kind is None or (address.type == "entry" and kind in ("", address.group))

        def rank(address: Address) -> tuple[int, bool]:
            return _PRECEDENCE[address.type], address.type == "heading" and address.group != chapter

        key = typed.strip().lower().replace("#", ".").strip(".")
        found = [*filter(fits, self._by_id.get(key, ()))] or [*filter(fits, self._by_id.get(slug(key), ()))]
        if not found:
            if self.incomplete:
                raise AlreadyReported
            near = closest(key, (name for name, addresses in self._by_id.items() if any(map(fits, addresses))))
            what = f"there is no {kind or 'entry'}" if kind is not None else "nothing has the id"
            hint = f"Did you mean `{near}`?" if near else "Use the id of an entry, table, roll, chapter or heading."
            raise Problem(f"{what} `{typed}`", hint)
        best = [address for address in found if rank(address) == min(map(rank, found))]
        if len(best) > 1:
            choices = " or ".join(f"`{address}`" for address in best[:6])
            raise Problem(f"`{typed}` could mean {len(best)} things", f"Write {choices}.")
        return best[0]
