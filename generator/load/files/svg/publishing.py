"""An SVG as it is published: a new file, with only what can be seen."""

from dataclasses import replace
from xml.etree.ElementTree import Element, SubElement

from generator.load import limits
from generator.load.files import rasters
from generator.load.files.svg.canvas import WHOLE, Canvas, Window, as_text, natural_size
from generator.load.files.svg.checks import embedded_picture
from generator.load.files.svg.copying import drawn_copy
from generator.load.files.svg.features import effects, named, too_slow
from generator.load.files.svg.visibility import remove_unseen
from generator.model.look import Font

_LONGEST_SIDE = 3600
# The longest side, in pixels, of the drawings that show what is seen.
_SMALLEST_TRIAL, _LARGEST_TRIAL = 400, 1600


def published(root: Element, width: int, height: int, fonts: tuple[Font, ...] = (), window: Window = WHOLE) -> bytes:
    """Vectors if it can be, or else enough pixels to cover `width` by `height`. Only `window` will be shown."""
    copy = drawn_copy(root)
    if too_slow(copy):
        for element in copy.iter():
            element.attrib.pop("filter", None)
        copy = drawn_copy(copy)
    across, down = size = natural_size(copy)
    side = max(width / across, height / down) * max(size)
    canvas = Canvas(size, min(max(side, _SMALLEST_TRIAL), _LARGEST_TRIAL) / max(size), window, fonts)
    if not _needs_pixels(copy) and remove_unseen(copy, canvas):
        return as_text(drawn_copy(copy)).encode()  # Copied again, without the definitions that are now unused.
    return as_text(_in_pixels(copy, replace(canvas, scale=min(side, _LONGEST_SIDE) / max(size)))).encode()


def _needs_pixels(copy: Element) -> bool:
    """WeasyPrint cannot draw effects. Part of a photo may be hidden, and so may text in a pattern or a marker."""
    length = sum(len(text) for element in copy.iter() for text in (element.text or "", *element.attrib.values()))
    has_photo, has_defined_text = copy.find(".//image") is not None, copy.find("defs//text") is not None
    return bool(effects(copy)) or has_photo or has_defined_text or length > 2 * limits.SVG_BYTES


def _in_pixels(copy: Element, canvas: Canvas) -> Element:
    """An SVG of the same size, which holds one picture."""
    photos = list(named(copy, "image", "feimage"))
    upright: dict[str, str] = {}
    for photo in photos:
        # resvg takes no notice of a camera's orientation or colour profile.
        if (link := photo.get("href", "")) not in upright and (data := embedded_picture(link)):
            upright[link] = rasters.data_url(*rasters.encoded(*rasters.first_frame(data)))
        photo.set("href", upright.get(link, link))
    drawn = rasters.without_transparency(canvas.draw(copy))
    across, down = canvas.size
    left, top, right, bottom = (share * side for share, side in zip(canvas.window, canvas.size * 2, strict=True))
    sizes = {key: length for key, length in copy.items() if key in ("width", "height")}
    wrapper = Element("svg", sizes, viewBox=f"0 0 {across:g} {down:g}")
    place = {"x": f"{left:g}", "y": f"{top:g}", "width": f"{right - left:g}", "height": f"{bottom - top:g}"}
    SubElement(
        wrapper, "image", place, preserveAspectRatio="none", href=rasters.data_url(*rasters.encoded(drawn, False))
    )
    return wrapper
