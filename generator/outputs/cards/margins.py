"""The words in a sheet's margin: its name and number, a ruler, the icon credit and the game's notice."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from generator.outputs.credits import icon_credit, notice
from generator.outputs.pieces import Piece, Pieces
from generator.outputs.workshop import Workshop
from generator.pdf.geometry import Strip
from generator.pdf.pages import Placement

_SMALL_PRINT = 5


@dataclass(frozen=True)
class Margins:
    """`fixed` goes on every side of every sheet; `labels` has one for each text asked for."""

    fixed: tuple[Placement, ...]
    labels: tuple[Placement, ...]


def margins(shop: Workshop, strips: tuple[Strip, Strip], labels: Sequence[str], icons: Iterable[str]) -> Margins | None:
    """None if the words do not fit the strips."""
    top, bottom = strips
    views = [
        {"part": "notice", "text": notice(shop.game)},
        {"part": "ruler", "text": icon_credit(icons, shop.game.words)},
        *({"part": "label", "text": label} for label in labels),
    ]
    pieces = tuple(Piece("print/margin.html", view, 6.5, _SMALL_PRINT) for view in views)
    made = shop.press.run(Pieces(shop.style, "cards", top.size, pieces))
    if made.too_long:
        return None
    small_print, ruler, *faces = made.faces
    fixed = Placement(small_print, bottom.spot), Placement(ruler, top.spot)
    return Margins(fixed, tuple(Placement(face, top.spot) for face in faces))
