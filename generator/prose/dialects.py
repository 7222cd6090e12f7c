"""What Obsidian, GitHub and Jekyll add to Markdown: sidebars, embeds, settings in braces, and Liquid tags."""

import re

from markdown_it.helpers import parseLinkLabel
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from generator.prose.boxes import line_text, push_words
from generator.prose.gm_marks import sidebar_kind
from generator.prose.homebrewery import push_inline

_SIDEBAR = re.compile(r"\[! ?([^\W\d](?:[\w '’.-]{0,30}[\w.])?) ?(?:\|([^\]\n]{0,100}))?\][+:-]? *(.*)")
_SETTING = re.compile(
    r"""([\w-]++=(?:"[^"\n]*+"|'[^'\n]*+'|[^\s{}]++))|["“]([^"“”\n]{0,1000}+)["”]|([.#]?\w[\w-]*+%?)"""
)
# `{:fire:}` is an icon between braces, and `{#3}` is text.
_SETTINGS = re.compile(
    rf"\{{:(?:(?=[ .#]|toc\b|no_toc\b|(?:left|right|wide|page|bleed)\b[^:]|[\w-]+=)"
    rf"(?: *+(?:{_SETTING.pattern})){{1,20}} *+)\}}"
    r"|\{ ?#[^\W\d][\w-]{0,80}(?: \.[\w-]{1,40}){0,5} ?\}(?= *$)",
    re.MULTILINE,
)
_EMBED = re.compile(
    r"!\[\[([^\[\]\n|\\]{1,300}\.(?i:png|jpe?g|jfif|svg|webp|avif|gif|tiff?|bmp|hei[cf]))(?:\\?\|([^\[\]\n]{0,300}))?\]\]"
)
_NOTE_EMBED = re.compile(r"(?<!\S)!(?=\[\[)")
_EMBED_LINE = re.compile(r"!\[\[([^\[\]\n]{1,300})\]\]")
_BLOCK_ID = re.compile(r"(?<!\S)\^(?=[0-9-]*[A-Za-z]|\d{6})[A-Za-z0-9][A-Za-z0-9-]{1,60}\Z")
_HIGHLIGHT = re.compile(r"(?<![\w=])==(?=[^\s=])([^=\n]{1,500})(?<!\s)==(?![\w=])")
_LIQUID = re.compile(
    r"\{%-? *(?:end)?(?:include|include_relative|raw|if|elsif|else|unless|for|assign|capture|case|when|link|post_url"
    r"|highlight|seo|hint|tabs?|embed|render)\b[^{}]{0,500}%\}|\{\{[<%] [^{}]{1,500}[>%]\}\}"
)
_LIQUID_ADDRESS = re.compile(
    r"""(?:(?<=\]\()|(?<=src=["'])) *(?:\{\{-? *site\.(?:baseurl|url) *-?\}\}"""
    r"""|\{% *link +(?P<link>[^\s{}%]{1,300}) *%\}"""
    r"""|\{\{[<%]? *(?:(?:rel)?ref +)?["'](?P<quoted>[^"'\n]{1,300})["'][\w |:.]{0,60}[>%]?\}\})"""
)


def sidebar_rule(state: StateBlock, line: int, end_line: int, silent: bool) -> bool:
    """`[!NOTE] A title`, as the first line of a quote. Plain Markdown has only the GM's."""
    if not state.tokens or (quote := state.tokens[-1]).type != "blockquote_open":
        return False
    if not (found := _SIDEBAR.match(state.src, state.bMarks[line] + state.tShift[line], state.eMarks[line])):
        return False
    kind = sidebar_kind(found[1].lower(), found[3], found[2] or "")
    if kind != "gm" and not (state.md.options["marks"] and re.fullmatch(r"[\w-]+", kind)):
        return False
    quote.meta = {"sidebar": kind}
    if found[3].strip():
        push_words(state, "title", found[3].strip(), line)
    state.line = line + 1
    if state.line < end_line and state.sCount[state.line] < 0:
        state.sCount[state.line] = state.blkIndent  # A next line with no > belongs to it, as it would to a paragraph.
    return True


