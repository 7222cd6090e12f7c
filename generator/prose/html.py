"""The little HTML that Markdown files really hold, read for its meaning. All other HTML stays text.

No tag or attribute is passed on: each becomes a token like those that Markdown's own syntax makes.
"""

import html
import re
import textwrap
from collections.abc import Iterator

from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline

from generator.prose.boxes import DEEPEST, parse_blocks, push_box, push_nothing, push_sidebar, push_words
from generator.prose.gm_marks import sidebar_kind
from generator.prose.homebrewery import is_furniture

_ATTRIBUTE = r"""([\w:-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"'<>]+)))?"""
# Every attribute has a value, so that `a <b and c> d` is no tag.
_VALUED = r"""(?:\s++[\w:-]++\s*+=\s*+(?:"[^"]*+"|'[^']*+'|[^\s"'<>]++))*+\s*+"""
_ANY = r"""(?:\s(?:"[^"]{0,2000}+"|'[^']{0,2000}+'|[^<>"'])*+)?"""
# What each tag means inside a line. `words` is just its words, `line` a line of its own, and `item` one with a bullet.
_MEANINGS = {
    name: meaning
    for meaning, names in {
        "strong": "b strong",
        "em": "i em cite",
        "u": "u ins",
        "s": "s del strike",
        "code": "code kbd tt",
        "words": "span font small big abbr nobr",
        "line": "p div center ul ol h1 h2 h3 h4 h5 h6",
        "item": "li",
        **{name: name for name in ("sup", "sub", "mark", "a", "br", "img")},
    }.items()
    for name in names.split()
}
_INLINE = re.compile(
    r"""<a (?:name|id)=["']?(?P<anchor>[\w.:-]{1,100})["']? *(?:></a>|/>)"""
    rf"|(?P<style><style{_VALUED}>[^<]*+</style>)|<(?P<end>/?)(?P<name>{'|'.join(_MEANINGS)}){_VALUED}/?>",
    re.IGNORECASE,
)
_BOXES = "div|center|section|article|aside|header|footer|figure|figcaption|blockquote|p|dl|dt|dd"
_OPENING = re.compile(rf"[ \t]*<(table|details|style|hr|ul|ol|h[1-6]|{_BOXES}){_ANY}/?>", re.IGNORECASE)
_LIST_PART = re.compile(rf"<(/?)(ul|ol|li){_ANY}>", re.IGNORECASE)
_INNER_LIST = re.compile(r"(?<=\S) *(?=<[ou]l[ >])", re.IGNORECASE)
_INDENTED_TAG = re.compile(r"^[ \t]+(?=</?[a-z])", re.MULTILINE | re.IGNORECASE)
_SUMMARY = re.compile(rf"\s*<summary{_ANY}>(.*?)</summary>", re.IGNORECASE | re.DOTALL)
_TABLE_PART = re.compile(rf"<(/?)(thead|tbody|tfoot|tr|th|td|caption|colgroup|col){_ANY}/?>", re.IGNORECASE)
_PARAGRAPH = re.compile(rf"(?:\s*</?p{_ANY}>)+\s*", re.IGNORECASE)
_DEEPEST = {"table": 1, "details": 5, "p": 1, "style": 1}
_WIDEST_SPAN = 50


def _attributes(tag: str) -> dict[str, str]:
    return {name.lower(): html.unescape("".join(value)) for name, *value in re.findall(_ATTRIBUTE, tag)[1:]}


def inline_rule(state: StateInline, silent: bool) -> bool:
    if state.src[state.pos] != "<" or not (found := _INLINE.match(state.src, state.pos, state.posMax)):
        return False
    name = (found["name"] or "").lower()
    if name != "br" and not state.md.options["marks"]:
        return False
    given = _attributes(found[0]) if name in ("img", "a") else {}
    if name == "img" and not given.get("src"):
        return False
    if not silent:
        kind = "nothing" if found["style"] else {"br": "hardbreak", "img": "image", "": "anchor"}.get(name, "tag")
        token = state.push(kind, "", 0)
        token.markup, token.tag = found[0], _MEANINGS.get(name, name)
        token.content = found["anchor"] or given.get("alt", "")
        token.info = given.get("href", "").strip()
        if name == "img":
            token.attrs = {"src": given["src"], "title": given.get("title", "")}
            token.meta = {"hints": [given.get("align", ""), given.get("width", "").removesuffix("px")]}
    state.pos = found.end()
    return True


def block_rule(state: StateBlock, line: int, end_line: int, silent: bool) -> bool:
    """Block elements that start a line, or follow one another, and are closed."""
    start = state.bMarks[line] + state.tShift[line]
    if state.src[start : start + 1] != "<" or state.is_code_block(line):
        return False
    if not (elements := list(_elements(state.src, start, state.eMarks[end_line - 1]))):
        return False
    if not silent:
        last = line + state.src.count("\n", start, elements[-1][2])
        # Read again, without the marks of any quote that they stand in.
        whole, end = state.getLines(line, last + 1, state.blkIndent, False), 0
        for opening, inner, end in _elements(whole, 0, len(whole)):
            _push_element(state, opening, "\n" * opening[0].count("\n") + inner, line)
            line += whole.count("\n", opening.start(), end)
        state.tokens += parse_blocks(state, whole[end:].strip(), line) if end else []
        if not end:
            push_words(state, "p", whole, line)
        state.line = last + 1
    return True


