"""What each print-on-demand service asks of a paperback. Lengths are in millimetres."""

from collections.abc import Callable
from dataclasses import dataclass

from generator.model.sizes import INCH, Size


@dataclass(frozen=True, kw_only=True)
class Printer:
    """`inside_margins` pairs numbers of pages with the least margin at the spine from that many pages on.

    `page_multiple` gives, for a size of page, the number that the count of pages must divide by.
    `spine` gives the spine's width for a count of pages. A printer without it gives the width in its cover template.
    With a `glue_strip`, pages have no bleed at the spine, and that much of each is left bare there.
    """

    name: str
    fewest_pages: int
    most_pages: int | None = None
    page_multiple: Callable[[Size], int]
    inside_margins: tuple[tuple[int, float], ...] = ()
    spine: Callable[[int], float] | None = None
    glue_strip: float = 0
    last_page_is_blank: bool = False
    needs_cmyk: bool = False

    def inside_margin(self, pages: int) -> float:
        return max((margin for fewest, margin in self.inside_margins if pages >= fewest), default=0)


LULU = Printer(
    name="Lulu",
    fewest_pages=32,
    most_pages=800,
    page_multiple=lambda size: 2,
    inside_margins=((151, INCH), (400, 1.125 * INCH), (601, 1.25 * INCH)),
    spine=lambda pages: (pages / 444 + 0.06) * INCH,
)
DRIVETHRURPG = Printer(
    name="DriveThruRPG",
    fewest_pages=18,
    page_multiple=lambda size: 6 if size.width < 6.5 * INCH else 4,
    glue_strip=INCH / 8,
    last_page_is_blank=True,
    needs_cmyk=True,
)
PRINTERS = {printer.name.lower(): printer for printer in (LULU, DRIVETHRURPG)}
