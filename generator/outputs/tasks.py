"""Divides a game's PDFs into tasks that can run side by side."""

from collections.abc import Collection, Iterator, Sequence
from functools import partial

from generator.model.prints import Deck, Form, Handout, Slips, Tokens, TuckBox
from generator.outputs.addresses import Download, downloads
from generator.outputs.book import book_files
from generator.outputs.context import Artifact, BuildContext, Task
from generator.outputs.decks import deck_pdfs
from generator.outputs.forms import form_pdf
from generator.outputs.handouts import handout_pdf
from generator.outputs.slips import slip_pdfs
from generator.outputs.tuck_boxes import tuck_box_pdfs


def pdf_tasks(context: BuildContext, parts: Collection[str]) -> Iterator[Task]:
    """The slowest come first, so that no core is left idle at the end."""
    book, *prints = downloads(context.game)
    layouts = [context.options.papers] if context.game.book.size else [(paper,) for paper in context.options.papers]
    for papers in layouts if "book" in parts else ():
        name = f"{book.name} ({', '.join(paper.name for paper in papers)})"
        yield Task("book", name, context.game.place, partial(book_files, context, papers))
    for one in sorted(prints, key=lambda one: one.part, reverse=True):
        if one.part in parts and one.source:
            yield Task(one.part, one.name, one.source.place, partial(print_files, context, one))


def print_files(context: BuildContext, download: Download) -> list[Artifact]:
    """One print, on each paper."""
    papers, source = context.options.papers, download.source
    made: Sequence[bytes] = ()
    if isinstance(source, Deck | Tokens):
        made, _ = deck_pdfs(context, source)
    elif isinstance(source, TuckBox):
        made = tuck_box_pdfs(context, source)
    elif isinstance(source, Slips):
        made = slip_pdfs(context, source)
    elif isinstance(source, Handout):
        made = [handout_pdf(context, source, paper) for paper in papers]
    elif isinstance(source, Form):
        made = [form_pdf(context, source, paper, source.filled if download.filled else ()) for paper in papers]
    return [Artifact(download.path(paper), data) for paper, data in zip(papers, made, strict=True)]
