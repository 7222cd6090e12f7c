"""A new game's folder: a copy of the starter or of another game, with its schemas wired up."""

import contextlib
import json
import os
import re
import textwrap
import unicodedata
from collections.abc import Iterator, Mapping
from pathlib import Path
from urllib.parse import quote

from generator import bundled
from generator.diagnostics import BrokenSetup, Place, Problem, Report, at
from generator.load import limits, schema
from generator.load.fields import glyphs
from generator.load.files.folder import Folder
from generator.load.game import named_encoding
from generator.pipeline.output_folder import MANIFEST

STARTERS = {
    "story": bundled.TEMPLATES / "starter",
    "cards": bundled.TEMPLATES / "starter-cards",
    "board": bundled.TEMPLATES / "starter-board",
}
PLAIN_TITLE = "My Game"
_LONGEST_TITLE = 40


def title_for(name: str) -> str:
    """`fox-raid` gives Fox Raid. A name that the bundled fonts cannot set gives a title that they can."""
    words = re.findall(r"(?:[^\W_]|['’!?&,.+])+", unicodedata.normalize("NFC", name))
    title = next(iter(textwrap.wrap(" ".join(word[0].upper() + word[1:] for word in words), _LONGEST_TITLE)), "")
    return title if title and not glyphs.missing(title, ()) else PLAIN_TITLE


def starter_files(title: str, starter: str = "story") -> dict[str, bytes]:
    files = copied_files(STARTERS[starter])
    line = f"title: {json.dumps(title, ensure_ascii=False)}"
    return files | {"game.yaml": files["game.yaml"].replace(f"title: {PLAIN_TITLE}".encode(), line.encode())}


def copied_files(game: Path) -> dict[str, bytes]:
    """A game's files by path, each YAML file pointing at its schema, and those schemas."""
    folder = Folder(game)
    folder.encoding = named_encoding(game)
    schemas = schema.built_in_schemas(game) | schema.entry_schemas(game, Report())
    files = {f"{schema.FOLDER}/{name}": data for name, data in schemas.items()}
    for name in _names(folder):
        with at(Place(folder.shown(name))):
            if (described_by := schema.schema_name(name)) in schemas:
                address = "../" * name.count("/") + quote(f"{schema.FOLDER}/{described_by}")
                text = re.sub(f"(?m)^{re.escape(schema.MODELINE)}.*\n", "", folder.read_text(name).text)
                files[name] = f"{schema.MODELINE}{address}\n{text}".encode()
            else:
                files[name] = folder.read_bytes(name, limits.PICTURE_BYTES)
    return files


def _names(folder: Folder, directory: str = "") -> Iterator[str]:
    """Every file but hidden ones and what a build wrote."""
    for child in folder.names(directory):
        name = f"{directory}/{child}".lstrip("/")
        path = folder.root / name
        if not path.is_dir():
            yield name
        elif path.is_symlink():
            raise Problem(f"`{name}` is a link to a folder", "Put the folder itself there.", Place(folder.shown(name)))
        elif not (path / MANIFEST).exists():
            yield from _names(folder, name)


def write_new_folder(folder: Path, files: Mapping[str, bytes]) -> None:
    """All the files or none, and never over another. A folder that holds only hidden files counts as empty."""
    made: list[Path] = []
    try:
        if os.path.lexists(folder) and not (folder.is_dir() and all(n.name[0] == "." for n in folder.iterdir())):
            hint = "Nothing was changed. Choose a new name, or an empty folder."
            raise BrokenSetup(f"{folder} already exists{', and is not empty' if folder.is_dir() else ''}", hint)
        # Until game.yaml is there, no command takes the folder for a game.
        for name in sorted(files, key=lambda name: name == "game.yaml"):
            _create(folder / name, files[name], made)
    except BaseException as error:
        for path in reversed(made):
            with contextlib.suppress(OSError):
                path.rmdir() if path.is_dir() else path.unlink()
        if isinstance(error, OSError):
            hint = "Nothing was changed. Check the permissions and the free space, or choose another folder."
            raise BrokenSetup(f"cannot write {error.filename or folder}: {error.strerror}", hint) from error
        raise


def _create(path: Path, data: bytes, made: list[Path]) -> None:
    for parent in reversed(path.parents):
        if not parent.is_dir():
            parent.mkdir()
            made.append(parent)
    with path.open("xb") as file:
        made.append(path)
        file.write(data)
