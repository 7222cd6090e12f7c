"""Sections of a book, each laid out and written alone, with no idea where in the book it will stand.

A page number is therefore set as a blank: a link of a fixed width that holds all ten digits, so that the font has
them. Binding keeps the ones that it needs.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from generator.pdf.pages import SourcePdf
from generator.pdf.typesetting.footnotes import notes
from generator.pdf.typesetting.measuring import Page
from generator.pdf.typesetting.survey import fill, page_name

DIGITS = "0123456789"
# A link to this prefix and an anchor's name is a blank, which will show that anchor's page number.
NUMBER_OF = "number-of."
# This prefix and a number name the anchor at the top of that page.
PAGE = "page."
# The names of pages that have no margins.
WHOLE = ("whole", "cover")
_MM_PER_PIXEL = 25.4 / 96
# A link includes the space before it, which can be left alone at the end of a page. Links this narrow are ignored.
_SPACE_PIXELS = 5

Point = tuple[float, float]


@dataclass(frozen=True)
class Bookmark:
    level: int
    title: str
    at: Point


@dataclass(frozen=True)
class SectionPage:
    """What is on a page. Points are millimetres from its top left. A `whole` page has no margins, head or foot.

    `fill` is the share of its height down to its last line, which is all of it if the page has footnotes.
    """

    anchors: Mapping[str, Point]
    links: tuple[str, ...]
    bookmarks: tuple[Bookmark, ...]
    whole: bool
    fill: float


@dataclass(frozen=True)
class Section:
    """A section as a tagged PDF. `depth` is added to the level of each of its bookmarks."""

    source: SourcePdf
    pages: tuple[SectionPage, ...] = field(repr=False)
    depth: int = 0


@dataclass(frozen=True)
class Bound:
    """A whole book: as a tagged PDF, and as a source PDF to be placed on paper."""

    pdf: bytes
    source: SourcePdf


def detached(pages: Sequence[Page]) -> tuple[SectionPage, ...]:
    """Describe each page, then remove its anchors, bookmarks, head and foot, which binding adds for the whole book."""
    described = []
    for one in pages:
        page = one.page
        internal = [(target, box) for kind, target, box, _ in page.links if kind == "internal"]
        described.append(
            SectionPage(
                {name: (x * _MM_PER_PIXEL, y * _MM_PER_PIXEL) for name, (x, y, *_) in page.anchors.items()},
                tuple(dict.fromkeys(target for target, box in internal if box[2] - box[0] > _SPACE_PIXELS)),
                tuple(
                    Bookmark(level, title, (x * _MM_PER_PIXEL, y * _MM_PER_PIXEL))
                    for level, title, (x, y), _ in page.bookmarks
                ),
                page_name(one) in WHOLE,
                1 if notes(one) else round(fill(one), 2),
            )
        )
        # WeasyPrint drops a link whose target it cannot see. Binding makes the real targets, heads and bookmarks.
        page.anchors, page.bookmarks = {target: (0, 0, 0, 0) for target, _ in internal}, []
        page._page_box.children = [box for box in page._page_box.children if type(box).__name__ != "MarginBox"]
    return tuple(described)


def page_numbers(sections: Sequence[Section]) -> dict[str, int]:
    """The page, from 1, on which each anchor first falls."""
    pages = [page for section in sections for page in section.pages]
    return {name: number for number, page in reversed(list(enumerate(pages, 1))) for name in page.anchors}
