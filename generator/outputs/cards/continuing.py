"""Parts a text that one card cannot hold: on as few cards as will take it, in the largest type that those allow."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from generator.model.text import Nodes
from generator.outputs.cards.splitting import pauses, split, steps
from generator.pdf.typesetting.text_fill import TextFill

MOST_PARTS = 40
# How much more room the usual leading takes than the tight one.
_LOOSER = 1.13
# A last card that is emptier than this takes some of the one before it.
_LEAST_FILL = 0.25
_GUESSES = 4


@dataclass(frozen=True)
class Fit:
    """`scale` multiplies the type's size, `tight` closes the lines up, and `broken` lets a long word be broken."""

    scale: float = 1
    tight: bool = False
    broken: bool = False


@dataclass(frozen=True)
class _Part:
    """`rest` is the text from this part's start to the end."""

    nodes: Nodes
    rest: Nodes
    fill: float


@dataclass(frozen=True)
class Flow:
    """`trial` lays some text out on a first or later card. `guess` is roughly how many cards a text would fill."""

    trial: Callable[[Nodes, Fit, bool], TextFill]
    guess: Callable[[Nodes, Fit], float]

    def parted(self, nodes: Nodes, least: float) -> tuple[Fit, list[Nodes]] | None:
        """None if some piece is too large for a card by itself, or if it needs too many. `least` is a scale."""
        fit = Fit(least, tight=True, broken=True)
        if not (parts := self._filled(nodes, fit, MOST_PARTS, is_tidy=False)):
            return None
        count = len(parts)
        roomy = least * math.sqrt(0.9 * count / (_LOOSER * (count - 1 + parts[-1].fill)))
        scales = dict.fromkeys(round(min(1, scale), 3) for scale in (roomy, (min(1, roomy) + least) / 2))
        for larger in (Fit(scale, broken=True) for scale in scales if scale >= least):
            if len(found := self._filled(nodes, larger, count, is_tidy=True)) == count:
                fit, parts = larger, found
                break
        bodies = [part.nodes for part in parts]
        if count > 1 and parts[-1].fill < _LEAST_FILL:
            both = parts[-2].rest
            head, tail = split(both, _at_pause(both, steps(both) * 2 // 3))
            if head and self.trial(head, fit, count == 2).fits and self.trial(tail, fit, False).fits:
                bodies[-2:] = head, tail
        return fit, bodies

    def _filled(self, nodes: Nodes, fit: Fit, most: int, is_tidy: bool) -> list[_Part]:
        parts, rest, share = list[_Part](), nodes, 1.0
        while rest:
            cards = max(0.01, self.guess(rest, fit) * share)
            # Once a card has shown how good the guess is, a text that is far too long need not be laid out.
            if len(parts) >= most or (parts and len(parts) + cards > most * 1.1 + 0.5):
                return []
            count, fill = self._most(rest, fit, not parts, steps(rest) / cards)
            if not count:
                return []
            head, tail = split(rest, count)
            if tail:
                share = min(3, max(0.3, fill.height / fill.room / max(0.01, self.guess(head, fit))))
                head, tail = split(rest, _at_pause(rest, count)) if is_tidy else (head, tail)
            parts.append(_Part(head, rest, fill.height / fill.room))
            rest = tail if steps(tail) else ()
        return parts

    def _most(self, nodes: Nodes, fit: Fit, is_first: bool, guess: float) -> tuple[int, TextFill]:
        """How many pieces fit. Each trial says how far to go next, which takes far fewer than halving would."""
        total = steps(nodes)
        fitting, too_many, best, trials = 0, total + 1, TextFill(0, 1), 0
        while too_many - fitting > 1:
            trials += 1
            middle = guess if trials <= _GUESSES else min((fitting + too_many) / 2, 2 * fitting + 1 + guess / 2)
            count = max(fitting + 1, min(too_many - 1, round(middle)))
            fill = self.trial(split(nodes, count)[0], fit, is_first)
            if not fill.fits:
                too_many = count
            else:
                fitting, best = count, fill
                if fill.height > 0.96 * fill.room and total - count > 0.1 * count:
                    break
            guess = count / 2 if fill.is_too_wide else count * min(3, 0.985 * fill.room / max(0.1, fill.height))
            guess = max(guess, count * 1.04 + 1) if fill.fits else guess
        return fitting, best


def _at_pause(nodes: Nodes, count: int) -> int:
    """A little before `count`, if a sentence or a paragraph ends there."""
    ends = pauses(split(nodes, count + 1)[0])[:count]
    return next((end for end in range(len(ends), int(count * 0.86), -1) if ends[end - 1]), count)
