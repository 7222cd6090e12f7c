"""What every full page of a game shares: its paper, heading, QR code and small print."""

from collections.abc import Iterable
from dataclasses import dataclass

from generator.model.sizes import INCH, Paper, Size
from generator.model.text import Address
from generator.outputs.addresses import web_address
from generator.outputs.context import BuildContext
from generator.outputs.credits import icon_credit, notice
from generator.outputs.html.colours import BLACK
from generator.outputs.html.style import Style
from generator.pdf.finishing.drawing import Layer, Ornament
from generator.pdf.typesetting.metrics import metrics

MARGIN = 11
_SMALL_PRINT = 6.5 * INCH / 72


@dataclass(frozen=True)
class PageFrame:
    """The style, paper and small print of a full page. Lengths are in millimetres.

    `address` is where its QR code leads, or empty for none.
    """

    style: Style
    paper: Size
    game: str
    authors: str
    small_print: str
    address: str = ""

    @property
    def width(self) -> float:
        return self.paper.width - 2 * MARGIN

    @property
    def foot(self) -> float:
        """The bottom margin, deep enough for the small print."""
        font = metrics(self.style.font(self.style.theme.body_font))
        return round(8.5 + font.lines(self.small_print, self.width / _SMALL_PRINT * 0.94) * _SMALL_PRINT * 1.15, 1)

    @property
    def height(self) -> float:
        return self.paper.height - MARGIN - self.foot

    @property
    def code(self) -> Ornament:
        return qr_code(self.address)


def page_frame(
    context: BuildContext, paper: Paper, icons: Iterable[str] = (), link: Address | None = None
) -> PageFrame:
    game = context.game
    small_print = " · ".join(filter(None, (notice(game), icon_credit((game.theme.icon, *icons), game.words))))
    authors = ", ".join(game.credits.authors)
    return PageFrame(context.style, paper.size, game.title, authors, small_print, web_address(game, link))


def qr_code(address: str) -> Ornament:
    """A QR code that includes its quiet zone, so it needs only a white box to stand in."""
    import segno

    rows = list(segno.make_qr(address, error="l").matrix_iter(border=3))
    path = "".join(f"M{x} {y}h1v1h-1Z" for y, row in enumerate(rows) for x, dark in enumerate(row) if dark)
    return (Layer(path, BLACK, side=len(rows)),)
