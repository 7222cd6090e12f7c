"""The products that print services sell, and the size in pixels of the picture for each, bleed included."""

import math
from dataclasses import dataclass

from generator.diagnostics import Problem
from generator.model.sizes import INCH, Size
from generator.outputs.exports.images import Pixels
from generator.outputs.pictures import PRINT_DPI

# A card may be scaled this much to suit a product: a 25 mm token is one of an inch.
_MOST_STRETCH = 0.025
# A product that differs by more than this is another kind of thing, and is not suggested.
_NEAR = 0.2


@dataclass(frozen=True)
class Product:
    """`size` is the size after cutting, portrait or landscape as in the service's template."""

    name: str
    shape: str
    size: Size
    pixels: Pixels

    @property
    def canvas(self) -> Size:
        """The size of the whole picture, bleed included."""
        return Size(*(round(side / PRINT_DPI * INCH, 4) for side in self.pixels))

    def stretches(self, size: Size) -> tuple[float, float]:
        """The factors that take a card's width and height to this product's, once both are the same way up."""
        turned = size.oriented("landscape" if self.size.is_landscape else "portrait")
        return self.size.width / turned.width, self.size.height / turned.height

    def scale(self, size: Size) -> float:
        """The factor to scale a card by. It is the larger stretch, so that no bleed is left inside the cut."""
        return round(max(self.stretches(size)), 5)

    def bleed(self, size: Size) -> float:
        """The bleed that a card of that size needs, before it is scaled, to fill the canvas."""
        sides = zip(sorted((self.canvas.width, self.canvas.height)), sorted((size.width, size.height)), strict=True)
        return round(max(whole / self.scale(size) - side for whole, side in sides) / 2, 4)


class NotSold(Problem):
    """The service has nothing of that shape and size."""


@dataclass(frozen=True)
class Preset:
    """A print service. `bleed` is its usual bleed, in millimetres."""

    name: str
    bleed: float
    products: tuple[Product, ...]

    def product(self, what: str, shape: str, size: Size) -> Product:
        """The product of that shape that is nearest in size. `what` names the deck, for the error if none is near."""

        def error(product: Product) -> float:
            return max(abs(math.log(stretch)) for stretch in product.stretches(size))

        nearest = min((one for one in self.products if one.shape == shape), key=error, default=None)
        if nearest and error(nearest) <= _MOST_STRETCH:
            return nearest
        message = f"“{what}” is a {shape} of {size}, and rulepress knows no such product at {self.name}"
        hint = "For a size from the service's own template, use --bleed in place of --preset."
        if nearest and error(nearest) <= _NEAR:
            typed = f"{round(nearest.size.width, 2):g}x{round(nearest.size.height, 2):g}mm"
            hint = f"The nearest is its {nearest.name}: set the size to {typed}. {hint}"
        raise NotSold(message, hint)


def _products(shape: str, *rows: tuple[str, float, float, int, int]) -> tuple[Product, ...]:
    """Each row is a name, a size in inches, and pixels."""
    return tuple(
        Product(name, shape, Size(round(width * INCH, 4), round(height * INCH, 4)), (across, down))
        for name, width, height, across, down in rows
    )


_MM = 1 / INCH
PRESETS = {
    "thegamecrafter": Preset(
        "The Game Crafter",
        INCH / 8,
        _products(
            "rectangle",
            ("Poker Deck", 2.5, 3.5, 825, 1125),
            ("Euro Poker Deck", 63 * _MM, 88 * _MM, 825, 1125),
            ("Bridge Deck", 2.25, 3.5, 750, 1125),
            ("US Game Deck", 56 * _MM, 87 * _MM, 750, 1125),
            ("Mint Tin Deck", 52 * _MM, 87 * _MM, 750, 1125),
            ("Tarot Deck", 2.75, 4.75, 900, 1500),
            ("Jumbo Deck", 3.5, 5.5, 1125, 1725),
            ("Mini Deck", 1.75, 2.5, 600, 825),
            ("Micro Deck", 1.25, 1.75, 450, 600),
            ("Business Deck", 2, 3.5, 675, 1125),
            ("Domino Deck", 1.75, 3.5, 600, 1125),
            ("Small Square Deck", 2.5, 2.5, 825, 825),
            ("Euro Square Deck", 70 * _MM, 70 * _MM, 900, 900),
            ("Square Deck", 3.5, 3.5, 1125, 1125),
            ("Small Square Chit", 0.5, 0.5, 225, 225),
            ("Medium Square Chit", 0.75, 0.75, 300, 300),
            ("Large Square Chit", 1, 1, 375, 375),
        )
        + _products(
            "circle",
            ("Circle Deck", 3.5, 3.5, 1125, 1125),
            ("Small Circle Chit", 0.5, 0.5, 225, 225),
            ("Medium Circle Chit", 0.75, 0.75, 300, 300),
            ("Large Circle Chit", 1, 1, 375, 375),
        )
        + _products(
            "hexagon",
            ("Hex Deck", 3.75, 3.25, 1200, 1050),
            ("Mini Hex Tile", 1.25, 1.08, 450, 450),
            ("Small Hex Tile", 2, 1.75, 675, 600),
            ("Medium Hex Tile", 2.5, 2.2, 825, 750),
        ),
    ),
    "makeplayingcards": Preset(
        "MakePlayingCards",
        round(36 / PRINT_DPI * INCH, 4),
        _products(
            "rectangle",
            ("Poker Cards", 2.5, 3.5, 822, 1122),
            ("Game Cards", 2.48, 3.46, 816, 1110),
            ("Bridge Cards", 2.25, 3.5, 747, 1122),
            ("Tarot Cards", 2.75, 4.75, 897, 1497),
            ("Jumbo Cards", 3.5, 5, 1122, 1572),
            ("Mini Cards", 1.75, 2.5, 597, 822),
            ("Mini American Cards", 1.61, 2.48, 555, 816),
            ("Mini European Cards", 1.73, 2.64, 591, 864),
            ("70 mm Square Cards", 2.75, 2.75, 897, 897),
            ("89 mm Square Cards", 3.5, 3.5, 1122, 1122),
        ),
    ),
}
