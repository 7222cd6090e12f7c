"""Keeps an icon or a die face on one line with the word, number or punctuation that touches it.

Browsers and WeasyPrint may break a line on either side of any picture, even where there is no space.
"""

import re
from dataclasses import replace

from generator.model.text import DieFace, Element, Footnote, Icon, Image, Node, Nodes, is_inline, walk

_NO_BREAKS = (("style", "white-space:nowrap"),)
# A longer run is left free to break, since it might not fit a narrow box. An icon counts as two letters.
_MOST_LETTERS = 18
# In scripts that have no spaces between words, each character counts as a word.
_WORD = re.compile(r"[^ \t\n\u0e00-\u109f\u2e80-\U0010ffff]+|[^ \t\n]")
_DIVISIBLE = ("em", "strong", "s", "mark")


def is_joined(node: Node | str) -> bool:
    """Whether the node is a run that `with_icons_joined` made."""
    return isinstance(node, Element) and node.attributes == _NO_BREAKS


def with_icons_joined(nodes: Nodes) -> Nodes:
    """Wrap each icon and the words that touch it in a span that cannot be broken. Icons in a row can still wrap."""
    if not any(map(_is_picture, walk(nodes))):
        return nodes
    found: list[Node | str] = []
    for node in nodes:
        if isinstance(node, Node) and node.children and not (_is_picture(node) or is_joined(node)):
            node = replace(node, children=with_icons_joined(node.children))
        before, left = _end_word(found[-1], is_last=True) if found else ((), ())
        after, right = _end_word(node, is_last=False)
        is_one_picture = left and right and _ends_in_picture(left[0], -1) != _ends_in_picture(right[0], 0)
        if is_one_picture and _length((*left, *right)) <= _MOST_LETTERS:
            parts = (part for one in (*left, *right) for part in _unwrapped(one))
            found[-1:] = (*before, Element(tuple(parts), tag="span", attributes=_NO_BREAKS), *after)
        else:
            found.append(node)
    return tuple(found)


def _unwrapped(node: Node | str) -> Nodes:
    return node.children if isinstance(node, Node) and is_joined(node) else (node,)


def _is_picture(node: Node | str) -> bool:
    return isinstance(node, Icon | DieFace) or (isinstance(node, Image) and node.is_icon)


def _ends_in_picture(node: Node | str, end: int) -> bool:
    """Whether the first (0) or last (-1) thing in the node is a picture."""
    if isinstance(node, str) or _is_picture(node) or not node.children:
        return _is_picture(node)
    return _ends_in_picture(node.children[end], end)


def _length(nodes: Nodes) -> int:
    return sum(len(node) if isinstance(node, str) else 2 * _is_picture(node) for node in walk(nodes))


def _end_word(node: Node | str, is_last: bool) -> tuple[Nodes, Nodes]:
    """Divide a node into the rest of it, and its first or last word. There is no word if it ends in a space."""
    if isinstance(node, str):
        if not (word := _WORD.match(node[::-1] if is_last else node)):
            return (node,), ()
        cut = len(node) - word.end() if is_last else word.end()
        rest, letters = (node[:cut], node[cut:]) if is_last else (node[cut:], node[:cut])
        return (rest,) if rest else (), (letters,)
    if isinstance(node, Element) and node.tag in _DIVISIBLE and node.children:
        others = node.children[:-1] if is_last else node.children[1:]
        inner, found = _end_word(node.children[-1 if is_last else 0], is_last)
        kept = (*others, *inner) if is_last else (*inner, *others)
        return (replace(node, children=kept),) if kept else (), (replace(node, children=found),) if found else ()
    is_word = _is_picture(node) or (is_inline(node) and node.children and not isinstance(node, Footnote))
    return ((), (node,)) if is_word else ((node,), ())
