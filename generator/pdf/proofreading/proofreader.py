"""The step that every PDF passes through."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.pdf.pages import Area
from generator.pdf.proofreading import ink, places, words
from generator.pdf.proofreading.faults import Fault, Kind
from generator.pdf.proofreading.manuscript import Manuscript
from generator.pdf.typesetting.measuring import Page
from generator.pdf.typesetting.painting import Painting

_MM_PER_PIXEL = 25.4 / 96


class Proof(NamedTuple):
    """`faults` has only the first on each page, since one cause can spoil a hundred lines.

    `worded` has the area of each page that holds its words, for `sheets.check_sides`.
    """

    faults: list[Fault]
    worded: tuple[Area | None, ...]


def proofread(pages: Sequence[Page], painting: Painting, meant: Sequence[words.Meant]) -> Proof:
    """Compare the words `meant` with the HTML, the HTML with the `painting`, and each word's place with its room."""
    inks = [ink.read(page, number, painting) for number, page in enumerate(pages)]
    faults = (*_misprinted(pages, inks), *_left_out(pages, meant), *(f for one in inks for f in places.misplaced(one)))
    firsts = {fault.page: fault for fault in reversed(faults)}
    return Proof([firsts[number] for number in sorted(firsts)], tuple(map(_worded, pages, inks)))


def _worded(page: Page, painted: ink.Ink) -> Area | None:
    """Where the words are that must reach the paper. One placed by hand may run off its page, all but its middle."""
    areas = []
    for text in painted.texts:
        if (shape := text.shape) and all(shape.is_inside(limit.shape) for limit in text.setting.limits):
            left, top, right, bottom = (_MM_PER_PIXEL * edge for edge in shape[:4])
            if text.setting.layer:
                left = right = (left + right) / 2
                top = bottom = (top + bottom) / 2
            height = page.page.height * _MM_PER_PIXEL
            areas.append(Area(left, height - bottom, right, height - top))
    return Area.round(areas)


def _misprinted(pages: Sequence[Page], inks: Sequence[ink.Ink]) -> Iterator[Fault]:
    """Compare each document's HTML with its ink. Pages are read in its order, though they may be bound in another."""
    numbers = {id(one.page): number for number, one in enumerate(pages)}
    for document in {id(one.document): one.document for one in pages}.values():
        own = [numbers[id(page)] for page in document.pages if id(page) in numbers]
        texts = [text for number in own for text in inks[number].texts]
        yield from words.misprinted(Manuscript([pages[number] for number in own]), texts)


def _left_out(pages: Sequence[Page], meant: Sequence[words.Meant]) -> Iterator[Fault]:
    """Compare the game's words with the HTML."""
    numbers = {id(page): number for number, page in enumerate(pages)}
    written: dict[tuple[int, ...], str] = {}
    for one in meant:
        own = tuple(numbers[id(page)] for page in one.pages)
        if own not in written:
            written[own] = words.written_on(one.pages)
        if (missing := words.left_out(one, written[own])) is not None:
            yield Fault(Kind.LEFT_OUT, missing, own[0])
