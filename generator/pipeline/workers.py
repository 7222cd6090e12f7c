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
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from typing import TypeVar

from generator.diagnostics import BrokenSetup
from generator.pipeline import stopping, worker

T = TypeVar("T")
# With -P and the parent's own path, nothing is imported from the current folder, which may be a stranger's game.
_START = "import sys; sys.path[:] = sys.argv[2:]; from generator.pipeline.worker import serve; serve(sys.argv[1])"


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class _Worker:
    """One worker process. It has its own folder for temporary files, since a killed process cannot remove them."""

    def __init__(self) -> None:
        self._scratch = tempfile.mkdtemp(prefix="rulepress-")
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", _START, self._scratch, *sys.path],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            # These keep Ctrl-C from the worker, on Unix and on Windows. The parent gets it, and stops its workers.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )

    def answer(self, work: bytes) -> bytes | None:
        """Send pickled work and wait for the pickled answer. None if the process has died."""
        asking, answering = self._process.stdin, self._process.stdout
        assert asking and answering
        try:
            pickle.dump(work, asking)
            asking.flush()
            return bytes(pickle.load(answering))
        except (OSError, EOFError, ValueError, pickle.UnpicklingError):
            return None

    def start_killing(self) -> None:
        self._process.kill()

    def kill(self) -> None:
        self.start_killing()
        self._process.wait()
        shutil.rmtree(self._scratch, ignore_errors=True)

    def close(self) -> None:
        self.kill()
        for pipe in filter(None, (self._process.stdin, self._process.stdout)):
            with contextlib.suppress(OSError):
                pipe.close()


class Workers:
    """The pool. A process starts only when there is work for it. Safe to use from several threads."""

    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(cores())
        self._lock = threading.Lock()
        self._all: list[_Worker] = []
        self._idle: list[_Worker] = []
        self._running = contextlib.ExitStack()
        self._stopped = False

    def warm_up(self, count: int) -> None:
        """Start that many workers now, and have each import the typesetter."""
        for _ in range(count):
            self.submit(worker.import_typesetter)

    def submit(self, work: Callable[[], T]) -> Future[T]:
        with self._lock:
            if self._stopped:
                raise CancelledError
            return self._threads.submit(self._run, work)

    def _run(self, work: Callable[[], T]) -> T:
        """Run work in a free worker, and return its result. If the process dies, try once more in a new one."""
        pickled = pickle.dumps(work)
        for is_retry in (False, True):
            one = self._free_worker(fresh=is_retry)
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
            self._all.append(started := _Worker())
            self._running.callback(started.close)
            self._running.enter_context(stopping.tidied(started.kill))
            return started

    def stop(self) -> None:
        """End the processes now. Whoever is waiting for a result gets `CancelledError`."""
        with self._lock:
            self._stopped = True
            self._threads.shutdown(wait=False, cancel_futures=True)
            for one in self._all:  # Kill them all before waiting for any, since each takes a while to end.
                one.start_killing()
            self._running.close()
