"""Finds text that looks meant for the GM, but that no GM block holds, so that everyone would see it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, pairwise

from markdown_it.token import Token

from generator.model import gm_words
from generator.model.gm_words import Marking

_USE_A_BLOCK = "Start the block with a line `> [!GM]`, with an empty line above it, and start each of its lines with >."
_OR_SAY_PUBLIC = "Put it in a `> [!GM]` block. If it is for everyone, say `audience: players` for its file or entry."
_CODE = re.compile(r"(?<!`)(`++)[^`\n]{1,1000}\1")
_LINK = re.compile(r"\[\[[^\[\]\n]{0,300}\]\]|\[[^\[\]\n]{0,300}\](?:\([^()\n]{0,500}\)|\[[^\[\]\n]{1,100}\])")
# In each, the group that matches is the name of a block in some dialect of Markdown.
_MARKUP = re.compile(
    r"[\[({] ?! ?([^\W\d][^\[\](){}\n]{0,40})|(?<!\w)! ?\[([^\[\]\n]{1,40})\]|^[>\s]*>\s*!(\w[\w-]{0,40})"
    r"|^[>\s]*(?::{3,}|!{3}|\?{3}\+?) *\{?([\w.-]{1,40})|\{\{(?:[<%] *)?([\w,-]{1,60})(?![\w,.-])"
    r"|\{%-? *(?!include|link)([^{}%]{1,80})%\}"
)
_TITLED_MARKUP = re.compile(r"^[>\s]*(?::{3,}|!{3}|\?{3}\+?) *[\w-]+[ \"\[]+([^\"\]]{1,60})")
_PAIRED = re.compile(r"[<\[]/([\w-]{1,40})[>\]]")
_CLASS = re.compile(
    r"<\w[^<>]{0,300}?\s(?:class|audience|data-[\w-]+)\s*=\s*"
    r"""("[^"]{0,200}"|'[^']{0,200}'|[“”„‘’][^“”‘’]{0,200}[“”‘’]|[\w-]+)"""
)
_BRACED_CLASS = re.compile(r"\{:? *\.([\w .-]{1,100})\}")
_HIDING = re.compile(
    r"""<\w+(?:\s+[\w-]+=(?:"[^"]*+"|'[^']*+'|[\w-]++)){0,20}\s+hidden(?=[\s>=])"""
    r"|<\w[^<>]{0,300}(?:display: *none|visibility: *hidden)|>![^\n]{1,1000}!<",
    re.IGNORECASE,
)
# A comment whose hyphens a word processor has made into a dash, and a comment in CriticMarkup.
_UNREAD_COMMENT = re.compile(r"<!-?[–—]|\{>>")
_COMMENT = re.compile(r"<!--.{0,1000}?-->|%%[^%]{1,1000}%%")
_HIDDEN = r"display: *none|visibility: *hidden"
_HIDING_RULE = re.compile(rf"(?:^|(?<=[}}>]))([^{{}}<\n]{{1,300}})\s*\{{[^{{}}]{{0,500}}(?:{_HIDDEN})", re.MULTILINE)
_LAST_CLASS = re.compile(r"[.#]([\w-]+)\s*(?:,|$)")
# These are left out in any case.
_PAGE_PARTS = {"pageNumber", "footnote", "toc", "watermark"}
_WHOLE_TAG = re.compile(r"<[A-Za-z][^<>]{0,1000}>")
_SIDEBAR_LINE = re.compile(r'^[> \t]*(?:!!!|\?\?\?\+?) ?([\w -]{1,200})"?(.{0,300})', re.MULTILINE)
_BREW_STYLES = re.compile(r'\{\{?((?:"[^"\n{}]{0,200}"|[^\s"{}]){1,400}+) ?([^{}\n]{0,60})')
_BARRED_SPOILER = re.compile(r"[^|]*(\|\|)[^|\s][^|]*\|\|[^|]*")
_BRACKETED = re.compile(r"\[([^\[\]:\n]{1,60})(?:\]|:)|\(([^():\n]{1,60}):")
# In some games a DM is a dice modifier.
_MODIFIER = re.compile(r"\bDMs?: *[-+−–±] ?\d")
_PHRASE_END = re.compile(r"[:|()\[\]—–!;]|\.(?: |$)| -+ ")
_BOLD_START = re.compile(r"^(\*\*|__)[^*_\n]{1,60}\1(?= +[^a-z]|$)", re.MULTILINE)
_TAG = re.compile(r"(?<!\S)#([^\W\d][\w/-]{1,40})")
_SPEAKER = re.compile(r"^[> \t*_]*([^\W\d][\w .'’()-]{0,30})[*_]*:", re.MULTILINE)
_SETTING = re.compile(r"^[^\w\n]*+([\w-]{1,30})[*_]* *[:=]+[*_]* *([^\n]{1,60})$", re.MULTILINE)
# These may follow a GM block with no empty line, since they plainly start something else.
_NEW_STARTS = ("heading_open", "hr", "settings", "footnote_reference_open", "definition", "anchor")


