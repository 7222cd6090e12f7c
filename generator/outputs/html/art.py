"""A theme's ornaments and colours, worked out for one card or page."""

from dataclasses import dataclass, replace

from generator.bundled import icon_path
from generator.model.icons import OwnIcon
from generator.model.look import Drawing, Mix, Shape, Theme
from generator.outputs.html import patterns
from generator.outputs.html.colours import BLACK, INK, WHITE, contrast, legible, mix, text_on
from generator.pdf.finishing.drawing import Fit, Layer, Ornament


def mixed(recipe: Mix | None, theme: Theme, own: str = "", paper: str = WHITE) -> str:
    """The colour that a theme's recipe gives, where `own` is the colour of the card or page. Empty for none."""
    own = own or theme.colour
    is_pale = contrast(own, WHITE) < 1.7
    named = {
        "colour": theme.colour,
        "accent": theme.accent,
        "own": own,
        "deep": legible(own),
        "opposite": WHITE if contrast(own, WHITE) > 1.5 else BLACK,
        "mark": INK if is_pale else WHITE,
        "shadow": "" if is_pale else INK,
        "lettering": text_on(own, 3.3),  # A token's marks are bold, so need less contrast than text.
        "ink": INK,
        "paper": paper,
        "none": "",
    }
    first, other = (named.get(name, name) for name in (recipe.colour, recipe.other)) if recipe else ("", "")
    return mix(first, other, recipe.share) if recipe and first and other else first


@dataclass(frozen=True)
class Art:
    theme: Theme
    low_ink: bool = False

    @property
    def _drawing(self) -> Drawing:
        return self.theme.low_ink if self.low_ink else self.theme.full_ink

    def colour(self, part: str, own: str = "") -> str:
        """The colour of one of the parts that a theme lists under `colours`. Empty leaves it to the style sheet."""
        return mixed(self._drawing.colours[part], self.theme, own)

    def _ornament(self, name: str, own: str = "", scale: float = 1, **given: str) -> Ornament:
        def layer(shape: Shape) -> Layer:
            kind, *numbers = shape.outline.split()
            fill, stroke = (mixed(paint, self.theme, own) for paint in (shape.fill, shape.stroke))
            if kind == "icon":
                drawn = self.icon(given.get("icon", self.theme.icon), fill, shape.scale * scale)[0]
                return replace(drawn, stroke=stroke, line=shape.line, shift=shape.shift)
            if kind == "pattern":
                path = patterns.pattern(given.get("pattern", self.theme.pattern))
            else:
                path = (
                    patterns.outline(given.get(kind, "circle" if kind == "token" else kind), numbers) or shape.outline
                )
            fit: Fit = "cover" if kind in ("pattern", "square") else "contain"
            return Layer(path, fill, stroke, shape.line, 100, fit, shape.scale * scale, shape.shift)

        layers = [one for one in map(layer, self._drawing.ornaments[name]) if one.fill or one.stroke]
        # A theme may draw an icon several times, for a shadow or an edge. A picture is drawn once.
        pictures = [one for one in layers if one.picture]
        return (*(one for one in layers if one.path), *pictures[-1:])

    def icon(self, name: str, colour: str = INK, scale: float = 1, shift: float = 0) -> Ornament:
        path, picture = ("", name.picture) if isinstance(name, OwnIcon) else (icon_path(name), None)
        return (Layer(path, colour, side=512, scale=scale, shift=(shift, shift), picture=picture),)

    def ground(self, colour: str, pattern: str) -> Ornament:
        """A field of colour with its pattern."""
        return self._ornament("ground", colour, pattern=pattern)

    def emblem(self, icon: str, colour: str, scale: float = 1) -> Ornament:
        """An icon, drawn to stand on a ground of that colour."""
        return self._ornament("emblem", colour, scale, icon=icon)

    def panel(self, icon: str, colour: str, pattern: str, scale: float = 1) -> Ornament:
        return (*self.ground(colour, pattern), *self.emblem(icon, colour, scale))

    def badge(self) -> Ornament:
        """The shape behind a card's cost."""
        return self._ornament("badge")

    def title_plate(self) -> Ornament:
        """The shape behind the title on a back or a cover."""
        return self._ornament("plate")

    def lettering(self, colour: str) -> str:
        """The colour of a token's marks."""
        return self.colour("token", colour) or INK

    def disc(self, colour: str, is_round: bool) -> Ornament:
        """A token's ground."""
        return self._ornament("token", colour, token="circle" if is_round else "box")
