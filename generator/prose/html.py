"""The little HTML that Markdown files really hold, read for its meaning. All other HTML stays text.

No tag or attribute is passed on: each becomes a token like those that Markdown's own syntax makes.
"""

import html
import re
import textwrap

from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from generator.prose.gm_marks import sidebar_kind

_ATTRIBUTE = r"""([\w:-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"'<>]+)))?"""
# Every attribute has a value, so that `a <b and c> d` is no tag.
_VALUED = r"""(?:\s++[\w:-]++\s*+=\s*+(?:"[^"]*+"|'[^']*+'|[^\s"'<>]++))*+\s*+"""
_ANY = r"""(?:\s(?:"[^"]{0,2000}+"|'[^']{0,2000}+'|[^<>"'])*+)?"""
_INLINE = re.compile(
    rf"<(?P<end>/?)(?P<name>b|strong|i|em|sup|sub|br|img){_VALUED}/?>"
    r"""|<a (?:name|id)=["']?(?P<anchor>[\w.:-]{1,100})["']? *(?:></a>|/>)""",
    re.IGNORECASE,
)
_MEANINGS = {"b": "strong", "i": "em"}
_OPENING = re.compile(rf"<(table|details){_ANY}>", re.IGNORECASE)
_SUMMARY = re.compile(rf"\s*<summary{_ANY}>(.*?)</summary>", re.IGNORECASE | re.DOTALL)
_TABLE_PART = re.compile(rf"<(/?)(thead|tbody|tfoot|tr|th|td|caption|colgroup|col){_ANY}/?>", re.IGNORECASE)
_PARAGRAPH = re.compile(rf"(?:\s*</?p{_ANY}>)+\s*", re.IGNORECASE)
_DEEPEST = {"table": 1, "details": 5}
_WIDEST_SPAN = 50


def _attributes(tag: str) -> dict[str, str]:
    return {name.lower(): html.unescape("".join(value)) for name, *value in re.findall(_ATTRIBUTE, tag)[1:]}


def inline_rule(state: StateInline, silent: bool) -> bool:
    if state.src[state.pos] != "<" or not (found := _INLINE.match(state.src, state.pos, state.posMax)):
        return False
    name = (found["name"] or "").lower()
    if name != "br" and not state.md.options["marks"]:
        return False
    given = _attributes(found[0]) if name == "img" else {}
    if name == "img" and not given.get("src"):
        return False
    if not silent:
        token = state.push({"br": "hardbreak", "img": "image", "": "anchor"}.get(name, "tag"), "", 0)
        token.markup, token.tag = found[0], _MEANINGS.get(name, name)
        token.content = found["anchor"] or given.get("alt", "")
        if name == "img":
            token.attrs = {"src": given["src"], "title": given.get("title", "")}
            token.meta = {"hints": [given.get("align", ""), given.get("width", "").removesuffix("px")]}
    state.pos = found.end()
    return True


def block_rule(state: StateBlock, line: int, end_line: int, silent: bool) -> bool:
    """A `<table>` or `<details>` that starts a line, and is closed."""
    start = state.bMarks[line] + state.tShift[line]
    if state.is_code_block(line) or not (opening := _OPENING.match(state.src, start)):
        return False
    name = opening[1].lower()
    if (end := _end(name, state.src, opening.end(), state.eMarks[end_line - 1])) is None:
        return False
    if not silent:
        last = line + state.src.count("\n", start, end)
        whole = state.getLines(line, last + 1, state.blkIndent, False).lstrip()
        after = state.src[end : state.eMarks[last]]
        inner = whole[whole.index(">", len(opening[0]) - 1 if whole.startswith(opening[0]) else 0) + 1 :]
        inner = inner[: len(inner) - len(after) - len(f"</{name}>")]
        (_table if name == "table" else _details)(state, inner, line)
        _blocks(state, after.strip(), last)
        state.line = last + 1
    return True


def _end(name: str, source: str, start: int, limit: int) -> int | None:
    depth = 1
    for tag in re.compile(rf"<{name}\b|</{name}>", re.IGNORECASE).finditer(source, start, limit):
        depth += -1 if tag[0][1] == "/" else 1
        if not depth:
            return tag.end()
        if depth > _DEEPEST[name]:
            break
    return None


def _blocks(state: StateBlock, text: str, line: int) -> None:
    tokens: list[Token] = []
    inner = StateBlock(textwrap.dedent(text), state.md, state.env, tokens)
    inner.level = state.level + 1
    state.md.block.tokenize(inner, 0, inner.lineMax)
    for token in tokens:
        token.map = token.map and [number + line for number in token.map]
    state.tokens += tokens


def push_words(state: StateBlock, tag: str, text: str, line: int, **attributes: str) -> None:
    """An element that holds one line of Markdown."""
    state.push(f"{tag}_open", tag, 1).attrs = dict(attributes)
    words = state.push("inline", "", 0)
    words.content, words.map, words.children = text, [line, line + 1], []
    state.push(f"{tag}_close", tag, -1)


def _details(state: StateBlock, inner: str, line: int) -> None:
    opened = state.push("blockquote_open", "blockquote", 1)
    summary = _SUMMARY.match(inner)
    opened.map = [line, line + inner.count("\n") + 1]
    opened.meta = {"sidebar": sidebar_kind("details", re.sub(r"<[^<>]*>", "", summary[1]) if summary else "")}
    if summary:
        push_words(state, "title", " ".join(summary[1].split()), line)
        inner = "\n" * summary[0].count("\n") + inner[summary.end() :]
    _blocks(state, inner, line)
    state.push("blockquote_close", "blockquote", -1)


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
