"""An SVG in a form that WeasyPrint draws rightly. Most are that already, and stay sharp at any size."""

import base64
import re
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from generator import bundled
from generator.load.files.svg import local_name
from generator.load.files.svg_features import effects, named, too_slow
from generator.model.look import FALLBACK_FAMILY, bundled_fonts
from generator.pdf.typesetting.metrics import metrics

_SVG = "http://www.w3.org/2000/svg"
_LONGEST_SIDE = 3600
_LEADING = 1.25
_NUMBER = re.compile(r"[+-]?(?:\d{1,9}\.?\d*|\.\d+)")


def drawable(data: bytes, width: int, height: int) -> bytes:
    """One with effects is drawn by resvg, large enough to cover that many pixels, and keeps its own size."""
    root = ElementTree.fromstring(data)
    flowed = list(named(root, "flowroot"))
    for one in flowed:
        _unflow(one)
    if effects(root) and not too_slow(root):
        return _in_pixels(root, width, height)
    return _written(root) if flowed else data


def _written(root: Element) -> bytes:
    ElementTree.register_namespace("", _SVG)
    ElementTree.register_namespace("xlink", "http://www.w3.org/1999/xlink")
    if "}" not in root.tag:
        root.set("xmlns", _SVG)
    written: bytes = ElementTree.tostring(root)
    return written


def _numbers(text: str | None) -> list[float]:
    return [float(number) for number in _NUMBER.findall(text or "")]


def _in_pixels(root: Element, width: int, height: int) -> bytes:
    import resvg_py

    sizes = {key: root.attrib[key] for key in ("width", "height", "viewBox") if key in root.attrib}
    box = _numbers(root.get("viewBox"))[2:] or _numbers(root.get("width")) + _numbers(root.get("height"))
    across, down = box if len(box) == 2 and min(box) > 0 else (300, 150)
    scale = min(max(width / across, height / down), _LONGEST_SIDE / max(across, down))
    if "viewBox" in sizes:
        root.attrib |= {"width": str(across), "height": str(down)}
    for image in named(root, "image", "feimage"):
        # resvg would take `#/../x.png` for a file.
        image.attrib = {key: text for key, text in image.items() if not re.match(r"\s*#.*[/\\]", text, re.DOTALL)}
    png = resvg_py.svg_to_bytes(
        svg_string=_written(root).decode(),
        width=max(1, round(across * scale)),
        height=max(1, round(down * scale)),
        dpi=96,
        skip_system_fonts=True,
        font_dirs=[str(bundled.FONTS)],
        font_family=FALLBACK_FAMILY,
        serif_family=FALLBACK_FAMILY,
        sans_serif_family=FALLBACK_FAMILY,
        monospace_family=FALLBACK_FAMILY,
    )
    wrapper = Element("svg", sizes | {"viewBox": f"0 0 {across} {down}"})
    address = f"data:image/png;base64,{base64.b64encode(bytes(png)).decode()}"
    SubElement(wrapper, "image", width=str(across), height=str(down), preserveAspectRatio="none", href=address)
    return _written(wrapper)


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
