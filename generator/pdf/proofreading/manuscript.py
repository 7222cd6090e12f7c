"""The words that the HTML of some pages holds."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from generator.pdf.typesetting.measuring import Page

_NO_LETTER = re.compile(r"[\W_]+")
# The text in these is no part of the page: it belongs to a form field, a drawing or the browser.
_NOT_TYPESET = frozenset({"head", "style", "script", "textarea", "select", "object", "{http://www.w3.org/2000/svg}svg"})
_SIDE_BY_SIDE = frozenset({"flex", "grid"})
_REPEATED_ROWS = (("table-header-group",), ("table-footer-group",))


def letters(text: str) -> str:
    """Text reduced to bare capitals and digits, so that hyphenation, spacing, ligatures and case do not change it."""
    return _NO_LETTER.sub("", unicodedata.normalize("NFKD", text).casefold().upper())


def list_number(number: int) -> str:
    """What stands for a list's number among `letters`."""
    return f"#{number}#"


class Piece(NamedTuple):
    """Text that an element holds directly."""

    text: str
    element: Any


class Flow:
    """Text that is read as one run: the document's own, or that of a cell, a float or a note.

    One that `repeats`, as a table's head does, may be printed on any number of pages.
    """

    def __init__(self, repeats: bool) -> None:
        self.repeats = repeats
        self.pieces: list[Piece] = []


class Manuscript:
    """The HTML of some pages of one document. What belongs to its other pages is left out.

    `written` has the `letters` of all of it, with list numbers and `alt` texts.
    `flows` has the text that CSS does not hide, and
    `flow_of` says which of them each element's text is in. `numbers` has the number of each list item that shows one.
    """

    def __init__(self, pages: Sequence[Page]) -> None:
        document = pages[0].document
        self._style_for = document._html.style_for
        kept = {id(one.page) for one in pages}
        self._elsewhere: set[Any] = set()
        if others := [page for page in document.pages if id(page) not in kept]:
            here = {element for one in pages for element in _elements(one.page._page_box)}
            self._elsewhere = {element for page in others for element in _elements(page._page_box, here)} - here
        self.flows: list[Flow] = [Flow(repeats=False)]
        self.flow_of: dict[Any, Flow] = {}
        self.numbers: dict[Any, int] = {}
        self._written: list[str] = []
        self._read(document._html.etree_element, self.flows[0], is_item=False)
        self.written = "".join(self._written)

    def _read(self, element: Any, flow: Flow | None, is_item: bool) -> None:
        """Add an element's text to `flow`, which is None inside something hidden. An item is one of a flex or grid."""
        style = self._style_for(element)
        if _is_hidden(style):
            flow = None
        elif flow and (is_item or _is_apart(style)):
            repeats = flow.repeats or style["display"] in _REPEATED_ROWS or style["position"] == "fixed"
            self.flows.append(flow := Flow(repeats))
        shown = flow if style["visibility"] == "visible" and style["font_size"] else None
        if shown:
            self.flow_of[element] = shown
        self._add(element.get("alt"), element, None)
        self._add(element.text, element, shown)
        number = int(start) if (start := element.get("start", "")).isdecimal() else 1
        has_items = not _SIDE_BY_SIDE.isdisjoint(style["display"])
        for child in element:
            if isinstance(child.tag, str) and child.tag not in _NOT_TYPESET and child not in self._elsewhere:
                if element.tag == "ol" and child.tag == "li":
                    self._number(child, number, is_shown=flow is not None)
                    number += 1
                self._read(child, flow, has_items)
            self._add(child.tail, element, shown)

    def _add(self, text: str | None, element: Any, flow: Flow | None) -> None:
        if text and not text.isspace():
            self._written.append(letters(text))
            if flow:
                flow.pieces.append(Piece(text, element))

    def _number(self, item: Any, number: int, is_shown: bool) -> None:
        self._written.append(list_number(number))
        style, marker = self._style_for(item), self._style_for(item, "marker")
        is_plain = "list-item" in style["display"] and style["list_style_type"] == "decimal"
        is_own = marker and (marker["content"] not in ("normal", "inhibit") or _is_hidden(marker))
        if is_shown and is_plain and not is_own and style["visibility"] == "visible":
            self.numbers[item] = number


def _elements(box: Any, within: set[Any] | None = None) -> Iterator[Any]:
    """The element of a box and of each box in it. Given `within`, it does not look inside any other element."""
    for child in getattr(box, "children", ()):
        yield child.element
        if within is None or child.element in within:
            yield from _elements(child, within)


def _is_hidden(style: Any) -> bool:
    """Whether CSS takes an element out of the text, moves it to the margins, or cuts it short on purpose."""
    is_cut = style["max_lines"] != "none" or style["continue"] == "discard"
    return bool(style["display"] == ("none",) or style["position"][0] == "running()" or is_cut)


def _is_apart(style: Any) -> bool:
    """Whether an element's text may be printed before or after the text round it."""
    is_moved = style["float"] != "none" or style["position"] not in ("static", "relative")
    return bool(is_moved or style["display"] in (("table-cell",), ("table-caption",), *_REPEATED_ROWS))
