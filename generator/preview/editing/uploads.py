"""Checks a picture that was dropped on the studio, exactly as if it were in the game's folder already."""

import tempfile
from itertools import count
from pathlib import Path, PureWindowsPath

from generator.diagnostics import Place, Problem, Report
from generator.load.content.index import slug
from generator.load.context import Context
from generator.load.fields import pictures
from generator.load.fields.scalars import ICON_FOLDER
from generator.load.files.folder import Folder

_ICON_SUFFIXES = (".svg", ".png")


def upload_name(game: Path, given: str, data: bytes, is_icon: bool) -> str:
    """Where it is to go: a plain name in art/ that is free, or that holds these very bytes."""
    typed = PureWindowsPath(given)
    stem, suffix = slug(typed.stem)[:60] or "picture", typed.suffix.lower()
    if suffix not in (allowed := _ICON_SUFFIXES if is_icon else pictures.SUFFIXES):
        raise Problem(f"`{typed.name[:80]}` is not a picture that can be used here", f"Use {', '.join(allowed)}.")
    with tempfile.TemporaryDirectory(prefix="rulepress-") as scratch:
        (path := Path(scratch, stem + suffix)).write_bytes(data)
        pictures.read_picture(path.name, Place(str(path)), Context(Folder(path.parent), Report()))
    folder = Folder(game)
    names = (f"{ICON_FOLDER if is_icon else 'art'}/{stem}{f'-{n}' if n > 1 else ''}{suffix}" for n in count(1))
    return next(name for name in names if not folder.has(name) or folder.locate(name).read_bytes() == data)
