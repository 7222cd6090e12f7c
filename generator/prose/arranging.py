"""What is settled between neighbours: paired tags, a block and its settings, a picture and its caption."""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from itertools import groupby
from typing import Any

from generator.diagnostics import suggest
from generator.model.text import Element, Figure, Heading, Node, Nodes, Sidebar, is_inline
from generator.prose.marks import Anchor, Fence, ImagePath, Mistake, Settings, Tag, WebLink

PLACES = ("left", "right", "wide", "page", "bleed")
_SYNONYMS = {"span": "wide", "full-width": "wide", "full-page": "page"} | {
    f"{verb}{side}": side for verb in ("float-", "align-", "align") for side in ("left", "right")
}
# Jekyll's themes make a sidebar of a paragraph with one of these classes.
_SIDEBAR_CLASS = re.compile(r"\.(note|tip|important|warning|caution|example|highlight)(?:-title)?")
_PIXELS_ACROSS = 700
_MOST_TAGS_OPEN = 6
# A heading of this level or lower, in a wide block, names its table and starts no section.
_CAPTION_LEVEL = 5
_LINE_END = Element(tag="br")


def joined(nodes: Iterable[Node | str]) -> Nodes:
    """With neighbouring strings made one."""
    kept: list[Node | str] = []
    for node in nodes:
        if isinstance(node, str) and kept and isinstance(kept[-1], str):
            kept[-1] += node
        elif node:
            kept.append(node)
    return tuple(kept)


def inline(nodes: Nodes) -> Nodes:
    """Pairs HTML tags into elements, leaving an unpaired one as text, and applies settings to the picture before."""
    levels: list[list[Any]] = [[]]
    for node in nodes:
        level = levels[-1]
        if isinstance(node, Tag):
            if node.typed[1] != "/" and len(levels) <= _MOST_TAGS_OPEN:
                levels.append([node])
            elif node.typed[1] == "/" and len(levels) > 1 and level[0].tag == node.tag:
                levels.pop()
                levels[-1] += _paired(level[0], joined(level[1:]))
            else:
                level.append(node.typed)
        elif isinstance(node, Settings):
            if level[1:] and isinstance(level[-1], str) and level[-1].isspace():
                level.pop()
            if level and isinstance(last := level[-1], ImagePath):
                level[-1] = replace(last, words=last.words + node.words, children=node.children or last.children)
                level += _faults(node)
            elif node.children or any(word[0] not in ".#" for word in node.words):
                hint = "Put it right after a picture, or on a line of its own under a block."
                level += node.typed, _warning(node, "this places nothing, so it prints as typed", hint)
            else:
                level += _anchors(node)
        else:
            level.append(node)
    return _with_lines_ended(joined(one.typed if isinstance(one, Tag) else one for level in levels for one in level))


def _paired(opening: Tag, children: Nodes) -> Nodes:
    match opening.tag:
        case "a" if opening.url:
            at: dict[str, Any] = {"typed": opening.url, "line": opening.line, "locate": opening.locate}
            return (WebLink(children, **at, url=opening.url),)
        case "a" | "words":
            return children
        case "line":
            return _LINE_END, *children, _LINE_END
        case "item":
            return _LINE_END, "• ", *children, _LINE_END
    return (Element(children, tag=opening.tag),) if children else ()


def _with_lines_ended(nodes: Nodes) -> Nodes:
    """Leaves one line break wherever block tags in a line, such as a list in a cell, have words on both sides."""
    if not any(node is _LINE_END for node in nodes):
        return nodes
    lines = (tuple(run) for is_end, run in groupby(nodes, lambda node: node is _LINE_END) if not is_end)
    return joined(node for line in lines if not all(map(_is_blank, line)) for node in (Element(tag="br"), *line))[1:]


def as_bold_line(node: Node | str) -> Node | str:
    """A heading as a paragraph in bold, which stays out of the contents. Any other node is returned as it is."""
    return Element((Element(node.children, tag="strong"),), tag="p") if isinstance(node, Heading) else node


def boxed(nodes: Nodes, tag: str, classes: Collection[str]) -> Nodes:
    """What a `<div>` or the like leaves of its blocks. Those of a plain one stay in the chapter's own outline."""
    has_sections = any(isinstance(node, Heading) and node.level < _CAPTION_LEVEL for node in nodes)
    if tag or "artist" in classes or ("wide" in classes and not has_sections):
        nodes = tuple(map(as_bold_line, nodes))
    if "center" in classes:
        nodes = tuple(
            replace(node, attributes=(("style", "text-align:center"),))
            if isinstance(node, Element) and node.tag == "p"
            else node
            for node in nodes
        )
    if tag and nodes:
        nodes = (Element(nodes, tag=tag),)
    return (Figure(nodes, place="wide"),) if "wide" in classes and nodes and not has_sections else nodes


def brew_stats(nodes: Nodes) -> Nodes:
    """A brew's stat block, with its facts as lines, and without the rules round its table, which has its own."""
    tags = ["", *(getattr(node, "tag", "") for node in nodes), ""]
    kept = (node for n, node in enumerate(nodes) if tags[n + 1] != "column-break" or "table" not in tags[n : n + 3])
    return tuple(map(_as_lines, kept))


