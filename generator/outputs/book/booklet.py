"""The rulebook imposed as a folded booklet."""

from generator.model.sizes import Paper, Size
from generator.outputs.credits import notice
from generator.outputs.workshop import Workshop
from generator.pdf.geometry import booklet_order
from generator.pdf.pages import Face, Imposition, Placement, Side, Spot, Stock

# A booklet page drops this much of each side margin, so that its type is as large as can be.
_BOOKLET_CROP = 4


def booklet_pdf(shop: Workshop, book: bytes, pages: int, paper: Paper) -> bytes:
    """Two pages to a side, in the order that makes a booklet when the stack is folded."""
    size, stock, flip = paper.size, Stock.of(book), shop.options.flip
    half = Size(size.height / 2, size.width)
    scale = round(min(half.width / (size.width - 2 * _BOOKLET_CROP), half.height / size.height) * 0.985, 4)
    sides = []
    for number, pair in enumerate(booklet_order(pages)):
        # Turned over its long edge, the paper comes back upside down.
        upside_down = number % 2 and flip == "long"
        heights = (0.75, 0.25) if upside_down else (0.25, 0.75)
        spots = [Spot(size.width / 2, size.height * share, 270 if upside_down else 90) for share in heights]
        placed = (
            Placement(Face(stock, n, size), spot, scale) for n, spot in zip(pair, spots, strict=True) if n is not None
        )
        sides.append(Side(size, tuple(placed), sideways=True))
    game = shop.game
    title = f"{game.title}: {game.words('booklet')}"
    return shop.press.run_here(Imposition(title, tuple(sides), flip, notice(game), game.language))
