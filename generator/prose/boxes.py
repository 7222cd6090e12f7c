"""Blocks that hold other blocks, as HTML, the Homebrewery and MkDocs write them. Each is read by its class names."""

import re
import textwrap
from collections.abc import Collection

from markdown_it.rules_block import StateBlock
from markdown_it.token import Token

from generator.prose.gm_marks import sidebar_kind

# How many boxes may stand inside one another. A deeper one stays text.
DEEPEST = 12
_SIDEBARS = {"monster": "stats", "statblock": "stats"} | {
    kind: kind for kind in ("note", "tip", "important", "warning", "caution", "example")
}
_QUOTES = frozenset({"descriptive", "quote", "blockquote", "readaloud", "read-aloud"})
_ADMONITION = re.compile(r'(?:!!!|\?\?\?\+?) ?([^\W\d][\w-]{0,40})(?: +[\w-]{1,40}){0,5}(?: +"(.{0,300})")? *$')
_COLON_FENCE = re.compile(r"(:{3,9}) *([^\W\d][\w-]{0,40})(?:\[(.{0,300})\]| +(.{0,300}))? *$")
_LONGEST_COLON_FENCE = 300


def line_text(state: StateBlock, line: int) -> str:
    """A line without its indent, and without the marks of any list or quote that it is in."""
    return state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]].rstrip()


def parse_blocks(state: StateBlock, text: str, line: int) -> list[Token]:
    """The tokens of some Markdown that starts at `line`."""
    tokens: list[Token] = []
    inner = StateBlock(textwrap.dedent(text), state.md, state.env, tokens)
    inner.level = state.level
    state.md.block.tokenize(inner, 0, inner.lineMax)
    for token in tokens:
        token.map = token.map and [number + line for number in token.map]
    return tokens


def push_words(state: StateBlock, tag: str, text: str, line: int, **attributes: str) -> None:
    """An element that holds one line of Markdown."""
    state.push(f"{tag}_open", tag, 1).attrs = dict(attributes)
    words = state.push("inline", "", 0)
    words.content, words.map, words.children = text, [line, line + 1], []
    state.push(f"{tag}_close", tag, -1)


def push_nothing(state: StateBlock, line: int, end: int) -> None:
    """Lines that print nothing. They still get a token, so that a GM block that they cut short is noticed."""
    state.push("nothing", "", 0).map = [line, end]


def push_sidebar(state: StateBlock, kind: str, title: str, inner: str, lines: tuple[int, int], skip: int = 0) -> None:
    """A sidebar from the first of `lines` up to the second. `inner` starts `skip` lines below the first."""
    opened = state.push("blockquote_open", "blockquote", 1)
    opened.map, opened.meta = list(lines), {"sidebar": kind}
    if title:
        push_words(state, "title", title, lines[0])
    tokens = parse_blocks(state, inner, lines[0] + skip)
    if not title and kind != "details":
        title_sidebar(opened, tokens)
    state.tokens += tokens
    state.push("blockquote_close", "blockquote", -1)


def title_sidebar(opened: Token, inside: list[Token]) -> None:
    """Makes a sidebar's first heading its title, which may show that the sidebar is the GM's."""
    if inside and inside[0].type == "heading_open":
        for token, edge in ((inside[0], "open"), (inside[2], "close")):
            token.type, token.tag = f"title_{edge}", "title"
        opened.meta["sidebar"] = sidebar_kind(opened.meta["sidebar"], inside[1].content)


def push_box(state: StateBlock, classes: Collection[str], inner: str, lines: tuple[int, int], skip: int = 0) -> None:
    """A sidebar, a quote or a wide block if one of `classes` asks for it. Otherwise, just the blocks inside."""
    kind = next((_SIDEBARS[name] for name in classes if name in _SIDEBARS), "")
    opened = state.push("box_open", "blockquote" if not kind and _QUOTES & set(classes) else "", 1)
    opened.map, opened.meta = list(lines), {"classes": classes}
    if kind:
        push_sidebar(state, kind, "", inner, lines, skip)
    else:
        state.tokens += parse_blocks(state, inner, lines[0] + skip)
    state.push("box_close", opened.tag, -1)


def admonition_rule(state: StateBlock, line: int, end_line: int, silent: bool) -> bool:
    """MkDocs' `!!! warning "A title"`, with the indented lines under it."""
    if state.is_code_block(line) or not (found := _ADMONITION.match(line_text(state, line))):
        return False
    end, indent = line + 1, state.sCount[line] + 2
    for number in range(line + 1, end_line):
        if not state.isEmpty(number):
            if state.sCount[number] < indent:
                break
            end = number + 1
    if end == line + 1 and not found[2]:
        return False
    if not silent:
        inner = state.getLines(line + 1, end, state.blkIndent, False)
        push_sidebar(state, found[1].lower(), found[2] or "", inner, (line, end), skip=1)
        state.line = end
    return True


def colon_fence_rule(state: StateBlock, line: int, end_line: int, silent: bool) -> bool:
    """`:::tip A title`, down to a line of as many colons, as Docusaurus and Pandoc write it."""
    if state.is_code_block(line) or not (found := _COLON_FENCE.match(line_text(state, line))):
        return False
    below = range(line + 1, min(end_line, line + _LONGEST_COLON_FENCE))
    if (last := next((number for number in below if line_text(state, number) == found[1]), None)) is None:
        return False
    if not silent:
        inner = state.getLines(line + 1, last, state.blkIndent, False)
        push_sidebar(state, found[2].lower(), found[3] or found[4] or "", inner, (line, last + 1), skip=1)
        state.line = last + 1
    return True
