"""Finds the pages after which a document could be cut in two.

The HTML numbers the pieces that cannot be divided in `data-unit`, in the order that they were written.
"""

from collections.abc import Collection, Iterator, Sequence
from typing import Any, NamedTuple

from generator.pdf.typesetting.footnotes import notes_match_marks
from generator.pdf.typesetting.measuring import Page


class PageEnd(NamedTuple):
    """A cut after so many `pages`, which hold all the units before `next_unit`.

    `fill` is 1 if they hold nothing else. Otherwise it is how far down the last of them the later units start.
    """

    pages: int
    next_unit: int
    fill: float


def page_ends(pages: Sequence[Page], starts: Collection[int]) -> Iterator[PageEnd]:
    """The cut at the end of each page that has one. `starts` are the units that may come first after a cut."""
    tops = [_tops(page) for page in pages]
    for number, has_own_notes in enumerate(notes_match_marks(pages[:-1])):
        if not (has_own_notes and tops[number + 1]):  # A page with no units is a plate, and stays with its mark.
            continue
        unfinished = min(unit for later in tops[number + 1 :] for unit, _ in later)
        start = max((unit for unit in starts if unit <= unfinished), default=None)
        if start is not None and all(unit < start for earlier in tops[:number] for unit, _ in earlier):
            intruding = [min(top, 0.99) for unit, top in tops[number] if unit >= start]
            yield PageEnd(number + 1, start, min(intruding, default=1))


def _tops(page: Page) -> list[tuple[int, float]]:
    """Each unit on a page, once for each column that it is in, with its top as a share of the page's height."""
    page_box = page.page._page_box
    boxes = _unit_boxes(page_box.children[0])
    return [(unit, (box.position_y - page_box.content_box_y()) / page_box.height) for unit, box in boxes]


def _unit_boxes(box: Any) -> list[tuple[int, Any]]:
    """The innermost boxes that have a unit's number. A list of entries has the number of its first."""
    if type(box).__name__ == "LineBox":
        return []
    inner = [found for child in getattr(box, "children", ()) for found in _unit_boxes(child)]
    number = None if box.element is None else box.element.get("data-unit")
    return inner or ([(int(number), box)] if number else [])
