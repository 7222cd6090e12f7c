"""An EPUB's documents and its contents, which follow the rulebook's own plan."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from markupsafe import Markup

from generator.model.book import TRIMS
from generator.model.game import Chapter, Game
from generator.model.text import Address, Heading, plain
from generator.outputs.book.layout import PageLayout
from generator.outputs.book.plan import Passage, Plan
from generator.outputs.credits import edition, notice
from generator.outputs.epub.prose import EpubHtml


@dataclass(frozen=True)
class Document:
    """One XHTML file. `body` is its HTML, and `name` is safe as a file's name and as an id."""

    name: str
    title: str
    body: Markup

    @property
    def path(self) -> str:
        return f"{self.name}.xhtml"


@dataclass
class ContentsItem:
    anchor: str
    title: str
    under: list["ContentsItem"] = field(default_factory=list)


class Documents:
    """Renders a game's documents. `cover` is the path of the cover's picture."""

    def __init__(self, game: Game, html: EpubHtml, cover: str) -> None:
        self._game, self._html, self._cover = game, html, cover
        # A book omits heat maps to save paper. Here they stay, so that each chapter is whole.
        book = replace(game.book, omit=tuple(name for name in game.book.omit if name != "heat-maps"))
        # The size of the page only affects page numbers, which an EPUB does not have.
        plan = Plan(replace(game, book=book), PageLayout(TRIMS["a5"], 1, trimmed=False))
        self._passages = [passage for passage in plan.passages if passage.template not in ("cover", "contents")]

    def in_reading_order(self) -> Iterator[Document]:
        game = self._game
        yield self._document("cover", game.title, "cover", cover=self._cover)
        yield self._document("title-page", game.title, "title-page", edition=edition(game))
        start = self._passages[0].anchor
        yield self._document("contents", game.words("contents"), "contents", items=self._contents(), start=start)
        for number, passage in enumerate(self._passages, 1):
            name, view = f"{passage.template}-{number}", {"passage": passage, **passage.view}
            if passage.template == "reference":
                yield from self._reference(name, passage)
            elif passage.template == "credits":
                yield self._document(name, passage.title, "credits", notice=notice(game), **view)
            else:
                template = "chapter" if passage.template == "part" else passage.template
                yield self._document(name, passage.title, template, **view)
        if game.book.blurb:
            yield self._document("back-cover", game.title, "back-cover")

    def _reference(self, name: str, passage: Passage) -> Iterator[Document]:
        """A document for each listing and one for the rolls, since e-readers are slow to open a long one."""
        sections = [{"listing": listing, "rolls": ()} for listing in passage.view["reference"]]
        sections += [{"listing": None, "rolls": passage.view["rolls"]}] if passage.view["rolls"] else []
        for number, view in enumerate(sections, 1):
            title = view["listing"].title if view["listing"] else self._game.words("rolls")
            yield self._document(f"{name}-{number}", title, "reference", passage=passage, is_first=number == 1, **view)

    def _document(self, name: str, title: str, template: str, **view: Any) -> Document:
        html, chapter = self._html, view.get("chapter")
        html.start(name, chapter.id if chapter else "")
        body = html.style.render(f"epub/{template}.html", game=self._game, html=html, **view)
        body += html.style.render("epub/notes.html", notes=list(html.notes()))
        if shapes := html.shapes(body):
            body += Markup('<svg class="shapes" aria-hidden="true"><defs>{}</defs></svg>').format(shapes)
        return Document(name, title, body)

    def _contents(self) -> list[ContentsItem]:
        items: list[ContentsItem] = []
        for passage in self._passages:
            item = ContentsItem(passage.anchor, passage.title)
            if chapter := passage.view.get("chapter"):
                item.under = _headings(chapter)
            elif passage.template == "reference":
                item.under = [ContentsItem(listing.id, listing.title) for listing in passage.view["reference"]]
                item.under += [ContentsItem("rolls", self._game.words("rolls"))] if passage.view["rolls"] else []
            is_in_part = passage.part and passage.template != "part"
            (items[-1].under if is_in_part else items).append(item)
        return items


def _headings(chapter: Chapter) -> list[ContentsItem]:
    """The chapter's second-level headings, leaving out any that is only an icon."""
    headings = [one for one in chapter.prose.nodes if isinstance(one, Heading) and one.level == 2]
    items = (ContentsItem(Address("heading", one.id, chapter.id).anchor, plain(one.children)) for one in headings)
    return [item for item in items if item.title]