@dataclass(frozen=True)
class StrayMark:
    """`line` counts from 0. One that `is_wording` is ordinary words, not markup, and may be innocent."""

    line: int
    typed: str
    message: str
    hint: str
    is_wording: bool = False


def is_gm_block(token: Token) -> bool:
    return token.meta.get("sidebar") == "gm"


def sidebar_kind(name: str, title: str, options: str = "") -> str:
    """`gm` for any callout that is marked as the GM's by its name, its options or its title. Otherwise `name`."""
    is_gms = gm_words.of_markup(f"{name} {options}") is Marking.GM or gm_words.is_secret_label(title)
    is_gms |= bool(gm_words.gm_suffix(title))
    return "gm" if is_gms or any(map(gm_words.is_warning, _PHRASE_END.split(title))) else name


def stray_marks(tokens: Sequence[Token], lines: Sequence[str], is_brew: bool = False) -> list[StrayMark]:
    """At most one for each line."""
    public = list(_outside_gm_blocks(tokens))
    passed = {
        line
        for token in public
        if token.map and (is_gm_block(token) or token.type == "fence" or token.info.strip() == "css")
        for line in range(*token.map)
    }
    found = (
        *_loose_ends(public, lines),
        *(mark for token in public if token.type == "fence" for mark in _in_fence(token)),
        *(mark for n, line in enumerate(lines) if n not in passed for mark in _in_markup(line, n)),
        *(mark for mark in _in_styles("\n".join(lines), is_brew) if mark.line not in passed),
        *_in_paragraphs(public, lines),
    )
    return list({mark.line: mark for mark in reversed(found)}.values())


@lru_cache(maxsize=4_096)
def stray_mark_in_line(text: str) -> StrayMark | None:
    """The first stray mark in a name or any other value that is not Markdown, where even a comment is printed."""
    # A value that is nothing but a comment is not a note on anything, and prints as typed.
    if (comment := _COMMENT.search(text)) and comment[0] != text:
        return _not_a_block(0, comment[0])
    return next(chain(_in_markup(text, 0), _in_words(text, 0), _in_title(text, 0)), None)


def _outside_gm_blocks(tokens: Sequence[Token]) -> Iterator[Token]:
    """A GM block is given as its opening token alone, with `is_bare` set if it has nothing under its title."""
    opening = None
    for token in tokens:
        if opening is None:
            yield token
            if is_gm_block(token):
                opening, token.meta["is_bare"] = token, True
        elif token.type == "blockquote_close" and token.level == opening.level:
            opening = None
        elif token.type not in ("title_open", "inline", "title_close"):
            opening.meta["is_bare"] = False


