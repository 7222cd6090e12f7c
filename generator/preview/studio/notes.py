"""Problems as the studio shows them, each with the card or the box that it is about."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from generator.diagnostics import Diagnostic, Place
from generator.load.resolve.cards.design_checks import faults
from generator.model.designs import Design
from generator.model.entries import Entry
from generator.model.sizes import Size
from generator.preview.editing.text_files import SUFFIXES
from generator.preview.snapshots import Snapshot

View = dict[str, Any]
Owner = dict[str, str]


class Notes:
    def __init__(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        self._starts: dict[str, list[tuple[int, Owner]]] = {}

    def _owners(self, file: str) -> list[tuple[int, Owner]]:
        """The line on which each entry, layout and box of a file starts."""
        if file not in self._starts:
            drafts = self.snapshot.drafts
            found = [
                (fields.place, {"kind": kind, "entry": self.snapshot.handle(kind, name)})
                for kind, entries in drafts.entries.items()
                for name, fields in entries.items()
            ]
            own = drafts.layouts.own if drafts.layouts else None
            for name, layout in (own or {}).items():
                found += [(own.at(name), {"layout": name})] if own else []
                found += [(layout["boxes"].at(box), {"layout": name, "box": box}) for box in layout.get("boxes", ())]
            within = ((place.line, owner) for place, owner in found if _sheet(place) == file)
            self._starts[file] = sorted(within, key=lambda pair: pair[0])
        return self._starts[file]

    def owner(self, note: Diagnostic) -> Owner:
        if not note.place or not (note.place.source or note.place.cell):
            return {}
        starts = self._owners(_sheet(note.place))
        number = bisect_right(starts, note.place.line, key=lambda pair: pair[0])
        return starts[number - 1][1] if number else {}

    def view(self, note: Diagnostic) -> View:
        note = self.snapshot.shown(note)
        place = note.place
        shown: View = {"severity": note.severity, "message": note.message, "hint": note.hint, "owner": self.owner(note)}
        shown |= {"place": where(place, self.snapshot.path) if place else "", "source": place and place.source}
        return shown | {"at": place and _in_text_file(place, self.snapshot.path)}

    def views(self, notes: Iterable[Diagnostic]) -> list[View]:
        return list(map(self.view, notes))

    def about(
        self, entry: Entry, designs: Iterable[Design | None], size: Size, notes: Sequence[Diagnostic]
    ) -> list[Diagnostic]:
        """The problems of one card. The loader reports a layout's fault for one card only, so those are found again."""
        own = [note for design in filter(None, designs) for note in design_faults(design, size)]
        told, name = {note.place for note in own}, f"“{entry.name[:60]}”"
        for note in notes:
            owner = self.owner(note)
            is_within = (owner.get("kind"), owner.get("entry")) == (
                entry.kind,
                self.snapshot.handle(entry.kind, entry.id),
            )
            is_repeat = note.place in told and any(note.hint == one.hint for one in own)
            if is_within or (name in note.message and "entry" not in owner and not is_repeat):
                own.append(note)
        return sorted(dict.fromkeys(own), key=lambda note: note.severity)


def design_faults(design: Design, size: Size) -> list[Diagnostic]:
    name = f"“{design.name[:60]}”"
    found = (fault for _, fault in faults(design, size))
    return [Diagnostic(one.severity, name.join(one.message.rsplit("{card}", 1)), one.place, one.hint) for one in found]


def _sheet(place: Place) -> str:
    """The file, with the sheet's name if it is a workbook, since each sheet counts its rows from 1."""
    return place.file + place.cell.rpartition("!")[0]


def _in_text_file(place: Place, game: Path) -> View | None:
    """Where the text editor should open to show a place, if it can."""
    path = Path(place.file)
    if not path.is_relative_to(game) or path.suffix.lower() not in SUFFIXES:
        return None
    return {"file": path.relative_to(game).as_posix(), "line": place.line, "column": place.column}


def where(place: Place, game: Path) -> str:
    """A place in words, such as `kinds.yaml, line 3`. A problem with a whole file has no line."""
    path = Path(place.file)
    name = path.relative_to(game).as_posix() if path.is_relative_to(game) and path != game else place.file
    if place.cell:
        return f"{name}, cell {place.cell}"
    return f"{name}, line {place.line}" if place.source or place.line > 1 else name
