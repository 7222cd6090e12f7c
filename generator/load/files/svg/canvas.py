"""Draws a copied SVG in pixels, with resvg."""

import io
from dataclasses import dataclass
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import resvg_py
from PIL import Image

from generator import bundled
from generator.load.files.svg.copying import pixels
from generator.model.look import FALLBACK_FAMILY, Font

# Left, top, right and bottom, as shares of a picture's width and height.
Window = tuple[float, float, float, float]
WHOLE: Window = (0, 0, 1, 1)
_BROWSER_DEFAULT = (300.0, 150.0)


def natural_size(root: Element) -> tuple[float, float]:
    """In CSS pixels: its width and height, or else the shape of its viewBox."""
    width, height = pixels(root.get("width", "")), pixels(root.get("height", ""))
    if width > 0 and height > 0:
        return width, height
    box = [pixels(number) for number in root.get("viewBox", "").replace(",", " ").split()][2:]
    return (box[0], box[1]) if len(box) == 2 and min(box) > 0 else _BROWSER_DEFAULT


def as_text(root: Element, **attributes: str) -> str:
    """The document, with these attributes on its root."""
    top = Element("svg", {"xmlns": "http://www.w3.org/2000/svg"} | root.attrib | attributes)
    top.extend(root)
    return ElementTree.tostring(top, "unicode")


@dataclass(frozen=True)
class Canvas:
    """`scale` is its pixels to a CSS pixel. Only `window` is drawn. `fonts` are used beside the bundled ones."""

    size: tuple[float, float]
    scale: float
    window: Window = WHOLE
    fonts: tuple[Font, ...] = ()

    def draw(self, root: Element) -> Image.Image:
        width, height = self.size
        has_text = root.find(".//text") is not None
        png = resvg_py.svg_to_bytes(
            svg_string=as_text(root, width=f"{width:f}", height=f"{height:f}"),
            width=max(1, round(width * self.scale)),
            height=max(1, round(height * self.scale)),
            dpi=96,
            skip_system_fonts=True,
            font_dirs=[str(bundled.FONTS)] if has_text else None,
            font_files=[str(font.path) for font in self.fonts] if has_text else None,
            font_family=FALLBACK_FAMILY,
            serif_family=FALLBACK_FAMILY,
            sans_serif_family=FALLBACK_FAMILY,
            cursive_family=FALLBACK_FAMILY,
            fantasy_family=FALLBACK_FAMILY,
            monospace_family=FALLBACK_FAMILY,
        )
        image = Image.open(io.BytesIO(bytes(png))).convert("RGBA")
        left, top, right, bottom = (
            round(share * side) for share, side in zip(self.window, image.size * 2, strict=True)
        )
        return image.crop((left, top, max(right, left + 1), max(bottom, top + 1)))
