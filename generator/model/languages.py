"""Facts about languages: their codes, names and directions, and the word lists in templates/languages."""

import json
import re
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

from generator import bundled

if TYPE_CHECKING:
    from babel import Locale

RIGHT_TO_LEFT_LETTER = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]")
# A number with a sign. In right-to-left text, Unicode's rules would move the sign, so that 4+ read as +4.
SIGNED_NUMBER = re.compile(r"(?<![\w=])(?:(?:[-+−<>≤≥]|&[lg]t;)\d[\d.,]*(?<=\d)%?|\d{1,9}\+(?!\w))")

# Opening and closing quotation marks, then those for a quote inside a quote, after the Unicode CLDR's delimiters.
# Babel leaves that part of the CLDR out. Other languages get the English marks.
_QUOTATION_MARKS = {
    "„“‚‘": "de cs sk sl et is hr",
    "„“„“": "bg lt",
    "„”«»": "pl ro",
    "„”»«": "hu",
    "«»“”": "fr it ca el es pt-pt",
    "«»„“": "ru uk be",
    "«»‘’": "no nb nn",
    "«»‹›": "de-ch fr-ch fa",
    "””’’": "sv fi he",
    "”“’‘": "ar ur",
    "「」『』": "ja zh-hant zh-tw zh-hk",
}


class Translated(str):
    """A text in another language. Ids, tests and file names go by its `original`, so they are the same in all."""

    original: str

    @staticmethod
    def of(text: str, original: str) -> "Translated":
        made = Translated(text)
        made.original = original
        return made


def untranslated(text: str) -> str:
    return text.original if isinstance(text, Translated) else text


@dataclass(frozen=True)
class Language:
    """The word lists that the index and search use. Each string is words parted by spaces.

    articles: words that the index and search ignore.
    how_many: words that show that a question asks for a number.
    openers: words that show what sort of answer is wanted, such as "who".
    numbers: the numbers from zero upwards, as words.
    rolled: words that show that the number in a question was rolled.
    refer_back: words that start a sentence which needs the one before it.
    ignored: more words that search ignores.
    weak: words that say little of what a question is about, and so count for less.
    forms: each is a word followed by its irregular forms, which a stemmer would miss.
    alike: each is a group of synonyms, parted by commas. In a phrase, `*` stands for up to two words.
    related: each has what a player may type, a `>`, and what a book may say on that subject.
    """

    articles: str = ""
    how_many: str = ""
    openers: str = ""
    numbers: str = ""
    rolled: str = ""
    refer_back: str = ""
    ignored: tuple[str, ...] = ()
    weak: tuple[str, ...] = ()
    forms: tuple[str, ...] = ()
    alike: tuple[str, ...] = ()
    related: tuple[str, ...] = ()


def base_code(code: str) -> str:
    """Give the language without its region or script: `pt` for `pt-BR`."""
    return code.partition("-")[0].lower()


@cache
def quotation_marks(code: str) -> tuple[tuple[str, str], tuple[str, str]]:
    """Give the opening and closing marks for `"`, and those for `'`. French keeps a space inside its guillemets."""
    known = {one: marks for marks, codes in _QUOTATION_MARKS.items() for one in codes.split()}
    marks = known.get("-".join(code.lower().split("-")[:2])) or known.get(base_code(code), "“”‘’")
    space = "\xa0" if base_code(code) == "fr" else ""
    return (marks[0] + space, space + marks[1]), (marks[2], marks[3])


def language_code(typed: str) -> str:
    """Give a code in its standard spelling, such as `pt-BR` for `pt_br`, or "" if it is not a language code."""
    if not re.fullmatch(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]{1,8}){0,3}", typed):
        return ""
    first, *rest = re.split("[-_]", typed.lower())
    return "-".join((first, *({2: part.upper(), 4: part.title()}.get(len(part), part) for part in rest)))


@cache
def locale(code: str) -> "Locale | None":
    """Find Babel's locale for a code, or for as much of its start as Babel knows."""
    from babel import Locale, UnknownLocaleError  # Imported late: an English game does not need it.

    try:
        return Locale.parse(code, sep="-")
    except (UnknownLocaleError, ValueError):
        return locale(code.rpartition("-")[0]) if "-" in code else None


def is_known(code: str) -> bool:
    return locale(code) is not None


def own_name(code: str) -> str:
    """Give a language's name in that language, such as Français."""
    name = (found.get_display_name() if (found := locale(code)) else "") or code
    return name[:1].upper() + name[1:]


@cache
def direction(code: str) -> str:
    """Give `rtl` or `ltr`, as HTML's `dir` has it. The script decides: `az-Arab` is right to left, and `az` is not."""
    if code in ("", "en"):  # Saves importing Babel for an English game.
        return "ltr"
    from fontTools.unicodedata import script_horizontal_direction

    usual = known.text_direction if (known := locale(code)) else "ltr"
    return str(script_horizontal_direction(_script(code), usual)).lower()


def _script(code: str) -> str:
    """Give the script that a code names, or else the one that Babel finds likeliest: `Arab` for `pa-PK`."""
    from babel.core import get_global

    first, *rest = language_code(code).split("-")
    if rest and len(rest[0]) == 4 and rest[0].isalpha():
        return rest[0]
    likely, alias = get_global("likely_subtags"), get_global("language_aliases").get(first, first)
    keys = ("_".join((first, *rest[:1])), first, alias.partition("_")[0])
    return next((str(likely[key]).split("_")[1] for key in keys if key in likely), "")


@cache
def language(code: str) -> Language:
    """Read a language's word lists. They are empty if it has no file."""
    path = bundled.TEMPLATES / "languages" / f"{base_code(code)}.json"
    given = json.loads(path.read_bytes()) if path.is_file() else {}
    return Language(**given | {name: tuple(lines) for name, lines in given.items() if isinstance(lines, list)})
