"""Turns a landscape face onto a portrait card, or a portrait face onto a landscape card."""

from collections.abc import Iterable

from generator.model.sizes import Size
from generator.outputs.context import BuildContext
from generator.pdf.jobs import Imposition
from generator.pdf.pages import Placement, Side, SourcePage, SourcePdf, Spot


def drawn(context: BuildContext, sides: list[Side]) -> list[SourcePage]:
    """Compose sides into a PDF, and return its pages so that they can be placed on other sheets."""
    source = SourcePdf.of(context.runner.run(Imposition(tuple(sides))))
    return [SourcePage(source, number, side.size) for number, side in enumerate(sides)]


def quarter_turn(face: Size, card: Size, is_back: bool) -> int:
    """The degrees anticlockwise that make a face lie like the card: 0, 90 or 270.

    Backs turn against fronts, so that the tops of both sides are at one edge of the card. Turning to landscape undoes
    turning to portrait, so a front and a back lie the same way to each other whichever way up their deck is.
    """
    if face.lying_like(card) == face:
        return 0
    return 270 if card.is_landscape != is_back else 90


def turned_to_fit(
    context: BuildContext, faces: Iterable[SourcePage | None], card: Size, is_back: bool = False
) -> dict[SourcePage, SourcePage]:
    """For each face, one that lies like the card. It is the same face if that needs no turning."""
    found = {face: face for face in faces if face}
    sides = {}
    for face in found:
        if turn := quarter_turn(face.size, card, is_back):
            middle = Spot(face.size.height / 2, face.size.width / 2, turn)
            sides[face] = Side(face.size.turned, (Placement(face, middle),))
    return found | (dict(zip(sides, drawn(context, list(sides.values())), strict=True)) if sides else {})
