"""Divides a text that one card cannot hold: over as few cards as will take it, in the largest type they allow."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from generator.model.labelled_lines import with_tables_as_lines
from generator.model.text import Nodes
from generator.model.words import Words
from generator.outputs.cards.splitting import pauses, split, steps
from generator.pdf.typesetting.fitting import Attempt, largest_that_fits, still_open
from generator.pdf.typesetting.text_fill import TextFill

MOST_PARTS = 40
# How much more room the usual leading takes than the tight one.
_LOOSER = 1.13
# A last card that is emptier than this takes some of the one before it.
_LEAST_FILL = 0.25
# After this many trials, the search for a card's last word bisects instead of guessing.
_GUESSES = 4


@dataclass(frozen=True)
class Fit:
    """How a text is set.

    `scale` multiplies the type size, `tight` closes the lines up, and `broken` lets a long word be broken.
    """

    scale: float = 1
    tight: bool = False
    broken: bool = False


@dataclass(frozen=True)
class _Part:
    """The text of one card.

    `rest` is the text from its start to the very end, and `fill` the correction of the card used.
    """

    nodes: Nodes
    rest: Nodes
    fill: float


@dataclass(frozen=True)
class TextDivider:
    """Divides a text over cards.

    `trial` lays some text out on a first card or a later one. `guess` says roughly how many cards a text would fill.
    """

    trial: Callable[[Nodes, Fit, bool], TextFill]
    guess: Callable[[Nodes, Fit], float]

    def divided(self, nodes: Nodes, least: float, words: Words) -> tuple[Fit, list[Nodes]] | None:
        """The fit, and the text of each card. `least` is the smallest scale allowed.

        None if some piece is too large for a card by itself, or if the text needs over `MOST_PARTS` cards.
        """
        fit = Fit(least, tight=True, broken=True)
        if not (parts := self._fill_cards(nodes, fit, MOST_PARTS, is_tidy=False)):
            # A table's row may be taller than a card. As lines, it can be split.
            as_lines = with_tables_as_lines(nodes, words)
            return None if as_lines is nodes else self.divided(as_lines, least, words)
        count = len(parts)
        roomy = least * math.sqrt(0.9 * count / (_LOOSER * (count - 1 + parts[-1].fill)))
        scales = dict.fromkeys(round(min(1, scale), 3) for scale in (roomy, (min(1, roomy) + least) / 2))
        for larger in (Fit(scale, broken=True) for scale in scales if scale >= least):
            if len(found := self._fill_cards(nodes, larger, count, is_tidy=True)) == count:
                fit, parts = larger, found
                break
        bodies = [part.nodes for part in parts]
        if count > 1 and parts[-1].fill < _LEAST_FILL:
            both = parts[-2].rest
            head, tail = split(both, _at_pause(both, steps(both) * 2 // 3))
            if head and self.trial(head, fit, count == 2).fits and self.trial(tail, fit, False).fits:
                bodies[-2:] = head, tail
        return fit, bodies

    def _fill_cards(self, nodes: Nodes, fit: Fit, most: int, is_tidy: bool) -> list[_Part]:
        """Fill card after card, or give an empty list if `most` cards are not enough.

        With `is_tidy`, a card ends a little early if that lets it end with a sentence.
        """
        parts, rest, correction = list[_Part](), nodes, 1.0
        while rest:
            cards = max(0.01, self.guess(rest, fit) * correction)
            # Once a card has shown how good the guess is, a text that is far too long need not be laid out.
            if len(parts) >= most or (parts and len(parts) + cards > most * 1.1 + 0.5):
                return []
            best = self._most_that_fit(rest, fit, not parts, steps(rest) / cards)
            if not best.fits:
                return []
            count, fill = best.setting, best.result
            head, tail = split(rest, count)
            if tail:
                correction = min(3, max(0.3, fill.height / fill.room / max(0.01, self.guess(head, fit))))
                head, tail = split(rest, _at_pause(rest, count)) if is_tidy else (head, tail)
            parts.append(_Part(head, rest, fill.height / fill.room))
            rest = tail if steps(tail) else ()
        return parts

    def _most_that_fit(self, nodes: Nodes, fit: Fit, is_first: bool, guess: float) -> Attempt[int, TextFill]:
        """Search for how many of the text's pieces fit one card, starting from `guess`."""
        counts = range(1, steps(nodes) + 1)

        def attempt(count: int) -> Attempt[int, TextFill]:
            fill = self.trial(split(nodes, count)[0], fit, is_first)
            return Attempt(count, fill, fill.fits)

        def next_count(attempts: Sequence[Attempt[int, TextFill]]) -> int | None:
            count, fill = attempts[-1].setting, attempts[-1].result
            is_full = fill.fits and fill.height > 0.96 * fill.room and len(counts) - count > 0.1 * count
            if is_full or not (untried := still_open(counts, attempts)):
                return None
            wanted = _likely_count(count, fill)
            if len(attempts) >= _GUESSES:
                wanted = min((untried[0] + untried[-1]) / 2, 2 * untried[0] - 1 + wanted / 2)
            return max(untried[0], min(untried[-1], round(wanted)))

        if not counts:
            return Attempt(0, TextFill(0, 1), False)
        return largest_that_fits(max(1, min(len(counts), round(guess))), attempt, next_count)


def _likely_count(count: int, fill: TextFill) -> float:
    """How many pieces would fill the card, going by the room that `count` took. It needs fewer trials than halving."""
    likely = count / 2 if fill.is_too_wide else count * min(3, 0.985 * fill.room / max(0.1, fill.height))
    return max(likely, count * 1.04 + 1) if fill.fits else likely


def _at_pause(nodes: Nodes, count: int) -> int:
    """The number of pieces up to the end of a sentence or paragraph shortly before `count`, or else `count`."""
    ends = pauses(split(nodes, count + 1)[0])[:count]
    return next((end for end in range(len(ends), int(count * 0.86), -1) if ends[end - 1]), count)
