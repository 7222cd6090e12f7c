"""How the rulebook is to be made."""

from dataclasses import dataclass, field

from generator.diagnostics import Problem
from generator.model.look import Picture
from generator.model.sizes import INCH, PAPERS, Size, parse_size
from generator.model.text import Prose

TRIMS = {"a6": Size(105, 148), "a5": Size(148, 210), "b5": Size(176, 250), "digest": Size(139.7, 215.9), **PAPERS}
SMALLEST_SIDE, LARGEST_SIDE = 3 * INCH, 500
# Two columns on a narrower page would have three or four words to a line.
TWO_COLUMN_WIDTH = 135
# One column on a page this wide has lines too long to read with ease.
_WIDE_PAGE = 200
OMISSIONS = ("heat-maps", "rolls", "contents", "reference", "glossary", "index")
OPENERS = ("banner", "plain", "run-on")


@dataclass(frozen=True)
class Book:
    """With no `size`, it is laid out afresh for each paper. `omit` has some of `OMISSIONS`.

    `openers` is one of `OPENERS`, or empty to have it chosen to suit the chapters.
    """

    size: Size | None = None
    columns: int = 1
    cover: Picture | None = None
    cover_title: bool = True
    blurb: Prose = field(default_factory=Prose)
    omit: tuple[str, ...] = ()
    openers: str = ""
    justify: bool = False


def parse_trim(text: str) -> Size:
    """A page's size after trimming: a name, or a width and height such as `6x9in`."""
    size = parse_size(text, TRIMS)
    if not all(round(SMALLEST_SIDE, 1) <= side <= LARGEST_SIDE for side in (size.width, size.height)):
        hint = f"Sides run from {SMALLEST_SIDE:g} to {LARGEST_SIDE} mm. For inches, add `in`."
        raise Problem(f"{size} is out of range for a book", hint)
    return size


def usual_columns(size: Size) -> int:
    return 2 if size.width >= _WIDE_PAGE else 1


def check_columns(size: Size | None, columns: int) -> None:
    if size and columns > 1 and size.width < TWO_COLUMN_WIDTH:
        hint = f"Use one column, or a page at least {TWO_COLUMN_WIDTH} mm wide."
        raise Problem(f"a page of {size} is too narrow for two columns", hint)
