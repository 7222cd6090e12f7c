"""Which of a kit's pages are worth printing in colour, judged by how much of each is coloured."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from generator.outputs.context import JobRunner
from generator.pdf.pages import Leaf, SourcePdf, Spread, leaves_on

# A page of text under a coloured heading is less than this much colour, and a poster or a picture is more.
_PAPER_SHARE = 0.14
# Cards are told apart by their colours, so even a little counts.
_CARD_SHARE = 0.02
# A pixel is coloured if it has at least this saturation and value, out of 255. A pale tint and black ink have not.
_SATURATION, _VALUE = 80, 50
_DPI = 12
# A longer list than this would not fit the cover, and nobody would key it in.
_MOST_RANGES = 45


def _shares(data: bytes) -> Iterator[float]:
    """The share of each page that is coloured."""
    from PIL import ImageChops

    from generator.pdf.finishing.raster import page_images

    for image in page_images(data, _DPI):
        _, saturation, value = image.convert("HSV").split()
        is_bright = value.point(lambda level: 255 * (level >= _VALUE))
        yield sum(ImageChops.darker(saturation, is_bright).histogram()[_SATURATION:]) / (image.width * image.height)


@dataclass(frozen=True)
class ColouredPages:
    """The job that says whether each page of a PDF for plain paper wants colour."""

    file: SourcePdf

    def run(self) -> tuple[bool, ...]:
        return tuple(share >= _PAPER_SHARE for share in _shares(self.file.data))


@dataclass(frozen=True)
class ColouredCard:
    """The job that says whether any page of a PDF for card wants colour."""

    file: SourcePdf

    def run(self) -> bool:
        return any(share >= _CARD_SHARE for share in _shares(self.file.data))


def colour_ranges(
    runner: JobRunner, pages: Sequence[Leaf | Spread | None], first: int, sides: int
) -> tuple[tuple[int, int], ...]:
    """The first and last number of each run of pages that wants colour. `pages` are numbered from `first`.

    A shop prints by the sheet, so each run is of whole sheets, which have that many `sides`.
    """
    sources = list(dict.fromkeys(leaf.source for page in pages for leaf in leaves_on(page)))
    coloured = dict(zip(sources, runner.run_all([ColouredPages(one) for one in sources]), strict=True))

    def wants_colour(start: int) -> bool:
        return any(
            coloured[leaf.source][leaf.index] for page in pages[start : start + sides] for leaf in leaves_on(page)
        )

    runs = (list(starts) for is_wanted, starts in groupby(range(0, len(pages), sides), wants_colour) if is_wanted)
    ranges = tuple((first + starts[0], first + starts[-1] + sides - 1) for starts in runs)
    return ranges if len(ranges) <= _MOST_RANGES else ((ranges[0][0], ranges[-1][1]),)
