"""A game that a command makes up in memory, round a spreadsheet or some Markdown that has no game folder."""

from collections.abc import Mapping as Lookup
from collections.abc import Sequence as Listed
from dataclasses import dataclass, field
from pathlib import Path

from generator.diagnostics import Place
from generator.load.files.folder import Folder
from generator.load.files.fonts import nearest_weights, read_fonts
from generator.load.files.nodes import Broken, Mapping, Node, Scalar, Sequence
from generator.model.look import Font


@dataclass(frozen=True)
class MadeUp:
    """The loader reads these in place of a game's own files. Only pictures still come from the folder.

    `files` are the YAML files, by their names without endings. `entries` are each kind's, with the kind's own keys.
    `rules` is the one Markdown file to read, or `.` for the whole folder, or empty for none.
    With `is_plain`, texts have no look-ups and no links by id, and have icons only `with_icons`.
    """

    files: Lookup[str, Node]
    fonts: tuple[Font, ...] = ()
    entries: Lookup[str, Listed[Mapping]] = field(default_factory=dict)
    rules: str = ""
    is_plain: bool = False
    with_icons: bool = False


def as_node(value: object, place: Place) -> Node:
    """Python's dictionaries, lists and plain values, as if they had been read from a file at `place`."""
    if isinstance(value, Scalar | Sequence | Mapping | Broken):
        return value
    if isinstance(value, dict):
        return Mapping(place, {key: (Scalar(key, place), as_node(item, place)) for key, item in value.items()})
    if isinstance(value, list | tuple):
        return Sequence(place, [as_node(item, place) for item in value])
    return Scalar(str(value), place)


def fonts_at(paths: Listed[Path]) -> tuple[Font, ...]:
    """Reads the fonts that are named on the command line, which may be outside the game's folder."""
    files = [path.resolve() for path in paths]
    return nearest_weights([font for path in files for font in read_fonts(Folder(path.parent), path.name)])
