"""A rulebook of 200 pages, beside what WeasyPrint alone takes for the same HTML without references."""

import random
import re
import resource
import shutil
import sys
from dataclasses import replace

from generator.diagnostics import Report
from generator.load.game import load_game
from generator.model.look import bundled_fonts
from generator.outputs.book.breaks import Adjustments
from generator.outputs.book.html import BookHtml
from generator.outputs.book.layout import PageLayout
from generator.outputs.book.plan import Plan
from generator.outputs.book.rulebook import book_look
from generator.outputs.context import BuildContext, PrintOptions
from generator.pdf.imposing.merging import page_count
from tests.benchmark.samples import WORDS
from tests.support import COMMAND, write_game

CHAPTERS, SECTIONS, TERMS = 20, 15, 60
BARE = "import weasyprint; weasyprint.HTML('bare.html').write_pdf('bare.pdf')"


def write_long_game(folder):
    """Prose with bold words, lists, tables, terms that link themselves, and a page reference in every section."""
    pick = random.Random(0)
    terms = [f"{WORDS[n % len(WORDS)]}{'stone' if n < len(WORDS) else 'craft'}" for n in range(TERMS)]

    def words(count):
        return " ".join(pick.choices(WORDS, k=count)).capitalize()

    def paragraph():
        return f"{words(17)}. {words(9)} **{words(2)}** {pick.choice(terms)}. {words(pick.randint(10, 30))}."

    files = {
        "prints.yaml": "book: {size: a5}\n",
        "kinds.yaml": "term: {name: Term, glossary: true, autolink: true}\n",
        "entries/term.yaml": "".join(f"{term}: {{name: {term}, text: {words(14)}.}}\n" for term in terms),
    }
    for number in range(CHAPTERS):
        parts = [f"# {words(2)} {number}"]
        for section in range(SECTIONS):
            parts += [f"## {words(2)} {section}", paragraph(), paragraph()]
            parts.append(f"{paragraph()} See [[chapter.part{pick.randrange(CHAPTERS)}]].")
            if section % 4 == 1:
                rows = (f"| {words(2)} | {pick.randint(1, 20)} | {words(6)} |" for _ in range(8))
                parts.append("\n".join(("| Name | Cost | Effect |", "|---|---|---|", *rows)))
            elif section % 4 == 3:
                parts.append("\n".join(f"- {words(9)}." for _ in range(4)))
        files[f"rules/{number:02}-part{number}.md"] = "\n\n".join(parts) + "\n"
    return write_game(folder, files)


def bare_html(folder):
    """The book's own HTML and CSS as one document, with no page numbers, heads or index."""
    game = load_game(folder, Report())
    layout = PageLayout(game.book.size, 1, trimmed=True)
    look = book_look(BuildContext(game, PrintOptions(), None, Report()), layout)
    style = look.sheet.style
    html = BookHtml(style, layout, {}, (), Adjustments(1))
    passages = [replace(passage, runs_on=False) for passage in Plan(game, layout).passages]
    view = {"sheet": look.sheet, "game": game, "layout": layout, "side_margin": layout.side, "tight": False}
    text = style.render("print/book/section.html", html=html, draw=html.draw, art=style.art, passages=passages, **view)
    text = re.sub(r' <span class="see">.*?</span>|<a class="page-number".*?</a>', "", str(text))
    faces = "".join(
        f'@font-face{{font-family:"{font.family}";src:url({font.path.as_uri()});'
        f"font-weight:{700 if font.bold else 400};font-style:{'italic' if font.italic else 'normal'}}}"
        for font in bundled_fonts()
        if font.family in (game.theme.heading_font, game.theme.body_font)
    )
    return text.replace("<head>", f"<head><style>{faces}{''.join(style.print_css(html.PRODUCT))}</style>")


def timed(bench, *command, runs=3, **options):
    """With the processor time of every process that it started."""
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    timing = bench.time(*command, runs=runs, **options)
    return timing, (sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before) / runs


def rows(bench):
    game = write_long_game(bench.folder / "long")
    (bench.folder / "bare.html").write_text(bare_html(game), "utf-8")
    build = (*COMMAND, "build", "long", "--only", "book", "-o", "long-output")
    bare, bare_work = timed(bench, sys.executable, "-c", BARE, runs=1)
    cold, work = timed(bench, *build, before=lambda run: shutil.rmtree(bench.folder / "cache", ignore_errors=True))
    pages = [page_count((bench.folder / name).read_bytes()) for name in ("long-output/long/rulebook.pdf", "bare.pdf")]
    yield (
        f"`build --only book`, {pages[0]} pages of A5",
        f"{cold}, {work:.1f} s of processor, {cold.megabytes:.0f} MB",
        f"WeasyPrint alone, {pages[1]} pages: {bare}, {bare_work:.1f} s of processor, {bare.megabytes:.0f} MB",
        f"{bare.seconds / cold.seconds:.1f}×",
    )
    chapter = game / "rules/02-part2.md"
    for what, added in (("one sentence", "One more sentence.\n"), ("a page", ("Storm " * 80 + "\n\n") * 5)):

        def add(run, added=added):
            chapter.write_text(f"{chapter.read_text('utf-8')}\n{added}", "utf-8")

        warm, work = timed(bench, *build, before=add)
        result = f"{warm}, {work:.1f} s of processor"
        yield f"The same, {what} added to chapter 3", result, f"cold {cold}", f"{cold.seconds / warm.seconds:.1f}×"
