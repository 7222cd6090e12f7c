"""The slow work of the book: laying out a section, and the heads and feet of all its pages."""

import gc
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from generator.diagnostics import Diagnostic, Problem
from generator.model.game import Game
from generator.model.text import Address
from generator.outputs import typesetting
from generator.outputs.book.breaks import Adjustments
from generator.outputs.book.html import BookHtml
from generator.outputs.book.layout import PageLayout
from generator.outputs.book.plan import Passage, grouped
from generator.outputs.book.plates import in_reading_order
from generator.outputs.html.remedies import Plainness, Printed, without_misprints
from generator.outputs.page_frame import PageFrame
from generator.pdf.pages import SourcePdf
from generator.pdf.typesetting.footnotes import notes
from generator.pdf.typesetting.measuring import Page
from generator.pdf.typesetting.sections import WHOLE, Section, detached
from generator.pdf.typesetting.survey import Survey, fill, page_name, survey

_MOST_LAYOUTS = 8
# A section that is guessed at more pages than this frees each layout before it starts the next.
_HEAVY_PAGES = 20
# Closer lines save `_SAVED` of each page. They are tried if a section of up to `_STUB_PAGES` pages ends on one that is
# less than `_STUB` full.
_SAVED, _STUB, _STUB_PAGES = 0.07, 0.2, 8
# The sizes of type that are tried for contents that run over.
_SQUEEZES = (0.92, 0.84, 0.76)


@dataclass(frozen=True)
class BookLook:
    """What every job of the book is given. `game` has only what a cover shows, so other edits leave jobs cached."""

    sheet: PageFrame
    layout: PageLayout
    game: Game

    def lay_out(self, html: BookHtml, template: str, **view: Any) -> list[Page]:
        given = {"sheet": self.sheet, "game": self.game, "layout": self.layout, "side_margin": self.layout.side}
        return typesetting.lay_out(html.document(template, **{**given, "tight": False, **view}), html.resources)


@dataclass(frozen=True)
class SectionPdf:
    """Lays out some passages, again and again until their breaks are good.

    `footnotes` are those that earlier stretches of the passage have printed. `BookHtml` explains the other fields.
    """

    look: BookLook
    passages: tuple[Passage, ...]
    digits: Mapping[str, int] = field(default_factory=dict)
    absent: tuple[Address, ...] = ()
    footnotes: Mapping[int, str] = field(default_factory=dict)

    def run(self) -> tuple[Section, list[Diagnostic]]:
        printed = without_misprints(self._printed, has_columns=self.look.layout.columns > 1)
        return printed.pdf, printed.notes

    def _printed(self, plainness: Plainness) -> Printed[Section]:
        html, pages, _ = self.mended(plainness, tight=False)
        is_short = (len(pages) <= _STUB_PAGES or len(self.passages) > 1) and not self.passages[0].continues
        if is_short and fill(pages[-1]) < min(_STUB, (len(pages) - 1) * _SAVED * 1.5):
            closer = self.mended(plainness, tight=True)
            if len(closer[1]) < len(pages):
                html, pages, _ = closer
        if [passage.template for passage in self.passages] == ["contents"] and len(pages) > 1:
            html, pages = self._squeezed(len(pages)) or (html, pages)
        return html.printed(self.written(html, pages), pages)

    def written(self, html: BookHtml, pages: list[Page]) -> Section:
        """The pages as a section. They are proofread, and must hold all the words of the passages."""
        self._check(html, pages)
        for passage in self.passages:
            html.means(passage.nodes if passage.template == "chapter" else (), pages)
        described = detached(pages)
        depth = int(bool(self.passages[0].part) and self.passages[0].template != "part")
        return Section(typesetting.section_pdf(pages, html.resources), described, depth)

    def mended(self, plainness: Plainness, tight: bool) -> tuple[BookHtml, list[Page], Survey]:
        """Lay the section out repeatedly, correcting bad breaks each time. `tight` closes the lines up."""
        adjustments = Adjustments(self.look.layout.columns, plainness)
        length = sum(self.look.layout.guessed_pages(passage.nodes) for passage in self.passages)
        for number in range(1, _MOST_LAYOUTS + 1):
            if length > _HEAVY_PAGES:
                gc.collect()  # A layout is full of cycles, and a worker collects those only between jobs.
            html, pages, found = self._lay_out(adjustments, tight)
            if number == _MOST_LAYOUTS or not adjustments.mend(found, html.roles):
                break
            pages = []
        return html, pages, found

    def _squeezed(self, count: int) -> tuple[BookHtml, list[Page]] | None:
        """The contents in smaller type, if that takes fewer than `count` pages."""
        tries = (self._lay_out(Adjustments(self.look.layout.columns), True, squeeze=one) for one in _SQUEEZES)
        return next(((html, pages) for html, pages, _ in tries if len(pages) < count), None)

    def _lay_out(self, adjustments: Adjustments, tight: bool, **more: Any) -> tuple[BookHtml, list[Page], Survey]:
        html = BookHtml(self.look.sheet.style, self.look.layout, self.digits, frozenset(self.absent), adjustments)
        html.earlier_footnotes = self.footnotes
        pages = self.look.lay_out(html, "print/book/section.html", groups=grouped(self.passages), tight=tight, **more)
        return html, in_reading_order(pages, html.plates), survey(pages)

    @property
    def _blurb(self) -> str:
        return (self.look.game.book.blurb or self.look.game.pitch).plain

    def _check(self, html: BookHtml, pages: list[Page]) -> None:
        """Report text that does not fit a cover, and a footnote printed over a picture."""
        for page in pages:
            if page_name(page) == "whole" and notes(page):
                message = "a footnote does not fit its page, and falls on the picture that fills the next"
                html.resources.warnings.append(
                    Diagnostic("warning", message, None, "Shorten the note, or move the picture.")
                )
            if "flow" in page.boxes and "slot" in page.boxes and page.boxes["flow"].height > page.boxes["slot"].height:
                if page is pages[0] and "back-cover" not in page.boxes and page_name(page) in WHOLE:
                    message = "the tagline and authors do not fit the rulebook's cover"
                    raise Problem(message, "Shorten them in game.yaml.", words=f"tagline: {self.look.game.tagline}")
                if "back-cover" in page.boxes:
                    hint = "Give the `book` in prints.yaml a shorter `blurb`."
                    raise Problem("the blurb does not fit the rulebook's back cover", hint, words=self._blurb)


@dataclass(frozen=True)
class Margins:
    """The job that typesets each page's running head and foot. A page's head is empty where a chapter opens.

    `tailpieces` has, by page number, an icon to set under the text and the share of the page that the text fills.
    """

    look: BookLook
    heads: tuple[str, ...]
    credit: str
    tailpieces: Mapping[int, tuple[str, float]]

    def run(self) -> tuple[SourcePdf, list[Diagnostic]]:
        html = BookHtml(self.look.sheet.style, self.look.layout, {}, (), Adjustments(1))
        credit = html.shortened(self.credit, 6.5, self.look.layout.width * 0.8)
        view = {"heads": self.heads, "credit": credit, "tailpieces": self.tailpieces}
        pages = self.look.lay_out(html, "print/book/margins.html", **view)
        return typesetting.source_pdf(pages, html.resources), html.resources.warnings