def _as_lines(node: Node | str) -> Node | str:
    """A list whose items all start in bold, as the lines of one paragraph. A legacy brew lists its facts so."""
    if isinstance(node, Element) and node.tag == "ul":
        items = [item.children for item in node.children if isinstance(item, Element)]
        if all(item and getattr(item[0], "tag", "") == "strong" and all(map(is_inline, item)) for item in items):
            return Element(joined(one for item in items for one in (Element(tag="br"), *item))[1:], tag="p")
    return node


def paragraph(nodes: Nodes, is_bare: bool) -> Nodes:
    """A paragraph's nodes. A picture with a placement, or alone with a caption, becomes a figure before it."""
    shown = [node for node in nodes if not _is_blank(node)]
    if not any(isinstance(node, ImagePath) for node in shown):
        return nodes if is_bare or not shown else (Element(nodes, tag="p"),)
    figures: list[Figure] = []
    rest: list[Node | str] = []
    for node in nodes:
        if not isinstance(node, ImagePath) or node.is_icon:
            rest.append(node)
            continue
        place = _placed(node.words)
        if "place" in place or (len(shown) == 1 and (node.children or place)):
            figures.append(_captioned(Figure((replace(node, children=()),), **place), node.children))
        else:
            rest.append(node)
    if is_bare or all(map(_is_blank, rest)):
        return *figures, *joined(node for node in rest if is_bare or isinstance(node, Anchor | Mistake))
    return *figures, Element(joined(rest), tag="p")


def _is_blank(node: Node | str) -> bool:
    if isinstance(node, Mistake):
        return not node.children
    return isinstance(node, Anchor) or (isinstance(node, str) and not node.strip(" \n"))


def blocks(nodes: Nodes) -> Nodes:
    """Applies each line of settings to the block above it, or to the one that it leads."""
    kept: list[Node | str] = []
    waiting: list[Settings] = []
    for node in nodes:
        if isinstance(node, Settings):
            is_under_heading = kept and isinstance(kept[-1], Heading) and "place" in _placed(node.words)
            if node.leads or is_under_heading or not kept:
                waiting.append(node)
            else:
                kept += _applied(node, kept.pop())
        else:
            kept.append(node)
            while waiting and kept:
                kept += _applied(waiting.pop(), kept.pop())
    return tuple(kept)


def _applied(settings: Settings, block: Node | str) -> Iterator[Node | str]:
    """Yields the block with its settings applied. It comes last, so that a further line of settings finds it."""
    yield from _faults(settings)
    if isinstance(block, Heading):
        yield replace(block, children=(*block.children, *_anchors(settings)))
        return
    yield from _anchors(settings)
    if "toc" in settings.words:
        # Jekyll puts the contents in place of a list of one item. The book and the site have their own.
        if not (isinstance(block, Element) and block.tag in ("ul", "ol") and len(block.children) == 1):
            yield block
        return
    kind = next((found[1] for word in settings.words if (found := _SIDEBAR_CLASS.fullmatch(word))), "")
    if kind and isinstance(block, Element) and block.tag in ("p", "blockquote"):
        block = Sidebar(block.children if block.tag == "blockquote" else (block,), kind=kind)
    place = _placed(settings.words)
    if (
        isinstance(block, str)
        or not (place or settings.children)
        or (is_inline(block) and not isinstance(block, Fence))
    ):
        yield block
        return
    match block:
        case Element(tag="p", children=(ImagePath(),)):
            block = Figure(block.children)
    yield _captioned(replace(block if isinstance(block, Figure) else Figure((block,)), **place), settings.children)


def _captioned(figure: Figure, caption: Nodes) -> Figure:
    return replace(figure, children=(*figure.content, Element(caption, tag="caption"))) if caption else figure


def _placed(words: Iterable[str]) -> dict[str, Any]:
    """A figure's `place` and `share`, as far as the words give them."""
    found: dict[str, Any] = {}
    for typed in words:
        word = typed.lower().lstrip(".")
        if (place := _SYNONYMS.get(word, word)) in PLACES:
            found["place"] = place
        elif size := re.fullmatch(r"([1-9]\d{0,3})(%|x\d+)?", word):
            found["share"] = min(1, max(0.05, int(size[1]) / (100 if size[2] == "%" else _PIXELS_ACROSS)))
    return found


def is_placing(word: str) -> bool:
    return bool(_placed((word,)))


def _anchors(settings: Settings) -> list[Anchor]:
    return [Anchor(typed=word, line=settings.line, name=word[1:]) for word in settings.words if word[0] == "#"]


def _faults(settings: Settings) -> list[Mistake]:
    unknown = (word for word in settings.words if word[0] not in ".#" and word != "toc" and not is_placing(word))
    return [_warning(settings, f"`{word}` is not a place on the page", suggest(word, PLACES)) for word in unknown]


def _warning(settings: Settings, message: str, hint: str) -> Mistake:
    return Mistake(typed=settings.typed, line=settings.line, message=message, hint=hint, is_error=False)
