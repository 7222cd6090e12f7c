"""Markdown as a translator sees it: a paragraph, heading, item or cell at a time, without the signs round it."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from markdown_it.token import Token

from generator import bundled
from generator.diagnostics import Place, Problem
from generator.prose.gm_marks import is_gm_block
from generator.prose.icons import find_icons, is_unsure

_LOOK_UP = re.compile(r"\{\{[^{}]{1,500}\}\}|\{[\w-]{0,40}\}")
_LINK = re.compile(r"\[\[([^\[\]|\n]{1,200})(?:\|[^\[\]\n]*)?\]\]|\]\((?:ref:)?([^\s()]{1,500})[^()\n]{0,300}\)")
_PICTURE = re.compile(r"!\[([^\[\]\n]{0,300})\]\([^()\"\n]{1,300}(\"[^\"\n]{0,300}\")?\)")
_LABEL = re.compile(r"\[\^[^\]\s]{1,50}\]|(?<=\])\[\w+\]")
_NO_WORDS = re.compile(
    rf"{_LOOK_UP.pattern}|{_LABEL.pattern}|\[\[[^\[\]|\n]{{1,200}}\]\]|\{{[:#][^{{}}\"]{{0,200}}\}}|https?://\S+"
    r"|\b\d{0,9}[dD]\d\w*|#[0-9a-fA-F]{3,6}\b"
)
# Where a line ends only because it was wrapped. In a stat block, one that starts in bold is a new line.
_WRAP = re.compile(r"(?<!  )(?<!\\) ?\n *(?![ *_{]|[^:\n]{0,60}:: )")
_ROLES = {"heading_open": "heading", "th_open": "column heading", "td_open": "cell", "title_open": "heading"}


@dataclass(frozen=True)
class Passage:
    """`line` counts from 0. `role` is empty for running text. `within` is the heading above it."""

    text: str
    line: int
    role: str
    within: str


@dataclass(frozen=True)
class Rewording:
    """`locate` finds something that is typed in it, for a message."""

    text: str
    locate: Callable[[str], Place]


Translate = Callable[[Passage], Rewording | None]


def reword(tokens: Sequence[Token], translate: Translate, lines: Sequence[int], keeps_lines: bool) -> None:
    """Changes the words of blocks whose insides are yet to be parsed. `lines` renumbers theirs, if it has any."""
    line, heading, quotes = 0, "", []
    for before, token in zip((None, *tokens), tokens, strict=False):
        line = token.map[0] if token.map else line
        if token.type == "blockquote_open":
            quotes.append(is_gm_block(token))
        elif token.type == "blockquote_close":
            quotes.pop()
        is_typed = token.type == "code_block" or (token.type == "fence" and token.info.strip() in ("", "text"))
        if token.type not in ("inline", "settings") and not is_typed:
            continue
        role = _ROLES.get(before.type, "") if before else ""
        text = token.content.strip("\n") if keeps_lines or is_typed else _WRAP.sub(" ", token.content)
        within = "for the GM only" if any(quotes) else f"under “{heading}”" if heading and role != "heading" else ""
        heading = text if before and before.type == "heading_open" else heading
        if found := translate(Passage(text, lines[min(line, len(lines) - 1)] if lines else line, role, within)):
            token.content, token.meta["locate"] = found.text, found.locate


def _icons(text: str) -> list[str]:
    """The icons in a text, as typed. One that touches a letter or has a capital must be a bundled icon's name."""

    def is_icon(found: re.Match[str]) -> bool:
        as_typed = text[max(0, found.start() - 1) : found.end() + 1]
        is_beside_digit = not re.search(r"[A-Z]|^[a-z_]|[a-z_]$", as_typed)
        return not is_unsure(found) or is_beside_digit or found[1].lower() in bundled.icon_authors()

    return [found[0] for found in find_icons(text, is_icon)]


def has_words(text: str) -> bool:
    """Whether there is anything to translate. Numbers, dice, icons and look-ups are the same in any language."""
    for icon in _icons(text):
        text = text.replace(icon, " ")
    bare = _NO_WORDS.sub("", _PICTURE.sub(lambda found: f"{found[1]} {found[2] or ''}", text))
    return any(character.isalpha() for character in bare)


def _marks(text: str) -> tuple[dict[str, str], dict[str, str]]:
    """A text's look-ups, and its links, icons and pictures. Each maps a form for comparing to the form as typed."""
    look_ups = {"".join(found.lower().split()): found for found in _LOOK_UP.findall(text)}
    rest = _PICTURE.sub("", text)
    others = {(found[1] or found[2]).strip("\\ ").lower(): found[0] for found in _LINK.finditer(rest)}
    others |= {found: found for found in _LABEL.findall(_LOOK_UP.sub("", rest))}
    others |= {icon.lower(): icon for icon in _icons(_LOOK_UP.sub("", rest))}
    return look_ups, others | {f"picture {n}": found[0] for n, found in enumerate(_PICTURE.finditer(text))}


def check_marks(original: str, translation: str, locate: Callable[[str], Place], spare: str = "") -> None:
    """Refuses a translation that drops a look-up, link, icon or picture, or adds a look-up, which could be secret."""
    (look_ups, others), (new_look_ups, new_others) = _marks(original), _marks(translation)
    lost = [typed for key, typed in (look_ups | others).items() if key not in new_look_ups | new_others | {spare: ""}]
    keep = "Copy it from the original as it stands. In a link, translate only the words: [[id|words]] or [words](id)."
    if added := next((typed for key, typed in new_look_ups.items() if key not in look_ups), None):
        hint = f"The original has `{lost[0]}`, which is not to be translated." if lost else "Write it out in words."
        raise Problem(f"`{added}` is not in the original", hint, locate(added))
    if lost:
        shown = f"[…{lost[0]}" if lost[0].startswith("]") else lost[0]
        stray = next((typed for key, typed in new_others.items() if key not in others), "")
        instead = f" has `{stray.removeprefix(']')}`, and" if stray else ""
        raise Problem(f"this translation{instead} lacks `{shown}`", keep, locate(stray))
