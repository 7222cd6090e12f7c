"""Which pages footnotes fell on. One that does not fit under its mark is carried to the next."""

from collections.abc import Iterator, Sequence
from typing import Any

from generator.pdf.typesetting.measuring import Page


def notes(page: Page) -> set[Any]:
    """The elements of the footnotes that are printed at the foot of a page."""
    areas = (box for box in page.page._page_box.children if type(box).__name__ == "FootnoteAreaBox")
    return {note.element for area in areas for note in area.children}


def carries_a_note(page: Page) -> bool:
    """Whether a page has a footnote's mark whose note was carried to a later page."""
    return not _marked(page) <= notes(page)


def notes_match_marks(pages: Sequence[Page]) -> Iterator[bool]:
    """For each page, whether the footnotes printed by its end are exactly those that have been marked.

    A note can be carried to the next page. If that is a plate, which is then moved, it can end up before its mark.
    """
    marked: set[Any] = set()
    printed: set[Any] = set()
    for page in pages:
        marked |= _marked(page)
        printed |= _pieces(page)
        yield marked == printed


def printed_note_numbers(pages: Sequence[Page]) -> set[int]:
    """The numbers of the footnotes that start on these pages."""
    labels = (piece.get("data-label") for page in pages for piece in _pieces(page))
    return {int(label.rstrip(". ")) for label in labels if label}


def _marked(page: Page) -> set[Any]:
    """The elements of the footnotes whose marks are on a page."""
    return {box.footnote.element for box in page.page._page_box.children[0].descendants() if box.footnote}


def _pieces(page: Page) -> set[Any]:
    """Like `notes`, but with each piece of a long note. Those share lines, and so lie deeper."""
    areas = (box for box in page.page._page_box.children if type(box).__name__ == "FootnoteAreaBox")
    elements = {box.element for area in areas for box in area.descendants() if box.element is not None}
    return {element for element in elements if "footnote" in element.get("class", "").split()}
