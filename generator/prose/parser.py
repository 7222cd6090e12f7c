"""CommonMark with tables, plus links by id, look-ups and icons. Raw HTML stays text."""

import re
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline

from generator.model.text import Nodes
from generator.prose import shortcut
from generator.prose.tree import MAX_NESTING, MAX_PUNCTUATION, Tree

_MARKS = re.compile(r"\[\[(?P<reference>[^\[\]\n]{1,200})\]\]|\{\{(?P<lookup>[^{}]{1,500})\}\}")
_ICON = re.compile(r"(?<!\w):([a-z0-9]*[a-z][a-z0-9-]{0,60}):(?!\w)")
# In `2d6*2 or 3*STR` the asterisks multiply. Markdown would drop both, and set what is between them in italics.
_TIMES = re.compile(r"(?<=[^\W_]|\))\*(?=\d)|(?<=\d)\*(?=[^\W_]|\()")
# On a card, `+ 1 damage`, `> 5: you win` and `# of players` start with a sign, not with a list, quote or heading.
_SIGN = re.compile(r"^(?=\+ +\d|>=? *\d|# +of |[-+*>#]$)", re.MULTILINE)
_MINUS = re.compile(r"^(?=- +\d)", re.MULTILINE)
_BRACKETS = re.compile(r"[\[\]*_~`<&]")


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


def _times_rule(state: StateInline, silent: bool) -> bool:
    if state.src[state.pos] != "*" or not _TIMES.match(state.src, state.pos, state.posMax):
        return False
    if not silent:
        state.pending += "*"
    state.pos += 1
    return True


def _inline_rule(state: StateCore) -> None:
    """Parses only the text that needs it, and none with so many brackets that it would be slow."""
    for token in state.tokens:
        if token.type == "inline":
            token.children = []
            soft = not state.env["breaks"] and " \n" not in token.content and "\n " not in token.content
            if (nodes := shortcut.inline(token.content.replace("\n", " ") if soft else token.content)) is not None:
                token.meta["nodes"] = nodes
            elif len(_BRACKETS.findall(token.content)) > MAX_PUNCTUATION:
                token.type = "too-much"
            else:
                state.md.inline.parse(token.content, state.md, state.env, token.children)


@cache
def _markdown(marks: bool) -> MarkdownIt:
    options = {"html": False, "maxNesting": MAX_NESTING, "inline_definitions": True, "store_labels": True}
    markdown = MarkdownIt("commonmark", options).enable(["table", "strikethrough"])
    markdown.core.ruler.at("inline", _inline_rule)
    markdown.inline.ruler.before("emphasis", "times", _times_rule)
    if marks:
        markdown.inline.ruler.before("link", "mark", _mark_rule)
    return markdown


def parse(text: str, *, marks: bool = True, breaks: bool = False) -> Nodes:
    """With `marks` off it is plain Markdown. With `breaks` on, every new line is kept, as in a spreadsheet cell."""
    if nodes := shortcut.paragraph(text):
        return nodes
    if breaks or "\n" not in text:
        text = _with_signs_kept(text)
    tokens = _markdown(marks).parse(text, {"breaks": breaks})
    return Tree(text, tokens, marks, breaks).build(tokens)


def _with_signs_kept(text: str) -> str:
    """A line such as `- 2 gold` is an item only among other items."""
    if "```" in text:
        return text
    if text.count("\n- ") + text.startswith("- ") == 1 or re.search(r"^\+ +\d", text, re.MULTILINE):
        text = _MINUS.sub(r"\\", text)
    return _SIGN.sub(r"\\", text)
