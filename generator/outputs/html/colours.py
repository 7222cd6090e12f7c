"""Colour arithmetic on `#rrggbb`."""

from functools import cache

INK = "#17151f"
WHITE = "#ffffff"
BLACK = "#000000"


@cache
def mix(colour: str, other: str, share: float) -> str:
    """`colour`, moved by `share` of the way to `other`."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(first + (second - first) * share) for first, second in pairs).hex()


@cache
def luminance(colour: str) -> float:
    levels = (byte / 255 for byte in bytes.fromhex(colour[1:]))
    red, green, blue = (level / 12.92 if level <= 0.04045 else ((level + 0.055) / 1.055) ** 2.4 for level in levels)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def contrast(first: str, second: str) -> float:
    """The WCAG ratio: 4.5 or more is readable at any size."""
    darker, lighter = sorted((luminance(first), luminance(second)))
    return (lighter + 0.05) / (darker + 0.05)


def text_on(background: str, ratio: float = 4.5) -> str:
    """White or near-black, whichever can be read on it."""
    return next((colour for colour in (WHITE, INK) if contrast(colour, background) >= ratio), BLACK)


@cache
def legible(colour: str, background: str = WHITE, ratio: float = 4.8) -> str:
    """The nearest shade of a colour that can be read on the background."""
    towards = WHITE if text_on(background) == WHITE else BLACK
    shades = (mix(colour, towards, step / 20) for step in range(21))
    return next((shade for shade in shades if contrast(shade, background) >= ratio), towards)
