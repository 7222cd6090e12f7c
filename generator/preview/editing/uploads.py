"""Checks a picture that was dropped on the studio, exactly as if it were in the game's folder already."""

import tempfile
from collections.abc import Collection
from itertools import count
from pathlib import Path, PureWindowsPath

from generator.diagnostics import Place, Problem, Report
from generator.load.content.index import slug
from generator.load.context import Context
from generator.load.fields import pictures
from generator.load.fields.scalars import ICON_FOLDER, own_icons
from generator.load.files.folder import Folder, folded

_ICON_SUFFIXES = (".svg", ".png")


def upload_name(game: Path, given: str, data: bytes, is_icon: bool, icons_in_use: Collection[str]) -> str:
    """The path for an upload: a plain name in art/ that is free, or whose file has the same bytes.

    An icon's name must not be in use either, since the new one would take its place on every card.
    """
    typed = PureWindowsPath(given)
    stem, suffix = slug(typed.stem)[:60] or "picture", typed.suffix.lower()
    if suffix not in (allowed := _ICON_SUFFIXES if is_icon else pictures.SUFFIXES):
        raise Problem(f"`{typed.name[:80]}` is not a picture that can be used here", f"Use {', '.join(allowed)}.")
    with tempfile.TemporaryDirectory(prefix="rulepress-") as scratch:
        (path := Path(scratch, stem + suffix)).write_bytes(data)
        pictures.read_picture(path.name, Place(str(path)), Context(Folder(path.parent), Report()))
    folder, directory = Folder(game), ICON_FOLDER if is_icon else "art"
    icons = {*icons_in_use, *own_icons(Context(folder, Report()))} if is_icon else set()
    present = {folded(name) for name in folder.names(directory)}

    def is_free(numbered: str) -> bool:
        if (path := folder.root / directory / (numbered + suffix)).is_file() and not path.is_symlink():
            return path.read_bytes() == data
        return numbered not in icons and numbered + suffix not in present

    free = next(filter(is_free, (f"{stem}-{number}" if number > 1 else stem for number in count(1))))
    return f"{directory}/{free}{suffix}"
