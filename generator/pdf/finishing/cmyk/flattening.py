"""Replaces whatever is translucent, blended or graded with an opaque picture of how it looks.

Everything else stays vector. A picture is cut to the pixels that those marks change, so it hides nothing beside them.
"""

import io
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

import pikepdf
from PIL import Image, ImageChops, ImageStat

from generator.pdf.finishing.cmyk.inks import Colour, is_black, is_grey
from generator.pdf.finishing.cmyk.marks import Bounds, Mark, Paint, Resources
from generator.pdf.finishing.raster import page_images

PICTURE_DPI, TEXT_DPI = 300, 600
_MOST_PIXELS = 40_000_000


@dataclass(frozen=True)
class Patch:
    """A picture that fills `box`, and shows only where `shown` is white."""

    box: Bounds
    picture: Image.Image
    shown: Image.Image


def flattened(marks: Sequence[Mark], resources: Resources) -> Iterator[Mark | Patch]:
    """Solid marks and patches, in the order to draw them."""
    marks = _with_solid_text(marks, resources)
    done = 0
    for first, last in _runs(marks):
        yield from (mark for mark in marks[done : last + 1] if mark.is_solid)
        if patch := _patch(marks[:first], marks[first : last + 1], resources):
            yield patch
        done = last + 1
    yield from marks[done:]


def _runs(marks: Sequence[Mark]) -> Iterator[tuple[int, int]]:
    """The first and last index of each run of marks that can share a patch.

    Text that lies over a run ends it, so that the text is drawn after the patch and stays vector.
    """
    run: list[int] = []
    for number, mark in enumerate(marks):
        if not mark.is_solid:
            run.append(number)
        elif mark.kind == "text" and any(mark.box.meets(marks[one].box) for one in run):
            yield run[0], run[-1]
            run = []
    if run:
        yield run[0], run[-1]


def _patch(under: Sequence[Mark], run: Sequence[Mark], resources: Resources) -> Patch | None:
    """A picture of the pixels that the run's non-solid marks change, or None if they change none."""
    boxes = [mark.box for mark in run if not mark.is_solid]
    sharp = any(mark.has_text and any(map(mark.box.meets, boxes)) for mark in (*under, *run))
    box = Bounds.joining(boxes)
    scale = min((TEXT_DPI if sharp else PICTURE_DPI) / 72, math.sqrt(_MOST_PIXELS / box.width / box.height))
    left, bottom = (math.floor(edge * scale) for edge in box[:2])
    right, top = (math.ceil(edge * scale) for edge in box[2:])
    box = Bounds(left / scale, bottom / scale, right / scale, top / scale)
    versions = [*under, *run], [*under, *(mark for mark in run if mark.is_solid)]
    picture, without = _drawn(versions, box, (right - left, top - bottom), resources)
    shown = ImageChops.difference(picture, without).point(lambda level: 255 * bool(level)).convert("L")
    if not (crop := shown.getbbox()):
        return None
    box = Bounds((left + crop[0]) / scale, (top - crop[3]) / scale, (left + crop[2]) / scale, (top - crop[1]) / scale)
    return Patch(box, picture.crop(crop), shown.crop(crop).point(lambda level: 255 * bool(level), "1"))


def _drawn(
    pages: Sequence[Sequence[Mark]], box: Bounds, pixels: tuple[int, int], resources: Resources
) -> list[Image.Image]:
    """For each list of marks, a picture of what it draws within `box`, on white."""
    buffer = io.BytesIO()
    with pikepdf.new() as pdf:
        for marks in pages:
            content = resources.content([mark for mark in marks if mark.box.meets(box)])
            page = pdf.add_blank_page()
            page.MediaBox, page.Contents = pikepdf.Array(box), pdf.make_stream(content)
            page.Resources = pdf.copy_foreign(resources.pdf.make_indirect(resources.used_by(content)))
        pdf.save(buffer, compress_streams=False, stream_decode_level=pikepdf.StreamDecodeLevel.none)
    return list(page_images(buffer.getvalue(), pixels=pixels))


def _is_small_text(mark: Mark) -> bool:
    return mark.kind == "text" and mark.fine and mark.is_flat


def _with_solid_text(marks: Sequence[Mark], resources: Resources) -> list[Mark]:
    """Replace small translucent text with solid text of the colour that it seems to have. As a picture it blurs."""
    result: list[Mark] = []
    for faded, alike in groupby(marks, lambda mark: _is_small_text(mark) and not mark.is_solid):
        if faded:
            result += _solid(list(alike), result, resources)
            continue
        for mark in alike:
            text, rest = _uppermost_text(mark.children)
            lifted = _solid([replace(one, alpha=mark.alpha) for one in text], result, resources) if text else []
            result += [replace(mark, children=tuple(rest))] if rest else [] if text else [mark]
            result += lifted
    return result


def _uppermost_text(marks: Sequence[Mark]) -> tuple[list[Mark], list[Mark]]:
    """Split marks into the small text that has nothing on top of it, and the rest."""
    text: list[Mark] = []
    rest: list[Mark] = []
    for mark in reversed(marks):
        free = _is_small_text(mark) and mark.is_solid and not any(mark.box.meets(later.box) for later in rest)
        (text if free else rest).append(mark)
    return text[::-1], rest[::-1]


def _solid(text: Sequence[Mark], under: Sequence[Mark], resources: Resources) -> list[Mark]:
    """Opaque copies of translucent text marks, each blended with the average colour under it."""
    box = Bounds.joining(mark.box for mark in text).grown(1)
    (backdrop,) = _drawn([under], box, (math.ceil(box.width), math.ceil(box.height)), resources)
    made = []
    for mark in text:
        left, top = int(mark.box.left - box.left), int(box.top - mark.box.top)
        part = backdrop.crop((left, top, left + math.ceil(mark.box.width), top + math.ceil(mark.box.height)))
        behind = tuple(level / 255 for level in ImageStat.Stat(part).mean)
        fill, stroke = _blended(mark.fill, mark.alpha[0], behind), _blended(mark.stroke, mark.alpha[1], behind)
        made.append(replace(mark, fill=fill, stroke=stroke, alpha=(1, 1)))
    return made


def _blended(paint: Paint | None, alpha: float, behind: Colour) -> Paint | None:
    """The colour of translucent paint over `behind`. Black and dark grey stay neutral, to print in one ink."""
    if not isinstance(paint, tuple):
        return paint
    if len(paint) == 4:
        return tuple(ink * alpha for ink in paint)
    red, green, blue = (own * alpha + other * (1 - alpha) for own, other in zip(paint, behind, strict=True))
    if is_black(paint) or (is_grey(paint) and max(paint) < 0.5):
        return (0.3 * red + 0.59 * green + 0.11 * blue,) * 3
    return red, green, blue
