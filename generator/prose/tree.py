"""From markdown-it's flat tokens to nodes, keeping the words that Markdown would drop or change."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise, takewhile
from typing import Any
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token

from generator.diagnostics import Place
from generator.model.text import Element, Heading, Node, Nodes, Sidebar, is_inline, plain
from generator.prose import arranging, footnotes
from generator.prose.comments import Uncommented
from generator.prose.gm_marks import StrayMark, stray_marks
from generator.prose.homebrewery import is_brew
from generator.prose.marks import (
    Anchor,
    Embed,
    Exposed,
    Fence,
    GmBlockStart,
    IconName,
    ImagePath,
    Lookup,
    Mistake,
    Note,
    NumberedIconName,
    Reference,
    Settings,
    Tag,
    Verbatim,
    WebLink,
)
from generator.prose.passages import Translate, reword

MAX_NESTING = 40
MAX_PUNCTUATION = 2_000
_TOO_DEEP = f"this is nested past the limit of {(MAX_NESTING - 3) // 2} levels of lists, or {MAX_NESTING - 3} of quotes"
_UNCLOSED = re.compile(r"(\{\{|\[\[) ?\w[^\n]{0,30}")
_ICON_PIXELS = 32
_TASK = re.compile(r"\[([ xX])\] +")
_SIDEBARS = {"statblock": "stats", "stat-block": "stats"}
LIQUID_HINT = "rulepress does not run another generator's templates. Write out what it would give, or remove it."


class Tree:
    def __init__(self, source: Uncommented, parser: MarkdownIt, breaks: bool, keeps_pages: bool = False) -> None:
        self.source = source
        self.parser = parser
        self.lines = source.text.split("\n")
        self.marks: bool = parser.options["marks"]
        self.breaks = breaks
        self.keeps_pages = keeps_pages
        self.defined: dict[str, Any] = {"is_brew": self.marks and is_brew(source.text)}
        self.line = 0
        self.locate: Callable[[str], Place] | None = None
        self.sidebars: list[str] = []
        self.numbers: list[str] = []
        self.labels: set[str | None] = set()

    def whole(self, translate: Translate | None = None) -> Nodes:
        if translate:
            self.defined["reword"] = partial(
                reword, translate=translate, lines=self.source.lines, keeps_lines=self.breaks
            )
        tokens = self.parser.parse(self.source.text, self.defined)
        self.labels = {child.meta.get("label") for token in tokens for child in token.children or ()}
        strays = stray_marks(tokens, self.lines, self.defined["is_brew"])
        nodes = arranging.blocks(self.build(tokens))
        if self.marks and "[^" in self.source.text:
            nodes = footnotes.attached(nodes)
        self.locate = None
        return *nodes, *map(self._exposed, strays), *self.source.mistakes

    def _exposed(self, stray: StrayMark) -> Exposed:
        at = self._at(stray.typed, stray.line)
        return Exposed(**at, message=stray.message, hint=stray.hint, is_wording=stray.is_wording)

    def _at(self, typed: str, line: int | None = None) -> dict[str, Any]:
        """A mark's place in the text as it was, with its comments."""
        line, numbers = self.line if line is None else line, self.source.lines
        return {
            "typed": typed,
            "line": numbers[min(line, len(numbers) - 1)] if numbers else line,
            "locate": self.locate,
        }

    def build(self, tokens: Sequence[Token]) -> Nodes:
        opened: list[tuple[Token, int]] = []
        levels: list[list[Node | str]] = [[]]
        for token in tokens:
            if token.map:
                self.line = token.map[0]
            if token.block:
                self.locate = token.meta.pop("locate", None)
            if token.nesting == 1:
                if len(opened) >= MAX_NESTING - 2:
                    return (self._mistake(_TOO_DEEP, "Use fewer levels of lists and quotes."),)
                opened.append((token, self.line))
                self.sidebars += [_SIDEBARS.get(kind, kind)] if (kind := token.meta.get("sidebar")) else []
                levels.append([])
            elif token.nesting == -1:
                children = tuple(levels.pop())
                children = arranging.blocks(children) if token.block else arranging.inline(children)
                levels[-1].extend(self._container(*opened.pop(), children))
            else:
                for leaf in self._leaf(token):
                    if isinstance(leaf, str) and levels[-1] and isinstance(levels[-1][-1], str):
                        levels[-1][-1] += leaf
                    elif leaf:
                        levels[-1].append(leaf)
        return tuple(levels[0])

    def _container(self, token: Token, line: int, children: Nodes) -> Nodes:
        if token.type == "paragraph_open":
            return arranging.paragraph(children, is_bare=token.hidden)
        if token.type == "heading_open":
            heading = Heading(children, level=int(token.tag[1]))
            return (arranging.as_bold_line(heading) if token.meta.get("as_bold_line") else heading,)
        if token.type == "box_open":
            return arranging.boxed(children, token.tag, token.meta.get("classes", ()))
        if token.type == "note_open":
            return (Note(children, **self._at("^[", line)),)
        if "sidebar" in token.meta:
            kind = self.sidebars.pop()
            if kind == "gm":
                return (Sidebar((*children, GmBlockStart(**self._at("", line))), kind=kind),)
            if kind == "stats" and self.defined["is_brew"]:
                children = arranging.brew_stats(children)
            is_empty = kind == "details" and all(getattr(child, "tag", "") == "title" for child in children)
            is_contents = is_empty and "contents" in plain(children).lower()
            return () if is_contents else (Sidebar(children, kind=kind),)
        if token.type == "footnote_reference_open":
            return (footnotes.Definition(children, **self._at(f"[^{token.meta['label']}]", line)),)
        if token.tag in ("thead", "tbody") and not any(cell.children for row in children for cell in row.children):  # type: ignore[union-attr]
            return () if token.tag == "thead" or not children else (Element(children, tag=token.tag),)
        if token.type == "list_item_open":
            self.numbers.append(token.info)
            children = _with_tick_box(children)
        if token.type in ("ordered_list_open", "bullet_list_open"):
            self.numbers, numbers = self.numbers[: -len(children)], self.numbers[-len(children) :]
            if token.tag == "ol" and not _counts_up(numbers):
                return _numbered_as_typed(children, numbers, token.markup)
        if token.type == "link_open":
            url = str(token.attrs["href"])
            if not url or (self.defined["is_brew"] and re.fullmatch(r"#p\d+", url)):  # `#p4` is a page of the brew.
                return children
            if token.markup == "autolink" and not re.match(r"https?://|mailto:", url, re.IGNORECASE):
                return (f"<{plain(children)}>",)  # Such as <HP:5>.
            if self.marks and url.startswith("ref:"):
                return (Reference(children, **self._at(unquote(url)), target=unquote(url[4:])),)
            if self.marks and url == "plain:":
                return (Element(children, tag="span"),)
            title = f' "{token.attrs["title"]}"' if "title" in token.attrs else ""
            return (WebLink(children, **self._at(unquote(url)), url=url, title=title),)
        if token.type == "tr_open" and (spare := self._spare_cells(line, len(children))):
            hint = "Add a column to the heading, or write `\\|` for a bar inside a cell."
            *cells, last = children
            row = Element((*cells, replace(last, children=(*last.children, f" | {spare}"))), tag="tr")  # type: ignore[type-var,union-attr]
            return (
                replace(self._mistake("this row has more cells than the table has columns", hint), children=(row,)),
            )
        attributes = tuple((name, str(value)) for name, value in token.attrs.items())
        return (Element(children, tag=token.tag, attributes=attributes),)

    def _spare_cells(self, line: int, columns: int) -> str:
        """The text of a row's cells beyond its table's columns, which Markdown would silently drop."""
        row = self.lines[line].lstrip("> \t").removeprefix("|")
        return " | ".join(filter(None, map(str.strip, re.split(r"(?<!\\)\|", row)[columns:])))

    def _is_closed(self, fence: Token) -> bool:
        """Whether a fenced block has its closing line. Without one, Markdown gives it the rest of the chapter."""
        first, end = fence.map or (0, 0)
        return end - 1 > first and self.lines[end - 1].lstrip("> \t").startswith(fence.markup)

    def _leaf(self, token: Token) -> Nodes:
        at = self._at(token.markup)
        match token.type:
            case "inline":
                if self.sidebars[-1:] == ["stats"]:
                    _break_before_labels(token.children or [])
                return arranging.inline(self.build(token.children or ()))
            case "too-much":
                message = f"this paragraph is over the limit of {MAX_PUNCTUATION:,} marks, or of 20 open brackets"
                return (self._mistake(message, "Split it."),)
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
            case "fence" if self.marks and token.info.strip() and not self._is_closed(token):
                mistake = self._mistake("this block is never closed", f"End it with a line of {token.markup}.")
                return (replace(mistake, children=(Element((token.content,), tag="pre"),)),)
            case "fence" if self.marks and token.info.strip():
                return (Fence(**at, name=token.info.strip(), body=token.content),)
            case "fence" | "code_block":
                return (Element((f"{token.info.strip()}\n{token.content}".lstrip("\n"),), tag="pre"),)
            case "nothing":
                return ()
            case "hr" if token.meta.get("is_for_other_pages") and not self.keeps_pages:
                return ()
            case "embed":
                return (Embed(**at, target=token.content),)
            case "verbatim":
                return (Verbatim((token.content,), **at),)
            case "hr":
                return (Element(tag="page-break" if "*" in token.markup else "column-break"),)
            case "reference":
                return (Reference(**at, target=token.content),)
            case "lookup":
                return (Lookup(**at, query=token.content),)
            case "icon":
                sign, _, query = token.meta["number"].removesuffix("}}").partition("{{")
                number: Nodes = (sign, Lookup(**at, query=query.strip())) if query else (sign,) if sign else ()
                mark = NumberedIconName if number else IconName
                return (mark(number, **at, name=token.content, is_unsure=token.meta["is_unsure"]),)
            case "image":
                return (self._image(token),)
            case "tag":
                return (Tag(**at, tag=token.tag, url=token.info),)
            case "anchor":
                return (Anchor(**at, name=token.content),)
            case "settings":
                return (Settings(self._words(token.content), **at, **token.meta),)
            case "footnote_ref":
                return (footnotes.Call(**self._at(f"[^{token.meta['label']}]")),)
            case "liquid":
                maker = (
                    "a Hugo shortcode"
                    if token.markup[2] in "<%" and token.markup[1] == "{"
                    else "Jekyll's Liquid syntax"
                )
                fate = "the address is read without it" if token.meta else "is left out"
                return (
                    self._mistake(f"`{token.markup[:60]}` is {maker}, and {fate}", LIQUID_HINT, token.markup, False),
                )
            case "definition" if token.meta["url"] in ("#", "") and token.meta["id"] not in self.labels:
                return ()  # `[//]: # (a note)` is the usual way to write a comment.
            case "definition" if token.map and token.meta["id"] not in self.labels:
                # `[Fire]: burns` defines a link in Markdown. If nothing uses it, it was meant to be read.
                return (Element((" ".join(self.lines[slice(*token.map)]).strip(),), tag="p"),)
        return (token.content,)

    def _words(self, text: str) -> Nodes:
        return self.build(self.parser.parseInline(text, self.defined)) if text else ()

    def _image(self, token: Token) -> ImagePath:
        """Obsidian writes a width, and its themes a side, after bars in the description."""
        path, title = unquote(str(token.attrs["src"])), str(token.attrs.get("title", ""))
        alt, *hints = token.content.split("|")
        words = tuple(
            word.strip() for word in (*hints, *token.meta.get("hints", ())) if arranging.is_placing(word.strip())
        )
        is_icon = (
            title == "icon" or "icon" in hints or any(word.isdecimal() and int(word) <= _ICON_PIXELS for word in words)
        )
        alt = "|".join((alt, *(hint for hint in hints if hint.strip() not in (*words, "icon")))).strip("|")
        caption = () if is_icon else self._words(title)
        return ImagePath(
            caption,
            **self._at(path),
            path=path,
            alt=alt or token.meta.get("name", ""),
            is_icon=is_icon,
            words=words,
            tag=token.markup,
        )

    def _mistake(self, message: str, hint: str, typed: str = "", is_error: bool = True) -> Mistake:
        return Mistake(**self._at(typed), message=message, hint=hint, is_error=is_error)


