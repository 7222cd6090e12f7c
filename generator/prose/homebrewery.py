"""The Homebrewery's Markdown, both V3 and legacy. Its styles are read for a place or a width, and never run."""

import re
from dataclasses import dataclass
from itertools import islice

from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from generator.prose.boxes import DEEPEST, line_text, push_box, push_nothing, push_words, title_sidebar

# Classes and styles, with commas between: `monster,frame,font-family:"Old Style"`.
_STYLES = r'(?:"[^"\n{}]{0,200}"|[^\s"{}]){0,400}+'
_BLOCK_START = re.compile(rf"\{{\{{({_STYLES})")
_SPAN_START = re.compile(rf"\{{\{{(?!(?:odds|mean|rolls|boxes) |[\w-]+\.|[<%-] )(?=\S)({_STYLES}) *")
_BRACES = re.compile(r"\{\{|\}\}|\{[^{}\n]*\}|\n")
_INJECTOR = re.compile(rf"\{{(?=[A-Za-z#-][\w-])({_STYLES})\}}")
_RAISED = re.compile(r"(\^\^?)(?![\s\[])([^\n^]{1,100})(?<!\s)\1")
_BREAK = re.compile(r"\\(page|column)(?:break(?:num)?)?(?: *\{[^{}]*\})?")
_SIGNS = re.compile(
    r"^ *\\(?:page|column)(?:break(?:num)?)?(?: *\{.*\})? *$|^```metadata *$|^[ >]*\{\{[A-Za-z][^\s{}.]* *$"
    r"|\{\{(?:[A-Za-z-]+[,:][\w#\"-]|footnote |pageNumber)|^\|[^^\n]*\^\||class=.pageNumber|^\*\*[^*\n]+\*\* *:: "
    r"|^___ *\n> ?## ",
    re.MULTILINE,
)
_LABELLED = re.compile(r"(?:(\*\*[^*\n]{1,80}\*\*) *::|([^\W_][^:`|\n]{0,60}?) *::(?= |$)|:: ?(?=\w)) *(.*)")
_DELIMITER = re.compile(r"\|?(?: *+:?-++(?: ?\d{1,3}% ?-*+)? *+:? *+(?:\||$))++")
_CSS = re.compile(r"^```css *\n(?:(?!```).*\n)*+```|<style>[^<]*+</style>", re.MULTILINE)
_MOST_HEADING_ROWS = 3
# What belongs to the Homebrewery's own pages. Its contents and index are lists of those pages' numbers.
_FURNITURE = re.compile(r"pageNumber|toc|index|watermark|watercolor\d*|logo|banner|(?:skip|reset)Counting")
_COVERS = ("frontCover", "insideCover", "partCover", "backCover")


def is_brew(text: str) -> bool:
    """Whether a text has syntax that only the Homebrewery uses. Its vaguer syntax is read only in such a text."""
    return bool(_SIGNS.search(text))


def is_furniture(classes: list[str], words: str) -> bool:
    """A `footnote` of one line is the running footer. A longer block of that name is the blurb on a cover."""
    return any(map(_FURNITURE.fullmatch, classes)) or ("footnote" in classes and "\n" not in words)


def _placing(styles: str) -> tuple[str, ...]:
    """What the styles say about a block's place and width, in the words of `{: right 40%}`."""
    found = re.findall(r"(?:^|,)(?:(wide)|float:(left|right)|wrap(Left|Right)|width[:=](\d+%?)(?:px)?)(?=,|$)", styles)
    return tuple("".join(groups).lower() for groups in found)


def block_rule(state: StateBlock, line: int, end_line: int, silent: bool) -> bool:
    """`{{note` down to its `}}`."""
    if not state.env.get("is_brew") or not (found := _BLOCK_START.fullmatch(line_text(state, line))):
        return False
    depth = 0
    for last in range(line, end_line):
        text = line_text(state, last)
        depth += bool(_BLOCK_START.fullmatch(text)) - (text == "}}")
        if not 0 < depth <= DEEPEST:
            break
    if depth:
        return False
    if not silent:
        classes, inner = found[1].split(","), state.getLines(line + 1, last, state.blkIndent, True)
        if is_furniture(classes, inner):
            push_nothing(state, line, last + 1)
        else:
            push_box(state, classes, inner, (line, last + 1), skip=1)
        state.line = last + 1
    return True


def line_rule(state: StateBlock, line: int, end_line: int, silent: bool) -> bool:
    """A line of its own: `\\page`, `\\column`, colons that leave a space, or styles for the block above."""
    text = line_text(state, line)
    if state.is_code_block(line) or text[:1] not in ("\\", ":", "{"):
        return False
    page, styles = _BREAK.fullmatch(text), state.env.get("is_brew") and _INJECTOR.fullmatch(text)
    if not (page or styles or not text.strip(":")):
        return False
    if silent:
        return True
    if page:
        token = state.push("hr", "hr", 0)
        token.map, token.markup = [line, line + 1], "***" if page[1] == "page" else "---"
        token.meta["is_for_other_pages"] = True
    elif styles and (words := _placing(styles[1])):
        token = state.push("settings", "", 0)
        token.map, token.markup, token.meta = [line, line + 1], text, {"words": words}
    else:
        push_nothing(state, line, line + 1)
    state.line = line + 1
    return True


