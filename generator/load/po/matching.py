"""Find the translation of what a text was before it was edited."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable
from difflib import SequenceMatcher

import polib

# The least likeness that counts as a match, from 0 to 1. Being at the same line gives half, as does the same owner.
_ALIKE = 0.6
_COMPARED_LENGTH = 300
# Comparing every pair would take minutes in a large game, so each text is compared with only a few likely ones.
_MOST_CANDIDATES = 10
_MOST_LOOKED_UP = 2_000


class UnusedTranslations:
    """The translations whose texts are no longer in the game."""

    def __init__(self, entries: list[polib.POEntry]) -> None:
        self.entries = entries
        self.taken: set[int] = set()
        self.by_text = {entry.msgid: number for number, entry in enumerate(entries)}
        self.by_clue: dict[Hashable, list[int]] = defaultdict(list)
        for number, entry in enumerate(entries):
            for clue in (*_whereabouts(entry), *_fragments(entry)):
                self.by_clue[clue].append(number)

    def take(self, new: polib.POEntry) -> polib.POEntry | None:
        """Give the translation of the same text in another context, or else of the most alike text in this one."""
        number = self.by_text.get(new.msgid)
        if number is None:
            candidates = self._sharing_most(_whereabouts(new)) | self._sharing_most(_fragments(new))
            scores = {one: score for one in sorted(candidates) if (score := _score(new, self.entries[one]))}
            if not scores:
                return None
            number = max(scores, key=scores.__getitem__)
        self.taken.add(number)
        return self.entries[number]

    def left(self) -> list[polib.POEntry]:
        return [entry for number, entry in enumerate(self.entries) if number not in self.taken]

    def _sharing_most(self, clues: Iterable[Hashable]) -> set[int]:
        """Give the numbers of the entries that have most of these clues. The rarest clues are looked up first."""
        shared: Counter[int] = Counter()
        allowance = _MOST_LOOKED_UP
        for numbers in sorted((self.by_clue.get(clue, []) for clue in clues), key=len):
            shared.update(numbers[:allowance])
            if (allowance := allowance - len(numbers)) <= 0:
                break
        return {number for number, _ in shared.most_common(_MOST_CANDIDATES)}


def _whereabouts(entry: polib.POEntry) -> list[Hashable]:
    """Clues from where a text stands: its first line, and what it belongs to."""
    return [(entry.msgctxt, "at", clue) for clue in (*entry.occurrences[:1], entry.comment) if clue]


def _fragments(entry: polib.POEntry) -> list[Hashable]:
    """Clues from what a text says: every run of three characters, which also suits scripts that have no spaces."""
    text = f" {entry.msgid[:_COMPARED_LENGTH]} "
    return [(entry.msgctxt, run) for run in dict.fromkeys(text[at : at + 3] for at in range(len(text) - 2))]


def _score(new: polib.POEntry, old: polib.POEntry) -> float:
    """Give 0 if `old` is too unlike `new` to be its earlier text, and otherwise more for a better match."""
    same_line = bool(new.occurrences) and new.occurrences[:1] == old.occurrences[:1]
    same_owner = bool(new.comment) and new.comment == old.comment
    needed = _ALIKE * (2 - same_line - same_owner) / 2
    # Comparing by words is quicker, but a short text, or one without spaces, has too few of them.
    by_words = len(new.msgid) >= 60 and new.msgid.count(" ") >= 5
    first, second = ((one.msgid.split() if by_words else one.msgid)[:_COMPARED_LENGTH] for one in (new, old))
    matcher = SequenceMatcher(None, first, second, autojunk=False)
    if matcher.quick_ratio() < needed or (likeness := matcher.ratio()) < needed:
        return 0
    # Lines move whenever a row is added, so the line only settles a tie.
    return likeness + same_owner * _ALIKE / 2 + same_line / 1000
