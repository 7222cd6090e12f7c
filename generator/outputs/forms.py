"""Sheets: one-page forms, blank and fillable, or filled in for ready-made entries."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from generator.diagnostics import Diagnostic, Problem
from generator.model.entries import Entry, icons_in
from generator.model.prints import Blank, Form, Panel
from generator.model.sizes import Paper
from generator.model.text import Nodes, Prose, plain
from generator.outputs import typesetting
from generator.outputs.context import BuildContext
from generator.outputs.html.print_html import PrintHtml
from generator.outputs.html.style import Style
from generator.outputs.page_frame import PageFrame, page_frame
from generator.pdf.typesetting.fitting import Attempt, best_of, largest_that_fits, overflow, slot_attempts
from generator.pdf.typesetting.measuring import Page
from generator.pdf.typesetting.metrics import metrics

# The height of a line to write on, in millimetres.
_TIGHTEST, _EASY, _ROOMIEST = 4.6, 9.0, 12.0
# In millimetres: the height of a panel's heading and edges, and spare room too small to be worth another layout.
_PANEL_EDGES, _CLOSE_ENOUGH = 14.0, 5.0
# This many numbered boxes take two rows on the usual papers, and are then taller than any line.
_TWO_ROWS = 33
# A few letters each of Latin, Greek, Cyrillic, Armenian, Georgian, Hebrew and Arabic.
_ALPHABETS = "aéłşệλέжїәաქשع"


@dataclass(frozen=True)
class FormPage:
    """One page of a sheet: rows of panels, and the height of a line. `owner` names the entry that fills it, if any."""

    owner: str
    icon: str
    shelves: tuple[tuple[Panel, ...], ...]
    line: float = _TIGHTEST


_PageAttempt = Attempt[FormPage, Page]
_FormAttempt = Attempt[tuple[FormPage, ...], list[_PageAttempt]]


def _shelves(panels: Sequence[Panel]) -> tuple[tuple[Panel, ...], ...]:
    """Group panels into rows. They stand side by side while their widths add up to twelve or less."""
    shelves: list[list[Panel]] = []
    for panel in panels:
        if not shelves or sum(one.width for one in shelves[-1]) + panel.width > 12:
            shelves.append([])
        shelves[-1].append(panel)
    return tuple(map(tuple, shelves))


def _line_count(page: FormPage) -> int:
    """How many lines high the page is: growing a line by 1 mm grows the page by no more than this."""
    return sum(max(sum(max(map(_growth, row)) for row in panel.rows) for panel in shelf) for shelf in page.shelves)


def _growth(blank: Blank) -> int:
    """How many of a field's lines grow with the line height."""
    return 0 if blank.lines == 1 and len(blank.numbers) >= _TWO_ROWS else blank.lines


def _is_open(blank: Blank) -> bool:
    """Whether a field is empty and has several lines, so that more lines would be useful."""
    return blank.lines > 1 and not (blank.text or blank.fixed or blank.boxes)


def _open_rows(panel: Panel) -> list[int]:
    """The numbers of the panel's rows that could use more lines."""
    return [number for number, row in enumerate(panel.rows) if any(map(_is_open, row))]


def _lengthened(panel: Panel, lines: int) -> Panel:
    """The panel with that many more lines, shared among its open rows."""
    rows, numbers = list(panel.rows), _open_rows(panel)
    # Rows that repeat stay alike.
    lines -= lines % len(numbers) if numbers and len(rows) > panel.labelled else 0
    for place, number in enumerate(numbers):
        more = len(range(place, lines, len(numbers)))
        rows[number] = tuple(replace(one, lines=one.lines + more) if _is_open(one) else one for one in rows[number])
    return replace(panel, rows=tuple(rows))


