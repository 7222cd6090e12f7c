"""Where the site shows footnotes' marks, and which of them a style sheet cannot count."""

from dataclasses import replace

from generator.model.text import CITED_AGAIN, HEADING_NOTES, Element, Footnote, Heading, Node, Nodes, walk


def with_notes_in_headings(nodes: Nodes) -> Nodes:
    """Move each heading's footnotes back into it, from the paragraph that follows."""
    found: list[Node | str] = []
    for node in nodes:
        heading = found[-1] if found else None
        if isinstance(heading, Heading) and isinstance(node, Element) and node.children:
            first, *rest = node.children
            if is_heading_notes(first):
                found[-1] = replace(heading, children=(*heading.children, first))
                found += [replace(node, children=tuple(rest))] if rest else []
                continue
        found.append(node)
    return tuple(found)


def is_heading_notes(node: Node | str) -> bool:
    return isinstance(node, Element) and ("class", HEADING_NOTES) in node.attributes


def needs_own_numbers(nodes: Nodes) -> bool:
    """Whether a footnote is cited again or lies inside another, so that counting the visible marks would be wrong."""
    return any(
        (isinstance(node, Element) and ("class", CITED_AGAIN) in node.attributes)
        or (isinstance(node, Footnote) and any(isinstance(one, Footnote) for one in walk(node.children)))
        for node in walk(nodes)
    )
