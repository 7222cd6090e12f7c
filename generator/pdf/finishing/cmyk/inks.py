"""Colours and pictures as amounts of four inks, by LittleCMS and the printer's profile."""

import io
import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import product

from PIL import Image, ImageCms, ImageFilter, ImageMath

# Three parts (red, green, blue) or four (inks), each from 0 to 1.
Colour = tuple[float, ...]
# The same, from 0 to 255.
Levels = Sequence[int]

_GRID = 33
# Rounding four inks to whole levels can add this many to their total.
_ROUNDING = 2
_BLACK_STEPS = 10


def _image(mode: str, pixels: Sequence[Levels]) -> Image.Image:
    return Image.frombytes(mode, (len(pixels), 1), b"".join(map(bytes, pixels)))


def _pixels(image: Image.Image) -> list[tuple[int, ...]]:
    return list(zip(*(band.tobytes() for band in image.split()), strict=True))


def _levels(colour: Colour) -> list[int]:
    return [min(255, max(0, round(part * 255))) for part in colour]


def _reduced_equally(inks: Levels, most: int) -> tuple[int, ...]:
    """Bring the total down to `most` by reducing cyan, magenta and yellow equally, which keeps the hue."""
    *colours, black = inks
    while (over := sum(colours) + black - most) > 0:
        step = math.ceil(over / sum(level > 0 for level in colours))
        colours = [max(0, level - step) for level in colours]
    return (*colours, black)


def _reduced_weakest_first(inks: Levels, most: int) -> tuple[int, ...]:
    """Bring the total down to `most` by reducing the weakest of cyan, magenta and yellow first.

    That ink only dulls the other two, which black can do instead.
    """
    levels = list(inks)
    for ink in sorted(range(3), key=levels.__getitem__):
        levels[ink] -= min(levels[ink], max(0, sum(levels) - most))
    return tuple(levels)


def most_ink(picture: Image.Image) -> float:
    """The heaviest pixel's total, in percent."""
    bands = dict(zip("cmyk", picture.split(), strict=True))
    total = ImageMath.lambda_eval(lambda ink: ink["c"] + ink["m"] + ink["y"] + ink["k"], **bands)
    return float(total.getextrema()[1] / 2.55)


def from_lab(lightness: float, a: float, b: float) -> Colour:
    parts = _levels((lightness / 100, (a + 128) / 255, (b + 128) / 255))
    lab = Image.merge("LAB", [Image.new("L", (1, 1), part) for part in parts])
    return tuple(level / 255 for level in _pixels(lab.convert("RGB"))[0])


def is_black(colour: Colour) -> bool:
    """Whether an RGB colour is dark and neutral enough to be taken for black, as a theme's ink is."""
    return len(colour) == 3 and max(colour) <= 0.27 and max(colour) - min(colour) <= 0.13


def is_grey(colour: Colour) -> bool:
    """Whether an RGB colour is neutral. The test is stricter for pale colours, where a tint shows more."""
    return len(colour) == 3 and max(colour) - min(colour) <= (0.08 if max(colour) <= 0.6 else 0.01)


class Inks:
    """Converts RGB to CMYK for one profile and ink limit. Colours and pictures share a table, so that they match."""

    def __init__(self, profile: bytes, limit: int) -> None:
        press, lab = ImageCms.ImageCmsProfile(io.BytesIO(profile)), ImageCms.createProfile("LAB")
        srgb, intent = ImageCms.createProfile("sRGB"), ImageCms.Intent.RELATIVE_COLORIMETRIC
        flags = ImageCms.Flags.BLACKPOINTCOMPENSATION
        self._separate = ImageCms.buildTransform(srgb, press, "RGB", "CMYK", intent, flags)
        self._measure = ImageCms.buildTransform(press, lab, "CMYK", "LAB", intent)
        self._most = int(limit * 2.55) - _ROUNDING
        steps = [round(255 * n / (_GRID - 1)) for n in range(_GRID)]
        grid = _image("RGB", [(red, green, blue) for blue, green, red in product(steps, repeat=3)])
        table = self._limited(_pixels(self._separate.apply(grid)))
        table[-1] = (0, 0, 0, 0)  # White is bare paper, whatever the profile rounds it to.
        self._table = ImageFilter.Color3DLUT(_GRID, [ink / 255 for inks in table for ink in inks], 4, "CMYK")
        self._tints = [lightness for lightness, _, _ in self._as_lab([(0, 0, 0, black) for black in range(256)])]
        self._known: dict[tuple[Colour, bool], Colour] = {}

    def _as_lab(self, inks: Sequence[Levels]) -> list[tuple[float, int, int]]:
        """The Lab colour that each mix of inks gives on paper."""
        measured = _pixels(self._measure.apply(_image("CMYK", inks)))
        return [(lightness / 2.55, a, b) for lightness, a, b in measured]

    def _limited(self, table: list[tuple[int, ...]]) -> list[tuple[int, ...]]:
        """Replace each mix that is over the limit with the closest-looking one that has more black and less colour."""
        heavy = [inks for inks in dict.fromkeys(table) if sum(inks) > self._most]
        if not heavy:
            return table
        trials = [
            lighten((*colours, black + (255 - black) * step**2 // (_BLACK_STEPS - 1) ** 2), self._most)
            for *colours, black in heavy
            for lighten in (_reduced_equally, _reduced_weakest_first)
            for step in range(_BLACK_STEPS)
        ]
        looks, lighter, each = self._as_lab(trials), {}, len(trials) // len(heavy)
        for number, (inks, wanted) in enumerate(zip(heavy, self._as_lab(heavy), strict=True)):
            own = range(number * each, (number + 1) * each)
            lighter[inks] = trials[min((math.dist(looks[trial], wanted), trial) for trial in own)[1]]
        return [lighter.get(inks, inks) for inks in table]

    def picture(self, image: Image.Image) -> Image.Image:
        return image.convert("RGB").filter(self._table)

    def colour(self, colour: Colour, fine: bool) -> Colour:
        """A colour in CMYK. If the mark is `fine`, black and grey use black ink alone, as four plates would blur it."""
        if (colour, fine) not in self._known:
            self._known[colour, fine] = tuple(level / 255 for level in self._converted(colour, fine))
        return self._known[colour, fine]

    def _converted(self, colour: Colour, fine: bool) -> Levels:
        if len(colour) == 4:
            return _reduced_equally(_levels(colour), self._most)
        if fine and is_black(colour):
            return 0, 0, 0, 255
        (inks,) = _pixels(self.picture(_image("RGB", [_levels(colour)])))
        if fine and is_grey(colour):
            ((lightness, _, _),) = self._as_lab([inks])
            return 0, 0, 0, min(range(256), key=lambda black: abs(self._tints[black] - lightness))
        return inks


@lru_cache(maxsize=4)
def inks_for(profile: bytes, limit: int) -> Inks:
    """The `Inks` for a profile and limit. They are kept between jobs, since the table is slow to make."""
    return Inks(profile, limit)
