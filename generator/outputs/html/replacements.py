"""Checks that every file given with --templates will be used."""

import re
from collections.abc import Mapping
from pathlib import PurePosixPath

from generator import bundled
from generator.diagnostics import BrokenSetup

_SUGGESTIONS = 3


def refuse_unused(given: Mapping[str, str]) -> None:
    """Raise for a file that replaces no bundled one, and that no other names. `given` has each file's text by its path.

    It would otherwise be ignored in silence, as when its name is misspelt or the bundled file has moved.
    """
    for name in given:
        is_hidden = any(part.startswith(".") for part in PurePosixPath(name).parts)
        if is_hidden or (bundled.TEMPLATES / name).is_file() or _is_included(name, given):
            continue
        hint = f"Move its changes into a copy of the bundled file that does that job, and delete it.{_nearest(name)}"
        raise BrokenSetup(f"`{name}`, given with --templates, replaces no bundled file and would not be used", hint)


def _is_included(name: str, given: Mapping[str, str]) -> bool:
    """Whether another file quotes its path. For a folder of the user's own, that folder's path is enough."""
    folder = PurePosixPath(name).parent
    start = name if (bundled.TEMPLATES / folder).is_dir() else f"{folder}/"
    return any(f'"{start}' in text or f"'{start}" in text for other, text in given.items() if other != name)


def _nearest(name: str) -> str:
    """A sentence that names the bundled files whose paths share most words with this one, if any share two."""

    def words(path: str) -> set[str]:
        return set(re.split(r"[/.-]", path))

    paths = bundled.TEMPLATES.rglob(f"*{PurePosixPath(name).suffix}")
    names = sorted(path.relative_to(bundled.TEMPLATES).as_posix() for path in paths)
    shared = {other: len(words(name) & words(other)) for other in names}
    most = max(2, *shared.values())
    nearest = [f"`{other}`" for other in names if shared[other] == most]
    more = f" and {len(nearest) - _SUGGESTIONS} more" if len(nearest) > _SUGGESTIONS else ""
    return f" Nearest in name: {', '.join(nearest[:_SUGGESTIONS])}{more}." if nearest else ""