def _loose_ends(public: list[Token], lines: Sequence[str]) -> Iterator[StrayMark]:
    """GM blocks that end before the text that was meant to be in them."""
    for block, after in pairwise(public):
        if not (is_gm_block(block) and block.map and after.map) or after.type == "settings":
            continue
        start = after.map[0]
        is_touching = bool(lines[start - 1].strip("> \t")) or lines[start - 1].count(">") > lines[start].count(">")
        if block.meta["is_bare"] and not is_gm_block(after):
            message = "this GM block has nothing under its first line, so everyone would see what follows"
            yield StrayMark(block.map[0], "[!", message, "Put the secret on the next lines, and start each with >.")
        elif after.type == "blockquote_open" and "sidebar" not in after.meta:
            hint = "If it is part of the secret, put a > on the empty line above it. If not, start it with `> [!NOTE]`."
            yield StrayMark(start, ">", "this quote follows a GM block, and everyone would see it", hint)
        elif is_touching and after.type not in _NEW_STARTS and "sidebar" not in after.meta:
            hint = "If it is part of the secret, start each of its lines with >. If not, put an empty line above it."
            yield StrayMark(start, "", "this is outside the GM block above it, so everyone would see it", hint)


def _not_a_block(line: int, typed: str) -> StrayMark:
    return StrayMark(line, typed, "this starts no GM block, so everyone would see it", _USE_A_BLOCK)


def _in_fence(fence: Token) -> Iterator[StrayMark]:
    """Obsidian's Admonition plug-in writes a callout as a fence, with a line `title: …`."""
    name, _, title = fence.info.strip().partition(" ")
    if name.startswith("ad-"):
        title = fence.content.partition("\n")[0].removeprefix("title:")
    if fence.map and (gm_words.of_markup(name) or gm_words.is_secret_label(title)):
        yield _not_a_block(fence.map[0], name)


def _in_markup(line: str, number: int) -> Iterator[StrayMark]:
    """Other programs' ways of hiding text, and slips for ours."""
    if not re.search(r"[\[{(<:!?|]", line):
        return
    line = _LINK.sub("", _CODE.sub("", line))
    names = (found for pattern in (_MARKUP, _PAIRED) for found in pattern.finditer(line))
    classes = (found for pattern in (_CLASS, _BRACED_CLASS) for found in pattern.finditer(line))
    typed = [
        *(found[0] for found in names if gm_words.of_markup(found[found.lastindex or 0])),
        *(found[0] for found in classes if any(map(gm_words.of_label, found[1].split()))),
        *(found[0] for found in _TITLED_MARKUP.finditer(line) if gm_words.is_secret_label(found[1])),
        *(found[0] for found in _HIDING.finditer(line)),
        *([spoiler[1]] if (spoiler := _BARRED_SPOILER.fullmatch(line)) else []),
    ]
    if typed:
        yield _not_a_block(number, typed[0].lstrip("> \t") or typed[0])
    elif comment := _UNREAD_COMMENT.search(line):
        message = "this starts no comment, so everyone would see it"
        yield StrayMark(number, comment[0], message, "Write `<!-- your note -->`, with two plain hyphens at each end.")


def _in_styles(text: str, is_brew: bool) -> Iterator[StrayMark]:
    """Hiding by class or style, in markup that is read and so leaves no trace on the page.

    The text's own CSS is never run, so a class that it hides would be shown.
    """
    if not re.search(r"[<{]|!!!|\?\?\?|:::", text):
        return
    text = _CODE.sub("", text)
    rules = _HIDING_RULE.finditer(text) if re.search(_HIDDEN, text) else ()
    hidden = {name for rule in rules for name in _LAST_CLASS.findall(rule[1])} - _PAGE_PARTS
    marked = [
        *(found for found in _WHOLE_TAG.finditer(text) if _is_hiding_tag(found[0], hidden)),
        *(found for found in _SIDEBAR_LINE.finditer(text) if sidebar_kind(found[1], found[2]) == "gm"),
        *(found for found in _BREW_STYLES.finditer(text if is_brew else "") if _is_hiding_style(found, hidden)),
    ]
    for found in marked:
        yield _not_a_block(text.count("\n", 0, found.start()), found[0].partition("\n")[0].lstrip("> \t"))


def _is_hiding_tag(tag: str, hidden: set[str]) -> bool:
    names = re.findall(r"[\w-]+", " ".join(re.findall(r"""\s(?:class|id)\s*=\s*("[^"]*"|'[^']*'|[\w-]+)""", tag)))
    return not hidden.isdisjoint(names) or ("\n" in tag and any(_in_markup(" ".join(tag.split()), 0)))


