"""Most text is words with some bold or italics. Recognising that is ten times quicker than parsing it.

Whatever this accepts, the parser would read in just the same way.
"""

import re

from generator.model.text import Element, Node, Nodes

_WORDS = r"(?:[^\x00-\x1f*_`\[\]<&\\~{:]++|:(?![a-z0-9]))"
_JUST_WORDS = re.compile(f"{_WORDS}*+")
# Each mark has a space (or the end) on its outer side and none on its inner side, so it can only open or only close.
_MARKED = re.compile(rf"(?<![^ (])(\*\*?)(?=[^\W_]|[+−])({_WORDS}++)(?<!\s)\1(?=\Z|[ .,;:!?)])")
_STARTS_A_PARAGRAPH = re.compile(r"[^\W\d_]|[“‘\"'(¡¿]|\*\*?[^\W_]|\*\*[+−]")


def inline(text: str) -> Nodes | None:
    """One line of inline Markdown, or None if it needs the parser."""
    parts = _MARKED.split(text) if "*" in text else [text]
    if not all(map(_JUST_WORDS.fullmatch, parts[::3])):
        return None
    nodes: list[Node | str] = [parts[0]]
    for mark, inner, after in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
        nodes += Element((inner,), tag="em" if mark == "*" else "strong"), after
    return tuple(filter(None, nodes))


def paragraph(text: str) -> Nodes | None:
    """A whole text that is one such line, or None."""
    if _STARTS_A_PARAGRAPH.match(text) and not text[-1].isspace() and (nodes := inline(text)):
        return (Element(nodes, tag="p"),)
    return None
