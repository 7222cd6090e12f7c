"""Runs jobs on every core, through the cache."""

import contextlib
from collections.abc import Sequence
from pathlib import Path
from types import TracebackType
from typing import TYPE_CHECKING, Self, TypeVar

from generator.pipeline import stopping, worker
from generator.pipeline.cache import Cache, cache_folder
from generator.pipeline.workers import Workers, cores

if TYPE_CHECKING:
    from generator.outputs.context import Job

T = TypeVar("T")


class JobRunner:
    """Safe to use from several threads."""

    def __init__(self, use_cache: bool = True, workers: Workers | None = None) -> None:
        self.cache = Cache(cache_folder()) if use_cache else None
        self.workers = workers or Workers()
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
        """Start workers ahead of need. Once there is a cache there may be nothing to do, so fewer are enough."""
        is_cached = self.cache and self.cache.folder.exists()
        if for_print and is_cached:
            self.workers.warm_up(1)
            self.workers.warm_up_another()
        elif for_print:
            self.workers.warm_up(min(cores(), 4))
        elif not is_cached:
            self.workers.warm_up(min(cores(), 4), worker.FOR_SITE)

    def _looked_up(self, job: "Job[T]") -> tuple[Path | None, tuple[T] | None]:
        if not self.cache:
            return None, None
        path = self.cache.path(job)
        return path, self.cache.get(path)

    def _kept(self, path: Path | None, result: T) -> T:
        if self.cache and path:
            self.cache.put(path, result)
        return result

    def run_all(self, jobs: "Sequence[Job[T]]") -> list[T]:
        known = [(job, *self._looked_up(job)) for job in jobs]
        if sum(not found for _, _, found in known) == 1:
            self.workers.wait_until_warm()  # Sooner than starting another worker for one job.
        started = [(path, found or self.workers.submit(job.run)) for job, path, found in known]
        return [one[0] if isinstance(one, tuple) else self._kept(path, one.result()) for path, one in started]

    def run(self, job: "Job[T]") -> T:
        return self.run_all([job])[0]

    def run_here(self, job: "Job[T]") -> T:
        path, found = self._looked_up(job)
        return found[0] if found else self._kept(path, job.run())