def push_inline(state: StateInline, name: str, tag: str, start: int, end: int) -> None:
    """An element round the Markdown between two positions."""
    state.push(f"{name}_open", tag, 1)
    limit, state.pos, state.posMax = state.posMax, start, end
    state.md.inline.tokenize(state)
    state.posMax = limit
    state.push(f"{name}_close", tag, -1)


def span_rule(state: StateInline, silent: bool) -> bool:
    """`{{pen,color:red some words}}` is its words. A bare `{{name}}` in a sentence may be a mistyped look-up."""
    if not state.env.get("is_brew") or not (found := _SPAN_START.match(state.src, state.pos, state.posMax)):
        return False
    depth, end = 1, 0
    for brace in islice(_BRACES.finditer(state.src, found.end(), state.posMax), 4 * DEEPEST):
        depth += {"{{": 1, "}}": -1}.get(brace[0], 0)
        if not depth or brace[0] == "\n":
            end = 0 if depth else brace.start()
            break
    if not end:
        return False
    classes, words = found[1].split(","), state.src[found.end() : end]
    is_dropped = is_furniture(classes, words) or found[1] in _COVERS
    is_alone = f"\n{state.src[state.pos : end + 2]}\n" in f"\n{state.src}\n"
    if not (words or is_dropped or is_alone or re.search("[,:=#]|[a-z][A-Z]", found[1])):
        return False
    if not silent and not is_dropped:
        push_inline(state, "box", "", found.end(), end)
    state.pos = end + 2
    return True


def inline_rule(state: StateInline, silent: bool) -> bool:
    """Styles after something in the line, as in `![map](a.png){width:50%}`, and `^raised^` or `^^lowered^^` words."""
    source, start, is_in_brew = state.src, state.pos, state.env.get("is_brew")
    if is_in_brew and (found := _RAISED.match(source, start, state.posMax)):
        if not silent:
            push_inline(state, "raised", "sup" if found[1] == "^" else "sub", *found.span(2))
    elif found := _INJECTOR.match(source, start, state.posMax):
        follows_picture = bool(state.tokens) and state.tokens[-1].type == "image" and not state.pending.strip()
        is_style = bool(re.search(r"\w[:=]\S", found[1]))
        follows_markup = source[start - 1 : start] in ("*", ")", "}")
        if not ((is_style and (follows_picture or is_in_brew)) or (is_in_brew and (follows_picture or follows_markup))):
            return False
        if follows_picture and not silent:
            token = state.push("settings", "", 0)
            token.markup, token.meta["words"] = found[0], _placing(found[1])
    else:
        return False
    state.pos = found.end()
    return True


def with_labelled_lines(text: str) -> str:
    """A paragraph, with each `Range :: Touch` as a line of its own that starts with its label in bold."""
    if "::" not in text:
        return text
    lines = text.split("\n")
    for number, line in enumerate(lines):
        if found := _LABELLED.fullmatch(line.strip()):
            label = found[1] or (f"<b>{found[2]}</b>" if found[2] else "")
            lines[number] = f"{label} {found[3]}  ".lstrip()
            if number and not lines[number - 1].endswith(("  ", "\\")):
                lines[number - 1] += "  "
    return "\n".join(lines).rstrip(" ")


@dataclass(eq=False)
class _Cell:
    text: str
    column: int
    columns: int = 1
    rows: int = 1


def _split(line: str) -> list[str]:
    return re.split(r"(?<!\\)\|", re.sub(r"^\||(?<!\\)\|$", "", line))


def _merged(lines: list[str]) -> list[list[_Cell]]:
    """Rows of cells. Nothing between two bars widens the cell before, and a last `^` joins a cell to the one above."""
    rows: list[list[_Cell]] = []
    above: dict[int, _Cell] = {}
    for line in lines:
        cells: list[_Cell] = []
        for column, text in enumerate(_split(line)):
            if text or not cells:
                cells.append(_Cell(text.replace("\\|", "|").strip(), column))
            else:
                cells[-1].columns += 1
        rows.append([])
        before, above = above, {}
        for cell in cells:
            upper = before.get(cell.column)
            if upper and upper.columns == cell.columns and cell.text.endswith("^") and cell.text.count("^") % 2:
                upper.text, upper.rows = f"{upper.text} {cell.text[:-1]}".strip(), upper.rows + 1
                above[cell.column] = upper
            else:
                rows[-1].append(above.setdefault(cell.column, cell))
    return rows


