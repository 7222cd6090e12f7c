"""Takes out what authors write to themselves, before anything else reads the text."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import accumulate

from markdown_it import MarkdownIt
from markdown_it.token import Token

from generator.model import gm_words
from generator.prose.marks import Exposed, Mistake

# Code comes first, since a comment inside it is meant to be shown. `50%%` and `d%%` seldom start a comment.
_NEXT = re.compile(
    r"^[ \t>]*+(?P<fence>`{3,}+(?![^\n]*`)|~{3,}+)|\\.|(?P<code>`++)"
    r"|(?P<html><!--)|(?P<obsidian>(?<![\d%])(?<!\b[dD])%%)|(?P<figure>%%)"
    r"|(?P<liquid>\{%-? *comment *-?%\})|(?P<kramdown>\{::comment\})",
    re.MULTILINE,
)
_ENDS = {
    "html": re.compile(r"-->"),
    "obsidian": re.compile(r"%%"),
    "liquid": re.compile(r"\{%-? *endcomment *-?%\}"),
    "kramdown": re.compile(r"\{:/(?:comment)?\}"),
}
_ANY = re.compile(r"<!--|%%|comment *-?%?\}")
# `2d6%% a note %%` is a comment if it closes in its paragraph, with a `%%` that no later comment needs.
_AFTER_FIGURE = re.compile(r"(?:(?!%%|\n\s*\n).){0,2000}(?<![\d%])(?<!\b[dD])%%", re.DOTALL)
_CODE_END = re.compile(r"`+|\n[ \t>]*(?=\n)")
_LONGEST_CODE = 1_000
_INDENT = re.compile(r" {4}|\t")
_Span = tuple[int, int]
_MARKER = re.compile(r"(?:begin|start|end|audience|/)[ :-]*(.{1,40})|(.{1,40}?)[ :-]*(?:begin|start|end|only)s?", re.I)


@dataclass
class Uncommented:
    """`lines` gives each line's number in the original, if that differs."""

    text: str
    lines: list[int] = field(default_factory=list)
    mistakes: list[Mistake] = field(default_factory=list)


def without_comments(text: str, parser: MarkdownIt | None = None) -> Uncommented:
    """The text less its comments. With the `parser` that will read it, those in indented code blocks are kept."""
    if not _ANY.search(text):
        return Uncommented(text)
    spans, unclosed = _comments(text)
    if parser and (in_code := _in_indented_code(text, spans, parser)):
        read = _removed(text, [span for span in spans if span not in in_code], unclosed)
        # Removing the other comments can turn a code block into part of a list. Then none is kept.
        if len(_in_indented_code(read.text, _comments(read.text)[0], parser)) == len(in_code):
            return read
    return _removed(text, spans, unclosed)


def _in_indented_code(text: str, spans: list[_Span], parser: MarkdownIt) -> set[_Span]:
    """The comments that are part of an example of code.

    A block that holds only comments may be a note that happens to be indented, and printing it could leak a secret.
    It counts as code only outside any list or quote, and straight after a heading or a paragraph that ends in a colon.
    """
    if not spans or not _INDENT.search(text):
        return set()
    tokens: list[Token] = []
    parser.block.parse(text, parser, {}, tokens)
    line_starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
    kept: set[_Span] = set()
    for number, token in enumerate(tokens):
        if token.type == "code_block" and token.map:
            start, end = (line_starts[line] for line in token.map)
            inside = [
                span for span in spans[bisect_left(spans, (start,)) : bisect_left(spans, (end,))] if span[1] < end
            ]
            edges = [start, *(edge for span in inside for edge in span), end]
            has_code = any(text[a:b].strip(" \t\n>") for a, b in zip(edges[::2], edges[1::2], strict=True))
            if has_code or (token.level == 0 and _introduces_code(tokens[max(0, number - 2) : number])):
                kept.update(inside)
    return kept


def _introduces_code(before: list[Token]) -> bool:
    """Whether the two tokens before a block end a heading, or a paragraph that ends in a colon, or there are none."""
    return not before or before[-1].type == "heading_close" or before[0].content.endswith(":")


def _removed(text: str, spans: list[_Span], unclosed: list[Mistake]) -> Uncommented:
    """A line that held only a comment goes altogether, so that it does not split a table, list or quote."""
    rows: list[tuple[list[str], int]] = [([], 0)]
    line = start = 0
    for first, end in (*spans, (len(text), len(text))):
        head, *others = text[start:first].split("\n")
        rows[-1][0].append(head)
        rows += [([other], line + number) for number, other in enumerate(others, 1)]
        line, start = line + text.count("\n", start, end), end
    kept = [(_joined(pieces), number) for pieces, number in rows if len(pieces) == 1 or "".join(pieces).strip(" \t>")]
    mistakes = [*unclosed, *_used_as_markers(text, spans)]
    return Uncommented("\n".join(row for row, _ in kept), [number for _, number in kept], mistakes)


def _used_as_markers(text: str, spans: list[_Span]) -> Iterator[Exposed]:
    """Errors for comments such as `<!-- GM only -->` or `%% begin secret %%`, which hide nothing after them."""
    for start, end in spans:
        words = text[start:end].strip("<!->% \t\n")
        if (edge := _MARKER.fullmatch(words)) and gm_words.is_secret_label(edge[1] or edge[2]):
            yield Exposed(
                typed=text[start:end],
                line=text.count("\n", 0, start),
                message="this comment hides only itself, so everyone would see the text that it marks",
                hint="Put that text in a `> [!GM]` block, or inside the comment.",
            )


def _joined(pieces: list[str]) -> str:
    """The spaces round a comment must not add up to a line break, or to the indent of a code block."""
    before = ["", *pieces[:-1]]
    parts = (
        piece.lstrip(" ") if number and earlier[-1:] in ("", " ") else piece
        for number, (earlier, piece) in enumerate(zip(before, pieces, strict=True))
    )
    return "".join(parts)


def _paragraph_end(text: str, start: int) -> int:
    end = text.find("\n\n", start, start + _LONGEST_CODE)
    return start + _LONGEST_CODE if end < 0 else end


def _comments(text: str) -> tuple[list[_Span], list[Mistake]]:
    spans, unclosed, position = [], list[Mistake](), 0
    passed: set[str] = set()
    while found := _NEXT.search(text, position):
        kind, position = found.lastgroup, found.end()
        if kind == "fence" and found[kind][0] not in passed:
            mark = found[kind]
            end = re.compile(rf"\n[ \t>]*+{mark}{mark[0]}*+[ \t]*$", re.MULTILINE).search(text, position)
            position = end.end() if end else position
            passed |= set() if end else {mark[0]}
        elif kind == "code":
            ends = _CODE_END.finditer(text, position, position + _LONGEST_CODE)
            end = next((one for one in ends if one[0] == found[0] or one[0][0] == "\n"), None)
            position = end.end() if end and end[0] == found[0] else position
        elif kind == "figure":
            end = _AFTER_FIGURE.match(text, position)
            if end and not text.count("%%", end.end(), _paragraph_end(text, end.end())) % 2:
                spans.append((found.start(), position := end.end()))
        elif kind in _ENDS and kind not in passed:
            if end := _ENDS[kind].search(text, position):
                spans.append((found.start(), position := end.end()))
            else:
                message = "this comment is never closed, so it would be printed"
                hint = "Close it, or put it in `backticks` if it is meant as text."
                unclosed.append(Mistake(typed=found[0], line=text.count("\n", 0, position), message=message, hint=hint))
                passed.add(kind)
    return spans, unclosed