def _is_hiding_style(found: re.Match[str], hidden: set[str]) -> bool:
    names = [name.lstrip("#") for name in found[1].split(",") if not re.search("[:=.]", name)]
    is_stamped = found[1] in ("watermark", "banner", "footnote") and gm_words.is_warning(found[2])
    return (
        is_stamped
        or bool(re.search(_HIDDEN, found[1]))
        or any(one in hidden or gm_words.of_label(one) for one in names)
    )


def _in_paragraphs(public: list[Token], lines: Sequence[str]) -> Iterator[StrayMark]:
    for index, token in enumerate(public):
        if token.type != "inline" or not token.map:
            continue
        if "locate" in token.meta:  # A translation, whose words are not among the file's lines.
            yield from _in_markup(token.content, token.map[0])
            continue
        yield from _in_words(token.content, token.map[0])
        if public[index - 1].type == "heading_open":
            yield from _in_title(token.content, token.map[0])
        if index > 1 and public[index - 2].type == "blockquote_open" and "sidebar" not in public[index - 2].meta:
            yield from _in_quote_start(token.content, token.map[0], lines)


def _warned_off(line: int, typed: str) -> StrayMark:
    message = f"“{typed.strip('*_ ')}” looks meant for the GM, and everyone would see this"
    return StrayMark(line, typed.strip(), message, _OR_SAY_PUBLIC, is_wording=True)


def _in_title(text: str, line: int) -> Iterator[StrayMark]:
    if suffix := gm_words.gm_suffix(text):
        yield _warned_off(line, suffix)


def _in_words(text: str, line: int) -> Iterator[StrayMark]:
    """Labels in a paragraph, heading or cell: "GM only", `[GM]`, "(DM: …)", `#secret` and `audience: gm`."""
    bare = _LINK.sub("link", _CODE.sub("code", _MODIFIER.sub("modifier", text)))
    phrases = (*_PHRASE_END.split(bare.replace("\n", " ")), *(found[0] for found in _BOLD_START.finditer(bare)))
    labels = [
        *(phrase for phrase in (*phrases, bare.partition("\n")[0]) if gm_words.is_warning(phrase)),
        *(found[0] for found in _BRACKETED.finditer(bare) if _is_bracketed_label(found)),
        *(found[1] for found in _SPEAKER.finditer(bare) if gm_words.is_note_to_gm(found[1])),
        *(found[0] for found in _TAG.finditer(bare) if any(map(gm_words.of_label, found[1].split("/")))),
    ]
    for found in _SETTING.finditer(bare):
        if gm_words.is_audience_key(found[1]) and gm_words.of_markup(found[2]):
            hint = "Put it between two lines of `---`, the first of which starts the file."
            message = "this is not in front matter, so everyone would see the text"
            yield StrayMark(line + bare.count("\n", 0, found.start(1)), found[1], message, hint, is_wording=True)
    for label in labels:
        yield _warned_off(line + bare.count("\n", 0, max(0, bare.find(label.strip()))), label)


def _is_bracketed_label(found: re.Match[str]) -> bool:
    """`[Secret]` alone is a keyword on many cards, but `[Secret: …]` is a note."""
    label = found[1] or found[2]
    return gm_words.names_gm(label) or (found[0].endswith(":") and gm_words.is_secret_label(label))


def _in_quote_start(text: str, line: int, lines: Sequence[str]) -> Iterator[StrayMark]:
    """`> **GM:** …` or `> [secret]`. Where others speak nearby too, it is an example of play."""
    label = re.split(r"[:\n\]]|(?<=\w)\*\*", text, maxsplit=1)[0]
    if not gm_words.is_secret_label(label) or _LINK.match(text):
        return
    nearby = _SPEAKER.findall("\n".join(one for one in lines[max(0, line - 6) : line + 12] if one.lstrip()[:1] == ">"))
    if all(map(gm_words.is_secret_label, nearby)):
        yield _warned_off(line, label)