def _elements(source: str, start: int, limit: int) -> Iterator[tuple[re.Match[str], str, int]]:
    """Each element in a row of them: its opening tag, what it holds, and where it ends."""
    while opening := _OPENING.match(source, start, limit):
        name = opening[1].lower()
        closing = (opening.end(),) * 2 if name == "hr" else _closing(name, source, opening.end(), limit)
        if not closing:
            return
        yield opening, source[opening.end() : closing[0]], (start := closing[1])


def _closing(name: str, source: str, start: int, limit: int) -> tuple[int, int] | None:
    depth = 1
    for tag in re.compile(rf"<{name}\b|</{name}>", re.IGNORECASE).finditer(source, start, limit):
        depth += -1 if tag[0][1] == "/" else 1
        if not depth:
            return tag.span()
        if depth > _DEEPEST.get(name, DEEPEST):
            break
    return None


def _push_element(state: StateBlock, opening: re.Match[str], inner: str, line: int) -> None:
    name, given = opening[1].lower(), _attributes(opening[0])
    classes, lines = [name, *given.get("class", "").split()], (line, line + inner.count("\n") + 1)
    if given.get("align") == "center" or re.search(r"text-align: *center", given.get("style", "")):
        classes.append("center")
    if name == "style" or (state.env.get("is_brew") and is_furniture(classes, inner.strip())):
        push_nothing(state, *lines)
    elif name == "hr":
        state.push("hr", "hr", 0).map = list(lines)
    elif name == "table":
        _table(state, inner, line)
    elif name == "details":
        _details(state, inner, lines)
    elif name in ("ul", "ol"):
        _list(state, name, given.get("start", ""), inner, lines)
    elif name[1:].isdigit():
        push_words(state, "heading", " ".join(inner.split()), line)
        state.tokens[-3].tag, state.tokens[-3].map = name, list(lines)
    else:
        push_box(state, classes, _unindented(inner), lines)


def _unindented(inner: str) -> str:
    """HTML is indented for tidiness, which Markdown would take for code."""
    first, new_line, rest = inner.partition("\n")
    return first.lstrip() + new_line + textwrap.dedent(_INDENTED_TAG.sub("", textwrap.dedent(rest)))


def _details(state: StateBlock, inner: str, lines: tuple[int, int]) -> None:
    title = ""
    if summary := _SUMMARY.match(inner):
        title, inner = " ".join(summary[1].split()), "\n" * summary[0].count("\n") + inner[summary.end() :]
    push_sidebar(state, sidebar_kind("details", re.sub(r"<[^<>]*>", "", title)), title, inner, lines)


def _list(state: StateBlock, name: str, first: str, inner: str, lines: tuple[int, int]) -> None:
    """Each `<li>` starts an item, whether or not the one before was closed."""
    edges, depth = [0], 0
    for tag in _LIST_PART.finditer(inner):
        if tag[2].lower() != "li":
            depth += -1 if tag[1] else 1
        elif not depth:
            edges += tag.span()
    opened = state.push("list_open", name, 1)
    opened.map, opened.attrs = (
        list(lines),
        {"start": first} if name == "ol" and re.fullmatch(r"[0-9]{1,6}", first) else {},
    )
    for start, end in zip(edges[::2], [*edges[1::2], len(inner)], strict=True):
        if inner[start:end].strip():
            state.push("item_open", "li", 1)
            item = _INNER_LIST.sub("\n", inner[start:end], count=1)
            tokens = parse_blocks(state, _unindented(item), lines[0] + inner.count("\n", 0, start))
            if sum(token.type == "paragraph_open" and token.level == state.level for token in tokens) == 1:
                tokens[0].hidden = True
            state.tokens += tokens
            state.push("item_close", "li", -1)
    state.push("list_close", name, -1)


def _table(state: StateBlock, inner: str, line: int) -> None:
    rows: list[list[tuple[str, str, dict[str, str]]]] = [[]]
    tags = list(_TABLE_PART.finditer(inner))
    outside = [inner[: tags[0].start()] if tags else inner]
    for tag, after in zip(tags, [*(tag.start() for tag in tags[1:]), len(inner)], strict=False):
        name, text = tag[2].lower(), " ".join(inner[tag.end() : after].split())
        if name in ("th", "td") and not tag[1]:
            rows[-1].append((name, "<br>".join(filter(None, _PARAGRAPH.split(text))), _spans(tag[0])))
            continue
        outside.append(f"<b>{text}</b>" if name == "caption" and text else text)
        if name == "tr":
            rows.append([])
    if words := " ".join(" ".join(outside).split()):
        push_words(state, "p", words, line)
    rows = [row for row in rows if row]
    heads = next((number for number, row in enumerate(rows) if any(one[0] == "td" and one[1] for one in row)), 0)
    state.push("table_open", "table", 1).map = [line, line + 1]
    for group, within in (("thead", rows[:heads]), ("tbody", rows[heads:])):
        state.push(f"{group}_open", group, 1)
        for row in within:
            state.push("row_open", "tr", 1)
            for name, text, spans in row:
                push_words(state, name, text, line, **spans)
            state.push("row_close", "tr", -1)
        state.push(f"{group}_close", group, -1)
    state.push("table_close", "table", -1)


def _spans(tag: str) -> dict[str, str]:
    """A cell's `colspan` and `rowspan`, which keep the cells after a merged one under the right headings."""
    given = _attributes(tag)
    numbers = {key: given.get(key, "") for key in ("colspan", "rowspan")}
    return {key: str(min(int(n), _WIDEST_SPAN)) for key, n in numbers.items() if re.fullmatch(r"[1-9]\d{0,3}", n)}
