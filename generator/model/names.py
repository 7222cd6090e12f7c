"""Plurals of names, and their order in an index."""

import re
import unicodedata
from functools import cache

from generator.model.languages import base_code, language

# The endings of nouns, tried in order. Any other noun takes an s.
_PLURALS = {
    "en": (
        (r"\b(d)ie", r"\1ice"),
        (r"\b(p)erson", r"\1eople"),
        (r"\b(child)", r"\1ren"),
        (r"\b((?:wo|hench|sea|crew)?m)an", r"\1en"),
        (r"(\bel|shel|wol|thie|dwar|lea|kni|\bli)fe?", r"\1ves"),
        (r"([^aeiou\W]|qu)y", r"\1ies"),
        (r"(ss|us|x|z|[cs]h|hero|echo)", r"\1es"),
        (r"(s|\bdice)", r"\1"),
    ),
    "fr": ((r"([sxz])", r"\1"), (r"(au|eu|bijou|caillou|chou|genou|hibou)", r"\1x"), (r"(\w\w)al", r"\1aux")),
    "es": (
        (r"ón", "ones"),
        (r"án", "anes"),
        (r"ín", "ines"),
        (r"([sx])", r"\1"),
        (r"z", "ces"),
        (r"([dlnrjy])", r"\1es"),
    ),
    "de": (
        (r"(e)", r"\1n"),
        (r"(ung|heit|keit|schaft|ion|tät|ur)", r"\1en"),
        (r"(nis)", r"\1se"),
        (r"([^aiouy])", r"\1"),
    ),
}
# The languages in which a name's noun is its first word.
_NOUN_FIRST = ("fr", "es")
# Letters that a language files on their own: after the letter given, and in this order.
_OWN_LETTERS = {
    "es": {"n": "ñ"},
    "sv": {"z": "åäö"},
    "fi": {"z": "åäö"},
    **{code: {"z": "æøå"} for code in ("da", "no", "nb", "nn")},
    "pl": {"a": "ą", "c": "ć", "e": "ę", "l": "ł", "n": "ń", "o": "ó", "s": "ś", "z": "źż"},
    "cs": {"c": "č", "r": "ř", "s": "š", "z": "ž"},
    "tr": {"c": "ç", "g": "ğ", "h": "ı", "o": "ö", "s": "ş", "u": "ü"},
    "ru": {"и": "й"},
}
_JOINED = str.maketrans({"œ": "oe", "æ": "ae", "ø": "o", "ł": "l"})
# After any letter, so that it puts what it follows after all other words with that letter.
_LAST = 0x10FF00


def plural(name: str, code: str = "en") -> str:
    """Guesses a name's plural. A name that looks plural, or is in a language with no rules here, is unchanged."""
    if (code := base_code(code)) not in _PLURALS:
        return name
    noun, space, rest = name.partition(" ") if code in _NOUN_FIRST else (name, "", "")
    for ending, replacement in _PLURALS[code]:
        made, found = re.subn(f"{ending}$", replacement, noun, flags=re.IGNORECASE)
        if found:
            return made + space + rest
    return f"{noun}s{space}{rest}"


@cache
def _own_letters(code: str) -> dict[int, str]:
    after = _OWN_LETTERS.get(base_code(code), {})
    return {ord(one): before + chr(_LAST + n) for before, letters in after.items() for n, one in enumerate(letters)}


def sort_key(name: str, code: str = "en") -> str:
    """A name without case, accents, vowel points or leading punctuation, so that ¡Éclair! sorts under E."""
    spelled = name.casefold().translate(_own_letters(code)).translate(_JOINED)
    bare = re.sub("[\u0300-\u036f\u0591-\u05c7\u064b-\u065f]", "", unicodedata.normalize("NFKD", spelled))
    return unicodedata.normalize("NFC", re.sub(r"^[\W_]+", "", bare))


def initial(key: str, code: str) -> str:
    """The letter that a key is filed under, as a capital."""
    return next((chr(one) for one, spelled in _own_letters(code).items() if key.startswith(spelled)), key[:1]).upper()


def filing_key(name: str, code: str) -> str:
    """`sort_key` without the language's article, so that A Moving Train is under M and L'Épée under E."""
    key = sort_key(name, code).replace("’", "'")
    for article in language(code).articles.split():
        start = article if article.endswith("'") else f"{article} "
        if key.startswith(start) and (rest := sort_key(key.removeprefix(start))):
            return rest
    return key
