"""CommonMark with tables, plus links by id, look-ups and icons. Raw HTML stays text."""

import re
from collections.abc import Sequence
from functools import cache
from typing import Any
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from generator.model.text import Element, Heading, Node, Nodes
from generator.prose.marks import Fence, IconName, ImagePath, Lookup, Mistake, Reference, WebLink

MAX_NESTING = 40
_MARKS = re.compile(r"\[\[(?P<reference>[^\[\]\n]{1,200})\]\]|\{\{(?P<lookup>[^{}]{1,500})\}\}")
_ICON = re.compile(r"(?<!\w):([a-z0-9]*[a-z][a-z0-9-]{0,60}):(?!\w)")
_UNCLOSED = re.compile(r"(\{\{|\[\[) ?\w[^\n]{0,30}")
# Most card text is one line of words. Recognising that is twenty times quicker than parsing it.
_JUST_WORDS = re.compile(r"[^\W\d_](?:[^\x00-\x1f*_`\[\]<&\\~{:]|: )*(?<!\s)")


def _mark_rule(state: StateInline, silent: bool) -> bool:
    found = _MARKS.match(state.src, state.pos, state.posMax) or _ICON.match(state.src, state.pos, state.posMax)
    if not found:
        return False
    if not silent:
        token = state.push(found.lastgroup or "icon", "", 0)
        token.markup = found[0]
        token.content = found[found.lastindex or 0].strip()
    state.pos = found.end()
    return True


@cache
def _markdown(marks: bool) -> MarkdownIt:
    options = {"html": False, "maxNesting": MAX_NESTING, "inline_definitions": True, "store_labels": True}
    markdown = MarkdownIt("commonmark", options).enable(["table", "strikethrough"])
    if marks:
        markdown.inline.ruler.before("link", "mark", _mark_rule)
    return markdown


def parse(text: str, *, marks: bool = True, breaks: bool = False) -> Nodes:
    """With `marks` off it is plain Markdown. With `breaks` on, every new line is kept, as in a spreadsheet cell."""
    if _JUST_WORDS.fullmatch(text):
        return (Element((text,), tag="p"),)
    tokens = _markdown(marks).parse(text)
    return _Tree(text, tokens, marks, breaks).build(tokens)


class _Tree:
    """Folds markdown-it's flat tokens into nodes."""

    def __init__(self, text: str, tokens: Sequence[Token], marks: bool, breaks: bool) -> None:
        self.lines = text.split("\n")
        self.marks = marks
        self.breaks = breaks
        self.line = 0
        self.labels = {child.meta.get("label") for token in tokens for child in token.children or ()}

    def build(self, tokens: Sequence[Token]) -> Nodes:
        opened: list[tuple[Token, int]] = []
        levels: list[list[Node | str]] = [[]]
        for token in tokens:
            if token.map:
                self.line = token.map[0]
            if token.nesting == 1:
                if len(opened) >= MAX_NESTING - 2:
                    return (self._mistake("this is nested too deeply", "Use fewer levels of lists and quotes."),)
                opened.append((token, self.line))
                levels.append([])
            elif token.nesting == -1:
                children = tuple(levels.pop())
                levels[-1].extend(self._container(*opened.pop(), children))
            else:
                for leaf in self._leaf(token):
                    if isinstance(leaf, str) and levels[-1] and isinstance(levels[-1][-1], str):
                        levels[-1][-1] += leaf
                    elif leaf:
                        levels[-1].append(leaf)
        return tuple(levels[0])

    def _container(self, token: Token, line: int, children: Nodes) -> Nodes:
        if token.hidden:
            return children
        if token.type == "heading_open":
            return (Heading(children, level=int(token.tag[1])),)
        if token.type == "link_open":
            url = str(token.attrs["href"])
            if self.marks and url.startswith("ref:"):
                return (Reference(children, typed=unquote(url), line=line, target=unquote(url[4:])),)
            if self.marks and url == "plain:":
                return (Element(children, tag="span"),)
            return (WebLink(children, typed=unquote(url), line=line, url=url),)
        if token.type == "tr_open" and self._has_spare_cells(line, len(children)):
            hint = "Add a column to the heading, or write `\\|` for a bar inside a cell."
            return (self._mistake("this row has more cells than the table has columns", hint),)
        attributes = tuple((name, str(value)) for name, value in token.attrs.items())
        return (Element(children, tag=token.tag, attributes=attributes),)

    def _has_spare_cells(self, line: int, columns: int) -> bool:
        """Markdown drops a row's extra cells without a word."""
        row = self.lines[line].lstrip("> \t").removeprefix("|")
        return any(cell.strip() for cell in re.split(r"(?<!\\)\|", row)[columns:])

    def _leaf(self, token: Token) -> Nodes:
        at: dict[str, Any] = {"typed": token.markup, "line": self.line}
        match token.type:
            case "inline":
                return self.build(token.children or ())
            case "text" if self.marks and (unclosed := _UNCLOSED.search(token.content)):
                hint = "Close it, or put it in `backticks` if it is meant as text."
                message = f"`{unclosed[1]}` is never closed, so it prints as typed"
                return (token.content, self._mistake(message, hint, unclosed[0], is_error=False))
            case "softbreak" if not self.breaks:
                return (" ",)
            case "softbreak" | "hardbreak":
                return (Element(tag="br"),)
            case "code_inline":
                return (Element((token.content,), tag="code"),)
            case "fence" if self.marks and token.info.strip():
                return (Fence(**at, name=token.info.strip(), body=token.content),)
            case "fence" | "code_block":
                return (Element((token.content,), tag="pre"),)
            case "hr":
                return (Element(tag="page-break" if "*" in token.markup else "column-break"),)
            case "reference":
                return (Reference(**at, target=token.content),)
            case "lookup":
                return (Lookup(**at, query=token.content),)
            case "icon":
                return (IconName(**at, name=token.content),)
            case "image":
                path = unquote(str(token.attrs["src"]))
                return (ImagePath(typed=path, line=self.line, path=path, alt=token.content),)
            case "definition" if token.map and token.meta["id"] not in self.labels:
                # `[Fire]: burns` defines a link in Markdown. If nothing uses it, it was meant to be read.
                return (Element((" ".join(self.lines[slice(*token.map)]).strip(),), tag="p"),)
        return (token.content,)

    def _mistake(self, message: str, hint: str, typed: str = "", is_error: bool = True) -> Mistake:
        return Mistake(typed=typed, line=self.line, message=message, hint=hint, is_error=is_error)
