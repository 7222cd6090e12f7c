"""A small deck or site is mostly start-up, so a worker does its imports while this process does its own."""

import contextlib
from collections.abc import Iterator
from itertools import pairwise


@contextlib.contextmanager
def head_start(arguments: list[str]) -> Iterator[object]:
    """The pool, if it seems to be needed. The arguments have not been read yet: a wrong guess costs only time."""
    if arguments[:1] not in (["deck"], ["build"]) or "--help" in arguments:
        yield None
        return
    from generator.pipeline.worker import FOR_PRINT, FOR_SITE
    from generator.pipeline.workers import Workers

    workers = Workers()
    try:
        with contextlib.suppress(OSError):  # The command will meet the same fault, and say so.
            workers.warm_up(1, FOR_SITE if ("--only", "site") in pairwise(arguments) else FOR_PRINT)
        yield workers
    finally:
        workers.stop()
