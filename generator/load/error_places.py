"""Moves a problem that typesetting found from the top of a file to the line that causes it.

A job is cached without places, so it can only name the chapter, the handout or the game that it was making.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path, PurePosixPath

from generator.diagnostics import Diagnostic, Place, Problem, Report
from generator.load.context import Context
from generator.load.files.folder import Folder, folded
from generator.load.files.nodes import Mapping
from generator.load.game import is_game, named_encoding

_RULE = re.compile(r"[ >]*\|?(?: *:?-+:? *\|)+[ :-]*")
_TABLE_BLOCK = re.compile(r" *```+ *(table|entries|odds)")


def _key(context: Context, stem: str, *steps: str) -> Place | None:
    node, place = context.yaml(stem), None
    for step in steps:
        pairs = {folded(name): pair for name, pair in node.pairs.items()} if isinstance(node, Mapping) else {}
        if step not in pairs:
            return None
        place, node = pairs[step][0].place, pairs[step][1]
    return place


def _page_limit(context: Context, file: str, found: re.Match[str]) -> Place | None:
    return _key(context, "prints", "handouts", folded(PurePosixPath(file).stem), "pages")


def _widest_table(context: Context, file: str, found: re.Match[str]) -> Place | None:
    """The one with most columns, or else the first block that makes a table."""
    source = context.folder.read_text(file)
    rules = {n: line.count("|") for n, line in enumerate(source.lines) if n and _RULE.fullmatch(line[:2000])}
    blocks = (source.place(n) for n, line in enumerate(source.lines) if _TABLE_BLOCK.match(line))
    return source.place(max(rules, key=rules.__getitem__) - 1) if rules else next(blocks, None)


def _picture(context: Context, file: str, found: re.Match[str]) -> Place | None:
    def chapters(folder: str) -> Iterator[str]:
        for name in (f"{folder}/{child}" for child in context.folder.names(folder)):
            path = context.folder.root / name
            yield from [name] if name.lower().endswith(".md") else () if path.is_symlink() else chapters(name)

    name = PurePosixPath(found[1]).name
    sources = map(
        context.folder.read_text, (file, *context.folder.named("prints", (".yaml", ".yml")), *chapters("rules"))
    )
    return next((source.find(name) for source in sources if name in source.text), None)


_CAUSES: dict[str, Callable[[Context, str, re.Match[str]], Place | None]] = {
    r".* and `pages` allows": _page_limit,
    r"a table in “.*” is too wide": _widest_table,
    r"`(.+?)` prints at \d+ dpi": _picture,
    r"the tagline and authors do not fit": lambda context, *_: _key(context, "game", "tagline"),
    r"the blurb does not fit": lambda context, *_: (
        _key(context, "prints", "book", "blurb") or _key(context, "game", "pitch")
    ),
}


def at_its_cause(note: Diagnostic) -> Diagnostic:
    """Any other problem is given back as it is."""
    if not note.place or not re.search(r"\.md$|(^|[/\\])game\.ya?ml$", note.place.file, re.IGNORECASE):
        return note
    path = Path(note.place.file)
    for pattern, cause in _CAUSES.items():
        if (found := re.match(pattern, note.message)) and (game := next(filter(is_game, path.parents), None)):
            context = Context(Folder(game), Report())
            with suppress(Problem, OSError):  # The files have changed since.
                context.folder.encoding = named_encoding(game)
                return replace(note, place=cause(context, path.relative_to(game).as_posix(), found) or note.place)
    return note
