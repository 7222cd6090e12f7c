"""Each theme's ornaments, in full colour and low ink."""

from dataclasses import dataclass

from markupsafe import Markup

from generator.bundled import icon_path
from generator.model.look import Theme
from generator.outputs.html import patterns
from generator.outputs.html.colours import BLACK, INK, WHITE, contrast, legible, mix, text_on
from generator.pdf.drawing import Layer, Ornament

_PARCHMENT = "#fbf5e6"


@dataclass(frozen=True)
class Art:
    theme: Theme
    low_ink: bool = False

    @property
    def _comic(self) -> bool:
        return self.theme.name == "comic"

    def icon(self, name: str, colour: str = INK, scale: float = 1, shift: float = 0) -> Ornament:
        return (Layer(icon_path(name), colour, side=512, scale=scale, shift=(shift, shift)),)

    def ground(self, colour: str, pattern: str) -> Ornament:
        """A field of colour with its pattern. In low ink, the pattern alone, as a faint outline."""
        path = patterns.pattern(pattern)
        if self.low_ink:
            return (Layer(path, stroke=mix(colour, WHITE, 0.72), line=0.14, fit="cover"),) if path else ()
        lighter = mix(colour, WHITE if contrast(colour, WHITE) > 1.5 else BLACK, 0.16 if self._comic else 0.09)
        layers = Layer(patterns.SQUARE, colour, fit="cover"), Layer(path, lighter, fit="cover")
        return layers if path else layers[:1]

    def emblem(self, icon: str, colour: str, scale: float = 1) -> Ornament:
        """An icon, dressed to stand on a ground of that colour."""
        if self.low_ink:
            return (Layer(icon_path(icon), WHITE, legible(colour, ratio=3), 5, side=512, scale=0.8 * scale),)
        if not self._comic:
            return (*self.seal(_PARCHMENT, 0.9 * scale), *self.icon(icon, legible(colour, _PARCHMENT), 0.58 * scale))
        if contrast(colour, WHITE) < 1.7:
            return self.icon(icon, INK, 0.8 * scale)
        return (*self.icon(icon, INK, 0.8 * scale, 0.025), *self.icon(icon, WHITE, 0.8 * scale))

    def panel(self, icon: str, colour: str, pattern: str, scale: float = 1) -> Ornament:
        return (*self.ground(colour, pattern), *self.emblem(icon, colour, scale))

    def seal(self, fill: str, scale: float = 1) -> Ornament:
        edge = self.theme.colour if self.low_ink else mix(self.theme.accent, BLACK, 0.3)
        return (
            Layer(patterns.circle(48.5), WHITE if self.low_ink else fill, edge, 1.2, scale=scale),
            Layer(patterns.circle(44), stroke=edge, line=0.6, scale=scale),
        )

    def badge(self) -> Ornament:
        """Behind a card's cost."""
        if not self._comic:
            return self.seal(self.theme.accent)
        return (Layer(patterns.burst(12, 38), self._accent, INK, 1.5 if self.low_ink else 3.2),)

    def title_plate(self) -> Ornament:
        """Behind the title on a back or a cover."""
        if not self._comic:
            return self.seal(_PARCHMENT)
        outline = patterns.burst(14, 39)
        if self.low_ink:
            return (Layer(outline, WHITE, self.theme.colour, 0.6),)
        return Layer(outline, INK, scale=0.97, shift=(0.018, 0.022)), Layer(outline, self._accent, INK, 1.3, scale=0.97)

    def lettering(self, colour: str) -> str:
        """The colour of a token's marks. They are bold, so need less contrast than text."""
        return legible(colour) if self.low_ink else text_on(colour, 3.3)

    def disc(self, colour: str, is_round: bool) -> Ornament:
        """A token's ground."""
        outer, inner = (patterns.circle(47), patterns.circle(42)) if is_round else ("M4 4H96V96H4Z", "M9 9H91V91H9Z")
        edge = legible(colour, ratio=1.5)
        if self.low_ink:
            return (Layer(outer, stroke=edge, line=2),)
        lettering = self.lettering(colour)
        ring = mix(colour, lettering, 0.45) if self._comic or lettering != WHITE else self.theme.accent
        return Layer(outer, colour, INK if self._comic else edge, 2), Layer(inner, stroke=ring, line=1.2)

    @property
    def _accent(self) -> str:
        return WHITE if self.low_ink else self.theme.accent


def svg_layer(layer: Layer) -> Markup:
    """One layer as an SVG that fills its parent, as it would in a PDF."""
    side = layer.side / layer.scale
    left, top = ((layer.side - side) / 2 - shift * layer.side for shift in layer.shift)
    return Markup(
        '<svg viewBox="{:g} {:g} {:g} {:g}" preserveAspectRatio="xMidYMid {}" width="100%" height="100%">'
        '<path d="{}" fill="{}" stroke="{}" stroke-width="{:g}" stroke-linejoin="round"/></svg>'
    ).format(
        *(round(number, 1) for number in (left, top, side, side)),
        "slice" if layer.fit == "cover" else "meet",
        layer.path,
        layer.fill or "none",
        layer.stroke or "none",
        layer.line,
    )
