"""The order of the book, and its division into sections that are laid out and cached alone."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import count, groupby
from typing import Any

from generator.diagnostics import Place
from generator.model.game import Chapter, Game
from generator.model.rolls import Roll
from generator.model.text import Address, Element, Footnote, Heading, Image, Link, Nodes, walk, without_links
from generator.outputs.book import reference
from generator.outputs.book.html import shown_as
from generator.outputs.book.layout import PageLayout
from generator.outputs.book.openers import suited_openers, without_repeated_title
from generator.outputs.credits import icon_credit

# Chapters that run on share a section, until it has about this many pages.
_RUN_PAGES = 14
# More for chapters with run-on openers, among which a page that ends early looks odd. Longer sections are slow to set.
_RUN_ON_PAGES = 20
# With more lines than this, the contents list only parts and chapters.
_CONTENTS_LINES = 240
# With more run-on chapters than this, the contents are a plain list of them.
_LISTED_NOTES = 40


@dataclass(frozen=True)
class Passage:
    """A chapter, a cover, the contents or the like, shown by `print/book/TEMPLATE.html`.

    `nodes` is the prose in its `view`, and `shows` what that has in full. `part` is the title of the part it is in.
    `opener` is one of `OPENERS`. One that `continues` is a later stretch of a long one, and has no opener.
    """

    template: str
    anchor: str = ""
    title: str = ""
    view: Mapping[str, Any] = field(default_factory=dict)
    runs_on: bool = False
    part: str = ""
    opener: str = "banner"
    continues: bool = False
    nodes: Nodes = field(default=(), repr=False)
    shows: tuple[Address, ...] = field(default=(), repr=False)
    place: Place | None = field(default=None, repr=False, compare=False)

    @property
    def is_run_on(self) -> bool:
        """Whether it is a chapter whose title is a heading in the column."""
        return self.template == "chapter" and self.opener == "run-on"


def grouped(passages: Sequence[Passage]) -> list[list[Passage]]:
    """Each passage alone, except that run-on chapters which share their columns are together."""
    groups: list[list[Passage]] = []
    for passage in passages:
        if groups and groups[-1][-1].is_run_on and passage.is_run_on and passage.runs_on:
            groups[-1].append(passage)
        else:
            groups.append([passage])
    return groups


@dataclass(frozen=True)
class ContentsLine:
    """A part, a chapter or something at the back. `under` has the anchor and words of each of its headings."""

    anchor: str
    title: str
    number: str = ""
    under: tuple[tuple[str, Nodes], ...] = ()
    is_part: bool = False


def _headings(chapter: Chapter) -> list[Heading]:
    return [node for node in chapter.prose.nodes if isinstance(node, Heading) and node.level == 2]


class Plan:
    """What the book holds, in order. `passages` runs from the front cover to just before the index."""

    def __init__(self, game: Game, layout: PageLayout) -> None:
        self.game, self.layout = game, layout
        self.chapters = reference.chapters(game)
        self.openers = game.book.openers or suited_openers(self.chapters, self.layout.guessed_pages)
        self.glossary = reference.glossary(game)
        self.listings = list(reference.listings(game, self.glossary))
        self.rolls = reference.rolls(game)
        self.icon_credit = icon_credit(game.icons, game.words)
        body = [*self._chapters(), *(replace(one, opener=self.openers) for one in self._back())]
        self.shown = {address for passage in body for address in passage.shows}
        self.absent = frozenset(address for address in game.names if shown_as(address) not in self.shown)
        self.has_index = "index" not in game.book.omit and any(address.type == "entry" for address in self.shown)
        # A book that is cut to size has its credits behind the cover. One from a home printer saves the page.
        credits = Passage("credits", "credits", game.words("credits"), {"icon_credit": self.icon_credit}, True)
        front = [Passage("cover", "cover"), *([replace(credits, runs_on=False)] if layout.trimmed else [])]
        body += [] if layout.trimmed else [credits]
        self.passages = [*front, *self._contents(body), *body]
        self._guesses = dict(reversed(list(self._guessed_pages())))

    def _chapters(self) -> Iterator[Passage]:
        parts, numbers = count(1), count(1)
        for part, group in groupby(self.chapters, lambda chapter: chapter.part):
            chapters = list(group)
            if part:
                own = chapters.pop(0) if chapters[0].opens_part else None
                view: dict[str, Any] = {
                    "chapter": own,
                    "number": next(parts),
                    "is_brief": bool(own and self._is_brief(own)),
                }
                page = self._passage(own) if own else Passage("part", f"part.{part.id}", part.title, part=part.title)
                has_art = bool(own and (own.image or own.scene))
                yield replace(page, template="part", view=view, opener="banner" if has_art else self.openers)
            for chapter in chapters:
                # A chapter's own picture or scene needs a banner to stand in.
                opener = "banner" if chapter.image or chapter.scene else self.openers
                if opener == "run-on":
                    runs_on = bool(part) or chapter is not chapters[0]
                    chapter = without_repeated_title(chapter)
                else:
                    runs_on = not (self.layout.trimmed or self.game.book.openers == "plain" or chapter is chapters[0])
                runs_on &= not (chapter.starts_page or chapter.image)
                is_numbered = chapter.is_numbered and self.openers != "run-on" and len(self.chapters) > 1
                view = {"chapter": chapter, "number": next(numbers) if is_numbered else ""}
                yield replace(self._passage(chapter), view=view, runs_on=runs_on, opener=opener)

    def _passage(self, chapter: Chapter) -> Passage:
        nodes, part = chapter.prose.nodes, chapter.part.title if chapter.part else ""
        shows = (chapter.address, *reference.shown_in(nodes, chapter.id))
        anchor = chapter.address.anchor
        return Passage("chapter", anchor, chapter.title, part=part, nodes=nodes, shows=shows, place=chapter.place)

    def _is_brief(self, chapter: Chapter) -> bool:
        """Whether the chapter is a few plain paragraphs, which fit on its part's title page."""
        nodes = chapter.prose.nodes
        is_plain = not any(isinstance(node, Image | Footnote) for node in walk(nodes))
        is_plain &= all(isinstance(node, Element) and node.tag == "p" for node in nodes)
        return is_plain and self.layout.guessed_pages(nodes) < 0.2

    def _back(self) -> Iterator[Passage]:
        """The reference and the glossary, if the book has them."""
        words, runs_on = self.game.words, not self.layout.trimmed and bool(self.chapters)
        nodes = tuple(node for listing in self.listings for node in listing.nodes)
        if self.listings or self.rolls:
            tables = {roll.table: self.game.tables[roll.table] for roll in self.rolls if roll.table}
            view = {"reference": self.listings, "rolls": self.rolls, "tables": tables}
            shows = (*reference.shown_in(nodes), *(roll.address for roll in self.rolls))
            prose = (*nodes, *self._in_rolls(self.rolls))
            yield Passage("reference", "reference", words("reference"), view, runs_on, nodes=prose, shows=shows)
        if self.glossary:
            prose = (*nodes, *(node for chapter in self.chapters for node in chapter.prose.nodes))
            earlier = set(reference.shown_in(prose))
            view = {"terms": [(entry, entry.address in earlier) for entry in self.glossary]}
            prose = tuple(node for entry in self.glossary for node in (Link(target=entry.address), *entry.text.nodes))
            shows = tuple(entry.address for entry in self.glossary)
            runs_on |= bool(self.listings or self.rolls) and self.layout.guessed_pages(prose) < 0.4
            yield Passage("glossary", "glossary", words("glossary"), view, runs_on, nodes=prose, shows=shows)

    def _in_rolls(self, rolls: Sequence[Roll]) -> Nodes:
        """The prose that the reference shows for these rolls."""
        links = (Link(target=self.game.tables[roll.table].address) for roll in rolls if roll.table)
        return *(node for roll in rolls for node in roll.text.nodes), *dict.fromkeys(links)

    def _contents(self, body: Sequence[Passage]) -> Iterator[Passage]:
        words, lines = self.game.words, []
        for passage in body:
            under: list[tuple[str, Nodes]] = []
            if chapter := passage.view.get("chapter"):
                under = [
                    (Address("heading", one.id, chapter.id).anchor, without_links(one.children))
                    for one in _headings(chapter)
                ]
            elif passage.template == "reference":
                under = [(listing.id, (listing.title,)) for listing in self.listings]
                under += [("rolls", (words("rolls"),))] if self.rolls else []
            number = str(passage.view.get("number", ""))
            lines.append(ContentsLine(passage.anchor, passage.title, number, tuple(under), passage.template == "part"))
        lines += [ContentsLine("index", words("index"))] if self.has_index else []
        is_list = self.openers == "run-on" and len(lines) > _LISTED_NOTES
        if sum(1 + len(line.under) for line in lines) > _CONTENTS_LINES or is_list:
            lines = [replace(line, under=()) for line in lines]
        if lines and "contents" not in self.game.book.omit:
            view = {"lines": lines, "is_list": is_list}
            yield Passage("contents", "contents", words("contents"), view, opener=self.openers)

    def _guessed_pages(self) -> Iterator[tuple[str, float]]:
        """Each anchor with a guess at its page number."""
        page = 1.0
        for passage in self.passages:
            page = (page if passage.runs_on else -(-page // 1)) + 0.25
            start = page
            chapter = passage.view.get("chapter")
            for node in passage.nodes:
                yield from ((one.anchor, page) for one in reference.shown_in((node,), chapter.id if chapter else ""))
                page += self.layout.guessed_pages((node,))
            yield from ((address.anchor, start) for address in passage.shows)

    def digits(self, passages: Sequence[Passage]) -> dict[str, int]:
        """How many digits to leave room for in the page number of each anchor that the passages link to."""
        nodes = walk((node for passage in passages for node in passage.nodes), into_blocks=True)
        cited = (shown_as(node.target).anchor for node in nodes if isinstance(node, Link) and not node.automatic)
        return {anchor: len(str(int(self._guesses.get(anchor, 10)))) for anchor in cited}

    def sections(self) -> list[list[Passage]]:
        """Group the passages into sections. One that runs on joins the section before, until that is long."""
        sections: list[list[Passage]] = []
        pages = 0.0
        for passage in self.passages:
            length = self.layout.guessed_pages(passage.nodes)
            joins = passage.runs_on and sections[-1][-1].template != "cover" and sections[-1][-1].part == passage.part
            if joins and (pages + length < (_RUN_ON_PAGES if passage.is_run_on else _RUN_PAGES) or length < 1):
                sections[-1].append(passage)
                pages += length
            else:
                sections.append([replace(passage, runs_on=False)])
                pages = length
        return sections
