"""Shares sections of prose among columns, with none split. WeasyPrint's own columns ignore `break-inside: avoid`."""

from collections.abc import Sequence
from itertools import count, pairwise

from generator.model.text import Element, Heading, Node, Nodes
from generator.outputs import typesetting
from generator.outputs.handouts.bands import bands
from generator.outputs.handouts.markup import HandoutHtml

# Sections are measured at one size of type, since they grow much alike.
_TYPE_SIZE = 11


def in_whole_sections(nodes: Nodes, html: HandoutHtml) -> Nodes:
    """The prose with column breaks put in before headings. Text with too few headings for that is left to flow."""
    divided: list[Node | str] = []
    for band in bands(nodes, html.columns):
        sections = _sections(band.columns[0])
        if not band.flowing or len(sections) < html.columns:
            divided += band.columns[0]
            continue
        starts = _column_starts(_heights(sections, html), html.columns)
        for number, section in enumerate(sections):
            divided += (Element(tag="column-break"), *section) if number in starts else section
    return tuple(divided)


def _sections(nodes: Nodes) -> list[Nodes]:
    """Split the nodes before each heading, unless it follows another."""
    is_heading = [isinstance(node, Heading) for node in nodes]
    starts = [n for n in range(len(nodes)) if not n or (is_heading[n] and not is_heading[n - 1])]
    return [nodes[start:end] for start, end in pairwise([*starts, len(nodes)])]


def _heights(sections: Sequence[Nodes], html: HandoutHtml) -> list[float]:
    rendered = [html.column(section, html.columns, _TYPE_SIZE) for section in sections]
    view = {"sections": rendered, "width": html.column_width(html.columns), "type_size": _TYPE_SIZE}
    pages = typesetting.lay_out(html.document("print/sections.html", **view), html.resources)
    boxes = {name: box for page in pages for name, box in page.boxes.items()}
    return [boxes[f"section-{number}"].height for number in range(len(sections))]


def _column_starts(heights: Sequence[float], columns: int) -> list[int]:
    """The section that starts each column after the first, such that the tallest column is as short as it can be."""

    def starts_within(limit: float) -> list[int]:
        starts: list[int] = []
        filled = 0.0
        for number, height in enumerate(heights):
            # A column also ends when there is only one section left for each of the others.
            if number and (filled + height > limit or len(heights) - number < columns - len(starts)):
                starts.append(number)
                filled = 0
            filled += height
        return starts

    limits = count(max(*heights, sum(heights) / columns))
    return next(starts for starts in map(starts_within, limits) if len(starts) < columns)
