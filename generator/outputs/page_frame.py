"""What every full page of a game shares: its paper, heading, QR code and small print."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from generator.model.prints import Form, Handout
from generator.model.sizes import INCH, Paper, Size
from generator.model.text import Address
from generator.outputs.addresses import web_address
from generator.outputs.context import BuildContext
from generator.outputs.credits import icon_credit, notice
from generator.outputs.html.colours import BLACK
from generator.outputs.html.style import Style
from generator.pdf.finishing.drawing import Layer, Ornament
from generator.pdf.typesetting.metrics import metrics

_MARGIN, _SMALL_PAGE_MARGIN = 11, 7.5
# A page of its own size is small if its short side is under this many millimetres.
_SMALL_PAGE = 160
# A page that must shrink to less than this share of its size, to fit the paper, gets a warning.
_NEARLY_WHOLE = 0.9
_SMALL_PRINT = 6.5 * INCH / 72


@dataclass(frozen=True)
class PageFrame:
    """The style, size and small print of a full page. Lengths are in millimetres.

    `paper` is the page's size. `address` is where its QR code leads, or empty for none. One that `is_small` has
    narrower margins.
    """

    style: Style
    paper: Size
    game: str
    authors: str
    small_print: str
    address: str = ""
    is_small: bool = False

    @property
    def margin(self) -> float:
        return _SMALL_PAGE_MARGIN if self.is_small else _MARGIN

    @property
    def width(self) -> float:
        return self.paper.width - 2 * self.margin

    @property
    def foot(self) -> float:
        """The bottom margin, deep enough for the small print."""
        font = metrics(self.style.font(self.style.theme.body_font))
        return round(8.5 + font.lines(self.small_print, self.width / _SMALL_PRINT * 0.94) * _SMALL_PRINT * 1.15, 1)

    @property
    def height(self) -> float:
        return self.paper.height - self.margin - self.foot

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


def frame_for(context: BuildContext, source: Handout | Form, paper: Paper, icons: Iterable[str]) -> PageFrame:
    """The frame of a handout or sheet, at the size that it asks for, or as near to that as the paper holds."""
    size, asked = source.shape.on(paper.size), source.shape.size
    if asked and max(size.width, size.height) < _NEARLY_WHOLE * max(asked.width, asked.height):
        message = f"“{source.name}” is {asked}, which {paper.name} paper cannot hold, so it is set at {size}"
        context.report.warning(message, source.place, "Use a larger --paper, or a smaller `size`.")
    is_small = asked is not None and min(size.width, size.height) < _SMALL_PAGE
    return replace(page_frame(context, paper, icons, source.link), paper=size, is_small=is_small)


def qr_code(address: str) -> Ornament:
    """A QR code that includes its quiet zone, so it needs only a white box to stand in."""
    import segno

    rows = list(segno.make_qr(address, error="l").matrix_iter(border=3))
    path = "".join(f"M{x} {y}h1v1h-1Z" for y, row in enumerate(rows) for x, dark in enumerate(row) if dark)
    return (Layer(path, BLACK, side=len(rows)),)
