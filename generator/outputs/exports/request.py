"""What an export is asked for, and how a format describes itself."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from generator.diagnostics import Problem
from generator.model.sizes import parse_length
from generator.outputs.context import Artifact, BuildContext
from generator.outputs.exports.presets import Preset
from generator.outputs.exports.printers import Printer

# An export's files by the folder that they go in: a deck's id, or nothing for the format's own folder.
Folders = dict[str, list[Artifact]]
# In millimetres.
_THINNEST_SPINE, _THICKEST_SPINE = 1, 100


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


def parse_base_url(text: str) -> str:
    if not re.fullmatch(r"https?://[^\s/?#]+(/[^?#]*)?", text.strip(), re.IGNORECASE):
        raise Problem(f"`{text}` is not the address of a folder", "Write one such as https://example.org/my-game/tts/.")
    return text.strip().rstrip("/").replace(" ", "%20") + "/"


def parse_spine(text: str) -> float:
    if not _THINNEST_SPINE <= (width := parse_length(text)) <= _THICKEST_SPINE:
        hint = f"Spines run from {_THINNEST_SPINE} to {_THICKEST_SPINE} mm. For inches, add `in`, as in 0.25in."
        raise Problem(f"`{text}` is out of range for a spine", hint)
    return width


def local_url(folder: Path) -> str:
    """Tabletop Simulator writes local paths as they are, so only what would end the path is escaped."""
    path = re.sub("[%#?]", lambda found: quote(found[0]), folder.resolve().as_posix())
    return f"file:///{path.lstrip('/')}/"
