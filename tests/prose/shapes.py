"""A tree of prose in brief, for comparing in tests."""

from generator.model.text import Element, Figure, Heading, Sidebar
from generator.prose.marks import Anchor, ImagePath, Note


def shape(nodes):
    """The tree in brief, as `p(a strong(b))`."""

    def name(node):
        match node:
            case Element():
                return node.tag + "".join(f"[{key}={value}]" for key, value in node.attributes)
            case Sidebar():
                return f"sidebar[{node.kind}]"
            case Figure():
                return f"figure[{node.place}{node.share or ''}]"
            case ImagePath():
                return f"img[{node.path}|{node.alt}]"
        return {Heading: "h", Note: "note"}.get(type(node), type(node).__name__)

    return "".join(
        node if isinstance(node, str) else f"{name(node)}({shape(node.children)})"
        for node in nodes
        if not isinstance(node, Anchor)
    )
