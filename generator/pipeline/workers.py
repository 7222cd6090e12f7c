"""A pool of worker processes.

They are plain child processes on pipes. Those of `multiprocessing` share semaphores, which leak when a build is
killed, and hear the terminal's Ctrl-C while they start.
"""

import contextlib
import os
import pickle
import shutil
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor, wait
from functools import partial
from typing import TypeVar

from generator.diagnostics import BrokenSetup
from generator.pipeline import stopping, worker

T = TypeVar("T")
# With -P and the parent's own path, nothing is imported from the current folder, which may be a stranger's game.
_START = "import sys; sys.path[:] = sys.argv[2:]; from generator.pipeline.worker import serve; serve(sys.argv[1])"


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class _Worker:
    """It has a folder of its own for temporary files, since a killed process removes none."""

    def __init__(self) -> None:
        self._scratch = tempfile.mkdtemp(prefix="rulepress-")
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", _START, self._scratch, *sys.path],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            # Either keeps Ctrl-C from it. The parent hears that, and stops its workers.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )

    def answer(self, work: bytes) -> bytes | None:
        """None if the process has died."""
        asking, answering = self._process.stdin, self._process.stdout
        assert asking and answering
        try:
            pickle.dump(work, asking)
            asking.flush()
            return bytes(pickle.load(answering))
        except (OSError, EOFError, ValueError, pickle.UnpicklingError):
            return None

    def kill(self) -> None:
        self._process.kill()
        self._process.wait()
        shutil.rmtree(self._scratch, ignore_errors=True)

    def close(self) -> None:
        self.kill()
        for pipe in filter(None, (self._process.stdin, self._process.stdout)):
            with contextlib.suppress(OSError):
                pipe.close()


class Workers:
    """Safe to use from several threads. A process starts only when there is work for it."""

    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(cores())
        self._lock = threading.Lock()
        self._idle: list[_Worker] = []
        self._running = contextlib.ExitStack()
        self._stopped = False
        self._warming: list[Future[None]] = []

    def warm_up(self, count: int, modules: tuple[str, ...] = worker.FOR_PRINT) -> None:
        """Have that many import these now, ahead of need."""
        work = partial(worker.warm_up, modules)
        self._warming += [self.submit(work, is_new=True) for _ in range(count - len(self._warming))]

    def wait_until_warm(self) -> None:
        wait(self._warming)

    def submit(self, work: Callable[[], T], is_new: bool = False) -> Future[T]:
        """With `is_new`, a process is started for it even if another is idle."""
        with self._lock:
            if self._stopped:
                raise CancelledError
            return self._threads.submit(self._run, work, is_new)

    def _run(self, work: Callable[[], T], is_new: bool) -> T:
        """Work whose process dies is tried once more."""
        pickled = pickle.dumps(work)
        for fresh in (is_new, True):
            one = self._free_worker(fresh)
            if answer := one.answer(pickled):
                self._idle.append(one)
                result: T
                result, error = pickle.loads(answer)
                if error:
                    raise error
                return result
        with stopping.held_off(), self._lock:
            if self._stopped:
                raise CancelledError
        hint = "The machine may be short of memory. Run `rulepress doctor` to check the installation."
        raise BrokenSetup("a worker process died twice", hint)

    def _free_worker(self, fresh: bool) -> _Worker:
        with stopping.held_off(), self._lock:
            if self._stopped:
                raise CancelledError
            if self._idle and not fresh:
                return self._idle.pop()
            started = _Worker()
            self._running.callback(started.close)
            self._running.enter_context(stopping.tidied(started.kill))
            return started

    def stop(self) -> None:
        """End the processes now. Whoever is waiting for a result gets `CancelledError`."""
        with self._lock:
            self._stopped = True
            self._threads.shutdown(wait=False, cancel_futures=True)
            self._running.close()