def table_rule(state: StateBlock, line: int, end_line: int, silent: bool) -> bool:
    """A brew's table with merged cells, several heading rows or column widths.

    Also any table whose heading and line of hyphens differ in their number of cells, which Markdown would not see.
    """
    if state.is_code_block(line) or line_text(state, line)[:1] != "|":
        return False
    lines: list[str] = []
    heads = 0
    for number in range(line, end_line):
        text = line_text(state, number)
        if "|" not in text or state.sCount[number] < state.blkIndent or (not heads and len(lines) > _MOST_HEADING_ROWS):
            break
        heads = heads or (len(lines) if _DELIMITER.fullmatch(text) else 0)
        lines.append(text)
    if not heads:
        return False
    is_extended = heads > 1 or "%" in lines[heads] or any(re.search(r"\|\||\^ *\|", one) for one in lines)
    if not (state.env.get("is_brew") and is_extended):
        if heads > 1 or len(_split(lines[0])) == len(_split(lines[1])):
            return False
        lines[0] = re.sub(r"(?:\| *)+$", "|", lines[0])
        lines = [re.sub(r"(?<=\|)(?=\|)", " ", one) for one in lines]  # Empty cells, not merged ones.
    if silent:
        return True
    marks = [one.strip() for one in lines[heads].strip("|").split("|")]
    sides = {n: "center" if one[0] == ":" else "right" for n, one in enumerate(marks) if one.endswith(":")}
    state.push("table_open", "table", 1).map = [line, line + len(lines)]
    for group, tag, first, within in (
        ("thead", "th", 0, lines[:heads]),
        ("tbody", "td", heads + 1, lines[heads + 1 :]),
    ):
        state.push(f"{group}_open", group, 1)
        for number, row in enumerate(_merged(within), line + first):
            state.push("row_open", "tr", 1)
            for cell in row:
                given = {key: str(n) for key, n in (("colspan", cell.columns), ("rowspan", cell.rows)) if n > 1}
                given |= {"style": f"text-align:{sides[cell.column]}"} if cell.column in sides else {}
                push_words(state, tag, cell.text, number, **given)
            state.push("row_close", "tr", -1)
        state.push(f"{group}_close", group, -1)
    state.push("table_close", "table", -1)
    state.line = line + len(lines)
    return True


def page_rule(state: StateCore) -> None:
    """Reads what takes its meaning from its neighbours: covers, fences of settings, and legacy notes and monsters."""
    if not state.env.get("is_brew"):
        return
    tokens, cover = state.tokens, ""
    for index, token in enumerate(tokens):
        if token.type == "inline" and (name := token.content.partition("}}")[0].removeprefix("{{")) in _COVERS:
            cover = name
        elif token.type == "hr" and token.meta:
            cover = ""
        elif token.type == "hr":
            # `***` is a rule there, not a new page. On a cover, or above a legacy list of facts, it draws nothing.
            token.markup = "---"
            starts_list = not token.level and [one.type for one in tokens[index + 1 : index + 2]] == [
                "bullet_list_open"
            ]
            token.type = "nothing" if cover or starts_list else "hr"
        elif token.type == "heading_open" and cover:
            token.meta["as_bold_line"] = token.tag != "h1" or cover == "insideCover"
        elif token.type == "fence" and (token.info.strip() in ("metadata", "css") or not token.content.strip()):
            token.type = "nothing"
        elif token.type == "blockquote_open" and not token.meta and tokens[index + 1].type == "heading_open":
            _read_legacy_quote(token, tokens[max(0, index - 2) : index], tokens[index + 1 : index + 4])


def _read_legacy_quote(quote: Token, before: list[Token], heading: list[Token]) -> None:
    """A quote that starts with a heading is a note. Under a rule, or two, it is a stat block."""
    is_monster = False
    for token in reversed(before):
        if token.type != "hr" or token.meta:
            break
        token.type, is_monster = "nothing", True
    quote.meta["sidebar"] = "stats" if is_monster else "note"
    title_sidebar(quote, heading)


def without_css(text: str) -> str:
    """The text with its style sheets blanked, line for line, since nothing in them is printed."""
    return _CSS.sub(lambda found: "\n" * found[0].count("\n"), text) if is_brew(text) else text


def brew_title(text: str) -> str:
    """The title in the `metadata` fence that starts a downloaded brew, or else the one on its front cover."""
    found = re.match(r"\s*```metadata *\n(?:[^`\n].*\n){0,40}?title: *([^\s>|].*)", text)
    if found and (title := found[1].strip().strip("'\"").replace("''", "'")):
        return title
    found = re.search(r"^\{\{frontCover\}\}\s*(?:\{\{.*\s*){0,3}^# +([\w ,:'’!?&-]+)$", text, re.MULTILINE)
    return found[1].strip() if found else ""
