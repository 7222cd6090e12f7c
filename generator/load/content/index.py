"""Everything that can be linked to, by id."""

import re
import unicodedata
from pathlib import PurePath

from generator.diagnostics import AlreadyReported, Problem
from generator.load.context import Context, Part
from generator.model.text import Address

_PRECEDENCE = {"entry": 0, "table": 0, "roll": 0, "chapter": 1, "heading": 2, "row": 3}


def slug(text: str) -> str:
    """Lower-case words joined by hyphens, without accents."""
    bare = re.sub(r"[\u0300-\u036f'’]", "", unicodedata.normalize("NFD", text.lower()))
    words = re.sub(r"[\W_]+", "-", unicodedata.normalize("NFC", bare))
    return words[:60].strip("-")


class Ids:
    """Makes ids from names. A name that comes again gets -2, then -3."""

    def __init__(self) -> None:
        self._last: dict[str, int] = {}

    def take(self, name: str) -> str:
        made = name
        while made in self._last:
            self._last[name] += 1
            made = f"{name}-{self._last[name]}"
        self._last[made] = 1
        return made


class Index:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.names: dict[Address, str] = {}
        self._by_id: dict[str, list[Address]] = {}
        self._by_note: dict[str, list[Address]] = {}
        self._by_name: dict[str, list[Address]] = {}

    @property
    def lacks_entries(self) -> bool:
        """Whether some entries could not be read. A reference to a missing entry then gets no error of its own."""
        return not self.context.faulty.isdisjoint((Part.KINDS, Part.ENTRIES))

    def add(self, address: Address, name: str, other_ids: tuple[str, ...] = ()) -> None:
        self.names[address] = name
        self._by_name.setdefault(name.lower().replace("-", " "), []).append(address)
        for key in dict.fromkeys((address.id, str(address), *other_ids)):
            self._by_id.setdefault(key, []).append(address)

    def add_note(self, address: Address, file: str) -> None:
        """Lets links reach an entry by the name of its Markdown file, in any of the ways that vaults write them."""
        self._by_note.setdefault(slug(PurePath(file).stem), []).append(address)

    def _notes(self, typed: str) -> list[Address]:
        """The notes that `Folder/Name#Heading` may mean. A link to `Name.md` comes as `chapter.name`."""
        name = typed.partition("#")[0].rpartition("/")[2].removesuffix(".md").removeprefix("chapter.")
        return self._by_note.get(slug(name), [])

    def find(self, typed: str, chapter: str = "", kind: str | None = None) -> Address:
        """`chapter` settles a tie between headings. `kind` narrows the search to entries: of that kind, or any."""

        def fits(address: Address) -> bool:
            return kind is None or (address.type == "entry" and kind in ("", address.group))

        def rank(address: Address) -> tuple[int, bool]:
            return _PRECEDENCE[address.type], address.type == "heading" and address.group != chapter

        key = typed.strip().lower().replace("#", ".").strip(".")
        found = [*filter(fits, self._by_id.get(key, ()))] or [*filter(fits, self._by_id.get(slug(key), ()))]
        found = found or [*filter(fits, self._notes(typed))]
        if not found:
            if self.lacks_entries or (kind is None and self.context.faulty & {Part.TABLES, Part.ROLLS, Part.CHAPTERS}):
                raise AlreadyReported
            speller = self.context.folder.speller
            known = () if speller.is_spent else self._by_id.items()
            named = next(filter(fits, self._by_name.get(key.replace("-", " "), ())), None)
            ids = [name for name, them in known if any(map(fits, them))]
            near = named.id if named else speller.closest(key, ids)
            what = f"there is no {kind or 'entry'}" if kind is not None else "nothing has the id"
            otherwise = (
                "Add it, or name another." if kind else "Use the id of an entry, table, roll, chapter or heading."
            )
            raise Problem(f"{what} `{typed}`", f"Did you mean `{near}`?" if near else otherwise)
        first = min(map(rank, found))
        best = [address for address in found if rank(address) == first]
        if len(best) > 1:
            choices = " or ".join(f"`{address}`" for address in best[:6])
            raise Problem(f"`{typed}` could mean {len(best)} things", f"Write {choices}.")
        return best[0]
