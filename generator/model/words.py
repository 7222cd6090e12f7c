"""The words and the forms of numbers that rulepress adds to a game's pages."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from generator import dice
from generator.model.languages import base_code, locale

_BLANK = re.compile(r"\{([\w-]+)\}")
_FIGURE = re.compile(r"(\d+(?:\.\d+)?)(%?)")


@dataclass(frozen=True)
class Words:
    """rulepress's own texts by key, in the game's language. Call it with a key and the values for the braces.

    A text with a `{count}` can have plural forms under other keys, such as `players-one`.
    """

    texts: Mapping[str, str]
    language: str = "en"

    def __call__(self, key: str, /, **values: object) -> str:
        text = self.texts[key]
        if f"{key}-one" in self.texts and (last := re.search(r"\d+$", str(values.get("count", "")))):
            text = self.texts.get(f"{key}-{plural_form(int(last[0]), self.language)}", text)
        # Not str.format: a translation must not be able to reach into the values' attributes.
        return _BLANK.sub(lambda blank: str(values.get(blank[1], blank[0])), text)

    def number(self, figure: str) -> str:
        """Write a figure such as `12.5%` with the language's marks. `Site.number` does the same in the browser."""

        def written(found: re.Match[str]) -> str:
            digits = found[1].replace(".", self.texts["decimal-mark"])
            return self("percent", number=digits) if found[2] else digits

        return _FIGURE.sub(written, figure)

    @property
    def phrases(self) -> dict[str, str]:
        """The texts that `dice.describe` needs, under its own keys."""
        return {key: self.texts[f"roll-{key}"] for key in dice.PHRASES}

    @property
    def is_english(self) -> bool:
        return base_code(self.language) == "en"


def plural_form(count: int, code: str) -> str:
    """Unicode's name for the form that a number takes: zero, one, two, few, many or other."""
    if base_code(code) != "en" and (known := locale(code)):
        return str(known.plural_form(count))
    return "one" if count == 1 else "other"
