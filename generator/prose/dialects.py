"""What Obsidian, GitHub and Jekyll add to Markdown: sidebars, embeds, settings in braces, and Liquid tags."""

import re

from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from generator.prose.gm_marks import sidebar_kind
from generator.prose.html import push_words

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
_BLOCK_ID = re.compile(r"(?<!\S)\^(?=[a-z0-9-]*[a-z])[a-z0-9-]{5,40}\Z")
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
    """`{: wide}` on a line of its own, or the Homebrewery's `\\page` or `\\column`."""
    typed = state.src[state.bMarks[line] : state.eMarks[line]].rstrip()
    if mark := {"\\page": "***", "\\column": "---"}.get(typed):
        if not silent:
            rule = state.push("hr", "hr", 0)
            rule.map, rule.markup, state.line = [line, line + 1], mark, line + 1
        return True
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
        state.push("mark_open", "mark", 1)
        end, state.pos, state.posMax = state.posMax, *found.span(1)
        state.md.inline.tokenize(state)
        state.posMax = end
        state.push("mark_close", "mark", -1)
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
