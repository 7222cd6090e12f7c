"""What an SVG uses beyond plain shapes and text, and whether that can be drawn."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from generator.load.files.svg.checks import local_name, parse

# Each filter is drawn pixel by pixel, once for each thing that uses it.
MOST_EFFECTS = 300
_EFFECT = re.compile(
    r"(?<![\w-])(?:(?:filter|mask|mix-blend-mode)\s*:\s*+(?!none|normal)|paint-order\s*:\s*(?:markers\s+)?stroke)"
)
_SLOW_FILTERS = {"femorphology": "feMorphology", "feconvolvematrix": "feConvolveMatrix"}
_UNDRAWN = {"meshgradient": "a mesh gradient", "hatch": "a hatch", "font": "an SVG font"}
_AS_PNG = "Export the picture as PNG."


def effects(root: Element) -> int:
    """How many times it uses a blur, shadow, mask, blend, outlined letters or text on a path."""
    styles = (
        "".join(element.itertext())
        if local_name(element.tag) == "style"
        else ";".join(f"{key}:{value}" for key, value in element.attrib.items() if "href" not in key and key != "d")
        for element in root.iter()
    )
    return sum(len(_EFFECT.findall(style)) for style in styles) + sum(1 for _ in named(root, "textpath"))


def named(root: Element, *tags: str) -> Iterator[Element]:
    return (element for element in root.iter() if local_name(element.tag) in tags)


def too_slow(root: Element) -> str:
    """What would take too long to draw in pixels, if anything."""
    if (slow := next(named(root, *_SLOW_FILTERS), None)) is not None:
        return f"the filter {_SLOW_FILTERS[local_name(slow.tag)]}"
    if any(not re.fullmatch(r"\s*\d\s*", one.get("numOctaves", "1")) for one in named(root, "feturbulence")):
        return "noise of over 9 octaves"
    steps = max((len(one) for one in named(root, "filter")), default=1)
    copies = 1 + sum(1 for _ in named(root, "use")) // MOST_EFFECTS
    return f"over {MOST_EFFECTS} filters and masks" if effects(root) * copies * (1 + steps // 10) > MOST_EFFECTS else ""


def shortcomings(data: bytes) -> Iterator[tuple[str, str]]:
    """A message and a hint for each thing in a checked SVG that will not look as it was drawn."""
    root = parse(data)
    if any("".join(flowed.itertext()).strip() for flowed in named(root, "flowroot")):
        hint = "In Inkscape, select the text and choose Text > Convert to Text, or Path > Object to Path."
        yield "has flowed text (flowRoot), which only Inkscape draws, so its lines may break elsewhere", hint
    for tag, what in _UNDRAWN.items():
        if next(named(root, tag), None) is not None:
            yield f"has {what}, which is left out", _AS_PNG
    if effects(root) and (slow := too_slow(root)):
        yield f"has {slow}, so it prints without its filters", _AS_PNG
