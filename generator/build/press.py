"""Runs jobs on every core, through the cache."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Sequence
from concurrent.futures import CancelledError, Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from pathlib import Path
from types import TracebackType
from typing import TYPE_CHECKING, Any, Self, TypeVar

from generator.build import worker
from generator.build.cache import Cache, cache_folder
from generator.diagnostics import BrokenSetup

if TYPE_CHECKING:
    from generator.outputs.workshop import Job

T = TypeVar("T")


def cores() -> int:
    available = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(available, 60)  # Windows can wait on no more.


def _submitted(pool: ProcessPoolExecutor, work: Any) -> "Future[Any]":
    """This may start a worker. It is born deaf to Ctrl-C, which would make it print a traceback as it starts."""
    if not hasattr(signal, "pthread_sigmask"):
        return pool.submit(worker.run, work)
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        return pool.submit(worker.run, work)
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


class Press:
    """Safe to use from several threads. Workers are spawned, as they must be on macOS and Windows."""

    def __init__(self, use_cache: bool = True) -> None:
        self.cache = Cache(cache_folder()) if use_cache else None
        self._pool: ProcessPoolExecutor | None = None
        self._lock = threading.Lock()
        self._closed = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type | None, error: BaseException | None, traceback: TracebackType | None) -> None:
        self.stop()
        if self.cache:
            self.cache.trim()

    def stop(self) -> None:
        """End the workers now. Whoever is waiting for a job gets `CancelledError`."""
        with self._lock:
            self._closed = True
            if pool := self._pool:
                # The executor has no public way to do this before Python 3.14.
                for process in list((pool._processes or {}).values()):
                    process.kill()
                pool.shutdown(cancel_futures=True)

    def warm_up(self) -> None:
        """Start workers ahead of need. With a cache there may be nothing to do, so one is enough."""
        for _ in range(1 if self.cache else min(cores(), 4)):
            self._submit(worker.warm_up)

    def _submit(self, work: Any) -> "Future[Any]":
        with self._lock:
            if self._closed:
                raise CancelledError
            if self._pool:
                try:
                    return _submitted(self._pool, work)
                except BrokenProcessPool:
                    self._pool.shutdown(wait=False)
            self._pool = ProcessPoolExecutor(cores(), multiprocessing.get_context("spawn"), worker.start)
            return _submitted(self._pool, work)

    def _finished(self, job: "Job[T]", future: "Future[T]") -> T:
        """A job is lost when any worker dies, so it is tried once more."""
        try:
            return future.result()
        except BrokenProcessPool:
            future = self._submit(job.run)
        try:
            return future.result()
        except BrokenProcessPool as error:
            hint = "The machine may be short of memory. Run `rulepress doctor` to check the installation."
            raise BrokenSetup("a worker process died twice", hint) from error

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
        started = []
        for job in jobs:
            path, found = self._looked_up(job)
            started.append((job, path, found or self._submit(job.run)))
        return [
            result[0] if isinstance(result, tuple) else self._kept(path, self._finished(job, result))
            for job, path, result in started
        ]

    def run(self, job: "Job[T]") -> T:
        return self.run_all([job])[0]

    def run_here(self, job: "Job[T]") -> T:
        path, found = self._looked_up(job)
        return found[0] if found else self._kept(path, job.run())
