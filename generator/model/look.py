"""How a game looks: its theme, fonts and pictures."""

import io
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from generator import bundled
from generator.diagnostics import Diagnostic, Place
from generator.model.sizes import INCH

PATTERNS = ("rays", "dots", "stripes", "checks", "waves", "zigzag", "rings", "lattice", "plain")
PRINT_DPI, LEAST_DPI = 300, 200
FALLBACK_FAMILY = "DejaVu Sans"
EMOJI_FAMILY = "Noto Emoji"
REGULAR, BOLD_FROM, BOLD = 400, 600, 700
_BUNDLED_FAMILIES = (
    "Bangers",
    "Lilita One",
    "Cinzel",
    "Atkinson Hyperlegible Next",
    "Literata",
    EMOJI_FAMILY,
    FALLBACK_FAMILY,
)


@dataclass(frozen=True)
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

    def too_coarse(self, width: float, height: float = 0, cover: bool = True, where: str = "") -> Diagnostic | None:
        """A warning if the picture would look blurred in a box of this size in millimetres.

        With `cover` it fills the box, and otherwise it is fitted inside.
        """
        if self.is_vector:
            return None
        dpi = INCH / (max if cover else min)(width / self.width, height / self.height)
        if round(dpi) >= LEAST_DPI:
            return None
        wanted = f"{round(self.width * PRINT_DPI / dpi)} × {round(self.height * PRINT_DPI / dpi)}"
        message = f"`{self.name}` prints at {dpi:.0f} dpi{where}, and under {LEAST_DPI} dpi looks blurred"
        hint = f"Use a larger picture: {wanted} pixels would give {PRINT_DPI} dpi."
        return Diagnostic("warning", message, None, hint, words=self.name.rpartition("/")[2])


@dataclass(frozen=True)
class Font:
    """One face of a font. `digest` is empty for a bundled font. `number` is its index in a collection file.

    If it `varies`, the file is a variable font with every weight, and `weight` is the one that this face uses.
    """

    family: str
    bold: bool
    italic: bool
    digest: str
    path: Path = field(repr=False, compare=False)
    place: Place | None = field(default=None, repr=False, compare=False)
    weight: int = REGULAR
    varies: bool = False
    number: int | None = None

    def opened(self) -> Any:
        """The face as a fontTools `TTFont`."""
        from fontTools.ttLib import TTFont

        return TTFont(self.path, fontNumber=self.number or 0, lazy=True, recalcTimestamp=False, recalcBBoxes=False)

    def unpacked(self) -> bytes:
        """The bytes of an uncompressed font file that holds only this face."""
        data = self.path.read_bytes()
        if self.number is None and not data.startswith(b"wOF"):
            return data
        with self.opened() as face:
            face.flavor = None
            face.save(buffer := io.BytesIO())
        return buffer.getvalue()


@cache
def bundled_fonts() -> tuple[Font, ...]:
    return tuple(
        Font(family, "Bold" in path.stem, "Italic" in path.stem, "", path)
        for family in _BUNDLED_FAMILIES
        for path in sorted(bundled.FONTS.glob(f"{family.replace(' ', '')}-*.ttf"))
    )


@dataclass(frozen=True)
class Mix:
    """A colour or the name of one, moved by `share` of the way to another."""

    colour: str
    share: float = 0
    other: str = ""


@dataclass(frozen=True)
class Shape:
    """One layer of an ornament. `outline` is a shape's name and numbers, or SVG path data in a square of 100."""

    outline: str
    fill: Mix | None = None
    stroke: Mix | None = None
    line: float = 1
    scale: float = 1
    shift: tuple[float, float] = (0, 0)


@dataclass(frozen=True)
class Drawing:
    """How a theme draws: its ornaments, and the colours of parts that depend on a card's own."""

    ornaments: Mapping[str, tuple[Shape, ...]]
    colours: Mapping[str, Mix]


@dataclass(frozen=True)
class StyleSheet:
    """A game's own CSS, checked and self-contained. `media` has `print`, `site` or both."""

    css: str
    media: tuple[str, ...]
    file: str = field(repr=False, compare=False)


@dataclass(frozen=True, kw_only=True)
class Theme:
    """Colours are `#rrggbb`. `base` is the bundled theme whose style sheets come before the game's own `sheets`.

    `fonts` are the game's own. `day` and `night` are the site's colours.
    """

    name: str
    base: str
    colour: str
    accent: str
    icon: str
    pattern: str
    heading_font: str
    body_font: str
    full_ink: Drawing
    low_ink: Drawing
    day: Mapping[str, Mix]
    night: Mapping[str, Mix]
    site_pattern: float
    site_font: str
    fonts: tuple[Font, ...] = ()
    sheets: tuple[StyleSheet, ...] = ()

    def families(self, first: str) -> list[str]:
        """The families to try for a character, in order."""
        own = (font.family for font in self.fonts)
        return list(dict.fromkeys((first, self.body_font, *own, FALLBACK_FAMILY, EMOJI_FAMILY)))

    def own_css(self, medium: str) -> str:
        return "\n".join(sheet.css for sheet in self.sheets if medium in sheet.media)
