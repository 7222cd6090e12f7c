"""An SVG in the form that is printed and published."""

import re
from xml.etree.ElementTree import Element, SubElement

from generator.load.files.svg.canvas import WHOLE, Window, natural_size
from generator.load.files.svg.checks import local_name, parse
from generator.load.files.svg.features import named
from generator.load.files.svg.publishing import published
from generator.model.look import FALLBACK_FAMILY, Font, bundled_fonts
from generator.pdf.typesetting.metrics import metrics

_LEADING = 1.25
_NUMBER = re.compile(r"[+-]?(?:\d{1,9}\.?\d*|\.\d+)")


def drawable(
    data: bytes, width: int, height: int, fonts: tuple[Font, ...], focus: tuple[float, float] | None = None
) -> bytes:
    """For a slot of that many pixels. With a `focus`, the slot crops it about that point."""
    root = parse(data)
    for flowed in list(named(root, "flowroot")):
        _unflow(flowed)
    return published(root, width, height, fonts, _shown_part(root, width / height, focus) if focus else WHOLE)


def _shown_part(root: Element, aspect: float, focus: tuple[float, float]) -> Window:
    """What `object-fit: cover` and `object-position` leave, and a little more, since the slot's size is rounded."""
    across, down = natural_size(root)
    wide, high = min(1, aspect * down / across), min(1, across / down / aspect)
    left, top, spare = (1 - wide) * focus[0], (1 - high) * focus[1], 0.005
    return max(0, left - spare), max(0, top - spare), min(1, left + wide + spare), min(1, top + high + spare)


def _numbers(text: str | None) -> list[float]:
    return [float(number) for number in _NUMBER.findall(text or "")]


def _unflow(flowed: Element) -> None:
    """Makes Inkscape's flowed text into ordinary lines. Its frame would otherwise print as a black box."""
    frame = next(named(flowed, "rect"), Element("rect"))
    left, top, room = ((_numbers(frame.get(key)) or [0])[0] for key in ("x", "y", "width"))
    paragraphs, namespace = list(named(flowed, "flowpara")), flowed.tag.removesuffix("flowRoot")
    font = metrics(next(one for one in bundled_fonts() if one.family == FALLBACK_FAMILY and not one.bold))
    flowed.tag, flowed.text, flowed[:] = f"{namespace}g", "", []
    for paragraph in paragraphs:
        style = ";".join(part for one in (flowed, paragraph) for part in (_as_style(one), one.get("style", "")) if part)
        size = max(0.1, (_numbers(" ".join(re.findall(r"font-size:([^;]*)", style))) or [12])[-1])
        anchor = (re.findall(r"text-anchor:\s*(\w+)", style) or ["start"])[-1]
        x = left + room * {"middle": 0.5, "end": 1}.get(anchor, 0)
        lines = [""]
        for word in "".join(paragraph.itertext()).split():
            if lines[-1] and room and font.width(f"{lines[-1]} {word}") * size > room:
                lines.append("")
            lines[-1] = f"{lines[-1]} {word}".lstrip()
        for line in lines:
            SubElement(flowed, f"{namespace}text", x=f"{x:g}", y=f"{top + size:g}", style=style).text = line
            top += size * _LEADING


def _as_style(element: Element) -> str:
    return ";".join(
        f"{key}:{value}" for key, value in element.items() if local_name(key) in ("font-size", "text-anchor")
    )
