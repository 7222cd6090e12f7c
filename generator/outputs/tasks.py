"""Divides a game's PDFs into tasks that can run side by side."""

from collections.abc import Collection, Iterator, Sequence
from functools import partial

from generator.model.prints import Deck, Form, Handout, Slips, Tokens, TuckBox
from generator.outputs.addresses import Download, downloads
from generator.outputs.book import book_files
from generator.outputs.context import Artifact, BuildContext, Part, Plan, Task
from generator.outputs.decks import deck_pdfs
from generator.outputs.forms import form_copies
from generator.outputs.handouts import handout_pdf
from generator.outputs.slips import slip_pdfs
from generator.outputs.tuck_boxes import tuck_box_pdfs
from generator.outputs.whole_pages import on_paper


def _book_tasks(context: BuildContext, plan: Plan) -> Iterator[Task]:
    """A book with a size of its own is laid out once for all papers."""
    game, every = context.game, context.options.papers
    for papers in [every] if game.book.size else [(paper,) for paper in every]:
        name = f"{game.words('rulebook')} ({', '.join(paper.name for paper in papers)})"
        yield Task(name, game.place, partial(book_files, context, papers))


def _print_tasks(folder: str, context: BuildContext, plan: Plan) -> Iterator[Task]:
    for one in downloads(context.game):
        if one.source and one.part == folder:
            yield Task(one.name, one.source.place, partial(print_files, context, one))


DECKS = Part("decks", "deck PDF", ".pdf", partial(_print_tasks, "decks"))
HANDOUTS = Part("handouts", "handout PDF", ".pdf", partial(_print_tasks, "handouts"), slowness=1)
BOOK = Part("book", "rulebook PDF", ".pdf", _book_tasks, slowness=3)


def pdf_tasks(context: BuildContext, parts: Collection[str]) -> Iterator[Task]:
    return (task for part in (BOOK, HANDOUTS, DECKS) if part.name in parts for task in part.tasks(context, Plan()))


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
        filled = source.filled if download.filled else ()
        made = [on_paper(context, source, form_copies(context, source, paper, filled), paper) for paper in papers]
    return [Artifact(download.path(paper), data) for paper, data in zip(papers, made, strict=True)]
