"""Divides a game's build into tasks that can run side by side."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from generator.diagnostics import Place
from generator.model.prints import Deck, Handout, Sheet, Slips, Tokens
from generator.model.sizes import Paper
from generator.outputs.addresses import Download, downloads
from generator.outputs.book import book_pdf, booklet_pdf
from generator.outputs.decks import deck_pdfs
from generator.outputs.forms import form_pdf
from generator.outputs.handouts import handout_pdf
from generator.outputs.slips import slip_pdfs
from generator.outputs.workshop import Artifact, Workshop

PARTS = ("decks", "handouts", "book", "site")


@dataclass(frozen=True)
class Task:
    """`place` is where to point if it fails."""

    part: str
    name: str
    place: Place | None
    make: Callable[[], list[Artifact]]


def pdf_tasks(shop: Workshop, parts: Collection[str]) -> Iterator[Task]:
    """The slowest come first, so that no core is left idle at the end."""
    book, booklet, *prints = downloads(shop.game)
    for paper in shop.options.papers if "book" in parts else ():
        yield Task("book", f"{book.name} ({paper.name})", shop.game.place, partial(_books, shop, book, booklet, paper))
    for one in sorted(prints, key=lambda one: one.part, reverse=True):
        if one.part in parts and one.source:
            yield Task(one.part, one.name, one.source.place, partial(print_files, shop, one))


def _books(shop: Workshop, book: Download, booklet: Download, paper: Paper) -> list[Artifact]:
    data, pages = book_pdf(shop, paper)
    return [Artifact(book.path(paper), data), Artifact(booklet.path(paper), booklet_pdf(shop, data, pages, paper))]


def print_files(shop: Workshop, download: Download) -> list[Artifact]:
    """One print, on each paper."""
    papers, source = shop.options.papers, download.source
    made: Sequence[bytes] = ()
    if isinstance(source, Deck | Tokens):
        made, _ = deck_pdfs(shop, source)
    elif isinstance(source, Slips):
        made = slip_pdfs(shop, source)
    elif isinstance(source, Handout):
        made = [handout_pdf(shop, source, paper) for paper in papers]
    elif isinstance(source, Sheet):
        made = [form_pdf(shop, source, paper, source.filled if download.filled else ()) for paper in papers]
    return [Artifact(download.path(paper), data) for paper, data in zip(papers, made, strict=True)]
