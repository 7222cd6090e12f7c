"""Estimates of how much room text takes, so that most cards fit at the first layout."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

from generator.model.look import Font


@dataclass(frozen=True)
class Metrics:
    """The width of each character of a font, by code point. All widths here are in ems."""

    advances: dict[int, float]

    @cached_property
    def word_width(self) -> Callable[[str], float]:
        """`width`, remembered."""
        return lru_cache(4096)(self.width)

    def width(self, text: str) -> float:
        return sum(self.advances.get(ord(character), 0.65 if character < "\u2e80" else 1) for character in text)

    def lines(self, text: str, room: float) -> int:
        """How many lines the text takes when wrapped between words."""
        space = self.width(" ")
        lines, used = 1, -space
        for word in text.split():
            width = self.word_width(word)
            if used > 0 and used + space + width > room:
                lines, used = lines + 1, -space
            whole, used = divmod(used + space + width, room)
            lines += int(whole)
        return lines

    def size_for(self, text: str, width: float, height: float, largest: float, smallest: float) -> float:
        """The largest size at which the text fills a box, set solid, without breaking a word. All in points."""
        longest = max(map(self.width, text.split()), default=0)
        size = largest
        while size > smallest and (longest * size > width or self.lines(text, width / size) * size > height):
            size -= 0.5
        return max(size, smallest)


@cache
def metrics(font: Font) -> Metrics:
    with font.opened() as file:
        em, widths = file["head"].unitsPerEm, file["hmtx"]
        if font.varies:
            glyphs = file.getGlyphSet(location={"wght": font.weight})
            return Metrics({code: glyphs[name].width / em for code, name in file.getBestCmap().items()})
        return Metrics({code: widths[name][0] / em for code, name in file.getBestCmap().items()})
