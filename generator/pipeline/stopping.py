"""Ctrl-C, or a request to terminate, ends the process at once and leaves nothing behind.

A thread of its own does it. An exception in the main thread would come late, since that thread is often waiting
for others, and on Windows cannot be woken from such a wait.
"""

import contextlib
import os
import signal
import socket
import sys
import threading
from collections.abc import Callable, Iterator
from functools import cache

_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
_cleanups: list[Callable[[], object]] = []
_held_off_lock = threading.Lock()
_stop_requested = threading.Event()
_ending: tuple[str, int | None] = "Stopped. Nothing was changed.", None


@cache
def watch() -> None:
    """Start listening for Ctrl-C and other signals to stop. Call it as early as possible.

    A signal that the process was told to ignore, as by `nohup`, stays ignored.
    """
    if threading.current_thread() is not threading.main_thread():
        return
    wakeup_reader, wakeup_writer = socket.socketpair()
    wakeup_writer.setblocking(False)
    signal.set_wakeup_fd(wakeup_writer.detach())
    numbers = [number for name in _SIGNALS if (number := getattr(signal, name, None))]
    threading.Thread(target=_stop, args=(wakeup_reader, numbers), daemon=True).start()
    for number in numbers:
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, lambda *_: None)


def _stop(wakeup_reader: socket.socket, numbers: list[int]) -> None:
    """Wait for a signal, let any `held_off` step finish, run the `tidied` functions, and end the process."""
    while (number := wakeup_reader.recv(1)[0]) not in numbers:
        pass
    sys.setswitchinterval(0.00001)  # Busy threads would otherwise keep this one waiting after every system call.
    _stop_requested.set()
    _held_off_lock.acquire()
    try:
        for tidy in _cleanups[::-1]:
            with contextlib.suppress(Exception):
                tidy()
        os.write(2, f"\n{_ending[0]}\n".encode())
    finally:
        os._exit(128 + number if _ending[1] is None else _ending[1])


def say(message: str, status: int | None = None) -> None:
    """Set the message to print if stopped from now on, and the exit status if not the signal's usual one."""
    global _ending
    _ending = message, status


@contextlib.contextmanager
def held_off() -> Iterator[None]:
    """Delay stopping until this brief block is done. If stopping has begun, the block never starts. Do not nest."""
    if _stop_requested.is_set():
        threading.Event().wait()
    with _held_off_lock:
        yield


@contextlib.contextmanager
def tidied(tidy: Callable[[], object]) -> Iterator[None]:
    """Calls `tidy` after the block, or on being stopped inside it."""
    _cleanups.append(tidy)
    try:
        yield
    finally:
        tidy()
        _cleanups.remove(tidy)
