"""The search for the largest type in which a handout's text fits its room."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from generator.diagnostics import counted
from generator.model.sizes import INCH
from generator.outputs.handouts.markup import has_wide_table
from generator.pdf.typesetting.fitting import Attempt, largest_that_fits, still_open
from generator.pdf.typesetting.measuring import Page

TYPE_SIZES = (8, 8.3, 8.6, 9, 9.4, 9.8, 10.3, 10.8, 11.3, 11.8, 12.3)
# A handout's length goes with about this power of its type size, which says what size to try next.
_GROWTH = 1.5
# With more than this share of the last page free, the next size is always tried.
_ROOMY = 0.05

Setting = Attempt[float, list[Page]]


@dataclass(frozen=True)
class TypeSearch:
    """`length` measures laid-out pages in millimetres, against the `room` that there is. A room of 0 has no limit."""

    sizes: Sequence[float]
    room: float
    page_height: float
    length: Callable[[list[Page]], float]

    def run(self, attempt: Callable[[float], Setting]) -> Setting:
        """The largest setting that fits, or else the smallest."""
        return largest_that_fits(self.sizes[len(self.sizes) // 2], attempt, self._next_size)

    def _next_size(self, attempts: Sequence[Setting]) -> float | None:
        """The size that the last attempt's length suggests would just fill the room, of those still open."""
        last = attempts[-1]
        if not (sizes := still_open(self.sizes, attempts)):
            return None
        if not self.room or has_wide_table(last.result):
            return sizes[len(sizes) // 2]
        lengths = {one.setting: self.length(one.result) for one in attempts if one.fits}
        if last.fits and self._is_full(lengths, sizes[0]):
            return None
        filling = last.setting * (self.room / max(1, self.length(last.result))) ** (1 / _GROWTH)
        return sizes[max(0, bisect_right(sizes, filling) - 1)]

    def _is_full(self, lengths: dict[float, float], larger: float) -> bool:
        """Whether larger type would clearly run over, going by the lengths at the sizes that have fitted."""
        least, most = min(lengths), max(lengths)
        growth = (lengths[most] - lengths[least]) * (larger - most) / (most - least or 1)
        return growth > 0 and self.room - lengths[most] < min(growth * 0.75, _ROOMY * self.page_height)


def too_long_by(excess: float) -> str:
    """That many millimetres of the smallest type, in words for an error."""
    lines = counted(max(1, round(excess / (TYPE_SIZES[0] * 1.27 * INCH / 72))), "line")
    return f"{max(1, excess):.0f} mm (about {lines}) too long"
