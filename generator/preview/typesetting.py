"""Typesets only the cards that have changed. A build typesets cards in runs, and redoes a whole run for one card."""

import hashlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from generator.outputs.cards.faces import Faces, FittedCard
from generator.outputs.cards.layouts.faces import DesignFaces, FittedSide
from generator.outputs.context import Job, JobRunner

T = TypeVar("T")
# Cards that have been typeset, each under a digest of the card and of the style and size that it was set in.
Fitted = Mapping[str, FittedCard | FittedSide]


def digest(data: bytes | str) -> str:
    return hashlib.sha256(data.encode(errors="replace") if isinstance(data, str) else data).hexdigest()[:24]


class OnlyChangedCards:
    """A runner that takes cards from `earlier` where it can, and typesets only the others.

    `fitted` collects every card that was asked for: pass it as `earlier` next time. A built-in card for which
    `wanted` is false is not typeset at all, and comes back with no faces.
    """

    def __init__(self, runner: JobRunner, earlier: Fitted, wanted: Callable[[Any], bool] = lambda card: True) -> None:
        self.runner, self.earlier, self.wanted = runner, earlier, wanted
        self.fitted: dict[str, FittedCard | FittedSide] = {}

    def run(self, job: Job[T]) -> T:
        return self.runner.run(job)

    def run_here(self, job: Job[T]) -> T:
        return self.runner.run_here(job)

    def run_all(self, jobs: Sequence[Job[Any]]) -> list[Any]:
        runs: dict[int, Any] = {number: job for number, job in enumerate(jobs) if isinstance(job, Faces | DesignFaces)}
        keys = {number: self._keys(run) for number, run in runs.items()}
        needed = {number: job for number, job in enumerate(jobs) if number not in runs}
        changed = {}
        for number, run in runs.items():
            pairs = zip(keys[number], run.cards, strict=True)
            if cards := {key: card for key, card in pairs if key and key not in self.earlier}:
                changed[number], needed[number] = list(cards), replace(run, cards=tuple(cards.values()))
        results = dict(zip(needed, self.runner.run_all(list(needed.values())), strict=True))
        known = {**self.earlier, "": FittedCard((), ())}
        known |= {key: card for n in changed for key, card in zip(changed[n], results[n], strict=True)}
        self.fitted |= {key: known[key] for number in runs for key in keys[number]}
        return [[known[key] for key in keys[n]] if n in runs else results[n] for n in range(len(jobs))]

    def _keys(self, run: Any) -> list[str]:
        """The key in `Fitted` of each of a job's cards. It is empty for one that is not wanted."""
        shared = digest(repr(replace(run, cards=())))
        is_wanted = self.wanted if isinstance(run, Faces) else bool
        return [digest(shared + repr(card)) if is_wanted(card) else "" for card in run.cards]