def _settings(token: Token, typed: str) -> None:
    parts = _SETTING.findall(typed)
    widths = (found[1] for pair, _, _ in parts if (found := re.fullmatch(r"""width=["']?(\d+%?)(?:px)?["']?""", pair)))
    token.markup, token.content = typed, " ".join(caption for _, caption, _ in parts if caption)
    token.meta["words"] = (*(word for _, _, word in parts if word and word != "no_toc"), *widths)


def settings_line_rule(state: StateBlock, line: int, end_line: int, silent: bool) -> bool:
    """`{: wide}` on a line of its own."""
    found = _SETTINGS.match(state.src, state.bMarks[line] + state.tShift[line], state.eMarks[line])
    if not found or state.src[found.end() : state.eMarks[line]].strip() or state.is_code_block(line):
        return False
    if not silent:
        token = state.push("settings", "", 0)
        token.map = [line, line + 1]
        token.meta["leads"] = (
            (not line or state.isEmpty(line - 1)) and line + 1 < end_line and not state.isEmpty(line + 1)
        )
        _settings(token, found[0])
        state.line = line + 1
    return True


def obsidian_line_rule(state: StateBlock, line: int, end_line: int, silent: bool) -> bool:
    """`![[Note]]` on a line of its own, or `^an-id` as the last line of a block."""
    text = line_text(state, line)
    if state.is_code_block(line) or text[:1] not in ("!", "^"):
        return False
    embed = None if _EMBED.match(text) else _EMBED_LINE.fullmatch(text)
    if not (embed or (_BLOCK_ID.match(text) and (line + 1 >= end_line or state.isEmpty(line + 1)))):
        return False
    if not silent:
        token = state.push("embed" if embed else "anchor", "", 0)
        token.map, token.markup, token.content = [line, line + 1], text, embed[1].strip() if embed else text
        state.line = line + 1
    return True


def inline_note_rule(state: StateInline, silent: bool) -> bool:
    """`^[A footnote, written where its mark goes.]`"""
    if not state.src.startswith("^[", state.pos) or (end := parseLinkLabel(state, state.pos + 1)) <= state.pos + 2:
        return False
    if state.src[end + 1 : end + 2] == "(" or re.fullmatch(r"\^.*|\[[^\[\]]*\]", state.src[state.pos + 2 : end]):
        return False  # A caret before a link or a footnote's mark.
    if not silent:
        push_inline(state, "note", "", state.pos + 2, end)
    state.pos = end + 1
    return True


def inline_rule(state: StateInline, silent: bool) -> bool:
    patterns = {"{": (_SETTINGS, _LIQUID), "!": (_EMBED, _NOTE_EMBED), "^": (_BLOCK_ID,), "=": (_HIGHLIGHT,)}
    tried = (one.match(state.src, state.pos, state.posMax) for one in patterns.get(state.src[state.pos], ()))
    if not (found := next(filter(None, tried), None)):
        return False
    if not silent and found.re is _SETTINGS:
        _settings(state.push("settings", "", 0), found[0])
    elif not silent and found.re is _LIQUID:
        state.push("liquid", "", 0).markup = found[0]
    elif not silent and found.re is _EMBED:
        token = state.push("image", "img", 0)
        token.attrs, token.content = {"src": found[1].strip().replace("%", "%25")}, f"|{found[2] or ''}"
        token.meta["name"] = found[1].rpartition("/")[2].rpartition(".")[0]
    elif not silent and found.re is _HIGHLIGHT:
        push_inline(state, "mark", "mark", *found.span(1))
    elif not silent and found.re is _BLOCK_ID:
        token = state.push("anchor", "", 0)
        token.markup = token.content = found[0]
    state.pos = found.end()
    return True


def plain_addresses(text: str) -> tuple[str, list[str]]:
    """`[x]({{ site.baseurl }}/a)` as `[x](/a)`, and the tags that were taken out."""
    tags: list[str] = []
    while ("{{" in text or "{%" in text) and len(tags) < 200 and (found := _LIQUID_ADDRESS.search(text)):
        tags.append(found[0].strip())
        path = (found["link"] and f"/{found['link']}") or found["quoted"] or ""
        text = text[: found.start()] + path + text[found.end() :]
    return text, tags
