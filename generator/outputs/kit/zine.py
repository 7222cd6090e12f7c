"""The pocket zine: a cover, and the rules set as large as fits seven panels."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from generator.diagnostics import Diagnostic, Problem, counted
from generator.model.entries import icons_in
from generator.model.game import Game
from generator.model.prints import Handout, Kit
from generator.model.sizes import INCH, SMALLEST_TYPE, Size
from generator.model.text import Element, Nodes, Prose
from generator.outputs import typesetting
from generator.outputs.context import BuildContext
from generator.outputs.fixed_pages import FixedPage
from generator.outputs.html.print_html import PrintHtml
from generator.outputs.html.style import Style
from generator.outputs.kit.extras import STYLE_SHEETS, fitted
from generator.outputs.page_frame import page_frame
from generator.pdf.imposing import zine
from generator.pdf.pages import Placement, Rules, Side, SourcePage
from generator.pdf.typesetting.fitting import Attempt, largest_that_fits, still_open
from generator.pdf.typesetting.measuring import Page

_TEXT_PANELS = zine.PANELS - 1
_READABLE = 8
_TYPE_SIZES = (SMALLEST_TYPE, 7, 7.5, 8, 8.3, 8.6, 9, 9.5, 10, 10.5, 11)
# A panel's foot and outer side can lie at the paper's edge, which a printer does not reach.
_MARGINS = {"top": 5.0, "bottom": 9.5, "outer": 6.5, "inner": 4.5}


@dataclass(frozen=True)
class ZineText:
    """The job that typesets the zine's text panels. `size` is that of one panel."""

    style: Style
    size: Size
    name: str
    nodes: Nodes

    @property
    def room(self) -> Size:
        across, down = _MARGINS["outer"] + _MARGINS["inner"], _MARGINS["top"] + _MARGINS["bottom"]
        return Size(self.size.width - across, self.size.height - down)

    def run(self) -> tuple[list[SourcePage], list[Diagnostic]]:
        html = PrintHtml(self.style, STYLE_SHEETS, (self.room.width, self.room.height * 0.7))
        view = {"size": self.size, "margins": _MARGINS, "text": html(self.nodes)}
        table_parts = 0  # In the largest type that has fitted so far.

        def attempt(size: float) -> Attempt[float, list[Page]]:
            nonlocal table_parts
            pages = typesetting.lay_out(html.document("print/kit/zine.html", type_size=size, **view), html.resources)
            # Once the type is easy to read, larger type is not worth breaking a table over two panels.
            fits = not self._fault(pages) and (size <= _READABLE or _table_parts(pages) <= table_parts)
            table_parts = _table_parts(pages) if fits else table_parts
            return Attempt(size, pages, fits)

        pages = largest_that_fits(_TYPE_SIZES[0], attempt, _next_size).result
        if problem := self._fault(pages):
            raise problem
        source = typesetting.source_pdf(pages, html.resources)
        return [SourcePage(source, number, self.size) for number in range(len(pages))], html.resources.warnings

    def _fault(self, pages: list[Page]) -> Problem | None:
        """The error to give if these pages do not fit the panels, or None if they do."""
        start = f"“{self.name}” does not fit the zine's {_TEXT_PANELS} panels, even at {SMALLEST_TYPE} pt"
        if len(pages) > _TEXT_PANELS:
            over = (len(pages) - _TEXT_PANELS - 1) * self.room.height + pages[-1].boxes["end"].top - _MARGINS["top"]
            lines = counted(max(1, round(over / (SMALLEST_TYPE * 1.22 * INCH / 72))), "line")
            return Problem(f"{start}: it is {max(1, over):.0f} mm (about {lines}) too long", "Cut some text.")
        for page in pages:
            for box in (box for name, box in page.boxes.items() if name.startswith("wide")):
                wide = max(box.width - self.room.width, box.right - self.size.width + _MARGINS["inner"])
                tall = box.bottom - _MARGINS["top"] - self.room.height
                if max(wide, tall) > 0.5:
                    way = "wide" if wide > tall else "tall"
                    message = f"{start}: a table is {max(1, wide, tall):.0f} mm too {way}"
                    return Problem(message, "Give it fewer columns, or shorter rows.")
        return None


def _next_size(attempts: Sequence[Attempt[float, list[Page]]]) -> float | None:
    sizes = still_open(_TYPE_SIZES, attempts)
    return sizes[len(sizes) // 2] if sizes else None


def _table_parts(pages: list[Page]) -> int:
    """How many tables there are, counting one again for each further panel that it runs on to."""
    return sum(name.startswith("wide") for page in pages for name in page.boxes)


def _stand_in(game: Game) -> Handout | None:
    """A text for a kit that names no zine: the first handout or chapter, without its page and column breaks."""
    chapters = (Handout(id=c.id, name=c.title, title=c.title, prose=c.prose, place=c.place) for c in game.chapters)
    if not (first := next((one for one in (*game.prints.values(), *chapters) if isinstance(one, Handout)), None)):
        return None
    nodes = (node for node in first.prose.nodes if not (isinstance(node, Element) and node.tag.endswith("-break")))
    return replace(first, prose=Prose(tuple(nodes)))


def zine_side(context: BuildContext, kit: Kit) -> Side | None:
    """The zine's sheet. None if the game names no zine, and its first handout or chapter is missing or too long."""
    if not (source := kit.zine or _stand_in(context.game)):
        return None
    try:
        return _imposed(context, source)
    except Problem as problem:
        if type(problem) is not Problem:
            raise
        if kit.zine:
            raise Problem(problem.message, problem.hint, source.place) from problem
        hint = "Write a shorter text in handouts/, and name it as the kit's `zine` in prints.yaml."
        context.report.warning(f"the kit has no zine, because {problem.message}", source.place, hint)
        return None


def _imposed(context: BuildContext, source: Handout) -> Side:
    paper = context.options.papers[0]
    size = zine.panel_size(paper.portrait)
    text = context.run(ZineText(context.style, size, source.name, source.prose.nodes), source.place)
    view = {"sheet": page_frame(context, paper, icons_in(source.prose.nodes)), "title": source.title}
    pieces = FixedPage("print/kit/zine-cover.html", view, 6.5, 5), FixedPage("print/kit/zine-notes.html", {}, 9)
    hint = "Shorten its title or the game's `notice`, or use larger paper."
    cover, notes = fitted(context, size, pieces, "the zine's cover", hint)
    faces = [cover, *text, *[notes] * (_TEXT_PANELS - len(text))]
    spots = zine.panel_spots(paper.portrait)
    placements = tuple(map(Placement, faces, spots[::-1] if context.style.is_mirrored else spots))
    lines = (
        Rules(zine.folds(paper.portrait), (0.8, 0.8, 0.8), 0.1),
        Rules((zine.cut(paper.portrait),), width=0.3, dashed=True),
    )
    return Side(paper.portrait, placements, lines, paper.size.is_landscape)
