"""Which pages footnotes fell on. One that does not fit under its mark is carried to the next."""

from collections.abc import Sequence
from typing import Any

from generator.pdf.typesetting.measuring import Page


def notes(page: Page) -> set[Any]:
    """The elements of the footnotes that are printed at the foot of a page."""
    areas = (box for box in page.page._page_box.children if type(box).__name__ == "FootnoteAreaBox")
    return {note.element for area in areas for note in area.children}


def carries_a_note(page: Page) -> bool:
    """Whether a page has a footnote's mark whose note was carried to a later page."""
    return not _marked(page) <= notes(page)


def notes_are_finished(pages: Sequence[Page]) -> list[bool]:
    """For each page, whether every footnote that is marked on it or before it has been printed by its end."""
    waiting: set[Any] = set()
    return [not (waiting := (waiting | _marked(page)) - _pieces(page)) for page in pages]


def printed_note_numbers(pages: Sequence[Page]) -> set[int]:
    """The numbers of the footnotes that start on these pages."""
    labels = (piece.get("data-label") for page in pages for piece in _pieces(page))
    return {int(label.rstrip(". ")) for label in labels if label}


def _marked(page: Page) -> set[Any]:
    """The elements of the footnotes whose marks are on a page."""
    return {box.footnote.element for box in page.page._page_box.children[0].descendants() if box.footnote}


def _pieces(page: Page) -> set[Any]:
    """Every element at the foot of a page. The pieces of a long note share lines, so they lie deeper than `notes`."""
    areas = (box for box in page.page._page_box.children if type(box).__name__ == "FootnoteAreaBox")
    return {box.element for area in areas for box in area.descendants() if box.element is not None}
