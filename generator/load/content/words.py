"""Load the words that rulepress adds to a game's pages.

The game's words.yaml wins over the words shipped for its language, and those win over the English ones.
"""

import re
from functools import cache
from pathlib import Path

import yaml

from generator import bundled, dice
from generator.load.context import Context
from generator.load.fields.scalars import Text
from generator.load.fields.shapes import Fields, Key, Record
from generator.model.languages import Translated, base_code, locale
from generator.model.words import Words

_FOLDER = bundled.TEMPLATES / "words"
_PLURAL_FORMS = ("zero", "one", "two", "few", "many")


def _read(path: Path) -> dict[str, str]:
    return dict(yaml.load(path.read_bytes(), yaml.CBaseLoader))


@cache
def english() -> dict[str, str]:
    phrases = {f"roll-{key}": text for key, text in dice.PHRASES.items()}
    return phrases | {key: text for path in sorted(_FOLDER.glob("*.yaml")) for key, text in _read(path).items()}


@cache
def shipped(language: str) -> dict[str, str]:
    """Read the words that rulepress ships for a language. Most languages have none."""
    path = _FOLDER / "translations" / f"{base_code(language)}.yaml"
    return english() if base_code(language) == "en" else _read(path) if path.is_file() else {}


def _plural_keys(forms: tuple[str, ...] = _PLURAL_FORMS) -> dict[str, str]:
    """Map the key of each plural form, such as `players-few`, to the key of its text, such as `players`."""
    counted = (key for key, text in english().items() if "{count}" in text and f"{key}-one" in english())
    return {f"{key}-{form}": key for key in counted for form in forms}


def _number_marks(language: str) -> dict[str, str]:
    """Get the decimal mark and the form of a percentage from Babel, which knows more languages than we ship."""
    if language == "en" or not locale(language):
        return {}
    from babel import numbers

    percent = numbers.format_percent(0.5, locale=locale(language)).replace("50", "{number}")
    percent = re.sub("[\u200e\u200f\u061c]", "", percent).replace("\u202f", "\xa0")
    return {"decimal-mark": numbers.get_decimal_symbol(locale(language)), "percent": percent}


def usual_words(language: str = "en") -> Words:
    return Words(english() | shipped(language) | _number_marks(language), language)


def words_shape() -> Record:
    texts = {form: english()[key] for form, key in _plural_keys().items()} | english()
    return Record({key: Key(_Word(), text) for key, text in texts.items()})


class _Word(Text):
    """A text in words.yaml. It is a class of its own so that only `_translated` translates it."""


def read_words(context: Context) -> Words:
    node = context.yaml("words")
    given, forms = words_shape().read(node, context) or Fields(node.place), _plural_keys()
    for key, text in given.items():
        usual = english()[forms.get(key, key)]
        wanted = re.findall(r"\{[\w-]+\}", usual)
        if set(re.findall(r"\{[\w-]+\}", text)) ^ set(wanted) not in (set(), {"{count}"} if key in forms else set()):
            hint = f"Use {' and '.join(wanted) or 'no braces'}, as in: {usual}"
            context.report.error(f"the names in braces differ from those of `{key}`", given.at(key), hint)
    if context.translator.language:
        return _translated(given, context)
    # If the game replaces a text but not its plural forms, its text stands for those too.
    usual_texts = usual_words(context.language).texts
    own_forms = {form: given[key] for form, key in forms.items() if key in given and form in usual_texts}
    return Words({**usual_texts, **own_forms, **given}, context.language)


def _translated(given: Fields, context: Context) -> Words:
    """Give the words of a translation. Those in words.yaml, and any not shipped in the language, come from the PO."""
    translator, language = context.translator, context.translator.language
    texts, known = dict(usual_words(language).texts), locale(language)
    forms = _plural_keys(
        tuple(form for form in _PLURAL_FORMS if form == "one" or (known and form in known.plural_form.tags))
    )
    wanted = english() | {form: english().get(form, english()[key]) for form, key in forms.items()}
    for key, usual in wanted.items():
        if key in given or forms.get(key) in given or not shipped(language):
            source = given.get(key) or given.get(forms.get(key, "")) or usual
            text = translator.text(source, key, given.at(key), area="" if key in given else "words")
            texts[key] = text if isinstance(text, Translated) else texts.get(key) or texts[forms[key]]
    return Words(texts, language)
