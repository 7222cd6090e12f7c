"""Ways round WeasyPrint's faults: changes to a parsed document, and one to the order of footnotes."""

import unicodedata
from functools import partial
from typing import Any
from xml.etree.ElementTree import Element

from generator.pdf.system import import_weasyprint


def _carry_notes_in_order(usual: Any, context: Any, footnotes_height: float) -> None:
    """Wraps WeasyPrint's `_report_footnotes`, which queues notes taken from under columns behind later ones.

    It also crashes if it is left less room than the rule and margins above the notes take.
    """
    later, area = len(context.reported_footnotes), context.current_footnote_area
    if context.current_page_footnotes:
        footnotes_height = max(footnotes_height, area.margin_height() - area.height + 0.001)
    usual(context, footnotes_height)
    context.reported_footnotes[:] = context.reported_footnotes[later:] + context.reported_footnotes[:later]


_columns = import_weasyprint().layout.column
_columns._report_footnotes = partial(_carry_notes_in_order, _columns._report_footnotes)


def work_around_faults(root: Element) -> None:
    """Change the tree in place, before it is laid out."""
    for element in root.iter():
        _move_spaces_inside(element)
        if element.tag == "ol" and element.get("start", "").isdecimal():
            _number_from_start(element)
        if not {"title", "back-title"}.isdisjoint(element.get("class", "").split()):
            _mark_accents(element)


def _move_spaces_inside(parent: Element) -> None:
    """WeasyPrint can end a line early before emphasis or a link, but not if the space before it is inside it."""
    previous = None
    for child in parent:
        before = (parent.text if previous is None else previous.tail) or ""
        if before.endswith(" ") and before[-2:-1].strip() and _is_emphasis_or_link(child):
            child.text = f" {child.text or ''}"
            if previous is None:
                parent.text = before[:-1]
            else:
                previous.tail = before[:-1]
        previous = child


def _is_emphasis_or_link(element: Element) -> bool:
    """Whether it is plain emphasis, or a link within the document. One with a class may have a box of its own."""
    is_inner_link = element.tag == "a" and element.get("href", "").startswith("#")
    return "class" not in element.attrib and (element.tag in ("strong", "em") or is_inner_link)


def _number_from_start(ordered_list: Element) -> None:
    """WeasyPrint would number every list from 1, and hang long numbers outside it."""
    start = int(ordered_list.attrib["start"])
    indent = 0.7 + 0.6 * len(str(start + 9))
    own_style = ordered_list.get("style", "")
    ordered_list.set("style", f"counter-reset:list-item {start - 1};padding-inline-start:{indent:.1f}em;{own_style}")


def _mark_accents(title: Element) -> None:
    """Add the class `accented`. Titles are set tight, and a line does not grow for accents above its capitals."""
    if any("\u0300" <= character <= "\u0314" for character in unicodedata.normalize("NFD", title.text or "")):
        title.set("class", f"{title.get('class')} accented")


def move_markers_past_floats(document: Any, root: Element) -> None:
    """Move each list marker to the start of its item's first line. WeasyPrint leaves it on top of a float beside it."""
    if root.find(".//*[@data-figure]") is None or root.find(".//li") is None:
        return
    for item in (box for page in document.pages for box in page._page_box.descendants()):
        if "list-item" not in item.style["display"] or item.style["text_align_all"] != "start":
            continue
        inside = list(item.descendants(placeholders=True))
        markers = (box for box in inside if box.element is item.element and box.element_tag == "li::marker")
        lines = (box for box in inside if type(box).__name__ == "LineBox" and box.element_tag in ("li", "p"))
        if (marker := next(markers, None)) and marker.is_absolutely_positioned() and (line := next(lines, None)):
            shift = line.position_x - item.content_box_x()
            marker.translate(dx=shift + line.width - item.width if item.style["direction"] == "rtl" else shift)


def block_level_width(usual: Any, box: Any, containing_block: Any, with_min_max: bool = True) -> None:
    """Wraps WeasyPrint's function of this name, which moves a right-to-left box with an `auto` margin twice."""
    left, has_auto_margin = box.position_x, "auto" in (box.margin_left, box.margin_right)
    usual(box, containing_block, with_min_max)
    if has_auto_margin and box.position_x > left:
        box.position_x = left


def keep_spelling(usual: Any) -> Any:
    """Wraps Pyphen's `iterate`, to skip breaks that respell a word, as in Hungarian. WeasyPrint would drop a letter."""
    return lambda dictionary, word: (parts for parts in usual(dictionary, word) if "".join(parts) == word)
