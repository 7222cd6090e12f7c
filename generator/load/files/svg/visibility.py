"""Removes the shapes and text of a copied SVG that cannot be seen, which is found by drawing it.

Each shape, and each few letters, is drawn in a flat colour of its own. It counts as seen if that colour turns up where
the real picture has detail. The others are removed, provided that the picture then looks the same. So it makes no
difference how a thing was hidden: off the page, under another, clipped, transparent, or in its background's colour.
"""

import contextlib
import copy
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import reduce
from xml.etree.ElementTree import Element

import tinycss2.color4
from PIL import Image, ImageChops

from generator.load.files.svg.canvas import Canvas
from generator.load.files.svg.copying import SHAPES, pixels

# Out of 255. A smaller change in a pixel cannot be seen.
_FAINTEST = 6
_INVISIBLE, _OPAQUE = 0.02, 0.95
# Each trial draws the whole picture, so a large one gets fewer.
_MOST_TRIALS, _MOST_SHAPES_DRAWN = 40, 60_000
# Two or three letters, since a ligature takes the colour of its first.
_LETTERS = re.compile(r"\S\S(?:\S(?!\S))?|\S")
_INHERITED = {"fill": "black", "stroke": "none", "fill-opacity": "1", "stroke-opacity": "1", "visibility": "visible"}

Colour = tuple[int, int, int]


@dataclass(eq=False)
class _Mark:
    """A shape or a text. `colours` has one for a shape, and one for each few letters of a text."""

    element: Element
    colours: set[Colour] = field(default_factory=set)
    is_translucent: bool = False


def remove_unseen(root: Element, canvas: Canvas) -> bool:
    """False if some of a text is hidden, or the unseen shapes are too many to sort out. It is then fit only to draw."""
    picture, flat = canvas.draw(root), _FlatCopy(root)
    marks = flat.marks
    texts = [mark for mark in marks.values() if mark.element.tag == "text"]
    edges = lettering = _edges(picture)
    if texts:
        with _blanked(texts):
            lettering = _changed(picture, canvas.draw(root))
    letters = {colour for mark in texts for colour in mark.colours}

    def showing() -> set[Colour]:
        drawn = canvas.draw(flat.root)
        return (_colours(drawn, edges) - letters) | (_colours(drawn, lettering) & letters if texts else set())

    seen = showing()
    if veils := [_Mark(element) for element, mark in marks.items() if mark.is_translucent and mark.colours <= seen]:
        with _blanked(veils):
            seen |= showing()
    unseen = [mark for mark in marks.values() if not mark.colours & seen]
    if any(mark.colours & seen and mark.colours - seen for mark in texts):
        return False
    trials = min(_MOST_TRIALS, 1 + _MOST_SHAPES_DRAWN // max(1, len(marks)))
    batches = [unseen] if unseen else []
    while batches and trials:
        batch, trials = batches.pop(), trials - 1
        with _blanked(batch):
            is_needed = _changed(picture, canvas.draw(root)).getbbox()
        if not is_needed:
            for mark in batch:
                mark.element.clear()
                mark.element.tag = "g"
        elif len(batch) > 1:
            batches += batch[: len(batch) // 2], batch[len(batch) // 2 :]
        elif batch[0].element.tag == "text":
            return False
    return not batches


class _FlatCopy:
    """A copy in which every mark is opaque, sharp-edged and of its own colour. `marks` is by the copy's elements."""

    def __init__(self, original: Element) -> None:
        self.root = copy.deepcopy(original)
        self.marks: dict[Element, _Mark] = {}
        self._count = 0
        self._flatten(original, self.root, _INHERITED, 1)
        for element in self.root.iter():
            element.attrib |= {"shape-rendering": "crispEdges", "text-rendering": "optimizeSpeed"}

    def _flatten(self, original: Element, element: Element, paints: dict[str, str], opacity: float) -> None:
        paints, opacity = _take_paints(element, paints, opacity)
        if element.tag == "text":
            self.marks[element] = mark = _Mark(original)
            self._colour_letters(element, mark, paints, opacity)
        elif element.tag in SHAPES:
            self.marks[element] = mark = _Mark(original)
            self._colour(element, mark, paints, opacity)
        elif element.tag != "defs":
            for own, child in zip(original, element, strict=True):
                self._flatten(own, child, paints, opacity)

    def _colour_letters(self, element: Element, mark: _Mark, paints: dict[str, str], opacity: float) -> None:
        def spans(text: str | None) -> Iterator[Element]:
            for letters in re.findall(rf"\s+|{_LETTERS.pattern}", text or ""):
                (span := Element("tspan")).text = letters
                if letters.strip():
                    self._colour(span, mark, paints, opacity)
                yield span

        children = list(spans(element.text))
        for child in element:
            self._colour_letters(child, mark, *_take_paints(child, paints, opacity))
            children += child, *spans(child.tail)
            child.tail = None
        element.text, element[:] = None, children

    def _colour(self, element: Element, mark: _Mark, paints: dict[str, str], opacity: float) -> None:
        self._count += 1
        # Scattered, so that a blend of two colours is unlikely to be a third.
        red, green, blue = (self._count * 0x9E3779 % 2**24).to_bytes(3)
        mark.colours.add((red, green, blue))
        for key in ("fill", "stroke"):
            alpha = opacity * _share(paints[f"{key}-opacity"]) * _alpha(paints[key])
            is_painted = alpha > _INVISIBLE and paints["visibility"] == "visible"
            element.set(key, f"rgb({red},{green},{blue})" if is_painted else "none")
            mark.is_translucent |= is_painted and alpha < _OPAQUE


def _take_paints(element: Element, inherited: dict[str, str], opacity: float) -> tuple[dict[str, str], float]:
    """Removes an element's paints and opacity, and returns them as its children inherit them."""
    paints = {key: element.attrib.pop(key, value).strip() for key, value in inherited.items()}
    return paints, opacity * _share(element.attrib.pop("opacity", "1"))


def _share(text: str) -> float:
    return pixels(text.removesuffix("%")) / (100 if text.endswith("%") else 1)


def _alpha(paint: str) -> float:
    """A gradient or pattern counts as opaque, so that whatever is under it is in doubt."""
    return 0 if paint == "none" else getattr(tinycss2.color4.parse_color(paint), "alpha", 1)


@contextlib.contextmanager
def _blanked(marks: Sequence[_Mark]) -> Iterator[None]:
    for mark in marks:
        mark.element.set("display", "none")
    try:
        yield
    finally:
        for mark in marks:
            del mark.element.attrib["display"]


def _changed(one: Image.Image, other: Image.Image) -> Image.Image:
    """A mask of the pixels that look different."""
    bands = ImageChops.difference(one.convert("RGBa"), other.convert("RGBa")).split()
    return reduce(ImageChops.lighter, bands).point(lambda change: 255 * (change >= _FAINTEST))


def _edges(picture: Image.Image) -> Image.Image:
    """A mask of the pixels that differ from a neighbour."""
    width, height = picture.size
    shifted = (picture.crop((x, y, width + x, height + y)) for x, y in ((-1, -1), (1, 1)))
    return reduce(ImageChops.lighter, (_changed(picture, one) for one in shifted))


def _colours(image: Image.Image, mask: Image.Image) -> set[Colour]:
    masked = Image.new("RGB", image.size)
    masked.paste(image, mask=mask)
    return {colour for _, colour in masked.getcolors(image.width * image.height) or ()}  # type: ignore[misc]
