"""Did-you-mean among thousands of names, where comparing a word with each in turn would take too long."""

import heapq
from collections.abc import Collection

from generator import diagnostics

_FEW = 20
_SHORTLIST = 200
_MOST_COMPARED = 150_000


class Speller:
    """Suggests names for one game, and stops once it has compared very many, so that bad input stays quick."""

    def __init__(self) -> None:
        self._left = _MOST_COMPARED

    @property
    def is_spent(self) -> bool:
        return self._left < 0

    def closest(self, word: str, options: Collection[str]) -> str | None:
        self._left -= len(options) + _SHORTLIST
        if self.is_spent:
            return None
        word = word.lower()[:80]
        pairs = {word[start : start + 2] for start in range(min(len(word), 30))}

        def likeness(option: str) -> float:
            return sum(map(option.lower().__contains__, pairs)) / (len(word) + len(option) + 1)

        return diagnostics.closest(word, heapq.nlargest(_SHORTLIST, options, key=likeness))

    def suggest(self, word: str, options: Collection[str], otherwise: str = "Check the spelling.") -> str:
        if len(options) <= _FEW:
            return diagnostics.suggest(word, options, otherwise)
        near = self.closest(word, options)
        return f"Did you mean `{near}`?" if near else otherwise
