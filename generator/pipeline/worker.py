"""What runs inside a worker process. Pickled work comes from the parent on one pipe, and answers go on another."""

import contextlib
import gc
import importlib
import os
import pickle
import queue
import shutil
import tempfile
import threading
import traceback
from typing import BinaryIO

from generator.diagnostics import BrokenSetup

# Garbage is collected after this many new objects, or this many bytes of answers. Pictures are few objects, but large.
_MOST_NEW_OBJECTS, _MOST_BYTES = 500_000, 32 * 2**20


def serve(scratch: str) -> None:
    """Run work until the parent ends. Each answer is a pair of a result and an error, one of which is None.

    Temporary files go in `scratch`, as do those of any program that a library starts.
    """
    tempfile.tempdir = os.environ["TMPDIR"] = scratch
    requests, answers = _take_pipes()
    waiting: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(requests, waiting, scratch), daemon=True).start()
    # Layout makes millions of objects. Collecting them between jobs is much quicker than during a job.
    gc.disable()
    bytes_answered = 0
    while True:
        work = waiting.get()
        try:
            answer = pickle.dumps((pickle.loads(work)(), None))
        except BaseException as error:
            answer = _failure(error)
        with contextlib.suppress(OSError):  # The parent has gone, and `_listen` is about to end this process.
            pickle.dump(answer, answers)
            answers.flush()
        bytes_answered += len(answer)
        if gc.get_count()[0] > _MOST_NEW_OBJECTS or bytes_answered > _MOST_BYTES:
            bytes_answered = 0
            gc.collect()


def _take_pipes() -> tuple[BinaryIO, BinaryIO]:
    """Move the pipes from and to the parent off descriptors 0 and 1, where libraries could touch them.

    On Windows, a DLL that is loading may inspect standard input, which blocks while another thread waits to read that
    pipe. And whatever a library prints must not be taken for an answer, so it goes to standard error.
    """
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nothing = os.open(os.devnull, os.O_RDONLY)
    os.dup2(nothing, 0)
    os.close(nothing)
    os.dup2(2, 1)
    return requests, answers


def _failure(error: BaseException) -> bytes:
    """The pickled answer for an error, with its traceback. One that cannot be pickled becomes a RuntimeError."""
    where = f"In a worker:\n{traceback.format_exc()}"
    try:
        error.add_note(where)
        pickle.loads(answer := pickle.dumps((None, error)))
    except Exception:
        return pickle.dumps((None, RuntimeError(where)))
    return answer


def _listen(source: BinaryIO, waiting: "queue.SimpleQueue[bytes]", scratch: str) -> None:
    """Queue work as it comes. The pipe closes when the parent ends, however it was killed: then tidy up and exit."""
    with contextlib.suppress(OSError, EOFError, pickle.UnpicklingError):
        while True:
            waiting.put(pickle.load(source))
    shutil.rmtree(scratch, ignore_errors=True)
    os._exit(1)


def import_typesetter() -> None:
    """Do the slow imports before the first job comes. If Pango is missing, a job that needs it will say so."""
    with contextlib.suppress(BrokenSetup):
        importlib.import_module("generator.pdf.typesetting.typesetter")
