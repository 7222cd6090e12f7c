"""Finds bad breaks on laid-out pages: empty space, stranded headings, and blocks too wide for their place.

The HTML numbers its top-level blocks in `data-block`, and each finding names a block by that number.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from generator.pdf.typesetting.measuring import Page

_HEADINGS = frozenset({"h1", "h2", "h3", "h4", "h5", "h6", "thead"})
_TITLES = frozenset({"opener", "block-title"})
_SPARE_PIXELS = 1


@dataclass(frozen=True)
class Frame:
    """A page's text area, or a column that text runs on from.

    `fill` is the share of the page's height down to its last line. With `stranded`, that line is a heading.
    """

    blocks: tuple[int, ...]
    fill: float
    stranded: bool


@dataclass
class Survey:
    """What was found on some pages.

    `split_floats` are floated blocks that a page break cuts. `too_wide` are blocks that poke out of their container.
    `cramped` gives, for each chart with a label wider than its segment of a bar, how many times too wide it is.
    """

    frames: list[Frame] = field(default_factory=list)
    split_floats: set[int] = field(default_factory=set)
    too_wide: set[int] = field(default_factory=set)
    cramped: dict[int, float] = field(default_factory=dict)


def page_name(page: Page) -> str:
    """The name that the CSS `page` property gave a page."""
    return str(page.page._page_box.page_type.name)


def _classes(box: Any) -> list[str]:
    return [] if box.element is None else str(box.element.get("class", "")).split()


def _blocks(box: Any) -> Iterator[tuple[int, Any]]:
    """The numbered blocks in a box, each with its number."""
    if box.element is not None and (number := box.element.get("data-block")):
        yield int(number), box
    else:
        for child in getattr(box, "children", ()):
            yield from _blocks(child)


def _last_boxes(box: Any) -> Iterator[Any]:
    """A box, its last child, that child's last child, and so on down to the box that holds the last line."""
    while box is not None and type(box).__name__ != "LineBox":
        yield box
        shown = [child for child in getattr(box, "children", ()) if child.is_in_normal_flow() and child.height]
        box = shown[-1] if shown else None


def _lowest(box: Any) -> float:
    """How far down a box's content reaches. Its own height would mislead: a box cut by the page is stretched."""
    children = [child for child in getattr(box, "children", ()) if not child.is_absolutely_positioned()]
    if not children or box.style["height"] != "auto" or type(box).__name__ in ("LineBox", "TableRowBox"):
        return float(box.border_box_y() + box.border_height())
    return max(_lowest(child) for child in children if child is children[-1] or child.is_floated() or child.is_column)


def _frame(box: Any, page_box: Any) -> Frame:
    footnotes = sum(one.margin_height() for one in page_box.children if type(one).__name__ == "FootnoteAreaBox")
    stranded = any(one.element_tag in _HEADINGS or _TITLES.intersection(_classes(one)) for one in _last_boxes(box))
    share = (_lowest(box) - page_box.content_box_y() + footnotes) / page_box.height
    return Frame(tuple(dict.fromkeys(number for number, _ in _blocks(box))), share, stranded)


def fill(page: Page) -> float:
    """The share of a page's height that is used, down to its last line."""
    return _frame(page.page._page_box.children[0], page.page._page_box).fill


def _frames(page: Page, following: Page | None) -> list[Frame]:
    """A frame for each column, if columns run on to the `following` page. Otherwise one for the whole page."""
    page_box = page.page._page_box
    root = page_box.children[0]
    whole = _frame(root, page_box)
    flowing = next((box for box in _last_boxes(root) if "flowing" in _classes(box)), None)
    first = next(_blocks(following.page._page_box.children[0]), None) if following else None
    if flowing is None or first is None or not any(one is first[1].element for one in flowing.element):
        return [whole]
    return [_frame(column, page_box) for column in flowing.children if column.children] or [whole]


def _overrun(segment: Any) -> float:
    """The width of a bar segment's label, as a multiple of the room for it."""
    lines = (box for box in segment.children if type(box).__name__ == "LineBox")
    return float(max((line.width for line in lines), default=0) / max(segment.width - 1, 0.01))


def _poking(box: Any) -> Iterator[Any]:
    """The table elements in a box that are wider than what holds them."""
    for child in getattr(box, "children", ()):
        if child.is_table_wrapper and child.border_width() > box.width + _SPARE_PIXELS:
            yield child.element
        elif type(child).__name__ != "LineBox":
            yield from _poking(child)


def too_wide_blocks(page: Page) -> set[int]:
    """The numbers of the blocks with a table that would print over the next column or off the page."""
    root = page.page._page_box.children[0]
    tables = set(_poking(root))
    return {number for number, block in _blocks(root) if tables and not tables.isdisjoint(block.element.iter())}


def figures_on(page: Page) -> list[int]:
    """The `data-figure` of each figure on a page that has one."""
    elements = (box.element for box in page.page._page_box.descendants() if box.element is not None)
    return list(dict.fromkeys(int(number) for element in elements if (number := element.get("data-figure"))))


def survey(pages: Sequence[Page]) -> Survey:
    found = Survey()
    floats: set[int] = set()
    for page, following in zip(pages, [*pages[1:], None], strict=True):
        found.frames += _frames(page, following)
        found.too_wide |= too_wide_blocks(page)
        for number, block in _blocks(page.page._page_box.children[0]):
            if block.is_floated():
                found.split_floats |= floats & {number}
                floats.add(number)
            if block.element_tag == "p":
                continue
            for box in block.descendants():
                if box.element is None:
                    continue
                if box.element.get("id") in page.poking:
                    found.too_wide.add(number)
                elif type(box).__name__ == "BlockBox" and "segment" in _classes(box) and _overrun(box) > 1:
                    found.cramped[number] = max(found.cramped.get(number, 1), _overrun(box))
    return found
