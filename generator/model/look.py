"""How a game looks: its theme, fonts and pictures."""

from dataclasses import field
from functools import cache
from pathlib import Path

from generator import bundled
from generator.diagnostics import Place
from generator.model.record import record

PATTERNS = ("rays", "dots", "stripes", "checks", "waves", "zigzag", "rings", "lattice", "plain")
FALLBACK_FAMILY = "DejaVu Sans"
_BUNDLED_FAMILIES = (
    "Bangers",
    "Lilita One",
    "Cinzel",
    "Atkinson Hyperlegible Next",
    "Literata",
    FALLBACK_FAMILY,
)


@record()
class Picture:
    """A checked picture in the game folder. Its size is in upright pixels, and 0 for SVG."""

    name: str
    digest: str
    width: int
    height: int
    path: Path = field(repr=False, compare=False)
    place: Place | None = field(default=None, repr=False, compare=False)

    @property
    def is_vector(self) -> bool:
        return self.width == 0


@record()
class Font:
    """One font file. `digest` is empty for a bundled one."""

    family: str
    bold: bool
    italic: bool
    digest: str
    path: Path = field(repr=False, compare=False)


@cache
def bundled_fonts() -> tuple[Font, ...]:
    return tuple(
        Font(family, "Bold" in path.stem, "Italic" in path.stem, "", path)
        for family in _BUNDLED_FAMILIES
        for path in sorted(bundled.FONTS.glob(f"{family.replace(' ', '')}-*.ttf"))
    )


@record()
class Theme:
    """Colours are `#rrggbb`. `fonts` are the game's own; `css` is its style sheet, checked and self-contained."""

    name: str
    colour: str
    accent: str
    icon: str
    pattern: str
    heading_font: str
    body_font: str
    fonts: tuple[Font, ...] = ()
    css: str = ""

    def families(self, first: str) -> list[str]:
        """The families to try for a character, in order."""
        own = (font.family for font in self.fonts)
        return list(dict.fromkeys((first, self.body_font, *own, FALLBACK_FAMILY)))


THEMES = {
    "comic": Theme("comic", "#1f5fd1", "#ffd426", "polar-star", "rays", "Bangers", "Atkinson Hyperlegible Next"),
    "classic": Theme("classic", "#6b2737", "#e9cf8b", "book-cover", "lattice", "Cinzel", "Literata"),
}
