"""A GM's screen: a page for each panel, each under a heading of its own."""

from dataclasses import dataclass, replace
from functools import partial

from generator.diagnostics import Diagnostic
from generator.model.prints import Handout
from generator.model.text import Figure, Heading, Icon, Node, Nodes, plain
from generator.outputs import typesetting
from generator.outputs.handouts.markup import HandoutHtml, proofread
from generator.outputs.handouts.panels import EASY_SIZES, PanelFitter
from generator.outputs.handouts.sections import in_whole_sections
from generator.outputs.handouts.type_sizes import Setting
from generator.outputs.page_frame import PageFrame
from generator.pdf.typesetting.measuring import Page
from generator.pdf.typesetting.survey import fill

# How many panels a text with no `---` is spread over, unless it has `pages`.
_USUAL_PANELS = 3
# The millimetres that are left under a figure at the foot of a panel, for its margins.
_SAFETY = 3


@dataclass(frozen=True)
class _Panel:
    """`title` is empty unless the panel has a heading of its own, which `nodes` then leaves out.

    `drop` is how many millimetres to lower the wide figure that it ends with.
    """

    title: str
    icon: str
    nodes: Nodes
    drop: float = 0


@dataclass(frozen=True)
class ScreenPdf:
    """The job that typesets a screen."""

    sheet: PageFrame
    handout: Handout

    def run(self) -> tuple[bytes, list[Diagnostic]]:
        printed = proofread(self.handout, self.sheet, self._typeset)
        return printed.pdf, printed.notes

    def _typeset(self, html: HandoutHtml) -> list[Page]:
        """A GM finds a section by its place, so each is kept whole in one column, unless the type would be small."""
        panels = list(map(self._panel, self.handout.panels))
        most = self.handout.pages or (len(panels) if len(panels) > 1 else _USUAL_PANELS)

        def fitter(panels: list[_Panel]) -> PanelFitter:
            return PanelFitter(self.handout, html, most, partial(self._lay_out, html, panels))

        if html.columns > 1:
            divided = [replace(panel, nodes=in_whole_sections(panel.nodes, html)) for panel in panels]
            if divided != panels and (best := fitter(divided).each_in_one_panel(EASY_SIZES)).fits:
                return self._with_figures_at_foot(html, divided, best)
        return self._with_figures_at_foot(html, panels, fitter(panels).fitted())

    def _with_figures_at_foot(self, html: HandoutHtml, panels: list[_Panel], best: Setting) -> list[Page]:
        """Lower each wide figure that ends a panel to its foot, so that they line up along the screen."""
        if len(best.result) != len(panels):
            return best.result
        dropped = [
            replace(panel, drop=(1 - fill(page)) * self.sheet.height - _SAFETY) if _ends_wide(panel.nodes) else panel
            for panel, page in zip(panels, best.result, strict=True)
        ]
        pages = self._lay_out(html, dropped, best.setting) if dropped != panels else best.result
        return pages if len(pages) == len(panels) else best.result

    def _panel(self, nodes: Nodes) -> _Panel:
        icon = self.handout.icon or self.sheet.style.theme.icon
        if not (heading := _own_heading(nodes)):
            return _Panel("", icon, nodes)
        icon = next((one.name for one in heading.children if isinstance(one, Icon)), icon)
        # It becomes the page's first-level heading, and a screen reader's outline must skip no level after that.
        rest = (replace(one, level=one.level - heading.level + 1) if isinstance(one, Heading) else one for one in nodes)
        return _Panel(plain(heading.children).strip(), icon, tuple(rest)[1:])

    def _lay_out(self, html: HandoutHtml, panels: list[_Panel], size: float) -> list[Page]:
        shown = [(panel, html.bands(panel.nodes, size)) for panel in panels]
        view = {"sheet": self.sheet, "title": self.handout.title, "panels": shown, "type_size": size}
        return typesetting.lay_out(html.document("print/screen.html", **view), html.resources)


def _ends_wide(nodes: Nodes) -> bool:
    """Whether the text ends with a wide figure, after something that is not one."""
    return [isinstance(node, Figure) and node.place == "wide" for node in nodes[-2:]] == [False, True]


def _own_heading(nodes: Nodes) -> Heading | None:
    """The heading that a panel starts with, if all its other headings are under that one."""
    first: Node | str = nodes[0] if nodes else ""
    if not isinstance(first, Heading) or not plain(first.children).strip():
        return None
    return None if any(isinstance(node, Heading) and node.level <= first.level for node in nodes[1:]) else first
