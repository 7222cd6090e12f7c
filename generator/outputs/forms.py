"""Sheets: forms of one page or several, blank and fillable, or filled in for ready-made entries."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from generator.diagnostics import Diagnostic, Problem
from generator.model.entries import Entry, icons_in
from generator.model.prints import Form, Panel
from generator.model.sizes import Paper
from generator.model.text import Nodes, plain
from generator.outputs import typesetting
from generator.outputs.context import BuildContext
from generator.outputs.form_spacing import FormPage, columns_of, lines_in, shelves_of, spread
from generator.outputs.html.clocks import clock_face, tick_squares
from generator.outputs.html.print_html import PrintHtml
from generator.outputs.html.style import Style
from generator.outputs.page_frame import PageFrame, frame_for
from generator.outputs.whole_pages import Document, document
from generator.pdf.typesetting.fitting import Attempt, overflow, slot_attempts
from generator.pdf.typesetting.measuring import Page
from generator.pdf.typesetting.metrics import metrics

# Spare millimetres at the foot of a page that are too few to be worth another layout.
_CLOSE_ENOUGH = 8.0
# A few letters each of Latin, Greek, Cyrillic, Armenian, Georgian, Hebrew and Arabic.
_ALPHABETS = "aéłşệλέжїәաქשع"

_PageAttempt = Attempt[FormPage, Page]


@dataclass(frozen=True)
class FormPdf:
    """The job that typesets a sheet, with its lines made taller and more numerous until it fills its pages."""

    sheet: PageFrame
    id: str
    name: str
    pages: tuple[FormPage, ...]
    notes: str

    def run(self) -> tuple[bytes, list[Diagnostic]]:
        from generator.pdf.finishing.field_fonts import with_fields_for_any_alphabet

        html = PrintHtml(self.sheet.style, "pages", (self.sheet.width / 4, 30))
        tightest = self._lay_out(html, self.pages, draft=True)
        self._refuse_if_too_large(tightest)
        best = self._lay_out(html, [spread(one.setting, one.result, self.notes) for one in tightest])
        if not all(one.fits for one in best):  # An author's own CSS can give a line any height.
            best = self._lay_out(html, self.pages)
        elif (pages := list(map(self._spread_again, best))) != [one.setting for one in best]:
            again = self._lay_out(html, pages)
            best = again if all(one.fits for one in again) else best
        pdf = typesetting.document_pdf([one.result for one in best], html.resources)
        return with_fields_for_any_alphabet(pdf), html.resources.warnings

    def _spread_again(self, attempt: _PageAttempt) -> FormPage:
        """A page comes out short where filled-in text was already taller than the lines that it stands on."""
        is_short = -overflow(attempt.result) > _CLOSE_ENOUGH
        return spread(attempt.setting, attempt.result, self.notes) if is_short else attempt.setting

    def _lay_out(self, html: PrintHtml, pages: Sequence[FormPage], draft: bool = False) -> list[_PageAttempt]:
        """The pages' fields are numbered together, so all the pages that are kept must come from one layout."""
        style = self.sheet.style
        written = html.document(
            "print/form.html",
            sheet=self.sheet,
            id=self.id,
            title=self.name,
            pages=pages,
            draft=draft,
            field_font=_field_font(style, f"{self.sheet.game} {self.name} {_words_on(self.pages)}"),
            clock_colour=style.variables["--deep"],
            **{helper.__name__: helper for helper in (clock_face, tick_squares, columns_of, lines_in)},
        )
        return slot_attempts(pages, typesetting.lay_out(written, html.resources, forms=True))

    def _refuse_if_too_large(self, tightest: Sequence[_PageAttempt]) -> None:
        if any(attempt.result.too_wide for attempt in tightest):
            raise Problem(f"a table in “{self.name}” is too wide for its place", "Give its panel more `width`.")
        if cramped := next((attempt for attempt in tightest if not attempt.fits), None):
            page, has_several = cramped.setting, any(one.number for one in self.pages)
            which = f"page {page.number + 1} of “{self.name}”" if has_several else f"“{self.name}”"
            whose = f", filled in for “{page.owner}”," if page.owner else ""
            excess = max(1, overflow(cramped.result))
            message = f"{which}{whose} is {excess:.0f} mm too long for one page of {self.sheet.paper}"
            raise Problem(message, "Use fewer rows or lines, put panels side by side with `width`, or add to `pages`.")


def _words_on(pages: Sequence[FormPage]) -> str:
    panels = [panel for page in pages for shelf in page.shelves for panel in shelf]
    labels = (blank.label for panel in panels for row in panel.rows for blank in row)
    return " ".join((*(panel.title for panel in panels), *labels, plain(_prose_of(panels))))


def _field_font(style: Style, printed: str) -> str:
    """The family for what is typed into fields. A PDF field has one font, and shows no letter that this lacks.

    It is the game's font that has most of the `printed` letters beyond ASCII, and then most of the common alphabets.
    """
    wanted = {letter for letter in printed if letter.isalpha() and not letter.isascii()}, _ALPHABETS

    def coverage(family: str) -> list[int]:
        known = metrics(style.font(family)).advances
        return [sum(ord(letter) in known for letter in letters) for letters in wanted]

    return max(style.theme.families(style.theme.body_font), key=coverage)


def _prose_of(panels: Sequence[Panel]) -> Nodes:
    texts = (text for panel in panels for text in (panel.note, *(blank.text for row in panel.rows for blank in row)))
    return tuple(node for text in texts for node in text.nodes)


def _pages(sheet: Form, panels: Sequence[Panel], owner: str, icon: str) -> list[FormPage]:
    """One copy of the sheet. A page whose panels are all left out by `only` is left out too."""
    pages = [(number, tuple(group)) for number, group in groupby(panels, lambda panel: panel.page)] or [(0, ())]
    return [FormPage(owner, icon, shelves_of(own), sheet.page_titles[number], number) for number, own in pages]


def form_copies(
    context: BuildContext, sheet: Form, paper: Paper, filled: Sequence[tuple[Entry, tuple[Panel, ...]]] = ()
) -> list[Document]:
    """The pages of the blank sheet, or of each entry in `filled`, all in one PDF. Empty fields can be typed in."""
    copies = [_pages(sheet, panels, entry.name, entry.icon) for entry, panels in filled]
    copies = copies or [_pages(sheet, sheet.panels, "", context.game.theme.icon)]
    pages = tuple(page for copy in copies for page in copy)
    panels = [panel for page in pages for shelf in page.shelves for panel in shelf]
    icons = {*(page.icon for page in pages), *(one.icon for one in panels if one.icon), *icons_in(_prose_of(panels))}
    notes = context.game.words("kit-notes") if sheet.notes else ""
    job = FormPdf(frame_for(context, sheet, paper, icons), sheet.id, sheet.name, pages, notes)
    leaves = iter(document(context.run(job, sheet.place)))
    return [tuple(next(leaves) for _ in copy) for copy in copies]
