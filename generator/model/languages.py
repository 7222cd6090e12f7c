"""What rulepress knows of each language's small words, from templates/languages."""

import json
import re
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

from generator import bundled

if TYPE_CHECKING:
    from babel import Locale

RIGHT_TO_LEFT_LETTER = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]")
# Among such letters, Unicode's rules would put the sign on the wrong side, so that 4+ read as +4.
SIGNED_NUMBER = re.compile(r"(?<![\w=])(?:(?:[-+−<>≤≥]|&[lg]t;)\d[\d.,]*(?<=\d)%?|\d{1,9}\+(?!\w))")
_RIGHT_TO_LEFT = ("ar", "ckb", "dv", "fa", "he", "ps", "sd", "ug", "ur", "yi")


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
    """Each holds words with spaces between them, and a language with no file has none.

    An index passes over `articles`, and search over those and `ignored`. In each of `forms`, the later words are
    forms of the first that no stemmer would know. The words in each of `alike` mean much the same in any game.
    A question with one of `how_many` asks for a number, which is in digits or is one of `numbers`.
    """

    articles: str = ""
    how_many: str = ""
    numbers: str = ""
    ignored: tuple[str, ...] = ()
    forms: tuple[str, ...] = ()
    alike: tuple[str, ...] = ()


def base_code(code: str) -> str:
    """`pt` for `pt-BR`."""
    return code.partition("-")[0].lower()


def language_code(typed: str) -> str:
    """`pt-BR` for `pt_br`, or nothing if it is no code."""
    if not re.fullmatch(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]{1,8}){0,3}", typed):
        return ""
    first, *rest = re.split("[-_]", typed.lower())
    return "-".join((first, *({2: part.upper(), 4: part.title()}.get(len(part), part) for part in rest)))


@cache
def locale(code: str) -> "Locale | None":
    """What Unicode's tables say of a language, if they have it."""
    from babel import Locale, UnknownLocaleError  # An English deck has no need of it.

    try:
        return Locale.parse(code, sep="-")
    except (UnknownLocaleError, ValueError):
        return locale(code.rpartition("-")[0]) if "-" in code else None


def is_known(code: str) -> bool:
    return locale(code) is not None


def own_name(code: str) -> str:
    """What its speakers call a language."""
    name = (found.get_display_name() if (found := locale(code)) else "") or code
    return name[:1].upper() + name[1:]


def direction(code: str) -> str:
    """As HTML's `dir` has it."""
    return "rtl" if base_code(code) in _RIGHT_TO_LEFT else "ltr"


@cache
def language(code: str) -> Language:
    path = bundled.TEMPLATES / "languages" / f"{base_code(code)}.json"
    given = json.loads(path.read_bytes()) if path.is_file() else {}
    return Language(**given | {name: tuple(lines) for name, lines in given.items() if isinstance(lines, list)})
