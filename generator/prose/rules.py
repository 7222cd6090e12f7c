"""markdown-it, with the rules that rulepress adds to it."""

import re
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, lheading
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from mdit_py_plugins.footnote import footnote_plugin

from generator.prose import boxes, dialects, homebrewery, html
from generator.prose.emphasis import emphasis_rule
from generator.prose.icons import ICON_CHAIN, NUMBERED_ICON, is_unsure
from generator.prose.tree import MAX_NESTING, MAX_PUNCTUATION

_MARKS = re.compile(r"\[\[(?P<reference>[^\[\]\n]{1,200})\]\]|\{\{(?P<lookup>[^{}]{1,500})\}\}")
_ICON_NUMBER = re.compile(r"[\w+−–?!*×/½-]+|[+×-]?\{\{[^{}]+\}\}")
_SPACED_PICTURE = re.compile(
    r'!\[(?P<alt>[^\[\]\n]{0,300})\]\((?P<path>[^<>"\n\[\]]{1,300}?\.(?i:png|jpe?g|jfif|svg|webp|avif|gif|tiff?|bmp|hei[cf]))'
    r'(?: +"(?P<title>[^"\n]{0,300})")?\)'
)
_BRACKETS_DEEP = re.compile(r"(?:\[[^\[\]]*+){20}")
_BRACKETS = re.compile(r"[\[\]*_~`<&]|\{[:%]|==[^\s=]")


def _mark_rule(state: StateInline, silent: bool) -> bool:
    if state.src[state.pos] not in "[{:":
        return False
    found = _MARKS.match(state.src, state.pos, state.posMax) or ICON_CHAIN.match(state.src, state.pos, state.posMax)
    if not (found := found or NUMBERED_ICON.match(state.src, state.pos, state.posMax)):
        return False
    if found.re is NUMBERED_ICON and not _ICON_NUMBER.fullmatch(found[2].strip()):
        return False
    if not silent:
        token = state.push(found.lastgroup or "icon", "", 0)
        token.markup = found[0]
        token.meta["is_unsure"] = found.re is not _MARKS and is_unsure(found)
        token.meta["number"] = found[2].strip() if found.re is NUMBERED_ICON else ""
        token.content = found[found.lastgroup or 1].strip()
    state.pos = found.end()
    return True


def _spaced_picture_rule(state: StateInline, silent: bool) -> bool:
    """Reads `![map](art/old town.png)` as a picture. Markdown would print it as typed, because of the space."""
    if state.src[state.pos] != "!" or not (found := _SPACED_PICTURE.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        token = state.push("image", "img", 0)
        token.content, token.attrs = found["alt"], {"src": found["path"], "title": found["title"] or ""}
    state.pos = found.end()
    return True


def _inline_rule(state: StateCore) -> None:
    """Refuses a paragraph with so many brackets that parsing it would be slow. A translation is put in first."""
    if reword := state.env.pop("reword", None):
        reword(state.tokens)
    for before, token in zip((None, *state.tokens), state.tokens, strict=False):
        if token.type == "inline":
            token.children = []
            if len(_BRACKETS.findall(token.content)) > MAX_PUNCTUATION or _BRACKETS_DEEP.search(token.content):
                token.type = "too-much"
            else:
                text, tags = (
                    dialects.plain_addresses(token.content) if state.md.options["marks"] else (token.content, [])
                )
                if state.md.options["marks"] and before and before.type == "paragraph_open":
                    text = homebrewery.with_labelled_lines(text)
                state.md.inline.parse(text, state.md, state.env, token.children)
                for child in token.children:
                    child.type = "verbatim" if child.markup in ('\\"', "\\'") else child.type
                token.children += [Token("liquid", "", 0, markup=tag, meta={"is_address": True}) for tag in tags[:1]]


def _underlined_heading_rule(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """In a text with panels, `---` under a line ends the panel. Markdown would make the line a heading."""
    count = len(state.tokens)
    if not lheading(state, start, end, silent):
        return False
    underline = state.src[state.bMarks[state.line - 1] : state.eMarks[state.line - 1]]
    if state.env.get("has_panels") and underline.strip() == "---":
        del state.tokens[count:]
        state.line = start
        return False
    return True


class _Parser(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        """The loader allows fewer addresses than markdown-it would, and says why where markdown-it would not."""
        return True


@cache
def markdown(marks: bool, breaks: bool) -> MarkdownIt:
    options = {"html": False, "maxNesting": MAX_NESTING, "inline_definitions": True, "store_labels": True}
    parser = _Parser("commonmark", options | {"marks": marks}).enable(["table", "strikethrough"])
    parser.block.ruler.at("lheading", _underlined_heading_rule)
    # In a cell, `---` under a line is a divider. Markdown would make the line a heading.
    parser.disable(["html_block", "html_inline", *(["lheading"] if breaks else [])])
    ends = ["paragraph", "reference", "blockquote", "list"]
    parser.core.ruler.at("inline", _inline_rule)
    parser.inline.ruler.at("emphasis", emphasis_rule)
    parser.inline.ruler.before("autolink", "html", html.inline_rule)
    parser.inline.ruler.after("image", "spaced", _spaced_picture_rule)
    parser.block.ruler.before("table", "sidebar", dialects.sidebar_rule)
    if marks:
        footnote_plugin(parser, inline=False, move_to_end=False)
        parser.block.ruler.before("table", "html", html.block_rule, {"alt": ends})
        parser.block.ruler.before("table", "settings", dialects.settings_line_rule, {"alt": ends})
        for name, rule in (
            ("admonition", boxes.admonition_rule),
            ("colon-fence", boxes.colon_fence_rule),
            ("obsidian-line", dialects.obsidian_line_rule),
            ("brew-block", homebrewery.block_rule),
            ("brew-line", homebrewery.line_rule),
            ("brew-table", homebrewery.table_rule),
        ):
            parser.block.ruler.before("table", name, rule, {"alt": ends})
        parser.core.ruler.before("inline", "brew-pages", homebrewery.page_rule)
        parser.inline.ruler.before("link", "inline-note", dialects.inline_note_rule)
        parser.inline.ruler.before("link", "brew-span", homebrewery.span_rule)
        parser.inline.ruler.before("link", "brew-styles", homebrewery.inline_rule)
        parser.inline.ruler.before("link", "dialects", dialects.inline_rule)
        parser.inline.ruler.before("link", "mark", _mark_rule)
    return parser
