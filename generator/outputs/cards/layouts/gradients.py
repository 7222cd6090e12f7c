"""The colour stops of a box's gradient, which print and the site share."""

from collections.abc import Iterator

from generator.model.designs import Gradient
from generator.outputs.cards.layouts.inks import hex_of
from generator.pdf.finishing.drawing import Stop


def stops(gradient: Gradient) -> Iterator[Stop]:
    """A clear stop takes the colour of each neighbour, so that a fade does not pass through grey."""
    colours = gradient.colours
    usual = next(filter(None, colours))
    for number, colour in enumerate(colours):
        neighbours = [one for one in colours[max(0, number - 1) : number + 2] if one] or [usual]
        for paint in [colour] if colour else neighbours:
            yield Stop(number / (len(colours) - 1), hex_of(paint), is_clear=not colour)
