"""Turns typed quotes, `--` and `...` into a language's own marks."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from generator.model.languages import quotation_marks
from generator.model.text import Element, Node, Nodes, is_inline
from generator.prose.marks import Note, Verbatim

# Stands for code, an icon or a look-up, which count as a word beside a quote.
_OBJECT = "\ufffc"
_TYPED = re.compile(r"""["']|--|\.\.\.""")
_MARK = re.compile(
    # Addresses, markup that is left as text, heights, and dice with signs are matched only to be passed over.
    r"""(?P<kept>(?:\bhttps?://|\bwww\.)[^\s"]*[^\s"'.,]|(?<![\w.'-])\w[\w.'-]{0,60}@[\w.-]+\w"""
    r"""|</?\w[^<>\n]{0,300}=[^<>\n]{0,300}>|\{[^{}\n]{1,300}\}|(?<=\w)="[^"\n]{0,300}"|\d' ?\d{1,2}(?:"|'')"""
    r"""|\b\d*[dD](?:\d+|F)-{2,}(?![^\W\d])|\+[-+]+|-+\+[-+]*)"""
    r"""|(?P<dash>(?<![-<!|])(?:---|(?<=\S)--|--(?![^\W\d]))(?![->|]))|(?P<dots>(?<!\.)\.\.\.(?![./]))|["'\n]"""
)
_SINGLE_CLOSE = re.compile(r"[^\n]{0,500}?\S'(?!\w)")
_SHORTENED = re.compile(r"(?:\d\ds|tis|twas|em|til|n)\b", re.IGNORECASE)
_BEFORE_OPENING = "([{-–—/\"'“‘„«¿¡"


def with_typography(nodes: Nodes, language: str) -> Nodes:
    """Quotes are paired across emphasis and links, and never across paragraphs."""
    text = "".join(_pieces(nodes))
    if not _TYPED.search(text):
        return nodes
    return _rebuilt(nodes, iter(_characters(text, language)))


def _is_opaque(node: Node) -> bool:
    return isinstance(node, Verbatim) or (isinstance(node, Element) and node.tag in ("code", "pre"))


def _edge(node: Node) -> str:
    """What stands on each side of a node's words."""
    if isinstance(node, Element) and node.tag == "br":
        return " "
    if not is_inline(node):
        return "\n"
    return _OBJECT if _is_opaque(node) or not node.children else ""


def _pieces(nodes: Nodes) -> Iterator[str]:
    """The text to read for quotes. A footnote is left out, since its words are read when it is resolved."""
    for node in nodes:
        if isinstance(node, str):
            yield node
        elif not isinstance(node, Note):
            yield _edge(node)
            yield from () if _is_opaque(node) else _pieces(node.children)
            yield _edge(node)


def _rebuilt(nodes: Nodes, characters: Iterator[str]) -> Nodes:
    """The nodes with their text taken from `characters`, which has an item for each character of `_pieces`."""

    def take(count: int) -> str:
        return "".join(islice(characters, count))

    rebuilt: list[Node | str] = []
    for node in nodes:
        if isinstance(node, str):
            node = take(len(node))
        elif not isinstance(node, Note):
            take(len(_edge(node)))
            if node.children and not _is_opaque(node):
                node = replace(node, children=_rebuilt(node.children, characters))
            take(len(_edge(node)))
        rebuilt.append(node)
    return tuple(rebuilt)


def _characters(text: str, language: str) -> list[str]:
    """What each character of the text becomes."""
    characters, opened = list(text), set[str]()
    for found in _MARK.finditer(text):
        start, end = found.span()
        if found["dash"] or found["dots"]:
            characters[start:end] = [{"--": "–", "---": "—", "...": "…"}[found[0]], *[""] * (end - start - 1)]
        elif found[0] == "\n":
            opened.clear()
        elif not found["kept"]:
            characters[start] = _quote(text, start, opened, language)
    return characters


def _quote(text: str, at: int, opened: set[str], language: str) -> str:
    """The mark for the quote at a position. `opened` has the quotes that are open, and is kept up to date."""
    typed, before, after = text[at], text[at - 1 : at] or " ", text[at + 1 : at + 2] or " "
    opening, closing = quotation_marks(language)[typed == "'"]
    is_unspaced = any(unicodedata.east_asian_width(one) in "WF" for one in (before, after))
    may_open = not after.isspace() and (before.isspace() or before in _BEFORE_OPENING or is_unspaced)
    if typed == "'" and not (may_open or before.isspace()) and after.isalpha():
        return "’"
    if typed in opened and not before.isspace():
        opened.remove(typed)
        return closing
    if before.isdigit() or before in "¼½¾":
        return typed  # Feet or inches.
    if may_open and typed == "'" and (_SHORTENED.match(text, at + 1) or not _SINGLE_CLOSE.match(text, at + 1)):
        return "’"
    if may_open:
        opened.add(typed)
        return opening
    if before.isspace() or after.isalnum():
        return typed
    return "’" if typed == "'" else closing
