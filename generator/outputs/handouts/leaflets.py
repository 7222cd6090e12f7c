"""A handout that is folded in half or in thirds: its panels, in reading order, as the pages of a PDF."""

from dataclasses import dataclass, replace
from functools import partial

from generator.diagnostics import Diagnostic
from generator.model.prints import Handout
from generator.model.sizes import Size
from generator.outputs import typesetting
from generator.outputs.handouts.markup import HandoutHtml, proofread
from generator.outputs.handouts.panels import PanelFitter
from generator.outputs.page_frame import PageFrame
from generator.pdf.imposing.spreads import panel_widths
from generator.pdf.typesetting.measuring import Page
from generator.pdf.typesetting.survey import fill

# The cover's art is at least this share of the panel's height.
_LEAST_ART = 0.24
# In millimetres: the height of the QR code with its gap, and what the art leaves free against rounding.
_CODE, _SAFETY = 21, 2.5


@dataclass(frozen=True)
class LeafletPdf:
    """The job that typesets a leaflet's panels. `sheet` is the frame of the whole sheet, unfolded."""

    sheet: PageFrame
    handout: Handout

    def run(self) -> tuple[bytes, list[Diagnostic]]:
        printed = proofread(self.handout, self._frame(min(self._widths), small_print=""), self._typeset)
        return printed.pdf, printed.notes

    @property
    def _widths(self) -> list[float]:
        return panel_widths(self.handout.fold, self.sheet.paper)

    def _frame(self, width: float, small_print: str) -> PageFrame:
        return replace(self.sheet, paper=Size(width, self.sheet.paper.height), small_print=small_print)

    def _typeset(self, html: HandoutHtml) -> list[Page]:
        """Fit the text under the least art. Then give the art what the cover has left, and add any blank panels."""
        count, least = len(self._widths), html.frame.height * _LEAST_ART
        best = PanelFitter(self.handout, html, count, partial(self._lay_out, html, art=least)).fitted()
        cover, blanks = best.result[0], count - len(best.result)
        spare = (1 - fill(cover)) * html.frame.height - _SAFETY if "text-end-0" in cover.boxes else 0
        if spare > 0 and len(pages := self._lay_out(html, best.setting, least + spare, blanks)) == count:
            return pages
        return self._lay_out(html, best.setting, least, blanks) if blanks else best.result

    def _lay_out(self, html: HandoutHtml, size: float, art: float, blanks: int = 0) -> list[Page]:
        back = self._frame(self._widths[-1], self.sheet.small_print)
        document = html.document(
            "print/leaflet.html",
            sheet=self._frame(self._widths[0], small_print=""),
            small_print=self.sheet.small_print,
            back_foot=back.foot + (_CODE if back.address else 0),
            widths=self._widths,
            title=self.handout.title,
            icon=self.handout.icon or self.sheet.style.theme.icon,
            art_height=round(art, 2),
            panels=[html.bands(nodes, size) for nodes in self.handout.panels],
            blanks=blanks,
            type_size=size,
        )
        return typesetting.lay_out(document, html.resources)
