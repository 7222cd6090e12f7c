"""A game of chapters alone, made from Markdown that has no game folder."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from generator.diagnostics import Place, Problem, Report
from generator.load.content.index import Ids
from generator.load.content.theme import USUAL, bundled_theme
from generator.load.content.words import english
from generator.load.context import Context, run
from generator.load.fields import glyphs
from generator.load.fields.shapes import Fields
from generator.load.files.folder import Folder
from generator.load.files.fonts import nearest_weights, read_fonts
from generator.load.resolve.catalogue import Catalogue
from generator.load.resolve.links import Links
from generator.load.resolve.prose.chapters import ChapterReader, index_chapters, is_index, make_chapters
from generator.load.resolve.prose.documents import Document, title_from
from generator.load.resolve.prose.resolver import resolve
from generator.model.audience import for_audience
from generator.model.game import Game, Words
from generator.model.text import Heading, Node, plain

# A lone file's main sections become chapters if they hold this many characters each, which is about a page.
_CHAPTER_LENGTH = 2_000


@dataclass(frozen=True)
class BookRequest:
    path: Path
    title: str = ""
    theme: str = USUAL
    fonts: Sequence[Path] = ()
    encoding: str = ""


def load_book(request: BookRequest, report: Report) -> Game | None:
    if request.path.is_symlink():
        request = replace(request, path=Path(os.path.realpath(request.path)))
    folder = request.path if request.path.is_dir() else request.path.parent
    return run(lambda context: _load(request, context), folder, Place(str(request.path)), report)


def _load(request: BookRequest, context: Context) -> Game:
    context.folder.encoding = request.encoding
    files = [path.resolve() for path in request.fonts]
    fonts = nearest_weights([font for path in files for font in read_fonts(Folder(path.parent), path.name)])
    theme, words = replace(bundled_theme(request.theme), fonts=fonts), Words(english())
    is_folder = request.path.is_dir()
    documents = ChapterReader(context, "", foreign=True).read("" if is_folder else request.path.name)
    if not documents and not context.report.failed:
        raise Problem(f"there is no Markdown in {request.path}", "Give a .md file, or a folder that holds some.")
    front = next((one for one in documents if not one.part and (not is_folder or is_index(one))), None)
    title = plain(front.title.children) if front and front.title and not front.is_secret else ""
    if front and not is_folder:
        documents = _as_chapters(front)
    catalogue = Catalogue(context, words, {}, {}, resolve, links=Links(is_forgiving=True))
    index_chapters(documents, catalogue)
    game = Game(
        id="book",
        title=request.title or title or title_from(context.folder.root.name),
        theme=theme,
        words=words,
        chapters=make_chapters(documents, catalogue),
        names=catalogue.index.names,
        place=Place(str(request.path)),
    )
    glyphs.check(context, fonts, "Give a font that has it with --font FILE.ttf.")
    if not context.report.failed and glyphs.missing(game.title, fonts):
        raise Problem(f"no font has every character of the title “{game.title}”", "Use --title or --font.")
    game = for_audience(replace(game, icons=frozenset({theme.icon, *context.icons}), secrets=catalogue.guard.secrets))
    if documents and not game.chapters:
        raise Problem("all of this is for the GM, so there is nothing to print", "Take out `audience: gm`.")
    return game


def _as_chapters(whole: Document) -> list[Document]:
    count = sum(heading.level == 2 for heading in whole.headings())
    if count < 2 or len(whole.source.text) < count * _CHAPTER_LENGTH:
        return [whole]
    runs: list[tuple[Heading | None, list[Node | str]]] = [(None, [])]
    for node in whole.nodes:
        if isinstance(node, Heading) and node.level == 2:
            runs.append((node, []))
        else:
            runs[-1][1].append(replace(node, level=node.level - 1) if isinstance(node, Heading) else node)
    chapters: list[Document] = []
    ids = Ids()
    for title, nodes in runs if runs[0][1] else runs[1:]:
        own = {title.id if title else "": "", **{one.id: one.id for one in nodes if isinstance(one, Heading)}}
        own |= {} if chapters else {"": ""}
        chapters.append(
            replace(
                whole,
                id=ids.take(title.id if title else whole.id),
                title=title or whole.title,
                nodes=tuple(nodes),
                front=Fields(whole.front.place) if chapters else whole.front,
                anchors={name: own[heading] for name, heading in whole.anchors.items() if heading in own},
            )
        )
    return chapters