@dataclass(frozen=True)
class FormPdf:
    """The job that typesets a sheet, and then makes its lines taller and more numerous until it fills the page."""

    sheet: PageFrame
    id: str
    name: str
    pages: tuple[FormPage, ...]
    notes: str

    def run(self) -> tuple[bytes, list[Diagnostic]]:
        from generator.pdf.finishing.field_fonts import with_fields_for_any_alphabet

        html = PrintHtml(self.sheet.style, "pages", (self.sheet.width / 4, 30))
        field_font = _field_font(self.sheet.style, f"{self.sheet.game} {self.name} {_words_on(self.pages)}")

        def attempt(pages: Sequence[FormPage], draft: bool = False) -> _FormAttempt:
            """The pages' fields are numbered together, so all the pages must come from one layout."""
            view = {"sheet": self.sheet, "id": self.id, "title": self.name, "pages": pages, "draft": draft}
            view["field_font"] = field_font
            laid_out = typesetting.lay_out(html.document("print/form.html", **view), html.resources, forms=True)
            each = slot_attempts(pages, laid_out)
            return Attempt(tuple(pages), each, all(one.fits for one in each))

        tightest = attempt(self.pages, draft=True)
        self._refuse_if_too_large(tightest.result)
        steps = iter((_eased, partial(_with_more_lines, notes=self.notes), _grown, _grown))

        def roomier(attempts: Sequence[_FormAttempt]) -> tuple[FormPage, ...] | None:
            """The best pages so far, after the next of the steps that changes them."""
            best = best_of([tightest, *attempts])
            changed = (tuple(map(step, best.result)) for step in steps)
            return next((pages for pages in changed if pages != best.setting), None)

        best = largest_that_fits(roomier([]) or self.pages, attempt, roomier)
        if not best.fits:
            best = attempt(self.pages)
        pdf = typesetting.document_pdf([one.result for one in best.result], html.resources)
        return with_fields_for_any_alphabet(pdf), html.resources.warnings

    def _refuse_if_too_large(self, tightest: Sequence[_PageAttempt]) -> None:
        if any(attempt.result.too_wide for attempt in tightest):
            raise Problem(f"a table in “{self.name}” is too wide for its place", "Give its panel more `width`.")
        if cramped := next((attempt for attempt in tightest if not attempt.fits), None):
            whose = f", filled in for “{cramped.setting.owner}”," if cramped.setting.owner else ""
            excess = max(1, overflow(cramped.result))
            message = f"“{self.name}”{whose} is {excess:.0f} mm too long for one page of {self.sheet.paper}"
            raise Problem(message, "Use fewer rows or lines, or put panels side by side with `width`.")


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


def _grown(attempt: _PageAttempt, most: float = _ROOMIEST) -> FormPage:
    """The page with its lines as much taller as is sure to fit, up to `most` millimetres."""
    page = attempt.setting
    if -overflow(attempt.result) < _CLOSE_ENOUGH:
        return page
    taller = page.line + (-overflow(attempt.result) - 0.2) / max(1, _line_count(page))
    return replace(page, line=min(most, round(taller - 0.005, 2)))


def _eased(attempt: _PageAttempt) -> FormPage:
    """The page with taller lines, but only up to a comfortable height if more lines can be added instead."""
    can_lengthen = any(_open_rows(panel) for shelf in attempt.setting.shelves for panel in shelf)
    return _grown(attempt, _EASY if can_lengthen else _ROOMIEST)


def _with_more_lines(attempt: _PageAttempt, notes: str) -> FormPage:
    """The page with more lines wherever a panel is shorter than its neighbour, or the sheet than the paper.

    If no field can take them, the spare room becomes a panel headed `notes`.
    """
    page, spare = attempt.setting, max(0, -overflow(attempt.result) - 0.2)
    open_shelves = [number for number, shelf in enumerate(page.shelves) if any(map(_open_rows, shelf))]
    lines = int(spare / page.line) if page.line >= _EASY else 0
    # The template marks where each panel's rows end.
    ends = (box.top for name, box in attempt.result.boxes.items() if name.startswith("panel-end"))
    shelves = []
    for number, shelf in enumerate(page.shelves):
        bottoms = [next(ends, 0) for _ in shelf]
        share = len(range(open_shelves.index(number), lines, len(open_shelves))) if number in open_shelves else 0
        more = (share + int((max(bottoms) - bottom) / page.line) for bottom in bottoms)
        shelves.append(tuple(map(_lengthened, shelf, more)))
    if notes and not open_shelves and page.line >= _ROOMIEST and (lines := int((spare - _PANEL_EDGES) / page.line)) > 1:
        shelves.append((Panel(notes, "", Prose(), 12, ((Blank("", lines=lines),),), 1),))
    return replace(page, shelves=tuple(shelves))


def _prose_of(panels: Sequence[Panel]) -> Nodes:
    texts = (text for panel in panels for text in (panel.note, *(blank.text for row in panel.rows for blank in row)))
    return tuple(node for text in texts for node in text.nodes)


def form_pdf(
    context: BuildContext, sheet: Form, paper: Paper, filled: Sequence[tuple[Entry, tuple[Panel, ...]]] = ()
) -> bytes:
    """The blank sheet, or a page for each entry in `filled`. Empty fields can be typed in either way."""
    pages = tuple(FormPage(entry.name, entry.icon, _shelves(panels)) for entry, panels in filled)
    pages = pages or (FormPage("", context.game.theme.icon, _shelves(sheet.panels)),)
    panels = [panel for page in pages for shelf in page.shelves for panel in shelf]
    icons = {*(page.icon for page in pages), *(one.icon for one in panels if one.icon), *icons_in(_prose_of(panels))}
    notes = context.game.words("kit-notes") if sheet.notes else ""
    job = FormPdf(page_frame(context, paper, icons, sheet.link), sheet.id, sheet.name, pages, notes)
    return context.run(job, sheet.place)
