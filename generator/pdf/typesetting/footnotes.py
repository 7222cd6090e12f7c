"""Which pages footnotes fell on. One that does not fit under its mark is carried to the next."""

from typing import Any

from generator.pdf.typesetting.measuring import Page


def notes(page: Page) -> set[Any]:
    """The elements of the footnotes that are printed at the foot of a page."""
    areas = (box for box in page.page._page_box.children if type(box).__name__ == "FootnoteAreaBox")
    return {note.element for area in areas for note in area.children}


def carries_a_note(page: Page) -> bool:
    """Whether a page has a footnote's mark whose note was carried to a later page."""
    marked = {box.footnote.element for box in page.page._page_box.children[0].descendants() if box.footnote}
    return not marked <= notes(page)
