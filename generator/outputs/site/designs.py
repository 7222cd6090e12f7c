"""A card that has a layout, on the screen: the same boxes, measured in shares of its width so that it scales."""

from collections.abc import Sequence
from functools import lru_cache

from markupsafe import Markup

from generator.model.designs import Box, Design, Rect
from generator.model.outlines import POLYGONS, shares
from generator.model.sizes import Size
from generator.model.text import Element, Node, without_links
from generator.outputs.cards.continuing import Fit
from generator.outputs.cards.layouts.estimates import guessed_fit
from generator.outputs.cards.layouts.gradients import stops
from generator.outputs.cards.layouts.html import DesignHtml, Edges, Paint
from generator.outputs.cards.layouts.inks import hex_of, inked
from generator.outputs.site.prose import SiteHtml
from generator.pdf.finishing.drawing import Ornament

# For a picture as wide as the card.
_PICTURE_WIDTH = 800
# No typesetter checks the fit here, so the guess keeps some room to spare.
_CAUTIOUS = 0.97
_CORNER = 3.0


class SiteDesign(DesignHtml):
    """A box that continues on another card in print makes the card taller here.

    The card's name is set in the element `heading`, as a link to `href` if that is given.
    """

    html: SiteHtml

    def __init__(self, html: SiteHtml, design: Design, heading: str = "h1", href: str = "") -> None:
        super().__init__(html, inked(design, low_ink=False))
        self._heading, self._href = heading, href
        boxes = self.design.boxes
        self._growing = next((box for box in boxes if box.continues and box.children and not box.rotate), None)
        self._name = next((one for box in boxes for one in box.boxes() if one.shows_name), None)

    def card(self, name: str) -> Markup:
        design, size = self.design, self.design.size
        fits = [
            Fit(broken=True) if box is self._growing else guessed_fit(box, self.html.style, _CAUTIOUS)
            for box in design.boxes
        ]
        edge = {
            "rectangle": f"border-radius:{self.length(min(_CORNER, size.width / 12))}",
            "circle": "border-radius:50%",
            "hexagon": _polygon("hexagon", size),
        }[design.shape]
        face = Markup('<div class="layout layout-{}" style="min-height:{};{}">{}</div>').format(
            design.layout, self.length(size.height), edge, self.boxes(fits)
        )
        return face if self._name else face + self._title(name)

    def _title(self, name: str) -> Markup:
        label = Markup('<a href="{}">{}</a>').format(self._href, name) if self._href else name
        return Markup('<{0} class="card-title">{1}</{0}>').format(self._heading, label)

    def length(self, millimetres: float) -> str:
        return _share(millimetres, self.design.size.width)

    def position(self, rect: Rect, box: Box) -> str:
        """Boxes below the growing box move down with it, and boxes that surround it grow too."""
        grows = self._growing
        if grows is None or (
            box is not grows and rect.centre[1] < grows.at.centre[1] and rect.bottom < grows.at.bottom
        ):
            return super().position(rect, box)
        left, top, width, height = map(self.length, (rect.left, rect.top, rect.width, rect.height))
        bottom = self.length(self.design.size.height - rect.bottom)
        if box is grows:
            return f"position:relative;margin:{top} 0 {bottom} {left};width:{width};min-height:{height};"
        start = f"top:{top}" if rect.top <= grows.at.top and rect.bottom >= grows.at.bottom else f"height:{height}"
        return f"left:{left};width:{width};bottom:{bottom};{start};"

    def ornament(self, ornament: Ornament) -> Paint:
        return "", self.html.draw(ornament)

    def picture(self, box: Box, rect: Rect, spill: Edges) -> Paint:
        assert box.image
        wide = max(rect.width, rect.height * box.image.width / max(1, box.image.height))
        pixels = _PICTURE_WIDTH if wide > self.design.size.width / 3 else _PICTURE_WIDTH // 3
        fit = "contain" if not box.crop else "fill" if box.stretch else "cover"
        source = self.html.picture(box.image, pixels, rect.width / rect.height if fit == "cover" else 0, box.focus)
        css = f"object-fit:{fit};object-position:{box.focus[0]:.0%} {box.focus[1]:.0%};{self._sides('padding', spill)}"
        css += _polygon(box.shape, rect.size) if box.shape in POLYGONS else ""
        return "", Markup('<img class="fill" src="{}" alt="" loading="lazy" style="{}">').format(source, css)

    def gradient(self, box: Box, rect: Rect, spill: Edges) -> Paint:
        assert box.gradient
        start = "radial-gradient(closest-side"
        if box.gradient.towards:
            across, down = box.gradient.towards
            start = f"linear-gradient(to {('top ', '', 'bottom ')[down + 1]}{('left', '', 'right')[across + 1]}"
        colours = (f"{one.colour}{'00' if one.is_clear else ''} {one.offset:.1%}" for one in stops(box.gradient))
        css = f"background:{start},{','.join(colours)}) no-repeat;background-origin:content-box;"
        css += self._sides("padding", spill)
        return css + (_polygon(box.shape, rect.size) if box.shape in POLYGONS else ""), ""

    def words(self, box: Box, nodes: Sequence[Node | str]) -> str:
        if box is self._name and isinstance(line := nodes[0], Element) and line.tag == "p":
            return str(self._title(self.html(without_links(line.children))))
        return super().words(box, nodes)

    def prose(self, box: Box, words: str) -> str:
        css = []
        if box.outline:
            stroke = f"{self.length(2 * box.outline.width)} {hex_of(box.outline.colour)}"
            css.append(f"-webkit-text-stroke:{stroke};paint-order:stroke")
        if box.text_shadow:
            fall = self.length(box.text_shadow.width + (box.outline.width if box.outline else 0))
            css.append(f"text-shadow:{fall} {fall} {hex_of(box.text_shadow.colour)}")
        return f'<div style="{";".join(css)}">{words}</div>' if css else words


@lru_cache(4096)
def _share(length: float, width: float) -> str:
    """A length in hundredths of the card's width."""
    return f"{round(length / width * 100, 3):g}cqw"


def _polygon(shape: str, size: Size) -> str:
    return f"clip-path:polygon({','.join(f'{x * 100:.3g}% {y * 100:.3g}%' for x, y in shares(shape, size))})"
