"""Pages of a fixed size whose text may shrink to fit: backs, tokens, slips, margins."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from generator.diagnostics import Diagnostic
from generator.model.sizes import SMALLEST_TYPE, Size
from generator.outputs import typesetting
from generator.outputs.html.print_html import PrintHtml
from generator.outputs.html.style import Style
from generator.pdf.pages import SourcePage
from generator.pdf.proofreading.faults import Misprint
from generator.pdf.typesetting.fitting import Attempt, largest_that_fit, overflow, slot_attempts, smaller_type
from generator.pdf.typesetting.measuring import Page


@dataclass(frozen=True)
class FixedPage:
    """One page to typeset. `template` is given `view` and `type_size`, which may shrink as far as `smallest`."""

    template: str
    view: Mapping[str, object]
    type_size: float
    smallest: float = SMALLEST_TYPE


@dataclass(frozen=True)
class Made:
    """A face for each piece. `too_long` has the numbers of those that still do not fit, and must not be printed."""

    faces: tuple[SourcePage, ...]
    too_long: tuple[int, ...]
    warnings: tuple[Diagnostic, ...]


@dataclass(frozen=True)
class FixedPages:
    """The job that typesets pieces of one size. `product` names the style sheets. `size` is without bleed."""

    style: Style
    product: str
    size: Size
    pieces: tuple[FixedPage, ...]
    bleed: float = 0

    def run(self) -> Made:
        html = PrintHtml(self.style, self.product, (self.size.width * 0.4, self.size.height * 0.5))

        def attempt_all(pieces: Sequence[FixedPage]) -> list[Attempt[FixedPage, Page]]:
            document = html.document("print/pieces.html", pieces=pieces, size=self.size, bleed=self.bleed)
            return slot_attempts(pieces, typesetting.lay_out(document, html.resources))

        fitted = largest_that_fit(self.pieces, attempt_all, _smaller)
        source = typesetting.source_pdf([attempt.result for attempt in fitted], html.resources)
        too_long = tuple(number for number, attempt in enumerate(fitted) if not attempt.fits)
        return Made(
            tuple(SourcePage(source, number, self.size.grown(self.bleed)) for number in range(len(fitted))),
            too_long,
            # Whoever asked for a piece that is too long has a better message for it.
            tuple(one for one in html.resources.warnings if not (isinstance(one, Misprint) and one.page in too_long)),
        )


def _smaller(attempts: Sequence[Attempt[FixedPage, Page]]) -> FixedPage | None:
    """The piece in smaller type, unless it fits already or cannot shrink."""
    if attempts[-1].fits:
        return None
    piece, page = attempts[-1].setting, attempts[-1].result
    size = smaller_type(piece.type_size, page.boxes["flow"].height, overflow(page), piece.smallest)
    return None if size is None else replace(piece, type_size=size)
