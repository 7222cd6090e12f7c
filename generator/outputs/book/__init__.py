"""The rulebook: at its own size, on a home printer's paper, and as a folded booklet."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

from generator.model.sizes import Paper
from generator.outputs.addresses import downloads
from generator.outputs.book.rulebook import laid_out
from generator.outputs.book.sheets import as_booklet, on_paper
from generator.outputs.context import Artifact, BuildContext


def book_pdf(context: BuildContext, paper: Paper) -> tuple[bytes, int]:
    """The rulebook on that paper, and its number of pages."""
    book = laid_out(context, paper.size)
    return on_paper(book, book.bound(), paper.size), book.pages


def book_files(context: BuildContext, papers: Sequence[Paper]) -> list[Artifact]:
    """The rulebook's PDFs, all from one layout. A book with no size of its own must be given just one paper."""
    book = laid_out(context, papers[0].size)
    bound = book.bound()
    *own, pages, booklet = (one for one in downloads(context.game) if one.part == "book")
    files = [Artifact(one.path(papers[0]), bound.pdf) for one in own]
    with ThreadPoolExecutor() as threads:  # They only wait for the workers.
        imposed = {
            one.path(paper): threads.submit(impose, book, bound, paper.size)
            for paper in papers
            for one, impose in ((pages, on_paper), (booklet, as_booklet))
        }
    return files + [Artifact(path, made.result()) for path, made in imposed.items()]
