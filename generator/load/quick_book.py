"""`book`: makes up a game of chapters alone, round Markdown that has no game folder."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from generator.diagnostics import Place, Problem, Report
from generator.load.context import Context, run
from generator.load.fields import glyphs
from generator.load.files.folder import Folder
from generator.load.files.made_up import MadeUp, as_node, fonts_at
from generator.load.game import read_game
from generator.load.resolve.prose.chapters import ChapterReader
from generator.model.game import FORMAT, Game
from generator.model.secrets import PLAYERS

# A manuscript has chosen no look, and this theme is the one made for long reading.
BOOK_THEME = "classic"


@dataclass(frozen=True)
class BookRequest:
    path: Path
    title: str = ""
    theme: str = BOOK_THEME
    fonts: Sequence[Path] = ()
    encoding: str = ""
    audience: str = PLAYERS
    language: str = "en"


def load_book(request: BookRequest, report: Report) -> Game | None:
    """Loads the Markdown as a game. The result still has its secrets, like that of `load_whole_game`."""
    if request.path.is_symlink():
        request = replace(request, path=Path(os.path.realpath(request.path)))
    folder = request.path if request.path.is_dir() else request.path.parent
    return run(lambda context: _load(request, context), folder, Place(str(request.path)), report)


def _load(request: BookRequest, context: Context) -> Game:
    context.folder.encoding = request.encoding
    only, fonts = "" if request.path.is_dir() else request.path.name, fonts_at(request.fonts)
    settings = {"format": FORMAT, "title": "Book", "theme": request.theme, "language": request.language}
    context.made_up = MadeUp({"game": as_node(settings, Place(str(request.path)))}, fonts, rules=only or ".")
    game = read_game(context, audience=request.audience)
    if not game.chapters and not context.report.failed:
        raise Problem(f"there is no Markdown in {request.path}", "Give a .md file, or a folder that holds some.")
    title = request.title or _cover_title(request, only, context.folder.path)
    if not context.report.failed and glyphs.missing(title, fonts):
        raise Problem(f"no font has every character of the title “{title}”", "Use --title or --font.")
    return replace(game, id="book", title=title)


def _cover_title(request: BookRequest, only: str, folder: Path) -> str:
    """The title for the cover. Faults in the file are dropped here, since loading the book reports them."""
    context = Context(Folder(folder), Report())
    context.folder.encoding, context.language = request.encoding, request.language
    return ChapterReader(context, "", foreign=True).cover_title(only)
