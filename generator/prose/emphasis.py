"""Asterisks and underscores as people type them on cards, where CommonMark would drop them or leave them stray."""

import re
import unicodedata

from markdown_it.rules_inline import StateInline
from markdown_it.rules_inline.emphasis import tokenize

# In `2d6*2 or STR*DEX` the asterisks multiply. Markdown would drop both, and set what is between them in italics.
_TIMES = re.compile(r"(?<=[^\W_]|\))\*(?=\d)|(?<=[\d)])\*(?=[^\W_]|\()|(?<=[A-Za-z])\*(?=[A-Z(])")
_SPACE_INSIDE = re.compile(r" [^\W\d][^*\n]{0,60}(?<=\w)\*\*(?![\w*])")
_RUN = re.compile(r"\*+|_+")
# Underscores are emphasis only round words. In `HP ___/___` and `___d___+___` they are blanks to write in.
_ROUND_WORDS = re.compile(
    r"_{1,2}(?![/,;)])[^_]*?[^\W_]|_{1,2}[*\[!`]|___(?!d_)(?:[^\W_]|[\"'“‘¡¿])[^_]*+(?<![/+\-−×=(\s])___(?!_)"
)


def emphasis_rule(state: StateInline, silent: bool) -> bool:
    source, start = state.src, state.pos
    if not (run := _RUN.match(source, start, state.posMax)):
        return False
    if _TIMES.match(source, start, state.posMax) and not _is_wide(source[start - 1]):
        if not silent:
            state.pending += "*"
        state.pos += 1
        return True
    if not tokenize(state, silent):
        return False
    length = len(run[0])
    unclosed = _unclosed(state)
    added = state.delimiters[-length:]
    opens, closes = added[0].open, added[0].close
    before, after = source[start - 1 : start] or " ", source[run.end() : run.end() + 1] or " "
    if run[0][0] == "_":
        opens = opens and bool(_ROUND_WORDS.match(source, start))
    elif length == 2 and not unclosed and not before.isspace() and _SPACE_INSIDE.match(source, run.end()):
        opens, closes = True, False  # `lose** rep** now`, as word processors export it.
    elif length <= 3 and not closes and (length > 1 or before == ":" or _is_wide(before)):
        # `**Cost:**2`, `**Cost: **2` and `**效果：**抽` end what they began.
        if unclosed >= length and (not before.isspace() or source[start - 2 : start] in (": ", "： ")):
            opens, closes = False, True
    elif not opens and not after.isspace() and (_is_wide(before) or (length == 2 and before.isalpha())):
        # `抽**「火」**牌` begins something, unless it has something to end.
        opens = unclosed < length
        closes = not opens
    for delimiter in added:
        delimiter.open, delimiter.close = opens, closes
    if run[0][0] == "*" and closes and (unclosed >= length or not opens):
        unclosed = max(0, unclosed - length)
    elif run[0][0] == "*" and opens:
        unclosed += length
    state.tokens[-1].meta["unclosed"] = unclosed
    return True


def _unclosed(state: StateInline) -> int:
    """How many asterisks have opened emphasis that is not yet closed, as recorded on the last run of them."""
    notes = (state.tokens[one.token].meta for one in reversed(state.delimiters))
    return next((int(note["unclosed"]) for note in notes if "unclosed" in note), 0)


def _is_wide(character: str) -> bool:
    """Whether a character is full-width. Chinese and Japanese have no spaces to tell an opening mark from a closing."""
    return unicodedata.east_asian_width(character) in "WF"
