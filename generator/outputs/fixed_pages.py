"""Pages of a fixed size whose text may shrink to fit: backs, tokens, slips, margins."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from generator.diagnostics import Diagnostic
from generator.model.sizes import SMALLEST_TYPE, Size
from generator.outputs.html.printing import Printing
from generator.outputs.html.style import Style
from generator.pdf.pages import SourcePage
from generator.pdf.typesetting.fitting import Fitted, settle, smaller_type
from generator.pdf.typesetting.measuring import Page


@dataclass(frozen=True)
class FixedPage:
    """`template` is given `view` and `type_size`, which shrinks as far as `smallest`."""

    template: str
    view: Mapping[str, object]
    type_size: float
    smallest: float = SMALLEST_TYPE


@dataclass(frozen=True)
class Made:
    """A face for each piece. `too_long` numbers those that still do not fit, and must not be printed."""

    faces: tuple[SourcePage, ...]
    too_long: tuple[int, ...]
    warnings: tuple[Diagnostic, ...]


@dataclass(frozen=True)
class FixedPages:
    """`product` names the style sheet. `size` is before bleed."""

    style: Style
    product: str
    size: Size
    pieces: tuple[FixedPage, ...]
    bleed: float = 0

    def run(self) -> Made:
        printing = Printing(self.style, self.product, (self.size.width * 0.4, self.size.height * 0.5))

        def lay_out(pieces: Sequence[FixedPage]) -> list[Page]:
            return printing.lay_out("print/pieces.html", pieces=pieces, size=self.size, bleed=self.bleed)

        settled = settle(self.pieces, lay_out, _tightened)
        source = printing.source_pdf([one.page for one in settled])
        return Made(
            tuple(SourcePage(source, number, self.size.grown(self.bleed)) for number in range(len(settled))),
            tuple(number for number, one in enumerate(settled) if not one.fits),
            tuple(printing.warnings),
        )


def _tightened(attempt: Fitted[FixedPage]) -> FixedPage | None:
    piece = attempt.item
    size = smaller_type(piece.type_size, attempt.page.boxes["flow"].height, attempt.excess, piece.smallest)
    return None if size is None else replace(piece, type_size=size)
