"""Notices saves, by comparing listings of the folders.

The system's own notices stop for good when a folder is replaced, and never start on some network drives.
"""

import contextlib
import os
import time
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from generator.load.files.folder import LITTER
from generator.pipeline.output_folder import MANIFEST

# Each folder's path, and each file's path with its size, times and inode.
Listing = frozenset[tuple[str | int, ...]]
# In seconds. A save can be several writes, and is taken to be over once two listings this far apart agree.
_QUIET = 0.03
# The least time between listings while nothing is changing.
_BETWEEN = 0.05
# A large folder is listed less often, so that listing takes at most this share of the time.
_SHARE = 0.05


def listing(folders: Iterable[Path]) -> Listing:
    """Every file and folder that could affect the game. Hidden files, editors' backups and output are left out."""
    return frozenset(found for folder in folders for found in _files(os.fspath(folder), is_top=True))


def _files(folder: str, is_top: bool = False) -> Iterator[tuple[str | int, ...]]:
    try:
        with os.scandir(folder) as found:
            children = list(found)
    except OSError:  # It is being replaced, or is not ours to read.
        return
    if not is_top and any(child.name == MANIFEST for child in children):
        return
    yield (folder,)
    for child in (child for child in children if not LITTER.search(child.name)):
        with contextlib.suppress(OSError):
            if child.is_dir(follow_symlinks=False):
                yield from _files(child.path)
            else:
                status = child.stat()
                yield child.path, status.st_size, status.st_mtime_ns, status.st_ctime_ns, status.st_ino


def wait_for_save(now: Callable[[], Listing], known: Callable[[], Listing]) -> None:
    """Returns once the listing that `now` gives differs from the `known` one, and has stopped changing."""
    last = None
    while True:
        start = time.thread_time()
        found = now()
        is_changed = found != known()
        if is_changed and found == last:
            return
        last = found
        time.sleep(_QUIET if is_changed else max(_BETWEEN, (time.thread_time() - start) / _SHARE))