def _break_before_labels(tokens: list[Token]) -> None:
    """In a stat block, a line that starts in bold is a new line."""
    shown = [token for token in tokens if token.type != "text" or token.content]
    for token, after in pairwise(shown):
        if token.type == "softbreak" and after.type in ("strong_open", "em_open"):
            token.type = "hardbreak"


def _with_tick_box(item: Nodes) -> Nodes:
    """Replaces the `[ ]` or `[x]` that starts a list item with a box to tick."""
    match item:
        case (str() as text, *rest) if task := _TASK.match(text):
            return arranging.joined((Element(tag="tick" if task[1] == " " else "ticked"), text[task.end() :], *rest))
        case (Element(tag="p") as first, *rest):
            return replace(first, children=_with_tick_box(first.children)), *rest
    return item


def _counts_up(numbers: list[str]) -> bool:
    """Whether Markdown's own numbering is what was meant: 3, 4, 5 as typed, or 1, 1, 1 to be filled in."""
    values = [int(number) for number in numbers]
    return set(values) == {1} or values == list(range(values[0], values[0] + len(values)))


def _numbered_as_typed(items: Nodes, numbers: list[str], stop: str) -> Nodes:
    """Markdown would print the results 6, 4 and 1 as 6, 7 and 8. They become paragraphs that keep their numbers."""
    nodes: list[Node | str] = []
    for item, number in zip(items, numbers, strict=True):
        children = item.children if isinstance(item, Node) else (item,)
        first = children[0] if children else ""
        if isinstance(first, Element) and first.tag == "p":
            words, rest = first.children, children[1:]
        else:
            words = tuple(takewhile(lambda node: is_inline(node) or getattr(node, "tag", "") == "br", children))
            rest = children[len(words) :]
        nodes += Element(arranging.joined((f"{number}{stop} ", *words)), tag="p"), *rest
    return tuple(nodes)
