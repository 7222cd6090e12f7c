"""Runs jobs on every core, through the cache."""

import contextlib
from collections.abc import Sequence
from pathlib import Path
from types import TracebackType
from typing import TYPE_CHECKING, Self, TypeVar

from generator.pipeline import stopping
from generator.pipeline.cache import Cache, cache_folder
from generator.pipeline.workers import Workers, cores

if TYPE_CHECKING:
    from generator.outputs.context import Job

T = TypeVar("T")
_MOST_WARMED = 4


class JobRunner:
    """Runs jobs in worker processes, unless the cache has their results. Safe to use from several threads."""

    def __init__(self, use_cache: bool = True) -> None:
        self.cache = Cache(cache_folder()) if use_cache else None
        self.workers = Workers()
        self._exits = contextlib.ExitStack()

    def __enter__(self) -> Self:
        if self.cache:
            self._exits.enter_context(stopping.tidied(self.cache.trim))
        return self

    def __exit__(self, kind: type | None, error: BaseException | None, traceback: TracebackType | None) -> None:
        self.stop()
        self._exits.close()

    def stop(self) -> None:
        self.workers.stop()

    def warm_up(self, for_print: bool = True) -> None:
        """Start workers for typesetting, so that they import WeasyPrint while this process reads the game.

        Once there is a cache they may have nothing to do, so only one is started ahead of need.
        """
        if for_print:
            has_cache = self.cache and self.cache.folder.exists()
            self.workers.warm_up(1 if has_cache else min(cores(), _MOST_WARMED))

    def _look_up(self, job: "Job[T]") -> tuple[Path | None, tuple[T] | None]:
        """A job's cache file, and its result in a tuple if the cache has it."""
        if not self.cache:
            return None, None
        path = self.cache.path(job)
        return path, self.cache.get(path)

    def _store(self, path: Path | None, result: T) -> T:
        if self.cache and path:
            self.cache.put(path, result)
        return result

    def run_all(self, jobs: "Sequence[Job[T]]") -> list[T]:
        """Run the jobs in parallel, and return their results in order."""
        known = [(job, *self._look_up(job)) for job in jobs]
        started = [(path, found or self.workers.submit(job.run)) for job, path, found in known]
        return [one[0] if isinstance(one, tuple) else self._store(path, one.result()) for path, one in started]

    def run(self, job: "Job[T]") -> T:
        return self.run_all([job])[0]

    def run_here(self, job: "Job[T]") -> T:
        """Run a job in this process, through the cache."""
        path, found = self._look_up(job)
        return found[0] if found else self._store(path, job.run())
