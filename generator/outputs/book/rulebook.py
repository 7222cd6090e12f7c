"""The rulebook: its sections laid out side by side, then its index, then all of them bound."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from generator.model.game import Game
from generator.model.sizes import Paper, Size
from generator.model.text import Address
from generator.outputs.book.index import index_lines
from generator.outputs.book.jobs import BookLook, Margins, SectionPdf
from generator.outputs.book.layout import GUTTER, PageLayout
from generator.outputs.book.plan import Passage, Plan
from generator.outputs.book.stretches import typeset
from generator.outputs.cards.in_prose import with_printed_cards
from generator.outputs.context import BuildContext
from generator.outputs.credits import edition, notice
from generator.outputs.page_frame import page_frame
from generator.pdf.jobs import Binding
from generator.pdf.proofreading.faults import Misprint
from generator.pdf.typesetting.sections import Bound, Section, page_numbers

_HIGH_ENDING = 0.56
# The most pages that are laid out again to take in the index.
_SHORT_SECTION = 4


@dataclass(frozen=True)
class Rulebook:
    """A book that is laid out and ready to bind. Its first section is the front cover."""

    context: BuildContext
    plan: Plan
    look: BookLook
    sections: tuple[Section, ...]
    has_back: bool = False

    @property
    def pages(self) -> int:
        return sum(len(section.pages) for section in self.sections)

    def section(self, *passages: Passage) -> Section:
        """Lay out a further section in this book's style."""
        job = SectionPdf(self.look, passages, absent=_absent(self.plan))
        return self.context.run(job, self.context.game.place)

    def bound(self, bleed: float = 0) -> Bound:
        """Join the sections, and add the page numbers, heads and feet."""
        game = self.context.game
        credit = " · ".join(filter(None, (edition(game), ", ".join(game.credits.authors), game.credits.licence)))
        heads = tuple(
            "" if opens and not passage.is_run_on else passage.title if number % 2 else passage.part or game.title
            for number, (passage, opens) in enumerate(self.passages_at_top(), 1)
        )
        margins = self.context.run(Margins(self.look, heads, credit, self._tailpieces()), game.place)
        shift = -self.look.layout.shift if self.context.style.is_mirrored else self.look.layout.shift
        return self.context.runner.run(Binding(self.sections, margins, shift, bleed))

    def _tailpieces(self) -> dict[int, tuple[str, float]]:
        """For each page where a chapter with an icon of its own ends high, that icon and how full the page is."""
        passages, number, found = [passage for passage, _ in self.passages_at_top()], 0, {}
        for section in self.sections if self.look.layout.trimmed and not self.context.options.low_ink else ():
            number += len(section.pages)
            chapter = None if passages[number - 1].is_run_on else passages[number - 1].view.get("chapter")
            goes_on = number < len(passages) and passages[number] is passages[number - 1]
            if chapter and chapter.icon and not goes_on and section.pages[-1].fill < _HIGH_ENDING:
                found[number] = chapter.icon, section.pages[-1].fill
        return found

    def passages_at_top(self) -> Iterator[tuple[Passage, bool]]:
        """For each page, the passage at its top, and whether that passage starts there."""
        index = Passage("index", "index", self.context.game.words("index"))
        by_anchor = {passage.anchor: passage for passage in (*self.plan.passages, index)}
        current = self.plan.passages[0]
        for section in self.sections:
            for number, page in enumerate(section.pages):
                opening = sorted((at[1], name) for name, at in page.anchors.items() if name in by_anchor)
                opens = bool(opening) and (not number or opening[0][0] < self.look.layout.top + 22)
                yield by_anchor[opening[0][1]] if opens else current, opens
                current = by_anchor[opening[-1][1]] if opening else current


def _absent(plan: Plan) -> tuple[Address, ...]:
    return tuple(sorted(plan.absent, key=lambda address: address.anchor))


def book_look(context: BuildContext, layout: PageLayout) -> BookLook:
    game = context.game
    sheet = replace(page_frame(context, Paper("", layout.size)), small_print=notice(game))
    names = ("id", "title", "theme", "words", "language", "tagline", "pitch", "players", "length", "credits", "book")
    return BookLook(sheet, layout, Game(**{name: getattr(game, name) for name in names}))


def _with_index(book: Rulebook, job: SectionPdf, index: Passage) -> list[Section]:
    """The book's last section, which `job` made, and the index.

    A short index shares that section's last page, provided that no page number changes as a result.
    """
    last, layout = book.sections[-1], book.look.layout
    room = (1 - last.pages[-1].fill) * layout.height - 40
    height = len(index.view["lines"]) * 6 * 40 / layout.width
    if (
        height < room
        and len(last.pages) <= _SHORT_SECTION
        and not last.depth
        and job.passages[-1].template != "chapter"
    ):
        joined, notes = book.context.runner.run(replace(job, passages=(*job.passages, replace(index, runs_on=True))))
        is_sound = not any(isinstance(note, Misprint) for note in notes)
        if is_sound and page_numbers([last]).items() <= page_numbers([joined]).items():
            return [joined]
    return [last, book.context.run(SectionPdf(book.look, (index,)), book.context.game.place)]


def laid_out(context: BuildContext, paper: Size, gutter: float = GUTTER) -> Rulebook:
    """Lay out the rulebook at its own size, or on `paper` if it has none."""
    game = with_printed_cards(context, context.game)
    context = replace(context, game=game)
    layout = PageLayout(game.book.size or paper, game.book.columns, trimmed=bool(game.book.size), gutter=gutter)
    plan, look = Plan(game, layout), book_look(context, layout)
    absent, sections = _absent(plan), list[Section]()
    made = typeset(plan.sections(), lambda some: SectionPdf(look, some, plan.digits(some), absent), context.runner)
    for job, section, warnings in made:
        before = sum(len(earlier.pages) for earlier in sections)
        notes = (note.with_page(before) if isinstance(note, Misprint) else note for note in warnings)
        context.pass_on(notes, job.passages[0].place or game.place)
        sections.append(section)
    book = Rulebook(context, plan, look, tuple(sections))
    if plan.has_index:
        pages = zip((page for section in sections for page in section.pages), book.passages_at_top(), strict=True)
        links = {n: page.links for n, (page, (passage, _)) in enumerate(pages, 1) if "chapter" in passage.view}
        lines = index_lines(game, page_numbers(sections), links)
        index = Passage("index", "index", game.words("index"), {"lines": lines}, opener=plan.openers)
        sections[-1:] = _with_index(book, made[-1][0], index)
    if has_back := bool(game.book.size or game.book.blurb):
        sections.append(book.section(Passage("back-cover")))
    return replace(book, sections=tuple(sections), has_back=has_back)
