"""What runs inside a worker process. Work comes pickled on standard input, and answers go to standard output."""

import contextlib
import gc
import importlib
import os
import pickle
import queue
import shutil
import sys
import tempfile
import threading
import traceback
from collections.abc import Callable
from typing import Any, BinaryIO

from generator.diagnostics import BrokenSetup

# Garbage is collected after so many new objects, or bytes of answers, since a job's pictures may be among it.
_MOST_NEW_OBJECTS, _MOST_BYTES = 500_000, 32 * 2**20
# What to import ahead of each sort of work.
FOR_PRINT = (
    "generator.pdf.typesetting.typesetter",
    "generator.pdf.imposing.compose",
    "generator.outputs.cards.faces",
    "generator.outputs.html.templating",
)
FOR_SITE = (
    "generator.outputs.site.subset",
    "uharfbuzz",
    "fontTools.ttLib.woff2",
    "generator.outputs.site.app_icon",
    "resvg_py",
    *(f"PIL.{name}ImagePlugin" for name in ("Bmp", "Gif", "Jpeg", "Png", "Ppm")),  # Pillow loads these five together.
)


def serve(scratch: str) -> None:
    """Each answer is a result and an error, one of which is None. Temporary files go in `scratch`."""
    tempfile.tempdir = scratch
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # Whatever a library prints must not be taken for an answer.
    asked: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(sys.stdin.buffer, asked, scratch), daemon=True).start()
    # Layout makes millions of objects. Collecting between jobs instead of during them saves a third of the time.
    gc.disable()
    answered = 0
    while True:
        work = asked.get()
        try:
            answer = pickle.dumps((with_deep_stack(pickle.loads(work)), None))
        except BaseException as error:
            answer = _failure(error)
        with contextlib.suppress(OSError):  # The parent has gone, and `_listen` is about to end this process.
            pickle.dump(answer, answers)
            answers.flush()
        answered += len(answer)
        if gc.get_count()[0] > _MOST_NEW_OBJECTS or answered > _MOST_BYTES:
            answered = 0
            gc.collect()


def with_deep_stack(work: Callable[[], Any]) -> Any:
    """Python keeps its frames in blocks of 16 kB, and asks the system for one whenever a call crosses into the next.

    Layout is deep, and does that thousands of times a page. A very large frame gets a block with room for them all.
    """
    return work()


with_deep_stack.__code__ = with_deep_stack.__code__.replace(co_stacksize=2**17)


def _failure(error: BaseException) -> bytes:
    where = f"In a worker:\n{traceback.format_exc()}"
    try:
        error.add_note(where)
        pickle.loads(answer := pickle.dumps((None, error)))
    except Exception:
        return pickle.dumps((None, RuntimeError(where)))
    return answer


def _listen(source: BinaryIO, asked: "queue.SimpleQueue[bytes]", scratch: str) -> None:
    """The input ends when the parent does, however it was killed."""
    with contextlib.suppress(OSError, EOFError, pickle.UnpicklingError):
        while True:
            asked.put(pickle.load(source))
    shutil.rmtree(scratch, ignore_errors=True)
    os._exit(1)


def warm_up(modules: tuple[str, ...]) -> None:
    """Import these while the parent is still reading content. If Pango is absent, a job that needs it will say so."""
    with contextlib.suppress(BrokenSetup):
        for module in modules:
            importlib.import_module(module)
    gc.freeze()
