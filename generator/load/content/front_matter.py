"""Finds the front matter of a chapter or a note, and whom it says the file is for, in any program's words."""

import re
from collections.abc import Container, Iterator

from generator.diagnostics import Place
from generator.load.content.gm_markings import SAY_WHICH
from generator.load.context import Context
from generator.load.files.folder import Source
from generator.load.tabular.paths import simplified
from generator.model import gm_words
from generator.model.gm_words import Marking
from generator.model.secrets import GM, PLAYERS

_BLOCK = re.compile(r"\s*?(?:---[ \t]*\n(?P<yaml>.*?)^(?:---|\.\.\.)|\+\+\+\n(?P<toml>.*?)^\+\+\+)[ \t]*$", re.S | re.M)
KEY = re.compile(r"""["']?([\w$@][\w .$@/-]{0,60}?)["']? *[:=]""")
_OTHER_LINE = re.compile(r"$|[\s#\[\]{}]|-(?: |$)")
# Any of these shows that the lines are front matter, however untidy the rest is.
_USUAL_KEYS = (
    *("title", "parent", "order", "nav_order", "weight", "audience", "image", "icons", "colour", "pattern", "horizon"),
    *("permalink", "slug", "aliases", "layout", "tags", "date", "description", "author", "created", "cssclasses"),
    "draft",
)
# A key at any depth, with the rest of its line and any items listed under it.
_SETTING = re.compile(
    r"""^(?P<indent>[ \t{-]*)["']?(?P<key>\w[\w '’.-]{0,60}?)["']? *(?::+|=)(?P<value>.*(?:\n[ \t]*- .*)*)""", re.M
)
_NEAR_THE_TOP = 500


def find_front_matter(source: Source) -> re.Match[str] | None:
    """Its keys are in the group `yaml` or `toml`. None if there is none, or only prose between two rules."""
    if not (block := _BLOCK.match(source.text)):
        return None
    text = block[block.lastgroup or ""]
    lines = text.split("\n")
    is_usual = any(found[1] in _USUAL_KEYS for line in lines if (found := KEY.match(line)))
    is_tidy = all(KEY.match(line) or _OTHER_LINE.match(line) for line in lines) and re.match(r"[\w-]+ ?[:=]", lines[0])
    return block if is_usual or is_tidy or not text.strip() else None


def _settings(text: str, start: int, end: int) -> Iterator[tuple[re.Match[str], list[str]]]:
    """Read without YAML, so that no fault elsewhere in the front matter can hide a marking."""
    for found in _SETTING.finditer(text, start, end):
        bare = re.sub(r"[ \t]#[ \t].*", "", found["value"])
        values = [value.strip(" \t\"'#") for value in re.split(r"[,\[\]{}]|\n[ \t]*- ", bare)]
        yield found, [value for value in values if value]


def _place(source: Source, found: re.Match[str]) -> Place:
    return source.find(found["key"], source.text.count("\n", 0, found.start()))


def named_audience(source: Source, end: int, context: Context, own: Container[str] = ()) -> str:
    """`audience` is the last word. Without it, any other program's way of saying the same counts.

    The front matter stops at `end`. `own` are keys, simplified, that the game has given a meaning of its own.
    """
    _check_for_strays(source, end, context, own)
    said, doubts, is_marked = "", [], False
    for found, values in _settings(source.text, 0, end):
        key, is_top = found["key"], not found["indent"]
        if simplified(key) in own:
            continue
        if key.lower() == "audience" and is_top and values:
            markings = set(map(gm_words.of_audience, values))
            if Marking.DOUBTFUL in markings:
                context.report.error("this audience cannot be told", _place(source, found), SAY_WHICH)
            said = GM if said == GM or Marking.NONE not in markings else PLAYERS
        elif (marking := gm_words.of_setting(key, values)) is Marking.GM and is_top:
            is_marked = True
        elif marking or re.search(r"\baudience\b.{0,5}[:=]", found["value"]):
            doubts.append(found)
    for found in () if said or is_marked else doubts:
        hint = f"{SAY_WHICH} Start it at the beginning of a line."
        context.report.error("this may mean that the file is for the GM", _place(source, found), hint)
    return said or (GM if is_marked else "")


def _check_for_strays(source: Source, start: int, context: Context, own: Container[str]) -> None:
    """Front matter that was not recognised, since something stands above it or a `---` is missing."""
    end = start + len(source.text[start : start + _NEAR_THE_TOP].partition("```")[0])
    for found, values in _settings(source.text, start, end):
        key = found["key"]
        # A stray `audience` is found wherever it stands, with the other stray marks.
        if (
            key.islower()
            and simplified(key) not in own
            and not gm_words.is_audience_key(key)
            and gm_words.of_setting(key, values)
        ):
            hint = "Put it between two lines of `---`, the first of which starts the file."
            message = "this is not in front matter, so everyone would see the " + ("entry" if own else "chapter")
            context.report.error(message, _place(source, found), hint)
