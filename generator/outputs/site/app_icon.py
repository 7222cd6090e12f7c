"""The game's emblem as a PNG, since home screens and link previews take no SVG."""

import io
from dataclasses import dataclass
from itertools import pairwise

from generator.bundled import icon_path
from generator.outputs.site.outlines import Point, steps

SIDE = 512
_FINER = 3  # Drawn larger and then reduced, for smooth edges.
_SHARE = 0.62  # Clear of the corners, which home screens cut off.
_STEPS = 8


@dataclass(frozen=True)
class AppIcon:
    icon: str
    ink: str
    ground: str

    def run(self) -> bytes:
        from PIL import Image, ImageChops, ImageColor, ImageDraw

        side = SIDE * _FINER
        # Each outline adds or takes away one by its direction; what is left at the start value is outside.
        winding = Image.new("L", (side, side), 128)
        for outline in _outlines(icon_path(self.icon)):
            points = [
                ((x - 256) * _SHARE * _FINER + side / 2, (y - 256) * _SHARE * _FINER + side / 2) for x, y in outline
            ]
            area = sum(a[0] * b[1] - b[0] * a[1] for a, b in pairwise((*points, points[0])))
            inside = Image.new("L", winding.size)
            ImageDraw.Draw(inside).polygon(points, fill=1)
            winding = (ImageChops.add if area > 0 else ImageChops.subtract)(winding, inside)
        image = winding.point(lambda turns: 0 if turns == 128 else 255).reduce(_FINER)
        ends = list(zip(ImageColor.getrgb(self.ground), ImageColor.getrgb(self.ink), strict=True))
        image.putpalette([a + (b - a) * level // 255 for level in range(256) for a, b in ends])
        image.save(buffer := io.BytesIO(), "PNG")
        return buffer.getvalue()


def _outlines(path: str) -> list[list[Point]]:
    """An SVG path as polygons."""
    from fontTools.misc.bezierTools import segmentPointAtT

    outlines: list[list[Point]] = []
    for step, points in steps(path):
        if step == "moveTo":
            outlines.append(list(points))
        elif points:
            segment = (outlines[-1][-1], *points)
            outlines[-1].extend(segmentPointAtT(segment, n / _STEPS) for n in range(1, _STEPS + 1))
    return [outline for outline in outlines if len(outline) > 2]
