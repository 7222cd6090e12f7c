"""What an export is asked for, and how a format describes itself."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

from generator.outputs.context import Artifact, BuildContext
from generator.outputs.exports.presets import Preset
from generator.outputs.exports.printers import Printer

# An export's files by the folder that they go in: a deck's id, or nothing for the format's own folder.
Folders = dict[str, list[Artifact]]


@dataclass(frozen=True)
class Request:
    """`decks` are ids, or empty for all. `base_url` is where the files will be found. `say` tells of progress.

    `spine` is the width of a book's spine in millimetres, if it was given. With `in_cmyk`, PDFs will be converted.
    """

    decks: Sequence[str]
    preset: Preset | None
    base_url: str
    say: Callable[[str], None]
    printer: Printer
    spine: float | None
    in_cmyk: bool


@dataclass(frozen=True)
class Format:
    """`name` is given to `--to`, and is its folder. `advice` is printed afterwards.

    `options` are those that only some formats take, without their dashes. `bleed` is its usual one, in millimetres.
    """

    name: str
    description: str
    advice: str
    make: Callable[[BuildContext, Request], Folders]
    options: Collection[str] = ()
    bleed: float = 0
