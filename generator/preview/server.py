"""The HTTP server, which answers only this computer. A POST must come from the studio's page, with this run's key."""

import contextlib
import errno
import os
import secrets
import socketserver
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError
from dataclasses import replace
from http.server import BaseHTTPRequestHandler
from typing import Any, Protocol
from urllib.parse import parse_qsl, unquote

from generator.diagnostics import BrokenSetup, Diagnostic
from generator.load import limits
from generator.preview.answers import OWN, Answer, Request, plain, refusal
from generator.preview.checking import unexpected

ADDRESS = "127.0.0.1"
_HOSTS = (ADDRESS, "localhost")
_KEY_HEADER = "X-Studio-Key"
# Saving a file sends its text twice, as it was and as it is, and JSON makes both longer.
_MOST_BYTES = 3 * limits.TEXT_BYTES


class Routes(Protocol):
    def answer(self, request: Request) -> Answer:
        """To a GET."""

    def change(self, request: Request) -> Answer:
        """To a POST, whose key and origin have been checked."""

    def failure(self, request: Request, note: Diagnostic) -> Answer:
        """To a request that met a fault in rulepress."""


class _Server(socketserver.ThreadingTCPServer):
    """Not `HTTPServer`, which looks up this computer's name as it starts and can stall doing so."""

    daemon_threads = True
    # On Windows this option would let two servers share a port.
    allow_reuse_address = os.name != "nt"
    request_queue_size = 64
    routes: Routes
    key: str


class _Handler(BaseHTTPRequestHandler):
    server: _Server
    timeout = 60

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError, CancelledError):  # The page was closed, or we are stopping.
            super().handle()

    def do_GET(self) -> None:
        self._send(self._wrong_host() or self._answer(self.server.routes.answer, self._request()))

    do_HEAD = do_GET

    def do_POST(self) -> None:
        request = self._request()
        if not (answer := self._wrong_host() or self._refusal(request)):
            length = int(self.headers["Content-Length"])
            if len(body := self.rfile.read(length)) < length:
                return
            answer = self._answer(self.server.routes.change, replace(request, body=body))
        self._send(answer)

    def _request(self) -> Request:
        path, _, query = self.path.partition("?")
        key, given = self.server.key, self.headers.get(_KEY_HEADER, "")
        has_key = bool(key) and secrets.compare_digest(key.encode(), given.encode(errors="replace"))
        return Request(unquote(path).removeprefix("/"), dict(parse_qsl(query)), has_key)

    def _wrong_host(self) -> Answer | None:
        # Any web page can point a name of its own at this computer. It cannot make that name one of these.
        if self.headers.get("Host", "").lower().partition(":")[0] not in _HOSTS:
            return plain(f"This preview answers only at {' or '.join(_HOSTS)}.", 403)
        return None

    def _refusal(self, request: Request) -> Answer | None:
        """Why a POST is refused, if it is. This is decided before any of the body is read."""
        length = self.headers.get("Content-Length", "")
        most = limits.PICTURE_BYTES if request.path.startswith(f"{OWN}api/upload") else _MOST_BYTES
        if not self.server.key:
            return refusal("this preview is read-only", "Start it again with `rulepress serve --edit`.", 403)
        if self.headers.get("Origin", "").lower() != f"http://{self.headers['Host'].lower()}":
            return refusal("only the studio's own page can save", "", 403)
        if not request.has_key:
            return refusal("this page does not have the key", "Open the studio's address from the terminal.", 403)
        if not (length.isascii() and length.isdecimal() and len(length) < 20):
            return refusal("this request does not say how long it is", "", 411)
        if int(length) > most:
            return refusal(f"this is over the limit of {most // limits.MEGABYTE} MB", "Make it smaller.", 413)
        return None

    def _answer(self, route: Callable[[Request], Answer], request: Request) -> Answer:
        try:
            return route(request)
        except CancelledError:
            raise
        except Exception as error:
            return self.server.routes.failure(request, unexpected(error))

    def _send(self, answer: Answer) -> None:
        self.send_response(answer.status)
        self.send_header("Content-Type", answer.type)
        self.send_header("Content-Length", str(len(answer.data)))
        self.send_header("Cache-Control", "private, max-age=86400, immutable" if answer.lasting else "no-store")
        self.send_header("X-Content-Type-Options", "nosniff")
        self.send_header("Cross-Origin-Resource-Policy", "same-origin")
        if answer.policy:
            self.send_header("Content-Security-Policy", answer.policy)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(answer.data)

    def log_message(self, format: str, *args: Any) -> None:
        """The terminal is kept for the game's problems."""


def _bound(ports: Sequence[int]) -> _Server:
    for port in ports:
        try:
            return _Server((ADDRESS, port), _Handler)
        except OSError as error:
            reason = "another program is using it" if error.errno == errno.EADDRINUSE else error.strerror
    raise BrokenSetup(f"cannot use port {port}: {reason}", "Choose another with --port, or 0 for any that is free.")


@contextlib.contextmanager
def serving(routes: Routes, ports: Sequence[int], key: str = "") -> Iterator[str]:
    """Answer on the first of the ports that is free, and give the address. With no `key`, nothing can be written."""
    with _bound(ports) as server:
        server.routes, server.key = routes, key
        threading.Thread(target=server.serve_forever, args=(0.1,), daemon=True).start()
        try:
            yield f"http://{ADDRESS}:{server.server_address[1]}/"
        finally:
            server.shutdown()
