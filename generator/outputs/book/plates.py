"""Plates: figures with a page to themselves.

A page break where a plate is written would leave a hole. So only a mark is left there; the plate is laid out at the end
of its section, and its page is then moved to follow the mark's page. A plate that is all there is under a heading stays
in its place, with the heading on its page, so that the contents are right and in order.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from generator.model.text import Element, Figure, Heading, Node
from generator.pdf.typesetting.footnotes import carries_a_note
from generator.pdf.typesetting.measuring import Page
from generator.pdf.typesetting.survey import page_name

MARK, PLATE = "plate-mark-", "plate-"


def is_plate(node: Node | str) -> bool:
    return isinstance(node, Figure) and node.place in ("page", "bleed")


@dataclass(frozen=True)
class Headed:
    """A plate with no text between it and the headings before and after. The first in a row takes the `headings`."""

    headings: tuple[Heading, ...]
    figure: Figure


def with_headed_plates(nodes: Iterable[Node | str]) -> list[Node | str | Headed]:
    """The blocks, with each plate that stands alone under a heading replaced by a `Headed`."""
    blocks = [node for node in nodes if not isinstance(node, str) or node.strip()]
    found: list[Node | str | Headed] = []
    for at, node in enumerate(blocks):
        if isinstance(node, Figure) and is_plate(node) and found and isinstance(found[-1], Heading | Headed):
            after = next((one for one in blocks[at:] if not is_plate(one)), None)
            if after is None or isinstance(after, Heading) or after == Element(tag="page-break"):
                headings: list[Heading] = []
                while found and isinstance(last := found[-1], Heading):
                    headings.insert(0, last)
                    found.pop()
                found.append(Headed(tuple(headings), node))
                continue
        found.append(node)
    return found


def in_reading_order(pages: Sequence[Page], count: int) -> list[Page]:
    """Move each of the `count` plates' pages to follow its mark. A plate that ran over takes its extra pages along."""
    marks = {n: index for index, page in enumerate(pages) for n in range(count) if f"{MARK}{n}" in page.boxes}
    plates = [n for n, page in enumerate(pages) if any(f"{PLATE}{one}" in page.boxes for one in marks)]
    for number, index in marks.items():
        # No plate comes between a footnote's mark and the next page, which has its note.
        while index + 1 < len(pages) and not {index, index + 1} & set(plates) and carries_a_note(pages[index]):
            index += 1
        marks[number] = index
    after: list[int] = []
    for index, page in enumerate(pages):
        own = [marks[n] for n in marks if f"{PLATE}{n}" in page.boxes]
        after.append(own[0] if own else after[-1] if page_name(page) == "plate" else index)
    return [pages[index] for index in sorted(range(len(pages)), key=after.__getitem__)]
